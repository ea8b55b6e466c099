/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-puzzle.h"
#include "mills-features.h"
#include "mills-game.h"

G_BEGIN_DECLS

typedef enum
{
  MILLS_MODE_COUNT,
  MILLS_MODE_ANALYSE,
  MILLS_MODE_PLAY,
} MillsMode;

typedef enum
{
  MILLS_COMPUTER_IS_BLACK,
  MILLS_COMPUTER_IS_WHITE,
  MILLS_TWO_PEOPLE,
} MillsOpponent;

/* They are saved with a game, but are no part of its history. */
typedef struct
{
  MillsMode mode;
  MillsOpponent opponent;
  guint level;      /* from 0 */
  guint features;   /* bit n is set if Analyse marks the MillsFeature n on the board */
  gboolean editing; /* in Analyse, the board takes edits instead of moves */
} MillsSettings;

/* A set-up is a game with no moves. */
typedef struct
{
  TsrState parent;
  MillsSettings settings;
  MillsGame *game;
  guint ply; /* the board shows the position after this many */
} MillsState;

extern const TsrPuzzle mills_puzzle;
extern const MillsSettings mills_default_settings;

/* Takes @game, and shows its last position. */
TsrState *mills_state_new (MillsGame *game, const MillsSettings *settings);
void mills_state_clear (TsrState *state);
void mills_state_save (const TsrState *state, JsonBuilder *builder);
TsrState *mills_state_load (JsonObject *object, GError **error);

const MillsPosition *mills_state_get_position (const MillsState *self);
MillsEnding mills_state_get_ending (const MillsState *self);
/* Whether both show the same ply of the same game, whatever their settings. */
gboolean mills_state_shows_same (const MillsState *self, const MillsState *other);
/* Whether the last move, or the removal that finished it, leads here from what @earlier shows. */
gboolean mills_state_follows (const MillsState *self, const MillsState *earlier, MillsMove *step);
gboolean mills_state_is_at_end (const MillsState *self);
/* Whether a game against the computer goes on, and the computer has the move on the board. */
gboolean mills_state_is_computers_turn (const MillsState *self);
/* The points to which the man on @from can go. For MILLS_NO_POINT: those on which a man can be
 * placed or, after a mill, from which one can be removed. */
MillsSet mills_state_get_targets (const MillsState *self, guint from);

/* Each of these makes a new state. */
TsrState *mills_state_with_settings (const MillsState *self, const MillsSettings *settings);
TsrState *mills_state_seek (const MillsState *self, guint ply);
/* Drops the plies after the first @ply. */
TsrState *mills_state_truncate (const MillsState *self, guint ply);
/* Plays on from the position shown, as mills_game_play() does. NULL if @move is not legal. */
TsrState *mills_state_play (const MillsState *self, MillsMove move);
/* Goes back to before the last move of a person. NULL if there is none. */
TsrState *mills_state_take_back (const MillsState *self);
/* Replaces the game with a set-up. */
TsrState *mills_state_set_up (const MillsState *self, const MillsPosition *position);

G_END_DECLS
