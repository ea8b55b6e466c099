/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* What the window works out for an evening that has a set. */

/* How long each game would last with the cards in play and a random order, by simulation. */
typedef struct
{
  TsrResult parent;
  double mean_lengths[BINGO_MAX_GAMES];
} BingoForecast;

extern const TsrOperation bingo_forecast_operation;

/* Whether it holds for @state too. */
gboolean bingo_forecast_fits (const BingoForecast *self, const BingoState *state);

/* An order of calls for the staged game, whatever the cards. It is an error if none is found. */
typedef struct
{
  TsrResult parent;
  BingoCalls script;
} BingoStaging;

extern const TsrOperation bingo_staging_operation;

/* Of the cards in play, how many lack one ball for the stage, and how many lack none. */
void
bingo_evening_count_close_cards (const BingoState *state, guint *n_one_away, guint *n_complete);

G_END_DECLS
