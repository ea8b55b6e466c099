/* SPDX-License-Identifier: MIT */

#include "partition-collection-model.h"

#include "core/tsr-i18n.h"
#include "partition-maker-model.h"
#include "partition-model.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/operations/partition-setting.h"

struct _PartitionCollectionModel
{
  TsrModel parent_instance;

  TsrRunner *runner; /* its own, so that typing a title does not stop it */
};

G_DEFINE_FINAL_TYPE (PartitionCollectionModel, partition_collection_model, TSR_TYPE_MODEL)

static const PartitionCollection *
get_collection (PartitionCollectionModel *self)
{
  return ((const PartitionState *) tsr_model_get_state (self))->collection;
}

static const PartitionEntry *
get_selected (PartitionCollectionModel *self)
{
  return partition_collection_get (get_collection (self), get_collection (self)->selected);
}

static PartitionCollection *
copy (PartitionCollectionModel *self)
{
  return partition_collection_copy (get_collection (self));
}

/* Takes @next. Edits in a row with one @gesture are one step of undo. */
static void
edit (PartitionCollectionModel *self, PartitionCollection *next, const char *gesture)
{
  tsr_document_edit_merging (tsr_model_get_document (self), partition_collection_into_state (next),
                             gesture);
}

static void
on_title_set (PartitionCollectionModel *self)
{
  PartitionCollection *next = copy (self);

  partition_collection_set_title (next, tsr_bindable_get_string (self, "title"));
  edit (self, next, "title");
}

static void
on_author_set (PartitionCollectionModel *self)
{
  PartitionCollection *next = copy (self);

  partition_collection_set_author (next, tsr_bindable_get_string (self, "author"));
  edit (self, next, "author");
}

static void
on_name_set (PartitionCollectionModel *self)
{
  const PartitionEntry *old = get_selected (self);
  PartitionCollection *next;

  if (old == NULL)
    return;
  next = copy (self);
  partition_collection_replace_selected (
      next, partition_entry_new (tsr_bindable_get_string (self, "name"), &old->solved->grid,
                                 old->solved->labels, old->rating));
  edit (self, next, "name");
}

static void
on_selected_set (PartitionCollectionModel *self)
{
  PartitionCollection *next;

  if (tsr_bindable_get_uint (self, "selected") >= get_collection (self)->entries->len)
    return;
  next = copy (self);
  next->selected = tsr_bindable_get_uint (self, "selected");
  tsr_document_set_view (tsr_model_get_document (self), partition_collection_into_state (next));
}

static void
move (PartitionCollectionModel *self, int by)
{
  PartitionCollection *next = copy (self);

  partition_collection_move_selected (next, next->selected + by);
  edit (self, next, NULL);
}

static void
move_up (PartitionCollectionModel *self)
{
  move (self, -1);
}

static void
move_down (PartitionCollectionModel *self)
{
  move (self, 1);
}

static void
remove_selected (PartitionCollectionModel *self)
{
  PartitionCollection *next = copy (self);

  partition_collection_remove_selected (next);
  edit (self, next, NULL);
}

static void
sort (PartitionCollectionModel *self)
{
  PartitionCollection *next = copy (self);

  partition_collection_sort (next);
  edit (self, next, NULL);
}

static void
open_copy (PartitionCollectionModel *self)
{
  tsr_model_open (
      self,
      &partition_state_new (&get_selected (self)->solved->grid, PARTITION_MODE_SET, NULL)->base);
}

static void
generate (PartitionCollectionModel *self)
{
  g_autoptr (TsrOptions) options = partition_maker_model_dup_batch_options (
      tsr_model_find_part (self, PARTITION_TYPE_MAKER_MODEL));

  if (tsr_bindable_get_boolean (self, "ramp"))
    tsr_options_set (options, "ramp", "");
  tsr_runner_start (self->runner, &partition_collect_new_operation, NULL, options);
}

static void
on_generated (PartitionCollectionModel *self)
{
  const PartitionCollected *made =
      (const PartitionCollected *) tsr_runner_get_result (self->runner);
  PartitionCollection *next;

  if (made == NULL)
    return;
  if (get_collection (self)->entries->len + made->collection->entries->len > PARTITION_MAX_ENTRIES)
    {
      tsr_model_say (self, _ ("A collection holds up to 1,000 puzzles."));
      return;
    }
  next = copy (self);
  partition_collection_extend (next, made->collection);
  edit (self, next, NULL);
}

static TsrSubject
get_subject (PartitionCollectionModel *self)
{
  return (TsrSubject){ .state = tsr_model_get_state (self),
                       .operation = &partition_collection_operation };
}

static void
publish (PartitionCollectionModel *self)
{
  const TsrSubject subject = get_subject (self);

  tsr_model_export (self, _ ("Collection"), &subject);
}

