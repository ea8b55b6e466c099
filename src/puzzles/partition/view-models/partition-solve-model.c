/* SPDX-License-Identifier: MIT */

#include "partition-solve-model.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-explain-model.h"
#include "partition-model.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/operations/partition-seen-solutions.h"
#include "puzzles/partition/operations/partition-sums.h"

/* A count that nobody asked for must not take over the machine. */
#define QUIET_COUNT_OPTIONS "timeout", "20", "memory", "256", "threads", "1"
#define SAMPLE_SOLUTIONS 100

struct _PartitionSolveModel
{
  TsrModel parent_instance;

  TsrRunner *runner;
  TsrRunner *next_runner;
  TsrRunner *count_runner;
  PartitionSeenSolutions *seen; /* NULL until the grid is solved */
  gboolean count_was_asked_for;
};

G_DEFINE_FINAL_TYPE (PartitionSolveModel, partition_solve_model, TSR_TYPE_MODEL)

static const PartitionState *
get_state (PartitionSolveModel *self)
{
  return tsr_model_get_state (self);
}

static const TsrResult *
get_shown_result (PartitionSolveModel *self)
{
  return self->seen != NULL ? partition_seen_solutions_get_current (self->seen)
                            : tsr_runner_get_result (self->runner);
}

static void
solve (PartitionSolveModel *self)
{
  tsr_runner_start (self->runner, &partition_solve_operation, &get_state (self)->base, NULL);
}

static void
ask_to_solve (PartitionSolveModel *self)
{
  partition_model_spoil (self, "solve-now");
}

static void
start_counting (PartitionSolveModel *self, gboolean asked_for)
{
  g_autoptr (TsrOptions) options = asked_for ? NULL : tsr_options_new (QUIET_COUNT_OPTIONS, NULL);

  self->count_was_asked_for = asked_for;
  tsr_runner_start (self->count_runner, &partition_count_operation, &get_state (self)->base,
                    options);
}

static void
count_all (PartitionSolveModel *self)
{
  start_counting (self, TRUE);
}

static void
on_solved (PartitionSolveModel *self)
{
  const TsrResult *result = tsr_runner_get_result (self->runner);

  if (result == NULL || result->operation != &partition_solve_operation ||
      result->verdict != TSR_VERDICT_ANSWERED)
    return;
  self->seen = partition_seen_solutions_new (result);
  start_counting (self, FALSE);
  partition_model_note_answer (self);
}

static void
on_next_found (PartitionSolveModel *self)
{
  if (tsr_runner_get_result (self->next_runner) != NULL)
    partition_seen_solutions_add (self->seen, tsr_runner_get_result (self->next_runner));
}

static void
step_back (PartitionSolveModel *self)
{
  tsr_runner_clear (self->next_runner);
  partition_seen_solutions_step (self->seen, -1);
}

static void
step_forward (PartitionSolveModel *self)
{
  g_autoptr (TsrOptions) options = NULL;

  if (tsr_runner_is_running (self->next_runner) || partition_seen_solutions_step (self->seen, 1))
    return;
  options = partition_seen_solutions_list_seen (self->seen);
  tsr_runner_start (self->next_runner, &partition_next_operation, &get_state (self)->base, options);
}

static gboolean
partition_solve_model_handle (TsrModel *self, const TsrEvent *event)
{
  if (event->kind == TSR_EVENT_KEY && event->key == TSR_KEY_ENTER)
    tsr_bindable_activate (self, "solve");
  else if (tsr_event_is_key (event, TSR_KEY_PAGE_DOWN))
    tsr_bindable_activate (self, "next");
  else if (tsr_event_is_key (event, TSR_KEY_PAGE_UP))
    tsr_bindable_activate (self, "previous");
  else
    return FALSE;
  return TRUE;
}

