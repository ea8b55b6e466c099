/* SPDX-License-Identifier: MIT */

/* Large groups have long borders, across which nearly any load can be traded. A planned flow
 * removes most of the errors, and what is left is passed along paths until it cancels out. */

#include "partition-border-exchange.h"
#include "partition-flow.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

/* So many rounds without progress end an attempt. */
#define PATIENCE 30
/* Each round with little progress allows more ragged borders where errors are left. */
#define ROUGHENING 0.9f
#define MIN_SMOOTHNESS 0.2f
/* How many cells of a border are looked at for a way on. */
#define SAMPLES 12
#define UNREACHED G_MAXUINT32

static const double cautions[] = { 0.02, 0.5, 0.05, 5 };

typedef struct
{
  PartitionJob *job;
  PartitionBorders borders;
  PartitionFlow flow;
  PartitionExchange trade;
  guint32 *queue;
  guint32 *path;
  guint32 *parents; /* for each group */
  guint n_attempts;
  guint patience; /* the rounds that are left to this attempt, unless it gets better */
  gboolean is_flowing;
  double least_error;
} Balance;

static void
balance_init (gpointer state, PartitionJob *job)
{
  Balance *self = state;

  self->job = job;
  partition_borders_init (&self->borders, job);
  partition_flow_init (&self->flow, &self->borders);
  partition_exchange_init (&self->trade, &self->borders);
  self->queue = partition_job_new (job, guint32, job->field->groups);
  self->path = partition_job_new (job, guint32, job->field->groups);
  self->parents = partition_job_new (job, guint32, job->field->groups);
  for (guint group = 0; !job->starved && group < job->field->groups; group++)
    self->parents[group] = UNREACHED;
}

static void
follow_flow (Balance *self)
{
  partition_flow_plan (&self->flow);
  for (guint i = 0; i < self->flow.n_channels && !self->job->stopped; i++)
    {
      const PartitionChannel *channel = &self->flow.channels[i];

      partition_exchange_run (&self->trade, channel->from, channel->to, channel->load, TRUE);
    }
}

static guint
measure (PartitionLoad load)
{
  return 4 * ABS (load.size) + ABS (load.sum);
}

static gboolean
cancels (PartitionLoad a, PartitionLoad b)
{
  return measure ((PartitionLoad){ a.size + b.size, a.sum + b.sum }) < measure (a) + measure (b);
}

/* Leaves in `path` a short path from a group that has an opposite error back to @source, and
 * returns its length. Wide borders are likelier to be met first. */
static guint
find_path (Balance *self, guint32 source)
{
  const PartitionBorders *borders = &self->borders;
  guint32 *queue = self->queue;
  guint32 goal = UNREACHED;
  guint n_queued = 1;
  guint length = 0;

  queue[0] = self->parents[source] = source;
  for (guint head = 0; head < n_queued && goal == UNREACHED && partition_job_work (self->job, 200);
       head++)
    {
      const guint32 group = queue[head];
      const guint n_movable = borders->n_movable[group];

      for (guint i = 0; i < MIN (n_movable, SAMPLES) && goal == UNREACHED; i++)
        {
          const guint64 bits = tsr_random_next (&self->job->random);
          const guint32 site =
              partition_borders_get_movable (borders, group)[(bits >> 32) * n_movable >> 32];
          const guint32 other =
              borders->labels[partition_borders_pick_foreign (borders, site, bits)];

          if (self->parents[other] != UNREACHED)
            continue;
          self->parents[other] = group;
          queue[n_queued++] = other;
          if (cancels (borders->errors[source], borders->errors[other]))
            goal = other;
        }
    }

  for (; goal != UNREACHED && goal != source; goal = self->parents[goal])
    self->path[length++] = goal;
  for (guint i = 0; i < n_queued; i++)
    self->parents[queue[i]] = UNREACHED;
  return length;
}

static void
pass_errors (Balance *self)
{
  for (guint32 source = 0; source < self->job->field->groups && partition_job_work (self->job, 2);
       source++)
    {
      PartitionLoad load = self->borders.errors[source];
      guint32 giver = source;

      for (guint length = partition_load_is_zero (load) ? 0 : find_path (self, source); length > 0;
           length--)
        {
          const guint32 taker = self->path[length - 1];
          const PartitionLoad rest =
              partition_exchange_run (&self->trade, giver, taker, load, FALSE);

          load = (PartitionLoad){ load.size - rest.size, load.sum - rest.sum };
          giver = taker;
        }
    }
}

static double
sum_errors (const Balance *self)
{
  double sum = 0;

  for (guint group = 0; group < self->job->field->groups; group++)
    sum += measure (self->borders.errors[group]);
  return sum;
}

static PartitionVerdict
balance_run (gpointer state)
{
  Balance *self = state;

  while (partition_job_has_turn (self->job))
    {
      double error;

      if (self->patience == 0)
        {
          if (!partition_borders_reset (&self->borders,
                                        cautions[self->n_attempts++ % G_N_ELEMENTS (cautions)]))
            break;
          self->is_flowing = TRUE;
          self->trade.smoothness = 1;
          self->least_error = G_MAXDOUBLE;
        }
      else if (self->is_flowing)
        follow_flow (self);
      else
        pass_errors (self);
      partition_job_note_fitted (self->job, self->job->field->groups - self->borders.n_wrong);
      if (self->borders.n_wrong == 0)
        return PARTITION_VERDICT_SOLVED;

      error = sum_errors (self);
      self->is_flowing &= error < 0.9 * self->least_error && error > 8.0 * self->job->field->groups;
      self->patience = error < self->least_error ? PATIENCE : self->patience - 1;
      if (error > 0.8 * self->least_error)
        self->trade.smoothness = MAX (self->trade.smoothness * ROUGHENING, MIN_SMOOTHNESS);
      self->least_error = MIN (self->least_error, error);
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_balance_method = { sizeof (Balance), balance_init, balance_run };
