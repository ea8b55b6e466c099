/* SPDX-License-Identifier: MIT */

/* The libFuzzer target. TESSERA_FUZZ names a puzzle, or "document". */

#include "core/io/tsr-input.h"
#include "core/tsr-error.h"
#include "puzzles/tsr-registry.h"
#include "support/test-exercise.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static void
exercise (const TsrState *state, gboolean fully)
{
  const TsrOperation *followed =
      state->puzzle->follow_edit != NULL ? state->puzzle->follow_edit (state) : NULL;
  g_autoptr (TsrOptions) options = tsr_options_new ("seed", "1", NULL);

  test_exercise_round_trips (state);
  if (!fully)
    return;
  test_exercise_figure (state->puzzle->figure, &(TsrScene){ .state = state });
  /* Of arbitrary input, any outcome can be the right one. */
  test_exercise_operation (followed != NULL ? followed : state->puzzle->operations[0], state,
                           options, 20000);
}

static void
read_last_item (GBytes *bytes, TsrInputContext context, GStrv items)
{
  g_autoptr (TsrOptions) options = tsr_options_new (NULL);
  g_autoptr (GError) error = NULL;
  g_auto (TsrInput) input = { 0 };

  for (guint i = 0; items[i] != NULL; i++)
    g_assert_true (g_utf8_validate (items[i], -1, NULL));
  tsr_options_set_uint (options, "item", g_strv_length (items));
  context.options = options;
  if (tsr_input_read (&input, bytes, &context, &error))
    exercise (input.state, FALSE);
  else
    g_assert_error (error, TSR_ERROR, TSR_ERROR_INPUT);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  const TsrPuzzle *puzzle = tsr_registry_find (g_getenv ("TESSERA_FUZZ"));
  const TsrInputContext context = { .puzzles = tsr_registry_list (),
                                    .puzzle = puzzle,
                                    .file_name = puzzle == NULL ? "fuzz.tessera" : NULL };
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_auto (TsrInput) input = { 0 };
  g_autoptr (GError) error = NULL;

  if (!tsr_input_read (&input, bytes, &context, &error))
    {
      g_assert_true (error != NULL && error->domain == TSR_ERROR);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  if (input.items != NULL)
    {
      read_last_item (bytes, context, input.items);
      return 0;
    }
  /* Drawing and solving are slow beside reading, so only some inputs get that far. */
  exercise (input.state != NULL ? input.state : tsr_history_get_current (input.document),
            g_bytes_hash (bytes) % 8 == 0);
  return 0;
}
