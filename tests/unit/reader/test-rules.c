/* SPDX-License-Identifier: MIT */

/* The shared rules one by one, the limits, and how the command line passes on what they find. */

#include "core/io/reader/tsr-table.h"
#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "reader-support.h"

static TsrToken
make_token (const char *text)
{
  return tsr_token_from_span (text, strchr (text, '\0'));
}

static void
test_words (void)
{
  static const char *const near[] = { "Turn", "trun", "tunr", "tun", "turnn", "tirn" };
  static const char *const far[] = { "burn", "tarp", "tu", "turned", "tnru" };
  const TsrToken white = make_token ("WEIß");

  g_assert_true (tsr_token_is (&white, "white|weiß"));
  g_assert_false (tsr_token_is (&white, "weißer|schneeweiß|wei"));
  for (gsize i = 0; i < G_N_ELEMENTS (near); i++)
    g_assert_true (tsr_token_is_near (&(TsrToken){ near[i], strlen (near[i]) }, "hand|turn"));
  for (gsize i = 0; i < G_N_ELEMENTS (far); i++)
    g_assert_false (tsr_token_is_near (&(TsrToken){ far[i], strlen (far[i]) }, "hand|turn"));
}

static void
test_whole_numbers (void)
{
  static const char *const whole[] = { "7", "+7", "7.", "7.00", "7.0000", "7.000e+00", "7E+00" };
  static const char *const others[] = { "7.000", "7.5", "7.01", "7e+01", "-7", ".0" };
  const TsrToken huge = make_token ("18446744073709551616");

  for (gsize i = 0; i < G_N_ELEMENTS (whole); i++)
    {
      TsrToken token = make_token (whole[i]);

      tsr_token_make_whole (&token);
      g_assert_true (token.kind == TSR_TOKEN_NUMBER && tsr_token_get_number (&token) == 7);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      TsrToken token = make_token (others[i]);

      tsr_token_make_whole (&token);
      g_assert_cmpint (token.kind, ==, TSR_TOKEN_OTHER);
    }
  g_assert_cmpuint (tsr_token_get_number (&huge), ==, G_MAXUINT64);
}

static void
test_table (void)
{
  g_auto (TsrReader) reader = { 0 };
  g_auto (TsrTable) table = { 0 };

  tsr_reader_init (&reader, tsr_registry_find ("bingo")->notation, "é,,\"B9 x\"\n[n: [7]]");
  g_assert_true (tsr_table_read (&table, &reader, reader.body, NULL));
  g_assert_cmpuint (table.n_tokens, ==, 5);
  g_assert_cmpuint (tsr_token_get_column (&table.tokens[1], 0), ==, 2);
  g_assert_true (table.tokens[1].quoted && table.tokens[2].in_string);
  g_assert_true (table.tokens[3].starts_line && table.tokens[3].is_key);
  g_assert_true (table.tokens[4].starts_row && !table.tokens[4].starts_line);
  g_assert_cmpuint (table.tokens[4].depth, ==, 2);
  test_assert_refused (tsr_registry_find ("bingo"), "Año\n“B9” é", "Line 2, column 6: “é”");
}

static char *
repeat (const char *head, const char *piece, guint n_times, const char *tail)
{
  GString *text = g_string_new (head);

  for (guint i = 0; i < n_times; i++)
    g_string_append (text, piece);
  return g_string_free (g_string_append (text, tail), FALSE);
}

