/* SPDX-License-Identifier: MIT */

#include "partition-draw.h"

#include <math.h>

/* The least size of a cell, in pixels, for each level of detail. */
#define DIGITS_PIXELS 10
#define FULL_PIXELS 22
/* A vector picture can be enlarged, so only the size of its file limits the detail. */
#define VECTOR_DIGITS_CELLS (500 * 500)
#define VECTOR_FULL_CELLS (100 * 100)

#define NO_FILL (TSR_N_HUES + 1)

TsrSize
partition_measure_grid (const PartitionGrid *grid)
{
  return (TsrSize){ grid->columns * PARTITION_CELL_SIZE + 2 * PARTITION_MARGIN,
                    grid->rows * PARTITION_CELL_SIZE + 2 * PARTITION_MARGIN };
}

TsrRect
partition_locate_cell (const PartitionGrid *grid, guint cell)
{
  const guint row = cell / grid->columns;
  const guint column = cell % grid->columns;

  return (TsrRect){ PARTITION_MARGIN + column * PARTITION_CELL_SIZE,
                    PARTITION_MARGIN + row * PARTITION_CELL_SIZE, PARTITION_CELL_SIZE,
                    PARTITION_CELL_SIZE };
}

static double
to_cells (double coordinate)
{
  return floor ((coordinate - PARTITION_MARGIN) / PARTITION_CELL_SIZE);
}

guint
partition_pick_cell (const PartitionGrid *grid, TsrPoint point)
{
  const double row = to_cells (point.y);
  const double column = to_cells (point.x);

  if (row >= 0 && row < grid->rows && column >= 0 && column < grid->columns)
    return (guint) row * grid->columns + (guint) column;
  return TSR_NO_TARGET;
}

static guint
clamp_line (double line, guint n_lines)
{
  return (guint) fmin (fmax (line, 0), n_lines);
}

PartitionView
partition_view_start (TsrCanvas *canvas, const PartitionGrid *grid)
{
  const TsrRect area =
      tsr_rect_inset (tsr_canvas_get_visible_area (canvas), -PARTITION_BORDER_WIDTH);
  const guint n_cells = partition_grid_count_cells (grid);
  const double scale = tsr_canvas_get_scale (canvas);
  const double pixels = scale * PARTITION_CELL_SIZE;
  PartitionDetail detail = PARTITION_DETAIL_OVERVIEW;

  if (canvas->vector ? n_cells <= VECTOR_FULL_CELLS : pixels >= FULL_PIXELS)
    detail = PARTITION_DETAIL_FULL;
  else if (canvas->vector ? n_cells <= VECTOR_DIGITS_CELLS : pixels >= DIGITS_PIXELS)
    detail = PARTITION_DETAIL_DIGITS;

  return (PartitionView){
    .canvas = canvas,
    .grid = grid,
    .first_row = clamp_line (to_cells (area.y), grid->rows),
    .end_row = clamp_line (to_cells (area.y + area.height) + 1, grid->rows),
    .first_column = clamp_line (to_cells (area.x), grid->columns),
    .end_column = clamp_line (to_cells (area.x + area.width) + 1, grid->columns),
    .scale = scale,
    .detail = detail,
  };
}

/* Where two lines of the grid cross, on a whole pixel. */
static TsrPoint
locate_corner (const PartitionView *view, guint row, guint column)
{
  const TsrPoint point = { PARTITION_MARGIN + column * PARTITION_CELL_SIZE,
                           PARTITION_MARGIN + row * PARTITION_CELL_SIZE };

  return view->canvas->vector ? point : tsr_canvas_snap (view->canvas, point);
}

static void
add_cells (const PartitionView *view, guint row, guint first_column, guint end_column)
{
  const TsrPoint from = locate_corner (view, row, first_column);
  const TsrPoint to = locate_corner (view, row + 1, end_column);

  cairo_rectangle (view->canvas->cr, from.x, from.y, to.x - from.x, to.y - from.y);
}

