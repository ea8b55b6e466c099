/* SPDX-License-Identifier: MIT */

/* The tables as files: what happens when they are missing, damaged, outdated or half built. */

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <utime.h>

#include "core/jobs/tsr-parallel.h"
#include "core/tsr-error.h"
#include "engine-support.h"
#include "puzzles/mills/engine/solver/mills-table-verify.h"
#include "puzzles/mills/engine/solver/mills-table.h"
#include "support/test-support.h"

#define HEADER_SIZE 20
#define SMALLEST ((MillsTableKey){ 3, 3, .metric = MILLS_TO_END })

static MillsPosition
get_win_in_25 (void)
{
  return engine_position ("d7,f6,g1", "a1,a4,g4", "w");
}

static gboolean
build_within (guint n_men, guint64 work, GError **error)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);

  tsr_budget_set_work_limit (budget, work);
  return engine_build (mills_table_scope_up_to (MILLS_STANDARD_RULES, n_men), budget, error);
}

static guint64
count_work (guint n_men)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);

  g_assert_true (
      engine_build (mills_table_scope_up_to (MILLS_STANDARD_RULES, n_men), budget, NULL));
  return tsr_budget_get_work (budget);
}

static void
assert_search_wins (guint worker, gpointer user_data)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsAnalysis analysis;

  mills_search (&(MillsQuery){ get_win_in_25 (), .max_depth = 1 }, budget, &analysis);
  g_assert_cmpuint (analysis.value.plies, ==, 25);
}

static const char *
get_folder (void)
{
  return mills_tablebase_get_folder (mills_tablebase_get_default ());
}

static char *
dup_path (MillsTableKey key)
{
  return mills_tablebase_dup_path (mills_tablebase_get_default (), key);
}

static GBytes *
read_file (MillsTableKey key)
{
  g_autofree char *path = dup_path (key);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

static void
assert_file (MillsTableKey key, GBytes *expected)
{
  g_autoptr (GBytes) bytes = read_file (key);

  g_assert_true (g_bytes_equal (bytes, expected));
}

/* Of the folder alone. */
static MillsVerification
verify (void)
{
  g_autoptr (MillsTablebase) tablebase = mills_tablebase_new (get_folder (), NULL);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsVerification verification;

  g_assert_true (
      mills_tables_verify (tablebase, 100, 1, &(MillsTableJob){ budget }, &verification));
  return verification;
}

static void
test_blocks_round_trip (void)
{
  g_autoptr (MillsPacker) packer = mills_packer_new (1);
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint i = 0; i < 200; i++)
    {
      const gsize size = i % 10 == 0 ? MILLS_BLOCK_SIZE : 1 + tsr_random_below (&random, 50);
      g_autofree MillsEntry *entries = g_malloc (size);
      g_autofree MillsEntry *unpacked = g_malloc (size + 8);
      g_autoptr (GBytes) block = NULL;

      for (gsize j = 0; j < size; j++)
        entries[j] = (MillsEntry) (37 * tsr_random_below (&random, 1 + i % 9) + i);
      block = mills_packer_pack (packer, entries, size);
      g_assert_true (mills_block_unpack (block, unpacked, size));
      g_assert_cmpmem (unpacked, size, entries, size);
      g_assert_false (mills_block_unpack (block, unpacked, size + 8));
    }
}

static void
test_second_run_only_checks (void)
{
  const guint64 to_build = count_work (7);

  mills_tablebase_set_default (NULL);
  g_assert_cmpuint (count_work (7), <, to_build / 10);
  g_assert_cmpuint (mills_tables_estimate (mills_tablebase_get_default (),
                                           mills_table_scope_up_to (MILLS_STANDARD_RULES, 7), 1)
                        .n_tables,
                    ==, 0);
  g_assert_cmpuint (mills_tables_estimate (mills_tablebase_get_default (),
                                           mills_table_scope_up_to (MILLS_STANDARD_RULES, 8), 1)
                        .n_tables,
                    ==, 6);
}

/* Whatever is read from it has to be right. */
static void
assert_probes_are_sound (GBytes *sound)
{
  g_autoptr (MillsTableFile) reference = mills_table_file_new (SMALLEST, sound);
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint i = 0; i < 500; i++)
    {
      const MillsPosition position = engine_random_position (&random, 3, 3);
      const MillsNode node = mills_node_from_position (&position);
      MillsEntry entry, expected = 0;

      g_assert_true (mills_table_file_probe (reference, node.own, node.other, &expected));
      if (mills_tablebase_probe (mills_tablebase_get_default (), &node, MILLS_TO_END, &entry))
        g_assert_cmpint (entry, ==, expected);
    }
}

