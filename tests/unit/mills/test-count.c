/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "mills-support.h"
#include "puzzles/mills/model/mills-edit.h"
#include "puzzles/mills/model/mills-words.h"

static const char *const lines[] = {
  "a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7",
  "a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7",
};

static guint
count_on_line (MillsSet men, guint line)
{
  guint n_men = 0;

  for (guint i = 0; i < 3; i++)
    n_men += (men >> test_point (lines[line] + 3 * i)) & 1;
  return n_men;
}

static void
test_examples (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("examples.tsv", TRUE);
  guint n_checked = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (TsrState) state = NULL;
      g_autoptr (TsrResult) result = NULL;
      g_autofree char *text = NULL;

      if (!g_str_equal (row[0], "mills"))
        continue;
      state = test_read (&mills_puzzle, row[1], NULL);
      result = test_run (&mills_count_operation, state, NULL);
      text = test_write (result, TSR_FORMAT_TEXT);
      g_assert_cmpstr (g_strchomp (text), ==, row[2]);
      n_checked++;
    }
  g_assert_cmpuint (n_checked, ==, 11);
}

static void
test_against_brute_force (void)
{
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint round = 0; round < 3000; round++)
    {
      MillsPosition position = test_random_position (&random);
      g_autoptr (TsrState) state =
          mills_state_new (mills_game_new (&position, 1), &mills_default_settings);
      g_autoptr (TsrResult) result = test_run (&mills_count_operation, state, NULL);

      for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
        {
          guint n_mills = 0, n_twos = 0;

          for (guint line = 0; line < mills_standard_board.n_lines; line++)
            {
              n_mills += count_on_line (position.men[side], line) == 3;
              n_twos += count_on_line (position.men[side], line) == 2 &&
                        count_on_line (position.men[!side], line) == 0;
            }
          g_assert_cmpuint (((MillsCountResult *) result)->n_mills[side], ==, n_mills);
          g_assert_cmpuint (mills_find_feature (&position, side, MILLS_OPEN_TWO).length, ==,
                            n_twos);
        }
    }
}

static void
test_check_catches_wrong_lists (void)
{
  g_autoptr (TestState) state = test_read_mills ("black a4 b4 c4");
  g_autoptr (TsrResult) result = test_run (&mills_count_operation, &state->parent, NULL);
  MillsCountResult wrong[3] = { *(MillsCountResult *) result, *(MillsCountResult *) result,
                                *(MillsCountResult *) result };

  wrong[0].n_mills[MILLS_BLACK] = 0;
  wrong[1].n_mills[MILLS_WHITE] = 1;
  wrong[2].mills[MILLS_BLACK][0] <<= 1;
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (mills_count_operation.check (&wrong[i].parent, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_WRONG_ANSWER);
    }
}

/* The features are found from lines, and the moves by the engine: they have to agree. */
static void
test_features_against_moves (void)
{
  TsrRandom random = tsr_random_seeded (2, 0);
  guint n_double_mills = 0;

  for (guint round = 0; round < 20000; round++)
    {
      MillsPosition position = test_random_position (&random);
      MillsSet men = position.men[position.turn];
      gboolean stepping = position.hand[position.turn] == 0;
      MillsMove moves[MILLS_MAX_MOVES];
      guint n_moves = mills_position_list_moves (&position, moves);
      MillsSet closing = 0, movable = 0, running = 0, found = 0;
      MillsFindings findings = mills_find_feature (&position, position.turn, MILLS_DOUBLE_MILL);

      if (n_moves == 0 || position.men[!position.turn] == 0)
        continue;

      for (guint i = 0; i < n_moves; i++)
        {
          MillsSet from = stepping ? MILLS_BIT (moves[i].from) : 0;

          movable |= from;
          if (moves[i].removed == 0)
            continue;
          closing |= MILLS_BIT (moves[i].to);
          running |= from & mills_board_get_in_mills (&mills_standard_board, men);
        }
      for (guint i = 0; i < findings.length; i++)
        found |= MILLS_BIT (findings.items[i].from);
      n_double_mills += findings.length;

      g_assert_cmphex (mills_find_closing_points (&position, position.turn), ==, closing);
      g_assert_cmphex (found, ==, running);
      if (stepping)
        g_assert_cmpuint (mills_find_feature (&position, position.turn, MILLS_BLOCKED_MAN).length,
                          ==, mills_set_count (men & ~movable));
    }
  g_assert_cmpuint (n_double_mills, >, 10);
}

static void
test_features_in_words (void)
{
  g_autoptr (TestState) state = test_read_mills ("white a1 a4 a7 b2 b6; black c3 d1 d7 g4");
  g_autofree char *running =
      mills_words_feature (mills_state_get_position (state), MILLS_DOUBLE_MILL);
  g_autofree char *blocked =
      mills_words_feature (mills_state_get_position (state), MILLS_BLOCKED_MAN);

  test_assert_contains (running, "a4↔b4");
  test_assert_contains (blocked, "a1");
  test_assert_contains (blocked, "a7");
  g_assert_null (strstr (blocked, "Black"));
}

static void
test_cycling_keeps_the_hands (void)
{
  MillsPosition position = test_opening;
  guint point = test_point ("d6");

  mills_edit_cycle (&position, point, NULL);
  g_assert_cmphex (position.men[MILLS_WHITE], ==, MILLS_BIT (point));
  g_assert_cmpuint (position.hand[MILLS_WHITE], ==, 8);
  mills_edit_cycle (&position, point, NULL);
  g_assert_cmphex (position.men[MILLS_BLACK], ==, MILLS_BIT (point));
  mills_edit_cycle (&position, point, NULL);
  g_assert_true (mills_position_equal (&position, &test_opening));
}

static void
test_tenth_man (void)
{
  g_autoptr (TestState) state = test_read_mills ("white a1 a4 a7 b2 b4 b6 c3 c4 c5");
  MillsPosition position = *mills_state_get_position (state);
  g_autoptr (GError) refusal = NULL;

  g_assert_false (mills_edit_put (&position, test_point ("g1"), MILLS_WHITE, NULL));
  g_assert_true (mills_position_equal (&position, mills_state_get_position (state)));

  mills_edit_cycle (&position, test_point ("g1"), &refusal);
  g_assert_error (refusal, TSR_ERROR, TSR_ERROR_INPUT);
  test_assert_contains (refusal->message, "White already has all the men");
  g_assert_cmpuint (mills_set_count (position.men[MILLS_WHITE]), ==, 9);
  g_assert_cmphex (position.men[MILLS_BLACK], ==, MILLS_BIT (test_point ("g1")));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/count/examples", test_examples);
  g_test_add_func ("/mills/count/brute-force", test_against_brute_force);
  g_test_add_func ("/mills/count/check", test_check_catches_wrong_lists);
  g_test_add_func ("/mills/features/moves", test_features_against_moves);
  g_test_add_func ("/mills/features/words", test_features_in_words);
  g_test_add_func ("/mills/edit/cycle", test_cycling_keeps_the_hands);
  g_test_add_func ("/mills/edit/tenth-man", test_tenth_man);
  return g_test_run ();
}
