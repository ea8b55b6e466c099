/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "bingo-readers.h"
#include "core/tsr-error.h"

#define LABELS "call|calls|ball|balls|letter|column|number|order|bingo|and"
#define DERIVED_MEMBERS                                                                            \
  "card|winning_call|winning_calls|possible_calls|odds|mean_call|n_cards|simulated_games|mean_length|standard_error"
/* No game is won in fewer calls, and none needs more. */
#define SHORTEST_GAME 4
#define LONGEST_GAME 16

static int
get_column (const TsrToken *letter)
{
  const char *found =
      letter->length == 1 ? strchr (BINGO_LETTERS, g_ascii_toupper (*letter->start)) : NULL;

  return found != NULL ? found - BINGO_LETTERS : -1;
}

/* A letter or two before digits are a ball, or a slip that must not pass for a title. */
static TsrValueGuess
guess_value (const TsrToken *token)
{
  const char *text = token->start;
  const char *end = text + strspn (text, "0123456789/");
  gboolean are_balls = end > text && end + (*end == '.' || (*end == ')' && token->depth == 0)) ==
                                         tsr_token_get_end (token);

  if (get_column (token) >= 0)
    return g_ascii_isdigit (text[1 + strspn (text + 1, " \t,;:|")]) ? TSR_VALUE_YES : TSR_VALUE_NO;
  if (token->kind == TSR_TOKEN_OTHER && g_ascii_isalpha (*text))
    {
      text += 1 + (token->starts_line && g_ascii_isalpha (text[1]) &&
                   !tsr_token_is (&(TsrToken){ text, 2 }, "no|nr"));
      return g_ascii_isdigit (text[*text == '-']) ? TSR_VALUE_YES : TSR_VALUE_NO;
    }
  for (; are_balls && text < end; text += strspn (text, "0123456789") + 1)
    are_balls = tsr_token_get_number (&(TsrToken){ text, end - text }) <= BINGO_N_BALLS;
  return are_balls ? TSR_VALUE_MAYBE : TSR_VALUE_NO;
}

const TsrNotation bingo_notation = {
  .guess_value = guess_value,
  .keywords = "pattern|rotations",
  .labels = LABELS,
  .has_arrows = TRUE,
};

gboolean
bingo_read_ball (
    const TsrReader *reader, const TsrToken *token, int column, guint *ball, GError **error)
{
  const guint64 number = tsr_token_get_number (token);

  if (number < 1 || number > BINGO_N_BALLS)
    /* Translators: the placeholder is a number. */
    return tsr_reader_refuse (reader, token, _ ("There is no ball %s: they run from 1 to 75."),
                              error);
  if (column >= 0 && bingo_ball_get_column (number) != (guint) column)
    return tsr_reader_fail (
        reader, token->start, error,
        /* Translators: for example, "16 is not in column B, which holds 1 to 15." */
        _ ("%1$s is not in column %2$c, which holds %3$u to %4$u."), tsr_token_quote (token).text,
        BINGO_LETTERS[column], bingo_column_get_first_ball (column),
        bingo_column_get_first_ball (column + 1) - 1);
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
        (token->starts_row || get_column (token - 1) < 0 || *token->start == '.'))
      return tsr_reader_fail (table->reader, token->start, error, _ ("A ball is a whole number."));
    else if (tsr_token_is (token, "-|.|/|>|*") &&
             !(g_str_has_prefix (token->start, "...") && token->depth > 0))
      tsr_table_drop (table, token, 1, 0);
  tsr_table_sweep (table);
  return TRUE;
}

