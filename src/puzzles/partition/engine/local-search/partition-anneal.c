/* SPDX-License-Identifier: MIT */

/* Redraws the borders of the wrong groups until none is left. A group pays a penalty for being
 * wrong, which grows while it stays so. It also has prices for cells and for digits, which follow
 * its errors and drive them across the field. docs/partition-solver.md says what each constant
 * earns. */

#include "partition-border-walk.h"
#include "partition-coulomb.h"
#include "partition-layout.h"
#include "partition-recut.h"
#include "puzzles/partition/engine/parts/partition-math.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

#include <math.h>
#include <string.h>

/* Rates are for one sweep. */
#define PENALTY 2.5f
#define PENALTY_RATE 0.0016f
#define PENALTY_DECAY 0.0025f
#define SIZE_RATE 0.01f
#define PRICE_DECAY 0.0009f
#define MAX_PRICED_ERROR 3.0f
#define SIZE_ATTRACTION 0.9f
#define SURPLUS_ATTRACTION 2.5f
#define BORDER_FADE 0.33f
#define STIR_SHARE 0.2f
#define MARK_RATE 0.05f
/* Keeps what decays away from the slow, subnormal numbers. */
#define FLOOR (1e-12f)

typedef struct
{
  PartitionLayoutStyle layout;
  float border_cost; /* at first: it fades, so that groups are only as ragged as they must be */
  float surplus_rate;
  float recut_share; /* of the redrawings; the others are walks */
  guint patience;    /* for each group, the sweeps without progress that end the shortest attempt */
} Style;

/* For mixed digits, which comes first as it is the neatest; for a slope; for a heap; and for grids
 * with so few solutions that walks rarely meet one. */
static const Style styles[] = {
  { PARTITION_LAYOUT_BLOCKS, 1.5f, 0.05f, 0.15f, 170 },
  { PARTITION_LAYOUT_STRIPES, 0.35f, 0.11f, 0.15f, 60 },
  { PARTITION_LAYOUT_FAN, 0.35f, 0.05f, 0.15f, 60 },
  { PARTITION_LAYOUT_BLOCKS, 1.5f, 0.08f, 0.6f, 170 },
};

#define N_STYLES G_N_ELEMENTS (styles)

typedef struct
{
  float size_price;
  float surplus_price;
  float extra_penalty;
} Group;

typedef struct
{
  PartitionJob *job;
  PartitionRegions regions;
  PartitionLayout layout;
  PartitionRecut recut;
  PartitionCoulomb coulomb;
  Group *groups;
  Style style;
  guint n_attempts;
  guint64 patience;
  guint style_index;
  guint fewest_faults[N_STYLES]; /* in the latest attempt in each */
} Anneal;

static void
anneal_init (gpointer state, PartitionJob *job)
{
  Anneal *self = state;

  self->job = job;
  self->groups = partition_job_new (job, Group, job->field->groups);
  partition_regions_init (&self->regions, job);
  partition_layout_init (&self->layout, &self->regions);
  partition_recut_init (&self->recut, &self->regions);
  partition_coulomb_init (&self->coulomb, &self->regions);
}

/* Returns the group across @contact. */
static guint32
redraw (Anneal *self, PartitionContact contact)
{
  PartitionPair pair = partition_pair_at (&self->regions, contact, self->style.border_cost);
  const Group *first = &self->groups[pair.groups[0]];
  const Group *second = &self->groups[pair.groups[1]];
  const PartitionForce force = partition_coulomb_get_force (&self->coulomb, &pair);

  pair.penalties[0] = PENALTY + first->extra_penalty;
  pair.penalties[1] = PENALTY + second->extra_penalty;
  pair.size_price = second->size_price - first->size_price - SIZE_ATTRACTION * force.size;
  pair.surplus_price =
      second->surplus_price - first->surplus_price - SURPLUS_ATTRACTION * force.surplus;
  if (tsr_random_unit (&self->job->random) < self->style.recut_share)
    partition_recut_run (&self->recut, &pair);
  else
    partition_border_walk (&self->regions, &pair);
  return pair.groups[1];
}

