/* SPDX-License-Identifier: MIT */

/* The Bingo tab with no window. */

#include "puzzles/bingo/operations/bingo-claim.h"
#include "puzzles/bingo/view-models/bingo-caller-model.h"
#include "puzzles/bingo/view-models/bingo-calls-model.h"
#include "puzzles/bingo/view-models/bingo-cards-model.h"
#include "puzzles/bingo/view-models/bingo-game-model.h"
#include "puzzles/bingo/view-models/bingo-model.h"
#include "puzzles/bingo/view-models/bingo-screen-model.h"
#include "support/test-support.h"

#define CARD "1 16 42 46 61 2 17 34 47 62 3 18 48 63 4 19 40 49 64 5 20 41 50 65"

static TsrDocument *document;
static TsrModel *root;
static TsrModel *caller;

static gpointer
part (GType type)
{
  return tsr_model_find_part (root, type);
}

static const BingoState *
get_state (void)
{
  return bingo_model_get_state (root);
}

static void
assert_calls (const BingoCalls *calls, const char *expected)
{
  g_autofree char *text = bingo_calls_to_string (calls);

  g_assert_cmpstr (text, ==, expected);
}

static void
press (TsrKey key, guint n_times)
{
  for (guint i = 0; i < n_times; i++)
    g_assert_true (tsr_model_handle (root, &(TsrEvent){ TSR_EVENT_KEY, .key = key }));
}

static void
type (TsrModel *host, gunichar character)
{
  g_assert_true (
      tsr_model_handle (host, &(TsrEvent){ TSR_EVENT_CHARACTER, .character = character }));
}

static void
enter (GType model_type, const char *text)
{
  g_object_set (part (model_type), "text", text, NULL);
  tsr_bindable_activate (part (model_type), "enter");
}

static gboolean
is_timing (void)
{
  return tsr_bindable_get_boolean (caller, "timing");
}

static void
start_timer (void)
{
  type (root, 't');
  g_assert_true (is_timing ());
}

static void
finish_jobs (void)
{
  while (tsr_runner_count_workers () > 0 || g_main_context_pending (NULL))
    g_main_context_iteration (NULL, TRUE);
}

static const BingoRuling *
get_ruling (void)
{
  finish_jobs ();
  return (const BingoRuling *) tsr_model_get_scene (root)->result;
}

static void
test_calling (void)
{
  BingoCalls called;

  g_assert_false (tsr_bindable_get_boolean (caller, "can-take-back"));
  press (TSR_KEY_SPACE, 2);
  tsr_model_handle (root, &(TsrEvent){ TSR_EVENT_ACTIVATE, 75 - 1 });
  press (TSR_KEY_PAGE_DOWN, 1);
  tsr_model_handle (root, &(TsrEvent){ TSR_EVENT_ERASE, 42 - 1 });
  assert_calls (&get_state ()->game.called, "N34 O75 O66");

  g_object_set (part (BINGO_TYPE_GAME_MODEL), "follows-list", FALSE, NULL);
  press (TSR_KEY_SPACE, 10);
  called = get_state ()->game.called;
  press (TSR_KEY_BACKSPACE, 10);
  assert_calls (&get_state ()->game.called, "N34 O75 O66");
  press (TSR_KEY_SPACE, 10);
  g_assert_cmpmem (get_state ()->game.called.balls, get_state ()->game.called.n_balls, called.balls,
                   called.n_balls);
}

static void
test_end_and_new_game (void)
{
  start_timer ();
  press (TSR_KEY_SPACE, BINGO_N_BALLS + 1);
  g_assert_cmpuint (get_state ()->game.called.n_balls, ==, BINGO_N_BALLS);
  g_assert_false (tsr_bindable_get_boolean (caller, "can-next"));
  g_assert_false (is_timing ());

  tsr_bindable_activate (caller, "restart");
  assert_calls (&get_state ()->game.called, "");
  tsr_document_travel (document, -1);
  g_assert_cmpuint (get_state ()->game.called.n_balls, ==, BINGO_N_BALLS);
}

static void
test_timer (void)
{
  g_object_set (part (BINGO_TYPE_GAME_MODEL), "interval", 1, NULL);
  start_timer ();
  while (get_state ()->game.called.n_balls < 2)
    g_main_context_iteration (NULL, TRUE);
  press (TSR_KEY_PAGE_UP, 1);
  assert_calls (&get_state ()->game.called, "N42");
  g_assert_false (is_timing ());

  start_timer ();
  type (root, '7');
  g_assert_false (is_timing ());
  g_assert_cmpstr (tsr_bindable_get_string (part (BINGO_TYPE_GAME_MODEL), "text"), ==, "7");
}

