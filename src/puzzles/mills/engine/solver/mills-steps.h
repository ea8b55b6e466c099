/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-bits.h"

G_BEGIN_DECLS

/* A set of steps, with a bit for each of the board's 64: the clockwise ones by their target, then
 * the anticlockwise ones, then those along the lines that join the rings. */
typedef guint64 MillsSteps;

#define MILLS_N_STEPS 64
#define MILLS_INNER_MIDDLES 0x5555

static inline MillsSteps
mills_steps_pack (MillsPair clockwise, MillsPair anticlockwise, MillsPair inward, MillsPair outward)
{
  return clockwise | anticlockwise << 24 |
         ((inward & MILLS_INNER_MIDDLES) | (outward >> 8 & MILLS_INNER_MIDDLES) << 1) << 48;
}

static inline MillsSteps
mills_steps_between (MillsSet men, MillsSet targets)
{
  return mills_steps_pack (mills_bits_clockwise (men) & targets,
                           mills_bits_anticlockwise (men) & targets, men >> 8 & targets,
                           men << 8 & targets);
}

/* Which steps would close a mill for @men. A man cannot close the line that he steps along. */
static inline MillsSteps
mills_steps_closing (MillsSet men)
{
  const MillsPair corners = ~MILLS_MIDDLES;
  const MillsPair ahead = mills_bits_anticlockwise (men & mills_bits_anticlockwise (men)) & corners;
  const MillsPair behind = mills_bits_clockwise (men & mills_bits_clockwise (men)) & corners;
  const MillsPair spokes = mills_bits_spoke_closers (men);
  const MillsPair sides = mills_bits_ring_closers (men);

  return mills_steps_pack (ahead | spokes, behind | spokes, sides, sides);
}

static inline guint
mills_steps_count (MillsSteps steps)
{
  steps -= (steps >> 1) & G_GUINT64_CONSTANT (0x5555555555555555);
  steps = (steps & G_GUINT64_CONSTANT (0x3333333333333333)) +
          ((steps >> 2) & G_GUINT64_CONSTANT (0x3333333333333333));
  steps = (steps + (steps >> 4)) & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);
  return (steps * G_GUINT64_CONSTANT (0x0101010101010101)) >> 56;
}

/* Takes the lowest step out of @steps, which must not be empty. */
static inline guint
mills_steps_pop (MillsSteps *steps)
{
  const guint step = (guint) __builtin_ctzll (*steps);

  *steps &= *steps - 1;
  return step;
}

G_END_DECLS
