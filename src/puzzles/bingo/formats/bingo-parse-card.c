/* SPDX-License-Identifier: MIT */

#include "bingo-readers.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

static guint
count_numbers (const BingoFormat *format)
{
  return bingo_format_has_tickets (format) ? format->n_rows * format->row_length
                                           : bingo_mask_count (bingo_format_get_cells (format));
}

/* Words are the letters over the columns or a name for the free cell, which can also be a 0. */
static gboolean
collect_numbers (const BingoFormat *format,
                 TsrReader *reader,
                 TsrToken numbers[BINGO_MAX_CELLS],
                 GError **error)
{
  g_auto (TsrTable) table = { 0 };
  guint count = 0;

  if (!tsr_table_read (&table, reader, reader->body, error) || !bingo_split_tokens (&table, error))
    return FALSE;

  for (const TsrToken *token = table.tokens; token->kind != TSR_TOKEN_END; token++)
    {
      const gboolean may_be_empty =
          bingo_format_has_tickets (format) ||
          (count < BINGO_MAX_CELLS && (format->free_cells & BINGO_BIT (count)));

      if (token->kind == TSR_TOKEN_NUMBER && (!may_be_empty || tsr_token_get_number (token) != 0))
        {
          numbers[MIN (count, BINGO_MAX_CELLS - 1)] = *token;
          count++;
        }
    }
  return count == count_numbers (format) ||
         /* Translators: for example, "A card has 24 numbers, but this has 23." */
         tsr_fail_input (error,
                         ngettext ("A card has %1$u number, but this has %2$u.",
                                   "A card has %1$u numbers, but this has %2$u.",
                                   count_numbers (format)),
                         count_numbers (format), count);
}

static gboolean
runs_by_columns (const BingoFormat *format, const TsrToken *numbers)
{
  guint n_in_first_column = 0;

  for (guint i = 0; i < format->n_rows; i++)
    n_in_first_column += tsr_token_get_number (&numbers[i]) < format->pool_starts[1];
  return n_in_first_column > format->n_rows / 2;
}

/* The cell of the number at @index. On a ticket, that number's own size gives the column. */
static guint
find_cell (const BingoFormat *format, const TsrToken *numbers, guint index)
{
  const guint place = index + (format->free_cells != 0 && BINGO_BIT (index) >= format->free_cells);

  if (bingo_format_has_tickets (format))
    return bingo_cell_at (format, index / format->row_length,
                          bingo_ball_get_pool (format, MIN (tsr_token_get_number (&numbers[index]),
                                                            format->n_balls)));
  return runs_by_columns (format, numbers)
             ? place
             : bingo_cell_at (format, place / format->n_columns, place % format->n_columns);
}

gboolean
bingo_parse_card (const BingoFormat *format, const char *text, BingoCard *card, GError **error)
{
  TsrToken numbers[BINGO_MAX_CELLS] = { 0 };
  BingoCard read = { 0 };
  BingoCalls seen = { 0 };
  g_auto (TsrReader) reader = { 0 };

  if (format->words != NULL)
    return tsr_fail_input (error, _ ("Give the number that is printed on the card."));
  tsr_reader_init (&reader, &bingo_notation, text);
  if (!collect_numbers (format, &reader, numbers, error))
    return FALSE;

  for (guint i = 0; i < count_numbers (format); i++)
    {
      const guint cell = find_cell (format, numbers, i);
      guint ball = 0;

      if (!bingo_read_ball (format, &reader, &numbers[i], (int) bingo_cell_get_pool (format, cell),
                            &ball, error))
        return FALSE;
      if (!bingo_calls_append (&seen, ball))
        /* Translators: the placeholder is a ball, such as B9. */
        return tsr_reader_fail (&reader, numbers[i].start, error, _ ("%s is on the card twice."),
                                bingo_ball_get_name (format, ball).text);
      read.cells[cell] = ball;
    }
  if (!bingo_card_is_valid (format, &read))
    return tsr_fail_input (
        error,
        _ ("Give the ticket row by row. A row has five different columns, and each column rises and has a number."));

  *card = read;
  return TRUE;
}

char *
bingo_serialize_card (const BingoFormat *format, const BingoCard *card)
{
  GString *text = g_string_new (NULL);

  if (bingo_card_get_filled (card) != 0)
    bingo_card_append_text (format, card, text, ' ');
  return g_strchomp (g_string_free (text, FALSE));
}

gboolean
bingo_parse_claim (
    const BingoFormat *format, const char *text, guint n_cards, BingoClaim *claim, GError **error)
{
  const char *digits = text + strspn (text, "# \t\n");
  const TsrToken token = tsr_token_from_span (digits, digits + strspn (digits, "0123456789"));

  if (token.length == 0 || digits[token.length + strspn (digits + token.length, " \t\n")] != '\0')
    {
      claim->kind = BINGO_CLAIM_TYPED;
      return bingo_parse_card (format, text, &claim->card, error);
    }
  if (tsr_token_get_number (&token) < 1 || tsr_token_get_number (&token) > n_cards)
    return bingo_fail_no_card (tsr_token_quote (&token).text, n_cards, error);

  claim->kind = BINGO_CLAIM_NUMBER;
  claim->number = tsr_token_get_number (&token);
  return TRUE;
}
