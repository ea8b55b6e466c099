/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-calls.h"

G_BEGIN_DECLS

#define BINGO_N_CELLS 25
#define BINGO_FREE_CELL 12
#define BINGO_MAX_SHAPES 66

/* A set of cells, one bit each, column by column. The free cell is never in it. */
typedef guint32 BingoMask;

#define BINGO_BIT(cell) ((BingoMask) 1 << (cell))
#define BINGO_ALL_CELLS ((BINGO_BIT (BINGO_N_CELLS) - 1) & ~BINGO_BIT (BINGO_FREE_CELL))

static inline guint
bingo_cell_at (guint row, guint column)
{
  return column * BINGO_SIDE + row;
}

/* One bit for each row. */
static inline guint
bingo_mask_get_column (BingoMask mask, guint column)
{
  return (mask >> (column * BINGO_SIDE)) & ((1u << BINGO_SIDE) - 1);
}

static inline guint
bingo_mask_count (BingoMask mask)
{
  return __builtin_popcount (mask);
}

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

/* A card wins once it covers any of these. Lines come as five rows, five columns, two diagonals. */
typedef struct
{
  guint n_masks;
  BingoMask masks[BINGO_MAX_SHAPES];
} BingoShapes;

BingoPattern bingo_pattern_default (void);
BingoShapes bingo_pattern_get_shapes (const BingoPattern *self);
const char *bingo_pattern_kind_get_title (BingoPatternKind kind);

/* A name such as "corners", or a drawing such as "xx.../xx.../...../...../.....". */
char *bingo_pattern_to_string (const BingoPattern *self);
/* Reads either form, and leaves the rotations alone. */
gboolean bingo_pattern_parse (BingoPattern *self, const char *text, GError **error);
void bingo_pattern_add_to_json (const BingoPattern *self, JsonBuilder *builder);

G_END_DECLS
