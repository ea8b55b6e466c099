/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "partition-figure.h"
#include "partition-play-figure.h"
#include "puzzles/partition/operations/partition-explanation.h"
#include "puzzles/partition/operations/partition-hint-text.h"
#include "puzzles/partition/operations/partition-operations.h"

#define TEXT_SIZE 9.0
#define GAP 4.0
/* The most of a step's room, and of a group's, that words may take. */
#define TEXT_SHARE 0.42

static const PartitionExplanation *
get_explanation (const TsrScene *scene)
{
  return (const PartitionExplanation *) scene->result;
}

/* NULL for the finished board. */
static const PartitionFrame *
get_frame (const TsrScene *scene)
{
  const GArray *frames = get_explanation (scene)->frames;

  return scene->step < frames->len ? &g_array_index (frames, PartitionFrame, scene->step) : NULL;
}

/* The scene of a game that stands as it does before the frame's step. */
static TsrScene
make_game_scene (const TsrScene *scene, PartitionPlayOverlay *overlay)
{
  const PartitionExplanation *self = get_explanation (scene);
  const PartitionGrid *grid = partition_result_get_grid (scene->result);
  const PartitionFrame *frame = self->walkthrough != NULL ? get_frame (scene) : NULL;
  g_autofree guint8 *marks = self->walkthrough == NULL
                                 ? partition_game_dup_marks (NULL, grid)
                                 : partition_walkthrough_dup_marks (
                                       self->walkthrough, grid,
                                       frame != NULL ? frame->step : self->walkthrough->steps->len);

  *overlay = (PartitionPlayOverlay){ partition_painting_new (grid, marks, NULL), TSR_NO_TARGET };
  if (frame != NULL)
    overlay->hint = (PartitionHintView){ partition_explanation_get_step (self, frame->step),
                                         PARTITION_STAGE_MOVE, frame->group };
  return (TsrScene){ .state = scene->state, .overlay = overlay };
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  PartitionPlayOverlay overlay;
  const TsrScene game = make_game_scene (scene, &overlay);

  partition_play_figure.draw (&game, canvas);
  partition_painting_free (overlay.painting);
}

static char *
write_caption (const TsrScene *scene)
{
  const PartitionFrame *frame = get_frame (scene);

  if (frame == NULL)
    return g_strdup (scene->result->explanation);
  return partition_hint_describe (
      partition_explanation_get_step (get_explanation (scene), frame->step),
      partition_result_get_grid (scene->result), PARTITION_VOICE_BOARD, PARTITION_STAGE_MOVE, " ");
}

static char *
describe_target (const TsrScene *scene, guint cell)
{
  return partition_describe_cell (partition_result_get_grid (scene->result), cell);
}

const TsrFigure partition_explanation_figure = {
  .measure = partition_figure_measure,
  .draw = draw,
  .caption = write_caption,
  .count_targets = partition_figure_count_targets,
  .locate_target = partition_figure_locate_target,
  .describe_target = describe_target,
  .pick_target = partition_figure_pick_target,
};

/* Writes at the top of @area, and takes that from it. */
static void
write_above (TsrCanvas *canvas, TsrRect *area, double size, gboolean is_bold, const char *text)
{
  const TsrTextStyle style = { size, canvas->palette->ink, is_bold, TSR_ALIGN_LEFT };
  const double height =
      GAP + tsr_canvas_paragraph (
                canvas, (TsrRect){ area->x, area->y, area->width, TEXT_SHARE * area->height },
                &style, text);

  area->y += height;
  area->height -= height;
}

static void
draw_board (const TsrResult *result, guint frame, TsrCanvas *canvas, TsrRect area)
{
  const TsrScene scene = { result->state, result, frame };
  const TsrRect fitted = tsr_rect_fit (area, partition_figure_measure (&scene));

  tsr_figure_draw_in (&partition_explanation_figure, &scene, canvas,
                      (TsrRect){ area.x, area.y, fitted.width, fitted.height });
}

/* Each group of the step gets a board of its own. */
static void
draw_groups (const TsrResult *result,
             const PartitionHint *hint,
             guint frame,
             TsrCanvas *canvas,
             TsrRect area)
{
  const guint n_across =
      MIN (hint->n_groups, area.width > 1.5 * area.height || hint->n_groups > 4 ? 3 : 2);
  const guint n_down = (hint->n_groups + n_across - 1) / n_across;

  for (guint group = 0; group < hint->n_groups; group++)
    {
      g_autofree char *text =
          partition_hint_describe_group (hint, partition_result_get_grid (result), group);
      const guint row = group / n_across;
      TsrRect box = { area.x + group % n_across * area.width / n_across,
                      area.y + row * area.height / n_down, area.width / n_across - GAP,
                      area.height / n_down - GAP };

      write_above (canvas, &box, 0.8 * TEXT_SIZE, FALSE, text);
      draw_board (result, frame + group, canvas, box);
    }
}

/* The item after the last step is the outcome. */
static void
draw_step (const TsrResult *result, guint step, TsrCanvas *canvas, TsrRect area)
{
  const PartitionExplanation *self = (const PartitionExplanation *) result;
  g_autofree char *heading = NULL;
  g_autofree char *text = NULL;
  TsrScene scene = { result->state, result };
  const PartitionHint *hint;

  while (get_frame (&scene) != NULL && get_frame (&scene)->step < step)
    scene.step++;
  hint = get_frame (&scene) != NULL ? partition_explanation_get_step (self, step) : NULL;
  heading =
      hint != NULL ? partition_explanation_dup_heading (self, step) : g_strdup (result->headline);
  text = write_caption (&scene);

  write_above (canvas, &area, 1.2 * TEXT_SIZE, TRUE, heading);
  write_above (canvas, &area, TEXT_SIZE, FALSE, text);
  if (hint != NULL && hint->n_groups > 0)
    draw_groups (result, hint, scene.step, canvas, area);
  else
    draw_board (result, scene.step, canvas, area);
}

void
partition_explanation_paginate (const TsrResult *result, TsrBooklet *booklet)
{
  const PartitionWalkthrough *walkthrough = ((const PartitionExplanation *) result)->walkthrough;

  tsr_booklet_set_default_title (booklet, _ ("Partition, Step by Step"));
  tsr_booklet_add_section (
      booklet,
      &(TsrSection){ _ ("Blue bands and blue lines are the marks that a step adds."),
                     1 + (walkthrough != NULL ? walkthrough->steps->len : 0), 0, draw_step });
}
