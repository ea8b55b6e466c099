/* SPDX-License-Identifier: MIT */

#include "partition-table.h"

#include <glib/gi18n.h>

#include "core/tsr-error.h"
#include "partition-text.h"

#define MAX_MEMBERS 10000

/* The members that matter, from any depth of the object. */
typedef struct
{
  PartitionTableSource grid;
  gboolean has_list; /* the grid is an array, and not the puzzle as text */
  TsrScanner labels; /* its cursor is NULL if there are none */
  TsrToken groups;
  TsrToken rows;
  TsrToken columns;
} Members;

static TsrToken
next_token (TsrScanner *scanner)
{
  TsrToken token = tsr_scanner_next (scanner);

  while (token.kind == TSR_TOKEN_NEWLINE || tsr_token_is_symbol (&token, "\t"))
    token = tsr_scanner_next (scanner);
  return token;
}

/* Returns the token that closes the string that @quote opened, or END. */
static TsrToken
skip_string (TsrScanner *scanner, const TsrToken *quote)
{
  TsrToken token = tsr_scanner_next (scanner);

  for (; token.kind != TSR_TOKEN_END && *token.start != *quote->start;
       token = tsr_scanner_next (scanner))
    if (*token.start == '\\')
      tsr_scanner_next (scanner);
  return token;
}

/* Stops before the comma or the brace that ends a value. */
static void
skip_value (TsrScanner *scanner)
{
  TsrScanner ahead = *scanner;
  guint depth = 0;

  for (TsrToken token = next_token (&ahead); token.kind != TSR_TOKEN_END;
       token = next_token (&ahead))
    {
      if (depth == 0 && tsr_token_is_symbol (&token, ",]}"))
        break;
      if (tsr_token_is_symbol (&token, "\"'"))
        skip_string (&ahead, &token);
      depth += tsr_token_is_symbol (&token, "[{") ? 1 : 0;
      depth -= tsr_token_is_symbol (&token, "]}") ? 1 : 0;
      *scanner = ahead;
    }
}

/* Reads `"name":`, with or without the quotes, given its first token. */
static gboolean
read_name (TsrScanner *scanner, TsrToken *name, GError **error)
{
  TsrToken colon;

  if (tsr_token_is_symbol (name, "\"'"))
    {
      const TsrToken close = skip_string (scanner, name);

      name->kind = TSR_TOKEN_WORD;
      name->start++;
      name->length = close.start - name->start;
    }
  colon = next_token (scanner);
  if (name->kind == TSR_TOKEN_WORD && tsr_token_is_symbol (&colon, ":="))
    return TRUE;
  return tsr_token_fail (name, error, "%s",
                         name->kind == TSR_TOKEN_END
                             ? _ ("A bracket is not closed.")
                             : _ ("A name and a colon were expected here."));
}

/* The whole of a short value as one token, which is a NUMBER only if it has just digits. */
static TsrToken
get_scalar (TsrScanner scanner, const char *end)
{
  TsrToken token = next_token (&scanner);

  if (tsr_token_is_symbol (&token, "\"'") && end - token.start > 2)
    {
      token = tsr_scanner_next (&scanner);
      end--;
    }
  if (tsr_token_is (&token, "null") || token.start >= end)
    token.kind = TSR_TOKEN_END;
  else if (token.kind != TSR_TOKEN_NUMBER || token.start + token.length != end)
    {
      token.kind = TSR_TOKEN_WORD;
      token.length = end - token.start;
    }
  return token;
}

static gboolean
note_member (
    Members *members, const TsrToken *name, TsrScanner value, const char *end, GError **error)
{
  const TsrToken scalar = get_scalar (value, end);
  const gboolean is_list = scalar.kind != TSR_TOKEN_END && *scalar.start == '[';
  const gboolean has_cells = is_list || (scalar.kind != TSR_TOKEN_END &&
                                         (g_ascii_isdigit (*scalar.start) || *scalar.start == '.'));

  if (has_cells &&
      (partition_token_names_grid (name) || tsr_token_is (name, is_list ? "rows" : "text")))
    {
      if (members->grid.end != NULL)
        return tsr_token_fail (name, error, "%s", _ ("There is more than one grid."));
      members->grid.start = value;
      members->grid.end = end;
      members->has_list = is_list;
    }
  else if (partition_token_names_groups (name) && !is_list)
    {
      if (members->groups.kind != TSR_TOKEN_END)
        return tsr_token_fail (name, error, "%s", _ ("The number of groups is given twice."));
      members->groups = scalar;
    }
  else if (tsr_token_is_any (name, "solution|labels") && is_list)
    members->labels = value;
  else if (tsr_token_is_any (name, "rows|height"))
    members->rows = scalar;
  else if (tsr_token_is_any (name, "columns|cols|width"))
    members->columns = scalar;
  return TRUE;
}

