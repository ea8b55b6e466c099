/* SPDX-License-Identifier: MIT */

#include "partition-edges.h"

#include <string.h>

#define NO_SET 0
#define DISTANCE_WEIGHT 100
#define LEVEL_WEIGHT 1
#define HAND_BONUS 1000

enum
{
  FIRST_ONLY,
  SECOND_ONLY,
  BOTH,
  N_KINDS
};

static inline PartitionSet
get_set (const PartitionEdges *self, guint32 set)
{
  return (PartitionSet){ self->slices + self->starts[set], self->slices + self->starts[set + 1] };
}

/* The sets of the two kinds that a joined edge kills lie side by side. */
static inline PartitionSet
get_victims (const PartitionEdges *self, PartitionLiteral literal)
{
  const guint32 *starts = self->starts + (gsize) N_KINDS * (literal / 2);
  const gboolean is_cut = literal % 2;

  return (PartitionSet){ self->slices + starts[is_cut ? BOTH : FIRST_ONLY],
                         self->slices + starts[is_cut ? N_KINDS : BOTH] };
}

static inline PartitionLiteral
get_forced (guint32 set)
{
  return 2 * (set / N_KINDS) + (set % N_KINDS == BOTH);
}

static gboolean
is_real (const PartitionField *field, guint32 edge)
{
  return field->digits[edge / 2] != PARTITION_HOLE &&
         field->digits[partition_edges_get_site (field, edge, TRUE)] != PARTITION_HOLE;
}

/* Fills in the slices of @set if they have room, and returns how many there are. */
static guint
slice_set (PartitionEdges *self, guint32 set)
{
  const PartitionField *field = self->job->field;
  const gboolean swap = set % N_KINDS == SECOND_ONLY;
  const PartitionSet held = partition_index_get_holders (
      &self->index, partition_edges_get_site (field, set / N_KINDS, swap));
  PartitionSet other = partition_index_get_holders (
      &self->index, partition_edges_get_site (field, set / N_KINDS, !swap));
  guint n_slices = 0;

  for (const PartitionSlice *slice = held.first; slice < held.end; slice++)
    {
      guint64 both = 0;
      guint64 bits;

      while (other.first < other.end && other.first->word < slice->word)
        other.first++;
      if (other.first < other.end && other.first->word == slice->word)
        both = slice->bits & other.first->bits;
      bits = set % N_KINDS == BOTH ? both : slice->bits ^ both;
      if (bits != 0 && self->slices != NULL)
        self->slices[self->starts[set] + n_slices] = (PartitionSlice){ bits, slice->word };
      n_slices += bits != 0;
    }
  partition_job_work (self->job, 10 + 4 * (held.end - held.first));
  return n_slices;
}

static inline void
watch (PartitionEdges *self, guint32 set, guint32 support)
{
  guint32 *first = &self->watchers[self->slices[support].word];

  self->supports[set] = support;
  self->next_watchers[set] = *first;
  *first = set;
}

void
partition_edges_init (PartitionEdges *self, PartitionJob *job, PartitionClauses *clauses)
{
  const PartitionField *field = job->field;
  const gsize n_words = job->catalog->n_options / 64 + 1;
  const guint32 n_sets = N_KINDS * 2 * field->n_sites;

  self->job = job;
  self->clauses = clauses;
  self->starts = partition_job_new (job, guint32, n_sets + 1);
  self->supports = partition_job_new (job, guint32, n_sets);
  self->next_watchers = partition_job_new (job, guint32, n_sets);
  self->watchers = partition_job_new (job, guint32, n_words);
  self->alive_at_root = partition_job_new (job, guint64, n_words);
  self->unexplained = partition_job_new (job, guint64, n_words);
  self->marks = partition_job_new (job, guint8, field->n_sites);
  partition_clauses_init (clauses, job, 2 * field->n_sites);
  partition_index_init (&self->index, job);

  for (guint32 set = 0; set < n_sets && !job->starved && partition_job_work (job, 2); set++)
    self->starts[set + 1] =
        self->starts[set] + (is_real (field, set / N_KINDS) ? slice_set (self, set) : 0);
  if (!job->starved)
    self->slices = partition_job_new (job, PartitionSlice, self->starts[n_sets]);

  for (guint32 set = 0; set < n_sets && !job->starved && partition_job_work (job, 2); set++)
    {
      const gboolean is_empty = self->starts[set] == self->starts[set + 1];

      if (!is_empty && slice_set (self, set) > 0)
        watch (self, set, self->starts[set]);

      if (!is_empty || (set % N_KINDS != BOTH && !is_real (field, set / N_KINDS)))
        continue;
      self->is_impossible |= clauses->is_true[get_forced (set) ^ 1];
      if (!partition_clauses_is_assigned (clauses, set / N_KINDS))
        partition_clauses_assign (clauses, get_forced (set), PARTITION_NO_REASON);
    }
}

/* Returns a slice of @set that is alive, or one past its last. */
static inline guint32
find_support (PartitionEdges *self, guint32 set)
{
  const PartitionSlice *slices = self->slices;
  const guint64 *alive = self->index.alive;
  const guint32 first = self->starts[set];
  const guint32 end = self->starts[set + 1];
  const guint32 old = self->supports[set];
  guint32 at = old;

  while (at < end && (alive[slices[at].word] & slices[at].bits) == 0)
    at++;
  partition_job_work (self->job, 15 + at - old);
  if (at < end)
    return at;

  at = first;
  while (at < old && (alive[slices[at].word] & slices[at].bits) == 0)
    at++;
  partition_job_work (self->job, at - first);
  return at < old ? at : end;
}