/* Each is read at its limit, and refused by name just past it. */
static void
test_limits (void)
{
  static const struct
  {
    const char *puzzle, *head, *piece, *tail;
    guint limit;
    const char *message;
  } cases[] = {
    { "product", "", "Title\n", "13", 100,
      "Line 101, column 1: There are more title and header lines than the limit of 100." },
    { "product", "", "a", "\n13", 256 * 1024, "longer than the limit of 256 KiB" },
    { "product", "{\"n\": 13", ", \"a\": 1", "}", 9999, "more members than the limit of 10,000" },
    { "product", "", "13\n", "", TSR_MAX_ITEMS, "more puzzles or games than the limit of 10,000" },
    { "mills", "", "1. d6 *\n", "", TSR_MAX_ITEMS,
      "more puzzles or games than the limit of 10,000" },
    { "bingo", "B9 ", "and ", "", 499999, "more values than the limit of 500,000" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *most = repeat (cases[i].head, cases[i].piece, cases[i].limit, cases[i].tail);
      g_autofree char *more =
          repeat (cases[i].head, cases[i].piece, cases[i].limit + 1, cases[i].tail);
      g_autoptr (GError) error = NULL;
      g_auto (TsrInput) input = { 0 };

      test_read_input (&input, cases[i].puzzle, most, NULL, &error);
      g_assert_no_error (error);
      test_assert_refused (tsr_registry_find (cases[i].puzzle), more, cases[i].message);
    }
}

static void
test_document_limit (void)
{
  g_autofree char *text = repeat ("{\"format\": \"tessera\", \"a\": [", "0,", 501000, "0]}");
  g_autoptr (GError) error = NULL;
  g_auto (TsrInput) input = { 0 };

  g_assert_false (test_read_input (&input, "product", text, NULL, &error));
  test_assert_contains (error->message, "more values than the limit of 500,000");
}

static void
test_item_titles (void)
{
  static const char *const cases[][4] = {
    { "partition", "156790809 3\n11/11/11 1", "3 × 3, 3 groups", "3 × 2, 1 group" },
    { "partition", "Monday\n5555 4\n\nTuesday\n1111 2", "Monday", "Tuesday" },
    { "mills", "[Event \"Final\"]\n[White \"Ana\"]\n[Black \"Bob\"]\n1. d6 *\n1. a1 g7 *",
      "Ana – Bob, Final", "1. a1 g7 *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (TsrInput) input = { 0 };

      g_assert_true (test_read_input (&input, cases[i][0], cases[i][1], NULL, NULL));
      g_assert_cmpstrv (input.items, ((const char *[]){ cases[i][2], cases[i][3], NULL }));
      test_assert_refused (tsr_registry_find (cases[i][0]), cases[i][1], "2 puzzles or games");
    }
}

static void
test_command_line (void)
{
  static const struct
  {
    const char *arguments, *input;
    int status;
    const char *out, *err;
  } cases[] = {
    { "product", "Sunday\n13 -> 80", 0, "4 4 5\n", "Skipped a title and an expected answer.\n" },
    { "product", "13", 0, "4 4 5\n", "" },
    { "product", "13\n14\n15", 2, "",
      "The input holds 3 puzzles or games. Choose one with --item.\n" },
    { "product --item 2", "13\n14\n15", 0, "4 5 5\n", "" },
    { "product --item 4", "13\n14\n15", 2, "",
      "--item takes a whole number from 1 to 3, not “4”.\n" },
    { "product --item 1", "13", 0, "4 4 5\n", "" },
    { "product --item 2", "13", 2, "", "--item takes a whole number from 1 to 1, not “2”.\n" },
    { "mills --record --item 2", "[Variant \"Lasker\"] 1. d6 *\n1. a1 *", 0, "1. a1 *\n", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *out = NULL;
      g_autofree char *err = NULL;

      g_assert_cmpint (test_run_cli (cases[i].arguments, cases[i].input, &out, &err), ==,
                       cases[i].status);
      g_assert_cmpstr (out, ==, cases[i].out);
      g_assert_cmpstr (err, ==, cases[i].err);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/reader/words", test_words);
  g_test_add_func ("/reader/whole-numbers", test_whole_numbers);
  g_test_add_func ("/reader/table", test_table);
  g_test_add_func ("/reader/limits", test_limits);
  g_test_add_func ("/reader/document-limit", test_document_limit);
  g_test_add_func ("/reader/item-titles", test_item_titles);
  g_test_add_func ("/reader/command-line", test_command_line);
  return g_test_run ();
}
