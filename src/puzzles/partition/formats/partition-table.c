/* SPDX-License-Identifier: MIT */

#include "partition-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "partition-text.h"

/* What a first pass learns about the fields. */
typedef struct
{
  guint n_fields;
  guint n_rows;
  guint n_cells;
  guint first_row_fields;
  guint last_row_fields;
  gboolean even; /* every field has as many cells as the first */
  gboolean labelled;
  gboolean ends_in_slash;
  PartitionTableField first;
  PartitionTableField last;
  TsrToken named_groups;
} Survey;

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
take_survey (Survey *survey, PartitionFieldReader reader, GError **error)
{
  PartitionTableField field;

  *survey = (Survey){ .even = TRUE };
  while (partition_field_reader_next (&reader, &field, error))
    {
      if (field.token.kind == TSR_TOKEN_END)
        {
          survey->named_groups = reader.groups;
          survey->ends_in_slash = field.after_slash;
          return reader.depth == 0 || reader.end != NULL ||
                 tsr_token_fail (&field.token, error, "%s", _ ("A bracket is not closed."));
        }
      if (survey->n_fields++ == 0)
        survey->first = field;
      if (field.starts_row)
        {
          survey->n_rows++;
          survey->last_row_fields = 0;
        }
      survey->n_cells += field.n_cells;
      survey->first_row_fields += survey->n_rows == 1;
      survey->last_row_fields++;
      survey->even = survey->even && field.n_cells == survey->first.n_cells;
      survey->labelled = survey->labelled || field.labelled;
      survey->last = field;
      if (survey->n_fields > PARTITION_MAX_CELLS + 1 || survey->n_rows > PARTITION_MAX_SIDE + 1)
        return fail_too_large (error);
    }
  return FALSE;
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
  return survey->even && (survey->first.n_cells == 1 ? get_square_side (survey->n_cells) != 0
                                                     : survey->first.n_cells == survey->n_fields);
}

static gboolean
is_square_and_number (const Survey *survey)
{
  return survey->n_fields == 2 && survey->last.token.kind == TSR_TOKEN_NUMBER &&
         !survey->last.after_slash && survey->first.n_cells > survey->last.n_cells + 1 &&
         get_square_side (survey->first.n_cells) != 0;
}

/* Whether the last field is k. Where it could just as well be a row, it is k only if it could be
 * the number of groups of the rows before it. */
static gboolean
ends_in_groups (const Survey *survey, gboolean has_groups)
{
  const PartitionTableField *last = &survey->last;
  const guint n_before = survey->n_cells - last->n_cells;
  const guint64 value =
      last->token.kind == TSR_TOKEN_NUMBER ? tsr_token_get_number (&last->token) : 0;

  if (survey->n_fields < 2 || survey->named_groups.kind != TSR_TOKEN_END || survey->ends_in_slash)
    return FALSE;
  if (last->labelled || last->is_null || !g_ascii_isdigit (*last->token.start))
    return FALSE;
  if (survey->labelled || last->depth < survey->first.depth)
    return TRUE;
  if (survey->n_rows == 1)
    return !is_flat_square (survey) && survey->first.depth < 2;
  if (survey->last_row_fields > 1)
    return survey->last_row_fields == survey->first_row_fields + 1;
  if (survey->first_row_fields > 1)
    return TRUE;
  if (last->n_cells != survey->first.n_cells)
    return last->token.kind == TSR_TOKEN_NUMBER &&
           (!last->after_slash || survey->n_rows == 2 || value <= n_before) &&
           (last->depth == 0 || !last->quoted);
  return !has_groups && !last->after_slash && last->depth == 0 && *last->token.start != '0' &&
         value > 0 && n_before % value == 0;
}

static gboolean
fail_on_field (const PartitionTableField *field, GError **error)
{
  g_autofree char *text = tsr_token_dup_text (&field->token);

  /* Translators: %s is a piece of the user's text. */
  return tsr_token_fail (&field->token, error,
                         _ ("“%s” does not fit in a cell, which holds one digit from 0 to 9."),
                         text);
}

static gboolean
add_label (PartitionTable *self, const TsrToken *cell, GError **error)
{
  const gboolean is_hole = *cell->start == '.';
  const guint32 label =
      is_hole ? PARTITION_NO_GROUP : partition_label_from_name (cell->start + 1, cell->length - 1);
  g_autofree char *text = NULL;

  if (is_hole ? cell->length == 1 : label != PARTITION_NO_GROUP)
    {
      g_array_append_val (self->labels, label);
      return TRUE;
    }
  text = tsr_token_dup_text (cell);
  /* Translators: %s is a piece of the user's text. */
  return tsr_token_fail (
      cell, error, _ ("“%s” is not a digit with a label, such as “7a”. Label every digit or none."),
      text);
}

