/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/reader/tsr-table.h"
#include "puzzles/mills/model/mills-game.h"

G_BEGIN_DECLS

/* One reader for each family of notations, and the pieces that they share. A reader can leave a
 * @game for its caller to free even when it fails. */

/* Not translated, so that a file reads the same whatever the language of the desktop. */
#define MILLS_WHITE_WORDS                                                                          \
  "w|white|branco|branca|brancos|brancas|alb|albă|albe|blanco|blanca|blancos|blancas|weiß|weiss|أبيض|الأبيض"
#define MILLS_BLACK_WORDS                                                                          \
  "b|black|preto|preta|pretos|pretas|negru|neagră|negre|negro|negra|negros|negras|schwarz|أسود|الأسود"
#define MILLS_ENDING_WORDS                                                                           \
  "resigns|resigned|resign|resignation|wins|won|win|loses|lost|draw|drawn|forfeit|forfeits|timeout|" \
  "abandoned|gewinnt|remis|gibt|gana|ganan|tablas|abandona|abandonan|vence|vencem|empate|câștigă|remiză"

/* Men by name, by key, or as three squares of numbers. @turn is a title's word for the side to
 * move, or NULL. */
gboolean
mills_read_position (TsrTable *table, const TsrToken *turn, MillsGame **game, GError **error);
gboolean mills_read_record (TsrReader *reader, MillsGame **game, GError **error);
/* Reads from @token to the end of its row or the word `moves`, and moves @token there. */
gboolean mills_read_sanmill (const TsrReader *reader,
                             const TsrToken **token,
                             MillsGame **game,
                             GError **error);
/* The same for a string that is all of @span. */
gboolean
mills_read_lone_sanmill (TsrReader *reader, TsrSpan span, MillsGame **game, GError **error);
/* Plays the moves from @first on, whose tokens have been split. */
gboolean
mills_read_moves (TsrReader *reader, const TsrToken *first, MillsGame *game, GError **error);

/* Refuses any @name but those of Nine Men's Morris. */
gboolean mills_check_variant (const TsrReader *reader, const TsrToken *name, GError **error);
gboolean mills_is_sanmill_board (const char *text);
/* Whether @text starts with `[Name "`. */
gboolean mills_is_tag (const char *text);
gboolean mills_token_get_side (const TsrToken *token, MillsSide *side);

/* Reads the point whose name is the letter @token and the number that touches it. */
gboolean
mills_read_point (const TsrReader *reader, const TsrToken *token, guint *point, GError **error);
gboolean mills_starts_point (const TsrToken *token);
/* Counts the points from 0 and from the left, row by row. MILLS_NO_POINT past the last. */
guint mills_find_nth_point (guint64 index, gboolean from_top);

gboolean mills_add_man (const TsrReader *reader,
                        const char *place,
                        MillsPosition *position,
                        guint point,
                        MillsSide side,
                        GError **error);
gboolean mills_set_hand (const TsrReader *reader,
                         const TsrToken *count,
                         MillsPosition *position,
                         MillsSide side,
                         GError **error);

/* A set-up whose text gave no men in hand: only the empty board then has any. */
MillsGame *mills_game_new_without_hands (const MillsPosition *position);

G_END_DECLS
