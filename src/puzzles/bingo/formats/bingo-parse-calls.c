/* SPDX-License-Identifier: MIT */

#include "bingo-readers.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

#define LABELS "call|calls|ball|balls|letter|column|number|order|bingo|and"

int
bingo_token_get_column (const TsrToken *letter)
{
  const char *letters = bingo_format_get (BINGO_KIND_75)->letters;
  const char *found =
      letter->length == 1 ? strchr (letters, g_ascii_toupper (*letter->start)) : NULL;

  return found != NULL ? found - letters : -1;
}

/* A letter or two before digits are a ball, or a slip that must not pass for a title. */
static TsrValueGuess
guess_value (const TsrToken *token)
{
  const char *text = token->start;
  const char *end = text + strspn (text, "0123456789/");
  gboolean are_balls = end > text && end + (*end == '.' || (*end == ')' && token->depth == 0)) ==
                                         tsr_token_get_end (token);

  if (bingo_token_get_column (token) >= 0)
    return g_ascii_isdigit (text[1 + strspn (text + 1, " \t,;:|")]) ? TSR_VALUE_YES : TSR_VALUE_NO;
  if (token->kind == TSR_TOKEN_OTHER && g_ascii_isalpha (*text))
    {
      text += 1 + (token->starts_line && g_ascii_isalpha (text[1]) &&
                   !tsr_token_is (&(TsrToken){ text, 2 }, "no|nr"));
      return g_ascii_isdigit (text[*text == '-']) ? TSR_VALUE_YES : TSR_VALUE_NO;
    }
  for (; are_balls && text < end; text += strspn (text, "0123456789") + 1)
    are_balls = tsr_token_get_number (&(TsrToken){ text, end - text }) <=
                bingo_format_get (BINGO_KIND_90)->n_balls;
  return are_balls ? TSR_VALUE_MAYBE : TSR_VALUE_NO;
}

const TsrNotation bingo_notation = {
  .guess_value = guess_value,
  .keywords = "kind|pattern|rotations",
  .labels = LABELS,
  .has_arrows = TRUE,
  .has_prose = TRUE,
};

gboolean
bingo_read_ball (const BingoFormat *format,
                 const TsrReader *reader,
                 const TsrToken *token,
                 int pool,
                 guint *ball,
                 GError **error)
{
  const guint64 number = tsr_token_get_number (token);

  if (number < 1 || number > format->n_balls)
    /* Translators: both placeholders are the numbers of balls. */
    return tsr_reader_fail (reader, token->start, error,
                            _ ("There is no ball %1$s: they run from 1 to %2$u."),
                            tsr_token_quote (token).text, format->n_balls);
  if (pool >= 0 && bingo_ball_get_pool (format, number) != (guint) pool)
    return tsr_reader_fail (
        reader, token->start, error,
        /* Translators: for example, "16 is not in column B, which holds 1 to 15." */
        _ ("%1$s is not in column %2$c, which holds %3$u to %4$u."), tsr_token_quote (token).text,
        format->letters != NULL ? format->letters[pool] : '1' + pool,
        (guint) format->pool_starts[pool], format->pool_starts[pool + 1] - 1u);

  *ball = number;
  return TRUE;
}

gboolean
bingo_split_tokens (TsrTable *table, GError **error)
{
  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    tsr_token_make_whole (token);
  if (!tsr_table_split_tokens (table, error))
    return FALSE;

  /* A dash or a full stop parts two balls, unless it could belong to a number. */
  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    if (tsr_token_is (token, "-|.") && g_ascii_isdigit (token->start[1]) &&
        (token->starts_row || bingo_token_get_column (token - 1) < 0 || *token->start == '.'))
      return tsr_reader_fail (table->reader, token->start, error, _ ("A ball is a whole number."));
    else if (tsr_token_is (token, "-|.|/|>|*") &&
             !(g_str_has_prefix (token->start, "...") && token->depth > 0))
      tsr_table_drop (table, token, 1, 0);
  tsr_table_sweep (table);
  return TRUE;
}

