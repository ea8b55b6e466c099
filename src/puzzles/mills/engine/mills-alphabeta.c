/* SPDX-License-Identifier: MIT */

/* Alpha-beta with null windows off the principal line. Every move is searched to the full depth:
 * nothing is pruned or reduced on a guess. */

#include "mills-alphabeta.h"

#include "core/tsr-random.h"
#include "mills-eval.h"
#include "mills-symmetry.h"

#define NODES_PER_CHECK 2048
#define MIN_MEMO_DEPTH 2
#define MIN_SHARED_DEPTH 4
#define MIN_RANKED_DEPTH 3

#define N_HANDS (MILLS_MAX_MEN + 1)

/* Where a node is kept in the transposition table. The key is 0 if it is not kept. */
typedef struct
{
  guint64 key;
  guint symmetry;
} Address;

/* The moves of one node as they are tried. */
typedef struct
{
  const MillsNode *node;
  int depth;
  int ply;
  int alpha;
  int beta;
  int best_score;
  MillsCode best_move;
} Frame;

static int
search (MillsWalker *self, const MillsNode *node, int depth, int ply, int alpha, int beta);

void
mills_walker_check_in (MillsWalker *self)
{
  MillsAlphabeta *tree = self->tree;
  gboolean go_on = tsr_budget_spend (tree->budget, self->nodes - self->charged_nodes) &&
                   (tree->node_limit == 0 || self->nodes < tree->node_limit);

  self->charged_nodes = self->nodes;
  self->stopped = tree->halt || (!go_on && !tree->must_finish);
}

/* Whether a position of the game so far can still come again, and be a draw if it does. */
static inline gboolean
is_near_repeats (const MillsWalker *self, const MillsNode *node, int ply)
{
  const MillsRepeats *repeats = &self->tree->repeats;

  return repeats->n_positions[0] + repeats->n_positions[1] > 0 && node->quiet_plies >= (guint) ply;
}

static inline gboolean
is_drawn (const MillsWalker *self, const MillsNode *node, int ply)
{
  const MillsRepeats *repeats = &self->tree->repeats;
  MillsPair men = mills_node_get_men (node);

  if (node->quiet_plies >= MILLS_QUIET_PLY_LIMIT)
    return TRUE;

  if (node->quiet_plies >= (guint) ply)
    for (guint i = 0; i < repeats->n_positions[ply % 2]; i++)
      if (repeats->men[ply % 2][i] == men)
        return TRUE;

  /* Whoever went round once can go round again. But that makes a score depend on the path to it,
   * which the transposition table forgets, so proofs do without: a shortest win never repeats. */
  if (self->horizon == MILLS_HORIZON_ESTIMATE)
    for (int back = 4; back <= MIN (ply, (int) node->quiet_plies); back += 2)
      if (self->path[ply - back] == men)
        return TRUE;

  return FALSE;
}

static inline gboolean
hopes_for_best (const MillsWalker *self, int ply)
{
  return (self->horizon == MILLS_HORIZON_BEST) == (ply % 2 == 0);
}

/* Returns whether the table's @entry settles the score. The tables know nothing of draws by rule,
 * so where one might come first, the truth lies between their word and a draw. */
static gboolean
consult_table (MillsWalker *self, const Frame *frame, MillsEntry entry, int *score)
{
  guint plies = mills_entry_get_plies (entry);
  int sign = entry > 0 ? 1 : -1;
  int end = frame->ply + (int) plies;
  int least, most;

  if (entry == MILLS_ENTRY_DRAW)
    {
      self->met_draw = TRUE;
      *score = 0;
      return TRUE;
    }

  *score = sign * (MILLS_WIN_SCORE - end);
  if (frame->node->quiet_plies + plies <= MILLS_QUIET_PLY_LIMIT &&
      (!is_near_repeats (self, frame->node, frame->ply) ||
       plies <= self->tree->repeats.nearest[MILLS_TO_END]))
    return TRUE;

  if (self->horizon == MILLS_HORIZON_ESTIMATE)
    {
      *score = sign * (MILLS_PROMISE_SCORE - end);
      return frame->depth == 0;
    }

  least = MIN (*score, 0);
  most = MAX (*score, 0);
  *score = hopes_for_best (self, frame->ply) ? most : least;
  if (least >= frame->beta || most <= frame->alpha)
    {
      *score = least >= frame->beta ? least : most;
      return TRUE;
    }

  return frame->depth == 0;
}

