/* SPDX-License-Identifier: MIT */

#include "product-words.h"

#include <math.h>

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"

#define MAX_SPELLED_OUT_PARTS 8
#define MAX_FACTOR_DIGITS 12

char *
product_words_brief (mpz_srcptr value, guint max_digits)
{
  g_autofree char *digits = product_integer_to_string (value);
  g_autofree char *ends = NULL;
  gsize length = strlen (digits);
  int kept = MIN (max_digits / 2, 6);

  if (length <= max_digits)
    return tsr_format_digits (digits);

  /* The word joiner keeps both ends on one line. */
  ends = g_strdup_printf ("%.*s…\u2060%s", kept, digits, digits + length - kept);
  return tsr_format_left_to_right (ends);
}

char *
product_words_number (mpz_srcptr value)
{
  return product_words_brief (value, PRODUCT_MAX_SHOWN_DIGITS);
}

static void
append_number (GString *formula, const char *sign, mpz_srcptr value, guint max_digits)
{
  g_autofree char *number = product_words_brief (value, max_digits);

  g_string_append_printf (formula, "%s%s", formula->len > 0 ? sign : "", number);
}

static void
append_exponent (GString *formula, mpz_srcptr exponent)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *digits = product_integer_to_string (exponent);

  if (strlen (digits) > MAX_FACTOR_DIGITS)
    append_number (formula, "^", exponent, MAX_FACTOR_DIGITS);
  else if (mpz_cmp_ui (exponent, 1) > 0)
    for (const char *digit = digits; *digit != '\0'; digit++)
      g_string_append (formula, superscripts[*digit - '0']);
}

char *
product_words_power_of_ten (guint exponent)
{
  g_autoptr (GString) formula = g_string_new ("10");
  PRODUCT_INTEGER (power);

  mpz_set_ui (power, exponent);
  append_exponent (formula, power);
  return tsr_format_left_to_right (formula->str);
}

static gboolean
is_longer (mpz_srcptr value, guint n_digits)
{
  PRODUCT_INTEGER (limit);

  mpz_ui_pow_ui (limit, 10, n_digits);
  return mpz_cmp (value, limit) >= 0;
}

char *
product_words_magnitude (mpz_srcptr value, guint max_digits)
{
  g_autofree char *mantissa = NULL;
  g_autofree char *power = NULL;
  g_autofree char *formula = NULL;
  double logarithm, exponent;

  if (!is_longer (value, max_digits))
    return product_words_brief (value, max_digits);

  logarithm = product_integer_log10 (value);
  /* What would round to 10.000 belongs to the next power. */
  exponent = floor (logarithm - log10 (0.99995));
  mantissa = tsr_format_decimal (pow (10, logarithm - exponent), 3);
  power = product_words_power_of_ten ((guint) exponent);
  formula = g_strdup_printf ("≈ %s × %s", mantissa, power);
  return tsr_format_left_to_right (formula);
}

/* Appends every part if they are few, and returns whether it did. */
static gboolean
spell_out (GString *formula, const char *sign, const ProductBest *best)
{
  PRODUCT_INTEGER (k);

  mpz_add (k, best->groups[0].count, best->groups[1].count);
  if (mpz_cmp_ui (k, mpz_cmp_ui (best->groups[0].size, 1000) < 0 ? MAX_SPELLED_OUT_PARTS : 3) > 0)
    return FALSE;

  for (guint i = 0; i < best->n_groups; i++)
    for (guint left = mpz_get_ui (best->groups[i].count); left > 0; left--)
      append_number (formula, sign, best->groups[i].size, MAX_FACTOR_DIGITS);

  return TRUE;
}

char *
product_words_sum (const ProductBest *best, mpz_srcptr n)
{
  g_autoptr (GString) terms = g_string_new (NULL);
  g_autofree char *total = product_words_brief (n, MAX_FACTOR_DIGITS);

  if (!spell_out (terms, " + ", best))
    for (guint i = 0; i < best->n_groups; i++)
      {
        gboolean many = mpz_cmp_ui (best->groups[i].count, 1) > 0;

        if (many)
          append_number (terms, " + ", best->groups[i].count, MAX_FACTOR_DIGITS);
        append_number (terms, many ? " × " : " + ", best->groups[i].size, MAX_FACTOR_DIGITS);
      }

  g_string_prepend (g_string_prepend (terms, " = "), total);
  return tsr_format_left_to_right (terms->str);
}

