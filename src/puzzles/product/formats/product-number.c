/* SPDX-License-Identifier: MIT */

#include "product-number.h"

#include <glib/gi18n.h>

#include "puzzles/product/model/product-state.h"

#define TOO_LONG (PRODUCT_MAX_UNBOUNDED_DIGITS + 1)

typedef struct
{
  TsrScanner *scanner;
  TsrToken span; /* all that has been read, for messages */
} Reader;

static TsrToken
take (Reader *self)
{
  TsrToken token = tsr_scanner_next (self->scanner);

  self->span.length = token.start + token.length - self->span.start;
  return token;
}

static gboolean
is_attached_number (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_NUMBER && token->attached;
}

/* If one of the `|`-separated @marks and a number come next, with no gaps, gives that number. */
static gboolean
peek_marked_number (const Reader *self, const char *marks, TsrToken *number)
{
  TsrScanner ahead = *self->scanner;
  TsrToken mark = tsr_scanner_next (&ahead);

  *number = tsr_scanner_next (&ahead);
  return mark.attached && tsr_token_is_any (&mark, marks) && is_attached_number (number);
}

static void
append_digits (GString *digits, const TsrToken *token)
{
  for (gsize i = 0; i < token->length && digits->len < TOO_LONG; i++)
    if (digits->len > 0 || token->start[i] != '0')
      g_string_append_c (digits, token->start[i]);
}

static guint
read_groups (Reader *self, const char *marks, GString *digits)
{
  guint n_groups = 0;
  TsrToken group;

  for (; peek_marked_number (self, marks, &group) && group.length == 3; n_groups++)
    {
      take (self);
      take (self);
      append_digits (digits, &group);
    }

  return n_groups;
}

static guint
read_spaced_groups (Reader *self, GString *digits)
{
  for (guint n_groups = 0;; n_groups++)
    {
      TsrToken group = tsr_scanner_peek (self->scanner);

      if (group.kind != TSR_TOKEN_NUMBER || group.length != 3 ||
          group.start != self->span.start + self->span.length + 1)
        return n_groups;

      take (self);
      append_digits (digits, &group);
    }
}

static gboolean
is_exponent_mark (const TsrToken *token)
{
  return token->attached && tsr_token_is (token, "e");
}

static gboolean
has_exponent_after_decimals (const Reader *self)
{
  TsrScanner ahead = *self->scanner;
  TsrToken token;

  if (!peek_marked_number (self, ".", &token))
    return FALSE;

  for (guint i = 0; i < 3; i++)
    token = tsr_scanner_next (&ahead);
  return is_exponent_mark (&token);
}

static gboolean
read_thousands (Reader *self, ProductGrouping grouping, GString *digits, GError **error)
{
  g_autofree char *text = NULL;
  TsrToken decimals;
  guint n_commas;

  if (has_exponent_after_decimals (self) ||
      ((grouping & PRODUCT_GROUP_BY_SPACE) && read_spaced_groups (self, digits) > 0))
    return TRUE;

  /* A second comma, or a point after it, shows that a comma marks thousands. */
  n_commas = grouping & PRODUCT_GROUP_BY_COMMA ? read_groups (self, ",", digits) : 0;
  if (n_commas > 1 || (n_commas == 1 && peek_marked_number (self, ".", &decimals)))
    return TRUE;
  if (n_commas == 0 &&
      (read_groups (self, "'|_|٬", digits) > 0 || read_groups (self, ".", digits) != 1))
    return TRUE;

  text = tsr_token_dup_text (&self->span);
  if (n_commas == 1)
    return tsr_token_fail (
        &self->span, error,
        /* Translators: %s is a number such as 1,250. */
        _ ("The comma in “%s” could mark decimals or thousands. Write a whole number without it."),
        text);
  return tsr_token_fail (
      &self->span, error,
      /* Translators: %s is a number such as 1.250. */
      _ ("The point in “%s” could mark decimals or thousands. Write a whole number without it."),
      text);
}

/* Appends the decimals up to the last that is not 0, and returns how many those are. */
static gsize
read_decimals (Reader *self, GString *digits)
{
  TsrToken decimals;

  if (!peek_marked_number (self, ".", &decimals))
    return 0;

  take (self);
  take (self);
  while (decimals.length > 0 && decimals.start[decimals.length - 1] == '0')
    decimals.length--;

  append_digits (digits, &decimals);
  return decimals.length;
}

