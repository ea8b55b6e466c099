/* SPDX-License-Identifier: MIT */

#define _GNU_SOURCE

#include "tsr-limits.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

/* 0 where there is no such number, which includes the "max" and -1 that stand for no limit. */
static guint64
read_number (const char *folder, const char *name, guint field)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) fields = NULL;
  guint64 number = 0;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  fields = g_strsplit (g_strstrip (text), " ", -1);
  if (field < g_strv_length (fields))
    g_ascii_string_to_unsigned (fields[field], 10, 1, G_MAXINT64, &number, NULL);
  return number;
}

static void
apply_group (TsrLimits *self, const char *folder, gboolean is_unified)
{
  const guint64 memory =
      read_number (folder, is_unified ? "memory.max" : "memory.limit_in_bytes", 0);
  const guint64 quota = read_number (folder, is_unified ? "cpu.max" : "cpu.cfs_quota_us", 0);
  const guint64 period = is_unified ? read_number (folder, "cpu.max", 1)
                                    : read_number (folder, "cpu.cfs_period_us", 0);

  if (memory > 0)
    self->memory = MIN (self->memory, memory);
  if (quota > 0 && period > 0)
    self->n_cores = (guint) MIN (self->n_cores, (quota + period - 1) / period);
}

void
tsr_limits_apply_cgroups (TsrLimits *self, const char *mount, const char *membership)
{
  g_auto (GStrv) lines = g_strsplit (membership, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      /* A number, the controllers (none in version 2), and the group's path. */
      g_auto (GStrv) fields = g_strsplit (lines[i], ":", 3);

      /* Each group above it limits it too. */
      for (char *end = g_strv_length (fields) == 3 ? strchr (fields[2], '\0') : NULL; end != NULL;
           end = strrchr (fields[2], '/'))
        {
          g_autofree char *folder = NULL;

          *end = '\0';
          folder = g_build_filename (mount, fields[1], fields[2], NULL);
          apply_group (self, folder, *fields[1] == '\0');
        }
    }
}

static gpointer
find_limits (gpointer data)
{
  TsrLimits *self = data;
  g_autofree char *membership = NULL;
  struct rlimit address_space;
  cpu_set_t allowed;

  self->n_cores = sched_getaffinity (0, sizeof allowed, &allowed) == 0
                      ? (guint) CPU_COUNT (&allowed)
                      : g_get_num_processors ();
  self->memory = (guint64) sysconf (_SC_PHYS_PAGES) * (guint64) sysconf (_SC_PAGESIZE);
  if (getrlimit (RLIMIT_AS, &address_space) == 0)
    self->memory = MIN (self->memory, address_space.rlim_cur);
  if (g_file_get_contents ("/proc/self/cgroup", &membership, NULL, NULL))
    tsr_limits_apply_cgroups (self, "/sys/fs/cgroup", membership);
  return self;
}

const TsrLimits *
tsr_limits_get (void)
{
  static GOnce once = G_ONCE_INIT;
  static TsrLimits limits;

  return g_once (&once, find_limits, &limits);
}
