/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "bingo-figures.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/operations/bingo-best.h"
#include "puzzles/bingo/operations/bingo-simulation.h"
#include "render/tsr-chart.h"

#define UPPER_SHARE 0.58 /* of the height under the legend */
#define LEGEND_HEIGHT 30.0
#define LABEL_REACH 20 /* in calls */

static char *
format_percent (double value)
{
  g_autofree char *number = tsr_format_decimal (value, fabs (value - round (value)) > 0.01);

  /* Translators: a percentage, such as "12.5%". */
  return g_strdup_printf (_ ("%s%%"), number);
}

static TsrSize
measure (const TsrScene *scene)
{
  return scene->compact ? (TsrSize){ 500, 440 } : (TsrSize){ 720, 620 };
}

static double
get_divide (const TsrScene *scene)
{
  return LEGEND_HEIGHT + UPPER_SHARE * (measure (scene).height - LEGEND_HEIGHT);
}

static guint
count_calls (const TsrScene *scene)
{
  return (scene->result != NULL ? ((const BingoOdds *) scene->result)->setup
                                : (const BingoState *) scene->state)
      ->format.n_balls;
}

/* The chance of having won by each call. */
static TsrChart
get_upper_chart (const TsrScene *scene)
{
  return (TsrChart){
    .area = { 0, LEGEND_HEIGHT, measure (scene).width, get_divide (scene) - LEGEND_HEIGHT - 2 },
    .x = { 0, count_calls (scene) + 1 },
    /* Translators: the chance that a card has won by a given call. */
    .y = { 0, 100, _ ("By This Call"), format_percent },
  };
}

static TsrChart
get_lower_chart (const TsrScene *scene)
{
  const BingoChances *chances = &((const BingoOdds *) scene->result)->chances;
  double highest = 0.01;

  for (guint call = 1; call <= count_calls (scene); call++)
    highest = MAX (highest, chances->on_call[call]);
  return (TsrChart){
    .area = { 0, get_divide (scene) + 4, measure (scene).width,
              measure (scene).height - get_divide (scene) - 4 },
    /* Translators: a noun, the place of a ball in the order of calls. */
    .x = { 0, count_calls (scene) + 1, _ ("Call") },
    /* Translators: the chance that a card first wins on a given call. */
    .y = { 0, ceil (highest * 100), _ ("On This Call"), format_percent },
  };
}

static const BingoSimulation *
get_simulation (const TsrScene *scene)
{
  const BingoSimulation *simulation = (const BingoSimulation *) scene->result;

  return scene->result->operation == &bingo_simulation_operation && simulation->n_games > 0
             ? simulation
             : NULL;
}

static void
draw_key (const TsrScene *scene, TsrCanvas *canvas, double x, TsrColor color, const char *text)
{
  const TsrTextStyle style = { .size = 14,
                               .color = canvas->palette->ink,
                               .align = TSR_ALIGN_LEFT,
                               .max_width = 0.37 * measure (scene).width };

  tsr_canvas_line (canvas, (TsrPoint){ x, 12 }, (TsrPoint){ x + 28, 12 });
  tsr_canvas_stroke (canvas, color, 2.5);
  tsr_canvas_label (canvas, (TsrPoint){ x + 36, 12 }, &style, text);
}

static void
draw_simulation (const TsrScene *scene, const TsrChart *chart, TsrCanvas *canvas)
{
  const BingoSimulation *simulation = get_simulation (scene);
  static const double dashes[] = { 6, 6 };
  const TsrColor color = canvas->palette->strong[TSR_HUE_ORANGE];
  TsrPoint points[BINGO_MAX_BALLS + 1] = { 0 };
  guint n_ended = 0;

  for (guint call = 1; call <= count_calls (scene); call++)
    {
      n_ended += simulation->n_ended[call];
      points[call] = (TsrPoint){ call, 100.0 * n_ended / simulation->n_games };
    }
  cairo_save (canvas->cr);
  cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  tsr_chart_draw_curve (chart, canvas, points, count_calls (scene) + 1, color);
  draw_key (scene, canvas, 0.55 * measure (scene).width, color,
            _ ("Any card of the set, simulated"));
  cairo_restore (canvas->cr);
}

