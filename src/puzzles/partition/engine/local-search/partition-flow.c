/* SPDX-License-Identifier: MIT */

/* The groups are the nodes of an electric network, their errors the currents that are fed in,
 * and the borders the conductors. Conjugate gradients find the potentials. */

#include "partition-flow.h"

#include "puzzles/partition/engine/parts/partition-math.h"

#include <math.h>

/* A plane map has fewer than three borders for each region. */
#define CHANNELS_PER_GROUP 3
#define MAX_ITERATIONS 2000
/* Keeps the potentials finite if some groups are cut off. */
#define LEAK 1e-6

void
partition_flow_init (PartitionFlow *self, PartitionBorders *borders)
{
  PartitionJob *job = borders->job;
  const gsize groups = job->field->groups;

  self->borders = borders;
  self->channels = partition_job_new (job, PartitionChannel, CHANNELS_PER_GROUP * groups);
  self->first_channels = partition_job_new (job, guint32, groups + 1);
  self->potentials = partition_job_new (job, double, groups);
  self->residuals = partition_job_new (job, double, groups);
  self->direction = partition_job_new (job, double, groups);
  self->response = partition_job_new (job, double, groups);
}

/* The groups come in order, so a channel is listed under the first that could give a cell. */
static void
widen_channel (PartitionFlow *self, guint32 group, guint32 other)
{
  for (guint i = self->first_channels[other]; other < group && i < self->first_channels[other + 1];
       i++)
    if (self->channels[i].to == group)
      {
        self->channels[i].width++;
        return;
      }
  for (guint i = self->first_channels[group]; i < self->n_channels; i++)
    if (self->channels[i].to == other)
      {
        self->channels[i].width++;
        return;
      }
  g_assert (self->n_channels < CHANNELS_PER_GROUP * self->borders->job->field->groups);
  self->channels[self->n_channels++] = (PartitionChannel){ group, other, 1 };
}

static void
find_channels (PartitionFlow *self)
{
  const PartitionBorders *borders = self->borders;

  self->n_channels = 0;
  for (guint32 group = 0; group < borders->job->field->groups; group++)
    {
      const guint32 *movable = partition_borders_get_movable (borders, group);

      self->first_channels[group] = self->n_channels;
      for (guint i = 0; i < borders->n_movable[group] && partition_job_work (borders->job, 20); i++)
        for (guint sides = partition_borders_get_foreign (borders, movable[i]); sides != 0;
             sides &= sides - 1)
          widen_channel (self, group,
                         borders->labels[movable[i] + borders->offsets[__builtin_ctz (sides)]]);
    }
}

static double
get_current (const PartitionChannel *channel, const double *potentials)
{
  return channel->width * (potentials[channel->from] - potentials[channel->to]);
}

/* Takes the currents to feed in from `residuals`. */
static void
find_potentials (PartitionFlow *self)
{
  PartitionJob *job = self->borders->job;
  const guint groups = job->field->groups;
  double square = partition_dot (self->residuals, self->residuals, groups);

  memset (self->potentials, 0, groups * sizeof (double));
  memcpy (self->direction, self->residuals, groups * sizeof (double));
  for (guint i = 0;
       i < MAX_ITERATIONS && square > 0.01 && partition_job_work (job, 12 * (guint64) groups); i++)
    {
      const double last_square = square;
      double step;

      for (guint group = 0; group < groups; group++)
        self->response[group] = LEAK * self->direction[group];
      for (const PartitionChannel *channel = self->channels;
           channel < self->channels + self->n_channels; channel++)
        {
          const double current = get_current (channel, self->direction);

          self->response[channel->from] += current;
          self->response[channel->to] -= current;
        }

      step = square / partition_dot (self->direction, self->response, groups);
      partition_add_scaled (self->potentials, self->direction, step, groups);
      partition_add_scaled (self->residuals, self->response, -step, groups);
      square = partition_dot (self->residuals, self->residuals, groups);
      for (guint group = 0; group < groups; group++)
        self->direction[group] =
            self->residuals[group] + square / last_square * self->direction[group];
    }
}

static gint32
round_load (double load)
{
  return (gint32) lround (CLAMP (load, -1e8, 1e8));
}

void
partition_flow_plan (PartitionFlow *self)
{
  const PartitionBorders *borders = self->borders;
  const guint groups = borders->job->field->groups;
  const double mean = borders->mean;

  find_channels (self);

  for (guint group = 0; group < groups; group++)
    self->residuals[group] = borders->errors[group].size;
  find_potentials (self);
  for (PartitionChannel *channel = self->channels; channel < self->channels + self->n_channels;
       channel++)
    channel->load.size = round_load (get_current (channel, self->potentials));

  /* The cells that cross carry the mean digit, and the rest is made up by the choice of cells. */
  for (guint group = 0; group < groups; group++)
    self->residuals[group] = borders->errors[group].sum - mean * borders->errors[group].size;
  find_potentials (self);
  for (PartitionChannel *channel = self->channels; channel < self->channels + self->n_channels;
       channel++)
    channel->load.sum =
        round_load (get_current (channel, self->potentials) + mean * channel->load.size);
}
