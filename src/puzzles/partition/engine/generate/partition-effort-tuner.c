/* SPDX-License-Identifier: MIT */

#include "partition-effort-tuner.h"

#include <string.h>

#include "partition-planting.h"
#include "puzzles/partition/engine/tutor/partition-region-graph.h"
#include "puzzles/partition/engine/tutor/partition-walkthrough.h"

#define MAX_CELLS PARTITION_MAX_PLANTED_CELLS
#define MAX_GROUPS (MAX_CELLS / 2)

/* Changing any of these changes the puzzle of every seed. */
#define MAX_DIGIT_PERCENT 25
#define MIN_SUM 9
#define SUM_SPREAD 4
#define ANCHOR_DEPTH 5
#define RIVAL_COST 8
#define N_ROUNDS 10
#define DRAWS_PER_CELL 10
#define SLACK_PERCENT 8
#define PULLS_PER_CELL 100
#define LARGEST_PLUMP_SIZE 6
#define THINNING 95
#define HARDENINGS_PER_GROUP 40

/* Grading takes far too long to steer by, so the tuner steers by a plan: take the groups off the
 * board one at a time, each from its most hemmed-in cell. A stage is one group of that plan. */
typedef struct
{
  guint32 anchor; /* a region of the blank board, which is one cell */
  guint cost;     /* the tries from there, and more for each rival group */
  guint8 reached[MAX_CELLS];
} Stage;

typedef struct
{
  PartitionPlanting planting;
  PartitionRegionGraph *graph; /* of the blank board; its sums follow the planting */
  Stage stages[MAX_GROUPS];
  guint n_stages;
  guint8 stage_of[MAX_CELLS]; /* for each region */
  Stage changed[MAX_GROUPS];
} Tuner;

static void
bar_earlier_stages (Tuner *self, guint stage)
{
  for (guint region = 0; region < self->graph->regions->n_items; region++)
    self->graph->barred[region] = self->stage_of[region] < stage;
}

/* A group is quicker to find from one of its ends, where it can grow only one way. */
static gboolean
is_end_of_group (const Tuner *self, guint32 region)
{
  const guint32 *labels = self->planting.tiling->labels;
  guint n_ways = 0;

  for (const PartitionLink *link = partition_region_graph_get_links (self->graph, region);
       link < partition_region_graph_get_links (self->graph, region + 1); link++)
    n_ways += labels[link->cell] == labels[link->neighbor];
  return n_ways == 1;
}

/* The region from which the fewest small shapes start. The sums must all be 0. */
static guint32
find_anchor (Tuner *self)
{
  guint fewest = G_MAXUINT;
  guint32 anchor = 0;

  for (guint32 region = 0; region < self->graph->regions->n_items; region++)
    {
      const guint handicap = is_end_of_group (self, region) ? 1 : 3;
      PartitionListing listing = { (fewest - 1) / handicap, G_MAXUINT };

      if (!self->graph->barred[region] &&
          partition_region_graph_list (self->graph, region, region, &listing))
        {
          fewest = listing.tries * handicap;
          anchor = region;
        }
    }
  return anchor;
}

static void
make_plan (Tuner *self)
{
  const PartitionTiling *tiling = self->planting.tiling;
  PartitionRegions *regions = self->graph->regions;

  regions->target = (PartitionTarget){ MIN (tiling->size, ANCHOR_DEPTH), 0 };
  for (guint region = 0; region < regions->n_items; region++)
    regions->items[region].sum = 0;

  /* The last group is what is left over. */
  self->n_stages = tiling->grid.groups - 1;
  memset (self->stage_of, (int) self->n_stages, sizeof self->stage_of);
  for (guint stage = 0; stage < self->n_stages; stage++)
    {
      const guint32 *group;

      bar_earlier_stages (self, stage);
      self->stages[stage].anchor = find_anchor (self);
      group = partition_tiling_get_group (
          tiling, tiling->labels[regions->items[self->stages[stage].anchor].first]);
      for (guint i = 0; i < tiling->size; i++)
        self->stage_of[regions->of_cell[group[i]]] = stage;
    }

  regions->target = self->planting.target;
  for (guint region = 0; region < regions->n_items; region++)
    regions->items[region].sum = self->planting.digits[regions->items[region].first];
}

/* Fills @result from its anchor, unless the cost of the stage is above @limit. */
static gboolean
measure (Tuner *self, guint stage, guint limit, Stage *result)
{
  PartitionListing listing = { limit, 1 + limit / RIVAL_COST, result->reached };

  memset (result->reached, FALSE, self->graph->regions->n_items);
  bar_earlier_stages (self, stage);
  if (!partition_region_graph_list (self->graph, result->anchor, result->anchor, &listing))
    return FALSE;
  result->cost = listing.tries + RIVAL_COST * (listing.n_groups - 1);
  return result->cost <= limit;
}

