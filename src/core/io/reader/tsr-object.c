/* SPDX-License-Identifier: MIT */

#include "tsr-object.h"

#include <json-glib/json-glib.h>

#include "core/tsr-i18n.h"
#include "tsr-lexer.h"

#define MAX_MEMBERS 10000
/* Each level is scanned once more, and nothing that matters lies deeper. */
#define MAX_SEARCHED_DEPTH 3

static const char *
skip_over (const char *start, const char *end, const char *characters)
{
  while (start < end && strchr (characters, *start) != NULL)
    start++;
  return start;
}

/* The quote that closes the one at @start, or @end. */
static const char *
find_string_end (const char *start, const char *end)
{
  for (const char *next = start + 1; next < end; next += *next == '\\' ? 2 : 1)
    if (*next == *start)
      return next;
  return end;
}

/* The comma or closing bracket that ends the value at @start, or @end. */
static const char *
find_value_end (const char *start, const char *end)
{
  guint depth = 0;

  for (const char *next = start; (next += depth > 0 ? strcspn (next, "\"'[]{}()") : 0) < end;
       next++)
    if (*next == '"' || (*next == '\'' && !g_ascii_isdigit (next[-1])))
      next = find_string_end (next, end - 1);
    else if (*next == '[' || *next == '{' || *next == '(')
      depth++;
    else if ((*next == ',' && depth == 0) ||
             ((*next == ']' || *next == '}' || *next == ')') && depth-- == 0))
      return next;
  return end;
}

TsrSpan
tsr_find_object (TsrSpan rest)
{
  const char *start = skip_over (rest.start, rest.end, " \t\n,[]");

  if (start < rest.end && *start == '{')
    for (const char *next = start; next < rest.end && (next == start || *next == ',');)
      if ((next = find_value_end (next + 1, rest.end)) < rest.end && *next == '}')
        return (TsrSpan){ start, next + 1 };
  return (TsrSpan){ start, rest.end };
}

static TsrToken
make_value (const char *start, const char *end)
{
  TsrToken value;
  gboolean quoted;

  start = skip_over (start, end, " \t\n");
  while (end > start && g_ascii_isspace (end[-1]))
    end--;
  quoted = end - start > 1 && (*start == '"' || *start == '\'') && end[-1] == *start;
  value = tsr_token_from_span (start + quoted, end - quoted);
  value.quoted = quoted;
  if (!quoted && end > start && strchr ("])}", end[-1]) != NULL)
    value.kind = TSR_TOKEN_GROUP;
  else if (tsr_token_is (&value, "null|none"))
    value.kind = TSR_TOKEN_END;
  return value;
}

static const char *
find_name_end (const char *start, const char *end)
{
  if (start < end && (*start == '"' || *start == '\''))
    return find_string_end (start, end - 1) + 1;
  while (start < end && (g_ascii_isalnum (*start) || *start == '_' || (guchar) *start >= 0x80))
    start++;
  return start;
}

gboolean
tsr_reader_has_object (const TsrReader *reader)
{
  const char *end = reader->body.end;
  const char *brace = skip_over (reader->body.start, end, " \t\n[`");
  TsrToken name;

  if (brace == end || *brace != '{')
    return FALSE;
  name = make_value (brace + 1, find_name_end (skip_over (brace + 1, end, " \t\n"), end));
  return name.kind != TSR_TOKEN_END && tsr_is_letter (name.start);
}

/* Reads from just after an opening brace to the closing one. */
static gboolean
read_members (TsrObject *self, const char *next, const char *end, guint depth, GError **error)
{
  while ((next = skip_over (next, end, " \t\n,")) < end && *next != '}')
    {
      const char *colon = skip_over (find_name_end (next, end), end, " \t\n");
      TsrMember member = { .name = make_value (next, colon), .depth = depth };

      if (colon == next || colon == end || (*colon != ':' && *colon != '='))
        return tsr_reader_fail (self->reader, next, error,
                                _ ("A name and a colon were expected here."));
      if (self->members->len == MAX_MEMBERS)
        return tsr_reader_fail_limit (self->reader, next, TSR_LIMIT_MEMBERS, MAX_MEMBERS, error);

      next = find_value_end (colon + 1, end);
      member.value = make_value (colon + 1, next);
      g_array_append_val (self->members, member);
      if (member.value.kind == TSR_TOKEN_GROUP && *member.value.start == '{' &&
          depth < MAX_SEARCHED_DEPTH)
        read_members (self, member.value.start + 1, next, depth + 1, NULL);
    }
  if (next >= end)
    return tsr_reader_fail (self->reader, end, error, _ ("A bracket is not closed."));
  if (depth == 0)
    self->rest = (TsrSpan){ skip_over (next + 1, end, " \t\n,;]`"), end };
  return TRUE;
}

