/* SPDX-License-Identifier: MIT */

#include "partition-editor-model.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-set-model.h"
#include "puzzles/partition/model/partition-state.h"

struct _PartitionEditorModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (PartitionEditorModel, partition_editor_model, TSR_TYPE_MODEL)

static const PartitionState *
get_state (PartitionEditorModel *self)
{
  return tsr_model_get_state (self);
}

static void
set_cell (PartitionEditorModel *self, guint cell, guint8 value)
{
  if (get_state (self)->grid.cells[cell] != value)
    tsr_model_edit (self, partition_state_with_cell (get_state (self), cell, value));
}

/* Typing steps over holes, so that digits can be typed into an outline. Past an end it goes round.
 */
static guint
step_from (PartitionEditorModel *self, guint cell, gboolean is_forward)
{
  const PartitionGrid *grid = &get_state (self)->grid;
  const guint n_cells = partition_grid_count_cells (grid);
  guint next = cell;

  do
    next = (next + (is_forward ? 1 : n_cells - 1)) % n_cells;
  while (grid->cells[next] == PARTITION_HOLE && next != cell);
  return next;
}

static void
type_cell (PartitionEditorModel *self, guint value)
{
  const guint cell = tsr_model_get_cursor (self);

  set_cell (self, cell, value <= 9 ? value : PARTITION_HOLE);
  tsr_model_set_cursor (self, step_from (self, cell, TRUE));
}

static void
type_hole (PartitionEditorModel *self)
{
  type_cell (self, PARTITION_HOLE);
}

static gboolean
type_character (PartitionEditorModel *self, gunichar character)
{
  if (character >= '0' && character <= '9')
    type_cell (self, character - '0');
  else if (character == '.' || character == ',') /* a number pad has one or the other */
    type_hole (self);
  else if (g_unichar_isalpha (character))
    tsr_model_say (self, _ ("Type a digit, or “.” for a hole."));
  else
    return FALSE;
  return TRUE;
}

static void
rub_out_previous (PartitionEditorModel *self)
{
  const guint previous = step_from (self, tsr_model_get_cursor (self), FALSE);

  set_cell (self, previous, 0);
  tsr_model_set_cursor (self, previous);
}

static gboolean
partition_editor_model_handle (TsrModel *model, const TsrEvent *event)
{
  PartitionEditorModel *self = PARTITION_EDITOR_MODEL (model);

  if (event->kind == TSR_EVENT_ERASE)
    set_cell (self, event->target,
              get_state (self)->grid.cells[event->target] == PARTITION_HOLE ? 0 : PARTITION_HOLE);
  else if (event->kind == TSR_EVENT_KEY && event->key == TSR_KEY_BACKSPACE)
    rub_out_previous (self);
  else
    return event->kind == TSR_EVENT_CHARACTER && type_character (self, event->character);
  return TRUE;
}

static void
fill_at_random (PartitionEditorModel *self)
{
  tsr_model_edit (self, partition_state_with_random_digits (get_state (self), g_random_int ()));
}

static void
fill_with_zeros (PartitionEditorModel *self)
{
  tsr_model_edit (self, partition_state_with_zeros (get_state (self)));
  tsr_model_set_cursor (self, 0);
}

static void
on_size_set (PartitionEditorModel *self)
{
  const guint rows = CLAMP (tsr_bindable_get_uint (self, "rows"), 1, PARTITION_MAX_SIDE);
  const guint columns = CLAMP (tsr_bindable_get_uint (self, "columns"), 1, PARTITION_MAX_SIDE);
  g_autofree char *limit = tsr_format_count ((guint64) PARTITION_MAX_CELLS);
  /* Translators: %s is a number. */
  g_autofree char *refusal =
      g_strdup_printf (_ ("The number of cells cannot be more than %s."), limit);

  if (rows * columns > PARTITION_MAX_CELLS)
    {
      tsr_model_say (self, refusal);
      return;
    }
  tsr_document_edit_merging (tsr_model_get_document (self),
                             partition_state_with_size (get_state (self), rows, columns), "size");
  tsr_model_set_cursor (self, 0);
}

static void
on_groups_set (PartitionEditorModel *self)
{
  const guint groups = CLAMP (tsr_bindable_get_uint (self, "groups"), 1, PARTITION_MAX_GROUPS);

  tsr_document_edit_merging (tsr_model_get_document (self),
                             partition_state_with_groups (get_state (self), groups), "groups");
}

static void
partition_editor_model_start (TsrModel *self)
{
  tsr_bindable_put_uint (self, "max-side", PARTITION_MAX_SIDE);
  tsr_bindable_put_uint (self, "max-groups", PARTITION_MAX_GROUPS);
  g_signal_connect_object (tsr_model_find_part (self, PARTITION_TYPE_SET_MODEL),
                           "notify::inspecting", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
  /* The keypad needs a cursor that shows while the board has no focus. */
  tsr_model_pin_cursor (self, TRUE);
}

static void
partition_editor_model_update (TsrModel *self)
{
  const PartitionGrid *grid = &get_state (PARTITION_EDITOR_MODEL (self))->grid;
  const gboolean has_digits =
      get_state (PARTITION_EDITOR_MODEL (self))->mode == PARTITION_MODE_SOLVE ||
      tsr_bindable_get_boolean (tsr_model_find_part (self, PARTITION_TYPE_SET_MODEL), "inspecting");

  tsr_bindable_put_uint (self, "rows", grid->rows);
  tsr_bindable_put_uint (self, "columns", grid->columns);
  tsr_bindable_put_uint (self, "groups", grid->groups);
  tsr_bindable_enable (self, "digit", has_digits);
  tsr_bindable_enable (self, "hole", has_digits);
  tsr_bindable_enable (self, "random", has_digits);
  tsr_bindable_enable (self, "clear", has_digits);
}

static void
partition_editor_model_class_init (PartitionEditorModelClass *klass)
{
  const TsrProperty properties[] = {
    { "max-side", G_TYPE_UINT },
    { "max-groups", G_TYPE_UINT },
    { "rows", G_TYPE_UINT, G_CALLBACK (on_size_set) },
    { "columns", G_TYPE_UINT, G_CALLBACK (on_size_set) },
    { "groups", G_TYPE_UINT, G_CALLBACK (on_groups_set) },
    { NULL },
  };
  const TsrAction actions[] = {
    { "digit", G_CALLBACK (type_cell), .has_target = TRUE },
    { "hole", G_CALLBACK (type_hole) },
    { "random", G_CALLBACK (fill_at_random) },
    { "clear", G_CALLBACK (fill_with_zeros) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition-editor";
  model_class->modes = 1 << PARTITION_MODE_SOLVE | 1 << PARTITION_MODE_SET;
  model_class->start = partition_editor_model_start;
  model_class->update = partition_editor_model_update;
  model_class->handle = partition_editor_model_handle;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_editor_model_init (PartitionEditorModel *self)
{
}
