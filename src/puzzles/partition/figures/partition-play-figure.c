/* SPDX-License-Identifier: MIT */

#include "partition-play-figure.h"

#include <math.h>

#include "core/tsr-i18n.h"
#include "partition-figure.h"
#include "puzzles/partition/model/partition-state.h"

#define CELL PARTITION_CELL_SIZE
#define NOTE_SIZE (0.18 * CELL)
#define INSET (0.1 * CELL)
#define N_HATCHES 4

TsrPoint
partition_locate_middle (const PartitionGrid *grid, guint cell)
{
  return tsr_rect_center (partition_locate_cell (grid, cell));
}

void
partition_trace_edge (const PartitionView *view, guint cell, guint neighbor)
{
  const TsrRect first = partition_locate_cell (view->grid, MIN (cell, neighbor));
  const TsrRect second = partition_locate_cell (view->grid, MAX (cell, neighbor));

  tsr_canvas_line (view->canvas, (TsrPoint){ second.x, second.y },
                   (TsrPoint){ first.x + CELL, first.y + CELL });
}

void
partition_trace_outline (const PartitionView *view, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const guint cell = g_array_index (cells, guint, i);
      PartitionSide sides[4];

      for (guint side = partition_get_sides (view->grid, cell, sides); side-- > 0;)
        if (!partition_cells_contain (cells, sides[side].cell))
          partition_trace_edge (view, cell, sides[side].cell);
    }
}

void
partition_trace_mark (const PartitionView *view, guint edge, PartitionMark mark)
{
  const guint first = partition_edge_get_first (edge);
  const guint second = partition_edge_get_second (view->grid, edge);

  if (mark == PARTITION_MARK_BORDER)
    partition_trace_edge (view, first, second);
  else
    tsr_canvas_line (view->canvas, partition_locate_middle (view->grid, first),
                     partition_locate_middle (view->grid, second));
}

void
partition_stroke_band (const PartitionView *view, TsrColor color, double cells)
{
  cairo_save (view->canvas->cr);
  cairo_set_line_cap (view->canvas->cr, CAIRO_LINE_CAP_ROUND);
  tsr_canvas_stroke (view->canvas, color, cells * CELL);
  cairo_restore (view->canvas->cr);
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

/* Adds to the path each visible @mark among @marks that is not in a finished group. */
static void
trace_marks (const PartitionView *view,
             const PartitionPainting *painting,
             const guint8 *marks,
             PartitionMark mark)
{
  for (guint cell = TSR_NO_TARGET; (cell = partition_view_next_cell (view, cell)) != TSR_NO_TARGET;)
    {
      PartitionSide sides[4];

      for (guint i = partition_get_sides (view->grid, cell, sides); i-- > 0;)
        if (marks[sides[i].edge] == mark && painting->outlines[cell] == 0)
          partition_trace_mark (view, sides[i].edge, mark);
    }
}

static void
draw_borders (const PartitionView *view, const PartitionPainting *painting, guint cell)
{
  const TsrPalette *palette = view->canvas->palette;
  const guint32 *regions = painting->regions->of_cell;
  PartitionSide sides[4];

  for (guint i = partition_get_sides (view->grid, cell, sides); i-- > 0;)
    if (sides[i].cell > cell && painting->marks[sides[i].edge] == PARTITION_MARK_BORDER)
      partition_draw_edge (view, cell, sides[i].cell,
                           regions[cell] == regions[sides[i].cell] ? palette->error : palette->ink);
}

static void
draw_pencil (const PartitionView *view, const PartitionPainting *painting, const guint8 *pencil)
{
  const TsrColor color = view->canvas->palette->strong[TSR_HUE_PURPLE];

  trace_marks (view, painting, pencil, PARTITION_MARK_JOIN);
  partition_stroke_band (view, tsr_color_fade (color, 0.25), PARTITION_JOIN_WIDTH / 2);
  trace_marks (view, painting, pencil, PARTITION_MARK_BORDER);
  partition_stroke_dashed (view, color);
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
draw_tally (const PartitionView *view,
            const PartitionRegion *region,
            PartitionTarget target,
            gboolean has_sum)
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

  if (has_sum)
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
  const TsrPalette *palette = view->canvas->palette;
  const gboolean is_grey =
      overlay->hint.hint != NULL && overlay->hint.stage > PARTITION_STAGE_WHERE;
  guint cell = TSR_NO_TARGET;

  /* While a hint shows its evidence, the only colours are its own. */
  partition_draw_cells (view, is_grey ? NULL : painting->grouping);
  while ((cell = partition_view_next_cell (view, cell)) != TSR_NO_TARGET)
    if (painting->grouping->labels[cell] != PARTITION_NO_GROUP)
      {
        if (is_grey)
          partition_draw_cell_fill (view, cell, tsr_color_fade (palette->ink, 0.12));
        draw_paint (view, cell, partition_regions_at (painting->regions, cell)->status);
        draw_shine (view, cell, overlay->celebration);
      }
  if (overlay->brush != TSR_NO_TARGET)
    draw_brush (view, overlay->brush);

  partition_draw_rules (view);
  trace_marks (view, painting, painting->marks, PARTITION_MARK_JOIN);
  partition_stroke_band (view, tsr_color_fade (palette->ink, palette->high_contrast ? 0.25 : 0.14),
                         PARTITION_JOIN_WIDTH);
  partition_draw_borders (view, painting->outlines);
  while ((cell = partition_view_next_cell (view, cell)) != TSR_NO_TARGET)
    {
      draw_borders (view, painting, cell);
      if (view->detail == PARTITION_DETAIL_FULL &&
          painting->grouping->labels[cell] != PARTITION_NO_GROUP &&
          partition_regions_at (painting->regions, cell)->first == cell)
        draw_tally (view, partition_regions_at (painting->regions, cell), painting->regions->target,
                    !overlay->is_sketch);
    }
  if (overlay->pencil != NULL)
    draw_pencil (view, painting, overlay->pencil);
  for (cell = 0; cell < MIN (painting->n_cells, 32); cell++)
    if (overlay->ringed >> cell & 1)
      partition_draw_ring (view, cell, 2);
  if (overlay->hint.hint != NULL)
    partition_draw_hint (view, &overlay->hint);
  if (!overlay->is_sketch)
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
  return (PartitionPlayOverlay){ .painting = *owned,
                                 .brush = TSR_NO_TARGET,
                                 .pencil = state->game != NULL ? state->game->pencil : NULL };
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

static gboolean
has_mark (const guint8 *marks, const PartitionSide *sides, guint n_sides)
{
  while (n_sides > 0 && marks[sides[n_sides - 1].edge] == PARTITION_MARK_NONE)
    n_sides--;
  return n_sides > 0;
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
  if (overlay.pencil != NULL && has_mark (overlay.pencil, sides, n_sides))
    /* Translators: a screen reader says this of a cell. */
    g_ptr_array_add (facts, g_strdup (_ ("has pencil marks")));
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
