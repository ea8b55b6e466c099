/* SPDX-License-Identifier: MIT */

#include "partition-next-solution.h"

#include "core/tsr-random.h"

/* Turns are measured in work and not in time, so that a run on one thread repeats exactly. */
#define FIRST_TURN_WORK (G_GUINT64_CONSTANT (1) << 22)
#define MAX_TURN_WORK (G_GUINT64_CONSTANT (1) << 58)
/* With no memory for a listing, the solver gives up after finding this many old ones in a row. */
#define MAX_REPEATS 32

struct _PartitionNextSolution
{
  const PartitionGrid *grid;
  GHashTable *seen;
  PartitionVisitFunc visit;
  gpointer user_data;
  gboolean is_over;
};

guint64
partition_fingerprint (const PartitionGrid *grid, const guint32 *labels)
{
  guint64 hash = 0;

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    hash = tsr_hash_mix (hash + labels[cell] + 1);
  return hash;
}

PartitionNextSolution *
partition_next_solution_new (const PartitionGrid *grid)
{
  PartitionNextSolution *self = g_new0 (PartitionNextSolution, 1);

  self->grid = grid;
  self->seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return self;
}

void
partition_next_solution_free (PartitionNextSolution *self)
{
  g_hash_table_unref (self->seen);
  g_free (self);
}

gboolean
partition_next_solution_skip (PartitionNextSolution *self, guint64 fingerprint)
{
  return g_hash_table_add (self->seen, g_memdup2 (&fingerprint, sizeof fingerprint));
}

static gboolean
visit_if_new (const guint32 *labels, gpointer user_data)
{
  PartitionNextSolution *self = user_data;

  if (partition_next_solution_skip (self, partition_fingerprint (self->grid, labels)))
    self->is_over = !self->visit (labels, self->user_data);
  return !self->is_over;
}

/* Returns why the listing did not finish. */
static TsrStop
take_listing_turn (PartitionNextSolution *self, TsrBudget *budget, guint64 work)
{
  g_autoptr (TsrBudget) turn = tsr_budget_new_child (budget);

  tsr_budget_set_work_limit (turn, work);
  if (partition_list (&(PartitionProblem){ *self->grid }, turn, visit_if_new, self) !=
      PARTITION_STOPPED)
    self->is_over = TRUE;
  return tsr_budget_get_stop (turn);
}

/* Tries new seeds until @max_repeats in a row give solutions that were seen. */
static void
take_solver_turn (PartitionNextSolution *self, TsrBudget *budget, guint64 *seed, guint max_repeats)
{
  g_autofree guint32 *labels = g_new (guint32, partition_grid_count_cells (self->grid));

  for (guint n_repeats = 0; !self->is_over && n_repeats < max_repeats;)
    {
      const guint n_seen = g_hash_table_size (self->seen);
      const PartitionOutcome outcome =
          partition_solve (&(PartitionProblem){ *self->grid }, (*seed)++, budget, labels);

      self->is_over = outcome == PARTITION_NONE;
      if (outcome != PARTITION_SOLVED)
        return;
      visit_if_new (labels, self);
      n_repeats = g_hash_table_size (self->seen) > n_seen ? 0 : n_repeats + 1;
    }
}

gboolean
partition_next_solution_find (PartitionNextSolution *self,
                              TsrBudget *budget,
                              PartitionVisitFunc visit,
                              gpointer user_data)
{
  guint64 seed = (guint64) g_hash_table_size (self->seen) << 32;

  self->visit = visit;
  self->user_data = user_data;
  self->is_over = FALSE;
  for (guint64 work = FIRST_TURN_WORK; !self->is_over && tsr_budget_spend (budget, 1);
       work = MIN (4 * work, MAX_TURN_WORK))
    {
      const gboolean lacks_memory = take_listing_turn (self, budget, work) == TSR_STOP_MEMORY;

      take_solver_turn (self, budget, &seed, lacks_memory ? MAX_REPEATS : 1);
      if (lacks_memory && !self->is_over)
        tsr_budget_stop (budget, TSR_STOP_MEMORY);
    }
  return self->is_over;
}
