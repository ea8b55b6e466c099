/* SPDX-License-Identifier: MIT */

/* Any called ball can go in any cell of its column, so a shape can be covered as soon as each
 * column has had as many calls as the shape has cells there. */

#include "bingo-best.h"

#include <glib/gi18n.h>

#include "core/tsr-format.h"
#include "puzzles/bingo/engine/bingo-check.h"
#include "puzzles/bingo/figures/bingo-figures.h"

/* The calls that the shape still lacks. */
static guint
count_missing (BingoMask shape, const guint called[BINGO_SIDE])
{
  guint missing = 0;

  for (guint column = 0; column < BINGO_SIDE; column++)
    {
      const guint needed = bingo_mask_count (bingo_mask_get_column (shape, column));

      missing += needed - MIN (needed, called[column]);
    }
  return missing;
}

/* Of the shapes that lack the fewest calls, the first with the fewest cells. */
static guint
find_closest_shape (const BingoShapes *shapes, const guint called[BINGO_SIDE])
{
  guint closest = 0;
  guint least = G_MAXUINT;

  for (guint i = 0; i < shapes->n_masks; i++)
    {
      const guint distance = count_missing (shapes->masks[i], called) * BINGO_N_CELLS +
                             bingo_mask_count (shapes->masks[i]);

      if (distance < least)
        {
          closest = i;
          least = distance;
        }
    }
  return closest;
}

guint
bingo_find_earliest_call (const BingoCalls *calls, const BingoPattern *pattern)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (pattern);
  guint called[BINGO_SIDE] = { 0 };

  for (guint i = 0; i < calls->n_balls; i++)
    {
      called[bingo_ball_get_column (calls->balls[i])]++;
      if (count_missing (shapes.masks[find_closest_shape (&shapes, called)], called) == 0)
        return i + 1;
    }
  return 0;
}

/* Puts each of @balls that is not on the card yet in the first of @cells in its column. */
static void
deal (BingoCard *card, BingoMask cells, const BingoCalls *balls, BingoCalls *dealt)
{
  for (guint i = 0; i < balls->n_balls; i++)
    {
      const guint column = bingo_ball_get_column (balls->balls[i]);
      const guint rows = bingo_mask_get_column (cells, column);

      if (rows != 0 && bingo_calls_append (dealt, balls->balls[i]))
        {
          const guint cell = bingo_cell_at (__builtin_ctz (rows), column);

          card->cells[cell] = balls->balls[i];
          cells &= ~BINGO_BIT (cell);
        }
    }
}

/* The other cells take balls that have not come yet, where there are enough, so that the shape
 * stands out. Their order is fixed, so the card holds still while the list is edited. */
static BingoCard
build_card (BingoMask shape, const BingoCalls *called)
{
  TsrRandom random = tsr_random_seeded (0, 0);
  const BingoCalls all = bingo_calls_shuffled (&random);
  BingoCalls spare = { 0 };
  BingoCalls dealt = { 0 };
  BingoCard card = { 0 };

  for (guint i = 0; i < BINGO_N_BALLS; i++)
    if (bingo_calls_find (called, all.balls[i]) == 0)
      bingo_calls_append (&spare, all.balls[i]);
  bingo_calls_extend (&spare, &all);

  deal (&card, shape, called, &dealt);
  deal (&card, BINGO_ALL_CELLS & ~shape, &spare, &dealt);
  return card;
}

static char *
format_counts (const guint counts[BINGO_SIDE])
{
  g_autofree char *text = g_strdup_printf ("B×%u, I×%u, N×%u, G×%u, O×%u", counts[0], counts[1],
                                           counts[2], counts[3], counts[4]);

  return tsr_format_left_to_right (text);
}

static char *
describe_need (const BingoPattern *pattern, BingoMask closest)
{
  g_autofree char *text = NULL;
  guint needed[BINGO_SIDE];

  if (pattern->kind == BINGO_PATTERN_LINE)
    return g_strdup (_ (
        "A row or a diagonal needs a ball from each of B, I, G and O. A column needs five balls, or four in N."));

  for (guint column = 0; column < BINGO_SIDE; column++)
    needed[column] = bingo_mask_count (bingo_mask_get_column (closest, column));
  text = format_counts (needed);
  /* Translators: the placeholder counts balls by column: "B×2, I×0, N×0, G×0, O×2". */
  return g_strdup_printf (_ ("The closest shape needs %s."), text);
}

