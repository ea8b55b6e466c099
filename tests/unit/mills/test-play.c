/* SPDX-License-Identifier: MIT */

#include "mills-support.h"
#include "puzzles/mills/model/mills-words.h"

#define SHUFFLE_START "[FEN \"*O*O*O*O/*@*@*@*@/O***@*** w m s 5 0 5 0 0 %u 1\"] %s"
#define THERE_AND_BACK "e5-e4 f6-f4 e4-e5 f4-f6 "
#define WIN_IN_THREE "white d5 e3 g7; black e5 f2 g1"

static TestState *
read_shuffle (guint quiet_plies, const char *moves)
{
  g_autofree char *text = g_strdup_printf (SHUFFLE_START, quiet_plies, moves);

  return test_read_mills (text);
}

static TestState *
read_in_play (const char *text, MillsOpponent opponent)
{
  g_autoptr (TestState) state = test_read_mills (text);

  return (TestState *) mills_state_with_settings (
      state, &(MillsSettings){ .mode = MILLS_MODE_PLAY, .opponent = opponent });
}

static MillsMove
placing (const char *point)
{
  return (MillsMove){ MILLS_NO_POINT, test_point (point) };
}

static void
test_repetition (void)
{
  g_autoptr (TestState) state = read_shuffle (0, THERE_AND_BACK THERE_AND_BACK);
  g_autofree char *longer =
      g_strdup_printf (SHUFFLE_START, 0, THERE_AND_BACK THERE_AND_BACK "e5-e4");

  for (guint ply = 0; ply < 8; ply++)
    g_assert_cmpint (mills_game_get_ending (state->game, ply).reason, ==, MILLS_NOT_OVER);
  g_assert_cmpint (mills_state_get_ending (state).reason, ==, MILLS_REPETITION);
  g_assert_cmpstr (mills_write_result (mills_game_get_result (state->game)), ==, "1/2-1/2");
  g_assert_cmphex (mills_state_get_targets (state, test_point ("e5")), ==, 0);
  test_assert_refused (&mills_puzzle, longer, "The game is over before the move e5-e4");
}

static void
test_no_progress (void)
{
  g_autoptr (TestState) state = read_shuffle (98, "e5-e4 f6-f4");
  g_autoptr (TestState) saved_by_mill =
      test_read_mills ("[FEN \"*O*O*O*O/*@*@*@*@/O***@*** w m s 5 0 5 0 0 97 1\"] d7-g7 d1-d2xg7");

  g_assert_cmpint (mills_game_get_ending (state->game, 1).reason, ==, MILLS_NOT_OVER);
  g_assert_cmpint (mills_state_get_ending (state).reason, ==, MILLS_NO_PROGRESS);
  g_assert_cmpuint (mills_state_get_position (saved_by_mill)->quiet_plies, ==, 0);
}

static void
test_losses (void)
{
  static const char *const cases[][3] = {
    { "white a4 d2 d7 g4; black a1 d1 g1 g7; turn black", "1-0", "Black cannot move." },
    { "white a1 a4; black d1 d2 g7", "0-1", "White has fewer than three men." },
    { "white a1 a4; black d1 d2 g7; turn black", "0-1", "White has fewer than three men." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestState) state = test_read_mills (cases[i][0]);

      g_assert_cmpstr (mills_write_result (mills_game_get_result (state->game)), ==, cases[i][1]);
      g_assert_cmpstr (mills_words_end_reason (mills_state_get_ending (state),
                                               mills_state_get_position (state)->turn),
                       ==, cases[i][2]);
    }
}

