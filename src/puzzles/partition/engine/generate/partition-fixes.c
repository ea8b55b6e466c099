/* SPDX-License-Identifier: MIT */

#include "partition-fixes.h"

#include <string.h>

#include "partition-tiling.h"
#include "puzzles/partition/engine/partition-engine.h"

#define MAX_CELLS 2500
#define MAX_LISTED 1000
#define N_ATTEMPTS 12
#define N_ROUNDS 6
#define TRIES_PER_ROUND 16
#define TRADES_PER_CELL 6000
#define OFF_TARGET_COST 6

typedef struct
{
  const PartitionGrid *original;
  guint n_cells;
  TsrBudget *budget;
  TsrRandom random;
  GArray *fixes;
} FixSearch;

typedef struct
{
  guint n_cells;
  guint limit;
  GPtrArray *solutions;
} SolutionList;

guint8 *
partition_fix_apply (const PartitionFix *self, const PartitionGrid *grid)
{
  guint8 *cells = g_memdup2 (grid->cells, partition_grid_count_cells (grid));

  for (guint i = 0; i < self->n_changes; i++)
    cells[self->changes[i].cell] = self->changes[i].digit;
  return cells;
}

static gboolean
keep_solution (const guint32 *labels, gpointer user_data)
{
  const SolutionList *listing = user_data;

  g_ptr_array_add (listing->solutions, g_memdup2 (labels, listing->n_cells * sizeof (guint32)));
  return listing->solutions->len < listing->limit;
}

/* Up to @limit solutions with other @digits; NULL if that takes more than its share of time. */
static GPtrArray *
list_solutions (const FixSearch *search, const guint8 *digits, guint limit)
{
  g_autoptr (GPtrArray) solutions = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (TsrBudget) share = tsr_budget_new_child (search->budget);
  SolutionList listing = { search->n_cells, limit, solutions };
  PartitionGrid grid = *search->original;

  grid.cells = digits;
  if (tsr_budget_get_seconds_left (search->budget) < G_MAXDOUBLE)
    tsr_budget_set_timeout (share, tsr_budget_get_seconds_left (search->budget) / 4);
  if (!tsr_budget_spend (share, 1) || partition_list (&(PartitionProblem){ grid }, share,
                                                      keep_solution, &listing) == PARTITION_STOPPED)
    return NULL;
  return g_steal_pointer (&solutions);
}

static guint
count_changes (const FixSearch *search, const guint8 *digits)
{
  guint count = 0;

  for (guint cell = 0; cell < search->n_cells; cell++)
    count += digits[cell] != search->original->cells[cell];
  return count;
}

static void
add_fix (FixSearch *search, const guint8 *digits, const guint32 *solution, gboolean unique)
{
  PartitionFix fix = { .unique = unique };

  if (count_changes (search, digits) > PARTITION_MAX_CHANGES)
    return;
  for (guint i = 0; i < search->fixes->len; i++)
    {
      g_autofree guint8 *known =
          partition_fix_apply (&g_array_index (search->fixes, PartitionFix, i), search->original);

      if (memcmp (known, digits, search->n_cells) == 0)
        return;
    }

  for (guint cell = 0; cell < search->n_cells; cell++)
    if (digits[cell] != search->original->cells[cell])
      fix.changes[fix.n_changes++] = (PartitionChange){ cell, digits[cell] };
  fix.solution = g_memdup2 (solution, search->n_cells * sizeof (guint32));
  partition_grid_normalize_labels (search->original, fix.solution);
  g_array_append_val (search->fixes, fix);
}

static gboolean
should_go_on (const FixSearch *search)
{
  guint n_unique = 0;

  for (guint i = 0; i < search->fixes->len; i++)
    n_unique += g_array_index (search->fixes, PartitionFix, i).unique;
  return n_unique < PARTITION_MAX_FIXES && tsr_budget_spend (search->budget, 1);
}

