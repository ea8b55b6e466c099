/* SPDX-License-Identifier: MIT */

/* Each card, or strip of tickets, has a random stream of its own. One that comes up twice is drawn
 * again. */

#include "bingo-deal.h"

#include <string.h>

#include "bingo-best.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/engine/bingo-card-diagram.h"
#include "puzzles/bingo/engine/bingo-ticket.h"

/* What the cards are drawn from, in a format that can be planned. */
typedef struct
{
  GPtrArray *winners; /* one diagram, or one for each shape that can win */
  BingoCardDiagram *losers;
} Stock;

static void
stock_clear (Stock *self)
{
  g_ptr_array_unref (self->winners);
  g_clear_pointer (&self->losers, bingo_card_diagram_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stock, stock_clear)

static guint
count_winners (const BingoRequest *request)
{
  return request->kind == BINGO_SET_ALL_WIN ? request->n_cards
                                            : request->kind == BINGO_SET_ONE_WINS;
}

static guint
count_losers (const BingoRequest *request)
{
  return request->n_cards - count_winners (request);
}

static BingoCardDiagram *
create_diagram (const BingoState *state, const BingoCalls *calls)
{
  const BingoFormat *format = &state->format;
  const BingoShapes shapes = bingo_pattern_get_shapes (format, &state->pattern);

  /* With no shapes to tell apart, fair cards are the same for every pattern. */
  if (calls->n_balls == 0)
    return bingo_card_diagram_new (format, &(BingoShapes){ 0 }, format->n_columns - 1);
  return bingo_card_diagram_new (format, &shapes,
                                 bingo_ball_get_pool (format, calls->balls[calls->n_balls - 1]));
}

/* NULL unless @n_wanted cards meet the goal. */
static BingoCardDiagram *
take_census (const BingoState *state, guint n_calls, BingoGoal goal, guint n_wanted)
{
  const BingoCalls calls = bingo_calls_until (&state->calls, n_calls);
  g_autoptr (BingoCardDiagram) diagram = create_diagram (state, &calls);

  return calls.n_balls == n_calls && bingo_card_diagram_aim (diagram, &calls, goal) >= n_wanted
             ? g_steal_pointer (&diagram)
             : NULL;
}

static void
stock_each_shape (Stock *self, const BingoState *state)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->format, &state->pattern);
  const BingoCalls calls = bingo_calls_until (&state->calls, state->request.win_on);

  g_ptr_array_set_size (self->winners, 0);
  for (guint shape = 0; shape < shapes.n_masks; shape++)
    {
      g_autoptr (BingoCardDiagram) diagram = create_diagram (state, &calls);

      bingo_card_diagram_require_shape (diagram, &shapes, shape);
      if (bingo_card_diagram_aim (diagram, &calls, BINGO_GOAL_WIN_ON_LAST) > 0)
        g_ptr_array_add (self->winners, g_steal_pointer (&diagram));
    }
}

static gboolean
stock_fill (Stock *self, const BingoState *state)
{
  const BingoRequest *request = &state->request;
  const guint n_calls = request->kind == BINGO_SET_FAIR ? 0 : request->win_on;

  if (count_winners (request) > 0)
    {
      BingoCardDiagram *winners =
          take_census (state, n_calls, BINGO_GOAL_WIN_ON_LAST, count_winners (request));

      if (winners == NULL)
        return FALSE;
      g_ptr_array_add (self->winners, winners);
      if (request->varies_shapes)
        stock_each_shape (self, state);
    }
  if (count_losers (request) > 0)
    self->losers = take_census (state, n_calls, BINGO_GOAL_NO_WIN, count_losers (request));
  return count_losers (request) == 0 || self->losers != NULL;
}

static BingoCard
draw_words (const BingoFormat *format, TsrRandom *random)
{
  const BingoCalls balls = bingo_calls_shuffled (format, random);
  BingoCard card = { 0 };
  guint n_taken = 0;

  for (BingoMask rest = bingo_format_get_cells (format); rest != 0; rest &= rest - 1)
    card.cells[__builtin_ctz (rest)] = balls.balls[n_taken++];
  return card;
}

/* Draws the card at @index, or the strip that starts there. */
static void
draw (const BingoState *state, const Stock *stock, guint index, TsrRandom *random, BingoCard *cards)
{
  const guint n_choices = stock->winners->len;

  if (bingo_format_has_tickets (&state->format))
    bingo_strip_deal (&state->format, random, &cards[index]);
  else if (state->format.n_pools == 1)
    cards[index] = draw_words (&state->format, random);
  else if (stock->losers != NULL && (n_choices == 0 || index + 1 != state->request.winner))
    cards[index] = bingo_card_diagram_draw (stock->losers, random);
  else
    cards[index] = bingo_card_diagram_draw (
        g_ptr_array_index (stock->winners,
                           n_choices > 1 ? tsr_random_below (random, n_choices) : 0),
        random);
}

static gboolean
has_repeat (GHashTable *dealt, const BingoCard *cards, guint n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    if (g_hash_table_contains (dealt, &cards[i]))
      return TRUE;
  return FALSE;
}

