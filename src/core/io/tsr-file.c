/* SPDX-License-Identifier: MIT */

#include "tsr-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/tsr-i18n.h"

#define MAX_RESCUED_BYTES (256 << 20)

/* Given a symbolic link, GIO writes over the old content instead of beside it. */
static GFile *
follow_links (GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? realpath (g_file_peek_path (file), NULL) : NULL;

  return path != NULL ? g_file_new_for_path (path) : g_object_ref (file);
}

/* It does the same where a new file could not take over the old one's names or owner. */
static GBytes *
load_if_at_risk (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::size,unix::*,access::can-rename",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL ||
      g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) > MAX_RESCUED_BYTES)
    return NULL;
  if (g_file_is_native (file) &&
      g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_NLINK) == 1 &&
      g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_UID) == geteuid () &&
      g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_GID) == getegid () &&
      g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_RENAME))
    return NULL;
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
put_back (GFile *file, GBytes *old)
{
  g_autoptr (GBytes) left = g_file_load_bytes (file, NULL, NULL, NULL);

  if (left == NULL || !g_bytes_equal (left, old))
    g_file_replace_contents (file, g_bytes_get_size (old) > 0 ? g_bytes_get_data (old, NULL) : "",
                             g_bytes_get_size (old), NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                             NULL);
}

/* GIO writes a new file in place too, where a crash would leave half of it. */
static gboolean
create_if_missing (GFile *file)
{
  g_autoptr (GFileOutputStream) stream = g_file_create (file, G_FILE_CREATE_NONE, NULL, NULL);

  return stream != NULL;
}

static gboolean
fill (GOutputStream *stream, GInputStream *content, GCancellable *cancellable, GError **error)
{
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (g_output_stream_splice (stream, content, G_OUTPUT_STREAM_SPLICE_NONE, cancellable, error) >=
      0)
    return g_output_stream_close (stream, NULL, error);

  /* Any close but a cancelled one would put the part that was written in place. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  return FALSE;
}

/* Not every kind of share would heed an etag that g_file_replace() was given. */
static gboolean
check_unchanged (GFile *file, const char *etag, GError **error)
{
  g_autofree char *now = etag != NULL ? tsr_file_dup_etag (file) : NULL;

  if (now == NULL || g_str_equal (now, etag))
    return TRUE;
  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
      _ ("The file has changed on disk, or holds other work. Saving over it loses what is there now."));
  return FALSE;
}

gboolean
tsr_file_replace (GFile *file,
                  GInputStream *content,
                  const char *etag,
                  char **new_etag,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GFile) target = follow_links (file);
  g_autoptr (GBytes) old = load_if_at_risk (target);
  g_autoptr (GFileOutputStream) stream = NULL;
  gboolean is_new;

  if (!check_unchanged (target, etag, error))
    return FALSE;

  is_new = create_if_missing (target);
  stream = g_file_replace (target, NULL, FALSE, G_FILE_CREATE_NONE, cancellable, error);
  if (stream != NULL && fill (G_OUTPUT_STREAM (stream), content, cancellable, error))
    {
      if (new_etag != NULL)
        *new_etag = tsr_file_dup_etag (target);
      return TRUE;
    }

  if (is_new)
    g_file_delete (target, NULL, NULL);
  else if (old != NULL)
    put_back (target, old);
  return FALSE;
}

int
tsr_file_open_spool (GFile *file, GError **error)
{
  g_autoptr (GFile) target = follow_links (file);
  /* Beside the file, since the folder for temporary files can be small, or in memory. */
  g_autofree char *folder = g_file_is_native (target)
                                ? g_path_get_dirname (g_file_peek_path (target))
                                : g_strdup (g_get_tmp_dir ());
  g_autofree char *path = g_build_filename (folder, ".tessera-XXXXXX", NULL);
  g_autofree char *name = g_file_get_parse_name (file);
  const int fd = g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600);
  const int code = errno;

  if (fd >= 0)
    g_unlink (path);
  else
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s", name,
                 g_strerror (code));
  return fd;
}

gboolean
tsr_file_is_special (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL;
}

char *
tsr_file_dup_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE)
                      : NULL;
}

char *
tsr_file_dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}