char *
product_words_powers (const ProductBest *best, mpz_srcptr product)
{
  g_autoptr (GString) formula = g_string_new (NULL);

  if (!spell_out (formula, " × ", best))
    for (guint i = 0; i < best->n_groups; i++)
      {
        append_number (formula, " × ", best->groups[i].size, MAX_FACTOR_DIGITS);
        append_exponent (formula, best->groups[i].count);
      }

  if (product != NULL)
    append_number (formula, " = ", product, PRODUCT_MAX_SHOWN_DIGITS);
  return tsr_format_left_to_right (formula->str);
}

char *
product_words_split (const ProductSplit *split)
{
  g_autoptr (GString) formula = g_string_new (NULL);
  g_autofree char *value = NULL;
  PRODUCT_INTEGER (product);

  for (guint i = 0; i < split->n_parts; i++)
    append_number (formula, " × ", split->parts[i], MAX_FACTOR_DIGITS);

  product_split_multiply (split, product);
  value = product_words_magnitude (product, PRODUCT_MAX_SHOWN_DIGITS);
  g_string_append_printf (formula, "%s%s",
                          is_longer (product, PRODUCT_MAX_SHOWN_DIGITS) ? " " : " = ", value);
  return tsr_format_left_to_right (formula->str);
}

char *
product_words_question (const ProductState *state)
{
  g_autofree char *n = product_words_number (state->n);
  g_autofree char *k = product_words_number (state->k);
  g_autofree char *k_digits = product_integer_to_string (state->k);

  if (state->best_k)
    /* Translators: %s is a number. */
    return g_strdup_printf (_ ("Write %s as a sum of whole numbers with the largest product."), n);
  /* Translators: the number to split, and how many parts. */
  return g_strdup_printf (
      ngettext ("Write %s as a sum of %s whole number with the largest product.",
                "Write %s as a sum of %s whole numbers with the largest product.",
                tsr_plural_of_digits (k_digits)),
      n, k);
}

char *
product_words_comparison (const ProductState *state)
{
  g_autofree char *formula = NULL;
  g_autofree char *shortfall = NULL;
  PRODUCT_SPLIT (split);
  PRODUCT_INTEGER (product);
  PRODUCT_INTEGER (best);

  product_state_get_split (state, &split);
  if (state->attempt.n_parts > 0)
    product_split_set (&split, &state->attempt);
  if (split.n_parts == 0)
    return product_words_levelling_limit ();

  formula = product_words_split (&split);
  product_split_multiply (&split, product);
  if (!product_state_can_level (state))
    /* Translators: %s is a formula such as 50 × 50 = 2,500. */
    return g_strdup_printf (_ ("%s, but more parts do better."), formula);
  product_split_set_level (&split, state->n, mpz_get_ui (state->k));
  product_split_multiply (&split, best);
  if (mpz_cmp (product, best) == 0)
    /* Translators: %s is a formula such as 4 × 4 × 5 = 80. */
    return g_strdup_printf (_ ("%s: no split does better."), formula);

  mpz_sub (best, best, product);
  shortfall = product_words_magnitude (best, PRODUCT_MAX_SHOWN_DIGITS);
  /* Translators: a formula such as 1 × 3 × 9 = 27, and a number. */
  return g_strdup_printf (_ ("%s, which is %s below the best."), formula, shortfall);
}

/* A short formula that a sentence does not break in two. */
static char *
keep_together (const ProductSplit *pair)
{
  g_autofree char *formula = product_words_split (pair);
  GString *text = g_string_new (formula);

  g_string_replace (text, " × ", "\u00a0×\u00a0", 0);
  g_string_replace (text, " = ", "\u00a0=\u00a0", 0);
  return g_string_free (text, FALSE);
}

char *
product_words_move (const ProductSplit *split, ProductMove move)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  PRODUCT_SPLIT (pair);

  pair.n_parts = 2;
  mpz_set (pair.parts[0], split->parts[move.from]);
  mpz_set (pair.parts[1], split->parts[move.to]);
  before = keep_together (&pair);
  mpz_sub_ui (pair.parts[0], pair.parts[0], 1);
  mpz_add_ui (pair.parts[1], pair.parts[1], 1);
  after = keep_together (&pair);

  /* Translators: two formulas, such as 9 × 1 = 9 and 8 × 2 = 16. */
  return g_strdup_printf (
      _ ("Moving one unit from the largest part to the smallest turns %s into %s, and the other parts stay as they are."),
      before, after);
}

char *
product_words_levelling_limit (void)
{
  /* Translators: to level is to make the parts as nearly equal as they can be. */
  return g_strdup_printf (ngettext ("Levelling works with up to %d part.",
                                    "Levelling works with up to %d parts.",
                                    PRODUCT_MAX_SPLIT_PARTS),
                          PRODUCT_MAX_SPLIT_PARTS);
}
