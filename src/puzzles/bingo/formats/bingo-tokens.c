/* SPDX-License-Identifier: MIT */

#include "bingo-tokens.h"

#include <glib/gi18n.h>
#include <string.h>

int
bingo_token_get_column (const TsrToken *token)
{
  const char *letter;

  if (token->kind != TSR_TOKEN_WORD || token->length != 1)
    return -1;
  letter = strchr (BINGO_LETTERS, g_ascii_toupper (*token->start));
  return letter != NULL ? letter - BINGO_LETTERS : -1;
}

gboolean
bingo_token_ends_line (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_END || token->kind == TSR_TOKEN_NEWLINE;
}

/* Three zeros could be a thousand. */
static gboolean
has_zero_decimals (const char *after)
{
  const gsize n_zeros = after[0] == '.' ? strspn (after + 1, "0") : 0;

  return n_zeros >= 1 && n_zeros <= 2 && !g_ascii_isdigit (after[1 + n_zeros]);
}

void
bingo_skip_zero_decimals (TsrScanner *scanner)
{
  if (!has_zero_decimals (scanner->cursor))
    return;
  tsr_scanner_next (scanner);
  tsr_scanner_next (scanner);
}

gboolean
bingo_parse_ball (const TsrToken *token, int column, guint *ball, GError **error)
{
  const guint64 number = tsr_token_get_number (token);
  const char *after = token->start + token->length;
  g_autofree char *text = tsr_token_dup_text (token);

  if (after[0] == '.' && g_ascii_isdigit (after[1]) && !has_zero_decimals (after))
    return tsr_token_fail (token, error, _ ("A ball is a whole number."));
  if (number < 1 || number > BINGO_N_BALLS)
    /* Translators: the placeholder is a number. */
    return tsr_token_fail (token, error, _ ("There is no ball %s: they run from 1 to 75."), text);
  if (column >= 0 && bingo_ball_get_column (number) != (guint) column)
    /* Translators: for example, "16 is not in column B, which holds 1 to 15." */
    return tsr_token_fail (token, error,
                           _ ("%1$s is not in column %2$c, which holds %3$u to %4$u."), text,
                           BINGO_LETTERS[column], bingo_column_get_first_ball (column),
                           bingo_column_get_first_ball (column + 1) - 1);
  *ball = number;
  return TRUE;
}

gboolean
bingo_parse_call (const TsrToken *token, int column, BingoCalls *calls, GError **error)
{
  guint ball = 0;

  if (!bingo_parse_ball (token, column, &ball, error))
    return FALSE;
  if (bingo_calls_append (calls, ball))
    return TRUE;
  /* Translators: for example, "B9 is already call 4." */
  return tsr_token_fail (token, error, _ ("%1$s is already call %2$u."),
                         bingo_ball_get_name (ball).text, bingo_calls_find (calls, ball));
}