static gboolean
depends_on (const Tuner *self, const Stage *stage, guint cell)
{
  const guint32 region = self->graph->regions->of_cell[cell];

  for (const PartitionLink *link = partition_region_graph_get_links (self->graph, region);
       link < partition_region_graph_get_links (self->graph, region + 1); link++)
    if (stage->reached[link->to])
      return TRUE;
  return FALSE;
}

static void
follow_transfer (Tuner *self, PartitionTransfer transfer)
{
  PartitionRegions *regions = self->graph->regions;

  regions->items[regions->of_cell[transfer.from]].sum = self->planting.digits[transfer.from];
  regions->items[regions->of_cell[transfer.to]].sum = self->planting.digits[transfer.to];
}

/* Squares make the hardest stage count the most. */
static guint64
weigh (const Stage *stage)
{
  return (guint64) stage->cost * stage->cost;
}

static guint
get_root (guint64 square)
{
  guint64 root = 0;

  for (guint64 bit = 1 << 24; bit != 0; bit /= 2)
    if ((root + bit) * (root + bit) <= square)
      root += bit;
  return root;
}

/* Measures the stages that @transfer can have changed. Keeps their new costs if these weigh hardly
 * more in all. */
static gboolean
accept (Tuner *self, PartitionTransfer transfer)
{
  const guint last = self->stage_of[self->graph->regions->of_cell[transfer.from]];
  guint affected[MAX_GROUPS];
  guint n_affected = 0;
  guint64 allowance = 0;

  for (guint stage = MIN (last + 1, self->n_stages); stage-- > 0;)
    if (stage == last || depends_on (self, &self->stages[stage], transfer.from) ||
        depends_on (self, &self->stages[stage], transfer.to))
      {
        affected[n_affected++] = stage;
        allowance += weigh (&self->stages[stage]);
      }
  allowance += allowance * tsr_random_below (self->planting.random, SLACK_PERCENT) / 100;

  for (guint i = 0; i < n_affected; i++)
    {
      self->changed[i].anchor = self->stages[affected[i]].anchor;
      if (!measure (self, affected[i], get_root (allowance), &self->changed[i]))
        return FALSE;
      allowance -= weigh (&self->changed[i]);
    }
  for (guint i = 0; i < n_affected; i++)
    self->stages[affected[i]] = self->changed[i];
  return TRUE;
}

/* New digits can make another cell of a group the best one to start from. */
static void
move_anchors (Tuner *self)
{
  for (guint32 region = 0; region < self->graph->regions->n_items; region++)
    {
      const guint stage = self->stage_of[region];
      Stage moved = { region };

      if (stage < self->n_stages && measure (self, stage, self->stages[stage].cost - 1, &moved))
        self->stages[stage] = moved;
    }
}

static gboolean
draw_transfer (PartitionPlanting *planting, PartitionTransfer *transfer)
{
  return partition_planting_try (
      planting, tsr_random_below (planting->random, partition_grid_count_cells (&planting->grid)),
      transfer);
}

/* A group is quick to find if its high digits come first, and those that it must not take are high
 * too. So a cell pulls digits by its sides on earlier groups, and less with each step from the
 * anchor. */
static void
rate_pulls (const Tuner *self, int *pulls)
{
  const PartitionRegions *regions = self->graph->regions;
  const int columns = (int) self->planting.grid.columns;

  for (guint32 region = 0; region < regions->n_items; region++)
    {
      const guint stage = self->stage_of[region];
      const int cell = (int) regions->items[region].first;
      const int anchor =
          stage < self->n_stages ? (int) regions->items[self->stages[stage].anchor].first : cell;

      pulls[cell] =
          -2 * (ABS (cell / columns - anchor / columns) + ABS (cell % columns - anchor % columns));
      for (const PartitionLink *link = partition_region_graph_get_links (self->graph, region);
           link < partition_region_graph_get_links (self->graph, region + 1); link++)
        pulls[cell] += self->stage_of[link->to] < stage ? 3 : 0;
    }
}

/* A start that takes no listing. */
static void
follow_pulls (Tuner *self)
{
  int pulls[MAX_CELLS];
  PartitionTransfer transfer;

  rate_pulls (self, pulls);
  for (guint i = PULLS_PER_CELL * partition_grid_count_cells (&self->planting.grid); i > 0; i--)
    if (draw_transfer (&self->planting, &transfer))
      {
        if (pulls[transfer.to] < pulls[transfer.from])
          partition_planting_undo (&self->planting, transfer);
        follow_transfer (self, transfer);
      }
}

