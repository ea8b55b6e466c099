/* SPDX-License-Identifier: MIT */

/* Values that have a name: the cells under a header, and the members of objects in a list. */

#include "core/tsr-i18n.h"
#include "tsr-table.h"

/* “Ball number” is named by its first word, and “Ball colour” by none. */
#define NAME_ENDINGS "number|no|no.|#|called"

typedef struct
{
  const TsrToken *header; /* or NULL, for keys */
  const TsrToken *name;   /* the last key, or the header's token at or past the column */
  guint name_column;
  guint column;
} Walk;

static gboolean
starts_cell (const TsrToken *token)
{
  return token->starts_line || (token->n_delimiters > 0 && !token->in_string);
}

static gboolean
names_column (const TsrToken *token)
{
  return starts_cell (token) && (starts_cell (token + 1) || tsr_token_is (token + 1, NAME_ENDINGS));
}

static const TsrToken *
find_key (Walk *walk, const TsrToken *token)
{
  if (token->is_key && token->depth > 0 && !token->in_string && !token[1].in_string)
    walk->name = token;
  else if (walk->name != NULL && walk->name != token - 1 && token->depth <= walk->name->depth &&
           (token->starts_row || starts_cell (token)) && !token->in_string)
    walk->name = NULL;
  return walk->name;
}

/* The name of @token, which follows the one that was last given, or NULL. A key names itself. */
static const TsrToken *
find_name (Walk *walk, const TsrToken *token)
{
  if (walk->header == NULL)
    return find_key (walk, token);

  walk->column = tsr_token_get_column (token, walk->column);
  if (token->starts_line || walk->name == NULL)
    {
      walk->name = walk->header;
      walk->name_column = walk->name->n_delimiters;
    }
  while (walk->name_column < walk->column && !walk->name[1].starts_line)
    walk->name_column = tsr_token_get_column (++walk->name, walk->name_column);
  return walk->name_column == walk->column && names_column (walk->name) ? walk->name : NULL;
}

static gboolean
has_name (const TsrToken *name, const char *names)
{
  return name != NULL && name->kind != TSR_TOKEN_NUMBER && tsr_token_is (name, names);
}

gboolean
tsr_table_has_field (const TsrTable *self, const char *names)
{
  const TsrToken *token = self->header != NULL ? self->header : self->tokens;

  for (Walk walk = { 0 }; token->kind != TSR_TOKEN_END; token++)
    if ((self->header != NULL ? names_column (token) : find_key (&walk, token) == token) &&
        has_name (token, names))
      return TRUE;
  return FALSE;
}

static gboolean
has_three_cells (const TsrToken *header)
{
  guint n_cells = 0;

  for (; header->kind != TSR_TOKEN_END; header++)
    n_cells += starts_cell (header);
  return n_cells > 2;
}

void
tsr_table_drop_fields (TsrTable *self, const char *names)
{
  Walk walk = { self->header };

  /* Two cells such as “Title,Sunday” are rather a fact about the table than its header. */
  if (!tsr_table_has_field (self, names) ||
      (self->header != NULL && !has_three_cells (self->header)))
    return;
  for (TsrToken *token = self->tokens; token->kind != TSR_TOKEN_END; token++)
    if (has_name (find_name (&walk, token), names) && !(token->starts_line && token[1].starts_line))
      tsr_table_drop (self, token, 1, TSR_SKIPPED_FIELDS);
  tsr_table_sweep (self);
}

gboolean
tsr_table_keep_fields (TsrTable *self, const char *names, GError **error)
{
  Walk walk = { self->header };
  const TsrToken *row = self->tokens, *last_index = NULL;
  gboolean has_value = FALSE;

  for (TsrToken *token = self->tokens; token->kind != TSR_TOKEN_END; token++)
    {
      const TsrToken *name = find_name (&walk, token);

      /* A value past the header shows that a comma has cut a number in two. */
      if (self->header != NULL && walk.column > walk.name_column &&
          (tsr_token_has_digit (token) || tsr_token_is (token, self->reader->notation->keywords)))
        return tsr_reader_refuse_stray (self->reader, token, error);
      if (name == token)
        tsr_table_drop (self, token, 1, 0);
      else if (has_name (name, names) || (name == NULL && self->header == NULL))
        has_value = TRUE;
      else if (token->kind != TSR_TOKEN_NUMBER || !has_name (name, TSR_INDEX_NAMES))
        tsr_table_drop (self, token, 1, TSR_SKIPPED_FIELDS);
      else if (last_index != NULL && last_index < row &&
               tsr_token_get_number (token) <= tsr_token_get_number (last_index))
        return tsr_table_refuse_order (self, token, error);
      else
        {
          last_index = last_index == NULL || last_index < row ? token : last_index;
          tsr_table_drop (self, token, 1, TSR_SKIPPED_INDEX);
        }

      if (self->header != NULL ? token[1].starts_line : token[1].starts_row)
        {
          if (!has_value && self->header != NULL)
            return tsr_reader_fail (self->reader, tsr_token_get_end (token), error,
                                    _ ("This cell does not hold what its header says."));
          has_value = FALSE;
          row = token + 1;
        }
    }
  tsr_table_sweep (self);
  self->header = NULL;
  return TRUE;
}
