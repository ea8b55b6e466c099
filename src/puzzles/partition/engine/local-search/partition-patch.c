/* SPDX-License-Identifier: MIT */

#include "partition-patch.h"

void
partition_patch_init (PartitionPatch *self, PartitionJob *job)
{
  self->places = partition_job_new (job, guint8, job->field->n_sites);
}

/* Breadth first, and never across the border, so that each group's share is connected. The loops
 * over the sides in this file have no branches, as nothing could predict them. */
static void
grow_tree (PartitionPatch *self, const PartitionRegions *regions, PartitionContact contact)
{
  const guint32 *labels = regions->labels;
  guint8 *places = self->places;
  guint n_cells = 2;

  self->sites[0] = contact.site;
  self->sites[1] = partition_regions_get_across (regions, contact);
  places[self->sites[0]] = 1;
  places[self->sites[1]] = 2;
  for (guint cell = 0; cell < n_cells; cell++)
    {
      const guint32 site = self->sites[cell];

      self->subtrees[cell] = G_GUINT64_CONSTANT (1) << cell;
      self->loads[cell] = 1 + 256 * regions->job->field->digits[site];
      for (guint side = 0; side < 4; side++)
        {
          const guint32 beside = site + regions->offsets[side];
          const guint is_new = (labels[beside] == labels[site]) & (places[beside] == 0) &
                               (n_cells < PARTITION_PATCH_CELLS);

          self->sites[n_cells] = beside;
          self->parents[n_cells] = cell;
          n_cells += is_new;
          places[beside] |= n_cells * is_new;
        }
    }

  self->n_cells = n_cells;
  for (guint cell = n_cells - 1; cell > 0; cell--)
    {
      self->subtrees[self->parents[cell]] |= self->subtrees[cell];
      self->loads[self->parents[cell]] += self->loads[cell];
    }
}

/* Goes round each face by always turning as far left as @sides, for each cell, allow. */
static void
trace_faces (PartitionPatch *self, const guint8 *sides)
{
  guint8 traced[PARTITION_PATCH_CELLS] = { 0 };
  guint n_arcs = 0;
  guint n_faces = 0;
  guint longest = 0;

  for (guint cell = 0; cell < self->n_cells; cell++)
    for (; traced[cell] != sides[cell]; n_faces++)
      {
        const guint start = 4 * cell + __builtin_ctz (traced[cell] ^ sides[cell]);
        guint arc = start;

        self->first_arcs[n_faces] = n_arcs;
        do
          {
            const guint head = self->heads[arc];
            const guint left = arc % 4 + 3;

            traced[arc / 4] |= 1 << arc % 4;
            self->faces[arc] = n_faces;
            self->arcs[n_arcs++] = arc;
            arc = 4 * head + (left + __builtin_ctz (sides[head] * 0x111U >> left)) % 4;
          }
        while (arc != start);
        if (n_arcs - self->first_arcs[n_faces] > longest)
          {
            longest = n_arcs - self->first_arcs[n_faces];
            self->outside = n_faces;
          }
      }
  self->first_arcs[n_faces] = n_arcs;
  self->n_faces = n_faces;
}

void
partition_patch_gather (PartitionPatch *self,
                        const PartitionRegions *regions,
                        const PartitionPair *pair)
{
  guint8 sides[PARTITION_PATCH_CELLS] = { 0 };

  grow_tree (self, regions, pair->contact);
  self->pinned = 0;
  for (guint cell = 0; cell < self->n_cells; cell++)
    for (guint side = 0; side < 4; side++)
      {
        const guint32 beside = self->sites[cell] + regions->offsets[side];
        const guint32 group = regions->labels[beside];
        const guint place = self->places[beside];

        self->heads[4 * cell + side] = place - 1;
        sides[cell] |= (place != 0) << side;
        if (self->n_cells == PARTITION_PATCH_CELLS)
          self->pinned |=
              (guint64) ((place == 0) & ((group == pair->groups[0]) | (group == pair->groups[1])))
              << cell;
      }
  for (guint cell = 0; cell < self->n_cells; cell++)
    self->places[self->sites[cell]] = 0;
  trace_faces (self, sides);
  partition_job_work (regions->job, 50 * (guint64) self->n_cells);
}
