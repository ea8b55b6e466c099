/* SPDX-License-Identifier: MIT */

/* Play mode without a display. */

#include "puzzles/partition/model/partition-state.h"
#include "puzzles/partition/view-models/partition-maker-model.h"
#include "puzzles/partition/view-models/partition-marks-model.h"
#include "support/test-support.h"

static TsrModel *
start_game (const char *text)
{
  g_autoptr (TsrState) state = test_read (&partition_puzzle, text, NULL);
  g_autoptr (TsrDocument) document = tsr_document_new (tsr_history_new (state), FALSE);
  TsrModel *model = tsr_model_new (document);

  g_object_set (model, "mode", PARTITION_MODE_PLAY, NULL);
  return model;
}

static void
finish_jobs (void)
{
  while (tsr_runner_count_workers () > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
paint_rightwards (TsrModel *model, guint cell)
{
  g_assert_true (tsr_model_handle (
      model, &(TsrEvent){ TSR_EVENT_KEY, cell, .key = TSR_KEY_RIGHT, .shift = TRUE }));
}

/* Too large to be waited for, so these marks come while the first painting is still under way. */
static void
test_painting_catches_up (void)
{
  g_autofree char *digits = g_strnfill (100 * 100, '1');
  g_autofree char *text = g_strconcat (digits, " 5000", NULL);
  g_autoptr (TsrModel) model = start_game (text);
  TsrModel *marks = tsr_model_find_part (model, PARTITION_TYPE_MARKS_MODEL);

  for (guint cell = 0; cell < 6; cell += 2)
    paint_rightwards (model, cell);
  finish_jobs ();
  g_assert_cmpuint (tsr_bindable_get_uint (marks, "finished"), ==, 3);

  tsr_document_travel (tsr_model_get_document (model), -1);
  finish_jobs ();
  g_assert_cmpuint (tsr_bindable_get_uint (marks, "finished"), ==, 2);

  /* A painting of the old grid must not come up on the new one. */
  paint_rightwards (model, 4);
  tsr_model_edit (model, partition_state_with_size (tsr_model_get_state (model), 2, 2));
  finish_jobs ();
  g_assert_cmpuint (
      tsr_figure_count_targets (tsr_model_get_figure (model), tsr_model_get_scene (model)), ==, 4);
}

static void
keep_state (TsrState **kept, const TsrState *state)
{
  *kept = tsr_state_ref (state);
}

static void
test_new_game_is_other_work (void)
{
  g_autoptr (TsrModel) model = start_game ("156790809 3");
  TsrModel *maker = tsr_model_find_part (model, PARTITION_TYPE_MAKER_MODEL);
  g_autoptr (TsrState) opened = NULL;

  g_signal_connect_swapped (model, "open", G_CALLBACK (keep_state), &opened);
  g_object_set (maker, "rows", 11, "columns", 11, NULL);
  g_assert_false (tsr_bindable_get_boolean (maker, "can-generate"));

  g_object_set (maker, "rows", 4, "columns", 4, NULL);
  tsr_bindable_activate (maker, "generate");
  finish_jobs ();
  g_assert_cmpuint (((const PartitionState *) opened)->grid.groups, ==, 4);
  g_assert_true (tsr_document_is_blank (tsr_model_get_document (model)));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/models/painting-catches-up", test_painting_catches_up);
  g_test_add_func ("/partition/models/new-game-is-other-work", test_new_game_is_other_work);
  return g_test_run ();
}
