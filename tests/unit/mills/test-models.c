/* SPDX-License-Identifier: MIT */

/* The Mills tab without a display. */

#include "mills-support.h"
#include "puzzles/mills/view-models/mills-move-list.h"
#include "puzzles/tsr-model.h"

#define SHORT_GAME "1. d6 f2 2. f6 b6 3. f4 d2"
#define WIN_IN_ONE "white a4 b4 e5; black d3 d5 f6; turn white; hand 0 0"
#define BLUNDER "[FEN \"********/@*****@@/*O**OO** b m s 3 0 3 0 0 0 1\"] b6-d5 g7-g1xd5"
/* Longer than the computer holds back a move that it has found. */
#define QUIET_MILLISECONDS 500

#define wait_until(condition)                                                                      \
  for (const gint64 start = g_get_monotonic_time (); !(condition);)                                \
  wait_step (start, #condition)

static void
wait_step (gint64 start, const char *condition)
{
  if (g_get_monotonic_time () - start > G_TIME_SPAN_MINUTE)
    g_error ("Waited in vain for: %s", condition);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

static void
quit_loop (gpointer loop)
{
  g_main_loop_quit (loop);
}

/* Timers fire in order, so any move that was on its way has been made by the end of this. */
static void
outwait_reply (void)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  wait_until (tsr_runner_count_workers () == 0);
  g_timeout_add_once (QUIET_MILLISECONDS, quit_loop, loop);
  g_main_loop_run (loop);
}

static TsrModel *
open_model (const char *text, MillsMode mode)
{
  g_autoptr (TsrState) state = test_read (&mills_puzzle, text, NULL);
  g_autoptr (TsrDocument) document = tsr_document_new (tsr_history_new (state), FALSE);
  TsrModel *model = tsr_model_new (document);

  g_object_set (model, "mode", mode, NULL);
  tsr_document_set_showing (document, TRUE);
  return model;
}

static gpointer
part (TsrModel *model, const char *name)
{
  g_autoptr (GPtrArray) parts = tsr_model_list_parts (model);

  for (guint i = 1; i < parts->len; i++)
    if (g_str_equal (tsr_model_get_name (g_ptr_array_index (parts, i)) + strlen ("mills-"), name))
      return g_ptr_array_index (parts, i);
  g_assert_not_reached ();
}

static gboolean
can (TsrModel *model, const char *name, const char *action)
{
  return g_action_group_get_action_enabled (part (model, name), action);
}

static void
activate (TsrModel *model, const char *name, const char *action)
{
  g_assert_true (can (model, name, action));
  tsr_bindable_activate (part (model, name), action);
}

/* @names are split by spaces. */
static void
click (TsrModel *model, const char *names)
{
  for (gsize i = 0; i < strlen (names); i += 3)
    g_assert_true (
        tsr_model_handle (model, &(TsrEvent){ TSR_EVENT_ACTIVATE, test_point (names + i) }));
}

static void
travel (TsrModel *model, int steps)
{
  tsr_document_travel (tsr_model_get_document (model), steps);
}

static const MillsState *
get_state (TsrModel *model)
{
  return tsr_model_get_state (model);
}

static guint
count_plies (TsrModel *model)
{
  return mills_game_get_length (get_state (model)->game);
}

static guint
count_steps (TsrModel *model)
{
  return tsr_history_get_length (tsr_document_get_history (tsr_model_get_document (model))) - 1;
}

static const char *
get_headline (TsrModel *model)
{
  return tsr_bindable_get_string (part (model, "play"), "headline");
}

static void
wait_for_found_move (TsrModel *model)
{
  TsrRunner *runner = tsr_document_get_runner (tsr_model_get_document (model));

  wait_until (tsr_runner_get_result (runner) != NULL);
}

static guint
count_exported_results (TsrModel *model)
{
  g_autoptr (GPtrArray) choices = tsr_model_list_exports (model);
  guint n_results = 0;

  for (guint i = 0; i < choices->len; i++)
    {
      const TsrSubject *subject = ((TsrExportChoice *) g_ptr_array_index (choices, i))->subject;

      g_assert_true (subject->state == &get_state (model)->parent);
      n_results += subject->result != NULL;
    }
  return n_results;
}

static void
test_reply (void)
{
  g_autoptr (TsrModel) model = open_model ("[]", MILLS_MODE_PLAY);
  g_autoptr (GString) message = g_string_new (NULL);

  g_signal_connect_swapped (model, "message", G_CALLBACK (g_string_assign), message);
  click (model, "d6 a1");
  g_assert_cmpstr (message->str, ==, "It is the computer’s turn.");
  g_assert_cmpstr (get_headline (model), ==, "The computer is thinking…");
  g_assert_false (can (model, "play", "hint"));

  wait_until (count_plies (model) == 2);
  g_assert_cmpstr (get_headline (model), ==, "Your move");
  g_assert_cmpuint (count_steps (model), ==, 1);

  activate (model, "play", "take-back");
  g_assert_cmpuint (count_plies (model), ==, 0);
  g_assert_false (can (model, "play", "take-back"));
  travel (model, -1);
  g_assert_cmpuint (count_plies (model), ==, 2);
}

static void
test_change_of_mind (void)
{
  g_autoptr (TsrModel) model = open_model ("[]", MILLS_MODE_PLAY);

  click (model, "d6");
  wait_for_found_move (model);
  activate (model, "play", "take-back");
  outwait_reply ();
  g_assert_cmpuint (count_plies (model), ==, 0);

  click (model, "a1");
  wait_for_found_move (model);
  travel (model, -1);
  outwait_reply ();
  g_assert_cmpuint (count_plies (model), ==, 0);

  travel (model, 1);
  wait_until (count_plies (model) == 2);
  g_assert_cmpuint (mills_game_get_move (get_state (model)->game, 0).to, ==, test_point ("a1"));
}

static void
test_undo_keeps_redo (void)
{
  g_autoptr (TsrModel) model = open_model ("[]", MILLS_MODE_PLAY);

  g_object_set (part (model, "computer"), "opponent", MILLS_COMPUTER_IS_WHITE, NULL);
  wait_until (count_plies (model) == 1);
  travel (model, -1);
  outwait_reply ();
  g_assert_cmpuint (count_plies (model), ==, 0);
  g_assert_cmpuint (count_steps (model), ==, 1);

  activate (model, "computer", "resume");
  wait_until (count_plies (model) == 1);

  /* A change of sides asks for a move, too. */
  travel (model, -1);
  g_object_set (part (model, "computer"), "opponent", MILLS_TWO_PEOPLE, NULL);
  g_object_set (part (model, "computer"), "opponent", MILLS_COMPUTER_IS_WHITE, NULL);
  wait_until (count_plies (model) == 1);
}

static void
test_stop (void)
{
  g_autoptr (TsrModel) model = open_model ("[]", MILLS_MODE_PLAY);

  g_object_set (part (model, "computer"), "level", MILLS_N_LEVELS - 1, NULL);
  click (model, "d6");
  g_assert_false (can (model, "computer", "resume"));
  tsr_document_stop (tsr_model_get_document (model));
  outwait_reply ();
  g_assert_cmpuint (count_plies (model), ==, 1);
  g_assert_cmpstr (get_headline (model), ==, "Black to move");

  activate (model, "computer", "resume");
  wait_until (count_plies (model) == 2);
  g_assert_cmpuint (count_steps (model), ==, 1);
}

static void
test_finished_game (void)
{
  g_autoptr (TsrModel) model = open_model (WIN_IN_ONE, MILLS_MODE_PLAY);

  click (model, "e5 c4 f6");
  g_assert_cmpuint (count_steps (model), ==, 1);
  test_assert_contains (get_headline (model), "White has won");
  test_assert_contains (tsr_bindable_get_string (model, "status"), "White has won");
  g_assert_false (tsr_bindable_get_boolean (part (model, "play"), "busy"));
  g_assert_false (can (model, "play", "hint"));
  g_assert_false (can (model, "computer", "resume"));
}

static void
test_change_of_mode (void)
{
  g_autoptr (TsrModel) model = open_model ("[]", MILLS_MODE_PLAY);

  click (model, "d6");
  wait_for_found_move (model);
  g_object_set (model, "mode", MILLS_MODE_COUNT, NULL);
  outwait_reply ();
  g_assert_cmpuint (count_plies (model), ==, 1);
  g_assert_cmpuint (count_steps (model), ==, 1);

  /* This move answers no edit, so undo takes none away with it. */
  g_object_set (model, "mode", MILLS_MODE_PLAY, NULL);
  wait_until (count_plies (model) == 2);
  travel (model, -1);
  g_assert_cmpuint (count_plies (model), ==, 1);
  g_assert_true (can (model, "computer", "resume"));
}

static void
test_hidden_document (void)
{
  g_autoptr (TsrModel) model = open_model ("[]", MILLS_MODE_PLAY);

  click (model, "d6");
  wait_for_found_move (model);
  tsr_document_set_showing (tsr_model_get_document (model), FALSE);
  outwait_reply ();
  g_assert_cmpuint (count_plies (model), ==, 1);

  tsr_document_set_showing (tsr_model_get_document (model), TRUE);
  wait_until (count_plies (model) == 2);
}

static void
test_closed_document (void)
{
  TsrModel *model = open_model ("[]", MILLS_MODE_PLAY);
  /* As a widget may. */
  g_autoptr (TsrModel) computer = g_object_ref (part (model, "computer"));

  click (model, "d6");
  wait_for_found_move (model);
  g_assert_finalize_object (model);
  outwait_reply ();
  g_assert_cmpuint (count_plies (computer), ==, 1);
}

static void
keep_state (TsrState **kept, const TsrState *state)
{
  *kept = tsr_state_ref (state);
}

static void
test_new_game (void)
{
  g_autoptr (TsrModel) model = open_model (SHORT_GAME, MILLS_MODE_PLAY);
  g_autoptr (TestState) opened = NULL;

  g_signal_connect_swapped (model, "open", G_CALLBACK (keep_state), &opened);
  g_object_set (part (model, "computer"), "level", 3, NULL);
  activate (model, "play", "new-game");
  g_assert_cmpuint (count_plies (model), ==, 6);
  g_assert_true (mills_position_equal (mills_state_get_position (opened), &test_opening));
  g_assert_cmpuint (opened->settings.level, ==, 3);
}

static void
test_views_are_no_edits (void)
{
  g_autoptr (TsrModel) model = open_model (SHORT_GAME, MILLS_MODE_PLAY);

  g_object_set (part (model, "computer"), "opponent", MILLS_TWO_PEOPLE, "level", 4, NULL);
  g_object_set (model, "mode", MILLS_MODE_ANALYSE, NULL);
  activate (model, "game", "first");
  activate (model, "game", "forward");
  click (model, "f2");
  g_assert_cmpuint (get_state (model)->ply, ==, 2);
  g_object_set (part (model, "features"), "marks-open-twos", FALSE, NULL);
  g_object_set (part (model, "setup"), "editing", TRUE, NULL);
  g_assert_false (tsr_document_is_modified (tsr_model_get_document (model)));
  g_assert_cmpuint (count_steps (model), ==, 0);

  click (model, "a1");
  g_assert_true (tsr_document_is_modified (tsr_model_get_document (model)));
  g_object_set (part (model, "setup"), "editing", FALSE, NULL);
  travel (model, -1);
  g_assert_false (get_state (model)->settings.editing);
  g_assert_false (tsr_document_is_modified (tsr_model_get_document (model)));
  g_assert_cmpuint (count_plies (model), ==, 6);
  g_assert_cmpuint (get_state (model)->ply, ==, 2);
}

static void
test_stale_analysis (void)
{
  g_autoptr (TsrModel) model = open_model (SHORT_GAME, MILLS_MODE_ANALYSE);

  wait_until (count_exported_results (model) == 1);
  tsr_document_set_showing (tsr_model_get_document (model), FALSE);
  g_assert_cmpuint (count_exported_results (model), ==, 1);
  activate (model, "game", "back");
  g_assert_cmpuint (count_exported_results (model), ==, 0);
  g_assert_null (tsr_model_get_scene (model)->result);
}

static void
test_stale_hint (void)
{
  g_autoptr (TsrModel) model = open_model (WIN_IN_ONE, MILLS_MODE_PLAY);

  g_assert_true (tsr_model_handle (model, &(TsrEvent){ TSR_EVENT_CHARACTER, .character = 'H' }));
  wait_until (count_exported_results (model) == 1);
  test_assert_contains (get_headline (model), "Hint: ");
  click (model, "e5 c4");
  g_assert_cmpuint (count_exported_results (model), ==, 0);
}

static void
review (TsrModel *model)
{
  activate (model, "review", "start");
  wait_until (tsr_bindable_get_boolean (part (model, "review"), "reviewed"));
}

static void
test_review (void)
{
  g_autoptr (TsrModel) model = open_model (BLUNDER, MILLS_MODE_PLAY);
  g_autoptr (MillsMoveList) moves = NULL;

  g_object_get (part (model, "game"), "moves", &moves, NULL);
  review (model);
  g_assert_true (tsr_document_is_modified (tsr_model_get_document (model)));
  g_assert_cmpstr (mills_move_list_get (moves, 0)->move.text, ==, "…");
  g_assert_cmpstr (mills_move_list_get (moves, 1)->note, ==, "??");

  activate (model, "review", "next");
  g_assert_true (mills_move_list_get (moves, 1)->is_current);
  g_assert_cmpstr (tsr_bindable_get_string (part (model, "review"), "reason"), !=, "");

  travel (model, -1);
  g_assert_false (tsr_bindable_get_boolean (part (model, "review"), "reviewed"));
}

/* The game can be replaced, or its document closed, while it is reviewed. */
static void
test_late_review (void)
{
  g_autoptr (TsrModel) model = open_model (SHORT_GAME, MILLS_MODE_PLAY);
  TsrModel *closed = open_model (SHORT_GAME, MILLS_MODE_PLAY);
  g_autoptr (TsrModel) orphan = g_object_ref (part (closed, "review"));

  activate (closed, "review", "start");
  g_assert_finalize_object (closed);
  activate (model, "review", "start");
  g_object_set (model, "mode", MILLS_MODE_COUNT, NULL);
  activate (model, "count", "clear");
  outwait_reply ();
  g_assert_cmpuint (count_steps (model), ==, 1);
  g_assert_cmpuint (count_steps (orphan), ==, 0);
}

static gboolean
has_tick (TsrModel *model)
{
  return g_str_equal (tsr_bindable_get_string (model, "status-icon"), "object-select-symbolic");
}

static void
test_results (void)
{
  g_autoptr (TsrModel) given_up = open_model ("1. d6 f4 2. d2 1-0", MILLS_MODE_PLAY);
  g_autoptr (TsrModel) model = open_model ("[]", MILLS_MODE_PLAY);

  click (model, "d6");
  wait_for_found_move (model);
  activate (model, "play", "resign");
  outwait_reply ();
  g_assert_cmpuint (count_plies (model), ==, 1);
  g_assert_cmpstr (get_headline (model), ==, "Black has won");
  g_assert_false (has_tick (model));
  g_assert_false (can (model, "play", "resign"));

  g_assert_cmpuint (count_plies (given_up), ==, 3);
  g_assert_false (can (given_up, "computer", "resume"));
  g_assert_true (has_tick (given_up));
}

static void
test_playing_from_the_middle (void)
{
  g_autoptr (TsrModel) model = open_model (SHORT_GAME " 0-1", MILLS_MODE_PLAY);
  g_autofree char *record = NULL;

  activate (model, "game", "first");
  click (model, "a1");
  wait_until (get_state (model)->ply == 2);
  activate (model, "game", "main-line");
  g_assert_cmpuint (count_plies (model), ==, 6);

  outwait_reply ();
  g_assert_cmpuint (get_state (model)->ply, ==, 1);
  activate (model, "computer", "resume");
  wait_until (get_state (model)->ply == 2);
  record = mills_write_record (get_state (model)->tree, NULL);
  g_assert_true (g_str_has_suffix (record, "3. f4 d2 0-1"));
}

static void
test_rules (void)
{
  g_autoptr (TsrModel) model = open_model ("white a7 b6 c5; black d1", MILLS_MODE_COUNT);
  g_autoptr (TsrModel) game = open_model (SHORT_GAME, MILLS_MODE_ANALYSE);
  g_autoptr (TestState) opened = NULL;

  g_object_set (part (model, "rules"), "preset", MILLS_TWELVE, NULL);
  g_assert_cmpuint (
      mills_set_count (mills_state_get_position (get_state (model))->men[MILLS_WHITE]), ==, 3);
  g_object_set (part (model, "rules"), "preset", MILLS_SIX, NULL);
  g_assert_cmpuint (mills_state_get_position (get_state (model))->hand[MILLS_WHITE], ==, 6);
  g_assert_true (tsr_bindable_get_boolean (part (model, "rules"), "no-flying"));
  g_object_set (part (model, "rules"), "preset", MILLS_NINE, NULL);
  g_assert_true (
      mills_position_equal (mills_state_get_position (get_state (model)), &test_opening));

  g_signal_connect_swapped (game, "open", G_CALLBACK (keep_state), &opened);
  g_object_set (part (game, "rules"), "take-from-mills", TRUE, NULL);
  g_assert_cmpuint (count_steps (game), ==, 0);
  g_assert_false (tsr_bindable_get_boolean (part (game, "rules"), "take-from-mills"));
  g_assert_cmpuint (opened->tree->start.rules.options, ==, MILLS_TAKE_FROM_MILLS);
}

static void
test_typing_a_comment (void)
{
  g_autoptr (TsrModel) model = open_model (SHORT_GAME, MILLS_MODE_PLAY);

  g_object_set (part (model, "notes"), "comment", "A ", NULL);
  g_assert_cmpstr (tsr_bindable_get_string (part (model, "notes"), "comment"), ==, "A ");
  g_object_set (part (model, "notes"), "comment", "A plan", NULL);
  activate (model, "game", "back");
  g_assert_cmpstr (tsr_bindable_get_string (part (model, "notes"), "comment"), ==, "");
  activate (model, "game", "forward");
  g_assert_cmpstr (tsr_bindable_get_string (part (model, "notes"), "comment"), ==, "A plan");
}

static const char *
get_verdict (TsrModel *model)
{
  return tsr_bindable_get_string (part (model, "train"), "verdict");
}

static void
click_move (TsrModel *model, MillsMove move)
{
  if (move.from != MILLS_NO_POINT)
    click (model, mills_point_get_name (move.from));
  click (model, mills_point_get_name (move.to));
  for (guint point; mills_set_pop (&move.removed, &point);)
    click (model, mills_point_get_name (point));
}

static void
test_own_mistakes (void)
{
  g_autoptr (TsrModel) model = open_model (BLUNDER, MILLS_MODE_PLAY);
  MillsExercise exercise;

  g_object_set (part (model, "computer"), "opponent", MILLS_COMPUTER_IS_WHITE, NULL);
  review (model);
  g_object_set (model, "mode", MILLS_MODE_TRAIN, NULL);
  activate (model, "maker", "mistakes");
  g_assert_cmpuint (get_state (model)->exercises->len, ==, 1);
  exercise = g_array_index (get_state (model)->exercises, MillsExercise, 0);

  click_move (model, exercise.played);
  wait_until (g_str_has_prefix (get_verdict (model), "That is not it."));
  activate (model, "train", "restart");
  click_move (model, exercise.solution[0]);
  wait_until (g_str_equal (get_verdict (model), "Solved!"));
  g_assert_cmpint (g_array_index (get_state (model)->exercises, MillsExercise, 0).progress, ==,
                   MILLS_SOLVED);
  g_assert_cmpuint (count_plies (model), ==, 2);

  /* Undo takes the set away, also in the middle of an attempt. */
  activate (model, "train", "restart");
  click_move (model, exercise.played);
  travel (model, -1);
  outwait_reply ();
  g_assert_false (tsr_bindable_get_boolean (part (model, "train"), "begun"));
}

static void
test_undo_during_drag (void)
{
  g_autoptr (TsrModel) model = open_model ("[]", MILLS_MODE_COUNT);
  const guint man = test_point ("a1");

  click (model, "a1 d1");
  g_assert_true (
      tsr_model_handle (model, &(TsrEvent){ TSR_EVENT_DRAG_BEGIN, man, .start_target = man }));
  travel (model, -1);
  tsr_model_handle (model,
                    &(TsrEvent){ TSR_EVENT_DRAG_END, test_point ("g7"), .start_target = man });
  g_assert_cmphex (mills_state_get_position (get_state (model))->men[MILLS_WHITE], ==,
                   MILLS_BIT (man));
}

static void
test_shared_tables (void)
{
  TsrModel *first = open_model ("white a1; black d1", MILLS_MODE_ANALYSE);
  TsrModel *second = open_model ("white a1; black d1", MILLS_MODE_ANALYSE);

  activate (first, "tables", "solve");
  g_assert_false (can (second, "tables", "build"));
  g_assert_finalize_object (first);
  g_assert_false (can (second, "tables", "build"));

  g_assert_finalize_object (second);
  wait_until (tsr_runner_count_workers () == 0);
  g_assert_cmpuint (mills_get_reach (MILLS_STANDARD_RULES).n_men, <, MILLS_ENDGAME_MEN);
}

static void
run_test (gconstpointer data)
{
  (*(const GTestFunc *) data) ();
  wait_until (tsr_runner_count_workers () == 0);
}

static void
add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run_test, g_free);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_test ("/mills/models/reply", test_reply);
  add_test ("/mills/models/change-of-mind", test_change_of_mind);
  add_test ("/mills/models/undo-keeps-redo", test_undo_keeps_redo);
  add_test ("/mills/models/stop", test_stop);
  add_test ("/mills/models/finished-game", test_finished_game);
  add_test ("/mills/models/change-of-mode", test_change_of_mode);
  add_test ("/mills/models/hidden-document", test_hidden_document);
  add_test ("/mills/models/closed-document", test_closed_document);
  add_test ("/mills/models/new-game", test_new_game);
  add_test ("/mills/models/views-are-no-edits", test_views_are_no_edits);
  add_test ("/mills/models/stale-analysis", test_stale_analysis);
  add_test ("/mills/models/stale-hint", test_stale_hint);
  add_test ("/mills/models/review", test_review);
  add_test ("/mills/models/late-review", test_late_review);
  add_test ("/mills/models/results", test_results);
  add_test ("/mills/models/playing-from-the-middle", test_playing_from_the_middle);
  add_test ("/mills/models/rules", test_rules);
  add_test ("/mills/models/typing-a-comment", test_typing_a_comment);
  add_test ("/mills/models/own-mistakes", test_own_mistakes);

  add_test ("/mills/models/undo-during-drag", test_undo_during_drag);
  add_test ("/mills/models/shared-tables", test_shared_tables);
  return g_test_run ();
}
