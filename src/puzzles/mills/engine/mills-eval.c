/* SPDX-License-Identifier: MIT */

#include "mills-eval.h"

#include "mills-search.h"

#define MAX_COUNTED_STEPS 15
#define OPEN_TWO_SCORE 6
#define MAN_IN_MILL_SCORE 2
#define OWN_THREAT_SCORE 70
#define DOUBLE_THREAT_SCORE 60
#define THREAT_SCORE 12
#define PLACING_STEP_SCORE 7
#define FLYING_SCORE 60

/* What it is worth to have so many steps. The last few matter most: without them a side has to
 * open its mills and lift its blocks, and then it loses. */
static const int step_scores[MAX_COUNTED_STEPS + 1] = {
  -70, -30, 0, 20, 34, 45, 54, 62, 69, 76, 82, 88, 93, 98, 103, 108,
};

/* Turns counts by ring into one count for each side, in the lowest byte of its half. */
static inline MillsPair
sum_rings (MillsPair counts)
{
  return (counts + (counts >> 8) + (counts >> 16)) & MILLS_BOTH (0xff);
}

static inline int
score_steps (guint n_steps, guint hand, guint total)
{
  if (hand > 1)
    return PLACING_STEP_SCORE * (int) n_steps;
  if (total == MILLS_MIN_MEN)
    return FLYING_SCORE;

  return step_scores[MIN (n_steps + 2 * hand, MAX_COUNTED_STEPS)];
}

/* The side to move carries out its threat first, and can block one of its opponent's but not two.
 */
static inline int
score_threats (MillsSet own, MillsSet other)
{
  int against = (other != 0) * THREAT_SCORE + ((other & (other - 1)) != 0) * DOUBLE_THREAT_SCORE;

  return own != 0 ? OWN_THREAT_SCORE - against / 2 : -against;
}

int
mills_evaluate (const MillsNode *node)
{
  MillsPair men = mills_node_get_men (node);
  MillsPair empty = MILLS_BOTH (mills_node_get_empty (node));
  MillsPair closers = mills_bits_closers (men);
  MillsPair steps = sum_rings (mills_bits_count_rings (mills_bits_clockwise (men) & empty) +
                               mills_bits_count_rings (mills_bits_anticlockwise (men) & empty) +
                               mills_bits_count_rings (mills_bits_across (men) & empty));
  MillsPair shape = sum_rings (OPEN_TWO_SCORE * mills_bits_count_rings (closers & empty) +
                               MAN_IN_MILL_SCORE * mills_bits_count_rings (closers & men));
  MillsPair reach = mills_pair (
      node->own_hand > 0 || node->own_total == MILLS_MIN_MEN ? MILLS_ALL_POINTS : 0,
      node->other_hand > 0 || node->other_total == MILLS_MIN_MEN ? MILLS_ALL_POINTS : 0);
  MillsPair threats = ((closers & reach) | mills_bits_step_closers (men)) & empty;

  return MILLS_MAN_SCORE * (node->own_total - node->other_total) +
         score_steps ((guint32) steps, node->own_hand, node->own_total) -
         score_steps (steps >> 32, node->other_hand, node->other_total) + (int) (guint32) shape -
         (int) (shape >> 32) + score_threats ((MillsSet) threats, threats >> 32);
}
