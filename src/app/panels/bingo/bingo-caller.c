/* SPDX-License-Identifier: MIT */

#include "bingo-caller.h"

#include <string.h>

#include "bingo-editing.h"
#include "core/io/tsr-text.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-claim.h"

struct _BingoCaller
{
  GSimpleActionGroup parent_instance;

  TsrDocument *document;
  TsrRunner *ruling; /* not the main runner, which follows the mode and the tab */
  guint timer;
};

G_DEFINE_FINAL_TYPE (BingoCaller, bingo_caller, G_TYPE_SIMPLE_ACTION_GROUP)

static const BingoState *
get_state (BingoCaller *self)
{
  return (const BingoState *) tsr_document_get_state (self->document);
}

static GSimpleAction *
get_action (BingoCaller *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

/* A @ball of 0 is the next in the game's order. */
static void
call_ball (BingoCaller *self, guint ball)
{
  g_autoptr (BingoState) state = bingo_state_copy (get_state (self));

  if (state->game.seed == 0)
    state->game.seed = bingo_new_seed ();
  if (ball == 0)
    ball = bingo_state_get_game_order (state).balls[state->game.called.n_balls];
  if (!bingo_calls_append (&state->game.called, ball))
    return;
  /* A typed card plays along, but a claim is settled once the game goes on. */
  if (state->claim.kind == BINGO_CLAIM_NUMBER)
    state->claim.kind = BINGO_CLAIM_NONE;
  tsr_document_edit (self->document, (TsrState *) g_steal_pointer (&state));
}

static void
take_back (BingoCaller *self, guint call)
{
  BingoState *state = bingo_state_copy (get_state (self));

  bingo_caller_stop_timer (self);
  bingo_calls_remove (&state->game.called, call);
  tsr_document_edit (self->document, &state->parent);
}

static gboolean on_timer (gpointer user_data);

static void
wind_timer (BingoCaller *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add (1000 * get_state (self)->game.interval, on_timer, self);
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  BingoCaller *self = user_data;

  if (self->timer != 0)
    wind_timer (self);
  call_ball (self, 0);
}

static gboolean
on_timer (gpointer user_data)
{
  /* This winds a new timer, and removes the one that rang. */
  g_action_group_activate_action (user_data, "next", NULL);
  return G_SOURCE_CONTINUE;
}

static void
on_timer_switched (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  BingoCaller *self = user_data;

  g_clear_handle_id (&self->timer, g_source_remove);
  if (g_variant_get_boolean (value))
    wind_timer (self);
  g_simple_action_set_state (action, value);
}

static void
on_take_back (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  take_back (user_data, get_state (user_data)->game.called.n_balls);
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  BingoCaller *self = user_data;
  BingoState *state = bingo_state_copy (get_state (self));

  bingo_caller_stop_timer (self);
  state->game.called.n_balls = 0;
  state->game.seed = 0;
  state->claim.kind = BINGO_CLAIM_NONE;
  tsr_document_edit (self->document, &state->parent);
}

static void
on_dismiss_claim (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  BingoCaller *self = user_data;
  BingoState *state = bingo_state_copy (get_state (self));

  state->claim.kind = BINGO_CLAIM_NONE;
  tsr_document_edit (self->document, &state->parent);
}

static void
follow_document (BingoCaller *self)
{
  const BingoState *state = get_state (self);
  const guint n_called = state->game.called.n_balls;

  if (state->claim.kind != BINGO_CLAIM_NONE)
    tsr_runner_start (self->ruling, &bingo_claim_operation, &state->parent, NULL);
  if (n_called == BINGO_N_BALLS)
    bingo_caller_stop_timer (self);
  g_simple_action_set_enabled (get_action (self, "next"), n_called < BINGO_N_BALLS);
  g_simple_action_set_enabled (get_action (self, "timer"), n_called < BINGO_N_BALLS);
  g_simple_action_set_enabled (get_action (self, "take-back"), n_called > 0);
  g_simple_action_set_enabled (get_action (self, "restart"), n_called > 0);
  g_simple_action_set_enabled (get_action (self, "dismiss-claim"),
                               state->claim.kind != BINGO_CLAIM_NONE);
}

static void
on_target_activated (BingoCaller *self, guint target, TsrBoard *board)
{
  if (tsr_board_get_figure (board) == &bingo_game_figure)
    call_ball (self, target + 1);
}

static void
on_target_erased (BingoCaller *self, guint target, TsrBoard *board)
{
  const guint call = bingo_calls_find (&get_state (self)->game.called, target + 1);

  if (tsr_board_get_figure (board) == &bingo_game_figure && call != 0)
    take_back (self, call);
}

static const char *
find_action_for_key (guint keyval)
{
  /* The page keys are what a presenter's remote control sends. */
  switch (gdk_keyval_to_lower (keyval))
    {
    case GDK_KEY_space:
    case GDK_KEY_Page_Down:
      return "next";
    case GDK_KEY_BackSpace:
    case GDK_KEY_Page_Up:
      return "take-back";
    case GDK_KEY_t:
      return "timer";
    default:
      return NULL;
    }
}

static gboolean
on_key_pressed (BingoCaller *self, guint keyval, guint modifiers, TsrBoard *board)
{
  const char *action = find_action_for_key (keyval);

  if (tsr_board_get_figure (board) != &bingo_game_figure || action == NULL ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (self), action, NULL);
  return TRUE;
}

BingoCaller *
bingo_caller_new (TsrDocument *document)
{
  BingoCaller *self = g_object_new (BINGO_TYPE_CALLER, NULL);

  self->document = g_object_ref (document);
  self->ruling = tsr_document_add_runner (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  follow_document (self);
  return self;
}

TsrDocument *
bingo_caller_get_document (BingoCaller *self)
{
  return self->document;
}

TsrRunner *
bingo_caller_get_runner (BingoCaller *self)
{
  return self->ruling;
}

void
bingo_caller_stop_timer (BingoCaller *self)
{
  g_action_change_state (G_ACTION (get_action (self, "timer")), g_variant_new_boolean (FALSE));
}

gboolean
bingo_caller_check_claim (BingoCaller *self, const char *text, GError **error)
{
  g_autoptr (BingoState) state = bingo_state_copy (get_state (self));
  g_autofree char *clean = tsr_text_clean (text, strlen (text), error);

  bingo_caller_stop_timer (self);
  if (clean == NULL || !bingo_parse_claim (clean, state->request.n_cards, &state->claim, error))
    return FALSE;
  tsr_document_edit (self->document, (TsrState *) g_steal_pointer (&state));
  return TRUE;
}

void
bingo_caller_connect_board (BingoCaller *self, TsrBoard *board)
{
  g_signal_connect_object (board, "target-activated", G_CALLBACK (on_target_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "target-erased", G_CALLBACK (on_target_erased), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
}

gboolean
bingo_caller_show (BingoCaller *self, TsrBoard *board, const double *growth)
{
  const BingoState *state = get_state (self);
  const BingoCalls *called = &state->game.called;
  const TsrScene *shown =
      tsr_board_get_figure (board) == &bingo_game_figure ? tsr_board_get_scene (board) : NULL;
  const guint n_shown =
      shown != NULL ? ((const BingoState *) shown->state)->game.called.n_balls : 0;
  TsrScene scene = { &state->parent, tsr_runner_get_result (self->ruling), .overlay = growth };

  /* The last card stays up while the next ruling is on its way. */
  if (shown != NULL && scene.result == NULL && state->claim.kind != BINGO_CLAIM_NONE &&
      tsr_runner_get_error (self->ruling) == NULL)
    scene.result = shown->result;
  tsr_board_show (board, &bingo_game_figure, &scene);

  /* A screen reader then says the ball, and no other looks marked. */
  if (called->n_balls != n_shown && called->n_balls > 0)
    tsr_board_set_cursor (board, called->balls[called->n_balls - 1] - 1);
  return called->n_balls > n_shown;
}

static void
bingo_caller_dispose (GObject *object)
{
  BingoCaller *self = BINGO_CALLER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (bingo_caller_parent_class)->dispose (object);
}

static void
bingo_caller_class_init (BingoCallerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bingo_caller_dispose;
}

static void
bingo_caller_init (BingoCaller *self)
{
  static const GActionEntry entries[] = {
    { "next", on_next },
    { "take-back", on_take_back },
    { "restart", on_restart },
    { "dismiss-claim", on_dismiss_claim },
    { "timer", NULL, NULL, "false", on_timer_switched },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