static void
draw_markers (const TsrScene *scene, const TsrChart *chart, TsrCanvas *canvas, guint best_call)
{
  const BingoChances *chances = &((const BingoOdds *) scene->result)->chances;

  if (best_call != 0)
    {
      const gboolean crowded = scene->step != 0 && scene->step != best_call &&
                               ABS ((int) scene->step - (int) best_call) < LABEL_REACH;
      g_autofree char *chance = bingo_format_chance (chances->by_call[best_call]);
      /* Translators: marks a chart; for example, "Best card, call 12: 0.20%". */
      g_autofree char *label =
          g_strdup_printf (_ ("Best card, call %1$u: %2$s"), best_call, chance);

      tsr_chart_draw_marker (chart, canvas,
                             (TsrPoint){ best_call, 100 * chances->by_call[best_call] },
                             crowded ? NULL : label, canvas->palette->success);
    }
  if (scene->step != 0 && scene->step != best_call && scene->step <= count_calls (scene))
    {
      g_autofree char *chance = bingo_format_chance (chances->by_call[scene->step]);
      /* Translators: a place in the order of calls, and its ball: "Call 4: B9". */
      g_autofree char *label = g_strdup_printf (_ ("Call %1$u: %2$s"), scene->step, chance);

      tsr_chart_draw_marker (chart, canvas,
                             (TsrPoint){ scene->step, 100 * chances->by_call[scene->step] }, label,
                             canvas->palette->ink);
    }
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  const BingoOdds *odds = (const BingoOdds *) scene->result;
  const TsrChart upper = get_upper_chart (scene);
  TsrPoint points[BINGO_MAX_BALLS + 1];
  TsrChart lower;

  tsr_chart_draw_axes (&upper, canvas);
  if (odds == NULL)
    return;

  lower = get_lower_chart (scene);
  tsr_chart_draw_axes (&lower, canvas);
  for (guint call = 0; call <= count_calls (scene); call++)
    {
      points[call] = (TsrPoint){ call, 100 * odds->chances.by_call[call] };
      tsr_chart_draw_bar (&lower, canvas, (TsrPoint){ call, 100 * odds->chances.on_call[call] },
                          0.76,
                          call == scene->step ? canvas->palette->ink : canvas->palette->accent);
    }
  tsr_chart_draw_curve (&upper, canvas, points, count_calls (scene) + 1, canvas->palette->accent);
  draw_key (scene, canvas, tsr_chart_get_plot (&upper).x, canvas->palette->accent,
            _ ("One card, exact"));
  if (get_simulation (scene) != NULL)
    draw_simulation (scene, &upper, canvas);
  draw_markers (scene, &upper, canvas, bingo_find_earliest_call (odds->setup));
}

static guint
count_targets (const TsrScene *scene)
{
  return scene->result != NULL ? count_calls (scene) : 0;
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  const TsrChart upper = get_upper_chart (scene);
  const TsrChart lower = get_lower_chart (scene);
  const TsrPoint from = tsr_chart_locate (&upper, (TsrPoint){ target + 0.5, 100 });
  const TsrPoint to = tsr_chart_locate (&lower, (TsrPoint){ target + 1.5, 0 });

  return (TsrRect){ from.x, from.y, to.x - from.x, to.y - from.y };
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  const BingoChances *chances = &((const BingoOdds *) scene->result)->chances;
  g_autofree char *on = bingo_format_chance (chances->on_call[target + 1]);
  g_autofree char *by = bingo_format_chance (chances->by_call[target + 1]);

  /* Translators: the chances of winning; for example, "Call 30: 1.9% on this call, 14.4% by this
   * call". */
  return g_strdup_printf (_ ("Call %1$u: %2$s on this call, %3$s by this call"), target + 1, on,
                          by);
}

const TsrFigure bingo_odds_figure = {
  .measure = measure,
  .draw = draw,
  .count_targets = count_targets,
  .locate_target = locate_target,
  .describe_target = describe_target,
};
