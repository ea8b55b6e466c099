/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/bingo/model/bingo-state.h"

G_BEGIN_DECLS

/* The saved forms of what a state has in several places. A missing member leaves the value alone.
 */

void bingo_store_save_calls (const BingoFormat *format,
                             const BingoCalls *calls,
                             JsonBuilder *builder,
                             const char *name);
gboolean bingo_store_load_calls (const BingoFormat *format,
                                 JsonObject *object,
                                 const char *name,
                                 BingoCalls *calls,
                                 GError **error);
void bingo_store_save_pattern (const BingoFormat *format,
                               const BingoPattern *pattern,
                               JsonBuilder *builder);
gboolean bingo_store_load_pattern (const BingoFormat *format,
                                   JsonObject *object,
                                   BingoPattern *pattern,
                                   GError **error);
gboolean
bingo_store_load_label (JsonObject *object, const char *name, BingoLabel *label, GError **error);
/* Text that the parsers can be given. */
gboolean
bingo_store_load_ascii (JsonObject *object, const char *name, const char **text, GError **error);

void bingo_store_save_games (const BingoState *state, JsonBuilder *builder);
gboolean bingo_store_load_games (BingoState *state, JsonObject *object, GError **error);

G_END_DECLS
