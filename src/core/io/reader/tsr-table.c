/* SPDX-License-Identifier: MIT */

#include "tsr-table.h"

#include "core/io/tsr-json.h"
#include "core/tsr-i18n.h"
#include "tsr-headings.h"
#include "tsr-lexer.h"

#define ANSWER_NAMES "answer|expected|output|result|solution"
#define MAX_LEAD_TOKENS 8

void
tsr_table_clear (TsrTable *self)
{
  g_clear_pointer (&self->tokens, g_free);
}

void
tsr_table_drop (TsrTable *self, TsrToken *first, gsize n_tokens, TsrSkipped rule)
{
  for (gsize i = 0; i < n_tokens; i++)
    first[i].dropped = TRUE;
  self->reader->skipped |= rule;
}

void
tsr_table_sweep (TsrTable *self)
{
  TsrToken *kept = self->tokens;

  for (TsrToken *token = self->tokens; token->kind != TSR_TOKEN_END; token++)
    {
      TsrToken *next = token + 1;

      if (!token->dropped)
        {
          *kept++ = *token;
          continue;
        }
      /* The next token takes its place, and keeps any empty cells before it. */
      if (token->starts_row && !next->starts_row)
        {
          next->n_delimiters = token->n_delimiters + MAX (next->n_delimiters, 1) - 1;
          next->delimiter = token->delimiter;
        }
      next->starts_row |= token->starts_row;
      next->starts_line |= token->starts_line;
      next->after_slash |= token->after_slash;
      next->in_string &= token->in_string;
    }
  *kept = self->tokens[self->n_tokens];
  self->n_tokens = kept - self->tokens;
}

static guint
get_limit (const TsrTable *self)
{
  const guint limit = self->reader->notation->max_values;

  return limit > 0 ? limit : TSR_JSON_MAX_VALUES;
}

static gboolean
check_limit (TsrTable *self, GError **error)
{
  return self->n_tokens <= get_limit (self) ||
         tsr_reader_fail_limit (self->reader, self->tokens[self->n_tokens].start, TSR_LIMIT_VALUES,
                                get_limit (self), error);
}

static const char *
find_run_end (const char *start, const char *end)
{
  const char *next = g_utf8_next_char (start);

  while (next < end && (g_ascii_isdigit (*start) ? g_ascii_isdigit (*next)
                                                 : tsr_is_letter (start) && tsr_is_letter (next)))
    next = g_utf8_next_char (next);
  return next;
}

gboolean
tsr_table_split_tokens (TsrTable *self, GError **error)
{
  GArray *runs = g_array_sized_new (FALSE, FALSE, sizeof (TsrToken), self->n_tokens + 1);

  for (const TsrToken *token = self->tokens; token->kind != TSR_TOKEN_END; token++)
    {
      const char *end = tsr_token_get_end (token);
      TsrToken run = *token;

      for (; run.start < end && runs->len <= get_limit (self);
           run = (TsrToken){ .start = tsr_token_get_end (&run),
                             .depth = run.depth,
                             .quoted = run.quoted,
                             .in_string = run.quoted })
        {
          if (token->kind != TSR_TOKEN_GROUP && token->kind != TSR_TOKEN_ARROW)
            {
              run.length = find_run_end (run.start, end) - run.start;
              run.kind = tsr_token_from_span (run.start, tsr_token_get_end (&run)).kind;
            }
          run.is_key = token->is_key && tsr_token_get_end (&run) == end;
          g_array_append_val (runs, run);
        }
    }
  g_array_append_val (runs, self->tokens[self->n_tokens]);
  g_free (self->tokens);
  self->n_tokens = runs->len - 1;
  self->tokens = (gpointer) g_array_free (runs, FALSE);
  return check_limit (self, error);
}

/* The mark of the answer on @line: its only arrow outside brackets, or “Answer:”. */
static TsrToken *
find_answer (const TsrTable *self, TsrToken *line, const TsrToken *end)
{
  const TsrNotation *notation = self->reader->notation;
  TsrToken *arrow = NULL;

  for (TsrToken *token = line; token < end; token++)
    if (token->depth > 0)
      continue;
    else if (token->is_key && token > self->tokens && tsr_token_is (token, ANSWER_NAMES))
      return arrow != NULL ? arrow : token;
    else if (token->kind == TSR_TOKEN_ARROW && arrow != NULL)
      return NULL;
    else if (token->kind == TSR_TOKEN_ARROW)
      arrow = token;

  if (arrow == NULL || !notation->has_arrows)
    return arrow;
  return notation->guess_value (arrow + 1) == TSR_VALUE_YES ||
                 tsr_token_is (arrow + 1, notation->keywords) ||
                 (arrow[1].kind == TSR_TOKEN_WORD && arrow[1].length == 1) ||
                 (arrow > line && arrow[-1].kind == TSR_TOKEN_NUMBER &&
                  (arrow == line + 1 || arrow[-2].is_key))
             ? NULL
             : arrow;
}

