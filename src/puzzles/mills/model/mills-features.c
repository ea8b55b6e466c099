/* SPDX-License-Identifier: MIT */

#include "mills-features.h"

static void
add_finding (MillsFindings *findings, MillsSet lines, guint from, guint to)
{
  g_assert (findings->length < G_N_ELEMENTS (findings->items));
  findings->items[findings->length++] = (MillsFinding){ lines, from, to };
}

static gboolean
can_fill (const MillsPosition *position, MillsSide side, MillsSet line, MillsSet gap)
{
  guint from;

  for (MillsSet men = position->men[side] & ~line; mills_set_pop (&men, &from);)
    if (mills_position_get_targets (position, side, from) & gap)
      return TRUE;
  return position->hand[side] > 0;
}

static void
find_twos (const MillsPosition *position,
           MillsSide side,
           gboolean only_closing,
           MillsFindings *findings)
{
  for (guint i = 0; i < mills_position_get_board (position)->n_lines; i++)
    {
      MillsSet line = mills_lines[i];
      MillsSet gap = line & mills_position_get_empty (position);

      if (gap != 0 && mills_set_count (line & position->men[side]) == 2 &&
          (!only_closing || can_fill (position, side, line, gap)))
        add_finding (findings, line, MILLS_NO_POINT, g_bit_nth_lsf (gap, -1));
    }
}

static void
find_double_mills (const MillsPosition *position, MillsSide side, MillsFindings *findings)
{
  const MillsBoard *board = mills_position_get_board (position);
  MillsSet men = position->men[side];
  guint from, to;

  /* In Morabaraba the man may not run back. */
  if (!mills_position_can_step (position, side) || position->rules.preset == MILLS_MORABARABA)
    return;

  for (MillsSet runners = mills_board_get_in_mills (board, men); mills_set_pop (&runners, &from);)
    for (MillsSet steps = mills_position_get_targets (position, side, from);
         mills_set_pop (&steps, &to);)
      {
        MillsSet closed =
            mills_board_get_mills_through (board, men ^ MILLS_BIT (from) ^ MILLS_BIT (to), to);

        if (closed != 0)
          add_finding (findings, closed | mills_board_get_mills_through (board, men, from), from,
                       to);
      }
}

static void
find_blocked_men (const MillsPosition *position, MillsSide side, MillsFindings *findings)
{
  guint point;

  for (MillsSet men = position->men[side]; mills_set_pop (&men, &point);)
    if (mills_position_get_targets (position, side, point) == 0)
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

guint
mills_count_steps (const MillsPosition *position, MillsSide side)
{
  guint n_steps = 0, point;

  for (MillsSet men = position->men[side]; mills_set_pop (&men, &point);)
    n_steps += mills_set_count (mills_position_get_targets (position, side, point));
  return n_steps;
}
