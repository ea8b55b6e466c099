/* SPDX-License-Identifier: MIT */

/* The penalties do not steer the walk, and only choose among the states that it meets. So it passes
 * freely through states in which both groups are wrong. */

#include "partition-border-walk.h"

#define N_STEPS 50
/* A ring has one bit for each of the eight sites around a cell, clockwise from the one above. */
#define RING_SIDES 0x55

static inline guint
get_ring (const guint32 *label, gssize down, guint32 group)
{
  return (label[-down] == group) | (label[1 - down] == group) << 1 | (label[1] == group) << 2 |
         (label[down + 1] == group) << 3 | (label[down] == group) << 4 |
         (label[down - 1] == group) << 5 | (label[-1] == group) << 6 |
         (label[-down - 1] == group) << 7;
}

/* The product adds up the bits of the sides, of which a cell on a border has at most three. */
static inline int
count_sides (guint ring)
{
  return (int) ((ring & RING_SIDES) * RING_SIDES >> 6 & 3);
}

/* Whether the sides in @ring stay joined without its centre: by the corners between them. */
static inline gboolean
is_loose (guint ring)
{
  const guint twice = ring * 0x101;

  return count_sides (ring & ~(twice >> 1 & twice >> 2)) == 1;
}

/* One step along the border, a quarter @turn from its side. At its end, the walk turns back. */
static inline PartitionContact
follow_border (const PartitionRegions *regions,
               const guint32 groups[2],
               PartitionContact contact,
               guint *turn)
{
  const guint32 ahead = contact.site + regions->offsets[(contact.side + *turn) % 4];
  const guint32 diagonal = ahead + regions->offsets[contact.side];

  if (regions->labels[ahead] == groups[1])
    return (PartitionContact){ contact.site, (contact.side + *turn) % 4 };
  if (regions->labels[ahead] == groups[0] && regions->labels[diagonal] == groups[1])
    return (PartitionContact){ ahead, contact.side };
  if (regions->labels[ahead] == groups[0] && regions->labels[diagonal] == groups[0])
    return (PartitionContact){ diagonal, (contact.side - *turn) % 4 };
  *turn ^= 2;
  return contact;
}

/* How much dearer the borders get if @site joins @host. */
static inline float
get_border_change (const PartitionRegions *regions,
                   const PartitionPair *pair,
                   guint32 site,
                   guint32 host)
{
  const guint32 *labels = regions->labels;
  float change = 0;

#pragma GCC unroll 4
  for (guint side = 0; side < 4; side++)
    {
      const guint32 beside = labels[site + regions->offsets[side]];
      float cost = pair->border_cost;

      if (regions->mark_costs != NULL)
        cost += partition_regions_get_mark_cost (regions, (PartitionContact){ site, side });
      change += cost * (float) ((beside == labels[site]) - (beside == host));
    }
  return change;
}

/* The border beside @site, which has just left @giver, at a random one of the sides in @ring. */
static inline PartitionContact
find_border (const PartitionRegions *regions, guint32 site, guint ring, guint giver, guint64 bits)
{
  const guint start = bits % 4;
  const guint side = (start + __builtin_ctz ((ring & RING_SIDES) * 0x101 >> 2 * start) / 2) % 4;

  return giver == 1 ? (PartitionContact){ site, side }
                    : (PartitionContact){ site + regions->offsets[side], side ^ 2 };
}

void
partition_border_walk (PartitionRegions *regions, const PartitionPair *pair)
{
  const PartitionPair self = *pair;
  const guint32 both = self.groups[0] ^ self.groups[1];
  guint32 *labels = regions->labels;
  PartitionContact contact = self.contact;
  PartitionContact best_contact = contact;
  PartitionLoad load = { 0, 0 };
  float cost = partition_pair_get_cost (&self, regions, load);
  float best_total = cost + partition_pair_get_penalty (&self, load);
  float border = 0;
  guint32 moves[N_STEPS];
  guint n_moves = 0;
  guint n_kept = 0;
  guint step = 0;

  for (guint turn = 1; step < N_STEPS; step++)
    {
      const guint64 bits = tsr_random_next (&regions->job->random);
      const guint giver = bits >> 63;
      const gint32 sign = 1 - 2 * (gint32) giver;
      PartitionLoad new_load;
      float new_border, new_cost, total;
      guint32 site;
      guint ring;

      contact = follow_border (regions, self.groups, contact, &turn);
      site = contact.site + giver * regions->offsets[contact.side];
      ring = get_ring (labels + site, regions->offsets[2], self.groups[giver]);
      if (!is_loose (ring))
        continue;

      new_load =
          (PartitionLoad){ load.size + sign, load.sum + sign * regions->job->field->digits[site] };
      new_border = border + get_border_change (regions, &self, site, self.groups[!giver]);
      new_cost = new_border + partition_pair_get_cost (&self, regions, new_load);
      total = new_cost + partition_pair_get_penalty (&self, new_load);
      if (new_cost - cost > regions->thresholds[bits % PARTITION_N_THRESHOLDS] &&
          total >= best_total)
        continue;

      labels[site] ^= both;
      moves[n_moves++] = site;
      contact = find_border (regions, site, ring, giver, bits >> 32);
      load = new_load;
      border = new_border;
      cost = new_cost;
      if (total < best_total)
        {
          best_total = total;
          best_contact = contact;
          n_kept = n_moves;
          if (partition_load_is_zero (partition_pair_get_error (&self, 0, load)) &&
              partition_load_is_zero (partition_pair_get_error (&self, 1, load)))
            break;
        }
    }

  for (guint i = 0; i < n_moves; i++)
    labels[moves[i]] ^= both;
  for (guint i = 0; i < n_kept; i++)
    partition_regions_move (regions, moves[i], labels[moves[i]] ^ both);
  for (guint member = 0; member < 2; member++)
    if (labels[regions->groups[self.groups[member]].anchor] != self.groups[member])
      regions->groups[self.groups[member]].anchor =
          best_contact.site + member * regions->offsets[best_contact.side];
  partition_job_work (regions->job, 30 + 25 * step + 25 * n_moves);
}
