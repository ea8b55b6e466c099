/* SPDX-License-Identifier: MIT */

/* Looks for a region that lacks more than the groups across its edge could bring in. It tries all
 * straight and diagonal cuts, and diamonds around the highest digits. The inequality is in
 * docs/partition-proofs.md. */

#include "partition-methods.h"

#include <string.h>

#define N_SLICINGS 5

/* The checker's limit. */
#define MAX_SIZE 65536

/* Cells whose layers differ by n are at least n steps apart. */
typedef struct
{
  guint32 counts[10];
} Layer;

typedef struct
{
  PartitionJob *job;
  guint slicing;
  int peak_row;
  int peak_column;
  Layer *layers;
  int n_layers;
} Reach;

static void
reach_init (gpointer state, PartitionJob *job)
{
  Reach *self = state;

  self->job = job;
  self->n_layers = (int) (job->field->n_sites / job->field->stride + job->field->stride);
  self->layers = partition_job_new (job, Layer, self->n_layers);
}

static inline int
get_layer (const Reach *self, int row, int column)
{
  const int layers[N_SLICINGS] = {
    column,
    row,
    row + column,
    row + (int) self->job->field->stride - column,
    ABS (row - self->peak_row) + ABS (column - self->peak_column),
  };

  return layers[self->slicing];
}

static gint64
get_excess (const Reach *self, int digit)
{
  return (gint64) self->job->field->target.size * digit - self->job->field->target.sum;
}

static void
fill_layers (Reach *self)
{
  const PartitionField *field = self->job->field;

  memset (self->layers, 0, self->n_layers * sizeof (Layer));
  for (guint32 row = 0, site = 0;
       site < field->n_sites && partition_job_work (self->job, 3 * field->stride); row++)
    for (guint32 column = 0; column < field->stride; column++, site++)
      if (field->digits[site] != PARTITION_HOLE)
        self->layers[get_layer (self, (int) row, (int) column)].counts[field->digits[site]]++;
}

/* The mean of the layers, by how far their digits are from the average. */
static int
find_peak (const Reach *self)
{
  double total = 1e-9;
  double moment = 0;

  for (int i = 0; i < 10 * self->n_layers; i++)
    {
      const double excess = (double) get_excess (self, i % 10);
      const int layer = i / 10;

      total += self->layers[layer].counts[i % 10] * excess * excess;
      moment += self->layers[layer].counts[i % 10] * excess * excess * layer;
    }

  return (int) (moment / total + 0.5);
}

/* Whether the layers before @cut, which have @excess, cannot be evened out with the rest. */
static gboolean
is_short (Reach *self, int cut, gint64 excess, gint64 spread)
{
  const gint64 size = self->job->field->target.size;
  gint64 left = (ABS (excess) / size - 1) * 4 * spread * size * size;

  for (int distance = 1;
       distance < MIN (size, self->n_layers) && left >= 0 && partition_job_work (self->job, 40);
       distance++)
    for (int side = 0; side < 2; side++)
      {
        const int layer = side == 0 ? cut - distance : cut + distance - 1;
        const int sign = (side == 0) == (excess > 0) ? 1 : -1;

        for (int digit = 0; digit <= 9 && layer >= 0 && layer < self->n_layers; digit++)
          {
            const gint64 gain =
                sign * get_excess (self, digit) - spread * (2 * distance - 1 - size);

            left -= gain > 0 ? gain * gain * self->layers[layer].counts[digit] : 0;
          }
      }

  return left >= 0 && !self->job->stopped;
}

static void
write_proof (Reach *self, int cut, gboolean is_before, int spread)
{
  const PartitionField *field = self->job->field;
  PartitionProof *proof = partition_job_start_proof (self->job, PARTITION_PROOF_REGION, 0);

  partition_proof_add (proof, spread);
  for (guint32 site = 0, length = 0; site < field->n_sites; site++)
    if (field->digits[site] != PARTITION_HOLE &&
        (get_layer (self, (int) (site / field->stride), (int) (site % field->stride)) < cut) ==
            is_before)
      length++;
    else if (length > 0)
      {
        partition_proof_add (proof, (gint32) (site - length));
        partition_proof_add (proof, (gint32) length);
        length = 0;
      }
}

static PartitionVerdict
reach_run (gpointer state)
{
  Reach *self = state;

  for (; self->slicing < N_SLICINGS && self->job->field->target.size <= MAX_SIZE; self->slicing++)
    {
      gint64 excess = 0;

      if (!partition_job_has_turn (self->job))
        return PARTITION_VERDICT_OPEN;
      fill_layers (self);
      if (self->slicing < 2)
        *(self->slicing == 0 ? &self->peak_column : &self->peak_row) = find_peak (self);

      for (int cut = 1; cut < self->n_layers; cut++)
        {
          for (int digit = 0; digit <= 9; digit++)
            excess += self->layers[cut - 1].counts[digit] * get_excess (self, digit);
          for (int spread = 1; spread <= 9; spread++)
            if (is_short (self, cut, excess, spread))
              {
                write_proof (self, cut, excess < 0, spread);
                return PARTITION_VERDICT_NONE;
              }
        }
    }

  return PARTITION_VERDICT_RETIRED;
}

const PartitionMethod partition_reach_method = { sizeof (Reach), reach_init, reach_run,
                                                 .knows_marks = TRUE, .gives_proofs = TRUE };