static gboolean
drop_answer (TsrTable *self, GError **error)
{
  for (TsrToken *line = self->tokens, *end; line->kind != TSR_TOKEN_END; line = end)
    {
      TsrToken *mark;

      end = tsr_token_skip_line (line);
      mark = find_answer (self, line, end);
      if (mark == NULL)
        continue;
      /* An answer that starts on the next line, or in brackets, can take several lines. */
      while (end->kind != TSR_TOKEN_END && end->kind != TSR_TOKEN_ARROW &&
             (mark[1].starts_line || end->depth > 0))
        end++;
      if (end->kind != TSR_TOKEN_END)
        return tsr_reader_fail (self->reader, end->start, error,
                                _ ("There is more text after the end of the puzzle."));
      tsr_table_drop (self, mark, end - mark, TSR_SKIPPED_ANSWER);
      self->reader->is_complete = TRUE;
    }
  return TRUE;
}

/* “Puzzle 4:” or “Input:” before the data on its line, or the name in `rows = [`. */
static void
drop_lead (TsrTable *self)
{
  const TsrNotation *notation = self->reader->notation;
  TsrToken *key = self->tokens;

  for (; key - self->tokens < MAX_LEAD_TOKENS && key->depth == 0; key++)
    if (key->kind == TSR_TOKEN_END || (key[1].starts_line && key[1].depth == 0) ||
        tsr_token_is (key, notation->keywords) ||
        (key->kind != TSR_TOKEN_WORD && !tsr_token_is_serial (key)))
      return;
    else if (key->is_key)
      break;

  if (!key->is_key || key->depth > 0)
    return;
  if (tsr_token_is (key, notation->labels) && key > self->tokens)
    tsr_table_drop (self, self->tokens, key - self->tokens, TSR_SKIPPED_TITLE);
  else if (tsr_token_is_serial (key) || tsr_token_is (key, "input"))
    tsr_table_drop (self, self->tokens, key + 1 - self->tokens, TSR_SKIPPED_TITLE);
  else if (key[1].depth > 0 && !tsr_token_is (key, notation->labels) &&
           !tsr_token_is_near (key, notation->keywords))
    tsr_table_drop (self, self->tokens, key + 1 - self->tokens, TSR_SKIPPED_ARRAY_NAME);
}

guint
tsr_token_get_column (const TsrToken *token, guint previous)
{
  if (token->starts_line)
    return token->n_delimiters;
  return previous + (token->in_string ? 0 : token->n_delimiters);
}

/* The delimiter of the columns of @line, or 0 if it has just one. */
static char
measure_columns (const TsrToken *line, guint *last_column)
{
  const TsrToken *end = tsr_token_skip_line (line);
  char delimiter = line->delimiter;

  for (const TsrToken *token = line; token < end; token++)
    {
      *last_column = tsr_token_get_column (token, *last_column);
      if (token > line && !token->in_string && delimiter == 0)
        delimiter = token->delimiter;
    }
  return delimiter;
}

static void
find_header (TsrTable *self)
{
  const TsrNotation *notation = self->reader->notation;
  const TsrToken *heading = self->reader->last_heading;
  guint last_name = 0, last_cell = 0;
  char delimiter, cell_delimiter;

  if (heading->kind == TSR_TOKEN_END || self->n_tokens == 0 || self->tokens->depth > 0)
    return;
  self->heading = heading;
  delimiter = measure_columns (heading, &last_name);
  cell_delimiter = measure_columns (self->tokens, &last_cell);
  /* The first row can end in empty cells. */
  if (cell_delimiter == 0 &&
      *tsr_token_get_end (tsr_token_skip_line (self->tokens) - 1) == delimiter)
    cell_delimiter = delimiter;
  /* A line with fewer cells than the table is a title, unless it names one of them. */
  if (delimiter == 0 || delimiter != cell_delimiter ||
      (last_cell > last_name &&
       (notation->is_grid || !(tsr_token_is (heading, notation->labels) ||
                               tsr_token_is (heading + 1, notation->labels)))))
    return;

  self->header = heading;
  self->reader->skipped |= TSR_SKIPPED_HEADER;
  if (heading == self->reader->headings)
    self->reader->skipped &= ~TSR_SKIPPED_TITLE;
}

