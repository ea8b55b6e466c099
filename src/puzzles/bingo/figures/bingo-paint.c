/* SPDX-License-Identifier: MIT */

#include "bingo-paint.h"

#include <math.h>

#include "render/tsr-image.h"

TsrHue
bingo_pool_get_hue (guint pool)
{
  static const TsrHue hues[] = { TSR_HUE_BLUE, TSR_HUE_RED, TSR_HUE_PURPLE, TSR_HUE_GREEN,
                                 TSR_HUE_ORANGE };

  return hues[pool % G_N_ELEMENTS (hues)];
}

/* The band over the columns, in cells. */
static double
measure_band (const BingoFormat *format)
{
  if (format->letters != NULL)
    return 1;
  return bingo_format_can_plan (format) ? 0.4 : 0;
}

double
bingo_card_get_aspect (const BingoFormat *format)
{
  return (format->n_rows + measure_band (format)) / format->n_columns;
}

BingoMarks
bingo_marks_after (const BingoCard *card, BingoWin win, const BingoCalls *calls, guint n_made)
{
  const BingoSchedule schedule = bingo_calls_get_schedule (calls);

  return (BingoMarks){ bingo_card_get_daubed (card, &schedule, n_made),
                       n_made >= win.call ? win.mask : 0 };
}

static void
paint_star (TsrCanvas *canvas, TsrPoint center, double radius, TsrColor color)
{
  for (guint corner = 0; corner < 10; corner++)
    {
      const double reach = corner % 2 == 0 ? radius : 0.45 * radius;

      cairo_line_to (canvas->cr, center.x + reach * sin (corner * G_PI / 5),
                     center.y + 0.06 * radius - reach * cos (corner * G_PI / 5));
    }
  cairo_close_path (canvas->cr);
  tsr_canvas_fill (canvas, color);
}

/* Adds the free cell if it lies between two of @cells, as part of a line. */
static BingoMask
join_through_centre (const BingoFormat *format, BingoMask cells)
{
  const guint strides[] = { 1, format->n_rows - 1, format->n_rows, format->n_rows + 1 };

  for (guint i = 0; i < G_N_ELEMENTS (strides); i++)
    if ((cells & format->free_cells >> strides[i]) && (cells & format->free_cells << strides[i]))
      return cells | format->free_cells;
  return cells;
}

static TsrRect
locate_cell (TsrRect area, const BingoFormat *format, guint row, guint column)
{
  const double side = area.width / format->n_columns;

  return (TsrRect){ area.x + column * side, area.y + (row + measure_band (format)) * side, side,
                    side };
}

static void
paint_fills (TsrCanvas *canvas, TsrRect area, const BingoFormat *format, const BingoCard *card)
{
  const TsrRect first = locate_cell (area, format, 0, 0);

  cairo_save (canvas->cr);
  tsr_canvas_rounded_rect (canvas, area, 0.2 * first.width);
  cairo_clip (canvas->cr);
  for (guint column = 0; measure_band (format) > 0 && column < format->n_columns; column++)
    {
      /* Each band runs under the next, which leaves no seam. */
      cairo_rectangle (canvas->cr, area.x + column * first.width, area.y, 1.5 * first.width,
                       first.height);
      tsr_canvas_fill (canvas, canvas->palette->strong[bingo_pool_get_hue (column)]);
    }
  cairo_rectangle (canvas->cr, area.x, first.y, area.width, area.height);
  tsr_canvas_fill (canvas, canvas->palette->surface);

  for (guint cell = 0;
       bingo_format_has_tickets (format) && cell < bingo_format_count_cells (format); cell++)
    if (card->cells[cell] == 0)
      tsr_canvas_rounded_rect (
          canvas, locate_cell (area, format, cell % format->n_rows, cell / format->n_rows), 0);
  tsr_canvas_fill (canvas, canvas->palette->tint[TSR_HUE_BLUE]);
  cairo_restore (canvas->cr);
}

static void
paint_frame (TsrCanvas *canvas, TsrRect area, const BingoFormat *format, gboolean saves_ink)
{
  const TsrPalette *palette = canvas->palette;
  const TsrRect first = locate_cell (area, format, 0, 0);
  const double side = first.width;
  const double band = first.y - area.y;
  const TsrTextStyle heading = { .size = 0.56 * band,
                                 .color = saves_ink ? palette->ink : palette->on_color,
                                 .bold = !saves_ink };

  for (guint column = 1; column < format->n_columns; column++)
    tsr_canvas_line (canvas, (TsrPoint){ area.x + column * side, first.y },
                     (TsrPoint){ area.x + column * side, area.y + area.height });
  for (guint row = saves_ink && band > 0 ? 0 : 1; row < format->n_rows; row++)
    tsr_canvas_line (canvas, (TsrPoint){ area.x, first.y + row * side },
                     (TsrPoint){ area.x + area.width, first.y + row * side });
  tsr_canvas_stroke (canvas, saves_ink ? palette->dim_ink : palette->line,
                     (saves_ink ? 0.008 : 0.02) * side);
  tsr_canvas_rounded_rect (canvas, area, 0.2 * side);
  tsr_canvas_stroke (canvas, palette->dim_ink, (saves_ink ? 0.012 : 0.025) * side);

  for (guint column = 0; band > 0 && column < format->n_columns; column++)
    tsr_canvas_label (canvas, (TsrPoint){ area.x + (column + 0.5) * side, area.y + band / 2 },
                      &heading, bingo_pool_get_name (format, column).text);
}

