/* SPDX-License-Identifier: MIT */

/* Numbers that only count: those of a list, of the rows, and of the columns. */

#include "core/tsr-i18n.h"
#include "tsr-headings.h"
#include "tsr-table.h"

#define BULLETS "-|*|•|·|‣|◦|>"
#define NO_INDEX G_MAXUINT64

gboolean
tsr_table_refuse_order (const TsrTable *self, const TsrToken *number, GError **error)
{
  return tsr_reader_refuse (
      self->reader, number,
      /* Translators: %s is a number from the user's text. */
      _ ("“%s” could be part of the puzzle, or a row’s number that is out of order. Put the rows in order, or take their numbers out."),
      error);
}

gboolean
tsr_table_refuse_counted_column (const TsrTable *self, GError **error)
{
  return tsr_reader_fail (
      self->reader,
      (self->counts_last ? tsr_token_skip_row (self->tokens) - 1 : self->tokens)->start, error,
      _ ("These numbers could be part of the puzzle, or only count its rows or columns. Take them out, or add a header row with “#” over row numbers."));
}

static void
drop_bullets (TsrTable *self)
{
  TsrToken *first = NULL;

  /* One dash alone may be a minus sign. */
  for (TsrToken *token = self->tokens; token->kind != TSR_TOKEN_END; token++)
    if (token->starts_line && token->kind == TSR_TOKEN_OTHER && !token[1].starts_line &&
        tsr_token_is (token, BULLETS))
      {
        if (first != NULL || self->reader->is_line)
          tsr_table_drop (self, token, 1, TSR_SKIPPED_LIST_MARKS);
        if (first != NULL)
          tsr_table_drop (self, first, 1, 0);
        first = token;
      }
}

/* The number in `1.`, `1)`, `1:`, `(1)`, `#1`, `1st` or `1 -`, or else NO_INDEX. */
static guint64
get_list_number (const TsrToken *token)
{
  const char *start = token->start + (*token->start == '#');
  const char *end = tsr_token_get_end (token);
  const char *mark = start;
  gboolean is_marked;

  if (token->kind == TSR_TOKEN_END || !g_ascii_isdigit (*start))
    return NO_INDEX;
  while (mark < end && g_ascii_isdigit (*mark))
    mark++;

  if (mark < end)
    is_marked =
        token->depth == 0 && tsr_token_is (&(TsrToken){ mark, end - mark }, ".|)|-|.)|st|nd|rd|th");
  else
    is_marked = token->is_key || start > token->start ||
                (token->depth == 1 && token->starts_row && *end == ')') ||
                (token->starts_line && !token[1].starts_line && tsr_token_is (token + 1, "-"));
  return is_marked ? tsr_token_get_number (&(TsrToken){ start, mark - start }) : NO_INDEX;
}

static gboolean
is_same_word (const TsrToken *a, const TsrToken *b)
{
  return a->kind == TSR_TOKEN_WORD && a->length == b->length &&
         g_ascii_strncasecmp (a->start, b->start, a->length) == 0;
}

/* Whether @token numbers a value that follows it: in `9. 20. 61.` none does. */
static gboolean
leads_item (const TsrToken *token)
{
  const TsrToken *value;

  if (get_list_number (token) == NO_INDEX)
    return FALSE;
  value = token + 1 + tsr_token_is (token + 1, "-");
  return !value->starts_line && get_list_number (value) == NO_INDEX &&
         !(token->kind == TSR_TOKEN_NUMBER && value > token + 1 && tsr_token_is (value + 1, "-"));
}

