/* SPDX-License-Identifier: MIT */

#include "bingo-odds-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-answer-view.h"
#include "bingo-editing.h"
#include "core/tsr-format.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/operations/bingo-best.h"
#include "puzzles/bingo/operations/bingo-simulation.h"

typedef struct
{
  GtkWidget *row;
  GtkWidget *star;
  GtkLabel *on_call;
  GtkLabel *by_call;
} Row;

struct _BingoOddsPanel
{
  TsrPanel parent_instance;

  TsrAnswerView *odds_answer;
  TsrAnswerView *simulation_answer;
  AdwActionRow *simulation_row;
  GtkListBox *odds_table;
  GtkAdjustment *table_position;
  GtkSizeGroup *call_column;

  Row rows[BINGO_N_BALLS + 1];
  TsrRunner *simulation;
  guint selected_call; /* or 0 */
  guint best_call;     /* or 0 */
};

G_DEFINE_FINAL_TYPE (BingoOddsPanel, bingo_odds_panel, TSR_TYPE_PANEL)

static void
refresh (BingoOddsPanel *self)
{
  if (bingo_get_state (self)->mode == BINGO_MODE_ODDS && !tsr_panel_is_updating (TSR_PANEL (self)))
    tsr_panel_update (TSR_PANEL (self));
}

static void
scroll_table (BingoOddsPanel *self)
{
  const guint call = self->selected_call != 0 ? self->selected_call : self->best_call;
  const double row_height = gtk_adjustment_get_upper (self->table_position) / BINGO_N_BALLS;

  gtk_adjustment_clamp_page (self->table_position, (call - 2.0) * row_height,
                             (call + 1.0) * row_height);
}

static void
on_target_chosen (BingoOddsPanel *self, guint target)
{
  if (bingo_get_state (self)->mode != BINGO_MODE_ODDS || target >= BINGO_N_BALLS ||
      tsr_panel_is_updating (TSR_PANEL (self)))
    return;
  self->selected_call = target + 1;
  refresh (self);
  scroll_table (self);
}

static void
on_row_selected (BingoOddsPanel *self, GtkListBoxRow *row)
{
  if (row != NULL)
    on_target_chosen (self, gtk_list_box_row_get_index (row));
}

static void
on_simulate (BingoOddsPanel *self)
{
  self->selected_call = 0;
  gtk_list_box_unselect_all (self->odds_table);
  tsr_runner_start (self->simulation, &bingo_simulation_operation,
                    tsr_panel_get_state (TSR_PANEL (self)), NULL);
}

static void
update_table (BingoOddsPanel *self, const TsrScene *scene)
{
  const BingoOdds *odds = (const BingoOdds *) scene->result;
  const guint best_call = bingo_find_earliest_call (&bingo_get_state (self)->calls, &odds->pattern);

  for (guint call = 1; call <= BINGO_N_BALLS; call++)
    {
      const Row *row = &self->rows[call];
      g_autofree char *on_call = bingo_format_chance (odds->chances.on_call[call]);
      g_autofree char *by_call = bingo_format_chance (odds->chances.by_call[call]);
      g_autofree char *description = bingo_odds_figure.describe_target (scene, call - 1);

      gtk_label_set_text (row->on_call, on_call);
      gtk_label_set_text (row->by_call, by_call);
      gtk_widget_set_visible (row->star, call == best_call);
      gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      description, -1);
    }
  if (best_call != self->best_call)
    {
      self->best_call = best_call;
      scroll_table (self);
    }
}