static void
try_single_changes (FixSearch search, gboolean solvable)
{
  g_autofree guint8 *digits = g_memdup2 (search.original->cells, search.n_cells);
  g_autoptr (TsrBudget) share = tsr_budget_new_child (search.budget);
  PartitionGrid grid = *search.original;
  PartitionTarget target;

  if (tsr_budget_get_seconds_left (search.budget) < G_MAXDOUBLE)
    tsr_budget_set_timeout (share, tsr_budget_get_seconds_left (search.budget) / 3);
  search.budget = share;
  grid.cells = digits;

  for (guint cell = 0; cell < search.n_cells && should_go_on (&search); cell++)
    {
      for (guint digit = 0; digit <= 9 && search.original->cells[cell] != PARTITION_HOLE; digit++)
        {
          g_autoptr (GPtrArray) solutions = NULL;

          digits[cell] = digit;
          if (digit == search.original->cells[cell] || !partition_grid_get_target (&grid, &target))
            continue;
          solutions = list_solutions (&search, digits, 2);
          if (solutions != NULL && (solutions->len == 1 || (solutions->len == 2 && !solvable)))
            add_fix (&search, digits, solutions->pdata[0], solutions->len == 1);
        }
      digits[cell] = search.original->cells[cell];
    }
}

/* Moves an amount between two digits of a planted group, which breaks each solution that parts
 * them. Of many such pairs it takes the one that most solutions part. */
static gboolean
break_rivals (FixSearch *search,
              const PartitionTiling *planted,
              const GPtrArray *solutions,
              guint8 *digits)
{
  guint most_parted = 0;
  guint from = 0;
  guint to = 0;
  guint amount;

  for (guint draw = 0; draw < search->n_cells; draw++)
    {
      const guint32 *group = partition_tiling_get_group (
          planted, tsr_random_below (&search->random, planted->grid.groups));
      const guint a = group[tsr_random_below (&search->random, planted->size)];
      const guint b = group[tsr_random_below (&search->random, planted->size)];
      guint n_parted = 0;

      for (guint i = 0; i < solutions->len && digits[a] > 0 && digits[b] < 9; i++)
        n_parted += ((const guint32 *) solutions->pdata[i])[a] !=
                    ((const guint32 *) solutions->pdata[i])[b];
      if (n_parted > most_parted)
        {
          most_parted = n_parted;
          from = a;
          to = b;
        }
    }
  if (most_parted == 0)
    return FALSE;

  amount = 1 + tsr_random_below (&search->random, MIN (digits[from], 9 - digits[to]));
  digits[from] -= amount;
  digits[to] += amount;
  return count_changes (search, digits) <= PARTITION_MAX_CHANGES;
}

/* Changes more of @start, which @planted solves, until no other solution is left. */
static void
make_unique (FixSearch *search, const PartitionTiling *planted, const guint8 *start)
{
  g_autofree guint8 *digits = g_memdup2 (start, search->n_cells);
  g_autoptr (GPtrArray) solutions = list_solutions (search, digits, MAX_LISTED);

  for (guint round = 0; round < N_ROUNDS && solutions != NULL && solutions->len > 1; round++)
    {
      g_autofree guint8 *base = g_memdup2 (digits, search->n_cells);
      g_autoptr (GPtrArray) rivals = g_ptr_array_ref (solutions);

      for (guint attempt = 0; attempt < TRIES_PER_ROUND && solutions->len > 1; attempt++)
        {
          g_autofree guint8 *trial = g_memdup2 (base, search->n_cells);
          g_autoptr (GPtrArray) left = NULL;

          if (break_rivals (search, planted, rivals, trial))
            left = list_solutions (search, trial, solutions->len);
          if (left != NULL && left->len < solutions->len)
            {
              memcpy (digits, trial, search->n_cells);
              g_ptr_array_unref (solutions);
              solutions = g_steal_pointer (&left);
            }
        }
    }
  if (solutions != NULL && solutions->len == 1)
    add_fix (search, digits, solutions->pdata[0], TRUE);
}

static int
get_excess (const PartitionTiling *tiling, const guint8 *digits, guint group, guint sum)
{
  int excess = -(int) sum;

  for (guint i = 0; i < tiling->size; i++)
    excess += digits[partition_tiling_get_group (tiling, group)[i]];
  return excess;
}

static int
price_excess (int excess)
{
  return excess == 0 ? 0 : OFF_TARGET_COST + ABS (excess);
}

