/* SPDX-License-Identifier: MIT */

/* Any called ball can go in any cell of its pool, so a shape can be covered as soon as each pool
 * has had as many calls as the shape has cells there. A ticket has more rules, and is searched for.
 */

#include "bingo-best.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/engine/bingo-check.h"
#include "puzzles/bingo/engine/bingo-ticket.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/model/bingo-options.h"

/* Of the shapes that lack the fewest of the @calls, the first with the fewest cells. */
static guint
find_closest_shape (const BingoFormat *format,
                    const BingoShapes *shapes,
                    const BingoCalls *calls,
                    guint *n_missing)
{
  guint called[BINGO_MAX_COLUMNS];
  guint closest = 0;

  bingo_calls_count_pools (format, calls, called);
  *n_missing = G_MAXUINT;
  for (guint i = 0; i < shapes->n_masks; i++)
    {
      guint missing = 0;

      for (guint pool = 0; pool < format->n_pools; pool++)
        missing += MAX (bingo_mask_count (bingo_mask_get_pool (format, shapes->masks[i], pool)),
                        called[pool]) -
                   called[pool];
      if (missing < *n_missing ||
          (missing == *n_missing &&
           bingo_mask_count (shapes->masks[i]) < bingo_mask_count (shapes->masks[closest])))
        {
          closest = i;
          *n_missing = missing;
        }
    }
  return closest;
}

/* Puts each of @balls that is not on the card yet in the first of @cells in its pool. */
static void
deal (const BingoFormat *format,
      BingoCard *card,
      BingoMask cells,
      const BingoCalls *balls,
      BingoCalls *dealt)
{
  for (guint i = 0; i < balls->n_balls; i++)
    {
      const BingoMask open =
          bingo_mask_get_pool (format, cells, bingo_ball_get_pool (format, balls->balls[i]));

      if (open != 0 && bingo_calls_append (dealt, balls->balls[i]))
        {
          card->cells[__builtin_ctz (open)] = balls->balls[i];
          cells &= ~BINGO_BIT (__builtin_ctz (open));
        }
    }
}

/* The other cells take balls that have not come yet, where there are enough, so that the shape
 * stands out. Their order is fixed, so the card holds still while the list is edited. */
static BingoCard
build_card (const BingoFormat *format, BingoMask shape, const BingoCalls *called)
{
  TsrRandom random = tsr_random_seeded (0, 0);
  const BingoCalls all = bingo_calls_shuffled (format, &random);
  BingoCalls spare = { 0 };
  BingoCalls dealt = { 0 };
  BingoCard card = { 0 };

  for (guint i = 0; i < all.n_balls; i++)
    if (bingo_calls_find (called, all.balls[i]) == 0)
      bingo_calls_append (&spare, all.balls[i]);
  bingo_calls_extend (&spare, &all);

  deal (format, &card, shape, called, &dealt);
  deal (format, &card, bingo_format_get_cells (format) & ~shape, &spare, &dealt);
  return card;
}

/* Whether a @card covers a @shape with the balls that are @called. If not, it is the closest shape.
 */
static gboolean
find_card (const BingoFormat *format,
           const BingoShapes *shapes,
           const BingoCalls *called,
           guint *shape,
           BingoCard *card)
{
  const BingoSchedule schedule = bingo_calls_get_schedule (called);
  guint n_missing;

  *shape = find_closest_shape (format, shapes, called, &n_missing);
  for (guint i = 0; bingo_format_has_tickets (format) && i < shapes->n_masks; i++)
    if (bingo_ticket_build (format, shapes->masks[i], &schedule, card))
      {
        *shape = i;
        return TRUE;
      }
  *card = (BingoCard){ 0 };
  if (n_missing > 0 || bingo_format_has_tickets (format))
    return FALSE;
  *card = build_card (format, shapes->masks[*shape], called);
  return TRUE;
}

static guint
find_earliest (const BingoState *state, const BingoShapes *shapes, guint *shape, BingoCard *card)
{
  for (guint call = 0; call <= state->calls.n_balls; call++)
    {
      const BingoCalls called = bingo_calls_until (&state->calls, call);

      if (find_card (&state->format, shapes, &called, shape, card))
        return call;
    }
  return 0;
}

guint
bingo_find_earliest_call (const BingoState *state)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->format, &state->pattern);
  BingoCard card;
  guint shape;

  return find_earliest (state, &shapes, &shape, &card);
}

/* "B×2, I×0, …", or with no letters "2×(1–9), …" for the columns that have any. */
static char *
format_counts (const BingoFormat *format, const guint counts[BINGO_MAX_COLUMNS])
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint pool = 0; pool < format->n_pools; pool++)
    if (format->letters != NULL)
      g_string_append_printf (text, "%s%c×%u", pool > 0 ? ", " : "", format->letters[pool],
                              counts[pool]);
    else if (counts[pool] > 0)
      g_string_append_printf (text, "%s%u×(%s)", text->len > 0 ? ", " : "", counts[pool],
                              bingo_pool_get_name (format, pool).text);
  g_string_replace (text, "–", "–\u2060", 0);
  return tsr_format_left_to_right (text->len > 0 ? text->str : "0");
}

static const char *
describe_ticket_need (BingoPatternKind kind)
{
  if (kind == BINGO_PATTERN_LINE)
    return _ ("A line needs balls from five different columns.");
  if (kind == BINGO_PATTERN_TWO_LINES)
    return _ ("Two lines need ten balls, at most two from a column.");
  return _ ("A full house needs 15 balls: one to three from every column.");
}

