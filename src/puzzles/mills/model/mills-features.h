/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-position.h"

G_BEGIN_DECLS

/* What a player looks for in a position. */
typedef enum
{
  MILLS_OPEN_TWO,     /* two men in a line whose third point is empty */
  MILLS_CLOSING_MILL, /* an open two that its side can fill with its next move */
  MILLS_DOUBLE_MILL,  /* a man that closes a mill with each step between two points */
  MILLS_BLOCKED_MAN,
  MILLS_N_FEATURES
} MillsFeature;

typedef struct
{
  MillsSet lines; /* the points of the line or lines that it takes up */
  guint8 from;    /* the man that runs or is blocked, or MILLS_NO_POINT */
  guint8 to;      /* the empty point that it turns on, or MILLS_NO_POINT */
} MillsFinding;

/* There are at most 40 steps between points, and fewer of everything else. */
typedef struct
{
  guint length;
  MillsFinding items[40];
} MillsFindings;

MillsFindings
mills_find_feature (const MillsPosition *position, MillsSide side, MillsFeature feature);
/* The points on which @side could close a mill if it had the move. */
MillsSet mills_find_closing_points (const MillsPosition *position, MillsSide side);

/* How many steps or flights the men of @side have, whether or not he must place first. */
guint mills_count_steps (const MillsPosition *position, MillsSide side);

G_END_DECLS
