/* SPDX-License-Identifier: MIT */

#include "partition-fields.h"

#include <glib/gi18n.h>

#include "puzzles/partition/model/partition-grid.h"

#define MAX_WORDS 8
/* More than a date has. */
#define MAX_TITLE_DIGITS 8

#define SEPARATORS "\t,;|"
#define QUOTES "\"'"

gboolean
partition_token_names_groups (const TsrToken *token)
{
  /* Translators: words that can name the number of groups in typed text, as in “groups: 3”. */
  return token->kind == TSR_TOKEN_WORD &&
         (tsr_token_is_any (token, "k|groups|parts") ||
          tsr_token_is_any (token, C_ ("input words", "group|groups")));
}

gboolean
partition_token_names_grid (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_WORD &&
         tsr_token_is_any (token, "grid|cells|digits|matrix|board|puzzle|data|values|numbers");
}

gboolean
partition_token_drop_zero_fraction (TsrToken *token)
{
  const gsize n_digits = strspn (token->start, "0123456789");
  const gsize n_others = token->length - MIN (n_digits, token->length);

  /* Three zeros would be a thousand in much of the world. */
  if (n_digits == 0 || n_others < 2 || n_others > 3 ||
      strncmp (token->start + n_digits, ".00", n_others) != 0)
    return FALSE;
  token->kind = TSR_TOKEN_NUMBER;
  token->length = n_digits;
  return TRUE;
}

static gboolean
ends_line (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_END || token->kind == TSR_TOKEN_NEWLINE;
}

static TsrToken
next_after_symbols (TsrScanner *scanner, const char *symbols)
{
  TsrToken token = tsr_scanner_next (scanner);

  while (tsr_token_is_symbol (&token, symbols))
    token = tsr_scanner_next (scanner);
  return token;
}

static gboolean
fail_on_text (const TsrToken *token, GError **error)
{
  g_autofree char *text = tsr_token_dup_text (token);

  /* Translators: %s is a piece of the user's text. */
  return tsr_token_fail (token, error, _ ("“%s” is not a digit, or a “.” for a hole."), text);
}

/* @scanner is just past @minus. */
static gboolean
fail_on_minus (TsrToken minus, const TsrScanner *scanner, GError **error)
{
  const TsrToken number = tsr_scanner_peek (scanner);
  g_autofree char *text = NULL;

  if (number.kind != TSR_TOKEN_NUMBER || !number.attached)
    return fail_on_text (&minus, error);
  minus.length += number.length;
  text = tsr_token_dup_text (&minus);
  /* Translators: %s is a number from the user's text. */
  return tsr_token_fail (&minus, error, _ ("“%s” is negative."), text);
}

/* Makes @token take in all the digits, letters and dots that touch it. */
static void
extend (TsrScanner *scanner, TsrToken *token)
{
  const char *end = scanner->cursor;

  for (; g_ascii_isalnum (*end) || *end == '.' ||
         ((guchar) *end >= 0x80 && g_unichar_isalpha (g_utf8_get_char (end)));
       end = g_utf8_next_char (end))
    scanner->column++;
  if (end > scanner->cursor)
    token->kind = TSR_TOKEN_WORD;
  token->length = end - token->start;
  scanner->cursor = end;
}

gboolean
partition_read_named_groups (TsrScanner *scanner, TsrToken *number, GError **error)
{
  TsrScanner ahead = *scanner;

  *number = next_after_symbols (&ahead, SEPARATORS QUOTES ":=+");
  if (tsr_token_is_symbol (number, "-"))
    return fail_on_minus (*number, &ahead, error);
  if (number->kind != TSR_TOKEN_NUMBER)
    {
      number->kind = TSR_TOKEN_END;
      return TRUE;
    }

  extend (&ahead, number);
  *scanner = ahead;
  return TRUE;
}

