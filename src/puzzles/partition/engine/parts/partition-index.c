/* SPDX-License-Identifier: MIT */

#include "partition-index.h"

/* How far chance can lift the merit of an option. */
#define NOISE 18

static inline guint32
get_option (const PartitionIndex *self, guint32 number)
{
  return self->options != NULL ? self->options[number] : number;
}

/* Counts the slices of each site in @ends, and fills them in if they have room. Options are sorted
 * by their first sites, so those of one word lie in a short range. */
static void
slice_options (PartitionIndex *self, guint32 *ends, guint64 *bits)
{
  const PartitionField *field = self->job->field;
  const PartitionCatalog *catalog = self->job->catalog;
  const gsize size = catalog->size;

  for (guint32 word = 0; word * 64 < self->n_options && !self->job->stopped; word++)
    {
      const guint n_options = MIN (64, self->n_options - word * 64);
      const guint32 *sites = partition_catalog_get_sites (catalog, get_option (self, word * 64));
      const guint32 first = sites[0];
      guint32 end;

      for (guint i = 0; i < n_options; i++)
        {
          sites = partition_catalog_get_sites (catalog, get_option (self, word * 64 + i));
#pragma GCC unroll 4
          for (gsize j = 0; j < size; j++)
            bits[sites[j]] |= G_GUINT64_CONSTANT (1) << i;
        }
      self->alive[word] = G_MAXUINT64 >> (64 - n_options);

      end = MIN (sites[0] + size * field->stride, field->n_sites);
      for (guint32 site = first; site < end; site++)
        if (bits[site] != 0)
          {
            if (self->slices != NULL)
              self->slices[ends[site]] = (PartitionSlice){ bits[site], word };
            ends[site]++;
            bits[site] = 0;
          }
      partition_job_work (self->job, 64 * size + end - first);
    }
}

static void
build (PartitionIndex *self)
{
  PartitionJob *job = self->job;
  const PartitionField *field = job->field;
  guint32 *ends = partition_job_new (job, guint32, field->n_sites);
  guint64 *bits = partition_job_new (job, guint64, field->n_sites);

  self->alive = partition_job_new (job, guint64, self->n_options / 64 + 1);
  self->doomed = partition_job_new (job, guint64, self->n_options / 64 + 1);
  self->starts = partition_job_new (job, guint32, field->n_sites + 1);
  self->trail = partition_job_new (job, PartitionSlice, self->n_options + 1);
  if (job->starved)
    return;

  slice_options (self, ends, bits);
  for (guint32 site = 0; site < field->n_sites && partition_job_work (job, 3); site++)
    {
      self->starts[site + 1] = self->starts[site] + ends[site];
      ends[site] = self->starts[site];
    }
  self->slices = partition_job_new (job, PartitionSlice, self->starts[field->n_sites]);
  if (!job->starved)
    slice_options (self, ends, bits);
}

void
partition_index_init (PartitionIndex *self, PartitionJob *job)
{
  *self = (PartitionIndex){ job, job->catalog->n_options };
  build (self);
}

void
partition_index_init_alive (PartitionIndex *self, PartitionJob *job, const PartitionIndex *other)
{
  *self = (PartitionIndex){ job };
  self->options = partition_job_new (job, guint32, partition_index_count_alive (other));
  for (guint32 word = 0; word * 64 < other->n_options && !job->starved; word++)
    for (guint64 bits = other->alive[word]; bits != 0; bits &= bits - 1)
      self->options[self->n_options++] = get_option (other, word * 64 + __builtin_ctzll (bits));
  build (self);
}

PARTITION_COUNTS_BITS static guint
count_bits (const guint64 *words, guint n_words)
{
  guint count = 0;

  for (guint i = 0; i < n_words; i++)
    count += __builtin_popcountll (words[i]);
  return count;
}

guint
partition_index_count_alive (const PartitionIndex *self)
{
  return count_bits (self->alive, self->n_options / 64 + 1);
}

guint
partition_index_list (const PartitionIndex *self, PartitionSet options, guint32 *list)
{
  guint count = 0;

  for (const PartitionSlice *slice = options.first; slice < options.end; slice++)
    for (guint64 bits = self->alive[slice->word] & slice->bits; bits != 0; bits &= bits - 1)
      list[count++] = get_option (self, slice->word * 64 + __builtin_ctzll (bits));
  return count;
}

void
partition_index_kill (PartitionIndex *self, PartitionSet options)
{
  PartitionSlice *trail = self->trail + self->n_trailed;
  guint64 *alive = self->alive;

  for (const PartitionSlice *slice = options.first; slice < options.end; slice++)
    {
      const PartitionSlice before = { alive[slice->word], slice->word };
      const guint64 killed = before.bits & slice->bits;

      *trail = before;
      trail += killed != 0;
      alive[before.word] = before.bits ^ killed;
    }
  self->n_trailed = trail - self->trail;
  partition_job_work (self->job, 10 + 2 * (options.end - options.first));
}

void
partition_index_kill_one (PartitionIndex *self, guint32 option)
{
  const PartitionSlice slice = { G_GUINT64_CONSTANT (1) << option % 64, option / 64 };

  partition_index_kill (self, (PartitionSet){ &slice, &slice + 1 });
}

/* The sets overlap, so gathering them first saves most of the trail. */
void
partition_index_kill_holders (PartitionIndex *self, const guint32 *sites)
{
  PartitionSlice *trail = self->trail + self->n_trailed;
  guint64 *doomed = self->doomed;
  guint32 first = G_MAXUINT32;
  guint32 last = 0;
  gsize work = 0;

  for (guint i = 0; i < self->job->catalog->size; i++)
    {
      const PartitionSet holders = partition_index_get_holders (self, sites[i]);

#pragma GCC unroll 4
      for (const PartitionSlice *slice = holders.first; slice < holders.end; slice++)
        doomed[slice->word] |= slice->bits;
      first = MIN (first, holders.first->word);
      last = MAX (last, holders.end[-1].word);
      work += 10 + (holders.end - holders.first);
    }

  for (guint32 word = first; word <= last; word++)
    {
      const guint64 before = self->alive[word];

      if (before & doomed[word])
        *trail++ = (PartitionSlice){ before, word };
      self->alive[word] = before & ~doomed[word];
      doomed[word] = 0;
    }
  self->n_trailed = trail - self->trail;
  partition_job_work (self->job, work + 2 * (gsize) (last - first));
}

void
partition_index_revive (PartitionIndex *self, gsize mark)
{
  for (gsize i = self->n_trailed; i > mark; i--)
    self->alive[self->trail[i - 1].word] = self->trail[i - 1].bits;
  partition_job_work (self->job, self->n_trailed - mark);
  self->n_trailed = mark;
}

guint32
partition_index_choose (PartitionIndex *self, PartitionSet options)
{
  guint64 work = options.end - options.first;
  guint best_score = 0;
  guint32 best = 0;

  for (const PartitionSlice *slice = options.first; slice < options.end; slice++)
    for (guint64 bits = self->alive[slice->word] & slice->bits; bits != 0;
         bits &= bits - 1, work += 4)
      {
        const guint32 option = get_option (self, slice->word * 64 + __builtin_ctzll (bits));
        const guint score = 1 + partition_catalog_get_merit (self->job->catalog, option) +
                            tsr_random_below (&self->job->random, NOISE);

        if (score > best_score)
          {
            best = option;
            best_score = score;
          }
      }
  partition_job_work (self->job, work);
  return best;
}
