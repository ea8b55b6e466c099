/* SPDX-License-Identifier: MIT */

#include "partition-table.h"

#include <math.h>

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-text.h"

/* What a first pass learns about the tokens. */
typedef struct
{
  TsrReader *reader;
  TsrToken *first;
  TsrToken *last;
  guint n_tokens;
  guint n_rows;
  guint n_cells;
  guint first_row_tokens;
  guint last_row_tokens;
  gboolean even; /* every token has as many cells as the first */
  gboolean labelled;
} Survey;

static gboolean
is_null (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_WORD && tsr_token_is (token, "null|none");
}

static guint
count_cells (const TsrToken *token)
{
  guint n_cells = token->kind == TSR_TOKEN_WORD;

  for (guint32 i = 0; i < token->length; i++)
    n_cells += g_ascii_isdigit (token->start[i]) || token->start[i] == '.';
  return n_cells;
}

static gboolean
is_labelled (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_OTHER && count_cells (token) < token->length;
}

static gboolean
fail_too_large (GError **error)
{
  g_autofree char *side = tsr_format_count (PARTITION_MAX_SIDE);
  g_autofree char *cells = tsr_format_count ((guint64) PARTITION_MAX_CELLS);

  /* Translators: both are numbers. */
  return tsr_fail_input (
      error,
      _ ("The grid is too large. The limits are %1$s for rows or columns, and %2$s for cells."),
      side, cells);
}

static gboolean
check_characters (const TsrReader *reader, const TsrToken *token, GError **error)
{
  const char *end = tsr_token_get_end (token), *next = token->start;
  TsrToken stray;

  if (*next == '-' && g_ascii_isdigit (next[1]))
    /* Translators: %s is a number from the user's text. */
    return tsr_reader_refuse (reader, token, _ ("“%s” is negative."), error);
  /* NumPy prints “...” for the rows that it leaves out. */
  if (token->depth == 0 || token->quoted || !tsr_token_is (token, "..."))
    while (next < end && (g_ascii_isdigit (*next) || *next == '.' ||
                          (next > token->start && tsr_is_letter (next))))
      next = g_utf8_next_char (next);
  if (next == end || is_null (token))
    return TRUE;

  stray = tsr_token_from_span (next, next > token->start ? g_utf8_next_char (next) : end);
  /* Translators: %s is a piece of the user's text. */
  return tsr_reader_refuse (reader, &stray, _ ("“%s” is not a digit, or a “.” for a hole."), error);
}

/* Whether dots in @token are holes, as in a row `7.0` or the square `1. .2`, and no decimal points.
 */
static gboolean
may_have_holes (const TsrTable *table, const TsrToken *token)
{
  if (token->starts_row &&
      (token[1].starts_row || (token[2].kind == TSR_TOKEN_END && table->tokens[1].starts_row)))
    return token->depth < 2 || token->quoted;
  if (token->depth > 0)
    return token->depth == 1 && token->quoted;
  /* The first row is then the whole square, in one token or in as many as each has cells. */
  return table->n_tokens <= token->length + 1 &&
         tsr_token_skip_row (table->tokens) - table->tokens + 1 >= table->n_tokens;
}

/* Makes plain digits of numbers such as 7.0, and a row of each string of cells in a list. */
static gboolean
prepare_tokens (TsrTable *table, GError **error)
{
  guint n_quoted_cells = 0;

  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    {
      if (token->kind == TSR_TOKEN_OTHER &&
          (memchr (token->start, '+', token->length) != NULL || !may_have_holes (table, token)))
        tsr_token_make_whole (token);
      if (token->kind != TSR_TOKEN_NUMBER && !check_characters (table->reader, token, error))
        return FALSE;

      n_quoted_cells =
          (token->in_string ? n_quoted_cells : 0) + (token->quoted ? count_cells (token) : 0);
      if (n_quoted_cells > 1 && token->depth == 1 && !token[1].in_string)
        token[1].starts_row = TRUE;
    }
  return TRUE;
}

static Survey
take_survey (TsrTable *table, guint n_tokens)
{
  Survey survey = { table->reader, table->tokens, table->tokens + n_tokens - 1, n_tokens,
                    .even = TRUE };
  const guint n_first_cells = count_cells (survey.first);

  for (const TsrToken *token = survey.first; token <= survey.last; token++)
    {
      survey.n_rows += token->starts_row;
      survey.n_cells += count_cells (token);
      survey.first_row_tokens += survey.n_rows == 1;
      survey.last_row_tokens = token->starts_row ? 1 : survey.last_row_tokens + 1;
      survey.even = survey.even && count_cells (token) == n_first_cells;
      survey.labelled = survey.labelled || is_labelled (token);
    }
  return survey;
}

static guint
get_square_side (guint n_cells)
{
  const guint side = (guint) lround (sqrt (n_cells));

  return side * side == n_cells ? side : 0;
}

/* A square on one line, either cell by cell or row by row. */
static gboolean
is_flat_square (const Survey *survey)
{
  const guint n_cells = count_cells (survey->first);

  return survey->n_rows == 1 && survey->even &&
         (n_cells == 1 ? get_square_side (survey->n_cells) != 0 : n_cells == survey->n_tokens);
}

