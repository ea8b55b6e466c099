/* SPDX-License-Identifier: MIT */

/* Looks for a price for each cell such that, if each option is used in proportion to the
 * exponential of its price, every cell is covered once. Those prices minimise
 *
 *   groups × log (Σ exp (price of an option)) − Σ price of a cell.
 *
 * The shares tell a search what to try first. With no fractional cover there is no minimum, and
 * the prices run off in a direction that proves it. */

#include "partition-lbfgs.h"
#include "puzzles/partition/engine/parts/partition-catalog.h"
#include "puzzles/partition/engine/parts/partition-math.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

#include <math.h>
#include <stdlib.h>

#define MAX_PASSES 400

/* How many passes may go by for the sake of small weights. */
#define PATIENCE 5
/* The merits are taken at this pass, or when the prices have settled. */
#define MERIT_PASS 30
/* The sum of the squared errors in coverage at which they have. */
#define SETTLED 0.02
/* Compact groups fit together more often, so each square of four cells doubles the share. */
#define MAX_LOOPS 20

typedef struct
{
  PartitionJob *job;
  PartitionLbfgs prices;
  double *factors;  /* for each site */
  double *coverage; /* for each site */
  gint32 *weights;  /* for each site */
  double *sorted;   /* for each cell */
  guint n_passes;
  guint n_refutations; /* passes whose prices were a proof */
  guint32 next_option;
  double total;   /* of the shares in this pass */
  double dearest; /* the largest product of factors in it */
} FractionalCover;

/* Only differences matter, so the prices are taken from their mean. */
static void
start_pass (FractionalCover *self)
{
  const PartitionField *field = self->job->field;
  const double limit = 600.0 / field->target.size; /* so that no product overflows */
  const double *prices = self->prices.point;
  double mean = 0;

  for (guint32 site = 0; site < field->n_sites; site++)
    mean += field->digits[site] == PARTITION_HOLE ? 0 : prices[site] / field->n_cells;
  for (guint32 site = 0; site < field->n_sites && partition_job_work (self->job, 10); site++)
    {
      const double price = CLAMP (prices[site] - mean, -limit, limit);

      self->factors[site] = partition_exp (price);
      self->coverage[site] = 0;
    }
  self->next_option = 0;
  self->total = self->dearest = 0;
}

static void
fractional_cover_init (gpointer state, PartitionJob *job)
{
  FractionalCover *self = state;

  self->job = job;
  self->factors = partition_job_new (job, double, job->field->n_sites);
  self->coverage = partition_job_new (job, double, job->field->n_sites);
  self->weights = partition_job_new (job, gint32, job->field->n_sites);
  self->sorted = partition_job_new (job, double, job->field->n_cells);
  partition_lbfgs_init (&self->prices, job, 1.5 / job->field->target.size);
  if (!job->starved)
    start_pass (self);
}

static inline double
multiply_factors (const double *factors, const guint32 *sites, gsize size)
{
  double product = size % 2 ? factors[sites[size - 1]] : 1;

  for (gsize i = 0; i + 1 < size; i += 2)
    product *= factors[sites[i]] * factors[sites[i + 1]];
  return product;
}

static inline double
get_prior (const PartitionCatalog *catalog, guint32 option)
{
  return 1 << MIN (catalog->loops[option], MAX_LOOPS);
}

static void
spread_shares (FractionalCover *self)
{
  const PartitionCatalog *catalog = self->job->catalog;
  const guint32 end = MIN (self->next_option + 1024, catalog->n_options);
  const gsize size = catalog->size;
  double *coverage = self->coverage;
  double total = self->total;
  double dearest = self->dearest;

  for (guint32 option = self->next_option; option < end; option++)
    {
      const guint32 *sites = partition_catalog_get_sites (catalog, option);
      const double product = multiply_factors (self->factors, sites, size);
      const double share = product * get_prior (catalog, option);

      for (gsize i = 0; i < size; i++)
        coverage[sites[i]] += share;
      total += share;
      dearest = MAX (dearest, product);
    }

  partition_job_work (self->job, (end - self->next_option) * (size + 2));
  self->next_option = end;
  self->total = total;
  self->dearest = dearest;
}

/* A cover holds each cell once, so whatever the weights of the cells, its heaviest option weighs
 * at least the total over the number of groups. This is in integers: rounding can lose a proof,
 * but never make one. */
