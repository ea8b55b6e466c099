/* SPDX-License-Identifier: MIT */

/* A table's file is a header, the entries, and a checksum of both. It is read and written in pieces
 * and never synced, so that Stop is always quick; the checksum finds what a crash left undone. */

#include "mills-table-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/tsr-random.h"

#define FORMAT_VERSION 1
#define PIECE_SIZE ((gsize) 1 << 18)
#define N_LANES 4
#define TEMPORARY_INFIX ".part-"
#define ABANDONED_SECONDS 600

typedef struct
{
  char magic[8];
  guint8 version;
  guint8 n_own;
  guint8 n_other;
  guint8 unused;
  guint32 size; /* little-endian */
} Header;

/* GChecksum would take ten times as long as the reading itself. Each step here is one to one, so
 * a change within any eight bytes always shows, and the lanes let the steps overlap. */
typedef struct
{
  guint64 lanes[N_LANES];
} Checksum;

/* Only the last piece of a run may end within a block of lanes. */
static void
checksum_add (Checksum *self, gconstpointer data, gsize size)
{
  Checksum sum = *self;

  for (gsize done = 0; done < size; done += sizeof sum.lanes)
    {
      guint64 words[N_LANES] = { 0 };

      if (G_LIKELY (size - done >= sizeof words))
        memcpy (words, (const guint8 *) data + done, sizeof words);
      else
        memcpy (words, (const guint8 *) data + done, size - done);

      for (guint i = 0; i < N_LANES; i++)
        sum.lanes[i] = tsr_hash_mix (sum.lanes[i] + GUINT64_FROM_LE (words[i]) + 1);
    }

  *self = sum;
}

static guint64
checksum_finish (const Checksum *self)
{
  guint64 sum = 0;

  for (guint i = 0; i < N_LANES; i++)
    sum = tsr_hash_mix (sum + self->lanes[i]);

  return GUINT64_TO_LE (sum);
}

static Header
make_header (const MillsTable *table)
{
  return (Header){
    "TSRMILL", FORMAT_VERSION, table->n_own, table->n_other, 0, GUINT32_TO_LE (table->size)
  };
}

char *
mills_table_file_get_path (guint n_own, guint n_other)
{
  g_autofree char *name = g_strdup_printf ("mills-%uv%u.table%d", n_own, n_other, FORMAT_VERSION);

  return g_build_filename (g_get_user_cache_dir (), "tessera", name, NULL);
}

gboolean
mills_table_file_exists (guint n_own, guint n_other)
{
  g_autofree char *path = mills_table_file_get_path (n_own, n_other);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static gboolean
read_exactly (GInputStream *stream, gpointer data, gsize size)
{
  gsize n_read;

  return g_input_stream_read_all (stream, data, size, &n_read, NULL, NULL) && n_read == size;
}

/* Without @entries to fill, each piece is read and dropped. */
static gboolean
read_file (const MillsTable *table, MillsEntry *entries, const MillsTableJob *job)
{
  g_autofree char *path = mills_table_file_get_path (table->n_own, table->n_other);
  g_autofree MillsEntry *scratch = entries == NULL ? g_malloc (PIECE_SIZE) : NULL;
  g_autoptr (GInputStream) stream = NULL;
  Header expected = make_header (table);
  Checksum checksum = { 0 };
  gboolean is_sound;
  Header header;
  guint64 sum;
  int fd;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
      (fd = g_open (path, O_RDONLY | O_CLOEXEC, 0)) < 0)
    return FALSE;

  stream = g_unix_input_stream_new (fd, TRUE);
  is_sound = read_exactly (stream, &header, sizeof header) &&
             memcmp (&header, &expected, sizeof header) == 0;
  checksum_add (&checksum, &expected, sizeof expected);

  for (gsize done = 0; done < table->size && is_sound; done += PIECE_SIZE)
    {
      MillsEntry *piece = entries != NULL ? entries + done : scratch;
      gsize size = MIN (PIECE_SIZE, table->size - done);

      if (!mills_table_job_go_on (job))
        return FALSE;

      is_sound = read_exactly (stream, piece, size);
      if (is_sound)
        checksum_add (&checksum, piece, size);
    }

  if (is_sound && read_exactly (stream, &sum, sizeof sum) && sum == checksum_finish (&checksum) &&
      !read_exactly (stream, &sum, 1))
    return TRUE;

  g_unlink (path);
  return FALSE;
}

gboolean
mills_table_file_read (MillsTable *table, const MillsTableJob *job)
{
  return read_file (table, table->entries, job);
}

gboolean
mills_table_file_check (const MillsTable *table, const MillsTableJob *job)
{
  return read_file (table, NULL, job);
}

/* A process that was killed while it wrote leaves its temporary file behind. */
static void
delete_abandoned_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if (g_pattern_match_simple ("mills-*" TEMPORARY_INFIX "*", name) &&
          g_stat (path, &status) == 0 &&
          status.st_mtime < g_get_real_time () / G_USEC_PER_SEC - ABANDONED_SECONDS)
        g_unlink (path);
    }
}

static gboolean
write_contents (int fd, const MillsTable *table, const MillsTableJob *job, GError **error)
{
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (fd, TRUE);
  Header header = make_header (table);
  Checksum checksum = { 0 };
  guint64 sum;

  checksum_add (&checksum, &header, sizeof header);
  if (!g_output_stream_write_all (stream, &header, sizeof header, NULL, NULL, error))
    return FALSE;

  for (gsize done = 0; done < table->size; done += PIECE_SIZE)
    {
      gsize size = MIN (PIECE_SIZE, table->size - done);

      checksum_add (&checksum, table->entries + done, size);
      if (!mills_table_job_go_on (job) ||
          !g_output_stream_write_all (stream, table->entries + done, size, NULL, NULL, error))
        return FALSE;
    }

  sum = checksum_finish (&checksum);
  return g_output_stream_write_all (stream, &sum, sizeof sum, NULL, NULL, error) &&
         g_output_stream_close (stream, NULL, error);
}

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
replace_file (const char *path, const MillsTable *table, const MillsTableJob *job, GError **error)
{
  g_autofree char *temporary = g_strconcat (path, TEMPORARY_INFIX "XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0644);

  if (fd < 0)
    return fail_with_errno (error);

  if (write_contents (fd, table, job, error) &&
      (g_rename (temporary, path) == 0 || fail_with_errno (error)))
    return TRUE;

  g_unlink (temporary);
  return FALSE;
}

gboolean
mills_table_file_write (const MillsTable *table, const MillsTableJob *job, GError **error)
{
  g_autofree char *path = mills_table_file_get_path (table->n_own, table->n_other);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *shown_folder = g_filename_display_name (folder);
  g_autoptr (GError) cause = NULL;

  delete_abandoned_files (folder);
  if ((g_mkdir_with_parents (folder, 0700) == 0 || fail_with_errno (&cause)) &&
      replace_file (path, table, job, &cause))
    return TRUE;

  if (cause != NULL)
    g_set_error (error, G_IO_ERROR, cause->code,
                 /* Translators: the first %s is a folder, the second the system's reason. */
                 _ ("The endgame tables could not be saved in %s: %s"), shown_folder,
                 cause->message);

  return FALSE;
}
