/* SPDX-License-Identifier: MIT */

/* Simulated annealing. A wrong group pays a flat charge, which rises through each attempt, and a
 * little for the size of its errors. Each group also has prices for cells and for digits, which
 * follow its errors: they drive a surplus across the field towards where it is missing. */

#include "partition-branch-move.h"
#include "puzzles/partition/engine/parts/partition-math.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

#include <math.h>
#include <string.h>

#define MAX_CHAIN 14
#define MAX_SCAN 16
#define SLEEP 6
/* Cells with a branch take far longer to judge, so they are tried this much less often. */
#define CARGO_RARITY 4

/* Costs are in units of the temperature, and rates are for one sweep. */
typedef struct
{
  double caution; /* of the first layout */
  guint sweeps;   /* in the shortest attempt */
  float first_charge;
  float last_charge;
  float size_cost;
  float sum_cost;
  float bend; /* errors beyond this cost in proportion, not by their square */
  float border_cost;
  float size_rate;
  float sum_rate;
  float price_decay;
  float grudge_rate;
  float grudge_decay;
} Style;

static const Style styles[] = {
  /* For digits that are evenly mixed. */
  { 0.4, 3000, 4.5f, 8.8f, 0.48f, 0.24f, 6, 0.22f, 0.02f, 0.04f, 0.0004f, 0.01f, 0.025f },
  /* For a slope, which needs long groups. */
  { 10, 6000, 3.8f, 8.4f, 0.52f, 0.28f, 10, 0.27f, 0.035f, 0.06f, 0.0027f, 0.008f, 0.012f },
  /* For many groups, whose last errors have far to go. */
  { 0.14, 9000, 4.5f, 10.3f, 0.65f, 0.28f, 14, 0.65f, 0.004f, 0.065f, 0.0002f, 0.0065f, 0.003f },
};

typedef struct
{
  float size_price;
  float sum_price; /* for each standard deviation */
  float grudge;    /* grows while the group is wrong */
  float cost;
  guint sleep; /* the sweeps that it sits out, as all is right around it */
} Group;

typedef struct
{
  PartitionJob *job;
  PartitionBorders borders;
  Group *groups;
  Style style;
  float charge;
  guint n_attempts;
  guint64 n_sweeps; /* in this attempt */
  guint64 sweep;
} Anneal;

/* Cells of one digit, each of which moves into the group that the next one leaves. */
typedef struct
{
  guint32 sites[MAX_CHAIN];
  guint32 hosts[MAX_CHAIN];
  guint length;
} Chain;

static void
anneal_init (gpointer state, PartitionJob *job)
{
  Anneal *self = state;

  self->job = job;
  self->groups = partition_job_new (job, Group, job->field->groups);
  partition_borders_init (&self->borders, job);
}

static inline float
get_cost (const Anneal *self, const Group *group, PartitionLoad error)
{
  const float size = fabsf ((float) error.size);
  const float surplus = fabsf (partition_borders_get_surplus (&self->borders, error));

  return (self->charge + group->grudge) * (float) !partition_load_is_zero (error) +
         self->style.size_cost * size * MIN (size, self->style.bend) +
         self->style.sum_cost * surplus * MIN (surplus, self->style.bend);
}

/* What it costs to add @load to @group, or with a @sign of -1 to take it away. */
static inline float
get_change (const Anneal *self, guint32 group, gint32 sign, PartitionLoad load)
{
  const Group *state = &self->groups[group];
  const PartitionLoad error = self->borders.errors[group];
  const PartitionLoad after = { error.size + sign * load.size, error.sum + sign * load.sum };
  const float price = state->size_price * (float) load.size +
                      state->sum_price * partition_borders_get_surplus (&self->borders, load);

  return get_cost (self, state, after) - state->cost + (float) sign * price;
}

static inline void
update_cost (Anneal *self, guint32 group)
{
  self->groups[group].cost = get_cost (self, &self->groups[group], self->borders.errors[group]);
}

static void
move_chain (Anneal *self, const Chain *chain)
{
  const guint32 source = self->borders.labels[chain->sites[0]];

  for (guint i = 0; i < chain->length; i++)
    partition_borders_move (&self->borders, chain->sites[i], chain->hosts[i]);
  update_cost (self, source);
  update_cost (self, chain->hosts[chain->length - 1]);
}

/* A cell with @digit that can leave the group of @anchor, but not @anchor; or 0. */
static inline guint32
find_link (Anneal *self, guint32 anchor, guint digit, guint32 bits)
{
  const PartitionBorders *borders = &self->borders;
  const guint32 *movable = partition_borders_get_movable (borders, borders->labels[anchor]);
  const guint n_movable = borders->n_movable[borders->labels[anchor]];
  guint index = (guint64) bits * n_movable >> 32;

  for (guint i = MIN (n_movable, MAX_SCAN); i > 0; i--)
    {
      const guint32 site = movable[index];

      if (self->job->field->digits[site] == digit && site != anchor &&
          partition_borders_is_loose (borders, site))
        return site;
      index = index + 1 == n_movable ? 0 : index + 1;
    }
  return 0;
}

/* Offers @site to the neighbour that the random @bits pick. A group that is right may pass on a
 * cell with the same digit and so stay right, which lets errors travel far. Returns the work done.
 */
