/* SPDX-License-Identifier: MIT */

#include "partition-index.h"

/* How far chance can lift the merit of an option. */
#define NOISE 18

static inline guint32
get_option (const PartitionIndex *self, guint32 number)
{
  return self->options != NULL ? self->options[number] : number;
}

/* Counts the slices of each site in @ends, and fills them in if they have room. */
static void
slice_options (PartitionIndex *self, guint32 *ends, guint64 *bits, guint32 *met)
{
  const PartitionCatalog *catalog = self->job->catalog;

  for (guint32 word = 0;
       word * 64 < self->n_options && partition_job_work (self->job, 128 * (guint64) catalog->size);
       word++)
    {
      const guint n_options = MIN (64, self->n_options - word * 64);
      guint n_met = 0;

      for (guint i = 0; i < n_options; i++)
        {
          const guint32 *sites =
              partition_catalog_get_sites (catalog, get_option (self, word * 64 + i));

          self->alive[word] |= G_GUINT64_CONSTANT (1) << i;
          for (guint j = 0; j < catalog->size; j++, sites++)
            {
              met[n_met] = *sites;
              n_met += bits[*sites] == 0;
              bits[*sites] |= G_GUINT64_CONSTANT (1) << i;
            }
        }

      for (guint i = 0; i < n_met; i++)
        {
          if (self->slices != NULL)
            self->slices[ends[met[i]]] = (PartitionSlice){ bits[met[i]], word };
          ends[met[i]]++;
          bits[met[i]] = 0;
        }
    }
}

static void
build (PartitionIndex *self)
{
  PartitionJob *job = self->job;
  const PartitionField *field = job->field;
  guint32 *ends = partition_job_new (job, guint32, field->n_sites);
  guint64 *bits = partition_job_new (job, guint64, field->n_sites);
  guint32 *met = partition_job_new (job, guint32, field->n_cells + 1);

  self->alive = partition_job_new (job, guint64, self->n_options / 64 + 1);
  self->starts = partition_job_new (job, guint32, field->n_sites + 1);
  self->trail = partition_job_new (job, PartitionSlice, self->n_options + 1);
  if (job->starved)
    return;

  slice_options (self, ends, bits, met);
  for (guint32 site = 0; site < field->n_sites && partition_job_work (job, 3); site++)
    {
      self->starts[site + 1] = self->starts[site] + ends[site];
      ends[site] = self->starts[site];
    }
  self->slices = partition_job_new (job, PartitionSlice, self->starts[field->n_sites]);
  if (!job->starved)
    slice_options (self, ends, bits, met);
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