static char *
describe_need (const BingoState *state, BingoMask closest)
{
  const BingoFormat *format = &state->format;
  const guint n_cells = bingo_mask_count (closest);
  g_autofree char *text = NULL;
  guint needed[BINGO_MAX_COLUMNS] = { 0 };

  if (bingo_format_has_tickets (format))
    return g_strdup (describe_ticket_need (state->pattern.kind));
  if (format->n_pools == 1)
    return g_strdup_printf (ngettext ("The smallest shape needs %u call.",
                                      "The smallest shape needs %u calls.", n_cells),
                            n_cells);
  if (format->kind == BINGO_KIND_75 && state->pattern.kind == BINGO_PATTERN_LINE)
    return g_strdup (_ (
        "A row or a diagonal needs a ball from each of B, I, G and O. A column needs five balls, or four in N."));

  for (guint pool = 0; pool < format->n_pools; pool++)
    needed[pool] = bingo_mask_count (bingo_mask_get_pool (format, closest, pool));
  text = format_counts (format, needed);
  /* Translators: the placeholder counts balls by column: "B×2, I×0, N×0, G×0, O×2". */
  return g_strdup_printf (_ ("The closest shape needs %s."), text);
}

static char *
describe_win (const BingoState *state, guint shape, guint ball)
{
  const BingoFormat *format = &state->format;
  const BingoBallName name = bingo_ball_get_name (format, ball);

  if (state->pattern.kind == BINGO_PATTERN_LINE && shape < format->n_rows)
    /* Translators: for example, "B9 completes row 3." */
    return g_strdup_printf (_ ("%1$s completes row %2$u."), name.text, shape + 1);
  /* A diagonal is never chosen: it needs the same balls as the middle row. */
  if (state->pattern.kind == BINGO_PATTERN_LINE && format->letters != NULL)
    /* Translators: for example, "B9 completes column B." */
    return g_strdup_printf (_ ("%1$s completes column %2$c."), name.text,
                            format->letters[shape % format->n_columns]);
  /* Translators: the placeholder is a ball, such as B9. */
  return g_strdup_printf (_ ("%s completes the pattern."), name.text);
}

/* The calls before the win, or all of them if there is none. */
static BingoCalls
get_losing_calls (const BingoBest *self)
{
  return bingo_calls_until (&self->setup->calls,
                            self->win.call != 0 ? self->win.call - 1 : BINGO_MAX_BALLS);
}

static void
describe (TsrResult *result)
{
  BingoBest *self = (BingoBest *) result;
  const BingoState *state = self->setup;
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->format, &state->pattern);
  const BingoCalls losing = get_losing_calls (self);
  g_autofree char *need = describe_need (state, shapes.masks[self->shape]);
  g_autofree char *have = NULL;
  g_autofree char *win = NULL;
  GString *text = g_string_new (NULL);
  guint counts[BINGO_MAX_COLUMNS];

  bingo_calls_count_pools (&state->format, &losing, counts);
  have = format_counts (&state->format, counts);
  if (self->win.call == 0)
    {
      self->parent.verdict = TSR_VERDICT_IMPOSSIBLE;
      self->parent.headline = g_strdup (_ ("No card can win on these calls"));
    }
  else
    {
      /* Translators: the placeholder is the place of a ball in the order of calls. */
      self->parent.headline = g_strdup_printf (_ ("Wins on call %u"), self->win.call);
      win = describe_win (state, self->shape, state->calls.balls[self->win.call - 1]);
      g_string_append_printf (text, "%s\n", win);
    }

  if (state->format.n_pools > 1)
    {
      g_string_append_printf (
          text,
          self->win.call == 0
              /* Translators: the placeholder counts balls by column: "B×1, I×1, N×0, G×1, O×0". */
              ? _ ("So far the calls give only %s.")
              /* Translators: the placeholder counts balls by column: "B×1, I×1, N×0, G×1, O×0". */
              : _ ("No card wins sooner, because the calls before it give only %s."),
          have);
      g_string_append_c (text, '\n');
    }
  self->parent.explanation = g_string_free (g_string_append (text, need), FALSE);
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  BingoState *setup = bingo_state_for_job (job, error);
  BingoShapes shapes;
  BingoBest *self;

  if (setup == NULL)
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  self->setup = setup;
  shapes = bingo_pattern_get_shapes (&setup->format, &setup->pattern);
  self->win.call = find_earliest (setup, &shapes, &self->shape, &self->card);
  self->win.mask = shapes.masks[self->shape] & bingo_card_get_filled (&self->card);
  describe (&self->parent);
  return &self->parent;
}

static gboolean
check (const TsrResult *result, GError **error)
{
  const BingoBest *self = (const BingoBest *) result;
  const BingoState *setup = self->setup;
  const BingoCalls losing = get_losing_calls (self);

  return bingo_check_no_winner (&setup->format, &setup->pattern, &losing, error) &&
         (self->win.call == 0 || bingo_check_card (&setup->format, &self->card, &setup->pattern,
                                                   &setup->calls, self->win.call, error));
}

static gboolean
write_result (const TsrResult *result, TsrOutput *output, GError **error)
{
  const BingoBest *self = (const BingoBest *) result;
  const BingoState *setup = self->setup;

  if (output->format == TSR_FORMAT_JSON)
    bingo_write_card_json (output, &setup->format, &self->card, self->win.call, &setup->pattern,
                           &setup->calls);
  else if (self->win.call == 0)
    g_string_append (output->text, "None\n");
  else
    bingo_card_append_text (&setup->format, &self->card, output->text, '\n');
  return TRUE;
}

static void
clear (TsrResult *result)
{
  bingo_state_unref (((BingoBest *) result)->setup);
}

const TsrOperation bingo_best_operation = {
  .accepts = (const char *const[]){ BINGO_RULE_OPTIONS, NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &bingo_best_figure,
  .takes_whole_state = TRUE,
  .run = run,
  .describe = describe,
  .check = check,
  .write = write_result,
  .clear = clear,
};
