/* SPDX-License-Identifier: MIT */

#include "partition-figure.h"
#include "partition-play-figure.h"
#include "puzzles/partition/operations/partition-operations.h"
#include "puzzles/partition/operations/partition-setting.h"

static const PartitionGrid *
get_grid (const TsrScene *scene)
{
  const PartitionProposal *self = (const PartitionProposal *) scene->result;

  return self->grid.cells != NULL ? &self->grid : partition_result_get_grid (scene->result);
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  const PartitionGrouping *grouping = ((const PartitionProposal *) scene->result)->grouping;
  const PartitionGrid *old = partition_result_get_grid (scene->result);
  const PartitionView view = partition_view_start (canvas, old);

  partition_draw_grid (canvas, get_grid (scene), grouping);
  for (guint cell = TSR_NO_TARGET;
       grouping == NULL && (cell = partition_view_next_cell (&view, cell)) != TSR_NO_TARGET;)
    if (get_grid (scene)->cells[cell] != old->cells[cell])
      {
        partition_draw_ring (&view, cell, 3.5);
        partition_draw_note (&view, cell, (char[]){ (char) ('0' + old->cells[cell]), '\0' },
                             canvas->palette->dim_ink);
      }
}

static char *
describe_target (const TsrScene *scene, guint cell)
{
  return partition_describe_cell (get_grid (scene), cell);
}

const TsrFigure partition_proposal_figure = {
  .measure = partition_figure_measure,
  .draw = draw,
  .count_targets = partition_figure_count_targets,
  .locate_target = partition_figure_locate_target,
  .describe_target = describe_target,
  .pick_target = partition_figure_pick_target,
};
