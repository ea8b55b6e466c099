/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-borders.h"

G_BEGIN_DECLS

/* Exchanges cells between two groups along their common border. */
typedef struct
{
  PartitionBorders *borders;
  guint32 *sites; /* on either side of the border, and some that were */
  guint n_sites;
  guint8 *is_listed;
  float smoothness; /* from 0 to 1: a ragged border can carry more */
  float border_cost;
} PartitionExchange;

void partition_exchange_init (PartitionExchange *self, PartitionBorders *borders);

/* Tries to move @load from @giver to @taker, on balance, and keeps the border smooth. Returns
 * what is left to move. With @is_rough, coming near is enough. */
PartitionLoad partition_exchange_run (
    PartitionExchange *self, guint32 giver, guint32 taker, PartitionLoad load, gboolean is_rough);

G_END_DECLS
