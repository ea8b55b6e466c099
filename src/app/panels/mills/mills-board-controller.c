/* SPDX-License-Identifier: MIT */

#include "mills-board-controller.h"

#include "puzzles/mills/figures/mills-figure.h"
#include "puzzles/mills/model/mills-edit.h"
#include "puzzles/mills/model/mills-words.h"

#define MOVE_MILLISECONDS 260

/* It belongs to the board, whose scene points to its overlay. */
typedef struct
{
  TsrBoard *board;
  TsrPanel *panel; /* weak: the one that showed last */
  AdwAnimation *animation;
  MillsOverlay overlay;
  gboolean dropping; /* the man is already there, so its move needs no animation */
} Stage;

static const MillsState *
get_state (Stage *self)
{
  return tsr_panel_get_state (self->panel);
}

static gboolean
takes_edits (const MillsState *state)
{
  return state->settings.mode == MILLS_MODE_COUNT ||
         (state->settings.mode == MILLS_MODE_ANALYSE && state->settings.editing);
}

static gboolean
takes_moves (const MillsState *state)
{
  return !takes_edits (state) && !mills_state_is_computers_turn (state);
}

static void
show_scene (Stage *self, const MillsState *state, const TsrResult *result)
{
  TsrScene scene = { .state = &state->parent, .result = result, .overlay = &self->overlay };

  self->overlay.targets =
      takes_moves (state) ? mills_state_get_targets (state, self->overlay.selected) : 0;
  tsr_board_show (self->board, &mills_figure, &scene);
}

static void
show_overlay (Stage *self)
{
  const TsrScene *scene = tsr_board_get_scene (self->board);

  show_scene (self, (const MillsState *) scene->state, scene->result);
}

static void
select_man (Stage *self, guint point)
{
  self->overlay.selected = point;
  show_overlay (self);
}

void
mills_board_controller_play (TsrPanel *panel, MillsMove move)
{
  const MillsState *state = tsr_panel_get_state (panel);
  TsrState *next = mills_state_play (state, move);

  if (next == NULL)
    return;

  /* A move and its removal are one step of undo. */
  if (move.to == MILLS_NO_POINT && state->ply > 0)
    tsr_document_follow_up (tsr_panel_get_document (panel), next);
  else
    tsr_document_edit (tsr_panel_get_document (panel), next);
}

void
mills_board_controller_seek (TsrPanel *panel, guint ply)
{
  const MillsState *state = tsr_panel_get_state (panel);

  if (MIN (ply, mills_game_get_length (state->game)) != state->ply)
    tsr_document_edit_merging (tsr_panel_get_document (panel), mills_state_seek (state, ply),
                               "seek");
}

void
mills_board_controller_set_up (TsrPanel *panel, const MillsPosition *position)
{
  const MillsState *state = tsr_panel_get_state (panel);

  if (!mills_position_equal (position, mills_state_get_position (state)))
    tsr_document_edit (tsr_panel_get_document (panel), mills_state_set_up (state, position));
}

static void
finish_edit (Stage *self, const MillsPosition *position, const GError *refusal)
{
  if (refusal != NULL)
    tsr_panel_toast (self->panel, refusal->message);
  mills_board_controller_set_up (self->panel, position);
}

static gboolean
can_pick_up (const MillsState *state, guint point)
{
  if (point == TSR_NO_TARGET)
    return FALSE;
  if (takes_edits (state))
    return (mills_position_get_empty (mills_state_get_position (state)) & MILLS_BIT (point)) == 0;
  return takes_moves (state) && mills_state_get_targets (state, point) != 0;
}

static void
move_to (Stage *self, guint point)
{
  MillsMove move = { self->overlay.selected, point, MILLS_NO_POINT };

  if (mills_state_get_position (get_state (self))->must_remove)
    move = (MillsMove){ MILLS_NO_POINT, MILLS_NO_POINT, point };
  mills_board_controller_play (self->panel, move);
}

static void
on_target_activated (Stage *self, guint point)
{
  const MillsState *state = get_state (self);
  MillsPosition position = *mills_state_get_position (state);
  g_autoptr (GError) refusal = NULL;

  if (takes_edits (state))
    {
      mills_edit_cycle (&position, point, &refusal);
      finish_edit (self, &position, refusal);
    }
  else if (self->overlay.targets & MILLS_BIT (point))
    move_to (self, point);
  else if (can_pick_up (state, point))
    select_man (self, point == self->overlay.selected ? MILLS_NO_POINT : point);
  else
    tsr_panel_toast (self->panel, mills_words_refusal (state, point));
}

static void
on_target_erased (Stage *self, guint point)
{
  MillsPosition position = *mills_state_get_position (get_state (self));

  if (takes_edits (get_state (self)))
    {
      mills_edit_remove (&position, point);
      finish_edit (self, &position, NULL);
    }
  else if (position.must_remove)
    on_target_activated (self, point);
  else
    select_man (self, MILLS_NO_POINT);
}

static gboolean
on_character_typed (Stage *self, guint point, guint character)
{
  MillsPosition position = *mills_state_get_position (get_state (self));
  gunichar key = g_unichar_tolower (character);
  gboolean white = key == 'w' || key == '1';
  g_autoptr (GError) refusal = NULL;

  if (!takes_edits (get_state (self)) || point == TSR_NO_TARGET ||
      !(white || key == 'b' || key == '2'))
    return FALSE;

  mills_edit_put (&position, point, white ? MILLS_WHITE : MILLS_BLACK, &refusal);
  finish_edit (self, &position, refusal);
  return TRUE;
}

