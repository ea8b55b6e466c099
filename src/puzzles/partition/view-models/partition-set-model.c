/* SPDX-License-Identifier: MIT */

#include "partition-set-model.h"

#include <glib/gi18n.h>

#include "partition-model.h"
#include "puzzles/partition/operations/partition-play.h"

struct _PartitionSetModel
{
  TsrModel parent_instance;

  TsrRunner *runner;
};

G_DEFINE_FINAL_TYPE (PartitionSetModel, partition_set_model, TSR_TYPE_MODEL)

static const PartitionState *
get_state (PartitionSetModel *self)
{
  return tsr_model_get_state (self);
}

static const PartitionReport *
get_report (PartitionSetModel *self)
{
  return (const PartitionReport *) tsr_runner_get_result (self->runner);
}

static void
inspect (PartitionSetModel *self)
{
  tsr_document_refresh (tsr_model_get_document (self));
}

static void
apply_fix (PartitionSetModel *self, guint index)
{
  const GArray *fixes = get_report (self)->fixes;
  PartitionGrid grid = get_state (self)->grid;
  g_autofree guint8 *cells = NULL;

  if (index >= fixes->len)
    return;
  cells = partition_fix_apply (&g_array_index (fixes, PartitionFix, index), &grid);
  grid.cells = cells;
  tsr_model_edit (self, &partition_state_new (&grid, PARTITION_MODE_SET, NULL)->base);
}

static char *
describe_changes (const PartitionFix *fix, const PartitionGrid *grid)
{
  GString *text = g_string_new (NULL);

  for (const PartitionChange *change = fix->changes; change < fix->changes + fix->n_changes;
       change++)
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      /* Translators: the last two placeholders are the digit in that cell and the one to put there.
       */
      g_string_append_printf (text, _ ("Row %1$u, column %2$u: %3$u → %4$u"),
                              change->cell / grid->columns + 1, change->cell % grid->columns + 1,
                              grid->cells[change->cell], change->digit);
    }
  return g_string_free (text, FALSE);
}

/* A title and the changes by turns. */
static void
put_fixes (PartitionSetModel *self, const GArray *fixes)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; fixes != NULL && i < fixes->len; i++)
    {
      const PartitionFix *fix = &g_array_index (fixes, PartitionFix, i);

      g_ptr_array_add (texts,
                       g_strdup (fix->unique ? _ ("For One Solution") : _ ("For a Solution")));
      g_ptr_array_add (texts, describe_changes (fix, &get_state (self)->grid));
    }
  tsr_bindable_put_strv (self, "fixes", (const char *const *) texts->pdata);
  tsr_bindable_put_boolean (self, "lacks-fix", fixes != NULL && fixes->len == 0);
  tsr_bindable_enable (self, "fix", texts->len > 0);
}

static void
partition_set_model_start (TsrModel *model)
{
  PartitionSetModel *self = PARTITION_SET_MODEL (model);

  self->runner = tsr_document_get_runner (tsr_model_get_document (self));
  tsr_bindable_put_object (self, "runner", self->runner);
}

static void
partition_set_model_update (TsrModel *model)
{
  PartitionSetModel *self = PARTITION_SET_MODEL (model);
  const PartitionReport *report = get_report (self);
  const TsrScene scene = {
    .state = &get_state (self)->base,
    .result = (const TsrResult *) report,
    .step = tsr_bindable_get_boolean (self, "shows-solution"),
  };

  tsr_model_show (self, &partition_report_figure, &scene);
  partition_model_put_target (self);
  tsr_bindable_put_boolean (self, "solvable", report != NULL && report->whole != NULL);
  tsr_bindable_enable (self, "inspect", tsr_runner_get_error (self->runner) != NULL);
  put_fixes (self, report != NULL ? report->fixes : NULL);
}

static void
partition_set_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  const TsrState *state = tsr_model_get_state (model);
  const PartitionReport *report = get_report (PARTITION_SET_MODEL (model));

  tsr_export_choices_add (choices, _ ("Puzzle"), &(TsrSubject){ .state = state });
  if (report != NULL)
    tsr_export_choices_add (choices, _ ("Solution"),
                            &(TsrSubject){ .state = state, .result = &report->base, .step = 1 });
}

static void
partition_set_model_class_init (PartitionSetModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "fixes", G_TYPE_STRV },
    { "lacks-fix", G_TYPE_BOOLEAN },
    { "solvable", G_TYPE_BOOLEAN },
    { "shows-solution", G_TYPE_BOOLEAN, TSR_KEEP },
    { NULL },
  };
  const TsrAction actions[] = {
    { "inspect", G_CALLBACK (inspect) },
    { "fix", G_CALLBACK (apply_fix), .has_target = TRUE },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition-set";
  model_class->modes = 1 << PARTITION_MODE_SET;
  model_class->start = partition_set_model_start;
  model_class->update = partition_set_model_update;
  model_class->list_exports = partition_set_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_set_model_init (PartitionSetModel *self)
{
}
