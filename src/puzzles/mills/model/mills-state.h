/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-puzzle.h"
#include "mills-exercise.h"
#include "mills-features.h"
#include "mills-tree.h"

G_BEGIN_DECLS

typedef enum
{
  MILLS_MODE_COUNT,
  MILLS_MODE_ANALYSE,
  MILLS_MODE_PLAY,
  MILLS_MODE_TRAIN,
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
  gboolean flipped; /* the board is seen from the other side */
} MillsSettings;

/* A set-up is a game with no moves. */
typedef struct
{
  TsrState parent;
  MillsSettings settings;
  MillsTree *tree;
  const GNode *shown; /* the board has the position after it */
  gboolean plays_on;  /* the computer may move there, although its line goes on */
  GArray *exercises;  /* of MillsExercise, for Train; or NULL */
  guint exercise;     /* the one in hand */

  /* These follow from the node that is shown: its whole line, and its place in that. */
  MillsGame *game;
  guint ply;
} MillsState;

extern const TsrPuzzle mills_puzzle;
extern const MillsSettings mills_default_settings;

/* Takes @game, and shows its last position. */
TsrState *mills_state_new (MillsGame *game, const MillsSettings *settings);
/* A state with the settings, tree, node and exercises of @model, which is only read. */
TsrState *mills_state_new_like (const MillsState *model);
void mills_state_clear (TsrState *state);
void mills_state_save (const TsrState *state, JsonBuilder *builder);
TsrState *mills_state_load (JsonObject *object, GError **error);
guint mills_state_get_format_version (const TsrState *state);

const MillsPosition *mills_state_get_position (const MillsState *self);
/* The node of the line after @ply plies. */
const GNode *mills_state_get_node (const MillsState *self, guint ply);
/* The nodes of the line, one for each ply, and then NULL. Free only the array. */
const GNode **mills_state_list_line (const MillsState *self);
/* By the rules alone. */
MillsEnding mills_state_get_ending (const MillsState *self);
/* The same, or else as the players have declared it. */
MillsEnding mills_state_get_result (const MillsState *self);
/* Whether no move can be made. In Analyse, one can be tried after a declared result. */
gboolean mills_state_is_over (const MillsState *self);
/* Whether both show the same position, reached by the same moves. */
gboolean mills_state_shows_same (const MillsState *self, const MillsState *other);
/* Whether the last move, or a removal that was part of it, leads here from what @earlier shows. */
gboolean mills_state_follows (const MillsState *self, const MillsState *earlier, MillsMove *step);
gboolean mills_state_is_at_end (const MillsState *self);
/* Whether the settings give @side to the computer, whatever the mode. */
gboolean mills_state_is_computer (const MillsState *self, MillsSide side);
/* Whether a game against the computer goes on, and the computer has the move on the board. */
gboolean mills_state_is_computers_turn (const MillsState *self);
/* Whether it should also make that move. */
gboolean mills_state_awaits_computer (const MillsState *self);
/* The points to which the man on @from can go. For MILLS_NO_POINT: those on which a man can be
 * placed or, after a mill, from which one can be removed. */
MillsSet mills_state_get_targets (const MillsState *self, guint from);

/* Each of these makes a new state with the same tree. */
TsrState *mills_state_with_settings (const MillsState *self, const MillsSettings *settings);
TsrState *mills_state_with_exercises (const MillsState *self, GArray *exercises, guint exercise);
TsrState *mills_state_show (const MillsState *self, const GNode *node);
/* Within the line, and at most to its end. */
TsrState *mills_state_seek (const MillsState *self, guint ply);
TsrState *mills_state_play_on (const MillsState *self);

G_END_DECLS