static guint32
visit_watchers (PartitionEdges *self, guint32 word)
{
  const guint8 *is_true = self->clauses->is_true;

  for (guint32 *link = &self->watchers[word]; *link != NO_SET;)
    {
      const guint32 set = *link;
      const PartitionLiteral forced = get_forced (set);

      partition_job_work (self->job, 6);
      if (!is_true[forced] &&
          (self->slices[self->supports[set]].bits & self->index.alive[word]) == 0)
        {
          const guint32 support = find_support (self, set);

          if (support < self->starts[set + 1])
            {
              *link = self->next_watchers[set];
              watch (self, set, support);
              continue;
            }
          if (is_true[forced ^ 1])
            return set | PARTITION_REASON_FOREIGN;
          partition_clauses_assign (self->clauses, forced, set | PARTITION_REASON_FOREIGN);
        }
      link = &self->next_watchers[set];
    }
  return PARTITION_NO_REASON;
}

guint32
partition_edges_propagate (PartitionEdges *self)
{
  PartitionClauses *clauses = self->clauses;
  guint32 conflict = PARTITION_NO_REASON;

  while (conflict == PARTITION_NO_REASON && partition_job_work (self->job, 3))
    if (clauses->n_propagated < clauses->n_trailed)
      conflict = partition_clauses_propagate (clauses);
    else if (self->n_applied < clauses->n_trailed)
      partition_index_kill (&self->index, get_victims (self, clauses->trail[self->n_applied++]));
    else if (self->n_checked < self->index.n_trailed)
      conflict = visit_watchers (self, self->index.trail[self->n_checked++].word);
    else
      break;

  if (clauses->level == 0)
    memcpy (self->alive_at_root, self->index.alive,
            (self->job->catalog->n_options / 64 + 1) * sizeof (guint64));
  return conflict;
}

void
partition_edges_retreat (PartitionEdges *self, gsize mark)
{
  partition_index_revive (&self->index, mark);
  self->n_checked = mark;
  self->n_applied = self->clauses->n_propagated = self->clauses->n_trailed;
}

static inline guint
get_distance (const PartitionField *field, guint32 a, guint32 b)
{
  return ABS ((int) (a / field->stride - b / field->stride)) +
         ABS ((int) (a % field->stride - b % field->stride));
}

/* A true literal from before @position that kills @option. One near to @centre tends to kill
 * many others as well. */
static PartitionLiteral
find_killer (
    PartitionEdges *self, guint32 option, guint32 centre, guint position, const guint8 *at_hand)
{
  const PartitionField *field = self->job->field;
  const guint32 *sites = partition_catalog_get_sites (self->job->catalog, option);
  PartitionLiteral best = 0;
  gint64 best_cost = G_MAXINT64;

  for (guint i = 0; i < field->target.size; i++)
    self->marks[sites[i]] = TRUE;

  for (guint i = 0; i < field->target.size; i++)
    for (guint side = 0; side < 4; side++)
      {
        const guint32 edge = partition_edges_get_edge (field, sites[i], side);
        const guint32 beside = partition_field_step (field, sites[i], side);
        const PartitionLiteral killer = 2 * edge + self->marks[beside];
        const PartitionAssignment *assignment = &self->clauses->assignments[edge];
        gint64 cost;

        if (!self->clauses->is_true[killer] || assignment->position >= position)
          continue;
        cost = DISTANCE_WEIGHT * (gint64) (get_distance (field, sites[i], centre) +
                                           get_distance (field, beside, centre)) +
               LEVEL_WEIGHT * (gint64) assignment->level - HAND_BONUS * at_hand[edge];
        if (cost < best_cost)
          {
            best = killer;
            best_cost = cost;
          }
      }

  for (guint i = 0; i < field->target.size; i++)
    self->marks[sites[i]] = FALSE;
  partition_job_work (self->job, 30 * (guint64) field->target.size);
  g_assert (best_cost < G_MAXINT64);
  return best;
}

guint
partition_edges_explain (PartitionEdges *self,
                         guint32 reason,
                         guint position,
                         const guint8 *at_hand,
                         PartitionLiteral *literals)
{
  const guint32 set = reason & ~PARTITION_REASON_FOREIGN;
  const guint32 centre =
      partition_edges_get_site (self->job->field, set / N_KINDS, set % N_KINDS == SECOND_ONLY);
  const PartitionSet options = get_set (self, set);
  guint64 *unexplained = self->unexplained;
  guint length = 0;

  literals[length++] = get_forced (set);
  for (const PartitionSlice *slice = options.first; slice < options.end; slice++)
    unexplained[slice->word] = slice->bits & self->alive_at_root[slice->word];

  for (const PartitionSlice *slice = options.first; slice < options.end; slice++)
    while (unexplained[slice->word] != 0)
      {
        const guint32 option = slice->word * 64 + __builtin_ctzll (unexplained[slice->word]);
        const PartitionLiteral killer = find_killer (self, option, centre, position, at_hand);
        const PartitionSet victims = get_victims (self, killer);

        literals[length++] = killer ^ 1;
        for (const PartitionSlice *victim = victims.first; victim < victims.end; victim++)
          unexplained[victim->word] &= ~victim->bits;
        partition_job_work (self->job, victims.end - victims.first);
      }
  partition_job_work (self->job, 2 * (options.end - options.first));
  return length;
}
