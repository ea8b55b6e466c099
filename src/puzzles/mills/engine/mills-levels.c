/* SPDX-License-Identifier: MIT */

/* The opponents. Each searches on one thread and is limited by depth or nodes, never by time, so
 * that a seed gives the same game on every machine. */

#include "core/tsr-random.h"
#include "mills-search-private.h"

/* For a side's first two moves, all within a margin of the best count as equal. */
#define OPENING_MOVES 2
#define OPENING_MARGIN 45
#define OPENING_NOISE 30
#define OPENING_DEPTH 8

typedef struct
{
  guint depth; /* 0 for no limit */
  guint64 node_limit;
  guint noise; /* each move's score is raised by a random amount below this */
  MillsTableUse tables;
} Level;

static const Level levels[MILLS_N_LEVELS] = {
  { .depth = 1, .noise = 600, .tables = MILLS_USE_NO_TABLES },
  { .depth = 2, .noise = 350, .tables = MILLS_USE_NO_TABLES },
  { .depth = 3, .noise = 220, .tables = MILLS_USE_NO_TABLES },
  { .depth = 4, .noise = 140, .tables = MILLS_USE_SMALL_TABLES },
  { .depth = 5, .noise = 80, .tables = MILLS_USE_SMALL_TABLES },
  { .node_limit = 20000000, .tables = MILLS_USE_ALL_TABLES },
};

/* An open two calls for a real answer. */
static gboolean
is_quiet_opening (const MillsPosition *position)
{
  const guint n_placed = mills_rules_count_men (position->rules) - position->hand[position->turn];

  return n_placed < OPENING_MOVES && (mills_board_get_closers (mills_position_get_board (position),
                                                               position->men[!position->turn]) &
                                      mills_position_get_empty (position)) == 0;
}

/* Noise never changes a forced result, so a win that has been seen is won in the fewest plies. */
static MillsMove
pick_with_noise (const MillsAnalysis *analysis, int margin, guint noise, TsrRandom *random)
{
  MillsMove choice = analysis->line[0];
  int best = G_MININT;

  if (ABS (analysis->value.score) >= MILLS_DECISIVE_SCORE)
    return choice;

  for (guint i = 0; i < analysis->n_moves; i++)
    {
      int score = MIN (analysis->move_values[i].score, analysis->value.score - margin) +
                  (int) tsr_random_below (random, noise);

      if (score > best)
        {
          best = score;
          choice = analysis->moves[i];
        }
    }

  return choice;
}

gboolean
mills_choose_move (
    const MillsQuery *query, guint level, guint64 seed, TsrBudget *budget, MillsMove *move)
{
  const MillsPosition *position = &query->position;
  gboolean is_opening = is_quiet_opening (position);
  Level limits = levels[MIN (level, MILLS_N_LEVELS - 1)];
  TsrRandom random =
      tsr_random_seeded (seed, mills_pair (position->men[MILLS_WHITE], position->men[MILLS_BLACK]));
  MillsHandicap settings = { limits.tables, 1, limits.node_limit, tsr_random_next (&random),
                             level >= MILLS_N_LEVELS - 1 };
  MillsMove moves[MILLS_MAX_MOVES];
  MillsQuery own_query = *query;
  MillsAnalysis analysis;

  if (is_opening)
    {
      limits.noise = MAX (limits.noise, OPENING_NOISE);
      limits.depth = limits.depth > 0 ? limits.depth : OPENING_DEPTH;
    }

  own_query.max_depth = mills_position_list_moves (position, moves) > 1 ? limits.depth : 1;
  own_query.value_all_moves = limits.noise > 0;
  mills_search_with_settings (&own_query, &settings, budget, &analysis);
  if (analysis.line_length == 0 || tsr_budget_get_stop (budget) == TSR_STOP_CANCELLED)
    return FALSE;

  *move = pick_with_noise (&analysis, is_opening ? OPENING_MARGIN : 0, limits.noise, &random);
  return TRUE;
}
