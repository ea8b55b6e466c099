/* SPDX-License-Identifier: MIT */

#include "tsr-format.h"

#include <limits.h>
#include <locale.h>

#include "tsr-i18n.h"
#include "tsr-language.h"

typedef struct
{
  const char *separator;
  const char *decimal_mark;
  const char *grouping; /* as in struct lconv */
} NumberStyle;

/* The language decides in the C locale, which has no style, and where it is not the user's. */
static NumberStyle
get_number_style (void)
{
  static GMutex lock; /* localeconv() is not thread-safe */
  const struct lconv *locale;
  NumberStyle style;

  g_mutex_lock (&lock);
  locale = localeconv ();
  style = (NumberStyle){ locale->thousands_sep, locale->decimal_point, locale->grouping };
  g_mutex_unlock (&lock);

  if (tsr_language_get_entered () != NULL || *style.separator == '\0' ||
      !g_utf8_validate (style.separator, -1, NULL))
    {
      /* Translators: the mark between groups of three digits, as in 1,000. */
      style.separator = C_ ("digit grouping", ",");
      /* Translators: the mark before the decimals, as in 0.5. */
      style.decimal_mark = C_ ("decimal mark", ".");
      style.grouping = "\3";
    }
  return style;
}

char *
tsr_format_digits (const char *digits)
{
  const NumberStyle style = get_number_style ();
  const gsize sign = *digits == '-' ? 1 : 0;
  GString *text = g_string_new (digits);
  gsize end = text->len;

  for (const char *group = style.grouping;
       *group > 0 && *group != CHAR_MAX && end > sign + (gsize) *group;)
    {
      end -= (gsize) *group;
      g_string_insert (text, (gssize) end, style.separator);
      if (group[1] != '\0')
        group++;
    }
  return g_string_free (text, FALSE);
}

char *
tsr_format_count (guint64 count)
{
  g_autofree char *digits = g_strdup_printf ("%" G_GUINT64_FORMAT, count);

  return tsr_format_digits (digits);
}

char *
tsr_format_decimal (double value, guint n_decimals)
{
  g_autofree char *format = g_strdup_printf ("%%.%uf", MIN (n_decimals, 40));
  char plain[360];
  g_auto (GStrv) parts = g_strsplit (g_ascii_formatd (plain, sizeof plain, format, value), ".", 2);
  g_autofree char *whole = tsr_format_digits (parts[0]);

  if (parts[1] == NULL)
    return g_steal_pointer (&whole);
  return g_strconcat (whole, get_number_style ().decimal_mark, parts[1], NULL);
}

gulong
tsr_plural_of_digits (const char *digits)
{
  const gsize length = strlen (digits);

  if (length <= 6)
    return (gulong) g_ascii_strtoull (digits, NULL, 10);
  return 1000000 + (gulong) g_ascii_strtoull (digits + length - 6, NULL, 10);
}

gboolean
tsr_language_is_right_to_left (void)
{
  /* Translators: do not translate this word. Write "rtl" if your language runs from right to
   * left, and "ltr" if it does not. */
  return g_str_equal (C_ ("text direction", "ltr"), "rtl");
}

char *
tsr_format_left_to_right (const char *text)
{
  if (!tsr_language_is_right_to_left ())
    return g_strdup (text);
  return g_strdup_printf ("%s%s%s", "\xe2\x81\xa6" /* U+2066 */, text, "\xe2\x81\xa9" /* U+2069 */);
}
