/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "bingo-parse.h"
#include "bingo-tokens.h"
#include "core/tsr-error.h"

#define N_NUMBERS (BINGO_N_CELLS - 1)

/* Words are the letters over the columns or a name for the free cell, which can also be a 0. */
static gboolean
collect_numbers (const char *text, TsrToken numbers[N_NUMBERS], GError **error)
{
  TsrScanner scanner = tsr_scanner_start (text);
  guint count = 0;

  for (TsrToken token = tsr_scanner_next (&scanner); token.kind != TSR_TOKEN_END;
       token = tsr_scanner_next (&scanner))
    {
      if (token.kind != TSR_TOKEN_NUMBER ||
          (count == BINGO_FREE_CELL && tsr_token_get_number (&token) == 0))
        continue;
      if (token.start > text && token.start[-1] == '-' &&
          (token.start - 1 == text || !g_ascii_isalnum (token.start[-2])))
        return tsr_token_fail (&token, error, _ ("A ball is a whole number."));
      if (count < N_NUMBERS)
        numbers[count] = token;
      bingo_skip_zero_decimals (&scanner);
      count++;
    }
  if (count == N_NUMBERS)
    return TRUE;
  tsr_fail_input (error,
                  ngettext ("A card has 24 numbers, but this has %u.",
                            "A card has 24 numbers, but this has %u.", count),
                  count);
  return FALSE;
}

static gboolean
runs_by_columns (const TsrToken numbers[N_NUMBERS])
{
  guint n_in_first_column = 0;

  for (guint i = 0; i < BINGO_SIDE; i++)
    n_in_first_column += tsr_token_get_number (&numbers[i]) <= BINGO_COLUMN_BALLS;
  return n_in_first_column > BINGO_SIDE / 2;
}

gboolean
bingo_parse_card (const char *text, BingoCard *card, GError **error)
{
  TsrToken numbers[N_NUMBERS] = { 0 };
  BingoCard read = { 0 };
  BingoCalls seen = { 0 };
  gboolean by_columns;

  if (!collect_numbers (text, numbers, error))
    return FALSE;

  by_columns = runs_by_columns (numbers);
  for (guint i = 0; i < N_NUMBERS; i++)
    {
      const guint place = i < BINGO_FREE_CELL ? i : i + 1;
      const guint cell =
          by_columns ? place : bingo_cell_at (place / BINGO_SIDE, place % BINGO_SIDE);
      guint ball = 0;

      if (!bingo_parse_ball (&numbers[i], cell / BINGO_SIDE, &ball, error))
        return FALSE;
      if (!bingo_calls_append (&seen, ball))
        /* Translators: the placeholder is a ball, such as B9. */
        return tsr_token_fail (&numbers[i], error, _ ("%s is on the card twice."),
                               bingo_ball_get_name (ball).text);
      read.cells[cell] = ball;
    }
  *card = read;
  return TRUE;
}

char *
bingo_serialize_card (const BingoCard *card)
{
  GString *text = g_string_new (NULL);

  if (!bingo_card_is_blank (card))
    bingo_card_append_text (card, text, ' ', ' ');
  return g_strchomp (g_string_free (text, FALSE));
}

gboolean
bingo_parse_claim (const char *text, guint n_cards, BingoClaim *claim, GError **error)
{
  TsrScanner scanner = tsr_scanner_start (text + (text[0] == '#'));
  const TsrToken token = tsr_scanner_next_value (&scanner);
  g_autofree char *number = NULL;

  if (token.kind != TSR_TOKEN_NUMBER || tsr_scanner_next_value (&scanner).kind != TSR_TOKEN_END)
    {
      claim->kind = BINGO_CLAIM_TYPED;
      return bingo_parse_card (text, &claim->card, error);
    }
  if (tsr_token_get_number (&token) >= 1 && tsr_token_get_number (&token) <= n_cards)
    {
      claim->kind = BINGO_CLAIM_NUMBER;
      claim->number = tsr_token_get_number (&token);
      return TRUE;
    }

  number = tsr_token_dup_text (&token);
  /* Translators: both placeholders are the numbers of cards. */
  return tsr_fail_input (error, _ ("There is no card %1$s: they run from 1 to %2$u."), number,
                         n_cards);
}

char *
bingo_serialize_claim (const BingoClaim *claim)
{
  if (claim->kind == BINGO_CLAIM_NUMBER)
    return g_strdup_printf ("%u", claim->number);
  return claim->kind == BINGO_CLAIM_TYPED ? bingo_serialize_card (&claim->card) : g_strdup ("");
}
