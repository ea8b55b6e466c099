/* SPDX-License-Identifier: MIT */

#include "partition-figure.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/partition/formats/partition-text.h"
#include "puzzles/partition/operations/partition-operations.h"

static const PartitionGrid *
get_grid (const TsrScene *scene)
{
  return &((const PartitionState *) scene->state)->grid;
}

TsrSize
partition_figure_measure (const TsrScene *scene)
{
  return partition_measure_grid (get_grid (scene));
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  const PartitionReason *reason = partition_result_get_reason (scene->result);

  if (reason != NULL && reason->is_checked)
    partition_draw_reason (canvas, get_grid (scene), reason);
  else
    partition_draw_grid (canvas, get_grid (scene), partition_result_get_grouping (scene->result));
}

static char *
write_caption (const TsrScene *scene)
{
  const TsrResult *result = scene->result;
  const guint groups = get_grid (scene)->groups;
  g_autofree char *number = tsr_format_count (groups);

  if (result != NULL)
    return g_strdup (result->explanation != NULL ? result->explanation : result->headline);
  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("Cut the grid into %s connected group of equal size and sum.",
                                    "Cut the grid into %s connected groups of equal size and sum.",
                                    groups),
                          number);
}

guint
partition_figure_count_targets (const TsrScene *scene)
{
  return partition_grid_count_cells (get_grid (scene));
}

TsrRect
partition_figure_locate_target (const TsrScene *scene, guint target)
{
  return partition_locate_cell (get_grid (scene), target);
}

guint
partition_figure_pick_target (const TsrScene *scene, TsrPoint point)
{
  return partition_pick_cell (get_grid (scene), point);
}

char *
partition_describe_cell (const PartitionGrid *grid, guint cell)
{
  const guint row = cell / grid->columns + 1;
  const guint column = cell % grid->columns + 1;

  if (grid->cells[cell] == PARTITION_HOLE)
    /* Translators: a screen reader says this for a place in the grid that has no cell. */
    return g_strdup_printf (_ ("Row %1$u, column %2$u: hole"), row, column);
  /* Translators: a screen reader says this for a cell. The last number is its digit. */
  return g_strdup_printf (_ ("Row %1$u, column %2$u: %3$u"), row, column, grid->cells[cell]);
}

static char *
describe_target (const TsrScene *scene, guint cell)
{
  const PartitionGrid *grid = get_grid (scene);
  const PartitionGrouping *grouping = partition_result_get_grouping (scene->result);
  const PartitionReason *reason = partition_result_get_reason (scene->result);
  PartitionName name;

  if (reason != NULL && reason->is_checked)
    return partition_describe_reason_cell (grid, reason, cell);
  if (grouping == NULL || grouping->labels[cell] == PARTITION_NO_GROUP)
    return partition_describe_cell (grid, cell);
  name = partition_label_to_name (grouping->groups[grouping->labels[cell]].name);
  /* Translators: a screen reader says this for a cell, ending with its digit and its group’s
   * letter. */
  return g_strdup_printf (_ ("Row %1$u, column %2$u: %3$u, group %4$s"), cell / grid->columns + 1,
                          cell % grid->columns + 1, grid->cells[cell], name.text);
}

const TsrFigure partition_figure = {
  .measure = partition_figure_measure,
  .draw = draw,
  .caption = write_caption,
  .count_targets = partition_figure_count_targets,
  .locate_target = partition_figure_locate_target,
  .describe_target = describe_target,
  .pick_target = partition_figure_pick_target,
};
