/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-engine.h"

G_BEGIN_DECLS

/* Visits solutions that were not seen before. A listing finds them all in the end, but on a large
 * grid it may never reach one, so the solver takes turns with it. It remembers each solution,
 * which suits thousands of them and not millions. */
typedef struct _PartitionNextSolution PartitionNextSolution;

guint64 partition_fingerprint (const PartitionGrid *grid, const guint32 *labels);

/* @grid must outlive it. */
PartitionNextSolution *partition_next_solution_new (const PartitionGrid *grid);
void partition_next_solution_free (PartitionNextSolution *self);

/* Marks a solution as seen, and returns whether it was new. */
gboolean partition_next_solution_skip (PartitionNextSolution *self, guint64 fingerprint);
/* Goes on until @visit has had enough or nothing is left. FALSE means that @budget stopped first.
 */
gboolean partition_next_solution_find (PartitionNextSolution *self,
                                       TsrBudget *budget,
                                       PartitionVisitFunc visit,
                                       gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionNextSolution, partition_next_solution_free)

G_END_DECLS
