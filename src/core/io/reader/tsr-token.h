/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A stretch of clean text. The text goes on to a NUL, so looking past the end is safe. */
typedef struct
{
  const char *start;
  const char *end;
} TsrSpan;

typedef enum
{
  TSR_TOKEN_END,    /* follows the last token, and starts a line and a row */
  TSR_TOKEN_NUMBER, /* digits alone */
  TSR_TOKEN_WORD,   /* starts with a letter, and has no digit */
  TSR_TOKEN_OTHER,  /* such as `B-9`, `1a5a`, `7:05` or `+` */
  TSR_TOKEN_ARROW,
  TSR_TOKEN_GROUP, /* brackets and all that they hold, taken as one */
} TsrTokenKind;

/* What stands between spaces, delimiters, quotes and brackets, with what those said about it.
 * There can be millions, so a token is small and its place is worked out only for a message. */
typedef struct
{
  const char *start;
  guint32 length;
  guint8 n_delimiters; /* since the last token or the start of the row */
  char delimiter;      /* a tab or one of `,;|`; 0 where there were only spaces */
  guint kind : 3;
  guint depth : 6; /* of brackets */
  guint starts_line : 1;
  guint starts_row : 1; /* a line, or a list in brackets */
  guint after_slash : 1;
  guint quoted : 1;
  guint in_string : 1; /* within the same quotes as the token before it */
  guint is_key : 1;    /* a colon or an equals sign follows */
  guint dropped : 1;   /* until the table is swept */
} TsrToken;

#define TSR_MAX_QUOTED_CHARS 24

typedef struct
{
  char text[TSR_MAX_QUOTED_CHARS * sizeof "U+0000"];
} TsrQuote;

static inline const char *
tsr_token_get_end (const TsrToken *self)
{
  return self->start + self->length;
}

/* Its text for a TsrTable, with any quotes. */
static inline TsrSpan
tsr_token_get_span (const TsrToken *self)
{
  return (TsrSpan){ self->start - self->quoted, tsr_token_get_end (self) + self->quoted };
}

/* Whether nothing stands between it and the token before it. */
static inline gboolean
tsr_token_is_attached (const TsrToken *self)
{
  return !self->starts_row && tsr_token_get_end (self - 1) == self->start;
}

TsrToken tsr_token_from_span (const char *start, const char *end);
/* One token for the text from @first to the token before @end. */
TsrToken tsr_token_join (const TsrToken *first, const TsrToken *end);
/* The first token of the next row, or of the next line. */
TsrToken *tsr_token_skip_row (const TsrToken *self);
TsrToken *tsr_token_skip_line (const TsrToken *self);

/* Whether it is, in any letter case, one of the lower-case @words, which `|` divides. */
gboolean tsr_token_is (const TsrToken *self, const char *words);
/* The same for words of four letters or more, give or take one slip after the first letter. */
gboolean tsr_token_is_near (const TsrToken *self, const char *words);
gboolean tsr_token_has_digit (const TsrToken *self);
/* Whether it is a date or a time of day, such as `2026-12-25`, `12/25` or `7:05`. */
gboolean tsr_token_is_stamp (const TsrToken *self);

/* The value of the digits that it starts with, or G_MAXUINT64 if that overflows. */
guint64 tsr_token_get_number (const TsrToken *self);
/* Makes a NUMBER of a whole number that a program wrote as `+7`, `7.`, `7.0` or `7.0e+00`. */
void tsr_token_make_whole (TsrToken *self);
/* Its text, shortened to fit in a message. */
TsrQuote tsr_token_quote (const TsrToken *self);

gboolean tsr_is_letter (const char *text);

G_END_DECLS
