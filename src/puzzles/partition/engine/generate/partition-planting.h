/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-tiling.h"

G_BEGIN_DECLS

#define PARTITION_MAX_PLANTED_CELLS (20 * 20)

/* Digits with which each group of a tiling has the same sum. Holes stay holes. */
typedef struct
{
  const PartitionTiling *tiling;
  TsrRandom *random;
  PartitionGrid grid; /* its cells are `digits`, so a planting cannot be copied */
  PartitionTarget target;
  guint8 digits[PARTITION_MAX_PLANTED_CELLS];

  /*< private >*/
  guint uses[10];
  guint max_uses;
} PartitionPlanting;

/* Moves an amount from one digit to another of the same group. */
typedef struct
{
  guint from, to;
  int amount;
} PartitionTransfer;

/* Plants at random. No transfer lets a digit grow past @max_percent of the cells, since tuning
 * would otherwise fill the grid with zeros and nines. @tiling and @random must outlive it. */
void partition_planting_init (PartitionPlanting *self,
                              const PartitionTiling *tiling,
                              guint sum,
                              guint max_percent,
                              TsrRandom *random);
/* Draws a transfer out of or into @cell and makes it. It fails often. */
gboolean partition_planting_try (PartitionPlanting *self, guint cell, PartitionTransfer *transfer);
void partition_planting_undo (PartitionPlanting *self, PartitionTransfer transfer);

G_END_DECLS
