/* SPDX-License-Identifier: MIT */

#include "mills-game-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-answer-view.h"
#include "mills-board-controller.h"
#include "mills-move-grid.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "puzzles/mills/model/mills-words.h"

struct _MillsGamePanel
{
  TsrPanel parent_instance;

  GtkWidget *moves_card;
  MillsMoveGrid *moves;
  GtkWidget *first_button;
  GtkWidget *back_button;
  GtkWidget *forward_button;
  GtkWidget *last_button;
  GtkWidget *play_on_button;
  GtkWidget *review_button;
  GtkLabel *review_note;
  TsrAnswerView *review_view;

  /* Not one of the document's, which stepping through the game would clear. */
  TsrRunner *review_runner;
  TsrState *listed;
};

G_DEFINE_FINAL_TYPE (MillsGamePanel, mills_game_panel, TSR_TYPE_PANEL)

static const MillsState *
get_state (MillsGamePanel *self)
{
  return tsr_panel_get_state (TSR_PANEL (self));
}

static const MillsJudgement *
get_judgement (MillsGamePanel *self, guint ply)
{
  const MillsReviewResult *review =
      (const MillsReviewResult *) tsr_runner_get_result (self->review_runner);

  return review != NULL && review->judgements[ply].mark != MILLS_SOUND ? &review->judgements[ply]
                                                                       : NULL;
}

/* White's moves are in the first column, so a game that Black starts has a blank first cell. */
static guint
count_blank_cells (const MillsGame *game)
{
  return mills_game_get_position (game, 0)->turn == MILLS_BLACK;
}

static void
on_move_activated (MillsGamePanel *self, guint index)
{
  mills_board_controller_seek (TSR_PANEL (self),
                               index + 1 - count_blank_cells (get_state (self)->game));
}

static void
on_step_clicked (MillsGamePanel *self, GtkWidget *button)
{
  guint ply = get_state (self)->ply;

  if (button == self->first_button || button == self->last_button)
    mills_board_controller_seek (TSR_PANEL (self), button == self->first_button ? 0 : G_MAXUINT);
  else
    mills_board_controller_seek (TSR_PANEL (self),
                                 button == self->back_button ? MAX (ply, 1) - 1 : ply + 1);
}

static void
on_play_on_clicked (MillsGamePanel *self)
{
  const MillsState *state = get_state (self);

  tsr_document_edit (tsr_panel_get_document (TSR_PANEL (self)),
                     mills_state_truncate (state, state->ply));
}

/* Starts the review and, once there is one, goes round its turning points. */
static void
on_review_clicked (MillsGamePanel *self)
{
  const MillsState *state = get_state (self);
  guint length = mills_game_get_length (state->game);

  if (tsr_runner_get_result (self->review_runner) == NULL)
    {
      tsr_runner_start (self->review_runner, &mills_review_operation, &state->parent, NULL);
      return;
    }

  for (guint i = 0; i < length; i++)
    if (get_judgement (self, (state->ply + i) % length) != NULL)
      {
        mills_board_controller_seek (TSR_PANEL (self), (state->ply + i) % length + 1);
        return;
      }
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const MillsState *state = tsr_panel_get_state (TSR_PANEL (widget));
  g_autofree char *text = g_str_equal (action, "game.copy-record")
                              ? mills_write_record (state->game, NULL)
                              : mills_write_sanmill (state->game, state->ply);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  tsr_panel_toast (TSR_PANEL (widget), _ ("Copied"));
}

static void
list_moves (MillsGamePanel *self, const MillsGame *game)
{
  guint n_blank = count_blank_cells (game);
  guint n_cells = n_blank + mills_game_get_length (game);

  mills_move_grid_set_length (self->moves, n_cells);
  for (guint i = 0; i < n_cells; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u.", mills_game_get_number (game, 0) + i / 2);
      const MillsJudgement *judgement = i < n_blank ? NULL : get_judgement (self, i - n_blank);
      MillsMoveText move = i < n_blank ? (MillsMoveText){ "…" }
                                       : mills_write_move (mills_game_get_move (game, i - n_blank));
      MillsMark mark = judgement != NULL ? judgement->mark : MILLS_SOUND;

      mills_move_grid_set_cell (self->moves, i,
                                &(MillsMoveCell){ i % 2 == 0 ? number : NULL, move.text,
                                                  mills_mark_get_symbol (mark),
                                                  mark == MILLS_BLUNDER ? "error" : "warning" });
    }
}

static char *
describe_judgement (const MillsJudgement *judgement, MillsMove move, MillsSide mover)
{
  g_autofree char *played = mills_words_move (move);
  g_autofree char *best = mills_words_move (judgement->best);
  g_autofree char *played_verdict = mills_words_verdict (judgement->played_value, mover);
  g_autofree char *best_verdict = mills_words_verdict (judgement->best_value, mover);

  /* Translators: Each line has a move such as d6-d5, and then its verdict, such as “White wins in
   * 9”. */
  return g_strdup_printf (_ ("Played: %s (%s)\nBetter: %s (%s)"), played, played_verdict, best,
                          best_verdict);
}

