/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table-job.h"
#include "mills-table.h"

G_BEGIN_DECLS

/* Fills in the two new tables of one material, which have different sides to move; for level
 * material they are one and the same. @smaller has every table that a removal leads to. Returns
 * FALSE if @job stopped. */
gboolean mills_retrograde_solve (MillsTable *first,
                                 MillsTable *second,
                                 const MillsTableSet *smaller,
                                 const MillsTableJob *job);

G_END_DECLS
