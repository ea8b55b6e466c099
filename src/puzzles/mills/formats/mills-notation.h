/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-types.h"
#include "puzzles/mills/model/mills-game.h"

G_BEGIN_DECLS

/* Positions, moves and games as text that is the same in every language. */

typedef struct
{
  char text[sizeof "d5-c5xg7"];
} MillsMoveText;

/* Reads any notation. A position is a game with no moves. */
extern const TsrNotation mills_notation;
TsrState *mills_parse (TsrReader *reader, GError **error);

const char *mills_write_side (MillsSide side);
MillsMoveText mills_write_move (MillsMove move);
/* The names of @points in alphabetical order. */
char *mills_write_points (MillsSet points, const char *separator);

/* The position after @ply plies: as `white …; black …; turn …; hand …` where that says it all, and
 * otherwise as a Sanmill string. */
char *mills_write_position (const MillsGame *game, guint ply);
char *mills_write_sanmill (const MillsGame *game, guint ply);
/* The whole game. @notes is NULL, or has for each ply the text to put right after it. */
char *mills_write_record (const MillsGame *game, char *const *notes);
/* "1-0", "0-1", "1/2-1/2", or "*" for a game that goes on. */
const char *mills_write_result (const MillsGame *game);

G_END_DECLS
