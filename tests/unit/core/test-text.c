/* SPDX-License-Identifier: MIT */

#include "core/io/tsr-scanner.h"
#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "support/test-support.h"

static void
assert_cleans_to (const char *bytes, gsize length, const char *expected)
{
  g_autofree char *clean = tsr_text_clean (bytes, length, NULL);

  g_assert_cmpstr (clean, ==, expected);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8",    "UTF-16", "UTF-16LE",
                                           "UTF-16BE", "UTF-32", "WINDOWS-1252" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *bytes =
          g_convert ("“Weiß” 1\r\n2", -1, encodings[i], "UTF-8", NULL, &length, NULL);

      assert_cleans_to (bytes, length, "\"Weiß\" 1\n2");
    }
}

static void
test_folding (void)
{
  static const char *const pairs[][2] = {
    { "a\rb\r\nc\nd", "a\nb\nc\nd" },
    { "٣ ۴ ५ ６ 𝟕", "3 4 5 6 7" },
    { "1\xc2\xa0"
      "000\xe2\x80\xaf"
      "000",
      "1 000 000" },
    { "B–9 −5 ‘w’", "B-9 -5 'w'" },
    { "\xe2\x80\x8f"
      "1،2",
      "1,2" },
    { "2²", "2²" },
    { "sep=;\n1;2", "     \n1;2" },
    { "```csv\n1\n```", "      \n1\n   " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    assert_cleans_to (pairs[i][0], strlen (pairs[i][0]), pairs[i][1]);
}

static void
test_binary (void)
{
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0";
  g_autoptr (GError) error = NULL;

  g_assert_null (tsr_text_clean (png, sizeof png - 1, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_INPUT);
}

static void
test_nesting (void)
{
  g_autofree char *deepest = g_strnfill (TSR_MAX_NESTING, '(');
  g_autofree char *too_deep = g_strconcat (deepest, "\n {", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (tsr_text_check_nesting (deepest, NULL));
  g_assert_false (tsr_text_check_nesting (too_deep, &error));
  test_assert_contains (error->message, "Line 2, column 2");
}

static void
test_tokens (void)
{
  TsrScanner scanner = tsr_scanner_start ("WEIß-9\n  18446744073709551616");
  TsrToken token = tsr_scanner_next (&scanner);

  g_assert_true (tsr_token_is_any (&token, "white|weiß"));
  g_assert_false (tsr_token_is (&token, "wei"));
  token = tsr_scanner_next (&scanner);
  g_assert_true (token.attached && tsr_token_is_symbol (&token, "+-"));
  token = tsr_scanner_next (&scanner);
  g_assert_cmpuint (tsr_token_get_number (&token), ==, 9);
  g_assert_cmpuint (token.column, ==, 6);
  token = tsr_scanner_next_value (&scanner);
  g_assert_cmpuint (tsr_token_get_number (&token), ==, G_MAXUINT64);
  g_assert_true (token.line == 2 && token.column == 3 && !token.attached);
  g_assert_cmpint (tsr_scanner_next (&scanner).kind, ==, TSR_TOKEN_END);
}

static gboolean
starts_with_k (TsrScanner line)
{
  const TsrToken token = tsr_scanner_next (&line);

  return tsr_token_is (&token, "k");
}

static guint
find_first_data_line (const char *text)
{
  TsrScanner scanner = tsr_scanner_start (text);

  tsr_scanner_skip_headings (&scanner, starts_with_k);
  return scanner.line;
}

static void
test_headings (void)
{
  g_assert_cmpuint (find_first_data_line ("Puzzle 7\n\na,b\n1,2"), ==, 4);
  g_assert_cmpuint (find_first_data_line ("Puzzle\nk=3\n1,2"), ==, 2);
  g_assert_cmpuint (find_first_data_line ("only words\nhere"), ==, 1);
  g_assert_cmpuint (find_first_data_line ("Title\nRow 1\nRow 2\n3"), ==, 2);
}

static void
test_heading_limits (void)
{
  g_autofree char *blank = g_strnfill (1000, '\n');
  g_autofree char *word = g_strnfill (300000, 'a');
  g_autofree char *after_blank = g_strconcat (blank, "Title\n1", NULL);
  g_autofree char *long_title = g_strconcat ("Title\n", word, "\n1", NULL);
  g_autoptr (GString) titles = g_string_new ("1");

  for (guint i = 0; i < 150; i++)
    g_string_prepend (titles, "Title\n");
  g_assert_cmpuint (find_first_data_line (titles->str), ==, 101);
  g_assert_cmpuint (find_first_data_line (long_title), ==, 2);
  g_assert_cmpuint (find_first_data_line (after_blank), ==, 1002);
}

static gboolean
is_near_turn (const char *text)
{
  return tsr_token_is_near (&(TsrToken){ TSR_TOKEN_WORD, text, strlen (text) }, "turn");
}

static void
test_slips (void)
{
  static const char *const near[] = { "Turn", "trun", "tunr", "tun", "turnn", "tirn" };
  static const char *const far[] = { "burn", "tarp", "tu", "turned", "tnru" };

  for (gsize i = 0; i < G_N_ELEMENTS (near); i++)
    g_assert_true (is_near_turn (near[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (far); i++)
    g_assert_false (is_near_turn (far[i]));
}

static void
test_token_without_text (void)
{
  const TsrToken token = { TSR_TOKEN_END };
  g_autofree char *text = tsr_token_dup_text (&token);

  g_assert_cmpstr (text, ==, "");
  g_assert_false (tsr_token_is_any (&token, "a|b"));
  g_assert_false (tsr_token_is_near (&token, "a"));
}

static void
test_numbers (void)
{
  g_autofree char *count = tsr_format_count (451206);
  g_autofree char *digits = tsr_format_digits ("-100000000000000000000");
  g_autofree char *decimal = tsr_format_decimal (1234.567, 2);

  g_assert_cmpstr (count, ==, "451,206");
  g_assert_cmpstr (digits, ==, "-100,000,000,000,000,000,000");
  g_assert_cmpstr (decimal, ==, "1,234.57");
  g_assert_cmpuint (tsr_plural_of_digits ("1"), ==, 1);
  g_assert_cmpuint (tsr_plural_of_digits ("70000000000000000000001"), ==, 1000001);
}

static void
test_csv_field (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  tsr_output_append_csv_text (&(TsrOutput){ .text = text }, "=SUM(\"a\",1)");
  g_assert_cmpstr (text->str, ==, "\"'=SUM(\"\"a\"\",1)\"");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/text/folding", test_folding);
  g_test_add_func ("/text/binary", test_binary);
  g_test_add_func ("/text/nesting", test_nesting);
  g_test_add_func ("/text/tokens", test_tokens);
  g_test_add_func ("/text/headings", test_headings);
  g_test_add_func ("/text/heading-limits", test_heading_limits);
  g_test_add_func ("/text/slips", test_slips);
  g_test_add_func ("/text/token-without-text", test_token_without_text);
  g_test_add_func ("/text/numbers", test_numbers);
  g_test_add_func ("/text/csv-field", test_csv_field);
  return g_test_run ();
}
