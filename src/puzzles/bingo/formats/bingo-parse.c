/* SPDX-License-Identifier: MIT */

#include "bingo-readers.h"
#include "core/io/reader/tsr-headings.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/model/bingo-options.h"

#define DERIVED_MEMBERS                                                                            \
  "card|winning_call|winning_calls|possible_calls|odds|mean_call|n_cards|simulated_games|mean_length|standard_error|code|size|free_centre|text|clue|picture"
#define CARD_FIELDS "b_row1|col1_row1"
/* No game is won in fewer calls, and none needs more. */
#define SHORTEST_GAME 4
#define LONGEST_GAME 16

static gboolean
read_kind (const TsrReader *reader, const TsrToken *value, BingoState *state, GError **error)
{
  for (guint kind = 0; kind < BINGO_KIND_WORDS; kind++)
    if (tsr_token_is (value, bingo_kind_names[kind]))
      {
        bingo_state_set_format (state, bingo_format_get (kind));
        return bingo_state_apply_kind_option (state, reader->options, error);
      }
  /* Translators: the placeholder is a list of names. */
  return tsr_reader_fail (reader, value->start, error, _ ("The kind must be one of %s."),
                          "75, 90, 80, 30");
}

static gboolean
read_pattern (const TsrReader *reader, const TsrToken *value, BingoState *state, GError **error)
{
  g_autofree char *name = tsr_value_dup_string (value);
  g_autoptr (GError) cause = NULL;

  if (!bingo_pattern_parse (&state->format, &state->pattern, name, &cause))
    return tsr_reader_fail (reader, value->start, error, "%s", cause->message);
  if (state->pattern.kind == BINGO_PATTERN_DRAWN)
    state->pattern.rotations = FALSE;
  return TRUE;
}

/* Takes `kind 90`, `pattern corners` and `rotations` out of @table. */
static gboolean
take_rules (TsrTable *table, BingoState *state, gboolean *found, GError **error)
{
  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    if (tsr_token_is (token, "kind"))
      {
        if (!read_kind (table->reader, token + 1, state, error))
          return FALSE;
        tsr_table_drop (table, token, 2, 0);
        *found = TRUE;
      }

  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    if (tsr_token_is (token, "pattern"))
      {
        if (!read_pattern (table->reader, token + 1, state, error))
          return FALSE;
        tsr_table_drop (table, token, 2, 0);
        *found = TRUE;
      }
    else if (tsr_token_is (token, "rotations"))
      {
        state->pattern.rotations = !tsr_token_is (token + 1, "false");
        tsr_table_drop (table, token, 1 + tsr_token_is (token + 1, "true|false"), 0);
      }
  tsr_table_sweep (table);
  return TRUE;
}