static void
test_damaged_files (void)
{
  g_autofree char *path = dup_path (SMALLEST);
  g_autoptr (GBytes) sound = NULL;
  gsize size;

  count_work (6);
  sound = read_file (SMALLEST);
  size = g_bytes_get_size (sound);

  const struct
  {
    gsize size;
    gsize flipped;
  } damages[] = {
    { 0, 0 },           { HEADER_SIZE, size },
    { size / 2, size }, { size - 1, size },
    { size + 1, size }, { size, 8 },
    { size, 13 },       { size, HEADER_SIZE - 1 },
    { size, size / 2 }, { size, HEADER_SIZE + 12 },
    { size, size - 9 }, { size, size - 1 },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (damages); i++)
    {
      g_autofree char *contents = g_malloc0 (size + 1);
      g_auto (MillsVerification) verification = { 0 };
      g_autofree char *damage = NULL;

      memcpy (contents, g_bytes_get_data (sound, NULL), size);
      contents[damages[i / 2].flipped] ^= 1;
      g_assert_true (g_file_set_contents (path, contents, (gssize) damages[i / 2].size, NULL));
      mills_tablebase_set_default (NULL);

      verification = verify ();
      g_assert_cmpuint (verification.faults->len, ==, 1);
      g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));

      /* In turn, a probe finds the damage, or a request to build does. */
      if (i % 2 == 0)
        {
          assert_probes_are_sound (sound);
          damage = mills_tablebase_take_damage (mills_tablebase_get_default ());
          test_assert_contains (damage, "mills-3v3-end.table2 was damaged");
          assert_search_wins (0, NULL);
        }
      else
        count_work (6);
      assert_file (SMALLEST, sound);
    }
}

/* Its checksums are right, so only the comparison with successors can tell. */
static void
test_wrong_values (void)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (MillsTable) table = mills_table_new (SMALLEST);
  g_auto (MillsVerification) before = { 0 };
  g_auto (MillsVerification) after = { 0 };
  g_autoptr (GBytes) content = NULL;

  count_work (6);
  before = verify ();
  g_assert_cmpuint (before.faults->len, ==, 0);
  g_assert_cmpuint (before.n_positions, ==, 200);

  memset (table->entries, MILLS_ENTRY_DRAW, table->size);
  content = mills_table_pack (table, 1, &(MillsTableJob){ budget });
  g_assert_true (mills_tablebase_store (mills_tablebase_get_default (), SMALLEST, content, NULL));
  after = verify ();
  g_assert_cmpuint (after.faults->len, ==, 1);
  g_assert_cmpint (g_array_index (after.faults, MillsFault, 0).kind, ==, MILLS_FAULT_INCONSISTENT);
}

/* A table of format 1 meant an exact answer in no time, and so it does still. */
static void
test_outdated_files (void)
{
  g_autofree char *outdated = g_build_filename (get_folder (), "mills-3v5.table1", NULL);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsQuery query = { engine_position ("a1,d2,f6", "g7,b4,e3,d6,c5", "w") };
  MillsAnalysis analysis;

  g_assert_no_errno (g_mkdir_with_parents (get_folder (), 0700));
  tsr_budget_set_timeout (budget, 0);
  mills_search (&query, budget, &analysis);
  g_assert_cmpint (analysis.value.outcome, ==, MILLS_UNKNOWN);

  test_write_file (outdated, "TSRMILL");
  mills_search (&query, budget, &analysis);
  g_assert_cmpint (analysis.value.outcome, ==, engine_look_up (&query.position).outcome);
  g_assert_false (g_file_test (outdated, G_FILE_TEST_EXISTS));
}

