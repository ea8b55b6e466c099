/* SPDX-License-Identifier: MIT */

#include "mills-edit.h"

#include "core/tsr-error.h"
#include "mills-words.h"

static void
forget_play (MillsPosition *position)
{
  position->must_remove = FALSE;
  position->quiet_plies = 0;
}

static guint
count_off_board (const MillsPosition *position, MillsSide side)
{
  return MILLS_MAX_MEN - mills_set_count (position->men[side]);
}

void
mills_edit_remove (MillsPosition *position, guint point)
{
  MillsSide side;

  if (!mills_position_get_owner (position, point, &side))
    return;

  /* In an opening with no losses the man goes back where it came from. */
  if (position->hand[side] > 0 && position->hand[side] == count_off_board (position, side))
    position->hand[side]++;
  position->men[side] &= ~MILLS_BIT (point);
  forget_play (position);
}

gboolean
mills_edit_put (MillsPosition *position, guint point, MillsSide side, GError **error)
{
  if (position->men[side] & MILLS_BIT (point))
    return TRUE;
  if (count_off_board (position, side) == 0)
    return tsr_fail_input (error, "%s", mills_words_tenth_man (side));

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
  position->hand[side] = MIN (n_men, count_off_board (position, side));
  forget_play (position);
}
