/* SPDX-License-Identifier: MIT */

#include "bingo-paint.h"

#include <glib/gi18n.h>
#include <math.h>

TsrHue
bingo_column_get_hue (guint column)
{
  static const TsrHue hues[BINGO_SIDE] = { TSR_HUE_BLUE, TSR_HUE_RED, TSR_HUE_PURPLE, TSR_HUE_GREEN,
                                           TSR_HUE_ORANGE };

  return hues[column];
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

/* Whether the free cell lies between two of @cells, as part of a line. */
static gboolean
passes_centre (BingoMask cells)
{
  static const guint strides[] = { 1, BINGO_SIDE - 1, BINGO_SIDE, BINGO_SIDE + 1 };

  for (guint i = 0; i < G_N_ELEMENTS (strides); i++)
    if ((cells & BINGO_BIT (BINGO_FREE_CELL - strides[i])) &&
        (cells & BINGO_BIT (BINGO_FREE_CELL + strides[i])))
      return TRUE;
  return FALSE;
}

static void
paint_card_frame (TsrCanvas *canvas, TsrRect area)
{
  const TsrPalette *palette = canvas->palette;
  const double side = area.width / BINGO_SIDE;
  const TsrTextStyle letter = { .size = 0.56 * side, .color = palette->on_color, .bold = TRUE };

  cairo_save (canvas->cr);
  tsr_canvas_rounded_rect (canvas, area, 0.2 * side);
  cairo_clip (canvas->cr);
  for (guint column = 0; column < BINGO_SIDE; column++)
    {
      /* Each band runs under the next, which leaves no seam. */
      cairo_rectangle (canvas->cr, area.x + column * side, area.y, 1.5 * side, side);
      tsr_canvas_fill (canvas, palette->strong[bingo_column_get_hue (column)]);
    }
  cairo_rectangle (canvas->cr, area.x, area.y + side, area.width, area.height - side);
  tsr_canvas_fill (canvas, palette->surface);
  cairo_restore (canvas->cr);

  for (guint i = 1; i < BINGO_SIDE; i++)
    {
      tsr_canvas_line (canvas, (TsrPoint){ area.x + i * side, area.y + side },
                       (TsrPoint){ area.x + i * side, area.y + area.height });
      tsr_canvas_line (canvas, (TsrPoint){ area.x, area.y + (i + 1) * side },
                       (TsrPoint){ area.x + area.width, area.y + (i + 1) * side });
    }
  tsr_canvas_stroke (canvas, palette->line, 0.02 * side);
  tsr_canvas_rounded_rect (canvas, area, 0.2 * side);
  tsr_canvas_stroke (canvas, palette->dim_ink, 0.025 * side);

  for (guint column = 0; column < BINGO_SIDE; column++)
    tsr_canvas_labelf (canvas, (TsrPoint){ area.x + (column + 0.5) * side, area.y + side / 2 },
                       &letter, "%c", BINGO_LETTERS[column]);
}

void
bingo_paint_card (TsrCanvas *canvas, TsrRect area, const BingoCard *card, BingoMarks marks)
{
  const TsrPalette *palette = canvas->palette;
  const double side = area.width / BINGO_SIDE;

  paint_card_frame (canvas, area);
  if (passes_centre (marks.winning))
    marks.winning |= BINGO_BIT (BINGO_FREE_CELL);

  for (guint row = 0; row < BINGO_SIDE; row++)
    for (guint column = 0; column < BINGO_SIDE; column++)
      {
        const guint cell = bingo_cell_at (row, column);
        const TsrPoint center = { area.x + (column + 0.5) * side, area.y + (row + 1.5) * side };
        TsrTextStyle number = { .size = 0.42 * side, .color = palette->ink, .bold = TRUE };

        if ((marks.winning | marks.daubed) & BINGO_BIT (cell))
          tsr_canvas_circle (canvas, center, 0.41 * side);
        if (marks.winning & BINGO_BIT (cell))
          {
            tsr_canvas_fill (canvas, palette->success);
            number.color = palette->on_color;
          }
        else if (marks.daubed & BINGO_BIT (cell))
          tsr_canvas_fill_and_stroke (canvas, palette->tint[TSR_HUE_YELLOW],
                                      palette->strong[TSR_HUE_YELLOW], 0.03 * side);

        if (cell == BINGO_FREE_CELL)
          paint_star (canvas, center, 0.28 * side,
                      marks.winning & BINGO_BIT (cell) ? palette->on_color : palette->dim_ink);
        else if (card->cells[cell] != 0)
          tsr_canvas_labelf (canvas, center, &number, "%u", card->cells[cell]);
      }
}

void
bingo_paint_ball (TsrCanvas *canvas, TsrPoint center, double radius, guint ball)
{
  const TsrPalette *palette = canvas->palette;
  TsrTextStyle style = { .size = 0.36 * radius, .bold = TRUE };

  tsr_canvas_circle (canvas, center, radius);
  if (ball == 0)
    {
      tsr_canvas_fill_and_stroke (canvas, tsr_color_fade (palette->ink, 0.04), palette->line, 1.5);
      return;
    }

  style.color = palette->strong[bingo_column_get_hue (bingo_ball_get_column (ball))];
  tsr_canvas_fill (canvas, style.color);
  tsr_canvas_circle (canvas, center, 0.76 * radius);
  tsr_canvas_fill (canvas, palette->surface);
  tsr_canvas_labelf (canvas, (TsrPoint){ center.x, center.y - 0.42 * radius }, &style, "%c",
                     BINGO_LETTERS[bingo_ball_get_column (ball)]);
  style = (TsrTextStyle){ .size = 0.76 * radius, .color = palette->ink, .bold = TRUE };
  tsr_canvas_labelf (canvas, (TsrPoint){ center.x, center.y + 0.14 * radius }, &style, "%u", ball);
}

static void
paint_shape (TsrCanvas *canvas, TsrRect area, BingoMask shape)
{
  const double side = area.width / BINGO_SIDE;

  if (passes_centre (shape))
    shape |= BINGO_BIT (BINGO_FREE_CELL);
  for (guint wanted = 0; wanted <= 1; wanted++)
    {
      for (guint row = 0; row < BINGO_SIDE; row++)
        for (guint column = 0; column < BINGO_SIDE; column++)
          if (((shape >> bingo_cell_at (row, column)) & 1) == wanted)
            tsr_canvas_rounded_rect (
                canvas,
                (TsrRect){ area.x + column * side, area.y + row * side, 0.86 * side, 0.86 * side },
                0.18 * side);
      tsr_canvas_fill (canvas, wanted ? canvas->palette->accent
                                      : tsr_color_fade (canvas->palette->ink, 0.14));
    }
}

void
bingo_paint_shapes (TsrCanvas *canvas, TsrRect area, const BingoPattern *pattern)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (pattern);
  guint n_columns = 1;
  guint n_rows = 1;
  double pitch = 0;

  for (guint columns = 1; columns <= shapes.n_masks; columns++)
    {
      const guint rows = (shapes.n_masks + columns - 1) / columns;
      const double size = MIN (area.width / columns, area.height / rows);

      if (size > pitch)
        {
          pitch = size;
          n_columns = columns;
          n_rows = rows;
        }
    }

  area.x += (area.width - n_columns * pitch) / 2;
  area.y += (area.height - n_rows * pitch) / 2;
  for (guint i = 0; i < shapes.n_masks; i++)
    {
      const guint row = i / n_columns;

      paint_shape (canvas,
                   tsr_rect_inset ((TsrRect){ area.x + i % n_columns * pitch, area.y + row * pitch,
                                              pitch, pitch },
                                   0.1 * pitch),
                   shapes.masks[i]);
    }
}

