/* SPDX-License-Identifier: MIT */

#include "bingo-cards.h"

#include "bingo-cards-write.h"
#include "bingo-deal.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/engine/bingo-check.h"
#include "puzzles/bingo/figures/bingo-booklet.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/model/bingo-options.h"

/* The first call after @after on which a card wins, or 0. */
static guint
find_next_win (const BingoCards *self, guint after)
{
  guint next = 0;

  for (guint i = 0; i < self->setup->request.n_cards; i++)
    if (self->winning_calls[i] > after && (next == 0 || self->winning_calls[i] < next))
      next = self->winning_calls[i];
  return next;
}

guint
bingo_cards_suggest_call (const BingoCards *self)
{
  const int wanted = self->setup->request.win_on;
  int nearest = 0;

  for (guint i = 0; i < self->workable.n_balls; i++)
    if (nearest == 0 || ABS (self->workable.balls[i] - wanted) <= ABS (nearest - wanted))
      nearest = self->workable.balls[i];
  return nearest;
}

static char *
explain (const BingoCards *self)
{
  const BingoRequest *request = &self->setup->request;
  const guint first = find_next_win (self, 0);
  const guint second = find_next_win (self, first);

  if (request->kind == BINGO_SET_ALL_WIN)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("Every card first wins on call %u."), first);
  if (request->kind == BINGO_SET_ONE_WINS && second != 0)
    /* Translators: for example, "Card 7 wins on call 20. No other wins before call 23." */
    return g_strdup_printf (_ ("Card %1$u wins on call %2$u. No other wins before call %3$u."),
                            request->winner, first, second);
  if (request->kind == BINGO_SET_ONE_WINS)
    /* Translators: for example, "Card 7 wins on call 20. No other wins on these calls." */
    return g_strdup_printf (_ ("Card %1$u wins on call %2$u. No other wins on these calls."),
                            request->winner, first);
  if (first != 0)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (
        _ ("The cards are drawn at random. With these calls, the first win is on call %u."), first);
  return g_strdup (_ ("The cards are drawn at random."));
}

static void
describe (TsrResult *result)
{
  BingoCards *self = (BingoCards *) result;
  const guint n_cards = self->setup->request.n_cards;
  g_autofree char *count = tsr_format_count (n_cards);

  if (self->set == NULL)
    {
      self->workable = bingo_deal_refuse (self->setup, result);
      return;
    }
  /* Translators: the placeholder is a number of bingo cards. */
  result->headline = g_strdup_printf (ngettext ("%s card", "%s different cards", n_cards), count);
  result->explanation = explain (self);
}

static void
replay_cards (BingoCards *self)
{
  const guint n_cards = self->setup->request.n_cards;
  const BingoShapes shapes = bingo_pattern_get_shapes (&self->setup->format, &self->setup->pattern);
  const BingoSchedule schedule = bingo_calls_get_schedule (&self->setup->calls);

  self->winning_calls = g_new (guint8, n_cards);
  for (guint i = 0; i < n_cards; i++)
    self->winning_calls[i] = bingo_card_find_win (&self->set->cards[i], &shapes, &schedule).call;
}

/* A set is judged on the calls and the pattern that it was made for, unless the options name
 * another. */
static void
recall_origin (BingoState *setup, const BingoSet *set, const TsrOptions *options)
{
  setup->calls = set->calls;
  if (tsr_options_get (options, "pattern") == NULL)
    setup->pattern = set->pattern;
  if (!bingo_pattern_equal (&setup->pattern, &set->pattern))
    setup->request.kind = BINGO_SET_FAIR;
}

/* In the window, fair cards have nothing to do with the list unless the game follows it. */
static gboolean
ignores_list (const BingoState *setup, const TsrOptions *options)
{
  return tsr_options_get (options, "cards") == NULL && setup->request.kind == BINGO_SET_FAIR &&
         setup->game->order != BINGO_ORDER_LIST;
}

