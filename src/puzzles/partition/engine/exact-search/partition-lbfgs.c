/* SPDX-License-Identifier: MIT */

#include "partition-lbfgs.h"

#include "puzzles/partition/engine/parts/partition-math.h"

#define MEMORY PARTITION_LBFGS_MEMORY
#define LONGEST_MOVE 3.0

void
partition_lbfgs_init (PartitionLbfgs *self, PartitionJob *job, double scale)
{
  *self = (PartitionLbfgs){
    .job = job, .n = job->field->n_sites, .value = G_MAXDOUBLE, .scale = scale
  };

  self->point = partition_job_new (job, double, self->n);
  self->origin = partition_job_new (job, double, self->n);
  self->gradient = partition_job_new (job, double, self->n);
  self->direction = partition_job_new (job, double, self->n);
  for (guint i = 0; i < MEMORY; i++)
    {
      self->moves[i] = partition_job_new (job, double, self->n);
      self->changes[i] = partition_job_new (job, double, self->n);
    }
}

static void
accept_point (PartitionLbfgs *self, const double *gradient)
{
  const guint slot = self->n_moves % MEMORY;
  double *move = self->moves[slot];
  double *change = self->changes[slot];

  for (guint i = 0; i < self->n && partition_job_work (self->job, 3); i++)
    {
      move[i] = self->point[i] - self->origin[i];
      change[i] = gradient[i] - self->gradient[i];
      self->origin[i] = self->point[i];
      self->gradient[i] = gradient[i];
    }

  self->curvatures[slot] = partition_dot (move, change, self->n);
  self->n_moves = self->curvatures[slot] > 1e-9 ? self->n_moves + 1 : 0;
  if (self->n_moves > 0)
    self->scale = self->curvatures[slot] / partition_dot (change, change, self->n);
}

static void
choose_direction (PartitionLbfgs *self)
{
  const guint n = self->n;
  const guint oldest = self->n_moves - MIN (self->n_moves, MEMORY);
  double *direction = self->direction;
  double alphas[MEMORY] = { 0 };
  double longest = 1e-9;

  for (guint i = 0; i < n; i++)
    direction[i] = -self->gradient[i];
  for (guint age = self->n_moves; age-- > oldest && partition_job_work (self->job, n);)
    {
      const guint slot = age % MEMORY;

      alphas[slot] = partition_dot (self->moves[slot], direction, n) / self->curvatures[slot];
      partition_add_scaled (direction, self->changes[slot], -alphas[slot], n);
    }

  /* In a sum of exponentials, the curvature grows with the gradient, which is at least -1. */
  for (guint i = 0; i < n; i++)
    direction[i] *= self->scale / (1 + 0.6 * self->gradient[i]);

  for (guint age = oldest; age < self->n_moves && partition_job_work (self->job, n); age++)
    {
      const guint slot = age % MEMORY;
      const double beta =
          partition_dot (self->changes[slot], direction, n) / self->curvatures[slot];

      partition_add_scaled (direction, self->moves[slot], alphas[slot] - beta, n);
    }

  for (guint i = 0; i < n; i++)
    longest = MAX (longest, ABS (direction[i]));
  self->slope = partition_dot (direction, self->gradient, n);
  self->step = MIN (1, LONGEST_MOVE / longest);
}

void
partition_lbfgs_advance (PartitionLbfgs *self, double value, const double *gradient)
{
  const double rounding = 1e-6 * self->n;

  if (value - rounding > self->value + 1e-4 * self->step * self->slope)
    self->step *= 0.3;
  else
    {
      self->value = value;
      accept_point (self, gradient);
      choose_direction (self);
    }

  for (guint i = 0; i < self->n && partition_job_work (self->job, 3); i++)
    self->point[i] = self->origin[i] + self->step * self->direction[i];
}