static void
test_removal_finishes_the_move (void)
{
  g_autoptr (TestState) before = read_in_play ("1. d6 f2 2. f6 d2", MILLS_COMPUTER_IS_BLACK);
  g_autoptr (TestState) closed = (TestState *) mills_state_play (before, placing ("b6"));
  MillsMove removal = { MILLS_NO_POINT, MILLS_NO_POINT, MILLS_BIT (test_point ("d2")) };
  g_autoptr (TestState) removed = (TestState *) mills_state_play (closed, removal);
  MillsMove step;

  g_assert_cmphex (mills_state_get_targets (closed, MILLS_NO_POINT), ==,
                   MILLS_BIT (test_point ("d2")) | MILLS_BIT (test_point ("f2")));
  g_assert_null (mills_state_play (closed, placing ("a1")));
  g_assert_null (mills_puzzle.follow_edit (&closed->parent));

  g_assert_cmpuint (removed->ply, ==, 5);
  g_assert_cmpstr (mills_write_move (mills_game_get_move (removed->game, 4)).text, ==, "b6xd2");
  g_assert_true (mills_puzzle.follow_edit (&removed->parent) == &mills_reply_operation);
  g_assert_true (mills_state_follows (removed, closed, &step));
  g_assert_true (mills_move_equal (step, removal));
  g_assert_false (mills_state_follows (before, removed, &step));
}

static void
test_take_back (void)
{
  static const struct
  {
    const char *record;
    MillsOpponent opponent;
    int ply;
  } cases[] = {
    { "1. d6 f2 2. f6 d2", MILLS_COMPUTER_IS_BLACK, 2 },
    { "1. d6 f2 2. f6 d2", MILLS_TWO_PEOPLE, 3 },
    { "1. d6 f2 2. f6 d2 3. b6", MILLS_COMPUTER_IS_BLACK, 4 },
    { "1. d6", MILLS_COMPUTER_IS_WHITE, -1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestState) state = read_in_play (cases[i].record, cases[i].opponent);
      g_autoptr (TestState) earlier =
          mills_state_can_take_back (state) ? (TestState *) mills_state_take_back (state) : NULL;

      g_assert_cmpint (earlier != NULL ? (int) mills_game_get_length (earlier->game) : -1, ==,
                       cases[i].ply);
    }
}

static void
test_playing_on (void)
{
  g_autoptr (TestState) whole = test_read_mills ("1. d6 f2 2. f6 d2");
  g_autoptr (TestState) inside = (TestState *) mills_state_seek (whole, 1);
  g_autoptr (TestState) followed = (TestState *) mills_state_play (inside, placing ("f2"));
  g_autoptr (TestState) branched = (TestState *) mills_state_play (inside, placing ("f4"));

  g_assert_cmpuint (followed->ply, ==, 2);
  g_assert_cmpuint (mills_game_get_length (followed->game), ==, 4);
  g_assert_cmpuint (mills_game_get_length (branched->game), ==, 2);
}

static void
test_reasons_of_moves (void)
{
  static const char *const cases[][2] = {
    { "1. d6", "takes a crossing" },
    { "1. a1", "best estimate when looking 2 moves ahead" },
    { "1. d6 f2 2. f6", "threatens to close a mill on b6" },
    { "1. d6 f2 2. f6 b6", "stops the opponent from closing a mill on b6" },
    { "1. d6 f2 2. f6 a1 3. b6xa1", "closes a mill and removes the man on a1" },
    { "1. a4 f2 2. d1 e5 3. a1", "in more than one place" },
    { "1. a4 a1 2. d1", "leaves an opposing man with no move" },
  };
  g_autofree MillsAnalysis *analysis = g_new0 (MillsAnalysis, 1);

  analysis->depth = 2;
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestState) state = test_read_mills (cases[i][0]);
      g_autofree char *reason = NULL;

      analysis->line[0] = mills_game_get_move (state->game, state->ply - 1);
      reason = mills_words_reason (mills_game_get_position (state->game, state->ply - 1), analysis);
      test_assert_contains (reason, cases[i][1]);
    }
}

static void
test_proved_hint (void)
{
  g_autoptr (TestState) state = test_read_mills (WIN_IN_THREE);
  g_autoptr (TsrOptions) options = tsr_options_new ("depth", "5", NULL);
  g_autoptr (TsrResult) hint = test_run (&mills_best_operation, &state->parent, options);

  test_assert_contains (hint->explanation, "wins against any defence");
}

