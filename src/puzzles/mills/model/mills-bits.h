/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-board.h"

G_BEGIN_DECLS

/* The standard board's geometry as bit operations, for the engine's inner loops. A ring is a byte,
 * and its even bits are the middles of its sides. Each function works on two sets at once, one in
 * each half of a word; a lone MillsSet is a pair whose second set is empty. */
typedef guint64 MillsPair;

#define MILLS_BOTH(set) ((MillsPair) (set) << 32 | (set))
#define MILLS_MIDDLES MILLS_BOTH (0x555555)

static inline MillsPair
mills_pair (MillsSet first, MillsSet second)
{
  return (MillsPair) second << 32 | first;
}

static inline MillsPair
mills_bits_clockwise (MillsPair men)
{
  return ((men << 1) & MILLS_BOTH (0xfefefe)) | ((men >> 7) & MILLS_BOTH (0x010101));
}

static inline MillsPair
mills_bits_anticlockwise (MillsPair men)
{
  return ((men >> 1) & MILLS_BOTH (0x7f7f7f)) | ((men << 7) & MILLS_BOTH (0x808080));
}

/* The points one step along a line that joins the rings. */
static inline MillsPair
mills_bits_across (MillsPair men)
{
  MillsPair middles = men & MILLS_MIDDLES;

  return (middles << 8 | middles >> 8) & MILLS_MIDDLES;
}

static inline MillsPair
mills_bits_neighbors (MillsPair men)
{
  return mills_bits_clockwise (men) | mills_bits_anticlockwise (men) | mills_bits_across (men);
}

/* The points, empty or not, whose two partners on a side of a ring are both among @men. */
static inline MillsPair
mills_bits_ring_closers (MillsPair men)
{
  MillsPair after = mills_bits_clockwise (men) & MILLS_MIDDLES;
  MillsPair before = mills_bits_anticlockwise (men) & MILLS_MIDDLES;

  return (after & before) | (men & after) << 1 | mills_bits_anticlockwise (men & before);
}

/* The same for the lines that join the rings. */
static inline MillsPair
mills_bits_spoke_closers (MillsPair men)
{
  MillsPair middles = men & MILLS_MIDDLES;
  MillsPair inner = (middles >> 8) & (middles >> 16) & MILLS_BOTH (0x000055);
  MillsPair middle = (middles >> 8) & (middles << 8) & MILLS_BOTH (0x005500);
  MillsPair outer = (middles << 8) & (middles << 16) & MILLS_BOTH (0x550000);

  return inner | middle | outer;
}

/* The points, empty or not, where one more man stands in a mill with two of @men. */
static inline MillsPair
mills_bits_closers (MillsPair men)
{
  return mills_bits_ring_closers (men) | mills_bits_spoke_closers (men);
}

/* The points, empty or not, where one of @men could close a mill by a step. It has to come from
 * outside the mill's own line. */
static inline MillsPair
mills_bits_step_closers (MillsPair men)
{
  MillsPair after = mills_bits_clockwise (men);
  MillsPair before = mills_bits_anticlockwise (men);
  MillsPair corners = ~MILLS_MIDDLES & after & before;

  return (mills_bits_ring_closers (men) & (mills_bits_across (men) | corners)) |
         (mills_bits_spoke_closers (men) & (after | before));
}

/* Those of @men that a new mill may take. */
static inline MillsSet
mills_bits_removable (MillsSet men)
{
  MillsSet loose = men & ~(MillsSet) mills_bits_closers (men);

  return loose != 0 ? loose : men;
}

/* How many points each ring holds, in that ring's byte. Such counts can be weighted and added
 * before they are summed, and need no instruction that an old processor lacks. */
static inline MillsPair
mills_bits_count_rings (MillsPair men)
{
  men -= (men >> 1) & MILLS_BOTH (0x555555);
  men = (men & MILLS_BOTH (0x333333)) + ((men >> 2) & MILLS_BOTH (0x333333));
  return (men + (men >> 4)) & MILLS_BOTH (0x0f0f0f);
}

static inline guint
mills_bits_count (MillsSet men)
{
  return (((MillsSet) mills_bits_count_rings (men) * 0x010101) >> 16) & 0xff;
}

/* Takes the lowest point out of @points, which must not be empty. */
static inline guint
mills_bits_pop (MillsSet *points)
{
  guint point = (guint) __builtin_ctz (*points);

  *points &= *points - 1;
  return point;
}

G_END_DECLS