static gboolean
is_square_and_number (const Survey *survey)
{
  const guint n_cells = count_cells (survey->first);

  return survey->n_tokens == 2 && survey->last->kind == TSR_TOKEN_NUMBER &&
         !survey->last->after_slash && n_cells > survey->last->length + 1 &&
         get_square_side (n_cells) != 0;
}

/* Whether the last token is k. Where it could just as well be a row, it is k only if it could be
 * the number of groups of the rows before it. */
static gboolean
ends_in_groups (const Survey *survey, PartitionGroupsPlace place)
{
  const TsrToken *last = survey->last;
  const guint n_before = survey->n_cells - count_cells (last);
  const guint64 value = last->kind == TSR_TOKEN_NUMBER ? tsr_token_get_number (last) : 0;

  if (survey->n_tokens < 2 || place == PARTITION_GROUPS_GIVEN || last[1].after_slash ||
      is_labelled (last) || !g_ascii_isdigit (*last->start))
    return FALSE;
  if (survey->labelled || last->depth < survey->first->depth)
    return TRUE;
  if (survey->n_rows == 1)
    return !is_flat_square (survey) && survey->first->depth < 2;
  if (survey->last_row_tokens > 1)
    return survey->last_row_tokens == survey->first_row_tokens + 1;
  if (survey->first_row_tokens > 1)
    return TRUE;
  if (count_cells (last) != count_cells (survey->first))
    return last->kind == TSR_TOKEN_NUMBER &&
           (!last->after_slash || survey->n_rows == 2 || value <= n_before) &&
           (last->depth == 0 || !last->quoted);
  return place == PARTITION_GROUPS_LAST && !last->after_slash && last->depth == 0 &&
         *last->start != '0' && value > 0 && n_before % value == 0;
}

static gboolean
add_cells (PartitionTable *self, const TsrReader *reader, const TsrToken *token, GError **error)
{
  const char *end = tsr_token_get_end (token);

  for (TsrToken cell = *token; cell.start < end; cell.start += cell.length)
    {
      const guint8 value = g_ascii_isdigit (*cell.start) ? *cell.start - '0' : PARTITION_HOLE;
      guint32 label = PARTITION_NO_GROUP;

      for (cell.length = 1;
           cell.start + cell.length < end && (guchar) cell.start[cell.length] > '9';)
        cell.length++;
      g_byte_array_append (self->cells, &value, 1);
      if (self->labels == NULL)
        continue;
      if (value != PARTITION_HOLE)
        label = partition_label_from_name (cell.start + 1, cell.length - 1);
      if (value != PARTITION_HOLE ? label == PARTITION_NO_GROUP
                                  : cell.length > 1 && !is_null (token))
        return tsr_reader_refuse (
            reader, &cell,
            /* Translators: %s is a piece of the user's text. */
            _ ("“%s” is not a digit with a label, such as “7a”. Label every digit or none."),
            error);
      g_array_append_val (self->labels, label);
    }
  return TRUE;
}

static gboolean
check_gap (const Survey *survey, const TsrToken *row, const TsrToken *token, GError **error)
{
  /* Bars among spaces only rule the grid into boxes. */
  const gboolean is_ruled = survey->n_rows > 1 && (token->delimiter | row[1].delimiter) == '|' &&
                            (token->delimiter == 0 || row[1].delimiter == 0);

  if (token->n_delimiters > 1)
    return tsr_reader_fail (survey->reader, token->start, error,
                            _ ("There is an empty cell before this one. Write “.” for a hole."));
  if (token->delimiter != row[1].delimiter && !is_ruled)
    return tsr_reader_fail (
        survey->reader, token->start, error,
        _ ("The cells of this row are divided in two different ways. Put each row on its own line, or “/” between rows."));
  survey->reader->skipped |= is_ruled ? TSR_SKIPPED_FRAME : 0;
  if (row->depth == 0 && token->delimiter != 0 && row->n_delimiters != survey->first->n_delimiters)
    return tsr_reader_fail (
        survey->reader, row->start, error,
        _ ("This row does not start in the same column as the first. Write “.” for a hole."));
  return TRUE;
}

static gboolean
read_rows (PartitionTable *self, const Survey *survey, GError **error)
{
  const gboolean packed = is_flat_square (survey);

  for (const TsrToken *row = survey->first, *end; row <= survey->last; row = end)
    {
      gboolean alone;
      guint length;

      end = MIN (tsr_token_skip_row (row), survey->last + 1);
      alone = end == row + 1 && (row->depth < 2 || row->quoted);
      for (const TsrToken *token = row; token < end; token++)
        {
          if (!alone && !packed && count_cells (token) > 1)
            return tsr_reader_refuse (
                survey->reader, token,
                /* Translators: %s is a piece of the user's text. */
                _ ("“%s” does not fit in a cell, which holds one digit from 0 to 9."), error);
          if ((token > row && !check_gap (survey, row, token, error)) ||
              !add_cells (self, survey->reader, token, error))
            return FALSE;
        }
      length = self->cells->len - self->rows * self->columns;
      if (self->rows++ == 0)
        self->columns = length;
      else if (length != self->columns)
        return tsr_reader_fail (
            survey->reader, row->start, error,
            /* Translators: the number of a row, its cells, and the cells of the first row. */
            ngettext ("Row %1$u has %2$u cell, but the first row has %3$u.",
                      "Row %1$u has %2$u cells, but the first row has %3$u.", length),
            self->rows, length, self->columns);
    }
  return TRUE;
}

