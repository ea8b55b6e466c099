/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-catalog.h"

G_BEGIN_DECLS

/* Some of the 64 options from 64 × `word` on. */
typedef struct
{
  guint64 bits;
  guint32 word;
} PartitionSlice;

/* A set of options, in order of their words. */
typedef struct
{
  const PartitionSlice *first;
  const PartitionSlice *end;
} PartitionSet;

/* The options of the catalog that are still alive, and those that hold each cell. */
typedef struct
{
  PartitionJob *job;
  PartitionSlice *slices;
  guint32 *starts; /* for each site, its first slice */
  guint64 *alive;
  PartitionSlice *trail; /* the words of `alive` as they were before each change */
  gsize n_trailed;
} PartitionIndex;

/* It is of no use if the job then is starved or stopped. */
void partition_index_init (PartitionIndex *self, PartitionJob *job);

void partition_index_kill (PartitionIndex *self, PartitionSet options);
/* Undoes every kill since `n_trailed` was @mark. */
void partition_index_revive (PartitionIndex *self, gsize mark);

/* The living one of @options with the most merit, give or take some chance. There must be one. */
guint32 partition_index_choose (PartitionIndex *self, PartitionSet options);

static inline PartitionSet
partition_index_get_holders (const PartitionIndex *self, guint32 site)
{
  return (PartitionSet){ self->slices + self->starts[site], self->slices + self->starts[site + 1] };
}

G_END_DECLS