gboolean
tsr_object_read (TsrObject *self, TsrReader *reader, GError **error)
{
  const TsrSpan body = reader->body;
  const char *brace = memchr (body.start, '{', body.end - body.start);

  *self = (TsrObject){ reader, g_array_new (FALSE, FALSE, sizeof (TsrMember)) };
  return read_members (self, brace + 1, body.end, 0, error);
}

void
tsr_object_init_from_row (TsrObject *self, const TsrTable *table, const TsrToken *row)
{
  const TsrToken *end = tsr_token_skip_line (row);
  guint name_column = 0, column = row->n_delimiters;

  *self = (TsrObject){ table->reader, g_array_new (FALSE, FALSE, sizeof (TsrMember)) };
  for (const TsrToken *name = table->header; name->kind != TSR_TOKEN_END; name++)
    {
      const TsrToken *first = row;

      name_column = tsr_token_get_column (name, name_column);
      while (row < end && column <= name_column)
        column = tsr_token_get_column (++row, column);
      if (row > first)
        g_array_append_val (
            self->members,
            ((TsrMember){ *name, make_value (first->start, tsr_token_get_end (row - 1)) }));
    }
}

void
tsr_object_clear (TsrObject *self)
{
  g_clear_pointer (&self->members, g_array_unref);
}

gboolean
tsr_object_has (const TsrObject *self, const char *names)
{
  for (guint i = 0; i < self->members->len; i++)
    if (tsr_token_is (&g_array_index (self->members, TsrMember, i).name, names))
      return TRUE;
  return FALSE;
}

const TsrToken *
tsr_object_take (TsrObject *self, const char *names, TsrMemberFilter filter)
{
  TsrMember *found = NULL;

  for (guint depth = 0; depth <= MAX_SEARCHED_DEPTH && found == NULL; depth++)
    for (guint i = 0; i < self->members->len; i++)
      {
        TsrMember *member = &g_array_index (self->members, TsrMember, i);

        if (member->depth != depth || member->used || member->value.kind == TSR_TOKEN_END ||
            !tsr_token_is (&member->name, names) || (filter != NULL && !filter (&member->value)))
          continue;
        if (found == NULL)
          found = member;
        else
          self->repeated = &member->name;
      }
  if (found == NULL)
    return NULL;
  found->used = TRUE;
  return &found->value;
}

gboolean
tsr_object_finish (TsrObject *self, const char *derived, GError **error)
{
  const TsrSpan rest = self->rest;
  const TsrToken *known = NULL; /* the last value that was used or is derived */

  if (self->repeated != NULL)
    /* Translators: %s is the name of a field in the user's text. */
    return tsr_reader_refuse (self->reader, self->repeated, _ ("“%s” is given twice."), error);
  if (rest.start < rest.end && tsr_measure_arrow (rest.start) > 0 &&
      tsr_find_line (tsr_find_line_end (rest.start, rest.end), rest.end).start == rest.end)
    self->reader->skipped |= TSR_SKIPPED_ANSWER;
  else if (rest.start < rest.end)
    return tsr_reader_fail (self->reader, rest.start, error,
                            _ ("There is more text after the end of the puzzle."));

  for (guint i = 0; i < self->members->len; i++)
    {
      const TsrMember *member = &g_array_index (self->members, TsrMember, i);

      if (member->used || tsr_token_is (&member->name, derived))
        known = &member->value;
      else if (member->value.kind != TSR_TOKEN_END && *member->value.start != '{' &&
               (known == NULL || member->name.start > tsr_token_get_end (known)))
        self->reader->skipped |= TSR_SKIPPED_FIELDS;
    }
  return TRUE;
}

gboolean
tsr_value_is_list (const TsrToken *value)
{
  return value->kind == TSR_TOKEN_GROUP && *value->start != '{';
}

gboolean
tsr_value_is_scalar (const TsrToken *value)
{
  return value->kind != TSR_TOKEN_GROUP;
}

char *
tsr_value_dup_string (const TsrToken *value)
{
  g_autofree char *text = g_strndup (value->start, value->length);
  g_autofree char *literal = NULL;
  g_autoptr (JsonNode) node = NULL;

  /* Only a single string may reach json-glib, which has no limits of its own. */
  if (!value->quoted || strchr (text, '\\') == NULL)
    return g_steal_pointer (&text);
  literal = g_strdup_printf ("\"%s\"", text);
  if (find_string_end (literal, strchr (literal, '\0')) == literal + value->length + 1)
    node = json_from_string (literal, NULL);
  return g_utf8_make_valid (node != NULL ? json_node_get_string (node) : text, -1);
}
