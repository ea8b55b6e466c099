/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-ply.h"

G_BEGIN_DECLS

/* The text forms of what a record or a document says about a move. */

/* "!", "±" and so on, or NULL for a glyph that has only its number. */
const char *mills_glyph_get_symbol (guint8 glyph);
/* Finds the glyph whose symbol @text starts with. Returns the symbol's length, or 0. */
gsize mills_glyph_scan (const char *text, guint8 *glyph);

/* For people to read: the symbols of its glyphs, led by that of the review if none judges the move.
 */
char *mills_write_marks (const MillsPly *ply);

/* "+0.35", or "loss:4 better d6 draw reply f4 b2 …". */
char *mills_write_judgement (const MillsJudgement *judgement);
/* FALSE unless all of its moves are legal, with @move made in @position. */
gboolean mills_parse_judgement (const char *text,
                                const MillsPosition *position,
                                MillsMove move,
                                MillsJudgement *judgement);

/* Reads up to @max_moves, which must be legal from @position on. */
gboolean mills_parse_line (const char *const *words,
                           const MillsPosition *position,
                           MillsMove *moves,
                           guint max_moves,
                           guint *n_moves);

/* Appends a comment without its braces, or a tag's value without its quotes. What would end it, or
 * be taken for a command, is escaped. */
void mills_append_comment (GString *text, const char *comment);
void mills_append_tag_value (GString *text, const char *value);
char *mills_unescape (const char *text, gboolean is_tag_value);

G_END_DECLS
