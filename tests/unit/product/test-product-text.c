/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "puzzles/product/formats/product-text.h"
#include "puzzles/product/operations/product-answer.h"
#include "support/test-support.h"

#define CONSTRAINTS "The input does not meet the constraints. "

static void
assert_reads_as (const char *text, const char *expected)
{
  g_autoptr (TsrState) state = test_read (&product_puzzle, text, NULL);
  g_autofree char *clean = product_puzzle.serialize (state);

  g_assert_cmpstr (clean, ==, expected);
}

static void
test_forms_of_n (void)
{
  static const char *const forms[] = {
    "1000",
    "+1000",
    "001000",
    "1 000",
    "1\u00a0000",
    "1\u202f000",
    "1'000",
    "1_000",
    "١٬٠٠٠",
    "１０００",
    "1000.0",
    "1,000",
    "1,000.00",
    "1e3",
    "1E+03",
    "1.000E+03",
    "0.01e5",
    "10^3",
    "10³",
    "n=1000",
    "N: 1 000",
    "“1000”",
    "\"1 000\",,",
    "1000\t\t",
    "1000;;",
    "\ufeff1000\r\n\r\n",
    "n\n1000",
    "Total\n1000",
    "Problem 7\n\n1000",
    "Split into 3 parts\n1000",
    "Puzzle 4\n1000",
    "Part 2\nMy favourite puzzle\n1000",
    "[1000]",
    "[[\"1000\"]]",
    "{\"n\": 1000}",
    "{\n  \"title\": \"a, b \\\" 7\",\n  \"n\": \"1 000\"\n}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads_as (forms[i], "1000");

  assert_reads_as ("1,000,000", "1000000");
  assert_reads_as ("1.000.000", "1000000");
  assert_reads_as ("1.2345E+04", "12345");
}

static void
test_settings (void)
{
  static const char *const forms[] = {
    "13 k=400",
    "13; PARTS 400",
    "k = 400, n = 13",
    "n,k\n13,400",
    "k\tn\n400\t13",
    "{\"n\":13,\"k\":400}",
    "{\"parts\": 400, \"unbounded\": false, \"n\": 13}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_reads_as (forms[i], "13; parts 400");

  assert_reads_as ("k=any 20", "20; parts any");
  assert_reads_as ("unbounded 10^12", "1000000000000; unbounded");
  assert_reads_as ("split 1 200 300 0", "501; parts 4; split 1 + 200 + 300 + 0");
  assert_reads_as ("{\"n\": 13, \"split\": [1, 2, 10]}", "13; split 1 + 2 + 10");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "0", "n must be at least 1" },
    { "-9", "n must be at least 1" },
    { "1000000001", "n must be at most" },
    { "18446744073709551629", "n must be at most" },
    { "9^99999999999999999999999", "n must be at most" },
    { "1e1000 unbounded", "1,000 digits" },
    { "13.5", "“13.5” is not a whole number" },
    { "1.25e1", "“1.25e1” is not a whole number" },
    { "13 apples", "“apples” is not a whole number" },
    { "Total,Pieces\n13,400", "second number" },
    { "1/2", "“1/2” is not a whole number" },
    { "0x10", "“0x10” is not a whole number" },
    { "thirteen", "“thirteen” is not a whole number" },
    { "1.000", "decimals or thousands" },
    { "{\"n\": \"1.000\"}", "decimals or thousands" },
    { "5000 k=1.000", "decimals or thousands" },
    { "n is 13\n4", "Line 1, column 3: “is”" },
    { "Let k be 4\n13", "Line 1, column 7: “be”" },
    { "x = 13\n4", "Line 1, column 1" },
    { "l3\n4", "Line 1, column 1" },
    { "prats 4\n13", "Line 1, column 1" },
    { "13 14", "second number" },
    { "13,5", "second number" },
    { "13\t500", "second number" },
    { "[13,500]", "second number" },
    { "13 k=", "missing" },
    { "k=3", "missing" },
    { "{}", "missing" },
    { "13 k=0", "k must be at least 1" },
    { "13 split 1 2 3", "add up to 6" },
    { "13 k=2 split 1 2 10", "k is 2" },
    { "split 5 -1", "negative" },
    { "split 5 +", "missing" },
    { "split 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "up to 16 parts" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      test_assert_refused (&product_puzzle, cases[i][0], CONSTRAINTS);
      test_assert_refused (&product_puzzle, cases[i][0], cases[i][1]);
    }
}

static void
test_digit_limit (void)
{
  g_autofree char *nines = g_strnfill (1 << 20, '9');
  g_autofree char *longest = g_strdup_printf ("%.1000s; unbounded", nines);
  g_autofree char *too_long = g_strdup_printf ("%s; unbounded", nines);

  assert_reads_as (longest, longest);
  test_assert_refused (&product_puzzle, too_long, "1,000 digits");
}

static void
test_exported_json_reads_back (void)
{
  static const char *const texts[] = { "13", "1000; parts 300",
                                       "1000000000000; parts 5; unbounded" };
  const TsrOperation *const operations[] = { &product_solve_operation,
                                             test_find_operation (&product_puzzle, "steps") };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    for (guint j = 0; j < G_N_ELEMENTS (operations); j++)
      {
        g_autoptr (TsrState) state = test_read (&product_puzzle, texts[i], NULL);
        g_autoptr (TsrResult) result = test_run (operations[j], state, NULL);
        g_autofree char *json = test_write (result, TSR_FORMAT_JSON);

        assert_reads_as (json, texts[i]);
      }
}

static void
test_edit_keeps_the_rest (void)
{
  g_autoptr (TsrState) state = test_read (&product_puzzle, "10^12; parts 2; unbounded", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (TsrState) edited =
      product_text_edit ((ProductState *) state, PRODUCT_FIELD_N, "٢٠", NULL);
  g_autofree char *text = product_puzzle.serialize (edited);

  g_assert_cmpstr (text, ==, "20; parts 2; unbounded");
  g_assert_null (
      product_text_edit ((ProductState *) state, PRODUCT_FIELD_UNBOUNDED, "false", &error));
  test_assert_contains (error->message, CONSTRAINTS "n must be at most");
}

static TsrState *
load (const char *json, GError **error)
{
  g_autoptr (JsonObject) object = tsr_json_parse_object (json, NULL);

  return product_puzzle.load (object, error);
}

static void
test_save_keeps_everything (void)
{
  const char *saved = "{\"n\":\"10\",\"k\":\"3\",\"best_k\":true,\"unbounded\":true,"
                      "\"view\":\"levelling\",\"start\":\"0 1 9\",\"split\":\"2 1 7\"}";
  g_autoptr (TsrState) state = load (saved, NULL);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autofree char *again = NULL;

  product_puzzle.save (state, builder);
  again = tsr_json_to_string (json_builder_end_object (builder), FALSE);
  g_assert_cmpstr (again, ==, saved);
}

static void
test_load_refuses_damage (void)
{
  static const char *const members[] = {
    "\"k\":\"3\"",
    "\"n\":\"0\",\"k\":\"3\"",
    "\"n\":\"1 3\",\"k\":\"3\"",
    "\"n\":\"1000000001\",\"k\":\"3\"",
    "\"n\":\"13\",\"k\":\"0\"",
    "\"n\":\"13\",\"k\":\"3\",\"view\":\"cube\"",
    "\"n\":\"13\",\"k\":\"3\",\"start\":\"1 12\"",
    "\"n\":\"13\",\"k\":\"3\",\"split\":\"-1 1 13\"",
    "\"n\":\"17\",\"k\":\"17\",\"split\":\"1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\"",
  };

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *json = g_strdup_printf ("{%s}", members[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (load (json, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_DAMAGED);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/product/text/forms-of-n", test_forms_of_n);
  g_test_add_func ("/product/text/settings", test_settings);
  g_test_add_func ("/product/text/refusals", test_refusals);
  g_test_add_func ("/product/text/digit-limit", test_digit_limit);
  g_test_add_func ("/product/text/json-reads-back", test_exported_json_reads_back);
  g_test_add_func ("/product/text/edit", test_edit_keeps_the_rest);
  g_test_add_func ("/product/state/save", test_save_keeps_everything);
  g_test_add_func ("/product/state/damage", test_load_refuses_damage);
  return g_test_run ();
}
