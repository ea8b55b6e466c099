/* SPDX-License-Identifier: MIT */

#include "bingo-caller-model.h"

#include <string.h>

#include "bingo-model.h"
#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-claim.h"

struct _BingoCallerModel
{
  TsrModel parent_instance;

  TsrRunner *ruling; /* not the main runner, which follows the mode and the tab */
  guint timer;
};

G_DEFINE_FINAL_TYPE (BingoCallerModel, bingo_caller_model, TSR_TYPE_MODEL)

static BingoCallerModel *
find_caller (gpointer view)
{
  return tsr_model_find_part (view, BINGO_TYPE_CALLER_MODEL);
}

static const BingoCalls *
get_called (gpointer self)
{
  return &bingo_model_get_state (self)->game->called;
}

static void
stop_timer (BingoCallerModel *self)
{
  g_object_set (self, "timing", FALSE, NULL);
}

/* A @ball of 0 is the next in the game's order. FALSE if there is none, or it has been called. */
static gboolean
add_call (BingoState *state, guint ball)
{
  if (state->game->seed == 0)
    state->game->seed = bingo_model_draw_seed ();
  if (ball == 0)
    ball = bingo_state_find_next_ball (state);

  /* A typed card plays along, but a claim is settled once the game goes on. */
  if (state->claim.kind == BINGO_CLAIM_NUMBER)
    state->claim.kind = BINGO_CLAIM_NONE;
  return ball != 0 && bingo_calls_append (&state->game->called, ball);
}

static void
call_ball (BingoCallerModel *self, guint ball)
{
  g_autoptr (BingoState) state = bingo_model_copy_state (self);

  if (add_call (state, ball))
    tsr_model_edit (self, (TsrState *) g_steal_pointer (&state));
}

/* The update then winds the timer afresh, so that each ball gets its full time. The keys go to the
 * board, where a claim can be typed. */
static void
call_next (BingoCallerModel *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  call_ball (self, 0);
  tsr_model_focus_board (self);
}

static void
on_timer (gpointer self)
{
  BINGO_CALLER_MODEL (self)->timer = 0;
  call_ball (self, 0);
}

static void
take_back (BingoCallerModel *self, guint call)
{
  BingoState *state;

  if (call == 0)
    return;
  stop_timer (self);
  state = bingo_model_copy_state (self);
  bingo_game_take_back (state->game, call);
  tsr_model_edit (self, &state->parent);
}

static void
take_back_last (BingoCallerModel *self)
{
  take_back (self, get_called (self)->n_balls);
}

static void
restart (BingoCallerModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  stop_timer (self);
  bingo_game_restart (state->game);
  state->claim.kind = BINGO_CLAIM_NONE;
  tsr_model_edit (self, &state->parent);
}

/* To the next stage, or else the next game, which is added if need be. */
static void
advance (BingoCallerModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  stop_timer (self);
  if (state->game->stage + 1 < state->game->n_stages)
    state->game->stage++;
  else if (state->game + 1 < state->games + state->n_games)
    state->game++;
  else
    bingo_state_add_next_game (state);
  state->claim.kind = BINGO_CLAIM_NONE;
  tsr_model_edit (self, &state->parent);
  tsr_model_focus_board (self);
}

static void
disallow_claim (BingoCallerModel *self)
{
  BingoState *state = bingo_model_copy_state (self);
  const BingoWinner claim = bingo_state_judge_claim (state);

  bingo_game_remove_winner (state->game, &claim);
  state->claim.kind = BINGO_CLAIM_NONE;
  tsr_model_edit (self, &state->parent);
}

static void
dismiss_claim (BingoCallerModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->claim.kind = BINGO_CLAIM_NONE;
  tsr_model_edit (self, &state->parent);
}

/* A good claim goes on the game's record at once. */
static gboolean
read_claim (BingoState *state, const char *text, GError **error)
{
  BingoWinner winner;

  if (!bingo_parse_claim (&state->format, text,
                          state->set != NULL ? state->set->request.n_cards : G_MAXUINT16,
                          &state->claim, error) ||
      (state->claim.kind == BINGO_CLAIM_NUMBER &&
       !bingo_state_check_in_play (state, state->claim.number, error)))
    return FALSE;
  winner = bingo_state_judge_claim (state);
  return winner.won_on == 0 || bingo_game_add_winner (state->game, &winner) ||
         /* Translators: the placeholder is 100. */
         tsr_fail_input (error, _ ("This card has won, but a game can record %d winners at most."),
                         BINGO_MAX_WINNERS);
}

