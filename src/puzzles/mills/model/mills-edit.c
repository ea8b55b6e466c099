/* SPDX-License-Identifier: MIT */

#include "mills-edit.h"

#include "core/tsr-error.h"
#include "mills-words.h"

static void
forget_play (MillsPosition *position)
{
  position->must_remove = 0;
  position->bars[MILLS_WHITE] = position->bars[MILLS_BLACK] = (MillsBar){ 0 };
  position->quiet_plies = 0;
}

void
mills_edit_remove (MillsPosition *position, guint point)
{
  MillsSide side;

  if (!mills_position_get_owner (position, point, &side))
    return;

  /* In an opening with no losses the man goes back where it came from. */
  if (position->hand[side] > 0 &&
      position->hand[side] == mills_position_count_room (position, side))
    position->hand[side]++;
  position->men[side] &= ~MILLS_BIT (point);
  forget_play (position);
}

gboolean
mills_edit_put (MillsPosition *position, guint point, MillsSide side, GError **error)
{
  if (position->men[side] & MILLS_BIT (point))
    return TRUE;
  if (mills_position_count_room (position, side) == 0)
    return tsr_fail_input (error, "%s", mills_words_no_man_left (side));

  mills_edit_remove (position, point);
  position->men[side] |= MILLS_BIT (point);
  mills_edit_set_hand (position, side, position->hand[side]);
  return TRUE;
}

void
mills_edit_cycle (MillsPosition *position, guint point, GError **refusal)
{
  MillsSide owner;
  guint first = mills_position_get_owner (position, point, &owner) ? owner + 1 : MILLS_WHITE;

  for (guint side = first; side <= MILLS_BLACK; side++)
    if (mills_edit_put (position, point, side, side == first ? refusal : NULL))
      return;
  mills_edit_remove (position, point);
}

void
mills_edit_swap (MillsPosition *position, guint point, guint other)
{
  MillsSet both = MILLS_BIT (point) | MILLS_BIT (other);

  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    if ((position->men[side] & both) != 0 && (position->men[side] & both) != both)
      position->men[side] ^= both;
  forget_play (position);
}

void
mills_edit_set_turn (MillsPosition *position, MillsSide side)
{
  position->turn = side;
  forget_play (position);
}

void
mills_edit_set_hand (MillsPosition *position, MillsSide side, guint n_men)
{
  position->hand[side] = MIN (n_men, mills_position_count_room (position, side));
  forget_play (position);
}

void
mills_edit_set_rules (MillsPosition *position, MillsRules rules)
{
  const MillsSet men = position->men[MILLS_WHITE] | position->men[MILLS_BLACK];
  const guint n_men = MAX (mills_set_count (position->men[MILLS_WHITE]),
                           mills_set_count (position->men[MILLS_BLACK]));

  if (men == 0 || (men & ~mills_board_get_points (mills_rules_get_board (rules))) != 0 ||
      n_men > mills_rules_count_men (rules))
    *position = mills_position_opening (rules);

  position->rules = rules;
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    mills_edit_set_hand (position, side, position->hand[side]);
}
