/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-job.h"

G_BEGIN_DECLS

#define PARTITION_MINIMIZER_MEMORY 6

/* L-BFGS over one number for each site. The caller evaluates each point that it asks for. */
typedef struct
{
  PartitionJob *job;
  guint n;
  double *point; /* to evaluate next */

  double *origin; /* the best point so far, and its gradient and value */
  double *gradient;
  double value;
  double *direction;
  double slope;
  double step;

  double *moves[PARTITION_MINIMIZER_MEMORY];
  double *changes[PARTITION_MINIMIZER_MEMORY]; /* of the gradient, with each move */
  double curvatures[PARTITION_MINIMIZER_MEMORY];
  guint n_moves;
  double scale;
} PartitionMinimizer;

/* It starts at zero, with a step of @scale times the gradient. */
void partition_minimizer_init (PartitionMinimizer *self, PartitionJob *job, double scale);

/* Takes the @value and @gradient at `point`, and moves `point` on. */
void partition_minimizer_advance (PartitionMinimizer *self, double value, const double *gradient);

G_END_DECLS
