/* SPDX-License-Identifier: MIT */

/* The Bingo tab with no window. */

#include "puzzles/bingo/operations/bingo-claim.h"
#include "puzzles/bingo/view-models/bingo-caller-model.h"
#include "puzzles/bingo/view-models/bingo-calls-model.h"
#include "puzzles/bingo/view-models/bingo-cards-model.h"
#include "puzzles/bingo/view-models/bingo-evening-model.h"
#include "puzzles/bingo/view-models/bingo-game-model.h"
#include "puzzles/bingo/view-models/bingo-model.h"
#include "puzzles/bingo/view-models/bingo-pattern-model.h"
#include "puzzles/bingo/view-models/bingo-print-model.h"
#include "puzzles/bingo/view-models/bingo-round-model.h"
#include "puzzles/bingo/view-models/bingo-screen-model.h"
#include "puzzles/bingo/view-models/bingo-words-model.h"
#include "support/test-support.h"

#define FORMAT bingo_format_get (BINGO_KIND_75)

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
  g_autofree char *text = bingo_calls_to_string (FORMAT, calls);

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
follow_list (void)
{
  g_object_set (part (BINGO_TYPE_ROUND_MODEL), "order", BINGO_ORDER_LIST, NULL);
}

static void
make_set (guint n_cards)
{
  g_object_set (root, "mode", BINGO_MODE_CARDS, NULL);
  g_object_set (part (BINGO_TYPE_CARDS_MODEL), "n-cards", n_cards, "seed", 5, NULL);
  finish_jobs ();
  tsr_bindable_activate (part (BINGO_TYPE_PRINT_MODEL), "make");
  g_object_set (root, "mode", BINGO_MODE_GAME, NULL);
  g_assert_nonnull (get_state ()->set);
}

static const char *
get_text (GType model_type, const char *name)
{
  finish_jobs ();
  return tsr_bindable_get_string (part (model_type), name);
}

static void
test_calling (void)
{
  BingoCalls called;

  follow_list ();
  g_assert_false (tsr_bindable_get_boolean (caller, "can-take-back"));
  press (TSR_KEY_SPACE, 2);
  tsr_model_handle (root, &(TsrEvent){ TSR_EVENT_ACTIVATE, 75 - 1 });
  press (TSR_KEY_PAGE_DOWN, 1);
  tsr_model_handle (root, &(TsrEvent){ TSR_EVENT_ERASE, 42 - 1 });
  assert_calls (&get_state ()->game->called, "N34 O75 O66");

  g_object_set (part (BINGO_TYPE_ROUND_MODEL), "order", BINGO_ORDER_SECRET, NULL);
  press (TSR_KEY_SPACE, 10);
  called = get_state ()->game->called;
  press (TSR_KEY_BACKSPACE, 10);
  assert_calls (&get_state ()->game->called, "N34 O75 O66");
  press (TSR_KEY_SPACE, 10);
  g_assert_cmpmem (get_state ()->game->called.balls, get_state ()->game->called.n_balls,
                   called.balls, called.n_balls);
}

static void
test_end_and_new_game (void)
{
  start_timer ();
  press (TSR_KEY_SPACE, 75 + 1);
  g_assert_cmpuint (get_state ()->game->called.n_balls, ==, 75);
  g_assert_false (tsr_bindable_get_boolean (caller, "can-next"));
  g_assert_false (is_timing ());

  tsr_bindable_activate (caller, "restart");
  assert_calls (&get_state ()->game->called, "");
  tsr_document_travel (document, -1);
  g_assert_cmpuint (get_state ()->game->called.n_balls, ==, 75);
}

