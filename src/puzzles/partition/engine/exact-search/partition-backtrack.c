/* SPDX-License-Identifier: MIT */

/* Grows one group after another, each from the first free cell, and looks at what a half-grown
 * group leaves over, which is what makes large groups feasible. After a solution it goes on to the
 * next, so it also lists and counts. */

#include "puzzles/partition/engine/count/partition-count-methods.h"
#include "puzzles/partition/engine/parts/partition-enumerate.h"
#include "puzzles/partition/engine/parts/partition-pockets.h"
#include "puzzles/partition/engine/parts/partition-words.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

/* An area that is larger than this, and than two groups, is not worth measuring. */
#define LARGE_AREA 256
#define WORK_PER_REPORT (1 << 23)

typedef struct
{
  PartitionJob *job;
  PartitionEnumerator enumerator; /* its arrays start at those of the group that is growing */
  PartitionPockets pockets;
  guint group;
  guint32 *depths; /* for each earlier group, that of the enumerator */
  guint8 *has_cut; /* for each step of each group: the free cells beside it may lie apart */
  gboolean is_new; /* the group has no root yet */
} Backtrack;

static void
backtrack_init (gpointer state, PartitionJob *job)
{
  Backtrack *self = state;
  const PartitionField *field = job->field;

  self->job = job;
  self->is_new = TRUE;
  self->depths = partition_job_new (job, guint32, field->groups);
  self->has_cut = partition_job_new (job, guint8, field->n_cells);
  job->labels = partition_job_new (job, guint32, field->n_sites);
  partition_enumerator_init_stepwise (&self->enumerator, job, MAX (field->groups - 1, 1));
  partition_pockets_init (&self->pockets, job, self->enumerator.taken);
  self->pockets.max_size = MAX (LARGE_AREA, 2 * field->target.size);
}

/* Whether the free cells beside the group may lie apart, now that a step at @depth has added a
 * cell. They do not if they did not before, and its free neighbours are joined just around it. */
static gboolean
may_cut (const Backtrack *self, guint depth)
{
  const PartitionField *field = self->job->field;
  const gssize stride = field->stride;
  const gssize ring[9] = { -stride,    1 - stride, 1,           stride + 1, stride,
                           stride - 1, -1,         -stride - 1, -stride };
  const guint8 *taken = self->enumerator.taken + self->enumerator.cells[depth];
  guint n_arcs = 0;

  if (field->marks != NULL || self->has_cut[self->group * field->target.size + depth])
    return TRUE;
  for (guint i = 0; i < 8; i += 2)
    n_arcs += (taken[ring[i]] == 0) & ((taken[ring[i + 1]] | taken[ring[i + 2]]) != 0);
  return n_arcs > 1;
}

/* Takes what the group must still absorb of @area from what it has to @spare. */
static gboolean
can_settle (const Backtrack *self, PartitionArea area, PartitionTarget *spare)
{
  const PartitionTarget target = self->job->field->target;
  const gboolean is_small = area.size < target.size;
  const PartitionTarget owed = { area.size % target.size, is_small ? area.sum : 0 };
  guint candidates = 0;

  if (owed.size > spare->size || owed.sum > spare->sum)
    return FALSE;
  spare->size -= owed.size;
  spare->sum -= owed.sum;

  for (guint i = 0; i < area.size; i++)
    candidates |= self->enumerator.blocked[area.sites[i]];
  if (is_small)
    return (candidates & PARTITION_BLOCKED_TRIED) == 0;
  return (candidates & PARTITION_BLOCKED) || partition_target_divides (target, area.size, area.sum);
}