gboolean
tsr_table_read (TsrTable *self, TsrReader *reader, TsrSpan span, GError **error)
{
  TsrLexer lexer = { .notation = reader->notation };

  self->reader = reader;
  self->tokens = tsr_lexer_run (&lexer, span, get_limit (self));
  self->n_tokens = lexer.n_tokens;
  if (!check_limit (self, error))
    return FALSE;
  if (lexer.stray_bracket != NULL && strchr ("[({", *lexer.stray_bracket) != NULL)
    return tsr_reader_fail (reader, lexer.stray_bracket, error, _ ("A bracket is not closed."));
  if (lexer.stray_bracket != NULL)
    return tsr_reader_refuse_stray (
        reader, &(TsrToken){ lexer.stray_bracket, 1, .kind = TSR_TOKEN_OTHER }, error);

  reader->skipped |= lexer.skipped;
  if (span.start != reader->body.start)
    return TRUE;

  reader->is_complete |= lexer.n_nested_lists == 1;
  reader->may_be_several |= lexer.n_nested_lists > 1;
  if (!drop_answer (self, error))
    return FALSE;
  drop_lead (self);
  tsr_table_sweep (self);
  find_header (self);
  return TRUE;
}

/* A date such as 12/25 could be two values, unless the others are written in another way. */
static gboolean
drop_stamps (TsrTable *self, GError **error)
{
  const TsrNotation *notation = self->reader->notation;
  gboolean has_sure_value = FALSE, has_bare_number = FALSE;

  for (const TsrToken *token = self->tokens; token->kind != TSR_TOKEN_END; token++)
    {
      has_sure_value |= notation->guess_value (token) == TSR_VALUE_YES;
      has_bare_number |= token->kind == TSR_TOKEN_NUMBER;
    }
  for (TsrToken *token = self->tokens; token->kind != TSR_TOKEN_END; token++)
    if (!tsr_token_is_stamp (token))
      continue;
    else if (notation->guess_value (token) == TSR_VALUE_NO ||
             (has_sure_value && (token->starts_row || token[1].starts_row ||
                                 token->n_delimiters > 0 || token[-1].dropped)))
      tsr_table_drop (self, token, 1 + tsr_token_is (token + 1, "am|pm|a.m.|p.m."),
                      TSR_SKIPPED_STAMPS);
    else if (has_bare_number && token->starts_line)
      return tsr_reader_refuse (
          self->reader, token,
          /* Translators: %s is a piece of the user's text, such as 12/25. */
          _ ("“%s” could be a date or part of the puzzle. Take it out, or write it like the rest."),
          error);
  return TRUE;
}

gboolean
tsr_table_tidy (TsrTable *self, GError **error)
{
  const TsrNotation *notation = self->reader->notation;

  tsr_table_drop_fields (self, TSR_SIDE_FIELDS);
  if (!notation->is_grid && !drop_stamps (self, error))
    return FALSE;
  for (TsrToken *token = self->tokens; token->kind != TSR_TOKEN_END; token++)
    if (token->kind == TSR_TOKEN_ARROW && notation->has_arrows)
      {
        /* `1 -> 9` on a line of its own is a numbered value. */
        if (self->n_tokens > 3 && !token->starts_row && token[-1].kind == TSR_TOKEN_NUMBER &&
            token[-1].starts_row && !token[1].starts_row && token[2].starts_row)
          token[-1].is_key = TRUE;
        tsr_table_drop (self, token, 1, 0);
      }
    else if (token->kind == TSR_TOKEN_WORD && tsr_token_is (token, notation->labels) &&
             (token->starts_row || !token[1].starts_row || token[-1].kind != TSR_TOKEN_NUMBER ||
              token[1].depth > token->depth)) /* not “4 calls” */
      tsr_table_drop (self, token, 1, 0);
  tsr_table_sweep (self);
  return tsr_table_drop_numbering (self, error);
}
