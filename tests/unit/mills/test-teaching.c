/* SPDX-License-Identifier: MIT */

/* Reasons for mistakes, exercises, and their pages. */

#include "mills-support.h"
#include "puzzles/mills/engine/mills-forcing.h"
#include "puzzles/mills/formats/mills-notes.h"
#include "puzzles/mills/model/mills-mistake.h"

static void
test_flaws (void)
{
  static const char *const cases[][4] = {
    { "white a1 a4 d7 e3; black b2 b4 g4 f6", "d7-a7xg4", "loss better d7-a7xb2 win",
      "takes-wrong-man" },
    { "white a1 d1 g1 a7; black b4 d2 g4 d6", "a7-a4",
      "loss better a7-d7 draw reply d6-d7 a4-a7 b4-a4", "gets-blocked" },
    { "white b2 b4 b6 e3; black a4 d7 g1 f6", "b4-c4", "draw better e3-e4 win reply a4-b4",
      "opens-mill-early" },
    { "white e3 d1 g4 c5; black a1 a4 a7 b2 d6", "e3-e4", "loss better d1-d2 draw reply d6-b6",
      "allows-double-mill" },
    { "white a1 a4 d7 e3; black b2 b4 g4 f6", "e3-d3", "draw better d7-a7xb2 win", "misses-mill" },
    { "white d6 f4; black a4 a7; hand 7 7", "d5", "loss better a1 draw reply a1xd6",
      "allows-mill" },
    { "white d6 f4; black a4 d1; hand 7 7", "d5", "loss better a1 draw reply a1",
      "allows-two-threats" },
    { "white d6 f4; black a4 e3; hand 7 7", "d5", "loss better a1 draw reply a7 c3 a1xc3",
      "loses-men" },
    { "white a1 d1 g1 c5; black d3 a7 f4 f6", "d1-d2", "draw better c5-d5 win reply d3-e3",
      "lets-win-slip" },
    { "white a1 d1 g1 c5; black d3 a7 f4 f6", "c5-c4", "loss better c5-d5 draw reply d3-e3",
      "loses-later" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestState) state = test_read_mills (cases[i][0]);
      const MillsPosition *position = mills_state_get_position (state);
      MillsJudgement judgement;
      MillsMove move;

      g_test_message ("%s", cases[i][0]);
      g_assert_true (mills_parse_move (cases[i][1], &move));
      g_assert_true (mills_parse_judgement (cases[i][2], position, move, &judgement));
      g_assert_cmpstr (mills_flaw_get_name (mills_flaw_find (position, move, &judgement)), ==,
                       cases[i][3]);
    }
}

static TsrResult *
review (const char *record)
{
  g_autoptr (TestState) state = test_read_mills (record);
  g_autoptr (TsrOptions) options = tsr_options_new ("depth", "4", NULL);

  return test_run (&mills_review_operation, &state->parent, options);
}

static void
test_refutation (void)
{
  g_autoptr (TsrResult) result = review ("1. d6 f2 2. f6 d2 3. a7 {Oh} a1 1-0");
  g_autoptr (TestState) mistake =
      (TestState *) mills_state_seek (((const MillsReviewResult *) result)->reviewed, 5);
  g_autoptr (TestState) refuted = (TestState *) mills_state_show_refutation (mistake);
  g_autoptr (TestState) back =
      (TestState *) mills_state_show (refuted, refuted->shown->parent->prev);
  g_autoptr (TestState) again = (TestState *) mills_state_show_refutation (back);
  g_autofree char *text = test_write (result, TSR_FORMAT_TEXT);
  g_autofree char *json = test_write (result, TSR_FORMAT_JSON);

  g_assert_cmpuint (refuted->ply, ==, 6);
  g_assert_cmpuint (mills_game_get_move (refuted->game, 5).to, ==, test_point ("b2"));
  g_assert_cmpuint (mills_game_get_length (refuted->game), >=, 12);
  g_assert_cmpuint (mills_game_get_length (back->game), ==, 6);
  g_assert_true (again->tree == refuted->tree && again->shown == refuted->shown);

  test_assert_contains (text, "3. a7?? {Oh draw; b6x");
  test_assert_contains (text, " 1-0\n");
  test_assert_contains (json, "\"reason\":\"misses-mill\",\"refutation\":[\"b2x");
}

static TsrResult *
generate (const char *count, const char *rules, const char *goal)
{
  g_autoptr (TsrOptions) options =
      tsr_options_new ("generate", count, "seed", "7", "rules", rules, NULL);

  if (goal != NULL)
    tsr_options_set (options, "goal", goal);
  return test_run (&mills_generate_operation, NULL, options);
}

static const MillsExercise *
get_exercise (const TsrResult *result, guint index)
{
  return &g_array_index (((const MillsExercisesResult *) result)->exercises, MillsExercise, index);
}

/* The engine, which the generator does not use, values every move. */
static void
assert_one_best_move (const MillsExercise *exercise)
{
  g_autoptr (TsrState) state =
      mills_state_new (mills_game_new (&exercise->position, 1), &mills_default_settings);
  g_autoptr (TsrOptions) options = tsr_options_new ("depth", "2", NULL);
  g_autoptr (TsrResult) result = test_run (&mills_analyse_operation, state, options);
  const MillsAnalysis *analysis = mills_result_get_analysis (result);

  g_assert_true (mills_move_equal (analysis->moves[0], exercise->solution[0]));
  g_assert_cmpint (analysis->move_values[0].outcome, ==,
                   exercise->goal == MILLS_GOAL_WIN ? MILLS_WIN : MILLS_DRAW);
  g_assert_cmpint (analysis->move_values[1].outcome, >, analysis->move_values[0].outcome);
}