static gboolean
add_cells (PartitionTable *self, const PartitionTableField *field, GError **error)
{
  const char *cursor = field->is_null ? "." : field->token.start;
  const char *end = cursor + (field->is_null ? 1 : field->token.length);

  if (field->n_cells > PARTITION_MAX_CELLS - self->cells->len)
    return fail_too_large (error);

  for (TsrToken cell = field->token; cursor < end;
       cursor += cell.length, cell.column += cell.length)
    {
      const guint8 value = *cursor == '.' ? PARTITION_HOLE : *cursor - '0';

      cell.start = cursor;
      cell.length = 1;
      while (cursor + cell.length < end && !g_ascii_isdigit (cursor[cell.length]) &&
             cursor[cell.length] != '.')
        cell.length++;
      g_byte_array_append (self->cells, &value, 1);
      if (self->labels != NULL && !add_label (self, &cell, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_gap (const PartitionTableField *field, char row_separator, GError **error)
{
  if (field->n_separators > 1)
    return tsr_token_fail (&field->token, error, "%s",
                           _ ("There is an empty cell before this one. Write “.” for a hole."));
  if (field->separator != row_separator)
    return tsr_token_fail (
        &field->token, error, "%s",
        _ ("The cells of this row are divided in two different ways. Put each row on its own line, or “/” between rows."));
  return TRUE;
}

typedef struct
{
  PartitionFieldReader reader;
  PartitionTableField field; /* the next one, already read */
  gboolean packed;           /* fields that share a row can have several cells */
  guint indent;              /* the separators before the first row */
} Cursor;

static gboolean
read_row (PartitionTable *self, Cursor *cursor, GError **error)
{
  const PartitionTableField first = cursor->field;
  char separator = 0;

  for (guint index = 0;
       index == 0 || (cursor->field.token.kind != TSR_TOKEN_END && !cursor->field.starts_row);
       index++)
    {
      PartitionTableField field = cursor->field;
      gboolean alone;

      if (!partition_field_reader_next (&cursor->reader, &cursor->field, error))
        return FALSE;
      alone = index == 0 &&
              (cursor->field.token.kind == TSR_TOKEN_END || cursor->field.starts_row) &&
              (field.depth < 2 || field.quoted);

      if (index == 1)
        separator = field.separator;
      if (index > 0 && !check_gap (&field, separator, error))
        return FALSE;
      if (!alone && !cursor->packed && partition_token_drop_zero_fraction (&field.token))
        field.n_cells = field.token.length;
      if (!alone && !cursor->packed && field.n_cells > 1)
        return fail_on_field (&field, error);
      if (!add_cells (self, &field, error))
        return FALSE;
    }

  if (first.depth == 0 && separator != 0 && first.n_separators != cursor->indent)
    return tsr_token_fail (
        &first.token, error, "%s",
        _ ("This row does not start in the same column as the first. Write “.” for a hole."));
  return TRUE;
}

static gboolean
read_rows (PartitionTable *self, Cursor *cursor, GError **error)
{
  if (!partition_field_reader_next (&cursor->reader, &cursor->field, error))
    return FALSE;
  cursor->indent = cursor->field.n_separators;

  while (cursor->field.token.kind != TSR_TOKEN_END)
    {
      const TsrToken first = cursor->field.token;
      const guint start = self->cells->len;
      guint length;

      if (!read_row (self, cursor, error))
        return FALSE;
      length = self->cells->len - start;
      if (self->rows++ == 0)
        self->columns = length;
      else if (length != self->columns)
        /* Translators: the number of a row, its cells, and the cells of the first row. */
        return tsr_token_fail (&first, error,
                               ngettext ("Row %1$u has %2$u cell, but the first row has %3$u.",
                                         "Row %1$u has %2$u cells, but the first row has %3$u.",
                                         length),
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
  if (self->columns == 0 && survey->labelled && survey->n_fields == n_cells)
    self->columns = n_cells;
  if (self->columns == 0)
    /* Translators: %s is a number. */
    return tsr_token_fail (
        &survey->first.token, error,
        _ ("The number of cells, %s, is not a square. For a rectangle, end each row with “/” or a new line."),
        count);
  self->rows = n_cells / self->columns;
  return TRUE;
}

gboolean
partition_table_read (PartitionTable *self, const PartitionTableSource *source, GError **error)
{
  Cursor cursor = { .reader = { .scanner = source->start, .end = source->end } };
  guint outer_depth = 0;
  Survey survey;

  if (!take_survey (&survey, cursor.reader, error))
    return FALSE;
  if (survey.n_fields == 0)
    return tsr_fail_input (
        error, "%s",
        _ ("There is no grid. Write its digits and then the number of groups, as in “156 790 809 3”."));

  self->groups = survey.named_groups;
  if (!source->cells_only && ends_in_groups (&survey, source->has_groups))
    {
      self->groups = survey.last.token;
      outer_depth = survey.last.depth;
      cursor.reader.end = survey.last.token.start;
      if (!take_survey (&survey, cursor.reader, error))
        return FALSE;
      if (is_square_and_number (&survey))
        return tsr_token_fail (
            &survey.last.token, error, "%s",
            _ ("There are two numbers after the grid. Write only the number of groups."));
    }

  self->cells = g_byte_array_new ();
  self->labels = survey.labelled ? g_array_new (FALSE, FALSE, sizeof (guint32)) : NULL;
  cursor.packed = survey.n_rows == 1 && is_flat_square (&survey);
  if (!read_rows (self, &cursor, error))
    return FALSE;
  if (self->rows == 1 && !survey.ends_in_slash && survey.first.depth < outer_depth + 2 &&
      !wrap_flat_list (self, source->columns, &survey, error))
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
