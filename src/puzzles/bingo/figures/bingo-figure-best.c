/* SPDX-License-Identifier: MIT */

#include "bingo-figures.h"
#include "bingo-paint-balls.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/operations/bingo-best.h"

static const BingoFormat *
get_format (const TsrScene *scene)
{
  return &((const BingoState *) scene->state)->format;
}

/* A ticket is wide, so it goes over the list and not beside it. */
static TsrRect
get_card_area (const TsrScene *scene)
{
  const BingoFormat *format = get_format (scene);

  if (scene->compact)
    return bingo_locate_compact_card (format);
  return bingo_format_has_tickets (format) ? (TsrRect){ 8, 8, 752, 174 }
                                           : (TsrRect){ 8, 8, 305, 366 };
}

static TsrRect
get_board_area (const TsrScene *scene)
{
  return scene->compact ? bingo_locate_compact_board (get_format (scene))
                        : (TsrRect){ 0, 396, 768, 240 };
}

static const BingoCalls *
get_calls (const TsrScene *scene)
{
  return &((const BingoState *) scene->state)->calls;
}

guint
bingo_best_figure_count_made (const TsrScene *scene)
{
  const BingoBest *best = (const BingoBest *) scene->result;
  guint n_made = BINGO_MAX_BALLS;

  if (scene->step > 0)
    n_made = scene->step - 1;
  else if (best != NULL && best->win.call != 0)
    n_made = best->win.call;
  return MIN (n_made, get_calls (scene)->n_balls);
}

static TsrRect
locate_call (const TsrScene *scene, guint call)
{
  const BingoFormat *format = get_format (scene);
  const TsrRect area = bingo_format_has_tickets (format) ? (TsrRect){ 4, 192, 760, 194 }
                                                         : (TsrRect){ 334, 6, 430, 370 };

  return tsr_rect_inset (
      bingo_locate_in_grid (area, format->n_balls, format->words != NULL ? 1.6 : 0.95, call - 1),
      2.5);
}

static void
outline_call (const TsrScene *scene, TsrCanvas *canvas, guint call)
{
  tsr_canvas_rounded_rect (canvas, tsr_rect_inset (locate_call (scene, call), -1), 8);
  tsr_canvas_stroke (canvas, canvas->palette->ink, 2.5);
}

static void
draw_list (const TsrScene *scene, TsrCanvas *canvas, guint n_made, guint winning_call)
{
  const BingoMove *move = scene->overlay;
  const TsrTextStyle faint = { .size = 12,
                               .color = tsr_color_fade (canvas->palette->dim_ink, 0.7) };
  BingoCalls calls = *get_calls (scene);

  if (move != NULL)
    bingo_calls_move (&calls, move->from, move->to);
  for (guint call = 1; call <= calls.n_balls; call++)
    bingo_paint_call (canvas, locate_call (scene, call), get_format (scene), call,
                      calls.balls[call - 1], move != NULL ? call == move->to : call <= n_made);
  for (guint call = calls.n_balls + 1; call <= get_format (scene)->n_balls; call++)
    {
      tsr_canvas_rounded_rect (canvas, locate_call (scene, call), 7);
      tsr_canvas_fill (canvas, tsr_color_fade (canvas->palette->ink, 0.05));
      tsr_canvas_labelf (canvas, tsr_rect_center (locate_call (scene, call)), &faint, "%u", call);
    }
  if (move == NULL && winning_call != 0)
    outline_call (scene, canvas, winning_call);
}

static TsrSize
measure (const TsrScene *scene)
{
  return scene->compact ? BINGO_COMPACT_SIZE : (TsrSize){ 768, 640 };
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  static const BingoBest nothing;
  const BingoBest *best = scene->result != NULL ? (const BingoBest *) scene->result : &nothing;
  const guint n_made = bingo_best_figure_count_made (scene);

  bingo_paint_card (canvas, get_card_area (scene), get_format (scene), &best->card,
                    bingo_marks_after (&best->card, best->win, get_calls (scene), n_made));
  if (!scene->compact)
    draw_list (scene, canvas, n_made, best->win.call);
  bingo_paint_board (canvas, get_board_area (scene), get_format (scene), get_calls (scene), n_made,
                     0);
}

static guint
count_targets (const TsrScene *scene)
{
  return get_format (scene)->n_balls + (scene->compact ? 0 : get_calls (scene)->n_balls);
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  return target < get_format (scene)->n_balls
             ? bingo_locate_ball (get_board_area (scene), get_format (scene), target + 1)
             : locate_call (scene, target - get_format (scene)->n_balls + 1);
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  if (target < get_format (scene)->n_balls)
    return bingo_describe_ball (get_format (scene), get_calls (scene), target + 1);
  target -= get_format (scene)->n_balls;
  /* Translators: a place in the order of calls, and its ball: "Call 4: B9". */
  return g_strdup_printf (
      _ ("Call %1$u: %2$s"), target + 1,
      bingo_ball_get_name (get_format (scene), get_calls (scene)->balls[target]).text);
}

const TsrFigure bingo_best_figure = {
  .measure = measure,
  .draw = draw,
  .count_targets = count_targets,
  .locate_target = locate_target,
  .describe_target = describe_target,
};
