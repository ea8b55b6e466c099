/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "core/tsr-random.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/formats/partition-text.h"
#include "puzzles/partition/operations/partition-seen-solutions.h"
#include "support/test-support.h"

#define MAX_CELLS 12

/* Tries every way to hand out labels, and holds the checker to the same verdict on each. */
typedef struct
{
  PartitionGrid grid;
  PartitionChecker *checker;
  guint32 labels[MAX_CELLS];
  guint sizes[MAX_CELLS];
  guint most;            /* cells in a group */
  GHashTable *solutions; /* as compact text */
} BruteForce;

/* Returns the cells that @cell reaches within its group, as bits added to @reached. */
static guint
flood (const BruteForce *self, guint cell, guint reached)
{
  const int columns = (int) self->grid.columns;

  reached |= 1U << cell;
  for (int other = 0; other < (int) partition_grid_count_cells (&self->grid); other++)
    if (!(reached & 1U << other) && self->labels[other] == self->labels[cell] &&
        abs (other / columns - (int) cell / columns) +
                abs (other % columns - (int) cell % columns) ==
            1)
      reached = flood (self, other, reached);
  return reached;
}

static gboolean
is_solution (const BruteForce *self)
{
  guint sums[MAX_CELLS] = { 0 };
  guint members[MAX_CELLS] = { 0 };

  for (guint cell = 0; cell < partition_grid_count_cells (&self->grid); cell++)
    if (self->labels[cell] != PARTITION_NO_GROUP)
      {
        sums[self->labels[cell]] += self->grid.cells[cell];
        members[self->labels[cell]] |= 1U << cell;
      }
  for (guint group = 0; group < self->grid.groups; group++)
    if (members[group] == 0 || self->sizes[group] != self->sizes[0] || sums[group] != sums[0] ||
        flood (self, g_bit_nth_lsf (members[group], -1), 0) != members[group])
      return FALSE;
  return TRUE;
}

static void
try_labels (BruteForce *self, guint cell, guint n_used)
{
  if (cell == partition_grid_count_cells (&self->grid))
    {
      const gboolean solved = is_solution (self);
      GString *text;

      g_assert_cmpint (solved, ==,
                       partition_checker_find_fault (self->checker, self->labels).kind ==
                           PARTITION_FAULT_NONE);
      if (!solved)
        return;
      text = g_string_new (NULL);
      partition_text_append_cells (text, &self->grid, self->labels, TSR_FORMAT_COMPACT);
      g_hash_table_add (self->solutions, g_strchomp (g_string_free (text, FALSE)));
      return;
    }

  self->labels[cell] = PARTITION_NO_GROUP;
  if (self->grid.cells[cell] == PARTITION_HOLE)
    {
      try_labels (self, cell + 1, n_used);
      return;
    }
  for (guint label = 0; label < MIN (n_used + 1, self->grid.groups); label++)
    if (self->sizes[label] < self->most)
      {
        self->labels[cell] = label;
        self->sizes[label]++;
        try_labels (self, cell + 1, MAX (n_used, label + 1));
        self->sizes[label]--;
      }
}

static GHashTable *
find_all_solutions (const PartitionGrid *grid)
{
  g_autoptr (PartitionChecker) checker = partition_checker_new (grid);
  BruteForce search = { *grid, checker,
                        .solutions =
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    search.most += grid->cells[cell] != PARTITION_HOLE;
  search.most = (search.most + grid->groups - 1) / grid->groups;
  try_labels (&search, 0, 0);
  return search.solutions;
}

static TsrState *
make_random_state (TsrRandom *random)
{
  const guint rows = 1 + tsr_random_below (random, 4);
  const guint columns = MAX_CELLS / rows - tsr_random_below (random, 2);
  const guint n_digits = (const guint[]){ 1, 2, 3, 10 }[tsr_random_below (random, 4)];
  const gboolean has_holes = tsr_random_below (random, 3) == 0;
  guint8 cells[MAX_CELLS];
  PartitionGrid grid = { rows, columns, 1, cells };
  PartitionTarget target;

  /* Most grids should get past the test of divisibility. */
  for (guint attempt = 0;
       attempt == 0 || (attempt < 12 && !partition_grid_get_target (&grid, &target)); attempt++)
    {
      grid.groups = 2 + tsr_random_below (random, 5);
      for (guint cell = 0; cell < MAX_CELLS; cell++)
        cells[cell] = has_holes && tsr_random_below (random, 6) == 0
                          ? PARTITION_HOLE
                          : tsr_random_below (random, n_digits);
    }
  return &partition_state_new (&grid, PARTITION_MODE_SOLVE, NULL)->base;
}

static char *
run_compact (const TsrOperation *operation, const TsrState *state, const TsrOptions *options)
{
  g_autoptr (TsrResult) result = test_run (operation, state, options);

  return g_strchomp (test_write (result, TSR_FORMAT_COMPACT));
}

/* @text has @n_expected different lines, all from @solutions. */
static void
assert_lists (const char *text, GHashTable *solutions, guint n_expected)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  if (n_expected == 0)
    {
      g_assert_cmpstr (text, ==, "None");
      return;
    }
  g_assert_cmpuint (g_strv_length (lines), ==, n_expected);
  for (guint i = 0; lines[i] != NULL; i++)
    g_assert_true (g_hash_table_contains (solutions, lines[i]) &&
                   g_hash_table_add (seen, lines[i]));
}

