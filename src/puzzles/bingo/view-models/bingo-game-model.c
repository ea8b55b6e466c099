/* SPDX-License-Identifier: MIT */

#include "bingo-game-model.h"

#include "bingo-caller-model.h"
#include "bingo-model.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/operations/bingo-claim.h"
#include "puzzles/bingo/operations/bingo-evening.h"

struct _BingoGameModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoGameModel, bingo_game_model, TSR_TYPE_MODEL)

static char *
describe_plan (const BingoState *state)
{
  const BingoGame *game = state->game;
  const BingoSet *set = state->set;
  const gboolean is_planned = game->order == BINGO_ORDER_LIST && set != NULL &&
                              set->request.kind != BINGO_SET_FAIR &&
                              bingo_pattern_equal (&set->pattern, &game->stages[0].pattern);

  if (is_planned && set->request.kind == BINGO_SET_ALL_WIN)
    /* Translators: the placeholder is the place of a ball in the order of calls. */
    return g_strdup_printf (_ ("This game is staged: every card wins on call %u."),
                            set->request.win_on);
  if (is_planned || game->script.n_balls > 0)
    /* Translators: for example, "This game is staged: card 7 wins on call 20." */
    return g_strdup_printf (_ ("This game is staged: card %1$u wins on call %2$u."),
                            is_planned ? set->request.winner : game->staged_card,
                            is_planned ? set->request.win_on : game->staged_call);
  return game->order == BINGO_ORDER_LIST
             ? g_strdup (_ ("This game follows a list, so its order is no secret."))
             : NULL;
}

static char *
describe_close_cards (const BingoState *state)
{
  g_autofree char *away_count = NULL;
  g_autofree char *complete_count = NULL;
  GString *text = g_string_new (NULL);
  guint n_one_away, n_complete;

  bingo_evening_count_close_cards (state, &n_one_away, &n_complete);
  away_count = tsr_format_count (n_one_away);
  complete_count = tsr_format_count (n_complete);
  /* Translators: how many bingo cards lack only one ball. */
  g_string_append_printf (
      text, ngettext ("%s card is one away", "%s cards are one away", n_one_away), away_count);
  if (n_complete > 0)
    g_string_append_printf (
        g_string_append (text, " · "),
        ngettext ("%s card has the pattern", "%s cards have the pattern", n_complete),
        complete_count);
  return g_string_free (text, FALSE);
}

/* Each call with its number, and a question with its answer. */
static char *
list_history (const BingoState *state)
{
  const BingoFormat *format = &state->format;
  const BingoGame *game = state->game;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < game->called.n_balls; i++)
    {
      const guint ball = game->called.balls[i];

      g_string_append_printf (text, "%s%u.\u00a0",
                              i == 0                  ? ""
                              : format->words != NULL ? "\n"
                                                      : "\u2003",
                              i + 1);
      if (format->words != NULL && bingo_ball_get_word (format, ball)->clues->len > 0)
        g_string_append_printf (text, "%s = ", bingo_ball_get_cry (format, ball, game->seed).text);
      g_string_append (text, bingo_ball_get_name (format, ball).text);
    }
  return g_string_free (text, FALSE);
}

static void
bingo_game_model_update (TsrModel *self)
{
  const BingoState *state = bingo_model_get_state (self);
  g_autofree char *caption = bingo_game_figure.caption (&(TsrScene){ .state = &state->parent });

  bingo_caller_model_show (self, NULL);
  tsr_bindable_take_string (self, "notice", describe_plan (state));
  tsr_bindable_take_string (
      self, "close-cards",
      state->set != NULL && state->game->called.n_balls > 0 ? describe_close_cards (state) : NULL);
  tsr_bindable_take_string (self, "history", list_history (state));
  tsr_bindable_enable (self, "enter", TRUE);
  tsr_model_put_status (self, TSR_TONE_PLAIN,
                        state->game->called.n_balls > 0 ? caption
                        : state->game->order == BINGO_ORDER_CAGE
                            ? _ ("Click or type each ball that you draw.")
                            : _ ("Press Space for the next ball, or click the one that you drew."));
}

static void
bingo_game_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const BingoState *state = bingo_model_get_state (self);
  g_autoptr (BingoState) record = bingo_state_copy (state);

  /* As text, a game is the calls that it has made. */
  record->calls = state->game->called;
  record->pattern = *bingo_game_get_pattern (state->game);
  tsr_export_choices_add (choices, _ ("Game"),
                          &(TsrSubject){ .state = &record->parent, .figure = &bingo_game_figure });
  if (state->claim.kind != BINGO_CLAIM_NONE)
    tsr_export_choices_add (
        choices, _ ("Checked Card"),
        &(TsrSubject){ .state = &state->parent, .operation = &bingo_claim_operation });
}

static void
bingo_game_model_class_init (BingoGameModelClass *klass)
{
  const TsrProperty properties[] = {
    { "text", G_TYPE_STRING, G_CALLBACK (bingo_caller_model_watch_text) },
    { "problem", G_TYPE_STRING },
    { "notice", G_TYPE_STRING },
    { "close-cards", G_TYPE_STRING },
    { "history", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "enter", G_CALLBACK (bingo_caller_model_enter) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-game";
  model_class->modes = 1 << BINGO_MODE_GAME;
  model_class->update = bingo_game_model_update;
  model_class->handle = bingo_caller_model_handle;
  model_class->commit = bingo_model_commit_typed;
  model_class->list_exports = bingo_game_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_game_model_init (BingoGameModel *self)
{
}
