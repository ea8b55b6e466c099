/* SPDX-License-Identifier: MIT */

#include "bingo-best-panel.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "app/widgets/tsr-answer-view.h"
#include "bingo-editing.h"
#include "core/io/tsr-text.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-best.h"

struct _BingoBestPanel
{
  TsrPanel parent_instance;

  TsrAnswerView *best_answer;
  GtkScale *replay;
  GtkEntry *calls_entry;
  GtkLabel *calls_error;
  AdwActionRow *selection_row;
  GtkWidget *move_earlier;
  GtkWidget *move_later;
  GtkWidget *remove_call;
  GtkWidget *clear_calls;

  guint step;
  guint marked_call; /* on the slider */
  BingoMove move;    /* all 0 unless a call is being dragged */
};

G_DEFINE_FINAL_TYPE (BingoBestPanel, bingo_best_panel, TSR_TYPE_PANEL)

static gboolean
is_current (BingoBestPanel *self)
{
  return bingo_get_state (self)->mode == BINGO_MODE_BEST;
}

/* The call that a target stands for, in the list or among the balls, or 0. */
static guint
find_call (BingoBestPanel *self, guint target)
{
  const BingoCalls *calls = &bingo_get_state (self)->calls;

  if (target < BINGO_N_BALLS)
    return bingo_calls_find (calls, target + 1);
  return target - BINGO_N_BALLS < calls->n_balls ? target - BINGO_N_BALLS + 1 : 0;
}

static guint
get_selected_call (BingoBestPanel *self)
{
  const guint cursor = tsr_board_get_cursor (tsr_panel_get_board (TSR_PANEL (self)));

  return cursor >= BINGO_N_BALLS ? find_call (self, cursor) : 0;
}

static void
select_call (BingoBestPanel *self, guint call)
{
  tsr_board_set_cursor (tsr_panel_get_board (TSR_PANEL (self)), BINGO_N_BALLS + call - 1);
  tsr_panel_update (TSR_PANEL (self));
}

static void
move_call (BingoBestPanel *self, guint from, guint to)
{
  BingoState *state;

  if (from == 0 || to == 0 || to == from || to > bingo_get_state (self)->calls.n_balls)
    return;
  state = bingo_begin_edit (self);
  bingo_calls_move (&state->calls, from, to);
  bingo_commit (self, state);
  select_call (self, to);
}

static void
on_move_earlier (BingoBestPanel *self)
{
  move_call (self, get_selected_call (self), get_selected_call (self) - 1);
}

static void
on_move_later (BingoBestPanel *self)
{
  move_call (self, get_selected_call (self), get_selected_call (self) + 1);
}

static void
on_target_erased (BingoBestPanel *self, guint target)
{
  const guint call = find_call (self, target);
  BingoState *state;

  if (!is_current (self) || call == 0)
    return;
  state = bingo_begin_edit (self);
  bingo_calls_remove (&state->calls, call);
  bingo_commit (self, state);
  if (target >= BINGO_N_BALLS && bingo_get_state (self)->calls.n_balls > 0)
    select_call (self, MIN (call, bingo_get_state (self)->calls.n_balls));
}

static void
on_remove_call (BingoBestPanel *self)
{
  on_target_erased (self, tsr_board_get_cursor (tsr_panel_get_board (TSR_PANEL (self))));
}

static void
on_target_activated (BingoBestPanel *self, guint target)
{
  const guint call = find_call (self, target);

  if (!is_current (self))
    return;

  if (target < BINGO_N_BALLS && call == 0)
    {
      BingoState *state = bingo_begin_edit (self);

      bingo_calls_append (&state->calls, target + 1);
      bingo_commit (self, state);
    }
  else if (target < BINGO_N_BALLS)
    on_target_erased (self, target);
  else if (call != 0)
    {
      self->step = call + 1;
      select_call (self, call);
    }
}

