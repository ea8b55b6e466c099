/* SPDX-License-Identifier: MIT */

#include "reader-support.h"

gboolean
test_read_input (TsrInput *input,
                 const char *puzzle,
                 const char *text,
                 const TsrOptions *options,
                 GError **error)
{
  const TsrInputContext context = { tsr_registry_list (), tsr_registry_find (puzzle), options };
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tsr_input_read (input, bytes, &context, error);
}

char *
test_save_state (const TsrState *state)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  state->puzzle->save (state, builder);
  return tsr_json_to_string (json_builder_end_object (builder), FALSE);
}

void
test_assert_same_puzzle (const TsrState *state, const char *clean, const char *text)
{
  g_autoptr (TsrState) expected = test_read (state->puzzle, clean, NULL);
  g_autofree char *wanted = test_save_state (expected);
  g_autofree char *found = test_save_state (state);

  if (!g_str_equal (found, wanted))
    g_error ("“%s” was read as %s, and not as %s", text, found, wanted);
}
