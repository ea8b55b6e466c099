/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Cuts clean text into tokens without allocating, so lists, tables and JSON of any size are read
 * in one pass. Copy a TsrScanner to look ahead. */

typedef enum
{
  TSR_TOKEN_END,
  TSR_TOKEN_NEWLINE,
  TSR_TOKEN_NUMBER, /* a run of digits, with no sign */
  TSR_TOKEN_WORD,   /* a run of letters of any script */
  TSR_TOKEN_SYMBOL, /* any other single character, a tab included */
} TsrTokenKind;

typedef struct
{
  TsrTokenKind kind;
  const char *start;
  gsize length;
  guint line; /* from 1 */
  guint column;
  gboolean attached; /* it touches the token before it, on the same line */
} TsrToken;

typedef struct
{
  const char *cursor;
  guint line;
  guint column;
} TsrScanner;

TsrScanner tsr_scanner_start (const char *text);
TsrToken tsr_scanner_next (TsrScanner *self);
TsrToken tsr_scanner_peek (const TsrScanner *self);
/* Moves past any run of the ASCII @characters, far faster than token by token. */
void tsr_scanner_skip (TsrScanner *self, const char *characters);
/* The next token that is not a line end, a tab, a quote, a bracket, or one of `,;:=|`. */
TsrToken tsr_scanner_next_value (TsrScanner *self);

/* Whether the line that starts at @line has data of the puzzle, and so is no heading. */
typedef gboolean (*TsrDataLineFunc) (TsrScanner line);

/* Moves past titles and header rows: the leading lines that have words but no data. If no data
 * follows them it stays put, so that the parser complains about the first. Past 100 lines or
 * 256 KiB of headings, whatever follows counts as data. */
void tsr_scanner_skip_headings (TsrScanner *self, TsrDataLineFunc has_data);

/* Compares with @text in any letter case. */
gboolean tsr_token_is (const TsrToken *self, const char *text);
/* Whether it is one of the `|`-separated @words, which suits a translated list of synonyms. */
gboolean tsr_token_is_any (const TsrToken *self, const char *words);
/* Whether it is the lower-case ASCII @word, give or take one typing slip after the first letter. */
gboolean tsr_token_is_near (const TsrToken *self, const char *word);
/* Whether it is a word of the letters that get typed for 1 and 0. */
gboolean tsr_token_resembles_digits (const TsrToken *self);
gboolean tsr_token_is_symbol (const TsrToken *self, const char *symbols);
/* The value of a number, or G_MAXUINT64 if it overflows. */
guint64 tsr_token_get_number (const TsrToken *self);
/* Its text, shortened to fit in a message. */
char *tsr_token_dup_text (const TsrToken *self);

/* Sets TSR_ERROR_INPUT to the message, led by the token's line and column. Returns FALSE. */
gboolean tsr_token_fail (const TsrToken *self, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

G_END_DECLS