/* Whether the half-grown group can still leave whole groups in each area beside it. */
static gboolean
can_grow (Backtrack *self)
{
  const PartitionField *field = self->job->field;
  const PartitionEnumerator *enumerator = &self->enumerator;
  const PartitionEnumeratorStep *step = &enumerator->steps[enumerator->depth];
  PartitionTarget spare = { field->target.size - step->size, step->need };
  gboolean fits = TRUE;
  guint n_areas = 0;

  if (may_cut (self, enumerator->depth - 1))
    {
      for (guint i = 0; i < step->end && fits; i++)
        {
          const guint32 site = enumerator->candidates[i];

          if ((enumerator->taken[site] | self->pockets.seen[site]) == 0)
            {
              fits = can_settle (self, partition_pockets_measure (&self->pockets, site), &spare);
              n_areas++;
            }
        }
      partition_job_work (self->job, step->end);
      partition_pockets_reset (&self->pockets);
    }
  self->has_cut[self->group * field->target.size + enumerator->depth] = n_areas > 1;
  return fits;
}

/* Moves the enumerator's arrays on to the next group, or back. */
static void
shift_group (Backtrack *self, int by)
{
  const gssize n_candidates = (gssize) partition_enumerator_count_candidates (self->job->field);
  const gssize size = self->job->field->target.size;

  self->group += by;
  self->enumerator.candidates += by * n_candidates;
  self->enumerator.swaps += by * n_candidates;
  self->enumerator.steps += by * size;
  self->enumerator.cells += by * size;
  self->enumerator.n_taken = by < 0 ? size : 0;
  partition_job_work (self->job, 6 * size);
}

/* The candidates that the group passed over are free for later groups. */
static void
place_group (Backtrack *self)
{
  PartitionEnumerator *enumerator = &self->enumerator;

  partition_enumerator_mark_candidates (enumerator, FALSE);
  for (guint i = 0; i < enumerator->n_taken; i++)
    {
      const guint32 site = enumerator->cells[i];

      enumerator->blocked[site] |= enumerator->blocked[site] == FALSE;
      enumerator->taken[site] = PARTITION_TAKEN;
      self->job->labels[site] = self->group;
    }
  self->depths[self->group] = enumerator->depth;
  self->is_new = TRUE;
  shift_group (self, 1);
  partition_job_note_fitted (self->job, self->group);
}

static void
lift_group (Backtrack *self)
{
  PartitionEnumerator *enumerator = &self->enumerator;

  shift_group (self, -1);
  enumerator->depth = self->depths[self->group];
  partition_enumerator_mark_candidates (enumerator, TRUE);
  for (guint i = 0; i < enumerator->n_taken; i++)
    enumerator->taken[enumerator->cells[i]] = PARTITION_TAKEN_NOW;
}

/* The largest region that marks join comes first, since a mistake in it shows soonest there. */
static guint32
find_root (const Backtrack *self)
{
  const PartitionField *field = self->job->field;
  const PartitionEnumerator *enumerator = &self->enumerator;
  const PartitionRegionLink *links = enumerator->links;
  const guint32 from =
      links == NULL && self->group > 0 ? *(enumerator->cells - field->target.size) : 0;
  guint32 root = from;

  while (enumerator->blocked[root])
    root++;
  for (guint32 site = root; links != NULL && site < field->n_sites; site++)
    if (!enumerator->blocked[site] && links[site].size > links[root].size)
      root = site;
  partition_job_work (self->job, links != NULL ? field->n_sites : root - from);
  return root;
}

/* The last group is all that is left, if that is one area with no border inside it. */
static gboolean
label_rest (Backtrack *self, guint32 root)
{
  const PartitionField *field = self->job->field;
  const PartitionArea area = partition_pockets_measure (&self->pockets, root);
  gboolean is_group = area.size == field->target.size;

  for (guint i = 0; i < area.size; i++)
    {
      const guint32 site = area.sites[i];

      self->job->labels[site] = self->group;
      for (guint sides = partition_field_get_borders (field, site); sides != 0; sides &= sides - 1)
        is_group &=
            self->enumerator.taken[partition_field_step (field, site, __builtin_ctz (sides))] !=
            FALSE;
    }
  partition_pockets_reset (&self->pockets);
  return is_group;
}

