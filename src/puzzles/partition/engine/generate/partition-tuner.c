/* SPDX-License-Identifier: MIT */

#include "partition-tuner.h"

#include <string.h>

#include "partition-plan.h"
#include "partition-planting.h"
#include "puzzles/partition/engine/deduce/partition-deduce.h"

#define MAX_CELLS PARTITION_MAX_SET_CELLS

/* Changing any of these changes the puzzle of every seed. */
#define MIN_MEAN 35 /* of the digits, in tenths */
#define MAX_MEAN 55
#define MAX_DIGIT_PERCENT 20
#define N_SWEEPS 100
#define DRAWS_PER_SWEEP 32
#define BASE_WEIGHT 8
#define COST_CHALLENGE 4
#define HARDENING_SLACK 3

struct _PartitionTuner
{
  const PartitionShapes *shapes;
  PartitionPlanting planting;
  GArray *valid; /* the shapes that have the target's sum */
  PartitionPlan plan;
};

static inline guint
add_up (const PartitionTuner *self, guint shape)
{
  const guint8 *cells = partition_shapes_get (self->shapes, shape);
  guint sum = 0;

  for (guint i = 0; i < self->planting.target.size; i++)
    sum += self->planting.digits[cells[i]];
  return sum;
}

static void
replan (PartitionTuner *self)
{
  g_array_set_size (self->valid, 0);
  for (guint shape = 0; shape < self->shapes->n_shapes; shape++)
    if (add_up (self, shape) == self->planting.target.sum)
      g_array_append_vals (self->valid, &(guint){ shape }, 1);
  partition_plan_make (&self->plan, &self->planting.grid, self->planting.tiling->labels,
                       self->shapes, self->valid);
}

PartitionTuner *
partition_tuner_new (const PartitionShapes *shapes,
                     const PartitionTiling *tiling,
                     TsrRandom *random)
{
  PartitionTuner *self = g_new0 (PartitionTuner, 1);
  const guint mean_tenths = MIN_MEAN + tsr_random_below (random, MAX_MEAN - MIN_MEAN + 1);

  self->shapes = shapes;
  self->valid = g_array_new (FALSE, FALSE, sizeof (guint));
  partition_planting_init (&self->planting, tiling, (shapes->size * mean_tenths + 5) / 10,
                           MAX_DIGIT_PERCENT, random);
  replan (self);
  return self;
}

void
partition_tuner_free (PartitionTuner *self)
{
  g_array_unref (self->valid);
  g_free (self);
}

/* A shape in the plan's way. It "blocks" while it has the target's sum. */
typedef struct
{
  gint16 excess; /* of its sum over the target */
  guint16 weight;
} Obstacle;

typedef struct
{
  GArray *shapes;
  Obstacle *items;
  guint32 *holders; /* those that hold a cell: from starts[cell] up to starts[cell + 1] */
  guint32 starts[MAX_CELLS + 1];
  guint blame[MAX_CELLS]; /* how many that block hold each cell */
} Obstacles;

static void
index_obstacles (const PartitionTuner *self, Obstacles *obstacles)
{
  GArray *list = obstacles->shapes = partition_plan_list_obstacles (&self->plan, self->shapes);

  obstacles->items = g_new0 (Obstacle, list->len + 1);
  obstacles->holders = g_new0 (guint32, (gsize) list->len * self->planting.target.size + 1);
  for (guint index = 0; index < list->len; index++)
    for (guint i = 0; i < self->planting.target.size; i++)
      obstacles
          ->starts[partition_shapes_get (self->shapes, g_array_index (list, guint, index))[i]]++;
  for (guint cell = 1; cell <= MAX_CELLS; cell++)
    obstacles->starts[cell] += obstacles->starts[cell - 1];

  for (guint index = 0; index < list->len; index++)
    {
      const guint shape = g_array_index (list, guint, index);

      obstacles->items[index] =
          (Obstacle){ (int) add_up (self, shape) - (int) self->planting.target.sum, BASE_WEIGHT };
      for (guint i = 0; i < self->planting.target.size; i++)
        obstacles->holders[--obstacles->starts[partition_shapes_get (self->shapes, shape)[i]]] =
            index;
    }
}

/* Counts those that block, and makes each weigh more, so that no dead end holds for long. */
static guint
sweep_obstacles (const PartitionTuner *self, Obstacles *obstacles)
{
  guint n_blocking = 0;

  memset (obstacles->blame, 0, sizeof obstacles->blame);
  for (guint index = 0; index < obstacles->shapes->len; index++)
    if (obstacles->items[index].excess == 0)
      {
        const guint8 *cells =
            partition_shapes_get (self->shapes, g_array_index (obstacles->shapes, guint, index));

        n_blocking++;
        obstacles->items[index].weight++;
        for (guint i = 0; i < self->planting.target.size; i++)
          obstacles->blame[cells[i]]++;
      }
  return n_blocking;
}

static guint
draw_blamed_cell (PartitionTuner *self, const Obstacles *obstacles, guint n_blocking)
{
  guint ticket = tsr_random_below (self->planting.random, n_blocking * self->planting.target.size);
  guint cell = 0;

  while (ticket >= obstacles->blame[cell])
    ticket -= obstacles->blame[cell++];
  return cell;
}

