/* SPDX-License-Identifier: MIT */

/* Halving cuts the field again and again along a row or a column. Where the digits rise to one
 * side, the cuts run along the slope. A fan gives each group a slice of a heap. */

#include "partition-layout.h"

#include <math.h>
#include <string.h>

#define VISITED (1U << 30)
/* How much halving prefers an even sum to a short cut. */
#define BLOCK_CAUTION 0.1
#define STRIPE_CAUTION 10.0
/* Sorting more cells would delay a stop. */
#define MAX_FAN_CELLS 20000

typedef struct
{
  guint axis;
  gint32 line;   /* the lines before it go to the first part */
  gint32 within; /* and so many cells of this one */
  gint32 length;
  guint groups; /* in the first part */
  double cost;
} Cut;

/* Cells in reading order, which are to be the groups from @label on. */
typedef struct
{
  guint32 *cells;
  guint n_cells;
  guint32 label;
  guint groups;
} Part;

/* While it is cut, a cell is its row and its column in one word, which saves dividing. */
static inline gint32
get_coordinate (guint32 cell, guint axis)
{
  return (gint32) (axis == 0 ? cell >> 16 : cell & 0xffff);
}

static inline guint32
get_site (const PartitionField *field, guint32 cell)
{
  return get_coordinate (cell, 0) * field->stride + get_coordinate (cell, 1);
}

void
partition_layout_init (PartitionLayout *self, PartitionRegions *regions)
{
  PartitionJob *job = regions->job;
  const PartitionField *field = job->field;

  self->regions = regions;
  self->cells = partition_job_new (job, guint32, field->n_cells);
  self->spare = partition_job_new (job, guint32, field->n_cells);
  self->lines[0] = partition_job_new (job, PartitionLoad, field->n_sites / field->stride);
  self->lines[1] = partition_job_new (job, PartitionLoad, field->stride);
}

static Cut
plan_cut (PartitionLayout *self, Cut cut, double sum_per_group)
{
  const PartitionTarget target = self->regions->job->field->target;
  const PartitionLoad *lines = self->lines[cut.axis];
  double excess = -sum_per_group * cut.groups;

  for (cut.within = (gint32) (cut.groups * target.size); cut.within > lines[cut.line].size;
       cut.line++)
    {
      cut.within -= lines[cut.line].size;
      excess += lines[cut.line].sum;
    }
  cut.length = lines[cut.line].size;
  excess += (double) lines[cut.line].sum * cut.within / cut.length;

  /* The excess has to cross the cut later, and that gets hard quickly as the cut gets short. */
  cut.cost = (cut.length + self->caution * excess * excess / cut.length) *
             (1 + 0.2 * tsr_random_unit (&self->regions->job->random));
  return cut;
}

static Cut
choose_cut (PartitionLayout *self, Part part)
{
  const PartitionField field = *self->regions->job->field;
  gint32 first[2] = { get_coordinate (part.cells[0], 0), G_MAXINT32 };
  gint32 last[2] = { get_coordinate (part.cells[part.n_cells - 1], 0), 0 };
  Cut best = { .cost = G_MAXDOUBLE };
  guint total = 0;

  for (guint i = 0; i < part.n_cells; i++)
    {
      const gint32 column = get_coordinate (part.cells[i], 1);
      const guint8 digit = field.digits[get_site (&field, part.cells[i])];
      PartitionLoad *across = &self->lines[0][get_coordinate (part.cells[i], 0)];
      PartitionLoad *down = &self->lines[1][column];

      *across = (PartitionLoad){ across->size + 1, across->sum + digit };
      *down = (PartitionLoad){ down->size + 1, down->sum + digit };
      first[1] = MIN (first[1], column);
      last[1] = MAX (last[1], column);
      total += digit;
    }

  for (guint i = 0; i < 4; i++)
    {
      const Cut cut =
          plan_cut (self, (Cut){ i % 2, first[i % 2], .groups = (part.groups + i / 2) / 2 },
                    (double) total / part.groups);

      if (cut.cost < best.cost)
        best = cut;
    }

  for (guint axis = 0; axis < 2; axis++)
    memset (self->lines[axis] + first[axis], 0,
            (last[axis] + 1 - first[axis]) * sizeof (PartitionLoad));
  return best;
}

/* Labels the cells of @part, and anchors it at one that is unlikely to be cut off from the rest. */
static void
label_group (PartitionRegions *regions, Part part)
{
  const PartitionField *field = regions->job->field;
  guint most = 0;

  for (guint i = 0; i < part.n_cells; i++)
    regions->labels[get_site (field, part.cells[i])] = part.label;
  for (guint i = 0; i < part.n_cells && most < 5; i++)
    {
      const guint32 site = get_site (field, part.cells[(part.n_cells / 2 + i) % part.n_cells]);
      guint count = 1;

      for (guint side = 0; side < 4; side++)
        count += regions->labels[site + regions->offsets[side]] == part.label;
      if (count > most)
        regions->groups[part.label].anchor = site;
      most = MAX (most, count);
    }
}

