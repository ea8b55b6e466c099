/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-game.h"
#include "bingo-selection.h"
#include "core/model/tsr-operation.h"

G_BEGIN_DECLS

#define BINGO_MAX_INTERVAL 60
#define BINGO_MAX_GAMES 50

extern const TsrPuzzle bingo_puzzle;

typedef enum
{
  BINGO_MODE_BEST,
  BINGO_MODE_CARDS,
  BINGO_MODE_GAME,
  BINGO_MODE_ODDS,
  BINGO_N_MODES
} BingoMode;

typedef enum
{
  BINGO_CLAIM_NONE,
  BINGO_CLAIM_NUMBER,
  BINGO_CLAIM_TYPED,
} BingoClaimKind;

typedef struct
{
  BingoClaimKind kind;
  guint number;   /* a card of the set, from 1 */
  BingoCard card; /* valid or all 0; always valid for BINGO_CLAIM_TYPED */
} BingoClaim;

typedef struct
{
  TsrState parent;
  BingoMode mode;
  BingoFormat format;
  BingoCalls calls;
  BingoPattern pattern;

  BingoRequest request;
  gboolean has_seed; /* the window draws one before it first shows the cards */
  BingoSet *set;     /* NULL until the request has been made into one */

  /* The evening. */
  BingoSelection in_play;
  BingoGame *games;
  guint n_games;
  BingoGame *game; /* the one of them that is being played */
  guint interval;  /* of the timer, in seconds */
  BingoClaim claim;
} BingoState;

/* A state to change before anyone sees it. A NULL @self gives the defaults. */
BingoState *bingo_state_copy (const BingoState *self);
void bingo_state_unref (BingoState *self);
void bingo_state_clear (TsrState *state);

/* Unless it is the same, what belonged to the old format goes: the set, the calls and the games
 * played. */
void bingo_state_set_format (BingoState *self, const BingoFormat *format);
/* An evening of one game that has not begun plays for it too. */
void bingo_state_set_pattern (BingoState *self, const BingoPattern *pattern);
/* In Game, that of the stage being played. */
const BingoPattern *bingo_state_get_shown_pattern (const BingoState *self);
/* Also takes on its request. @set can be NULL. */
void bingo_state_put_set (BingoState *self, const BingoSet *set);
/* The same for a set to play with: planned cards get the game that they were planned for. */
void bingo_state_adopt_set (BingoState *self, const BingoSet *set);

/* Appends @game, and goes to it. */
void bingo_state_add_game (BingoState *self, const BingoGame *game);
/* The same for a fair game like the one being played. */
void bingo_state_add_next_game (BingoState *self);
void bingo_state_remove_game (BingoState *self);
/* The calls that the game has made, and those that are settled to come. */
BingoCalls bingo_state_get_plan (const BingoState *self);
/* The ball that the game calls next, or 0 if there is none to draw. */
guint bingo_state_find_next_ball (const BingoState *self);
/* The cards in play, as BingoCard; none without a set. */
GArray *bingo_state_list_cards_in_play (const BingoState *self);

/* Says why not, if the card with this @number is not one of them. */
gboolean bingo_state_check_in_play (const BingoState *self, guint number, GError **error);

/* The card that is claimed, or NULL. */
const BingoCard *bingo_state_get_claimed_card (const BingoState *self);
/* The claim as the game would record it now; `won_on` is 0 if it is no good. */
BingoWinner bingo_state_judge_claim (const BingoState *self);

/* Whether the evening is only the calls of one game, as the first file format held it. */
gboolean bingo_state_has_plain_evening (const BingoState *self);
gboolean bingo_state_is_beyond_text (const TsrState *state);
guint bingo_state_get_format_version (const TsrState *state);
void bingo_state_save (const TsrState *state, JsonBuilder *builder);
TsrState *bingo_state_load (JsonObject *object, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BingoState, bingo_state_unref)

G_END_DECLS
