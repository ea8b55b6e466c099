/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-pair.h"

G_BEGIN_DECLS

/* Walks some way along the border of @pair, moves single cells across it by Metropolis's
 * rule, and keeps the cheapest state that it has met. */
void partition_border_walk (PartitionRegions *regions, const PartitionPair *pair);

G_END_DECLS