static void
bingo_odds_panel_update (TsrPanel *panel)
{
  BingoOddsPanel *self = BINGO_ODDS_PANEL (panel);
  const BingoState *state = bingo_get_state (self);
  TsrBoard *board = tsr_panel_get_board (panel);
  TsrScene scene = { &state->parent, tsr_runner_get_result (self->simulation),
                     self->selected_call };
  g_autofree char *count = tsr_format_count (state->request.n_cards);
  /* Translators: the placeholder is a number of bingo cards. */
  g_autofree char *cards =
      g_strdup_printf (ngettext ("%s card", "%s different cards", state->request.n_cards), count);
  g_autofree char *status = NULL;

  if (scene.result == NULL)
    scene.result = bingo_find_result (tsr_document_get_runner (tsr_panel_get_document (panel)),
                                      board, &bingo_odds_operation);
  if (scene.result != NULL && scene.result != tsr_board_get_scene (board)->result)
    update_table (self, &scene);
  tsr_board_show (board, &bingo_odds_figure, &scene);

  adw_action_row_set_subtitle (self->simulation_row, cards);
  if (scene.result != NULL && self->selected_call != 0)
    {
      gtk_list_box_select_row (self->odds_table,
                               GTK_LIST_BOX_ROW (self->rows[self->selected_call].row));
      status = bingo_odds_figure.describe_target (&scene, self->selected_call - 1);
    }
  else if (tsr_runner_get_result (self->simulation) != NULL)
    status = g_strdup (tsr_runner_get_result (self->simulation)->headline);
  tsr_panel_set_status (panel, TSR_STATUS_PLAIN,
                        status != NULL ? status
                                       : _ ("Click the chart to read the chances of a call."));
}

static void
bingo_odds_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  BingoOddsPanel *self = BINGO_ODDS_PANEL (panel);
  TsrSubject subject = { .state = tsr_panel_get_state (panel),
                         .operation = &bingo_odds_operation,
                         .step = self->selected_call };

  tsr_export_choices_add (choices, _ ("Odds"), &subject);
  subject.operation = &bingo_simulation_operation;
  subject.result = tsr_runner_get_result (self->simulation);
  if (subject.result != NULL)
    tsr_export_choices_add (choices, _ ("Length of a Game"), &subject);
}

static void
bingo_odds_panel_attached (TsrPanel *panel)
{
  BingoOddsPanel *self = BINGO_ODDS_PANEL (panel);
  TsrDocument *document = tsr_panel_get_document (panel);

  self->simulation = tsr_document_add_runner (document);
  tsr_answer_view_set_runner (self->odds_answer, tsr_document_get_runner (document));
  tsr_answer_view_set_runner (self->simulation_answer, self->simulation);
  g_signal_connect_object (self->simulation, "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_panel_get_board (panel), "target-activated",
                           G_CALLBACK (on_target_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_panel_get_board (panel), "cursor-moved",
                           G_CALLBACK (on_target_chosen), self, G_CONNECT_SWAPPED);
}

static void
bingo_odds_panel_class_init (BingoOddsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  panel_class->attached = bingo_odds_panel_attached;
  panel_class->update = bingo_odds_panel_update;
  panel_class->list_exports = bingo_odds_panel_list_exports;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/bingo/bingo-odds-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BingoOddsPanel, odds_answer);
  gtk_widget_class_bind_template_child (widget_class, BingoOddsPanel, simulation_answer);
  gtk_widget_class_bind_template_child (widget_class, BingoOddsPanel, simulation_row);
  gtk_widget_class_bind_template_child (widget_class, BingoOddsPanel, odds_table);
  gtk_widget_class_bind_template_child (widget_class, BingoOddsPanel, table_position);
  gtk_widget_class_bind_template_child (widget_class, BingoOddsPanel, call_column);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_simulate);
  gtk_widget_class_bind_template_callback (widget_class, scroll_table);
}

static GtkLabel *
add_chance_label (GtkBox *box)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static void
add_row (BingoOddsPanel *self, guint call)
{
  Row *row = &self->rows[call];
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkBox *head = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  g_autofree char *number = tsr_format_count (call);

  row->star = g_object_new (GTK_TYPE_IMAGE, "icon-name", "starred-symbolic", "tooltip-text",
                            _ ("Best Card"), "visible", FALSE, NULL);
  gtk_widget_add_css_class (row->star, "success");
  gtk_box_append (head, gtk_label_new (number));
  gtk_box_append (head, row->star);
  gtk_size_group_add_widget (self->call_column, GTK_WIDGET (head));

  gtk_box_append (box, GTK_WIDGET (head));
  row->on_call = add_chance_label (box);
  row->by_call = add_chance_label (box);
  gtk_list_box_append (self->odds_table, GTK_WIDGET (box));
  row->row = gtk_widget_get_parent (GTK_WIDGET (box));
  /* The arrow keys step through the calls on the chart, so Tab need not stop 75 times. */
  gtk_widget_set_focusable (row->row, FALSE);
}

static void
bingo_odds_panel_init (BingoOddsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint call = 1; call <= BINGO_N_BALLS; call++)
    add_row (self, call);
}
