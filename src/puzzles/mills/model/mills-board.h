/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Points are numbered as in Sanmill's position string: the inner, middle and outer ring, each
 * clockwise from the middle of its top side. So 0 is d5, 1 is e5, 8 is d6 and 23 is a7. */
#define MILLS_N_POINTS 24
#define MILLS_MAX_LINES 20
#define MILLS_LINE_POINTS 3
#define MILLS_MIN_MEN 3 /* a side flies with this many, and loses with fewer */
#define MILLS_STANDARD_MEN 9
#define MILLS_MAX_MEN 12
#define MILLS_NO_POINT 0xff

/* Bit n stands for point n. */
typedef guint32 MillsSet;

#define MILLS_ALL_POINTS ((MillsSet) 0xffffff)
#define MILLS_BIT(point) ((MillsSet) 1 << (point))

/* Every board has the first so many of the points, and of mills_lines. */
typedef struct
{
  guint n_points;
  guint n_lines;
} MillsBoard;

extern const MillsSet mills_lines[MILLS_MAX_LINES];
extern const MillsBoard mills_small_board; /* without the outer ring */
extern const MillsBoard mills_standard_board;
extern const MillsBoard mills_diagonal_board;

/* "d5" and so on. */
const char *mills_point_get_name (guint point);
/* @file and @rank run from 0 to 6, from a1. MILLS_NO_POINT where the board has none. */
guint mills_point_at (guint file, guint rank);
guint mills_point_get_file (guint point);
guint mills_point_get_rank (guint point);

MillsSet mills_board_get_points (const MillsBoard *self);
/* The points one step from any of @points. */
MillsSet mills_board_get_neighbors (const MillsBoard *self, MillsSet points);
/* The points, empty or not, where one more man stands in a mill with two of @men. */
MillsSet mills_board_get_closers (const MillsBoard *self, MillsSet men);
/* Those of @men that stand in a mill. */
MillsSet mills_board_get_in_mills (const MillsBoard *self, MillsSet men);
/* The mills of @men. Returns how many. */
guint
mills_board_list_mills (const MillsBoard *self, MillsSet men, MillsSet mills[MILLS_MAX_LINES]);
/* The points of those that pass through @point. */
MillsSet mills_board_get_mills_through (const MillsBoard *self, MillsSet men, guint point);

guint mills_set_count (MillsSet points);
/* Takes the lowest point out of @points. FALSE once there is none. */
gboolean mills_set_pop (MillsSet *points, guint *point);

G_END_DECLS
