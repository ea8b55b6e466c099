/* SPDX-License-Identifier: MIT */

#include "partition-branch-move.h"

enum
{
  UNSEEN,
  SEEN,
  CENTRE,
  KEPT,
};

typedef enum
{
  PART_SMALL,
  PART_LARGE,
  PART_KEPT, /* it joins the part that stays */
} Part;

/* Adds the part around @start to @sites. If it reaches @n_sides of the centre, no other part is
 * left to stay behind, and it counts as large. */
static Part
explore (PartitionBorders *borders, guint32 start, guint n_sides, guint32 *sites, guint *n_sites)
{
  const guint first = *n_sites;

  sites[(*n_sites)++] = start;
  borders->marks[start] = SEEN;
  for (guint head = first; head < *n_sites; head++)
    {
      if (*n_sites - first > PARTITION_BRANCH_REACH)
        return PART_LARGE;

      for (guint ring = borders->rings[sites[head]].own & PARTITION_RING_SIDES; ring != 0;
           ring &= ring - 1)
        {
          const guint32 beside = sites[head] + borders->offsets[__builtin_ctz (ring)];

          if (borders->marks[beside] == KEPT)
            return PART_KEPT;
          if (borders->marks[beside] == CENTRE && --n_sides == 0)
            return PART_LARGE;
          if (borders->marks[beside] == UNSEEN)
            {
              borders->marks[beside] = SEEN;
              sites[(*n_sites)++] = beside;
            }
        }
    }
  return PART_SMALL;
}

gboolean
partition_branch_gather (PartitionBranch *self, PartitionBorders *borders, guint32 site)
{
  const guint sides = borders->rings[site].own & PARTITION_RING_SIDES;
  guint n_sites = 1;
  guint n_large = 0;

  self->sites[0] = site;
  borders->marks[site] = CENTRE;
  for (guint ring = sides; ring != 0 && n_large < 2; ring &= ring - 1)
    {
      const guint32 start = site + borders->offsets[__builtin_ctz (ring)];
      const guint first = n_sites;
      Part part;

      if (borders->marks[start] != UNSEEN)
        continue;
      part = explore (borders, start, __builtin_popcount (n_large == 0 ? ring : sides), self->sites,
                      &n_sites);
      n_large += part == PART_LARGE;
      for (guint i = first; part != PART_SMALL && i < n_sites; i++)
        borders->marks[self->sites[i]] = KEPT;
    }

  self->load = (PartitionLoad){ 0, 0 };
  for (guint i = 0; i < n_sites; i++)
    {
      const guint32 seen = self->sites[i];

      if (borders->marks[seen] != KEPT)
        {
          self->sites[self->load.size++] = seen;
          self->load.sum += borders->job->field->digits[seen];
        }
      borders->marks[seen] = UNSEEN;
    }
  partition_job_work (borders->job, 15 * (guint64) n_sites);
  return n_large == 1;
}

void
partition_branch_move (const PartitionBranch *self, PartitionBorders *borders, guint32 group)
{
  for (gint32 i = 0; i < self->load.size; i++)
    partition_borders_move (borders, self->sites[i], group);
  partition_job_work (borders->job, 80 * (guint64) self->load.size);
}
