/* SPDX-License-Identifier: MIT */

/* The other rules: their moves, their search and their tables. */

#include "engine-support.h"
#include "plain-game.h"
#include "puzzles/mills/engine/mills-forcing.h"
#include "puzzles/mills/engine/mills-search-private.h"
#include "puzzles/mills/engine/solver/mills-table-verify.h"
#include "puzzles/mills/model/mills-words.h"
#include "unit/mills/mills-support.h"

#define RUNNING_MILL "white a1 a4 a7 b2 b6; black c3 d1 d7 g4 f2; rules morabaraba"

/* Mills are closed as often as not, so that the rare rules come up. */
static const char *
pick_move (const GPtrArray *moves, TsrRandom *random)
{
  const char *move = NULL;

  for (guint i = 1 + 5 * tsr_random_below (random, 2);
       i > 0 && (move == NULL || strchr (move, 'x') == NULL); i--)
    move = moves->pdata[tsr_random_below (random, moves->len)];
  return move;
}

static MillsMove
read_move (const char *text)
{
  const gboolean is_step = text[2] == '-';
  MillsMove move = { is_step ? test_point (text) : MILLS_NO_POINT,
                     test_point (text + (is_step ? 3 : 0)) };

  for (const char *taken = strchr (text, 'x'); taken != NULL; taken = strchr (taken + 1, 'x'))
    move.removed |= MILLS_BIT (test_point (taken + 1));
  return move;
}

typedef struct
{
  guint n_pairs;
  guint n_bars;
  guint n_flights;
} Seen;

static void
compare_game (MillsRules rules, TsrRandom *random, Seen *seen)
{
  MillsPosition position = mills_position_opening (rules);
  PlainGame plain = plain_game_new (rules);

  for (guint ply = 0; ply < 120; ply++)
    {
      g_autoptr (GPtrArray) expected = plain_game_list_moves (&plain);
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      MillsMove moves[MILLS_MAX_MOVES];
      const char *move;
      guint64 count;

      g_assert_cmpuint (mills_position_list_moves (&position, moves), ==, expected->len);
      g_assert_cmpint (mills_position_is_lost (&position) || mills_position_is_full (&position), ==,
                       expected->len == 0);
      if (expected->len == 0)
        return;
      for (guint i = 0; i < expected->len; i++)
        g_assert_true (mills_position_is_legal (&position, read_move (expected->pdata[i])));
      if (tsr_random_below (random, 150) == 0)
        {
          g_assert_true (mills_perft (&position, 3, budget, &count));
          g_assert_cmpuint (count, ==, plain_game_perft (&plain, 3));
        }

      move = pick_move (expected, random);
      seen->n_pairs += mills_set_count (read_move (move).removed) == 2;
      seen->n_bars += mills_position_has_bars (&position);
      seen->n_flights += mills_position_can_fly (&position, position.turn);
      plain = plain_game_play (&plain, move);
      position = mills_position_play (&position, read_move (move));
    }
}