static gboolean
read_print_options (BingoCards *self, const TsrOptions *options, GError **error)
{
  const char *only = tsr_options_get (options, "only");
  BingoSelection selection;

  if (!bingo_selection_parse (&selection, only != NULL ? only : "", self->setup->request.n_cards,
                              error))
    return FALSE;
  self->printed = bingo_selection_list (&selection, self->setup->request.n_cards);
  self->has_cut_marks = tsr_options_get (options, "cut-marks") != NULL;
  self->saves_ink = tsr_options_get (options, "ink-saving") != NULL;
  self->has_call_sheet = tsr_options_get (options, "call-sheet") != NULL;
  return TRUE;
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) setup = bingo_state_for_job (job, error);
  const char *title = tsr_options_get (job->options, "title");
  g_autoptr (TsrResult) result = NULL;
  BingoCards *self;

  if (setup == NULL || !bingo_state_read_request (setup, job, "cards", error) ||
      tsr_budget_set_error_if_stopped (job->budget, error))
    return NULL;
  if (title != NULL)
    setup->request.name = bingo_label_from_text (title);

  self = tsr_result_new (job, sizeof *self);
  result = &self->parent;
  self->setup = g_steal_pointer (&setup);
  if (!read_print_options (self, job->options, error))
    return NULL;

  if (ignores_list (self->setup, job->options))
    self->setup->calls.n_balls = 0;
  self->set = bingo_deal_set (self->setup);
  if (self->set != NULL)
    {
      recall_origin (self->setup, self->set, job->options);
      replay_cards (self);
    }
  describe (result);
  return g_steal_pointer (&result);
}

static gboolean
meets_request (const BingoRequest *request, guint number, guint call)
{
  if (request->kind == BINGO_SET_FAIR)
    return TRUE;
  if (request->kind == BINGO_SET_ALL_WIN || number == request->winner)
    return call == request->win_on;
  return call == 0 || call > request->win_on;
}

static gboolean
check (const TsrResult *result, GError **error)
{
  const BingoCards *self = (const BingoCards *) result;
  const BingoState *setup = self->setup;
  g_autoptr (GHashTable) seen = g_hash_table_new (bingo_card_hash, bingo_card_equal);

  for (guint i = 0; self->set != NULL && i < setup->request.n_cards; i++)
    {
      if (!bingo_check_card (&setup->format, &self->set->cards[i], &setup->pattern, &setup->calls,
                             self->winning_calls[i], error))
        return FALSE;
      /* A stored set is as it is, whoever has edited its file. */
      if (setup->set != NULL)
        continue;
      if (!meets_request (&setup->request, i + 1, self->winning_calls[i]))
        return tsr_fail_check (error, "a card wins on the wrong call");
      if (!g_hash_table_add (seen, &self->set->cards[i]))
        return tsr_fail_check (error, "two cards are the same");
      if (bingo_format_has_tickets (&setup->format) && i % BINGO_STRIP_LENGTH == 0 &&
          !bingo_check_strip (&self->set->cards[i],
                              MIN (BINGO_STRIP_LENGTH, setup->request.n_cards - i), error))
        return FALSE;
    }
  return TRUE;
}

static void
clear (TsrResult *result)
{
  BingoCards *self = (BingoCards *) result;

  bingo_state_unref (self->setup);
  g_clear_pointer (&self->set, bingo_set_unref);
  g_clear_pointer (&self->printed, g_array_unref);
  g_free (self->winning_calls);
}

const TsrOperation bingo_cards_operation = {
  .option = "cards",
  .accepts = (const char *const[]){ BINGO_RULE_OPTIONS, BINGO_WORD_OPTIONS, BINGO_PLAN_OPTIONS,
                                    "only", "cut-marks", "ink-saving", "call-sheet", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON | TSR_FORMAT_CSV,
  .figure = &bingo_cards_figure,
  .fills_request = TRUE,
  .takes_whole_state = TRUE,
  .need_input = bingo_request_need_input,
  .run = run,
  .describe = describe,
  .check = check,
  .write = bingo_cards_write,
  .paginate = bingo_booklet_fill,
  .clear = clear,
};
