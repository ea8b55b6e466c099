/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-rules.h"

G_BEGIN_DECLS

/* Positions, and the plain move generator for any rules. */

#define MILLS_MAX_MOVES 1024
#define MILLS_QUIET_PLY_LIMIT 100

typedef enum
{
  MILLS_WHITE,
  MILLS_BLACK,
} MillsSide;

/* There is none if both points are the same. */
typedef struct
{
  guint8 from;
  guint8 to;
} MillsBar;

/* For each side, the men on the board and in hand are together at most as many as the rules give.
 */
typedef struct
{
  MillsSet men[2];
  guint8 hand[2];
  guint8 turn;        /* a MillsSide */
  guint8 must_remove; /* how many men the side to move still has to take for the mill just closed */
  guint16 quiet_plies; /* since the last placing or removal */
  MillsRules rules;
  MillsBar bars[2]; /* in Morabaraba, the step with which each side may not close a mill next */
} MillsPosition;

/* A whole ply. A placing has no `from`; the move from a must_remove position has only `removed`. */
typedef struct
{
  guint8 from;
  guint8 to;
  MillsSet removed;
} MillsMove;

/* The empty board, with all men in hand. */
MillsPosition mills_position_opening (MillsRules rules);

const MillsBoard *mills_position_get_board (const MillsPosition *self);
MillsSet mills_position_get_empty (const MillsPosition *self);
/* FALSE if @point is empty. */
gboolean mills_position_get_owner (const MillsPosition *self, guint point, MillsSide *side);
/* How many more men the rules let @side have on the board. */
guint mills_position_count_room (const MillsPosition *self, MillsSide side);

/* Whether @side may move a man that is on the board, and whether to any empty point. */
gboolean mills_position_can_step (const MillsPosition *self, MillsSide side);
gboolean mills_position_can_fly (const MillsPosition *self, MillsSide side);
/* The empty points to which the man of @side on @from may go. */
MillsSet mills_position_get_targets (const MillsPosition *self, MillsSide side, guint from);
/* The men that the side to move may take with his next removal. */
MillsSet mills_position_get_removable (const MillsPosition *self);
gboolean mills_position_has_bars (const MillsPosition *self);

/* Returns how many; 0 if the side to move has lost, or the board is full. */
guint mills_position_list_moves (const MillsPosition *self, MillsMove moves[MILLS_MAX_MOVES]);
gboolean mills_position_is_legal (const MillsPosition *self, MillsMove move);
/* @move must be legal. */
MillsPosition mills_position_play (const MillsPosition *self, MillsMove move);

/* Whether the side to move has fewer than three men, or no move on a board that is not full. */
gboolean mills_position_is_lost (const MillsPosition *self);
/* That is a draw. */
gboolean mills_position_is_full (const MillsPosition *self);
/* Equal in all that the repetition rule looks at. */
gboolean mills_position_equal (const MillsPosition *self, const MillsPosition *other);
gboolean mills_move_equal (MillsMove move, MillsMove other);

G_END_DECLS
