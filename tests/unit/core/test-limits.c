/* SPDX-License-Identifier: MIT */

#define _GNU_SOURCE

#include <sched.h>

#include "core/jobs/tsr-limits.h"
#include "support/test-support.h"

static void
plant (const char *mount, const char *group, const char *name, const char *content)
{
  g_autofree char *folder = g_build_filename (mount, group, NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  test_write_file (path, content);
}

static void
test_unified_cgroups (void)
{
  g_autofree char *mount = test_scratch_path ("unified");
  TsrLimits limits = { 64, G_MAXINT64 };

  plant (mount, "user/app", "cpu.max", "250000 100000\n");
  plant (mount, "user/app", "memory.max", "max\n");
  plant (mount, "user", "cpu.max", "max 100000\n");
  plant (mount, "user", "memory.max", "1000000\n");
  plant (mount, "other", "memory.max", "5\n");
  tsr_limits_apply_cgroups (&limits, mount, "0::/user/app\n");
  g_assert_cmpuint (limits.n_cores, ==, 3);
  g_assert_cmpuint (limits.memory, ==, 1000000);
}

/* In a container, the group that the list names is mounted as the root. */
static void
test_old_cgroups (void)
{
  g_autofree char *mount = test_scratch_path ("old");
  TsrLimits limits = { 4, G_MAXINT64 };

  plant (mount, "memory", "memory.limit_in_bytes", "2000000\n");
  plant (mount, "cpu,cpuacct", "cpu.cfs_quota_us", "-1\n");
  plant (mount, "cpu,cpuacct", "cpu.cfs_period_us", "100000\n");
  tsr_limits_apply_cgroups (&limits, mount, "4:memory:/box/1\n2:cpu,cpuacct:/box/1\n");
  g_assert_cmpuint (limits.n_cores, ==, 4);
  g_assert_cmpuint (limits.memory, ==, 2000000);
}

/* No other test here may ask for the limits first. */
static void
test_affinity (void)
{
  g_autoptr (TsrBudget) budget = NULL;
  cpu_set_t one;

  CPU_ZERO (&one);
  CPU_SET (sched_getcpu (), &one);
  g_assert_no_errno (sched_setaffinity (0, sizeof one, &one));
  budget = tsr_budget_new (NULL);
  g_assert_cmpuint (tsr_budget_get_threads (budget), ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/limits/unified-cgroups", test_unified_cgroups);
  g_test_add_func ("/limits/old-cgroups", test_old_cgroups);
  g_test_add_func ("/limits/affinity", test_affinity);
  return g_test_run ();
}