/* Now and then it goes on to a neighbour, so that groups which are right change shape too. */
static void
visit (Anneal *self, guint32 group)
{
  PartitionContact contact;

  while (partition_regions_find_contact (&self->regions, group, &contact))
    {
      group = redraw (self, contact);
      if (self->regions.n_wrong == 0 || tsr_random_unit (&self->job->random) >= STIR_SHARE)
        break;
    }
}

/* Makes each broken mark dearer and redraws the border there. Returns how many were broken. */
static guint
press_marks (Anneal *self)
{
  PartitionRegions *regions = &self->regions;
  const PartitionField *field = self->job->field;
  guint n_broken = 0;

  for (guint32 site = 0; site < field->n_sites && partition_job_work (self->job, 2); site++)
    for (guint side = 1; side <= 2 && field->marks[site] != 0; side++)
      {
        const PartitionContact contact = { site, side };
        const guint32 across = partition_regions_get_across (regions, contact);
        const gboolean is_cut = regions->labels[across] != regions->labels[site];

        if (partition_regions_get_mark (regions, contact) != (is_cut ? 1 : -1))
          continue;
        n_broken++;
        regions->mark_costs[site] += MARK_RATE;
        regions->mark_costs[across] += MARK_RATE;
        regions->groups[regions->labels[site]].anchor = site;
        if (is_cut)
          redraw (self, contact);
        else
          visit (self, regions->labels[site]);
      }
  return n_broken;
}

/* Returns the faults that are left, of which there are none in a solution. */
static guint
sweep (Anneal *self)
{
  PartitionRegions *regions = &self->regions;
  const PartitionField *field = self->job->field;
  guint n_broken = 0;

  self->style.border_cost +=
      FLOOR - BORDER_FADE / sqrtf ((float) field->target.size) * self->style.border_cost;
  partition_coulomb_update (&self->coulomb);
  for (guint32 group = 0; group < field->groups && partition_job_work (self->job, 4); group++)
    {
      const PartitionLoad error = regions->groups[group].error;
      const float surplus = partition_regions_get_surplus (regions, error);
      Group *state = &self->groups[group];

      state->surplus_price += FLOOR - PRICE_DECAY * state->surplus_price;
      state->size_price += FLOOR - PRICE_DECAY * state->size_price;
      state->extra_penalty += FLOOR - PENALTY_DECAY * state->extra_penalty;
      if (partition_load_is_zero (error))
        continue;
      state->surplus_price +=
          self->style.surplus_rate * CLAMP (surplus, -MAX_PRICED_ERROR, MAX_PRICED_ERROR);
      state->size_price +=
          SIZE_RATE * CLAMP ((float) error.size, -MAX_PRICED_ERROR, MAX_PRICED_ERROR);
      state->extra_penalty += PENALTY_RATE;
      visit (self, group);
    }
  if (field->marks != NULL)
    n_broken = press_marks (self);
  return n_broken + regions->n_wrong;
}

/* After the first, an attempt takes the better of two random styles. */
static gboolean
start_attempt (Anneal *self)
{
  if (self->n_attempts++ > 0)
    {
      const guint one = tsr_random_below (&self->job->random, N_STYLES);
      const guint other = tsr_random_below (&self->job->random, N_STYLES);

      self->style_index = self->fewest_faults[one] <= self->fewest_faults[other] ? one : other;
    }
  self->style = styles[self->style_index];
  self->fewest_faults[self->style_index] = G_MAXUINT;
  memset (self->groups, 0, self->job->field->groups * sizeof (Group));
  return partition_layout_draw (&self->layout, self->style.layout);
}

static PartitionVerdict
anneal_run (gpointer state)
{
  Anneal *self = state;
  const guint groups = self->job->field->groups;

  while (partition_job_has_turn (self->job) && (self->patience > 0 || start_attempt (self)))
    {
      const guint n_faults = sweep (self);

      if (n_faults == 0 && !self->job->stopped)
        return PARTITION_VERDICT_SOLVED;
      partition_job_note_fitted (self->job, groups - MIN (groups, n_faults));
      self->patience--;
      if (n_faults < self->fewest_faults[self->style_index])
        {
          self->fewest_faults[self->style_index] = n_faults;
          self->patience =
              partition_luby ((self->n_attempts - 1) / N_STYLES) * self->style.patience * groups;
        }
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_anneal_method = { sizeof (Anneal), anneal_init, anneal_run,
                                                  .knows_marks = TRUE };
