/* SPDX-License-Identifier: MIT */

#include "tsr-output.h"

#define FORMULA_STARTS "=+-@\t\r"

#define FLUSH_BYTES (1 << 16)
#define FLUSH_INTERVAL (G_USEC_PER_SEC / 10)

gboolean
tsr_output_flush (TsrOutput *self, GError **error)
{
  const gboolean written =
      g_output_stream_write_all (self->stream, self->text->str, self->text->len, NULL, NULL, error);

  g_string_truncate (self->text, 0);
  self->last_flush = g_get_monotonic_time ();
  return written;
}

gboolean
tsr_output_drain (TsrOutput *self, GError **error)
{
  if (self->text->len < FLUSH_BYTES && g_get_monotonic_time () - self->last_flush < FLUSH_INTERVAL)
    return TRUE;
  return tsr_output_flush (self, error);
}

void
tsr_output_append_json (TsrOutput *self, JsonBuilder *builder)
{
  g_autofree char *json = tsr_json_to_string (builder, FALSE);

  g_string_append (self->text, json);
  g_string_append_c (self->text, '\n');
}

char *
tsr_output_quote_cell (const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);

  if (*text != '\0' && strchr (FORMULA_STARTS, *text) != NULL)
    g_string_prepend_c (cell, '\'');
  g_string_replace (cell, "\"", "\"\"", 0);
  return g_strdup_printf ("\"%s\"", cell->str);
}

char *
tsr_output_unquote_cell (const char *cell)
{
  GString *text = g_string_new (cell);

  if (text->len >= 2 && *cell == '"' && cell[text->len - 1] == '"')
    g_string_replace (g_string_erase (g_string_truncate (text, text->len - 1), 0, 1), "\"\"", "\"",
                      0);
  if (text->len >= 2 && *text->str == '\'' && strchr (FORMULA_STARTS, text->str[1]) != NULL)
    g_string_erase (text, 0, 1);
  return g_string_free (text, FALSE);
}
