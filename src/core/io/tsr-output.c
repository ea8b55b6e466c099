/* SPDX-License-Identifier: MIT */

#include "tsr-output.h"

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
