/* SPDX-License-Identifier: MIT */

#include "count-support.h"
#include "puzzles/partition/engine/parts/partition-catalog.h"
#include "puzzles/partition/engine/parts/partition-pieces.h"
#include "support/test-support.h"

#define N_GRIDS 500
#define MAX_CELLS 18

/* Those after the first N_GRIDS have marks. */
static SolverCase *
create_case (TsrRandom *random, const CountMethod *method, guint index)
{
  SolverCase *puzzle =
      solver_case_new_small (random, MAX_CELLS, index < N_GRIDS ? method->max_groups : 8);

  if (index >= N_GRIDS)
    solver_case_draw_marks (puzzle, random);
  return puzzle;
}

static void
test_count (gconstpointer data)
{
  const CountMethod *method = data;
  TsrRandom random = tsr_random_seeded (1, 0);
  guint n_solvable = 0;
  mpz_t count;

  mpz_init (count);
  for (guint i = 0; i < (method->lists ? 3 : 1) * N_GRIDS; i++)
    {
      g_autoptr (SolverCase) puzzle = create_case (&random, method, i);
      g_autoptr (GHashTable) solutions = solver_brute_force (SOLVER_PROBLEM (puzzle));
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      const guint expected = g_hash_table_size (solutions);

      tsr_budget_set_threads (budget, 1 + i % 3);
      g_assert_cmpint (count_run (method, puzzle, budget, count), ==,
                       expected > 0 ? PARTITION_SOLVED : PARTITION_NONE);
      g_assert_cmpuint (mpz_get_ui (count), ==, expected);
      n_solvable += expected > 0 && i < N_GRIDS;
    }
  g_assert_cmpuint (n_solvable, >, N_GRIDS / 4);
  g_assert_cmpuint (n_solvable, <, N_GRIDS);
  mpz_clear (count);
}

typedef struct
{
  const SolverCase *puzzle;
  GHashTable *unseen;
  guint n_wanted;
} Listing;

static gboolean
tick_off_solution (const guint32 *labels, gpointer user_data)
{
  Listing *listing = user_data;
  g_autoptr (GBytes) solution =
      g_bytes_new (labels, partition_grid_count_cells (&listing->puzzle->grid) * sizeof (guint32));

  g_assert_true (g_hash_table_remove (listing->unseen, solution));
  return --listing->n_wanted > 0;
}

static gboolean
note_solution (const guint32 *labels, gpointer user_data)
{
  Listing *listing = user_data;

  g_assert_true (g_hash_table_add (
      listing->unseen, g_bytes_new (labels, partition_grid_count_cells (&listing->puzzle->grid) *
                                                sizeof (guint32))));
  return TRUE;
}

static void
test_list (gconstpointer data)
{
  const CountMethod *method = data;
  TsrRandom random = tsr_random_seeded (2, 0);

  for (guint i = 0; i < 3 * N_GRIDS; i++)
    {
      g_autoptr (SolverCase) puzzle = create_case (&random, method, i);
      g_autoptr (GHashTable) solutions = solver_brute_force (SOLVER_PROBLEM (puzzle));
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      const guint n_solutions = g_hash_table_size (solutions);
      const guint limit = i % 4 == 0 ? 2 : G_MAXUINT;
      Listing listing = { puzzle, solutions, limit };

      g_assert_cmpint (partition_list_by (SOLVER_PROBLEM (puzzle), method->list, budget,
                                          tick_off_solution, &listing),
                       ==, n_solutions > 0 ? PARTITION_SOLVED : PARTITION_NONE);
      g_assert_cmpuint (g_hash_table_size (solutions), ==, n_solutions - MIN (limit, n_solutions));
    }
}

