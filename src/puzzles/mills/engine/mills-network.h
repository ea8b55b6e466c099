/* SPDX-License-Identifier: MIT */

#pragma once

#include "mills-patterns.h"

G_BEGIN_DECLS

/* The shape of the evaluation, which it shares with the tool that fits it to the solved game. The
 * features of a position's patterns and material are added up, and then go through a small layer
 * that belongs to the phase of the game. */
#define MILLS_N_FEATURES 32
#define MILLS_N_UNITS 16
#define MILLS_N_HANDS (2 * MILLS_STANDARD_MEN + 1)
#define MILLS_N_TOTALS (MILLS_STANDARD_MEN - MILLS_MIN_MEN + 1)
#define MILLS_N_MATERIALS (MILLS_N_HANDS * MILLS_N_TOTALS * MILLS_N_TOTALS)
#define MILLS_N_PHASES (MILLS_N_HANDS + 3)
/* A stored weight is a signed byte, in which this stands for 1. */
#define MILLS_WEIGHT_ONE 64
/* Added for each man of lead, so that a side that is far ahead still takes more. */
#define MILLS_LEAD_SCORE 20

#define MILLS_WEIGHTS_OF(Type)                                                                     \
  struct                                                                                           \
  {                                                                                                \
    Type patterns[MILLS_N_PATTERNS][MILLS_N_FEATURES];                                             \
    Type materials[MILLS_N_MATERIALS][MILLS_N_FEATURES];                                           \
    Type inputs[MILLS_N_PHASES][MILLS_N_UNITS][MILLS_N_FEATURES];                                  \
    Type biases[MILLS_N_PHASES][MILLS_N_UNITS];                                                    \
    Type outputs[MILLS_N_PHASES][MILLS_N_UNITS];                                                   \
  }

#define MILLS_N_WEIGHTS sizeof (MILLS_WEIGHTS_OF (gint8))

static inline guint
mills_network_get_material (const MillsNode *node)
{
  const guint own = MAX (node->own_total, MILLS_MIN_MEN) - MILLS_MIN_MEN;
  const guint other = MAX (node->other_total, MILLS_MIN_MEN) - MILLS_MIN_MEN;

  return ((node->own_hand + node->other_hand) * MILLS_N_TOTALS + own) * MILLS_N_TOTALS + other;
}

/* The men in hand, and once there are none, who flies. */
static inline guint
mills_network_get_phase (const MillsNode *node)
{
  const guint in_hand = node->own_hand + node->other_hand;

  if (in_hand > 0)
    return 3 + in_hand;
  return (node->own_total == MILLS_MIN_MEN) + 2 * (node->other_total == MILLS_MIN_MEN);
}

G_END_DECLS
