/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-borders.h"

G_BEGIN_DECLS

typedef struct
{
  guint32 from;
  guint32 to;
  guint32 width; /* how many cells could cross */
  PartitionLoad load;
} PartitionChannel;

/* What has to cross each border to put all groups right, spread as thinly as it can be. */
typedef struct
{
  PartitionBorders *borders;
  PartitionChannel *channels;
  guint n_channels;
  guint32 *first_channels; /* for each group */
  double *potentials;
  double *residuals;
  double *direction;
  double *response;
} PartitionFlow;

void partition_flow_init (PartitionFlow *self, PartitionBorders *borders);
/* Fills the channels. Rounding leaves small errors. */
void partition_flow_plan (PartitionFlow *self);

G_END_DECLS
