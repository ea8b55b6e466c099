/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-alphabeta.h"

G_BEGIN_DECLS

typedef struct
{
  MillsMove move;
  MillsNode child;
  int score;
  gboolean is_proved;
  MillsLine line;   /* what follows the move */
  MillsValue known; /* from the tables, if the root is known */
} MillsRootMove;

/* The moves of the position that was asked about, the best first. Unless `values_all_moves` is
 * set, only the first has a score. */
typedef struct
{
  gboolean values_all_moves;
  gboolean is_proved; /* the first move's score is the position's, and it is exact */
  gboolean is_known;  /* the tables have a value for each move */
  guint depth;
  guint n_moves;
  MillsRootMove moves[];
} MillsRoot;

/* A @seed other than 0 decides between equally good moves. */
MillsRoot *mills_root_new (const MillsPosition *position, gboolean values_all_moves, guint64 seed);
MillsRoot *mills_root_copy (const MillsRoot *self);

/* Searches one ply deeper, and proves what it can. If @searcher stops, @self is of no more use. */
void mills_root_deepen (MillsRoot *self, MillsWalker *searcher);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsRoot, g_free)

G_END_DECLS
