/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "bingo-figures.h"
#include "bingo-paint.h"
#include "puzzles/bingo/operations/bingo-best.h"

#define LIST_COLUMNS 10
#define LIST_ROWS 8

static const TsrSize size = { 768, 640 };
static const TsrRect card_area = { 8, 8, 305, 305 * BINGO_CARD_ASPECT };
static const TsrRect list_area = { 334, 6, 430, 370 };
static const TsrRect board_area = { 0, 396, 768, 240 };

static const BingoCalls *
get_calls (const TsrScene *scene)
{
  return &((const BingoState *) scene->state)->calls;
}

guint
bingo_best_figure_count_made (const TsrScene *scene)
{
  const BingoBest *best = (const BingoBest *) scene->result;
  guint n_made = BINGO_N_BALLS;

  if (scene->step > 0)
    n_made = scene->step - 1;
  else if (best != NULL && best->win.call != 0)
    n_made = best->win.call;
  return MIN (n_made, get_calls (scene)->n_balls);
}

static TsrRect
locate_call (guint call)
{
  const double width = list_area.width / LIST_COLUMNS;
  const double height = list_area.height / LIST_ROWS;
  const guint row = (call - 1) / LIST_COLUMNS;

  return tsr_rect_inset ((TsrRect){ list_area.x + (call - 1) % LIST_COLUMNS * width,
                                    list_area.y + row * height, width, height },
                         2.5);
}

static void
outline_call (TsrCanvas *canvas, guint call)
{
  tsr_canvas_rounded_rect (canvas, tsr_rect_inset (locate_call (call), -1), 8);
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
    bingo_paint_call (canvas, locate_call (call), call, calls.balls[call - 1],
                      move != NULL ? call == move->to : call <= n_made);
  for (guint call = calls.n_balls + 1; call <= BINGO_N_BALLS; call++)
    {
      tsr_canvas_rounded_rect (canvas, locate_call (call), 7);
      tsr_canvas_fill (canvas, tsr_color_fade (canvas->palette->ink, 0.05));
      tsr_canvas_labelf (canvas, tsr_rect_center (locate_call (call)), &faint, "%u", call);
    }
  if (move == NULL && winning_call != 0)
    outline_call (canvas, winning_call);
}

static TsrSize
measure (const TsrScene *scene)
{
  return size;
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  static const BingoBest nothing;
  const BingoBest *best = scene->result != NULL ? (const BingoBest *) scene->result : &nothing;
  const guint n_made = bingo_best_figure_count_made (scene);

  bingo_paint_card (canvas, card_area, &best->card,
                    bingo_marks_after (&best->card, best->win, get_calls (scene), n_made));
  draw_list (scene, canvas, n_made, best->win.call);
  bingo_paint_board (canvas, board_area, get_calls (scene), n_made);
}

static guint
count_targets (const TsrScene *scene)
{
  return BINGO_N_BALLS + get_calls (scene)->n_balls;
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  return target < BINGO_N_BALLS ? bingo_locate_ball (board_area, target + 1)
                                : locate_call (target - BINGO_N_BALLS + 1);
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  if (target < BINGO_N_BALLS)
    return bingo_describe_ball (get_calls (scene), target + 1);
  target -= BINGO_N_BALLS;
  /* Translators: a place in the order of calls, and its ball: "Call 4: B9". */
  return g_strdup_printf (_ ("Call %1$u: %2$s"), target + 1,
                          bingo_ball_get_name (get_calls (scene)->balls[target]).text);
}

const TsrFigure bingo_best_figure = {
  .measure = measure,
  .draw = draw,
  .count_targets = count_targets,
  .locate_target = locate_target,
  .describe_target = describe_target,
};
