/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "mills-view.h"
#include "puzzles/mills/model/mills-words.h"

#define TARGET_RADIUS (MILLS_MAN_RADIUS + 7)

static TsrSize
measure (const TsrScene *scene)
{
  return mills_view_of_scene (scene).size;
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  MillsView view = mills_view_of_scene (scene);

  mills_view_draw_board (&view, canvas);
  mills_view_draw_men (&view, canvas);
  if (view.mode != MILLS_MODE_COUNT)
    mills_view_draw_play (&view, canvas);
  if (view.mode == MILLS_MODE_ANALYSE)
    mills_view_draw_features (&view, canvas);
  mills_view_draw_analysis (&view, canvas);
  if (view.mode == MILLS_MODE_ANALYSE || view.mode == MILLS_MODE_PLAY)
    mills_view_draw_better_move (&view, canvas);
  mills_view_draw_motion (&view, canvas);
}

static char *
describe_scene (const TsrScene *scene)
{
  MillsView view = mills_view_of_scene (scene);
  MillsEnding ending = mills_state_get_result (view.state);
  g_autofree char *move = NULL;

  if (view.analysis != NULL && view.analysis->line_length > 0)
    {
      move = mills_words_move (view.analysis->line[0]);
      return g_strjoin (" · ", scene->result->headline, move, NULL);
    }
  if (view.mode == MILLS_MODE_COUNT)
    return scene->result != NULL ? g_strdup (scene->result->headline) : NULL;
  if (ending.reason != MILLS_NOT_OVER)
    return g_strdup (mills_words_winner (ending, view.position->turn));
  return g_strdup (mills_words_turn (view.position));
}

static char *
caption (const TsrScene *scene)
{
  const MillsRules rules = mills_view_of_scene (scene).position->rules;
  g_autofree char *text = describe_scene (scene);
  g_autofree char *name = mills_words_rules (rules);

  return mills_rules_are_standard (rules) ? g_steal_pointer (&text)
                                          : g_strjoin (" · ", name, text, NULL);
}

gboolean
mills_figure_is_on_board (const TsrScene *scene, TsrPoint point)
{
  return tsr_rect_contains (mills_view_of_scene (scene).board, point);
}

static guint
count_targets (const TsrScene *scene)
{
  return mills_position_get_board (mills_view_of_scene (scene).position)->n_points;
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  MillsView view = mills_view_of_scene (scene);
  TsrPoint center = mills_view_locate (&view, target);

  return tsr_rect_inset ((TsrRect){ center.x, center.y, 0, 0 }, -TARGET_RADIUS);
}

static const char *
describe_content (const MillsView *view, guint point)
{
  const MillsPosition *position = view->position;
  MillsSide side;

  if (!mills_position_get_owner (position, point, &side))
    /* Translators: A point of the board with no man on it. */
    return C_ ("point", "empty");
  if (view->mode != MILLS_MODE_TRAIN &&
      (mills_board_get_in_mills (mills_position_get_board (position), position->men[side]) &
       MILLS_BIT (point)))
    return side == MILLS_WHITE ? _ ("white man in a mill") : _ ("black man in a mill");
  /* Translators: A man is a playing piece. */
  return side == MILLS_WHITE ? _ ("white man") : _ ("black man");
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  MillsView view = mills_view_of_scene (scene);
  const char *name = mills_point_get_name (target);
  const char *content = describe_content (&view, target);

  if (target == view.overlay->selected)
    /* Translators: For a screen reader: a point such as a4, and what stands on it. */
    return g_strdup_printf (_ ("Point %s: %s, selected"), name, content);
  if (view.overlay->targets & MILLS_BIT (target))
    /* Translators: For a screen reader: a point such as a4, and what stands on it. */
    return g_strdup_printf (_ ("Point %s: %s, legal target"), name, content);
  /* Translators: For a screen reader: a point such as a4, and what stands on it. */
  return g_strdup_printf (_ ("Point %s: %s"), name, content);
}

const TsrFigure mills_figure = {
  .measure = measure,
  .draw = draw,
  .caption = caption,
  .count_targets = count_targets,
  .locate_target = locate_target,
  .describe_target = describe_target,
  .round_targets = TRUE,
};
