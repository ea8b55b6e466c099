/* SPDX-License-Identifier: MIT */

#include "reader-support.h"

#include "puzzles/mills/model/mills-state.h"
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

/* A game's notes are kept, but are no part of the puzzle. */
static char *
save_puzzle (const TsrState *state)
{
  const MillsState *mills = (const MillsState *) state;
  g_autoptr (TsrState) bare = NULL;

  if (state->puzzle == &mills_puzzle)
    bare = mills_state_new (mills_game_copy (mills->game, mills->ply), &mills_default_settings);
  return test_save_state (bare != NULL ? bare : state);
}

void
test_assert_same_puzzle (const TsrState *state, const char *clean, const char *text)
{
  g_autoptr (TsrState) expected = test_read (state->puzzle, clean, NULL);
  g_autofree char *wanted = save_puzzle (expected);
  g_autofree char *found = save_puzzle (state);

  if (!g_str_equal (found, wanted))
    g_error ("“%s” was read as %s, and not as %s", text, found, wanted);
}
