/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-game.h"
#include "mills-judgement.h"

G_BEGIN_DECLS

/* A glyph is a mark such as ! or ±, by its number in chess's PGN. The first six judge the move. */
#define MILLS_N_MOVE_GLYPHS 6
#define MILLS_MAX_GLYPHS 8

/* A move in a game's tree, with all that has been said about it. */
typedef struct
{
  MillsMove move;
  char *lead;                      /* a comment before it, or NULL */
  char *comment;                   /* one after it, or NULL */
  guint8 glyphs[MILLS_MAX_GLYPHS]; /* all different, and then zeros */
  MillsResult result;              /* where its line ends, unless the rules end it */
  MillsJudgement *judgement;       /* or NULL */
} MillsPly;

MillsPly *mills_ply_new (MillsMove move);
MillsPly *mills_ply_copy (const MillsPly *self);
void mills_ply_free (MillsPly *self);
gsize mills_ply_get_weight (const MillsPly *self);

/* Whether a person has written anything on it. */
gboolean mills_ply_has_notes (const MillsPly *self);
/* FALSE if there is no room for it. */
gboolean mills_ply_add_glyph (MillsPly *self, guint8 glyph);
/* The first of its glyphs if that judges the move, or else 0. */
guint8 mills_ply_get_move_glyph (const MillsPly *self);
/* Puts @glyph, or with 0 nothing, in place of any that judge the move. */
void mills_ply_set_move_glyph (MillsPly *self, guint8 glyph);
/* @judgement is copied, and can be NULL. */
void mills_ply_set_judgement (MillsPly *self, const MillsJudgement *judgement);
/* NULL unless a review has marked it. */
const MillsJudgement *mills_ply_get_mistake (const MillsPly *self);

/* @text with plain line endings and no space around it; NULL if nothing is left. */
char *mills_comment_tidy (const char *text);
/* Tidies @text, and adds it to the end of @comment. */
void mills_comment_append (char **comment, const char *text);

G_END_DECLS
