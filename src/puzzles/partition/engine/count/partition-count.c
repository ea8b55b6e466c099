/* SPDX-License-Identifier: MIT */

/* The count of a grid is the product of its pieces' counts. Each piece first gets a glance, which
 * settles the easy ones and finds a lower bound for the others. Those then go to one method after
 * another, from the quickest to the leanest. */

#include "partition-count.h"

#include <glib/gi18n.h>

#include "partition-components.h"
#include "partition-growth.h"
#include "puzzles/partition/engine/count-cover/partition-cover.h"
#include "puzzles/partition/engine/count-frontier/partition-frontier.h"
#include "puzzles/partition/engine/portfolio/partition-solver.h"

#define GLANCE_WORK (G_GUINT64_CONSTANT (1) << 23)
#define SOLVER_WORK (G_GUINT64_CONSTANT (1) << 27)
#define MAX_TILING_WORK (G_GUINT64_CONSTANT (1) << 32)

typedef struct
{
  guint piece;
  mpz_t at_least;
} HardPiece;

typedef struct
{
  TsrBudget *budget;
  PartitionBoundFunc on_bound;
  gpointer user_data;
  mpz_t others; /* a lower bound for all pieces but the one being counted */
  mpz_t reported;
} Counter;

static void
report_start (TsrBudget *budget)
{
  tsr_budget_report (budget, -1, _ ("Counting solutions…"));
}

static void
report_bound (const mpz_t at_least, gpointer user_data)
{
  Counter *self = user_data;
  mpz_t bound;

  if (self->on_bound == NULL)
    return;

  mpz_init (bound);
  mpz_mul (bound, at_least, self->others);
  if (mpz_cmp (bound, self->reported) > 0)
    {
      mpz_swap (bound, self->reported);
      self->on_bound (self->reported, self->user_data);
    }
  mpz_clear (bound);
}

static PartitionOutcome
count_briefly (const PartitionGrid *grid, TsrBudget *budget, mpz_t count)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);
  g_autoptr (PartitionTiles) tiles =
      partition_tiles_are_promising (grid) ? partition_tiles_new (grid, share, GLANCE_WORK) : NULL;

  tsr_budget_set_threads (share, 1);
  tsr_budget_set_work_limit (share, tsr_budget_get_work (share) + GLANCE_WORK);
  if (tiles != NULL)
    return partition_cover_count (tiles, share, NULL, NULL, count);
  return partition_growth_count (grid, share, NULL, NULL, count);
}

static PartitionOutcome
solve_briefly (const PartitionGrid *grid, TsrBudget *budget)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);
  g_auto (PartitionBlock) labels = { 0 };

  tsr_budget_set_work_limit (share, SOLVER_WORK);
  if (partition_block_init (&labels, share, partition_grid_count_cells (grid) * sizeof (guint32)) ==
      NULL)
    return PARTITION_STOPPED;
  return partition_solve (grid, 0, share, labels.data);
}

/* Sets @count to a lower bound if it does not finish. The solver is asked when that would be 0,
 * since it has proofs that there is no solution which take a search for ever. */
static PartitionOutcome
glance (const PartitionGrid *grid, TsrBudget *budget, mpz_t count)
{
  PartitionOutcome outcome = count_briefly (grid, budget, count);

  if (outcome != PARTITION_STOPPED || mpz_sgn (count) > 0 ||
      tsr_budget_get_stop (budget) != TSR_STOP_NONE)
    return outcome;

  outcome = solve_briefly (grid, budget);
  mpz_set_ui (count, outcome == PARTITION_SOLVED);
  return outcome == PARTITION_NONE ? PARTITION_NONE : PARTITION_STOPPED;
}

static PartitionOutcome
count_by_frontier (Counter *self, const PartitionGrid *grid, mpz_t count)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (self->budget);
  const PartitionBorderRules *rules =
      grid->groups <= PARTITION_MAX_COLORS ? &partition_color_rules : &partition_fragment_rules;

  return partition_frontier_fits (grid) ? partition_frontier_count (grid, rules, share, count)
                                        : PARTITION_STOPPED;
}

static PartitionOutcome
count_by_cover (Counter *self, const PartitionGrid *grid, mpz_t count)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (self->budget);
  g_autoptr (PartitionTiles) tiles = partition_tiles_are_promising (grid)
                                         ? partition_tiles_new (grid, share, MAX_TILING_WORK)
                                         : NULL;

  return tiles != NULL ? partition_cover_count (tiles, share, report_bound, self, count)
                       : PARTITION_STOPPED;
}

