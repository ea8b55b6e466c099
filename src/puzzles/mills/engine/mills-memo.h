/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-budget.h"
#include "mills-node.h"

G_BEGIN_DECLS

/* The transposition table, shared by the threads of one search without locks. Keys hold the whole
 * position, so two positions are never confused, and a proof can rest on what is found here. */
typedef struct _MillsMemo MillsMemo;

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
MillsMemo *mills_memo_new (TsrBudget *budget);
void mills_memo_free (MillsMemo *self);

/* Makes room for a search of about @n_nodes if the budget allows. No thread may be using it. */
void mills_memo_grow (MillsMemo *self, guint64 n_nodes);

/* @key is never 0. */
gboolean mills_memo_find (const MillsMemo *self, guint64 key, MillsNote *note);
void mills_memo_store (MillsMemo *self, guint64 key, const MillsNote *note);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsMemo, mills_memo_free)

G_END_DECLS
