/* SPDX-License-Identifier: MIT */

#include "tsr-export.h"

#include <gio/gunixinputstream.h>
#include <gio/gunixoutputstream.h>
#include <unistd.h>

#include "core/io/tsr-file.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "tsr-picture.h"

static const struct
{
  TsrFormat format;
  const char *extension;
} extensions[] = {
  { TSR_FORMAT_TEXT, "txt" }, { TSR_FORMAT_COMPACT, "txt" }, { TSR_FORMAT_JSON, "json" },
  { TSR_FORMAT_CSV, "csv" },  { TSR_FORMAT_PNG, "png" },     { TSR_FORMAT_SVG, "svg" },
  { TSR_FORMAT_PDF, "pdf" },  { TSR_FORMAT_HTML, "html" },
};

TsrFormat
tsr_format_from_filename (const char *name)
{
  const char *dot = strrchr (name, '.');

  for (gsize i = 0; dot != NULL && i < G_N_ELEMENTS (extensions); i++)
    if (g_ascii_strcasecmp (dot + 1, extensions[i].extension) == 0)
      return extensions[i].format;
  return 0;
}

const char *
tsr_format_get_extension (TsrFormat format)
{
  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (extensions[i].format == format)
      return extensions[i].extension;
  g_return_val_if_reached (NULL);
}

static void
write_bare_puzzle (const TsrState *state, TsrOutput *output)
{
  g_autofree char *text = state->puzzle->serialize (state);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (output->format != TSR_FORMAT_JSON)
    {
      g_string_append_printf (output->text, "%s\n", text);
      return;
    }
  json_builder_begin_object (builder);
  tsr_json_add_string (builder, "puzzle", state->puzzle->id);
  tsr_json_add_string (builder, "text", text);
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);
}

static gboolean
write_text (const TsrSubject *subject,
            const TsrExportSettings *settings,
            GOutputStream *stream,
            TsrBudget *budget,
            GError **error)
{
  TSR_IN_LANGUAGE (settings->format == TSR_FORMAT_HTML ? settings->pages.language : NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  TsrOutput output = { .format = settings->format,
                       .text = text,
                       .step = subject->step,
                       .title = settings->pages.title,
                       .budget = budget,
                       .stream = stream };

  if (subject->result == NULL)
    write_bare_puzzle (subject->state, &output);
  else if (!subject->result->operation->write (subject->result, &output, error))
    {
      /* A listing that was stopped still ends on a whole item. */
      tsr_output_flush (&output, NULL);
      return FALSE;
    }
  return tsr_output_flush (&output, error);
}

gboolean
tsr_export_to_stream (const TsrSubject *subject,
                      const TsrExportSettings *settings,
                      GOutputStream *stream,
                      TsrBudget *budget,
                      GError **error)
{
  g_autoptr (TsrSubject) resolved = tsr_subject_resolve (subject, budget, error);

  if (resolved == NULL)
    return FALSE;
  g_return_val_if_fail (tsr_subject_get_formats (resolved) & settings->format, FALSE);

  if (settings->format & TSR_FORMATS_PICTURE)
    return tsr_picture_write (resolved, settings, stream, budget, error);
  return write_text (resolved, settings, stream, budget, error);
}

/* The file is not touched until all that goes into it is there. */
static gboolean
export_through_spool (const TsrSubject *subject,
                      const TsrExportSettings *settings,
                      GFile *file,
                      int spool,
                      TsrBudget *budget,
                      GError **error)
{
  g_autoptr (GOutputStream) writer = g_unix_output_stream_new (spool, FALSE);
  g_autoptr (GInputStream) reader = g_unix_input_stream_new (spool, TRUE);
  g_autoptr (GError) cause = NULL;
  const gboolean is_whole = tsr_export_to_stream (subject, settings, writer, budget, &cause);
  /* A listing that was given only so much time is worth keeping, as on standard output. */
  const gboolean is_listing_so_far = g_error_matches (cause, TSR_ERROR, TSR_ERROR_STOPPED) &&
                                     tsr_budget_get_stop (budget) == TSR_STOP_TIMEOUT &&
                                     !(settings->format & TSR_FORMATS_PICTURE) &&
                                     lseek (spool, 0, SEEK_CUR) > 0;

  lseek (spool, 0, SEEK_SET);
  if ((is_whole || is_listing_so_far) &&
      !tsr_file_replace (file, reader, NULL, NULL, tsr_budget_get_cancellable (budget), error))
    return FALSE;
  if (!is_whole)
    g_propagate_error (error, g_steal_pointer (&cause));
  return is_whole;
}

gboolean
tsr_export_to_file (const TsrSubject *subject,
                    const TsrExportSettings *settings,
                    GFile *file,
                    TsrBudget *budget,
                    GError **error)
{
  g_autoptr (TsrSubject) resolved = tsr_subject_resolve (subject, budget, error);
  g_autoptr (GFileOutputStream) device = NULL;
  int spool;

  if (resolved == NULL)
    return FALSE;
  if (resolved->result != NULL && tsr_result_is_refusal (resolved->result))
    return tsr_fail_input (error, "%s", resolved->result->explanation);

  if (tsr_file_is_special (file))
    {
      device = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
      return device != NULL &&
             tsr_export_to_stream (resolved, settings, G_OUTPUT_STREAM (device), budget, error);
    }

  spool = tsr_file_open_spool (file, error);
  return spool >= 0 && export_through_spool (resolved, settings, file, spool, budget, error);
}

static gpointer
grow_within_limit (gpointer data, gsize size)
{
  return size <= 256 * TSR_MIB ? g_try_realloc (data, size) : NULL;
}

GBytes *
tsr_export_to_bytes (const TsrSubject *subject,
                     const TsrExportSettings *settings,
                     TsrBudget *budget,
                     GError **error)
{
  g_autoptr (GOutputStream) stream =
      g_memory_output_stream_new (NULL, 0, grow_within_limit, g_free);
  g_autoptr (GError) cause = NULL;

  if (tsr_export_to_stream (subject, settings, stream, budget, &cause) &&
      g_output_stream_close (stream, NULL, &cause))
    return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    tsr_fail_input (error, _ ("This is too much to copy. Save it to a file instead."));
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}
