/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/engine/mills-search.h"

G_BEGIN_DECLS

/* A start position and the plies played from it. Only the last ply can be half done: it has closed
 * a mill and waits for its removal. */
typedef struct _MillsGame MillsGame;

typedef enum
{
  MILLS_NOT_OVER,
  MILLS_TOO_FEW_MEN,
  MILLS_BLOCKED,
  MILLS_FULL_BOARD,
  MILLS_REPETITION,
  MILLS_NO_PROGRESS,
  MILLS_DECLARED, /* by resigning or by agreement, which only a MillsTree knows */
} MillsEndReason;

typedef struct
{
  MillsEndReason reason;
  MillsOutcome outcome; /* for the side to move */
} MillsEnding;

typedef enum
{
  MILLS_NO_RESULT,
  MILLS_WHITE_WON,
  MILLS_BLACK_WON,
  MILLS_DRAWN,
} MillsResult;

/* @first_number is the number that the first move has in a record. */
MillsGame *mills_game_new (const MillsPosition *start, guint first_number);
/* A copy of the first @n_plies. */
MillsGame *mills_game_copy (const MillsGame *self, guint n_plies);
void mills_game_truncate (MillsGame *self, guint n_plies);
void mills_game_free (MillsGame *self);
gboolean mills_game_equal (const MillsGame *self, const MillsGame *other);
gsize mills_game_get_weight (const MillsGame *self);

guint mills_game_get_length (const MillsGame *self);
MillsMove mills_game_get_move (const MillsGame *self, guint ply);
/* In these, @ply counts the plies that have been played, from 0 to the length. */
const MillsPosition *mills_game_get_position (const MillsGame *self, guint ply);
guint mills_game_get_number (const MillsGame *self, guint ply);
MillsEnding mills_game_get_ending (const MillsGame *self, guint ply);
/* What the rules make of the last position. */
MillsResult mills_game_get_result (const MillsGame *self);
/* It points into the game. */
MillsQuery mills_game_get_query (const MillsGame *self, guint ply);

/* Adds a whole ply, the part that closes a mill, or a removal after that part. FALSE if the move
 * is not legal or the game is over. */
gboolean mills_game_play (MillsGame *self, MillsMove move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MillsGame, mills_game_free)

G_END_DECLS