static gboolean
has_equal_digits (const PartitionGrid *grid)
{
  guint present = 0;

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != PARTITION_HOLE)
      present |= 1U << grid->cells[cell];
  return (present & (present - 1)) == 0;
}

static gboolean
must_hand_over (const Counter *self, PartitionOutcome outcome)
{
  return outcome == PARTITION_STOPPED && tsr_budget_get_stop (self->budget) == TSR_STOP_NONE;
}

static PartitionOutcome
count_piece (Counter *self, const PartitionGrid *grid, mpz_t count)
{
  const gboolean frontier_first = has_equal_digits (grid);
  PartitionOutcome outcome =
      frontier_first ? count_by_frontier (self, grid, count) : PARTITION_STOPPED;

  if (must_hand_over (self, outcome))
    outcome = count_by_cover (self, grid, count);
  if (must_hand_over (self, outcome) && !frontier_first)
    outcome = count_by_frontier (self, grid, count);
  if (must_hand_over (self, outcome))
    outcome = partition_growth_count (grid, self->budget, report_bound, self, count);
  return outcome;
}

static void
clear_hard_piece (gpointer data)
{
  mpz_clear (((HardPiece *) data)->at_least);
}

/* Multiplies @count by the counts of the easy pieces, and adds the others to @hard. */
static PartitionOutcome
count_easy_pieces (PartitionPieces *pieces, TsrBudget *budget, GArray *hard, mpz_t count)
{
  PartitionOutcome outcome = PARTITION_SOLVED;

  for (guint i = 0; i < pieces->n_pieces && outcome != PARTITION_NONE; i++)
    {
      const PartitionGrid grid = partition_pieces_crop (pieces, i);
      HardPiece piece = { i };

      if (!tsr_budget_spend (budget, partition_grid_count_cells (&grid) + mpz_size (count)))
        return PARTITION_STOPPED;
      mpz_init (piece.at_least);
      outcome = glance (&grid, budget, piece.at_least);
      if (outcome == PARTITION_STOPPED)
        g_array_append_val (hard, piece);
      else
        {
          mpz_mul (count, count, piece.at_least);
          clear_hard_piece (&piece);
        }
    }
  return outcome == PARTITION_NONE ? PARTITION_NONE : PARTITION_SOLVED;
}

static PartitionOutcome
count_hard_pieces (Counter *self, PartitionPieces *pieces, GArray *hard, mpz_t count)
{
  for (guint i = 0; i < hard->len; i++)
    {
      HardPiece *piece = &g_array_index (hard, HardPiece, i);
      const PartitionGrid grid = partition_pieces_crop (pieces, piece->piece);
      PartitionOutcome outcome;

      mpz_set (self->others, count);
      for (guint later = i + 1; later < hard->len; later++)
        mpz_mul (self->others, self->others, g_array_index (hard, HardPiece, later).at_least);
      report_bound (piece->at_least, self);
      report_start (self->budget);

      outcome = count_piece (self, &grid, piece->at_least);
      if (outcome != PARTITION_SOLVED)
        return outcome;
      mpz_mul (count, count, piece->at_least);
    }
  return PARTITION_SOLVED;
}

PartitionOutcome
partition_count (const PartitionGrid *grid,
                 TsrBudget *budget,
                 PartitionBoundFunc on_bound,
                 gpointer user_data,
                 mpz_t count)
{
  Counter self = { budget, on_bound, user_data };
  g_auto (PartitionPieces) pieces = { 0 };
  g_autoptr (GArray) hard = g_array_new (FALSE, FALSE, sizeof (HardPiece));
  PartitionOutcome outcome;

  report_start (budget);
  g_array_set_clear_func (hard, clear_hard_piece);
  mpz_inits (self.others, self.reported, NULL);
  mpz_set_ui (count, 1);

  outcome = partition_pieces_init (&pieces, grid, budget);
  if (outcome == PARTITION_SOLVED)
    outcome = count_easy_pieces (&pieces, budget, hard, count);
  if (outcome == PARTITION_SOLVED)
    outcome = count_hard_pieces (&self, &pieces, hard, count);

  if (outcome != PARTITION_SOLVED)
    mpz_set_ui (count, 0);
  mpz_clears (self.others, self.reported, NULL);
  return outcome;
}
