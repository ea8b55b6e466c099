/* SPDX-License-Identifier: MIT */

#include "bingo-cards-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-answer-view.h"
#include "bingo-editing.h"
#include "core/tsr-format.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/operations/bingo-cards.h"

struct _BingoCardsPanel
{
  TsrPanel parent_instance;

  AdwComboRow *set_kind;
  GtkSpinButton *n_cards;
  GtkWidget *win_on_row;
  GtkSpinButton *win_on;
  GtkWidget *winner_row;
  GtkSpinButton *winner;
  GtkSpinButton *set_seed;
  TsrAnswerView *cards_answer;
  GtkButton *use_suggestion;
  GtkWidget *previous_cards;
  GtkWidget *next_cards;
  GtkWidget *print_cards;

  guint page;
  guint suggested_call;
};

G_DEFINE_FINAL_TYPE (BingoCardsPanel, bingo_cards_panel, TSR_TYPE_PANEL)

static void
on_request_changed (BingoCardsPanel *self)
{
  BingoState *state;
  BingoRequest *request;

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;

  state = bingo_begin_edit (self);
  request = &state->request;
  request->kind = adw_combo_row_get_selected (self->set_kind);
  request->n_cards = gtk_spin_button_get_value_as_int (self->n_cards);
  request->win_on = gtk_spin_button_get_value_as_int (self->win_on);
  request->winner = MIN (request->n_cards, (guint) gtk_spin_button_get_value_as_int (self->winner));
  request->seed = gtk_spin_button_get_value_as_int (self->set_seed);
  if (request->kind == BINGO_SET_ONE_WINS)
    self->page = (request->winner - 1) / BINGO_CARDS_IN_VIEW;
  bingo_commit_merging (self, state, "bingo-request");
}

static void
on_new_seed (BingoCardsPanel *self)
{
  BingoState *state = bingo_begin_edit (self);

  state->request.seed = bingo_new_seed ();
  bingo_commit (self, state);
}

static void
on_use_suggestion (BingoCardsPanel *self)
{
  gtk_spin_button_set_value (self->win_on, self->suggested_call);
}

static void
turn_page (BingoCardsPanel *self, int by)
{
  self->page = MAX ((int) self->page + by, 0);
  tsr_panel_update (TSR_PANEL (self));
}

static void
on_page_clicked (BingoCardsPanel *self, GtkWidget *button)
{
  turn_page (self, button == self->next_cards ? 1 : -1);
}

static gboolean
on_key_pressed (BingoCardsPanel *self, guint keyval, guint modifiers)
{
  if (bingo_get_state (self)->mode != BINGO_MODE_CARDS || (modifiers & GDK_CONTROL_MASK) ||
      (keyval != GDK_KEY_Page_Up && keyval != GDK_KEY_Page_Down))
    return FALSE;
  turn_page (self, keyval == GDK_KEY_Page_Down ? 1 : -1);
  return TRUE;
}

static TsrSubject
get_subject (BingoCardsPanel *self)
{
  return (TsrSubject){ .state = tsr_panel_get_state (TSR_PANEL (self)),
                       .operation = &bingo_cards_operation,
                       .step = self->page };
}

static void
on_print (BingoCardsPanel *self)
{
  const TsrSubject subject = get_subject (self);

  tsr_panel_export (TSR_PANEL (self), _ ("Cards"), &subject);
}

static void
update_request (BingoCardsPanel *self, const BingoRequest *request)
{
  adw_combo_row_set_selected (self->set_kind, request->kind);
  gtk_spin_button_set_value (self->n_cards, request->n_cards);
  gtk_spin_button_set_value (self->win_on, request->win_on);
  gtk_spin_button_set_range (self->winner, 1, request->n_cards);
  gtk_spin_button_set_value (self->winner, request->winner);
  gtk_spin_button_set_value (self->set_seed, request->seed);
  gtk_widget_set_visible (self->win_on_row, request->kind != BINGO_SET_FAIR);
  gtk_widget_set_visible (self->winner_row, request->kind == BINGO_SET_ONE_WINS);
}