static gboolean
find_members (Members *members, TsrScanner scanner, GError **error)
{
  TsrToken name;

  for (guint depth = 1, n_members = 0; depth > 0;)
    {
      TsrScanner value;
      TsrToken first;

      name = next_token (&scanner);
      depth -= tsr_token_is_symbol (&name, "}") ? 1 : 0;
      if (tsr_token_is_symbol (&name, ",}"))
        continue;
      if (++n_members > MAX_MEMBERS)
        return tsr_token_fail (&name, error, "%s", _ ("The object has too many members."));
      if (!read_name (&scanner, &name, error))
        return FALSE;

      value = scanner;
      first = next_token (&scanner);
      if (tsr_token_is_symbol (&first, "{"))
        {
          depth++;
          continue;
        }
      scanner = value;
      skip_value (&scanner);
      if (!note_member (members, &name, value, scanner.cursor, error))
        return FALSE;
    }

  do
    name = tsr_scanner_next_value (&scanner);
  while (tsr_token_is_symbol (&name, "`"));
  return name.kind == TSR_TOKEN_END ||
         tsr_token_fail (&name, error, "%s", _ ("There is more text after the end of the puzzle."));
}

static gboolean
read_labels (PartitionTable *self, TsrScanner scanner, GError **error)
{
  guint n_digits = 0;

  self->labels = g_array_sized_new (FALSE, FALSE, sizeof (guint32), self->cells->len);
  for (guint cell = 0; cell < self->cells->len; cell++)
    {
      const TsrToken token = tsr_scanner_next_value (&scanner);
      const gboolean is_hole = self->cells->data[cell] == PARTITION_HOLE;
      const guint32 label =
          is_hole ? PARTITION_NO_GROUP : partition_label_from_name (token.start, token.length);

      if (!is_hole && label == PARTITION_NO_GROUP)
        return tsr_token_fail (&token, error, "%s", _ ("A label such as “a” was expected here."));
      g_array_append_val (self->labels, label);
      n_digits += !is_hole;
    }
  if (n_digits == 0)
    g_clear_pointer (&self->labels, g_array_unref);
  return TRUE;
}

static gboolean
check_side (const TsrToken *stated, const PartitionTable *self, guint found, GError **error)
{
  if (stated->kind != TSR_TOKEN_NUMBER || tsr_token_get_number (stated) == found)
    return TRUE;
  /* Translators: the number of rows, then of columns. */
  return tsr_token_fail (stated, error, _ ("This does not match the grid, which is %1$u by %2$u."),
                         self->rows, self->columns);
}

gboolean
partition_table_read_object (PartitionTable *self, TsrScanner start, GError **error)
{
  Members members = { 0 };

  if (!find_members (&members, start, error))
    return FALSE;
  if (members.grid.end == NULL)
    return tsr_fail_input (error, "%s",
                           _ ("The object has no member named “grid” with the digits."));
  members.grid.cells_only = members.groups.kind != TSR_TOKEN_END || members.has_list;
  if (members.columns.kind == TSR_TOKEN_NUMBER)
    members.grid.columns = MIN (tsr_token_get_number (&members.columns), PARTITION_MAX_SIDE + 1);

  if (!partition_table_read (self, &members.grid, error) ||
      !check_side (&members.rows, self, self->rows, error) ||
      !check_side (&members.columns, self, self->columns, error))
    return FALSE;
  if (members.groups.kind != TSR_TOKEN_END)
    self->groups = members.groups;
  return self->labels != NULL || members.labels.cursor == NULL ||
         read_labels (self, members.labels, error);
}
