/* SPDX-License-Identifier: MIT */

#include "bingo-paint-balls.h"

#include <math.h>

#include "core/tsr-i18n.h"

#define TICKET_BOARD_WIDTH 18

static TsrHue
get_hue (const BingoFormat *format, guint ball)
{
  return bingo_pool_get_hue (bingo_ball_get_pool (format, ball));
}

static void
paint_cry (TsrCanvas *canvas,
           TsrRect area,
           const BingoFormat *format,
           guint ball,
           guint seed,
           const TsrTextStyle *style)
{
  BingoBallName cry = bingo_ball_get_cry (format, ball, seed);

  bingo_paint_word (
      canvas, area,
      &(BingoWord){ cry.text, .picture = bingo_ball_get_word (format, ball)->picture }, style);
}

void
bingo_paint_ball (
    TsrCanvas *canvas, TsrRect area, const BingoFormat *format, guint ball, guint seed)
{
  const TsrPalette *palette = canvas->palette;
  const TsrPoint center = tsr_rect_center (area);
  const double radius = area.height / 2;
  const TsrTextStyle letter = { .size = 0.36 * radius,
                                .color = palette->strong[get_hue (format, ball)],
                                .bold = TRUE };
  const TsrTextStyle number = { .size = (format->words != NULL ? 0.5 : 0.76) * radius,
                                .color = palette->ink,
                                .bold = TRUE };

  tsr_canvas_rounded_rect (canvas, area, format->words != NULL ? 0.2 * radius : radius);
  if (ball == 0)
    tsr_canvas_fill_and_stroke (canvas, tsr_color_fade (palette->ink, 0.04), palette->line, 1.5);
  else if (format->words != NULL)
    {
      tsr_canvas_fill_and_stroke (canvas, palette->surface, letter.color, 0.05 * radius);
      paint_cry (canvas, tsr_rect_inset (area, 0.14 * radius), format, ball, seed, &number);
    }
  else
    {
      tsr_canvas_fill (canvas, letter.color);
      tsr_canvas_circle (canvas, center, 0.76 * radius);
      tsr_canvas_fill (canvas, palette->surface);
      if (format->letters != NULL)
        tsr_canvas_label (canvas, (TsrPoint){ center.x, center.y - 0.42 * radius }, &letter,
                          bingo_pool_get_name (format, bingo_ball_get_pool (format, ball)).text);
      tsr_canvas_labelf (
          canvas, (TsrPoint){ center.x, center.y + (format->letters != NULL ? 0.14 * radius : 0) },
          &number, "%u", ball);
    }
}

TsrRect
bingo_locate_in_grid (TsrRect area, guint count, double aspect, guint index)
{
  const guint n_rows = (guint) ceil (sqrt (count * aspect * area.height / area.width));
  const guint n_columns = (count + n_rows - 1) / n_rows;
  const guint row = index / n_columns;
  const TsrSize size = { area.width / n_columns, area.height / n_rows };

  return (TsrRect){ area.x + index % n_columns * size.width, area.y + row * size.height, size.width,
                    size.height };
}

/* The board has a row for each pool, after its letter. The pools of a ticket are too many for that.
 */
static guint
count_in_row (const BingoFormat *format)
{
  return bingo_format_has_tickets (format) ? TICKET_BOARD_WIDTH : format->pool_starts[1] - 1;
}

/* Otherwise the balls simply fill a grid. */
static gboolean
has_room_for_rows (TsrRect area)
{
  return area.width > 2.5 * area.height;
}

static TsrRect
locate_on_board (TsrRect area, const BingoFormat *format, guint row, guint column)
{
  const guint n_rows = format->n_balls / count_in_row (format);
  const TsrRect board =
      tsr_rect_fit (area, (TsrSize){ count_in_row (format) + (format->letters != NULL), n_rows });
  const double side = board.height / n_rows;

  return tsr_rect_inset ((TsrRect){ board.x + column * side, board.y + row * side, side, side },
                         0.07 * side);
}

