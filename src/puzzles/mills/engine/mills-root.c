/* SPDX-License-Identifier: MIT */

#include "mills-root.h"

#include "core/tsr-random.h"
#include "mills-eval.h"

#define MIN_WINDOW_DEPTH 4
#define FIRST_WINDOW 40

static gsize
get_size (guint n_moves)
{
  return sizeof (MillsRoot) + n_moves * sizeof (MillsRootMove);
}

static void
move_forward (MillsRoot *self, guint from, guint to)
{
  MillsRootMove move = self->moves[from];

  memmove (&self->moves[to + 1], &self->moves[to], (from - to) * sizeof move);
  self->moves[to] = move;
}

/* Equal moves keep their order. */
static void
sort_moves (MillsRoot *self)
{
  for (guint i = 1; i < self->n_moves; i++)
    {
      guint place = i;

      while (place > 0 && self->moves[place - 1].score < self->moves[i].score)
        place--;
      move_forward (self, i, place);
    }
}

MillsRoot *
mills_root_new (const MillsPosition *position, gboolean values_all_moves, guint64 seed)
{
  MillsMove moves[MILLS_MAX_MOVES];
  guint n_moves = mills_position_list_moves (position, moves);
  MillsRoot *self = g_malloc0 (get_size (n_moves));
  TsrRandom random = tsr_random_seeded (seed, 0);

  if (seed != 0)
    tsr_random_shuffle (&random, moves, n_moves, sizeof *moves);

  self->values_all_moves = values_all_moves;
  self->n_moves = n_moves;
  for (guint i = 0; i < n_moves; i++)
    {
      MillsPosition next = mills_position_play (position, moves[i]);

      self->moves[i].move = moves[i];
      self->moves[i].child = mills_node_from_position (&next);
      self->moves[i].score = -mills_evaluate (&self->moves[i].child);
    }

  /* So among moves that all draw, the one that looks best is played, and gives room for error. */
  sort_moves (self);
  return self;
}

MillsRoot *
mills_root_copy (const MillsRoot *self)
{
  return g_memdup2 (self, get_size (self->n_moves));
}

static gboolean
reaches (const MillsRoot *self,
         MillsWalker *searcher,
         const MillsRootMove *move,
         MillsHorizon horizon,
         int score)
{
  return mills_walker_search (searcher, &move->child, horizon, self->depth - 1, score - 1, score) >=
         score;
}

/* Finds the exact score of @move, in ever wider windows around @guess. */
static void
value_move (const MillsRoot *self, MillsWalker *searcher, MillsRootMove *move, int guess)
{
  int margin = self->depth >= MIN_WINDOW_DEPTH ? FIRST_WINDOW : 2 * MILLS_INFINITY;
  int alpha = MAX (guess - margin, -MILLS_INFINITY);
  int beta = MIN (guess + margin, MILLS_INFINITY);

  while (!searcher->stopped)
    {
      int score = mills_walker_search (searcher, &move->child, MILLS_HORIZON_ESTIMATE,
                                       self->depth - 1, alpha, beta);

      if (score > alpha && score < beta)
        {
          move->score = score;
          move->line = searcher->lines[1];
          return;
        }

      margin *= 3;
      if (score <= alpha)
        alpha = MAX (score - margin, -MILLS_INFINITY);
      else
        beta = MIN (score + margin, MILLS_INFINITY);
    }
}

static void
find_best_move (MillsRoot *self, MillsWalker *searcher)
{
  value_move (self, searcher, &self->moves[0], self->moves[0].score);

  for (guint i = 1; i < self->n_moves && !searcher->stopped; i++)
    {
      int best = self->moves[0].score;

      if (!reaches (self, searcher, &self->moves[i], MILLS_HORIZON_ESTIMATE, best + 1))
        continue;

      value_move (self, searcher, &self->moves[i], best + FIRST_WINDOW);
      if (self->moves[i].score > best)
        move_forward (self, i, 0);
    }
}

static gboolean
is_worth_proving (const MillsWalker *searcher, int score)
{
  return !searcher->stopped &&
         (score == 0 ? searcher->met_draw : ABS (score) >= MILLS_LEAST_WIN_SCORE);
}

/* A score is proved when it is reached even if all that lies beyond the horizon is lost, and not
 * passed even if all of that is won. This holds for the first @n_moves of @moves taken together. */
static gboolean
prove (const MillsRoot *self, MillsWalker *searcher, const MillsRootMove *moves, guint n_moves)
{
  int score = moves[0].score;

  if (!is_worth_proving (searcher, score) ||
      !reaches (self, searcher, &moves[0], MILLS_HORIZON_WORST, score))
    return FALSE;

  for (guint i = 0; i < n_moves; i++)
    if (searcher->stopped ||
        (!moves[i].is_proved && reaches (self, searcher, &moves[i], MILLS_HORIZON_BEST, score + 1)))
      return FALSE;

  return TRUE;
}

static void
value_all_moves (MillsRoot *self, MillsWalker *searcher)
{
  for (guint i = 0; i < self->n_moves && !searcher->stopped; i++)
    {
      MillsRootMove *move = &self->moves[i];

      if (move->is_proved)
        continue;

      value_move (self, searcher, move, move->score);
      if (self->is_proved)
        move->score = MIN (move->score, self->moves[0].score);
      move->is_proved = prove (self, searcher, move, 1);
    }

  sort_moves (self);
}

void
mills_root_deepen (MillsRoot *self, MillsWalker *searcher)
{
  self->depth++;

  if (self->values_all_moves)
    value_all_moves (self, searcher);
  else
    find_best_move (self, searcher);

  if (!self->is_proved && prove (self, searcher, self->moves, self->n_moves))
    self->is_proved = self->moves[0].is_proved = TRUE;
}