/* Reshapes @tiling so that few groups miss @sum, and those narrowly. */
static void
approach_sum (FixSearch *search, PartitionTiling *tiling, guint sum)
{
  const guint8 *digits = search->original->cells;
  const guint n_trades = TRADES_PER_CELL * search->n_cells;

  for (guint i = 0; i < n_trades && (i % 256 != 0 || tsr_budget_spend (search->budget, 256)); i++)
    {
      const guint heat = (guint64) 2 * OFF_TARGET_COST * (n_trades - i) / n_trades;
      PartitionTrade trade;
      int a, b, gain;

      if (!partition_tiling_draw_trade (tiling, &search->random, &trade))
        continue;
      a = get_excess (tiling, digits, tiling->labels[trade.a], sum);
      b = get_excess (tiling, digits, tiling->labels[trade.b], sum);
      gain = digits[trade.b] - digits[trade.a];
      if (price_excess (a + gain) + price_excess (b - gain) - price_excess (a) - price_excess (b) <=
          (int) tsr_random_below (&search->random, 2 * heat + 1))
        partition_tiling_trade (tiling, trade);
    }
}

/* Brings each group of @tiling to @sum, always through the digit that can take the most. */
static guint8 *
force_sum (const FixSearch *search, const PartitionTiling *tiling, guint sum)
{
  guint8 *digits = g_memdup2 (search->original->cells, search->n_cells);

  for (guint group = 0; group < tiling->grid.groups; group++)
    for (int excess = get_excess (tiling, digits, group, sum); excess != 0;
         excess = get_excess (tiling, digits, group, sum))
      {
        const guint32 *cells = partition_tiling_get_group (tiling, group);
        guint cell = cells[0];

        for (guint i = 1; i < tiling->size; i++)
          if (excess > 0 ? digits[cells[i]] > digits[cell] : digits[cells[i]] < digits[cell])
            cell = cells[i];
        digits[cell] = CLAMP (digits[cell] - excess, 0, 9);
      }
  return digits;
}

static void
make_solvable (FixSearch *search)
{
  const guint groups = search->original->groups;
  guint total = 0;
  g_autoptr (PartitionTiling) tiling =
      partition_tiling_new_for_outline (search->original, search->budget);

  if (tiling == NULL)
    return;
  for (guint i = 0; i < groups * tiling->size; i++)
    total += search->original->cells[tiling->members[i]];

  try_single_changes (*search, FALSE);
  for (guint attempt = 0; attempt < N_ATTEMPTS && should_go_on (search); attempt++)
    {
      const guint sum = (total + (attempt % 2 == 0 ? groups / 2 : groups - 1)) / groups;
      g_autofree guint8 *digits = NULL;

      approach_sum (search, tiling, sum);
      digits = force_sum (search, tiling, sum);
      if (count_changes (search, digits) > PARTITION_MAX_CHANGES)
        continue;
      make_unique (search, tiling, digits);
      add_fix (search, digits, tiling->labels, FALSE);
    }
}

static void
make_solution_unique (FixSearch *search, const guint32 *solution)
{
  g_autoptr (GPtrArray) solutions = NULL;
  PartitionTarget target;

  if (!partition_grid_get_target (search->original, &target))
    return;

  try_single_changes (*search, TRUE);
  solutions = list_solutions (search, search->original->cells, MAX_LISTED);
  for (guint attempt = 0; attempt < N_ATTEMPTS && should_go_on (search); attempt++)
    {
      const guint32 *labels =
          attempt > 0 && solutions != NULL
              ? solutions->pdata[tsr_random_below (&search->random, solutions->len)]
              : solution;
      g_autoptr (PartitionTiling) planted =
          partition_tiling_new (search->original, target.size, labels);

      make_unique (search, planted, search->original->cells);
    }
}

static int
compare_fixes (gconstpointer first, gconstpointer second)
{
  const PartitionFix *a = first;
  const PartitionFix *b = second;

  return a->unique != b->unique ? b->unique - a->unique : (int) a->n_changes - (int) b->n_changes;
}

static void
clear_fix (gpointer fix)
{
  g_free (((PartitionFix *) fix)->solution);
}

GArray *
partition_find_fixes (const PartitionGrid *grid, const guint32 *solution, TsrBudget *budget)
{
  GArray *fixes = g_array_new (FALSE, FALSE, sizeof (PartitionFix));
  FixSearch search = { grid, partition_grid_count_cells (grid), budget, tsr_random_seeded (0, 0),
                       fixes };

  g_array_set_clear_func (fixes, clear_fix);
  if (search.n_cells > MAX_CELLS)
    return fixes;

  if (solution != NULL)
    make_solution_unique (&search, solution);
  else
    make_solvable (&search);

  g_array_sort (fixes, compare_fixes);
  g_array_set_size (fixes, MIN (fixes->len, PARTITION_MAX_FIXES));
  return fixes;
}