static void
partition_solve_model_start (TsrModel *model)
{
  PartitionSolveModel *self = PARTITION_SOLVE_MODEL (model);

  self->runner = tsr_document_get_runner (tsr_model_get_document (self));
  self->next_runner = tsr_model_add_runner (self, G_CALLBACK (on_next_found));
  self->count_runner = tsr_model_add_runner (self, NULL);
  g_signal_connect_object (self->runner, "finished", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_model_find_part (self, PARTITION_TYPE_EXPLAIN_MODEL), "notify::open",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
  tsr_bindable_put_object (self, "runner", self->runner);
  tsr_bindable_put_object (self, "next-runner", self->next_runner);
  tsr_bindable_put_object (self, "count-runner", self->count_runner);
}

static void
partition_solve_model_reset (TsrModel *model)
{
  g_clear_pointer (&PARTITION_SOLVE_MODEL (model)->seen, partition_seen_solutions_free);
}

static void
update_stepper (PartitionSolveModel *self)
{
  const PartitionCount *count = (const PartitionCount *) tsr_runner_get_result (self->count_runner);
  gboolean is_counted;

  if (count != NULL)
    partition_seen_solutions_set_count (self->seen, count);
  is_counted = partition_seen_solutions_is_counted (self->seen);

  tsr_bindable_take_string (self, "position",
                            partition_seen_solutions_describe_position (self->seen));
  tsr_bindable_put_boolean (self, "shows-count", self->count_was_asked_for && !is_counted);
  tsr_bindable_enable (self, "previous", partition_seen_solutions_has_previous (self->seen));
  tsr_bindable_enable (self, "next", partition_seen_solutions_has_next (self->seen));
  tsr_bindable_enable (self, "count", !is_counted && !tsr_runner_is_running (self->count_runner));
}

static void
partition_solve_model_update (TsrModel *model)
{
  PartitionSolveModel *self = PARTITION_SOLVE_MODEL (model);
  const PartitionState *state = get_state (self);
  const TsrResult *result = get_shown_result (self);
  const gboolean is_decided = result != NULL && result->operation != &partition_check_operation;

  if (!tsr_bindable_get_boolean (tsr_model_find_part (self, PARTITION_TYPE_EXPLAIN_MODEL), "open"))
    tsr_model_show (self, &partition_figure,
                    &(TsrScene){ .state = &state->base, .result = result });
  partition_model_put_target (self, &state->grid);
  tsr_bindable_put_boolean (self, "decided", is_decided);
  tsr_bindable_enable (self, "solve-now", TRUE);
  tsr_bindable_enable (self, "solve", !is_decided && !tsr_runner_is_running (self->runner));
  tsr_bindable_take_string (
      self, "sums", partition_list_sums (&state->grid, partition_result_get_grouping (result)));
  if (self->seen != NULL)
    update_stepper (self);
  else
    tsr_bindable_put_string (self, "position", NULL);
}

static void
add_listing (GPtrArray *choices, const TsrState *state, const char *title, guint limit)
{
  g_autoptr (TsrOptions) options = tsr_options_new ("format", "pdf", NULL);

  if (limit > 0)
    tsr_options_set_uint (options, "limit", limit);
  tsr_export_choices_add (
      choices, title,
      &(TsrSubject){ .state = state, .operation = &partition_all_operation, .options = options });
}

static void
partition_solve_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  PartitionSolveModel *self = PARTITION_SOLVE_MODEL (model);
  const TsrState *state = &get_state (self)->base;
  const TsrResult *result = get_shown_result (self);
  g_autofree char *number = tsr_format_count (SAMPLE_SOLUTIONS);
  /* Translators: %s is a number. */
  g_autofree char *sample = g_strdup_printf (
      ngettext ("First %s Solution", "First %s Solutions", SAMPLE_SOLUTIONS), number);

  if (result != NULL)
    tsr_export_choices_add (choices, self->seen != NULL ? _ ("This Solution") : _ ("Answer"),
                            &(TsrSubject){ .state = state, .result = result });
  tsr_export_choices_add (choices, _ ("Puzzle"), &(TsrSubject){ .state = state });
  if (self->seen == NULL)
    return;
  add_listing (choices, state, _ ("All Solutions"), 0);
  if (partition_seen_solutions_may_exceed (self->seen, SAMPLE_SOLUTIONS))
    add_listing (choices, state, sample, SAMPLE_SOLUTIONS);
}

static void
partition_solve_model_finalize (GObject *object)
{
  g_clear_pointer (&PARTITION_SOLVE_MODEL (object)->seen, partition_seen_solutions_free);
  G_OBJECT_CLASS (partition_solve_model_parent_class)->finalize (object);
}

static void
partition_solve_model_class_init (PartitionSolveModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },       { "next-runner", TSR_TYPE_RUNNER },
    { "count-runner", TSR_TYPE_RUNNER }, { "decided", G_TYPE_BOOLEAN },
    { "position", G_TYPE_STRING },       { "shows-count", G_TYPE_BOOLEAN },
    { "sums", G_TYPE_STRING },           { NULL },
  };
  const TsrAction actions[] = {
    { "solve", G_CALLBACK (ask_to_solve) }, { "solve-now", G_CALLBACK (solve) },
    { "previous", G_CALLBACK (step_back) }, { "next", G_CALLBACK (step_forward) },
    { "count", G_CALLBACK (count_all) },    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = partition_solve_model_finalize;
  model_class->name = "partition-solve";
  model_class->modes = 1 << PARTITION_MODE_SOLVE;
  model_class->start = partition_solve_model_start;
  model_class->reset = partition_solve_model_reset;
  model_class->update = partition_solve_model_update;
  model_class->handle = partition_solve_model_handle;
  model_class->list_exports = partition_solve_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_solve_model_init (PartitionSolveModel *self)
{
}