/* Planted rows of dominoes leave few groups, which makes grids of many words quick. */
static SolverCase *
create_long_grid (TsrRandom *random, guint rows, guint columns)
{
  SolverCase *puzzle = solver_case_new (rows, columns, rows * columns / 2);
  guint8 *cells = puzzle->cells;

  for (guint cell = 0; cell < rows * columns; cell += 2)
    {
      cells[cell] = tsr_random_below (random, 10);
      cells[cell + 1] = 9 - cells[cell];
    }
  return puzzle;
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
      g_autoptr (SolverCase) puzzle = create_long_grid (&random, shapes[i][0], shapes[i][1]);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      Listing listing = { puzzle,
                          g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                 (GDestroyNotify) g_bytes_unref, NULL),
                          G_MAXUINT };

      g_assert_cmpint (partition_list_by (SOLVER_PROBLEM (puzzle), partition_backtrack_list, budget,
                                          note_solution, &listing),
                       ==, PARTITION_SOLVED);
      g_assert_cmpint (count_run (method, puzzle, budget, count), ==, PARTITION_SOLVED);
      g_assert_cmpuint (mpz_get_ui (count), ==, g_hash_table_size (listing.unseen));
      if (method->lists)
        {
          g_assert_cmpint (partition_list_by (SOLVER_PROBLEM (puzzle), method->list, budget,
                                              tick_off_solution, &listing),
                           ==, PARTITION_SOLVED);
          g_assert_cmpuint (g_hash_table_size (listing.unseen), ==, 0);
        }
      g_hash_table_unref (listing.unseen);
    }
  mpz_clear (count);
}

static gboolean
keeps_marks (const SolverCase *puzzle, guint set)
{
  for (guint edge = 0; puzzle->marks != NULL && edge < partition_count_edges (&puzzle->grid);
       edge++)
    if (puzzle->marks[edge] != PARTITION_MARK_NONE &&
        (set >> partition_edge_get_first (edge) & 1) +
                (set >> partition_edge_get_second (&puzzle->grid, edge) & 1) ==
            (puzzle->marks[edge] == PARTITION_MARK_JOIN ? 1 : 2))
      return FALSE;
  return TRUE;
}

/* The valid groups within @piece, as sets of cells. */
static GHashTable *
find_groups (const SolverCase *puzzle, const PartitionPiece *piece)
{
  GHashTable *groups = g_hash_table_new (NULL, NULL);
  guint allowed = 0;

  for (guint i = 0; i < piece->n_runs; i++)
    allowed |= ((1U << piece->runs[i].length) - 1) << piece->runs[i].first;
  for (guint set = allowed; set != 0; set = (set - 1) & allowed)
    if ((guint) __builtin_popcount (set) == piece->field.target.size)
      {
        guint sum = 0;

        for (guint rest = set; rest != 0; rest &= rest - 1)
          sum += puzzle->cells[__builtin_ctz (rest)];
        if (sum == piece->field.target.sum && solver_is_connected (&puzzle->grid, set) &&
            keeps_marks (puzzle, set))
          g_hash_table_add (groups, GUINT_TO_POINTER (set));
      }
  return groups;
}

static PartitionOutcome
check_catalog (const PartitionPiece *piece, gpointer puzzle)
{
  g_autoptr (GHashTable) all = find_groups (puzzle, piece);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_auto (PartitionCatalog) catalog = { budget };

  g_assert_true (partition_catalog_fill (&catalog, &piece->field, 0, G_MAXINT64));
  for (guint option = 0; option < catalog.n_options; option++)
    {
      guint set = 0;

      for (guint i = 0; i < catalog.size; i++)
        set |= 1U << partition_piece_get_cell (piece,
                                               partition_catalog_get_sites (&catalog, option)[i]);
      g_assert_true (g_hash_table_remove (all, GUINT_TO_POINTER (set)));
    }
  g_assert_cmpuint (g_hash_table_size (all), ==, 0);
  return PARTITION_SOLVED;
}

static void
test_groups (void)
{
  TsrRandom random = tsr_random_seeded (3, 0);
  guint n_checked = 0;

  for (guint i = 0; i < 3 * N_GRIDS; i++)
    {
      g_autoptr (SolverCase) puzzle = solver_case_new_small (&random, 16, G_MAXUINT);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);

      if (i % 2 == 1)
        solver_case_draw_marks (puzzle, &random);
      n_checked += partition_pieces_foreach (SOLVER_PROBLEM (puzzle), budget, check_catalog,
                                             puzzle) == PARTITION_SOLVED;
    }
  g_assert_cmpuint (n_checked, >, N_GRIDS);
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
