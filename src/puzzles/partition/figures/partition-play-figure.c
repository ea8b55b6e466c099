/* SPDX-License-Identifier: MIT */

#include "partition-play-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "partition-figure.h"
#include "puzzles/partition/model/partition-state.h"

#define CELL PARTITION_CELL_SIZE
#define NOTE_SIZE (0.18 * CELL)
#define INSET (0.1 * CELL)
#define JOIN_REACH (0.11 * CELL)
#define N_HATCHES 4

TsrPoint
partition_locate_middle (const PartitionGrid *grid, guint cell)
{
  return tsr_rect_center (partition_locate_cell (grid, cell));
}

/* A line through the middle of the shared side, along it or across it. */
static void
trace_at_edge (const PartitionView *view, guint cell, guint neighbor, gboolean along, double reach)
{
  const TsrPoint a = partition_locate_middle (view->grid, cell);
  const TsrPoint b = partition_locate_middle (view->grid, neighbor);
  const TsrPoint middle = { (a.x + b.x) / 2, (a.y + b.y) / 2 };
  const gboolean same_row = cell / view->grid->columns == neighbor / view->grid->columns;
  const TsrPoint arm = same_row == along ? (TsrPoint){ 0, reach } : (TsrPoint){ reach, 0 };

  tsr_canvas_line (view->canvas, (TsrPoint){ middle.x - arm.x, middle.y - arm.y },
                   (TsrPoint){ middle.x + arm.x, middle.y + arm.y });
}

void
partition_trace_edge (const PartitionView *view, guint cell, guint neighbor)
{
  trace_at_edge (view, cell, neighbor, TRUE, CELL / 2);
}

void
partition_trace_join (const PartitionView *view, guint cell, guint neighbor)
{
  trace_at_edge (view, cell, neighbor, FALSE, JOIN_REACH);
}

void
partition_stroke_dashed (const PartitionView *view, TsrColor color)
{
  const double dashes[] = { CELL / 10, CELL / 10 };

  cairo_save (view->canvas->cr);
  cairo_set_dash (view->canvas->cr, dashes, G_N_ELEMENTS (dashes), CELL / 20);
  tsr_canvas_stroke (view->canvas, color, 0.75 * PARTITION_BORDER_WIDTH);
  cairo_restore (view->canvas->cr);
}

guint
partition_view_next_cell (const PartitionView *view, guint cell)
{
  const guint columns = view->grid->columns;
  guint row = view->first_row;

  if (cell != TSR_NO_TARGET && cell % columns + 1 < view->end_column)
    return cell + 1;
  if (cell != TSR_NO_TARGET)
    row = cell / columns + 1;
  return row < view->end_row && view->first_column < view->end_column
             ? row * columns + view->first_column
             : TSR_NO_TARGET;
}

/* Pale while open, and hatched when broken, so that all three differ in greyscale too. */
static void
draw_paint (const PartitionView *view, guint cell, PartitionRegionStatus status)
{
  const TsrPalette *palette = view->canvas->palette;
  const TsrRect box = partition_locate_cell (view->grid, cell);

  if (status == PARTITION_REGION_OPEN)
    partition_draw_cell_fill (view, cell, tsr_color_fade (palette->surface, 0.45));
  if (status != PARTITION_REGION_BROKEN)
    return;

  partition_draw_cell_fill (view, cell,
                            tsr_color_mix (palette->surface, palette->tint[TSR_HUE_RED], 0.45));
  for (guint i = 1; i < 2 * N_HATCHES; i++)
    {
      const double far = fmin (i * CELL / N_HATCHES, CELL);
      const double near = i * CELL / N_HATCHES - far;

      tsr_canvas_line (view->canvas, (TsrPoint){ box.x + near, box.y + far },
                       (TsrPoint){ box.x + far, box.y + near });
    }
  tsr_canvas_stroke (view->canvas, tsr_color_fade (palette->error, 0.3), 1.5);
}

