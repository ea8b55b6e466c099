/* SPDX-License-Identifier: MIT */

/* The best move as an arrow, and a badge with the value of each move. */

#include <math.h>

#include "mills-view.h"
#include "puzzles/mills/model/mills-words.h"

#define BADGE_WIDTH 46.0
#define BADGE_HEIGHT 24.0
/* How far back along its step a badge lies, where it shares the point with others. */
#define BADGE_SETBACK 30.0

static TsrPoint
step_back (TsrPoint to, TsrPoint from, double distance)
{
  return mills_point_between (to, from, distance / hypot (to.x - from.x, to.y - from.y));
}

/* Whether several men can step to @point, and each gets a badge. */
static gboolean
is_shared (const MillsView *self, guint point)
{
  const MillsPosition *position = self->position;
  const MillsSet men = position->men[position->turn] & mills_set_get_neighbors (MILLS_BIT (point));

  return self->analysis->n_moves > 0 && self->overlay->selected == MILLS_NO_POINT &&
         !position->must_remove && position->hand[position->turn] == 0 &&
         !mills_position_can_fly (position, position->turn) && mills_set_count (men) > 1;
}

/* A placing comes in on a slant, where there is no line or point for it to be mistaken for. */
static void
draw_move (const MillsView *self, TsrCanvas *canvas, MillsMove move)
{
  if (move.to != MILLS_NO_POINT)
    {
      gboolean placing = move.from == MILLS_NO_POINT;
      TsrPoint to = mills_view_locate (self, move.to);
      TsrPoint from =
          placing ? (TsrPoint){ to.x + 54, to.y - 54 } : mills_view_locate (self, move.from);
      double gap = self->analysis->n_moves > 0 ? BADGE_WIDTH / 2 : 10;

      tsr_canvas_arrow (canvas, from, step_back (to, from, gap), 11, canvas->palette->accent);
    }

  if (move.removed != MILLS_NO_POINT)
    mills_draw_cross (canvas, mills_view_locate (self, move.removed), 17, canvas->palette->error);
}

/* Proved wins and losses are filled, and estimates are plain. */
static void
draw_badge (TsrCanvas *canvas, TsrPoint at, MillsValue value, gboolean best)
{
  const TsrPalette *palette = canvas->palette;
  g_autofree char *text = mills_words_value_badge (value);
  gboolean filled = value.outcome == MILLS_WIN || value.outcome == MILLS_LOSS;
  TsrColor fill = !filled                      ? palette->surface
                  : value.outcome == MILLS_WIN ? palette->success
                                               : palette->error;
  TsrTextStyle style = { .size = 15,
                         .color = filled ? palette->on_color : palette->ink,
                         .bold = best || value.outcome != MILLS_UNKNOWN,
                         .max_width = BADGE_WIDTH - 8 };

  tsr_canvas_rounded_rect (
      canvas,
      (TsrRect){ at.x - BADGE_WIDTH / 2, at.y - BADGE_HEIGHT / 2, BADGE_WIDTH, BADGE_HEIGHT },
      BADGE_HEIGHT / 2);
  tsr_canvas_fill_and_stroke (
      canvas, fill, best ? palette->accent : tsr_color_fade (palette->ink, 0.35), best ? 3 : 1);
  tsr_canvas_label (canvas, at, &style, text);
}

/* Each placing, step and removal has a badge, which shows its best removal if it closes a mill. A
 * side that flies has too many for that: a point shows the best, or that of the selected man. */
static void
draw_badges (const MillsView *self, TsrCanvas *canvas)
{
  const MillsAnalysis *analysis = self->analysis;
  guint selected = self->overlay->selected;
  MillsSet drawn[MILLS_N_POINTS] = { 0 }; /* for each point, the men whose way there is shown */

  for (guint i = 0; i < analysis->n_moves; i++)
    {
      MillsMove move = analysis->moves[i];
      guint point = move.to != MILLS_NO_POINT ? move.to : move.removed;
      MillsSet origins = is_shared (self, point) ? MILLS_BIT (move.from) : MILLS_ALL_POINTS;
      TsrPoint at = mills_view_locate (self, point);

      if ((drawn[point] & origins) != 0 || (selected != MILLS_NO_POINT && move.from != selected))
        continue;
      drawn[point] |= origins;
      if (is_shared (self, point))
        at = step_back (at, mills_view_locate (self, move.from), BADGE_SETBACK);
      draw_badge (canvas, at, analysis->move_values[i], i == 0);
    }
}

void
mills_view_draw_analysis (const MillsView *self, TsrCanvas *canvas)
{
  if (self->analysis == NULL || self->analysis->line_length == 0 || self->overlay->progress < 1)
    return;

  draw_move (self, canvas, self->analysis->line[0]);
  draw_badges (self, canvas);
}
