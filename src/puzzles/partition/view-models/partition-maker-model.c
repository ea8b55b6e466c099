/* SPDX-License-Identifier: MIT */

#include "partition-maker-model.h"

#include <glib/gi18n.h>

#include "core/tsr-format.h"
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

static char *
describe_groups (guint groups, guint size)
{
  /* Translators: %1$u is a number of groups, from 2 to 72, and
   * %2$u how many cells each has. */
  return g_strdup_printf (ngettext ("%1$u group of %2$u", "%1$u groups of %2$u", groups), groups,
                          size);
}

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

static void
generate_daily (PartitionMakerModel *self)
{
  g_autoptr (GDate) today = g_date_new ();
  g_autoptr (TsrOptions) options = NULL;

  g_date_set_time_t (today, g_get_real_time () / G_USEC_PER_SEC);
  options = partition_day_to_options (today);
  tsr_runner_start (self->runner, &partition_daily_operation, NULL, options);
}

static void
export_booklet (PartitionMakerModel *self)
{
  g_autoptr (TsrOptions) options = partition_request_to_options (&self->request);

  tsr_options_set_uint (options, "puzzles", tsr_bindable_get_uint (self, "booklet-length"));
  /* With a seed, what is printed is what the preview showed. */
  tsr_options_set_uint (options, "seed", g_random_int ());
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
    tsr_model_open (self, partition_batch_to_state (batch, state->mode));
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

      g_ptr_array_add (names, describe_groups (self->group_choices[i], size));
      if (ABS (size - wanted) < ABS ((int) (n_cells / self->group_choices[best]) - wanted))
        best = i;
    }
  self->request.groups = self->n_group_choices > 0 ? self->group_choices[best] : 2;
  tsr_bindable_put_strv (self, "group-choices", (const char *const *) names->pdata);
  tsr_bindable_put_uint (self, "groups", best);
}

static char *
summarize (PartitionMakerModel *self)
{
  const PartitionRequest *request = &self->request;
  g_autofree char *groups =
      describe_groups (request->groups, request->rows * request->columns / request->groups);
  g_autofree char *sides = g_strdup_printf ("%u×%u", request->rows, request->columns);
  g_autofree char *size = tsr_format_left_to_right (sides);

  return g_strjoin (" · ", partition_difficulty_get_title (request->difficulty), size,
                    self->n_group_choices > 0 ? groups : NULL, NULL);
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

  tsr_bindable_take_string (self, "summary", summarize (self));
  tsr_bindable_put_string (self, "problem", is_valid ? NULL : error->message);
  tsr_bindable_put_string (self, "generate-label",
                           state->mode == PARTITION_MODE_PLAY ? _ ("New Game") : _ ("Generate"));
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
    { NULL },
  };
  const TsrAction actions[] = {
    { "generate", G_CALLBACK (generate) },
    { "daily", G_CALLBACK (generate_daily) },
    { "booklet", G_CALLBACK (export_booklet) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition-maker";
  model_class->modes = 1 << PARTITION_MODE_PLAY | 1 << PARTITION_MODE_SET;
  model_class->start = partition_maker_model_start;
  model_class->update = partition_maker_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_maker_model_init (PartitionMakerModel *self)
{
}
