/* SPDX-License-Identifier: MIT */

#include "mills-play-panel.h"

#include <glib/gi18n.h>

#include "core/tsr-error.h"
#include "mills-board-controller.h"
#include "puzzles/mills/model/mills-words.h"

/* Long enough to see one's own move land. */
#define REPLY_DELAY_MILLISECONDS 350

struct _MillsPlayPanel
{
  TsrPanel parent_instance;

  GtkLabel *headline;
  GtkLabel *remark;
  GtkSpinner *spinner;
  GtkWidget *resume_button;
  GtkWidget *hint_button;
  GtkWidget *take_back_button;
  AdwComboRow *opponent_row;
  AdwComboRow *level_row;

  TsrRunner *hint_runner;
  guint reply_source;
};

G_DEFINE_FINAL_TYPE (MillsPlayPanel, mills_play_panel, TSR_TYPE_PANEL)

static TsrDocument *
get_document (MillsPlayPanel *self)
{
  return tsr_panel_get_document (TSR_PANEL (self));
}

static const MillsState *
get_state (MillsPlayPanel *self)
{
  return tsr_panel_get_state (TSR_PANEL (self));
}

static const MillsReplyResult *
get_reply (MillsPlayPanel *self)
{
  const TsrResult *result = tsr_runner_get_result (tsr_document_get_runner (get_document (self)));

  return result != NULL && result->operation == &mills_reply_operation
             ? (const MillsReplyResult *) result
             : NULL;
}

static gboolean
play_reply (gpointer user_data)
{
  MillsPlayPanel *self = user_data;
  const MillsReplyResult *reply = get_reply (self);
  TsrState *next = reply != NULL ? mills_state_play (get_state (self), reply->move) : NULL;

  self->reply_source = 0;
  if (next != NULL)
    tsr_document_follow_up (get_document (self), next);
  return G_SOURCE_REMOVE;
}

static void
schedule_reply (MillsPlayPanel *self)
{
  if (get_reply (self) == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_clear_handle_id (&self->reply_source, g_source_remove);
  else if (self->reply_source == 0)
    self->reply_source = g_timeout_add (REPLY_DELAY_MILLISECONDS, play_reply, self);
}

static void
on_new_game_clicked (MillsPlayPanel *self)
{
  tsr_document_edit (get_document (self),
                     mills_state_set_up (get_state (self), &mills_opening_position));
}

static void
on_resume_clicked (MillsPlayPanel *self)
{
  tsr_document_refresh (get_document (self));
}

static void
on_take_back_clicked (MillsPlayPanel *self)
{
  TsrState *earlier = mills_state_take_back (get_state (self));

  if (earlier != NULL)
    tsr_document_edit (get_document (self), earlier);
}

static void
on_hint_clicked (MillsPlayPanel *self)
{
  tsr_runner_start (self->hint_runner, &mills_best_operation, &get_state (self)->parent, NULL);
}

static gboolean
on_character_typed (MillsPlayPanel *self, guint target, guint character)
{
  if (g_unichar_tolower (character) != 'h' || !gtk_widget_get_mapped (self->hint_button) ||
      !gtk_widget_is_sensitive (self->hint_button))
    return FALSE;

  on_hint_clicked (self);
  return TRUE;
}

static void
on_setting_changed (MillsPlayPanel *self)
{
  MillsSettings settings;

  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;

  settings = get_state (self)->settings;
  settings.opponent = adw_combo_row_get_selected (self->opponent_row);
  settings.level = adw_combo_row_get_selected (self->level_row);
  tsr_document_edit_merging (get_document (self),
                             mills_state_with_settings (get_state (self), &settings), "opponent");
}

static void
on_hint_changed (MillsPlayPanel *self)
{
  if (get_state (self)->settings.mode == MILLS_MODE_PLAY)
    tsr_panel_update (TSR_PANEL (self));
}

static void
say (MillsPlayPanel *self, const char *headline, const char *remark)
{
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->remark, remark);
}

static void
say_hint (MillsPlayPanel *self, const TsrResult *hint)
{
  g_autofree char *move = mills_words_move (mills_result_get_analysis (hint)->line[0]);
  /* Translators: %s is a move, such as d6-d5. */
  g_autofree char *headline = g_strdup_printf (_ ("Hint: %s"), move);

  say (self, headline, hint->explanation);
}

static char *
describe_last_move (const MillsState *state)
{
  g_autofree char *move = NULL;

  if (state->ply == 0 || mills_state_get_position (state)->must_remove)
    return g_strdup (mills_words_turn (mills_state_get_position (state)));

  move = mills_words_move (mills_game_get_move (state->game, state->ply - 1));
  /* Translators: %s is a move, such as d6-d5. */
  return g_strdup_printf (_ ("The last move was %s."), move);
}

