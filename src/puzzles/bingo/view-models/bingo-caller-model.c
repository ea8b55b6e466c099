/* SPDX-License-Identifier: MIT */

#include "bingo-caller-model.h"

#include "bingo-model.h"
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
  return &bingo_model_get_state (self)->game.called;
}

static void
stop_timer (BingoCallerModel *self)
{
  g_object_set (self, "timing", FALSE, NULL);
}

/* A @ball of 0 is the next in the game's order. */
static void
call_ball (BingoCallerModel *self, guint ball)
{
  g_autoptr (BingoState) state = bingo_model_copy_state (self);

  if (state->game.seed == 0)
    state->game.seed = bingo_model_draw_seed ();
  if (ball == 0)
    ball = bingo_state_get_game_order (state).balls[state->game.called.n_balls];
  if (!bingo_calls_append (&state->game.called, ball))
    return;
  /* A typed card plays along, but a claim is settled once the game goes on. */
  if (state->claim.kind == BINGO_CLAIM_NUMBER)
    state->claim.kind = BINGO_CLAIM_NONE;
  tsr_model_edit (self, (TsrState *) g_steal_pointer (&state));
}

/* The update then winds the timer afresh, so that each ball gets its full time. */
static void
call_next (BingoCallerModel *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  call_ball (self, 0);
}

static void
on_timer (gpointer self)
{
  BINGO_CALLER_MODEL (self)->timer = 0;
  tsr_bindable_activate (self, "next");
}

static void
take_back (BingoCallerModel *self, guint call)
{
  BingoState *state;

  if (call == 0)
    return;
  stop_timer (self);
  state = bingo_model_copy_state (self);
  bingo_calls_remove (&state->game.called, call);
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
  state->game.called.n_balls = 0;
  state->game.seed = 0;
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

static gboolean
read_claim (BingoState *state, const char *text, GError **error)
{
  return bingo_parse_claim (text, state->request.n_cards, &state->claim, error);
}

gboolean
bingo_caller_model_check_claim (gpointer view)
{
  stop_timer (find_caller (view));
  return bingo_model_read_typed (view, read_claim);
}

gboolean
bingo_caller_model_handle (TsrModel *view, const TsrEvent *event)
{
  BingoCallerModel *self = find_caller (view);
  const TsrKey key = event->control ? TSR_KEY_NONE : event->key;

  if (event->kind == TSR_EVENT_ACTIVATE && event->target < BINGO_N_BALLS)
    call_ball (self, event->target + 1);
  else if (event->kind == TSR_EVENT_ERASE && event->target < BINGO_N_BALLS)
    take_back (self, bingo_calls_find (get_called (self), event->target + 1));
  /* The page keys are what a presenter's remote control sends. */
  else if (key == TSR_KEY_SPACE || key == TSR_KEY_PAGE_DOWN)
    tsr_bindable_activate (self, "next");
  else if (key == TSR_KEY_BACKSPACE || key == TSR_KEY_PAGE_UP)
    take_back_last (self);
  else if (g_unichar_tolower (event->character) == 't')
    g_object_set (self, "timing", !tsr_bindable_get_boolean (self, "timing"), NULL);
  else if (g_unichar_isdigit (event->character))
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
      shown != NULL ? ((const BingoState *) shown->state)->game.called.n_balls : 0;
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
  const guint n_called = state->game.called.n_balls;
  const gboolean is_seen =
      tsr_bindable_get_boolean (self, "on-screen") ||
      (state->mode == BINGO_MODE_GAME && tsr_document_is_showing (tsr_model_get_document (self)));

  /* No ball is called where nobody can see it. */
  if (!is_seen || n_called == BINGO_N_BALLS)
    tsr_bindable_put_boolean (self, "timing", FALSE);
  if (!tsr_bindable_get_boolean (self, "timing"))
    g_clear_handle_id (&self->timer, g_source_remove);
  else if (self->timer == 0)
    self->timer = g_timeout_add_once (1000 * state->game.interval, on_timer, self);

  if (is_seen && awaits_ruling (self) && !tsr_runner_is_running (self->ruling))
    tsr_runner_start (self->ruling, &bingo_claim_operation, &state->parent, NULL);

  tsr_bindable_enable (self, "next", n_called < BINGO_N_BALLS);
  tsr_bindable_enable (self, "take-back", n_called > 0);
  tsr_bindable_enable (self, "restart", n_called > 0);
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
    { "timing", G_TYPE_BOOLEAN, TSR_KEEP },
    { "on-screen", G_TYPE_BOOLEAN, TSR_KEEP },
    { NULL },
  };
  const TsrAction actions[] = {
    { "next", G_CALLBACK (call_next) },
    { "take-back", G_CALLBACK (take_back_last) },
    { "restart", G_CALLBACK (restart) },
    { "dismiss-claim", G_CALLBACK (dismiss_claim) },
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
