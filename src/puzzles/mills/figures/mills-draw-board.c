/* SPDX-License-Identifier: MIT */

/* The board and its men. They keep the colours of wood and stone in every style. */

#include "mills-view.h"

#define TRAY_MAN_RADIUS 18.0
#define LABEL_DISTANCE 48.0

static const TsrColor white = TSR_RGB (0xffffff);
static const TsrColor black = TSR_RGB (0x000000);

TsrColor
mills_color_of_wood (const TsrPalette *palette)
{
  static const TsrColor maple = TSR_RGB (0xe6c99c);
  static const TsrColor walnut = TSR_RGB (0x7d6247);

  return palette->dark ? walnut : maple;
}

TsrColor
mills_color_of_side (MillsSide side)
{
  static const TsrColor ivory = TSR_RGB (0xfaf7f0);
  static const TsrColor slate = TSR_RGB (0x2b2a30);

  return side == MILLS_WHITE ? ivory : slate;
}

static TsrColor
get_line_color (const TsrPalette *palette)
{
  return tsr_color_mix (mills_color_of_wood (palette), palette->dark ? white : black,
                        palette->high_contrast ? 1 : 0.66);
}

static void
add_stop (cairo_pattern_t *pattern, double offset, TsrColor color)
{
  cairo_pattern_add_color_stop_rgb (pattern, offset, color.red, color.green, color.blue);
}

/* Fills the path, lit from above, and keeps it. */
static void
shade (TsrCanvas *canvas, double top, double bottom, TsrColor color, double strength)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, top, 0, bottom);

  add_stop (gradient, 0, tsr_color_mix (color, white, strength));
  add_stop (gradient, 0.4, color);
  add_stop (gradient, 0.6, color);
  add_stop (gradient, 1, tsr_color_mix (color, black, strength));
  cairo_set_source (canvas->cr, gradient);
  cairo_fill_preserve (canvas->cr);
  cairo_pattern_destroy (gradient);
}

void
mills_draw_man (TsrCanvas *canvas, TsrPoint center, double radius, MillsSide side)
{
  TsrColor color = mills_color_of_side (side);
  TsrColor opposite = mills_color_of_side (!side);
  TsrColor rim = side == MILLS_WHITE     ? tsr_color_mix (color, black, 0.45)
                 : canvas->palette->dark ? tsr_color_mix (color, white, 0.3)
                                         : black;

  tsr_canvas_circle (canvas, (TsrPoint){ center.x, center.y + radius * 0.1 }, radius * 1.03);
  tsr_canvas_fill (canvas, tsr_color_fade (black, 0.25));

  tsr_canvas_circle (canvas, center, radius);
  shade (canvas, center.y - radius, center.y + radius, color, 0.14);
  if (canvas->palette->high_contrast)
    tsr_canvas_stroke (canvas, opposite, radius * 0.1);
  else
    tsr_canvas_stroke (canvas, rim, radius * 0.045);

  tsr_canvas_circle (canvas, center, radius * 0.66);
  tsr_canvas_stroke (canvas, tsr_color_fade (opposite, 0.17), radius * 0.06);
}

void
mills_draw_cross (TsrCanvas *canvas, TsrPoint center, double size, TsrColor color)
{
  for (int slope = -1; slope <= 1; slope += 2)
    tsr_canvas_line (canvas, (TsrPoint){ center.x - size, center.y - slope * size },
                     (TsrPoint){ center.x + size, center.y + slope * size });
  tsr_canvas_stroke (canvas, color, size * 0.5);
}

/* Each file and each rank has its label beside the first of its points. */
static void
draw_coordinates (const MillsView *self, TsrCanvas *canvas, TsrColor ink)
{
  const TsrTextStyle style = { .size = self->state != NULL ? 17 : 26,
                               .color = ink,
                               .bold = self->state != NULL };
  const TsrPoint center = tsr_rect_center (self->board);
  const double distance = 3 * MILLS_STEP + LABEL_DISTANCE;
  guint files = 0, ranks = 0;

  for (guint point = 0; point < mills_position_get_board (self->position)->n_points; point++)
    {
      const guint file = mills_point_get_file (point), rank = mills_point_get_rank (point);
      const TsrPoint at = mills_view_locate (self, point);

      if ((files & 1U << file) == 0)
        tsr_canvas_labelf (canvas, (TsrPoint){ at.x, center.y + distance }, &style, "%c",
                           'a' + file);
      if ((ranks & 1U << rank) == 0)
        tsr_canvas_labelf (canvas, (TsrPoint){ center.x - distance, at.y }, &style, "%c",
                           '1' + rank);
      files |= 1U << file;
      ranks |= 1U << rank;
    }
}