/* Returns by how much the weight of those that block rises. */
static int
shift_obstacles (Obstacles *obstacles, guint cell, int change)
{
  const guint32 *end = &obstacles->holders[obstacles->starts[cell + 1]];
  Obstacle *items = obstacles->items;
  int rise = 0;

  for (const guint32 *index = &obstacles->holders[obstacles->starts[cell]]; index < end; index++)
    {
      Obstacle *obstacle = &items[*index];

      rise += ((obstacle->excess == -change) - (obstacle->excess == 0)) * obstacle->weight;
      obstacle->excess += change;
    }
  return rise;
}

static int
transfer_obstacles (Obstacles *obstacles, guint from, guint to, int amount)
{
  const int rise = shift_obstacles (obstacles, from, -amount);

  return rise + shift_obstacles (obstacles, to, amount);
}

static void
try_easing (PartitionTuner *self, Obstacles *obstacles, guint cell)
{
  PartitionTransfer transfer;

  if (partition_planting_try (&self->planting, cell, &transfer) &&
      transfer_obstacles (obstacles, transfer.from, transfer.to, transfer.amount) > 0)
    {
      transfer_obstacles (obstacles, transfer.to, transfer.from, transfer.amount);
      partition_planting_undo (&self->planting, transfer);
    }
}

/* With the plan held still only its obstacles matter, and they are few beside all the shapes. */
void
partition_tuner_ease (PartitionTuner *self, guint goal, TsrBudget *budget)
{
  Obstacles obstacles = { 0 };

  index_obstacles (self, &obstacles);
  for (guint sweep = 0; sweep < N_SWEEPS && tsr_budget_spend (budget, DRAWS_PER_SWEEP); sweep++)
    {
      const guint n_blocking = sweep_obstacles (self, &obstacles);

      if (n_blocking <= goal)
        break;
      for (guint draw = 0; draw < DRAWS_PER_SWEEP; draw++)
        try_easing (self, &obstacles, draw_blamed_cell (self, &obstacles, n_blocking));
    }
  g_array_unref (obstacles.shapes);
  g_free (obstacles.items);
  g_free (obstacles.holders);
  replan (self);
}

/* The more valid groups, the more there is to rule out. */
static guint
get_challenge (const PartitionTuner *self)
{
  return self->valid->len + COST_CHALLENGE * self->plan.cost;
}

PartitionDifficulty
partition_tuner_harden (PartitionTuner *self, PartitionDifficulty limit, TsrBudget *budget)
{
  const guint challenge = get_challenge (self);
  const guint cell =
      tsr_random_below (self->planting.random, partition_grid_count_cells (&self->planting.grid));
  const PartitionPlan plan = self->plan;
  g_autoptr (GArray) valid = NULL;
  PartitionDifficulty difficulty = PARTITION_UNGRADED;
  PartitionTransfer transfer;

  if (!partition_planting_try (&self->planting, cell, &transfer))
    return PARTITION_UNGRADED;

  valid = g_array_copy (self->valid);
  replan (self);
  if (get_challenge (self) + tsr_random_below (self->planting.random, HARDENING_SLACK) >= challenge)
    difficulty = partition_tuner_grade (self, limit, budget);

  if (difficulty == PARTITION_UNGRADED)
    {
      partition_planting_undo (&self->planting, transfer);
      g_array_unref (self->valid);
      self->valid = g_steal_pointer (&valid);
      self->plan = plan;
    }
  return difficulty;
}

guint
partition_tuner_get_cost (const PartitionTuner *self)
{
  return self->plan.cost;
}

const PartitionGrid *
partition_tuner_get_grid (const PartitionTuner *self)
{
  return &self->planting.grid;
}

/* Picking them from the shapes is quicker than listing them afresh. */
static gboolean
add_valid_shapes (const PartitionTuner *self, PartitionCandidates *candidates)
{
  for (guint index = 0; index < self->valid->len; index++)
    {
      const guint8 *cells =
          partition_shapes_get (self->shapes, g_array_index (self->valid, guint, index));
      guint32 *sites = partition_catalog_append (&candidates->catalog);

      if (sites == NULL)
        {
          tsr_budget_stop (candidates->catalog.budget, TSR_STOP_MEMORY);
          return FALSE;
        }
      for (guint i = 0; i < self->planting.target.size; i++)
        sites[i] = partition_piece_get_site (&candidates->whole, cells[i]);
    }
  partition_candidates_revive (candidates);
  return TRUE;
}

PartitionDifficulty
partition_tuner_grade (const PartitionTuner *self, PartitionDifficulty limit, TsrBudget *budget)
{
  g_autoptr (PartitionCandidates) candidates = NULL;

  if (self->plan.cost == 0)
    return PARTITION_EASY;
  if (self->plan.cost > partition_tuner_get_reach (limit))
    return PARTITION_UNGRADED;

  candidates = partition_candidates_new (&(PartitionProblem){ self->planting.grid }, budget);
  return candidates != NULL && add_valid_shapes (self, candidates)
             ? partition_deduce_all (candidates, limit)
             : PARTITION_UNGRADED;
}