static gboolean
read_balls (TsrTable *table, BingoCalls *calls, GError **error)
{
  const TsrReader *reader = table->reader;

  if (!bingo_split_tokens (table, error))
    return FALSE;
  for (const TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    {
      /* The letter can follow its number in a row of their own. */
      const gboolean is_pair = token->starts_row && !token[1].starts_row && token[2].starts_row;
      const TsrToken *letter = is_pair && token->kind == TSR_TOKEN_NUMBER ? token + 1 : token;
      const int column = get_column (letter);
      const TsrToken *number = column >= 0 && letter == token ? token + 1 : token;
      guint ball = 0;

      if (tsr_token_is (token, LABELS) && !token[1].starts_row)
        continue;
      if (column >= 0 &&
          (number->kind != TSR_TOKEN_NUMBER || (number > token && number->starts_row)))
        /* Translators: the placeholder is B, I, N, G or O. */
        return tsr_reader_fail (reader, token->start, error,
                                _ ("The letter %c has no number after it."), BINGO_LETTERS[column]);
      if (number->kind != TSR_TOKEN_NUMBER || number->is_key)
        /* Translators: the placeholder is what was typed. */
        return tsr_reader_refuse (reader, token,
                                  _ ("“%s” is not part of a ball such as B9, B-9 or 9."), error);
      if (!bingo_read_ball (reader, number, column, &ball, error))
        return FALSE;
      if (!bingo_calls_append (calls, ball))
        /* Translators: for example, "B9 is already call 4." */
        return tsr_reader_fail (reader, number->start, error, _ ("%1$s is already call %2$u."),
                                bingo_ball_get_name (ball).text, bingo_calls_find (calls, ball));
      token += column >= 0;
    }
  return TRUE;
}

static gboolean
read_pattern (const TsrReader *reader, const TsrToken *value, BingoPattern *pattern, GError **error)
{
  g_autofree char *name = tsr_value_dup_string (value);
  g_autoptr (GError) cause = NULL;

  if (!bingo_pattern_parse (pattern, name, &cause))
    return tsr_reader_fail (reader, value->start, error, "%s", cause->message);
  if (pattern->kind == BINGO_PATTERN_DRAWN)
    pattern->rotations = FALSE;
  return TRUE;
}

/* Takes `pattern corners` and `rotations` out of @table. */
static gboolean
take_pattern (TsrTable *table, BingoPattern *pattern, gboolean *found, GError **error)
{
  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    if (tsr_token_is (token, "pattern"))
      {
        if (!read_pattern (table->reader, token + 1, pattern, error))
          return FALSE;
        tsr_table_drop (table, token, 2, 0);
        *found = TRUE;
      }
    else if (tsr_token_is (token, "rotations"))
      {
        pattern->rotations = !tsr_token_is (token + 1, "false");
        tsr_table_drop (table, token, 1 + tsr_token_is (token + 1, "true|false"), 0);
      }
  tsr_table_sweep (table);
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
                   table->n_tokens == (get_column (table->tokens + 1) >= 0 ? 3 : 2);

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

static gboolean
read_calls (TsrTable *table, BingoCalls *calls, GError **error)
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
  return check_bare_numbers (table, error) && read_balls (table, calls, error);
}

/* A title must not hide a ball, as “First ball: 9” would, or a pattern. */
static gboolean
read_headings (const TsrReader *reader, BingoPattern *pattern, GError **error)
{
  for (const TsrToken *token = reader->headings; token->kind != TSR_TOKEN_END; token++)
    {
      const TsrToken *next = token + 1;

      if (next->starts_line)
        continue;
      if (tsr_token_is (token, "pattern") && read_pattern (reader, next, pattern, NULL))
        pattern->rotations |= tsr_token_is (next + 1, "rotations");
      else if ((next->kind == TSR_TOKEN_NUMBER && tsr_token_is (token, "ball|balls|call|calls")) ||
               (token->starts_line && next->delimiter != 0 && get_column (token) >= 0 &&
                !tsr_token_is (next, "i")) ||
               (token->starts_line && tsr_token_is_near (token, "pattern")))
        return tsr_reader_refuse_stray (reader, tsr_token_is (token, "pattern") ? next : token,
                                        error);
    }
  return TRUE;
}

static gboolean
fail_no_calls (GError **error)
{
  return tsr_fail_input (error, _ ("There are no calls. Give balls such as B9, B-9 or 9."));
}

static void
append_cells (GByteArray *cards, const TsrToken *first, const TsrToken *end)
{
  for (const TsrToken *token = first; token < end; token++)
    g_byte_array_append (cards, &(guint8){ MIN (tsr_token_get_number (token), G_MAXUINT8) }, 1);
}

/* Reads the calls and the pattern, and if there are any, the @cards of an exported set. */
static gboolean
read_members (BingoState *state, TsrObject *object, const GByteArray *cards, GError **error)
{
  const TsrToken *calls = tsr_object_take (object, "calls|balls|order", NULL);
  const TsrToken *pattern = tsr_object_take (object, "pattern", NULL);
  const TsrToken *rotations = tsr_object_take (object, "rotations", NULL);
  g_auto (TsrTable) table = { 0 };

  if (calls == NULL && pattern == NULL)
    return fail_no_calls (error);
  if ((calls != NULL &&
       (!tsr_table_read (&table, object->reader, tsr_token_get_span (calls), error) ||
        !read_calls (&table, &state->calls, error))) ||
      (pattern != NULL && !read_pattern (object->reader, pattern, &state->pattern, error)))
    return FALSE;
  if (rotations != NULL)
    state->pattern.rotations = !tsr_token_is (rotations, "false");
  if (!bingo_read_set (state, object, cards) && cards->len > 0)
    object->reader->skipped |= TSR_SKIPPED_FIELDS;
  object->reader->is_complete = TRUE;
  return TRUE;
}

static gboolean
read_object (BingoState *state, TsrObject *object, GError **error)
{
  const TsrToken *list = tsr_object_take (object, "cards", tsr_value_is_list);
  g_autoptr (GByteArray) cards = g_byte_array_new ();
  g_auto (TsrTable) table = { 0 };

  if (list != NULL && !tsr_table_read (&table, object->reader, tsr_token_get_span (list), error))
    return FALSE;
  if (list != NULL)
    append_cells (cards, table.tokens, table.tokens + table.n_tokens);
  return read_members (state, object, cards, error) &&
         tsr_object_finish (object, DERIVED_MEMBERS, error);
}

/* An exported CSV has a card on each line, and on the first what the set was made from. */
static gboolean
read_set_table (BingoState *state, const TsrTable *table, GError **error)
{
  g_autoptr (GByteArray) cards = g_byte_array_new ();
  g_auto (TsrObject) object = { 0 };

  for (const TsrToken *row = table->tokens; row->kind != TSR_TOKEN_END;
       row = tsr_token_skip_line (row))
    append_cells (cards, row + 1, row + MIN (tsr_token_skip_line (row) - row, 1 + BINGO_N_CELLS));
  tsr_object_init_from_row (&object, table, table->tokens);
  table->reader->skipped &= ~TSR_SKIPPED_HEADER;
  return read_members (state, &object, cards, error);
}

static gboolean
read_text (BingoState *state, TsrReader *reader, GError **error)
{
  g_auto (TsrTable) table = { 0 };
  gboolean found =
      memchr (reader->body.start, '[', reader->body.end - reader->body.start) != NULL ||
      *reader->body.start == '{';

  if (!read_headings (reader, &state->pattern, error) ||
      !tsr_table_read (&table, reader, reader->body, error))
    return FALSE;
  if (table.header != NULL && tsr_table_has_field (&table, "seed") &&
      tsr_table_has_field (&table, "b_row1"))
    return read_set_table (state, &table, error);
  if (tsr_table_has_field (&table, "b_row1") ||
      (table.n_tokens % BINGO_N_CELLS == 0 && table.n_tokens > 0 &&
       tsr_token_is (table.tokens + BINGO_FREE_CELL, "0|free")))
    return tsr_reader_fail (
        reader, table.tokens->start, error,
        _ ("These are cards, with no calls or seed. To open a set again, export it as JSON or CSV."));

  found &= table.n_tokens == 0;
  if (!take_pattern (&table, &state->pattern, &found, error) ||
      !read_calls (&table, &state->calls, error))
    return FALSE;
  reader->is_complete |= state->calls.n_balls >= (reader->is_block ? SHORTEST_GAME : LONGEST_GAME);
  return found || state->calls.n_balls > 0 || fail_no_calls (error);
}

gboolean
bingo_parse_calls (const char *text, BingoCalls *calls, GError **error)
{
  g_auto (TsrReader) reader = { 0 };
  g_auto (TsrTable) table = { 0 };

  tsr_reader_init (&reader, &bingo_notation, text);
  return tsr_table_read (&table, &reader, reader.body, error) && read_calls (&table, calls, error);
}

TsrState *
bingo_parse (TsrReader *reader, GError **error)
{
  g_autoptr (BingoState) state = bingo_state_copy ((const BingoState *) reader->previous);
  g_auto (TsrObject) object = { 0 };

  /* An object can also be one ball of a list, as {"letter": "B", "number": 9} is. */
  state->calls.n_balls = 0;
  if (!(tsr_reader_has_object (reader) && tsr_object_read (&object, reader, NULL) &&
                tsr_object_has (&object, "calls|balls|pattern|cards|card|games")
            ? read_object (state, &object, error)
            : read_text (state, reader, error)) ||
      !bingo_state_apply_pattern_options (state, reader->options, error))
    return NULL;
  return (TsrState *) g_steal_pointer (&state);
}

char *
bingo_serialize (const TsrState *state)
{
  const BingoState *self = (const BingoState *) state;
  const gboolean turns = self->pattern.kind == BINGO_PATTERN_DRAWN && self->pattern.rotations;
  g_autofree char *calls =
      self->calls.n_balls > 0 ? bingo_calls_to_string (&self->calls) : g_strdup ("[]");
  g_autofree char *pattern = bingo_pattern_to_string (&self->pattern);

  if (self->pattern.kind == BINGO_PATTERN_LINE)
    return g_steal_pointer (&calls);
  return g_strdup_printf ("%s\npattern %s%s", calls, pattern, turns ? " rotations" : "");
}