/* `1. B9 2. I20`, or with one word before each number, `Row 1: 156`. */
static gboolean
drop_list_numbers (TsrTable *self, GError **error)
{
  const TsrNotation *notation = self->reader->notation;
  TsrToken *first = self->tokens, *stray = NULL;
  const TsrToken *word = NULL;
  guint64 start, count = 0;

  while (first->kind != TSR_TOKEN_END && !leads_item (first))
    first++;
  if (first->kind == TSR_TOKEN_END)
    return TRUE;
  if (!first->starts_line && first[-1].starts_line && first[-1].length > 1 &&
      !tsr_token_is (first - 1, notation->keywords))
    word = first - 1;
  start = get_list_number (first);
  if (!first->starts_row && word == NULL &&
      (start > 1 || first[-1].kind != TSR_TOKEN_WORD || first[-1].length == 1))
    return TRUE;

  for (TsrToken *token = first; token->kind != TSR_TOKEN_END; token++)
    if (leads_item (token) && get_list_number (token) != start + count++ && stray == NULL)
      stray = token;

  /* Without letters or a start at 1, the marks may just divide values. */
  if (stray != NULL)
    return (start > 1 && first[1].kind == TSR_TOKEN_NUMBER && first->kind != TSR_TOKEN_NUMBER) ||
           (notation->is_grid && !first->is_key) || tsr_table_refuse_order (self, stray, error);
  if (count == 1 && !(self->reader->is_line && first->starts_line) &&
      (start != 1 || first > self->tokens + 1 || notation->is_grid))
    return TRUE;

  for (TsrToken *token = first; token->kind != TSR_TOKEN_END; token++)
    if (leads_item (token) || (token->starts_line && token[1].starts_line && !notation->is_grid &&
                               get_list_number (token) == start + count && count++))
      {
        tsr_table_drop (self, token, 1 + tsr_token_is (token + 1, "-"), TSR_SKIPPED_LIST_MARKS);
        if (word != NULL && is_same_word (word, token - 1))
          tsr_table_drop (self, token - 1, 1, 0);
      }
  return TRUE;
}

/* The value of `3`, `r3` or `C`, any of which can number a row or a column; or else NO_INDEX. */
static guint64
get_index (const TsrNotation *notation, const TsrToken *token)
{
  const char *digits = token->start, *end = tsr_token_get_end (token);
  TsrToken number;

  if (token->kind == TSR_TOKEN_NUMBER)
    return tsr_token_get_number (token);
  if (!notation->is_grid)
    return NO_INDEX;
  while (digits < end && g_ascii_isalpha (*digits))
    digits++;
  if (digits == end && token->length == 1)
    return g_ascii_tolower (*token->start) - 'a' + 1;
  number = tsr_token_from_span (digits, end);
  return number.kind == TSR_TOKEN_NUMBER ? tsr_token_get_number (&number) : NO_INDEX;
}

/* Whether @n_tokens, each @step after the last, count up from 0 or 1. */
static gboolean
count_up (const TsrNotation *notation, const TsrToken *first, gsize n_tokens, gsize step)
{
  const guint64 start = get_index (notation, first);

  for (gsize i = 0; i < n_tokens; i++)
    if (start > 1 || get_index (notation, first + i * step) != start + i)
      return FALSE;
  return n_tokens > 1;
}

static gboolean
are_lettered (const TsrNotation *notation, const TsrToken *first, gsize n_tokens, gsize step)
{
  for (gsize i = 0; i < n_tokens; i++)
    if (first[i * step].kind != TSR_TOKEN_OTHER ||
        notation->guess_value (first + i * step) != TSR_VALUE_YES)
      return FALSE;
  return TRUE;
}

/* `1 B9 2 I20`, `B9 1 I20 2`, or `1 2` over `B9 I20`. */
static void
drop_paired_numbers (TsrTable *self)
{
  const TsrNotation *notation = self->reader->notation;
  const gsize half = self->n_tokens / 2;
  const struct
  {
    gsize numbers, values, step;
  } layouts[] = { { 0, 1, 2 }, { 1, 0, 2 }, { 0, half, 1 }, { half, 0, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts) && half > 1 && self->n_tokens % 2 == 0; i++)
    if ((layouts[i].step == 2 || self->tokens[half].starts_row) &&
        count_up (notation, self->tokens + layouts[i].numbers, half, layouts[i].step) &&
        are_lettered (notation, self->tokens + layouts[i].values, half, layouts[i].step))
      for (gsize j = 0; j < half; j++)
        tsr_table_drop (self, self->tokens + layouts[i].numbers + j * layouts[i].step, 1,
                        self->tokens[2].starts_row ? TSR_SKIPPED_INDEX : TSR_SKIPPED_LIST_MARKS);
}

