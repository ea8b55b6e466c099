/* SPDX-License-Identifier: MIT */

#include "bingo-claim.h"

#include <glib/gi18n.h>

#include "bingo-set.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "puzzles/bingo/engine/bingo-check.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/formats/bingo-parse.h"

static gboolean
read_claim (BingoState *setup, const TsrJob *job, GError **error)
{
  const char *option = tsr_options_get (job->options, "check");
  g_autofree char *saved = bingo_serialize_claim (&setup->claim);

  /* A saved claim is read again, because its set may have shrunk. */
  if (option == NULL)
    return bingo_parse_claim (saved, setup->request.n_cards, &setup->claim, error);

  /* With --check, the game has called the whole input. */
  setup->game.called = setup->calls;
  if (!bingo_request_read_options (&setup->request, job, NULL, error) ||
      !bingo_parse_claim (option, setup->request.n_cards, &setup->claim, error))
    return FALSE;
  if (setup->claim.kind == BINGO_CLAIM_NUMBER && tsr_options_get (job->options, "seed") == NULL &&
      !bingo_job_has_set (job))
    /* Translators: the names of two options. */
    return tsr_fail_input (error, _ ("--%1$s needs --%2$s."), "check", "seed");
  return TRUE;
}

/* The balls that the card lacks for the shape that it is closest to. */
static char *
list_missing (const BingoRuling *self, const BingoShapes *shapes, const BingoSchedule *schedule)
{
  const BingoMask daubed = bingo_card_get_daubed (&self->card, schedule, BINGO_N_BALLS);
  BingoMask fewest = BINGO_ALL_CELLS;
  BingoCalls missing = { 0 };
  g_autofree char *text = NULL;

  for (guint i = 0; i < shapes->n_masks; i++)
    if (bingo_mask_count (shapes->masks[i] & ~daubed) < bingo_mask_count (fewest))
      fewest = shapes->masks[i] & ~daubed;
  for (guint cell = 0; cell < BINGO_N_CELLS; cell++)
    if (fewest & BINGO_BIT (cell))
      bingo_calls_append (&missing, self->card.cells[cell]);
  text = bingo_calls_to_string (&missing);
  return tsr_format_left_to_right (text);
}

/* The call on which the card is going to win, if the game follows the list that far. */
static guint
foresee_win (const BingoRuling *self, const BingoState *setup, const BingoShapes *shapes)
{
  BingoCalls plan = setup->game.called;
  BingoSchedule schedule;

  if (setup->game.follows_list)
    bingo_calls_extend (&plan, &setup->calls);
  schedule = bingo_calls_get_schedule (&plan);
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

static void
rule (BingoRuling *self, const BingoState *setup)
{
  const BingoShapes shapes = bingo_pattern_get_shapes (&self->pattern);
  const BingoSchedule schedule = bingo_calls_get_schedule (&self->calls);
  g_autofree char *missing = NULL;
  guint later;

  self->win = bingo_card_find_win (&self->card, &shapes, &schedule);
  self->parent.headline = announce (&setup->claim, self->win.call);
  if (self->win.call != 0)
    {
      /* Translators: the placeholder is a ball, such as B9. */
      self->parent.explanation =
          g_strdup_printf (_ ("%s completes the pattern."),
                           bingo_ball_get_name (self->calls.balls[self->win.call - 1]).text);
      return;
    }

  missing = list_missing (self, &shapes, &schedule);
  later = foresee_win (self, setup, &shapes);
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
  g_autofree BingoCard *cards = NULL;
  BingoRuling *self;

  if (setup == NULL || !read_claim (setup, job, error))
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  self->pattern = setup->pattern;
  self->calls = setup->game.called;
  if (setup->claim.kind == BINGO_CLAIM_NUMBER && (cards = bingo_set_deal (setup)) == NULL)
    {
      bingo_set_refuse (setup, &self->parent);
      return &self->parent;
    }

  self->card = cards != NULL ? cards[setup->claim.number - 1] : setup->claim.card;
  rule (self, setup);
  return &self->parent;
}

static gboolean
check (const TsrResult *result, GError **error)
{
  const BingoRuling *self = (const BingoRuling *) result;

  return bingo_card_is_blank (&self->card) ||
         bingo_check_card (&self->card, &self->pattern, &self->calls, self->win.call, error);
}

static gboolean
write_result (const TsrResult *result, TsrOutput *output, GError **error)
{
  const BingoRuling *self = (const BingoRuling *) result;

  if (output->format == TSR_FORMAT_JSON)
    bingo_write_card_json (output, &self->card, self->win.call, &self->pattern, &self->calls);
  else if (self->win.call == 0)
    g_string_append (output->text, "None\n");
  else
    g_string_append_printf (output->text, "%u\n", self->win.call);
  return TRUE;
}

const TsrOperation bingo_claim_operation = {
  .option = "check",
  .accepts = (const char *const[]){ "pattern", "rotations", "win-on", "winner", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &bingo_claim_figure,
  .run = run,
  .check = check,
  .write = write_result,
};