static TsrRect
locate_on_board (TsrRect area, guint row, guint column)
{
  const double side = area.width / BINGO_BOARD_COLUMNS;

  return tsr_rect_inset ((TsrRect){ area.x + column * side, area.y + row * side, side, side },
                         0.07 * side);
}

TsrRect
bingo_locate_ball (TsrRect area, guint ball)
{
  return locate_on_board (area, bingo_ball_get_column (ball), (ball - 1) % BINGO_COLUMN_BALLS + 1);
}

void
bingo_paint_board (TsrCanvas *canvas, TsrRect area, const BingoCalls *calls, guint n_made)
{
  const TsrPalette *palette = canvas->palette;
  const BingoSchedule schedule = bingo_calls_get_schedule (calls);

  for (guint row = 0; row < BINGO_SIDE; row++)
    {
      const TsrRect place = locate_on_board (area, row, 0);
      const TsrTextStyle style = { .size = 0.8 * place.width,
                                   .color = palette->strong[bingo_column_get_hue (row)],
                                   .bold = TRUE };

      tsr_canvas_labelf (canvas, tsr_rect_center (place), &style, "%c", BINGO_LETTERS[row]);
    }

  for (guint ball = 1; ball <= BINGO_N_BALLS; ball++)
    {
      const TsrRect place = bingo_locate_ball (area, ball);
      const TsrPoint center = tsr_rect_center (place);
      const TsrHue hue = bingo_column_get_hue (bingo_ball_get_column (ball));
      const guint call = schedule.call[ball];
      TsrTextStyle style = { .size = 0.46 * place.width,
                             .color = palette->dim_ink,
                             .bold = call != 0 };

      tsr_canvas_circle (canvas, center, place.width / 2);
      if (call == 0)
        tsr_canvas_stroke (canvas, palette->line, 1);
      else
        {
          tsr_canvas_fill (canvas, call <= n_made ? palette->strong[hue] : palette->tint[hue]);
          style.color = call <= n_made ? palette->on_color : palette->ink;
        }
      if (call != 0 && call == n_made)
        {
          tsr_canvas_circle (canvas, center, 0.43 * place.width);
          tsr_canvas_stroke (canvas, palette->on_color, 0.05 * place.width);
        }
      tsr_canvas_labelf (canvas, center, &style, "%u", ball);
    }
}