static gboolean
is_refuted (FractionalCover *self)
{
  const PartitionCatalog *catalog = self->job->catalog;
  const PartitionField *field = self->job->field;
  gint64 total = 0;

  for (guint32 site = 0; site < field->n_sites; site++)
    total += self->weights[site];

  for (guint32 option = 0; option < catalog->n_options; option++)
    {
      gint64 weight = 0;

      for (guint i = 0; i < catalog->size; i++)
        weight += self->weights[partition_catalog_get_sites (catalog, option)[i]];
      if (weight * field->groups >= total || !partition_job_work (self->job, catalog->size))
        return FALSE;
    }
  return TRUE;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Rounds the prices to the smallest weights that are a proof. Ones that do not fit in the corner of
 * a cell are taken only when more passes have not helped. */
static gboolean
find_proof (FractionalCover *self)
{
  static const double ranges[] = { 1, 2, 4, 9, 30, 99, 1e7 };
  const PartitionField *field = self->job->field;
  const double *prices = self->prices.point;
  const guint n_ranges = G_N_ELEMENTS (ranges) - (self->n_refutations++ < PATIENCE);
  double *sorted = self->sorted;
  guint n_sorted = 0;
  double median;
  double spread;

  for (guint32 site = 0; site < field->n_sites; site++)
    if (field->digits[site] != PARTITION_HOLE)
      sorted[n_sorted++] = prices[site];
  qsort (sorted, n_sorted, sizeof *sorted, compare_doubles);
  median = sorted[n_sorted / 2];
  spread = MAX (sorted[n_sorted - 1] - median, median - sorted[0]) + 1e-9;

  for (guint i = 0; i < n_ranges; i++)
    {
      for (guint32 site = 0; site < field->n_sites; site++)
        if (field->digits[site] != PARTITION_HOLE)
          self->weights[site] = (gint32) lround ((prices[site] - median) / spread * ranges[i]);
      if (is_refuted (self))
        {
          g_array_append_vals (
              partition_job_start_proof (self->job, PARTITION_PROOF_WEIGHTS, 0)->numbers,
              self->weights, field->n_sites);
          return TRUE;
        }
    }

  return FALSE;
}

static void
publish_merits (FractionalCover *self)
{
  PartitionCatalog *catalog = self->job->catalog;
  const double scale = self->job->field->groups / self->total;

  for (guint32 option = 0; option < catalog->n_options; option++)
    {
      const double product = multiply_factors (
          self->factors, partition_catalog_get_sites (catalog, option), catalog->size);
      const double merit =
          G_MAXUINT8 + PARTITION_MERIT_STEPS *
                           partition_log (product * get_prior (catalog, option) * scale + 1e-30);

      catalog->merits[option] = (guint8) CLAMP (merit, 0, G_MAXUINT8);
      if (!partition_job_work (self->job, catalog->size + 5))
        return;
    }
  g_atomic_int_set (&catalog->has_merits, TRUE);
}

static PartitionVerdict
finish_pass (FractionalCover *self)
{
  const PartitionField *field = self->job->field;
  double *gradient = self->coverage;
  gboolean is_settled;

  if (self->job->stopped)
    return PARTITION_VERDICT_OPEN;
  if (self->dearest < 0.999 && find_proof (self))
    return PARTITION_VERDICT_NONE;

  for (guint32 site = 0; site < field->n_sites; site++)
    if (field->digits[site] != PARTITION_HOLE)
      gradient[site] = self->coverage[site] / self->total * field->groups - 1;
  is_settled = partition_dot (gradient, gradient, field->n_sites) < SETTLED;

  if (++self->n_passes == MERIT_PASS || (is_settled && self->n_passes < MERIT_PASS))
    publish_merits (self);
  if (is_settled || self->n_passes == MAX_PASSES)
    return PARTITION_VERDICT_RETIRED;

  partition_lbfgs_advance (&self->prices, field->groups * partition_log (self->total), gradient);
  start_pass (self);
  return PARTITION_VERDICT_OPEN;
}

static PartitionVerdict
fractional_cover_run (gpointer state)
{
  FractionalCover *self = state;
  PartitionVerdict verdict = PARTITION_VERDICT_OPEN;

  while (verdict == PARTITION_VERDICT_OPEN && partition_job_has_turn (self->job))
    if (self->next_option < self->job->catalog->n_options)
      spread_shares (self);
    else
      verdict = finish_pass (self);
  return verdict;
}

const PartitionMethod partition_fractional_cover_method = {
  sizeof (FractionalCover), fractional_cover_init, fractional_cover_run, .needs_catalog = TRUE,
  .max_sites = 1 << 19,     .gives_proofs = TRUE,  .knows_marks = TRUE
};
