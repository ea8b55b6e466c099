/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-rules.h"

G_BEGIN_DECLS

/* A second move generator, written from the rules' text. It works on names and letters, and takes
 * from the product only the numbers of the presets and options. */
typedef struct
{
  MillsRules rules;
  char cells[7][7]; /* by file and rank: 'w', 'b' or 0 */
  guint hand[2];
  guint turn;
  char barred[2][sizeof "a1-a4"];
} PlainGame;

PlainGame plain_game_new (MillsRules rules);
/* Each as "d5-c5xa1xg7", with two removals in alphabetical order. */
GPtrArray *plain_game_list_moves (const PlainGame *self);
PlainGame plain_game_play (const PlainGame *self, const char *move);
guint64 plain_game_perft (const PlainGame *self, guint depth);

G_END_DECLS
