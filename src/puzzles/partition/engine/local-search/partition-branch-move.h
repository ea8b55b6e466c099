/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-borders.h"

G_BEGIN_DECLS

/* A part of a group with more cells than this counts as the rest of the group. */
#define PARTITION_BRANCH_REACH 40

/* A cell, and the small parts of its group that hang on it. Among holes, such dead ends would
 * otherwise pin every border down. */
typedef struct
{
  guint32 sites[4 * (PARTITION_BRANCH_REACH + 4)];
  PartitionLoad load; /* its size is the number of sites */
} PartitionBranch;

/* Returns FALSE unless the group of @site is seen to stay connected without the branch. */
gboolean partition_branch_gather (PartitionBranch *self, PartitionBorders *borders, guint32 site);

/* @group must touch the first site. */
void partition_branch_move (const PartitionBranch *self, PartitionBorders *borders, guint32 group);

G_END_DECLS
