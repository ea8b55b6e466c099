/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-region-graph.h"

G_BEGIN_DECLS

/* The pieces from which the techniques put a hint together. */

/* A hint about @region and, unless @link is NULL, the one that it leads to. It cites their joins.
 */
PartitionHint *partition_evidence_start (const PartitionRegionGraph *graph,
                                         PartitionTechnique technique,
                                         guint32 region,
                                         const PartitionLink *link);
/* Adds the cells of @regions to @cells, and sorts them. */
void partition_evidence_add_cells (const PartitionRegionGraph *graph,
                                   const guint32 *regions,
                                   guint n_regions,
                                   GArray *cells);
/* Cites each @mark between one of @cells and one of @others, or with NULL any other cell. */
void partition_evidence_cite (const PartitionRegionGraph *graph,
                              PartitionHint *hint,
                              const GArray *cells,
                              const GArray *others,
                              PartitionMark mark);
/* Cites the borders round @cells, but none among them. */
void partition_evidence_cite_walls (const PartitionRegionGraph *graph,
                                    PartitionHint *hint,
                                    const GArray *cells);
/* Makes it a move to put @mark on each unmarked edge between @cells and @others. */
void partition_evidence_decide (const PartitionRegionGraph *graph,
                                PartitionHint *hint,
                                const GArray *cells,
                                const GArray *others,
                                PartitionMark mark);
/* Makes it a move to put a border on each unmarked edge from @cells to a cell outside @kept. */
void partition_evidence_wall_off (const PartitionRegionGraph *graph,
                                  PartitionHint *hint,
                                  const GArray *cells,
                                  const GArray *kept);
/* Sorts the premises and the moves, and drops repeats. */
void partition_evidence_finish (PartitionHint *hint);

G_END_DECLS