void
bingo_paint_word (TsrCanvas *canvas, TsrRect area, const BingoWord *word, const TsrTextStyle *style)
{
  if (word->picture == NULL || !tsr_image_draw (word->picture, canvas, area))
    tsr_canvas_fit_text (canvas, area, style, word->text);
}

static void
paint_cell (TsrCanvas *canvas,
            TsrRect place,
            const BingoFormat *format,
            guint ball,
            BingoMask cell,
            BingoMarks marks)
{
  const TsrPalette *palette = canvas->palette;
  const double side = place.width;
  const BingoWord *word = ball != 0 ? bingo_ball_get_word (format, ball) : NULL;
  const TsrTextStyle style = { .size = (word != NULL                        ? 0.34
                                        : bingo_format_has_tickets (format) ? 0.5
                                                                            : 0.42) *
                                       side,
                               .color = marks.winning & cell ? palette->on_color : palette->ink,
                               .bold = !marks.saves_ink };

  if (((marks.winning | marks.daubed) & cell) && format->words != NULL)
    tsr_canvas_rounded_rect (canvas, tsr_rect_inset (place, 0.04 * side), 0.14 * side);
  else if ((marks.winning | marks.daubed) & cell)
    tsr_canvas_circle (canvas, tsr_rect_center (place), 0.41 * side);
  if (marks.winning & cell)
    tsr_canvas_fill (canvas, palette->success);
  else if (marks.daubed & cell)
    tsr_canvas_fill_and_stroke (canvas, palette->tint[TSR_HUE_YELLOW],
                                palette->strong[TSR_HUE_YELLOW], 0.03 * side);

  if (format->free_cells & cell)
    paint_star (canvas, tsr_rect_center (place), (marks.saves_ink ? 0.16 : 0.28) * side,
                marks.winning & cell ? palette->on_color : palette->dim_ink);
  else if (word != NULL)
    bingo_paint_word (canvas, tsr_rect_inset (place, 0.09 * side), word, &style);
  else if (ball != 0)
    tsr_canvas_labelf (canvas, tsr_rect_center (place), &style, "%u", ball);
}

void
bingo_paint_card (TsrCanvas *canvas,
                  TsrRect area,
                  const BingoFormat *format,
                  const BingoCard *card,
                  BingoMarks marks)
{
  area = tsr_rect_fit (area, (TsrSize){ 1, bingo_card_get_aspect (format) });
  if (!marks.saves_ink)
    paint_fills (canvas, area, format, card);
  paint_frame (canvas, area, format, marks.saves_ink);
  marks.winning = join_through_centre (format, marks.winning);

  for (guint row = 0; row < format->n_rows; row++)
    for (guint column = 0; column < format->n_columns; column++)
      {
        const guint cell = bingo_cell_at (format, row, column);

        paint_cell (canvas, locate_cell (area, format, row, column), format, card->cells[cell],
                    BINGO_BIT (cell), marks);
      }
}

static void
paint_shape (
    TsrCanvas *canvas, TsrPoint corner, double side, const BingoFormat *format, BingoMask shape)
{
  shape = join_through_centre (format, shape);
  for (guint wanted = 0; wanted <= 1; wanted++)
    {
      for (guint row = 0; row < format->n_rows; row++)
        for (guint column = 0; column < format->n_columns; column++)
          if (((shape >> bingo_cell_at (format, row, column)) & 1) == wanted)
            tsr_canvas_rounded_rect (canvas,
                                     (TsrRect){ corner.x + column * side, corner.y + row * side,
                                                0.86 * side, 0.86 * side },
                                     0.18 * side);
      tsr_canvas_fill (canvas, wanted ? canvas->palette->accent
                                      : tsr_color_fade (canvas->palette->ink, 0.14));
    }
}

void
bingo_paint_shapes (TsrCanvas *canvas,
                    TsrRect area,
                    const BingoFormat *format,
                    const BingoPattern *pattern)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (format, pattern);
  const double gap = 1.25;
  const TsrSize pitch = { format->n_columns + gap, format->n_rows + gap }; /* in cells */
  guint n_columns = 1;
  guint n_rows = 1;
  double side = 0;

  for (guint columns = 1; columns <= shapes.n_masks; columns++)
    {
      const guint rows = (shapes.n_masks + columns - 1) / columns;
      const double size =
          MIN (area.width / columns / pitch.width, area.height / rows / pitch.height);

      if (size > side)
        {
          side = size;
          n_columns = columns;
          n_rows = rows;
        }
    }

  area.x += (area.width - (n_columns * pitch.width - gap) * side) / 2;
  area.y += (area.height - (n_rows * pitch.height - gap) * side) / 2;
  for (guint i = 0; i < shapes.n_masks; i++)
    {
      const guint row = i / n_columns;

      paint_shape (canvas,
                   (TsrPoint){ area.x + i % n_columns * pitch.width * side,
                               area.y + row * pitch.height * side },
                   side, format, shapes.masks[i]);
    }
}
