/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-tablebase.h"

G_BEGIN_DECLS

#define MILLS_PROBER_FILES 8

/* Reads positions from a tablebase on one thread, and keeps the last few tables open. */
typedef struct
{
  MillsTablebase *tablebase;
  MillsMetric metric;

  /*< private >*/
  MillsTableFile *files[MILLS_PROBER_FILES];
  guint n_opened;
} MillsProber;

/* FALSE if no sound table holds @position. A side that has lost needs none. */
gboolean mills_prober_get (MillsProber *self, const MillsPosition *position, MillsEntry *entry);
/* The same for what @move is worth to the side that makes it. */
gboolean mills_prober_get_move (MillsProber *self,
                                const MillsPosition *position,
                                MillsMove move,
                                MillsEntry *entry);
void mills_prober_clear (MillsProber *self);

/* For one position only. */
gboolean mills_tablebase_probe (MillsTablebase *tablebase,
                                const MillsNode *node,
                                MillsMetric metric,
                                MillsEntry *entry);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MillsProber, mills_prober_clear)

G_END_DECLS