/* The space sets it apart from a spreadsheet's #N/A. */
static gboolean
starts_remark (const TsrToken *token)
{
  return tsr_token_is_symbol (token, "#") && strchr (" #\n", token->start[1]) != NULL &&
         !g_ascii_isdigit (token->start[strspn (token->start, "# ")]);
}

/* “3x3”, alone or before more words. */
static gboolean
starts_with_size (TsrScanner line)
{
  const TsrToken rows = next_after_symbols (&line, SEPARATORS QUOTES);
  const TsrToken cross = tsr_scanner_next (&line);
  const TsrToken columns = tsr_scanner_next (&line);
  const TsrToken next = next_after_symbols (&line, SEPARATORS QUOTES);

  return rows.kind == TSR_TOKEN_NUMBER &&
         (tsr_token_is (&cross, "x") || tsr_token_is (&cross, "×")) &&
         columns.kind == TSR_TOKEN_NUMBER &&
         (ends_line (&next) || (next.kind == TSR_TOKEN_WORD && !next.attached));
}

/* A row whose first cell is a slip of the finger must be refused, and not passed over as a title.
 */
static gboolean
resembles_row (TsrScanner line)
{
  guint n_words = 0, n_long_words = 0, n_numbers = 0, n_loose_numbers = 0, n_loose_digits = 0;
  TsrTokenKind previous = TSR_TOKEN_END;

  for (TsrToken token = tsr_scanner_next (&line); !ends_line (&token);
       token = tsr_scanner_next (&line))
    {
      const gboolean loose =
          token.kind == TSR_TOKEN_NUMBER && !(token.attached && previous == TSR_TOKEN_WORD);

      n_words += token.kind == TSR_TOKEN_WORD;
      n_long_words +=
          token.kind == TSR_TOKEN_WORD && token.length > 1 && !tsr_token_resembles_digits (&token);
      n_numbers += token.kind == TSR_TOKEN_NUMBER;
      n_loose_numbers += loose;
      /* A digit that fills a column of a table counts double. */
      if (loose && token.length == 1)
        n_loose_digits += token.attached && strchr (SEPARATORS, token.start[-1]) != NULL ? 2 : 1;
      previous = token.kind;
    }
  if (n_long_words > 0)
    return n_loose_digits > n_words;
  return n_loose_numbers > 0 || (n_words == 1 && n_numbers > 0);
}

/* The number of cells in the row that comes next, or 0 if words come first. */
static gsize
measure_next_row (const char *text)
{
  gsize n_cells = 0;

  text += strspn (text, " \n[(" SEPARATORS QUOTES);
  if (!g_ascii_isdigit (*text) && *text != '.')
    return 0;
  for (; *text != '\n' && *text != '\0'; text++)
    n_cells += g_ascii_isdigit (*text) || *text == '.';
  return n_cells;
}

/* “Puzzle 123”, “#123”, “k=3” and “Easter 2026” are no rows, however wide the grid is. */
static gboolean
is_title_number (const TsrToken *before, const TsrToken *number)
{
  const guint64 value = tsr_token_get_number (number);

  return tsr_token_is_any (before, "#|no|nr|puzzle|problem|example|exercise|level|game|day|page") ||
         partition_token_names_groups (before) ||
         (number->length == 4 && value >= 1900 && value < 2100);
}

