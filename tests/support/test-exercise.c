/* SPDX-License-Identifier: MIT */

#include "test-exercise.h"

#include "core/io/tsr-store.h"
#include "core/tsr-error.h"
#include "test-support.h"

#define MAX_TARGETS_TRIED 100

static void
exercise_text (const TsrState *state)
{
  g_autofree char *text = state->puzzle->serialize (state);
  g_autoptr (TsrState) reread = test_read (state->puzzle, text, NULL);
  g_autofree char *text_again = state->puzzle->serialize (reread);

  g_assert_cmpstr (text_again, ==, text);
}

void
test_exercise_round_trips (const TsrState *state)
{
  const TsrPuzzle *puzzle = state->puzzle;
  g_autoptr (TsrHistory) history = tsr_history_new (state);
  g_autofree char *document = tsr_store_serialize (history, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (TsrHistory) reopened =
      tsr_store_parse (document, (const TsrPuzzle *[]){ puzzle, NULL }, NULL, &error);
  g_autofree char *document_again = NULL;

  if (!tsr_state_is_beyond_text (state))
    exercise_text (state);
  if (error != NULL)
    g_error ("%s: %.2000s", error->message, document);
  document_again = tsr_store_serialize (reopened, NULL);
  g_assert_cmpstr (document_again, ==, document);
}

void
test_exercise_figure (const TsrFigure *figure, const TsrScene *scene)
{
  const TsrSize size = figure->measure (scene);
  const guint n_targets = tsr_figure_count_targets (figure, scene);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 96, 96);
  cairo_t *cr = cairo_create (image);
  g_autoptr (TsrCanvas) canvas = tsr_canvas_new (cr, tsr_palette_get (FALSE, FALSE));
  g_autofree char *caption = tsr_figure_dup_caption (figure, scene);

  g_assert_cmpfloat (size.width, >, 0);
  g_assert_cmpfloat (size.height, >, 0);
  g_assert_true (caption == NULL || g_utf8_validate (caption, -1, NULL));
  tsr_figure_draw_in (figure, scene, canvas, (TsrRect){ 0, 0, 96, 96 });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  for (guint target = 0; target < n_targets; target += 1 + n_targets / MAX_TARGETS_TRIED)
    {
      const TsrPoint center = tsr_rect_center (figure->locate_target (scene, target));
      g_autofree char *name = figure->describe_target (scene, target);

      g_assert_true (name != NULL && *name != '\0');
      g_assert_true (tsr_rect_contains ((TsrRect){ 0, 0, size.width, size.height }, center));
      g_assert_cmpuint (tsr_figure_pick (figure, scene, center), ==, target);
    }
}

TestOutcome
test_exercise_operation (const TsrOperation *operation,
                         const TsrState *state,
                         const TsrOptions *options,
                         guint64 work_limit)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  TsrJob job = { .operation = operation, .state = state, .options = options, .budget = budget };
  g_autoptr (TsrResult) result = NULL;
  g_autoptr (GError) error = NULL;

  tsr_budget_set_threads (budget, 1);
  tsr_budget_set_work_limit (budget, work_limit);
  result = tsr_job_run (&job, &error);
  if (g_error_matches (error, TSR_ERROR, TSR_ERROR_INPUT))
    return TEST_REFUSED;
  if (g_error_matches (error, TSR_ERROR, TSR_ERROR_STOPPED))
    return TEST_STOPPED;
  g_assert_no_error (error);

  g_assert_nonnull (result->headline);
  for (TsrFormat format = TSR_FORMAT_TEXT; format <= TSR_FORMAT_CSV; format <<= 1)
    if (operation->formats & format)
      {
        g_autofree char *text = test_write (result, format);

        g_assert_true (g_str_has_suffix (text, "\n"));
      }
  if (operation->figure != NULL)
    test_exercise_figure (operation->figure, &(TsrScene){ .state = state, .result = result });
  return result->verdict == TSR_VERDICT_ANSWERED ? TEST_ANSWERED : TEST_IMPOSSIBLE;
}
