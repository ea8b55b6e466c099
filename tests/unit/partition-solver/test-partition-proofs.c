/* SPDX-License-Identifier: MIT */

/* The checker passes what the solver proves, and nothing about a grid that has a solution. */

#include "core/tsr-error.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"
#include "puzzles/partition/operations/partition-reason.h"
#include "solver-support.h"
#include "support/test-support.h"

#define N_GRIDS 360
#define N_ALTERATIONS 12

typedef struct
{
  const char *name;
  const PartitionMethod *method; /* NULL for all together */
  PartitionProofKind kind;       /* that it must come up with */
} Prover;

static const Prover provers[] = {
  { "piece", NULL, PARTITION_PROOF_PIECE },
  { "too-high", NULL, PARTITION_PROOF_TOO_HIGH },
  { "too-low", NULL, PARTITION_PROOF_TOO_LOW },
  { "remainder", NULL, PARTITION_PROOF_REMAINDER },
  { "cell", &partition_probe_method, PARTITION_PROOF_CELL },
  { "region", &partition_reach_method, PARTITION_PROOF_REGION },
  { "weights", &partition_fractional_cover_method, PARTITION_PROOF_WEIGHTS },
  { "cover", &partition_exact_cover_method, PARTITION_PROOF_COVER },
  { "coloring", &partition_coloring_method, PARTITION_PROOF_COLORING },
};

static gboolean
holds (const PartitionProof *proof, const PartitionGrid *grid)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_auto (PartitionEvidence) evidence = { 0 };

  return partition_proof_find_flaw (proof, grid, budget, &evidence) == NULL;
}

/* NULL unless @method proves that there is no solution. */
static PartitionProof *
refute (SolverCase *puzzle, const PartitionMethod *method)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  PartitionProof *proof = NULL;

  tsr_budget_set_threads (budget, 1);
  tsr_budget_set_work_limit (budget, 3000000);
  partition_solve_by (SOLVER_PROBLEM (puzzle), method, 0, budget, puzzle->labels, &proof);

  return proof;
}

static int
compare_digits (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return *(const guint8 *) a - *(const guint8 *) b;
}

static SolverCase *
make_case (guint index, PartitionProofKind kind)
{
  static const guint shapes[][4] = { { 4, 4, 0, 4 }, { 5, 5, 0, 5 }, { 4, 6, 0, 4 },
                                     { 5, 6, 2, 4 }, { 3, 8, 6, 6 }, { 3, 12, 0, 9 },
                                     { 6, 6, 0, 6 } };
  const guint *shape = shapes[index % G_N_ELEMENTS (shapes)];
  TsrRandom random = tsr_random_seeded (5, index);
  SolverCase *puzzle = kind == PARTITION_PROOF_REMAINDER
                           ? solver_case_new_small (&random, 24, 4)
                           : solver_case_new_random (&random, index % SOLVER_DIGITS_ZERO, shape[0],
                                                     shape[1], shape[2], shape[3]);

  /* A steep slope, or digits that are all even. */
  for (guint row = 0; kind == PARTITION_PROOF_REGION && row < shape[0] && shape[2] == 0; row++)
    g_sort_array (puzzle->cells + row * shape[1], (int) shape[1], 1, compare_digits, NULL);
  for (guint cell = 0;
       kind == PARTITION_PROOF_REMAINDER && cell < partition_grid_count_cells (&puzzle->grid);
       cell++)
    if (puzzle->cells[cell] != PARTITION_HOLE)
      puzzle->cells[cell] = 2 * tsr_random_below (&random, 5);

  return puzzle;
}

/* A grid that has a solution and is as like @puzzle as can be: a solution is planted in its outline
 * by nudging digits. If the outline has none, it is a single group of zeros. */