static gboolean
on_key_pressed (Stage *self, guint keyval, guint modifiers)
{
  const MillsState *state = get_state (self);

  if (keyval == GDK_KEY_Escape && self->overlay.selected != MILLS_NO_POINT)
    {
      select_man (self, MILLS_NO_POINT);
      return TRUE;
    }
  if (state->settings.mode == MILLS_MODE_COUNT ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;

  if (keyval == GDK_KEY_Page_Up)
    mills_board_controller_seek (self->panel, MAX (state->ply, 1) - 1);
  else if (keyval == GDK_KEY_Page_Down)
    mills_board_controller_seek (self->panel, state->ply + 1);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    mills_board_controller_seek (self->panel, keyval == GDK_KEY_Home ? 0 : G_MAXUINT);
  else
    return FALSE;
  return TRUE;
}

static void
drop_man (Stage *self, guint from, const TsrDrag *drag)
{
  MillsPosition position = *mills_state_get_position (get_state (self));

  if (takes_edits (get_state (self)))
    {
      if (drag->target != TSR_NO_TARGET)
        mills_edit_swap (&position, from, drag->target);
      else if (!mills_figure_is_on_board (tsr_board_get_scene (self->board), drag->point))
        mills_edit_remove (&position, from);
      finish_edit (self, &position, NULL);
    }
  else if (drag->target != TSR_NO_TARGET && (self->overlay.targets & MILLS_BIT (drag->target)) != 0)
    {
      self->dropping = TRUE;
      move_to (self, drag->target);
      self->dropping = FALSE;
    }
}

static gboolean
on_dragged (Stage *self, const TsrDrag *drag)
{
  guint from = self->overlay.dragged;

  if (drag->phase == TSR_DRAG_BEGIN)
    {
      if (!can_pick_up (get_state (self), drag->start_target))
        return FALSE;
      adw_animation_skip (self->animation);
      self->overlay.dragged = drag->start_target;
      if (takes_moves (get_state (self)))
        select_man (self, drag->start_target);
    }
  else if (drag->phase != TSR_DRAG_MOVE)
    {
      self->overlay.dragged = MILLS_NO_POINT;
      if (drag->phase == TSR_DRAG_END && from != MILLS_NO_POINT)
        drop_man (self, from, drag);
    }

  self->overlay.pointer = drag->point;
  show_overlay (self);
  return TRUE;
}

static void
on_animation_step (double value, gpointer user_data)
{
  Stage *self = user_data;

  self->overlay.progress = value;
  show_overlay (self);
}

static void
stage_free (gpointer data)
{
  Stage *self = data;

  g_clear_weak_pointer (&self->panel);
  g_object_unref (self->animation);
  g_free (self);
}

static Stage *
ensure_stage (TsrBoard *board)
{
  Stage *self = g_object_get_data (G_OBJECT (board), "mills-stage");
  AdwAnimationTarget *target;

  if (self != NULL)
    return self;

  self = g_new0 (Stage, 1);
  target = adw_callback_animation_target_new (on_animation_step, self, NULL);
  self->board = board;
  self->animation = adw_timed_animation_new (GTK_WIDGET (board), 0, 1, MOVE_MILLISECONDS, target);
  self->overlay =
      (MillsOverlay){ .selected = MILLS_NO_POINT, .dragged = MILLS_NO_POINT, .progress = 1 };
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_IN_OUT_SINE);
  g_object_set_data_full (G_OBJECT (board), "mills-stage", self, stage_free);

  g_signal_connect_swapped (board, "target-activated", G_CALLBACK (on_target_activated), self);
  g_signal_connect_swapped (board, "target-erased", G_CALLBACK (on_target_erased), self);
  g_signal_connect_swapped (board, "character-typed", G_CALLBACK (on_character_typed), self);
  g_signal_connect_swapped (board, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (board, "dragged", G_CALLBACK (on_dragged), self);
  return self;
}

static void
change_position (Stage *self, const MillsState *before, const MillsState *state)
{
  MillsOverlay *overlay = &self->overlay;
  guint n_parts;

  overlay->selected = overlay->dragged = MILLS_NO_POINT;
  adw_animation_skip (self->animation);
  if (self->dropping || state->settings.mode == MILLS_MODE_COUNT ||
      !mills_state_follows (state, before, &overlay->motion))
    return;

  n_parts = (overlay->motion.to != MILLS_NO_POINT) + (overlay->motion.removed != MILLS_NO_POINT);
  overlay->mover = mills_state_get_position (before)->turn;
  overlay->progress = 0;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    n_parts * MOVE_MILLISECONDS);
  adw_animation_play (self->animation);
}

void
mills_board_controller_show (TsrPanel *panel, const TsrResult *result)
{
  Stage *self = ensure_stage (tsr_panel_get_board (panel));
  const MillsState *state = tsr_panel_get_state (panel);
  const MillsState *before = (const MillsState *) tsr_board_get_scene (self->board)->state;

  g_set_weak_pointer (&self->panel, panel);
  if (before != NULL &&
      (!mills_state_shows_same (before, state) || before->settings.mode != state->settings.mode))
    change_position (self, before, state);
  if (!takes_moves (state))
    self->overlay.selected = MILLS_NO_POINT;
  show_scene (self, state, result);
}

void
mills_board_controller_show_turn (TsrPanel *panel)
{
  const MillsState *state = tsr_panel_get_state (panel);
  const MillsPosition *position = mills_state_get_position (state);
  MillsEnding ending = mills_state_get_ending (state);

  if (ending.reason == MILLS_NOT_OVER)
    tsr_panel_set_status (panel, TSR_STATUS_PLAIN, mills_words_turn (position));
  else
    tsr_panel_set_status (panel, TSR_STATUS_SUCCESS, mills_words_winner (ending, position->turn));
}