static void
say_situation (MillsPlayPanel *self, gboolean replying)
{
  const MillsState *state = get_state (self);
  const GError *error = tsr_runner_get_error (tsr_document_get_runner (get_document (self)));
  MillsEnding ending = mills_state_get_ending (state);
  MillsSide mover = mills_state_get_position (state)->turn;
  g_autofree char *last_move = describe_last_move (state);
  const char *remark = error != NULL && !g_error_matches (error, TSR_ERROR, TSR_ERROR_STOPPED)
                           ? error->message
                           : last_move;

  if (ending.reason != MILLS_NOT_OVER)
    say (self, mills_words_winner (ending, mover), mills_words_end_reason (ending, mover));
  else if (replying)
    say (self, _ ("The computer is thinking…"), remark);
  else if (state->settings.opponent != MILLS_TWO_PEOPLE && !mills_state_is_computers_turn (state))
    say (self, _ ("Your move"), remark);
  else
    say (self, mover == MILLS_WHITE ? _ ("White to move") : _ ("Black to move"), remark);
}

static void
mills_play_panel_update (TsrPanel *panel)
{
  MillsPlayPanel *self = MILLS_PLAY_PANEL (panel);
  const MillsState *state = get_state (self);
  const TsrResult *hint = tsr_runner_get_result (self->hint_runner);
  g_autoptr (TsrState) taken_back = mills_state_take_back (state);
  gboolean computers_turn = mills_state_is_computers_turn (state);
  gboolean replying =
      computers_turn && (tsr_runner_is_running (tsr_document_get_runner (get_document (self))) ||
                         get_reply (self) != NULL);

  if (hint != NULL)
    say_hint (self, hint);
  else
    say_situation (self, replying);

  gtk_spinner_set_spinning (self->spinner, replying || tsr_runner_is_running (self->hint_runner));
  gtk_widget_set_visible (self->resume_button,
                          mills_state_is_at_end (state) && computers_turn && !replying);
  gtk_widget_set_sensitive (self->hint_button,
                            !computers_turn &&
                                mills_state_get_ending (state).reason == MILLS_NOT_OVER);
  gtk_widget_set_sensitive (self->take_back_button, taken_back != NULL);
  adw_combo_row_set_selected (self->opponent_row, state->settings.opponent);
  adw_combo_row_set_selected (self->level_row, state->settings.level);
  gtk_widget_set_visible (GTK_WIDGET (self->level_row),
                          state->settings.opponent != MILLS_TWO_PEOPLE);

  mills_board_controller_show (panel, hint);
  mills_board_controller_show_turn (panel);
  schedule_reply (self);
}

static void
mills_play_panel_attached (TsrPanel *panel)
{
  MillsPlayPanel *self = MILLS_PLAY_PANEL (panel);

  self->hint_runner = tsr_document_add_runner (get_document (self));
  g_signal_connect_object (self->hint_runner, "changed", G_CALLBACK (on_hint_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_panel_get_board (panel), "character-typed",
                           G_CALLBACK (on_character_typed), self, G_CONNECT_SWAPPED);
}

static void
mills_play_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  MillsPlayPanel *self = MILLS_PLAY_PANEL (panel);
  TsrSubject subject = { .state = tsr_panel_get_state (panel),
                         .result = tsr_runner_get_result (self->hint_runner) };

  if (subject.result != NULL)
    tsr_export_choices_add (choices, _ ("Hint"), &subject);
  tsr_export_choices_add (choices, _ ("Position"), &(TsrSubject){ .state = subject.state });
}

static void
mills_play_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mills_play_panel_parent_class)->map (widget);
  if (get_document (MILLS_PLAY_PANEL (widget)) != NULL)
    schedule_reply (MILLS_PLAY_PANEL (widget));
}

static void
mills_play_panel_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&MILLS_PLAY_PANEL (widget)->reply_source, g_source_remove);
  GTK_WIDGET_CLASS (mills_play_panel_parent_class)->unmap (widget);
}

static void
mills_play_panel_class_init (MillsPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = mills_play_panel_map;
  widget_class->unmap = mills_play_panel_unmap;
  TSR_PANEL_CLASS (klass)->attached = mills_play_panel_attached;
  TSR_PANEL_CLASS (klass)->update = mills_play_panel_update;
  TSR_PANEL_CLASS (klass)->list_exports = mills_play_panel_list_exports;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsPlayPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, MillsPlayPanel, remark);
  gtk_widget_class_bind_template_child (widget_class, MillsPlayPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, MillsPlayPanel, resume_button);
  gtk_widget_class_bind_template_child (widget_class, MillsPlayPanel, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MillsPlayPanel, take_back_button);
  gtk_widget_class_bind_template_child (widget_class, MillsPlayPanel, opponent_row);
  gtk_widget_class_bind_template_child (widget_class, MillsPlayPanel, level_row);
  gtk_widget_class_bind_template_callback (widget_class, on_new_game_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_resume_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_take_back_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_hint_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_setting_changed);
}

static void
mills_play_panel_init (MillsPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_assert (g_list_model_get_n_items (adw_combo_row_get_model (self->level_row)) == MILLS_N_LEVELS);
}
