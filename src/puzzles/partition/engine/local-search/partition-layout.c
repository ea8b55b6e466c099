/* SPDX-License-Identifier: MIT */

/* Halves the field again and again along a row or a column, and then mends the groups that holes
 * have split. Where the digits rise to one side, the cuts run along the slope. */

#include "partition-layout.h"

#include <string.h>

#define UNCLAIMED (PARTITION_NO_GROUP - 1)
#define VISITED (1U << 30)

typedef struct _PartitionLine
{
  guint32 count;
  guint32 sum;
} Line;

typedef struct _PartitionPatch
{
  guint32 site;
  guint32 size;
} Patch;

typedef struct
{
  guint axis;
  guint line;   /* the lines before it go to the first part */
  guint within; /* and so many cells of this one */
  guint length;
  guint groups; /* in the first part */
  double cost;
} Cut;

/* While it is cut, a cell is its row and its column in one word, which saves dividing. */
static inline guint
get_coordinate (guint32 cell, guint axis)
{
  return axis == 0 ? cell >> 16 : cell & 0xffff;
}

static inline guint32
get_site (const PartitionField *field, guint32 cell)
{
  return get_coordinate (cell, 0) * field->stride + get_coordinate (cell, 1);
}

void
partition_layout_init (PartitionLayout *self, PartitionJob *job)
{
  const PartitionField *field = job->field;

  self->job = job;
  self->cells = partition_job_new (job, guint32, field->n_cells);
  self->spare = partition_job_new (job, guint32, field->n_cells);
  self->lines[0] = partition_job_new (job, Line, field->n_sites / field->stride);
  self->lines[1] = partition_job_new (job, Line, field->stride);
  self->largest = partition_job_new (job, Patch, field->groups);
}

static Cut
plan_cut (PartitionLayout *self, guint axis, guint first_line, guint groups)
{
  const PartitionTarget target = self->job->field->target;
  const Line *lines = self->lines[axis];
  Cut cut = { .axis = axis, .line = first_line, .within = groups * target.size, .groups = groups };
  double excess = -(double) groups * target.sum;

  for (; cut.within > lines[cut.line].count; cut.line++)
    {
      cut.within -= lines[cut.line].count;
      excess += lines[cut.line].sum;
    }
  cut.length = lines[cut.line].count;
  excess += (double) lines[cut.line].sum * cut.within / cut.length;

  /* The excess has to cross the cut later, and that gets hard quickly as the cut gets short. */
  cut.cost = (cut.length + self->caution * excess * excess / cut.length) *
             (1 + 0.2 * tsr_random_unit (&self->job->random));
  return cut;
}

static Cut
choose_cut (PartitionLayout *self, const guint32 *cells, guint groups)
{
  const PartitionField *field = self->job->field;
  const guint n_cells = groups * field->target.size;
  const guint first[2] = { get_coordinate (cells[0], 0), 0 };
  Cut best = { .cost = G_MAXDOUBLE };
  guint left = G_MAXUINT;
  guint right = 0;

  for (guint i = 0; i < n_cells; i++)
    {
      const guint column = get_coordinate (cells[i], 1);
      const guint digit = field->digits[get_site (field, cells[i])];
      Line *across = &self->lines[0][get_coordinate (cells[i], 0)];
      Line *down = &self->lines[1][column];

      *across = (Line){ across->count + 1, across->sum + digit };
      *down = (Line){ down->count + 1, down->sum + digit };
      left = MIN (left, column);
      right = MAX (right, column);
    }

  for (guint i = 0; i < 4; i++)
    {
      const Cut cut = plan_cut (self, i % 2, i % 2 ? left : first[0], (groups + i / 2) / 2);

      if (cut.cost < best.cost)
        best = cut;
    }

  memset (self->lines[0] + first[0], 0,
          (get_coordinate (cells[n_cells - 1], 0) + 1 - first[0]) * sizeof (Line));
  memset (self->lines[1] + left, 0, (right + 1 - left) * sizeof (Line));
  return best;
}

