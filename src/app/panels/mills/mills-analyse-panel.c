/* SPDX-License-Identifier: MIT */

#include "mills-analyse-panel.h"

#include <glib/gi18n.h>

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "mills-board-controller.h"
#include "mills-move-grid.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "puzzles/mills/model/mills-words.h"

struct _MillsAnalysePanel
{
  TsrPanel parent_instance;

  GtkLabel *verdict;
  GtkLabel *detail;
  GtkLabel *best_line;
  GtkButton *pause_button;
  GtkWidget *values_box;
  MillsMoveGrid *values;

  TsrResult *deepest; /* outlives a restart of the search on the same position */
  guint seconds;      /* how long the search was last given */
};

G_DEFINE_FINAL_TYPE (MillsAnalysePanel, mills_analyse_panel, TSR_TYPE_PANEL)

static TsrRunner *
get_runner (MillsAnalysePanel *self)
{
  return tsr_document_get_runner (tsr_panel_get_document (TSR_PANEL (self)));
}

/* A search starts again from the first depth, so it needs longer each time to get further. */
static void
on_pause_clicked (MillsAnalysePanel *self)
{
  g_autoptr (TsrOptions) options = tsr_options_new (NULL);

  if (tsr_runner_is_running (get_runner (self)))
    {
      tsr_runner_stop (get_runner (self));
      return;
    }

  if (tsr_runner_get_error (get_runner (self)) == NULL)
    self->seconds *= 3;
  tsr_options_set_uint (options, "timeout", self->seconds);
  tsr_runner_start (get_runner (self), &mills_live_operation,
                    tsr_panel_get_state (TSR_PANEL (self)), options);
}

static void
on_value_activated (MillsAnalysePanel *self, guint index)
{
  const MillsAnalysis *analysis = mills_result_get_analysis (self->deepest);

  if (analysis != NULL && index < analysis->n_moves)
    mills_board_controller_play (TSR_PANEL (self), analysis->moves[index]);
}

/* Before its first depth, a search may be building the endgame tables. */
static void
on_progressed (MillsAnalysePanel *self)
{
  double fraction;
  g_autofree char *text = tsr_runner_dup_progress (get_runner (self), &fraction);

  if (self->deepest == NULL && text != NULL)
    gtk_label_set_text (self->detail, text);
}

static void
keep_deepest (MillsAnalysePanel *self)
{
  const TsrResult *latest = tsr_runner_get_result (get_runner (self));
  const MillsAnalysis *fresh = mills_result_get_analysis (latest);
  const MillsAnalysis *kept;

  if (self->deepest != NULL && !mills_state_shows_same ((const MillsState *) self->deepest->state,
                                                        tsr_panel_get_state (TSR_PANEL (self))))
    {
      g_clear_pointer (&self->deepest, tsr_result_unref);
      self->seconds = MILLS_LIVE_SECONDS;
      mills_move_grid_set_current (self->values, -1);
    }

  kept = mills_result_get_analysis (self->deepest);
  if (fresh != NULL && latest != self->deepest &&
      (kept == NULL || fresh->depth >= kept->depth || fresh->value.outcome != MILLS_UNKNOWN))
    {
      g_clear_pointer (&self->deepest, tsr_result_unref);
      self->deepest = tsr_result_ref (latest);
    }
}

static char *
describe_search (const TsrResult *result)
{
  const MillsAnalysis *analysis = mills_result_get_analysis (result);
  g_autofree char *nodes = tsr_format_count (analysis->nodes);

  if (analysis->line_length == 0)
    return g_strdup (result->explanation);
  if (analysis->value.outcome == MILLS_DRAW)
    return g_strdup (_ ("Proved."));
  if (analysis->value.outcome != MILLS_UNKNOWN)
    return g_strdup (_ ("Proved. The moves of both sides are counted."));
  /* Translators: %u is how many moves ahead the search has looked, and %s how many positions it has
   * seen. */
  return g_strdup_printf (
      ngettext ("Depth %u · %s position", "Depth %u · %s positions", analysis->nodes),
      analysis->depth, nodes);
}

static void
show_values (MillsAnalysePanel *self, const MillsAnalysis *analysis)
{
  static const char *const styles[] = {
    [MILLS_UNKNOWN] = "dim-label",
    [MILLS_WIN] = "success",
    [MILLS_DRAW] = "accent",
    [MILLS_LOSS] = "error",
  };

  mills_move_grid_set_length (self->values, analysis->n_moves);
  for (guint i = 0; i < analysis->n_moves; i++)
    {
      MillsMoveText move = mills_write_move (analysis->moves[i]);
      g_autofree char *value = mills_words_value (analysis->move_values[i]);

      mills_move_grid_set_cell (
          self->values, i,
          &(MillsMoveCell){ NULL, move.text, value, styles[analysis->move_values[i].outcome] });
    }
}