static void
test_generated_puzzles (void)
{
  static const char *const rules[] = { "nine", "six,take-from-mills" };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (TsrResult) result = generate ("12", rules[i], NULL);
      g_autoptr (TsrResult) repeated = generate ("12", rules[i], NULL);
      g_autofree char *text = test_write (result, TSR_FORMAT_JSON);
      g_autofree char *text_again = test_write (repeated, TSR_FORMAT_JSON);

      g_assert_cmpstr (text, ==, text_again);
      for (guint j = 0; j < 12; j++)
        {
          MillsExercise exercise = *get_exercise (result, j);
          MillsMove moves[MILLS_MAX_MOVES];

          g_assert_cmpint (exercise.grade, ==, j / 4);
          g_assert_cmpuint (exercise.length, ==,
                            exercise.goal == MILLS_GOAL_WIN ? exercise.n_plies : 1);
          assert_one_best_move (&exercise);

          mills_position_list_moves (&exercise.position, moves);
          exercise.solution[0] = moves[mills_move_equal (moves[0], exercise.solution[0])];
          g_assert_false (mills_exercise_check (&exercise));
        }
    }
}

static void
test_checker_finds_second_answers (void)
{
  g_autoptr (TestState) state = test_read_mills ("white a1 a4 d1; black b6 e3 f6");
  MillsExercise exercise = { *mills_state_get_position (state), MILLS_GOAL_WIN, MILLS_EASY, 1 };

  g_assert_true (mills_parse_move ("d1-a7xb6", &exercise.solution[0]));
  g_assert_false (mills_exercise_check (&exercise));
}

/* Any defence is answered in time, by whatever still wins. */
static void
test_attempts (void)
{
  g_autoptr (TsrResult) result = generate ("3", "six", "win");
  const MillsExercise *exercise = get_exercise (result, 2);
  g_autoptr (TestState) start = (TestState *) mills_state_new (
      mills_game_new (&exercise->position, 1), &mills_default_settings);
  g_autoptr (TestState) state = (TestState *) mills_state_with_exercises (
      start, ((const MillsExercisesResult *) result)->exercises, 2);

  while (mills_state_get_ending (state).reason == MILLS_NOT_OVER)
    {
      g_autoptr (TestState) before = g_steal_pointer (&state);
      MillsMove moves[MILLS_MAX_MOVES];
      guint n_right = 0;

      for (guint i = mills_position_list_moves (mills_state_get_position (before), moves); i-- > 0;)
        {
          g_autoptr (TestState) tried = (TestState *) mills_state_play (before, moves[i]);
          g_autoptr (TsrResult) verdict = test_run (&mills_attempt_operation, &tried->parent, NULL);
          const MillsAttemptResult *attempt = (const MillsAttemptResult *) verdict;

          if (attempt->is_right && n_right++ == 0)
            state = (TestState *) (attempt->has_reply ? mills_state_play (tried, attempt->reply)
                                                      : tsr_state_ref (&tried->parent));
        }
      g_assert_nonnull (state);
      g_assert_true (before->ply > 0 || n_right == 1);
    }
  g_assert_cmpuint (state->ply, ==, 7);
}

static GStrv
print (const TsrResult *result)
{
  const TsrExportSettings settings = { TSR_FORMAT_PDF, .pages = { TSR_PAPER_A4, 4 } };
  g_autoptr (GBytes) pdf = test_export (&(TsrSubject){ .result = result }, &settings);

  return test_read_pdf_pages (pdf);
}

static void
test_count_sheet (void)
{
  g_autoptr (TsrResult) result = generate ("9", "twelve", "count");
  g_auto (GStrv) pages = print (result);

  for (guint i = 0; i < 9; i++)
    {
      g_autoptr (TsrState) state = mills_state_new (
          mills_game_new (&get_exercise (result, i)->position, 1), &mills_default_settings);
      g_autoptr (TsrResult) count = test_run (&mills_count_operation, state, NULL);

      test_assert_contains (pages[3], count->headline);
    }
  g_assert_cmpuint (g_strv_length (pages), ==, 4);
  test_assert_contains (pages[0], "Twelve Men’s Morris");
  test_assert_contains (pages[2], "Puzzle 9");
  test_assert_contains (pages[3], "Answer 9");
}

static void
test_score_sheet (void)
{
  g_autoptr (TsrResult) result =
      review ("[White \"Ana <b>\"]\n[Black \"Bob\"]\n1. d6 f2 2. f6 d2 3. a7 {Ana&Bob} a1 1-0");
  g_autoptr (TsrResult) empty = review ("[]");
  g_auto (GStrv) pages = print (result);
  g_auto (GStrv) one_page = print (empty);

  g_assert_cmpuint (g_strv_length (pages), ==, 3);
  test_assert_contains (pages[0], "Ana <b> – Bob");
  test_assert_contains (pages[0], "a7??");
  test_assert_contains (pages[0], "White has won");
  test_assert_contains (pages[1], "It misses the mill on b6.");
  test_assert_contains (pages[2], "Ana&Bob");
  g_assert_cmpuint (g_strv_length (one_page), ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/teaching/flaws", test_flaws);
  g_test_add_func ("/mills/teaching/refutation", test_refutation);
  g_test_add_func ("/mills/teaching/generated-puzzles", test_generated_puzzles);
  g_test_add_func ("/mills/teaching/checker-finds-second-answers",
                   test_checker_finds_second_answers);
  g_test_add_func ("/mills/teaching/attempts", test_attempts);
  g_test_add_func ("/mills/teaching/count-sheet", test_count_sheet);
  g_test_add_func ("/mills/teaching/score-sheet", test_score_sheet);
  return g_test_run ();
}
