/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What this process may use, which in a container is less than the machine has. */
typedef struct
{
  guint n_cores;
  guint64 memory;
} TsrLimits;

/* By the affinity mask, the resource limits and the control groups, as they were when first asked.
 */
const TsrLimits *tsr_limits_get (void);

/* Lowers them to those of the control groups under @mount that @membership lists, in the form of
 * /proc/self/cgroup. */
void tsr_limits_apply_cgroups (TsrLimits *self, const char *mount, const char *membership);

G_END_DECLS
