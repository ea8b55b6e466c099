/* SPDX-License-Identifier: MIT */

#include <glib/gstdio.h>
#include <utime.h>

#include "core/jobs/tsr-parallel.h"
#include "core/tsr-error.h"
#include "engine-support.h"
#include "puzzles/mills/engine/tables/mills-table-file.h"
#include "puzzles/mills/engine/tables/mills-tables-private.h"
#include "support/test-support.h"

#define HEADER_SIZE 16

static MillsPosition
get_win_in_25 (void)
{
  return engine_position ("d7,f6,g1", "a1,a4,g4", "w");
}

static gboolean
build_within (guint64 work, GError **error)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);

  tsr_budget_set_work_limit (budget, work);
  return mills_tables_build (6, budget, error);
}

static void
assert_search_wins (guint worker, gpointer user_data)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsAnalysis analysis;

  mills_search (&(MillsQuery){ get_win_in_25 (), .max_depth = 1 }, budget, &analysis);
  g_assert_cmpuint (analysis.value.plies, ==, 25);
}

static GBytes *
read_table_file (void)
{
  g_autofree char *path = mills_table_file_get_path (3, 3);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

static guint
count_files (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "tessera", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;

  return count;
}

static void
test_second_run_loads (void)
{
  g_autoptr (GError) error = NULL;

  mills_tables_unload ();
  g_assert_cmpuint (mills_tables_get_cached_men (), ==, 0);
  g_assert_false (build_within (50, &error));
  g_assert_true (build_within (G_MAXUINT64, NULL));
  g_assert_cmpuint (mills_tables_get_cached_men (), ==, 6);

  mills_tables_unload ();
  g_assert_true (build_within (50, NULL));
  assert_search_wins (0, NULL);
}

static void
test_damaged_files (void)
{
  g_autofree char *path = mills_table_file_get_path (3, 3);
  g_autoptr (GBytes) sound = NULL;
  gsize size;

  g_assert_true (build_within (G_MAXUINT64, NULL));
  sound = read_table_file ();
  size = g_bytes_get_size (sound);

  const struct
  {
    gsize size;
    gsize flipped;
  } damages[] = {
    { 0, 0 },    { HEADER_SIZE, size }, { size / 2, size }, { size - 1, size }, { size + 1, size },
    { size, 8 }, { size, HEADER_SIZE }, { size, size - 9 }, { size, size - 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autofree char *contents = g_malloc0 (size + 1);
      g_autoptr (GBytes) mended = NULL;

      memcpy (contents, g_bytes_get_data (sound, NULL), size);
      contents[damages[i].flipped] ^= 1;
      g_assert_true (g_file_set_contents (path, contents, (gssize) damages[i].size, NULL));

      /* In turn: a search finds the damage, or a request does, with the table in memory or not. */
      if (i % 3 != 2)
        mills_tables_unload ();
      if (i % 3 == 0)
        assert_search_wins (0, NULL);
      else
        g_assert_true (build_within (G_MAXUINT64, NULL));

      mended = read_table_file ();
      g_assert_true (g_bytes_equal (mended, sound));
    }
}

static void
test_abandoned_files (void)
{
  g_autofree char *path = mills_table_file_get_path (3, 3);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *old = g_strconcat (path, ".part-oldold", NULL);
  g_autofree char *recent = g_strconcat (path, ".part-recent", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (old, "half", -1, NULL));
  g_assert_true (g_file_set_contents (recent, "half", -1, NULL));
  g_assert_no_errno (g_utime (old, &(struct utimbuf){ 1, 1 }));

  g_assert_true (build_within (G_MAXUINT64, NULL));
  g_assert_false (g_file_test (old, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (recent, G_FILE_TEST_EXISTS));
}

/* A file in the folder's place stops even the superuser. */
static void
test_unwritable_cache (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "tessera", NULL);
  g_autoptr (GError) error = NULL;
  MillsPosition position = get_win_in_25 ();

  mills_tables_unload ();
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));

  g_assert_false (build_within (G_MAXUINT64, &error));
  g_assert_true (error->domain == G_IO_ERROR);
  test_assert_contains (error->message, folder);
  g_assert_cmpuint (engine_look_up (&position).plies, ==, 25);
  g_assert_cmpuint (mills_tables_get_cached_men (), ==, 0);
  assert_search_wins (0, NULL);
}

static void
test_stops (void)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  guint64 total;

  mills_tables_unload ();
  g_assert_true (mills_tables_build (6, budget, NULL));
  total = tsr_budget_get_work (budget);

  /* All through the build, and at each step of the end, where the file is written. */
  for (guint64 work = 0; work < total;
       work = work + 3 < total ? MIN (3 * work + 1, total - 3) : work + 1)
    {
      g_autofree char *path = mills_table_file_get_path (3, 3);
      g_autoptr (GError) error = NULL;
      MillsPosition position = get_win_in_25 ();
      MillsValue value;

      g_unlink (path);
      mills_tables_unload ();
      g_assert_false (build_within (work, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
      g_assert_cmpuint (count_files (), ==, 0);
      g_assert_true (!mills_tables_probe (&position, &value) || value.plies == 25);
    }

  assert_search_wins (0, NULL);
  g_assert_cmpuint (count_files (), ==, 1);
}

static void
test_cancelled_search_builds_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TsrBudget) budget = tsr_budget_new (cancellable);
  MillsQuery query = { get_win_in_25 () };
  MillsAnalysis analysis;

  mills_tables_unload ();
  tsr_budget_set_timeout (budget, 0);
  g_cancellable_cancel (cancellable);
  mills_search (&query, budget, &analysis);
  g_assert_cmpint (analysis.value.outcome, ==, MILLS_UNKNOWN);
  g_assert_true (engine_is_legal (&query.position, analysis.line[0]));
  g_assert_cmpuint (count_files (), ==, 0);
}

static void
test_memory_limit (void)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GError) error = NULL;

  mills_tables_unload ();
  tsr_budget_set_memory_limit (budget, TSR_MIB);
  g_assert_false (mills_tables_build (7, budget, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
  g_assert_cmpint (tsr_budget_get_stop (budget), ==, TSR_STOP_MEMORY);
  g_assert_cmpuint (mills_tables_get_cached_men (), ==, 6);
}

static void
test_threads (void)
{
  mills_tables_unload ();
  tsr_parallel_run (4, assert_search_wins, NULL);
  g_assert_cmpuint (count_files (), ==, 1);

  mills_tables_unload ();
  g_assert_true (build_within (50, NULL));
}

static void
run_on_empty_cache (gconstpointer test)
{
  mills_tables_unload ();
  test_remove_tree (g_get_user_cache_dir ());
  ((GTestFunc) test) ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/mills/cache/second-run-loads", test_second_run_loads, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/damaged-files", test_damaged_files, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/abandoned-files", test_abandoned_files, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/unwritable", test_unwritable_cache, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/stops", test_stops, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/cancelled-search", test_cancelled_search_builds_nothing,
                        run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/memory-limit", test_memory_limit, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/threads", test_threads, run_on_empty_cache);
  return g_test_run ();
}
