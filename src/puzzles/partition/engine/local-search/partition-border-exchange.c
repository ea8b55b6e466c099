/* SPDX-License-Identifier: MIT */

#include "partition-border-exchange.h"

#include "partition-branch-move.h"

#include <math.h>

/* The costs, in units of the temperature. */
#define BORDER_COST 1.5f
#define ROUGH_BORDER_COST 2.3f
#define SIZE_COST 0.35f
#define SIZE_COST_BEND 6.0f
#define FIRST_PULL 0.5f
#define PULL_STEP 0.08f
/* So many sweeps without progress end a trade. */
#define PATIENCE 60
/* A rough trade may leave this distance, and nearer than this the pull does not grow. */
#define NEAR 2.0f

void
partition_exchange_init (PartitionExchange *self, PartitionBorders *borders)
{
  self->borders = borders;
  self->sites = partition_job_new (borders->job, guint32, borders->job->field->n_cells);
  self->is_listed = partition_job_new (borders->job, guint8, borders->job->field->n_sites);
}

static inline guint32
get_partner (guint32 group, const guint32 pair[2])
{
  return group == pair[0] ? pair[1] : pair[0];
}

static inline gboolean
can_cross (const PartitionExchange *self, guint32 site, const guint32 pair[2])
{
  const guint32 group = self->borders->labels[site];

  return self->borders->positions[site] != 0 && (group == pair[0] || group == pair[1]) &&
         partition_borders_count_contacts (self->borders, site, get_partner (group, pair)) > 0;
}

static inline void
offer (PartitionExchange *self, guint32 site, const guint32 pair[2])
{
  if (!self->is_listed[site] && can_cross (self, site, pair))
    {
      self->is_listed[site] = TRUE;
      self->sites[self->n_sites++] = site;
    }
}

static inline float
get_distance (const PartitionBorders *borders, PartitionLoad load)
{
  const float size = fabsf ((float) load.size);

  return SIZE_COST * size * MIN (size, SIZE_COST_BEND) +
         fabsf (partition_borders_get_surplus (borders, load));
}

/* Returns the work done. */
static inline guint
propose (PartitionExchange *self, const guint32 pair[2], PartitionLoad *load, float pull)
{
  PartitionBorders *borders = self->borders;
  const guint64 bits = tsr_random_next (&borders->job->random);
  const guint index = (bits >> 32) * self->n_sites >> 32;
  const guint32 site = self->sites[index];
  const guint32 host = get_partner (borders->labels[site], pair);
  const gint32 sign = host == pair[1] ? 1 : -1;
  PartitionBranch branch;
  PartitionLoad rest;
  float change;

  if (!can_cross (self, site, pair))
    {
      self->is_listed[site] = FALSE;
      self->sites[index] = self->sites[--self->n_sites];
      return 20;
    }

  branch.sites[0] = site;
  branch.load = (PartitionLoad){ 1, borders->job->field->digits[site] };
  if (!partition_borders_is_loose (borders, site) &&
      !partition_branch_gather (&branch, borders, site))
    return 15;

  rest =
      (PartitionLoad){ load->size - sign * branch.load.size, load->sum - sign * branch.load.sum };
  change = pull * (get_distance (borders, rest) - get_distance (borders, *load)) +
           self->border_cost * (float) (partition_borders_count_growth (borders, site, host) -
                                        (branch.load.size > 1));
  if (change > partition_borders_get_threshold (borders, bits) && !partition_load_is_zero (rest))
    return 15;

  partition_branch_move (&branch, borders, host);
  *load = rest;
  for (gint32 i = 0; i < 8 * branch.load.size; i++)
    offer (self, branch.sites[i / 8] + borders->offsets[i % 8], pair);
  return 70 * branch.load.size;
}

PartitionLoad
partition_exchange_run (
    PartitionExchange *self, guint32 giver, guint32 taker, PartitionLoad load, gboolean is_rough)
{
  PartitionBorders *borders = self->borders;
  const guint32 pair[2] = { giver, taker };
  const float tolerance = is_rough ? NEAR : 0;
  float nearest = get_distance (borders, load);
  float pull = FIRST_PULL;

  if (nearest <= tolerance)
    return load;

  /* Hitting the load exactly takes a livelier border than getting near it. */
  self->border_cost = self->smoothness * (is_rough ? ROUGH_BORDER_COST : BORDER_COST);
  for (guint side = 0; side < 2; side++)
    for (guint i = 0; i < borders->n_movable[pair[side]] && partition_job_work (borders->job, 6);
         i++)
      offer (self, partition_borders_get_movable (borders, pair[side])[i], pair);

  /* The pull grows while it brings no progress, so the border gets no rougher than it must. */
  for (guint n_idle = 0;
       n_idle < PATIENCE && nearest > tolerance && self->n_sites > 0 && !borders->job->stopped;)
    {
      const float before = nearest;

      for (guint i = self->n_sites + 4;
           i > 0 && self->n_sites > 0 && nearest > tolerance &&
           partition_job_work (borders->job, propose (self, pair, &load, pull));
           i--)
        nearest = MIN (nearest, get_distance (borders, load));
      n_idle = nearest < before ? 0 : n_idle + 1;
      if (n_idle > 0 && nearest > NEAR)
        pull += PULL_STEP;
    }

  while (self->n_sites > 0)
    self->is_listed[self->sites[--self->n_sites]] = FALSE;
  return load;
}