/* The first @n_kept are the cards of the state's set. */
static BingoCard *
deal_after (const BingoState *state, guint n_kept)
{
  const guint batch = bingo_format_has_tickets (&state->format) ? BINGO_STRIP_LENGTH : 1;
  g_auto (Stock)
      stock = { g_ptr_array_new_with_free_func ((GDestroyNotify) bingo_card_diagram_free) };
  g_autoptr (GHashTable) dealt = g_hash_table_new (bingo_card_hash, bingo_card_equal);
  BingoCard *cards;

  if (n_kept < state->request.n_cards && bingo_format_can_plan (&state->format) &&
      !stock_fill (&stock, state))
    return NULL;

  cards = g_new (BingoCard, state->request.n_cards + batch);
  for (guint first = 0; first < state->request.n_cards; first += batch)
    {
      TsrRandom random = tsr_random_seeded (state->request.seed, first);

      if (MIN (first + batch, state->request.n_cards) > n_kept)
        do
          draw (state, &stock, first, &random, cards);
        while (has_repeat (dealt, &cards[first], batch));
      for (guint i = first; i < MIN (first + batch, state->request.n_cards); i++)
        {
          if (i < n_kept)
            cards[i] = state->set->cards[i];
          g_hash_table_add (dealt, &cards[i]);
        }
    }
  return cards;
}

BingoCard *
bingo_deal (const BingoState *state)
{
  return deal_after (state, 0);
}

BingoSet *
bingo_deal_set (const BingoState *state)
{
  const BingoSet *kept = state->set;
  g_autoptr (BingoState) origin = bingo_state_copy (state);
  BingoCard *cards;

  if (kept != NULL && kept->request.n_cards == state->request.n_cards)
    return bingo_set_ref (kept);
  if (kept != NULL)
    {
      origin->pattern = kept->pattern;
      origin->calls = kept->calls;
    }
  cards = deal_after (origin, kept != NULL ? kept->request.n_cards : 0);
  return cards != NULL ? bingo_set_new (&origin->request, &origin->pattern, &origin->calls, cards)
                       : NULL;
}

BingoCalls
bingo_deal_find_workable_calls (const BingoState *state)
{
  const BingoFormat *format = &state->format;
  const BingoShapes shapes = bingo_pattern_get_shapes (format, &state->pattern);
  g_autoptr (GPtrArray) diagrams =
      g_ptr_array_new_with_free_func ((GDestroyNotify) bingo_card_diagram_free);
  BingoCalls workable = { 0 };

  for (guint column = 0; column < format->n_columns; column++)
    g_ptr_array_add (diagrams, bingo_card_diagram_new (format, &shapes, column));

  for (guint call = 1; call <= state->calls.n_balls; call++)
    {
      const BingoCalls calls = bingo_calls_until (&state->calls, call);
      BingoCardDiagram *diagram =
          g_ptr_array_index (diagrams, bingo_ball_get_pool (format, calls.balls[call - 1]));

      if (bingo_card_diagram_aim (diagram, &calls, BINGO_GOAL_WIN_ON_LAST) >=
              count_winners (&state->request) &&
          bingo_card_diagram_aim (diagram, &calls, BINGO_GOAL_NO_WIN) >=
              count_losers (&state->request))
        bingo_calls_append (&workable, call);
    }
  return workable;
}

static gboolean
is_possible (const BingoState *state, guint n_calls, BingoGoal goal)
{
  g_autoptr (BingoCardDiagram) diagram = take_census (state, n_calls, goal, 1);

  return diagram != NULL;
}

static char *
describe_obstacle (const BingoState *state)
{
  const guint call = state->request.win_on;
  const guint earliest = bingo_find_earliest_call (state);

  if (call > state->calls.n_balls)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("The list ends before call %u."), call);
  if (earliest == 0 || call < earliest)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("No card can win as early as call %u."), call);
  if (is_possible (state, call, BINGO_GOAL_WIN_ON_LAST) &&
      (count_losers (&state->request) == 0 || is_possible (state, call, BINGO_GOAL_NO_WIN)))
    return g_strdup (_ ("There are not so many different cards that would do."));
  if (is_possible (state, call, BINGO_GOAL_WIN_ON_LAST))
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("Every card has won by call %u, so the others cannot win later."),
                            call);
  if (!is_possible (state, call - 1, BINGO_GOAL_NO_WIN))
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("Every card has won before call %u."), call);
  /* Translators: for example, "Call 9 is N33, which cannot be the ball that first completes the
   * pattern." */
  return g_strdup_printf (
      _ ("Call %1$u is %2$s, which cannot be the ball that first completes the pattern."), call,
      bingo_ball_get_name (&state->format, state->calls.balls[call - 1]).text);
}

static char *
describe_workable_calls (BingoCalls calls)
{
  g_autoptr (GString) ranges = g_string_new (NULL);
  g_autofree char *list = NULL;

  if (calls.n_balls == 0)
    return g_strdup (_ ("No call in this list would work."));

  for (guint first = 0, last = 0; first < calls.n_balls; first = ++last)
    {
      while (last + 1 < calls.n_balls && calls.balls[last + 1] == calls.balls[last] + 1)
        last++;
      g_string_append_printf (ranges, "%s%u", first > 0 ? ", " : "", calls.balls[first]);
      if (last > first)
        g_string_append_printf (ranges, "–%u", calls.balls[last]);
    }
  list = tsr_format_left_to_right (ranges->str);
  /* Translators: the placeholder is a list such as "5, 7–12, 15". */
  return g_strdup_printf (_ ("Calls that would work: %s."), list);
}

BingoCalls
bingo_deal_refuse (const BingoState *state, TsrResult *result)
{
  const BingoCalls workable = bingo_deal_find_workable_calls (state);
  g_autofree char *obstacle = describe_obstacle (state);
  g_autofree char *advice = describe_workable_calls (workable);

  result->verdict = TSR_VERDICT_IMPOSSIBLE;
  result->headline = g_strdup (_ ("There is no such set of cards"));
  result->explanation = g_strjoin ("\n", obstacle, advice, NULL);
  return workable;
}
