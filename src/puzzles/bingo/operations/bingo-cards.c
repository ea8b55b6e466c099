/* SPDX-License-Identifier: MIT */

#include "bingo-cards.h"

#include <glib/gi18n.h>

#include "bingo-set.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "puzzles/bingo/engine/bingo-check.h"
#include "puzzles/bingo/figures/bingo-booklet.h"
#include "puzzles/bingo/figures/bingo-figures.h"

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
replay_cards (BingoCards *self)
{
  const guint n_cards = self->setup->request.n_cards;
  const BingoShapes shapes = bingo_pattern_get_shapes (&self->setup->pattern);
  const BingoSchedule schedule = bingo_calls_get_schedule (&self->setup->calls);
  g_autofree char *count = tsr_format_count (n_cards);

  self->winning_calls = g_new (guint8, n_cards);
  for (guint i = 0; i < n_cards; i++)
    self->winning_calls[i] = bingo_card_find_win (&self->cards[i], &shapes, &schedule).call;

  /* Translators: the placeholder is a number of bingo cards. */
  self->parent.headline =
      g_strdup_printf (ngettext ("%s card", "%s different cards", n_cards), count);
  self->parent.explanation = explain (self);
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) setup = bingo_state_for_job (job, error);
  BingoCards *self;

  if (setup == NULL || !bingo_request_read_options (&setup->request, job, "cards", error) ||
      tsr_budget_set_error_if_stopped (job->budget, error))
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  self->setup = g_steal_pointer (&setup);
  self->cards = bingo_set_deal (self->setup);
  if (self->cards != NULL)
    replay_cards (self);
  else
    self->workable = bingo_set_refuse (self->setup, &self->parent);
  return &self->parent;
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

  for (guint i = 0; self->cards != NULL && i < setup->request.n_cards; i++)
    {
      if (!bingo_check_card (&self->cards[i], &setup->pattern, &setup->calls,
                             self->winning_calls[i], error))
        return FALSE;
      if (!meets_request (&setup->request, i + 1, self->winning_calls[i]))
        return tsr_fail_check (error, "a card wins on the wrong call");
      if (!g_hash_table_add (seen, &self->cards[i]))
        return tsr_fail_check (error, "two cards are the same");
    }
  return TRUE;
}

static void
add_cards_to_json (const BingoCards *self, JsonBuilder *builder)
{
  json_builder_begin_array (builder);
  for (guint i = 0; i < self->setup->request.n_cards; i++)
    bingo_card_add_to_json (&self->cards[i], builder);
  json_builder_end_array (builder);

  json_builder_set_member_name (builder, "winning_calls");
  json_builder_begin_array (builder);
  for (guint i = 0; i < self->setup->request.n_cards; i++)
    bingo_call_add_to_json (self->winning_calls[i], builder);
  json_builder_end_array (builder);
}

static void
write_json (const BingoCards *self, TsrOutput *output)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  const BingoRequest *request = &self->setup->request;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, request->seed);

  json_builder_begin_object (builder);
  json_builder_set_member_name (builder, "cards");
  if (self->cards != NULL)
    add_cards_to_json (self, builder);
  else
    {
      json_builder_add_null_value (builder);
      bingo_calls_add_to_json (&self->workable, builder, "possible_calls");
    }
  tsr_json_add_string (builder, "seed", seed);
  bingo_pattern_add_to_json (&self->setup->pattern, builder);
  bingo_calls_add_to_json (&self->setup->calls, builder, "calls");
  tsr_json_add_int (builder, "n_cards", request->n_cards);
  if (request->kind != BINGO_SET_FAIR)
    tsr_json_add_int (builder, "win_on", request->win_on);
  if (request->kind == BINGO_SET_ONE_WINS)
    tsr_json_add_int (builder, "winner", request->winner);
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);
}

/* What the set was made from, so that the file can be opened again. */
static void
append_origin (const BingoState *setup, GString *text)
{
  g_autofree char *pattern = bingo_pattern_to_string (&setup->pattern);
  g_autofree char *calls = bingo_calls_to_string (&setup->calls);
  const gboolean turns = setup->pattern.kind == BINGO_PATTERN_DRAWN && setup->pattern.rotations;

  g_string_append_printf (text, ",%" G_GUINT64_FORMAT ",", setup->request.seed);
  if (setup->request.kind != BINGO_SET_FAIR)
    g_string_append_printf (text, "%u", setup->request.win_on);
  g_string_append_c (text, ',');
  if (setup->request.kind == BINGO_SET_ONE_WINS)
    g_string_append_printf (text, "%u", setup->request.winner);
  g_string_append_printf (text, ",%s,%s,%s", pattern, turns ? "true" : "", calls);
}

static void
write_csv (const BingoCards *self, GString *text)
{
  g_string_append (text, "card,");
  for (guint row = 0; row < BINGO_SIDE; row++)
    for (guint column = 0; column < BINGO_SIDE; column++)
      g_string_append_printf (text, "%c_row%u,", g_ascii_tolower (BINGO_LETTERS[column]), row + 1);
  g_string_append (text, "winning_call,seed,win_on,winner,pattern,rotations,calls\n");

  for (guint i = 0; i < self->setup->request.n_cards; i++)
    {
      g_string_append_printf (text, "%u,", i + 1);
      bingo_card_append_text (&self->cards[i], text, ',', ',');
      if (self->winning_calls[i] != 0)
        g_string_append_printf (text, "%u", self->winning_calls[i]);
      if (i == 0)
        append_origin (self->setup, text);
      g_string_append (text, i == 0 ? "\n" : ",,,,,,\n");
    }
}

static void
write_text (const BingoCards *self, GString *text)
{
  for (guint i = 0; i < self->setup->request.n_cards; i++)
    {
      if (i > 0)
        g_string_append_c (text, '\n');
      bingo_card_append_text (&self->cards[i], text, ' ', '\n');
    }
}

static gboolean
write_result (const TsrResult *result, TsrOutput *output, GError **error)
{
  const BingoCards *self = (const BingoCards *) result;

  if (output->format == TSR_FORMAT_JSON)
    write_json (self, output);
  else if (self->cards == NULL)
    g_string_append (output->text, "None\n");
  else if (output->format == TSR_FORMAT_CSV)
    write_csv (self, output->text);
  else
    write_text (self, output->text);
  return TRUE;
}

static void
clear (TsrResult *result)
{
  BingoCards *self = (BingoCards *) result;

  bingo_state_unref (self->setup);
  g_free (self->cards);
  g_free (self->winning_calls);
}

const TsrOperation bingo_cards_operation = {
  .option = "cards",
  .accepts = (const char *const[]){ "pattern", "rotations", "win-on", "winner", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON | TSR_FORMAT_CSV,
  .figure = &bingo_cards_figure,
  .fills_request = TRUE,
  .need_input = bingo_request_need_input,
  .run = run,
  .check = check,
  .write = write_result,
  .paginate = bingo_booklet_fill,
  .clear = clear,
};