static void
test_move_counts (void)
{
  guint n_rules = 0;
  MillsRules rules;

  for (guint index = 0; index < MILLS_N_RULES; index++)
    if (mills_rules_get_nth (index, &rules))
      {
        TsrRandom random = tsr_random_seeded (15, index);
        Seen seen = { 0 };

        for (guint game = 0;
             game < 12 || ((rules.options & MILLS_DOUBLE_TAKES_TWO) && seen.n_pairs == 0); game++)
          {
            g_assert_cmpuint (game, <, 2000);
            compare_game (rules, &random, &seen);
          }
        g_assert_cmpint (seen.n_bars > 0, ==, rules.preset == MILLS_MORABARABA);
        g_assert_cmpint (seen.n_flights > 0, ==, mills_rules_allow_flying (rules));
        n_rules++;
      }
  g_assert_cmpuint (n_rules, ==, 36);
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "Nine Men's Morris", "nine" },
    { "12 men's morris", "twelve" },
    { "Lasker Morris", "lasker" },
    { "six, no-flying", "six" },
    { "No flying", "nine,no-flying" },
    { "MORABARABA,double-takes-two,take-from-mills",
      "morabaraba,take-from-mills,double-takes-two" },
    { "Eleven Men's Morris", NULL },
    { "", NULL },
    { "twelve,flying", NULL },
    { "morris", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MillsRules rules;
      g_autofree char *name =
          mills_rules_parse (cases[i][0], -1, &rules) ? mills_rules_dup_name (rules) : NULL;

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_deciding_rules (void)
{
  static const char *const cases[][3] = {
    { "white a4 a7 d1 g1; black b2 g7 e3; hand 1 1", "a1", "A double mill takes only one man." },
    { "white a4 a7 d1 g1; black b2 g7 e3; hand 1 1; rules double-takes-two", "a1",
      "A double mill takes two men." },
    { "white a4 a7; black g1 g4 g7; hand 1 1", "a1",
      "When all men of a side stand in mills, none is safe." },
    { "white a4 a7; black g1 g4 g7; hand 1 1", "a1xg4",
      "When all men of a side stand in mills, none is safe." },
    { "white a4 a7; black g1 g4 g7 d2; hand 1 1; rules take-from-mills", "a1xg4",
      "Under these rules a man in a mill is not safe." },
    { "white a4 a7; black g1 g4 g7 d2; hand 1 1", "a1xd2", NULL },
    { "white a1 a7 d6; black g1 g7 d2; rules no-flying", "a1-a4",
      "Under these rules three men do not fly." },
    { RUNNING_MILL, "a4-b4xc3 g4-g7",
      "The man on b4 may not go straight back to close the mill on a4." },
    { RUNNING_MILL, "a4-b4xc3 g4-g7 b2-c3 g7-g4", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestState) state = test_play_moves (test_read_mills (cases[i][0]), cases[i][1]);
      g_autofree char *rule = mills_words_deciding_rule (state);

      g_assert_cmpstr (rule, ==, cases[i][2]);
    }
}

/* The second man is free only once the first has left the mill alone. */
static void
test_two_removals_by_hand (void)
{
  g_autoptr (TestState) closed = test_play_moves (
      test_read_mills ("white a4 a7 d1 g1; black b2 e3 e4 e5; hand 1 1; rules double-takes-two"),
      "a1");
  g_autoptr (TestState) half =
      test_play_moves ((TestState *) tsr_state_ref (&closed->parent), "xb2");
  g_autoptr (TestState) whole =
      test_play_moves ((TestState *) tsr_state_ref (&half->parent), "xe4");

  g_assert_cmphex (mills_state_get_targets (closed, MILLS_NO_POINT), ==,
                   MILLS_BIT (test_point ("b2")));
  g_assert_null (mills_state_play (closed, read_move ("a1xe4")));
  g_assert_cmpuint (mills_set_count (mills_state_get_targets (half, MILLS_NO_POINT)), ==, 3);
  g_assert_cmpstr (mills_write_move (mills_game_get_move (whole->game, 0)).text, ==, "a1xe4xb2");
  g_assert_cmpint (mills_state_get_position (whole)->turn, ==, MILLS_BLACK);
}

static void
test_bar_reads_back (void)
{
  g_autoptr (TestState) state = test_play_moves (test_read_mills (RUNNING_MILL), "a4-b4xc3 g4-g7");
  g_autofree char *text = mills_write_position (state->game, state->ply);
  g_autoptr (TestState) again = test_read_mills (text);

  g_assert_false (mills_state_get_targets (again, test_point ("b4")) &
                  MILLS_BIT (test_point ("a4")));
  g_assert_true (
      mills_position_equal (mills_state_get_position (again), mills_state_get_position (state)));
}

static void
test_full_board (void)
{
  g_autoptr (TestState) before =
      test_read_mills ("O@O@O@O@/@O@O@O@O/O@O@O@O* b p p 12 0 11 1 0 0 12; rules twelve");
  g_autoptr (TestState) after =
      test_play_moves ((TestState *) tsr_state_ref (&before->parent), "a7");
  g_autoptr (TsrResult) best = test_run (&mills_best_operation, &before->parent, NULL);

  g_assert_cmpint (mills_state_get_ending (after).reason, ==, MILLS_FULL_BOARD);
  g_assert_cmpint (mills_game_get_result (after->game), ==, MILLS_DRAWN);
  g_assert_cmpint (mills_result_get_analysis (best)->value.outcome, ==, MILLS_DRAW);
}

/* With its transpositions, symmetries and packed moves, against the plain search. */
static void
test_search (void)
{
  g_autofree MillsAnalysis *analysis = g_new0 (MillsAnalysis, 1);
  guint n_wins = 0;
  MillsRules rules;

  for (guint round = 0; round < 8 * MILLS_N_RULES; round++)
    if (mills_rules_get_nth (round % MILLS_N_RULES, &rules))
      {
        TsrRandom random = tsr_random_seeded (16, round);
        const guint hand = round % 3 == 0;
        const MillsTableKey key = { 5, 4 - hand, hand, hand, .rules = rules };
        const MillsQuery query = { mills_table_draw_position (key, &random), .max_depth = 5,
                                   .value_all_moves = TRUE };
        g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);

        mills_search_with_settings (&query, &(MillsHandicap){ MILLS_USE_NO_TABLES, 1 }, budget,
                                    analysis);
        for (guint i = 0; i < analysis->n_moves; i++)
          {
            const MillsPosition next = mills_position_play (&query.position, analysis->moves[i]);
            const gboolean wins = analysis->move_values[i].outcome == MILLS_WIN;

            g_assert_cmpint (wins, ==, mills_loses_within (&next, 4));
            g_assert_cmpint (analysis->move_values[i].outcome == MILLS_LOSS, ==,
                             mills_wins_within (&next, 4));
            n_wins += wins;
          }
      }
  g_assert_cmpuint (n_wins, >, 20);
}