/* A title must not hide a ball, as “First ball: 9” would, or a pattern. */
static gboolean
read_headings (const TsrReader *reader, BingoState *state, GError **error)
{
  for (const TsrToken *token = reader->headings; token->kind != TSR_TOKEN_END; token++)
    {
      const TsrToken *next = token + 1;

      if (next->starts_line)
        continue;
      if (tsr_token_is (token, "kind") && read_kind (reader, next, state, NULL))
        continue;
      if (tsr_token_is (token, "pattern") && read_pattern (reader, next, state, NULL))
        state->pattern.rotations |= tsr_token_is (next + 1, "rotations");
      else if ((next->kind == TSR_TOKEN_NUMBER && tsr_token_is (token, "ball|balls|call|calls")) ||
               (token->starts_line && next->delimiter != 0 && bingo_token_get_column (token) >= 0 &&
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
  const TsrToken *kind = tsr_object_take (object, "kind", NULL);
  const TsrToken *calls = tsr_object_take (object, "calls|balls|order", NULL);
  const TsrToken *pattern = tsr_object_take (object, "pattern", NULL);
  const TsrToken *rotations = tsr_object_take (object, "rotations", NULL);
  g_auto (TsrTable) table = { 0 };

  if (calls == NULL && pattern == NULL)
    return fail_no_calls (error);
  /* An export names every kind but the first. */
  if (kind == NULL && (cards->len > 0 || tsr_object_has (object, "winning_call")) &&
      tsr_options_get (object->reader->options, "kind") == NULL)
    bingo_state_set_format (state, bingo_format_get (BINGO_KIND_75));
  if (kind != NULL && state->format.words == NULL &&
      !read_kind (object->reader, kind, state, error))
    return FALSE;
  if ((calls != NULL &&
       (!tsr_table_read (&table, object->reader, tsr_token_get_span (calls), error) ||
        !bingo_read_calls (&state->format, &table, &state->calls, error))) ||
      (pattern != NULL && !read_pattern (object->reader, pattern, state, error)))
    return FALSE;
  if (rotations != NULL)
    state->pattern.rotations = !tsr_token_is (rotations, "false");
  object->reader->is_complete = TRUE;
  return bingo_read_set (state, object, cards, error);
}

static gboolean
read_object (BingoState *state, TsrObject *object, GError **error)
{
  const TsrToken *list = tsr_object_take (object, "cards", tsr_value_is_list);
  g_autoptr (GByteArray) cards = g_byte_array_new ();
  g_auto (TsrTable) table = { 0 };

  if (tsr_object_take (object, "words", tsr_value_is_list) != NULL)
    {
      if (!bingo_read_words (state, object->reader, cards, error))
        return FALSE;
    }
  else if (list != NULL)
    {
      if (!tsr_table_read (&table, object->reader, tsr_token_get_span (list), error))
        return FALSE;
      append_cells (cards, table.tokens, table.tokens + table.n_tokens);
    }
  return read_members (state, object, cards, error) &&
         tsr_object_finish (object, DERIVED_MEMBERS, error);
}

/* An exported CSV has a card on each line, and on the first what the set was made from. */
static gboolean
read_set_table (BingoState *state, const TsrTable *table, GError **error)
{
  g_autoptr (GByteArray) cards = g_byte_array_new ();
  g_auto (TsrObject) object = { 0 };
  gssize n_cells = 0;

  for (const TsrToken *name = table->header; name->kind != TSR_TOKEN_END; name++)
    n_cells += name->length > strlen ("_row1") &&
               g_ascii_strncasecmp (tsr_token_get_end (name) - strlen ("_row1"), "_row",
                                    strlen ("_row")) == 0;
  for (const TsrToken *row = table->tokens; row->kind != TSR_TOKEN_END;
       row = tsr_token_skip_line (row))
    append_cells (cards, row + 1, row + MIN (tsr_token_skip_line (row) - row, 1 + n_cells));
  tsr_object_init_from_row (&object, table, table->tokens);
  if (cards->len == 0)
    return tsr_reader_fail (table->reader, table->header->start, error,
                            _ ("The text ends too soon."));
  table->reader->skipped &= ~TSR_SKIPPED_HEADER;
  return read_members (state, &object, cards, error);
}

static gboolean
read_text (BingoState *state, TsrReader *reader, GError **error)
{
  const guint n_cells = bingo_format_count_cells (&state->format);
  g_auto (TsrTable) table = { 0 };
  gboolean found =
      memchr (reader->body.start, '[', reader->body.end - reader->body.start) != NULL ||
      *reader->body.start == '{';

  if (g_str_has_prefix (reader->text, "card,word1_row1,"))
    return tsr_fail_input (
        error,
        _ ("A CSV of word cards lacks their list. To open such a set again, export it as JSON."));
  if (!read_headings (reader, state, error) ||
      !tsr_table_read (&table, reader, reader->body, error))
    return FALSE;
  if (table.header != NULL && tsr_table_has_field (&table, "seed") &&
      tsr_table_has_field (&table, CARD_FIELDS))
    return read_set_table (state, &table, error);
  if (tsr_table_has_field (&table, CARD_FIELDS) ||
      (table.n_tokens % n_cells == 0 && table.n_tokens > 0 &&
       tsr_token_is (table.tokens + n_cells / 2, "0|free")))
    return tsr_reader_fail (
        reader, table.tokens->start, error,
        _ ("These are cards, with no calls or seed. To open a set again, export it as JSON or CSV."));

  found &= table.n_tokens == 0;
  if (!take_rules (&table, state, &found, error) ||
      !bingo_read_calls (&state->format, &table, &state->calls, error))
    return FALSE;
  reader->is_complete |= state->calls.n_balls >= (reader->is_block ? SHORTEST_GAME : LONGEST_GAME);
  return found || state->calls.n_balls > 0 || fail_no_calls (error);
}

/* The cell under a last header `set`, in the first row of an exported CSV. It is empty if there is
 * none. */
static const char *
find_cell_end (const char *cell, char delimiter)
{
  for (gboolean is_quoted = FALSE;
       *cell != '\0' && *cell != '\n' && (is_quoted || *cell != delimiter); cell++)
    is_quoted ^= *cell == '"';
  return cell;
}

/* The cell under the header `set` in the first row of an exported table. It is empty if there is
 * none. */
static TsrSpan
find_set_name (const TsrReader *reader)
{
  const TsrToken *name = reader->last_heading;
  const char *cell = reader->body.start;
  gboolean has_cards = FALSE;
  guint column = 0;

  for (; name->kind != TSR_TOKEN_END && !(has_cards && tsr_token_is (name, "set")); name++)
    {
      has_cards |= tsr_token_is (name, CARD_FIELDS);
      column = tsr_token_get_column (name + 1, column);
    }
  if (name->kind == TSR_TOKEN_END || name->delimiter == 0)
    return (TsrSpan){ cell, cell };

  for (; column > 0; column--)
    {
      cell = find_cell_end (cell, (char) name->delimiter);
      cell += *cell == (char) name->delimiter;
    }
  return (TsrSpan){ cell, find_cell_end (cell, (char) name->delimiter) };
}

/* A name is free text, which would upset the lexer, so the table is read without it. */
static gboolean
read_named_set (BingoState *state, TsrReader *reader, TsrSpan cell, GError **error)
{
  g_autofree char *text = g_strndup (reader->text, MAX (reader->body.end, cell.end) - reader->text);
  g_autofree char *written = tsr_source_dup_original (reader->source, cell.start, cell.end);
  g_autofree char *name = tsr_output_unquote_cell (g_strstrip (written));
  g_auto (TsrReader) rest = { 0 };

  memset (text + (cell.start - reader->text), ' ', cell.end - cell.start);
  tsr_reader_init (&rest, &bingo_notation, text);
  rest.body.start =
      text + (reader->last_heading->start - reader->text) - reader->last_heading->quoted;
  rest.options = reader->options;
  if (!tsr_reader_find_headings (&rest, error) || !read_text (state, &rest, error))
    return FALSE;

  reader->skipped = (reader->skipped & ~TSR_SKIPPED_HEADER) | rest.skipped;
  reader->is_complete = TRUE;
  state->request.name = bingo_label_from_text (name);
  if (state->set != NULL)
    state->set->request.name = state->request.name;
  return TRUE;
}

static gboolean
read_body (BingoState *state, TsrReader *reader, GError **error)
{
  const TsrSpan name = find_set_name (reader);
  g_auto (TsrObject) object = { 0 };

  if (name.start < name.end && reader->source != NULL && !reader->is_piece)
    return read_named_set (state, reader, name, error);
  /* An object can also be one ball of a list, as {"letter": "B", "number": 9} is. */
  if (tsr_reader_has_object (reader) && tsr_object_read (&object, reader, NULL) &&
      tsr_object_has (&object, "calls|balls|pattern|cards|card|games"))
    return read_object (state, &object, error);
  return read_text (state, reader, error);
}

/* Text says nothing of a set or a list of words, so it starts afresh beside them. */
static BingoState *
start_from (const BingoState *previous)
{
  BingoState *state;

  if (previous == NULL || (previous->set == NULL && previous->format.words == NULL))
    return bingo_state_copy (previous);
  state = bingo_state_copy (NULL);
  if (previous->format.words == NULL)
    {
      bingo_state_set_format (state, &previous->format);
      state->pattern = previous->pattern;
    }
  return state;
}

TsrState *
bingo_parse (TsrReader *reader, GError **error)
{
  g_autoptr (BingoState) state = start_from ((const BingoState *) reader->previous);

  state->calls.n_balls = 0;
  if (!bingo_state_apply_kind_option (state, reader->options, error) ||
      !read_body (state, reader, error) ||
      !bingo_state_apply_pattern_options (state, reader->options, error))
    return NULL;
  bingo_state_set_pattern (state, &state->pattern);
  return (TsrState *) g_steal_pointer (&state);
}

char *
bingo_serialize (const TsrState *state)
{
  const BingoState *self = (const BingoState *) state;
  g_autofree char *calls = bingo_calls_to_string (&self->format, &self->calls);
  g_autofree char *pattern = bingo_pattern_to_string (&self->format, &self->pattern);
  GString *text = g_string_new (self->calls.n_balls > 0 ? calls : "[]");

  if (self->format.kind != BINGO_KIND_75)
    g_string_append_printf (text, "\nkind %s", bingo_kind_names[self->format.kind]);
  if (self->pattern.kind != BINGO_PATTERN_LINE)
    g_string_append_printf (text, "\npattern %s", pattern);
  if (self->pattern.kind == BINGO_PATTERN_DRAWN && self->pattern.rotations)
    g_string_append (text, " rotations");
  return g_string_free (text, FALSE);
}
