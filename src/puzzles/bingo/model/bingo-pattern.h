/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-calls.h"

G_BEGIN_DECLS

#define BINGO_MAX_SHAPES 66

typedef enum
{
  BINGO_PATTERN_LINE,
  BINGO_PATTERN_TWO_LINES,
  BINGO_PATTERN_CORNERS,
  BINGO_PATTERN_X,
  BINGO_PATTERN_FRAME,
  BINGO_PATTERN_BLACKOUT,
  BINGO_PATTERN_DRAWN,
  BINGO_N_PATTERNS
} BingoPatternKind;

typedef struct
{
  BingoPatternKind kind;
  BingoMask drawing;  /* never empty; kept while another kind is chosen */
  gboolean rotations; /* whether the drawing also counts when turned */
} BingoPattern;

/* A card wins once it covers any of these; its free and blank cells count as covered. Lines come as
 * the rows, the columns, and two diagonals. */
typedef struct
{
  guint n_masks;
  BingoMask masks[BINGO_MAX_SHAPES];
} BingoShapes;

BingoPattern bingo_pattern_default (const BingoFormat *format);
gboolean bingo_pattern_equal (const BingoPattern *a, const BingoPattern *b);
BingoShapes bingo_pattern_get_shapes (const BingoFormat *format, const BingoPattern *self);

/* A ticket has only a line, two lines and the house. */
gboolean bingo_pattern_kind_fits (const BingoFormat *format, BingoPatternKind kind);
const char *bingo_pattern_kind_get_title (const BingoFormat *format, BingoPatternKind kind);

/* A name such as "corners", or a drawing such as "xx.../xx.../...../...../.....". */
char *bingo_pattern_to_string (const BingoFormat *format, const BingoPattern *self);
/* Reads either form, and leaves the rotations alone. */
gboolean bingo_pattern_parse (const BingoFormat *format,
                              BingoPattern *self,
                              const char *text,
                              GError **error);
/* With its format. */
void bingo_pattern_add_to_json (const BingoFormat *format,
                                const BingoPattern *self,
                                JsonBuilder *builder);

G_END_DECLS
