/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-grouping.h"

G_BEGIN_DECLS

/* The sizes and sums of a grid, in words. All text is translated. */

/* Returns whether the cells and their total divide by the number of groups. @text is the size and
 * sum of a group, or else why that number cannot work and which could. */
gboolean partition_describe_target (const PartitionGrid *grid, char **text);

/* A line such as “a: 1 + 5 + 9 = 15” for each group; NULL without @grouping, or if they would be
 * too many or too long to take in. */
char *partition_list_sums (const PartitionGrid *grid, const PartitionGrouping *grouping);

G_END_DECLS
