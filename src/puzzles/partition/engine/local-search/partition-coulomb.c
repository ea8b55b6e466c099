/* SPDX-License-Identifier: MIT */

#include "partition-coulomb.h"

#include <math.h>

/* Groups with near numbers lie near each other, so only this many fours either way count. */
#define REACH 64

typedef struct _PartitionCharges
{
  float rows[4];
  float columns[4];
  float surpluses[4];
  float sizes[4];
  guint32 groups[4];
} Charges;

typedef struct
{
  float row;
  float column;
} Point;

void
partition_coulomb_init (PartitionCoulomb *self, const PartitionRegions *regions)
{
  self->regions = regions;
  self->charges = partition_job_new (regions->job, Charges, regions->job->field->groups / 4 + 1);
  self->places = partition_job_new (regions->job, guint32, regions->job->field->groups);
}

static inline Point
get_centre (const PartitionRegions *regions, guint32 group)
{
  const PartitionRegion *region = &regions->groups[group];
  const float size = (float) (region->error.size + (gint32) regions->job->field->target.size);

  return (Point){ (float) region->row_sum / size, (float) region->column_sum / size };
}

void
partition_coulomb_update (PartitionCoulomb *self)
{
  const PartitionRegions *regions = self->regions;
  guint count = 0;

  for (guint32 group = 0; group < regions->job->field->groups; group++)
    {
      self->places[group] = count;
      if (!partition_load_is_zero (regions->groups[group].error))
        {
          const Point centre = get_centre (regions, group);
          Charges *four = &self->charges[count / 4];

          if (count % 4 == 0)
            *four = (Charges){ 0 };
          four->rows[count % 4] = centre.row;
          four->columns[count % 4] = centre.column;
          four->surpluses[count % 4] =
              partition_regions_get_surplus (regions, regions->groups[group].error);
          four->sizes[count % 4] = (float) regions->groups[group].error.size;
          four->groups[count++ % 4] = group;
        }
    }
  self->n_charges = count;
}

static inline float
scale_force (const float forces[4], const float squares[4], float area)
{
  return (forces[0] + forces[1] + forces[2] + forces[3]) /
         sqrtf (area * (squares[0] + squares[1] + squares[2] + squares[3]) + G_MINFLOAT);
}

PartitionForce
partition_coulomb_get_force (const PartitionCoulomb *self, const PartitionPair *pair)
{
  const float area = (float) self->regions->job->field->target.size;
  const Point from = get_centre (self->regions, pair->groups[0]);
  const Point to = get_centre (self->regions, pair->groups[1]);
  const guint middle = self->places[pair->groups[0]] / 4;
  const guint first = middle - MIN (middle, REACH);
  const guint end = MIN (middle + REACH, (self->n_charges + 3) / 4);
  float forces[2][4] = { 0 };
  float squares[2][4] = { 0 };

  for (const Charges *four = self->charges + first; four < self->charges + end; four++)
    for (guint i = 0; i < 4; i++)
      {
        const float down = (from.row + to.row) / 2 - four->rows[i];
        const float across = (from.column + to.column) / 2 - four->columns[i];
        const int is_other =
            (four->groups[i] != pair->groups[0]) & (four->groups[i] != pair->groups[1]);
        const float near = (float) is_other / (down * down + across * across + 1);
        const float along = down * (to.row - from.row) + across * (to.column - from.column);

        forces[0][i] += near * four->sizes[i] * along;
        squares[0][i] += near * four->sizes[i] * four->sizes[i];
        forces[1][i] += near * four->surpluses[i] * along;
        squares[1][i] += near * four->surpluses[i] * four->surpluses[i];
      }
  partition_job_work (self->regions->job, 30 + 6 * (end - first));
  return (PartitionForce){ scale_force (forces[0], squares[0], area),
                           scale_force (forces[1], squares[1], area) };
}
