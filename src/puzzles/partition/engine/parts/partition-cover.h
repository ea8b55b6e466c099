/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-index.h"
#include "partition-pockets.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 option;
  gsize mark; /* of the trail, before the option was taken */
} PartitionCoverLevel;

/* A partial exact cover of a field by the options of the job's catalog: those that are taken, and
 * those that still fit. Deciding, listing and counting differ only in how they steer it. */
typedef struct
{
  PartitionJob *job;
  PartitionIndex index;
  PartitionPockets pockets;
  guint8 *blocked; /* for each site */
  PartitionCoverLevel *levels;
  guint depth;
} PartitionCover;

/* It is of no use if the job then is starved or stopped. */
void partition_cover_init (PartitionCover *self, PartitionJob *job);

/* A site of a pocket that @option would cut off, or 0 if there is none. */
guint32 partition_cover_find_pocket (PartitionCover *self, guint32 option);
void partition_cover_take (PartitionCover *self, guint32 option);
/* Returns the option that was taken last. */
guint32 partition_cover_take_back (PartitionCover *self);

G_END_DECLS
