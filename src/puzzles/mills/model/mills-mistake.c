/* SPDX-License-Identifier: MIT */

#include "mills-mistake.h"

#include "mills-features.h"

/* With no more steps than these, a side is as good as blocked. */
#define FEW_STEPS 1
/* Later threats are too far off to explain a move. */
#define THREAT_PLIES 3

/* What the refutation brings about. */
typedef struct
{
  gboolean is_blocked;
  gboolean has_double_mill;
  gboolean has_two_threats;
  int men_gained;
} Sequel;

static guint
count_double_mills (const MillsPosition *position, MillsSide side)
{
  return mills_find_feature (position, side, MILLS_DOUBLE_MILL).length;
}

static guint
count_threats (const MillsPosition *position, MillsSide side)
{
  return mills_set_count (mills_find_closing_points (position, side));
}

static gboolean
is_cramped (const MillsPosition *position, MillsSide side)
{
  return position->hand[side] == 0 && mills_set_count (position->men[side]) >= MILLS_MIN_MEN &&
         mills_count_steps (position, side) <= FEW_STEPS;
}

static Sequel
follow_refutation (const MillsPosition *before, MillsMove move, const MillsJudgement *judgement)
{
  const MillsSide mover = before->turn;
  MillsPosition now = mills_position_play (before, move);
  Sequel sequel = { .men_gained = (int) mills_set_count (move.removed) };

  for (guint i = 0; i < judgement->refutation_length; i++)
    {
      const int n_taken = (int) mills_set_count (judgement->refutation[i].removed);

      now = mills_position_play (&now, judgement->refutation[i]);
      sequel.men_gained += now.turn == mover ? -n_taken : n_taken;
      if (now.turn != mover)
        continue;

      sequel.is_blocked = is_cramped (&now, mover) &&
                          (!is_cramped (before, mover) || mills_position_is_lost (&now));
      sequel.has_double_mill |=
          count_double_mills (&now, !mover) > count_double_mills (before, !mover);
      sequel.has_two_threats |= i < THREAT_PLIES && count_threats (&now, !mover) >
                                                        MAX (count_threats (before, !mover), 1);
    }
  return sequel;
}

/* The reply fills the gap, or takes a man of the mill that was left. */
static gboolean
opens_mill_early (const MillsPosition *position, MillsMove move, MillsMove reply)
{
  MillsSet mills;

  if (move.from == MILLS_NO_POINT || move.removed != 0)
    return FALSE;
  mills = mills_board_get_mills_through (mills_position_get_board (position),
                                         position->men[position->turn], move.from);
  return mills != 0 &&
         (reply.to == move.from || (reply.removed & (mills | MILLS_BIT (move.to))) != 0);
}

MillsFlaw
mills_flaw_find (const MillsPosition *position, MillsMove move, const MillsJudgement *judgement)
{
  const MillsMove best = judgement->best;
  const MillsMove reply = judgement->refutation_length > 0
                              ? judgement->refutation[0]
                              : (MillsMove){ MILLS_NO_POINT, MILLS_NO_POINT };
  const MillsPosition after_best = mills_position_play (position, best);
  const Sequel sequel = follow_refutation (position, move, judgement);

  if (best.from == move.from && best.to == move.to)
    return MILLS_TAKES_WRONG_MAN;
  if (sequel.is_blocked)
    return MILLS_GETS_BLOCKED;
  if (opens_mill_early (position, move, reply))
    return MILLS_OPENS_MILL_EARLY;
  if (sequel.has_double_mill)
    return MILLS_ALLOWS_DOUBLE_MILL;
  if (best.removed != 0 && move.removed == 0)
    return MILLS_MISSES_MILL;
  if (reply.removed != 0 && count_threats (&after_best, after_best.turn) == 0)
    return MILLS_ALLOWS_MILL;
  if (sequel.has_two_threats)
    return MILLS_ALLOWS_TWO_THREATS;
  if (sequel.men_gained < 0)
    return MILLS_LOSES_MEN;
  return mills_value_get_prospects (judgement->best_value) +
                     mills_value_get_prospects (judgement->played_value) >
                 1
             ? MILLS_LETS_WIN_SLIP
             : MILLS_LOSES_LATER;
}

const char *
mills_flaw_get_name (MillsFlaw flaw)
{
  static const char *const names[] = {
    [MILLS_TAKES_WRONG_MAN] = "takes-wrong-man",
    [MILLS_GETS_BLOCKED] = "gets-blocked",
    [MILLS_OPENS_MILL_EARLY] = "opens-mill-early",
    [MILLS_ALLOWS_DOUBLE_MILL] = "allows-double-mill",
    [MILLS_MISSES_MILL] = "misses-mill",
    [MILLS_ALLOWS_MILL] = "allows-mill",
    [MILLS_ALLOWS_TWO_THREATS] = "allows-two-threats",
    [MILLS_LOSES_MEN] = "loses-men",
    [MILLS_LETS_WIN_SLIP] = "lets-win-slip",
    [MILLS_LOSES_LATER] = "loses-later",
  };

  return names[flaw];
}
