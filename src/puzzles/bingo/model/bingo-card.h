/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-pattern.h"
#include "core/io/tsr-output.h"

G_BEGIN_DECLS

/* Column by column, like a BingoMask, with 0 in a free or blank cell and past the last. */
typedef struct
{
  guint8 cells[BINGO_MAX_CELLS];
} BingoCard;

typedef struct
{
  guint call;     /* 0 if the card does not win on these calls */
  BingoMask mask; /* the cells of every shape that the call completes */
} BingoWin;

/* The cells that have a ball; with none, it stands for no card. */
BingoMask bingo_card_get_filled (const BingoCard *self);
gboolean bingo_card_is_valid (const BingoFormat *format, const BingoCard *self);

/* The cells that are daubed once @n_calls have been made. */
BingoMask
bingo_card_get_daubed (const BingoCard *self, const BingoSchedule *schedule, guint n_calls);
BingoWin bingo_card_find_win (const BingoCard *self,
                              const BingoShapes *shapes,
                              const BingoSchedule *schedule);
/* The cells that it lacks for the shape that it is closest to. */
BingoMask bingo_card_find_missing (const BingoCard *self,
                                   const BingoShapes *shapes,
                                   const BingoSchedule *schedule);

/* A large set has over a million of these, for which printf() is too slow. */
static inline void
bingo_append_ball_number (GString *text, guint ball)
{
  for (guint unit = 100; unit > 0; unit /= 10)
    if (ball >= unit || unit == 1)
      g_string_append_c (text, '0' + ball / unit % 10);
}

/* Row by row. @row_end also follows the last row. Words are parted by tabs, not by spaces. */
void bingo_card_append_text (const BingoFormat *format,
                             const BingoCard *self,
                             GString *text,
                             char row_end);
/* Writes an answer that is one card, or none, and the call that it wins on. */
void bingo_write_card_json (TsrOutput *output,
                            const BingoFormat *format,
                            const BingoCard *card,
                            guint winning_call,
                            const BingoPattern *pattern,
                            const BingoCalls *calls);

/* For a GHashTable of cards. */
guint bingo_card_hash (gconstpointer card);
gboolean bingo_card_equal (gconstpointer a, gconstpointer b);

G_END_DECLS