static char *
describe_win (const BingoPattern *pattern, guint shape, guint ball)
{
  const BingoBallName name = bingo_ball_get_name (ball);

  if (pattern->kind != BINGO_PATTERN_LINE)
    /* Translators: the placeholder is a ball, such as B9. */
    return g_strdup_printf (_ ("%s completes the pattern."), name.text);
  if (shape < BINGO_SIDE)
    /* Translators: for example, "B9 completes row 3." */
    return g_strdup_printf (_ ("%1$s completes row %2$u."), name.text, shape + 1);
  /* A diagonal is never chosen: it needs the same balls as the middle row. */
  /* Translators: for example, "B9 completes column B." */
  return g_strdup_printf (_ ("%1$s completes column %2$c."), name.text,
                          BINGO_LETTERS[shape % BINGO_SIDE]);
}

static void
explain_none (BingoBest *self, BingoMask closest, const guint counts[BINGO_SIDE])
{
  g_autofree char *have = format_counts (counts);
  g_autofree char *need = describe_need (&self->pattern, closest);
  /* Translators: the placeholder counts balls by column: "B×1, I×1, N×0, G×1, O×0". */
  g_autofree char *shortage = g_strdup_printf (_ ("So far the calls give only %s."), have);

  self->parent.verdict = TSR_VERDICT_IMPOSSIBLE;
  self->parent.headline = g_strdup (_ ("No card can win on these calls"));
  self->parent.explanation = g_strjoin ("\n", shortage, need, NULL);
}

static void
explain_win (BingoBest *self, guint shape, guint ball, const guint counts_before[BINGO_SIDE])
{
  g_autofree char *win = describe_win (&self->pattern, shape, ball);
  g_autofree char *have = format_counts (counts_before);
  g_autofree char *need = describe_need (&self->pattern, self->win.mask);
  /* Translators: the placeholder counts balls by column: "B×1, I×1, N×0, G×1, O×0". */
  g_autofree char *shortage =
      g_strdup_printf (_ ("No card wins sooner, because the calls before it give only %s."), have);

  /* Translators: the placeholder is the place of a ball in the order of calls. */
  self->parent.headline = g_strdup_printf (_ ("Wins on call %u"), self->win.call);
  self->parent.explanation = g_strjoin ("\n", win, shortage, need, NULL);
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) state = bingo_state_for_job (job, error);
  BingoShapes shapes;
  BingoCalls called;
  BingoBest *self;
  guint counts[BINGO_SIDE];
  guint shape;
  guint ball;

  if (state == NULL)
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  self->pattern = state->pattern;
  self->win.call = bingo_find_earliest_call (&state->calls, &state->pattern);

  called = bingo_calls_until (&state->calls, self->win.call != 0 ? self->win.call : BINGO_N_BALLS);
  bingo_calls_count_columns (&called, counts);
  shapes = bingo_pattern_get_shapes (&state->pattern);
  shape = find_closest_shape (&shapes, counts);
  if (self->win.call == 0)
    {
      explain_none (self, shapes.masks[shape], counts);
      return &self->parent;
    }

  self->win.mask = shapes.masks[shape];
  self->card = build_card (self->win.mask, &called);
  ball = called.balls[self->win.call - 1];
  counts[bingo_ball_get_column (ball)]--;
  explain_win (self, shape, ball, counts);
  return &self->parent;
}

static gboolean
check (const TsrResult *result, GError **error)
{
  const BingoBest *self = (const BingoBest *) result;
  const BingoCalls *calls = &((const BingoState *) result->state)->calls;
  const BingoCalls before =
      bingo_calls_until (calls, self->win.call != 0 ? self->win.call - 1 : BINGO_N_BALLS);

  return bingo_check_no_winner (&self->pattern, &before, error) &&
         (self->win.call == 0 ||
          bingo_check_card (&self->card, &self->pattern, calls, self->win.call, error));
}

static gboolean
write_result (const TsrResult *result, TsrOutput *output, GError **error)
{
  const BingoBest *self = (const BingoBest *) result;

  if (output->format == TSR_FORMAT_JSON)
    bingo_write_card_json (output, &self->card, self->win.call, &self->pattern,
                           &((const BingoState *) result->state)->calls);
  else if (self->win.call == 0)
    g_string_append (output->text, "None\n");
  else
    bingo_card_append_text (&self->card, output->text, ' ', '\n');
  return TRUE;
}

const TsrOperation bingo_best_operation = {
  .accepts = (const char *const[]){ "pattern", "rotations", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &bingo_best_figure,
  .run = run,
  .check = check,
  .write = write_result,
};
