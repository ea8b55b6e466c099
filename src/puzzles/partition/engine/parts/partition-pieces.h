/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-job.h"
#include "puzzles/partition/engine/partition-engine.h"

G_BEGIN_DECLS

/* Cells side by side in one row. */
typedef struct
{
  guint32 first;
  guint16 length;
  guint16 ends_piece;
} PartitionRun;

/* Some cells of a grid, and the field that they make. */
typedef struct
{
  guint index; /* in the order of the pieces' first cells */
  const PartitionRun *runs;
  guint n_runs;
  guint columns; /* of the grid */
  guint top;     /* where the field's first site inside its frame lies in the grid */
  guint left;
  PartitionField field;
} PartitionPiece;

typedef PartitionOutcome (*PartitionPieceFunc) (const PartitionPiece *piece, gpointer user_data);

/* No group crosses a hole, a border mark or the outline of a finished group, so these cut a problem
 * into pieces that are puzzles of their own. This calls @func for one after another, for as long as
 * it returns PARTITION_SOLVED. It returns PARTITION_NONE without a call if the totals, the marks or
 * the size or sum of a piece rule out a solution. */
PartitionOutcome partition_pieces_foreach (const PartitionProblem *problem,
                                           TsrBudget *budget,
                                           PartitionPieceFunc func,
                                           gpointer user_data);

/* A cell of the first piece of @grid whose size or sum is wrong. Its totals must divide. */
guint partition_pieces_find_misfit (const PartitionGrid *grid);

/* All of @problem as one field, with memory from @job. Its totals must divide, and its marks leave
 * no region broken. FALSE if the budget has stopped, as it does when the memory is refused. */
gboolean partition_piece_init_whole (PartitionPiece *self,
                                     const PartitionProblem *problem,
                                     PartitionJob *job);

/* Adds @first_label to each of @site_labels, and writes it to its cell in @labels. */
void partition_piece_copy_labels (const PartitionPiece *self,
                                  const guint32 *site_labels,
                                  guint32 first_label,
                                  guint32 *labels);

static inline guint32
partition_piece_get_site (const PartitionPiece *self, guint32 cell)
{
  return (cell / self->columns - self->top + 1) * self->field.stride + cell % self->columns -
         self->left + 1;
}

static inline guint32
partition_piece_get_cell (const PartitionPiece *self, guint32 site)
{
  return (site / self->field.stride + self->top - 1) * self->columns + site % self->field.stride +
         self->left - 1;
}

G_END_DECLS