static void
update_status (BingoCardsPanel *self, const BingoCards *set, guint n_cards)
{
  g_autofree char *first = tsr_format_count (self->page * BINGO_CARDS_IN_VIEW + 1);
  g_autofree char *last = tsr_format_count (MIN (n_cards, (self->page + 1) * BINGO_CARDS_IN_VIEW));
  g_autofree char *total = tsr_format_count (n_cards);
  /* Translators: for example, "Cards 7 to 12 of 30". */
  g_autofree char *text = g_strdup_printf (_ ("Cards %1$s to %2$s of %3$s"), first, last, total);

  if (set != NULL && set->cards == NULL)
    tsr_panel_set_status (TSR_PANEL (self), TSR_STATUS_PROBLEM, set->parent.explanation);
  else
    tsr_panel_set_status (TSR_PANEL (self), TSR_STATUS_PLAIN, text);
}

static void
bingo_cards_panel_update (TsrPanel *panel)
{
  BingoCardsPanel *self = BINGO_CARDS_PANEL (panel);
  const BingoState *state = bingo_get_state (self);
  TsrBoard *board = tsr_panel_get_board (panel);
  const TsrResult *result = bingo_find_result (
      tsr_document_get_runner (tsr_panel_get_document (panel)), board, &bingo_cards_operation);
  const BingoCards *set = (const BingoCards *) result;
  const gboolean has_cards = set != NULL && set->cards != NULL;
  const guint last_page = (state->request.n_cards - 1) / BINGO_CARDS_IN_VIEW;
  g_autofree char *suggestion = NULL;

  self->page = MIN (self->page, last_page);
  self->suggested_call = set != NULL ? bingo_cards_suggest_call (set) : 0;
  /* Translators: a button; the placeholder is the place of a ball in the order of calls. */
  suggestion = g_strdup_printf (_ ("Use Call %u"), self->suggested_call);

  tsr_board_show (board, &bingo_cards_figure, &(TsrScene){ &state->parent, result, self->page });
  update_request (self, &state->request);
  update_status (self, set, state->request.n_cards);
  gtk_button_set_label (self->use_suggestion, suggestion);
  gtk_widget_set_visible (GTK_WIDGET (self->use_suggestion), self->suggested_call != 0);
  gtk_widget_set_sensitive (self->previous_cards, has_cards && self->page > 0);
  gtk_widget_set_sensitive (self->next_cards, has_cards && self->page < last_page);
  gtk_widget_set_sensitive (self->print_cards, has_cards);
  gtk_widget_set_visible (self->print_cards, self->suggested_call == 0);
}

static void
bingo_cards_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  const TsrSubject subject = get_subject (BINGO_CARDS_PANEL (panel));

  tsr_export_choices_add (choices, _ ("Cards"), &subject);
}

static void
bingo_cards_panel_attached (TsrPanel *panel)
{
  tsr_answer_view_set_runner (BINGO_CARDS_PANEL (panel)->cards_answer,
                              tsr_document_get_runner (tsr_panel_get_document (panel)));
  g_signal_connect_object (tsr_panel_get_board (panel), "key-pressed", G_CALLBACK (on_key_pressed),
                           panel, G_CONNECT_SWAPPED);
}

static void
bingo_cards_panel_class_init (BingoCardsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  panel_class->attached = bingo_cards_panel_attached;
  panel_class->update = bingo_cards_panel_update;
  panel_class->list_exports = bingo_cards_panel_list_exports;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/bingo/bingo-cards-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, set_kind);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, n_cards);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, win_on_row);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, win_on);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, winner_row);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, winner);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, set_seed);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, cards_answer);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, use_suggestion);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, previous_cards);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, next_cards);
  gtk_widget_class_bind_template_child (widget_class, BingoCardsPanel, print_cards);
  gtk_widget_class_bind_template_callback (widget_class, on_new_seed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_request_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_use_suggestion);
}

static void
bingo_cards_panel_init (BingoCardsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->n_cards, 1, BINGO_MAX_CARDS);
  gtk_spin_button_set_range (self->set_seed, 0, BINGO_MAX_SEED);
}
