/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "mills-support.h"

#define CLEAN "white a4 d1; black b4; turn white; hand 0 0"
#define EMPTY_AT_MOVE_2 "********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 2"
#define MID_REMOVAL "********/OOO@@*@O/******** w p r 4 5 3 6 1 0 0 0 0 0 0 0 4"
#define MOVING "O*****@*/O*****@*/**@***O@ w m s 3 0 4 0 0 0 0 0 0 0 0 19 32"

static void
assert_reads_as (const char *text, const char *expected)
{
  g_autoptr (TestState) state = test_read_mills (text);
  g_autofree char *written = mills_puzzle.serialize (&state->parent);

  g_assert_cmpstr (written, ==, expected);
}

static void
test_forms_of_men (void)
{
  static const char *const forms[] = {
    CLEAN,
    "A4W D1W B4B",
    "a4 white, d1 white, b4 black",
    "White: a4, d1\r\nBlack: b4\r\n",
    "black b4; white a4 and d1.",
    "Puzzle 4\nwhite a4 d1\nblack b4",
    "My favourite puzzle\nwhite a4 d1\nblack b4",
    "White vs Black\nwhite a4 d1\nblack b4",
    "White to play and win\nwhite a4 d1\nblack b4",
    "Black Friday\nwhite a4 d1\nblack b4",
    "w a4 b b4 w d1",
    "- a4: w\n- d1: w\n- b4: b",
    "Black and white, position 3\n\npoint,colour\na4,w\nd1,w\nb4,b,,\n",
    "\"point\";\"colour\"\n\"a4\";\"White\"\n\"d1\";\"White\"\n\"b4\";\"Black\"",
    "colour\tpoint\nwhite\ta4\nblack\tb4\nwhite\td1",
    "Black,White\nb4,a4\n,d1",
    "white;black\na4;b4\nd1;",
    "{\"white\": [\"a4\", \"d1\"], \"black\": [\"b4\"]}",
    "{\n \"a4\": \"white\",\n \"d1\": \"w\",\n \"b4\": \"b\",\n \"g7\": null\n}",
    "[\n {\n  \"position\": \"a4\",\n  \"color\": \"w\"\n },\n {\"position\": \"d1\", \"color\": \"w\"},\n {\"position\": \"b4\", \"color\": \"b\"}\n]",
    "[{\"colour\": \"b\", \"point\": \"b4\"}, {\"colour\": \"w\", \"point\": \"a4\"}, [\"w\", \"d1\"]]",
    "\ufeff(“a4”,\u00a0“w”) (“d١”, “w”) (“b４”, “b”)",
    "Weiß a4 d1; negras b4",
    "Белые a4 d1; 黒 b4",
    "Wit\na4w d1w b4b",
    "{j: 1, b: 1, k: -1, x: 0}",
    "key,value\nJ,1\nB,+1\nK,-1",
    "0 0 0 -1 0 0 0 -1 0\n0 0 0 1 0 0 0 0 0\n0 0 0 0 0 0 0 0 0",
    "********/******@*/****O*O*",
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads_as (forms[i], CLEAN);
}

static void
test_turn_and_hand (void)
{
  assert_reads_as ("[]", "white; black; turn white; hand 9 9");
  assert_reads_as ("white; black; turn black; hand 0 3", "white; black; turn black; hand 0 3");
  assert_reads_as ("hand 2 3; turn=b; a4w", "white a4; black; turn black; hand 2 3");
  assert_reads_as ("Zug Schwarz\nWeiß a4\nVorrat 2 3", "white a4; black; turn black; hand 2 3");
  assert_reads_as ("Black to move\na4w", "white a4; black; turn black; hand 0 0");
  assert_reads_as ("white a4; black; white to play", "white a4; black; turn white; hand 0 0");
  assert_reads_as (
      "{\"white\": [], \"black\": [\"a4\"], \"turn\": \"black\", \"hand\": {\"black\": 1, \"white\": 2}}",
      "white; black a4; turn black; hand 2 1");
}

static void
test_sanmill_strings (void)
{
  assert_reads_as (MID_REMOVAL, MID_REMOVAL);
  assert_reads_as ("********/OOO@@*@O/******** w p r 4 5 3 6 1 0 4", MID_REMOVAL);
  assert_reads_as ("********/OOO@@*@O/******** w p r 4 5 3 6 1 0 0 4", MID_REMOVAL);
  assert_reads_as ("********/OOO@@*@O/******** w p r 4 5 3 6 1 0 0 16 0 0 0 4", MID_REMOVAL);
  assert_reads_as ("FEN: \"********/ooo@@*@o/******** W P R 4 5 3 6 1 0 4\"", MID_REMOVAL);
  assert_reads_as ("From a game\n\"********/OOO@@*@O/********\",\"w\",p,r,4,5,3,6,1,0,4,,",
                   MID_REMOVAL);
  assert_reads_as ("O*****@*/O*****@*/**@***O@ w m s 3 0 4 0 0 0 -1 -1 -1 -1 0 19 32 ids:nodes",
                   MOVING);
  assert_reads_as ("O*O*@@**/O@@OO@@O/@@O*@*OO w m s 9 0 9 0 0 0 0 0 0 0 0 0 10",
                   "O*O*@@**/O@@OO@@O/@@O*@*OO w m s 9 0 9 0 0 0 0 0 0 0 0 0 10");
  assert_reads_as ("********/********/******** w r p 0 9 0 9 0 0 0 0 0 0 4294967296 0 1",
                   "white; black; turn white; hand 9 9");
}

static void
test_records (void)
{
  static const char *const forms[] = {
    "1. d6 f2 2. f6 d2 3. b6xf2 b2",
    "1.D6 F2\r\n2.F6 D2\r\n3.B6 x F2 B2 *",
    "d6 f2 f6 d2 b6xf2 b2",
    "Club night\nMove,White,Black\n1,d6,f2\n2,f6,d2\n3,b6xf2,b2",
    "[Event \"Mills [final]\"]\n[White \"Ana\"]\n\n1. d6 {White is fine} 1... f2 (1... f4 (1... b4)) 2. f6!? $1 d2 3. b6xf2 b2 1/2-1/2",
    "1. d6 {a black day} f2 2. f6 d2 3. b6xf2 b2",
    "[\"d6\", \"f2\", \"f6\", \"d2\", \"b6xf2\", \"b2\"]",
  };
  g_autoptr (TestState) half_done = test_read_mills ("1. d6 f2 2. f6 d2 3. b6");
  g_autofree char *sanmill = mills_write_sanmill (half_done->game, half_done->ply);

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (TestState) state = test_read_mills (forms[i]);
      g_autofree char *moves = test_write_game (state->game);

      g_assert_cmpstr (moves, ==, "1. d6 f2\n2. f6 d2\n3. b6xf2 b2 *");
    }

  g_assert_cmpstr (sanmill, ==, "********/OO*@@**O/******** w p r 3 6 2 7 1 0 0 0 0 0 0 0 3");
  assert_reads_as ("[FEN \"" MID_REMOVAL "\"] xd2 d2",
                   "[FEN \"" MID_REMOVAL "\"]\n[SetUp \"1\"]\n\n4. xd2 d2 *");
  assert_reads_as ("[FEN \"" EMPTY_AT_MOVE_2 "\"] 2. d6 d2",
                   "[FEN \"" EMPTY_AT_MOVE_2 "\"]\n[SetUp \"1\"]\n\n2. d6 d2 *");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { " ", "no position" },
    { "a4w\nd4b", "Line 2, column 1: “d4” is not a point" },
    { "z9 w\na4 w", "“z9” is not a point" },
    { "white al\nblack b4", "Line 1, column 7: “al”" },
    { "white a 4\nblack b4", "Line 1, column 7" },
    { "al,w\nb4,b", "Line 1, column 1" },
    { "alw\nb4b", "Line 1, column 1" },
    { "trun black\na4w", "Line 1, column 1" },
    { "Black to mve\na4w", "Line 1" },
    { "hnad 3 4\na4w", "Line 1, column 1" },
    { "a44w", "“a44” is not a point" },
    { "a4w a4b", "a4 is given twice" },
    { "a4w b4 c4", "b4 needs a colour" },
    { "a4 red", "“red” does not belong" },
    { "a4 w b", "“b” does not belong" },
    { "hello", "“hello” does not belong" },
    { "white a1 a4 a7 b2 b4 b6 c3 c4 c5 d1", "column 34: White already has all the men" },
    { "white a1; hand 9 9", "at most 9 men" },
    { "hand 1 99999999999999999999999", "at most 9 men" },
    { "hand 1", "two whole numbers" },
    { "hand -1 2", "two whole numbers" },
    { "hand 1 2.5", "“5” does not belong" },
    { "turn red", "needs “white” or “black”" },
    { "turn white; turn black", "“turn” does not belong" },
    { "white black\na4 b4", "under which colour" },
    { "{a: 2}", "1, 0 or -1" },
    { "{a: 1.5}", "1, 0 or -1" },
    { "{y: 1}", "from a to x" },
    { "{a: 1, a: -1}", "from a to x" },
    { "[[1,0,0],[0,0,0],[0,0,0]]", "27" },
    { "[[0,0,0],[0,1,0]]", "middle of a square" },
    { "X*******/********/********", "another variant" },
    { "*******/********/********", "three rings of eight" },
    { "********/********/******** w p p 0 9", "11, 12, 16 or 17" },
    { "O*******/********/******** w p p 0 8 0 9 0 0 1", "does not agree" },
    { "O@******/********/******** w p r 1 8 1 8 1 0 1", "needs a closed mill" },
    { "********/OOO@@*@O/******** w p r 4 5 3 6 2 0 4", "another variant" },
    { "********/********/******** q p p 0 9 0 9 0 0 1", "“q” does not belong" },
    { MOVING "\n" MOVING, "2 puzzles or games" },
    { "1. d6 d6", "column 7: The move d6 is not legal" },
    { "1. d6 f2 2. f6 d2 3. b6 b2", "must be removed before the move b2" },
    { "1. d6xf2", "not legal" },
    { "1. d6 {open", "not closed" },
    { "1. d6 f2-", "ends too soon" },
    { "[Round \"1\"] 1. d6 * [Round \"2\"] 1. f4", "2 puzzles or games" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    test_assert_refused (&mills_puzzle, cases[i][0], cases[i][1]);
}

static void
assert_same_game (const char *text, const MillsGame *game)
{
  g_autoptr (TestState) read = test_read_mills (text);

  g_assert_true (mills_game_equal (read->game, game));
}

static void
assert_same_position (const char *text, const MillsPosition *position)
{
  g_autoptr (TestState) read = test_read_mills (text);

  g_assert_true (mills_position_equal (mills_state_get_position (read), position));
}

static void
test_round_trips (void)
{
  TsrRandom random = tsr_random_seeded (3, 0);

  for (guint round = 0; round < 400; round++)
    {
      MillsPosition start = round % 2 == 0 ? test_opening : test_random_position (&random);
      g_autoptr (MillsGame) game =
          test_random_game (&random, &start, tsr_random_below (&random, 150));
      guint ply = tsr_random_below (&random, mills_game_get_length (game) + 1);
      g_autofree char *record = test_write_game (game);
      g_autofree char *sanmill = mills_write_sanmill (game, ply);
      g_autofree char *position = mills_write_position (game, ply);

      assert_same_game (record, game);
      assert_same_position (sanmill, mills_game_get_position (game, ply));
      assert_same_position (position, mills_game_get_position (game, ply));
    }
}

static void
test_json_reads_back (void)
{
  const TsrOperation *const of_positions[] = { &mills_count_operation,   &mills_best_operation,
                                               &mills_analyse_operation, &mills_perft_operation,
                                               &mills_sanmill_operation, &mills_review_operation,
                                               &mills_record_operation };
  g_autoptr (TestState) state = test_read_mills ("[FEN \"" MID_REMOVAL "\"]\n4. xd2 d2 5. a1");
  g_autoptr (TsrOptions) options = tsr_options_new ("depth", "2", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (of_positions); i++)
    {
      g_autoptr (TsrResult) result = test_run (of_positions[i], &state->parent, options);
      g_autofree char *json = test_write (result, TSR_FORMAT_JSON);

      assert_same_position (json, mills_state_get_position (state));
    }
}

static TsrState *
load (const char *json, GError **error)
{
  g_autoptr (JsonObject) object = tsr_json_parse_object (json, NULL);

  return mills_puzzle.load (object, error);
}

/* This is the released form: it has to load for ever. */
static void
test_saved_form (void)
{
  static const char saved[] =
      "{\"start\":\"********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1\","
      "\"moves\":\"d6 f2 f6 d2 b6\",\"ply\":2,\"mode\":\"play\",\"opponent\":\"computer-white\","
      "\"level\":5,\"editing\":true,\"mark_open_twos\":false,\"mark_closing_mills\":true,"
      "\"mark_double_mills\":false,\"mark_blocked_men\":true}";
  g_autoptr (TestState) state = (TestState *) load (saved, NULL);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autofree char *again = NULL;

  g_assert_cmpuint (state->ply, ==, 2);
  g_assert_cmpuint (state->settings.level, ==, 4);
  g_assert_true (mills_state_is_computers_turn (state));
  g_assert_true (mills_game_get_position (state->game, 5)->must_remove);

  mills_puzzle.save (&state->parent, builder);
  again = tsr_json_to_string (json_builder_end_object (builder), FALSE);
  g_assert_cmpstr (again, ==, saved);
}

static void
test_damaged_files (void)
{
  static const char *const members[] = {
    "\"moves\": \"a1\"", "\"moves\": \"d4\"",  "\"moves\": 3",    "\"ply\": 1",      "\"level\": 0",
    "\"level\": 7",      "\"mode\": \"race\"", "\"opponent\": 1", "\"start\": \"\"",
  };

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *json = g_strdup_printf ("{\"start\": \"%s\", %s}", MOVING, members[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (load (json, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_DAMAGED);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/notation/men", test_forms_of_men);
  g_test_add_func ("/mills/notation/turn-and-hand", test_turn_and_hand);
  g_test_add_func ("/mills/notation/sanmill", test_sanmill_strings);
  g_test_add_func ("/mills/notation/records", test_records);
  g_test_add_func ("/mills/notation/refusals", test_refusals);
  g_test_add_func ("/mills/notation/round-trips", test_round_trips);
  g_test_add_func ("/mills/notation/json", test_json_reads_back);
  g_test_add_func ("/mills/store/saved-form", test_saved_form);
  g_test_add_func ("/mills/store/damaged", test_damaged_files);
  return g_test_run ();
}
