/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "bingo-figures.h"
#include "bingo-paint.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-cards.h"

#define CARD_WIDTH 220.0
#define LABEL_HEIGHT 34.0
#define MARGIN 12.0
#define PLACE_WIDTH (CARD_WIDTH + 2 * MARGIN)
#define PLACE_HEIGHT (CARD_WIDTH * BINGO_CARD_ASPECT + LABEL_HEIGHT + MARGIN)

/* NULL while there are no cards to show. */
static const BingoCards *
get_set (const TsrScene *scene)
{
  const BingoCards *set = (const BingoCards *) scene->result;

  return set != NULL && set->cards != NULL ? set : NULL;
}

static guint
get_first_card (const TsrScene *scene)
{
  return MIN (scene->step, (get_set (scene)->setup->request.n_cards - 1) / BINGO_CARDS_IN_VIEW) *
         BINGO_CARDS_IN_VIEW;
}

static guint
count_targets (const TsrScene *scene)
{
  const BingoCards *set = get_set (scene);

  return set != NULL
             ? MIN (BINGO_CARDS_IN_VIEW, set->setup->request.n_cards - get_first_card (scene))
             : 0;
}

static guint
count_places (const TsrScene *scene)
{
  const BingoCards *set = get_set (scene);

  return set != NULL ? MIN (BINGO_CARDS_IN_VIEW, set->setup->request.n_cards) : BINGO_CARDS_IN_VIEW;
}

static guint
count_columns (const TsrScene *scene)
{
  const guint n_places = count_places (scene);

  if (n_places <= 1)
    return 1;
  return scene->upright || n_places == 2 || n_places == 4 ? 2 : 3;
}

static TsrSize
measure (const TsrScene *scene)
{
  const guint n_columns = count_columns (scene);
  const guint n_rows = (count_places (scene) + n_columns - 1) / n_columns;

  return (TsrSize){ n_columns * PLACE_WIDTH, n_rows * PLACE_HEIGHT };
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  const guint row = target / count_columns (scene);

  return (TsrRect){ target % count_columns (scene) * PLACE_WIDTH + MARGIN,
                    row * PLACE_HEIGHT + MARGIN, CARD_WIDTH, CARD_WIDTH * BINGO_CARD_ASPECT };
}

static char *
describe_card (const BingoCards *set, guint index)
{
  if (set->winning_calls[index] == 0)
    /* Translators: the placeholder is the number of a bingo card. */
    return g_strdup_printf (_ ("Card %u"), index + 1);
  /* Translators: for example, "Card 7 wins on call 20". */
  return g_strdup_printf (_ ("Card %1$u wins on call %2$u"), index + 1, set->winning_calls[index]);
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  const guint index = get_first_card (scene) + target;
  g_autofree char *name = describe_card (get_set (scene), index);
  g_autofree char *numbers = bingo_serialize_card (&get_set (scene)->cards[index]);

  return g_strjoin ("\n", name, numbers, NULL);
}

static void
draw_card (const BingoCards *set, guint index, TsrCanvas *canvas, TsrRect area)
{
  const BingoRequest *request = &set->setup->request;
  const gboolean chosen = request->kind == BINGO_SET_ONE_WINS && request->winner == index + 1;
  const TsrTextStyle style = { .size = 15,
                               .color = chosen ? canvas->palette->success : canvas->palette->ink,
                               .bold = chosen,
                               .max_width = CARD_WIDTH };
  g_autofree char *label = describe_card (set, index);
  BingoMarks marks = { 0 };

  /* The cards that are made to win show how. */
  if (chosen || request->kind == BINGO_SET_ALL_WIN)
    {
      const BingoShapes shapes = bingo_pattern_get_shapes (&set->setup->pattern);
      const BingoSchedule schedule = bingo_calls_get_schedule (&set->setup->calls);

      marks.winning = bingo_card_find_win (&set->cards[index], &shapes, &schedule).mask;
    }
  bingo_paint_card (canvas, area, &set->cards[index], marks);
  tsr_canvas_label (canvas,
                    (TsrPoint){ area.x + area.width / 2, area.y + area.height + LABEL_HEIGHT / 2 },
                    &style, label);
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  for (guint i = 0; i < count_targets (scene); i++)
    draw_card (get_set (scene), get_first_card (scene) + i, canvas, locate_target (scene, i));
  if (get_set (scene) != NULL)
    return;

  cairo_push_group (canvas->cr);
  for (guint i = 0; i < BINGO_CARDS_IN_VIEW; i++)
    bingo_paint_card (canvas, locate_target (scene, i), &(BingoCard){ 0 }, (BingoMarks){ 0 });
  cairo_pop_group_to_source (canvas->cr);
  cairo_paint_with_alpha (canvas->cr, 0.3);
}

const TsrFigure bingo_cards_figure = {
  .measure = measure,
  .draw = draw,
  .count_targets = count_targets,
  .locate_target = locate_target,
  .describe_target = describe_target,
};