static Address
get_address (const MillsWalker *self, const Frame *frame, MillsHorizon horizon)
{
  const MillsNode *node = frame->node;
  const guint hands = node->own_hand * N_HANDS + node->other_hand;
  MillsPair men = mills_node_get_men (node);
  guint symmetry = 0;
  guint64 rest = 0;

  /* Steps alone seldom lead to a mirror image, and the game so far has none. */
  if ((node->own_hand > 0 || MIN (node->own_total, node->other_total) == MILLS_MIN_MEN) &&
      !is_near_repeats (self, node, frame->ply))
    symmetry = mills_symmetry_reduce (&men);

  if (horizon != MILLS_HORIZON_ESTIMATE ||
      node->quiet_plies + frame->depth >= MILLS_QUIET_PLY_LIMIT)
    rest = node->quiet_plies;
  if (hands > 0)
    rest = MILLS_QUIET_PLY_LIMIT + rest * N_HANDS * N_HANDS + hands;
  rest = (rest * 3 + horizon) * 2 + frame->ply % 2;

  /* The men leave two bytes free. Bars, and long quiet play with men in hand, are too rare to need
   * more. */
  if (rest > G_MAXUINT16 || mills_node_has_bars (node))
    return (Address){ 0 };
  return (Address){ men | (rest & 0xff) << 24 | (rest >> 8) << 56, symmetry };
}

static guint
map_point (guint symmetry, guint point)
{
  if (point == MILLS_NO_POINT)
    return point;

  return (guint) __builtin_ctzll (mills_symmetry_apply (symmetry, MILLS_BIT (point)));
}

static MillsCode
map_move (guint symmetry, MillsCode code)
{
  const MillsMove move = mills_code_to_move (code);

  if (symmetry == 0 || code == MILLS_NO_CODE)
    return code;

  return mills_code_from_move ((MillsMove){ map_point (symmetry, move.from),
                                            map_point (symmetry, move.to),
                                            mills_symmetry_apply (symmetry, move.removed) });
}

/* The transposition table counts the plies to an end from the node, not from the root. */
static int
shift_end (int score, int plies)
{
  if (ABS (score) < MILLS_DECISIVE_SCORE)
    return score;

  return score > 0 ? score + plies : score - plies;
}

/* Returns whether an earlier visit settles the score, and leaves its best move in @frame. */
static gboolean
recall (MillsWalker *self, Frame *frame, Address address, int *score)
{
  MillsNote note;

  if (mills_transpositions_find (self->tree->transpositions, address.key, &note))
    {
      *score = shift_end (note.score, -frame->ply);

      /* The principal line is always searched, so that all of it is known. */
      if (note.depth >= frame->depth && frame->beta == frame->alpha + 1 &&
          (note.bound & (*score >= frame->beta ? MILLS_AT_LEAST : MILLS_AT_MOST)))
        return TRUE;
    }
  else if (self->horizon == MILLS_HORIZON_ESTIMATE ||
           !mills_transpositions_find (self->tree->transpositions,
                                       get_address (self, frame, MILLS_HORIZON_ESTIMATE).key,
                                       &note))
    return FALSE;

  frame->best_move = map_move (mills_symmetry_invert (address.symmetry), note.move);
  return FALSE;
}

static void
remember (MillsWalker *self, const Frame *frame, Address address, int first_alpha)
{
  MillsNote note = {
    .score = shift_end (frame->best_score, frame->ply),
    .depth = frame->depth,
    .bound = frame->best_score >= frame->beta  ? MILLS_AT_LEAST
             : frame->best_score > first_alpha ? MILLS_EXACTLY
                                               : MILLS_AT_MOST,
    .move = map_move (address.symmetry, frame->best_move),
  };

  mills_transpositions_store (self->tree->transpositions, address.key, &note);
}

static void
extend_line (MillsWalker *self, int ply, MillsCode move)
{
  MillsLine *line = &self->lines[ply];

  *line = self->lines[ply + 1];
  line->moves[line->length++] = move;
}

/* Returns whether the node needs no more moves. */
static inline gboolean
try_move (MillsWalker *self, Frame *frame, MillsCode move)
{
  MillsNode child = mills_node_play (frame->node, move);
  gboolean is_scout = frame->best_score > -MILLS_INFINITY && frame->depth > 1;
  int beta = is_scout ? frame->alpha + 1 : frame->beta;
  int score = -search (self, &child, frame->depth - 1, frame->ply + 1, -beta, -frame->alpha);

  if (score >= beta && score < frame->beta && !self->stopped)
    score = -search (self, &child, frame->depth - 1, frame->ply + 1, -frame->beta, -frame->alpha);

  frame->best_score = MAX (frame->best_score, score);
  if (score > frame->alpha)
    {
      frame->best_move = move;
      if (score >= frame->beta)
        return TRUE;

      frame->alpha = score;
      extend_line (self, frame->ply, move);
    }

  return self->stopped;
}

/* Threads divide the work by leaving until last a move that another is busy with; by then its
 * score is likely in the transposition table. A claim is only a hint, so races do no harm. */
