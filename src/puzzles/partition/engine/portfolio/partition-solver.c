/* SPDX-License-Identifier: MIT */

#include "partition-digits.h"
#include "partition-portfolio.h"
#include "puzzles/partition/engine/parts/partition-pieces.h"

typedef struct
{
  const PartitionMethod *only;
  guint64 seed;
  TsrBudget *budget;
  guint32 *labels;
  guint n_labelled;
  gboolean wants_proof;
  PartitionProof *proof;
  guint n_cells;
} Solver;

static PartitionOutcome
solve_field (Solver *self, const PartitionField *field, guint32 *labels)
{
  guint32 n_labelled = 0;

  if (self->only == NULL && field->groups == 1)
    return PARTITION_SOLVED;
  if (self->only == NULL && (self->proof = partition_digits_refute (field)) != NULL)
    return PARTITION_NONE;
  if (self->only != NULL || field->target.size > 1)
    return partition_portfolio_run (field, self->only, self->seed, self->budget, labels,
                                    self->wants_proof ? &self->proof : NULL);

  for (guint site = 0; site < field->n_sites; site++)
    if (field->digits[site] != PARTITION_HOLE)
      labels[site] = n_labelled++;
  return PARTITION_SOLVED;
}

static void
spread_weights (PartitionProof *proof, const PartitionPiece *piece, guint n_cells)
{
  g_autoptr (GArray) by_site = g_steal_pointer (&proof->numbers);

  proof->numbers = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (gint32)), n_cells);
  for (guint32 site = 0; site < piece->field.n_sites; site++)
    if (piece->field.digits[site] != PARTITION_HOLE)
      g_array_index (proof->numbers, gint32, partition_piece_get_cell (piece, site)) =
          g_array_index (by_site, gint32, site);
}

/* Turns the sites in @proof into cells of the grid. */
static void
place_proof (PartitionProof *proof, const PartitionPiece *piece, guint n_cells)
{
  gint32 *numbers = (gpointer) proof->numbers->data;

  proof->cell =
      proof->cell != 0 ? partition_piece_get_cell (piece, proof->cell) : piece->runs[0].first;
  if (proof->kind == PARTITION_PROOF_WEIGHTS && n_cells > PARTITION_PROOF_MAX_NUMBERS)
    proof->kind = PARTITION_PROOF_SEARCH;
  if (proof->kind == PARTITION_PROOF_WEIGHTS)
    spread_weights (proof, piece, n_cells);

  for (guint i = 0; i < proof->numbers->len; i++)
    if (proof->kind == PARTITION_PROOF_COVER && numbers[i] < 0)
      numbers[i] = -1 - (gint32) partition_piece_get_cell (piece, -1 - numbers[i]);
    else if (proof->kind == PARTITION_PROOF_COVER ||
             (proof->kind == PARTITION_PROOF_REGION && i % 2 == 1) ||
             (proof->kind == PARTITION_PROOF_COLORING && numbers[i] >= 0))
      {
        numbers[i] = (gint32) partition_piece_get_cell (piece, numbers[i]);
        i += proof->kind == PARTITION_PROOF_COLORING;
      }
}

/* For a grid that was refused before any piece was looked at. */
static PartitionProof *
blame_totals (const PartitionGrid *grid)
{
  PartitionTarget target;

  return partition_grid_get_target (grid, &target)
             ? partition_proof_new (PARTITION_PROOF_PIECE, partition_pieces_find_misfit (grid))
             : partition_proof_new (PARTITION_PROOF_TOTALS, 0);
}

static PartitionOutcome
solve_piece (const PartitionPiece *piece, gpointer user_data)
{
  Solver *self = user_data;
  g_auto (PartitionJob) memory = { .budget = self->budget };
  guint32 *labels = partition_job_new (&memory, guint32, piece->field.n_sites);
  PartitionOutcome outcome;

  if (!partition_job_require (&memory))
    return PARTITION_STOPPED;
  outcome = solve_field (self, &piece->field, labels);
  if (self->proof != NULL)
    place_proof (self->proof, piece, self->n_cells);
  if (outcome != PARTITION_SOLVED)
    return outcome;

  partition_piece_copy_labels (piece, labels, self->n_labelled, self->labels);
  self->n_labelled += piece->field.groups;
  return PARTITION_SOLVED;
}

PartitionOutcome
partition_solve_by (const PartitionProblem *problem,
                    const PartitionMethod *only,
                    guint64 seed,
                    TsrBudget *budget,
                    guint32 *labels,
                    PartitionProof **proof)
{
  Solver self = { only,
                  seed,
                  budget,
                  labels,
                  .wants_proof = proof != NULL,
                  .n_cells = partition_grid_count_cells (&problem->grid) };
  PartitionOutcome outcome;

  for (guint cell = 0; cell < self.n_cells; cell++)
    if (problem->grid.cells[cell] == PARTITION_HOLE)
      labels[cell] = PARTITION_NO_GROUP;
  outcome = partition_pieces_foreach (problem, budget, solve_piece, &self);
  if (outcome == PARTITION_SOLVED)
    partition_grid_normalize_labels (&problem->grid, labels);
  if (outcome == PARTITION_NONE && proof != NULL)
    *proof = self.proof != NULL ? g_steal_pointer (&self.proof) : blame_totals (&problem->grid);
  g_clear_pointer (&self.proof, partition_proof_free);
  return outcome;
}

PartitionOutcome
partition_solve (const PartitionProblem *problem, guint64 seed, TsrBudget *budget, guint32 *labels)
{
  return partition_solve_by (problem, NULL, seed, budget, labels, NULL);
}

PartitionOutcome
partition_solve_or_refute (const PartitionGrid *grid,
                           guint64 seed,
                           TsrBudget *budget,
                           guint32 *labels,
                           PartitionProof **proof)
{
  return partition_solve_by (&(PartitionProblem){ *grid }, NULL, seed, budget, labels, proof);
}