static MillsEntry
look_up (const MillsPosition *position, MillsMetric metric)
{
  g_auto (MillsProber) prober = { mills_tablebase_get_default (), metric };
  MillsEntry entry = MILLS_ENTRY_DRAW;

  g_assert_true (mills_prober_get (&prober, position, &entry));
  return entry;
}

static void
assert_tables_are_sound (guint n_samples)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_auto (MillsVerification) verification = { 0 };

  g_assert_true (mills_tables_verify (mills_tablebase_get_default (), n_samples, 1,
                                      &(MillsTableJob){ budget }, &verification));
  g_assert_cmpuint (verification.faults->len, ==, 0);
}

/* With no men in hand Lasker's game is the standard one, but the solver takes another way. */
static void
test_plain_solver (void)
{
  const MillsRules lasker = mills_rules_make (MILLS_LASKER, 0);
  TsrRandom random = tsr_random_seeded (17, 0);

  engine_empty_cache ();
  g_assert_true (engine_build (mills_table_scope_up_to (MILLS_STANDARD_RULES, 7), NULL, NULL));
  g_assert_cmpuint (mills_get_reach (lasker).n_men, ==, 0);
  g_assert_cmpuint (mills_get_reach (lasker).n_plies, ==, 0);
  g_assert_true (engine_build (mills_table_scope_up_to (lasker, 7), NULL, NULL));

  for (guint i = 0; i < 20000; i++)
    {
      const MillsPosition position =
          engine_random_position (&random, 3 + (i % 3 == 1), 3 + (i % 3 == 2));
      MillsPosition other = position;

      other.rules = lasker;
      g_assert_cmpint (look_up (&other, i % 2), ==, look_up (&position, i % 2));
    }
}

static void
test_tables_of_any_rules (void)
{
  const MillsRules morabaraba = mills_rules_make (MILLS_MORABARABA, MILLS_NO_FLYING);
  const MillsRules twelve =
      mills_rules_make (MILLS_TWELVE, MILLS_TAKE_FROM_MILLS | MILLS_DOUBLE_TAKES_TWO);
  g_autoptr (TestState) barred = test_play_moves (
      test_read_mills ("white a1 a4 a7 b2 b6; black c3 d1 g4 f2; rules morabaraba,no-flying"),
      "a4-b4xc3");
  const MillsPosition *position = mills_state_get_position (barred);
  MillsPosition unbarred = *position;

  engine_empty_cache ();
  g_assert_true (engine_build ((MillsTableScope){ 8, 5, 3, FALSE, morabaraba }, NULL, NULL));
  g_assert_true (engine_build (mills_table_scope_up_to (twelve, 7), NULL, NULL));
  assert_tables_are_sound (300);

  unbarred.bars[MILLS_WHITE] = (MillsBar){ 0 };
  g_assert_cmpuint (mills_entry_get_plies (look_up (&unbarred, MILLS_TO_END)), ==, 2);
  g_assert_true (look_up (position, MILLS_TO_END) > look_up (&unbarred, MILLS_TO_END));
}

static void
test_six_is_solved (void)
{
  const MillsRules six = mills_rules_make (MILLS_SIX, 0);
  const MillsPosition opening = mills_position_opening (six);
  TsrRandom random = tsr_random_seeded (18, 0);
  guint n_decided = 0;

  engine_empty_cache ();
  g_assert_true (engine_build (mills_table_scope_whole (six), NULL, NULL));
  g_assert_true (mills_get_reach (six).is_whole);
  g_assert_false (mills_get_reach (MILLS_STANDARD_RULES).is_whole);
  assert_tables_are_sound (200);
  g_assert_cmpint (look_up (&opening, MILLS_TO_PROGRESS), ==, MILLS_ENTRY_DRAW);

  for (guint i = 0; i < 3000; i++)
    {
      const MillsPosition position = mills_table_draw_position (
          (MillsTableKey){ 3 + i % 3, 3 + i / 3 % 3, .rules = six }, &random);
      const MillsEntry entry = look_up (&position, MILLS_TO_END);
      const gboolean is_near = entry > 0 && mills_entry_get_plies (entry) <= 7;

      g_assert_cmpint (mills_wins_within (&position, 7), ==, is_near);
      n_decided += is_near;
    }
  g_assert_cmpuint (n_decided, >, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/variants/move-counts", test_move_counts);
  g_test_add_func ("/mills/variants/names", test_names);
  g_test_add_func ("/mills/variants/deciding-rules", test_deciding_rules);
  g_test_add_func ("/mills/variants/two-removals-by-hand", test_two_removals_by_hand);
  g_test_add_func ("/mills/variants/bar-reads-back", test_bar_reads_back);
  g_test_add_func ("/mills/variants/full-board", test_full_board);
  g_test_add_func ("/mills/variants/search", test_search);
  g_test_add_func ("/mills/variants/plain-solver", test_plain_solver);
  g_test_add_func ("/mills/variants/tables-of-any-rules", test_tables_of_any_rules);
  g_test_add_func ("/mills/variants/six-is-solved", test_six_is_solved);
  return g_test_run ();
}