/* The ball of the word that reads as @text, or 0. */
static guint
find_word (const BingoFormat *format, const char *text)
{
  g_autofree char *wanted = g_strstrip (g_utf8_casefold (text, -1));

  for (guint ball = 1; ball <= format->n_balls; ball++)
    {
      g_autofree char *word = g_utf8_casefold (bingo_ball_get_word (format, ball)->text, -1);

      tsr_text_fold (word);
      if (g_str_equal (word, wanted))
        return ball;
    }
  return 0;
}

static gboolean
read_ball (BingoState *state, const char *text, GError **error)
{
  BingoCalls calls = state->game->called;
  guint ball;

  if (state->format.words == NULL)
    return bingo_parse_calls (&state->format, text, &calls, error) &&
           calls.n_balls > state->game->called.n_balls &&
           add_call (state, calls.balls[calls.n_balls - 1]);

  ball = find_word (&state->format, text);
  if (ball == 0)
    /* Translators: the placeholder is what was typed. */
    return tsr_fail_input (error, _ ("“%s” is not in the list."), text);
  return add_call (state, ball) ||
         /* Translators: for example, "B9 is already call 4." */
         tsr_fail_input (error, _ ("%1$s is already call %2$u."),
                         bingo_ball_get_name (&state->format, ball).text,
                         bingo_calls_find (&calls, ball));
}

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

/* A bare number is a card, unless the balls come from a cage. */
static gboolean
read_entry (BingoState *state, const char *text, GError **error)
{
  gboolean is_ball;

  if (matches ("^\\s*\\d+\\s*$", text))
    is_ball = state->game->order == BINGO_ORDER_CAGE;
  else if (state->format.words != NULL)
    is_ball = !matches ("^\\s*#\\s*\\d+\\s*$", text);
  else
    is_ball = matches ("^\\s*[A-Za-z][\\s-]*\\d+\\s*$", text);
  return (is_ball ? read_ball : read_claim) (state, text, error);
}

static void
leave_entry (gpointer view)
{
  tsr_bindable_put_string (view, "text", NULL);
  tsr_model_focus_board (view);
}

void
bingo_caller_model_enter (gpointer view)
{
  BingoCallerModel *self = find_caller (view);

  stop_timer (self);
  if (!tsr_bindable_get_boolean (view, "has-text"))
    tsr_bindable_activate (self, "dismiss-claim");
  else if (!bingo_model_read_typed (view, read_entry))
    return;
  leave_entry (view);
}

void
bingo_caller_model_watch_text (gpointer view)
{
  bingo_model_forget_problem (view);
  if (!g_str_equal (tsr_bindable_get_string (view, "text"), " "))
    return;
  leave_entry (view);
  tsr_bindable_activate (find_caller (view), "next");
}

/* With the focus left on its button, Space would switch the timer off again. */
static void
on_timing_set (BingoCallerModel *self)
{
  if (tsr_bindable_get_boolean (self, "timing"))
    tsr_model_focus_board (self);
}

gboolean
bingo_caller_model_handle (TsrModel *view, const TsrEvent *event)
{
  BingoCallerModel *self = find_caller (view);
  const gboolean is_on_ball = event->target < bingo_model_get_state (self)->format.n_balls;
  const TsrKey key = event->control ? TSR_KEY_NONE : event->key;

  if (event->kind == TSR_EVENT_ACTIVATE && is_on_ball)
    call_ball (self, event->target + 1);
  else if (event->kind == TSR_EVENT_ERASE && is_on_ball)
    take_back (self, bingo_calls_find (get_called (self), event->target + 1));
  /* The page keys are what a presenter's remote control sends. */
  else if (key == TSR_KEY_SPACE || key == TSR_KEY_PAGE_DOWN)
    tsr_bindable_activate (self, "next");
  else if (key == TSR_KEY_BACKSPACE || key == TSR_KEY_PAGE_UP)
    take_back_last (self);
  else if (g_unichar_tolower (event->character) == 't')
    g_object_set (self, "timing", !tsr_bindable_get_boolean (self, "timing"), NULL);
  else if (event->character == '#' || bingo_model_starts_ball (self, event->character))
    {
      stop_timer (self);
      bingo_model_begin_typing (view, event->character);
    }
  else
    return FALSE;
  return TRUE;
}

static gboolean
awaits_ruling (BingoCallerModel *self)
{
  return bingo_model_get_state (self)->claim.kind != BINGO_CLAIM_NONE &&
         tsr_runner_get_result (self->ruling) == NULL &&
         tsr_runner_get_error (self->ruling) == NULL;
}

