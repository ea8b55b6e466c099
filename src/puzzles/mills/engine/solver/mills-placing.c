/* SPDX-License-Identifier: MIT */

/* No position with a man in hand can come again, so one look at each move settles it. */

#include "mills-placing.h"

#include "mills-plain-row.h"

typedef struct
{
  MillsTable *table;
  const MillsTable *after_placing;
  const MillsTable *after_removal;
  const MillsShapes *placed; /* the sets of the mover's men after his move */
  guint n_columns;
  MillsEntry usual; /* what the table is filled with at the start */
} Solver;

typedef struct
{
  MillsRow *row;
  MillsEntry *best;
} Scratch;

static gpointer
scratch_new (gpointer user_data)
{
  const Solver *self = user_data;
  Scratch *scratch = g_new (Scratch, 1);

  scratch->row = mills_row_new (MAX (self->n_columns, self->after_placing->layout.row_size));
  scratch->best = g_new (MillsEntry, self->n_columns);
  return scratch;
}

static void
scratch_free (gpointer data)
{
  Scratch *scratch = data;

  mills_row_free (scratch->row);
  g_free (scratch->best);
  g_free (scratch);
}

static void
value_row (const Solver *self, Scratch *scratch, guint index)
{
  MillsRow *row = scratch->row;
  const MillsShapes *sets = self->table->layout.rows;
  const MillsShapes *placed = self->placed;
  const guint n_placed = self->after_placing->layout.row_size;
  const MillsEntry *exits[2] = { mills_table_get_row (self->after_placing, index), row->removals };

  mills_row_select (row, self->after_placing->layout.rows, index);
  mills_row_list_men (row, placed, n_placed);
  mills_row_value_removals (row, placed, n_placed, self->after_removal);
  if (row->waiting == 0)
    exits[1] = exits[0];

  mills_row_list_men (row, sets, self->n_columns);
  for (guint column = 0; column < self->n_columns; column++)
    {
      const guint32 mask = sets->sets[column];
      const MillsSet closers = mills_bits_closers (row->men[column]);
      int best = (int) MILLS_ENTRY_LOSS (0);

      for (MillsSet empty = MILLS_ALL_POINTS ^ row->waiting ^ row->men[column]; empty != 0;)
        {
          const guint to = mills_bits_pop (&empty);
          const guint32 next = mills_shapes_rank (placed, mask | row->mask_bits[to]);

          best = MAX (best, exits[(closers >> to) & 1][next]);
        }
      scratch->best[column] = (MillsEntry) best;
    }
}

static gboolean
solve_row (guint index, gpointer data, gpointer user_data)
{
  const Solver *self = user_data;
  Scratch *scratch = data;
  MillsRow *row = scratch->row;
  guint n_unusual = 0;

  value_row (self, scratch, index);
  for (guint column = 0; column < self->n_columns; column++)
    {
      row->masks[n_unusual] = column;
      n_unusual += scratch->best[column] != self->usual;
    }

  for (guint i = 0; i < n_unusual; i++)
    mills_row_store (row, self->table, row->men[row->masks[i]], scratch->best[row->masks[i]]);
  return TRUE;
}

/* Storing a result costs as much as finding it, and most tables are nearly all of one result. */
static MillsEntry
find_usual_entry (Solver *self)
{
  Scratch *scratch = scratch_new (self);
  guint counts[256] = { 0 };
  guint usual = 0;

  value_row (self, scratch, self->after_placing->layout.rows->n_shapes / 2);
  for (guint column = 0; column < self->n_columns; column++)
    if (++counts[(guint8) scratch->best[column]] > counts[usual])
      usual = (guint8) scratch->best[column];

  scratch_free (scratch);
  return (MillsEntry) usual;
}

gboolean
mills_placing_solve (MillsTable *table,
                     const MillsTable *after_placing,
                     const MillsTable *after_removal,
                     const MillsTableJob *job)
{
  static const MillsItemWork work = { scratch_new, scratch_free, solve_row };
  Solver solver = {
    .table = table,
    .after_placing = after_placing,
    .after_removal = after_removal,
    .placed = mills_shapes_get (&mills_standard_board, table->key.own + 1),
    .n_columns = mills_choose (MILLS_N_POINTS - table->key.other, table->key.own),
  };

  solver.usual = find_usual_entry (&solver);
  memset (table->entries, solver.usual, table->size);
  return mills_table_job_run (job, &work, after_placing->layout.rows->n_shapes, solver.n_columns,
                              &solver);
}

typedef struct
{
  MillsTable *table;
  MillsTablebase *tablebase;
} PlainSolver;

static gpointer
new_plain_row (gpointer user_data)
{
  const PlainSolver *self = user_data;

  return mills_plain_row_new (self->tablebase, self->table->key, self->table->layout.row_size);
}

/* Here a row is one of the table's own: a shape of the mover, with the other side in the columns.
 */
static gboolean
solve_plain_row (guint index, gpointer scratch, gpointer user_data)
{
  const MillsTable *table = ((const PlainSolver *) user_data)->table;
  const MillsShapes *others =
      mills_shapes_get (mills_rules_get_board (table->key.rules), table->key.other);
  MillsEntry *entries = mills_table_get_row (table, index);
  MillsPlainRow *plain = scratch;
  guint n_quiet;

  mills_row_select (plain->row, table->layout.rows, index);
  mills_row_list_men (plain->row, others, table->layout.row_size);
  for (guint column = 0; column < table->layout.row_size; column++)
    if (!mills_plain_row_weigh (plain, plain->row->waiting, plain->row->men[column], &n_quiet,
                                &entries[column]))
      return FALSE;
  return TRUE;
}

gboolean
mills_placing_solve_plainly (MillsTable *table, MillsTablebase *tablebase, const MillsTableJob *job)
{
  static const MillsItemWork work = { new_plain_row, (GDestroyNotify) mills_plain_row_free,
                                      solve_plain_row };

  return mills_table_job_run (job, &work, table->layout.rows->n_shapes, table->layout.row_size,
                              &(PlainSolver){ table, tablebase });
}
