/* SPDX-License-Identifier: MIT */

#include "partition-parse.h"

#include "core/io/reader/tsr-headings.h"
#include "core/io/reader/tsr-object.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-table.h"
#include "partition-text.h"
#include "puzzles/partition/model/partition-grouping.h"

#define GROUP_NAMES "k|groups|parts"
#define GRID_NAMES "grid|cells|digits|matrix|board|puzzle|data|values|numbers"
#define DERIVED_MEMBERS                                                                            \
  "size|sum|count|exact|complete|solutions|fixes|difficulty|seed|number|reason|checked|effort|steps"
/* More than a date has. */
#define MAX_TITLE_DIGITS 8
#define MAX_WORDS 10000

static TsrValueGuess
guess_value (const TsrToken *token)
{
  const gboolean is_cell = g_ascii_isdigit (*token->start) || *token->start == '.';

  if (token->starts_line ? is_cell || tsr_token_is (token, "null") : is_cell && token->length == 1)
    return TSR_VALUE_MAYBE;
  return TSR_VALUE_NO;
}

const TsrNotation partition_notation = {
  .guess_value = guess_value,
  .keywords = GROUP_NAMES,
  .labels = GRID_NAMES,
  /* Room for row numbers and notes beside the largest grid. */
  .max_values = 4250000,
  .is_grid = TRUE,
};

static gboolean
names_groups (const TsrToken *token)
{
  /* Translators: words that can name the number of groups in typed text, as in “groups: 3”. */
  return token->kind == TSR_TOKEN_WORD &&
         (tsr_token_is (token, GROUP_NAMES) ||
          tsr_token_is (token, C_ ("input words", "group|groups")));
}

/* The number that @name names, as in “k=3” and “3 groups”, or NULL. */
static TsrToken *
find_named_number (const TsrToken *name)
{
  const TsrToken *after = !name[1].starts_row && tsr_token_has_digit (name + 1) ? name + 1 : NULL;
  const TsrToken *before =
      !name->starts_row && name->length > 1 && name[-1].kind == TSR_TOKEN_NUMBER ? name - 1 : NULL;

  if (before != NULL && after != NULL)
    return (TsrToken *) (before->starts_line && before->length < after->length && before->length < 3
                             ? before
                             : after);
  return (TsrToken *) (after != NULL ? after : before);
}

/* Takes k by name out of @table. */
static gboolean
take_named_groups (TsrTable *table, TsrToken *groups, GError **error)
{
  guint n_words = 0;

  for (TsrToken *name = table->tokens; name->kind != TSR_TOKEN_END && n_words < MAX_WORDS; name++)
    {
      TsrToken *number;

      if (name->kind != TSR_TOKEN_WORD || tsr_token_is (name, "null|none"))
        continue;
      n_words++;
      if (!names_groups (name))
        continue;
      tsr_table_drop (table, name, 1, 0);
      if ((number = find_named_number (name)) == NULL)
        continue;
      if (groups->kind != TSR_TOKEN_END)
        return tsr_reader_fail (table->reader, number->start, error,
                                _ ("The number of groups is given twice."));
      *groups = *number;
      tsr_table_drop (table, number, 1, 0);
      for (TsrToken *word = MIN (name, number);
           !word->starts_line && tsr_token_is (word - 1, "in|into|number|of");)
        tsr_table_drop (table, --word, 1, 0);
    }
  tsr_table_sweep (table);
  return n_words < MAX_WORDS || tsr_reader_fail_limit (table->reader, table->tokens->start,
                                                       TSR_LIMIT_WORDS, MAX_WORDS, error);
}

/* A title such as “Sunday, k=3” can be the only place that gives k. */
static TsrToken
find_groups_in_headings (const TsrReader *reader)
{
  for (const TsrToken *name = reader->headings; name->kind != TSR_TOKEN_END; name++)
    {
      const TsrToken *number = names_groups (name) ? find_named_number (name) : NULL;

      if (number != NULL && (name->is_key || number < name || name->starts_line))
        return *number;
    }
  return (TsrToken){ .start = "" };
}

