/* SPDX-License-Identifier: MIT */

#include "partition-draw.h"

#include <math.h>

#include "puzzles/partition/formats/partition-text.h"

#define DIGIT_SIZE (0.46 * PARTITION_CELL_SIZE)
#define CROWDED_DIGIT_SIZE (0.68 * PARTITION_CELL_SIZE)
#define CORNER_SIZE (0.19 * PARTITION_CELL_SIZE)
#define CROWDED_CORNER_SIZE (0.27 * PARTITION_CELL_SIZE)
#define CORNER_PIXELS 10.5
#define CORNER_INSET (0.1 * PARTITION_CELL_SIZE)

#define BADGE_PIXELS 12.0
#define BADGE_ROOM_PIXELS 64.0 /* the side of a square that is as large as the group */
#define MAX_BADGES 2000

/* The glyph of each digit, and the way from the middle of a cell to its origin. */
static gboolean
select_digit_font (TsrCanvas *canvas, double size, cairo_glyph_t digits[10])
{
  g_autoptr (PangoLayout) layout = pango_layout_new (canvas->pango);
  const PangoLayoutRun *run;
  cairo_scaled_font_t *font;
  cairo_text_extents_t extents;

  pango_layout_set_text (layout, "0123456789", -1);
  run = pango_layout_get_line_readonly (layout, 0)->runs->data;
  if (run->item->analysis.font == NULL || run->glyphs->num_glyphs != 10)
    return FALSE;
  font = pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (run->item->analysis.font));
  if (font == NULL)
    return FALSE;

  cairo_set_font_face (canvas->cr, cairo_scaled_font_get_font_face (font));
  cairo_set_font_size (canvas->cr, size);
  cairo_set_font_options (canvas->cr, pango_cairo_context_get_font_options (canvas->pango));
  for (guint digit = 0; digit < 10; digit++)
    {
      digits[digit] = (cairo_glyph_t){ run->glyphs->glyphs[digit].glyph };
      cairo_glyph_extents (canvas->cr, &digits[digit], 1, &extents);
      digits[digit].x = -extents.x_advance / 2;
      digits[digit].y = digit == 0 ? -extents.y_bearing - extents.height / 2 : digits[0].y;
    }
  return TRUE;
}

/* Tens of thousands of digits can be in view, so they go to cairo as glyphs, a row at a time. */
void
partition_draw_digits (const PartitionView *view)
{
  const PartitionGrid *grid = view->grid;
  cairo_t *cr = view->canvas->cr;
  g_autofree cairo_glyph_t *glyphs = g_new (cairo_glyph_t, grid->columns);
  cairo_glyph_t digits[10];

  cairo_save (cr);
  tsr_canvas_set_color (view->canvas, view->canvas->palette->ink);
  if (select_digit_font (view->canvas,
                         view->detail == PARTITION_DETAIL_FULL ? DIGIT_SIZE : CROWDED_DIGIT_SIZE,
                         digits))
    for (guint row = view->first_row; row < view->end_row; row++)
      {
        int n_glyphs = 0;

        for (guint column = view->first_column; column < view->end_column; column++)
          {
            const guint8 digit = grid->cells[row * grid->columns + column];

            if (digit != PARTITION_HOLE)
              glyphs[n_glyphs++] = (cairo_glyph_t){
                digits[digit].index,
                PARTITION_MARGIN + (column + 0.5) * PARTITION_CELL_SIZE + digits[digit].x,
                PARTITION_MARGIN + (row + 0.5) * PARTITION_CELL_SIZE + digits[digit].y,
              };
          }
        cairo_show_glyphs (cr, glyphs, n_glyphs);
      }
  cairo_restore (cr);
}

/* In a small cell, the text in the corners takes more of the room. */
static double
get_corner_size (const PartitionView *view)
{
  return fmin (fmax (CORNER_PIXELS / view->scale, CORNER_SIZE), CROWDED_CORNER_SIZE);
}

void
partition_draw_letters (const PartitionView *view, const PartitionGrouping *grouping)
{
  const TsrTextStyle style = {
    .size = get_corner_size (view),
    .color = view->canvas->palette->ink,
    .align = TSR_ALIGN_RIGHT,
    .max_width = PARTITION_CELL_SIZE - 2 * CORNER_INSET,
  };

  if (grouping == NULL || view->detail != PARTITION_DETAIL_FULL)
    return;

  for (guint row = view->first_row; row < view->end_row; row++)
    for (guint column = view->first_column; column < view->end_column; column++)
      {
        const guint cell = row * view->grid->columns + column;
        const TsrRect box = partition_locate_cell (view->grid, cell);
        const TsrPoint at = { box.x + box.width - CORNER_INSET,
                              box.y + box.height - CORNER_INSET - 0.45 * style.size };
        PartitionName name;

        if (grouping->labels[cell] == PARTITION_NO_GROUP)
          continue;
        name = partition_label_to_name (grouping->groups[grouping->labels[cell]].name);
        tsr_canvas_label (view->canvas, at, &style, name.text);
      }
}

void
partition_draw_note (const PartitionView *view, guint cell, const char *text, TsrColor color)
{
  const double size = get_corner_size (view);
  const TsrRect box = partition_locate_cell (view->grid, cell);
  const TsrPoint at = { box.x + CORNER_INSET, box.y + CORNER_INSET + 0.35 * size };
  const TsrTextStyle style = {
    .size = size,
    .color = color,
    .bold = TRUE,
    .align = TSR_ALIGN_LEFT,
    .max_width = PARTITION_CELL_SIZE - 2 * CORNER_INSET,
  };

  if (view->detail == PARTITION_DETAIL_FULL)
    tsr_canvas_label (view->canvas, at, &style, text);
}

static void
draw_badge (TsrCanvas *canvas, TsrPoint at, double size, const PartitionGroup *group)
{
  const PartitionName name = partition_label_to_name (group->name);
  g_autofree char *text = g_strdup_printf ("%s: %u", name.text, group->sum);
  const TsrTextStyle style = { .size = size, .color = canvas->palette->ink, .bold = TRUE };
  const double width = tsr_canvas_measure_label (canvas, &style, text) + size;

  tsr_canvas_rounded_rect (
      canvas, (TsrRect){ at.x - width / 2, at.y - 0.8 * size, width, 1.6 * size }, 0.8 * size);
  tsr_canvas_fill (canvas, tsr_color_fade (canvas->palette->surface, 0.9));
  tsr_canvas_label (canvas, at, &style, text);
}

void
partition_draw_badges (const PartitionView *view, const PartitionGrouping *grouping)
{
  const TsrRect visible = tsr_canvas_get_visible_area (view->canvas);
  /* A badge grows with a large or a vector picture, so that it can be read when all of it shows. */
  const double least_size = view->canvas->vector ? 0 : BADGE_PIXELS / view->scale;
  const double size = fmax (least_size, fmin (visible.width, visible.height) / 70);

  for (guint index = 0; index < grouping->n_groups && grouping->n_groups <= MAX_BADGES; index++)
    {
      const PartitionGroup *group = &grouping->groups[index];
      const TsrPoint at = tsr_rect_center (partition_locate_cell (view->grid, group->middle_cell));

      if (sqrt (group->size) * PARTITION_CELL_SIZE >= size * BADGE_ROOM_PIXELS / BADGE_PIXELS &&
          tsr_rect_contains (tsr_rect_inset (visible, -4 * size), at))
        draw_badge (view->canvas, at, size, group);
    }
}
