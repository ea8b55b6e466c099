/* SPDX-License-Identifier: MIT */

#include "tsr-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

struct _TsrDraft
{
  GOutputStream *stream;
  char *target;
  char *temporary; /* NULL for a device, a pipe or a remote file, and after the commit */
};

static gboolean
fail (const TsrDraft *self, GError **error)
{
  const int code = errno;
  g_autofree char *name = g_filename_display_name (self->target);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return FALSE;
}

static gboolean
open_local (TsrDraft *self, const char *path, GError **error)
{
  GStatBuf status;
  const gboolean exists = g_stat (path, &status) == 0;
  int fd;

  /* A link stays a link. */
  self->target = realpath (path, NULL);
  if (self->target == NULL)
    self->target = g_strdup (path);

  if (exists && !S_ISREG (status.st_mode))
    fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  else if (exists && g_access (path, W_OK) != 0)
    fd = -1;
  else
    {
      self->temporary = g_strconcat (self->target, ".XXXXXX", NULL);
      fd = g_mkstemp_full (self->temporary, O_WRONLY | O_CLOEXEC,
                           exists ? (int) (status.st_mode & 0777) : 0666);
    }
  if (fd < 0)
    {
      fail (self, error);
      g_clear_pointer (&self->temporary, g_free);
      return FALSE;
    }
  self->stream = g_unix_output_stream_new (fd, TRUE);
  return TRUE;
}

TsrDraft *
tsr_draft_new (GFile *file, GError **error)
{
  g_autoptr (TsrDraft) self = g_new0 (TsrDraft, 1);

  if (g_file_is_native (file))
    open_local (self, g_file_peek_path (file), error);
  else
    self->stream =
        G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
  return self->stream != NULL ? g_steal_pointer (&self) : NULL;
}

GOutputStream *
tsr_draft_get_stream (TsrDraft *self)
{
  return self->stream;
}

gboolean
tsr_draft_commit (TsrDraft *self, GError **error)
{
  if (self->temporary == NULL)
    return g_output_stream_close (self->stream, NULL, error);

  /* Without the sync, a power cut could leave an empty file under the old name. */
  if (g_fsync (g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (self->stream))) != 0 &&
      errno != EINVAL)
    return fail (self, error);
  if (!g_output_stream_close (self->stream, NULL, error))
    return FALSE;
  if (g_rename (self->temporary, self->target) != 0)
    return fail (self, error);
  g_clear_pointer (&self->temporary, g_free);
  return TRUE;
}

void
tsr_draft_free (TsrDraft *self)
{
  if (self->stream != NULL)
    {
      g_autoptr (GCancellable) abandon = g_cancellable_new ();

      /* A cancelled close keeps a remote file as it was. */
      g_cancellable_cancel (abandon);
      g_output_stream_close (self->stream, abandon, NULL);
      g_object_unref (self->stream);
    }
  if (self->temporary != NULL)
    g_unlink (self->temporary);
  g_free (self->temporary);
  g_free (self->target);
  g_free (self);
}
