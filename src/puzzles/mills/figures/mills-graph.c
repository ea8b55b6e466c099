/* SPDX-License-Identifier: MIT */

/* White's share fills the graph from below and Black's from above, so the line between is the
 * value. */

#include "mills-graph.h"

#include <math.h>

#include "mills-view.h"

#define MARGIN 7.0
#define MARK_RADIUS 6.5

static const TsrRect figure_area = { 0, 0, 300, 96 };

static TsrPoint
locate (const MillsState *state, TsrRect area, guint ply, double share)
{
  const TsrRect plot = tsr_rect_inset (area, MARGIN);

  return (TsrPoint){ plot.x + plot.width * ply / MAX (mills_game_get_length (state->game), 1),
                     plot.y + plot.height * (1 - share) };
}

static double
get_white_share (MillsValue value, MillsSide mover)
{
  return mover == MILLS_WHITE ? mills_value_get_prospects (value)
                              : 1 - mills_value_get_prospects (value);
}

/* One for each position. Where there is no judgement, the value stays as it was. */
static double *
list_shares (const MillsState *state, const GNode *const *line)
{
  const MillsJudgement *first = line[0] != NULL ? mills_branch_get_ply (line[0])->judgement : NULL;
  double *shares = g_new0 (double, mills_game_get_length (state->game) + 1);

  shares[0] = first == NULL ? 0.5
                            : get_white_share (first->mark != MILLS_SOUND ? first->best_value
                                                                          : first->played_value,
                                               state->tree->start.turn);
  for (guint ply = 0; line[ply] != NULL; ply++)
    {
      const MillsJudgement *judgement = mills_branch_get_ply (line[ply])->judgement;

      shares[ply + 1] =
          judgement != NULL
              ? get_white_share (judgement->played_value, mills_tree_get_mover (state->tree, ply))
              : shares[ply];
    }
  return shares;
}

static void
draw_mark (TsrCanvas *canvas, TsrPoint at, MillsMark mark)
{
  const TsrPalette *palette = canvas->palette;
  const TsrTextStyle style = { 9, palette->on_color, TRUE, TSR_ALIGN_CENTER, 1.6 * MARK_RADIUS };

  tsr_canvas_circle (canvas, at, MARK_RADIUS);
  tsr_canvas_fill_and_stroke (canvas, mark == MILLS_BLUNDER ? palette->error : palette->warning,
                              mills_color_of_side (MILLS_WHITE), 1);
  tsr_canvas_label (canvas, at, &style, mills_mark_get_symbol (mark));
}

static void
draw_shares (const MillsState *state, TsrCanvas *canvas, TsrRect area, const double *shares)
{
  const TsrRect plot = tsr_rect_inset (area, MARGIN);
  const TsrColor grey =
      tsr_color_mix (mills_color_of_side (MILLS_BLACK), mills_color_of_side (MILLS_WHITE), 0.5);
  const guint length = mills_game_get_length (state->game);

  tsr_canvas_rounded_rect (canvas, plot, 0);
  tsr_canvas_fill (
      canvas, tsr_color_mix (mills_color_of_side (MILLS_BLACK), grey, canvas->vector ? 1.3 : 0.3));

  cairo_move_to (canvas->cr, plot.x, plot.y + plot.height);
  for (guint ply = 0; ply <= length; ply++)
    cairo_line_to (canvas->cr, locate (state, area, ply, 0).x,
                   locate (state, area, ply, shares[ply]).y);
  cairo_line_to (canvas->cr, plot.x + plot.width, plot.y + plot.height);
  tsr_canvas_fill (canvas, mills_color_of_side (MILLS_WHITE));

  tsr_canvas_rounded_rect (canvas, plot, 0);
  tsr_canvas_line (canvas, locate (state, area, 0, 0.5), locate (state, area, length, 0.5));
  tsr_canvas_stroke (canvas, grey, 0.75);
}

static void
draw_graph (const MillsState *state, TsrCanvas *canvas, TsrRect area, gboolean has_cursor)
{
  g_autofree const GNode **line = mills_state_list_line (state);
  g_autofree double *shares = list_shares (state, line);

  draw_shares (state, canvas, area, shares);
  if (has_cursor)
    {
      tsr_canvas_line (canvas, locate (state, area, state->ply, 0),
                       locate (state, area, state->ply, 1));
      tsr_canvas_stroke (canvas, canvas->palette->accent, 2);
    }

  for (guint ply = 0; line[ply] != NULL; ply++)
    if (mills_ply_get_mistake (line[ply]->data) != NULL)
      draw_mark (canvas, locate (state, area, ply + 1, shares[ply + 1]),
                 mills_ply_get_mistake (line[ply]->data)->mark);
}

void
mills_graph_draw (const MillsState *state, TsrCanvas *canvas, TsrRect area)
{
  draw_graph (state, canvas, area, FALSE);
}

guint
mills_graph_pick_ply (const MillsState *state, TsrPoint point)
{
  const TsrRect plot = tsr_rect_inset (figure_area, MARGIN);

  return (guint) lround (CLAMP ((point.x - plot.x) / plot.width, 0, 1) *
                         mills_game_get_length (state->game));
}

static TsrSize
measure (const TsrScene *scene)
{
  return (TsrSize){ figure_area.width, figure_area.height };
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  draw_graph ((const MillsState *) scene->state, canvas, figure_area, TRUE);
}

const TsrFigure mills_graph_figure = { .measure = measure, .draw = draw };