static void
test_verdicts (void)
{
  static const struct
  {
    MillsValue value;
    MillsSide mover;
    const char *words;
  } cases[] = {
    { { MILLS_WIN, 17, 30000 }, MILLS_WHITE, "White wins in 17" },
    { { MILLS_LOSS, 4, -30000 }, MILLS_WHITE, "Black wins in 4" },
    { { MILLS_LOSS, 4, -30000 }, MILLS_BLACK, "White wins in 4" },
    { { MILLS_UNKNOWN, 0, -35 }, MILLS_BLACK, "for White" },
    { { MILLS_UNKNOWN, 0, MILLS_DECISIVE_SCORE }, MILLS_BLACK, "Estimate: Black is winning" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = mills_words_verdict (cases[i].value, cases[i].mover);

      test_assert_contains (words, cases[i].words);
    }
}

static const MillsJudgement *
get_judgement (const TsrResult *review, guint ply)
{
  return mills_branch_get_ply (
             mills_state_get_node (((const MillsReviewResult *) review)->reviewed, ply + 1))
      ->judgement;
}

static void
test_review (void)
{
  g_autoptr (TestState) start = test_read_mills (WIN_IN_THREE);
  g_autoptr (TsrOptions) options = tsr_options_new ("depth", "4", NULL);
  g_autoptr (TsrResult) values = test_run (&mills_analyse_operation, &start->parent, options);
  const MillsAnalysis *analysis = mills_result_get_analysis (values);
  guint last = analysis->n_moves - 1;

  g_assert_cmpint (analysis->move_values[last].outcome, ==, MILLS_LOSS);
  for (guint i = 0; i <= last; i += last)
    {
      g_autoptr (TsrState) game = mills_state_play (start, analysis->moves[i]);
      g_autoptr (TsrResult) review = test_run (&mills_review_operation, game, options);
      const MillsJudgement *judgement = get_judgement (review, 0);

      g_assert_cmpint (judgement->mark, ==, i == 0 ? MILLS_SOUND : MILLS_BLUNDER);
      g_assert_cmpuint (judgement->best_value.plies, ==, 3);
    }
}

/* White errs: in the book that is proved to matter, and later only estimated. */
static void
test_review_by_estimate (void)
{
  static const struct
  {
    const char *record;
    guint ply;
    MillsMark mark;
  } cases[] = {
    { "1. d6 f2 2. f6 d2 3. a7", 4, MILLS_BLUNDER },
    { "1. d6 f4 2. b4 d2 3. g7 a1 4. c5 e3 5. d3 e5 6. g4", 10, MILLS_MISTAKE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestState) game = test_read_mills (cases[i].record);
      g_autoptr (TsrOptions) options = tsr_options_new ("depth", "3", NULL);
      g_autoptr (TsrResult) review = test_run (&mills_review_operation, &game->parent, options);

      g_assert_cmpint (get_judgement (review, 0)->mark, ==, MILLS_SOUND);
      g_assert_cmpint (get_judgement (review, cases[i].ply)->mark, ==, cases[i].mark);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/play/repetition", test_repetition);
  g_test_add_func ("/mills/play/no-progress", test_no_progress);
  g_test_add_func ("/mills/play/losses", test_losses);
  g_test_add_func ("/mills/play/removal", test_removal_finishes_the_move);
  g_test_add_func ("/mills/play/take-back", test_take_back);
  g_test_add_func ("/mills/play/playing-on", test_playing_on);
  g_test_add_func ("/mills/play/reasons", test_reasons_of_moves);
  g_test_add_func ("/mills/play/proved-hint", test_proved_hint);
  g_test_add_func ("/mills/play/verdicts", test_verdicts);
  g_test_add_func ("/mills/play/review", test_review);
  g_test_add_func ("/mills/play/review-by-estimate", test_review_by_estimate);
  return g_test_run ();
}
