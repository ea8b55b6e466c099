/* SPDX-License-Identifier: MIT */

#include "partition-parse.h"

#include <glib/gi18n.h>

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "partition-table.h"
#include "partition-text.h"
#include "puzzles/partition/model/partition-grouping.h"

/* Moves past the opening brace of an object. Braces can also hold plain lists, as in C. */
static gboolean
enter_object (TsrScanner *scanner)
{
  TsrScanner ahead = *scanner;
  TsrToken token = tsr_scanner_next (&ahead);
  TsrScanner inside;

  while (token.kind == TSR_TOKEN_NEWLINE || tsr_token_is_symbol (&token, "\t["))
    token = tsr_scanner_next (&ahead);
  inside = ahead;
  if (!tsr_token_is_symbol (&token, "{"))
    return FALSE;
  token = tsr_scanner_next_value (&ahead);
  if (token.kind == TSR_TOKEN_NUMBER || tsr_token_is_symbol (&token, ".-") ||
      tsr_token_is (&token, "null"))
    return FALSE;
  *scanner = inside;
  return TRUE;
}

/* A title such as “Sunday, k=3” can be the only place that gives k. */
static TsrToken
find_groups_in_headings (const char *text, const char *end)
{
  TsrScanner scanner = tsr_scanner_start (text);
  TsrToken number = { TSR_TOKEN_END };

  while (scanner.cursor < end && number.kind == TSR_TOKEN_END)
    {
      const TsrToken token = tsr_scanner_next (&scanner);
      const TsrToken link = tsr_scanner_peek (&scanner);

      if (tsr_token_is_symbol (&link, "=:") && partition_token_names_groups (&token) &&
          !partition_read_named_groups (&scanner, &number, NULL))
        number.kind = TSR_TOKEN_WORD;
    }
  return number;
}

static gboolean
read_table (PartitionTable *table, const char *text, gboolean has_groups, GError **error)
{
  PartitionTableSource source = { .start = tsr_scanner_start (text) };
  TsrToken in_headings;

  if (enter_object (&source.start))
    return partition_table_read_object (table, source.start, error);
  tsr_scanner_skip_headings (&source.start, partition_line_has_data);
  if (enter_object (&source.start))
    return partition_table_read_object (table, source.start, error);

  in_headings = find_groups_in_headings (text, source.start.cursor);
  source.has_groups = has_groups || in_headings.kind != TSR_TOKEN_END;
  if (!partition_table_read (table, &source, error))
    return FALSE;
  if (table->groups.kind == TSR_TOKEN_END)
    table->groups = in_headings;
  return TRUE;
}

/* @groups holds the value of the option, or 0. */
static gboolean
read_groups (const TsrToken *token, guint64 *groups, GError **error)
{
  const guint64 value = token->kind == TSR_TOKEN_NUMBER ? tsr_token_get_number (token) : 0;
  g_autofree char *text = tsr_token_dup_text (token);
  g_autofree char *most = tsr_format_count (PARTITION_MAX_GROUPS);

  if (value == 0 || value > PARTITION_MAX_GROUPS)
    /* Translators: the greatest number allowed, then a piece of the user's text. */
    return tsr_token_fail (
        token, error,
        _ ("The number of groups must be a whole number from 1 to %1$s, and not “%2$s”."), most,
        text);
  if (*groups != 0 && *groups != value)
    /* Translators: both are numbers. Do not translate “--groups”. */
    return tsr_token_fail (token, error,
                           _ ("This gives %1$s as the number of groups, but --groups gives %2$u."),
                           text, (guint) *groups);
  *groups = value;
  return TRUE;
}

static guint
count_labels (const PartitionGrid *grid, const guint32 *labels)
{
  g_autoptr (PartitionGrouping) grouping = partition_grouping_new (grid, labels);

  return grouping->n_groups;
}

static gboolean
is_same_grid (const PartitionGrid *a, const PartitionGrid *b)
{
  return a->rows == b->rows && a->columns == b->columns && a->groups == b->groups &&
         memcmp (a->cells, b->cells, partition_grid_count_cells (a)) == 0;
}

TsrState *
partition_parse (const char *text,
                 const TsrOptions *options,
                 const TsrState *previous,
                 GError **error)
{
  const PartitionState *before = (const PartitionState *) previous;
  g_auto (PartitionTable) table = { 0 };
  g_autofree guint32 *labels = NULL;
  guint64 groups = 0;
  PartitionState *state;
  PartitionGrid grid;

  if (!tsr_options_get_uint (options, "groups", 1, PARTITION_MAX_GROUPS, &groups, error) ||
      !read_table (&table, text, groups != 0, error))
    return NULL;
  if (table.groups.kind != TSR_TOKEN_END)
    partition_token_drop_zero_fraction (&table.groups);
  if (table.groups.kind != TSR_TOKEN_END && !read_groups (&table.groups, &groups, error))
    return NULL;

  grid = (PartitionGrid){ table.rows, table.columns, groups, table.cells->data };
  labels = table.labels != NULL ? g_array_steal (table.labels, NULL) : NULL;
  if (grid.groups == 0 && labels != NULL)
    grid.groups = count_labels (&grid, labels);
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
