/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-best.h"
#include "support/test-support.h"

#define FORMAT bingo_format_get (BINGO_KIND_75)

#define CARD "1 16 31 46 61 2 17 32 47 62 3 18 0 48 63 4 19 34 49 64 5 20 35 50 65"

static void
assert_reads_as (const char *input, const char *clean)
{
  g_autoptr (TsrState) state = test_read (&bingo_puzzle, input, NULL);
  g_autofree char *text = bingo_serialize (state);

  g_assert_cmpstr (text, ==, clean);
}

static void
test_forms (void)
{
  static const char *const forms[] = {
    "B9 I20 O61",
    "b9i20o61",
    "B-9, I-20, O-61.",
    "B 9 I 20 O 61",
    "9 20 61",
    "09;20;61;;\r\n",
    "B9-I20-O61",
    "B9 -> I20 -> O61",
    "- B9\n- I20\n- O61",
    "B–9\u00a0I‑20 O٦١",
    "\ufeff“B9”\t“I20”\t“O61”\t\t",
    "[9, 20, 61]",
    "[\"B9\", \"I20\", \"O61\"]",
    "{{B,9},{I,20},{O,61}}",
    "[[\"B\",9],\n[\"I\",\n20],[\"O\",61]]",
    "[{\"letter\": \"B\", \"number\": 9}, {\"letter\": \"I\", \"number\": 20}, {\"letter\": \"O\", \"number\": 61}]",
    "[{\"number\": 9, \"letter\": \"B\"}, {\"number\": 20, \"letter\": \"I\"}, {\"number\": 61, \"letter\": \"O\"}]",
    "[{\"call\": 1, \"ball\": \"B9\"}, {\"call\": 2, \"ball\": \"I20\"}, {\"call\": 3, \"ball\": 61}]",
    "{\"title\": \"Game 3\", \"calls\": [9, 20, 61], \"round\": 4}",
    "{\"calls\": \"B9 I20 O61\"}",
    "Game 3\n\nB9\nI20\nO61\n",
    "Friday 2026-12-25\ncalls: 9 20 61",
    "letter,number\nB,9\nI,20\nO,61",
    "1. B9\n2. I20\n3. O61",
    "Ball;Note;Call\n9;\"a; b\";1\n;;\nI-20;;2\n61.0;7;3",
    "number\tletter\n9\tB\n20\tI\n61\tO",
    "nr,bila\n1,9\n2,20\n3,61",
    "[9.0, 20.0, 61.0]",
    "call,ball\n1,9\n2,20\n3,61\n",
    "1\tB\t9\n2\tI\t20\n3\tO\t61",
    "Ana’s 40th\n9 20 61",
    "Bingo night 2026\nB9 I20 O61",
    "Game number 3\nB9 I20 O61",
    "My 3 cards\nB9 I20 O61",
    "No. 3\nB9 I20 O61",
    "Ball 9\nBall 20\n61",
    "Number 9\n20\n61",
    "Call 1: B9\nCall 2: I20\nCall 3: O61",
    "2026 Bingo Night\nB9 I20 O61",
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_test_message ("%s", forms[i]);
      assert_reads_as (forms[i], "B9 I20 O61");
    }
  assert_reads_as ("[]", "[]");
  assert_reads_as ("3-N32N33N34", "B3 N32 N33 N34");
  assert_reads_as ("Pattern: Two-Lines\n9", "B9\npattern two-lines");
  assert_reads_as ("9 pattern=#..../...../..#../...../....1 rotations",
                   "B9\npattern x..../...../...../...../....x rotations");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "no calls" },
    { "B9 I20\nb-9", "Line 2, column 3: B9 is already call 1" },
    { "B9 I31", "column 5: 31 is not in column I" },
    { "[{\"number\": 9, \"letter\": \"I\"}]", "9 is not in column I" },
    { "76", "no ball 76" },
    { "0", "no ball 0" },
    { "18446744073709551625", "no ball 18446744073709551625" },
    { "13.5", "whole number" },
    { "1.000", "whole number" },
    { "call,ball\n1,\n2,20", "Line 2, column 2: This cell" },
    { "letter,number\nX,9", "Line 2, column 1: “X”" },
    { "O,NaN\nB,9", "Line 1, column 1" },
    { "4 -9", "column 3" },
    { "1-15", "column 2" },
    { "B9 I", "no number" },
    { "X5\nB9", "“X”" },
    { "Bl5\nI16\nG47", "Line 1, column 1" },
    { "BB9\nI16\nG47", "Line 1, column 1" },
    { "BlO\nI16\nG47", "Line 1, column 1" },
    { "Blal 9\nI16\nG47", "Line 1, column 1" },
    { "First ball: 9\nI16\nG47", "Line 1, column 7" },
    { "Bola 9\nBola 10\nI16\nG47", "Line 1, column 1" },
    { "patern corners\nI16\nG47", "Line 1, column 1" },
    { "Ball 5: 9\n16", "Line 1, column 6" },
    { "oops 1 2 3 4\n5", "“oops”" },
    { "1 20\n2 30\n3 40", "only count its rows" },
    { "B9 pattern star", "must be one of" },
    { "B9 pattern ...../...../..x../...../.....", "at least one cell" },
    { "{\"card\": [1, 2]}", "no calls" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    test_assert_refused (&bingo_puzzle, cases[i][0], cases[i][1]);
}