/* A hue, TSR_N_HUES for the plain surface, or NO_FILL. */
static inline guint
get_fill (const PartitionGrid *grid, const PartitionGrouping *grouping, guint cell)
{
  if (grid->cells[cell] == PARTITION_HOLE)
    return NO_FILL;
  if (grouping == NULL || grouping->labels[cell] == PARTITION_NO_GROUP)
    return TSR_N_HUES;
  return grouping->groups[grouping->labels[cell]].hue;
}

void
partition_draw_cells (const PartitionView *view, const PartitionGrouping *grouping)
{
  const TsrPalette *palette = view->canvas->palette;

  /* One path for each colour leaves no seams between rows. */
  for (guint fill = grouping != NULL ? 0 : TSR_N_HUES; fill <= TSR_N_HUES; fill++)
    {
      for (guint row = view->first_row; row < view->end_row; row++)
        for (guint column = view->first_column; column < view->end_column; column++)
          {
            const guint first = column;

            while (column < view->end_column &&
                   get_fill (view->grid, grouping, row * view->grid->columns + column) == fill)
              column++;
            if (column > first)
              add_cells (view, row, first, column);
          }
      tsr_canvas_fill (view->canvas, fill < TSR_N_HUES ? palette->tint[fill] : palette->surface);
    }
}

void
partition_draw_cell_fill (const PartitionView *view, guint cell, TsrColor color)
{
  const guint column = cell % view->grid->columns;

  add_cells (view, cell / view->grid->columns, column, column + 1);
  tsr_canvas_fill (view->canvas, color);
}

/* How far a line reaches on either side of its place, in whole pixels on a screen. */
typedef struct
{
  double before, after;
  gboolean round;
} Pen;

static Pen
make_pen (const PartitionView *view, double width, guint least_pixels, guint most_pixels)
{
  const double pixels = fmin (fmax (round (width * view->scale), least_pixels), most_pixels);

  if (view->canvas->vector)
    return (Pen){ width / 2, width / 2, FALSE };
  return (Pen){ floor (pixels / 2) / view->scale, ceil (pixels / 2) / view->scale, pixels >= 4 };
}

static Pen
make_border_pen (const PartitionView *view)
{
  return make_pen (view, PARTITION_BORDER_WIDTH, view->detail == PARTITION_DETAIL_FULL ? 3 : 2,
                   G_MAXUINT);
}

/* Lines are filled boxes, which cairo draws many times faster than strokes. */
static void
add_line (const PartitionView *view, const Pen *pen, TsrPoint from, TsrPoint to)
{
  const double width = pen->before + pen->after;
  const TsrRect box = { from.x - pen->before, from.y - pen->before, to.x - from.x + width,
                        to.y - from.y + width };

  if (pen->round)
    tsr_canvas_rounded_rect (view->canvas, box, width / 2);
  else
    cairo_rectangle (view->canvas->cr, box.x, box.y, box.width, box.height);
}

/* What lies on one side of a line. The outside and the holes are one region. */
static inline gint64
get_region (const PartitionGrid *grid, const guint32 *labels, guint row, guint column)
{
  if (row >= grid->rows || column >= grid->columns ||
      grid->cells[row * grid->columns + column] == PARTITION_HOLE)
    return -1;
  return labels != NULL ? labels[row * grid->columns + column] : 0;
}

/* Whether the side above the cell, or else the one to its left, takes a border or a rule. */
static inline gboolean
has_line (const PartitionGrid *grid,
          const guint32 *labels,
          gboolean border,
          gboolean above,
          guint row,
          guint column)
{
  const gint64 here = get_region (grid, labels, row, column);
  const gint64 there = get_region (grid, labels, row - (above ? 1 : 0), column - (above ? 0 : 1));

  return border ? here != there : here >= 0 && there >= 0;
}

static void
add_lines (const PartitionView *view, const Pen *pen, const guint32 *labels, gboolean border)
{
  for (guint row = view->first_row; row <= view->end_row; row++)
    for (guint column = view->first_column; column < view->end_column; column++)
      {
        const guint first = column;

        while (column < view->end_column &&
               has_line (view->grid, labels, border, TRUE, row, column))
          column++;
        if (column > first)
          add_line (view, pen, locate_corner (view, row, first), locate_corner (view, row, column));
      }
  for (guint column = view->first_column; column <= view->end_column; column++)
    for (guint row = view->first_row; row < view->end_row; row++)
      {
        const guint first = row;

        while (row < view->end_row && has_line (view->grid, labels, border, FALSE, row, column))
          row++;
        if (row > first)
          add_line (view, pen, locate_corner (view, first, column),
                    locate_corner (view, row, column));
      }
}

