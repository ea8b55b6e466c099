/* SPDX-License-Identifier: MIT */

#include "mills-study.h"

/* A copy of a state's tree while it is changed, and the node to show. */
typedef struct
{
  MillsTree *tree;
  GNode *node;
} Draft;

static Draft
draft_begin (const MillsState *state, const GNode *node)
{
  Draft draft;

  draft.tree = mills_tree_copy (state->tree, node, &draft.node);
  return draft;
}

static TsrState *
draft_finish (Draft draft, const MillsState *state, gboolean plays_on)
{
  g_autoptr (MillsTree) tree = draft.tree;
  MillsState model = *state;

  model.tree = tree;
  model.shown = draft.node;
  model.plays_on = plays_on;
  return mills_tree_is_within_limits (tree) ? mills_state_new_like (&model) : NULL;
}

/* The removal may turn the move into one that the tree has already. */
static GNode *
complete_move (GNode *node, const MillsGame *game)
{
  MillsPly *ply = mills_branch_get_ply (node);
  const MillsMove move = mills_game_get_move (game, mills_game_get_length (game) - 1);
  GNode *known = mills_branch_find (node->parent, move);

  if (known != NULL && !mills_ply_has_notes (ply) && ply->result == MILLS_NO_RESULT)
    {
      mills_branch_free (node);
      return known;
    }

  ply->move = move;
  if (mills_game_get_result (game) != MILLS_NO_RESULT)
    ply->result = MILLS_NO_RESULT;
  return node;
}

/* A game with a result stays as it ended, so what is tried after it goes into a side line that
 * repeats its last move. */
static GNode *
find_open_end (GNode *node)
{
  MillsPly *ply = mills_branch_get_ply (node);

  if (node->parent == NULL)
    ply->result = MILLS_NO_RESULT;
  if (ply->result == MILLS_NO_RESULT)
    return node;

  for (GNode *other = node->parent->children; other != NULL; other = other->next)
    if (mills_branch_get_ply (other)->result == MILLS_NO_RESULT &&
        mills_move_equal (mills_branch_get_ply (other)->move, ply->move))
      return other;
  return mills_branch_add (node->parent, ply->move);
}

static GNode *
follow_or_add (GNode *node, MillsMove move)
{
  GNode *parent = find_open_end (node);
  GNode *known = mills_branch_find (parent, move);

  return known != NULL ? known : mills_branch_add (parent, move);
}

TsrState *
mills_state_play (const MillsState *self, MillsMove move)
{
  g_autoptr (MillsGame) game = mills_game_copy (self->game, self->ply);
  MillsState model = *self;
  Draft draft;

  if (mills_state_is_over (self) || !mills_game_play (game, move))
    return NULL;

  model.plays_on = self->settings.mode == MILLS_MODE_PLAY;
  model.shown = mills_branch_find (self->shown, move);
  if (model.shown != NULL)
    return mills_state_new_like (&model);

  draft = draft_begin (self, self->shown);
  draft.node = mills_game_get_length (game) == self->ply ? complete_move (draft.node, game)
                                                         : follow_or_add (draft.node, move);
  return draft_finish (draft, self, model.plays_on);
}

static gboolean
starts_with (const GNode *node, const MillsMove *moves, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++, node = node->children)
    if (node == NULL || !mills_move_equal (mills_branch_get_ply (node)->move, moves[i]))
      return FALSE;
  return TRUE;
}

/* It repeats the mistake, and so stands apart from what was played after that. */
TsrState *
mills_state_show_refutation (const MillsState *self)
{
  const MillsPly *ply = mills_branch_get_ply (self->shown);
  const MillsMove *moves = ply->judgement->refutation;
  g_autoptr (MillsGame) game = mills_game_copy (self->game, self->ply);
  guint length = 0;
  GNode *node;
  Draft draft;

  /* A draw by rule can cut it short. */
  while (length < ply->judgement->refutation_length && mills_game_play (game, moves[length]))
    length++;
  if (length == 0)
    return mills_state_show (self, self->shown);
  for (const GNode *line = self->shown->parent->children; line != NULL; line = line->next)
    if (mills_move_equal (mills_branch_get_ply (line)->move, ply->move) &&
        starts_with (line->children, moves, length))
      return mills_state_show (self, line->children);

  draft = draft_begin (self, self->shown->parent);
  node = draft.node = mills_branch_add (mills_branch_add (draft.node, ply->move), moves[0]);
  for (guint i = 1; i < length; i++)
    node = mills_branch_add (node, moves[i]);
  return draft_finish (draft, self, FALSE);
}