static void
put_rows (PartitionCollectionModel *self, const PartitionCollection *collection)
{
  g_autoptr (GPtrArray) rows =
      g_ptr_array_new_null_terminated (collection->entries->len + 1, g_free, TRUE);

  for (guint i = 0; i < collection->entries->len; i++)
    {
      const PartitionEntry *entry = partition_collection_get (collection, i);
      const PartitionGrid *grid = &entry->solved->grid;
      g_autofree char *name = partition_entry_dup_numbered_name (entry->title, i);
      g_autofree char *kind = partition_request_describe (
          &(PartitionRequest){ grid->rows, grid->columns, G_MAXUINT, entry->rating.difficulty });

      g_ptr_array_add (rows, g_strjoin (" · ", name, kind, NULL));
    }
  tsr_bindable_put_strv (self, "rows", (const char *const *) rows->pdata);
  tsr_bindable_put_uint (self, "selected", collection->selected);
}

static TsrSize
measure_nothing (const TsrScene *scene)
{
  return (TsrSize){ 1, 1 };
}

static void
draw_nothing (const TsrScene *scene, TsrCanvas *canvas)
{
}

static void
partition_collection_model_update (TsrModel *model)
{
  static const TsrFigure empty_figure = { measure_nothing, draw_nothing };
  PartitionCollectionModel *self = PARTITION_COLLECTION_MODEL (model);
  const PartitionCollection *collection = get_collection (self);
  const PartitionEntry *selected = get_selected (self);

  tsr_model_show (self, selected != NULL ? &partition_figure : &empty_figure,
                  &(TsrScene){ tsr_model_get_state (self) });
  if (selected != NULL)
    partition_model_put_target (self, &selected->solved->grid);
  else
    tsr_model_put_status (self, TSR_TONE_PLAIN, _ ("The collection has no puzzles yet."));

  tsr_bindable_put_string (self, "title", collection->title);
  tsr_bindable_put_string (self, "author", collection->author);
  tsr_bindable_put_string (self, "name", selected != NULL ? selected->title : NULL);
  put_rows (self, collection);
  tsr_bindable_enable (self, "move-up", collection->selected > 0);
  tsr_bindable_enable (self, "move-down", collection->selected + 1 < collection->entries->len);
  tsr_bindable_enable (self, "remove", selected != NULL);
  tsr_bindable_enable (self, "open-copy", selected != NULL);
  tsr_bindable_enable (self, "publish", selected != NULL);
  tsr_bindable_enable (self, "sort", !partition_collection_is_sorted (collection));
  tsr_bindable_enable (self, "generate", !tsr_runner_is_running (self->runner));
}

static void
partition_collection_model_start (TsrModel *model)
{
  PartitionCollectionModel *self = PARTITION_COLLECTION_MODEL (model);

  self->runner = tsr_runner_new ();
  g_signal_connect_object (self->runner, "finished", G_CALLBACK (on_generated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "changed", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
  tsr_bindable_put_object (self, "runner", self->runner);
  tsr_bindable_put_boolean (self, "ramp", TRUE);
}

static void
partition_collection_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  const TsrSubject subject = get_subject (PARTITION_COLLECTION_MODEL (model));

  tsr_export_choices_add (choices, _ ("Collection"), &subject);
}

static void
partition_collection_model_dispose (GObject *object)
{
  PartitionCollectionModel *self = PARTITION_COLLECTION_MODEL (object);

  if (self->runner != NULL)
    g_object_run_dispose (G_OBJECT (self->runner));
  g_clear_object (&self->runner);

  G_OBJECT_CLASS (partition_collection_model_parent_class)->dispose (object);
}

static void
partition_collection_model_class_init (PartitionCollectionModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "title", G_TYPE_STRING, G_CALLBACK (on_title_set) },
    { "author", G_TYPE_STRING, G_CALLBACK (on_author_set) },
    { "name", G_TYPE_STRING, G_CALLBACK (on_name_set) },
    { "rows", G_TYPE_STRV },
    { "selected", G_TYPE_UINT, G_CALLBACK (on_selected_set) },
    { "ramp", G_TYPE_BOOLEAN, TSR_KEEP },
    { NULL },
  };
  const TsrAction actions[] = {
    { "move-up", G_CALLBACK (move_up) },        { "move-down", G_CALLBACK (move_down) },
    { "remove", G_CALLBACK (remove_selected) }, { "sort", G_CALLBACK (sort) },
    { "open-copy", G_CALLBACK (open_copy) },    { "generate", G_CALLBACK (generate) },
    { "publish", G_CALLBACK (publish) },        { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = partition_collection_model_dispose;
  model_class->name = "partition-collection";
  model_class->modes = 1 << PARTITION_MODE_COLLECTION;
  model_class->start = partition_collection_model_start;
  model_class->update = partition_collection_model_update;
  model_class->list_exports = partition_collection_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_collection_model_init (PartitionCollectionModel *self)
{
}
