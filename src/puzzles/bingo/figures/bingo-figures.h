/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"
#include "render/tsr-figure.h"

G_BEGIN_DECLS

/* The best card, the list of calls and all balls. Its targets are the balls, then the calls.
 * Step n + 1 shows the card after n calls, and the overlay is a BingoMove or NULL. */
extern const TsrFigure bingo_best_figure;

/* A call that is being dragged to another place in the list. */
typedef struct
{
  guint from;
  guint to;
} BingoMove;

/* How many calls the scene of the best card shows as made. */
guint bingo_best_figure_count_made (const TsrScene *scene);

/* The cards of a set, a few at a time; the step is the page. Its targets are those cards. */
#define BINGO_CARDS_IN_VIEW 6
extern const TsrFigure bingo_cards_figure;

/* A game for the audience, with the card of a claim if that is the result. Its targets are the
 * balls, and the overlay is NULL or a double that scales the current ball. */
extern const TsrFigure bingo_game_figure;
/* The card of a claim alone. */
extern const TsrFigure bingo_claim_figure;

/* The charts of a BingoOdds or a BingoSimulation. Its targets are the calls, and a step other
 * than 0 marks that call. */
extern const TsrFigure bingo_odds_figure;

G_END_DECLS
