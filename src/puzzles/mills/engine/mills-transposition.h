/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/jobs/tsr-budget.h"
#include "mills-node.h"

G_BEGIN_DECLS

/* The transposition table, shared by the threads of one search without locks. Keys hold the whole
 * position, so two positions are never confused, and a proof can rest on what is found here. */
typedef struct _MillsTranspositions MillsTranspositions;

typedef enum
{
  MILLS_AT_LEAST = 1,
  MILLS_AT_MOST = 2,
  MILLS_EXACTLY = MILLS_AT_LEAST | MILLS_AT_MOST,
} MillsBound;

typedef struct
{
  int score;
  int depth;
  MillsBound bound;
  MillsCode move;
} MillsNote;

/* It starts tiny, so that a short search costs next to nothing. */
MillsTranspositions *mills_transpositions_new (TsrBudget *budget);
void mills_transpositions_free (MillsTranspositions *self);

/* Makes room for a search of about @n_nodes if the budget allows. No thread may be using it. */
void mills_transpositions_grow (MillsTranspositions *self, guint64 n_nodes);

/* @key is never 0. */
gboolean mills_transpositions_find (const MillsTranspositions *self, guint64 key, MillsNote *note);
void mills_transpositions_store (MillsTranspositions *self, guint64 key, const MillsNote *note);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsTranspositions, mills_transpositions_free)

G_END_DECLS
