/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-grid.h"

G_BEGIN_DECLS

/* A longer trace would take more time to check than anyone will wait, and is not kept. */
#define PARTITION_PROOF_MAX_NUMBERS 400000

/* Why a grid has no solution, and what the `numbers` of the proof are. Each but the first is about
 * the connected piece that holds its `cell`. docs/partition-proofs.md has the arguments. */
typedef enum
{
  PARTITION_PROOF_TOTALS,    /* the cells or their total do not divide by the groups */
  PARTITION_PROOF_PIECE,     /* it is not a whole number of groups */
  PARTITION_PROOF_TOO_HIGH,  /* a digit: there are too many from it up */
  PARTITION_PROOF_TOO_LOW,   /* a digit: there are too many from it down */
  PARTITION_PROOF_REMAINDER, /* a divisor, and the remainder that nearly all digits leave */
  PARTITION_PROOF_CELL,      /* no group can hold the cell */
  PARTITION_PROOF_REGION,    /* a spread, then the first cell and the length of each run of cells */
  PARTITION_PROOF_WEIGHTS,   /* one for each cell of the grid */
  PARTITION_PROOF_COVER,     /* the cells of each group tried, and -1 - cell at each dead end */
  PARTITION_PROOF_COLORING,  /* a cell and a colour for each guess, and -1 at each dead end */
  PARTITION_PROOF_SEARCH,    /* a search that kept no trace, which cannot be checked */
} PartitionProofKind;

typedef struct
{
  PartitionProofKind kind;
  guint cell;
  GArray *numbers; /* of gint32 */
} PartitionProof;

/* Their names in files, by kind; NULL-terminated. */
extern const char *const partition_proof_ids[];

PartitionProof *partition_proof_new (PartitionProofKind kind, guint cell);
void partition_proof_free (PartitionProof *self);

/* One number too many makes it a PARTITION_PROOF_SEARCH. */
void partition_proof_add (PartitionProof *self, gint32 number);

static inline gint32
partition_proof_get (const PartitionProof *self, guint index)
{
  return g_array_index (self->numbers, gint32, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionProof, partition_proof_free)

G_END_DECLS