/* “Row 1: 156”, or any words before as many cells as the next row has. */
static gboolean
is_labelled_row (TsrScanner line)
{
  TsrToken before = { TSR_TOKEN_END };
  gboolean after_index = FALSE;
  gsize n_cells = 0, n_last = 0, width;

  for (TsrToken token = tsr_scanner_next (&line); !ends_line (&token);
       token = tsr_scanner_next (&line))
    if (token.kind == TSR_TOKEN_NUMBER)
      {
        if (token.length > MAX_TITLE_DIGITS)
          return TRUE;
        n_last = !after_index && is_title_number (&before, &token) ? 0 : token.length;
        n_cells += n_last;
        before = token;
      }
    else if (tsr_token_is_symbol (&token, ":=") && !g_ascii_isdigit (*line.cursor))
      {
        after_index = before.kind == TSR_TOKEN_NUMBER;
        n_cells = n_last = 0;
      }
    else if (n_cells > 0 && tsr_token_is_symbol (&token, "(#"))
      line.cursor += strcspn (line.cursor, "\n"); /* a remark */
    else if (token.kind == TSR_TOKEN_WORD || tsr_token_is_symbol (&token, "#-"))
      {
        after_index = FALSE;
        n_cells = n_last = 0;
        before = token;
      }
    else if (tsr_token_is_symbol (&token, ".") && (n_cells > 0 || !token.attached))
      {
        n_cells++;
        n_last++;
      }

  if (n_cells == 0)
    return FALSE;
  width = measure_next_row (line.cursor);
  return after_index || (width > 1 && (n_cells == width || n_last == width));
}

gboolean
partition_line_has_data (TsrScanner line)
{
  TsrScanner rest = line;
  const TsrToken first = next_after_symbols (&rest, SEPARATORS QUOTES "+-");
  const TsrToken link = next_after_symbols (&rest, QUOTES);
  const TsrToken value = tsr_token_is_symbol (&link, SEPARATORS ":=")
                             ? next_after_symbols (&rest, SEPARATORS QUOTES)
                             : link;
  const gboolean has_value =
      value.kind == TSR_TOKEN_NUMBER || tsr_token_is_symbol (&value, ".[({+-");

  if (first.kind == TSR_TOKEN_NUMBER)
    return !starts_with_size (line);
  if (tsr_token_is_symbol (&first, ".[{") || tsr_token_is (&first, "null"))
    return TRUE;
  if ((partition_token_names_groups (&first) || tsr_token_is_near (&first, "groups")) && has_value)
    return TRUE;
  if (partition_token_names_grid (&first) && has_value && tsr_token_is_symbol (&link, ":="))
    return TRUE;
  return !starts_remark (&first) && (resembles_row (line) || is_labelled_row (line));
}

/* Skips a `# remark`, or a rule such as `|---|---|`, that starts with @first. */
static gboolean
skip_decoration (TsrScanner *scanner, const TsrToken *first)
{
  const gboolean is_remark = starts_remark (first);
  const gsize length =
      is_remark ? strcspn (first->start, "\n") : strspn (first->start, "-+=|:_ \t");
  const char *end = first->start + length;

  if (!is_remark && (length < 3 || (*end != '\n' && *end != '\0')))
    return FALSE;
  scanner->cursor = end;
  return TRUE;
}

static void
start_row (PartitionTableField *field)
{
  field->starts_row = TRUE;
  field->separator = 0;
  field->n_separators = 0;
}

static void
pass_separator (PartitionTableField *field, char separator)
{
  /* Beside another separator, a tab only lines things up. */
  if (field->separator == '\t' && separator != '\t')
    field->n_separators = 0;
  else if (field->separator != '\t' && field->separator != 0 && separator == '\t')
    return;
  field->separator = separator;
  field->n_separators++;
}

/* In a list, a string of several cells is a row. */
static void
pass_quote (PartitionFieldReader *self, PartitionTableField *field)
{
  if (self->in_quotes && self->depth == 1 && self->n_quoted_cells > 1)
    start_row (field);
  self->in_quotes = !self->in_quotes;
  self->n_quoted_cells = 0;
}