/* “top 156” over rows of three could be a row with a label, unless the grid is square without. */
static gboolean
check_headings (const TsrReader *reader, const PartitionTable *grid, GError **error)
{
  for (const TsrToken *line = reader->headings; line->kind != TSR_TOKEN_END;
       line = tsr_token_skip_line (line))
    {
      const TsrToken *last = tsr_token_skip_line (line) - 1;
      guint n_cells = 0;

      while (last > line && last->depth > 0)
        last--;
      for (const TsrToken *token = last; token >= line; token--)
        {
          const gsize n_letters = token == line;
          const gsize length = strspn (token->start + n_letters, "0123456789.") + n_letters;

          if (length != token->length || length == n_letters || tsr_token_is_serial (token) ||
              tsr_token_is_stamp (token) || (token > line && names_groups (token - 1)))
            break;
          n_cells += length;
          if (length > MAX_TITLE_DIGITS || (token < last && token->is_key) ||
              (n_cells == grid->columns && n_cells > 1 && grid->rows != grid->columns &&
               token - line <= 2 && strchr (line->start, '\n') + 1 == reader->body.start))
            return tsr_reader_fail (
                reader, line->start, error,
                _ ("This line could be a title, or a row of the grid with a label. Take out the title, or the label."));
        }
    }
  return TRUE;
}

static gboolean
read_table (PartitionTable *grid,
            TsrReader *reader,
            TsrSpan span,
            PartitionGroupsPlace place,
            GError **error)
{
  g_auto (TsrTable) table = { 0 };

  if (!tsr_table_read (&table, reader, span, error) ||
      !take_named_groups (&table, &grid->groups, error) || !tsr_table_tidy (&table, error))
    return FALSE;
  return partition_table_read (
      grid, &table, grid->groups.kind != TSR_TOKEN_END ? PARTITION_GROUPS_GIVEN : place, error);
}

static gboolean
read_text (PartitionTable *grid, TsrReader *reader, gboolean has_groups, GError **error)
{
  const TsrToken in_headings = find_groups_in_headings (reader);
  const PartitionGroupsPlace place = has_groups || in_headings.kind != TSR_TOKEN_END
                                         ? PARTITION_GROUPS_OPTIONAL
                                         : PARTITION_GROUPS_LAST;
  const char *line_end = reader->body.start + strcspn (reader->body.start, "\n");
  const TsrToken first_line = tsr_token_from_span (reader->body.start, line_end);
  const gboolean may_have_date =
      line_end + 1 < reader->body.end && tsr_token_is_stamp (&first_line);

  /* “12/25” is a date only if it makes no rows of the grid. */
  if (!read_table (grid, reader, reader->body, place, may_have_date ? NULL : error))
    {
      partition_table_clear (grid);
      *grid = (PartitionTable){ 0 };
      reader->skipped |= TSR_SKIPPED_STAMPS;
      if (!may_have_date ||
          !read_table (grid, reader, (TsrSpan){ line_end, reader->body.end }, place, error))
        return FALSE;
    }
  if (grid->groups.kind == TSR_TOKEN_END)
    grid->groups = in_headings;
  else if (in_headings.kind == TSR_TOKEN_NUMBER &&
           tsr_token_get_number (&in_headings) != tsr_token_get_number (&grid->groups))
    return tsr_reader_fail (reader, grid->groups.start, error,
                            _ ("The number of groups is given twice."));
  return check_headings (reader, grid, error);
}

