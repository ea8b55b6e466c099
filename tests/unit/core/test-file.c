/* SPDX-License-Identifier: MIT */

/* Replacing a file, in the library and by --output. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/io/tsr-file.h"
#include "support/test-support.h"

#define SIZE_LIMIT (1 << 23)
#define MANY_SOLUTIONS "0000000/0000000/0000000/0000000/0000000/0000000/0000000"

static char *folder;

static char *
get_path (const char *name)
{
  return g_build_filename (folder, name, NULL);
}

static gboolean
replace (
    const char *path, const char *text, const char *etag, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GInputStream) content =
      g_memory_input_stream_new_from_data (text, (gssize) strlen (text), NULL);

  return tsr_file_replace (file, content, etag, NULL, cancellable, error);
}

/* A limit on file size fails a write halfway, as a full disk does. */
static void
fail_halfway (const char *path)
{
  g_autofree char *text = g_strnfill (2 * SIZE_LIMIT, 'x');
  g_autoptr (GError) error = NULL;
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ SIZE_LIMIT, limit.rlim_max });
  g_assert_false (replace (path, text, NULL, NULL, &error));
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_true (error->domain == G_IO_ERROR);
}

static void
test_full_disk (void)
{
  g_autofree char *path = get_path ("old");
  g_autofree char *soft = get_path ("soft");
  g_autofree char *hard = get_path ("hard");

  fail_halfway (path);
  g_assert_cmpuint (test_count_files (folder), ==, 0);

  test_write_file (path, "old");
  fail_halfway (path);
  test_assert_file (path, "old");

  g_assert_no_errno (symlink ("old", soft));
  fail_halfway (soft);
  test_assert_file (path, "old");

  g_assert_no_errno (link (path, hard));
  fail_halfway (hard);
  test_assert_file (path, "old");
  g_assert_cmpuint (test_count_files (folder), ==, 3);
}

static void
test_cancelled_and_outdated (void)
{
  g_autofree char *path = get_path ("old");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *etag = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (replace (path, "new", NULL, cancellable, NULL));
  g_assert_cmpuint (test_count_files (folder), ==, 0);

  test_change_file (path, "old");
  etag = tsr_file_dup_etag (file);
  test_change_file (path, "changed");
  g_assert_false (replace (path, "new", NULL, cancellable, NULL));
  g_assert_false (replace (path, "new", etag, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  test_assert_file (path, "changed");
  g_assert_cmpuint (test_count_files (folder), ==, 1);
}

static int
write_answer (const char *question, const char *path, char **out)
{
  g_autofree char *arguments = g_strdup_printf ("%s --output '%s'", question, path);

  return test_run_cli (arguments, NULL, out, NULL);
}

static void
test_metadata_survives (void)
{
  g_autofree char *path = get_path ("old.txt");
  g_autofree char *soft = get_path ("soft.txt");
  g_autofree char *hard = get_path ("hard.txt");
  /* Only root can give a file away. */
  const uid_t owner = geteuid () == 0 ? 12345 : geteuid ();
  GStatBuf status;

  test_write_file (path, "old");
  g_assert_no_errno (chown (path, owner, (gid_t) -1));
  g_assert_no_errno (g_chmod (path, 0666));
  g_assert_no_errno (symlink ("old.txt", soft));
  g_assert_cmpint (write_answer ("product 13", soft, NULL), ==, 0);
  test_assert_file (path, "4 4 5\n");
  g_assert_true (g_file_test (soft, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0666);
  g_assert_cmpuint (status.st_uid, ==, owner);

  g_assert_no_errno (link (path, hard));
  g_assert_cmpint (write_answer ("product 3", hard, NULL), ==, 0);
  test_assert_file (path, "1 1 1\n");
}

static void
test_long_name (void)
{
  g_autofree char *name = g_strdup_printf ("%0251d.txt", 0);
  g_autofree char *path = get_path (name);

  g_assert_cmpint (write_answer ("product 3", path, NULL), ==, 0);
  g_assert_cmpint (write_answer ("product 13", path, NULL), ==, 0);
  test_assert_file (path, "4 4 5\n");
  g_assert_cmpuint (test_count_files (folder), ==, 1);
}

static void
test_refused_request (void)
{
  const char *request = "bingo --cards 30 --pattern corners --win-on 6 B1 B2 O61 O62 B3 N31 O63";
  g_autofree char *path = get_path ("o.csv");
  g_autofree char *answer = get_path ("answer.txt");
  g_autofree char *out = NULL;

  g_assert_cmpint (write_answer (request, path, NULL), ==, 1);
  g_assert_cmpuint (test_count_files (folder), ==, 0);
  test_write_file (path, "old");
  g_assert_cmpint (write_answer (request, path, &out), ==, 1);
  g_assert_cmpstr (out, ==, "None\n");
  test_assert_file (path, "old");

  /* That a puzzle has no solution is an answer, and scripts read it from the file. */
  g_assert_cmpint (write_answer ("partition 156790808 3", answer, NULL), ==, 1);
  test_assert_file (answer, "None\n");
}

static void
test_device (void)
{
  g_autofree char *out = NULL;

  g_assert_cmpint (write_answer ("product 13 --format text", "/dev/stdout", &out), ==, 0);
  g_assert_cmpstr (out, ==, "4 4 5\n");
}

static gboolean
has_written (GSubprocess *process)
{
  g_autofree char *descriptors =
      g_strdup_printf ("/proc/%s/fd", g_subprocess_get_identifier (process));
  g_autoptr (GDir) dir = g_dir_open (descriptors, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (descriptors, name, NULL);
      g_autofree char *target = g_file_read_link (path, NULL);
      GStatBuf status;

      if (target != NULL && strstr (target, folder) != NULL && g_stat (path, &status) == 0 &&
          status.st_size > 0)
        return TRUE;
    }
  return FALSE;
}

static void
test_interrupted (void)
{
  static const int signals[] = { SIGTERM, SIGKILL };
  g_autofree char *path = get_path ("all.txt");

  test_write_file (path, "old");
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      g_autoptr (GSubprocess) process =
          g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, TEST_BUILD_DIR "/src/tessera-cli",
                            "partition", "--all", "--output", path, MANY_SOLUTIONS, "7", NULL);

      while (!has_written (process))
        g_usleep (1000);
      g_subprocess_send_signal (process, signals[i]);
      g_assert_true (g_subprocess_wait (process, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_term_sig (process), ==, signals[i]);
      test_assert_file (path, "old");
      g_assert_cmpuint (test_count_files (folder), ==, 1);
    }
}

static void
run_in_empty_folder (gconstpointer test)
{
  folder = test_scratch_path ("files");
  g_assert_no_errno (g_mkdir (folder, 0700));
  ((GTestFunc) test) ();
  test_remove_tree (folder);
  g_free (folder);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/file/full-disk", test_full_disk, run_in_empty_folder);
  g_test_add_data_func ("/file/cancelled-and-outdated", test_cancelled_and_outdated,
                        run_in_empty_folder);
  g_test_add_data_func ("/file/metadata-survives", test_metadata_survives, run_in_empty_folder);
  g_test_add_data_func ("/file/long-name", test_long_name, run_in_empty_folder);
  g_test_add_data_func ("/file/refused-request", test_refused_request, run_in_empty_folder);
  g_test_add_data_func ("/file/device", test_device, run_in_empty_folder);
  g_test_add_data_func ("/file/interrupted", test_interrupted, run_in_empty_folder);
  return g_test_run ();
}
