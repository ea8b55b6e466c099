/* SPDX-License-Identifier: MIT */

#include "bingo-selection.h"

#include <string.h>

#include "core/io/reader/tsr-token.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

#define SEPARATORS ",; \t\n"

gboolean
bingo_fail_no_card (const char *number, guint n_cards, GError **error)
{
  /* Translators: both placeholders are the numbers of cards. */
  return tsr_fail_input (error, _ ("There is no card %1$s: they run from 1 to %2$u."), number,
                         n_cards);
}

static gboolean
read_number (const char **text, guint n_cards, guint16 *number, GError **error)
{
  const TsrToken token = tsr_token_from_span (*text, *text + strspn (*text, "0123456789"));

  if (token.length == 0)
    return tsr_fail_input (error, _ ("Give card numbers and ranges, such as “1-40, 45”."));
  if (tsr_token_get_number (&token) < 1 || tsr_token_get_number (&token) > n_cards)
    return bingo_fail_no_card (tsr_token_quote (&token).text, n_cards, error);
  *number = tsr_token_get_number (&token);
  *text += token.length + strspn (*text + token.length, " ");
  return TRUE;
}

gboolean
bingo_selection_parse (BingoSelection *self, const char *text, guint n_cards, GError **error)
{
  BingoSelection read = { 0 };

  for (; *(text += strspn (text, SEPARATORS)) != '\0'; read.n_ranges++)
    {
      guint16 first = 0;
      guint16 last;

      if (read.n_ranges == BINGO_MAX_RANGES)
        /* Translators: the placeholder is 200. */
        return tsr_fail_input (error, _ ("There can be %d ranges of cards at most."),
                               BINGO_MAX_RANGES);
      if (!read_number (&text, n_cards, &first, error))
        return FALSE;
      last = first;
      if (*text == '-')
        {
          text += strspn (text, "- ");
          if (!read_number (&text, n_cards, &last, error))
            return FALSE;
        }
      read.ranges[read.n_ranges].first = MIN (first, last);
      read.ranges[read.n_ranges].last = MAX (first, last);
    }
  *self = read;
  return TRUE;
}

char *
bingo_selection_to_string (const BingoSelection *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->n_ranges; i++)
    {
      g_string_append_printf (text, "%s%d", i > 0 ? ", " : "", self->ranges[i].first);
      if (self->ranges[i].last > self->ranges[i].first)
        g_string_append_printf (text, "-%d", self->ranges[i].last);
    }
  return g_string_free (text, FALSE);
}

gboolean
bingo_selection_has (const BingoSelection *self, guint number)
{
  for (guint i = 0; i < self->n_ranges; i++)
    if (number >= self->ranges[i].first && number <= self->ranges[i].last)
      return TRUE;
  return self->n_ranges == 0;
}

GArray *
bingo_selection_list (const BingoSelection *self, guint n_cards)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_cards; i++)
    if (bingo_selection_has (self, i + 1))
      g_array_append_val (indices, i);
  return indices;
}
