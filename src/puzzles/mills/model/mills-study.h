/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-state.h"

G_BEGIN_DECLS

/* Changes to the game of a state, at the node that is shown. Each makes a new state, which shares
 * the tree if that stays as it was, or gives NULL if the tree would pass its limits. */

/* Plays on as mills_game_play() does. A new move starts a side line where the game goes on. NULL
 * too if @move is not legal. */
TsrState *mills_state_play (const MillsState *self, MillsMove move);
/* At a mistake: shows the first move of its refutation, which becomes a side line if need be. */
TsrState *mills_state_show_refutation (const MillsState *self);
/* Goes back to before the last move of a person, and drops the moves since unless they have notes
 * or others follow them. */
gboolean mills_state_can_take_back (const MillsState *self);
TsrState *mills_state_take_back (const MillsState *self);
/* At the end of a line. */
TsrState *mills_state_resign (const MillsState *self, MillsSide loser);

/* In a side line: it takes the place of the line that it left. */
TsrState *mills_state_promote (const MillsState *self);
/* Drops @node, which is not the root, with all that follows it. */
TsrState *mills_state_delete (const MillsState *self, const GNode *node);

TsrState *mills_state_with_comment (const MillsState *self, const char *text);
TsrState *mills_state_with_glyph (const MillsState *self, guint8 glyph);
TsrState *mills_state_with_tag (const MillsState *self, const char *name, const char *value);
/* Takes the judgements on the line of @reviewed, as far as this tree has that line. */
TsrState *mills_state_with_review (const MillsState *self, const MillsState *reviewed);

/* Replaces the game with a set-up. If it was one already, its tags and comment stay. */
TsrState *mills_state_set_up (const MillsState *self, const MillsPosition *position);
/* Another game, with only the settings of this one. */
TsrState *mills_state_start_game (const MillsState *self, MillsRules rules);

G_END_DECLS
