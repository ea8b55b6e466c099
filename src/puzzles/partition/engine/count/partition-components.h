/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-block.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* The connected pieces of a grid. No group spans two, so each is a puzzle of its own. */
typedef struct
{
  const PartitionGrid *grid;
  PartitionTarget target;
  guint n_pieces; /* leaves out those that can be split in just one way for their shape */
  PartitionBlock cells;
  PartitionBlock starts;
  PartitionBlock cropped;
} PartitionPieces;

/* Fills the zeroed @self. PARTITION_NONE if sizes and sums alone rule out a solution. */
PartitionOutcome
partition_pieces_init (PartitionPieces *self, const PartitionGrid *grid, TsrBudget *budget);
void partition_pieces_clear (PartitionPieces *self);

/* A piece as a grid, whose cells last until the next call. */
PartitionGrid partition_pieces_crop (PartitionPieces *self, guint piece);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionPieces, partition_pieces_clear)

G_END_DECLS
