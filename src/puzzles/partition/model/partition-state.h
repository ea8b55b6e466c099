/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-puzzle.h"
#include "partition-game.h"

G_BEGIN_DECLS

/* Any number up to this is a fair question, even where the answer is plainly `None`. */
#define PARTITION_MAX_GROUPS G_MAXINT32

typedef enum
{
  PARTITION_MODE_SOLVE,
  PARTITION_MODE_PLAY,
  PARTITION_MODE_SET,
  PARTITION_MODE_COLLECTION, /* that of a document with a collection, which has no other */
} PartitionMode;

typedef struct _PartitionCollection PartitionCollection;

typedef struct
{
  TsrState base;
  PartitionGrid grid; /* its cells belong to the state */
  PartitionMode mode;
  PartitionGame *game;   /* NULL until this grid is played; an edit of the grid drops it */
  guint32 *labels;       /* the groups of a labelled grid that was read, right or wrong, or NULL */
  PartitionGame *sketch; /* its marks are the groups that a setter wants digits for; or NULL */
  PartitionCollection *collection; /* or NULL; none of the edits below applies to one */
} PartitionState;

extern const TsrPuzzle partition_puzzle;

/* Copies the cells of @grid, and takes a reference to @game, which can be NULL. */
PartitionState *
partition_state_new (const PartitionGrid *grid, PartitionMode mode, const PartitionGame *game);
/* Gives a state that nobody has seen yet its @labels, and takes them. They are numbered by name,
 * so they can be in any order and have gaps. */
void partition_state_take_labels (PartitionState *self, guint32 *labels);
/* Gives such a state a reference to @sketch, which can be NULL. */
void partition_state_set_sketch (PartitionState *self, const PartitionGame *sketch);
void partition_state_clear (TsrState *state);

/* Each edit returns a new state. */
TsrState *partition_state_with_mode (const PartitionState *self, PartitionMode mode);
TsrState *partition_state_with_sketch (const PartitionState *self, const PartitionGame *sketch);
TsrState *partition_state_with_groups (const PartitionState *self, guint groups);
TsrState *partition_state_with_cell (const PartitionState *self, guint cell, guint8 value);
/* Cells keep their places, and new ones are zeros. */
TsrState *partition_state_with_size (const PartitionState *self, guint rows, guint columns);
TsrState *partition_state_with_zeros (const PartitionState *self);
/* Holes stay, and the total divides by the number of groups wherever the cells do. */
TsrState *partition_state_with_random_digits (const PartitionState *self, guint64 seed);

G_END_DECLS
