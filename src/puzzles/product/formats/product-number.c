/* SPDX-License-Identifier: MIT */

#include "product-number.h"

#include "core/io/reader/tsr-object.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/product/model/product-state.h"

#define TOO_LONG (PRODUCT_MAX_UNBOUNDED_DIGITS + 1)
#define DIGITS "0123456789"
#define SUPERSCRIPTS "⁰¹²³⁴⁵⁶⁷⁸⁹"

/* Appends the digits among the first @length bytes of @text. */
static void
append_digits (GString *digits, const char *text, gsize length)
{
  for (gsize i = 0; i < length && digits->len < TOO_LONG; i++)
    if (g_ascii_isdigit (text[i]) && (digits->len > 0 || text[i] != '0'))
      g_string_append_c (digits, text[i]);
}

/* Returns the end of the groups after the first: threes, or in India twos and then a three. */
static const char *
skip_groups (const char *start, ProductGrouping grouping)
{
  const gsize n_first = strspn (start, DIGITS);
  const char mark = start[n_first];
  const char *end = start + n_first, *next = end;

  if (n_first > 3 || *start == '0' || mark == '\0' ||
      (mark == ' '   ? !(grouping & PRODUCT_GROUP_BY_SPACE)
       : mark == ',' ? !(grouping & PRODUCT_GROUP_BY_COMMA)
                     : strchr (".'_", mark) == NULL))
    return end;

  while (mark == ',' && n_first < 3 && *next == mark && strspn (next + 1, DIGITS) == 2)
    next += 3;
  for (const gboolean in_twos = next > end; *next == mark && strspn (next + 1, DIGITS) == 3;)
    {
      end = next += 4;
      if (in_twos)
        break;
    }
  return mark == '.' && g_ascii_tolower (*end) == 'e' ? start + n_first : end;
}

/* One point or comma marks decimals in some languages and thousands in others. So it is taken for
 * thousands only before the other mark, or where the window writes numbers that way. No
 * program does, so not @in_code. */
static gboolean
check_lone_mark (const TsrReader *reader, const TsrToken *number, gboolean in_code, GError **error)
{
  const char *end = tsr_token_get_end (number);
  const char *mark = number->start + strspn (number->start, DIGITS);
  g_autofree char *thousand = NULL;

  if (end - mark != 4 || (*mark != '.' && *mark != ',') ||
      (*end == (*mark == '.' ? ',' : '.') && g_ascii_isdigit (end[1])))
    return TRUE;
  thousand = tsr_format_count (10000);
  return (!in_code && strchr (thousand, *mark) != NULL) ||
         tsr_reader_refuse (
             reader, number,
             *mark == ','
                 /* Translators: %s is a number such as 1,250. */
                 ? _ ("The comma in “%s” could mark decimals or thousands. Write a whole number without it.")
                 /* Translators: %s is a number such as 1.250. */
                 : _ ("The point in “%s” could mark decimals or thousands. Write a whole number without it."),
             error);
}

/* Reads the digits that follow @mark, if it comes next. */
static gboolean
read_exponent (const char **next, const char *mark, guint64 *exponent)
{
  const gsize length = strlen (mark);

  if (g_ascii_strncasecmp (*next, mark, length) != 0 || !g_ascii_isdigit ((*next)[length]))
    return FALSE;
  *exponent = g_ascii_strtoull (*next + length, (char **) next, 10);
  return TRUE;
}

static guint64
read_power (const char **next)
{
  const char *start = *next, *digit;
  guint64 exponent = 0;

  for (; **next != '\0' && (digit = g_utf8_strchr (SUPERSCRIPTS, -1, g_utf8_get_char (*next)));
       *next = g_utf8_next_char (*next))
    exponent = MIN (10 * exponent + g_utf8_pointer_to_offset (SUPERSCRIPTS, digit), G_MAXUINT32);
  return *next > start || read_exponent (next, "^", &exponent) ? exponent : 1;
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

/* Reads what follows the digits, and returns whether the value is then whole. */
static gboolean
read_scale (const char **next, char decimal_mark, GString *digits, mpz_ptr value)
{
  gsize n_decimals = 0;
  guint64 n_tens = 0;
  PRODUCT_INTEGER (tens);

  if (**next == decimal_mark && g_ascii_isdigit ((*next)[1]))
    {
      const char *decimals = *next + 1;

      n_decimals = strspn (decimals, DIGITS);
      *next = decimals + n_decimals;
      while (n_decimals > 0 && decimals[n_decimals - 1] == '0')
        n_decimals--;
      append_digits (digits, decimals, n_decimals);
    }
  mpz_set_str (value, digits->len > 0 ? digits->str : "0", 10);
  if (n_decimals == 0)
    raise_within_reason (value, read_power (next));
  if (!read_exponent (next, "e", &n_tens))
    read_exponent (next, "e+", &n_tens);
  if (n_tens < n_decimals)
    return FALSE;

  mpz_set_ui (tens, 10);
  raise_within_reason (tens, n_tens - n_decimals);
  mpz_mul (value, value, tens);
  return TRUE;
}

gboolean
product_number_read (const TsrReader *reader,
                     const TsrToken **token,
                     ProductGrouping grouping,
                     mpz_ptr value,
                     GError **error)
{
  const gboolean in_code = (*token)->depth > 0 || tsr_reader_has_object (reader);
  const char *sign = (*token)->start;
  const char *start = sign + (*sign == '+' || *sign == '-');
  const char *end = g_ascii_isdigit (*start) ? skip_groups (start, grouping) : start;
  const TsrToken whole = tsr_token_from_span (start, end);
  g_autoptr (GString) digits = g_string_new (NULL);
  gboolean is_whole;
  TsrToken all;

  append_digits (digits, start, whole.length);
  is_whole = end > start && read_scale (&end,
                                        (grouping & PRODUCT_GROUP_BY_COMMA) &&
                                                memchr (start, '.', whole.length) != NULL
                                            ? ','
                                            : '.',
                                        digits, value);
  if (*sign == '-')
    mpz_neg (value, value);

  /* Whatever else touches it, as in 1/2 or 12abc, makes it no whole number. */
  do
    ++*token;
  while ((*token)->kind != TSR_TOKEN_END &&
         ((*token)->start < end || (tsr_token_is_attached (*token) && *(*token)->start != '+')));
  all = tsr_token_from_span (sign, tsr_token_get_end (*token - 1));
  if (!is_whole || tsr_token_get_end (&all) != end)
    /* Translators: %s is what was typed. */
    return tsr_reader_refuse (reader, &all, _ ("“%s” is not a whole number."), error);
  return check_lone_mark (reader, &whole, in_code, error);
}
