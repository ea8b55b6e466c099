/* SPDX-License-Identifier: MIT */

#pragma once

#include <stdatomic.h>

#include "mills-endgames.h"
#include "mills-picker.h"
#include "mills-repeats.h"
#include "mills-score.h"
#include "mills-transposition.h"

G_BEGIN_DECLS

#define MILLS_MAX_DEPTH (MILLS_MAX_LINE - 1)
#define MILLS_N_CLAIMS 4096

/* What a position is taken to be worth where the search ends before the game does. With the worst
 * for the root's side the result is a true lower bound, and with the best a true upper bound. */
typedef enum
{
  MILLS_HORIZON_ESTIMATE,
  MILLS_HORIZON_WORST,
  MILLS_HORIZON_BEST,
} MillsHorizon;

/* What the threads of one search share. */
typedef struct
{
  TsrBudget *budget;
  MillsTranspositions *transpositions;
  MillsEndgames endgames;
  MillsRepeats repeats;
  MillsPair root_men;
  gboolean is_parallel;
  gboolean must_finish;
  guint64 node_limit; /* for each thread; 0 for none */
  atomic_bool halt;
  atomic_uint claims[MILLS_N_CLAIMS]; /* the moves that some thread is searching now */
} MillsAlphabeta;

typedef struct
{
  MillsCode moves[MILLS_MAX_LINE];
  guint length;
} MillsLine;

/* One thread's way through the tree. */
typedef struct
{
  MillsAlphabeta *tree;
  MillsHorizon horizon;
  gboolean stopped;
  gboolean met_draw;
  guint64 nodes;
  guint64 charged_nodes;
  MillsPair path[MILLS_MAX_LINE];
  MillsCode killers[MILLS_MAX_LINE];
  MillsLine lines[MILLS_MAX_LINE + 1]; /* the best line from each ply, the last move first */
} MillsWalker;

/* Searches @node, one ply from the root, to @depth more plies, and returns its score for the root's
 * side: exact if between @alpha and @beta, with its line in `lines[1]`, and otherwise a bound. The
 * score means nothing once `stopped` is set. */
int mills_walker_search (
    MillsWalker *self, const MillsNode *node, MillsHorizon horizon, int depth, int alpha, int beta);

/* Charges the budget for the nodes so far, and sets `stopped` if the search should end. */
void mills_walker_check_in (MillsWalker *self);

G_END_DECLS