static gboolean
on_dragged (BingoBestPanel *self, const TsrDrag *drag)
{
  const BingoMove move = self->move;

  if (drag->phase == TSR_DRAG_BEGIN && is_current (self) && drag->start_target >= BINGO_N_BALLS)
    self->move.from = self->move.to = find_call (self, drag->start_target);
  if (self->move.from == 0)
    return FALSE;

  if (drag->phase == TSR_DRAG_END || drag->phase == TSR_DRAG_CANCEL)
    self->move = (BingoMove){ 0 };
  else if (drag->target >= BINGO_N_BALLS && find_call (self, drag->target) != 0)
    self->move.to = find_call (self, drag->target);

  if (drag->phase == TSR_DRAG_END)
    move_call (self, move.from, move.to);
  if (is_current (self))
    tsr_panel_update (TSR_PANEL (self));
  return TRUE;
}

static gboolean
on_key_pressed (BingoBestPanel *self, guint keyval, guint modifiers)
{
  if (!is_current (self) || !(modifiers & GDK_SHIFT_MASK))
    return FALSE;
  if (keyval == GDK_KEY_Left)
    on_move_earlier (self);
  if (keyval == GDK_KEY_Right)
    on_move_later (self);
  return keyval == GDK_KEY_Left || keyval == GDK_KEY_Right;
}

static gboolean
on_character_typed (BingoBestPanel *self, guint target, guint character)
{
  if (!is_current (self) ||
      !(g_unichar_isdigit (character) ||
        g_utf8_strchr (BINGO_LETTERS, -1, g_unichar_toupper (character)) != NULL))
    return FALSE;
  bingo_redirect_typing (self->calls_entry, character);
  return TRUE;
}

static void
on_calls_entered (BingoBestPanel *self)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self->calls_entry));
  g_autoptr (BingoState) state = bingo_begin_edit (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = tsr_text_clean (typed, strlen (typed), &error);

  if (text != NULL && bingo_parse_calls (text, &state->calls, &error) &&
      state->calls.n_balls > bingo_get_state (self)->calls.n_balls)
    {
      gtk_editable_set_text (GTK_EDITABLE (self->calls_entry), "");
      bingo_commit (self, g_steal_pointer (&state));
    }
  bingo_show_entry_error (self->calls_entry, self->calls_error, error);
}

static void
on_calls_typed (BingoBestPanel *self)
{
  bingo_show_entry_error (self->calls_entry, self->calls_error, NULL);
}

static void
on_clear_calls (BingoBestPanel *self)
{
  BingoState *state = bingo_begin_edit (self);

  state->calls.n_balls = 0;
  bingo_commit (self, state);
}

static void
on_replay_moved (BingoBestPanel *self)
{
  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;
  self->step = (guint) lround (gtk_range_get_value (GTK_RANGE (self->replay))) + 1;
  tsr_panel_update (TSR_PANEL (self));
}

static void
on_cursor_moved (BingoBestPanel *self)
{
  if (is_current (self) && !tsr_panel_is_updating (TSR_PANEL (self)))
    tsr_panel_update (TSR_PANEL (self));
}

static void
update_replay (BingoBestPanel *self, const TsrScene *scene)
{
  const guint n_calls = bingo_get_state (self)->calls.n_balls;
  const guint winning_call =
      scene->result != NULL ? ((const BingoBest *) scene->result)->win.call : 0;

  gtk_widget_set_sensitive (GTK_WIDGET (self->replay), n_calls > 0);
  gtk_range_set_range (GTK_RANGE (self->replay), 0, MAX (n_calls, 1));
  gtk_range_set_value (GTK_RANGE (self->replay), bingo_best_figure_count_made (scene));
  if (winning_call == self->marked_call)
    return;

  self->marked_call = winning_call;
  gtk_scale_clear_marks (self->replay);
  if (winning_call != 0)
    gtk_scale_add_mark (self->replay, winning_call, GTK_POS_BOTTOM, NULL);
}

