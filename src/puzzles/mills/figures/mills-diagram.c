/* SPDX-License-Identifier: MIT */

#include "mills-diagram.h"

#include "core/tsr-i18n.h"
#include "mills-view.h"

#define TEXT_SIZE 11.0
#define HEADER_HEIGHT 16.0
#define HAND_HEIGHT 13.0
#define MAN_RADIUS (MILLS_MAN_RADIUS + 2)

static const TsrColor white = TSR_RGB (0xffffff);
static const TsrColor grey = TSR_RGB (0x9a9a9a);
static const TsrColor black = TSR_RGB (0x000000);

static void
draw_men (const MillsView *view, TsrCanvas *canvas)
{
  MillsSide side;

  for (guint point = 0; point < MILLS_N_POINTS; point++)
    if (mills_position_get_owner (view->position, point, &side))
      {
        tsr_canvas_circle (canvas, mills_view_locate (view, point), MAN_RADIUS);
        tsr_canvas_fill_and_stroke (canvas, side == MILLS_WHITE ? white : black, black, 5);
      }
}

static void
draw_mills (const MillsView *view, TsrCanvas *canvas)
{
  MillsSet mills[MILLS_MAX_LINES];

  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    for (guint i = mills_board_list_mills (mills_position_get_board (view->position),
                                           view->position->men[side], mills);
         i > 0; i--)
      {
        mills_view_trace_line (view, canvas, mills[i - 1], MAN_RADIUS + 10);
        tsr_canvas_fill_and_stroke (canvas, tsr_color_fade (grey, 0.35), black, 2);
      }
}

static void
draw_board (const MillsDiagram *self, TsrCanvas *canvas, TsrRect square)
{
  const MillsView view = mills_view_of_position (self->position);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, square.x, square.y);
  cairo_scale (canvas->cr, square.width / view.size.width, square.height / view.size.height);

  tsr_canvas_rounded_rect (canvas, view.board, 22);
  tsr_canvas_fill (canvas, white);
  if (self->shows_mills)
    draw_mills (&view, canvas);
  mills_view_draw_grid (&view, canvas, black);
  draw_men (&view, canvas);
  if (self->played != NULL)
    mills_view_draw_move (&view, canvas, *self->played, 10, grey, tsr_color_fade (grey, 0));
  if (self->move != NULL)
    mills_view_draw_move (&view, canvas, *self->move, 10, black, grey);
  cairo_restore (canvas->cr);
}

void
mills_diagram_draw (const MillsDiagram *self, TsrCanvas *canvas, TsrRect area)
{
  const guint8 *hand = self->position->hand;
  const double side =
      MIN (area.width, area.height - HEADER_HEIGHT - HAND_HEIGHT - self->caption_height);
  const TsrRect square = { area.x + (area.width - side) / 2, area.y + HEADER_HEIGHT, side, side };
  const double reach = MIN (MAX (side * 0.45, 70), area.width / 2);
  const double middle = tsr_rect_center (area).x;
  TsrTextStyle style = { TEXT_SIZE, canvas->palette->ink, TRUE, TSR_ALIGN_LEFT, 1.3 * reach };
  double top = square.y + side;

  tsr_canvas_label (canvas, (TsrPoint){ middle - reach, area.y + HEADER_HEIGHT / 2 }, &style,
                    self->title);
  style = (TsrTextStyle){ TEXT_SIZE, canvas->palette->ink, FALSE, TSR_ALIGN_RIGHT, 0.65 * reach };
  if (self->note != NULL)
    tsr_canvas_label (canvas, (TsrPoint){ middle + reach, area.y + HEADER_HEIGHT / 2 }, &style,
                      self->note);
  draw_board (self, canvas, square);

  style =
      (TsrTextStyle){ TEXT_SIZE - 1, canvas->palette->ink, FALSE, TSR_ALIGN_CENTER, area.width };
  if (hand[MILLS_WHITE] + hand[MILLS_BLACK] > 0)
    {
      /* Translators: The numbers of white and of black playing pieces that are still to be placed.
       */
      tsr_canvas_labelf (canvas, (TsrPoint){ middle, top + HAND_HEIGHT / 2 }, &style,
                         _ ("In hand: White %u, Black %u"), hand[MILLS_WHITE], hand[MILLS_BLACK]);
      top += HAND_HEIGHT;
    }
  tsr_canvas_paragraph (canvas,
                        (TsrRect){ area.x, top + 2, area.width, area.y + area.height - top - 2 },
                        &style, self->caption);
}
