/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-job.h"

G_BEGIN_DECLS

#define PARTITION_LBFGS_MEMORY 6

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

  double *moves[PARTITION_LBFGS_MEMORY];
  double *changes[PARTITION_LBFGS_MEMORY]; /* of the gradient, with each move */
  double curvatures[PARTITION_LBFGS_MEMORY];
  guint n_moves;
  double scale;
} PartitionLbfgs;

/* It starts at zero, with a step of @scale times the gradient. */
void partition_lbfgs_init (PartitionLbfgs *self, PartitionJob *job, double scale);

/* Takes the @value and @gradient at `point`, and moves `point` on. */
void partition_lbfgs_advance (PartitionLbfgs *self, double value, const double *gradient);

G_END_DECLS
