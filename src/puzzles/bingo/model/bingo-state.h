/* SPDX-License-Identifier: MIT */

#pragma once

#include "bingo-card.h"
#include "core/model/tsr-operation.h"

G_BEGIN_DECLS

#define BINGO_MAX_CARDS 10000
#define BINGO_MAX_SEED 999999999
#define BINGO_MAX_INTERVAL 60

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
  BINGO_SET_FAIR,
  BINGO_SET_ALL_WIN,
  BINGO_SET_ONE_WINS,
} BingoSetKind;

/* With the calls and the pattern, this fixes every card of a set. */
typedef struct
{
  BingoSetKind kind;
  guint n_cards;
  guint win_on; /* a call; not used by a fair set */
  guint winner; /* a card, from 1; used by BINGO_SET_ONE_WINS */
  guint64 seed;
} BingoRequest;

typedef struct
{
  BingoCalls called;
  gboolean follows_list; /* the list of calls comes first, and the random order only after it */
  guint seed;            /* of the random order; 0 until the first ball */
  guint interval;        /* of the timer, in seconds */
} BingoGame;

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
  BingoCalls calls;
  BingoPattern pattern;
  BingoRequest request;
  BingoGame game;
  BingoClaim claim;
} BingoState;

/* A state to change before anyone sees it. A NULL @self gives the defaults. */
BingoState *bingo_state_copy (const BingoState *self);
void bingo_state_unref (BingoState *self);

/* Applies --pattern and --rotations. */
gboolean
bingo_state_apply_pattern_options (BingoState *self, const TsrOptions *options, GError **error);
/* What a job works on: its state, or else the defaults, with the pattern of its options. */
BingoState *bingo_state_for_job (const TsrJob *job, GError **error);

/* Whether its input is a set of cards, and so has a seed of its own. */
gboolean bingo_job_has_set (const TsrJob *job);
/* Replaces the request by that of the job's options, if the one named @size_option is there to
 * give the number of cards. A NULL @size_option stands for the largest set. */
gboolean bingo_request_read_options (BingoRequest *self,
                                     const TsrJob *job,
                                     const char *size_option,
                                     GError **error);
TsrInputNeed bingo_request_need_input (const TsrOptions *options);

/* All 75 balls as the game has called them and will go on to. */
BingoCalls bingo_state_get_game_order (const BingoState *self);

void bingo_state_save (const TsrState *state, JsonBuilder *builder);
TsrState *bingo_state_load (JsonObject *object, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BingoState, bingo_state_unref)

G_END_DECLS