static gboolean
read_labels (PartitionTable *grid, TsrReader *reader, const TsrToken *list, GError **error)
{
  g_auto (TsrTable) table = { 0 };
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (guint32));
  gboolean has_digit = FALSE;

  if (!tsr_table_read (&table, reader, tsr_token_get_span (list), error))
    return FALSE;
  for (guint cell = 0; cell < grid->cells->len; cell++)
    {
      const TsrToken *name = table.tokens + MIN (cell, table.n_tokens);
      const gboolean is_hole = grid->cells->data[cell] == PARTITION_HOLE;
      const guint32 label =
          is_hole ? PARTITION_NO_GROUP : partition_label_from_name (name->start, name->length);

      if (!is_hole && label == PARTITION_NO_GROUP)
        return tsr_reader_fail (reader, name->start, error,
                                _ ("A label such as “a” was expected here."));
      g_array_append_val (labels, label);
      has_digit |= !is_hole;
    }
  if (has_digit && grid->labels == NULL)
    grid->labels = g_steal_pointer (&labels);
  return table.n_tokens <= grid->cells->len ||
         tsr_reader_refuse_stray (reader, table.tokens + grid->cells->len, error);
}

static gboolean
check_side (const TsrReader *reader,
            const TsrToken *stated,
            const PartitionTable *grid,
            guint found,
            GError **error)
{
  return stated == NULL || tsr_token_get_number (stated) == found ||
         /* Translators: the number of rows, then of columns. */
         tsr_reader_fail (reader, stated->start, error,
                          _ ("This does not match the grid, which is %1$u by %2$u."), grid->rows,
                          grid->columns);
}

static gboolean
holds_cells (const TsrToken *value)
{
  return tsr_value_is_list (value) || g_ascii_isdigit (*value->start) || *value->start == '.';
}

static gboolean
read_object (PartitionTable *grid, TsrReader *reader, GError **error)
{
  g_auto (TsrObject) object = { 0 };
  const TsrToken *cells, *groups, *rows, *columns, *labels;

  if (!tsr_object_read (&object, reader, error))
    return FALSE;
  cells = tsr_object_take (&object, GRID_NAMES "|text", holds_cells);
  if (cells == NULL && (cells = tsr_object_take (&object, "rows", tsr_value_is_list)) == NULL)
    {
      tsr_fail_input (error, _ ("The object has no member named “grid” with the digits."));
      return FALSE;
    }
  groups = tsr_object_take (&object, GROUP_NAMES, tsr_value_is_scalar);
  if (groups == NULL)
    groups = tsr_object_take (&object, C_ ("input words", "group|groups"), tsr_value_is_scalar);
  rows = tsr_object_take (&object, "rows|height", tsr_value_is_scalar);
  columns = tsr_object_take (&object, "columns|cols|width", tsr_value_is_scalar);
  labels = tsr_object_take (&object, "solution|labels", tsr_value_is_list);

  if (groups != NULL)
    grid->groups = *groups;
  if (columns != NULL)
    grid->columns = MIN (tsr_token_get_number (columns), PARTITION_MAX_SIDE + 1);
  return tsr_object_finish (&object, DERIVED_MEMBERS, error) &&
         read_table (grid, reader, tsr_token_get_span (cells),
                     tsr_value_is_list (cells) ? PARTITION_GROUPS_GIVEN : PARTITION_GROUPS_LAST,
                     error) &&
         check_side (reader, rows, grid, grid->rows, error) &&
         check_side (reader, columns, grid, grid->columns, error) &&
         (labels == NULL || read_labels (grid, reader, labels, error));
}

/* @groups holds the value of the option, or 0. */
static gboolean
read_groups (const TsrReader *reader, TsrToken token, guint64 *groups, GError **error)
{
  g_autofree char *most = tsr_format_count (PARTITION_MAX_GROUPS);
  guint64 value;

  tsr_token_make_whole (&token);
  value = token.kind == TSR_TOKEN_NUMBER ? tsr_token_get_number (&token) : 0;
  if (value == 0 || value > PARTITION_MAX_GROUPS)
    return tsr_reader_fail (
        reader, token.start, error,
        /* Translators: the greatest number allowed, then a piece of the user's text. */
        _ ("The number of groups must be a whole number from 1 to %1$s, and not “%2$s”."), most,
        tsr_token_quote (&token).text);
  if (*groups != 0 && *groups != value)
    return tsr_reader_fail (reader, token.start, error,
                            /* Translators: both are numbers. Do not translate “--groups”. */
                            _ ("This gives %1$s as the number of groups, but --groups gives %2$u."),
                            tsr_token_quote (&token).text, (guint) *groups);
  *groups = value;
  return TRUE;
}

