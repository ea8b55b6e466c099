/* SPDX-License-Identifier: MIT */

#include "mills-board.h"

#include "mills-bits.h"

/* clang-format off */
const MillsSet mills_lines[MILLS_MAX_LINES] = {
  0x000083, 0x00000e, 0x000038, 0x0000e0, /* the inner ring: top, right, bottom, left */
  0x008300, 0x000e00, 0x003800, 0x00e000, /* the middle ring */
  0x830000, 0x0e0000, 0x380000, 0xe00000, /* the outer ring */
  0x010101, 0x040404, 0x101010, 0x404040, /* the lines that join them */
  0x020202, 0x080808, 0x202020, 0x808080, /* the diagonals */
};

static const char point_names[MILLS_N_POINTS][3] = {
  "d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5",
  "d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6",
  "d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7",
};
/* clang-format on */

const MillsBoard mills_small_board = { 16, 8 };
const MillsBoard mills_standard_board = { MILLS_N_POINTS, 16 };
const MillsBoard mills_diagonal_board = { MILLS_N_POINTS, MILLS_MAX_LINES };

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
mills_board_get_points (const MillsBoard *self)
{
  return MILLS_BIT (self->n_points) - 1;
}

/* One step round the rings takes the diagonals to the lines that join the middles. */
MillsSet
mills_board_get_neighbors (const MillsBoard *self, MillsSet points)
{
  MillsPair neighbors = mills_bits_neighbors (points);

  if (self == &mills_diagonal_board)
    neighbors |= mills_bits_anticlockwise (mills_bits_across (mills_bits_clockwise (points)));
  return neighbors & mills_board_get_points (self);
}

MillsSet
mills_board_get_closers (const MillsBoard *self, MillsSet men)
{
  MillsPair closers = mills_bits_closers (men);

  if (self == &mills_diagonal_board)
    closers |= mills_bits_anticlockwise (mills_bits_spoke_closers (mills_bits_clockwise (men)));
  return closers & mills_board_get_points (self);
}

MillsSet
mills_board_get_in_mills (const MillsBoard *self, MillsSet men)
{
  return men & mills_board_get_closers (self, men);
}

guint
mills_board_list_mills (const MillsBoard *self, MillsSet men, MillsSet mills[MILLS_MAX_LINES])
{
  guint n_mills = 0;

  for (guint i = 0; i < self->n_lines; i++)
    if ((mills_lines[i] & ~men) == 0)
      mills[n_mills++] = mills_lines[i];
  return n_mills;
}

MillsSet
mills_board_get_mills_through (const MillsBoard *self, MillsSet men, guint point)
{
  MillsSet mills = 0;

  for (guint i = 0; i < self->n_lines; i++)
    if ((mills_lines[i] & MILLS_BIT (point)) != 0 && (mills_lines[i] & ~men) == 0)
      mills |= mills_lines[i];
  return mills;
}

guint
mills_set_count (MillsSet points)
{
  return mills_bits_count (points);
}

gboolean
mills_set_pop (MillsSet *points, guint *point)
{
  if (*points == 0)
    return FALSE;

  *point = mills_bits_pop (points);
  return TRUE;
}