static void
draw_marks (const PartitionView *view, const PartitionPainting *painting, guint cell)
{
  const TsrPalette *palette = view->canvas->palette;
  PartitionSide sides[4];
  const guint n_sides = partition_get_sides (view->grid, cell, sides);

  for (guint i = 0; i < n_sides; i++)
    {
      const guint other = sides[i].cell;
      const guint8 mark = painting->marks[sides[i].edge];
      const gboolean inside = painting->regions->of_cell[cell] == painting->regions->of_cell[other];

      if (other > cell && mark == PARTITION_MARK_BORDER)
        partition_draw_edge (view, cell, other, inside ? palette->error : palette->ink);
      else if (other > cell && mark == PARTITION_MARK_JOIN && painting->outlines[cell] == 0)
        {
          partition_trace_join (view, cell, other);
          tsr_canvas_stroke (view->canvas, palette->dim_ink, 3);
        }
    }
}

static void
draw_tick (TsrCanvas *canvas, TsrRect box)
{
  const TsrPoint foot = { box.x + box.width - 0.22 * CELL, box.y + 0.25 * CELL };

  tsr_canvas_line (canvas, (TsrPoint){ foot.x - 0.05 * CELL, foot.y - 0.05 * CELL }, foot);
  cairo_line_to (canvas->cr, foot.x + 0.1 * CELL, foot.y - 0.12 * CELL);
  tsr_canvas_stroke (canvas, canvas->palette->ink, 2);
}

/* The running sum at the top of its first cell, and the running size at the bottom. */
static void
draw_tally (const PartitionView *view, const PartitionRegion *region, PartitionTarget target)
{
  TsrCanvas *canvas = view->canvas;
  const TsrRect box = partition_locate_cell (view->grid, region->first);
  const TsrColor color =
      region->status == PARTITION_REGION_BROKEN ? canvas->palette->error : canvas->palette->ink;
  const TsrTextStyle style = { NOTE_SIZE, color, TRUE, TSR_ALIGN_LEFT, CELL - 2 * INSET };
  const double bottom = box.y + box.height - INSET - 0.35 * NOTE_SIZE;
  const gboolean has_goal = region->status != PARTITION_REGION_FINISHED && target.size > 0;
  g_autofree char *sum = has_goal ? g_strdup_printf ("Σ%u/%u", region->sum, target.sum)
                                  : g_strdup_printf ("Σ%u", region->sum);
  g_autofree char *size = has_goal ? g_strdup_printf ("%u/%u", region->size, target.size)
                                   : g_strdup_printf ("%u", region->size);

  partition_draw_note (view, region->first, sum, color);
  if (region->status == PARTITION_REGION_FINISHED)
    draw_tick (canvas, box);
  else
    tsr_canvas_label (canvas, (TsrPoint){ box.x + INSET, bottom }, &style, size);
}

static void
draw_brush (const PartitionView *view, guint cell)
{
  tsr_canvas_circle (view->canvas, partition_locate_middle (view->grid, cell), 0.27 * CELL);
  tsr_canvas_fill (view->canvas, tsr_color_fade (view->canvas->palette->ink, 0.18));
}

static void
draw_shine (const PartitionView *view, guint cell, double progress)
{
  const PartitionGrid *grid = view->grid;
  const guint diagonal = cell / grid->columns + cell % grid->columns;
  const double width = 0.25;
  const double distance = fabs ((double) diagonal / (grid->rows + grid->columns) -
                                (progress * (1 + 2 * width) - width));

  if (distance < width)
    partition_draw_cell_fill (view, cell, (TsrColor){ 1, 1, 1, 0.7 * (1 - distance / width) });
}

static void
draw_game (const PartitionView *view, const PartitionPlayOverlay *overlay)
{
  const PartitionPainting *painting = overlay->painting;
  guint cell = TSR_NO_TARGET;

  partition_draw_cells (view, painting->grouping);
  while ((cell = partition_view_next_cell (view, cell)) != TSR_NO_TARGET)
    if (painting->grouping->labels[cell] != PARTITION_NO_GROUP)
      {
        draw_paint (view, cell, partition_regions_at (painting->regions, cell)->status);
        draw_shine (view, cell, overlay->celebration);
      }
  if (overlay->brush != TSR_NO_TARGET)
    draw_brush (view, overlay->brush);

  partition_draw_rules (view);
  partition_draw_borders (view, painting->outlines);
  while ((cell = partition_view_next_cell (view, cell)) != TSR_NO_TARGET)
    {
      draw_marks (view, painting, cell);
      if (view->detail == PARTITION_DETAIL_FULL &&
          painting->grouping->labels[cell] != PARTITION_NO_GROUP &&
          partition_regions_at (painting->regions, cell)->first == cell)
        draw_tally (view, partition_regions_at (painting->regions, cell),
                    painting->regions->target);
    }
  if (overlay->hint != NULL)
    partition_draw_hint (view, overlay->hint, overlay->stage);
  partition_draw_digits (view);
}

