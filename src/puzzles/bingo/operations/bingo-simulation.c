/* SPDX-License-Identifier: MIT */

#include "bingo-simulation.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "bingo-set.h"
#include "core/tsr-format.h"
#include "puzzles/bingo/figures/bingo-figures.h"

#define DEFAULT_GAMES 10000
#define MAX_GAMES 100000000

typedef struct
{
  guint16 card;
  guint16 cell;
} Place;

typedef struct
{
  BingoMask daubed;
  guint n_daubed;
} Progress;

/* The cards, turned inside out so that a call touches only those that have its ball. */
typedef struct
{
  guint n_cards;
  guint least_daubs;
  GArray *places[BINGO_N_BALLS + 1];
  BingoShapes through[BINGO_N_CELLS];
  Progress *progress;
} Hall;

static void
hall_free (Hall *self)
{
  for (guint ball = 0; ball <= BINGO_N_BALLS; ball++)
    g_array_unref (self->places[ball]);
  g_free (self->progress);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Hall, hall_free)

static Hall *
hall_new (const BingoCard *cards, guint n_cards, const BingoPattern *pattern)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (pattern);
  Hall *self = g_new0 (Hall, 1);

  self->n_cards = n_cards;
  self->least_daubs = BINGO_N_CELLS;
  self->progress = g_new (Progress, n_cards);
  for (guint ball = 0; ball <= BINGO_N_BALLS; ball++)
    self->places[ball] = g_array_new (FALSE, FALSE, sizeof (Place));
  for (guint i = 0; i < shapes.n_masks; i++)
    {
      self->least_daubs = MIN (self->least_daubs, bingo_mask_count (shapes.masks[i]));
      for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
        if (shapes.masks[i] & BINGO_BIT (cell))
          self->through[cell].masks[self->through[cell].n_masks++] = shapes.masks[i];
    }
  for (guint card = 0; card < n_cards; card++)
    for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
      if (self->through[cell].n_masks > 0)
        g_array_append_vals (self->places[cards[card].cells[cell]], &(Place){ card, cell }, 1);
  return self;
}

/* Returns whether a card wins. */
static gboolean
hall_call (Hall *self, guint ball)
{
  for (guint i = 0; i < self->places[ball]->len; i++)
    {
      const Place place = g_array_index (self->places[ball], Place, i);
      const BingoShapes *shapes = &self->through[place.cell];
      Progress *progress = &self->progress[place.card];

      progress->daubed |= BINGO_BIT (place.cell);
      if (++progress->n_daubed < self->least_daubs)
        continue;
      for (guint shape = 0; shape < shapes->n_masks; shape++)
        if ((shapes->masks[shape] & ~progress->daubed) == 0)
          return TRUE;
    }
  return FALSE;
}

static guint
hall_play (Hall *self, TsrRandom *random)
{
  const BingoCalls calls = bingo_calls_shuffled (random);
  guint call = 1;

  memset (self->progress, 0, self->n_cards * sizeof *self->progress);
  while (!hall_call (self, calls.balls[call - 1]))
    call++;
  return call;
}

static void
summarize (BingoSimulation *self)
{
  g_autofree char *cards = tsr_format_count (self->n_cards);
  g_autofree char *games = tsr_format_count (self->n_games);
  g_autofree char *mean = NULL;
  g_autofree char *margin = NULL;
  double squares = 0;

  for (guint call = 1; call <= BINGO_N_BALLS; call++)
    self->mean_length += (double) call * self->n_ended[call] / self->n_games;
  for (guint call = 1; call <= BINGO_N_BALLS; call++)
    squares += (call - self->mean_length) * (call - self->mean_length) * self->n_ended[call];
  self->standard_error = sqrt (squares / (self->n_games - 1) / self->n_games);

  mean = tsr_format_decimal (self->mean_length, 3);
  margin = tsr_format_decimal (self->standard_error, 3);
  /* Translators: both placeholders are decimal numbers: a mean and its error. */
  self->parent.parent.headline =
      g_strdup_printf (_ ("Simulated average last call: %1$s ± %2$s"), mean, margin);
  /* Translators: both placeholders are counts. */
  self->parent.parent.explanation = g_strdup_printf (
      _ ("This is an estimate with its standard error. Cards in play: %1$s. Random games: %2$s."),
      cards, games);
}

static gboolean
play_games (BingoSimulation *self, Hall *hall, guint64 seed, TsrBudget *budget, GError **error)
{
  /* The streams before this one belong to the cards. */
  TsrRandom random = tsr_random_seeded (seed, BINGO_MAX_CARDS);

  for (guint game = 0; game < self->n_games; game++)
    {
      if (game % 16 == 0 && !tsr_budget_spend (budget, 16))
        return !tsr_budget_set_error_if_stopped (budget, error);
      if (game % 256 == 0)
        tsr_budget_report (budget, (double) game / self->n_games, NULL);
      self->n_ended[hall_play (hall, &random)]++;
    }
  return TRUE;
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) setup = bingo_state_for_job (job, error);
  g_autoptr (TsrResult) result = NULL;
  g_autoptr (Hall) hall = NULL;
  g_autofree BingoCard *cards = NULL;
  guint64 n_games = DEFAULT_GAMES;
  BingoSimulation *self;

  if (setup == NULL || !bingo_request_read_options (&setup->request, job, "simulate", error) ||
      !tsr_options_get_uint (job->options, "games", 2, MAX_GAMES, &n_games, error))
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  result = &self->parent.parent;
  self->parent.pattern = setup->pattern;
  self->n_cards = setup->request.n_cards;
  bingo_chances_compute (&self->parent.chances, &setup->pattern);

  cards = bingo_set_deal (setup);
  if (cards == NULL)
    {
      bingo_set_refuse (setup, result);
      return g_steal_pointer (&result);
    }

  self->n_games = n_games;
  hall = hall_new (cards, self->n_cards, &setup->pattern);
  if (!play_games (self, hall, setup->request.seed, job->budget, error))
    return NULL;
  summarize (self);
  return g_steal_pointer (&result);
}

static void
write_json (const BingoSimulation *self, TsrOutput *output)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  bingo_pattern_add_to_json (&self->parent.pattern, builder);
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
  .accepts = (const char *const[]){ "pattern", "rotations", "win-on", "winner", "games", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &bingo_odds_figure,
  .need_input = bingo_request_need_input,
  .run = run,
  .write = write_result,
};
