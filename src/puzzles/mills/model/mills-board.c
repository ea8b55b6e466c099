/* SPDX-License-Identifier: MIT */

#include "mills-board.h"

#include "mills-bits.h"

/* clang-format off */
const MillsSet mills_lines[MILLS_N_LINES] = {
  0x000083, 0x00000e, 0x000038, 0x0000e0, /* the inner ring: top, right, bottom, left */
  0x008300, 0x000e00, 0x003800, 0x00e000, /* the middle ring */
  0x830000, 0x0e0000, 0x380000, 0xe00000, /* the outer ring */
  0x010101, 0x040404, 0x101010, 0x404040, /* the lines that join them */
};

static const char point_names[MILLS_N_POINTS][3] = {
  "d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5",
  "d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6",
  "d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7",
};
/* clang-format on */

const char *
mills_point_get_name (guint point)
{
  g_return_val_if_fail (point < MILLS_N_POINTS, "a1");

  return point_names[point];
}

guint
mills_point_at (guint file, guint rank)
{
  for (guint point = 0; point < MILLS_N_POINTS; point++)
    if (mills_point_get_file (point) == file && mills_point_get_rank (point) == rank)
      return point;

  return MILLS_NO_POINT;
}

guint
mills_point_get_file (guint point)
{
  return (guint) (mills_point_get_name (point)[0] - 'a');
}

guint
mills_point_get_rank (guint point)
{
  return (guint) (mills_point_get_name (point)[1] - '1');
}

MillsSet
mills_set_get_neighbors (MillsSet points)
{
  return (MillsSet) mills_bits_neighbors (points);
}

MillsSet
mills_set_get_in_mills (MillsSet men)
{
  return men & (MillsSet) mills_bits_closers (men);
}

guint
mills_set_count (MillsSet points)
{
  return mills_bits_count (points);
}