/* @cells are in reading order, and both parts stay so. */
static void
divide (PartitionLayout *self, guint32 *cells, guint first_group, guint groups)
{
  const PartitionField *field = self->job->field;
  const guint n_cells = groups * field->target.size;
  guint n_first = 0;
  guint n_second = 0;
  guint n_on_line = 0;
  Cut cut;

  if (!partition_job_work (self->job, 50 + 2 * n_cells))
    return;
  if (groups == 1)
    {
      for (guint i = 0; i < n_cells; i++)
        self->labels[get_site (field, cells[i])] = first_group;
      return;
    }

  cut = choose_cut (self, cells, groups);
  if (!partition_job_work (self->job, 2 * n_cells))
    return;

  for (guint i = 0; i < n_cells; i++)
    {
      const guint line = get_coordinate (cells[i], cut.axis);
      gboolean is_first = line < cut.line;

      /* Lines are taken from alternate ends, so that thin groups stay in one piece. */
      if (line == cut.line)
        is_first = line % 2 ? n_on_line++ < cut.within : n_on_line++ >= cut.length - cut.within;
      if (is_first)
        cells[n_first++] = cells[i];
      else
        self->spare[n_second++] = cells[i];
    }
  memcpy (cells + n_first, self->spare, n_second * sizeof *cells);

  divide (self, cells, first_group, cut.groups);
  divide (self, cells + n_first, first_group + cut.groups, groups - cut.groups);
}

/* Gives @label to the patch around @start, and returns its size. */
static guint
relabel_patch (PartitionLayout *self, guint32 start, guint32 label)
{
  const PartitionField field = *self->job->field;
  guint32 *labels = self->labels;
  guint32 *stack = self->spare;
  const guint32 old_label = labels[start];
  guint n_stacked = 0;
  guint size = 0;

  labels[start] = label;
  stack[n_stacked++] = start;
  for (; n_stacked > 0 && partition_job_work (self->job, 5); size++)
    {
      const guint32 site = stack[--n_stacked];

      /* The sides along the row come last, and so are followed first, which suits the cache. */
      for (guint i = 0; i < 4; i++)
        {
          const guint32 beside = partition_field_step (&field, site, (i + 3) % 4);

          if (labels[beside] == old_label)
            {
              labels[beside] = label;
              stack[n_stacked++] = beside;
            }
        }
    }
  return size;
}

/* Leaves each group its largest patch, and returns whether it had any other. */
static gboolean
drop_stray_patches (PartitionLayout *self)
{
  const PartitionField *field = self->job->field;
  gboolean dropped = FALSE;

  memset (self->largest, 0, field->groups * sizeof (Patch));
  for (guint32 site = 0; site < field->n_sites && !self->job->stopped; site++)
    if (self->labels[site] < VISITED)
      {
        const guint32 group = self->labels[site];
        const Patch patch = { site, relabel_patch (self, site, group | VISITED) };
        const Patch stray = patch.size > self->largest[group].size ? self->largest[group] : patch;

        if (patch.size > self->largest[group].size)
          self->largest[group] = patch;
        if (stray.size > 0)
          relabel_patch (self, stray.site, UNCLAIMED);
        dropped |= stray.size > 0;
      }

  for (guint32 site = 0; site < field->n_sites; site++)
    if (self->labels[site] < UNCLAIMED)
      self->labels[site] &= ~VISITED;
  return dropped;
}

/* All groups grow into the unclaimed cells at the same pace. */
static void
claim_strays (PartitionLayout *self)
{
  const PartitionField *field = self->job->field;
  guint32 *queue = self->spare;
  guint n_queued = 0;

  for (guint32 site = 0; site < field->n_sites; site++)
    if (self->labels[site] < UNCLAIMED)
      queue[n_queued++] = site;

  for (guint head = 0; head < n_queued && partition_job_work (self->job, 4); head++)
    for (guint side = 0; side < 4; side++)
      {
        const guint32 beside = partition_field_step (field, queue[head], side);

        if (self->labels[beside] == UNCLAIMED)
          {
            self->labels[beside] = self->labels[queue[head]];
            queue[n_queued++] = beside;
          }
      }
}

gboolean
partition_layout_draw (PartitionLayout *self, double caution, guint32 *labels)
{
  const PartitionField *field = self->job->field;
  guint n_cells = 0;

  self->labels = labels;
  self->caution = caution;
  for (guint32 row = 0, site = 0;
       site < field->n_sites && partition_job_work (self->job, 3 * field->stride); row++)
    for (guint32 column = 0; column < field->stride; column++, site++)
      {
        labels[site] = PARTITION_NO_GROUP;
        if (field->digits[site] != PARTITION_HOLE)
          self->cells[n_cells++] = row << 16 | column;
      }

  divide (self, self->cells, 0, field->groups);
  if (!self->job->stopped && drop_stray_patches (self))
    claim_strays (self);
  return !self->job->stopped;
}
