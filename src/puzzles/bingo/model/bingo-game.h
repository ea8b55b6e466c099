/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-set.h"

G_BEGIN_DECLS

#define BINGO_MAX_STAGES 3
#define BINGO_MAX_WINNERS 100

/* Where a game's balls come from. */
typedef enum
{
  BINGO_ORDER_SECRET, /* at random */
  BINGO_ORDER_CAGE,   /* the host enters each */
  BINGO_ORDER_LIST,   /* the calls of the set, or else of Best Card; then at random */
  BINGO_ORDER_STAGED, /* arranged so that a chosen card wins the first stage on a chosen call */
} BingoOrder;

typedef struct
{
  BingoPattern pattern;
  BingoLabel prize;
} BingoStage;

/* A claim that was found good. */
typedef struct
{
  guint stage;
  guint card;       /* its number in the set, or 0 for one that was typed in */
  guint mark;       /* tells typed cards apart */
  guint won_on;     /* a call */
  guint claimed_on; /* a later one makes the claim late */
} BingoWinner;

typedef struct
{
  guint n_stages;
  guint stage; /* the one being played */
  BingoStage stages[BINGO_MAX_STAGES];
  BingoOrder order;
  gboolean skips_columns; /* those that no stage uses */
  guint seed;             /* of the random order; 0 until the first ball */
  guint staged_card;
  guint staged_call;
  BingoCalls script; /* of a staged game, up to its win; empty until it is arranged */
  BingoCalls called;
  guint n_winners;
  BingoWinner winners[BINGO_MAX_WINNERS];
} BingoGame;

/* One that plays for @pattern; on tickets, for a line, two lines and the house. */
BingoGame bingo_game_new (const BingoFormat *format, const BingoPattern *pattern);
/* Forgets the calls, the winners and the order. */
void bingo_game_restart (BingoGame *self);

/* After a change that its script did not reckon with. It is arranged again, or if it has begun,
 * goes on at random. */
void bingo_game_drop_script (BingoGame *self);

static inline const BingoPattern *
bingo_game_get_pattern (const BingoGame *self)
{
  return &self->stages[self->stage].pattern;
}

/* Whether any of its stages can use a ball of @pool. */
gboolean bingo_game_uses_pool (const BingoFormat *format, const BingoGame *self, guint pool);
/* The balls that it calls, in a random order. */
BingoCalls bingo_game_shuffle (const BingoFormat *format, const BingoGame *self, TsrRandom *random);
/* The wins that may have needed that call go with it. */
void bingo_game_take_back (BingoGame *self, guint call);

/* The record of the same card in the same stage, or NULL. */
const BingoWinner *bingo_game_find_winner (const BingoGame *self, const BingoWinner *like);
/* A card that claims again keeps its first record. FALSE if there is no room. */
gboolean bingo_game_add_winner (BingoGame *self, const BingoWinner *winner);
void bingo_game_remove_winner (BingoGame *self, const BingoWinner *like);
/* The earliest call on which a claim has won @stage, or 0. */
guint bingo_game_find_first_win (const BingoGame *self, guint stage);
void bingo_game_remove_stage (BingoGame *self, guint stage);

G_END_DECLS