static SolverCase *
make_solvable_twin (const SolverCase *puzzle, TsrRandom *random)
{
  const guint n_cells = partition_grid_count_cells (&puzzle->grid);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autofree int *excess = g_new0 (int, puzzle->grid.groups);
  SolverCase *twin = solver_case_new (puzzle->grid.rows, puzzle->grid.columns, puzzle->grid.groups);
  PartitionTarget target;

  tsr_budget_set_threads (budget, 1);
  for (guint cell = 0; cell < n_cells; cell++)
    twin->cells[cell] = puzzle->cells[cell] == PARTITION_HOLE ? PARTITION_HOLE : 0;
  if (!partition_grid_get_target (&puzzle->grid, &target) ||
      partition_solve (SOLVER_PROBLEM (twin), tsr_random_next (random), budget, twin->labels) !=
          PARTITION_SOLVED)
    {
      solver_case_free (twin);
      return solver_case_new (puzzle->grid.rows, puzzle->grid.columns, 1);
    }

  for (guint cell = 0; cell < n_cells; cell++)
    if (puzzle->cells[cell] != PARTITION_HOLE)
      excess[twin->labels[cell]] += twin->cells[cell] = puzzle->cells[cell];
  for (guint cell = 0; cell < n_cells; cell++)
    if (puzzle->cells[cell] != PARTITION_HOLE)
      {
        const int digit = twin->cells[cell];

        twin->cells[cell] = CLAMP (digit + (int) target.sum - excess[twin->labels[cell]], 0, 9);
        excess[twin->labels[cell]] += twin->cells[cell] - digit;
      }
  solver_case_check (twin);

  return twin;
}

static void
alter (PartitionProof *proof, const PartitionGrid *grid, TsrRandom *random)
{
  static const gint32 oddities[] = { -1, 0, 1, G_MAXINT32, G_MININT32 };
  const guint n_cells = partition_grid_count_cells (grid);
  const guint at = tsr_random_below (random, proof->numbers->len + 1);
  const gint32 number = tsr_random_below (random, 4) == 0
                            ? oddities[tsr_random_below (random, G_N_ELEMENTS (oddities))]
                            : (gint32) tsr_random_below (random, 2 * n_cells) - (gint32) n_cells;
  const guint way = tsr_random_below (random, 8);

  if (way == 0)
    proof->kind = tsr_random_below (random, PARTITION_PROOF_SEARCH + 1);
  else if (way == 1)
    proof->cell = tsr_random_below (random, n_cells + 2);
  else if (way == 2 || at == proof->numbers->len)
    g_array_insert_val (proof->numbers, at, number);
  else if (way <= 4)
    g_array_remove_range (proof->numbers, at,
                          1 + tsr_random_below (random, proof->numbers->len - at));
  else
    g_array_index (proof->numbers, gint32, at) = number;
}

static void
test_prover (gconstpointer data)
{
  const Prover *prover = data;
  guint n_of_kind = 0;

  for (guint i = 0; i < N_GRIDS; i++)
    {
      TsrRandom random = tsr_random_seeded (6, i);
      g_autoptr (SolverCase) puzzle = make_case (i, prover->kind);
      g_autoptr (PartitionProof) proof = refute (puzzle, prover->method);
      g_autoptr (SolverCase) twin = NULL;

      if (proof == NULL)
        continue;
      g_assert_true (holds (proof, &puzzle->grid));
      if (proof->kind != prover->kind)
        continue;
      n_of_kind++;

      twin = make_solvable_twin (puzzle, &random);
      for (guint round = 0; round <= N_ALTERATIONS; round++)
        {
          g_assert_false (holds (proof, &twin->grid));
          alter (proof, &twin->grid, &random);
        }
    }
  g_assert_cmpuint (n_of_kind, >=, 5);
}

/* Even on its own grid, a proof that is cut short proves nothing. */
static void
test_cut_short (void)
{
  for (guint i = 0; i < N_GRIDS; i++)
    {
      const Prover *prover = &provers[G_N_ELEMENTS (provers) - 1 - i % 4];
      g_autoptr (SolverCase) puzzle = make_case (i, prover->kind);
      g_autoptr (PartitionProof) proof = refute (puzzle, prover->method);

      if (proof == NULL || proof->kind != prover->kind)
        continue;
      if (proof->kind == PARTITION_PROOF_WEIGHTS || proof->kind == PARTITION_PROOF_COVER)
        g_array_set_size (proof->numbers, proof->numbers->len - 1);
      else
        g_array_set_size (proof->numbers, proof->kind == PARTITION_PROOF_REGION ? 1 : 2);
      g_assert_false (holds (proof, &puzzle->grid));
    }
}

