/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/portfolio/partition-job.h"

G_BEGIN_DECLS

/* Finds areas that a new group cuts off, and that cannot be a whole number of groups. */
typedef struct
{
  PartitionJob *job;
  const guint8 *blocked; /* for each site: it is a hole, or in a group */
  guint8 *marks;
  guint32 *flood;
} PartitionPockets;

void partition_pockets_init (PartitionPockets *self, PartitionJob *job, const guint8 *blocked);

/* Whether the areas beside the group of @sites could be covered. Only small ones are measured. */
gboolean partition_pockets_check (PartitionPockets *self, const guint32 *sites);

G_END_DECLS
