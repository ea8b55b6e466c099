/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "core/tsr-random.h"
#include "puzzles/product/operations/product-steps.h"
#include "support/test-support.h"

#define MAX_TABLE_N 90

G_GNUC_PRINTF (2, 3)
static TsrResult *
run (const TsrOperation *operation, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autoptr (TsrState) state = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  state = test_read (&product_puzzle, text, NULL);
  return test_run (operation, state, NULL);
}

static void
assert_integer (mpz_srcptr value, const char *expected)
{
  g_autofree char *digits = product_integer_to_string (value);

  g_assert_cmpstr (digits, ==, expected);
}

static void
assert_product (const char *text, const char *expected)
{
  g_autoptr (TsrResult) result = run (&product_solve_operation, "%s", text);

  assert_integer (((ProductAnswer *) result)->product, expected);
}

/* From OEIS A006501 and A000792. */
static void
test_published_values (void)
{
  assert_product ("10", "36");
  assert_product ("52", "5202");
  assert_product ("10; parts any", "36");
  assert_product ("20; parts any", "1458");
  assert_product ("43; parts any", "6377292");
  assert_product ("1000000000", "37037037037037036925925926");
}

static void
test_dynamic_programming (void)
{
  /* The best product of n in exactly k parts. */
  static guint64 best[MAX_TABLE_N + 1][MAX_TABLE_N + 3] = { { 1 } };

  for (guint n = 1; n <= MAX_TABLE_N; n++)
    {
      g_autoptr (TsrResult) any = run (&product_solve_operation, "%u; parts any", n);
      guint best_k = 1;

      for (guint k = 1; k <= n + 2; k++)
        {
          g_autoptr (TsrResult) result = run (&product_solve_operation, "%u; parts %u", n, k);

          for (guint last = 1; last <= n; last++)
            best[n][k] = MAX (best[n][k], last * best[n - last][k - 1]);

          g_assert_cmpuint (mpz_get_ui (((ProductAnswer *) result)->product), ==, best[n][k]);
          if (best[n][k] > best[n][best_k])
            best_k = k;
        }

      g_assert_cmpuint (mpz_get_ui (((ProductState *) any->state)->k), ==, best_k);
      g_assert_cmpuint (mpz_get_ui (((ProductAnswer *) any)->product), ==, best[n][best_k]);
    }
}

static void
test_brute_force (void)
{
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint round = 0; round < 100; round++)
    {
      guint n = 1 + tsr_random_below (&random, 900);
      g_autoptr (TsrResult) result = run (&product_solve_operation, "%u", n);
      g_autofree char *text = test_write (result, TSR_FORMAT_TEXT);
      g_autofree char *expected = NULL;
      guint most = 0, best_a = 0, best_b = 0;

      for (guint a = 0; 3 * a <= n; a++)
        for (guint b = a; a + 2 * b <= n; b++)
          if (a * b * (n - a - b) >= most)
            {
              most = a * b * (n - a - b);
              best_a = a;
              best_b = b;
            }

      expected = g_strdup_printf ("%u %u %u\n", best_a, best_b, n - best_a - best_b);
      g_assert_cmpstr (text, ==, expected);
    }
}

static void
assert_digits_match_expansion (mpz_srcptr n, mpz_srcptr k)
{
  g_auto (ProductBest) best;
  g_autofree char *digits = NULL;
  PRODUCT_INTEGER (value);

  product_best_init (&best, n, k);
  product_best_expand (&best, value);
  digits = product_integer_to_string (value);
  product_best_count_digits (&best, value);
  g_assert_cmpuint (mpz_get_ui (value), ==, strlen (digits));
}

static void
test_digits_against_expansion (void)
{
  TsrRandom random = tsr_random_seeded (2, 0);
  PRODUCT_INTEGER (n);
  PRODUCT_INTEGER (k);

  for (guint round = 0; round < 300; round++)
    {
      mpz_set_ui (n, 1 + tsr_random_below (&random, 200000));
      mpz_set_ui (k, 1 + tsr_random_below (&random, mpz_get_ui (n)));
      assert_digits_match_expansion (n, k);
    }

  /* Products at a power of ten, and a hair's breadth to either side. */
  mpz_set_ui (k, 7);
  for (guint offset = 0; offset <= 2; offset++)
    {
      mpz_ui_pow_ui (n, 10, 400);
      mpz_mul_ui (n, n, 7);
      mpz_add_ui (n, n, offset);
      mpz_sub_ui (n, n, 1);
      assert_digits_match_expansion (n, k);
    }

  /* 4¹⁰⁰⁰ × 5²⁰⁰⁰ is one too, although neither part is. */
  mpz_set_ui (n, 14000);
  mpz_set_ui (k, 3000);
  assert_digits_match_expansion (n, k);
}

