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

/* Whether several men can step or be placed on @point, and each gets a badge. */
static gboolean
is_shared (const MillsView *self, guint point)
{
  const MillsPosition *position = self->position;
  const MillsSet men =
      position->men[position->turn] &
      mills_board_get_neighbors (mills_position_get_board (position), MILLS_BIT (point));

  return self->analysis->n_moves > 0 && self->overlay->selected == MILLS_NO_POINT &&
         !position->must_remove && mills_position_can_step (position, position->turn) &&
         !mills_position_can_fly (position, position->turn) &&
         mills_set_count (men) + (position->hand[position->turn] > 0) > 1;
}

/* A placing comes in on a slant, where there is no line or point for it to be mistaken for. */
static TsrPoint
locate_origin (const MillsView *self, MillsMove move)
{
  const TsrPoint to = mills_view_locate (self, move.to);
  const gboolean on_diagonal = mills_position_get_board (self->position) == &mills_diagonal_board;

  if (move.from != MILLS_NO_POINT)
    return mills_view_locate (self, move.from);
  return on_diagonal ? (TsrPoint){ to.x + 30, to.y - 62 } : (TsrPoint){ to.x + 54, to.y - 54 };
}

void
mills_view_draw_move (const MillsView *self,
                      TsrCanvas *canvas,
                      MillsMove move,
                      double gap,
                      TsrColor color,
                      TsrColor cross_color)
{
  if (move.to != MILLS_NO_POINT)
    {
      const TsrPoint from = locate_origin (self, move);

      tsr_canvas_arrow (canvas, from, step_back (mills_view_locate (self, move.to), from, gap), 11,
                        color);
    }

  for (guint point; mills_set_pop (&move.removed, &point);)
    mills_draw_cross (canvas, mills_view_locate (self, point), 17, cross_color);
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
      guint point = move.to != MILLS_NO_POINT ? move.to : (guint) g_bit_nth_lsf (move.removed, -1);
      gboolean is_set_back = move.from != MILLS_NO_POINT && is_shared (self, point);
      MillsSet origins = MILLS_BIT (is_set_back ? move.from : point);
      TsrPoint at = mills_view_locate (self, point);

      if ((drawn[point] & origins) != 0 || (selected != MILLS_NO_POINT && move.from != selected))
        continue;
      drawn[point] |= origins;
      if (is_set_back)
        at = step_back (at, mills_view_locate (self, move.from), BADGE_SETBACK);
      draw_badge (canvas, at, analysis->move_values[i], i == 0);
    }
}

void
mills_view_draw_analysis (const MillsView *self, TsrCanvas *canvas)
{
  if (self->analysis == NULL || self->analysis->line_length == 0 || self->overlay->progress < 1)
    return;

  mills_view_draw_move (self, canvas, self->analysis->line[0],
                        self->analysis->n_moves > 0 ? BADGE_WIDTH / 2 : 10, canvas->palette->accent,
                        canvas->palette->error);
  draw_badges (self, canvas);
}

/* Its badge tells it from the arrow of the next move, whatever the colours. */
void
mills_view_draw_better_move (const MillsView *self, TsrCanvas *canvas)
{
  const MillsJudgement *mistake = mills_ply_get_mistake (self->state->shown->data);
  const TsrPalette *palette = canvas->palette;
  const TsrTextStyle style = { .size = 20, .color = palette->on_color, .bold = TRUE };

  if (mistake == NULL || self->overlay->progress < 1)
    return;

  mills_view_draw_move (self, canvas, mistake->best, 10, palette->success, palette->success);
  if (mistake->best.to == MILLS_NO_POINT)
    return;
  tsr_canvas_circle (canvas, locate_origin (self, mistake->best), 14);
  tsr_canvas_fill_and_stroke (canvas, palette->success, palette->on_color, 2);
  tsr_canvas_label (canvas, locate_origin (self, mistake->best), &style, "!");
}
