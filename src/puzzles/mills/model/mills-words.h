/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-state.h"

G_BEGIN_DECLS

/* Translated plain text about positions and games. */

/* Joins the points of a line, and lets no line of text break between them. */
#define MILLS_WORDS_DASH "\u2060–\u2060"

const char *mills_words_no_man_left (MillsSide side);
/* "White: …" */
char *mills_words_for_side (MillsSide side, const char *text);
/* One line for each side that has some. */
char *mills_words_feature (const MillsPosition *position, MillsFeature feature);
char *mills_words_move (MillsMove move);

const char *mills_words_preset (MillsPreset preset);
/* How it is played, in a sentence or two. */
const char *mills_words_preset_summary (MillsPreset preset);
/* The name of the preset, and of each option. */
char *mills_words_rules (MillsRules rules);
/* The rule that decides the next move or has decided the last, or NULL if there is nothing unusual.
 */
char *mills_words_deciding_rule (const MillsState *state);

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

/* Why the move after @ply plies of @game is a mistake. */
char *mills_words_mistake (const MillsGame *game, guint ply, const MillsJudgement *judgement);
/* That move and the better one, each on a line with its value. */
char *mills_words_judgement (const MillsGame *game, guint ply, const MillsJudgement *judgement);

const char *mills_words_grade (MillsGrade grade);
/* What the solver of @exercise has to do, and its answer. */
char *mills_words_task (const MillsExercise *exercise);
char *mills_words_solution (const MillsExercise *exercise);

G_END_DECLS
