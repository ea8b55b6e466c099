/* SPDX-License-Identifier: MIT */

#include <glib/gstdio.h>
#include <utime.h>

#include "core/io/tsr-store.h"
#include "puzzles/tsr-registry.h"
#include "test-support.h"

void
test_write_file (const char *path, const char *content)
{
  g_assert_true (g_file_set_contents (path, content, -1, NULL));
}

char *
test_dup_file (const char *path)
{
  char *content = NULL;

  g_file_get_contents (path, &content, NULL, NULL);
  return content;
}

void
test_assert_file (const char *path, const char *expected)
{
  g_autofree char *content = test_dup_file (path);

  g_assert_cmpstr (content, ==, expected);
}

void
test_change_file (const char *path, const char *content)
{
  /* Two writes can fall into one tick of the file system's clock. */
  static time_t when = 1000000000;

  test_write_file (path, content);
  when++;
  g_assert_cmpint (g_utime (path, &(struct utimbuf){ when, when }), ==, 0);
}

guint
test_count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

char *
test_make_document (const char *puzzle_id, const char *text)
{
  g_autoptr (TsrState) state = test_read (tsr_registry_find (puzzle_id), text, NULL);
  g_autoptr (TsrHistory) history = tsr_history_new (state);

  return tsr_store_serialize (history, NULL);
}

char *
test_dup_saved_puzzle (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (TsrHistory) history = tsr_store_read (file, tsr_registry_list (), NULL, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return NULL;
  g_assert_no_error (error);
  return tsr_history_get_current (history)->puzzle->serialize (tsr_history_get_current (history));
}
