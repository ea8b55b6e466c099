/* SPDX-License-Identifier: MIT */

#include "bingo-figures.h"
#include "bingo-paint-balls.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/operations/bingo-claim.h"

#define N_RECENT 5

static const TsrRect ball_area = { 10, 10, 266, 266 };
static const TsrRect history_area = { 296, 156, 410, 110 };
static const TsrRect side_area = { 726, 8, 226, 272 };
static const TsrRect ticket_area = { 296, 134, 410, 150 };
static const TsrRect board_area = { 0, 300, 960, 300 };

static const BingoGame *
get_game (const TsrScene *scene)
{
  return ((const BingoState *) scene->state)->game;
}

static const BingoFormat *
get_format (const TsrScene *scene)
{
  return &((const BingoState *) scene->state)->format;
}

/* 0 before the first call. */
static guint
get_last_ball (const BingoGame *game)
{
  return game->called.n_balls > 0 ? game->called.balls[game->called.n_balls - 1] : 0;
}

static TsrSize
measure (const TsrScene *scene)
{
  return scene->compact ? BINGO_COMPACT_SIZE
                        : (TsrSize){ board_area.width, board_area.y + board_area.height };
}

static char *
caption (const TsrScene *scene)
{
  const BingoCalls *called = &get_game (scene)->called;

  if (called->n_balls == 0)
    return g_strdup (_ ("Ready to start"));
  /* Translators: a place in the order of calls, and its ball: "Call 4: B9". */
  return g_strdup_printf (_ ("Call %1$u: %2$s"), called->n_balls,
                          bingo_ball_get_cry (get_format (scene),
                                              called->balls[called->n_balls - 1],
                                              get_game (scene)->seed)
                              .text);
}

static void
paint_ruling (TsrCanvas *canvas, TsrRect area, const BingoRuling *ruling)
{
  bingo_paint_card (canvas, area, &ruling->setup->format, &ruling->card,
                    bingo_marks_after (&ruling->card, ruling->win, &ruling->setup->game->called,
                                       BINGO_MAX_BALLS));
}

/* The balls before the current one, the latest first. */
static void
draw_history (const TsrScene *scene, TsrCanvas *canvas, TsrRect area)
{
  const BingoCalls *called = &get_game (scene)->called;
  const double pitch = area.width / N_RECENT;
  const TsrTextStyle style = { .size = 16, .color = canvas->palette->dim_ink };

  for (guint i = 0; i < N_RECENT; i++)
    {
      const guint call = called->n_balls > i + 1 ? called->n_balls - i - 1 : 0;
      const TsrPoint center = { area.x + (i + 0.5) * pitch, area.y + pitch / 2 };

      bingo_paint_ball (
          canvas,
          tsr_rect_inset ((TsrRect){ area.x + i * pitch, area.y, pitch, pitch }, 0.05 * pitch),
          get_format (scene), call != 0 ? called->balls[call - 1] : 0, get_game (scene)->seed);
      if (call != 0)
        tsr_canvas_labelf (canvas, (TsrPoint){ center.x, area.y + pitch + 10 }, &style, "%u", call);
    }
}

/* What is being played for. */
static char *
describe_stage (const TsrScene *scene)
{
  const BingoStage *stage = &get_game (scene)->stages[get_game (scene)->stage];
  const char *title = bingo_pattern_kind_get_title (get_format (scene), stage->pattern.kind);

  return g_strjoin (" · ", title, *stage->prize.text != '\0' ? stage->prize.text : NULL, NULL);
}

/* The panel says in words what is left out. */
static void
draw_compact (const TsrScene *scene, TsrCanvas *canvas)
{
  const BingoFormat *format = get_format (scene);
  const BingoGame *game = get_game (scene);
  const TsrRect area = bingo_locate_compact_card (format);

  if (scene->result != NULL)
    paint_ruling (canvas, area, (const BingoRuling *) scene->result);
  else
    bingo_paint_ball (canvas, tsr_rect_fit (area, (TsrSize){ 1, 1 }), format, get_last_ball (game),
                      game->seed);
  bingo_paint_board (canvas, bingo_locate_compact_board (format), format, &game->called,
                     game->called.n_balls, game->seed);
}

static void
draw_in_full (const TsrScene *scene, TsrCanvas *canvas)
{
  const TsrPalette *palette = canvas->palette;
  const BingoFormat *format = get_format (scene);
  const BingoGame *game = get_game (scene);
  const BingoRuling *ruling = (const BingoRuling *) scene->result;
  const gboolean shows_ticket = ruling != NULL && bingo_format_has_tickets (format);
  const double growth = scene->overlay != NULL ? *(const double *) scene->overlay : 1;
  const double middle = tsr_rect_center (history_area).x;
  const TsrTextStyle heading = {
    .size = 36, .color = palette->ink, .bold = TRUE, .max_width = history_area.width
  };
  TsrTextStyle note = { .size = 24, .color = palette->dim_ink, .max_width = history_area.width };
  g_autofree char *call = caption (scene);
  g_autofree char *stage = describe_stage (scene);

  bingo_paint_ball (canvas, tsr_rect_inset (ball_area, (1 - growth) * ball_area.width / 2), format,
                    get_last_ball (game), game->seed);
  bingo_paint_board (canvas, board_area, format, &game->called, game->called.n_balls, game->seed);
  if (!shows_ticket)
    draw_history (scene, canvas, history_area);
  if (ruling == NULL || shows_ticket)
    bingo_paint_shapes (canvas, tsr_rect_inset (side_area, 12), format,
                        bingo_game_get_pattern (game));
  if (ruling != NULL)
    {
      note.color = ruling->win.call != 0 ? palette->success : palette->error;
      note.bold = TRUE;
      paint_ruling (canvas, shows_ticket ? ticket_area : side_area, ruling);
    }

  tsr_canvas_label (canvas, (TsrPoint){ middle, 60 }, &heading, call);
  tsr_canvas_label (canvas, (TsrPoint){ middle, 108 }, &note,
                    ruling != NULL ? ruling->parent.headline : stage);
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  (scene->compact ? draw_compact : draw_in_full) (scene, canvas);
}

static guint
count_targets (const TsrScene *scene)
{
  return get_format (scene)->n_balls;
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  return bingo_locate_ball (scene->compact ? bingo_locate_compact_board (get_format (scene))
                                           : board_area,
                            get_format (scene), target + 1);
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  return bingo_describe_ball (get_format (scene), &get_game (scene)->called, target + 1);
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
  const BingoRuling *ruling = (const BingoRuling *) scene->result;

  return (TsrSize){ 400, 400 * bingo_card_get_aspect (ruling != NULL ? &ruling->setup->format
                                                                     : get_format (scene)) };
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
