/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-format.h"
#include "core/tsr-random.h"

G_BEGIN_DECLS

/* Balls are numbered from 1, and so are calls; 0 stands for none. */
typedef struct
{
  guint n_balls;
  guint8 balls[BINGO_MAX_BALLS]; /* all different */
} BingoCalls;

/* The call on which each ball comes, by ball. */
typedef struct
{
  guint8 call[BINGO_MAX_BALLS + 1];
} BingoSchedule;

BingoCalls bingo_calls_shuffled (const BingoFormat *format, TsrRandom *random);
/* The first @n_calls, or all if there are fewer. */
BingoCalls bingo_calls_until (const BingoCalls *self, guint n_calls);
BingoSchedule bingo_calls_get_schedule (const BingoCalls *self);
guint bingo_calls_find (const BingoCalls *self, guint ball);
void bingo_calls_count_pools (const BingoFormat *format,
                              const BingoCalls *self,
                              guint counts[BINGO_MAX_COLUMNS]);

/* Returns FALSE if @ball is there already. */
gboolean bingo_calls_append (BingoCalls *self, guint ball);
/* Appends the balls of @more that are not there yet. */
void bingo_calls_extend (BingoCalls *self, const BingoCalls *more);
void bingo_calls_remove (BingoCalls *self, guint call);
void bingo_calls_move (BingoCalls *self, guint from, guint to);

/* "B9 I20 O61", or words with commas between. */
char *bingo_calls_to_string (const BingoFormat *format, const BingoCalls *self);
void bingo_calls_add_to_json (const BingoCalls *self, JsonBuilder *builder, const char *name);
/* Writes the next value as a number, or as null if @call is 0. */
void bingo_call_add_to_json (guint call, JsonBuilder *builder);

G_END_DECLS
