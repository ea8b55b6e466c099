/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-source.h"
#include "core/model/tsr-options.h"
#include "core/model/tsr-types.h"
#include "tsr-token.h"

G_BEGIN_DECLS

/* One reading of a text. The reader finds the titles, and a puzzle's parse() asks for the rest as
 * a TsrTable or a TsrObject. Each token of those is then used, or set aside under one of the rules
 * below, or refused with its place. */

#define TSR_MAX_ITEMS 10000

typedef enum
{
  TSR_SKIPPED_TITLE = 1 << 0,
  TSR_SKIPPED_HEADER = 1 << 1,
  TSR_SKIPPED_FRAME = 1 << 2,
  TSR_SKIPPED_ARRAY_NAME = 1 << 3,
  TSR_SKIPPED_INDEX = 1 << 4,
  TSR_SKIPPED_LIST_MARKS = 1 << 5,
  TSR_SKIPPED_STAMPS = 1 << 6,
  TSR_SKIPPED_FIELDS = 1 << 7,
  TSR_SKIPPED_COMMENTS = 1 << 8,
  TSR_SKIPPED_SIDE_LINES = 1 << 9,
  TSR_SKIPPED_EVALUATIONS = 1 << 10,
  TSR_SKIPPED_RESULT = 1 << 11,
  TSR_SKIPPED_ANSWER = 1 << 12,
} TsrSkipped;

typedef enum
{
  TSR_LIMIT_HEADING_LINES,
  TSR_LIMIT_HEADING_KIB,
  TSR_LIMIT_NESTING,
  TSR_LIMIT_VALUES,
  TSR_LIMIT_WORDS,
  TSR_LIMIT_MEMBERS,
  TSR_LIMIT_ITEMS,
} TsrLimit;

typedef enum
{
  TSR_VALUE_NO,
  TSR_VALUE_MAYBE, /* a title could have it too, as “Game 3” has */
  TSR_VALUE_YES,
} TsrValueGuess;

/* What the shared rules need to know about a puzzle's notation. Lists are for tsr_token_is(). */
struct _TsrNotation
{
  TsrValueGuess (*guess_value) (const TsrToken *token);
  const char *keywords; /* words with a meaning of their own, such as `white` */
  const char *labels;   /* words that say what the values after or under them are */
  guint max_values;     /* 0 for as many as a document may have */
  gboolean is_grid;     /* `/` ends a row, `.` is a cell, and a lone number may follow the rows */
  gboolean has_arrows;  /* an arrow can join two values */
  gboolean has_prose;   /* it keeps some text exactly as it was written */
  /* Optional: the end of the GROUP that starts at a bracket or a semicolon, or else NULL. */
  const char *(*scan_group) (const char *start, const char *end);
};

struct _TsrReader
{
  const TsrNotation *notation;
  const char *text;             /* all of it: places are counted from here */
  TsrSource *source;            /* of that text; NULL where no prose is read */
  TsrSpan body;                 /* what follows the headings */
  const TsrToken *headings;     /* of titles and header rows, up to an END */
  const TsrToken *last_heading; /* the first token of their last line, or that END */
  GArray *heading_array;        /* owns them, unless they are a longer text's */
  const TsrOptions *options;    /* these two supply what the text leaves out, and can be NULL */
  const TsrState *previous;
  guint nesting; /* how many JSON strings the text is within */
  TsrSkipped skipped;

  /* For finding out whether the text holds several puzzles. */
  gboolean is_piece;       /* the body is a part of a longer text, to be read as one puzzle */
  gboolean is_line;        /* that part is one line */
  gboolean is_block;       /* or it is one object or paragraph */
  gboolean is_complete;    /* what was read is plainly a whole puzzle, and no piece of one */
  gboolean may_be_several; /* it reads as one puzzle, but several are likelier */
  gboolean is_settled;     /* it is past a limit, or its items have been found */
  GStrv items;
};

/* @text is clean, and is all body until tsr_reader_find_headings(). */
void tsr_reader_init (TsrReader *self, const TsrNotation *notation, const char *text);
void tsr_reader_clear (TsrReader *self);

/* These set TSR_ERROR_INPUT, led by the line and column of @place, and return FALSE. */
gboolean
tsr_reader_fail (const TsrReader *self, const char *place, GError **error, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean tsr_reader_refuse_stray (const TsrReader *self, const TsrToken *token, GError **error);
/* @format has one %s, for the text of @token. */
#define tsr_reader_refuse(self, token, format, error)                                              \
  tsr_reader_fail (self, (token)->start, error, format, tsr_token_quote (token).text)
gboolean tsr_reader_fail_limit (
    TsrReader *self, const char *place, TsrLimit what, guint limit, GError **error);

/* Finds the @index that the "item" option picks among @titles. Without that option, several titles
 * become the reader's items, and the error gives their number. */
gboolean tsr_reader_choose (TsrReader *self, GPtrArray *titles, guint *index, GError **error);

/* A sentence on what was set aside, or NULL. */
char *tsr_reader_dup_note (const TsrReader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TsrReader, tsr_reader_clear)

G_END_DECLS