static void
halve (PartitionLayout *self, Part part)
{
  gint32 n_on_line = 0;
  guint n_first = 0;
  guint n_second = 0;
  Cut cut;

  if (!partition_job_work (self->regions->job, 50 + 4 * (guint64) part.n_cells))
    return;
  if (part.groups == 1)
    {
      label_group (self->regions, part);
      return;
    }

  cut = choose_cut (self, part);
  for (guint i = 0; i < part.n_cells; i++)
    {
      const gint32 line = get_coordinate (part.cells[i], cut.axis);
      gboolean is_first = line < cut.line;

      /* Lines are taken from alternate ends, so that thin groups stay in one piece. */
      if (line == cut.line)
        is_first = line % 2 ? n_on_line++ < cut.within : n_on_line++ >= cut.length - cut.within;
      if (is_first)
        part.cells[n_first++] = part.cells[i];
      else
        self->spare[n_second++] = part.cells[i];
    }
  memcpy (part.cells + n_first, self->spare, n_second * sizeof (guint32));

  halve (self, (Part){ part.cells, n_first, part.label, cut.groups });
  halve (self, (Part){ part.cells + n_first, n_second, part.label + cut.groups,
                       part.groups - cut.groups });
}

static int
compare_bearings (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const double *centre = user_data;
  double bearings[2];

  for (guint i = 0; i < 2; i++)
    {
      const guint32 cell = *(const guint32 *) (i == 0 ? a : b);
      const double down = get_coordinate (cell, 0) - centre[0];
      const double across = get_coordinate (cell, 1) - centre[1];
      const double slant = down / (fabs (down) + fabs (across) + G_MINDOUBLE);

      bearings[i] = across > 0 ? slant : 2 - slant;
    }
  return (bearings[0] > bearings[1]) - (bearings[0] < bearings[1]);
}

/* Slices the field round the digits that are furthest from the mean. A slice ends when it has its
 * share of some random blend of size and sum. */
static void
fan (PartitionLayout *self)
{
  PartitionRegions *regions = self->regions;
  const PartitionField *field = regions->job->field;
  const double blend = tsr_random_unit (&regions->job->random) / (field->target.sum + 1e-9);
  const double base = (1 - blend * field->target.sum) / field->target.size;
  double moments[3] = { 0, 0, G_MINDOUBLE };
  double filled = 0;
  Part part = { self->cells };

  for (guint i = 0; i < field->n_cells; i++)
    {
      const double excess = (float) field->digits[get_site (field, self->cells[i])] - regions->mean;

      for (guint j = 0; j < 3; j++)
        moments[j] +=
            excess * excess * excess * excess * (j < 2 ? get_coordinate (self->cells[i], j) : 1);
    }
  for (guint axis = 0; axis < 2; axis++)
    moments[axis] = moments[axis] / moments[2] + 2 * tsr_random_unit (&regions->job->random) - 1;
  g_sort_array (self->cells, (int) field->n_cells, sizeof (guint32), compare_bearings, moments);
  partition_job_work (regions->job, 150 * (guint64) field->n_cells);

  for (guint n_left = field->n_cells; n_left-- > 0;)
    {
      const guint n_later = field->groups - 1 - part.label;

      filled += base + blend * field->digits[get_site (field, part.cells[part.n_cells++])];
      if (n_left == n_later || (n_later > 0 && filled > part.label + 1))
        {
          label_group (regions, part);
          part = (Part){ part.cells + part.n_cells, 0, part.label + 1 };
        }
    }
}

/* Holes and thin slices can split a group. So the groups grow from their anchors, first over their
 * own cells and then over whatever is left. */
static void
reconnect (PartitionLayout *self)
{
  PartitionRegions *regions = self->regions;
  const PartitionField field = *regions->job->field;
  guint32 *labels = regions->labels;
  guint32 *queue = self->spare;
  guint n_queued = 0;

  for (guint pass = 0, head = 0; pass <= field.groups; pass++)
    {
      const gboolean takes_any = pass == field.groups;

      if (takes_any)
        head = 0;
      else
        labels[queue[n_queued++] = regions->groups[pass].anchor] |= VISITED;
      for (; head < n_queued && n_queued < field.n_cells && partition_job_work (regions->job, 5);
           head++)
        for (guint side = 0; side < 4; side++)
          {
            const guint32 beside = queue[head] + regions->offsets[side];

            if (takes_any ? labels[beside] < VISITED : labels[beside] == pass)
              labels[queue[n_queued++] = beside] = labels[queue[head]];
          }
    }
  for (guint32 site = 0; site < field.n_sites; site++)
    labels[site] &= labels[site] == PARTITION_NO_GROUP ? G_MAXUINT32 : ~VISITED;
}

gboolean
partition_layout_draw (PartitionLayout *self, PartitionLayoutStyle style)
{
  PartitionJob *job = self->regions->job;
  const PartitionField field = *job->field;
  guint32 *labels = self->regions->labels;
  guint n_cells = 0;

  self->caution = style == PARTITION_LAYOUT_BLOCKS ? BLOCK_CAUTION : STRIPE_CAUTION;
  for (guint32 row = 0, site = 0;
       site < field.n_sites && partition_job_work (job, 3 * (guint64) field.stride); row++)
    for (guint32 column = 0; column < field.stride; column++, site++)
      {
        labels[site] = field.digits[site] == PARTITION_HOLE ? PARTITION_NO_GROUP : field.groups;
        if (field.digits[site] != PARTITION_HOLE)
          self->cells[n_cells++] = row << 16 | column;
      }

  if (!job->stopped && style == PARTITION_LAYOUT_FAN && n_cells <= MAX_FAN_CELLS)
    fan (self);
  else
    halve (self, (Part){ self->cells, n_cells, 0, field.groups });
  if (!job->stopped)
    reconnect (self);
  if (!job->stopped)
    partition_regions_measure (self->regions);
  return !job->stopped;
}
