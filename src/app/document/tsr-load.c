/* SPDX-License-Identifier: MIT */

#include "tsr-load.h"

#include "core/io/tsr-file.h"
#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "puzzles/tsr-registry.h"

typedef struct
{
  TsrState *current;
  GFile *file;
  GBytes *bytes;
  guint item; /* from 1, or 0 */
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->file);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  tsr_state_unref (request->current);
  g_free (request);
}

static void
clear_loaded (TsrResult *result)
{
  TsrLoaded *self = (TsrLoaded *) result;

  tsr_input_clear (&self->input);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->etag);
}

static gboolean
read_as_other_puzzle (TsrLoaded *self)
{
  const TsrPuzzle *refusing = self->puzzle;

  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    {
      const TsrInputContext context = { .puzzles = tsr_registry_list (), .puzzle = *puzzle };
      g_auto (TsrInput) input = { 0 };

      if (*puzzle == refusing || !tsr_input_read (&input, self->bytes, &context, NULL))
        continue;
      if (self->puzzle != refusing)
        return FALSE;
      self->puzzle = *puzzle;
      self->input = input;
      input = (TsrInput){ 0 };
    }
  return self->puzzle != refusing;
}

static TsrResult *
load (gpointer data, TsrBudget *budget, GError **error)
{
  static const TsrOperation operation = { .clear = clear_loaded };
  Request *request = data;
  g_autofree char *name = request->file != NULL ? g_file_get_basename (request->file) : NULL;
  g_autoptr (TsrOptions) options = tsr_options_new (NULL);
  const TsrInputContext context = { tsr_registry_list (), request->current->puzzle, options,
                                    request->current, name };
  g_autoptr (TsrResult) result =
      tsr_result_new (&(TsrJob){ .operation = &operation }, sizeof (TsrLoaded));
  TsrLoaded *self = (TsrLoaded *) result;
  g_autoptr (GError) cause = NULL;

  self->puzzle = context.puzzle;
  self->bytes = g_steal_pointer (&request->bytes);
  if (request->file != NULL)
    {
      /* First, so that a change during the reading counts as one made after it. */
      self->etag = tsr_file_dup_etag (request->file);
      self->bytes = tsr_text_read_file (request->file, tsr_budget_get_cancellable (budget), error);
    }
  if (self->bytes == NULL)
    return NULL;
  if (request->item > 0)
    tsr_options_set_uint (options, "item", request->item);

  if (tsr_input_read (&self->input, self->bytes, &context, &cause) ||
      (request->file != NULL && g_error_matches (cause, TSR_ERROR, TSR_ERROR_INPUT) &&
       read_as_other_puzzle (self)))
    return g_steal_pointer (&result);

  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

static void
start (TsrRunner *runner, Request request)
{
  tsr_runner_start_func (runner, load, g_memdup2 (&request, sizeof request), request_free);
}

void
tsr_load_bytes (TsrRunner *runner, GBytes *bytes, const TsrState *current)
{
  start (runner, (Request){ tsr_state_ref (current), .bytes = g_bytes_ref (bytes) });
}

void
tsr_load_file (TsrRunner *runner, GFile *file, const TsrState *current)
{
  start (runner, (Request){ tsr_state_ref (current), .file = g_object_ref (file) });
}

void
tsr_load_item (TsrRunner *runner, const TsrLoaded *list, guint index, const TsrState *current)
{
  start (runner, (Request){ tsr_state_ref (current), .bytes = g_bytes_ref (list->bytes),
                            .item = index + 1 });
}
