/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-candidates.h"

G_BEGIN_DECLS

/* How generator 1 grades, which must never change.
 *
 * Every deduction looks at the groups that can hold a cell. If all hold a neighbour, the two are
 * joined; if none does, a border lies between. The levels differ in the groups that they rule out:
 *
 *   easy    those that go against a mark;
 *   medium  also those that wall off a pocket which cannot be cut into groups;
 *   hard    also those that leave no group for a cell beside them.
 *
 * More marks only ever rule out more, so the order of the deductions does not change how far they
 * lead. */

/* What the last tally says of the edge from @site to its @neighbor, if anything. */
PartitionMark
partition_deduce_edge (const PartitionCandidates *candidates, guint32 site, guint32 neighbor);

/* Adds to the candidates' marks all that follows with deductions up to @limit. Returns the hardest
 * level that was needed if they then give a solution, and PARTITION_UNGRADED if not. */
PartitionDifficulty partition_deduce_all (PartitionCandidates *candidates,
                                          PartitionDifficulty limit);

G_END_DECLS
