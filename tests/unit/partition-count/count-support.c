/* SPDX-License-Identifier: MIT */

#include "count-support.h"

#include "puzzles/partition/engine/count-cover/partition-cover.h"
#include "puzzles/partition/engine/count-frontier/partition-frontier.h"
#include "puzzles/partition/engine/count/partition-growth.h"

#define BIT(n) (G_GUINT64_CONSTANT (1) << (n))

guint8 *
count_grid_get_cells (PartitionGrid *grid)
{
  return (guint8 *) (grid + 1);
}

PartitionGrid *
count_grid_new (guint rows, guint columns, guint groups)
{
  PartitionGrid *grid = g_malloc0 (sizeof (PartitionGrid) + rows * columns);

  *grid = (PartitionGrid){ rows, columns, groups, count_grid_get_cells (grid) };
  return grid;
}

PartitionGrid *
count_grid_new_from_text (guint rows, guint columns, guint groups, const char *text)
{
  PartitionGrid *grid = count_grid_new (rows, columns, groups);

  g_assert_cmpuint (strlen (text), ==, rows * columns);
  for (guint cell = 0; text[cell] != '\0'; cell++)
    count_grid_get_cells (grid)[cell] = text[cell] == '#' ? PARTITION_HOLE : text[cell] - '0';
  return grid;
}

PartitionGrid *
count_grid_new_random (TsrRandom *random, guint max_cells, guint max_groups)
{
  static const char *const mixes[] = { "0",  "7",          "01",      "0001",     "345",
                                       "09", "0123456789", "000000#", "0011122#", "00#" };
  const char *mix = mixes[tsr_random_below (random, G_N_ELEMENTS (mixes))];
  const guint rows = 1 + tsr_random_below (random, 6);
  const guint columns = max_cells / rows - tsr_random_below (random, 2);
  g_autofree char *text = g_malloc0 (rows * columns + 1);

  while (TRUE)
    {
      g_autofree PartitionGrid *grid = NULL;
      PartitionTarget target;

      for (guint cell = 0; cell < rows * columns; cell++)
        text[cell] = mix[tsr_random_below (random, strlen (mix))];
      grid = count_grid_new_from_text (
          rows, columns, 1 + tsr_random_below (random, MIN (rows * columns, max_groups)), text);
      /* Left alone, one group would be the commonest case by far. */
      if (partition_grid_get_target (grid, &target) &&
          (grid->groups > 1 || tsr_random_below (random, 10) == 0))
        return g_steal_pointer (&grid);
    }
}

gboolean
count_is_connected (const PartitionGrid *grid, guint64 set)
{
  guint64 reached = set & -set;

  for (guint64 fresh = reached; fresh != 0;)
    {
      guint neighbors[4];
      const guint n_neighbors =
          partition_grid_get_neighbors (grid, __builtin_ctzll (fresh), neighbors);

      fresh &= fresh - 1;
      for (guint side = 0; side < n_neighbors; side++)
        fresh |= BIT (neighbors[side]) & set & ~reached;
      reached |= fresh;
    }
  return reached == set;
}

typedef struct
{
  const PartitionGrid *grid;
  PartitionTarget target;
  guint32 labels[64];
  GHashTable *solutions;
} BruteForce;

/* Tries all ways to fill @group, which has the cells in @set, from those in @candidates. */
static void
fill_group (BruteForce *self, guint group, guint64 left, guint64 set, guint64 candidates, guint sum)
{
  if ((guint) __builtin_popcountll (set) == self->target.size)
    {
      if (sum != self->target.sum || !count_is_connected (self->grid, set))
        return;
      if (left == set)
        g_hash_table_add (
            self->solutions,
            g_bytes_new (self->labels, partition_grid_count_cells (self->grid) * sizeof (guint32)));
      else
        fill_group (self, group + 1, left & ~set, 0, left & ~set, 0);
      return;
    }

  while (candidates != 0)
    {
      const guint cell = __builtin_ctzll (candidates);

      candidates &= candidates - 1;
      self->labels[cell] = group;
      fill_group (self, group, left, set | BIT (cell), candidates, sum + self->grid->cells[cell]);
      if (set == 0)
        break;
    }
}