static gboolean
read_balls (const BingoFormat *format, TsrTable *table, BingoCalls *calls, GError **error)
{
  const TsrReader *reader = table->reader;

  if (!bingo_split_tokens (table, error))
    return FALSE;
  for (const TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    {
      /* The letter can follow its number in a row of their own. */
      const gboolean is_pair = token->starts_row && !token[1].starts_row && token[2].starts_row;
      const TsrToken *letter = is_pair && token->kind == TSR_TOKEN_NUMBER ? token + 1 : token;
      const int column = bingo_token_get_column (letter);
      const TsrToken *number = column >= 0 && letter == token ? token + 1 : token;
      guint ball = 0;

      if (tsr_token_is (token, LABELS) && !token[1].starts_row)
        continue;
      if (column >= 0 && format->letters == NULL)
        return tsr_reader_fail (reader, letter->start, error,
                                _ ("Only 75-ball bingo has letters. Give the number alone."));
      if (column >= 0 &&
          (number->kind != TSR_TOKEN_NUMBER || (number > token && number->starts_row)))
        /* Translators: the placeholder is B, I, N, G or O. */
        return tsr_reader_fail (reader, token->start, error,
                                _ ("The letter %c has no number after it."),
                                format->letters[column]);
      if (number->kind != TSR_TOKEN_NUMBER || number->is_key)
        /* Translators: the placeholder is what was typed. */
        return tsr_reader_refuse (reader, token,
                                  _ ("“%s” is not part of a ball such as B9, B-9 or 9."), error);
      if (!bingo_read_ball (format, reader, number, column, &ball, error))
        return FALSE;
      if (!bingo_calls_append (calls, ball))
        /* Translators: for example, "B9 is already call 4." */
        return tsr_reader_fail (reader, number->start, error, _ ("%1$s is already call %2$u."),
                                bingo_ball_get_name (format, ball).text,
                                bingo_calls_find (calls, ball));
      token += column >= 0;
    }
  return TRUE;
}

/* Keeps the field that holds the balls. A "number" or a "call" that goes 1, 2 only counts them,
 * unless it has a letter. */
static gboolean
choose_fields (TsrTable *table, GError **error)
{
  static const char *const names[][2] = { { "ball", "letter|column|ball" },
                                          { "number", "letter|column|number" },
                                          { "call", "letter|column|call" } };
  const gboolean first_counts = table->header != NULL && tsr_token_is (table->tokens, "1") &&
                                tsr_token_is (tsr_token_skip_line (table->tokens), "2") &&
                                !tsr_table_has_field (table, "letter|column");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (tsr_table_has_field (table, names[i][0]) &&
        (i == 0 || !first_counts || !tsr_token_is (table->header, names[i][0])))
      return tsr_table_keep_fields (table, names[i][1], error);
  return TRUE;
}

/* Bare numbers among lettered balls are something else if every row has some, as in `1 B9 4 G50`
 * over `2 I20 5 N33`, or if they count from one to the next. So is the 1 of `1 B9`. */
static gboolean
check_bare_numbers (const TsrTable *table, GError **error)
{
  const TsrToken *bare = NULL;
  guint n_rows = 0, n_mixed_rows = 0;
  gboolean count = tsr_token_is (table->tokens, "1") &&
                   guess_value (table->tokens + 1) == TSR_VALUE_YES &&
                   table->n_tokens == (bingo_token_get_column (table->tokens + 1) >= 0 ? 3 : 2);

  for (const TsrToken *row = table->tokens, *end; row->kind != TSR_TOKEN_END; row = end, n_rows++)
    {
      gboolean has_letter = FALSE;

      end = tsr_token_skip_row (row);
      for (const TsrToken *token = row; token < end; token++)
        if (token->kind != TSR_TOKEN_NUMBER ||
            (token > row && g_ascii_isalpha (tsr_token_get_end (token - 1)[-1])))
          has_letter |= guess_value (token) == TSR_VALUE_YES;
        else
          {
            if (bare != NULL)
              count = bare == token - 2 && guess_value (token - 1) == TSR_VALUE_YES &&
                      (count || bare <= table->tokens + 1) &&
                      (tsr_token_get_number (token) == tsr_token_get_number (bare) + 1 ||
                       tsr_token_get_number (token) == tsr_token_get_number (bare) - 1);
            bare = token;
          }
      n_mixed_rows += has_letter && bare != NULL && bare >= row;
    }
  return (!count && (n_rows < 2 || n_mixed_rows < n_rows)) ||
         tsr_table_refuse_order (table, bare, error);
}

gboolean
bingo_read_calls (const BingoFormat *format, TsrTable *table, BingoCalls *calls, GError **error)
{
  if (!choose_fields (table, error) || !tsr_table_tidy (table, error))
    return FALSE;
  /* Under any heading, pairs such as `1 20` are numbered balls. */
  if (table->n_counted_rows > 0 && table->n_tokens == 2 * table->n_counted_rows &&
      table->tokens->kind == TSR_TOKEN_NUMBER && table->tokens[1].kind == TSR_TOKEN_NUMBER)
    {
      if (table->reader->headings->kind == TSR_TOKEN_END || table->counts_last)
        return tsr_table_refuse_counted_column (table, error);
      tsr_table_drop_counted_column (table);
    }
  return check_bare_numbers (table, error) && read_balls (format, table, calls, error);
}

gboolean
bingo_parse_calls (const BingoFormat *format, const char *text, BingoCalls *calls, GError **error)
{
  g_auto (TsrReader) reader = { 0 };
  g_auto (TsrTable) table = { 0 };

  tsr_reader_init (&reader, &bingo_notation, text);
  return tsr_table_read (&table, &reader, reader.body, error) &&
         bingo_read_calls (format, &table, calls, error);
}