static void
test_timer_needs_to_be_seen (void)
{
  start_timer ();
  tsr_document_set_showing (document, FALSE);
  g_assert_false (is_timing ());
  tsr_document_set_showing (document, TRUE);
  start_timer ();
  g_object_set (root, "mode", BINGO_MODE_BEST, NULL);
  g_assert_false (is_timing ());

  g_object_set (caller, "on-screen", TRUE, NULL);
  type (part (BINGO_TYPE_SCREEN_MODEL), 'T');
  tsr_document_set_showing (document, FALSE);
  g_assert_true (is_timing ());
  g_object_set (caller, "on-screen", FALSE, NULL);
  g_assert_false (is_timing ());
}

static void
test_claims (void)
{
  enter (BINGO_TYPE_GAME_MODEL, "31");
  test_assert_contains (tsr_bindable_get_string (part (BINGO_TYPE_GAME_MODEL), "problem"),
                        "no card 31");
  start_timer ();
  enter (BINGO_TYPE_GAME_MODEL, "30");
  g_assert_false (is_timing ());
  g_assert_cmpstr (get_ruling ()->parent.headline, ==, "Card 30 has not won yet");
  press (TSR_KEY_SPACE, 1);
  g_assert_null (get_ruling ());

  enter (BINGO_TYPE_GAME_MODEL, CARD);
  press (TSR_KEY_SPACE, 6);
  g_assert_cmpuint (get_ruling ()->win.call, ==, 0);
  press (TSR_KEY_SPACE, 1);
  g_assert_cmpuint (get_ruling ()->win.call, ==, 8);
  enter (BINGO_TYPE_GAME_MODEL, "");
  g_assert_null (get_ruling ());
}

static void
test_commit (void)
{
  const BingoState *committed;

  g_object_set (part (BINGO_TYPE_GAME_MODEL), "text", "#12", NULL);
  tsr_model_commit (root);
  committed = get_state ();
  g_assert_cmpuint (committed->claim.number, ==, 12);
  tsr_model_commit (root);
  g_assert_true (get_state () == committed);

  g_object_set (root, "mode", BINGO_MODE_BEST, NULL);
  tsr_bindable_activate (part (BINGO_TYPE_CALLS_MODEL), "clear");
  g_object_set (part (BINGO_TYPE_CALLS_MODEL), "text", "b9 20", NULL);
  tsr_model_commit (root);
  assert_calls (&get_state ()->calls, "B9 I20");
}

static void
test_mode_is_no_edit (void)
{
  g_assert_true (tsr_document_is_blank (document));
  press (TSR_KEY_SPACE, 1);
  g_object_set (root, "mode", BINGO_MODE_ODDS, NULL);
  tsr_document_travel (document, -1);
  assert_calls (&get_state ()->game.called, "");
  g_assert_cmpint (get_state ()->mode, ==, BINGO_MODE_ODDS);
  g_assert_false (tsr_document_is_modified (document));
}

static void
test_export_is_current (void)
{
  g_autoptr (GPtrArray) choices = NULL;
  const TsrExportChoice *first;

  g_object_set (root, "mode", BINGO_MODE_CARDS, NULL);
  finish_jobs ();
  g_object_set (part (BINGO_TYPE_CARDS_MODEL), "n-cards", BINGO_MAX_CARDS, NULL);
  choices = tsr_model_list_exports (root);
  first = g_ptr_array_index (choices, 0);
  g_assert_null (first->subject->result);
  g_assert_cmpuint (((const BingoState *) first->subject->state)->request.n_cards, ==,
                    BINGO_MAX_CARDS);
}

typedef struct
{
  const char *path;
  void (*run) (void);
} Case;

/* Each case starts on the first example, showing in Game. */
static void
run_case (gconstpointer data)
{
  g_autoptr (TsrState) example = tsr_puzzle_load_example (&bingo_puzzle, 0);

  document = tsr_document_new (tsr_history_new (example), FALSE);
  g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
  root = tsr_model_new (document);
  caller = part (BINGO_TYPE_CALLER_MODEL);
  tsr_document_set_showing (document, TRUE);
  g_object_set (root, "mode", BINGO_MODE_GAME, NULL);

  ((const Case *) data)->run ();

  g_clear_object (&root);
  g_object_unref (document);
  finish_jobs ();
  g_assert_null (document);
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/bingo/models/calling", test_calling },
    { "/bingo/models/end-and-new-game", test_end_and_new_game },
    { "/bingo/models/timer", test_timer },
    { "/bingo/models/timer-needs-to-be-seen", test_timer_needs_to_be_seen },
    { "/bingo/models/claims", test_claims },
    { "/bingo/models/commit", test_commit },
    { "/bingo/models/mode-is-no-edit", test_mode_is_no_edit },
    { "/bingo/models/export-is-current", test_export_is_current },
  };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], run_case);
  return g_test_run ();
}