static guint
try_unclaimed_moves (MillsWalker *self, Frame *frame, MillsCode *moves, guint n_moves)
{
  guint64 node_hash = tsr_hash_mix (mills_node_get_men (frame->node));
  gboolean is_done = FALSE;
  guint n_left = 0;

  for (guint i = 0; i < n_moves && !is_done; i++)
    {
      guint64 hash = tsr_hash_mix (node_hash + moves[i]);
      atomic_uint *claim = &self->tree->claims[hash % MILLS_N_CLAIMS];
      guint tag = (guint) (hash >> 32) | 1;

      if (*claim == tag && frame->best_score > -MILLS_INFINITY)
        {
          moves[n_left++] = moves[i];
          continue;
        }

      *claim = tag;
      is_done = try_move (self, frame, moves[i]);
      *claim = 0;
    }

  return is_done ? 0 : n_left;
}

static void
try_ranked_moves (MillsWalker *self, Frame *frame, MillsCode tried)
{
  MillsCode moves[MILLS_MAX_MOVES];
  guint n_moves = mills_rank_moves (frame->node, self->killers[frame->ply], tried, moves);

  if (frame->depth >= MIN_SHARED_DEPTH && self->tree->is_parallel)
    n_moves = try_unclaimed_moves (self, frame, moves, n_moves);

  for (guint i = 0; i < n_moves; i++)
    if (try_move (self, frame, moves[i]))
      break;
}

static void
try_picked_moves (MillsWalker *self, Frame *frame, MillsCode tried)
{
  MillsPicker picker;
  MillsCode move;

  mills_picker_init (&picker, frame->node, self->killers[frame->ply]);
  while ((move = mills_picker_next (&picker)) != MILLS_NO_CODE)
    if (move != tried && try_move (self, frame, move))
      break;
}

static G_GNUC_NO_INLINE void
try_listed_moves (MillsWalker *self, Frame *frame, MillsCode tried)
{
  MillsCode moves[MILLS_MAX_MOVES];
  const guint n_moves = mills_node_list_by_plain_rules (frame->node, moves);

  for (guint i = 0; i < n_moves; i++)
    if (moves[i] != tried && try_move (self, frame, moves[i]))
      break;
}

static void
try_moves (MillsWalker *self, Frame *frame)
{
  MillsCode first = frame->best_move;

  if (first == MILLS_NO_CODE || !try_move (self, frame, first))
    {
      if (frame->depth >= MIN_RANKED_DEPTH)
        try_ranked_moves (self, frame, first);
      else if (mills_node_is_variant (frame->node))
        try_listed_moves (self, frame, first);
      else
        try_picked_moves (self, frame, first);
    }

  if (frame->best_score >= frame->beta &&
      mills_code_get_removed (frame->best_move) == MILLS_CODE_NO_POINT)
    self->killers[frame->ply] = frame->best_move;
}

static G_GNUC_NO_INLINE int
expand (MillsWalker *self, Frame *frame)
{
  int first_alpha = frame->alpha;
  Address address = { 0 };
  int score;

  if (self->nodes - self->charged_nodes >= NODES_PER_CHECK)
    mills_walker_check_in (self);

  /* No game from here is shorter than one ply. */
  if (frame->alpha >= MILLS_WIN_SCORE - frame->ply - 1)
    return MILLS_WIN_SCORE - frame->ply - 1;
  if (frame->beta <= -MILLS_WIN_SCORE + frame->ply + 1)
    return -MILLS_WIN_SCORE + frame->ply + 1;

  if (frame->depth >= MIN_MEMO_DEPTH)
    address = get_address (self, frame, self->horizon);
  if (address.key != 0 && recall (self, frame, address, &score))
    return score;

  self->path[frame->ply] = mills_node_get_men (frame->node);
  try_moves (self, frame);

  if (address.key != 0 && !self->stopped)
    remember (self, frame, address, first_alpha);

  return frame->best_score;
}

static inline int
search (MillsWalker *self, const MillsNode *node, int depth, int ply, int alpha, int beta)
{
  MillsEntry entry;
  int score;

  self->nodes++;
  self->lines[ply].length = 0;

  if (mills_node_is_lost (node))
    return -MILLS_WIN_SCORE + ply;

  if (node->quiet_plies > 0 ? is_drawn (self, node, ply) : mills_node_get_empty (node) == 0)
    {
      self->met_draw = TRUE;
      return 0;
    }

  if (mills_endgames_probe (&self->tree->endgames, node, &entry) &&
      consult_table (self, &(Frame){ node, depth, ply, alpha, beta }, entry, &score))
    return score;

  if (depth > 0)
    return expand (self, &(Frame){ node, depth, ply, alpha, beta, -MILLS_INFINITY, MILLS_NO_CODE });

  if (self->horizon == MILLS_HORIZON_ESTIMATE)
    return mills_evaluate (node);

  return (hopes_for_best (self, ply) ? 1 : -1) * (MILLS_WIN_SCORE - ply - 1);
}

int
mills_walker_search (
    MillsWalker *self, const MillsNode *node, MillsHorizon horizon, int depth, int alpha, int beta)
{
  self->horizon = horizon;
  self->path[0] = self->tree->root_men;
  return -search (self, node, depth, 1, -beta, -alpha);
}
