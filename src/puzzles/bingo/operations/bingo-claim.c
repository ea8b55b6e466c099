/* SPDX-License-Identifier: MIT */

#include "bingo-claim.h"

#include "bingo-deal.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/engine/bingo-check.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/model/bingo-options.h"

/* With --check, a game has called the whole input. */
static gboolean
read_claim (BingoState *setup, const TsrJob *job, const char *text, GError **error)
{
  BingoRequest *request = &setup->request;

  *setup->game =
      (BingoGame){ .n_stages = 1, .stages[0].pattern = setup->pattern, .called = setup->calls };
  if (!bingo_state_read_request (setup, job, NULL, error) ||
      !bingo_parse_claim (&setup->format, text, request->n_cards, &setup->claim, error))
    return FALSE;
  if (setup->claim.kind != BINGO_CLAIM_NUMBER || setup->set != NULL)
    return TRUE;
  if (tsr_options_get (job->options, "seed") == NULL && !bingo_job_has_set (job))
    /* Translators: the names of two options. */
    return tsr_fail_input (error, _ ("--%1$s needs --%2$s."), "check", "seed");

  /* The cards after it make no difference. */
  request->n_cards =
      MAX (setup->claim.number, request->kind == BINGO_SET_ONE_WINS ? request->winner : 0);
  return TRUE;
}

/* The balls that the card lacks for the shape that it is closest to. */
static char *
list_missing (const BingoRuling *self, const BingoShapes *shapes, const BingoSchedule *schedule)
{
  const BingoFormat *format = &self->setup->format;
  BingoCalls missing = { 0 };
  g_autofree char *text = NULL;

  for (BingoMask rest = bingo_card_find_missing (&self->card, shapes, schedule); rest != 0;
       rest &= rest - 1)
    bingo_calls_append (&missing, self->card.cells[__builtin_ctz (rest)]);
  text = bingo_calls_to_string (format, &missing);
  return format->words != NULL ? g_steal_pointer (&text) : tsr_format_left_to_right (text);
}

/* The call on which the card is going to win, if the game is settled that far. */
static guint
foresee_win (const BingoRuling *self, const BingoShapes *shapes)
{
  const BingoCalls plan = bingo_state_get_plan (self->setup);
  const BingoSchedule schedule = bingo_calls_get_schedule (&plan);

  return bingo_card_find_win (&self->card, shapes, &schedule).call;
}

static char *
announce (const BingoClaim *claim, guint call)
{
  if (claim->kind == BINGO_CLAIM_NUMBER && call != 0)
    /* Translators: for example, "Bingo! Card 7 won on call 20". */
    return g_strdup_printf (_ ("Bingo! Card %1$u won on call %2$u"), claim->number, call);
  if (claim->kind == BINGO_CLAIM_NUMBER)
    /* Translators: the placeholder is the number of a bingo card. */
    return g_strdup_printf (_ ("Card %u has not won yet"), claim->number);
  if (call != 0)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("Bingo! This card won on call %u"), call);
  return g_strdup (_ ("This card has not won yet"));
}

/* How a good claim stands to the time, and to the others of its stage. */
static char *
explain_win (const BingoState *setup)
{
  const BingoGame *game = setup->game;
  const BingoWinner claim = bingo_state_judge_claim (setup);
  const BingoWinner *record = bingo_game_find_winner (game, &claim);
  const guint delay = (record != NULL ? record : &claim)->claimed_on - claim.won_on;
  const guint first_win = bingo_game_find_first_win (game, game->stage);
  GString *text = g_string_new (NULL);
  guint n_ties = 0;

  for (const BingoWinner *other = game->winners; other < game->winners + game->n_winners; other++)
    n_ties += other != record && other->stage == claim.stage && other->won_on == claim.won_on;

  /* Translators: the placeholder is a ball, such as B9. */
  g_string_append_printf (
      text, _ ("%s completes the pattern."),
      bingo_ball_get_name (&setup->format, game->called.balls[claim.won_on - 1]).text);
  if (delay > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        ngettext ("The claim is late by %u call.", "The claim is late by %u calls.", delay), delay);
  if (n_ties > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        ngettext ("It ties with %u other card.", "It ties with %u other cards.", n_ties), n_ties);
  if (first_win != 0 && first_win < claim.won_on)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    g_string_append_printf (g_string_append_c (text, '\n'),
                            _ ("Another card won first, on call %u."), first_win);
  return g_string_free (text, FALSE);
}

