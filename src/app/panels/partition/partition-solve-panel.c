/* SPDX-License-Identifier: MIT */

#include "partition-solve-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-answer-view.h"
#include "app/widgets/tsr-job-bar.h"
#include "core/tsr-format.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/operations/partition-reason.h"
#include "puzzles/partition/operations/partition-seen-solutions.h"

/* A count that nobody asked for must not take over the machine. */
#define QUIET_COUNT_OPTIONS "timeout", "20", "memory", "256", "threads", "1"
#define SAMPLE_SOLUTIONS 100

struct _PartitionSolvePanel
{
  TsrPanel parent_instance;

  GtkWidget *solve_button;
  TsrAnswerView *answer_view;
  GtkWidget *stepper;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *position_label;
  GtkWidget *count_button;
  TsrJobBar *next_bar;
  GtkWidget *count_box;
  TsrJobBar *count_bar;
  GtkWidget *sums_card;
  GtkLabel *sums_label;

  TsrRunner *next_runner;
  TsrRunner *count_runner;
  PartitionSeenSolutions *seen; /* NULL until the grid is solved */
  gboolean count_was_asked_for;
};

G_DEFINE_FINAL_TYPE (PartitionSolvePanel, partition_solve_panel, TSR_TYPE_PANEL)

static const PartitionState *
get_state (PartitionSolvePanel *self)
{
  return tsr_panel_get_state (TSR_PANEL (self));
}

static TsrRunner *
get_main_runner (PartitionSolvePanel *self)
{
  return tsr_document_get_runner (tsr_panel_get_document (TSR_PANEL (self)));
}

static const TsrResult *
get_shown_result (PartitionSolvePanel *self)
{
  const TsrResult *result = self->seen != NULL ? partition_seen_solutions_get_current (self->seen)
                                               : tsr_runner_get_result (get_main_runner (self));

  return result != NULL && result->state == &get_state (self)->base ? result : NULL;
}

/* A button that goes away under the keyboard hands the focus to the board, which has keys for the
 * same things. */
