/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "puzzles/mills/model/mills-position.h"

G_BEGIN_DECLS

#define MILLS_MAX_LINE 64
#define MILLS_N_LEVELS 6
/* At this estimate a win is as likely as not. Each as much again adds MILLS_STEEPNESS to the
 * logarithm of its odds. */
#define MILLS_WINNING_SCORE 100
#define MILLS_STEEPNESS 4
/* A score this far from 0 is no estimate: a forced end is in sight. While the outcome is still
 * MILLS_UNKNOWN, its length, or that it comes before a draw by rule, has yet to be proved. */
#define MILLS_DECISIVE_SCORE 10000

typedef enum
{
  MILLS_UNKNOWN,
  MILLS_WIN,
  MILLS_DRAW,
  MILLS_LOSS,
} MillsOutcome;

/* For the side to move at the root. Any outcome but MILLS_UNKNOWN is proved. */
typedef struct
{
  MillsOutcome outcome;
  guint plies;                /* from the root to the end of a win or a loss, or MILLS_NO_PLIES */
  int score;                  /* orders all values */
  MillsOutcome without_limit; /* for a draw that only the limit on quiet plies brings about */
} MillsValue;

/* The tables can know a result and not its length. */
#define MILLS_NO_PLIES G_MAXUINT

static inline gboolean
mills_value_has_plies (MillsValue value)
{
  return (value.outcome == MILLS_WIN || value.outcome == MILLS_LOSS) &&
         value.plies != MILLS_NO_PLIES;
}

typedef struct
{
  MillsValue value;
  guint depth;
  guint64 nodes;
  guint line_length; /* 0 if the game is over */
  MillsMove line[MILLS_MAX_LINE];
  guint n_moves; /* every legal move, the best first, when `value_all_moves` was asked for */
  MillsMove moves[MILLS_MAX_MOVES];
  MillsValue move_values[MILLS_MAX_MOVES];
} MillsAnalysis;

typedef struct
{
  MillsPosition position;
  const MillsPosition *earlier; /* the game before it, oldest first, for the repetition rule */
  guint n_earlier;
  guint max_depth; /* 0 to go on until it is proved or the budget ends */
  gboolean value_all_moves;
  /* Optional: called after each depth, from one thread at a time. */
  void (*on_depth) (const MillsAnalysis *analysis, gpointer user_data);
  gpointer user_data;
  gboolean waits_for_tables; /* those of its endgame are built first, if the time is enough */
} MillsQuery;

/* Gives the deepest finished analysis when the budget ends; there is always one, with a legal
 * move unless the game is over. Builds the small endgame tables first if the position needs them,
 * even past the budget's deadline. A unit of work is a node. */
void mills_search (const MillsQuery *query, TsrBudget *budget, MillsAnalysis *analysis);

/* The move of an opponent of @level, from 0 for a beginner; @seed varies its play. FALSE if the
 * game is over or the budget was cancelled. */
gboolean mills_choose_move (
    const MillsQuery *query, guint level, guint64 seed, TsrBudget *budget, MillsMove *move);

/* Counts move sequences of exactly @depth plies. FALSE if the budget ended. */
gboolean
mills_perft (const MillsPosition *position, guint depth, TsrBudget *budget, guint64 *count);

G_END_DECLS