void
partition_draw_rules (const PartitionView *view)
{
  const TsrPalette *palette = view->canvas->palette;
  const Pen pen = make_pen (view, 0.8, 1, 3);

  add_lines (view, &pen, NULL, FALSE);
  tsr_canvas_fill (view->canvas, tsr_color_fade (palette->ink, palette->high_contrast ? 0.6 : 0.2));
}

void
partition_draw_borders (const PartitionView *view, const guint32 *labels)
{
  const Pen pen = make_border_pen (view);

  add_lines (view, &pen, labels, TRUE);
  tsr_canvas_fill (view->canvas, view->canvas->palette->ink);
}

void
partition_draw_edge (const PartitionView *view, guint cell, guint neighbor, TsrColor color)
{
  const guint columns = view->grid->columns;
  const guint first = MIN (cell, neighbor);
  const guint second = MAX (cell, neighbor);
  const Pen pen = make_border_pen (view);

  /* It runs from the top left of the later cell to the bottom right of the earlier one. */
  add_line (view, &pen, locate_corner (view, second / columns, second % columns),
            locate_corner (view, first / columns + 1, first % columns + 1));
  tsr_canvas_fill (view->canvas, color);
}

static void
draw_sums (const PartitionView *view, const PartitionGrouping *grouping)
{
  for (guint row = view->first_row; row < view->end_row; row++)
    for (guint column = view->first_column; column < view->end_column; column++)
      {
        const guint cell = row * view->grid->columns + column;
        const guint32 label = grouping->labels[cell];
        char sum[16];

        if (label == PARTITION_NO_GROUP || grouping->groups[label].first_cell != cell)
          continue;
        g_snprintf (sum, sizeof sum, "%u", grouping->groups[label].sum);
        partition_draw_note (view, cell, sum, view->canvas->palette->ink);
      }
}

static void
draw_ink (const PartitionView *view, const PartitionGrouping *grouping)
{
  partition_draw_rules (view);
  partition_draw_borders (view, grouping != NULL ? grouping->labels : NULL);
  partition_draw_digits (view);
  partition_draw_letters (view, grouping);
}

void
partition_draw_grid (TsrCanvas *canvas,
                     const PartitionGrid *grid,
                     const PartitionGrouping *grouping)
{
  const PartitionView view = partition_view_start (canvas, grid);

  if (view.detail == PARTITION_DETAIL_OVERVIEW)
    partition_draw_overview (&view, grouping);
  else
    {
      partition_draw_cells (&view, grouping);
      draw_ink (&view, grouping);
    }
  if (grouping != NULL && view.detail == PARTITION_DETAIL_FULL)
    draw_sums (&view, grouping);
  else if (grouping != NULL && view.detail == PARTITION_DETAIL_OVERVIEW)
    partition_draw_badges (&view, grouping);
}

void
partition_draw_for_print (TsrCanvas *canvas,
                          TsrRect area,
                          const PartitionGrid *grid,
                          const guint32 *labels)
{
  g_autoptr (PartitionGrouping) grouping =
      labels != NULL ? partition_grouping_new (grid, labels) : NULL;
  const TsrSize size = partition_measure_grid (grid);
  const TsrRect box = tsr_rect_fit (area, size);
  PartitionView view;

  if (box.width <= 0 || box.height <= 0)
    return;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, box.x, box.y);
  cairo_scale (canvas->cr, box.width / size.width, box.height / size.height);
  view = partition_view_start (canvas, grid);
  if (view.detail == PARTITION_DETAIL_OVERVIEW)
    partition_draw_overview (&view, grouping);
  else
    draw_ink (&view, grouping);
  cairo_restore (canvas->cr);
}
