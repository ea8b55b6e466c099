/* SPDX-License-Identifier: MIT */

/* Builds tables one after another. Each is made from the files of earlier ones, so that a build has
 * no state but its folder, and goes on from wherever it was stopped. */

#include "mills-table-build.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "mills-placing.h"
#include "mills-retrograde.h"

#define WAIT_MICROSECONDS 5000
/* Higher levels cost minutes, and save only about a tenth. */
#define COMPRESSION_LEVEL 3

/* What an entry costs, as measured over the whole game; see docs/performance.md. */
typedef struct
{
  double nanoseconds; /* of one core */
  double bits;
} Rate;

static const Rate moving_rate = { 120, 1.35 };
static const Rate placing_rate = { 60, 0.63 };
static const Rate plain_rate = { 400, 1.35 };
#define CHECK_NANOSECONDS 1.0

typedef struct
{
  MillsTablebase *tablebase;
  GError *error;
} Build;

static const Rate *
get_rate (MillsTableKey key)
{
  if (!mills_rules_are_standard (key.rules))
    return &plain_rate;
  return key.own_hand > 0 ? &placing_rate : &moving_rate;
}

/* With no men in hand, a table is solved together with the one that a step leads to. */
static gboolean
has_partner (MillsTableKey key)
{
  return key.own_hand == 0 && key.own != key.other;
}

static gboolean
has_table_after_removal (MillsTableKey key)
{
  return key.other > 0 && mills_table_key_is_valid (mills_table_key_after (key, TRUE));
}

static gsize
count_after_removal (MillsTableKey key)
{
  return has_table_after_removal (key)
             ? mills_table_key_count_entries (mills_table_key_after (key, TRUE))
             : 0;
}

static gsize
get_memory (MillsTableKey key)
{
  const MillsTableKey next = mills_table_key_after (key, FALSE);
  const gsize both = mills_table_key_count_entries (key) + mills_table_key_count_entries (next);

  if (!has_partner (key))
    return both + count_after_removal (key);
  return 2 * both + MAX (count_after_removal (key), count_after_removal (next));
}

static double
get_nanoseconds (MillsTableKey key)
{
  return get_rate (key)->nanoseconds * (double) mills_table_key_count_entries (key);
}

/* The book does not count, as it is made from these tables. */
static gboolean
is_built (MillsTablebase *tablebase, MillsTableKey key)
{
  return mills_tablebase_has_in_folder (tablebase, key);
}

MillsBuildCost
mills_tables_estimate (MillsTablebase *tablebase, MillsTableScope scope, guint n_threads)
{
  g_autoptr (GArray) keys = mills_table_scope_list (scope);
  MillsBuildCost cost = { 0 };

  for (guint i = 0; i < keys->len; i++)
    {
      const MillsTableKey key = g_array_index (keys, MillsTableKey, i);

      if (is_built (tablebase, key))
        continue;

      cost.n_tables++;
      cost.seconds += get_nanoseconds (key) / 1e9 / n_threads;
      cost.memory = MAX (cost.memory, get_memory (key));
      cost.disk +=
          (guint64) (get_rate (key)->bits / 8 * (double) mills_table_key_count_entries (key));
    }

  return cost;
}

/* Leaves @exits NULL if no table is needed, or the solver reads it in place. */
static gboolean
load_exits (
    Build *self, MillsTableKey key, gboolean removes, MillsTable **exits, const MillsTableJob *job)
{
  g_autoptr (MillsTableFile) file = NULL;

  if (!mills_rules_are_standard (key.rules) || (removes && !has_table_after_removal (key)))
    return TRUE;

  file = mills_tablebase_open (self->tablebase, mills_table_key_after (key, removes));
  return file != NULL && (*exits = mills_table_load_exits (file, job)) != NULL;
}

static gboolean
solve_placing (Build *self, MillsTable *table, const MillsTableJob *job)
{
  const MillsTableJob loading = mills_table_job_slice (job, 0, 0);
  g_autoptr (MillsTable) after_placing = NULL;
  g_autoptr (MillsTable) after_removal = NULL;

  if (!mills_rules_are_standard (table->key.rules))
    return mills_placing_solve_plainly (table, self->tablebase, job);
  return load_exits (self, table->key, FALSE, &after_placing, &loading) &&
         load_exits (self, table->key, TRUE, &after_removal, &loading) &&
         mills_placing_solve (table, after_placing, after_removal, job);
}

