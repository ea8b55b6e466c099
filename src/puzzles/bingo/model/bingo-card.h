/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-pattern.h"
#include "core/io/tsr-output.h"

G_BEGIN_DECLS

/* Column by column, like a BingoMask, with 0 in the free cell. */
typedef struct
{
  guint8 cells[BINGO_N_CELLS];
} BingoCard;

typedef struct
{
  guint call;     /* 0 if the card does not win on these calls */
  BingoMask mask; /* the cells of every shape that the call completes */
} BingoWin;

/* Stands for no card. */
static inline gboolean
bingo_card_is_blank (const BingoCard *self)
{
  return self->cells[0] == 0;
}

/* The cells that are daubed once @n_calls have been made. */
BingoMask
bingo_card_get_daubed (const BingoCard *self, const BingoSchedule *schedule, guint n_calls);
BingoWin bingo_card_find_win (const BingoCard *self,
                              const BingoShapes *shapes,
                              const BingoSchedule *schedule);

/* Row by row. @row_end also follows the last row. */
void bingo_card_append_text (const BingoCard *self, GString *text, char separator, char row_end);
/* Writes the next value as five rows. */
void bingo_card_add_to_json (const BingoCard *self, JsonBuilder *builder);
/* Writes an answer that is one card, or none, and the call that it wins on. */
void bingo_write_card_json (TsrOutput *output,
                            const BingoCard *card,
                            guint winning_call,
                            const BingoPattern *pattern,
                            const BingoCalls *calls);

/* For a GHashTable of cards. */
guint bingo_card_hash (gconstpointer card);
gboolean bingo_card_equal (gconstpointer a, gconstpointer b);

G_END_DECLS
