/* SPDX-License-Identifier: MIT */

#include "count-support.h"
#include "puzzles/partition/engine/count/partition-groups.h"
#include "puzzles/partition/engine/count/partition-growth.h"
#include "support/test-support.h"

#define N_GRIDS 500
#define MAX_CELLS 18

static void
test_count (gconstpointer data)
{
  const CountMethod *method = data;
  TsrRandom random = tsr_random_seeded (1, 0);
  guint n_solvable = 0;
  mpz_t count;

  mpz_init (count);
  for (guint i = 0; i < N_GRIDS; i++)
    {
      g_autofree PartitionGrid *grid =
          count_grid_new_random (&random, MAX_CELLS, method->max_groups);
      g_autoptr (GHashTable) solutions = count_brute_force (grid);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      const guint expected = g_hash_table_size (solutions);

      tsr_budget_set_threads (budget, 1 + i % 3);
      g_assert_cmpint (method->count (grid, budget, NULL, NULL, count), ==,
                       expected > 0 ? PARTITION_SOLVED : PARTITION_NONE);
      g_assert_cmpuint (mpz_get_ui (count), ==, expected);
      n_solvable += expected > 0;
    }
  g_assert_cmpuint (n_solvable, >, N_GRIDS / 4);
  g_assert_cmpuint (n_solvable, <, N_GRIDS);
  mpz_clear (count);
}

typedef struct
{
  const PartitionGrid *grid;
  GHashTable *unseen;
  guint n_wanted;
} Listing;

static gboolean
tick_off_solution (const guint32 *labels, gpointer user_data)
{
  Listing *listing = user_data;
  g_autoptr (GBytes) solution =
      g_bytes_new (labels, partition_grid_count_cells (listing->grid) * sizeof (guint32));

  g_assert_true (g_hash_table_remove (listing->unseen, solution));
  return --listing->n_wanted > 0;
}

static gboolean
note_solution (const guint32 *labels, gpointer user_data)
{
  Listing *listing = user_data;

  g_assert_true (g_hash_table_add (
      listing->unseen,
      g_bytes_new (labels, partition_grid_count_cells (listing->grid) * sizeof (guint32))));
  return TRUE;
}

static void
test_list (gconstpointer data)
{
  const CountMethod *method = data;
  TsrRandom random = tsr_random_seeded (2, 0);

  for (guint i = 0; i < N_GRIDS; i++)
    {
      g_autofree PartitionGrid *grid =
          count_grid_new_random (&random, MAX_CELLS, method->max_groups);
      g_autoptr (GHashTable) solutions = count_brute_force (grid);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      const guint n_solutions = g_hash_table_size (solutions);
      const guint limit = i % 4 == 0 ? 2 : G_MAXUINT;
      Listing listing = { grid, solutions, limit };

      g_assert_cmpint (method->list (grid, budget, tick_off_solution, &listing), ==,
                       n_solutions > 0 ? PARTITION_SOLVED : PARTITION_NONE);
      g_assert_cmpuint (g_hash_table_size (solutions), ==, n_solutions - MIN (limit, n_solutions));
    }
}

/* Planted rows of dominoes leave few tiles, which makes grids of many words quick. */
static PartitionGrid *
create_long_grid (TsrRandom *random, guint rows, guint columns)
{
  PartitionGrid *grid = count_grid_new (rows, columns, rows * columns / 2);
  guint8 *cells = count_grid_get_cells (grid);

  for (guint cell = 0; cell < rows * columns; cell += 2)
    {
      cells[cell] = tsr_random_below (random, 10);
      cells[cell + 1] = 9 - cells[cell];
    }
  return grid;
}

/* Too large for brute force, so each method is set against the listing of another. */
static void
test_many_words (gconstpointer data)
{
  static const guint shapes[][2] = { { 5, 14 }, { 13, 10 }, { 8, 24 }, { 33, 6 }, { 3, 90 } };
  const CountMethod *method = data;
  TsrRandom random = tsr_random_seeded (4, 0);
  mpz_t count;

  mpz_init (count);
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree PartitionGrid *grid = create_long_grid (&random, shapes[i][0], shapes[i][1]);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      Listing listing = { grid,
                          g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                 (GDestroyNotify) g_bytes_unref, NULL),
                          G_MAXUINT };

      g_assert_cmpint (partition_growth_list (grid, budget, note_solution, &listing), ==,
                       PARTITION_SOLVED);
      g_assert_cmpint (method->count (grid, budget, NULL, NULL, count), ==, PARTITION_SOLVED);
      g_assert_cmpuint (mpz_get_ui (count), ==, g_hash_table_size (listing.unseen));
      if (method->list != NULL)
        {
          g_assert_cmpint (method->list (grid, budget, tick_off_solution, &listing), ==,
                           PARTITION_SOLVED);
          g_assert_cmpuint (g_hash_table_size (listing.unseen), ==, 0);
        }
      g_hash_table_unref (listing.unseen);
    }
  mpz_clear (count);
}

static gboolean
tick_off_group (const guint32 *cells, guint size, gpointer user_data)
{
  guint set = 0;

  for (guint i = 0; i < size; i++)
    set |= 1U << cells[i];
  g_assert_true (g_hash_table_remove (user_data, GUINT_TO_POINTER (set)));
  return TRUE;
}

/* The valid groups that are within @allowed. */
static GHashTable *
find_groups (const PartitionGrid *grid, PartitionTarget target, guint allowed)
{
  GHashTable *groups = g_hash_table_new (NULL, NULL);

  for (guint set = allowed; set != 0; set = (set - 1) & allowed)
    if ((guint) __builtin_popcount (set) == target.size)
      {
        guint sum = 0;

        for (guint rest = set; rest != 0; rest &= rest - 1)
          sum += grid->cells[__builtin_ctz (rest)];
        if (sum == target.sum && count_is_connected (grid, set))
          g_hash_table_add (groups, GUINT_TO_POINTER (set));
      }
  return groups;
}

static void
test_groups (void)
{
  TsrRandom random = tsr_random_seeded (3, 0);

  for (guint i = 0; i < N_GRIDS; i++)
    {
      g_autofree PartitionGrid *grid = count_grid_new_random (&random, 16, G_MAXUINT);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      g_autoptr (PartitionGroups) groups = NULL;
      g_autoptr (GHashTable) all = NULL;
      PartitionTarget target;
      guint allowed = 0;

      for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
        allowed |= (grid->cells[cell] != PARTITION_HOLE) << cell;
      g_assert_true (partition_grid_get_target (grid, &target));
      all = find_groups (grid, target, allowed);

      groups = partition_groups_new (grid, target, budget);
      g_assert_true (partition_groups_visit_all (groups, tick_off_group, all));
      g_assert_cmpuint (g_hash_table_size (all), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/groups/brute-force", test_groups);
  count_add_tests ("/partition/count/brute-force", COUNT_ALL, test_count);
  count_add_tests ("/partition/count/many-words", COUNT_MANY_GROUPS, test_many_words);
  count_add_tests ("/partition/list/brute-force", COUNT_LISTERS, test_list);
  return g_test_run ();
}
