/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "puzzles/mills/engine/tables/mills-tables.h"

G_BEGIN_DECLS

#define ENGINE_START ((MillsPosition){ .hand = { MILLS_MAX_MEN, MILLS_MAX_MEN } })

/* @white and @black are lists such as "a7,d2"; @side is "w" or "b". No men are in hand. */
MillsPosition engine_position (const char *white, const char *black, const char *side);
/* White is to move, and no men are in hand. */
MillsPosition engine_random_position (TsrRandom *random, guint n_white, guint n_black);
/* Where @n_plies random moves from the start lead, or fewer if more would end the game. */
MillsPosition engine_random_game (TsrRandom *random, guint n_plies);

gboolean engine_is_legal (const MillsPosition *position, MillsMove move);
/* The tables' value of @position, or the rules' if the game is over. */
MillsValue engine_look_up (const MillsPosition *position);
/* Whether the tables give @position the value that its successors imply. */
gboolean engine_follows_from_successors (const MillsPosition *position);

/* Plays a game between two levels, and returns White's points in halves. Each move may take up to
 * @work_limit nodes. */
guint engine_play_game (const guint levels[2], guint64 seed, guint64 work_limit);

G_END_DECLS