/* The first or the last token of each row. */
typedef struct
{
  guint n_rows;
  guint n_lettered; /* rows in which a number stands beside one value that starts with a letter */
  guint64 start;
  const TsrToken *stray; /* the first that does not count on */
} Column;

static gboolean
is_counted (const Column *column)
{
  return column->stray == NULL && column->start <= 1 && column->n_rows > 1;
}

/* A row such as `pattern x`, or a grid's last number, stands outside the table. */
static gboolean
is_outside (const TsrNotation *notation, const TsrToken *row, const TsrToken *edge)
{
  return (row[1].starts_row && (notation->is_grid || row->kind != TSR_TOKEN_NUMBER)) ||
         (edge->kind != TSR_TOKEN_NUMBER && tsr_token_is (row, notation->keywords)) ||
         (notation->is_grid && row->depth > 0);
}

static Column
survey_column (const TsrNotation *notation, const TsrToken *row, gboolean last)
{
  Column column = { 0 };

  for (; row->kind != TSR_TOKEN_END; row = tsr_token_skip_row (row))
    {
      const TsrToken *end = tsr_token_skip_row (row);
      const TsrToken *edge = last ? end - 1 : row;
      const TsrToken *value = last ? row : row + 1;
      const guint64 index = get_index (notation, edge);

      if (is_outside (notation, row, edge))
        continue;
      if (column.n_rows == 0)
        column.start = index;
      if (column.stray == NULL && (index == NO_INDEX || index != column.start + column.n_rows ||
                                   (column.n_rows == 0 && end - row == 1)))
        column.stray = edge;
      column.n_rows++;
      column.n_lettered +=
          edge->kind == TSR_TOKEN_NUMBER && end - row > 1 && end - row <= 3 &&
          tsr_is_letter (value->start) && !notation->is_grid &&
          (tsr_token_has_digit (value) || (end - row == 3 && tsr_token_has_digit (value + 1)));
    }
  return column;
}

void
tsr_table_drop_counted_column (TsrTable *self)
{
  for (TsrToken *row = self->tokens; row->kind != TSR_TOKEN_END; row = tsr_token_skip_row (row))
    {
      TsrToken *edge = self->counts_last ? tsr_token_skip_row (row) - 1 : row;

      if (!is_outside (self->reader->notation, row, edge))
        tsr_table_drop (self, edge, 1, TSR_SKIPPED_INDEX);
    }
  self->n_counted_rows = 0;
  tsr_table_sweep (self);
}

/* Whether the line over the table leaves its first or last column out, or calls it an index.
 * Without delimiters that line may just be a title, so then the column must count as well. */
static gboolean
is_headed_as_index (const TsrTable *self, const Column *column, gboolean last)
{
  const TsrNotation *notation = self->reader->notation;
  const TsrToken *heading = self->heading;
  const gssize n_cells = tsr_token_skip_row (self->tokens) - self->tokens;
  const gssize n_names = heading != NULL ? tsr_token_skip_line (heading) - heading : 0;
  const TsrToken *name = last && n_names > 0 ? heading + n_names - 1 : heading;
  /* The last word of “Calls, in order” is no cell of its own. */
  const gboolean is_named =
      n_names > 0 && tsr_token_is (name, TSR_INDEX_NAMES) && (!last || name->delimiter != 0);

  if (n_names > 0 && self->header != NULL &&
      (is_named || (!last && heading->n_delimiters > self->tokens->n_delimiters)))
    return TRUE;
  if (last || n_names == 0 || !is_counted (column))
    return FALSE;
  if (n_names == n_cells)
    return (is_named && *heading->start != '#' && !tsr_token_is_serial (heading + 1)) ||
           (get_index (notation, heading) != 0 && count_up (notation, heading + 1, n_names - 1, 1));
  return n_names == n_cells - 1 && count_up (notation, heading, n_names, 1);
}

