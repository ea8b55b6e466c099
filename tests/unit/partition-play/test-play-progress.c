/* SPDX-License-Identifier: MIT */

/* Lessons, starter puzzles, streaks and the clock, without a display. */

#include "core/tsr-error.h"
#include "play-support.h"
#include "puzzles/partition/engine/tutor/partition-walkthrough.h"
#include "puzzles/partition/model/partition-lessons.h"
#include "puzzles/partition/model/partition-progress.h"
#include "puzzles/partition/model/partition-starters.h"
#include "puzzles/partition/view-models/partition-clock-model.h"
#include "puzzles/partition/view-models/partition-play-model.h"

static PartitionDifficulty
rate (const TsrState *state)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  const PartitionGrid *grid = &((const PartitionState *) state)->grid;

  g_assert_true (partition_is_unique (grid, budget));
  return partition_rate (grid, budget).difficulty;
}

static void
test_courses (void)
{
  for (guint number = 1; number <= PARTITION_N_LESSONS; number++)
    {
      g_autoptr (TsrState) state = partition_lesson_start (number);

      g_assert_cmpint (rate (state), !=, PARTITION_UNGRADED);
    }
  for (guint number = 1; number <= PARTITION_N_STARTERS; number++)
    {
      g_autoptr (TsrState) state = partition_starter_start (number);

      g_assert_cmpint (rate (state), ==, partition_starter_get_difficulty (number));
    }
}

static void
test_past_days_stay (void)
{
  g_autoptr (GDate) date = g_date_new_dmy (29, G_DATE_DECEMBER, 2026);

  g_assert_cmpuint (partition_generator_for_day (date), ==, PARTITION_GENERATOR_RELEASED);
  g_date_add_days (date, 1);
  g_assert_cmpuint (partition_generator_for_day (date), ==, PARTITION_GENERATOR_LADDER);
}

static void
finish_day (TsrSavedGames *games, guint day, guint finished_on)
{
  g_autoptr (TsrState) bare = test_read (&partition_puzzle, "194/736 3", NULL);
  g_autoptr (TsrState) state = partition_state_with_info (
      (const PartitionState *) bare, &(PartitionGameInfo){ .day = day, .finish = { finished_on } });

  g_assert_true (partition_progress_keep (games, (const PartitionState *) state, TRUE));
}

static void
test_streak (void)
{
  static const guint cases[][3] = { { 106, 2, 3 }, { 107, 2, 3 }, { 108, 0, 3 } };
  g_autoptr (TsrSavedGames) games = tsr_saved_games_new ();

  for (guint day = 101; day <= 106; day++)
    finish_day (games, day, day == 104 ? 105 : day);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpuint (partition_progress_get_streak (games, cases[i][0]).current, ==,
                        cases[i][1]);
      g_assert_cmpuint (partition_progress_get_streak (games, cases[i][0]).longest, ==,
                        cases[i][2]);
    }
}

static void
test_file (void)
{
  g_autofree char *sample = test_data_path ("documents/v1-partition-progress.json");
  g_autofree char *path = test_scratch_path ("progress.json");
  g_autofree char *text = test_dup_file (sample);
  g_autoptr (GFile) from = g_file_new_for_path (sample);
  g_autoptr (GFile) to = g_file_new_for_path (path);
  g_autoptr (TsrSavedGames) games = tsr_saved_games_read (from, &partition_puzzle, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (partition_progress_get (games, &(PartitionGameInfo){ .day = 739976 }), ==,
                   PARTITION_PROGRESS_UNAIDED);
  g_assert_cmpint (partition_progress_get (games, &(PartitionGameInfo){ .starter = 2 }), ==,
                   PARTITION_PROGRESS_STARTED);
  g_assert_true (tsr_saved_games_write (games, to, NULL));
  test_assert_file (path, g_strchomp (text));

  test_write_file (path, "{\"format\":\"tessera-progress\",\"version\":2}");
  g_assert_null (tsr_saved_games_read (to, &partition_puzzle, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_NEWER_VERSION);
}

static void
paint_rightwards (TsrModel *model, guint cell)
{
  tsr_model_handle (model, &(TsrEvent){ TSR_EVENT_KEY, cell, .key = TSR_KEY_RIGHT, .shift = TRUE });
}

static PartitionGameInfo
get_info (TsrModel *model)
{
  return partition_game_get_info (((const PartitionState *) tsr_model_get_state (model))->game);
}

static TsrModel *
start_game (void)
{
  g_autoptr (TsrState) state = partition_lesson_start (1);
  g_autoptr (TsrDocument) document = tsr_document_new (tsr_history_new (state), FALSE);

  tsr_document_set_showing (document, TRUE);
  return tsr_model_new (document);
}

static gboolean
is_ticking (TsrModel *model)
{
  return g_main_context_find_source_by_user_data (
             NULL, tsr_model_find_part (model, PARTITION_TYPE_CLOCK_MODEL)) != NULL;
}

static void
test_clock_stops (void)
{
  g_autoptr (TsrModel) model = start_game ();
  TsrModel *clock = tsr_model_find_part (model, PARTITION_TYPE_CLOCK_MODEL);

  for (int is_stopped = TRUE; is_stopped >= FALSE; is_stopped--)
    {
      g_object_set (model, "away", is_stopped, NULL);
      g_assert_cmpint (is_ticking (model), !=, is_stopped);
    }
  tsr_document_set_showing (tsr_model_get_document (model), FALSE);
  g_assert_false (is_ticking (model));
  tsr_document_set_showing (tsr_model_get_document (model), TRUE);
  g_object_set (model, "mode", PARTITION_MODE_SOLVE, NULL);
  g_assert_false (is_ticking (model));
  g_object_set (model, "mode", PARTITION_MODE_PLAY, NULL);
  g_assert_true (is_ticking (model));

  g_object_set (clock, "paused", TRUE, NULL);
  g_assert_false (is_ticking (model));
  paint_rightwards (model, 0);
  g_assert_cmpuint (
      tsr_history_get_length (tsr_document_get_history (tsr_model_get_document (model))), ==, 1);
}

static void
test_undo_keeps_what_was_spent (void)
{
  g_autoptr (TsrModel) model = start_game ();
  TsrModel *play = tsr_model_find_part (model, PARTITION_TYPE_PLAY_MODEL);

  paint_rightwards (model, 0);
  tsr_bindable_activate (play, "hint");
  while (tsr_runner_count_workers () > 0 ||
         g_str_equal (tsr_bindable_get_string (
                          tsr_model_find_part (model, PARTITION_TYPE_CLOCK_MODEL), "time"),
                      "0:00"))
    g_main_context_iteration (NULL, TRUE);

  tsr_bindable_activate (play, "restart");
  g_assert_cmpuint (get_info (model).hints, ==, 1);
  tsr_document_travel (tsr_model_get_document (model), -2);
  g_assert_cmpuint (get_info (model).hints, ==, 1);
  g_assert_cmpuint (get_info (model).seconds, >, 0);

  paint_rightwards (model, 0);
  paint_rightwards (model, 3);
  g_assert_cmpuint (get_info (model).finish.day, >, 0);
  g_assert_false (get_info (model).finish.is_unaided);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/play/progress/courses", test_courses);
  g_test_add_func ("/play/progress/past-days-stay", test_past_days_stay);
  g_test_add_func ("/play/progress/streak", test_streak);
  g_test_add_func ("/play/progress/file", test_file);
  g_test_add_func ("/play/progress/clock-stops", test_clock_stops);
  g_test_add_func ("/play/progress/undo-keeps-what-was-spent", test_undo_keeps_what_was_spent);
  return g_test_run ();
}