/* Steps as the window does, until there is no more. */
static char *
step_through (const TsrState *state)
{
  g_autoptr (TsrResult) first = test_run (&partition_solve_operation, state, NULL);
  g_autoptr (PartitionSeenSolutions) solutions = partition_seen_solutions_new (first);
  GString *text = g_string_new (NULL);

  while (partition_seen_solutions_has_next (solutions))
    {
      g_autofree char *line =
          test_write (partition_seen_solutions_get_current (solutions), TSR_FORMAT_COMPACT);
      g_autoptr (TsrOptions) seen = partition_seen_solutions_list_seen (solutions);
      g_autoptr (TsrResult) next = test_run (&partition_next_operation, state, seen);

      g_string_append (text, line);
      partition_seen_solutions_add (solutions, next);
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
test_against_brute_force (void)
{
  g_autoptr (TsrOptions) three = tsr_options_new ("limit", "3", NULL);
  TsrRandom random = tsr_random_seeded (2, 0);
  guint n_solvable = 0;

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (TsrState) state = make_random_state (&random);
      g_autoptr (GHashTable) solutions = find_all_solutions (&((PartitionState *) state)->grid);
      const guint n_solutions = g_hash_table_size (solutions);
      g_autofree char *one = run_compact (&partition_solve_operation, state, NULL);
      g_autofree char *some = run_compact (&partition_limit_operation, state, three);
      g_autofree char *all = run_compact (&partition_all_operation, state, NULL);
      g_autofree char *count = run_compact (&partition_count_operation, state, NULL);
      g_autofree char *stepped = n_solutions > 0 ? step_through (state) : g_strdup ("None");

      assert_lists (one, solutions, MIN (1, n_solutions));
      assert_lists (some, solutions, MIN (3, n_solutions));
      assert_lists (all, solutions, n_solutions);
      assert_lists (stepped, solutions, n_solutions);
      g_assert_cmpuint (g_ascii_strtoull (count, NULL, 10), ==, n_solutions);
      n_solvable += n_solutions > 0;
    }
  g_assert_cmpuint (n_solvable, >, 75);
  g_assert_cmpuint (n_solvable, <, 225);
}

static void
test_checker_refuses_stray_labels (void)
{
  const guint8 cells[] = { 1, PARTITION_HOLE, 1 };
  const guint32 wrong[][3] = { { 0, 0, 1 },
                               { 0, PARTITION_NO_GROUP, 2 },
                               { 0, PARTITION_NO_GROUP, PARTITION_NO_GROUP },
                               { 0, PARTITION_NO_GROUP, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (
          partition_check_solution (&(PartitionGrid){ 1, 3, 2, cells }, wrong[i], &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_WRONG_ANSWER);
    }
}

static void
assert_position (const PartitionSeenSolutions *solutions, const char *expected)
{
  g_autofree char *position = partition_seen_solutions_describe_position (solutions);

  g_assert_cmpstr (position, ==, expected);
}

static void
test_seen_solutions (void)
{
  g_autoptr (TsrState) state = test_read (&partition_puzzle, "0000 2", NULL);
  g_autoptr (TsrResult) first = test_run (&partition_solve_operation, state, NULL);
  g_autoptr (TsrResult) count = test_run (&partition_count_operation, state, NULL);
  g_autoptr (PartitionSeenSolutions) solutions = partition_seen_solutions_new (first);
  g_autoptr (TsrOptions) seen = partition_seen_solutions_list_seen (solutions);
  g_autoptr (TsrResult) second = test_run (&partition_next_operation, state, seen);

  assert_position (solutions, "Solution 1");
  g_assert_false (partition_seen_solutions_step (solutions, 1));
  partition_seen_solutions_add (solutions, second);
  assert_position (solutions, "Solution 2");
  partition_seen_solutions_set_count (solutions, (PartitionCount *) count);
  g_assert_false (partition_seen_solutions_has_next (solutions));
  g_assert_true (partition_seen_solutions_step (solutions, -1));
  g_assert_false (partition_seen_solutions_step (solutions, -1));
  g_assert_true (partition_seen_solutions_get_current (solutions) == first);
  assert_position (solutions, "1 of 2");
}

/* No listing gets anywhere on this grid, so the solutions come from the solver. */
static void
test_limit_on_a_large_grid (void)
{
  g_autoptr (TsrState) blank = test_read (&partition_puzzle, "0 9", NULL);
  g_autoptr (TsrState) large = partition_state_with_size ((PartitionState *) blank, 30, 30);
  g_autoptr (TsrState) state = partition_state_with_random_digits ((PartitionState *) large, 1);
  g_autoptr (TsrOptions) options = tsr_options_new ("limit", "4", NULL);
  g_autofree char *text = run_compact (&partition_limit_operation, state, options);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 4);
  for (guint i = 0; i < 3; i++)
    g_assert_false (g_strv_contains ((const char *const *) lines + i + 1, lines[i]));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/operations/against-brute-force", test_against_brute_force);
  g_test_add_func ("/partition/operations/checker-refuses-stray-labels",
                   test_checker_refuses_stray_labels);
  g_test_add_func ("/partition/operations/seen-solutions", test_seen_solutions);
  g_test_add_func ("/partition/operations/limit-on-a-large-grid", test_limit_on_a_large_grid);
  return g_test_run ();
}