GHashTable *
count_brute_force (const PartitionGrid *grid)
{
  BruteForce self = { grid,
                      .solutions = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                          (GDestroyNotify) g_bytes_unref, NULL) };
  guint64 cells = 0;

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    {
      self.labels[cell] = PARTITION_NO_GROUP;
      if (grid->cells[cell] != PARTITION_HOLE)
        cells |= BIT (cell);
    }
  if (partition_grid_get_target (grid, &self.target))
    fill_group (&self, 0, cells, 0, cells, 0);
  return self.solutions;
}

gboolean
count_tally_solution (const guint32 *labels, gpointer user_data)
{
  CountTally *tally = user_data;

  return ++tally->n_seen != tally->limit;
}

void
count_assert_equals (const mpz_t count, const char *expected)
{
  g_autofree char *text = g_malloc (mpz_sizeinbase (count, 10) + 2);

  g_assert_cmpstr (mpz_get_str (text, 10, count), ==, expected);
}

static PartitionTiles *
find_tiles (const PartitionGrid *grid, TsrBudget *budget)
{
  PartitionTiles *tiles = partition_tiles_new (grid, budget, G_MAXINT64);

  if (tiles == NULL)
    tsr_budget_stop (budget, TSR_STOP_MEMORY);
  return tiles;
}

static PartitionOutcome
count_by_cover (const PartitionGrid *grid,
                TsrBudget *budget,
                PartitionBoundFunc on_bound,
                gpointer user_data,
                mpz_t count)
{
  g_autoptr (PartitionTiles) tiles = find_tiles (grid, budget);

  mpz_set_ui (count, 0);
  return tiles != NULL ? partition_cover_count (tiles, budget, on_bound, user_data, count)
                       : PARTITION_STOPPED;
}

static PartitionOutcome
list_by_cover (const PartitionGrid *grid,
               TsrBudget *budget,
               PartitionVisitFunc visit,
               gpointer user_data)
{
  g_autoptr (PartitionTiles) tiles = find_tiles (grid, budget);

  return tiles != NULL ? partition_cover_list (tiles, budget, visit, user_data) : PARTITION_STOPPED;
}

static PartitionOutcome
count_by_fragments (const PartitionGrid *grid,
                    TsrBudget *budget,
                    PartitionBoundFunc on_bound,
                    gpointer user_data,
                    mpz_t count)
{
  return partition_frontier_count (grid, &partition_fragment_rules, budget, count);
}

static PartitionOutcome
count_by_colors (const PartitionGrid *grid,
                 TsrBudget *budget,
                 PartitionBoundFunc on_bound,
                 gpointer user_data,
                 mpz_t count)
{
  return partition_frontier_count (grid, &partition_color_rules, budget, count);
}

void
count_add_tests (const char *path, CountSelection selection, GTestDataFunc test)
{
  static const CountMethod methods[] = {
    { "cover", count_by_cover, list_by_cover, G_MAXUINT },
    { "fragments", count_by_fragments, NULL, G_MAXUINT },
    { "colors", count_by_colors, NULL, PARTITION_MAX_COLORS },
    { "growth", partition_growth_count, partition_growth_list, G_MAXUINT },
    { "portfolio", partition_count, partition_list, G_MAXUINT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    if ((selection != COUNT_LISTERS || methods[i].list != NULL) &&
        (selection != COUNT_MANY_GROUPS || methods[i].max_groups == G_MAXUINT))
      {
        g_autofree char *name = g_strconcat (path, "/", methods[i].name, NULL);

        g_test_add_data_func (name, &methods[i], test);
      }
}
