/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "puzzles/mills/engine/mills-lookup.h"
#include "puzzles/mills/engine/solver/mills-table-build.h"

G_BEGIN_DECLS

#define ENGINE_START ((MillsPosition){ .hand = { MILLS_STANDARD_MEN, MILLS_STANDARD_MEN } })

/* @white and @black are lists such as "a7,d2"; @side is "w" or "b". No men are in hand. */
MillsPosition engine_position (const char *white, const char *black, const char *side);
/* White is to move, and no men are in hand. */
MillsPosition engine_random_position (TsrRandom *random, guint n_white, guint n_black);
/* Where @n_plies random moves from the start lead, or fewer if more would end the game. */
MillsPosition engine_random_game (TsrRandom *random, guint n_plies);

/* The endgame tables' value of @position, or the rules' if the game is over. */
MillsValue engine_look_up (const MillsPosition *position);
/* The tables have to know them all. */
MillsLookup engine_look_up_moves (const MillsPosition *position);
/* A random move: any at all as often as @error_rate says, and else one that keeps the result. */
MillsMove engine_draw_move (const MillsLookup *lookup, double error_rate, TsrRandom *random);

/* In the default tablebase, with a unit of work for each step. @budget can be NULL. */
gboolean engine_build (MillsTableScope scope, TsrBudget *budget, GError **error);
/* Deletes the default tablebase's folder, and starts afresh. */
void engine_empty_cache (void);

/* Plays a game between two levels, and returns White's points in halves. Each move may take up to
 * @work_limit nodes. */
guint engine_play_game (const guint levels[2], guint64 seed, guint64 work_limit);

G_END_DECLS