/* The inequality for regions, on every region of grids whose groups run from lows to highs. */
static void
test_no_region_of_a_solvable_grid (void)
{
  static const char *const grids[] = { "0099/0099/0099", "000999/000999", "090909/909090",
                                       "001899/100998" };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (SolverCase) puzzle = solver_case_new_from_text (grids[i], i == 0 ? 3 : 2);

      g_assert_null (refute (puzzle, NULL));
      solver_case_check (puzzle);
      for (guint region = 0; region < 1 << 12; region++)
        {
          g_autoptr (PartitionProof) proof = partition_proof_new (PARTITION_PROOF_REGION, 0);

          partition_proof_add (proof, 3 + (gint32) region % 7);
          for (gint32 cell = 0; cell < 12; cell++)
            {
              partition_proof_add (proof, cell);
              partition_proof_add (proof, (gint32) region >> cell & 1);
            }
          g_assert_false (holds (proof, &puzzle->grid));
        }
    }
}

static PartitionReason *
explain (
    const char *text, guint groups, const PartitionMethod *method, guint64 work, GError **error)
{
  g_autoptr (SolverCase) puzzle = solver_case_new_from_text (text, groups);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);

  tsr_budget_set_work_limit (budget, work);

  return partition_reason_new (refute (puzzle, method), &puzzle->grid, budget, error);
}

static void
assert_says (const PartitionReason *reason, const char *grid, guint groups, const char *fragment)
{
  g_autoptr (SolverCase) puzzle = solver_case_new_from_text (grid, groups);
  g_autofree char *text = partition_reason_describe (reason, &puzzle->grid);

  test_assert_contains (text, fragment);
}

static void
test_sentences (void)
{
  static const struct
  {
    const char *grid;
    guint groups;
    const PartitionMethod *method;
    const char *text;
  } cases[] = {
    { "156790809", 2, NULL, "cells, 9, does not divide by 2. These numbers of groups could work" },
    { "156790889", 3, NULL, "The total, 53, does not divide by 3. Only a single group" },
    { "....", 1, NULL, "only holes" },
    { "9001", 2, NULL, "at least 1 of the digits from 9 up, and then it adds up to more than 5" },
    { "88/88/88/80", 4, NULL, "1 of the digits from 0 down, and then it adds up to less than 14" },
    { "0022/2224", 2, NULL, "multiple of 2, so no group can add up to 7" },
    { "1133/3335", 2, NULL, "remainder of 1 when divided by 2" },
    { "1.111/.....", 2, NULL, "row 1, column 1, and its cells" },
    { "22.11.33/........", 3, NULL, "row 1, column 4, and its total" },
    { "1122/....", 2, &partition_probe_method, "holds the 1 in row 1, column 1 adds up to 3" },
    { "00009999/00009999", 4, &partition_reach_method, "at least 9 short" },
    { ".0../0000/.0..", 3, &partition_fractional_cover_method, "so some group must weigh" },
    { "0220/1910/2900/9212", 2, &partition_coloring_method, "a separate checker confirmed" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PartitionReason) reason =
          explain (cases[i].grid, cases[i].groups, cases[i].method, G_MAXUINT64, NULL);

      g_assert_true (reason->is_checked);
      assert_says (reason, cases[i].grid, cases[i].groups, cases[i].text);
    }
}

static void
test_rests_on_search (void)
{
  const char *grid = "0220/1910/2900/9212";
  g_autoptr (PartitionReason) untraced =
      explain (grid, 2, &partition_backtrack_method, G_MAXUINT64, NULL);
  g_autoptr (PartitionReason) unfinished = explain (grid, 2, &partition_coloring_method, 0, NULL);

  g_assert_false (untraced->is_checked || unfinished->is_checked);
  assert_says (untraced, grid, 2, "rests on the search alone");
  assert_says (unfinished, grid, 2, "rests on the search alone");
}

static void
test_false_proof_is_a_bug (void)
{
  g_autoptr (SolverCase) puzzle = solver_case_new_from_text ("156790809", 3);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (partition_reason_new (partition_proof_new (PARTITION_PROOF_CELL, 4), &puzzle->grid,
                                       budget, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_WRONG_ANSWER);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (provers); i++)
    {
      g_autofree char *path = g_strconcat ("/partition/proofs/", provers[i].name, NULL);

      g_test_add_data_func (path, &provers[i], test_prover);
    }
  g_test_add_func ("/partition/proofs/cut-short", test_cut_short);
  g_test_add_func ("/partition/proofs/no-region", test_no_region_of_a_solvable_grid);
  g_test_add_func ("/partition/proofs/sentences", test_sentences);
  g_test_add_func ("/partition/proofs/rests-on-search", test_rests_on_search);
  g_test_add_func ("/partition/proofs/false-proof", test_false_proof_is_a_bug);

  return g_test_run ();
}
