/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-table-job.h"
#include "puzzles/mills/engine/tables/mills-table-scope.h"
#include "puzzles/mills/engine/tables/mills-tablebase.h"

G_BEGIN_DECLS

/* An estimate of what is left to build. */
typedef struct
{
  guint n_tables;
  double seconds;
  guint64 memory;
  guint64 disk;
} MillsBuildCost;

/* Quick: it looks only at names. */
MillsBuildCost
mills_tables_estimate (MillsTablebase *tablebase, MillsTableScope scope, guint n_threads);

/* Checks the tables of @scope that are there, and builds the missing and the damaged ones. Whatever
 * ends it, the finished tables stay. An endgame table that cannot be saved is a G_IO_ERROR too, but
 * is kept in memory, and the build goes on. */
gboolean mills_tables_build (MillsTablebase *tablebase,
                             MillsTableScope scope,
                             const MillsTableJob *job,
                             GError **error);

G_END_DECLS