static void
test_abandoned_files (void)
{
  g_autofree char *path = dup_path (SMALLEST);
  g_autofree char *old = g_strconcat (path, ".OLDOLD", NULL);
  g_autofree char *recent = g_strconcat (path, ".RECENT", NULL);

  g_assert_no_errno (g_mkdir_with_parents (get_folder (), 0700));
  test_write_file (old, "half");
  test_write_file (recent, "half");
  g_assert_no_errno (g_utime (old, &(struct utimbuf){ 1, 1 }));

  count_work (6);
  g_assert_false (g_file_test (old, G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (recent, G_FILE_TEST_EXISTS));
}

/* A file in the folder's place stops even the superuser. */
static void
test_unwritable_cache (void)
{
  g_autoptr (GError) error = NULL;
  MillsPosition position = get_win_in_25 ();

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  test_write_file (get_folder (), "");

  g_assert_false (build_within (7, G_MAXUINT64, &error));
  g_assert_true (error->domain == G_IO_ERROR);
  test_assert_contains (error->message, get_folder ());
  g_assert_cmpuint (engine_look_up (&position).plies, ==, 25);
  assert_search_wins (0, NULL);
}

/* A limit on the size of files stands in for a disk that fills up. */
static void
test_full_disk (void)
{
  g_auto (MillsVerification) verification = { 0 };
  g_autoptr (GError) error = NULL;
  struct rlimit limit;

  count_work (6);
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 2000, limit.rlim_max }));
  engine_build ((MillsTableScope){ 6, 3, 3, TRUE }, NULL, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_true (error != NULL && error->domain == G_IO_ERROR);
  test_assert_contains (error->message, "could not be saved");
  verification = verify ();
  g_assert_cmpuint (verification.faults->len, ==, 0);
  g_assert_cmpuint (test_count_files (get_folder ()), ==, verification.n_tables);
}

static void
test_stop_and_resume (void)
{
  const MillsTableKey last = { 4, 3, .metric = MILLS_TO_END };
  const guint64 total = count_work (7);
  g_autoptr (GBytes) expected = read_file (last);

  for (guint64 work = 0; work < total - 50; work = MAX (work + 1, MIN (4 * work, work + total / 6)))
    {
      g_auto (MillsVerification) verification = { 0 };
      g_autoptr (GError) error = NULL;

      engine_empty_cache ();
      g_assert_false (build_within (7, work, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
      verification = verify ();
      g_assert_cmpuint (verification.faults->len, ==, 0);
      g_assert_cmpuint (test_count_files (get_folder ()), ==, verification.n_tables);
    }

  g_assert_cmpuint (count_work (7), <, total * 3 / 4);
  assert_file (last, expected);
}

static void
test_cancelled_search_builds_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (TsrBudget) budget = tsr_budget_new (cancellable);
  MillsQuery query = { get_win_in_25 () };
  MillsAnalysis analysis;

  tsr_budget_set_timeout (budget, 0);
  g_cancellable_cancel (cancellable);
  mills_search (&query, budget, &analysis);
  g_assert_cmpint (analysis.value.outcome, ==, MILLS_UNKNOWN);
  g_assert_true (mills_position_is_legal (&query.position, analysis.line[0]));
  g_assert_cmpuint (test_count_files (get_folder ()), ==, 0);
}

static void
test_memory_limit (void)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GError) early = NULL;
  g_autoptr (GError) error = NULL;

  tsr_budget_set_memory_limit (budget, TSR_MIB);
  g_assert_false (engine_build (mills_table_scope_whole (MILLS_STANDARD_RULES), budget, &early));
  g_assert_error (early, TSR_ERROR, TSR_ERROR_STOPPED);
  test_assert_contains (early->message, "GB of memory");
  g_assert_cmpuint (test_count_files (get_folder ()), ==, 0);

  g_assert_false (engine_build (mills_table_scope_up_to (MILLS_STANDARD_RULES, 7), budget, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
  g_assert_cmpint (tsr_budget_get_stop (budget), ==, TSR_STOP_MEMORY);
  g_assert_cmpuint (test_count_files (get_folder ()), ==, 2);
}

static void
test_threads (void)
{
  tsr_parallel_run (4, assert_search_wins, NULL);
  g_assert_cmpuint (test_count_files (get_folder ()), ==, 2);
}

static void
run_on_empty_cache (gconstpointer test)
{
  engine_empty_cache ();
  ((GTestFunc) test) ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/cache/blocks-round-trip", test_blocks_round_trip);
  g_test_add_data_func ("/mills/cache/second-run", test_second_run_only_checks, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/damaged-files", test_damaged_files, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/wrong-values", test_wrong_values, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/outdated-files", test_outdated_files, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/abandoned-files", test_abandoned_files, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/unwritable", test_unwritable_cache, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/full-disk", test_full_disk, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/stop-and-resume", test_stop_and_resume, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/cancelled-search", test_cancelled_search_builds_nothing,
                        run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/memory-limit", test_memory_limit, run_on_empty_cache);
  g_test_add_data_func ("/mills/cache/threads", test_threads, run_on_empty_cache);
  return g_test_run ();
}
