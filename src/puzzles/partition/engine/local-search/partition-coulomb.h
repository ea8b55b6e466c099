/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-pair.h"

G_BEGIN_DECLS

/* The errors of the wrong groups as electric charges in the plane. Their field leads a surplus
 * towards a deficit, however far off that is. */
typedef struct
{
  const PartitionRegions *regions;
  struct _PartitionCharges *charges; /* in fours, by their groups */
  guint n_charges;
  guint32 *places; /* for each group, how many charges come before it */
} PartitionCoulomb;

typedef struct
{
  float size;
  float surplus;
} PartitionForce;

void partition_coulomb_init (PartitionCoulomb *self, const PartitionRegions *regions);

/* Places the charges where the wrong groups are now. */
void partition_coulomb_update (PartitionCoulomb *self);

/* How strongly the other groups drive cells, and a surplus, from the first of @pair to the second.
 * Each is scaled to be about 1 at most, whatever their distance. */
PartitionForce partition_coulomb_get_force (const PartitionCoulomb *self,
                                            const PartitionPair *pair);

G_END_DECLS
