/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-odds.h"

G_BEGIN_DECLS

/* Games played by a set of cards on random orders of calls, each until its first win. */
typedef struct
{
  BingoOdds parent; /* of one card, to compare with */
  guint n_cards;
  guint n_games;                      /* 0 when there is no such set */
  guint n_ended[BINGO_MAX_BALLS + 1]; /* by call */
  double mean_length;
  double standard_error;
} BingoSimulation;

extern const TsrOperation bingo_simulation_operation;

G_END_DECLS