static void
rule (TsrResult *result)
{
  BingoRuling *self = (BingoRuling *) result;
  const BingoState *setup = self->setup;
  const BingoShapes shapes =
      bingo_pattern_get_shapes (&setup->format, bingo_game_get_pattern (setup->game));
  const BingoSchedule schedule = bingo_calls_get_schedule (&setup->game->called);
  g_autofree char *missing = NULL;
  guint later;

  if (bingo_state_get_claimed_card (setup) == NULL)
    {
      bingo_deal_refuse (setup, result);
      return;
    }

  self->card = *bingo_state_get_claimed_card (setup);
  self->win = bingo_card_find_win (&self->card, &shapes, &schedule);
  self->parent.headline = announce (&setup->claim, self->win.call);
  if (self->win.call != 0)
    {
      self->parent.explanation = explain_win (setup);
      return;
    }

  missing = list_missing (self, &shapes, &schedule);
  later = foresee_win (self, &shapes);
  self->parent.verdict = TSR_VERDICT_IMPOSSIBLE;
  if (later != 0)
    /* Translators: the placeholders are a list of balls, and the place of a ball in the order of
     * calls. */
    self->parent.explanation = g_strdup_printf (
        _ ("Its closest shape still lacks %1$s. By the list, it wins on call %2$u."), missing,
        later);
  else
    /* Translators: the placeholder is a list of balls. */
    self->parent.explanation = g_strdup_printf (_ ("Its closest shape still lacks %s."), missing);
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  g_autoptr (BingoState) setup = bingo_state_for_job (job, error);
  const char *option = tsr_options_get (job->options, "check");
  BingoRuling *self;

  if (setup == NULL || (option != NULL && !read_claim (setup, job, option, error)))
    return NULL;
  if (setup->claim.kind == BINGO_CLAIM_NUMBER && option != NULL)
    {
      g_autoptr (BingoSet) set = bingo_deal_set (setup);

      bingo_state_put_set (setup, set);
    }
  else if (setup->claim.kind != BINGO_CLAIM_TYPED &&
           !bingo_state_check_in_play (setup, setup->claim.number, error))
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  self->setup = g_steal_pointer (&setup);
  rule (&self->parent);
  return &self->parent;
}

static gboolean
check (const TsrResult *result, GError **error)
{
  const BingoRuling *self = (const BingoRuling *) result;

  return bingo_card_get_filled (&self->card) == 0 ||
         bingo_check_card (&self->setup->format, &self->card,
                           bingo_game_get_pattern (self->setup->game), &self->setup->game->called,
                           self->win.call, error);
}

static gboolean
write_result (const TsrResult *result, TsrOutput *output, GError **error)
{
  const BingoRuling *self = (const BingoRuling *) result;

  if (output->format == TSR_FORMAT_JSON)
    bingo_write_card_json (output, &self->setup->format, &self->card, self->win.call,
                           bingo_game_get_pattern (self->setup->game), &self->setup->game->called);
  else if (self->win.call == 0)
    g_string_append (output->text, "None\n");
  else
    g_string_append_printf (output->text, "%u\n", self->win.call);
  return TRUE;
}

static void
clear (TsrResult *result)
{
  bingo_state_unref (((BingoRuling *) result)->setup);
}

const TsrOperation bingo_claim_operation = {
  .option = "check",
  .accepts = (const char *const[]){ BINGO_RULE_OPTIONS, BINGO_PLAN_OPTIONS, NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &bingo_claim_figure,
  .takes_whole_state = TRUE,
  .run = run,
  .describe = rule,
  .check = check,
  .write = write_result,
  .clear = clear,
};