static gboolean
wrap_flat_list (PartitionTable *self, guint columns, const Survey *survey, GError **error)
{
  const guint n_cells = self->cells->len;
  g_autofree char *count = tsr_format_count (n_cells);

  self->columns = columns != 0 && n_cells % columns == 0 ? columns : get_square_side (n_cells);
  /* This is how the solution of a single row is printed. */
  if (self->columns == 0 && survey->labelled && survey->n_tokens == n_cells)
    self->columns = n_cells;
  if (self->columns == 0)
    return tsr_reader_fail (
        survey->reader, survey->first->start, error,
        /* Translators: %s is a number. */
        _ ("The number of cells, %s, is not a square. For a rectangle, end each row with “/” or a new line."),
        count);
  self->rows = n_cells / self->columns;
  return TRUE;
}

/* A row over a square that counts its columns: `0,1,2` as pandas writes it, or in a ruled table. */
static gboolean
starts_with_column_numbers (const Survey *survey)
{
  const guint64 start = tsr_token_get_number (survey->first);

  if (survey->n_rows < 4 || survey->n_rows != survey->first_row_tokens + 1 ||
      survey->first->depth > 0)
    return FALSE;
  for (guint i = 1; i < survey->first_row_tokens; i++)
    if (tsr_token_get_number (survey->first + i) != start + i)
      return FALSE;
  return survey->reader->skipped & TSR_SKIPPED_FRAME
             ? start <= 1
             : start == 0 && survey->first[1].delimiter == ',';
}

/* Decides about a first column that counts up, which the digits of a grid can do too. */
static gboolean
settle_counted_column (TsrTable *table, GError **error)
{
  const guint n_rows = table->counts_last ? 0 : table->n_counted_rows;
  const TsrToken *cell = table->tokens + 1;
  guint n_columns;

  if (n_rows == 0)
    return TRUE;
  n_columns = tsr_token_skip_row (table->tokens) - table->tokens;
  if (tsr_token_get_number (table->tokens) + n_rows > 10 || is_labelled (cell) ||
      (n_columns == 2 && count_cells (cell) > 1) ||
      (n_columns == n_rows + 1 && cell->delimiter != 0 && cell[1].delimiter == 0))
    tsr_table_drop_counted_column (table);
  else if (n_rows > 2 && n_columns > 2 && n_columns != n_rows)
    return tsr_table_refuse_counted_column (table, error);
  return TRUE;
}

gboolean
partition_table_read (PartitionTable *self,
                      TsrTable *table,
                      PartitionGroupsPlace place,
                      GError **error)
{
  const guint wrap = self->columns;
  guint outer_depth = 0;
  Survey survey;

  if (table->n_tokens == 0)
    return tsr_fail_input (
        error, "%s",
        _ ("There is no grid. Write its digits and then the number of groups, as in “156 790 809 3”."));
  if (!prepare_tokens (table, error) || !settle_counted_column (table, error))
    return FALSE;

  survey = take_survey (table, table->n_tokens);
  if (ends_in_groups (&survey, place))
    {
      self->groups = *survey.last;
      outer_depth = survey.last->depth;
      survey = take_survey (table, table->n_tokens - 1);
      if (is_square_and_number (&survey))
        return tsr_reader_fail (
            table->reader, survey.last->start, error,
            _ ("There are two numbers after the grid. Write only the number of groups."));
    }
  /* Too many rows may still be many puzzles. */
  table->reader->is_settled |= survey.n_cells > PARTITION_MAX_CELLS;
  if (survey.n_cells > PARTITION_MAX_CELLS || survey.n_rows > PARTITION_MAX_SIDE)
    return fail_too_large (error);

  if (starts_with_column_numbers (&survey))
    return tsr_table_refuse_counted_column (table, error);

  self->cells = g_byte_array_sized_new (survey.n_cells);
  self->labels = survey.labelled ? g_array_new (FALSE, FALSE, sizeof (guint32)) : NULL;
  self->is_loose_row =
      survey.n_rows == 1 && survey.n_tokens == survey.n_cells && survey.first->depth == 0;
  if (!read_rows (self, &survey, error) ||
      (self->rows == 1 && !survey.last[1].after_slash && survey.first->depth < outer_depth + 2 &&
       !wrap_flat_list (self, wrap, &survey, error)))
    return FALSE;
  return (self->rows <= PARTITION_MAX_SIDE && self->columns <= PARTITION_MAX_SIDE) ||
         fail_too_large (error);
}

void
partition_table_clear (PartitionTable *self)
{
  g_clear_pointer (&self->cells, g_byte_array_unref);
  g_clear_pointer (&self->labels, g_array_unref);
}
