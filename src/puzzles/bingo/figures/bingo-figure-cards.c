/* SPDX-License-Identifier: MIT */

#include "bingo-figures.h"
#include "bingo-paint.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-cards.h"

#define CARD_WIDTH 220.0
#define TICKET_WIDTH 360.0
#define LABEL_HEIGHT 34.0
#define MARGIN 12.0

/* NULL while there are no cards to show. */
static const BingoCards *
get_set (const TsrScene *scene)
{
  const BingoCards *set = (const BingoCards *) scene->result;

  return set != NULL && set->set != NULL ? set : NULL;
}

static const BingoFormat *
get_format (const TsrScene *scene)
{
  return scene->result != NULL ? &((const BingoCards *) scene->result)->setup->format
                               : &((const BingoState *) scene->state)->format;
}

static TsrSize
measure_card (const TsrScene *scene)
{
  const double width = bingo_format_has_tickets (get_format (scene)) ? TICKET_WIDTH : CARD_WIDTH;

  return (TsrSize){ width, width * bingo_card_get_aspect (get_format (scene)) };
}

static TsrSize
measure_place (const TsrScene *scene)
{
  const TsrSize card = measure_card (scene);

  return (TsrSize){ card.width + 2 * MARGIN, card.height + LABEL_HEIGHT + MARGIN };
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
  if (bingo_format_has_tickets (get_format (scene)))
    return scene->upright ? 1 : 2;
  return scene->upright || n_places == 2 || n_places == 4 ? 2 : 3;
}

static TsrSize
measure (const TsrScene *scene)
{
  const guint n_columns = count_columns (scene);
  const guint n_rows = (count_places (scene) + n_columns - 1) / n_columns;

  return (TsrSize){ n_columns * measure_place (scene).width,
                    n_rows * measure_place (scene).height };
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  const guint row = target / count_columns (scene);

  return (TsrRect){ target % count_columns (scene) * measure_place (scene).width + MARGIN,
                    row * measure_place (scene).height + MARGIN, measure_card (scene).width,
                    measure_card (scene).height };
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
  g_autofree char *numbers =
      bingo_serialize_card (get_format (scene), &get_set (scene)->set->cards[index]);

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
                               .max_width = area.width };
  g_autofree char *label = describe_card (set, index);
  BingoMarks marks = { .saves_ink = set->saves_ink };

  /* The cards that are made to win show how. */
  if (chosen || request->kind == BINGO_SET_ALL_WIN)
    {
      const BingoShapes shapes =
          bingo_pattern_get_shapes (&set->setup->format, &set->setup->pattern);
      const BingoSchedule schedule = bingo_calls_get_schedule (&set->setup->calls);

      marks.winning = bingo_card_find_win (&set->set->cards[index], &shapes, &schedule).mask;
    }
  bingo_paint_card (canvas, area, &set->setup->format, &set->set->cards[index], marks);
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
    bingo_paint_card (canvas, locate_target (scene, i), get_format (scene), &(BingoCard){ 0 },
                      (BingoMarks){ 0 });
  cairo_pop_group_to_source (canvas->cr);
  cairo_paint_with_alpha (canvas->cr, 0.3);
}

static char *
caption (const TsrScene *scene)
{
  const BingoCards *set = get_set (scene);

  if (set != NULL && *set->setup->request.name.text != '\0')
    return g_strdup (set->setup->request.name.text);
  return scene->result != NULL ? g_strdup (scene->result->headline) : NULL;
}

const TsrFigure bingo_cards_figure = {
  .measure = measure,
  .draw = draw,
  .caption = caption,
  .count_targets = count_targets,
  .locate_target = locate_target,
  .describe_target = describe_target,
};