static void
show_review (MillsGamePanel *self, const MillsState *state)
{
  const MillsJudgement *judgement = state->ply > 0 ? get_judgement (self, state->ply - 1) : NULL;
  gboolean reviewed = tsr_runner_get_result (self->review_runner) != NULL;
  gboolean any_marked = FALSE;

  for (guint ply = 0; ply < mills_game_get_length (state->game); ply++)
    any_marked |= get_judgement (self, ply) != NULL;

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->review_button))),
                      any_marked ? _ ("Next Turning Point") : _ ("Review Game"));
  gtk_widget_set_sensitive (self->review_button, any_marked || !reviewed);
  gtk_widget_set_visible (GTK_WIDGET (self->review_note), judgement != NULL);
  if (judgement != NULL)
    {
      g_autofree char *note =
          describe_judgement (judgement, mills_game_get_move (state->game, state->ply - 1),
                              mills_game_get_position (state->game, state->ply - 1)->turn);

      gtk_label_set_text (self->review_note, note);
    }
}

static void
on_review_changed (MillsGamePanel *self)
{
  const MillsState *listed = (const MillsState *) self->listed;

  list_moves (self, listed->game);
  show_review (self, listed);
}

static void
mills_game_panel_update (TsrPanel *panel)
{
  MillsGamePanel *self = MILLS_GAME_PANEL (panel);
  const MillsState *state = get_state (self);
  g_autoptr (TsrState) before = NULL;

  if (self->listed == &state->parent)
    return;

  before = g_steal_pointer (&self->listed);
  self->listed = tsr_state_ref (&state->parent);
  if (before == NULL || !mills_game_equal (state->game, ((const MillsState *) before)->game))
    {
      tsr_runner_clear (self->review_runner);
      list_moves (self, state->game);
    }

  gtk_widget_set_visible (self->moves_card, mills_game_get_length (state->game) > 0);
  mills_move_grid_set_current (self->moves,
                               (int) (state->ply + count_blank_cells (state->game)) - 1);
  gtk_widget_set_visible (self->review_button, mills_game_get_length (state->game) > 0);
  gtk_widget_set_visible (self->play_on_button, state->settings.mode == MILLS_MODE_PLAY);
  gtk_widget_set_sensitive (self->play_on_button, !mills_state_is_at_end (state));
  gtk_widget_set_sensitive (self->first_button, state->ply > 0);
  gtk_widget_set_sensitive (self->back_button, state->ply > 0);
  gtk_widget_set_sensitive (self->forward_button, !mills_state_is_at_end (state));
  gtk_widget_set_sensitive (self->last_button, !mills_state_is_at_end (state));
  show_review (self, state);
}

static void
mills_game_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  const TsrResult *review = tsr_runner_get_result (MILLS_GAME_PANEL (panel)->review_runner);
  const TsrState *state = tsr_panel_get_state (panel);

  tsr_export_choices_add (choices, _ ("Game Record"),
                          &(TsrSubject){ .state = state, .operation = &mills_record_operation });
  if (review != NULL)
    tsr_export_choices_add (choices, _ ("Game Record with Review"),
                            &(TsrSubject){ .state = state, .result = review });
  tsr_export_choices_add (choices, _ ("Sanmill Position"),
                          &(TsrSubject){ .state = state, .operation = &mills_sanmill_operation });
}

static void
mills_game_panel_dispose (GObject *object)
{
  MillsGamePanel *self = MILLS_GAME_PANEL (object);

  if (self->review_runner != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->review_runner, self);
      tsr_runner_clear (self->review_runner);
    }
  g_clear_object (&self->review_runner);
  g_clear_pointer (&self->listed, tsr_state_unref);
  G_OBJECT_CLASS (mills_game_panel_parent_class)->dispose (object);
}

static void
mills_game_panel_class_init (MillsGamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mills_game_panel_dispose;
  TSR_PANEL_CLASS (klass)->update = mills_game_panel_update;
  TSR_PANEL_CLASS (klass)->list_exports = mills_game_panel_list_exports;
  gtk_widget_class_install_action (widget_class, "game.copy-position", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "game.copy-record", NULL, on_copy);

  g_type_ensure (MILLS_TYPE_MOVE_GRID);
  g_type_ensure (TSR_TYPE_ANSWER_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, moves_card);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, moves);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, first_button);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, back_button);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, forward_button);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, last_button);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, play_on_button);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, review_button);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, review_note);
  gtk_widget_class_bind_template_child (widget_class, MillsGamePanel, review_view);
  gtk_widget_class_bind_template_callback (widget_class, on_move_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_step_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_play_on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_review_clicked);
}

static void
mills_game_panel_init (MillsGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->review_runner = tsr_runner_new ();
  tsr_answer_view_set_runner (self->review_view, self->review_runner);
  g_signal_connect_swapped (self->review_runner, "changed", G_CALLBACK (on_review_changed), self);
}
