/* SPDX-License-Identifier: MIT */

#include "mills-features.h"

#include "mills-game.h"

static void
add_finding (MillsFindings *findings, MillsSet lines, guint from, guint to)
{
  g_assert (findings->length < G_N_ELEMENTS (findings->items));
  findings->items[findings->length++] = (MillsFinding){ lines, from, to };
}

static gboolean
can_fill (const MillsPosition *position, MillsSide side, MillsSet line, MillsSet gap)
{
  return position->hand[side] > 0 || mills_position_can_fly (position, side) ||
         (mills_set_get_neighbors (gap) & position->men[side] & ~line) != 0;
}

static void
find_twos (const MillsPosition *position,
           MillsSide side,
           gboolean only_closing,
           MillsFindings *findings)
{
  for (guint i = 0; i < MILLS_N_LINES; i++)
    {
      MillsSet line = mills_lines[i];
      MillsSet gap = line & mills_position_get_empty (position);

      if (gap != 0 && mills_set_count (line & position->men[side]) == 2 &&
          (!only_closing || can_fill (position, side, line, gap)))
        add_finding (findings, line, MILLS_NO_POINT, g_bit_nth_lsf (gap, -1));
    }
}

static MillsSet
get_mills_through (MillsSet men, guint point)
{
  MillsSet mills = 0;

  for (guint i = 0; i < MILLS_N_LINES; i++)
    if ((mills_lines[i] & MILLS_BIT (point)) != 0 && (mills_lines[i] & ~men) == 0)
      mills |= mills_lines[i];
  return mills;
}

static void
find_double_mills (const MillsPosition *position, MillsSide side, MillsFindings *findings)
{
  MillsSet men = position->men[side];
  MillsSet empty = mills_position_get_empty (position);
  guint from, to;

  if (position->hand[side] > 0)
    return;

  for (MillsSet runners = mills_set_get_in_mills (men); mills_set_pop (&runners, &from);)
    for (MillsSet steps = mills_set_get_neighbors (MILLS_BIT (from)) & empty;
         mills_set_pop (&steps, &to);)
      {
        MillsSet closed = get_mills_through (men ^ MILLS_BIT (from) ^ MILLS_BIT (to), to);

        if (closed != 0)
          add_finding (findings, closed | get_mills_through (men, from), from, to);
      }
}

static void
find_blocked_men (const MillsPosition *position, MillsSide side, MillsFindings *findings)
{
  MillsSet beside_empty = mills_set_get_neighbors (mills_position_get_empty (position));
  guint point;

  if (mills_position_can_fly (position, side))
    return;

  for (MillsSet blocked = position->men[side] & ~beside_empty; mills_set_pop (&blocked, &point);)
    add_finding (findings, 0, point, MILLS_NO_POINT);
}

MillsFindings
mills_find_feature (const MillsPosition *position, MillsSide side, MillsFeature feature)
{
  MillsFindings findings = { 0 };

  if (feature == MILLS_DOUBLE_MILL)
    find_double_mills (position, side, &findings);
  else if (feature == MILLS_BLOCKED_MAN)
    find_blocked_men (position, side, &findings);
  else
    find_twos (position, side, feature == MILLS_CLOSING_MILL, &findings);
  return findings;
}

MillsSet
mills_find_closing_points (const MillsPosition *position, MillsSide side)
{
  MillsFindings findings = mills_find_feature (position, side, MILLS_CLOSING_MILL);
  MillsSet points = 0;

  for (guint i = 0; i < findings.length; i++)
    points |= MILLS_BIT (findings.items[i].to);
  return points;
}