static void
test_export_reads_back (void)
{
  for (guint i = 0; bingo_puzzle.examples[i].title != NULL; i++)
    {
      g_autoptr (TsrState) state = tsr_puzzle_load_example (&bingo_puzzle, i);
      g_autoptr (TsrResult) result = test_run (&bingo_best_operation, state, NULL);
      g_autofree char *json = test_write (result, TSR_FORMAT_JSON);
      g_autofree char *text = bingo_serialize (state);

      assert_reads_as (json, text);
    }
}

static void
test_cards (void)
{
  static const char *const forms[] = {
    CARD,
    "B I N G O\n1 16 31 46 61\n2 17 32 47 62\n3 18 FREE 48 63\n4 19 34 49 64\n5 20 35 50 65",
    "B-1,2,3,4,5 / 16,17,18,19,20 / 31,32,34,35 / 46,47,48,49,50 / 61,62,63,64,65",
  };
  static const char *const refusals[][2] = {
    { "1 16 31", "this has 3" },
    { CARD " 7", "this has 25" },
    { "-" CARD, "whole number" },
    { "16 1 31 46 61 2 17 32 47 62 3 18 48 63 4 19 34 49 64 5 20 35 50 65",
      "16 is not in column B" },
    { "2 16 31 46 61 2 17 32 47 62 3 18 48 63 4 19 34 49 64 5 20 35 50 65",
      "B2 is on the card twice" },
  };
  BingoCard card;

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *text = NULL;

      g_assert_true (bingo_parse_card (FORMAT, forms[i], &card, NULL));
      text = bingo_serialize_card (FORMAT, &card);
      g_assert_cmpstr (text, ==, CARD);
    }
  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (bingo_parse_card (FORMAT, refusals[i][0], &card, &error));
      test_assert_contains (error->message, refusals[i][1]);
    }
}

static TsrState *
load (const char *json, GError **error)
{
  g_autoptr (JsonObject) object = tsr_json_parse_object (json, NULL);

  return bingo_state_load (object, error);
}

static void
test_saved_form (void)
{
  const char *json =
      "{\"mode\":\"game\",\"calls\":\"B9 I20\",\"pattern\":\"frame\",\"drawing\":\"x..../...../...../...../...x.\","
      "\"rotations\":true,\"set\":\"one-wins\",\"cards\":500,\"win_on\":33,\"winner\":77,\"set_seed\":123,"
      "\"has_seed\":true,\"generator\":2,\"name\":\"Zoë\","
      "\"called\":\"O61 B9\",\"follows_list\":false,\"game_seed\":456,\"interval\":3,"
      "\"claim\":\"typed\",\"claim_number\":12,\"claim_card\":\"" CARD "\"}";
  g_autoptr (TsrState) state = load (json, NULL);
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autofree char *saved = NULL;

  json_builder_begin_object (builder);
  bingo_state_save (state, builder);
  json_builder_end_object (builder);
  saved = tsr_json_to_string (builder, FALSE);
  g_assert_cmpstr (saved, ==, json);
}

static void
test_damaged (void)
{
  static const char *const cases[] = {
    "{\"mode\":\"party\"}",
    "{\"calls\":\"B9 B9\"}",
    "{\"called\":\"é\"}",
    "{\"pattern\":\"star\"}",
    "{\"cards\":0}",
    "{\"cards\":3,\"winner\":4}",
    "{\"win_on\":76}",
    "{\"interval\":0}",
    "{\"claim\":\"typed\"}",
    "{\"claim_card\":\"1 2\"}",
    "{\"kind\":\"words\"}",
    "{\"kind\":\"90\",\"set\":\"all-win\"}",
    "{\"kind\":\"30\",\"calls\":[31]}",
    "{\"games\":[]}",
    "{\"games\":[{\"stages\":[{}],\"winners\":[{\"won_on\":1}]}]}",
    "{\"cards\":1,\"made\":{\"seed\":\"1\",\"cells\":\"AAAA\"}}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load (cases[i], &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_DAMAGED);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bingo/text/forms", test_forms);
  g_test_add_func ("/bingo/text/refusals", test_refusals);
  g_test_add_func ("/bingo/text/export-reads-back", test_export_reads_back);
  g_test_add_func ("/bingo/text/cards", test_cards);
  g_test_add_func ("/bingo/text/saved-form", test_saved_form);
  g_test_add_func ("/bingo/text/damaged", test_damaged);
  return g_test_run ();
}
