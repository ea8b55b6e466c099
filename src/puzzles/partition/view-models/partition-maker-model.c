/* SPDX-License-Identifier: MIT */

#include "partition-maker-model.h"

#include "core/tsr-i18n.h"
#include "partition-library-model.h"
#include "puzzles/partition/operations/partition-play.h"

struct _PartitionMakerModel
{
  TsrModel parent_instance;

  TsrRunner *runner;
  PartitionRequest request;
  guint group_choices[PARTITION_MAX_SET_SIZE];
  guint n_group_choices;
};

G_DEFINE_FINAL_TYPE (PartitionMakerModel, partition_maker_model, TSR_TYPE_MODEL)

static void
on_groups_set (PartitionMakerModel *self)
{
  const guint choice = tsr_bindable_get_uint (self, "groups");

  if (choice < self->n_group_choices)
    tsr_bindable_put_uint (self, "group-size",
                           self->request.rows * self->request.columns /
                               self->group_choices[choice]);
}

static void
generate (PartitionMakerModel *self)
{
  g_autoptr (TsrOptions) options = partition_request_to_options (&self->request);

  tsr_runner_start (self->runner, &partition_generate_operation, NULL, options);
}

void
partition_maker_model_generate_day (PartitionMakerModel *self, guint day)
{
  g_autoptr (GDate) date = g_date_new_julian (day);
  g_autoptr (TsrOptions) options = partition_day_to_options (date);

  tsr_runner_start (self->runner, &partition_daily_operation, NULL, options);
}

static void
open_today (PartitionMakerModel *self)
{
  partition_library_model_open (tsr_model_find_part (self, PARTITION_TYPE_LIBRARY_MODEL),
                                &(PartitionGameInfo){ .day = partition_get_today () });
}

TsrOptions *
partition_maker_model_dup_batch_options (PartitionMakerModel *self)
{
  TsrOptions *options = partition_request_to_options (&self->request);

  tsr_options_set_uint (options, "puzzles", tsr_bindable_get_uint (self, "booklet-length"));
  /* With a seed, what is printed is what the preview showed. */
  tsr_options_set_uint (options, "seed", g_random_int ());
  return options;
}

static void
export_booklet (PartitionMakerModel *self)
{
  g_autoptr (TsrOptions) options = partition_maker_model_dup_batch_options (self);

  tsr_model_export (
      self, _ ("Booklet"),
      &(TsrSubject){ .operation = &partition_generate_operation, .options = options });
}

static void
on_generated (PartitionMakerModel *self)
{
  const PartitionBatch *batch = (const PartitionBatch *) tsr_runner_get_result (self->runner);
  const PartitionState *state = tsr_model_get_state (self);

  if (batch != NULL)
    tsr_model_open (
        self, partition_batch_to_state (batch, batch->day > 0 ? PARTITION_MODE_PLAY : state->mode));
}

static void
partition_maker_model_start (TsrModel *model)
{
  PartitionMakerModel *self = PARTITION_MAKER_MODEL (model);
  const char *difficulties[PARTITION_UNGRADED + 1];

  for (guint difficulty = 0; difficulty < G_N_ELEMENTS (difficulties); difficulty++)
    difficulties[difficulty] = partition_difficulty_get_title (difficulty);
  self->request.generator = PARTITION_GENERATOR_LADDER;
  self->runner = tsr_model_add_runner (self, G_CALLBACK (on_generated));
  tsr_bindable_put_object (self, "runner", self->runner);
  tsr_bindable_put_strv (self, "difficulties", difficulties);
  tsr_bindable_put_uint (self, "rows", 5);
  tsr_bindable_put_uint (self, "columns", 5);
  tsr_bindable_put_uint (self, "group-size", 5);
  tsr_bindable_put_uint (self, "booklet-length", 12);
}

/* Lists the numbers of groups that suit the grid, and takes the one nearest to the wanted size. */
static void
choose_groups (PartitionMakerModel *self)
{
  const guint n_cells = self->request.rows * self->request.columns;
  const int wanted = (int) tsr_bindable_get_uint (self, "group-size");
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint best = 0;

  self->n_group_choices = partition_request_list_groups (self->request.rows, self->request.columns,
                                                         self->group_choices);
  for (guint i = 0; i < self->n_group_choices; i++)
    {
      const int size = (int) (n_cells / self->group_choices[i]);

      g_ptr_array_add (names, partition_describe_groups (self->group_choices[i], size));
      if (ABS (size - wanted) < ABS ((int) (n_cells / self->group_choices[best]) - wanted))
        best = i;
    }
  self->request.groups = self->n_group_choices > 0 ? self->group_choices[best] : 2;
  tsr_bindable_put_strv (self, "group-choices", (const char *const *) names->pdata);
  tsr_bindable_put_uint (self, "groups", best);
}

static void
partition_maker_model_update (TsrModel *model)
{
  PartitionMakerModel *self = PARTITION_MAKER_MODEL (model);
  const PartitionState *state = tsr_model_get_state (self);
  g_autoptr (GError) error = NULL;
  gboolean is_valid;

  self->request.rows = tsr_bindable_get_uint (self, "rows");
  self->request.columns = tsr_bindable_get_uint (self, "columns");
  self->request.difficulty = MIN (tsr_bindable_get_uint (self, "difficulty"), PARTITION_HARD);
  choose_groups (self);
  is_valid = partition_request_validate (&self->request, &error);

  tsr_bindable_take_string (self, "summary", partition_request_describe (&self->request));
  tsr_bindable_put_string (self, "problem", is_valid ? NULL : error->message);
  tsr_bindable_put_string (self, "generate-label",
                           state->mode == PARTITION_MODE_PLAY ? _ ("New Game")
                                                              : _ ("Generate a Puzzle"));
  tsr_bindable_put_string (self, "length-label",
                           state->collection != NULL ? _ ("Puzzles to Add")
                                                     : _ ("Puzzles in a Booklet"));
  tsr_bindable_enable (self, "generate", is_valid);
  tsr_bindable_enable (self, "booklet", is_valid);
  tsr_bindable_enable (self, "daily", TRUE);
}

static void
partition_maker_model_class_init (PartitionMakerModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "rows", G_TYPE_UINT, TSR_KEEP },
    { "columns", G_TYPE_UINT, TSR_KEEP },
    { "group-size", G_TYPE_UINT, TSR_KEEP },
    { "group-choices", G_TYPE_STRV },
    { "groups", G_TYPE_UINT, G_CALLBACK (on_groups_set) },
    { "difficulties", G_TYPE_STRV },
    { "difficulty", G_TYPE_UINT, TSR_KEEP },
    { "booklet-length", G_TYPE_UINT, TSR_KEEP },
    { "summary", G_TYPE_STRING },
    { "problem", G_TYPE_STRING },
    { "generate-label", G_TYPE_STRING },
    { "length-label", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "generate", G_CALLBACK (generate) },
    { "daily", G_CALLBACK (open_today) },
    { "booklet", G_CALLBACK (export_booklet) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition-maker";
  model_class->modes =
      1 << PARTITION_MODE_PLAY | 1 << PARTITION_MODE_SET | 1 << PARTITION_MODE_COLLECTION;
  model_class->start = partition_maker_model_start;
  model_class->update = partition_maker_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_maker_model_init (PartitionMakerModel *self)
{
}
