/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "puzzles/mills/model/mills-study.h"
#include "puzzles/mills/operations/mills-operations.h"
#include "support/test-support.h"

G_BEGIN_DECLS

typedef MillsState TestState;

extern const MillsPosition test_opening;

void test_state_unref (TestState *state);
TestState *test_read_mills (const char *text);
guint test_point (const char *name);
/* Up to nine men a side, with any number in hand that they leave room for. */
MillsPosition test_random_position (TsrRandom *random);
/* Random moves from @start, until the game is over or @max_plies long. */
MillsGame *test_random_game (TsrRandom *random, const MillsPosition *start, guint max_plies);
char *test_write_game (const MillsGame *game);
/* Plays @moves, which are split by spaces, from what @state shows. Takes @state. */
TestState *test_play_moves (TestState *state, const char *moves);
/* The record of a game of @n_plies, the same each time. */
char *test_long_record (guint n_plies);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestState, test_state_unref)

G_END_DECLS
