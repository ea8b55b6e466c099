/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-job.h"

G_BEGIN_DECLS

/* Finds pockets: areas that a new group cuts off, and that cannot be a whole number of groups. An
 * area ends at blocked sites and at border marks. */
typedef struct
{
  PartitionJob *job;
  const guint8 *blocked; /* for each site: it is a hole, or in a group */
  guint max_size;        /* a larger area is taken on trust, which keeps a check cheap */
  guint8 *seen;          /* for each site */
  guint32 *flood;
  guint n_flooded;
} PartitionPockets;

typedef struct
{
  const guint32 *sites;
  guint size; /* 0 if it was too large to measure */
  guint sum;
} PartitionArea;

/* Sets `max_size` to three groups and a cell. */
void partition_pockets_init (PartitionPockets *self, PartitionJob *job, const guint8 *blocked);

/* A site of a pocket beside the group of @sites, which are blocked, or 0 if there is none. */
guint32 partition_pockets_find (PartitionPockets *self, const guint32 *sites);

/* The area around @start, which is neither blocked nor seen. It stays seen until a reset. */
PartitionArea partition_pockets_measure (PartitionPockets *self, guint32 start);
void partition_pockets_reset (PartitionPockets *self);

G_END_DECLS
