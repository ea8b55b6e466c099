/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-operations.h"

G_BEGIN_DECLS

/* The solutions of one grid in the order in which somebody saw them, and what is known of their
 * number. The oldest pictures go when memory runs short, but never come up again as new. */
typedef struct _PartitionSeenSolutions PartitionSeenSolutions;

PartitionSeenSolutions *partition_seen_solutions_new (const TsrResult *first);
void partition_seen_solutions_free (PartitionSeenSolutions *self);

const TsrResult *partition_seen_solutions_get_current (const PartitionSeenSolutions *self);
gboolean partition_seen_solutions_has_previous (const PartitionSeenSolutions *self);
/* TRUE unless this is known to be the last. */
gboolean partition_seen_solutions_has_next (const PartitionSeenSolutions *self);
/* Moves by 1 or -1 among those that it holds, and returns whether it could. */
gboolean partition_seen_solutions_step (PartitionSeenSolutions *self, int direction);

/* The options for partition_next_operation, whose @result is then added and made current. */
TsrOptions *partition_seen_solutions_list_seen (const PartitionSeenSolutions *self);
void partition_seen_solutions_add (PartitionSeenSolutions *self, const TsrResult *result);

void partition_seen_solutions_set_count (PartitionSeenSolutions *self, const PartitionCount *count);
gboolean partition_seen_solutions_is_counted (const PartitionSeenSolutions *self);
gboolean partition_seen_solutions_may_exceed (const PartitionSeenSolutions *self,
                                              guint n_solutions);
/* “1 of 451,206” or “1 of at least 80” */
char *partition_seen_solutions_describe_position (const PartitionSeenSolutions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionSeenSolutions, partition_seen_solutions_free)

G_END_DECLS