/* The scene's overlay, or else a plain one whose painting is left in @owned. */
static PartitionPlayOverlay
get_overlay (const TsrScene *scene, PartitionPainting **owned)
{
  const PartitionState *state = (const PartitionState *) scene->state;
  g_autofree guint8 *marks = NULL;

  if (scene->overlay != NULL)
    return *(const PartitionPlayOverlay *) scene->overlay;

  marks = partition_game_dup_marks (state->game, &state->grid);
  *owned = partition_painting_new (&state->grid, marks, NULL);
  return (PartitionPlayOverlay){ .painting = *owned, .brush = TSR_NO_TARGET };
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  g_autoptr (PartitionPainting) owned = NULL;
  const PartitionPlayOverlay overlay = get_overlay (scene, &owned);
  const PartitionView view =
      partition_view_start (canvas, &((const PartitionState *) scene->state)->grid);

  if (view.detail == PARTITION_DETAIL_OVERVIEW)
    partition_draw_overview (
        &view, overlay.painting->grouping->n_groups > 0 ? overlay.painting->grouping : NULL);
  else
    draw_game (&view, &overlay);
}

static char *
write_caption (const TsrScene *scene)
{
  return partition_figure.caption (scene);
}

static char *
describe_region (const PartitionRegion *region)
{
  if (region->status == PARTITION_REGION_FINISHED)
    /* Translators: a screen reader says this of a cell. */
    return g_strdup (_ ("in a finished group"));
  if (region->status == PARTITION_REGION_BROKEN)
    /* Translators: a screen reader says this of a cell. The placeholders are numbers. */
    return g_strdup_printf (_ ("in a broken region of size %1$u and sum %2$u"), region->size,
                            region->sum);
  /* Translators: a screen reader says this of a cell. The placeholders are numbers. */
  return g_strdup_printf (_ ("in a region of size %1$u and sum %2$u"), region->size, region->sum);
}

static const char *
describe_border (const PartitionGrid *grid, guint cell, guint neighbor)
{
  if (cell / grid->columns != neighbor / grid->columns)
    /* Translators: a screen reader says this of a cell. */
    return neighbor < cell ? _ ("border above") : _ ("border below");
  /* Translators: a screen reader says this of a cell. */
  return neighbor < cell ? _ ("border on the left") : _ ("border on the right");
}

static char *
describe_target (const TsrScene *scene, guint cell)
{
  const PartitionGrid *grid = &((const PartitionState *) scene->state)->grid;
  g_autoptr (PartitionPainting) owned = NULL;
  const PartitionPlayOverlay overlay = get_overlay (scene, &owned);
  g_autoptr (GPtrArray) facts = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  PartitionSide sides[4];
  const guint n_sides = partition_get_sides (grid, cell, sides);

  g_ptr_array_add (facts, partition_describe_cell (grid, cell));
  if (overlay.painting->grouping->labels[cell] != PARTITION_NO_GROUP)
    g_ptr_array_add (facts,
                     describe_region (partition_regions_at (overlay.painting->regions, cell)));
  for (guint i = 0; i < n_sides; i++)
    if (overlay.painting->marks[sides[i].edge] == PARTITION_MARK_BORDER)
      g_ptr_array_add (facts, g_strdup (describe_border (grid, cell, sides[i].cell)));
  if (cell == overlay.brush)
    /* Translators: a screen reader says this of the cell that the next one will be joined to. */
    g_ptr_array_add (facts, g_strdup (_ ("painting from here")));
  return g_strjoinv ("; ", (GStrv) facts->pdata);
}

const TsrFigure partition_play_figure = {
  .measure = partition_figure_measure,
  .draw = draw,
  .caption = write_caption,
  .count_targets = partition_figure_count_targets,
  .locate_target = partition_figure_locate_target,
  .describe_target = describe_target,
  .pick_target = partition_figure_pick_target,
};
