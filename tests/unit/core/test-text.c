/* SPDX-License-Identifier: MIT */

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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text/encodings", test_encodings);
  g_test_add_func ("/text/folding", test_folding);
  g_test_add_func ("/text/binary", test_binary);
  g_test_add_func ("/text/numbers", test_numbers);
  return g_test_run ();
}
