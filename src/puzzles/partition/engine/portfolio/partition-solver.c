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
} Solver;

static PartitionOutcome
solve_field (const Solver *self, const PartitionField *field, guint32 *labels)
{
  guint32 n_labelled = 0;

  if (self->only == NULL && field->groups == 1)
    return PARTITION_SOLVED;
  if (self->only == NULL && partition_digits_rule_out (field))
    return PARTITION_NONE;
  if (self->only != NULL || field->target.size > 1)
    return partition_portfolio_run (field, self->only, self->seed, self->budget, labels);

  for (guint site = 0; site < field->n_sites; site++)
    if (field->digits[site] != PARTITION_HOLE)
      labels[site] = n_labelled++;
  return PARTITION_SOLVED;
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
                    guint32 *labels)
{
  Solver self = { only, seed, budget, labels };
  PartitionOutcome outcome;

  for (guint cell = 0; cell < partition_grid_count_cells (&problem->grid); cell++)
    if (problem->grid.cells[cell] == PARTITION_HOLE)
      labels[cell] = PARTITION_NO_GROUP;
  outcome = partition_pieces_foreach (problem, budget, solve_piece, &self);
  if (outcome == PARTITION_SOLVED)
    partition_grid_normalize_labels (&problem->grid, labels);
  return outcome;
}

PartitionOutcome
partition_solve (const PartitionProblem *problem, guint64 seed, TsrBudget *budget, guint32 *labels)
{
  return partition_solve_by (problem, NULL, seed, budget, labels);
}