/* Whether it may be solutions of one grid, or square grids, one under another. */
static gboolean
may_be_stacked (const PartitionTable *grid)
{
  if (grid->groups.kind != TSR_TOKEN_END)
    return FALSE;
  for (guint rows = 1; grid->labels != NULL && rows <= grid->rows / 2; rows++)
    if (grid->rows % rows == 0 &&
        memcmp (grid->cells->data, grid->cells->data + rows * grid->columns,
                rows * grid->columns) == 0)
      return TRUE;
  return grid->columns > 2 && grid->rows > grid->columns && grid->rows % grid->columns == 0;
}

static gboolean
is_same_grid (const PartitionGrid *a, const PartitionGrid *b)
{
  return a->rows == b->rows && a->columns == b->columns && a->groups == b->groups &&
         memcmp (a->cells, b->cells, partition_grid_count_cells (a)) == 0;
}

TsrState *
partition_parse (TsrReader *reader, GError **error)
{
  const PartitionState *before = (const PartitionState *) reader->previous;
  g_auto (PartitionTable) table = { 0 };
  g_autofree guint32 *labels = NULL;
  guint64 groups = 0;
  PartitionState *state;
  PartitionGrid grid;

  if (!tsr_options_get_uint (reader->options, "groups", 1, PARTITION_MAX_GROUPS, &groups, error) ||
      !(tsr_reader_has_object (reader) ? read_object (&table, reader, error)
                                       : read_text (&table, reader, groups != 0, error)) ||
      (table.groups.kind != TSR_TOKEN_END && !read_groups (reader, table.groups, &groups, error)))
    return NULL;

  reader->may_be_several |= may_be_stacked (&table);
  if (table.groups.kind != TSR_TOKEN_END || table.labels != NULL)
    reader->is_complete |= !table.is_loose_row;
  else
    reader->is_complete |= reader->is_block && table.rows == table.columns && table.rows > 2;

  grid = (PartitionGrid){ table.rows, table.columns, groups, table.cells->data };
  labels = table.labels != NULL ? g_array_steal (table.labels, NULL) : NULL;
  if (grid.groups == 0 && labels != NULL)
    {
      g_autoptr (PartitionGrouping) grouping = partition_grouping_new (&grid, labels);

      grid.groups = grouping->n_groups;
    }
  if (grid.groups == 0 && before != NULL)
    grid.groups = before->grid.groups;
  if (grid.groups == 0)
    {
      tsr_fail_input (error, "%s",
                      _ ("The number of groups is missing. Write it after the grid, as in “k=3”."));
      return NULL;
    }

  state = partition_state_new (&grid, before != NULL ? before->mode : PARTITION_MODE_SOLVE,
                               before != NULL && is_same_grid (&grid, &before->grid) ? before->game
                                                                                     : NULL);
  partition_state_take_labels (state, g_steal_pointer (&labels));
  return &state->base;
}

char *
partition_serialize (const TsrState *state)
{
  const PartitionState *self = (const PartitionState *) state;
  GString *text = g_string_new (NULL);

  partition_text_append_puzzle (text, &self->grid, self->labels);
  return g_string_free (text, FALSE);
}

char *
partition_describe (const TsrState *state)
{
  const PartitionGrid *grid = &((const PartitionState *) state)->grid;

  /* Translators: a puzzle in a list: its rows, its columns and its number of groups. */
  return g_strdup_printf (
      ngettext ("%1$u × %2$u, %3$u group", "%1$u × %2$u, %3$u groups", grid->groups), grid->rows,
      grid->columns, grid->groups);
}