static void
test_digits_of_huge_products (void)
{
  g_autoptr (TsrResult) threes = run (&product_solve_operation, "3e40; parts any; unbounded");
  g_autoptr (TsrResult) twos = run (&product_solve_operation, "2e40; parts 1e40; unbounded");
  g_autoptr (TsrResult) largest = run (&product_solve_operation, "9e999; parts any; unbounded");
  g_autofree char *digits = product_integer_to_string (((ProductAnswer *) largest)->n_digits);

  /* The first decimals of log₁₀ 3 and log₁₀ 2, plus one. */
  assert_integer (((ProductAnswer *) threes)->n_digits, "4771212547196624372950279032551153092002");
  assert_integer (((ProductAnswer *) twos)->n_digits, "3010299956639811952137388947244930267682");
  g_assert_cmpuint (strlen (digits), ==, 1000);
  g_assert_true (g_str_has_prefix (digits, "14313637641589873118850837097653459276"));
}

static void
test_expansion_limit (void)
{
  g_autoptr (TsrResult) longest = run (&product_solve_operation, "99990; parts 9999");
  g_autoptr (TsrResult) too_long = run (&product_solve_operation, "100000; parts 10000");

  assert_integer (((ProductAnswer *) longest)->n_digits, "10000");
  g_assert_true (((ProductAnswer *) longest)->expanded);
  assert_integer (((ProductAnswer *) too_long)->n_digits, "10001");
  g_assert_false (((ProductAnswer *) too_long)->expanded);
  test_assert_contains (too_long->headline, "10¹⁰⁰⁰⁰");
}

static void
assert_rejected (const TsrResult *result)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (result->operation->check (result, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_WRONG_ANSWER);
}

static void
assert_rejected_if_raised (const TsrResult *result, mpz_ptr value)
{
  mpz_add_ui (value, value, 1);
  assert_rejected (result);
  mpz_sub_ui (value, value, 1);
}

static void
test_checker (void)
{
  g_autoptr (TsrResult) small = run (&product_solve_operation, "13");
  g_autoptr (TsrResult) large = run (&product_solve_operation, "1e9; parts any");
  g_autoptr (TsrResult) twos = run (&product_solve_operation, "6");
  ProductAnswer *answer = (ProductAnswer *) small;

  assert_rejected_if_raised (small, answer->product);
  assert_rejected_if_raised (small, answer->n_digits);
  assert_rejected_if_raised (small, answer->best.groups[0].count);
  assert_rejected_if_raised (large, ((ProductAnswer *) large)->n_digits);

  /* 3 + 3 + 7 is a true split with a true product, but not the best. */
  mpz_set_ui (answer->best.groups[0].size, 3);
  mpz_set_ui (answer->best.groups[1].size, 7);
  mpz_set_ui (answer->product, 63);
  assert_rejected (small);

  ((ProductState *) twos->state)->best_k = TRUE;
  assert_rejected (twos);
}

static void
assert_moves_lead_to_level (const ProductSteps *steps)
{
  const ProductSplit *last = &steps->steps[steps->n_steps - 1].split;

  for (const ProductStep *step = steps->steps + 1; step < steps->steps + steps->n_steps; step++)
    {
      gulong amount = mpz_get_ui (step->amount);

      for (guint i = 0; i < last->n_parts; i++)
        g_assert_cmpuint (mpz_get_ui (step->split.parts[i]) + (i == step->move.from ? amount : 0),
                          ==,
                          mpz_get_ui (step[-1].split.parts[i]) + (i == step->move.to ? amount : 0));

      /* Even the last unit went from a larger part to a smaller. */
      g_assert_cmpint (
          mpz_cmp (step->split.parts[step->move.from], step->split.parts[step->move.to]), >=, 0);
    }

  for (guint i = 0; i < last->n_parts; i++)
    for (guint j = 0; j < last->n_parts; j++)
      g_assert_cmpuint (mpz_get_ui (last->parts[i]), <=, mpz_get_ui (last->parts[j]) + 1);
}

static void
test_steps (void)
{
  TsrRandom random = tsr_random_seeded (3, 0);

  for (guint round = 0; round < 600; round++)
    {
      g_autoptr (GString) split = g_string_new ("1");
      g_autoptr (TsrResult) result = NULL;

      for (guint i = 0; i < round % PRODUCT_MAX_SPLIT_PARTS; i++)
        g_string_append_printf (split, "+%u",
                                tsr_random_below (&random, round % 3 == 0 ? 100000 : 9));

      result = run (&product_steps_operation, "split %s", split->str);
      assert_moves_lead_to_level ((ProductSteps *) result);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/product/published-values", test_published_values);
  g_test_add_func ("/product/dynamic-programming", test_dynamic_programming);
  g_test_add_func ("/product/brute-force", test_brute_force);
  g_test_add_func ("/product/digits/against-expansion", test_digits_against_expansion);
  g_test_add_func ("/product/digits/huge", test_digits_of_huge_products);
  g_test_add_func ("/product/digits/expansion-limit", test_expansion_limit);
  g_test_add_func ("/product/checker", test_checker);
  g_test_add_func ("/product/steps", test_steps);
  return g_test_run ();
}