gboolean
bingo_caller_model_show (gpointer view, const double *growth)
{
  BingoCallerModel *self = find_caller (view);
  const BingoCalls *called = get_called (self);
  const TsrScene *shown =
      tsr_model_get_figure (view) == &bingo_game_figure ? tsr_model_get_scene (view) : NULL;
  const guint n_shown =
      shown != NULL ? ((const BingoState *) shown->state)->game->called.n_balls : 0;
  TsrScene scene = { tsr_model_get_state (self), tsr_runner_get_result (self->ruling),
                     .overlay = growth };

  /* The last card stays up while the next ruling is on its way. */
  if (shown != NULL && awaits_ruling (self) && tsr_runner_is_running (self->ruling))
    scene.result = shown->result;
  tsr_model_show (view, &bingo_game_figure, &scene);

  /* A screen reader then says the ball, and no other looks marked. */
  if (called->n_balls != n_shown && called->n_balls > 0)
    tsr_model_set_cursor (view, called->balls[called->n_balls - 1] - 1);
  return called->n_balls > n_shown;
}

static void
bingo_caller_model_start (TsrModel *model)
{
  BingoCallerModel *self = BINGO_CALLER_MODEL (model);

  self->ruling = tsr_model_add_runner (self, NULL);
  tsr_bindable_put_object (self, "ruling", self->ruling);
}

static void
bingo_caller_model_update (TsrModel *model)
{
  BingoCallerModel *self = BINGO_CALLER_MODEL (model);
  const BingoState *state = bingo_model_get_state (self);
  const guint n_called = state->game->called.n_balls;
  const gboolean has_next = bingo_state_find_next_ball (state) != 0;
  const BingoWinner claim = bingo_state_judge_claim (state);
  const gboolean has_more_stages = state->game->stage + 1 < state->game->n_stages;
  const gboolean is_seen =
      tsr_bindable_get_boolean (self, "on-screen") ||
      (state->mode == BINGO_MODE_GAME && tsr_document_is_showing (tsr_model_get_document (self)));

  /* No ball is called where nobody can see it. */
  if (!is_seen || !has_next)
    tsr_bindable_put_boolean (self, "timing", FALSE);
  if (!tsr_bindable_get_boolean (self, "timing"))
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->timer == 0)
    self->timer = g_timeout_add_once (1000 * state->interval, on_timer, self);

  if (is_seen && awaits_ruling (self) && !tsr_runner_is_running (self->ruling))
    tsr_runner_start (self->ruling, &bingo_claim_operation, &state->parent, NULL);

  tsr_bindable_enable (self, "next", has_next);
  tsr_bindable_enable (self, "take-back", n_called > 0);
  tsr_bindable_enable (self, "restart", n_called > 0);
  tsr_bindable_enable (self, "advance",
                       has_more_stages || state->game + 1 < state->games + state->n_games ||
                           (n_called > 0 && state->n_games < BINGO_MAX_GAMES));
  tsr_bindable_enable (self, "disallow-claim",
                       claim.won_on != 0 && bingo_game_find_winner (state->game, &claim) != NULL);
  tsr_bindable_put_string (self, "advance-label",
                           has_more_stages ? _ ("Next Stage") : _ ("Next Game"));
  tsr_bindable_put_string (self, "prompt",
                           state->game->order == BINGO_ORDER_CAGE
                               ? _ ("A ball, or # and a card’s number")
                               : _ ("Check a Claim"));
  tsr_bindable_put_boolean (
      self, "calling", is_seen && (n_called > 0 || tsr_bindable_get_boolean (self, "on-screen")));
  tsr_bindable_enable (self, "dismiss-claim", state->claim.kind != BINGO_CLAIM_NONE);
}

static void
bingo_caller_model_dispose (GObject *object)
{
  g_clear_handle_id (&BINGO_CALLER_MODEL (object)->timer, g_source_remove);

  G_OBJECT_CLASS (bingo_caller_model_parent_class)->dispose (object);
}

static void
bingo_caller_model_class_init (BingoCallerModelClass *klass)
{
  const TsrProperty properties[] = {
    { "ruling", TSR_TYPE_RUNNER },
    { "advance-label", G_TYPE_STRING },
    { "prompt", G_TYPE_STRING },
    { "calling", G_TYPE_BOOLEAN },
    { "timing", G_TYPE_BOOLEAN, G_CALLBACK (on_timing_set) },
    { "on-screen", G_TYPE_BOOLEAN, TSR_KEEP },
    { NULL },
  };
  const TsrAction actions[] = {
    { "next", G_CALLBACK (call_next) },
    { "take-back", G_CALLBACK (take_back_last) },
    { "restart", G_CALLBACK (restart) },
    { "advance", G_CALLBACK (advance) },
    { "dismiss-claim", G_CALLBACK (dismiss_claim) },
    { "disallow-claim", G_CALLBACK (disallow_claim) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bingo_caller_model_dispose;
  model_class->name = "bingo-caller";
  model_class->start = bingo_caller_model_start;
  model_class->update = bingo_caller_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_caller_model_init (BingoCallerModel *self)
{
}
