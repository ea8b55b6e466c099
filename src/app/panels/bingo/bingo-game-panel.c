/* SPDX-License-Identifier: MIT */

#include "bingo-game-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-answer-view.h"
#include "bingo-caller-window.h"
#include "bingo-editing.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-claim.h"

struct _BingoGamePanel
{
  TsrPanel parent_instance;

  GtkSwitch *follows_list;
  GtkSpinButton *interval;
  GtkEntry *claim_entry;
  GtkLabel *claim_error;
  TsrAnswerView *claim_answer;
  GtkLabel *history;

  BingoCaller *caller;
  GtkWindow *window; /* weak */
  char *claim_text;  /* what the entry was last given */
};

G_DEFINE_FINAL_TYPE (BingoGamePanel, bingo_game_panel, TSR_TYPE_PANEL)

static void
on_setting_changed (BingoGamePanel *self)
{
  BingoState *state;

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;

  state = bingo_begin_edit (self);
  state->game.follows_list = gtk_switch_get_active (self->follows_list);
  state->game.interval = gtk_spin_button_get_value_as_int (self->interval);
  bingo_commit_merging (self, state, "bingo-game-settings");
}

static void
on_claim_entered (BingoGamePanel *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->claim_entry));
  g_autoptr (GError) error = NULL;

  if (*text == '\0')
    g_action_group_activate_action (G_ACTION_GROUP (self->caller), "dismiss-claim", NULL);
  else
    bingo_caller_check_claim (self->caller, text, &error);
  bingo_show_entry_error (self->claim_entry, self->claim_error, error);
}

static gboolean
on_character_typed (BingoGamePanel *self, guint target, guint character)
{
  if (bingo_get_state (self)->mode != BINGO_MODE_GAME || !g_unichar_isdigit (character))
    return FALSE;
  bingo_caller_stop_timer (self->caller);
  bingo_redirect_typing (self->claim_entry, character);
  return TRUE;
}

static void
on_ruling_changed (BingoGamePanel *self)
{
  if (self->caller != NULL && bingo_get_state (self)->mode == BINGO_MODE_GAME)
    bingo_caller_show (self->caller, tsr_panel_get_board (TSR_PANEL (self)), NULL);
}

/* No ball is called where nobody can see it. */
static void
stop_unseen_timer (BingoGamePanel *self)
{
  if (self->caller != NULL && !gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (self->window == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->window))))
    bingo_caller_stop_timer (self->caller);
}

static void
close_window (BingoGamePanel *self)
{
  GtkWindow *window = self->window;

  g_clear_weak_pointer (&self->window);
  if (window != NULL)
    gtk_window_destroy (window);
  stop_unseen_timer (self);
}

static gboolean
on_close_request (BingoGamePanel *self)
{
  close_window (self);
  return GDK_EVENT_STOP;
}

static void
on_full_screen (BingoGamePanel *self)
{
  if (self->window == NULL)
    {
      g_set_weak_pointer (
          &self->window,
          bingo_caller_window_new (self->caller, gtk_widget_get_native (GTK_WIDGET (self))));
      g_signal_connect_object (self->window, "close-request", G_CALLBACK (on_close_request), self,
                               G_CONNECT_SWAPPED);
    }
  gtk_window_present (self->window);
}

/* What is being typed stays, unless the claim itself has changed. */
static void
update_claim (BingoGamePanel *self, const BingoClaim *claim)
{
  g_autofree char *text = bingo_serialize_claim (claim);

  if (g_strcmp0 (text, self->claim_text) == 0)
    return;
  gtk_editable_set_text (GTK_EDITABLE (self->claim_entry), text);
  bingo_show_entry_error (self->claim_entry, self->claim_error, NULL);
  g_free (self->claim_text);
  self->claim_text = g_steal_pointer (&text);
}

static void
bingo_game_panel_update (TsrPanel *panel)
{
  BingoGamePanel *self = BINGO_GAME_PANEL (panel);
  const BingoState *state = bingo_get_state (self);
  g_autofree char *history = bingo_calls_to_string (&state->game.called);
  g_autofree char *status = bingo_game_figure.caption (&(TsrScene){ .state = &state->parent });

  bingo_caller_show (self->caller, tsr_panel_get_board (panel), NULL);
  gtk_switch_set_active (self->follows_list, state->game.follows_list);
  gtk_spin_button_set_value (self->interval, state->game.interval);
  update_claim (self, &state->claim);
  gtk_label_set_text (self->history, history);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->history)), *history != '\0');
  tsr_panel_set_status (panel, TSR_STATUS_PLAIN,
                        *history != '\0'
                            ? status
                            : _ ("Press Space for the next ball, or click the one that you drew."));
}

static void
bingo_game_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  const BingoState *state = bingo_get_state (panel);
  g_autoptr (BingoState) record = bingo_state_copy (state);

  /* As text, a game is the calls that it has made. */
  record->calls = state->game.called;
  tsr_export_choices_add (choices, _ ("Game"),
                          &(TsrSubject){ .state = &record->parent, .figure = &bingo_game_figure });
  if (state->claim.kind != BINGO_CLAIM_NONE)
    tsr_export_choices_add (
        choices, _ ("Checked Card"),
        &(TsrSubject){ .state = &state->parent, .operation = &bingo_claim_operation });
}

static void
bingo_game_panel_attached (TsrPanel *panel)
{
  BingoGamePanel *self = BINGO_GAME_PANEL (panel);
  TsrDocument *document = tsr_panel_get_document (panel);

  self->caller = bingo_caller_new (document);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->caller));
  bingo_caller_connect_board (self->caller, tsr_panel_get_board (panel));
  g_signal_connect_object (tsr_panel_get_board (panel), "character-typed",
                           G_CALLBACK (on_character_typed), self, G_CONNECT_SWAPPED);
  tsr_answer_view_set_runner (self->claim_answer, bingo_caller_get_runner (self->caller));
  g_signal_connect_object (bingo_caller_get_runner (self->caller), "changed",
                           G_CALLBACK (on_ruling_changed), self, G_CONNECT_SWAPPED);
}

static void
bingo_game_panel_dispose (GObject *object)
{
  BingoGamePanel *self = BINGO_GAME_PANEL (object);

  close_window (self);
  g_clear_object (&self->caller);
  g_clear_pointer (&self->claim_text, g_free);
  G_OBJECT_CLASS (bingo_game_panel_parent_class)->dispose (object);
}

static void
bingo_game_panel_class_init (BingoGamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bingo_game_panel_dispose;
  panel_class->attached = bingo_game_panel_attached;
  panel_class->update = bingo_game_panel_update;
  panel_class->list_exports = bingo_game_panel_list_exports;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/bingo/bingo-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BingoGamePanel, follows_list);
  gtk_widget_class_bind_template_child (widget_class, BingoGamePanel, interval);
  gtk_widget_class_bind_template_child (widget_class, BingoGamePanel, claim_entry);
  gtk_widget_class_bind_template_child (widget_class, BingoGamePanel, claim_error);
  gtk_widget_class_bind_template_child (widget_class, BingoGamePanel, claim_answer);
  gtk_widget_class_bind_template_child (widget_class, BingoGamePanel, history);
  gtk_widget_class_bind_template_callback (widget_class, on_claim_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_full_screen);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_changed);
  gtk_widget_class_bind_template_callback (widget_class, stop_unseen_timer);
}

static void
bingo_game_panel_init (BingoGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->interval, 1, BINGO_MAX_INTERVAL);
}