static void
try_easing (Tuner *self)
{
  PartitionTransfer transfer;

  if (!draw_transfer (&self->planting, &transfer))
    return;
  follow_transfer (self, transfer);
  if (accept (self, transfer))
    return;
  partition_planting_undo (&self->planting, transfer);
  follow_transfer (self, transfer);
}

/* Whether the plan is so cheap that the ladder may well finish within @wanted. */
static gboolean
is_promising (const Tuner *self, PartitionDifficulty wanted)
{
  const PartitionLevelLimits limits = partition_level_get_limits (wanted, &self->planting.grid);
  guint total = 0;

  for (guint stage = 0; stage < self->n_stages; stage++)
    {
      if (self->stages[stage].cost > 3 * limits.tries)
        return FALSE;
      total += self->stages[stage].cost;
    }
  return total / 2 <= limits.effort;
}

/* Stops at the first grade that is not above @wanted. */
static PartitionRating
ease (Tuner *self, PartitionDifficulty wanted, TsrBudget *budget)
{
  const guint n_draws = DRAWS_PER_CELL * partition_grid_count_cells (&self->planting.grid);
  PartitionRating latest = { PARTITION_UNGRADED };

  for (guint stage = 0; stage < self->n_stages; stage++)
    measure (self, stage, G_MAXINT, &self->stages[stage]);

  if (is_promising (self, wanted))
    latest = partition_rate (&self->planting.grid, budget);
  for (guint round = 0; round < N_ROUNDS && latest.difficulty > wanted; round++)
    {
      for (guint draw = 0; draw < n_draws; draw++)
        {
          if (!tsr_budget_spend (budget, 1))
            return latest;
          try_easing (self);
        }
      move_anchors (self);
      if (is_promising (self, wanted))
        latest = partition_rate (&self->planting.grid, budget);
    }
  return latest;
}

/* Climbs by the ladder's own grade until the effort is beyond the level below @wanted. */
static PartitionDifficulty
harden (PartitionPlanting *planting,
        PartitionRating latest,
        PartitionDifficulty wanted,
        TsrBudget *budget)
{
  const guint floor =
      wanted > PARTITION_EASY ? partition_level_get_limits (wanted - 1, &planting->grid).effort : 0;

  for (guint i = 0; i < HARDENINGS_PER_GROUP * planting->grid.groups && latest.effort <= floor &&
                    tsr_budget_spend (budget, 1);
       i++)
    {
      PartitionTransfer transfer;
      PartitionRating next;

      if (!draw_transfer (planting, &transfer))
        continue;
      next = partition_rate (&planting->grid, budget);
      if (next.difficulty <= wanted && next.effort >= latest.effort)
        latest = next;
      else
        partition_planting_undo (planting, transfer);
    }
  /* Levels never overlap, so a long step alone does not lift a puzzle to the next one. */
  return latest.effort > floor || latest.difficulty < wanted ? latest.difficulty
                                                             : PARTITION_UNGRADED;
}

/* The smaller the sum, the sooner a wrong shape shows itself by passing it. */
static guint
draw_sum (guint size, PartitionDifficulty wanted, TsrRandom *random)
{
  const guint mean_tenths[] = { 28, 34, 40 };

  return MAX (size * mean_tenths[wanted] / 10, MIN_SUM) + tsr_random_below (random, SUM_SPREAD);
}

void
partition_thin_for_effort (PartitionTiling *tiling, TsrRandom *random)
{
  for (guint size = LARGEST_PLUMP_SIZE; size < tiling->size; size++)
    partition_tiling_shuffle (tiling, THINNING, random);
}

PartitionDifficulty
partition_tune_effort (const PartitionTiling *tiling,
                       PartitionDifficulty wanted,
                       TsrRandom *random,
                       TsrBudget *budget,
                       guint8 *digits)
{
  static const guint8 blank[2 * MAX_CELLS] = { 0 };
  g_autofree Tuner *self = g_new0 (Tuner, 1);
  g_autoptr (PartitionRegionGraph) graph = NULL;
  PartitionRating eased;

  partition_planting_init (&self->planting, tiling, draw_sum (tiling->size, wanted, random),
                           MAX_DIGIT_PERCENT, random);
  graph = partition_region_graph_new (&self->planting.grid, blank);
  self->graph = graph;
  make_plan (self);
  if (tiling->size > LARGEST_PLUMP_SIZE)
    follow_pulls (self);
  eased = ease (self, wanted, budget);
  if (eased.difficulty > wanted)
    return PARTITION_UNGRADED;

  eased.difficulty = harden (&self->planting, eased, wanted, budget);
  memcpy (digits, self->planting.digits, partition_grid_count_cells (&tiling->grid));
  return eased.difficulty;
}
