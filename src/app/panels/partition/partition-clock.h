/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"

G_BEGIN_DECLS

/* A game's time, with a button that hides it. Undo takes back moves, but not the time or the hints
 * that were spent, so it writes those into whichever state is current. */
#define PARTITION_TYPE_CLOCK (partition_clock_get_type ())
G_DECLARE_FINAL_TYPE (PartitionClock, partition_clock, PARTITION, CLOCK, TsrPanel)

/* It also stands still while it is unmapped. */
void partition_clock_set_running (PartitionClock *self, gboolean running);
void partition_clock_count_hint (PartitionClock *self);
char *partition_clock_format (guint seconds);

G_END_DECLS
