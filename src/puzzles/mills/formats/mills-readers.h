/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-scanner.h"
#include "puzzles/mills/model/mills-game.h"

G_BEGIN_DECLS

/* One reader for each family of notations, and the pieces that they share. */

/* Men by name: `a4 w`, `white a4 b4; turn black; hand 2 3`, and tables and JSON of these. */
MillsGame *mills_read_men (TsrScanner *scanner, GError **error);
/* `{a: 1, b: -1}` */
MillsGame *mills_read_keys (TsrScanner *scanner, GError **error);
/* Three squares of 3×3 numbers. */
MillsGame *mills_read_squares (TsrScanner *scanner, GError **error);
/* Stops at the end of the line, or at a closing quote or bracket. */
MillsGame *mills_read_sanmill (TsrScanner *scanner, GError **error);
MillsGame *mills_read_record (TsrScanner *scanner, GError **error);

/* These look at what comes after @scanner. */
gboolean mills_is_at_sanmill (TsrScanner scanner);
gboolean mills_is_at_tag (TsrScanner scanner);
/* Whether @token, which was just read, is a word that runs into a number, as a point's name does.
 */
gboolean mills_starts_point (const TsrToken *token, const TsrScanner *scanner);
gboolean mills_token_get_side (const TsrToken *token, MillsSide *side);
/* Whether it is a colour or one of the words that bring in the turn or the men in hand. */
gboolean mills_token_is_keyword (const TsrToken *token);

/* Reads the rest of the point whose name @token starts. */
gboolean
mills_read_point (const TsrToken *token, TsrScanner *scanner, guint *point, GError **error);
gboolean mills_read_move (TsrScanner *scanner, MillsMove *move, GError **error);

/* Each of these blames @token for an error. */
gboolean mills_add_man (
    MillsPosition *position, guint point, MillsSide side, const TsrToken *token, GError **error);
gboolean mills_set_hand (
    MillsPosition *position, MillsSide side, guint64 n_men, const TsrToken *token, GError **error);
gboolean mills_fail_unexpected (const TsrToken *token, GError **error);

/* A set-up whose text gave no men in hand: only the empty board then has any. */
MillsGame *mills_game_new_without_hands (const MillsPosition *position);

G_END_DECLS
