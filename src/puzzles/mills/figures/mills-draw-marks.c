/* SPDX-License-Identifier: MIT */

/* Marks for what stands on the board, and for what a player can do. Each has a shape of its own. */

#include <math.h>

#include "mills-view.h"

void
mills_view_trace_line (const MillsView *self, TsrCanvas *canvas, MillsSet line, double radius)
{
  TsrPoint first = { G_MAXDOUBLE, 0 }, last = { -1, 0 };
  double angle;
  guint point;

  while (mills_set_pop (&line, &point))
    {
      const TsrPoint at = mills_view_locate (self, point);

      if (at.x < first.x || (at.x == first.x && at.y < first.y))
        first = at;
      if (at.x > last.x || (at.x == last.x && at.y > last.y))
        last = at;
    }

  angle = atan2 (last.y - first.y, last.x - first.x);
  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, first.x, first.y, radius, angle + G_PI_2, angle + 3 * G_PI_2);
  cairo_arc (canvas->cr, last.x, last.y, radius, angle - G_PI_2, angle + G_PI_2);
  cairo_close_path (canvas->cr);
}

void
mills_view_draw_mills (const MillsView *self, TsrCanvas *canvas)
{
  gboolean moving = self->overlay->progress < 1 && self->overlay->motion.to != MILLS_NO_POINT;
  MillsSet on_its_way = moving ? MILLS_BIT (self->overlay->motion.to) : 0;

  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    for (guint i = 0; i < mills_position_get_board (self->position)->n_lines; i++)
      if ((mills_lines[i] & self->position->men[side] & ~on_its_way) == mills_lines[i])
        {
          TsrHue hue = side == MILLS_WHITE ? TSR_HUE_BLUE : TSR_HUE_RED;
          TsrColor own = mills_color_of_side (side);

          mills_view_trace_line (self, canvas, mills_lines[i], MILLS_MAN_RADIUS + 8);
          if (self->mode == MILLS_MODE_COUNT)
            tsr_canvas_fill_and_stroke (canvas, tsr_color_fade (canvas->palette->tint[hue], 0.85),
                                        canvas->palette->strong[hue], 3.5);
          else
            tsr_canvas_fill_and_stroke (canvas, tsr_color_fade (own, 0.22),
                                        tsr_color_fade (own, 0.6), 1.5);
        }
}