/* The number of plies up to and with the last move of a person; 0 if there is none. */
static guint
find_last_own_ply (const MillsState *self)
{
  guint ply = self->ply;

  while (ply > 0 && mills_state_is_computer (self, mills_tree_get_mover (self->tree, ply - 1)))
    ply--;
  return ply;
}

gboolean
mills_state_can_take_back (const MillsState *self)
{
  return find_last_own_ply (self) > 0;
}

TsrState *
mills_state_take_back (const MillsState *self)
{
  const guint ply = find_last_own_ply (self);
  Draft draft;

  g_return_val_if_fail (ply > 0, NULL);

  if (!mills_state_is_at_end (self))
    return mills_state_seek (self, ply - 1);

  draft = draft_begin (self, self->shown);
  for (guint depth = self->ply; depth >= ply; depth--)
    {
      GNode *node = draft.node;

      draft.node = node->parent;
      if (node->children == NULL && !mills_ply_has_notes (node->data))
        mills_branch_free (node);
    }
  return draft_finish (draft, self, FALSE);
}

TsrState *
mills_state_resign (const MillsState *self, MillsSide loser)
{
  const Draft draft = draft_begin (self, self->shown);

  mills_branch_get_ply (draft.node)->result =
      loser == MILLS_WHITE ? MILLS_BLACK_WON : MILLS_WHITE_WON;
  return draft_finish (draft, self, FALSE);
}

TsrState *
mills_state_promote (const MillsState *self)
{
  const Draft draft = draft_begin (self, self->shown);
  GNode *first = mills_branch_get_side_line (draft.node);
  GNode *parent = first->parent;

  g_node_unlink (first);
  g_node_prepend (parent, first);
  return draft_finish (draft, self, self->plays_on);
}

TsrState *
mills_state_delete (const MillsState *self, const GNode *node)
{
  Draft draft = draft_begin (self, node);
  GNode *parent = draft.node->parent;

  mills_branch_free (draft.node);
  draft.node = parent;
  return draft_finish (draft, self, FALSE);
}

TsrState *
mills_state_with_comment (const MillsState *self, const char *text)
{
  const Draft draft = draft_begin (self, self->shown);
  MillsPly *ply = mills_branch_get_ply (draft.node);

  g_free (ply->comment);
  ply->comment = mills_comment_tidy (text);
  return draft_finish (draft, self, self->plays_on);
}

TsrState *
mills_state_with_glyph (const MillsState *self, guint8 glyph)
{
  const Draft draft = draft_begin (self, self->shown);

  mills_ply_set_move_glyph (mills_branch_get_ply (draft.node), glyph);
  return draft_finish (draft, self, self->plays_on);
}

TsrState *
mills_state_with_tag (const MillsState *self, const char *name, const char *value)
{
  const Draft draft = draft_begin (self, self->shown);

  mills_tree_set_tag (draft.tree, name, value);
  return draft_finish (draft, self, self->plays_on);
}

/* Children can share a move, so each that has it gets the judgement. */
static void
copy_judgements (GNode *node, const GNode *const *line)
{
  for (GNode *child = node->children; child != NULL && *line != NULL; child = child->next)
    if (mills_move_equal (mills_branch_get_ply (child)->move, mills_branch_get_ply (*line)->move))
      {
        mills_ply_set_judgement (child->data, mills_branch_get_ply (*line)->judgement);
        copy_judgements (child, line + 1);
      }
}

TsrState *
mills_state_with_review (const MillsState *self, const MillsState *reviewed)
{
  g_autofree const GNode **line = mills_state_list_line (reviewed);
  Draft draft;

  if (line[0] == NULL || !mills_position_equal (&self->tree->start, &reviewed->tree->start) ||
      mills_branch_find (self->tree->root, mills_branch_get_ply (line[0])->move) == NULL)
    return mills_state_new_like (self);

  draft = draft_begin (self, self->shown);
  copy_judgements (draft.tree->root, line);
  return draft_finish (draft, self, self->plays_on);
}

TsrState *
mills_state_set_up (const MillsState *self, const MillsPosition *position)
{
  g_autoptr (MillsGame) game = mills_game_new (position, 1);
  Draft draft;

  if (self->tree->root->children == NULL)
    draft = draft_begin (self, self->shown);
  else
    draft.tree = mills_tree_new (game);

  draft.node = draft.tree->root;
  draft.tree->start = *position;
  draft.tree->first_number = 1;
  mills_branch_get_ply (draft.node)->result = MILLS_NO_RESULT;
  return draft_finish (draft, self, FALSE);
}

TsrState *
mills_state_start_game (const MillsState *self, MillsRules rules)
{
  const MillsPosition opening = mills_position_opening (rules);

  return mills_state_new (mills_game_new (&opening, 1), &self->settings);
}
