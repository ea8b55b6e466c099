/* SPDX-License-Identifier: MIT */

#include "bingo-simulation.h"

#include <math.h>

#include "bingo-deal.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/engine/bingo-hall.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/model/bingo-options.h"

#define DEFAULT_GAMES 10000
#define MAX_GAMES 100000000

static void
describe (TsrResult *result)
{
  const BingoSimulation *self = (const BingoSimulation *) result;
  g_autofree char *cards = tsr_format_count (self->n_cards);
  g_autofree char *games = tsr_format_count (self->n_games);
  g_autofree char *mean = tsr_format_decimal (self->mean_length, 3);
  g_autofree char *margin = tsr_format_decimal (self->standard_error, 3);

  /* Translators: both placeholders are decimal numbers: a mean and its error. */
  result->headline = g_strdup_printf (_ ("Simulated average last call: %1$s ± %2$s"), mean, margin);
  /* Translators: both placeholders are counts. */
  result->explanation = g_strdup_printf (
      _ ("This is an estimate with its standard error. Cards in play: %1$s. Random games: %2$s."),
      cards, games);
}

static void
summarize (BingoSimulation *self)
{
  double squares = 0;

  for (guint call = 1; call <= BINGO_MAX_BALLS; call++)
    self->mean_length += (double) call * self->n_ended[call] / self->n_games;
  for (guint call = 1; call <= BINGO_MAX_BALLS; call++)
    squares += (call - self->mean_length) * (call - self->mean_length) * self->n_ended[call];
  self->standard_error = sqrt (squares / (self->n_games - 1) / self->n_games);

  describe (&self->parent.parent);
}

static gboolean
play_games (BingoSimulation *self, BingoHall *hall, TsrBudget *budget, GError **error)
{
  const BingoState *setup = self->parent.setup;
  /* The streams before this one belong to the cards. */
  TsrRandom random =
      tsr_random_seeded (setup->request.seed, bingo_format_get_max_cards (&setup->format));

  for (guint game = 0; game < self->n_games; game++)
    {
      const BingoCalls calls = bingo_calls_shuffled (&setup->format, &random);

      if (game % 16 == 0 && !tsr_budget_spend (budget, 16))
        return !tsr_budget_set_error_if_stopped (budget, error);
      if (game % 256 == 0)
        tsr_budget_report (budget, (double) game / self->n_games, NULL);
      self->n_ended[bingo_hall_play (hall, &calls)]++;
    }
  return TRUE;
}

static BingoHall *
create_hall (BingoSimulation *self, const BingoSet *set)
{
  BingoState *setup = self->parent.setup;
  const BingoShapes shapes = bingo_pattern_get_shapes (&setup->format, &setup->pattern);
  g_autoptr (GArray) cards = NULL;

  bingo_state_put_set (setup, set);
  cards = bingo_state_list_cards_in_play (setup);
  self->n_cards = cards->len;
  return bingo_hall_new (cards, &shapes);
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) setup = bingo_state_for_job (job, error);
  g_autoptr (TsrResult) result = NULL;
  g_autoptr (BingoHall) hall = NULL;
  g_autoptr (BingoSet) set = NULL;
  guint64 n_games = DEFAULT_GAMES;
  BingoSimulation *self;

  if (setup == NULL || !bingo_state_read_request (setup, job, "simulate", error) ||
      !tsr_options_get_uint (job->options, "games", 2, MAX_GAMES, &n_games, error))
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  result = &self->parent.parent;
  self->n_cards = setup->request.n_cards;
  bingo_chances_compute (&self->parent.chances, &setup->format, &setup->pattern);
  set = bingo_deal_set (setup);
  self->parent.setup = g_steal_pointer (&setup);
  if (set == NULL)
    {
      bingo_deal_refuse (self->parent.setup, result);
      return g_steal_pointer (&result);
    }

  self->n_games = n_games;
  hall = create_hall (self, set);
  if (!play_games (self, hall, job->budget, error))
    return NULL;
  summarize (self);
  return g_steal_pointer (&result);
}

static void
write_json (const BingoSimulation *self, TsrOutput *output)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  bingo_pattern_add_to_json (&self->parent.setup->format, &self->parent.setup->pattern, builder);
  tsr_json_add_int (builder, "n_cards", self->n_cards);
  tsr_json_add_int (builder, "simulated_games", self->n_games);
  if (self->n_games > 0)
    {
      tsr_json_add_double (builder, "mean_length", self->mean_length);
      tsr_json_add_double (builder, "standard_error", self->standard_error);
    }
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);
}

static gboolean
write_result (const TsrResult *result, TsrOutput *output, GError **error)
{
  const BingoSimulation *self = (const BingoSimulation *) result;
  char mean[G_ASCII_DTOSTR_BUF_SIZE];
  char margin[G_ASCII_DTOSTR_BUF_SIZE];

  if (output->format == TSR_FORMAT_JSON)
    write_json (self, output);
  else if (self->n_games == 0)
    g_string_append (output->text, "None\n");
  else
    g_string_append_printf (output->text, "%s\t%s\n",
                            g_ascii_formatd (mean, sizeof mean, "%.4f", self->mean_length),
                            g_ascii_formatd (margin, sizeof margin, "%.4f", self->standard_error));
  return TRUE;
}

const TsrOperation bingo_simulation_operation = {
  .option = "simulate",
  .accepts = (const char *const[]){ BINGO_RULE_OPTIONS, BINGO_WORD_OPTIONS, BINGO_PLAN_OPTIONS,
                                    "games", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &bingo_odds_figure,
  .takes_whole_state = TRUE,
  .need_input = bingo_request_need_input,
  .run = run,
  .describe = describe,
  .write = write_result,
  .clear = bingo_odds_clear,
};
