/* SPDX-License-Identifier: MIT */

/* Spreadsheet cells under a header that says which of them hold the balls. */

#include <glib/gi18n.h>

#include "bingo-parse.h"
#include "bingo-tokens.h"

#define DELIMITERS "\t,;"
#define MAX_HEADER_LINE 20
#define MAX_COLUMNS 1000

/* Counted from 1; 0 for a column that the table does not have. */
typedef struct
{
  guint letter;
  guint ball;
} Columns;

/* The next token of a cell, without its quotes. */
static TsrToken
next_in_cell (TsrScanner *scanner)
{
  TsrToken token;

  do
    token = tsr_scanner_next (scanner);
  while (tsr_token_is_symbol (&token, "\"'"));
  return token;
}

static gboolean
ends_cell (const TsrToken *token)
{
  return bingo_token_ends_line (token) || tsr_token_is_symbol (token, DELIMITERS);
}

/* Moves to the next cell, or else to the end of the line and returns FALSE. */
static gboolean
skip_cell (TsrScanner *scanner)
{
  gboolean quoted = FALSE;

  for (TsrToken token = tsr_scanner_peek (scanner); !bingo_token_ends_line (&token);
       token = tsr_scanner_peek (scanner))
    {
      tsr_scanner_next (scanner);
      quoted ^= tsr_token_is_symbol (&token, "\"");
      if (!quoted && ends_cell (&token))
        return TRUE;
    }
  return FALSE;
}

/* Reads a line, and returns whether it is a header of several columns. */
static gboolean
read_header (TsrScanner *scanner, Columns *columns)
{
  /* The last is the surest, since the others can also count the calls. */
  static const char *const names[] = { "call", "number", "ball" };
  guint best = 0;
  guint n_named = 0;
  guint column = 0;

  *columns = (Columns){ 0 };
  do
    {
      TsrScanner cell = *scanner;
      const TsrToken word = next_in_cell (&cell);
      const TsrToken end = next_in_cell (&cell);

      column++;
      if (word.kind != TSR_TOKEN_WORD || word.length == 1 || !ends_cell (&end))
        continue;
      n_named++;
      if (tsr_token_is_any (&word, "letter|column"))
        columns->letter = column;
      for (guint i = best; i < G_N_ELEMENTS (names); i++)
        if (tsr_token_is (&word, names[i]))
          {
            columns->ball = column;
            best = i;
          }
    }
  while (column < MAX_COLUMNS && skip_cell (scanner));
  scanner->cursor += strcspn (scanner->cursor, "\n");
  tsr_scanner_next (scanner);
  return columns->ball != 0 && n_named > 1;
}

static TsrScanner
find_cell (TsrScanner line, guint column)
{
  while (--column > 0 && skip_cell (&line))
    ;
  return line;
}

static gboolean
fail_cell (TsrScanner cell, GError **error)
{
  const TsrToken token = next_in_cell (&cell);

  return tsr_token_fail (&token, error, _ ("This cell does not hold what its header says."));
}

static gboolean
read_row (TsrScanner line, Columns columns, BingoCalls *calls, GError **error)
{
  TsrScanner cell = find_cell (line, columns.ball);
  TsrToken token = next_in_cell (&cell);
  int column = bingo_token_get_column (&token);
  TsrToken end;

  if (column >= 0)
    do
      token = next_in_cell (&cell);
    while (tsr_token_is_symbol (&token, "-"));
  bingo_skip_zero_decimals (&cell);
  end = next_in_cell (&cell);
  if (token.kind != TSR_TOKEN_NUMBER || !ends_cell (&end))
    return fail_cell (find_cell (line, columns.ball), error);

  if (columns.letter != 0)
    {
      TsrScanner letter_cell = find_cell (line, columns.letter);
      const TsrToken letter = next_in_cell (&letter_cell);
      const int named = bingo_token_get_column (&letter);

      if (named < 0 || (column >= 0 && column != named))
        return fail_cell (find_cell (line, columns.letter), error);
      column = named;
    }
  return bingo_parse_call (&token, column, calls, error);
}

static gboolean
find_header (TsrScanner *scanner, Columns *columns)
{
  while (*scanner->cursor != '\0' && scanner->line <= MAX_HEADER_LINE)
    if (read_header (scanner, columns))
      return TRUE;
  return FALSE;
}

gboolean
bingo_is_table (const char *text)
{
  TsrScanner scanner = tsr_scanner_start (text);
  Columns columns;

  return find_header (&scanner, &columns);
}

gboolean
bingo_parse_table (const char *text, BingoCalls *calls, GError **error)
{
  TsrScanner scanner = tsr_scanner_start (text);
  Columns columns = { 0 };

  find_header (&scanner, &columns);
  while (*scanner.cursor != '\0')
    {
      const TsrScanner line = scanner;
      gboolean is_blank = TRUE;

      for (TsrToken token = tsr_scanner_next (&scanner); !bingo_token_ends_line (&token);
           token = tsr_scanner_next (&scanner))
        is_blank &= token.kind == TSR_TOKEN_SYMBOL;
      if (!is_blank && !read_row (line, columns, calls, error))
        return FALSE;
    }
  return TRUE;
}
