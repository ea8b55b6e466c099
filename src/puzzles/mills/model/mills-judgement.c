/* SPDX-License-Identifier: MIT */

#include "mills-judgement.h"

#include <math.h>

/* Half of what lies between two results, so that a change is more likely than not. */
#define LEAST_LOSS 0.25

double
mills_value_get_prospects (MillsValue value)
{
  const double lead = value.outcome == MILLS_DRAW ? 0 : (double) value.score / MILLS_WINNING_SCORE;

  return 0.5 +
         (tanh (MILLS_STEEPNESS * (lead - 1) / 2) + tanh (MILLS_STEEPNESS * (lead + 1) / 2)) / 4;
}

MillsMark
mills_mark_choose (MillsValue best, MillsValue played)
{
  if (best.outcome != MILLS_UNKNOWN && played.outcome != MILLS_UNKNOWN)
    return best.outcome != played.outcome ? MILLS_BLUNDER : MILLS_SOUND;
  return mills_value_get_prospects (best) - mills_value_get_prospects (played) >= LEAST_LOSS
             ? MILLS_MISTAKE
             : MILLS_SOUND;
}

const char *
mills_mark_get_symbol (MillsMark mark)
{
  return mark == MILLS_BLUNDER ? "??" : mark == MILLS_MISTAKE ? "?" : "";
}
