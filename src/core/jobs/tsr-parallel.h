/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef void (*TsrWorkerFunc) (guint worker, gpointer user_data);

/* Runs workers 0 to @n_workers - 1 side by side, the first on this thread, and waits for all. */
void tsr_parallel_run (guint n_workers, TsrWorkerFunc func, gpointer user_data);

G_END_DECLS
