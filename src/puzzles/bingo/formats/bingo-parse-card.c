/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "bingo-readers.h"
#include "core/tsr-error.h"

#define N_NUMBERS (BINGO_N_CELLS - 1)

/* Words are the letters over the columns or a name for the free cell, which can also be a 0. */
static gboolean
collect_numbers (TsrReader *reader, TsrToken numbers[N_NUMBERS], GError **error)
{
  g_auto (TsrTable) table = { 0 };
  guint count = 0;

  if (!tsr_table_read (&table, reader, reader->body, error) || !bingo_split_tokens (&table, error))
    return FALSE;
  for (const TsrToken *token = table.tokens; token->kind != TSR_TOKEN_END; token++)
    if (token->kind == TSR_TOKEN_NUMBER &&
        (count != BINGO_FREE_CELL || tsr_token_get_number (token) != 0))
      {
        numbers[MIN (count, N_NUMBERS - 1)] = *token;
        count++;
      }
  return count == N_NUMBERS ||
         tsr_fail_input (error,
                         ngettext ("A card has 24 numbers, but this has %u.",
                                   "A card has 24 numbers, but this has %u.", count),
                         count);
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
  g_auto (TsrReader) reader = { 0 };
  gboolean by_columns;

  tsr_reader_init (&reader, &bingo_notation, text);
  if (!collect_numbers (&reader, numbers, error))
    return FALSE;

  by_columns = runs_by_columns (numbers);
  for (guint i = 0; i < N_NUMBERS; i++)
    {
      const guint place = i < BINGO_FREE_CELL ? i : i + 1;
      const guint cell =
          by_columns ? place : bingo_cell_at (place / BINGO_SIDE, place % BINGO_SIDE);
      guint ball = 0;

      if (!bingo_read_ball (&reader, &numbers[i], cell / BINGO_SIDE, &ball, error))
        return FALSE;
      if (!bingo_calls_append (&seen, ball))
        /* Translators: the placeholder is a ball, such as B9. */
        return tsr_reader_fail (&reader, numbers[i].start, error, _ ("%s is on the card twice."),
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
  const char *digits = text + strspn (text, "# \t\n");
  const TsrToken token = tsr_token_from_span (digits, digits + strspn (digits, "0123456789"));

  if (token.length == 0 || digits[token.length + strspn (digits + token.length, " \t\n")] != '\0')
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

  /* Translators: both placeholders are the numbers of cards. */
  return tsr_fail_input (error, _ ("There is no card %1$s: they run from 1 to %2$u."),
                         tsr_token_quote (&token).text, n_cards);
}

char *
bingo_serialize_claim (const BingoClaim *claim)
{
  if (claim->kind == BINGO_CLAIM_NUMBER)
    return g_strdup_printf ("%u", claim->number);
  return claim->kind == BINGO_CLAIM_TYPED ? bingo_serialize_card (&claim->card) : g_strdup ("");
}
