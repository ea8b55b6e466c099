/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Points are numbered as in Sanmill's position string: the inner, middle and outer ring, each
 * clockwise from the middle of its top side. So 0 is d5, 1 is e5, 8 is d6 and 23 is a7. */
#define MILLS_N_POINTS 24
#define MILLS_N_LINES 16
#define MILLS_MIN_MEN 3 /* a side flies with this many, and loses with fewer */
#define MILLS_MAX_MEN 9
#define MILLS_NO_POINT 0xff

/* Bit n stands for point n. */
typedef guint32 MillsSet;

#define MILLS_ALL_POINTS ((MillsSet) 0xffffff)
#define MILLS_BIT(point) ((MillsSet) 1 << (point))

extern const MillsSet mills_lines[MILLS_N_LINES];

/* "d5" and so on. */
const char *mills_point_get_name (guint point);
/* @file and @rank run from 0 to 6, from a1. MILLS_NO_POINT where the board has none. */
guint mills_point_at (guint file, guint rank);
guint mills_point_get_file (guint point);
guint mills_point_get_rank (guint point);

/* The points one step from any of @points. */
MillsSet mills_set_get_neighbors (MillsSet points);
/* Those of @men that stand in a mill. */
MillsSet mills_set_get_in_mills (MillsSet men);
guint mills_set_count (MillsSet points);

G_END_DECLS