static void
test_timer (void)
{
  g_object_set (part (BINGO_TYPE_ROUND_MODEL), "interval", 1, NULL);
  follow_list ();
  start_timer ();
  while (get_state ()->game->called.n_balls < 2)
    g_main_context_iteration (NULL, TRUE);
  press (TSR_KEY_PAGE_UP, 1);
  assert_calls (&get_state ()->game->called, "N42");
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
  enter (BINGO_TYPE_GAME_MODEL, "3");
  test_assert_contains (get_text (BINGO_TYPE_GAME_MODEL, "problem"), "No set of cards");
  make_set (30);
  follow_list ();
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

  make_set (30);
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
  assert_calls (&get_state ()->game->called, "");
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

static void
test_keys (void)
{
  make_set (50);
  for (const char *card = "14"; *card != '\0'; card++)
    {
      type (root, *card);
      tsr_bindable_activate (part (BINGO_TYPE_GAME_MODEL), "enter");
      g_assert_cmpuint (get_state ()->claim.number, ==, *card - '0');
      g_assert_cmpstr (get_text (BINGO_TYPE_GAME_MODEL, "text"), ==, "");
    }
  type (root, 'b');
  enter (BINGO_TYPE_GAME_MODEL, "b9");
  assert_calls (&get_state ()->game->called, "B9");
  enter (BINGO_TYPE_GAME_MODEL, "B 9");
  test_assert_contains (get_text (BINGO_TYPE_GAME_MODEL, "problem"), "already call 1");
  g_object_set (part (BINGO_TYPE_GAME_MODEL), "text", " ", NULL);
  g_assert_cmpuint (get_state ()->game->called.n_balls, ==, 2);

  tsr_bindable_activate (caller, "restart");
  g_object_set (part (BINGO_TYPE_ROUND_MODEL), "order", BINGO_ORDER_CAGE, NULL);
  g_assert_false (tsr_bindable_get_boolean (caller, "can-next"));
  enter (BINGO_TYPE_GAME_MODEL, "20");
  enter (BINGO_TYPE_GAME_MODEL, "#7");
  assert_calls (&get_state ()->game->called, "I20");
  g_assert_cmpuint (get_state ()->claim.number, ==, 7);
}

static void
test_fair_games_differ (void)
{
  BingoCalls first;

  g_assert_true (tsr_bindable_get_boolean (root, "veiled"));
  press (TSR_KEY_SPACE, 10);
  first = get_state ()->game->called;
  g_assert_cmpint (memcmp (first.balls, get_state ()->calls.balls, 10), !=, 0);
  tsr_bindable_activate (caller, "advance");
  press (TSR_KEY_SPACE, 10);
  g_assert_cmpint (memcmp (first.balls, get_state ()->game->called.balls, 10), !=, 0);
  g_assert_cmpmem (first.balls, 10, get_state ()->games[0].called.balls, 10);
}

static void
test_set_never_changes (void)
{
  g_autoptr (GPtrArray) choices = NULL;
  g_autoptr (BingoSet) printed = NULL;

  g_object_set (root, "mode", BINGO_MODE_CARDS, NULL);
  g_object_set (part (BINGO_TYPE_CARDS_MODEL), "kind", BINGO_SET_ONE_WINS, NULL);
  choices = tsr_model_list_exports (root);
  g_assert_cmpuint (choices->len, >, 0);
  printed = bingo_set_ref (get_state ()->set);

  g_object_set (part (BINGO_TYPE_CARDS_MODEL), "seed", 3, "n-cards", 4, NULL);
  g_object_set (part (BINGO_TYPE_PATTERN_MODEL), "kind", BINGO_PATTERN_X, "format", BINGO_KIND_90,
                NULL);
  g_object_set (root, "mode", BINGO_MODE_BEST, NULL);
  tsr_bindable_activate (part (BINGO_TYPE_CALLS_MODEL), "shuffle");
  for (guint i = 0; i < 2; i++)
    {
      g_object_set (root, "mode", BINGO_MODE_GAME, NULL);
      g_assert_true (get_state ()->set == printed);
      g_assert_cmpstr (get_text (BINGO_TYPE_GAME_MODEL, "notice"), ==,
                       "This game is staged: card 1 wins on call 20.");
      press (TSR_KEY_SPACE, 20);
      enter (BINGO_TYPE_GAME_MODEL, "1");
      g_assert_cmpuint (get_ruling ()->win.call, ==, 20);
      tsr_document_travel (document,
                           -(int) tsr_history_get_position (tsr_document_get_history (document)));
    }
}

static void
test_ties_and_late_claims (void)
{
  g_object_set (root, "mode", BINGO_MODE_CARDS, NULL);
  g_object_set (part (BINGO_TYPE_CARDS_MODEL), "kind", BINGO_SET_ALL_WIN, NULL);
  make_set (9);
  g_object_set (part (BINGO_TYPE_EVENING_MODEL), "text", "1–5, 9", NULL);
  tsr_model_commit (root);
  press (TSR_KEY_SPACE, 19);
  g_assert_cmpstr (get_text (BINGO_TYPE_GAME_MODEL, "close-cards"), ==, "6 cards are one away");
  press (TSR_KEY_SPACE, 1);
  enter (BINGO_TYPE_GAME_MODEL, "6");
  test_assert_contains (get_text (BINGO_TYPE_GAME_MODEL, "problem"), "Card 6 is not in play");
  enter (BINGO_TYPE_GAME_MODEL, "2");
  press (TSR_KEY_SPACE, 2);
  enter (BINGO_TYPE_GAME_MODEL, "9");
  test_assert_contains (get_ruling ()->parent.explanation,
                        "late by 2 calls.\nIt ties with 1 other card.");
  enter (BINGO_TYPE_GAME_MODEL, "2");
  g_assert_null (strstr (get_ruling ()->parent.explanation, "late"));
  test_assert_contains (get_text (BINGO_TYPE_EVENING_MODEL, "programme"),
                        "Card 9 won on call 20 · claimed on call 22");

  tsr_bindable_activate (caller, "disallow-claim");
  g_assert_cmpuint (get_state ()->game->n_winners, ==, 1);
  press (TSR_KEY_BACKSPACE, 2);
  g_assert_cmpuint (get_state ()->game->winners[0].claimed_on, ==, 20);
  press (TSR_KEY_BACKSPACE, 1);
  g_assert_cmpuint (get_state ()->game->n_winners, ==, 0);
}

static void
test_skipping_columns (void)
{
  make_set (1);
  g_object_set (part (BINGO_TYPE_PATTERN_MODEL), "kind", BINGO_PATTERN_CORNERS, NULL);
  /* The last of 4 balls among n comes, on average, on call 4 (n + 1) / 5. */
  g_assert_true (g_regex_match_simple ("about (59|6[0-2]) calls",
                                       get_text (BINGO_TYPE_EVENING_MODEL, "programme"), 0, 0));
  g_object_set (part (BINGO_TYPE_ROUND_MODEL), "skips-columns", TRUE, NULL);
  g_assert_true (g_regex_match_simple ("about 2[4-6] calls",
                                       get_text (BINGO_TYPE_EVENING_MODEL, "programme"), 0, 0));

  press (TSR_KEY_SPACE, 40);
  g_assert_cmpuint (get_state ()->game->called.n_balls, ==, 30);
  for (guint i = 0; i < 30; i++)
    g_assert_true (get_state ()->game->called.balls[i] <= 15 ||
                   get_state ()->game->called.balls[i] > 60);
}

static void
test_staging_every_kind (void)
{
  for (guint kind = BINGO_N_KINDS; kind-- > 0;)
    {
      BingoState *fresh = bingo_state_copy (NULL);

      tsr_model_edit (root, &fresh->parent);
      g_object_set (part (BINGO_TYPE_PATTERN_MODEL), "format", kind, NULL);
      make_set (12);
      g_object_set (part (BINGO_TYPE_ROUND_MODEL), "order", BINGO_ORDER_STAGED, "staged-card", 7,
                    "staged-call", 2, NULL);
      test_assert_contains (get_text (BINGO_TYPE_ROUND_MODEL, "problem"), "No order was found");
      g_assert_false (tsr_bindable_get_boolean (caller, "can-next"));
      g_object_set (part (BINGO_TYPE_ROUND_MODEL), "staged-call", 9, NULL);
      test_assert_contains (get_text (BINGO_TYPE_GAME_MODEL, "notice"), "card 7 wins on call 9");

      press (TSR_KEY_SPACE, 9);
      test_assert_contains (get_text (BINGO_TYPE_GAME_MODEL, "close-cards"),
                            "1 card has the pattern");
      enter (BINGO_TYPE_GAME_MODEL, "7");
      g_assert_cmpuint (get_ruling ()->win.call, ==, 9);
    }
}

static void
test_stages (void)
{
  g_object_set (part (BINGO_TYPE_PATTERN_MODEL), "format", BINGO_KIND_90, NULL);
  make_set (6);
  press (TSR_KEY_SPACE, 90);
  for (guint stage = 0; stage < 3; stage++)
    {
      enter (BINGO_TYPE_GAME_MODEL, "3");
      g_assert_cmpuint (bingo_mask_count (get_ruling ()->win.mask), ==, 5 * (stage + 1));
      tsr_bindable_activate (caller, "advance");
    }
  g_assert_cmpuint (get_state ()->games[0].n_winners, ==, 3);
  g_assert_true (get_state ()->game == &get_state ()->games[1] && get_state ()->game->stage == 0);
}

static void
test_typing_words (void)
{
  gpointer words = part (BINGO_TYPE_WORDS_MODEL);

  g_object_set (root, "mode", BINGO_MODE_CARDS, NULL);
  g_object_set (part (BINGO_TYPE_PATTERN_MODEL), "format", BINGO_KIND_WORDS, NULL);
  g_object_set (words, "text", "a\nb\nc\nd\ne\nf\ng\nh\nTom’s", NULL);
  g_object_set (part (BINGO_TYPE_CARDS_MODEL), "n-cards", 3, NULL);
  test_assert_contains (get_text (BINGO_TYPE_WORDS_MODEL, "problem"), "at least 16");
  g_assert_false (tsr_bindable_get_boolean (part (BINGO_TYPE_PRINT_MODEL), "can-print"));
  g_object_set (words, "size", 0, NULL);
  g_assert_cmpuint (get_state ()->format.n_balls, ==, 9);

  make_set (3);
  enter (BINGO_TYPE_GAME_MODEL, "TOM'S");
  g_assert_cmpuint (get_state ()->game->called.balls[0], ==, 9);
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
    { "/bingo/models/keys", test_keys },
    { "/bingo/models/fair-games-differ", test_fair_games_differ },
    { "/bingo/models/set-never-changes", test_set_never_changes },
    { "/bingo/models/ties-and-late-claims", test_ties_and_late_claims },
    { "/bingo/models/skipping-columns", test_skipping_columns },
    { "/bingo/models/staging-every-kind", test_staging_every_kind },
    { "/bingo/models/stages", test_stages },
    { "/bingo/models/typing-words", test_typing_words },
    { "/bingo/models/commit", test_commit },

    { "/bingo/models/mode-is-no-edit", test_mode_is_no_edit },
    { "/bingo/models/export-is-current", test_export_is_current },
  };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], run_case);
  return g_test_run ();
}
