/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "partition-figure.h"
#include "partition-play-figure.h"
#include "puzzles/partition/operations/partition-play.h"

static const PartitionReport *
get_report (const TsrScene *scene)
{
  const gboolean is_report =
      scene->result != NULL && scene->result->operation == &partition_inspect_operation;

  return is_report ? (const PartitionReport *) scene->result : NULL;
}

/* The borders of the second solution, where the two differ. */
static void
draw_other_cut (const PartitionView *view, const PartitionReport *report)
{
  const guint32 *contested = report->contested->labels;
  guint cell = TSR_NO_TARGET;

  for (guint pass = 0; pass < 2; pass++)
    {
      while ((cell = partition_view_next_cell (view, cell)) != TSR_NO_TARGET)
        {
          PartitionSide sides[4];

          for (guint i = contested[cell] != PARTITION_NO_GROUP
                             ? partition_get_sides (view->grid, cell, sides)
                             : 0;
               i-- > 0;)
            if (sides[i].cell > cell && contested[sides[i].cell] != PARTITION_NO_GROUP &&
                report->solutions[1][cell] != report->solutions[1][sides[i].cell])
              partition_trace_edge (view, cell, sides[i].cell);
        }
      /* A pale line underneath lets the dashes show on a border that both solutions have. */
      if (pass == 0)
        tsr_canvas_stroke (view->canvas, view->canvas->palette->surface,
                           0.5 * PARTITION_BORDER_WIDTH);
      else
        partition_stroke_dashed (view, view->canvas->palette->accent);
    }
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  const PartitionGrid *grid = &((const PartitionState *) scene->state)->grid;
  const PartitionReport *report = get_report (scene);
  const PartitionView view = partition_view_start (canvas, grid);
  const PartitionGrouping *grouping = NULL;

  if (report != NULL)
    grouping = scene->step > 0 ? report->whole : report->contested;
  if (report != NULL && report->reason != NULL && report->reason->is_checked)
    partition_draw_reason (canvas, grid, report->reason);
  else
    partition_draw_grid (canvas, grid, grouping);
  if (report != NULL && report->contested != NULL && view.detail != PARTITION_DETAIL_OVERVIEW)
    draw_other_cut (&view, report);
}

static char *
describe_target (const TsrScene *scene, guint cell)
{
  const PartitionReport *report = get_report (scene);
  const PartitionGrid *grid = &((const PartitionState *) scene->state)->grid;
  g_autofree char *name = partition_describe_cell (grid, cell);

  if (report != NULL && report->reason != NULL && report->reason->is_checked)
    return partition_describe_reason_cell (grid, report->reason, cell);
  if (report == NULL || report->contested == NULL ||
      report->contested->labels[cell] == PARTITION_NO_GROUP)
    return g_steal_pointer (&name);
  /* Translators: a screen reader says this of a cell. */
  return g_strjoin ("; ", name, _ ("where two solutions differ"), NULL);
}

const TsrFigure partition_report_figure = {
  .measure = partition_figure_measure,
  .draw = draw,
  .count_targets = partition_figure_count_targets,
  .locate_target = partition_figure_locate_target,
  .describe_target = describe_target,
  .pick_target = partition_figure_pick_target,
};
