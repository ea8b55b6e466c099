/* SPDX-License-Identifier: MIT */

#include "mills-answer.h"

#include "mills-lookup.h"

/* How far ahead the search looks to choose among moves that are known to draw. */
#define DRAW_DEPTH 8

/* From -2 for a loss to 2 for a win; a draw by the limit on quiet plies lies between. */
static int
get_class (MillsValue value)
{
  return (value.score > 0 ? 1 : -1) * ((value.score != 0) + (ABS (value.score) > MILLS_LATE_SCORE));
}

static void
keep_best (MillsRoot *root, const int *merits)
{
  int best = G_MININT;
  guint n_kept = 0;

  for (guint i = 0; i < root->n_moves; i++)
    best = MAX (best, merits[i]);
  for (guint i = 0; i < root->n_moves; i++)
    if (merits[i] == best)
      root->moves[n_kept++] = root->moves[i];
  root->n_moves = n_kept;
}

void
mills_answer_consult (MillsRoot *root,
                      MillsTablebase *tablebase,
                      const MillsQuery *query,
                      const MillsRepeats *repeats)
{
  int classes[MILLS_MAX_MOVES] = { 0 };

  for (guint i = 0; i < root->n_moves; i++)
    {
      MillsRootMove *move = &root->moves[i];

      if (!mills_lookup_value (tablebase, query, repeats, move->move, &move->known))
        return;
      classes[i] = get_class (move->known);
    }

  root->is_known = TRUE;
  if (!root->values_all_moves)
    keep_best (root, classes);
}

void
mills_answer_set_traps (MillsRoot *root, MillsTablebase *tablebase, const MillsPosition *position)
{
  int merits[MILLS_MAX_MOVES] = { 0 };

  for (guint i = 0; i < root->n_moves && root->is_known; i++)
    merits[i] = get_class (root->moves[i].known);
  keep_best (root, merits);

  /* Once all men are placed, wins and losses differ in how long they take. */
  if (!root->is_known || (root->moves[0].known.score != 0 && position->hand[position->turn] == 0))
    return;

  for (guint i = 0; i < root->n_moves; i++)
    {
      const MillsPosition next = mills_position_play (position, root->moves[i].move);

      merits[i] = (int) mills_lookup_count_errors (tablebase, &next);
    }
  keep_best (root, merits);
}

gboolean
mills_answer_is_settled (const MillsRoot *root)
{
  gboolean is_proved = root->is_proved;
  gboolean lacks_lengths = FALSE;

  for (guint i = 0; i < (root->values_all_moves ? root->n_moves : 1); i++)
    {
      is_proved &= root->moves[i].is_proved;
      lacks_lengths |= !root->moves[i].is_proved && root->moves[i].known.outcome != MILLS_DRAW;
    }

  return is_proved || (root->is_known && !lacks_lengths && root->depth >= DRAW_DEPTH);
}

static MillsValue
get_value (const MillsRoot *root, const MillsRootMove *move)
{
  /* Of a draw, the tables also know whether it takes the limit on quiet plies. */
  if (root->is_known && (!move->is_proved || move->known.outcome == MILLS_DRAW))
    return move->known;
  return mills_score_to_value (move->score, move->is_proved);
}

/* Equal moves keep the order of the search, and one that it has proved to be the best stays first.
 */
static void
sort_moves (const MillsRoot *root, const MillsRootMove **order)
{
  const guint n_fixed =
      !root->is_known ? root->n_moves : root->is_proved && root->moves[0].score != 0;

  for (guint i = 0; i < root->n_moves; i++)
    {
      const int score = get_value (root, &root->moves[i]).score;
      guint place = i;

      for (; place > n_fixed && get_value (root, order[place - 1]).score < score; place--)
        order[place] = order[place - 1];
      order[place] = &root->moves[i];
    }
}

void
mills_answer_write (const MillsRoot *root,
                    MillsTablebase *tablebase,
                    const MillsPosition *position,
                    MillsAnalysis *analysis)
{
  const MillsRootMove *order[MILLS_MAX_MOVES] = { &root->moves[0] };
  const MillsRootMove *best;

  sort_moves (root, order);
  best = order[0];
  analysis->depth = root->depth;
  analysis->value =
      root->is_known ? get_value (root, best) : mills_score_to_value (best->score, root->is_proved);
  /* A move that has not been proved yet may be quicker. */
  if (!root->is_proved && mills_value_has_plies (analysis->value))
    analysis->value.plies = MILLS_NO_PLIES;

  analysis->line[0] = best->move;
  analysis->line_length = 1;
  for (guint i = best->line.length; i > 0; i--)
    analysis->line[analysis->line_length++] = mills_code_to_move (best->line.moves[i - 1]);

  if (tablebase != NULL && root->is_known && !best->is_proved)
    mills_lookup_mend_line (tablebase, position, MILLS_TO_PROGRESS, analysis);
  else if (tablebase != NULL && ABS (best->score) >= MILLS_DECISIVE_SCORE)
    mills_lookup_mend_line (tablebase, position, MILLS_TO_END, analysis);

  analysis->n_moves = root->values_all_moves ? root->n_moves : 0;
  for (guint i = 0; i < analysis->n_moves; i++)
    {
      analysis->moves[i] = order[i]->move;
      analysis->move_values[i] = get_value (root, order[i]);
    }
}