TsrRect
bingo_locate_ball (TsrRect area, const BingoFormat *format, guint ball)
{
  if (format->words != NULL)
    return tsr_rect_inset (
        bingo_locate_in_grid (area, format->n_balls,
                              bingo_ball_get_word (format, 1)->picture != NULL ? 1 : 2, ball - 1),
        2);
  if (!has_room_for_rows (area))
    return tsr_rect_inset (
        tsr_rect_fit (bingo_locate_in_grid (area, format->n_balls, 1, ball - 1), (TsrSize){ 1, 1 }),
        1);
  return locate_on_board (area, format, (ball - 1) / count_in_row (format),
                          (ball - 1) % count_in_row (format) + (format->letters != NULL));
}

void
bingo_paint_board (TsrCanvas *canvas,
                   TsrRect area,
                   const BingoFormat *format,
                   const BingoCalls *calls,
                   guint n_made,
                   guint seed)
{
  const TsrPalette *palette = canvas->palette;
  const BingoSchedule schedule = bingo_calls_get_schedule (calls);

  for (guint row = 0; format->letters != NULL && has_room_for_rows (area) && row < format->n_pools;
       row++)
    {
      const TsrRect place = locate_on_board (area, format, row, 0);
      const TsrTextStyle style = { .size = 0.8 * place.width,
                                   .color = palette->strong[bingo_pool_get_hue (row)],
                                   .bold = TRUE };

      tsr_canvas_label (canvas, tsr_rect_center (place), &style,
                        bingo_pool_get_name (format, row).text);
    }

  for (guint ball = 1; ball <= format->n_balls; ball++)
    {
      const TsrRect place = bingo_locate_ball (area, format, ball);
      const double radius = place.height * (format->words != NULL ? 0.15 : 0.5);
      const TsrHue hue = get_hue (format, ball);
      const guint call = schedule.call[ball];
      TsrTextStyle style = { .size = MIN (0.46 * place.height, format->words != NULL ? 22 : 40),
                             .color = palette->dim_ink,
                             .bold = call != 0 };

      tsr_canvas_rounded_rect (canvas, place, radius);
      if (call == 0)
        tsr_canvas_stroke (canvas, palette->line, 1);
      else
        {
          tsr_canvas_fill (canvas, call <= n_made ? palette->strong[hue] : palette->tint[hue]);
          style.color = call <= n_made ? palette->on_color : palette->ink;
        }
      if (call != 0 && call == n_made)
        {
          tsr_canvas_rounded_rect (canvas, tsr_rect_inset (place, 0.07 * place.height),
                                   radius - 0.07 * place.height);
          tsr_canvas_stroke (canvas, palette->on_color, 0.05 * place.height);
        }
      if (format->words != NULL)
        paint_cry (canvas, tsr_rect_inset (place, 0.13 * place.height), format, ball, seed, &style);
      else
        tsr_canvas_labelf (canvas, tsr_rect_center (place), &style, "%u", ball);
    }
}

char *
bingo_describe_ball (const BingoFormat *format, const BingoCalls *calls, guint ball)
{
  const guint call = bingo_calls_find (calls, ball);

  if (call == 0)
    /* Translators: the placeholder is a ball, such as B9. */
    return g_strdup_printf (_ ("%s: not called"), bingo_ball_get_name (format, ball).text);
  /* Translators: a ball and its place in the order of calls: "B9: call 4". */
  return g_strdup_printf (_ ("%1$s: call %2$u"), bingo_ball_get_name (format, ball).text, call);
}

void
bingo_paint_call (TsrCanvas *canvas,
                  TsrRect area,
                  const BingoFormat *format,
                  guint call,
                  guint ball,
                  gboolean made)
{
  const TsrPalette *palette = canvas->palette;
  const TsrHue hue = get_hue (format, ball);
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
                    bingo_ball_get_name (format, ball).text);
}

TsrRect
bingo_locate_compact_card (const BingoFormat *format)
{
  return bingo_format_has_tickets (format) ? (TsrRect){ 2, 2, 396, 112 }
                                           : (TsrRect){ 2, 2, 166, 336 };
}

TsrRect
bingo_locate_compact_board (const BingoFormat *format)
{
  return bingo_format_has_tickets (format) ? (TsrRect){ 0, 122, 400, 218 }
                                           : (TsrRect){ 176, 0, 224, 340 };
}