static gboolean
pass_symbol (PartitionFieldReader *self,
             const TsrToken *token,
             PartitionTableField *field,
             GError **error)
{
  const char symbol = *token->start;

  if (symbol == '/' || (symbol == ';' && self->depth > 0))
    {
      start_row (field);
      field->after_slash = TRUE;
    }
  else if (strchr (SEPARATORS, symbol) != NULL)
    pass_separator (field, symbol);
  else if (strchr (QUOTES, symbol) != NULL)
    pass_quote (self, field);
  else if (strchr ("[({", symbol) != NULL)
    {
      self->depth++;
      start_row (field);
    }
  else if (strchr ("])}", symbol) != NULL && self->depth > 0)
    {
      self->depth--;
      start_row (field);
    }
  else if (symbol == '\\' && self->in_quotes && token->start[1] != '\0' &&
           strchr ("nrt/", token->start[1]) != NULL)
    {
      self->scanner.cursor++;
      self->scanner.column++;
      if (token->start[1] == 't')
        pass_separator (field, '\t');
      else
        start_row (field);
    }
  else if (symbol == '`' || (symbol == '+' && g_ascii_isdigit (token->start[1]) &&
                             (!token->attached || field->separator != 0)))
    return TRUE;
  else if (!skip_decoration (&self->scanner, token))
    return symbol == '-' ? fail_on_minus (*token, &self->scanner, error)
                         : fail_on_text (token, error);
  return TRUE;
}

static gboolean
pass_word (PartitionFieldReader *self, const TsrToken *word, GError **error)
{
  const char *start = self->scanner.cursor;
  TsrToken number = { TSR_TOKEN_END };

  if (++self->n_words > MAX_WORDS)
    return fail_on_text (word, error);
  if (partition_token_names_grid (word))
    while (*self->scanner.cursor != '\0' && strchr (QUOTES ":= ", *self->scanner.cursor) != NULL)
      {
        self->scanner.cursor++;
        self->scanner.column++;
      }
  else if (!partition_token_names_groups (word))
    return fail_on_text (word, error);
  else if (!partition_read_named_groups (&self->scanner, &number, error))
    return FALSE;

  for (; start < self->scanner.cursor; start++)
    if (strchr (QUOTES, *start) != NULL)
      self->in_quotes = !self->in_quotes;
  if (number.kind == TSR_TOKEN_END)
    return TRUE;
  if (self->groups.kind != TSR_TOKEN_END)
    return tsr_token_fail (&number, error, "%s", _ ("The number of groups is given twice."));
  self->groups = number;
  return TRUE;
}

static void
read_cells (PartitionFieldReader *self, TsrToken token, PartitionTableField *field)
{
  field->is_null = token.kind == TSR_TOKEN_WORD;
  field->n_cells = field->is_null;
  if (!field->is_null)
    {
      extend (&self->scanner, &token);
      for (gsize i = 0; i < token.length; i++)
        if (g_ascii_isdigit (token.start[i]) || token.start[i] == '.')
          field->n_cells++;
        else
          field->labelled = TRUE;
    }
  field->token = token;
  field->quoted = self->in_quotes;
  field->depth = self->depth;
  self->n_quoted_cells += field->n_cells;
  self->started = TRUE;
}

gboolean
partition_field_reader_next (PartitionFieldReader *self, PartitionTableField *field, GError **error)
{
  *field = (PartitionTableField){ .starts_row = !self->started };

  for (;;)
    {
      TsrToken token = tsr_scanner_next (&self->scanner);

      if (token.kind == TSR_TOKEN_END || (self->end != NULL && token.start >= self->end))
        {
          token.kind = TSR_TOKEN_END;
          field->token = token;
          return TRUE;
        }
      if (token.kind == TSR_TOKEN_NUMBER || *token.start == '.' ||
          (token.kind == TSR_TOKEN_WORD && tsr_token_is_any (&token, "null|none")))
        {
          read_cells (self, token, field);
          return TRUE;
        }

      if (token.kind == TSR_TOKEN_NEWLINE)
        {
          /* A list can be wrapped after any comma. */
          if (self->depth == 0 || field->separator != ',')
            start_row (field);
        }
      else if (token.kind == TSR_TOKEN_WORD ? !pass_word (self, &token, error)
                                            : !pass_symbol (self, &token, field, error))
        return FALSE;
    }
}
