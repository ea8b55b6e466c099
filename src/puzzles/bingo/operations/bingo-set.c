/* SPDX-License-Identifier: MIT */

/* A goal that one card meets is met by at least 10⁸: each column can be filled in at least as many
 * ways as its cells can be ordered. So there are always enough different cards, and a card that
 * comes up twice can simply be drawn again. */

#include "bingo-set.h"

#include <glib/gi18n.h>

#include "bingo-best.h"
#include "core/tsr-format.h"
#include "puzzles/bingo/engine/bingo-card-diagram.h"

static gboolean
needs_losers (const BingoRequest *request)
{
  return request->kind == BINGO_SET_FAIR ||
         (request->kind == BINGO_SET_ONE_WINS && request->n_cards > 1);
}

/* NULL if no card meets the goal. */
static BingoCardDiagram *
take_census (const BingoState *state, guint n_calls, BingoGoal goal)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->pattern);
  const BingoCalls calls = bingo_calls_until (&state->calls, n_calls);
  g_autoptr (BingoCardDiagram) diagram = NULL;

  if (calls.n_balls < n_calls)
    return NULL;
  /* With no shapes to tell apart, fair cards are the same for every pattern. */
  diagram = n_calls > 0
                ? bingo_card_diagram_new (&shapes, bingo_ball_get_column (calls.balls[n_calls - 1]))
                : bingo_card_diagram_new (&(BingoShapes){ 0 }, BINGO_SIDE - 1);
  return bingo_card_diagram_aim (diagram, &calls, goal) > 0 ? g_steal_pointer (&diagram) : NULL;
}

BingoCard *
bingo_set_deal (const BingoState *state)
{
  const BingoRequest *request = &state->request;
  const guint n_calls = request->kind == BINGO_SET_FAIR ? 0 : request->win_on;
  g_autoptr (BingoCardDiagram) winners = NULL;
  g_autoptr (BingoCardDiagram) losers = NULL;
  g_autoptr (GHashTable) dealt = NULL;
  BingoCard *cards;

  if (n_calls > 0 && (winners = take_census (state, n_calls, BINGO_GOAL_WIN_ON_LAST)) == NULL)
    return NULL;
  if (needs_losers (request) && (losers = take_census (state, n_calls, BINGO_GOAL_NO_WIN)) == NULL)
    return NULL;

  cards = g_new (BingoCard, request->n_cards);
  dealt = g_hash_table_new (bingo_card_hash, bingo_card_equal);
  for (guint i = 0; i < request->n_cards; i++)
    {
      const gboolean wins = losers == NULL || (winners != NULL && i + 1 == request->winner);
      TsrRandom random = tsr_random_seeded (request->seed, i);

      do
        cards[i] = bingo_card_diagram_draw (wins ? winners : losers, &random);
      while (g_hash_table_contains (dealt, &cards[i]));
      g_hash_table_add (dealt, &cards[i]);
    }
  return cards;
}

BingoCalls
bingo_set_find_workable_calls (const BingoState *state)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (&state->pattern);
  g_autoptr (GPtrArray) censuses =
      g_ptr_array_new_with_free_func ((GDestroyNotify) bingo_card_diagram_free);
  BingoCalls workable = { 0 };

  for (guint column = 0; column < BINGO_SIDE; column++)
    g_ptr_array_add (censuses, bingo_card_diagram_new (&shapes, column));
  for (guint call = 1; call <= state->calls.n_balls; call++)
    {
      const BingoCalls calls = bingo_calls_until (&state->calls, call);
      BingoCardDiagram *diagram =
          g_ptr_array_index (censuses, bingo_ball_get_column (calls.balls[call - 1]));

      if (bingo_card_diagram_aim (diagram, &calls, BINGO_GOAL_WIN_ON_LAST) > 0 &&
          (!needs_losers (&state->request) ||
           bingo_card_diagram_aim (diagram, &calls, BINGO_GOAL_NO_WIN) > 0))
        bingo_calls_append (&workable, call);
    }
  return workable;
}

static gboolean
is_possible (const BingoState *state, guint n_calls, BingoGoal goal)
{
  g_autoptr (BingoCardDiagram) diagram = take_census (state, n_calls, goal);

  return diagram != NULL;
}

static char *
describe_obstacle (const BingoState *state)
{
  const guint call = state->request.win_on;
  const guint earliest = bingo_find_earliest_call (&state->calls, &state->pattern);

  if (call > state->calls.n_balls)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("The list ends before call %u."), call);
  if (earliest == 0 || call < earliest)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("No card can win as early as call %u."), call);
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
      bingo_ball_get_name (state->calls.balls[call - 1]).text);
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
bingo_set_refuse (const BingoState *state, TsrResult *result)
{
  const BingoCalls workable = bingo_set_find_workable_calls (state);
  g_autofree char *obstacle = describe_obstacle (state);
  g_autofree char *advice = describe_workable_calls (workable);

  result->verdict = TSR_VERDICT_IMPOSSIBLE;
  result->headline = g_strdup (_ ("There is no such set of cards"));
  result->explanation = g_strjoin ("\n", obstacle, advice, NULL);
  return workable;
}
