/* SPDX-License-Identifier: MIT */

#include "tsr-load.h"

#include "core/io/tsr-file.h"
#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "puzzles/tsr-registry.h"

typedef struct
{
  GFile *file;
  GBytes *bytes;
  TsrState *current;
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
  tsr_input_clear (&((TsrLoaded *) result)->input);
  g_free (((TsrLoaded *) result)->etag);
}

static TsrState *
read_as_other_puzzle (const Request *request)
{
  g_autoptr (TsrState) found = NULL;

  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    {
      const TsrInputContext context = { .puzzles = tsr_registry_list (), .puzzle = *puzzle };
      g_auto (TsrInput) input = { 0 };

      if (*puzzle == request->current->puzzle ||
          !tsr_input_read (&input, request->bytes, &context, NULL))
        continue;
      if (found != NULL)
        return NULL;
      found = g_steal_pointer (&input.state);
    }
  return g_steal_pointer (&found);
}

static TsrResult *
load (gpointer data, TsrBudget *budget, GError **error)
{
  static const TsrOperation operation = { .clear = clear_loaded };
  Request *request = data;
  g_autofree char *name = request->file != NULL ? g_file_get_basename (request->file) : NULL;
  const TsrInputContext context = { tsr_registry_list (), request->current->puzzle, NULL,
                                    request->current, name };
  g_autoptr (TsrResult) result =
      tsr_result_new (&(TsrJob){ .operation = &operation }, sizeof (TsrLoaded));
  TsrInput *input = &((TsrLoaded *) result)->input;
  g_autoptr (GError) cause = NULL;

  if (request->file != NULL)
    {
      /* First, so that a change during the reading counts as one made after it. */
      ((TsrLoaded *) result)->etag = tsr_file_dup_etag (request->file);
      request->bytes =
          tsr_text_read_file (request->file, tsr_budget_get_cancellable (budget), error);
    }
  if (request->bytes == NULL)
    return NULL;
  if (tsr_input_read (input, request->bytes, &context, &cause))
    return g_steal_pointer (&result);

  if (request->file != NULL && g_error_matches (cause, TSR_ERROR, TSR_ERROR_INPUT))
    input->state = read_as_other_puzzle (request);
  if (input->state != NULL)
    return g_steal_pointer (&result);
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

void
tsr_load_bytes (TsrRunner *runner, GBytes *bytes, const TsrState *current)
{
  const Request request = { .bytes = g_bytes_ref (bytes), .current = tsr_state_ref (current) };

  tsr_runner_start_func (runner, load, g_memdup2 (&request, sizeof request), request_free);
}

void
tsr_load_file (TsrRunner *runner, GFile *file, const TsrState *current)
{
  const Request request = { .file = g_object_ref (file), .current = tsr_state_ref (current) };

  tsr_runner_start_func (runner, load, g_memdup2 (&request, sizeof request), request_free);
}
