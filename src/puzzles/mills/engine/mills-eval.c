/* SPDX-License-Identifier: MIT */

/* The weights were fitted to the results of the engine's games against itself, and then adjusted by
 * matches. Room to move counts for much: most games are lost by running out of it. */

#include "mills-eval.h"

#include "mills-search.h"

/* With no more men than these in both hands, a position is judged as if all were placed. */
#define LAST_MEN_IN_HAND 2
#define TURN_SCORE 20

#define PLACING_STEP_SCORE 36
#define PLACING_TWO_SCORE 22
#define PLACING_OPENER_SCORE 20
#define PLACING_MILL_SCORE 100
#define PLACING_FORK_SCORE 40

#define TWO_SCORE 20
#define OPENER_SCORE 140
#define MILL_SCORE 155
#define THREAT_SCORE 30
#define SURE_THREAT_SCORE 190
#define FLYING_SCORE 75

/* What it is worth to have so many steps. The last few matter most: without them a side has to
 * open its mills and lift its blocks. */
static const int step_scores[] = {
  -195, -120, -30, 45, 87, 126, 162, 187, 210, 225, 237, 247, 256, 265, 274, 283,
};

/* Turns counts by ring into one count for each side, in its half of the pair. */
static inline MillsPair
sum_rings (MillsPair counts)
{
  return (counts + (counts >> 8) + (counts >> 16)) & MILLS_BOTH (0xff);
}

static inline int
get_lead (MillsPair counts)
{
  return (int) (guint32) counts - (int) (counts >> 32);
}

static inline gboolean
has_several (MillsSet points)
{
  return (points & (points - 1)) != 0;
}

/* The side to move closes its mill first. Otherwise it can block one open two, but not a fork. */
static inline int
score_placing_threats (MillsPair twos)
{
  MillsSet other = twos >> 32;
  int against = has_several (other) ? PLACING_FORK_SCORE : other != 0 ? -PLACING_TWO_SCORE : 0;

  return (MillsSet) twos != 0 ? PLACING_MILL_SCORE : -against;
}

static inline MillsSet
get_leaps (guint hand, guint total)
{
  return hand > 0 || total == MILLS_MIN_MEN ? MILLS_ALL_POINTS : 0;
}

static inline int
score_moving_threats (const MillsNode *node, MillsPair twos, MillsSet own_neighbors)
{
  MillsPair leaps = mills_pair (get_leaps (node->own_hand, node->own_total),
                                get_leaps (node->other_hand, node->other_total));
  MillsPair threats = twos & (leaps | mills_bits_step_closers (mills_node_get_men (node)));
  MillsSet other = threats >> 32;
  MillsSet out_of_reach = other & ~(own_neighbors | (MillsSet) leaps);
  int against = (other != 0) * THREAT_SCORE;

  if ((MillsSet) threats != 0)
    return MILL_SCORE - 2 * against;

  return has_several (other) || out_of_reach != 0 ? -SURE_THREAT_SCORE : -against;
}

static inline int
score_steps (guint n_steps, guint hand, guint total)
{
  return total == MILLS_MIN_MEN ? FLYING_SCORE
                                : step_scores[MIN (n_steps + hand, G_N_ELEMENTS (step_scores) - 1)];
}

int
mills_evaluate (const MillsNode *node)
{
  MillsPair men = mills_node_get_men (node);
  MillsPair empty = MILLS_BOTH (mills_node_get_empty (node));
  MillsPair closers = mills_bits_closers (men);
  MillsPair neighbors = mills_bits_neighbors (men);
  MillsPair twos = closers & empty;
  MillsPair steps = sum_rings (mills_bits_count_rings (mills_bits_clockwise (men) & empty) +
                               mills_bits_count_rings (mills_bits_anticlockwise (men) & empty) +
                               mills_bits_count_rings (mills_bits_across (men) & empty));
  /* Men that can step out of a mill and back, with no opposing man near enough to slip in. */
  MillsPair openers =
      closers & men & mills_bits_neighbors (empty) & ~(neighbors << 32 | neighbors >> 32);
  int opener_lead = ((MillsSet) openers != 0) - (openers >> 32 != 0);
  int two_lead = get_lead (sum_rings (mills_bits_count_rings (twos)));
  int score = TURN_SCORE + MILLS_MAN_SCORE * (node->own_total - node->other_total);

  if (node->own_hand + node->other_hand > LAST_MEN_IN_HAND)
    return score + PLACING_STEP_SCORE * get_lead (steps) + PLACING_TWO_SCORE * two_lead +
           PLACING_OPENER_SCORE * opener_lead + score_placing_threats (twos);

  return score + score_steps ((guint32) steps, node->own_hand, node->own_total) -
         score_steps (steps >> 32, node->other_hand, node->other_total) + TWO_SCORE * two_lead +
         OPENER_SCORE * opener_lead + score_moving_threats (node, twos, (MillsSet) neighbors);
}
