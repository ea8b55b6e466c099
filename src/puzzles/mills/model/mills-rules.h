/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-board.h"

G_BEGIN_DECLS

#define MILLS_MAX_MOVES 512
#define MILLS_QUIET_PLY_LIMIT 100

typedef enum
{
  MILLS_WHITE,
  MILLS_BLACK,
} MillsSide;

/* For each side, the men on the board and in hand are at most MILLS_MAX_MEN together. */
typedef struct
{
  MillsSet men[2];
  guint8 hand[2];
  guint8 turn;         /* a MillsSide */
  guint8 must_remove;  /* the side to move has closed a mill, and its only moves are removals */
  guint16 quiet_plies; /* since the last placing or removal */
} MillsPosition;

/* A whole ply. A placing has no `from`; the move from a must_remove position has only `removed`. */
typedef struct
{
  guint8 from;
  guint8 to;
  guint8 removed;
} MillsMove;

/* Returns how many; 0 if the side to move has lost. */
guint mills_position_list_moves (const MillsPosition *self, MillsMove moves[MILLS_MAX_MOVES]);
/* @move must be legal. */
MillsPosition mills_position_play (const MillsPosition *self, MillsMove move);
/* Whether the side to move has fewer than three men or no move. */
gboolean mills_position_is_lost (const MillsPosition *self);
gboolean mills_position_can_fly (const MillsPosition *self, MillsSide side);
/* Equal in all that the repetition rule looks at. */
gboolean mills_position_equal (const MillsPosition *self, const MillsPosition *other);
gboolean mills_move_equal (MillsMove move, MillsMove other);

G_END_DECLS
