/* SPDX-License-Identifier: MIT */

#include "mills-state.h"

const MillsSettings mills_default_settings = {
  .mode = MILLS_MODE_COUNT,
  .opponent = MILLS_COMPUTER_IS_BLACK,
  .level = 1,
  .features = (1 << MILLS_N_FEATURES) - 1,
};

TsrState *
mills_state_new_like (const MillsState *model)
{
  MillsState *self = tsr_state_new (&mills_puzzle, sizeof *self);

  self->settings = model->settings;
  self->tree = mills_tree_ref (model->tree);
  self->shown = model->shown;
  self->plays_on = model->plays_on;
  self->game = mills_tree_replay (self->tree, mills_branch_get_end (self->shown));
  self->ply = mills_branch_get_depth (self->shown);
  self->parent.weight += mills_tree_get_weight (self->tree) + mills_game_get_weight (self->game);

  if (model->exercises != NULL && model->exercises->len > 0)
    {
      self->exercises = g_array_ref (model->exercises);
      self->exercise = MIN (model->exercise, model->exercises->len - 1);
      self->parent.weight += self->exercises->len * sizeof (MillsExercise);
    }
  return &self->parent;
}

TsrState *
mills_state_new (MillsGame *game, const MillsSettings *settings)
{
  g_autoptr (MillsTree) tree = mills_tree_new (game);

  mills_game_free (game);
  return mills_state_new_like (&(MillsState){
      .settings = *settings, .tree = tree, .shown = mills_branch_get_end (tree->root) });
}

void
mills_state_clear (TsrState *state)
{
  MillsState *self = (MillsState *) state;

  mills_game_free (self->game);
  mills_tree_unref (self->tree);
  g_clear_pointer (&self->exercises, g_array_unref);
}

const MillsPosition *
mills_state_get_position (const MillsState *self)
{
  return mills_game_get_position (self->game, self->ply);
}

const GNode *
mills_state_get_node (const MillsState *self, guint ply)
{
  const GNode *node = self->shown;

  for (guint depth = self->ply; depth > ply; depth--)
    node = node->parent;
  for (guint depth = self->ply; depth < ply && node->children != NULL; depth++)
    node = node->children;
  return node;
}

const GNode **
mills_state_list_line (const MillsState *self)
{
  guint ply = mills_game_get_length (self->game);
  const GNode **line = g_new0 (const GNode *, ply + 1);

  for (const GNode *node = mills_branch_get_end (self->shown); ply > 0; node = node->parent)
    line[--ply] = node;
  return line;
}

MillsEnding
mills_state_get_ending (const MillsState *self)
{
  return mills_game_get_ending (self->game, self->ply);
}

MillsEnding
mills_state_get_result (const MillsState *self)
{
  const MillsResult result = mills_branch_get_ply (self->shown)->result;
  const gboolean white_moves = mills_state_get_position (self)->turn == MILLS_WHITE;

  if (result == MILLS_NO_RESULT)
    return mills_state_get_ending (self);
  if (result == MILLS_DRAWN)
    return (MillsEnding){ MILLS_DECLARED, MILLS_DRAW };
  return (MillsEnding){ MILLS_DECLARED,
                        (result == MILLS_WHITE_WON) == white_moves ? MILLS_WIN : MILLS_LOSS };
}

gboolean
mills_state_is_over (const MillsState *self)
{
  const MillsEndReason reason = mills_state_get_result (self).reason;

  return reason != MILLS_NOT_OVER &&
         (reason != MILLS_DECLARED || self->settings.mode == MILLS_MODE_PLAY);
}

gboolean
mills_state_shows_same (const MillsState *self, const MillsState *other)
{
  g_autoptr (MillsGame) game = mills_game_copy (self->game, self->ply);
  g_autoptr (MillsGame) other_game = mills_game_copy (other->game, other->ply);

  return mills_game_equal (game, other_game);
}

gboolean
mills_state_follows (const MillsState *self, const MillsState *earlier, MillsMove *step)
{
  g_autoptr (MillsGame) game = mills_game_copy (earlier->game, earlier->ply);
  const MillsPosition *before = mills_state_get_position (earlier);

  if (self->ply == 0)
    return FALSE;

  *step = mills_game_get_move (self->game, self->ply - 1);
  if (before->must_remove)
    *step =
        (MillsMove){ MILLS_NO_POINT, MILLS_NO_POINT, step->removed & before->men[!before->turn] };
  return mills_game_play (game, *step) && mills_game_get_length (game) == self->ply &&
         mills_position_equal (mills_game_get_position (game, self->ply),
                               mills_state_get_position (self));
}

gboolean
mills_state_is_at_end (const MillsState *self)
{
  return self->shown->children == NULL;
}

gboolean
mills_state_is_computer (const MillsState *self, MillsSide side)
{
  return self->settings.opponent ==
         (side == MILLS_WHITE ? MILLS_COMPUTER_IS_WHITE : MILLS_COMPUTER_IS_BLACK);
}

gboolean
mills_state_is_computers_turn (const MillsState *self)
{
  return self->settings.mode == MILLS_MODE_PLAY &&
         mills_state_is_computer (self, mills_state_get_position (self)->turn) &&
         !mills_state_is_over (self);
}

gboolean
mills_state_awaits_computer (const MillsState *self)
{
  return mills_state_is_computers_turn (self) && (self->plays_on || mills_state_is_at_end (self));
}

MillsSet
mills_state_get_targets (const MillsState *self, guint from)
{
  const MillsPosition *position = mills_state_get_position (self);
  MillsMove moves[MILLS_MAX_MOVES];
  guint n_moves = mills_position_list_moves (position, moves);
  MillsSet targets = 0;

  if (mills_state_is_over (self))
    return 0;

  for (guint i = 0; i < n_moves; i++)
    if (moves[i].from == from)
      targets |= moves[i].to != MILLS_NO_POINT
                     ? MILLS_BIT (moves[i].to)
                     : moves[i].removed & mills_position_get_removable (position);
  return targets;
}

TsrState *
mills_state_with_settings (const MillsState *self, const MillsSettings *settings)
{
  MillsState model = *self;

  model.settings = *settings;
  model.plays_on &= settings->mode == MILLS_MODE_PLAY;
  return mills_state_new_like (&model);
}

TsrState *
mills_state_with_exercises (const MillsState *self, GArray *exercises, guint exercise)
{
  MillsState model = *self;

  model.exercises = exercises;
  model.exercise = exercise;
  return mills_state_new_like (&model);
}

TsrState *
mills_state_show (const MillsState *self, const GNode *node)
{
  MillsState model = *self;

  model.shown = node;
  model.plays_on = FALSE;
  return mills_state_new_like (&model);
}

TsrState *
mills_state_seek (const MillsState *self, guint ply)
{
  return mills_state_show (self, mills_state_get_node (self, ply));
}

TsrState *
mills_state_play_on (const MillsState *self)
{
  MillsState model = *self;

  model.plays_on = TRUE;
  return mills_state_new_like (&model);
}