static void
show_result (MillsAnalysePanel *self)
{
  const MillsAnalysis *analysis = mills_result_get_analysis (self->deepest);
  g_autofree char *detail = describe_search (self->deepest);
  g_autofree char *line = mills_result_dup_line (self->deepest);

  gtk_label_set_text (self->verdict, self->deepest->headline);
  gtk_label_set_text (self->detail, detail);
  gtk_label_set_text (self->best_line, line);
  show_values (self, analysis);
}

static void
show_pause_button (MillsAnalysePanel *self, gboolean running)
{
  const MillsAnalysis *analysis = mills_result_get_analysis (self->deepest);
  const char *label = running ? _ ("Pause Analysis") : _ ("Resume Analysis");
  gboolean settled = analysis != NULL && analysis->value.outcome != MILLS_UNKNOWN;

  for (guint i = 0; settled && i < analysis->n_moves; i++)
    settled = analysis->move_values[i].outcome != MILLS_UNKNOWN;

  gtk_widget_set_sensitive (GTK_WIDGET (self->pause_button), running || !settled);
  gtk_button_set_icon_name (self->pause_button, running ? "media-playback-pause-symbolic"
                                                        : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pause_button), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
mills_analyse_panel_update (TsrPanel *panel)
{
  MillsAnalysePanel *self = MILLS_ANALYSE_PANEL (panel);
  const MillsState *state = tsr_panel_get_state (panel);
  const GError *error = tsr_runner_get_error (get_runner (self));
  gboolean running = tsr_runner_is_running (get_runner (self));
  gboolean goes_on = mills_state_get_ending (state).reason == MILLS_NOT_OVER;

  keep_deepest (self);
  if (self->deepest != NULL)
    show_result (self);
  else
    {
      gtk_label_set_text (self->verdict, running ? _ ("Analysing…") : _ ("Paused"));
      gtk_label_set_text (self->detail, "");
      gtk_label_set_text (self->best_line, "");
    }
  if (error != NULL && !g_error_matches (error, TSR_ERROR, TSR_ERROR_STOPPED))
    gtk_label_set_text (self->detail, error->message);

  /* The values keep their room while there are none, so that the move list below stays put. */
  gtk_widget_set_opacity (GTK_WIDGET (self->values), self->deepest != NULL);
  gtk_widget_set_visible (self->values_box, goes_on || state->ply > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->best_line), goes_on || state->ply > 0);
  show_pause_button (self, running);
  mills_board_controller_show (panel, self->deepest);
  mills_board_controller_show_turn (panel);
}

static void
mills_analyse_panel_attached (TsrPanel *panel)
{
  g_signal_connect_object (get_runner (MILLS_ANALYSE_PANEL (panel)), "progressed",
                           G_CALLBACK (on_progressed), panel, G_CONNECT_SWAPPED);
}

static void
mills_analyse_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  MillsAnalysePanel *self = MILLS_ANALYSE_PANEL (panel);
  const TsrState *state = tsr_panel_get_state (panel);

  tsr_export_choices_add (
      choices, _ ("Analysis"),
      &(TsrSubject){ .state = state,
                     .result = self->deepest,
                     .operation = self->deepest == NULL ? &mills_analyse_operation : NULL });
  tsr_export_choices_add (choices, _ ("Position"), &(TsrSubject){ .state = state });
}

static void
mills_analyse_panel_finalize (GObject *object)
{
  g_clear_pointer (&MILLS_ANALYSE_PANEL (object)->deepest, tsr_result_unref);
  G_OBJECT_CLASS (mills_analyse_panel_parent_class)->finalize (object);
}

static void
mills_analyse_panel_class_init (MillsAnalysePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mills_analyse_panel_finalize;
  TSR_PANEL_CLASS (klass)->attached = mills_analyse_panel_attached;
  TSR_PANEL_CLASS (klass)->update = mills_analyse_panel_update;
  TSR_PANEL_CLASS (klass)->list_exports = mills_analyse_panel_list_exports;

  g_type_ensure (MILLS_TYPE_MOVE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-analyse-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsAnalysePanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, MillsAnalysePanel, detail);
  gtk_widget_class_bind_template_child (widget_class, MillsAnalysePanel, best_line);
  gtk_widget_class_bind_template_child (widget_class, MillsAnalysePanel, pause_button);
  gtk_widget_class_bind_template_child (widget_class, MillsAnalysePanel, values_box);
  gtk_widget_class_bind_template_child (widget_class, MillsAnalysePanel, values);
  gtk_widget_class_bind_template_callback (widget_class, on_pause_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_value_activated);
}

static void
mills_analyse_panel_init (MillsAnalysePanel *self)
{
  self->seconds = MILLS_LIVE_SECONDS;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->best_line), GTK_TEXT_DIR_LTR);
}