static void
keep_focus (PartitionSolvePanel *self, GtkWidget *button, gboolean stays)
{
  if (!stays && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (GTK_WIDGET (tsr_panel_get_board (TSR_PANEL (self))));
}

static void
offer (PartitionSolvePanel *self, GtkWidget *button, gboolean visible)
{
  keep_focus (self, button, visible);
  gtk_widget_set_visible (button, visible);
}

static void
enable (PartitionSolvePanel *self, GtkWidget *button, gboolean sensitive)
{
  keep_focus (self, button, sensitive);
  gtk_widget_set_sensitive (button, sensitive);
}

static void
update_stepper (PartitionSolvePanel *self)
{
  g_autofree char *position = partition_seen_solutions_describe_position (self->seen);
  const gboolean is_counted = partition_seen_solutions_is_counted (self->seen);

  gtk_label_set_text (self->position_label, position);
  enable (self, self->previous_button, partition_seen_solutions_has_previous (self->seen));
  enable (self, self->next_button, partition_seen_solutions_has_next (self->seen));
  offer (self, self->count_button, !is_counted && !tsr_runner_is_running (self->count_runner));
  gtk_widget_set_visible (self->count_box, self->count_was_asked_for && !is_counted);
}

static void
refresh (PartitionSolvePanel *self)
{
  if (get_state (self)->mode == PARTITION_MODE_SOLVE)
    tsr_panel_update (TSR_PANEL (self));
}

static void
solve (PartitionSolvePanel *self)
{
  if (gtk_widget_get_visible (self->solve_button))
    tsr_runner_start (get_main_runner (self), &partition_solve_operation, &get_state (self)->base,
                      NULL);
}

static void
start_counting (PartitionSolvePanel *self, gboolean asked_for)
{
  g_autoptr (TsrOptions) options = asked_for ? NULL : tsr_options_new (QUIET_COUNT_OPTIONS, NULL);

  self->count_was_asked_for = asked_for;
  tsr_runner_start (self->count_runner, &partition_count_operation, &get_state (self)->base,
                    options);
}

static void
on_count_clicked (PartitionSolvePanel *self)
{
  start_counting (self, TRUE);
}

static void
on_solved (PartitionSolvePanel *self, TsrRunner *runner)
{
  const TsrResult *result = tsr_runner_get_result (runner);

  if (result == NULL || result->operation != &partition_solve_operation ||
      result->verdict != TSR_VERDICT_ANSWERED)
    return;
  g_clear_pointer (&self->seen, partition_seen_solutions_free);
  self->seen = partition_seen_solutions_new (result);
  start_counting (self, FALSE);
  refresh (self);
}

static void
on_main_runner_changed (PartitionSolvePanel *self, TsrRunner *runner)
{
  if (tsr_runner_get_result (runner) == NULL)
    g_clear_pointer (&self->seen, partition_seen_solutions_free);
}

static void
on_next_found (PartitionSolvePanel *self, TsrRunner *runner)
{
  if (self->seen != NULL && tsr_runner_get_result (runner) != NULL)
    partition_seen_solutions_add (self->seen, tsr_runner_get_result (runner));
  refresh (self);
}

static void
on_count_changed (PartitionSolvePanel *self, TsrRunner *runner)
{
  const PartitionCount *count = (const PartitionCount *) tsr_runner_get_result (runner);

  if (self->seen == NULL)
    return;
  if (count != NULL)
    partition_seen_solutions_set_count (self->seen, count);
  update_stepper (self);
}

static void
step_back (PartitionSolvePanel *self)
{
  if (self->seen == NULL || !partition_seen_solutions_has_previous (self->seen))
    return;
  tsr_runner_clear (self->next_runner);
  partition_seen_solutions_step (self->seen, -1);
  refresh (self);
}

static void
step_forward (PartitionSolvePanel *self)
{
  g_autoptr (TsrOptions) options = NULL;

  if (self->seen == NULL || !partition_seen_solutions_has_next (self->seen) ||
      tsr_runner_is_running (self->next_runner))
    return;
  if (!partition_seen_solutions_step (self->seen, 1))
    {
      options = partition_seen_solutions_list_seen (self->seen);
      tsr_runner_start (self->next_runner, &partition_next_operation, &get_state (self)->base,
                        options);
    }
  refresh (self);
}

static gboolean
on_key_pressed (PartitionSolvePanel *self, guint keyval, guint modifiers)
{
  if (get_state (self)->mode != PARTITION_MODE_SOLVE)
    return FALSE;

  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    solve (self);
  else if (keyval == GDK_KEY_Page_Down && modifiers == 0)
    step_forward (self);
  else if (keyval == GDK_KEY_Page_Up && modifiers == 0)
    step_back (self);
  else
    return FALSE;
  return TRUE;
}

static void
partition_solve_panel_attached (TsrPanel *panel)
{
  PartitionSolvePanel *self = PARTITION_SOLVE_PANEL (panel);
  TsrRunner *runner = get_main_runner (self);

  self->next_runner = tsr_document_add_runner (tsr_panel_get_document (panel));
  self->count_runner = tsr_document_add_runner (tsr_panel_get_document (panel));
  tsr_answer_view_set_runner (self->answer_view, runner);
  tsr_job_bar_set_runner (self->next_bar, self->next_runner);
  tsr_job_bar_set_runner (self->count_bar, self->count_runner);

  g_signal_connect_object (runner, "changed", G_CALLBACK (on_main_runner_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "finished", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->next_runner, "finished", G_CALLBACK (on_next_found), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->count_runner, "changed", G_CALLBACK (on_count_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_panel_get_board (panel), "key-pressed", G_CALLBACK (on_key_pressed),
                           self, G_CONNECT_SWAPPED);
}

static void
partition_solve_panel_update (TsrPanel *panel)
{
  PartitionSolvePanel *self = PARTITION_SOLVE_PANEL (panel);
  const PartitionState *state = get_state (self);
  const TsrResult *result = get_shown_result (self);
  const gboolean is_decided = result != NULL && result->operation != &partition_check_operation;
  g_autofree char *sums =
      partition_list_sums (&state->grid, partition_result_get_grouping (result));
  g_autofree char *status = NULL;
  const gboolean divides = partition_describe_target (&state->grid, &status);

  tsr_board_show (tsr_panel_get_board (panel), &partition_figure,
                  &(TsrScene){ .state = &state->base, .result = result });
  tsr_panel_set_status (panel, divides ? TSR_STATUS_PLAIN : TSR_STATUS_PROBLEM, status);

  offer (self, self->solve_button, !is_decided);
  enable (self, self->solve_button, !tsr_runner_is_running (get_main_runner (self)));
  gtk_label_set_text (self->sums_label, sums != NULL ? sums : "");
  gtk_widget_set_visible (self->sums_card, sums != NULL);
  gtk_widget_set_visible (self->stepper, self->seen != NULL && result != NULL);
  if (self->seen != NULL)
    update_stepper (self);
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
partition_solve_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  PartitionSolvePanel *self = PARTITION_SOLVE_PANEL (panel);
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
partition_solve_panel_finalize (GObject *object)
{
  g_clear_pointer (&PARTITION_SOLVE_PANEL (object)->seen, partition_seen_solutions_free);
  G_OBJECT_CLASS (partition_solve_panel_parent_class)->finalize (object);
}

static void
partition_solve_panel_class_init (PartitionSolvePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = partition_solve_panel_finalize;
  panel_class->attached = partition_solve_panel_attached;
  panel_class->update = partition_solve_panel_update;
  panel_class->list_exports = partition_solve_panel_list_exports;

  g_type_ensure (TSR_TYPE_ANSWER_VIEW);
  g_type_ensure (TSR_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/tessera/Tessera/partition/partition-solve-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, solve_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, answer_view);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, stepper);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, previous_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, position_label);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, count_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, next_bar);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, count_box);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, count_bar);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, sums_card);
  gtk_widget_class_bind_template_child (widget_class, PartitionSolvePanel, sums_label);
  gtk_widget_class_bind_template_callback (widget_class, solve);
  gtk_widget_class_bind_template_callback (widget_class, step_back);
  gtk_widget_class_bind_template_callback (widget_class, step_forward);
  gtk_widget_class_bind_template_callback (widget_class, on_count_clicked);
}

static void
partition_solve_panel_init (PartitionSolvePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
