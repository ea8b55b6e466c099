/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "core/tsr-random.h"
#include "puzzles/partition/formats/partition-text.h"
#include "puzzles/partition/operations/partition-operations.h"
#include "support/test-support.h"

#define CLEAN "156\n790\n809\n3"

static void
assert_reads_as (const char *text, const TsrOptions *options, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TsrState) state = tsr_puzzle_read (&partition_puzzle, text, -1, options, NULL, &error);
  g_autofree char *written =
      state != NULL ? partition_puzzle.serialize (state) : g_strdup (error->message);

  if (!g_str_equal (written, expected))
    g_test_fail_printf ("“%.200s” was read as “%.200s”", text, written);
}

static void
test_forms_of_one_grid (void)
{
  static const char *const forms[] = {
    "156790809 3",
    "156790809\n3\n",
    "156790809,3",
    "156/790/809 3",
    "156/790/809/3",
    "156 / 790 / 809 / k=3",
    "156 790 809 3",
    "1 5 6 7 9 0 8 0 9 3",
    "1 5 6 / 7 9 0 / 8 0 9 3",
    "1,5,6,7,9,0,8,0,9 +3",
    "\n\n  156\r\n\r\n790\r809\n\n3\n\n",
    "1\t5\t6\n7\t9\t0\n8\t0\t9\n3\t\t\n",
    "1,5,6,,\n7,9,0,,\n8,0,9,,\n,,,,\n3,,,,\n",
    ";1;5;6\n;7;9;0\n;8;0;9\nk;3",
    "1,\t5,\t6\n7,\t9,\t0\n8,\t0,\t9\n3",
    "\"1\",\"5\",\"6\"\n\"7\",\"9\",\"0\"\n\"8\",\"0\",\"9\"\n\"3\"",
    "“156790809”, ‘3’",
    "1.0,5.0,6.0\n7.0,9.0,0.0\n8.0,0.0,9.00\n3.0",
    "```json\n{\"grid\": \"156790809\", \"k\": 3.0}\n```",
    "```\n156\n790\n809\n3\n```",
    "\ufeff1\u00a05\u00a06\n7 9 0\n8 0 9\n3",
    "١٥٦٧٩٠٨٠٩ ٣",
    "１５６７９０８０９ ３",
    "K = 3\n156\n790\n809",
    "156790809 k=3",
    "156790809 3 groups",
    "Groups: 3\nGrid:\n156\n790\n809",
    "Puzzle 12\nA,B,C\n1,5,6\n7,9,0\n8,0,9\n3",
    "3x3 for Sunday, k=3\nc1;c2;c3\n1;5;6\n7;9;0\n8;0;9",
    "Puzzle 4\n156\n790\n809\n3",
    "Puzzle 123\n156\n790\n809\n3",
    "Puzzle no. 123\n156\n790\n809\n3",
    "My favourite puzzle\n156\n790\n809\n3",
    "Puzzle 4: the hard one\n156\n790\n809\n3",
    "Friday 2026-12-25 10:30\n156\n790\n809\n3",
    "grid,k\n156790809,3",
    "# mine\n156 # top\n790\n809\n3\n# the end",
    "| A | B | C |\n|---|---|---|\n| 1 | 5 | 6 |\n| 7 | 9 | 0 |\n| 8 | 0 | 9 |\n3",
    "[[1,5,6],[7,9,0],[8,0,9]] 3",
    "[[[1,5,6],[7,9,0],[8,0,9]], 3]",
    "[[1,5,6,7,9,0,8,0,9],3]",
    "[\n  1,\n  5,\n  6,\n  7,\n  9,\n  0,\n  8,\n  0,\n  9\n]\n3",
    "[\"156\", \"790\", \"809\"], 3",
    "[\"156790809\", 3]",
    "[1 5 6; 7 9 0; 8 0 9] 3",
    "grid = {{1, 5, 6}, {7, 9, 0}, {8, 0, 9}}; k = 3",
    "{\"grid\": [[1,5,6],[7,9,0],[8,0,9]], \"k\": 3}",
    "{\"K\": \"3\", \"title\": \"no. 7, \\\"k\\\": 9 ]}\", \"Digits\": \"156790809\", \"tags\": [1, {\"k\": 2}]}",
    "{\"puzzle\": {\"rows\": [\"156\", \"790\", \"809\"], \"groups\": 3}, \"solution\": null}",
    "{'cells': '156\\n790\\n809', 'groups': 3}",
    "[{grid: [1,5,6,7,9,0,8,0,9], k: 3}]",
    "{\"puzzle\": \"partition\", \"text\": \"156\\n790\\n809\\n3\"}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads_as (forms[i], NULL, CLEAN);
}

static void
test_shapes (void)
{
  static const char *const cases[][2] = {
    { "7 1", "7\nk=1" },
    { "7\n1", "7\nk=1" },
    { "Easter 2026\n\n1234\n5678\n2", "1234\n5678\n2" },
    { "5555 4", "55\n55\n4" },
    { "1234/ 2", "1234/\n2" },
    { "[[1,2,3,4]] 2", "1234/\n2" },
    { "1/2/3/4 2", "1\n2\n3\n4\nk=2" },
    { "1\n2\n3\n4\n2", "1\n2\n3\n4\nk=2" },
    { "12345678/12345678 2", "12345678\n12345678\n2" },
    { "11\n22\n33\n44\n55\n10", "11\n22\n33\n44\n55\nk=10" },
    { "1.3/.56 2", "1.3\n.56\n2" },
    { "...\n123\n3", "...\n123\n3" },
    { "1 . 3\n. 5 6\n2", "1.3\n.56\n2" },
    { "[[1,null,3],[null,5,6]] 2", "1.3\n.56\n2" },
    { "{\"grid\": \"123456\", \"rows\": 2, \"columns\": 3, \"k\": 2}", "123\n456\n2" },
    { "{\"grid\": [[null,null]], \"labels\": [[null,null]], \"k\": 1}", "../\n1" },
    { "156790809 1000", "156\n790\n809\n1000" },
    { "1A5A6B7C9A0B8C0C9B", "1a 5a 6b\n7c 9a 0b\n8c 0c 9b\n3" },
    { "1x .\n2zz 3x\n5", "1x .\n2zz 3x\n5" },
    { "1k 2k / 3e 4e", "1k 2k\n3e 4e\n2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads_as (cases[i][0], NULL, cases[i][1]);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "There is no grid" },
    { "k=3", "There is no grid" },
    { "hello", "“hello” is not a digit" },
    { "156790809", "groups is missing" },
    { "156\n790\n809", "groups is missing" },
    { "1 5 6\n7 9 0\n8 0 9", "groups is missing" },
    { "15679080 3", "cells, 8, is not a square" },
    { "156\n79\n809\n3", "Line 2, column 1: Row 2 has 2 cells, but the first row has 3" },
    { "156/790/80", "Row 3 has 2 cells" },
    { "1 5 6\n7 19 0\n8 0 9\n3", "Line 2, column 3: “19” does not fit" },
    { "1 5 6 7 19 0 8 0 9 3", "“19” does not fit" },
    { "10 11 12 13 2", "“10” does not fit" },
    { "[[19],[15]] 2", "“19” does not fit" },
    { "[[\"19\",\"15\"],[\"12\",\"13\"]] 2", "“19” does not fit" },
    { "1,5,6\n7,13.5,0\n8,0,9\n3", "“13.5” does not fit" },
    { "1,5,6\n7,-9,0\n8,0,9\n3", "Line 2, column 3: “-9” is negative" },
    { "-1 5\n7 9\n2", "“-1” is negative" },
    { "1,5,6\n7,,0\n8,0,9\n3", "empty cell" },
    { ",5,6\n7,9,\n2", "same column" },
    { "1,0;5,0\n7,0;9,0\n2", "two different ways" },
    { "1,5 6\n7,9 0\n2", "two different ways" },
    { "x 5 6\n7 9 0\n8 0 9\n3", "Line 1, column 1: “x”" },
    { "O56\n790\n809\n3", "Line 1, column 1: “O56”" },
    { "Row 1: 156\n790\n809\n3", "Line 1, column 1" },
    { "Row 1: 156 (top)\n790\n809\n3", "Line 1, column 1" },
    { "Row 1 156\n790\n809\n3", "Line 1, column 1" },
    { "Row 1: 15\n790\n809\n3", "Line 1, column 1" },
    { "top 156\n790\n809\n3", "Line 1, column 1" },
    { "top: 1.6\n790\n809\n3", "Line 1, column 1" },
    { "ll6\n790\n809\n3", "Line 1, column 1" },
    { "Tira 156\nTira 790\n809\n3", "Line 1, column 1" },
    { "Mine: 156790809\n3", "Line 1, column 1" },
    { "gruops 3\n156790809", "“gruops”" },
    { "1,five,6\n7,9,0\n8,0,9\n3", "“five”" },
    { "#DIV/0!,5,6\n7,9,0\n8,0,9\n3", "“#DIV”" },
    { "1,5,#N/A\n7,9,#N/A\n2", "“#N”" },
    { "NaN,5\n7,9\n2", "“NaN”" },
    { "156790809 1.000", "not “1.000”" },
    { "156\n7?0\n809\n3", "Line 2, column 2: “?”" },
    { "156790809 0", "not “0”" },
    { "156790809 -3", "“-3” is negative" },
    { "156790809 k=-3", "not “-3”" },
    { "156790809 3.5", "not “3.5”" },
    { "156790809 k=3.5", "not “3.5”" },
    { "156790809 99999999999999999999999", "whole number from 1 to" },
    { "156790809 3 4", "two numbers" },
    { "156790809\n3 4", "two numbers" },
    { "k=3 156790809 k=3", "given twice" },
    { "1a5a6b7c90b8c0c9b", "column 9: “9” is not a digit with a label" },
    { "1a2abcdefg3a4a", "not a digit with a label" },
    { "1é2a3a4a", "not a digit with a label" },
    { "[[1,5],[7,9 2", "not closed" },
    { "[1,5,7,9]] 2", "“]”" },
    { "{\"grid\": [[1,5],[7,9]], \"k\": 2", "not closed" },
    { "{\"grid\": [[1,5],[7,9]], \"k\": -2}", "not “-2”" },
    { "{\"grid\": [[1,5],[7,9]], \"k\": 2, \"rows\": 3}", "which is 2 by 2" },
    { "{\"grid\": [[1,5],[7,9]], \"k\": 2} 7", "more text" },
    { "{\"grid\": [[1]], \"cells\": [[2]], \"k\": 1}", "“cells” is given twice" },
    { "{\"grid\": [[1]], \"solution\": [[7]]}", "A label such as" },
    { "{\"k\": 2}", "no member named" },
    { "{\"grid\" [[1]]}", "a colon" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    test_assert_refused (&partition_puzzle, cases[i][0], cases[i][1]);
}

static void
test_groups_from_elsewhere (void)
{
  g_autoptr (TsrOptions) options = tsr_options_new ("groups", "3", NULL);
  g_autoptr (TsrState) solving = test_read (&partition_puzzle, "5555 4", NULL);
  g_autoptr (TsrState) previous =
      partition_state_with_mode ((PartitionState *) solving, PARTITION_MODE_SET);
  g_autoptr (TsrState) next =
      tsr_puzzle_read (&partition_puzzle, "12\n34", -1, NULL, previous, NULL);
  g_autoptr (GError) error = NULL;

  assert_reads_as ("156790809", options, CLEAN);
  assert_reads_as ("156790809 3", options, CLEAN);
  assert_reads_as ("156 790 809", options, CLEAN);
  assert_reads_as ("1\n2\n1", options, "1\n2\n1\nk=3");
  g_assert_null (tsr_puzzle_read (&partition_puzzle, "156790809 9", -1, options, NULL, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_INPUT);

  g_assert_cmpuint (((PartitionState *) next)->grid.groups, ==, 4);
  g_assert_cmpint (((PartitionState *) next)->mode, ==, PARTITION_MODE_SET);
}

static void
test_label_names (void)
{
  static const struct
  {
    guint32 label;
    const char *name;
  } cases[] = {
    { 0, "a" }, { 25, "z" }, { 26, "aa" }, { 27, "ab" }, { 701, "zz" }, { 702, "aaa" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const PartitionName name = partition_label_to_name (cases[i].label);

      g_assert_cmpstr (name.text, ==, cases[i].name);
      g_assert_cmpuint (partition_label_from_name (name.text, strlen (name.text)), ==,
                        cases[i].label);
    }
}

/* Every shape, with one digit so that it is solvable, comes back from every format. */
static void
test_exports_read_back (void)
{
  static const TsrFormat formats[] = { TSR_FORMAT_TEXT, TSR_FORMAT_COMPACT, TSR_FORMAT_JSON,
                                       TSR_FORMAT_CSV };
  static const char *const puzzles[] = { "7 1",           "11111111/ 2",
                                         "1/1/1/1 2",     "11111111/11111111 4",
                                         ".11/111/.1. 2", "111111/111111/111111/111111/111111 30" };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (formats); j++)
      {
        g_autoptr (TsrState) state = test_read (&partition_puzzle, puzzles[i], NULL);
        g_autoptr (TsrResult) result = test_run (&partition_solve_operation, state, NULL);
        g_autofree char *text = test_write (result, formats[j]);
        g_autoptr (GString) expected = g_string_new (NULL);

        partition_text_append_puzzle (expected, partition_result_get_grid (result),
                                      partition_result_get_grouping (result)->labels);
        assert_reads_as (text, NULL, expected->str);
        assert_reads_as (expected->str, NULL, expected->str);
      }
}

static void
test_random_round_trips (void)
{
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint round = 0; round < 3000; round++)
    {
      guint8 cells[16];
      const PartitionGrid grid = { 1 + tsr_random_below (&random, 4),
                                   1 + tsr_random_below (&random, 4),
                                   1 + tsr_random_below (&random, round % 2 ? 16 : 2000), cells };
      g_autoptr (GString) text = g_string_new (NULL);

      for (gsize cell = 0; cell < sizeof cells; cell++)
        cells[cell] = tsr_random_below (&random, 3) == 0
                          ? PARTITION_HOLE
                          : tsr_random_below (&random, round % 3 ? 10 : 1);
      partition_text_append_puzzle (text, &grid, NULL);
      assert_reads_as (text->str, NULL, text->str);
    }
}

static char *
repeat (const char *piece, guint n_times, const char *end)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_times; i++)
    g_string_append (text, piece);
  return g_string_free (g_string_append (text, end), FALSE);
}

static void
test_limits (void)
{
  g_autofree char *row = repeat ("7,", 999, "7\n");
  g_autofree char *table = repeat (row, 1000, "25");
  g_autofree char *wide = repeat ("7", PARTITION_MAX_SIDE + 1, "/ 1");
  g_autofree char *tall = repeat ("7/", PARTITION_MAX_SIDE + 1, " 1");
  g_autofree char *many = g_strnfill ((gsize) 2049 * 2049, '7');
  g_autofree char *titles = repeat ("Title\n", 101, "7 1");
  g_autofree char *members = repeat ("a: 1, ", 10001, "}");
  g_autofree char *object = g_strconcat ("{", members, NULL);
  g_autoptr (TsrState) state = test_read (&partition_puzzle, table, NULL);
  const PartitionGrid *grid = &((PartitionState *) state)->grid;

  g_assert_cmpuint (grid->rows, ==, 1000);
  g_assert_cmpuint (grid->columns, ==, 1000);
  g_assert_cmpuint (grid->groups, ==, 25);
  test_assert_refused (&partition_puzzle, wide, "too large");
  test_assert_refused (&partition_puzzle, tall, "too large");
  test_assert_refused (&partition_puzzle, many, "too large");
  test_assert_refused (&partition_puzzle, titles, "Line 101");
  test_assert_refused (&partition_puzzle, object, "limit of 10,000");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/parse/forms-of-one-grid", test_forms_of_one_grid);
  g_test_add_func ("/partition/parse/shapes", test_shapes);
  g_test_add_func ("/partition/parse/refusals", test_refusals);
  g_test_add_func ("/partition/parse/groups-from-elsewhere", test_groups_from_elsewhere);
  g_test_add_func ("/partition/parse/label-names", test_label_names);
  g_test_add_func ("/partition/parse/exports-read-back", test_exports_read_back);
  g_test_add_func ("/partition/parse/random-round-trips", test_random_round_trips);
  g_test_add_func ("/partition/parse/limits", test_limits);
  return g_test_run ();
}
