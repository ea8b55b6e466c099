/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-options.h"
#include "core/model/tsr-types.h"
#include "puzzles/mills/model/mills-tree.h"

G_BEGIN_DECLS

/* Positions, moves and games as text that is the same in every language. */

typedef struct
{
  char text[sizeof "d5-c5xg7xa1"];
} MillsMoveText;

/* Reads any notation. A position is a game with no moves. */
extern const TsrNotation mills_notation;
TsrState *mills_parse (TsrReader *reader, GError **error);

/* Leaves @rules alone unless there is a "rules" option. */
gboolean mills_options_get_rules (const TsrOptions *options, MillsRules *rules, GError **error);

const char *mills_write_side (MillsSide side);
MillsMoveText mills_write_move (MillsMove move);
/* The other way round, and for no other form. It need not be legal. */
gboolean mills_parse_move (const char *text, MillsMove *move);
/* Split by spaces. */
char *mills_write_moves (const MillsMove *moves, guint n_moves);
/* The same with their numbers, for people to read. The first is made in @position, as move @number.
 */
char *mills_write_line (const MillsPosition *position,
                        guint number,
                        const MillsMove *moves,
                        guint n_moves);
/* The names of @points in alphabetical order. */
char *mills_write_points (MillsSet points, const char *separator);

/* The position after @ply plies: as `white …; black …; turn …; hand …` where that says it all, and
 * otherwise as a Sanmill string. Any rules but the standard ones follow, as `; rules …`. */
char *mills_write_position (const MillsGame *game, guint ply);
/* The same with the user's words, which are read back too. */
char *mills_write_position_translated (const MillsGame *game, guint ply);
char *mills_write_sanmill (const MillsGame *game, guint ply);
/* The whole tree. Unless @shown is NULL, it reads back with that node showing. */
char *mills_write_record (const MillsTree *tree, const GNode *shown);
/* "1-0", "0-1", "1/2-1/2", or "*" for a game that goes on. */
const char *mills_write_result (MillsResult result);

G_END_DECLS
