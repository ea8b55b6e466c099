/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-puzzle.h"
#include "play/partition-game.h"

G_BEGIN_DECLS

typedef enum
{
  PARTITION_MODE_SOLVE,
  PARTITION_MODE_PLAY,
  PARTITION_MODE_SET,
} PartitionMode;

typedef struct
{
  TsrState base;
  PartitionGrid grid; /* its cells belong to the state */
  PartitionMode mode;
  PartitionGame *game; /* NULL until this grid is played; an edit of the grid drops it */
  guint32 *labels;     /* the groups of a labelled grid that was read, right or wrong, or NULL */
} PartitionState;

/* Copies the cells of @grid, and takes a reference to @game, which can be NULL. */
PartitionState *partition_state_new (const PartitionGrid *grid, PartitionMode mode, const PartitionGame *game);

G_END_DECLS