void
mills_view_draw_grid (const MillsView *self, TsrCanvas *canvas, TsrColor ink)
{
  const MillsBoard *board = mills_position_get_board (self->position);

  for (guint point = 0; point < board->n_points; point++)
    {
      MillsSet later =
          mills_board_get_neighbors (board, MILLS_BIT (point)) & ~(MILLS_BIT (point) - 1);
      guint neighbor;

      while (mills_set_pop (&later, &neighbor))
        tsr_canvas_line (canvas, mills_view_locate (self, point),
                         mills_view_locate (self, neighbor));
    }
  tsr_canvas_stroke (canvas, ink, 4);

  for (guint point = 0; point < board->n_points; point++)
    tsr_canvas_circle (canvas, mills_view_locate (self, point), 8);
  tsr_canvas_fill (canvas, ink);
  draw_coordinates (self, canvas, ink);
}

/* The tray of the side to move has a thick rim. */
static void
draw_tray (const MillsView *self, TsrCanvas *canvas, MillsSide side)
{
  const TsrPalette *palette = canvas->palette;
  TsrRect tray = self->trays[side];
  TsrColor wood = mills_color_of_wood (palette);
  gboolean to_move = self->position->turn == side && !mills_state_is_over (self->state);

  tsr_canvas_rounded_rect (canvas, tray, MIN (tray.width, tray.height) / 2);
  if (to_move)
    tsr_canvas_fill_and_stroke (canvas, wood, palette->accent, 4);
  else
    tsr_canvas_fill_and_stroke (canvas, wood, tsr_color_mix (wood, black, 0.2), 1.5);

  for (guint i = 0; i < mills_rules_count_men (self->position->rules); i++)
    if (i < self->position->hand[side])
      mills_draw_man (canvas, mills_view_locate_in_tray (self, side, i), TRAY_MAN_RADIUS, side);
    else
      {
        tsr_canvas_circle (canvas, mills_view_locate_in_tray (self, side, i), 4);
        tsr_canvas_fill (canvas, tsr_color_fade (mills_color_of_side (side), 0.7));
      }
}

void
mills_view_draw_board (const MillsView *self, TsrCanvas *canvas)
{
  TsrColor wood = mills_color_of_wood (canvas->palette);

  tsr_canvas_rounded_rect (canvas, self->board, 22);
  tsr_canvas_fill_and_stroke (canvas, wood, tsr_color_mix (wood, black, 0.2), 1.5);
  /* In an exercise they are for the solver to see. */
  if (self->mode != MILLS_MODE_TRAIN)
    mills_view_draw_mills (self, canvas);
  mills_view_draw_grid (self, canvas, get_line_color (canvas->palette));
  for (guint side = MILLS_WHITE; side <= MILLS_BLACK && self->has_trays; side++)
    draw_tray (self, canvas, side);
}

void
mills_view_draw_men (const MillsView *self, TsrCanvas *canvas)
{
  const MillsOverlay *overlay = self->overlay;
  MillsSide side;

  for (guint point = 0; point < MILLS_N_POINTS; point++)
    if (mills_position_get_owner (self->position, point, &side) && point != overlay->dragged &&
        (overlay->progress >= 1 || point != overlay->motion.to))
      mills_draw_man (canvas, mills_view_locate (self, point), MILLS_MAN_RADIUS, side);
}

/* The man travels first, and then the one that it takes shrinks away. */
static void
draw_last_move (const MillsView *self, TsrCanvas *canvas)
{
  MillsMove move = self->overlay->motion;
  MillsSide side = self->overlay->mover;
  double progress = self->overlay->progress;
  double share = move.removed == 0 ? 1 : move.to == MILLS_NO_POINT ? 0 : 0.6;

  for (guint point; mills_set_pop (&move.removed, &point);)
    mills_draw_man (canvas, mills_view_locate (self, point),
                    MILLS_MAN_RADIUS * MIN (1, (1 - progress) / (1 - share)), !side);

  if (move.to != MILLS_NO_POINT)
    {
      gboolean placed = move.from == MILLS_NO_POINT;
      double way = MIN (1, progress / share);
      TsrPoint from = placed ? mills_view_locate_in_tray (self, side, self->position->hand[side])
                             : mills_view_locate (self, move.from);
      double radius =
          placed ? TRAY_MAN_RADIUS + (MILLS_MAN_RADIUS - TRAY_MAN_RADIUS) * way : MILLS_MAN_RADIUS;

      mills_draw_man (canvas, mills_point_between (from, mills_view_locate (self, move.to), way),
                      radius, side);
    }
}

void
mills_view_draw_motion (const MillsView *self, TsrCanvas *canvas)
{
  const MillsOverlay *overlay = self->overlay;
  MillsSide side;

  if (overlay->progress < 1)
    draw_last_move (self, canvas);
  if (overlay->dragged != MILLS_NO_POINT &&
      mills_position_get_owner (self->position, overlay->dragged, &side))
    mills_draw_man (canvas, overlay->pointer, MILLS_MAN_RADIUS * 1.1, side);
}
