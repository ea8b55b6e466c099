/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "bingo-figures.h"
#include "bingo-paint.h"
#include "puzzles/bingo/operations/bingo-claim.h"

#define N_RECENT 5

static const TsrRect ball_area = { 10, 10, 266, 266 };
static const TsrRect history_area = { 296, 156, 410, 110 };
static const TsrRect side_area = { 726, 8, 226, 272 };
static const TsrRect board_area = { 0, 300, 960, 300 };

static const BingoCalls *
get_called (const TsrScene *scene)
{
  return &((const BingoState *) scene->state)->game.called;
}

static TsrSize
measure (const TsrScene *scene)
{
  return (TsrSize){ board_area.width, board_area.y + board_area.height };
}

static char *
caption (const TsrScene *scene)
{
  const BingoCalls *called = get_called (scene);

  if (called->n_balls == 0)
    return g_strdup (_ ("Ready to start"));
  /* Translators: a place in the order of calls, and its ball: "Call 4: B9". */
  return g_strdup_printf (_ ("Call %1$u: %2$s"), called->n_balls,
                          bingo_ball_get_name (called->balls[called->n_balls - 1]).text);
}

static void
paint_ruling (TsrCanvas *canvas, TsrRect area, const BingoRuling *ruling)
{
  bingo_paint_card (canvas, tsr_rect_fit (area, (TsrSize){ 1, BINGO_CARD_ASPECT }), &ruling->card,
                    bingo_marks_after (&ruling->card, ruling->win, &ruling->calls, BINGO_N_BALLS));
}

/* The balls before the current one, the latest first. */
static void
draw_history (TsrCanvas *canvas, TsrRect area, const BingoCalls *called)
{
  const double pitch = area.width / N_RECENT;
  const TsrTextStyle style = { .size = 16, .color = canvas->palette->dim_ink };

  for (guint i = 0; i < N_RECENT; i++)
    {
      const guint call = called->n_balls > i + 1 ? called->n_balls - i - 1 : 0;
      const TsrPoint center = { area.x + (i + 0.5) * pitch, area.y + pitch / 2 };

      bingo_paint_ball (canvas, center, 0.45 * pitch, call != 0 ? called->balls[call - 1] : 0);
      if (call != 0)
        tsr_canvas_labelf (canvas, (TsrPoint){ center.x, area.y + pitch + 10 }, &style, "%u", call);
    }
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  const TsrPalette *palette = canvas->palette;
  const BingoPattern *pattern = &((const BingoState *) scene->state)->pattern;
  const BingoRuling *ruling = (const BingoRuling *) scene->result;
  const BingoCalls *called = get_called (scene);
  const double growth = scene->overlay != NULL ? *(const double *) scene->overlay : 1;
  const double middle = tsr_rect_center (history_area).x;
  const TsrTextStyle heading = {
    .size = 36, .color = palette->ink, .bold = TRUE, .max_width = history_area.width
  };
  TsrTextStyle note = { .size = 24, .color = palette->dim_ink, .max_width = history_area.width };
  g_autofree char *call = caption (scene);

  bingo_paint_ball (canvas, tsr_rect_center (ball_area), growth * ball_area.width / 2,
                    called->n_balls > 0 ? called->balls[called->n_balls - 1] : 0);
  draw_history (canvas, history_area, called);
  bingo_paint_board (canvas, board_area, called, called->n_balls);

  if (ruling != NULL)
    {
      note.color = ruling->win.call != 0 ? palette->success : palette->error;
      note.bold = TRUE;
      paint_ruling (canvas, side_area, ruling);
    }
  else
    bingo_paint_shapes (canvas, tsr_rect_inset (side_area, 12), pattern);
  tsr_canvas_label (canvas, (TsrPoint){ middle, 60 }, &heading, call);
  tsr_canvas_label (canvas, (TsrPoint){ middle, 108 }, &note,
                    ruling != NULL ? ruling->parent.headline
                                   : bingo_pattern_kind_get_title (pattern->kind));
}

static guint
count_targets (const TsrScene *scene)
{
  return BINGO_N_BALLS;
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  return bingo_locate_ball (board_area, target + 1);
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  return bingo_describe_ball (get_called (scene), target + 1);
}

const TsrFigure bingo_game_figure = {
  .measure = measure,
  .draw = draw,
  .caption = caption,
  .count_targets = count_targets,
  .locate_target = locate_target,
  .describe_target = describe_target,
  .round_targets = TRUE,
};

static TsrSize
measure_claim (const TsrScene *scene)
{
  return (TsrSize){ 400, 400 * BINGO_CARD_ASPECT };
}

static void
draw_claim (const TsrScene *scene, TsrCanvas *canvas)
{
  const TsrSize size = measure_claim (scene);

  if (scene->result != NULL)
    paint_ruling (canvas, tsr_rect_inset ((TsrRect){ 0, 0, size.width, size.height }, 4),
                  (const BingoRuling *) scene->result);
}

const TsrFigure bingo_claim_figure = {
  .measure = measure_claim,
  .draw = draw_claim,
};