char *
bingo_describe_ball (const BingoCalls *calls, guint ball)
{
  const guint call = bingo_calls_find (calls, ball);

  if (call == 0)
    /* Translators: the placeholder is a ball, such as B9. */
    return g_strdup_printf (_ ("%s: not called"), bingo_ball_get_name (ball).text);
  /* Translators: a ball and its place in the order of calls: "B9: call 4". */
  return g_strdup_printf (_ ("%1$s: call %2$u"), bingo_ball_get_name (ball).text, call);
}

void
bingo_paint_call (TsrCanvas *canvas, TsrRect area, guint call, guint ball, gboolean made)
{
  const TsrPalette *palette = canvas->palette;
  const TsrHue hue = bingo_column_get_hue (bingo_ball_get_column (ball));
  const double middle = area.x + area.width / 2;
  TsrTextStyle style = { .size = 0.24 * area.height,
                         .color = made ? palette->on_color : palette->ink,
                         .max_width = 0.9 * area.width };

  tsr_canvas_rounded_rect (canvas, area, 0.18 * area.height);
  tsr_canvas_fill (canvas, made ? palette->strong[hue] : palette->tint[hue]);
  tsr_canvas_labelf (canvas, (TsrPoint){ middle, area.y + 0.26 * area.height }, &style, "%u", call);
  style.size = 0.35 * area.height;
  style.bold = TRUE;
  tsr_canvas_label (canvas, (TsrPoint){ middle, area.y + 0.65 * area.height }, &style,
                    bingo_ball_get_name (ball).text);
}
