/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-state.h"

G_BEGIN_DECLS

/* Translated plain text about positions and games. */

/* Joins the points of a line, and lets no line of text break between them. */
#define MILLS_WORDS_DASH "\u2060–\u2060"

const char *mills_words_tenth_man (MillsSide side);
/* "White: …" */
char *mills_words_for_side (MillsSide side, const char *text);
/* One line for each side that has some. */
char *mills_words_feature (const MillsPosition *position, MillsFeature feature);
char *mills_words_move (MillsMove move);

/* What the side to move has to do. */
const char *mills_words_turn (const MillsPosition *position);
/* Why a click on @point makes no move. */
const char *mills_words_refusal (const MillsState *state, guint point);
/* Who has won a game that is over, and why. */
const char *mills_words_winner (MillsEnding ending, MillsSide mover);
const char *mills_words_end_reason (MillsEnding ending, MillsSide mover);

/* A value of @mover's: as a headline that names a side, as a list entry, and in a few letters. */
char *mills_words_verdict (MillsValue value, MillsSide mover);
char *mills_words_value (MillsValue value);
char *mills_words_value_badge (MillsValue value);
/* For a draw that only the limit on quiet plies brings about: who would win without it. */
const char *mills_words_limit (MillsValue value, MillsSide mover);

/* Why the first move of @analysis is good, in a sentence or two. */
char *mills_words_reason (const MillsPosition *position, const MillsAnalysis *analysis);

G_END_DECLS
