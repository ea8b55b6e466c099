/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-card.h"

G_BEGIN_DECLS

/* The rules once more, cell by cell, with none of the shapes and masks that the solvers use. */

/* That @card is valid and first wins on @call, or not at all if that is 0. */
gboolean bingo_check_card (const BingoFormat *format,
                           const BingoCard *card,
                           const BingoPattern *pattern,
                           const BingoCalls *calls,
                           guint call,
                           GError **error);
/* That no card whatever wins on @calls. */
gboolean bingo_check_no_winner (const BingoFormat *format,
                                const BingoPattern *pattern,
                                const BingoCalls *calls,
                                GError **error);
/* That no ball is on two of the tickets of a strip. */
gboolean bingo_check_strip (const BingoCard *tickets, guint n_tickets, GError **error);

G_END_DECLS
