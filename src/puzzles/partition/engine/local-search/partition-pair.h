/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-regions.h"

G_BEGIN_DECLS

/* What the square of an error costs. All costs are in units of the temperature of a walk. */
#define PARTITION_SIZE_COST 0.27f
#define PARTITION_SURPLUS_COST 0.7f

/* Two neighbouring groups whose border is to be redrawn, and what each outcome would cost. */
typedef struct
{
  PartitionContact contact; /* from the first to the second */
  guint32 groups[2];
  PartitionLoad errors[2];
  float penalties[2]; /* for being wrong at all */
  float size_price;   /* for each cell that goes from the first to the second */
  float surplus_price;
  float border_cost; /* for each side of a cell */
} PartitionPair;

/* A pair without penalties and prices. */
static inline PartitionPair
partition_pair_at (const PartitionRegions *regions, PartitionContact contact, float border_cost)
{
  const guint32 first = regions->labels[contact.site];
  const guint32 second = regions->labels[partition_regions_get_across (regions, contact)];

  return (PartitionPair){ contact,
                          { first, second },
                          { regions->groups[first].error, regions->groups[second].error },
                          .border_cost = border_cost };
}

/* The error of one @member, once @load has gone from the first to the second. */
static inline PartitionLoad
partition_pair_get_error (const PartitionPair *self, guint member, PartitionLoad load)
{
  const gint32 sign = member == 0 ? -1 : 1;

  return (PartitionLoad){ self->errors[member].size + sign * load.size,
                          self->errors[member].sum + sign * load.sum };
}

static inline float
partition_pair_get_penalty (const PartitionPair *self, PartitionLoad load)
{
  return self->penalties[0] *
             (float) !partition_load_is_zero (partition_pair_get_error (self, 0, load)) +
         self->penalties[1] *
             (float) !partition_load_is_zero (partition_pair_get_error (self, 1, load));
}

static inline float
partition_error_get_cost (PartitionLoad error, const PartitionRegions *regions)
{
  const float surplus = partition_regions_get_surplus (regions, error);

  return PARTITION_SIZE_COST * (float) error.size * (float) error.size +
         PARTITION_SURPLUS_COST * surplus * surplus;
}

/* The cost of moving @load, without the penalties and the border. */
static inline float
partition_pair_get_cost (const PartitionPair *self,
                         const PartitionRegions *regions,
                         PartitionLoad load)
{
  return partition_error_get_cost (partition_pair_get_error (self, 0, load), regions) +
         partition_error_get_cost (partition_pair_get_error (self, 1, load), regions) +
         self->size_price * (float) load.size +
         self->surplus_price * partition_regions_get_surplus (regions, load);
}

G_END_DECLS