static PartitionVerdict
backtrack_run (gpointer state)
{
  Backtrack *self = state;
  PartitionEnumerator *enumerator = &self->enumerator;
  const guint last = self->job->field->groups - 1;

  while (partition_job_has_turn (self->job))
    if (self->is_new)
      {
        self->is_new = FALSE;
        if (self->group < last)
          partition_enumerator_start (enumerator, self->job->field, find_root (self));
        else if (label_rest (self, find_root (self)))
          return PARTITION_VERDICT_SOLVED;
      }
    else
      switch (self->group < last ? partition_enumerator_advance (enumerator, self->job)
                                 : PARTITION_WALK_DONE)
        {
        case PARTITION_WALK_GROWN:
          if (!can_grow (self))
            partition_enumerator_retreat (enumerator);
          break;
        case PARTITION_WALK_FOUND:
          if (self->group + 1 == last || !may_cut (self, enumerator->depth) ||
              partition_pockets_find (&self->pockets, enumerator->cells) == 0)
            place_group (self);
          break;
        case PARTITION_WALK_DONE:
          if (self->group == 0)
            return PARTITION_VERDICT_NONE;
          if (self->group < last)
            enumerator->blocked[enumerator->candidates[0]] = FALSE;
          lift_group (self);
          break;
        case PARTITION_WALK_PAUSED:
        default:
          break;
        }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_backtrack_method = { sizeof (Backtrack), backtrack_init,
                                                     backtrack_run, .knows_marks = TRUE };

/* The first choice at a step leaves the most to choose from, about half of it all. */
static double
get_fraction (const Backtrack *self)
{
  const gsize size = self->job->field->target.size;
  const PartitionEnumeratorStep *steps = self->enumerator.steps - self->group * size;
  const guint depth = self->group > 0 ? self->depths[0] : self->enumerator.depth;
  double fraction = 0;
  double share = 1;

  for (guint i = 1; i < MIN (depth, 64); i++)
    {
      for (guint tried = steps[i - 1].next + 1; tried < steps[i].next; tried++)
        fraction += share /= 2;
      if (steps[i].next < steps[i].end)
        share /= 2;
    }
  return fraction;
}

/* Each of @visit, @on_bound and @count can be NULL. */
static PartitionOutcome
search (const PartitionField *field,
        TsrBudget *budget,
        PartitionVisitFunc visit,
        PartitionBoundFunc on_bound,
        gpointer user_data,
        mpz_t count)
{
  g_auto (PartitionJob) job = { field, budget, .credit = WORK_PER_REPORT };
  PartitionVerdict verdict = PARTITION_VERDICT_OPEN;
  Backtrack self = { 0 };
  guint64 n_found = 0;

  backtrack_init (&self, &job);
  while (verdict != PARTITION_VERDICT_NONE && partition_job_require (&job))
    {
      verdict = backtrack_run (&self);
      if (verdict == PARTITION_VERDICT_SOLVED)
        {
          n_found++;
          if (visit != NULL && !visit (job.labels, user_data))
            return PARTITION_SOLVED;
          continue;
        }

      job.credit = WORK_PER_REPORT;
      if (count != NULL)
        partition_words_to_number (&n_found, 1, count);
      if (verdict == PARTITION_VERDICT_OPEN)
        tsr_budget_report (budget, get_fraction (&self), NULL);
      if (on_bound != NULL)
        on_bound (count, user_data);
    }
  if (verdict != PARTITION_VERDICT_NONE)
    return PARTITION_STOPPED;
  return n_found > 0 ? PARTITION_SOLVED : PARTITION_NONE;
}

PartitionOutcome
partition_backtrack_list (const PartitionField *field,
                          TsrBudget *budget,
                          PartitionVisitFunc visit,
                          gpointer user_data)
{
  return search (field, budget, visit, NULL, user_data, NULL);
}

PartitionOutcome
partition_backtrack_count (const PartitionField *field,
                           TsrBudget *budget,
                           PartitionBoundFunc on_bound,
                           gpointer user_data,
                           mpz_t count)
{
  mpz_set_ui (count, 0);
  return search (field, budget, NULL, on_bound, user_data, count);
}