static void
update_selection (BingoBestPanel *self)
{
  TsrBoard *board = tsr_panel_get_board (TSR_PANEL (self));
  const guint call = get_selected_call (self);
  g_autofree char *title = call != 0 ? bingo_best_figure.describe_target (
                                           tsr_board_get_scene (board), BINGO_N_BALLS + call - 1)
                                     : g_strdup (_ ("No call selected"));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->selection_row), title);
  gtk_widget_set_sensitive (self->move_earlier, call > 1);
  gtk_widget_set_sensitive (self->move_later,
                            call != 0 && call < bingo_get_state (self)->calls.n_balls);
  gtk_widget_set_sensitive (self->remove_call, call != 0);
  tsr_board_set_cursor_pinned (board, call != 0);
}

static void
bingo_best_panel_update (TsrPanel *panel)
{
  BingoBestPanel *self = BINGO_BEST_PANEL (panel);
  const BingoState *state = bingo_get_state (self);
  TsrBoard *board = tsr_panel_get_board (panel);
  TsrScene scene = { .state = &state->parent,
                     .result = bingo_find_result (
                         tsr_document_get_runner (tsr_panel_get_document (panel)), board,
                         &bingo_best_operation) };

  /* An edit ends a replay, and a drag. */
  if (tsr_board_get_figure (board) == NULL || tsr_board_get_scene (board)->state != scene.state)
    {
      self->step = 0;
      self->move = (BingoMove){ 0 };
    }
  scene.step = self->step;
  scene.overlay = self->move.from != 0 ? &self->move : NULL;
  tsr_board_show (board, &bingo_best_figure, &scene);

  update_replay (self, &scene);
  update_selection (self);
  gtk_widget_set_sensitive (self->clear_calls, state->calls.n_balls > 0);
  tsr_panel_set_status (panel, TSR_STATUS_PLAIN,
                        _ ("Click a ball to add or remove it. Drag a call to move it."));
}

static void
bingo_best_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  const TsrSubject subject = { .state = tsr_panel_get_state (panel),
                               .operation = &bingo_best_operation,
                               .step = BINGO_BEST_PANEL (panel)->step };

  tsr_export_choices_add (choices, _ ("Best Card"), &subject);
}

static void
bingo_best_panel_attached (TsrPanel *panel)
{
  TsrBoard *board = tsr_panel_get_board (panel);

  tsr_answer_view_set_runner (BINGO_BEST_PANEL (panel)->best_answer,
                              tsr_document_get_runner (tsr_panel_get_document (panel)));
  g_signal_connect_object (board, "target-activated", G_CALLBACK (on_target_activated), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "target-erased", G_CALLBACK (on_target_erased), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "dragged", G_CALLBACK (on_dragged), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "key-pressed", G_CALLBACK (on_key_pressed), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "character-typed", G_CALLBACK (on_character_typed), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "cursor-moved", G_CALLBACK (on_cursor_moved), panel,
                           G_CONNECT_SWAPPED);
}

static void
bingo_best_panel_class_init (BingoBestPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  panel_class->attached = bingo_best_panel_attached;
  panel_class->update = bingo_best_panel_update;
  panel_class->list_exports = bingo_best_panel_list_exports;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/bingo/bingo-best-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, best_answer);
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, replay);
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, calls_entry);
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, calls_error);
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, selection_row);
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, move_earlier);
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, move_later);
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, remove_call);
  gtk_widget_class_bind_template_child (widget_class, BingoBestPanel, clear_calls);
  gtk_widget_class_bind_template_callback (widget_class, bingo_shuffle_calls);
  gtk_widget_class_bind_template_callback (widget_class, on_calls_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_calls_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_calls);
  gtk_widget_class_bind_template_callback (widget_class, on_move_earlier);
  gtk_widget_class_bind_template_callback (widget_class, on_move_later);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_call);
  gtk_widget_class_bind_template_callback (widget_class, on_replay_moved);
}

static void
bingo_best_panel_init (BingoBestPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (gtk_widget_get_parent (self->move_earlier), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (self->move_earlier)),
                            GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (self->move_later)), GTK_TEXT_DIR_LTR);
}