static inline guint
propose (Anneal *self, guint32 site, guint64 bits)
{
  PartitionBorders *borders = &self->borders;
  const guint32 source = borders->labels[site];
  const PartitionLoad load = { 1, self->job->field->digits[site] };
  const float leaving = get_change (self, source, -1, load);
  float allowed = partition_borders_get_threshold (borders, bits);
  Chain chain;

  for (chain.length = 0; site != 0;)
    {
      const guint32 anchor = partition_borders_pick_foreign (borders, site, bits >> 16);
      const guint32 host = borders->labels[anchor];
      gboolean is_tangled = chain.length > 0 && anchor == chain.sites[0];

      for (guint i = 0; i < chain.length; i++)
        is_tangled |= chain.hosts[i] == host;
      if (is_tangled)
        break;

      chain.sites[chain.length] = site;
      chain.hosts[chain.length++] = host;
      allowed -=
          self->style.border_cost * (float) partition_borders_count_growth (borders, site, host);
      if ((host == source ? 0 : leaving + get_change (self, host, 1, load)) <= allowed)
        {
          move_chain (self, &chain);
          return 110 * chain.length;
        }
      if (chain.length == MAX_CHAIN || host == source ||
          !partition_load_is_zero (borders->errors[host]))
        break;

      bits = tsr_random_next (&self->job->random);
      site = find_link (self, anchor, load.sum, bits >> 32);
    }
  return 35 * chain.length - 15;
}

/* Offers @site, which is not loose, to @host with all that hangs on it. */
static void
propose_cargo (Anneal *self, guint32 site, guint32 host, guint64 bits)
{
  const guint32 source = self->borders.labels[site];
  PartitionBranch branch;

  if (!partition_branch_gather (&branch, &self->borders, site) ||
      get_change (self, source, -1, branch.load) + get_change (self, host, 1, branch.load) >
          partition_borders_get_threshold (&self->borders, bits))
    return;
  partition_branch_move (&branch, &self->borders, host);
  update_cost (self, source);
  update_cost (self, host);
}

static void
update_prices (Anneal *self)
{
  const Style *style = &self->style;

  self->charge = style->first_charge + (style->last_charge - style->first_charge) *
                                           (float) self->sweep / (float) self->n_sweeps;
  for (guint32 group = 0; group < self->job->field->groups && partition_job_work (self->job, 10);
       group++)
    {
      const PartitionLoad error = self->borders.errors[group];
      const float surplus = partition_borders_get_surplus (&self->borders, error);
      Group *state = &self->groups[group];

      state->sum_price +=
          style->sum_rate * CLAMP (surplus, -4, 4) - style->price_decay * state->sum_price;
      state->size_price += style->size_rate * CLAMP ((float) error.size, -2, 2) -
                           style->price_decay * state->size_price;
      /* The floor keeps it from fading into the slow, subnormal numbers. */
      state->grudge += style->grudge_rate * (partition_load_is_zero (error) ? 1e-6f : 1) -
                       style->grudge_decay * state->grudge;
      update_cost (self, group);
    }
}

/* A move between two groups that are right is all but never worth its cost, so it is not tried. */
static void
visit (Anneal *self, guint32 group)
{
  const PartitionBorders *borders = &self->borders;
  const guint32 *movable = partition_borders_get_movable (borders, group);

  self->groups[group].sleep = SLEEP;
  for (guint i = 0;
       i < borders->n_movable[group] && borders->n_wrong > 0 && partition_job_work (self->job, 8);
       i++)
    {
      const guint64 bits = tsr_random_next (&self->job->random);
      const guint32 site = movable[(bits >> 32) * borders->n_movable[group] >> 32];
      const guint32 host =
          borders->labels[partition_borders_pick_foreign (borders, site, bits >> 16)];

      if (partition_load_is_zero (borders->errors[group]) &&
          partition_load_is_zero (borders->errors[host]))
        continue;
      self->groups[group].sleep = self->groups[host].sleep = 0;
      if (partition_borders_is_loose (borders, site))
        partition_job_work (self->job, propose (self, site, bits));
      else if ((bits >> 10) % CARGO_RARITY == 0)
        propose_cargo (self, site, host, bits);
    }
}

static void
sweep (Anneal *self)
{
  for (guint32 group = 0; group < self->job->field->groups && !self->job->stopped; group++)
    if (self->groups[group].sleep > 0 && partition_load_is_zero (self->borders.errors[group]))
      self->groups[group].sleep--;
    else
      visit (self, group);
}

static gboolean
start_attempt (Anneal *self)
{
  self->style = styles[self->n_attempts % G_N_ELEMENTS (styles)];
  self->n_sweeps = self->style.sweeps * partition_luby (self->n_attempts++ / G_N_ELEMENTS (styles));
  self->sweep = 0;
  memset (self->groups, 0, self->job->field->groups * sizeof (Group));
  return partition_borders_reset (&self->borders, self->style.caution);
}

static PartitionVerdict
anneal_run (gpointer state)
{
  Anneal *self = state;

  for (; partition_job_has_turn (self->job); self->sweep++)
    {
      if (self->sweep == self->n_sweeps && !start_attempt (self))
        break;
      update_prices (self);
      sweep (self);
      partition_job_note_fitted (self->job, self->job->field->groups - self->borders.n_wrong);
      if (self->borders.n_wrong == 0)
        return PARTITION_VERDICT_SOLVED;
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_anneal_method = { sizeof (Anneal), anneal_init, anneal_run };
