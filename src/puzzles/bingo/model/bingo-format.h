/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-words.h"

G_BEGIN_DECLS

#define BINGO_MAX_ROWS 5
#define BINGO_MAX_COLUMNS 9
#define BINGO_MAX_CELLS 27
#define BINGO_MAX_BALLS BINGO_MAX_WORDS
#define BINGO_MIN_SIDE 3
#define BINGO_STRIP_LENGTH 6
/* Of a set, and for tickets, its strips. */
#define BINGO_MAX_CARDS 10000

/* A set of cells, one bit each, column by column. */
typedef guint32 BingoMask;

#define BINGO_BIT(cell) ((BingoMask) 1 << (cell))

typedef enum
{
  BINGO_KIND_75,
  BINGO_KIND_90,
  BINGO_KIND_80,
  BINGO_KIND_30,
  BINGO_KIND_WORDS,
  BINGO_N_KINDS
} BingoKind;

/* By BingoKind, as options and documents name them. */
extern const char *const bingo_kind_names[];

/* A kind of bingo. Balls are numbered from 1, and fall into pools: one for each column, or one for
 * all. */
typedef struct
{
  BingoKind kind;
  guint n_rows;
  guint n_columns;
  guint n_balls;
  guint n_pools;
  guint8 pool_starts[BINGO_MAX_COLUMNS + 1]; /* the first ball of each, and one past the last */
  BingoMask free_cells;
  guint row_length;    /* on a ticket, the numbers in a row, whose other cells are blank; else 0 */
  const char *letters; /* over the columns, or NULL */
  GArray *words;       /* a BingoWord for each ball, or NULL; a state holds a reference */
} BingoFormat;

typedef struct
{
  char text[4 * BINGO_MAX_WORD_LENGTH + 1];
} BingoBallName;

/* Any but BINGO_KIND_WORDS. */
const BingoFormat *bingo_format_get (BingoKind kind);
/* @self borrows @words. Fails if they are too few to fill a card. */
gboolean bingo_format_init_words (
    BingoFormat *self, GArray *words, guint side, gboolean has_free_centre, GError **error);
gboolean bingo_format_equal (const BingoFormat *a, const BingoFormat *b);
/* Adds no member for 75 balls. */
void bingo_format_save (const BingoFormat *self, JsonBuilder *builder);
/* @self borrows any @words that it gets. */
gboolean bingo_format_load (BingoFormat *self, JsonObject *object, GArray **words, GError **error);
const char *bingo_kind_get_title (BingoKind kind);

static inline gboolean
bingo_format_has_tickets (const BingoFormat *self)
{
  return self->row_length != 0;
}

/* Whether every column has a pool of its own and a ball in each cell, which planned cards need. */
static inline gboolean
bingo_format_can_plan (const BingoFormat *self)
{
  return self->n_pools > 1 && !bingo_format_has_tickets (self);
}

static inline guint
bingo_format_get_max_cards (const BingoFormat *self)
{
  return BINGO_MAX_CARDS * (bingo_format_has_tickets (self) ? BINGO_STRIP_LENGTH : 1);
}

static inline guint
bingo_format_count_cells (const BingoFormat *self)
{
  return self->n_rows * self->n_columns;
}

/* All but the free ones. */
static inline BingoMask
bingo_format_get_cells (const BingoFormat *self)
{
  return (BINGO_BIT (bingo_format_count_cells (self)) - 1) & ~self->free_cells;
}

static inline guint
bingo_cell_at (const BingoFormat *format, guint row, guint column)
{
  return column * format->n_rows + row;
}

static inline guint
bingo_cell_get_pool (const BingoFormat *format, guint cell)
{
  return format->n_pools > 1 ? cell / format->n_rows : 0;
}

/* One bit for each row. */
static inline guint
bingo_mask_get_column (const BingoFormat *format, BingoMask mask, guint column)
{
  return (mask >> (column * format->n_rows)) & (BINGO_BIT (format->n_rows) - 1);
}

/* The cells of @mask that take their balls from @pool. */
static inline BingoMask
bingo_mask_get_pool (const BingoFormat *format, BingoMask mask, guint pool)
{
  return format->n_pools > 1 ? mask & (BINGO_BIT (format->n_rows) - 1) << (pool * format->n_rows)
                             : mask;
}

static inline guint
bingo_mask_count (BingoMask mask)
{
  return __builtin_popcount (mask);
}

guint bingo_ball_get_pool (const BingoFormat *format, guint ball);
/* NULL for a numbered ball. */
const BingoWord *bingo_ball_get_word (const BingoFormat *format, guint ball);
/* "B9", "9", or a word as the cards have it. */
BingoBallName bingo_ball_get_name (const BingoFormat *format, guint ball);
/* What the caller says: its name, or the one of its questions that @seed picks. */
BingoBallName bingo_ball_get_cry (const BingoFormat *format, guint ball, guint seed);
/* "B", or "10–19". */
BingoBallName bingo_pool_get_name (const BingoFormat *format, guint pool);

G_END_DECLS