/* Black's ring is the smaller, so that both show where the two sides want the same point. */
static void
draw_gap (TsrCanvas *canvas, TsrPoint center, MillsSide side, gboolean closing)
{
  double radius = side == MILLS_WHITE ? MILLS_MAN_RADIUS + 1 : MILLS_MAN_RADIUS - 4;
  double dash = G_PI * radius / 10;

  cairo_save (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (canvas->cr, &dash, closing ? 0 : 1, 0);
  tsr_canvas_circle (canvas, center, radius);
  tsr_canvas_stroke (canvas, mills_color_of_side (side), 4);
  cairo_restore (canvas->cr);
}

static void
draw_shuttle (TsrCanvas *canvas, TsrPoint from, TsrPoint to)
{
  TsrPoint middle = mills_point_between (from, to, 0.5);

  tsr_canvas_arrow (canvas, middle, from, 6, canvas->palette->strong[TSR_HUE_PURPLE]);
  tsr_canvas_arrow (canvas, middle, to, 6, canvas->palette->strong[TSR_HUE_PURPLE]);
}

static void
draw_padlock (TsrCanvas *canvas, TsrPoint center, MillsSide side)
{
  TsrColor color = mills_color_of_side (!side);

  tsr_canvas_rounded_rect (canvas, (TsrRect){ center.x - 5, center.y - 10, 10, 16 }, 5);
  tsr_canvas_stroke (canvas, color, 2.5);
  tsr_canvas_rounded_rect (canvas, (TsrRect){ center.x - 9, center.y - 3, 18, 13 }, 2.5);
  tsr_canvas_fill (canvas, color);
}

static void
draw_finding (const MillsView *self,
              TsrCanvas *canvas,
              MillsFeature feature,
              const MillsFinding *finding,
              MillsSide side)
{
  if (feature == MILLS_BLOCKED_MAN)
    draw_padlock (canvas, mills_view_locate (self, finding->from), side);
  else if (feature == MILLS_DOUBLE_MILL)
    {
      /* Beside the line, which the best move's arrow may need. */
      TsrPoint from = mills_view_locate (self, finding->from);
      TsrPoint to = mills_view_locate (self, finding->to);
      double angle = from.x == to.x ? G_PI_2 : atan ((to.y - from.y) / (to.x - from.x));
      TsrPoint shift = { sin (angle) * MILLS_STEP / 2, -cos (angle) * MILLS_STEP / 2 };

      draw_shuttle (canvas, (TsrPoint){ from.x + shift.x, from.y + shift.y },
                    (TsrPoint){ to.x + shift.x, to.y + shift.y });
    }
  else
    draw_gap (canvas, mills_view_locate (self, finding->to), side, feature == MILLS_CLOSING_MILL);
}

void
mills_view_draw_features (const MillsView *self, TsrCanvas *canvas)
{
  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    for (guint side = MILLS_WHITE;
         side <= MILLS_BLACK && (self->state->settings.features >> feature) & 1; side++)
      {
        MillsFindings findings = mills_find_feature (self->position, side, feature);

        for (guint i = 0; i < findings.length; i++)
          draw_finding (self, canvas, feature, &findings.items[i], side);
      }
}

void
mills_figure_draw_key (TsrCanvas *canvas, MillsFeature feature, TsrRect area)
{
  const double half = MILLS_MAN_RADIUS + 8;
  TsrPoint center = tsr_rect_center (area);
  TsrPoint origin = { 0, 0 };
  double scale = MIN (area.width, area.height) / (2 * half);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, center.x, center.y);
  cairo_scale (canvas->cr, scale, scale);
  tsr_canvas_rounded_rect (canvas, (TsrRect){ -half, -half, 2 * half, 2 * half }, 14);
  tsr_canvas_fill (canvas, mills_color_of_wood (canvas->palette));

  if (feature == MILLS_BLOCKED_MAN)
    {
      mills_draw_man (canvas, origin, MILLS_MAN_RADIUS, MILLS_WHITE);
      draw_padlock (canvas, origin, MILLS_WHITE);
    }
  else if (feature == MILLS_DOUBLE_MILL)
    draw_shuttle (canvas, (TsrPoint){ 5 - half, 0 }, (TsrPoint){ half - 5, 0 });
  else
    draw_gap (canvas, origin, canvas->palette->dark ? MILLS_WHITE : MILLS_BLACK,
              feature == MILLS_CLOSING_MILL);
  cairo_restore (canvas->cr);
}

static void
draw_ring (const MillsView *self, TsrCanvas *canvas, guint point, TsrColor color)
{
  tsr_canvas_circle (canvas, mills_view_locate (self, point), MILLS_MAN_RADIUS + 4);
  tsr_canvas_stroke (canvas, color, 5);
}

/* A dot on the man that moved, a trace where it stood, and a cross where it took one. */
static void
draw_last_move (const MillsView *self, TsrCanvas *canvas)
{
  MillsMove move = mills_game_get_move (self->state->game, self->state->ply - 1);
  MillsSide side = mills_game_get_position (self->state->game, self->state->ply - 1)->turn;

  if (move.from != MILLS_NO_POINT)
    {
      tsr_canvas_circle (canvas, mills_view_locate (self, move.from), 17);
      tsr_canvas_fill (canvas, tsr_color_fade (mills_color_of_side (side), 0.35));
    }
  if (move.to != MILLS_NO_POINT && move.to != self->overlay->dragged)
    {
      tsr_canvas_circle (canvas, mills_view_locate (self, move.to), 5.5);
      tsr_canvas_fill (canvas, mills_color_of_side (!side));
    }
  for (guint point; mills_set_pop (&move.removed, &point);)
    mills_draw_cross (canvas, mills_view_locate (self, point), 12,
                      tsr_color_fade (canvas->palette->error, 0.7));
}

void
mills_view_draw_play (const MillsView *self, TsrCanvas *canvas)
{
  const MillsOverlay *overlay = self->overlay;
  guint point;

  if (overlay->progress < 1)
    return;
  if (self->state->ply > 0)
    draw_last_move (self, canvas);

  for (MillsSet targets = overlay->targets; mills_set_pop (&targets, &point);)
    if (self->position->must_remove)
      draw_ring (self, canvas, point, canvas->palette->error);
    else
      {
        tsr_canvas_circle (canvas, mills_view_locate (self, point),
                           overlay->selected != MILLS_NO_POINT ? 14 : 10);
        tsr_canvas_fill_and_stroke (canvas, canvas->palette->accent, canvas->palette->on_color, 2);
      }

  if (overlay->selected != MILLS_NO_POINT)
    draw_ring (self, canvas, overlay->selected, canvas->palette->accent);
}
