/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-job.h"

G_BEGIN_DECLS

/* partition_solve(), or with @only the same by that method alone. */
PartitionOutcome partition_pieces_solve (const PartitionGrid *grid,
                                         const PartitionMethod *only,
                                         guint64 seed,
                                         TsrBudget *budget,
                                         guint32 *labels);

G_END_DECLS
