/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/partition-engine.h"
#include "puzzles/partition/engine/parts/partition-job.h"

G_BEGIN_DECLS

/* Proves "none" when some cell is in no valid group. */
extern const PartitionMethod partition_probe_method;

/* Proves "none" when a region lacks more than the groups across its edge can bring in. */
extern const PartitionMethod partition_reach_method;

/* A complete search for a few groups on a small grid, which starts with the digits that matter. */
extern const PartitionMethod partition_coloring_method;

/* Fills the catalog and retires. It decides nothing itself. */
extern const PartitionMethod partition_listing_method;

/* A complete search of the catalog with cheap steps, which homes in on where it fails. */
extern const PartitionMethod partition_exact_cover_method;

/* Rates the options of the catalog. It proves "none" when not even fractions of them fit. */
extern const PartitionMethod partition_fractional_cover_method;

/* Redraws borders at random until all groups are right. It proves nothing. */
extern const PartitionMethod partition_anneal_method;

/* Tries every group in turn. It is complete, and needs little memory. */
extern const PartitionMethod partition_backtrack_method;

/* partition_solve(), or with @only the same by that method alone. @proof can be NULL, and must
 * be if there are marks. */
PartitionOutcome partition_solve_by (const PartitionProblem *problem,
                                     const PartitionMethod *only,
                                     guint64 seed,
                                     TsrBudget *budget,
                                     guint32 *labels,
                                     PartitionProof **proof);

G_END_DECLS