/* `0 1 2` over rows that are numbered too, as pandas prints a table. */
static gboolean
drop_counted_header (TsrTable *self)
{
  const TsrNotation *notation = self->reader->notation;
  TsrToken *body = tsr_token_skip_row (self->tokens);
  const TsrToken *first = self->tokens + (self->tokens->kind != TSR_TOKEN_NUMBER);
  Column column;

  if (body->kind == TSR_TOKEN_END || !count_up (notation, first, body - first, 1) ||
      tsr_token_skip_row (body) - body != body - first + 1 ||
      (first > self->tokens && get_index (notation, self->tokens) != NO_INDEX) ||
      !notation->is_grid)
    return FALSE;
  column = survey_column (notation, body, FALSE);
  if (!is_counted (&column))
    return FALSE;

  tsr_table_drop (self, self->tokens, body - self->tokens, TSR_SKIPPED_HEADER);
  tsr_table_sweep (self);
  return TRUE;
}

static gboolean
drop_index_column (TsrTable *self, GError **error)
{
  const gboolean under_numbers = drop_counted_header (self);

  for (guint last = FALSE; last <= TRUE; last++)
    {
      const Column column = survey_column (self->reader->notation, self->tokens, last);
      const gboolean is_lettered = column.n_lettered > 1 && 2 * column.n_lettered > column.n_rows;
      const gboolean is_sure =
          under_numbers || is_lettered || is_headed_as_index (self, &column, last);

      if (column.n_rows == 0 || column.start == NO_INDEX || (!is_sure && !is_counted (&column)))
        continue;
      if (column.stray != NULL)
        return tsr_table_refuse_order (self, column.stray, error);

      if (self->n_counted_rows == 0 || is_sure)
        {
          self->counts_last = last;
          self->n_counted_rows = column.n_rows;
        }
      if (is_sure || (!last && self->tokens->kind != TSR_TOKEN_NUMBER))
        {
          tsr_table_drop_counted_column (self);
          break;
        }
    }
  return TRUE;
}

/* The word in `Row 1 …`, `Row 2 …`, if it starts every row of the table. */
static void
drop_row_words (TsrTable *self)
{
  const TsrToken *first = self->tokens;

  if (!tsr_token_is (first, TSR_INDEX_NAMES) || !is_same_word (first, tsr_token_skip_row (first)))
    return;
  for (TsrToken *row = self->tokens; row->kind != TSR_TOKEN_END; row = tsr_token_skip_row (row))
    if (is_same_word (first, row))
      tsr_table_drop (self, row, 1, TSR_SKIPPED_INDEX);
}

gboolean
tsr_table_drop_numbering (TsrTable *self, GError **error)
{
  guint n_tokens;

  drop_bullets (self);
  tsr_table_sweep (self);
  n_tokens = self->n_tokens;
  drop_paired_numbers (self);
  tsr_table_sweep (self);
  if (self->n_tokens == n_tokens && !drop_list_numbers (self, error))
    return FALSE;
  tsr_table_sweep (self);
  if (self->n_tokens < n_tokens || n_tokens == 0)
    return TRUE;

  drop_row_words (self);
  tsr_table_sweep (self);
  if (!drop_index_column (self, error))
    return FALSE;
  if (self->n_tokens < n_tokens && self->n_counted_rows > 0)
    tsr_table_drop_counted_column (self);
  return TRUE;
}
