/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "bingo-claim.h"
#include "bingo-figures.h"
#include "bingo-paint.h"

#define WIDTH 960.0
#define N_RECENT 5

/* The stage is the part over the board, which has more height when the space is tall. */
static double
get_stage_height (const TsrScene *scene)
{
  return scene->upright ? 560 : 300;
}

static TsrRect
get_board_area (const TsrScene *scene)
{
  return (TsrRect){ 0, get_stage_height (scene), WIDTH, WIDTH * BINGO_SIDE / BINGO_BOARD_COLUMNS };
}

static const BingoCalls *
get_called (const TsrScene *scene)
{
  return &((const BingoState *) scene->state)->game.called;
}

static TsrSize
measure (const TsrScene *scene)
{
  return (TsrSize){ WIDTH, get_stage_height (scene) + get_board_area (scene).height };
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
  const TsrRect ball =
      scene->upright ? (TsrRect){ 80, 10, 380, 380 } : (TsrRect){ 10, 10, 266, 266 };
  const TsrRect words =
      scene->upright ? (TsrRect){ 20, 392, 500, 0 } : (TsrRect){ 296, 36, 410, 0 };
  const TsrRect history =
      scene->upright ? (TsrRect){ 60, 446, 420, 0 } : (TsrRect){ 296, 150, 410, 0 };
  const TsrRect side =
      scene->upright ? (TsrRect){ 570, 30, 370, 480 } : (TsrRect){ 726, 8, 226, 272 };
  g_autofree char *heading = caption (scene);
  TsrTextStyle style = {
    .size = 36, .color = palette->ink, .bold = TRUE, .max_width = words.width
  };
  TsrPoint note = { words.x + words.width / 2, words.y + 72 };

  bingo_paint_ball (canvas, tsr_rect_center (ball), ball.width / 2,
                    called->n_balls > 0 ? called->balls[called->n_balls - 1] : 0);
  tsr_canvas_label (canvas, (TsrPoint){ note.x, words.y + 26 }, &style, heading);
  draw_history (canvas, history, called);

  style = (TsrTextStyle){ .size = 24,
                          .color = palette->dim_ink,
                          .max_width = scene->upright ? side.width : words.width };
  if (scene->upright)
    note = (TsrPoint){ side.x + side.width / 2, side.y + side.height + 10 };
  if (ruling != NULL)
    {
      style.color = ruling->win.call != 0 ? palette->success : palette->error;
      style.bold = TRUE;
      paint_ruling (canvas, side, ruling);
    }
  else
    bingo_paint_shapes (canvas, tsr_rect_inset (side, 12), pattern);
  tsr_canvas_label (canvas, note, &style,
                    ruling != NULL ? ruling->parent.headline
                                   : bingo_pattern_kind_get_title (pattern->kind));

  bingo_paint_board (canvas, get_board_area (scene), called, called->n_balls);
}

static guint
count_targets (const TsrScene *scene)
{
  return BINGO_N_BALLS;
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  return bingo_locate_ball (get_board_area (scene), target + 1);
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
