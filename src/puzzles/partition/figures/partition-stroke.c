/* SPDX-License-Identifier: MIT */

#include "partition-stroke.h"

#include <math.h>

#include "partition-play-figure.h"

/* In cells, from the middle of one. */
#define INNER_REACH 0.32
#define EDGE_SPAN 0.25
#define SAMPLE_STEP (PARTITION_CELL_SIZE / 8)

struct _PartitionStroke
{
  PartitionGrid grid;
  TsrPoint point;
  GArray *cells; /* each is the neighbour of the one before it */
  GArray *edges;
  guint first;  /* the cell that it started in, if only on the rim */
  guint grazed; /* the last cell whose rim was crossed, which settles a diagonal move */
};

static guint
pick_digit (const PartitionGrid *grid, TsrPoint point, TsrPoint *offset)
{
  const guint cell = partition_pick_cell (grid, point);
  TsrPoint middle;

  if (cell == TSR_NO_TARGET || grid->cells[cell] == PARTITION_HOLE)
    return TSR_NO_TARGET;

  middle = partition_locate_middle (grid, cell);
  *offset = (TsrPoint){ (point.x - middle.x) / PARTITION_CELL_SIZE,
                        (point.y - middle.y) / PARTITION_CELL_SIZE };
  return cell;
}

guint
partition_pick_edge (const PartitionGrid *grid, TsrPoint point)
{
  TsrPoint offset = { 0 };
  const guint cell = pick_digit (grid, point, &offset);

  if (fmax (fabs (offset.x), fabs (offset.y)) <= INNER_REACH)
    return PARTITION_NO_EDGE;
  if (fabs (offset.x) <= fabs (offset.y))
    return partition_edge_between (grid, cell,
                                   offset.y < 0 ? cell - grid->columns : cell + grid->columns);
  return grid->columns > 1 ? partition_edge_between (grid, cell, offset.x < 0 ? cell - 1 : cell + 1)
                           : PARTITION_NO_EDGE;
}

/* TSR_NO_TARGET if the array is too short. */
static guint
get_from_end (const GArray *array, guint steps)
{
  return array->len > steps ? g_array_index (array, guint, array->len - 1 - steps) : TSR_NO_TARGET;
}

static gboolean
are_beside (const PartitionStroke *self, guint a, guint b)
{
  return partition_edge_between (&self->grid, a, b) != PARTITION_NO_EDGE;
}

static gboolean
enter_cell (PartitionStroke *self, guint cell)
{
  const guint last = get_from_end (self->cells, 0);

  if (cell == last)
    return FALSE;

  if (cell == get_from_end (self->cells, 1))
    {
      g_array_set_size (self->cells, self->cells->len - 1);
      return TRUE;
    }
  if (last == TSR_NO_TARGET && are_beside (self, self->first, cell))
    g_array_append_val (self->cells, self->first);
  if (last != TSR_NO_TARGET && !are_beside (self, last, cell))
    {
      if (!are_beside (self, last, self->grazed) || !are_beside (self, self->grazed, cell))
        return FALSE;
      g_array_append_val (self->cells, self->grazed);
    }
  g_array_append_val (self->cells, cell);
  return TRUE;
}

static gboolean
sample (PartitionStroke *self, TsrPoint point)
{
  TsrPoint offset = { 0 };
  const guint cell = pick_digit (&self->grid, point, &offset);
  const guint edge = partition_pick_edge (&self->grid, point);
  const gboolean draws_borders = self->edges->len > 1;

  if (cell == TSR_NO_TARGET)
    return FALSE;

  if (edge == PARTITION_NO_EDGE)
    return !draws_borders && enter_cell (self, cell);

  if (self->cells->len > 0 && are_beside (self, get_from_end (self->cells, 0), cell))
    self->grazed = cell;
  if (self->cells->len > 0 || edge == get_from_end (self->edges, 0) ||
      fmin (fabs (offset.x), fabs (offset.y)) > EDGE_SPAN)
    return FALSE;
  g_array_append_val (self->edges, edge);
  return TRUE;
}

PartitionStroke *
partition_stroke_new (const PartitionGrid *grid, TsrPoint start)
{
  PartitionStroke *self = g_new0 (PartitionStroke, 1);

  self->grid = *grid;
  self->point = start;
  self->cells = g_array_new (FALSE, FALSE, sizeof (guint));
  self->edges = g_array_new (FALSE, FALSE, sizeof (guint));
  self->grazed = TSR_NO_TARGET;
  self->first = pick_digit (grid, start, &(TsrPoint){ 0 });
  sample (self, start);
  return self;
}

void
partition_stroke_free (PartitionStroke *self)
{
  g_array_unref (self->cells);
  g_array_unref (self->edges);
  g_free (self);
}

gboolean
partition_stroke_move (PartitionStroke *self, TsrPoint point)
{
  const TsrPoint from = self->point;
  const guint n_samples =
      (guint) fmin (hypot (point.x - from.x, point.y - from.y) / SAMPLE_STEP, G_MAXUINT16) + 1;
  gboolean changed = FALSE;

  /* A quick hand passes whole cells between two events. */
  for (guint i = 1; i <= n_samples; i++)
    changed |= sample (self, (TsrPoint){ from.x + (point.x - from.x) * i / n_samples,
                                         from.y + (point.y - from.y) * i / n_samples });
  self->point = point;
  return changed;
}

void
partition_stroke_apply (const PartitionStroke *self, guint8 *marks)
{
  PartitionMark mark;

  for (guint i = 1; i < self->cells->len; i++)
    partition_marks_paint (&self->grid, marks, g_array_index (self->cells, guint, i - 1),
                           g_array_index (self->cells, guint, i));
  if (self->cells->len > 0 || self->edges->len == 0)
    return;

  /* Starting on a border rubs borders out. */
  mark = marks[g_array_index (self->edges, guint, 0)] == PARTITION_MARK_BORDER
             ? PARTITION_MARK_NONE
             : PARTITION_MARK_BORDER;
  for (guint i = 0; i < self->edges->len; i++)
    marks[g_array_index (self->edges, guint, i)] = mark;
}