static gboolean
solve_moving (Build *self, MillsTable *const *tables, guint n_tables, const MillsTableJob *job)
{
  const double start_share = 0.3;
  const MillsTableJob passes = mills_table_job_slice (job, start_share, 1);
  g_autoptr (MillsRetrograde) solver = mills_retrograde_new (self->tablebase, tables[0], tables[1]);

  for (guint i = 0; i < n_tables; i++)
    {
      const MillsTableJob start =
          mills_table_job_slice (job, start_share * i / n_tables, start_share * (i + 1) / n_tables);
      const MillsTableJob loading = mills_table_job_slice (&start, 0, 0);
      g_autoptr (MillsTable) after_removal = NULL;

      if (!load_exits (self, tables[i]->key, TRUE, &after_removal, &loading) ||
          !mills_retrograde_start (solver, tables[i], after_removal, &start))
        return FALSE;
    }

  return mills_retrograde_finish (solver, &passes);
}

static gboolean
save (Build *self, const MillsTable *table, const MillsTableJob *job)
{
  g_autoptr (GBytes) content = mills_table_pack (table, COMPRESSION_LEVEL, job);

  return content != NULL && (mills_tablebase_store (self->tablebase, table->key, content,
                                                    self->error == NULL ? &self->error : NULL) ||
                             mills_table_key_is_endgame (table->key));
}

static gboolean
solve_and_save (Build *self, MillsTableKey key, const MillsTableJob *job)
{
  const double solving_share = 0.8;
  const MillsTableJob solving = mills_table_job_slice (job, 0, solving_share);
  const MillsTableJob saving = mills_table_job_slice (job, solving_share, 1);
  const MillsTableJob saving_first =
      mills_table_job_slice (&saving, 0, has_partner (key) ? 0.5 : 1);
  const MillsTableJob saving_second = mills_table_job_slice (&saving, 0.5, 1);
  g_autoptr (MillsTable) first = mills_table_new (key);
  g_autoptr (MillsTable) second =
      has_partner (key) ? mills_table_new (mills_table_key_after (key, FALSE)) : NULL;
  MillsTable *const tables[] = { first, second };

  return (key.own_hand > 0 ? solve_placing (self, first, &solving)
                           : solve_moving (self, tables, 1 + (second != NULL), &solving)) &&
         save (self, first, &saving_first) &&
         (second == NULL || save (self, second, &saving_second));
}

static char *
describe (MillsTableKey key)
{
  const guint in_hand = key.own_hand + key.other_hand;

  if (in_hand > 0)
    return g_strdup_printf (ngettext ("Solving the positions with %u man in hand",
                                      "Solving the positions with %u men in hand", in_hand),
                            in_hand);
  /* Translators: the numbers of men that the two players have, from 3 to 9. */
  return g_strdup_printf (_ ("Building the endgame table for %u against %u"), key.own, key.other);
}

static gboolean
needs_building (MillsTablebase *tablebase, MillsTableKey key)
{
  if (has_partner (key) && key.own < key.other)
    return FALSE;
  return !is_built (tablebase, key) ||
         (has_partner (key) && !is_built (tablebase, mills_table_key_after (key, FALSE)));
}

static gboolean
build_one (Build *self, MillsTableKey key, const MillsTableJob *job)
{
  g_autofree char *text = describe (key);
  gboolean is_done = FALSE;

  mills_table_job_report (job, 0, text);
  while (!mills_tablebase_claim (self->tablebase, key))
    {
      if (!mills_table_job_go_on (job))
        return FALSE;
      g_usleep (WAIT_MICROSECONDS);
    }

  if (!needs_building (self->tablebase, key))
    is_done = TRUE;
  else if (tsr_budget_reserve (job->budget, get_memory (key)))
    {
      is_done = solve_and_save (self, key, job);
      tsr_budget_release (job->budget, get_memory (key));
    }
  else
    tsr_budget_stop (job->budget, TSR_STOP_MEMORY);

  mills_tablebase_unclaim (self->tablebase, key);
  return is_done;
}

static gboolean
check_one (Build *self, MillsTableKey key, const MillsTableJob *job)
{
  g_autoptr (MillsTableFile) file = mills_tablebase_open (self->tablebase, key);

  mills_table_job_report (job, 0, _ ("Checking the tables"));
  if (file != NULL && !mills_table_check_blocks (file, job))
    g_free (mills_tablebase_take_damage (self->tablebase));
  return mills_table_job_go_on (job);
}

static double
weigh_check (MillsTablebase *tablebase, MillsTableKey key)
{
  return is_built (tablebase, key)
             ? CHECK_NANOSECONDS * (double) mills_table_key_count_entries (key)
             : 0;
}

