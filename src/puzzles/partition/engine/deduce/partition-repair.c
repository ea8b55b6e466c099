/* SPDX-License-Identifier: MIT */

#include "partition-repair.h"

#include <math.h>
#include <string.h>

#include "puzzles/partition/engine/generate/partition-tiling.h"

#define FIRST_DRAWS_PER_CELL 300
#define N_CYCLES 21 /* every third is twice as long as those before it */
#define MARK_PRICE 7.0
#define FINAL_SUM_PRICE 2.5
#define OFF_TARGET_PRICE 2

typedef struct
{
  const guint8 *marks;
  PartitionTiling *tiling;
  int *excess;    /* of each group's sum over the target */
  guint n_faults; /* broken marks and groups that are off target */
  TsrRandom random;
} Mender;

static guint32
get_label_after (const Mender *self, guint cell, PartitionTrade trade)
{
  if (cell == trade.a || cell == trade.b)
    cell = trade.a + trade.b - cell;
  return self->tiling->labels[cell];
}

/* How many marks round @cell would be broken after @trade. */
static int
count_broken (const Mender *self, guint cell, PartitionTrade trade)
{
  PartitionSide sides[4];
  int count = 0;

  for (guint i = partition_get_sides (&self->tiling->grid, cell, sides); i-- > 0;)
    {
      const gboolean together =
          get_label_after (self, cell, trade) == get_label_after (self, sides[i].cell, trade);

      count +=
          self->marks[sides[i].edge] == (together ? PARTITION_MARK_BORDER : PARTITION_MARK_JOIN);
    }
  return count;
}

static int
price_excess (int excess)
{
  return excess == 0 ? 0 : OFF_TARGET_PRICE + ABS (excess);
}

static void
try_trade (Mender *self, PartitionTrade trade, double sum_price)
{
  const PartitionTrade stay = { trade.a, trade.a };
  const guint8 *digits = self->tiling->grid.cells;
  const int gain = digits[trade.b] - digits[trade.a];
  int *a = &self->excess[self->tiling->labels[trade.a]];
  int *b = &self->excess[self->tiling->labels[trade.b]];
  const int more_broken = count_broken (self, trade.a, trade) +
                          count_broken (self, trade.b, trade) - count_broken (self, trade.a, stay) -
                          count_broken (self, trade.b, stay);
  const double rise =
      MARK_PRICE * more_broken + sum_price * (price_excess (*a + gain) + price_excess (*b - gain) -
                                              price_excess (*a) - price_excess (*b));

  if ((rise > 0 && tsr_random_unit (&self->random) >= exp (-rise)) ||
      !partition_tiling_trade (self->tiling, trade))
    return;

  self->n_faults += more_broken + (*a + gain != 0) + (*b - gain != 0) - (*a != 0) - (*b != 0);
  *a += gain;
  *b -= gain;
}

/* For each group, 1 if it has a fault, 2 if it lies beside one that has, and otherwise 0. */
static guint8 *
find_trouble (const Mender *self)
{
  const PartitionTiling *tiling = self->tiling;
  const guint n_members = tiling->grid.groups * tiling->size;
  guint8 *trouble = g_new0 (guint8, tiling->grid.groups);

  for (guint i = 0; i < n_members; i++)
    if (self->excess[i / tiling->size] != 0 ||
        count_broken (self, tiling->members[i], (PartitionTrade){ 0, 0 }) > 0)
      trouble[i / tiling->size] = 1;

  for (guint i = 0; i < n_members; i++)
    {
      PartitionSide sides[4];

      for (guint side = partition_get_sides (&tiling->grid, tiling->members[i], sides); side-- > 0;)
        if (trouble[i / tiling->size] == 0 && trouble[tiling->labels[sides[side].cell]] == 1)
          trouble[i / tiling->size] = 2;
    }
  return trouble;
}

/* Melts only the groups round the faults. At first sums cost nothing, so that those can flow into
 * the shape of the marks. */
static void
anneal (Mender *self, guint draws_per_cell, TsrBudget *budget)
{
  const PartitionTiling *tiling = self->tiling;
  g_autofree guint8 *trouble = find_trouble (self);
  g_autofree guint *melted = g_new0 (guint, tiling->grid.groups);
  guint n_melted = 0;
  guint64 n_draws;

  for (guint group = 0; group < tiling->grid.groups; group++)
    if (trouble[group] != 0)
      melted[n_melted++] = group;
  n_draws = (guint64) draws_per_cell * n_melted * tiling->size;

  for (guint64 draw = 0; draw < n_draws && self->n_faults > 0; draw++)
    {
      const double progress = (double) draw / (double) n_draws;
      const guint32 *group =
          partition_tiling_get_group (tiling, melted[tsr_random_below (&self->random, n_melted)]);
      PartitionTrade trade = { group[tsr_random_below (&self->random, tiling->size)] };

      if (draw % 128 == 0 && !tsr_budget_spend (budget, 128))
        return;
      if (partition_tiling_draw_partner (tiling, &self->random, &trade) &&
          trouble[tiling->labels[trade.b]] != 0)
        try_trade (self, trade, FINAL_SUM_PRICE * progress * progress);
    }
}

gboolean
partition_repair (const PartitionGrid *grid,
                  const guint8 *marks,
                  TsrBudget *budget,
                  guint32 *labels)
{
  const guint n_cells = partition_grid_count_cells (grid);
  g_autofree int *excess = g_new0 (int, grid->groups);
  g_autoptr (PartitionTiling) tiling = NULL;
  Mender self = { marks, .excess = excess, .random = tsr_random_seeded (0, 0) };
  PartitionTarget target;

  if (!partition_grid_get_target (grid, &target))
    return FALSE;

  self.tiling = tiling = partition_tiling_new (grid, target.size, labels);
  for (guint cell = 0; cell < n_cells; cell++)
    self.n_faults += count_broken (&self, cell, (PartitionTrade){ cell, cell });
  self.n_faults /= 2; /* each was counted from both sides */

  for (guint cycle = 0; cycle < N_CYCLES && self.n_faults > 0 && tsr_budget_spend (budget, 1);
       cycle++)
    anneal (&self, FIRST_DRAWS_PER_CELL << cycle / 3, budget);
  if (self.n_faults > 0)
    return FALSE;

  memcpy (labels, tiling->labels, n_cells * sizeof (guint32));
  return TRUE;
}
