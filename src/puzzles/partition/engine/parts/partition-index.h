/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-catalog.h"

G_BEGIN_DECLS

/* Compiles a function twice, since not every processor has an instruction to count bits. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define PARTITION_COUNTS_BITS __attribute__ ((target_clones ("popcnt", "default")))
#else
#define PARTITION_COUNTS_BITS
#endif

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
  guint n_options;
  guint32 *options; /* their numbers in the catalog; NULL if it has them all */
  PartitionSlice *slices;
  guint32 *starts; /* for each site, its first slice */
  guint64 *alive;
  PartitionSlice *trail; /* the words of `alive` as they were before each change */
  gsize n_trailed;
} PartitionIndex;

/* It is of no use if the job then is starved or stopped. */
void partition_index_init (PartitionIndex *self, PartitionJob *job);
/* The same for just the options that are alive in @other, which makes the sets shorter. */
void
partition_index_init_alive (PartitionIndex *self, PartitionJob *job, const PartitionIndex *other);

void partition_index_kill (PartitionIndex *self, PartitionSet options);
/* Undoes every kill since `n_trailed` was @mark. */
void partition_index_revive (PartitionIndex *self, gsize mark);

guint partition_index_count_alive (const PartitionIndex *self);
/* Writes the catalog's numbers of the living ones of @options to @list, and returns how many. */
guint partition_index_list (const PartitionIndex *self, PartitionSet options, guint32 *list);

/* The living one of @options with the most merit, give or take some chance. There must be one. */
guint32 partition_index_choose (PartitionIndex *self, PartitionSet options);

static inline PartitionSet
partition_index_get_holders (const PartitionIndex *self, guint32 site)
{
  return (PartitionSet){ self->slices + self->starts[site], self->slices + self->starts[site + 1] };
}

/* How many living options hold @site, or some number from @limit up. */
static inline __attribute__ ((always_inline)) guint
partition_index_count (const PartitionIndex *self, guint32 site, guint limit)
{
  const PartitionSet holders = partition_index_get_holders (self, site);
  const PartitionSlice *slice = holders.end;
  guint count = 0;

  while (slice > holders.first && count < limit)
    {
      slice--;
      count += __builtin_popcountll (self->alive[slice->word] & slice->bits);
    }
  partition_job_work (self->job, 8 + 2 * (holders.end - slice));
  return count;
}

G_END_DECLS