static double
weigh_build (MillsTablebase *tablebase, MillsTableKey key)
{
  return needs_building (tablebase, key) ? get_nanoseconds (key) * (1 + has_partner (key)) : 0;
}

typedef double (*WeighFunc) (MillsTablebase *tablebase, MillsTableKey key);

static double
weigh_all (Build *self, const GArray *keys, WeighFunc weigh)
{
  double total = 0;

  for (guint i = 0; i < keys->len; i++)
    total += weigh (self->tablebase, g_array_index (keys, MillsTableKey, i));

  return total;
}

/* Visits each key that has a weight, and shares out the progress by it. */
static gboolean
visit_keys (Build *self,
            const GArray *keys,
            WeighFunc weigh,
            gboolean (*visit) (Build *, MillsTableKey, const MillsTableJob *),
            const MillsTableJob *job)
{
  const double total = MAX (weigh_all (self, keys, weigh), 1);
  double done = 0;

  for (guint i = 0; i < keys->len; i++)
    {
      const MillsTableKey key = g_array_index (keys, MillsTableKey, i);
      const double weight = weigh (self->tablebase, key);
      const MillsTableJob part =
          mills_table_job_slice (job, MIN (done / total, 1), MIN ((done + weight) / total, 1));

      if (weight > 0 && !visit (self, key, &part))
        return FALSE;
      done += weight;
    }

  return TRUE;
}

static gboolean
check_and_build (Build *self, const GArray *keys, const MillsTableJob *job)
{
  const double to_check = weigh_all (self, keys, weigh_check);
  const double share = to_check / MAX (to_check + weigh_all (self, keys, weigh_build), 1);
  const MillsTableJob checking = mills_table_job_slice (job, 0, share);
  const MillsTableJob building = mills_table_job_slice (job, share, 1);

  if (!visit_keys (self, keys, weigh_check, check_one, &checking))
    return FALSE;

  /* What the check deleted is about to be replaced, and so is no news. */
  g_free (mills_tablebase_take_damage (self->tablebase));
  return visit_keys (self, keys, weigh_build, build_one, &building);
}

static guint64
get_free_disk (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (file, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);

  return info != NULL && g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE)
             ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE)
             : G_MAXUINT64;
}

/* Better now than after most of an hour. */
static gboolean
check_room (MillsTablebase *tablebase, MillsTableScope scope, TsrBudget *budget, GError **error)
{
  const char *folder = mills_tablebase_get_folder (tablebase);
  const MillsBuildCost cost = mills_tables_estimate (tablebase, scope, 1);
  const guint64 memory = tsr_budget_get_memory_left (budget);
  const gboolean lacks_memory = cost.memory > memory;
  g_autofree char *needed = g_format_size (lacks_memory ? cost.memory : cost.disk);
  g_autofree char *left = g_format_size (lacks_memory ? memory : get_free_disk (folder));
  g_autofree char *shown_folder = g_filename_display_name (folder);

  if (lacks_memory)
    g_set_error (error, TSR_ERROR, TSR_ERROR_STOPPED,
                 /* Translators: both are sizes, such as 2.7 GB. */
                 _ ("Stopped: the tables need %s of memory, and the limit is %s."), needed, left);
  else if (cost.disk > get_free_disk (folder))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                 /* Translators: a size such as 3.5 GB, a folder, and another size. */
                 _ ("The tables need about %s more in %s, where only %s is free."), needed,
                 shown_folder, left);
  else
    return TRUE;
  return FALSE;
}

gboolean
mills_tables_build (MillsTablebase *tablebase,
                    MillsTableScope scope,
                    const MillsTableJob *job,
                    GError **error)
{
  g_autoptr (GArray) keys = mills_table_scope_list (scope);
  Build build = { tablebase };
  g_autofree char *damage = NULL;
  gboolean is_done;

  g_mkdir_with_parents (mills_tablebase_get_folder (tablebase), 0700);
  if (scope.max_men > MILLS_ENDGAME_MEN && !check_room (tablebase, scope, job->budget, error))
    return FALSE;

  is_done = check_and_build (&build, keys, job);
  mills_table_job_report (job, 1, "");
  if (build.error != NULL)
    {
      g_propagate_error (error, build.error);
      return FALSE;
    }
  if (is_done || tsr_budget_set_error_if_stopped (job->budget, error))
    return is_done;

  damage = mills_tablebase_take_damage (tablebase);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       damage != NULL ? damage : _ ("A table was deleted during the build."));
  return FALSE;
}