static int
superscript_value (const TsrToken *token)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

  for (int digit = 0; token->attached && digit < 10; digit++)
    if (tsr_token_is (token, superscripts[digit]))
      return digit;

  return -1;
}

static guint64
read_power (Reader *self)
{
  TsrToken token = tsr_scanner_peek (self->scanner);
  guint64 exponent = 0;

  if (superscript_value (&token) < 0)
    {
      if (!peek_marked_number (self, "^", &token))
        return 1;

      take (self);
      take (self);
      return tsr_token_get_number (&token);
    }

  for (; superscript_value (&token) >= 0; token = tsr_scanner_peek (self->scanner))
    {
      take (self);
      exponent = MIN (10 * exponent + superscript_value (&token), G_MAXUINT32);
    }

  return exponent;
}

/* The 9 of `1e9` or `1E+09`. */
static guint64
read_tens (Reader *self)
{
  TsrScanner ahead = *self->scanner;
  TsrToken token = tsr_scanner_next (&ahead);

  if (!is_exponent_mark (&token))
    return 0;

  token = tsr_scanner_next (&ahead);
  if (token.attached && tsr_token_is_symbol (&token, "+"))
    token = tsr_scanner_next (&ahead);
  if (!is_attached_number (&token))
    return 0;

  while (self->scanner->cursor != ahead.cursor)
    take (self);
  return tsr_token_get_number (&token);
}

static void
raise_within_reason (mpz_ptr value, guint64 exponent)
{
  double n_digits = mpz_sgn (value) > 0 ? product_integer_log10 (value) * (double) exponent : 0;

  if (n_digits > TOO_LONG)
    mpz_ui_pow_ui (value, 10, TOO_LONG);
  else
    mpz_pow_ui (value, value, MIN (exponent, G_MAXUINT32));
}

/* Whether the number goes on in a way that makes it no whole number: 13.5, 1/2, 12abc. */
static gboolean
has_tail (const Reader *self)
{
  TsrToken next = tsr_scanner_peek (self->scanner);

  return next.attached && next.kind != TSR_TOKEN_END && next.kind != TSR_TOKEN_NEWLINE &&
         !tsr_token_is_symbol (&next, "\t\"',;:|+)]}");
}

static gboolean
fail_not_whole (Reader *self, GError **error)
{
  g_autofree char *text = NULL;

  while (has_tail (self))
    take (self);

  text = tsr_token_dup_text (&self->span);
  /* Translators: %s is what was typed. */
  return tsr_token_fail (&self->span, error, _ ("“%s” is not a whole number."), text);
}

gboolean
product_number_read (
    TsrScanner *scanner, TsrToken first, ProductGrouping grouping, mpz_ptr value, GError **error)
{
  Reader reader = { scanner, first };
  g_autoptr (GString) digits = g_string_new (NULL);
  TsrToken head = first;
  TsrToken second = tsr_scanner_peek (scanner);
  guint64 n_tens;
  gsize n_decimals;
  PRODUCT_INTEGER (tens);

  if (tsr_token_is_symbol (&first, "+-") && is_attached_number (&second))
    head = take (&reader);
  if (head.kind != TSR_TOKEN_NUMBER)
    return fail_not_whole (&reader, error);

  append_digits (digits, &head);
  if (head.length <= 3 && head.start[0] != '0' &&
      !read_thousands (&reader, grouping, digits, error))
    return FALSE;

  n_decimals = read_decimals (&reader, digits);
  mpz_set_str (value, digits->len > 0 ? digits->str : "0", 10);
  if (n_decimals == 0)
    raise_within_reason (value, read_power (&reader));

  n_tens = read_tens (&reader);
  if (n_tens < n_decimals)
    return fail_not_whole (&reader, error);

  mpz_set_ui (tens, 10);
  raise_within_reason (tens, n_tens - n_decimals);
  mpz_mul (value, value, tens);
  if (tsr_token_is_symbol (&first, "-"))
    mpz_neg (value, value);

  return !has_tail (&reader) || fail_not_whole (&reader, error);
}
