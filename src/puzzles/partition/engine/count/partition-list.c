/* SPDX-License-Identifier: MIT */

#include <string.h>

#include "partition-count-methods.h"
#include "puzzles/partition/engine/parts/partition-pieces.h"
#include "puzzles/partition/engine/portfolio/partition-digits.h"

typedef struct
{
  const PartitionGrid *grid;
  PartitionListMethod *only;
  TsrBudget *budget;
  PartitionVisitFunc visit; /* NULL while one solution is enough */
  gpointer user_data;
  const PartitionField *whole;
  guint32 *labels; /* for each cell */
  gboolean has_visited;
} Listing;

static gboolean
relay_solution (const guint32 *site_labels, gpointer user_data)
{
  Listing *self = user_data;
  const PartitionGrid grid = *self->grid;

  if (self->visit == NULL)
    return FALSE;

  for (gsize row = 0; row < grid.rows; row++)
    memcpy (self->labels + row * grid.columns, site_labels + (row + 1) * self->whole->stride + 1,
            grid.columns * sizeof *self->labels);
  for (guint cell = 0; self->whole->has_holes && cell < partition_grid_count_cells (&grid); cell++)
    if (grid.cells[cell] == PARTITION_HOLE)
      self->labels[cell] = PARTITION_NO_GROUP;
  if (self->whole->marks != NULL)
    partition_grid_normalize_labels (&grid, self->labels);
  self->has_visited = TRUE;
  return self->visit (self->labels, self->user_data);
}

static PartitionOutcome
list_field (Listing *self, const PartitionField *field)
{
  if (self->only != NULL)
    return self->only (field, self->budget, relay_solution, self);

  if (partition_cover_is_promising (field))
    {
      g_autoptr (TsrBudget) share = tsr_budget_new_child (self->budget);
      const PartitionOutcome outcome = partition_cover_list (field, share, relay_solution, self);

      if (outcome != PARTITION_STOPPED || tsr_budget_get_stop (self->budget) != TSR_STOP_NONE)
        return outcome;
      /* Exact cover takes all the memory that it needs before its first solution. */
      g_assert (!self->has_visited);
    }
  return partition_backtrack_list (field, self->budget, relay_solution, self);
}

/* A piece with no solution would otherwise fail once for each solution of the others. */
static PartitionOutcome
check_piece (const PartitionPiece *piece, gpointer user_data)
{
  Listing *self = user_data;

  if (self->only != NULL || piece->field.groups == 1)
    return PARTITION_SOLVED;
  if (partition_digits_rule_out (&piece->field))
    return PARTITION_NONE;
  return piece->field.groups < self->grid->groups ? list_field (self, &piece->field)
                                                  : PARTITION_SOLVED;
}

PartitionOutcome
partition_list_by (const PartitionProblem *problem,
                   PartitionListMethod *only,
                   TsrBudget *budget,
                   PartitionVisitFunc visit,
                   gpointer user_data)
{
  const gsize n_cells = partition_grid_count_cells (&problem->grid);
  g_auto (PartitionJob) memory = { .budget = budget };
  PartitionPiece whole;
  Listing self = { &problem->grid, only, budget, NULL, user_data, &whole.field };
  const PartitionOutcome outcome = partition_pieces_foreach (problem, budget, check_piece, &self);

  if (outcome != PARTITION_SOLVED)
    return outcome;
  self.labels = partition_job_new (&memory, guint32, n_cells);
  if (!partition_piece_init_whole (&whole, problem, &memory))
    return PARTITION_STOPPED;

  self.visit = visit;
  return list_field (&self, &whole.field);
}

PartitionOutcome
partition_list (const PartitionProblem *problem,
                TsrBudget *budget,
                PartitionVisitFunc visit,
                gpointer user_data)
{
  return partition_list_by (problem, NULL, budget, visit, user_data);
}
