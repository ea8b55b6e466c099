/* SPDX-License-Identifier: MIT */

#include "engine-support.h"
#include "puzzles/mills/engine/mills-eval.h"
#include "puzzles/mills/engine/mills-symmetry.h"
#include "support/test-support.h"

static guint64
read_number (const char *text)
{
  return g_ascii_strtoull (text, NULL, 10);
}

static void
test_perft (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("mills/perft.tsv", TRUE);

  g_assert_cmpuint (rows->len, ==, 21);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
      GStrv row = g_ptr_array_index (rows, i);
      MillsPosition position = engine_position (row[0], row[1], row[4]);
      guint64 count;

      position.hand[MILLS_WHITE] = read_number (row[2]);
      position.hand[MILLS_BLACK] = read_number (row[3]);
      g_assert_true (mills_perft (&position, read_number (row[5]), budget, &count));
      g_assert_cmpuint (count, ==, read_number (row[6]));
    }
}

static void
test_perft_limits (void)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  MillsPosition lost = engine_position ("a1,a4", "g1,g4,d2", "w");
  guint64 count;

  tsr_budget_set_work_limit (budget, 10000);
  g_assert_true (mills_perft (&ENGINE_START, 0, budget, &count));
  g_assert_cmpuint (count, ==, 1);
  g_assert_true (mills_perft (&lost, 1000, budget, &count));
  g_assert_cmpuint (count, ==, 0);
  g_assert_false (mills_perft (&ENGINE_START, 100, budget, &count));
}

/* Three points make a line if they share a file or a rank, and the centre is not between them. */
static void
test_lines (void)
{
  for (guint i = 0; i < mills_standard_board.n_lines; i++)
    {
      MillsSet rest = mills_lines[i];
      guint files = 0, ranks = 0;

      g_assert_cmpuint (mills_set_count (rest), ==, 3);
      while (rest != 0)
        {
          guint point = mills_bits_pop (&rest);

          files |= 1U << mills_point_get_file (point);
          ranks |= 1U << mills_point_get_rank (point);
        }

      g_assert_cmpuint (mills_set_count (files) * mills_set_count (ranks), ==, 3);
      if (files == 1U << 3 || ranks == 1U << 3)
        g_assert_true ((files ^ ranks) == 0x0f || (files ^ ranks) == 0x78);
      for (guint j = 0; j < i; j++)
        g_assert_cmpuint (mills_lines[i], !=, mills_lines[j]);
    }

  g_assert_cmpuint (mills_point_at (3, 3), ==, MILLS_NO_POINT);
  g_assert_cmpstr (mills_point_get_name (mills_point_at (0, 6)), ==, "a7");
}

static MillsSet
find_mills_slowly (MillsSet men)
{
  MillsSet in_mills = 0;

  for (guint i = 0; i < mills_standard_board.n_lines; i++)
    if ((men & mills_lines[i]) == mills_lines[i])
      in_mills |= mills_lines[i];

  return in_mills;
}

static void
test_bits (void)
{
  TsrRandom random = tsr_random_seeded (1, 0);

  for (guint i = 0; i < 5000; i++)
    {
      MillsPosition position = engine_random_position (&random, 4 + i % 6, 3);
      MillsSet men = position.men[MILLS_WHITE];
      MillsSet empty = MILLS_ALL_POINTS ^ men ^ position.men[MILLS_BLACK];
      MillsMove moves[MILLS_MAX_MOVES];
      guint n_moves = mills_position_list_moves (&position, moves);
      MillsSet closers = 0;

      g_assert_cmphex (mills_board_get_in_mills (&mills_standard_board, men), ==,
                       find_mills_slowly (men));
      for (guint j = 0; j < n_moves; j++)
        if (moves[j].removed != 0)
          closers |= MILLS_BIT (moves[j].to);
      g_assert_cmphex (mills_bits_step_closers (men) & empty, ==, closers);
    }
}

static void
test_symmetries (void)
{
  TsrRandom random = tsr_random_seeded (2, 0);

  for (guint i = 0; i < 500; i++)
    {
      MillsPosition position = engine_random_game (&random, i % 60);
      MillsNode node = mills_node_from_position (&position);
      MillsPair men = mills_node_get_men (&node);
      MillsPair least = men;
      guint reducer = mills_symmetry_reduce (&least);

      g_assert_cmphex (mills_symmetry_apply (reducer, men), ==, least);
      for (guint symmetry = 0; symmetry < MILLS_N_SYMMETRIES; symmetry++)
        {
          MillsPair image = mills_symmetry_apply (symmetry, men);
          MillsNode turned = node;

          turned.own = (MillsSet) image;
          turned.other = image >> 32;
          g_assert_cmpint (mills_evaluate (&turned), ==, mills_evaluate (&node));
          g_assert_cmphex (mills_bits_neighbors (image), ==,
                           mills_symmetry_apply (symmetry, mills_bits_neighbors (men)));
          g_assert_cmphex (mills_symmetry_apply (mills_symmetry_invert (symmetry), image), ==, men);
          mills_symmetry_reduce (&image);
          g_assert_cmphex (image, ==, least);
        }
    }
}

static void
test_pending_removal (void)
{
  MillsPosition position = engine_position ("a1,a4,a7", "g1,g4,g7,d2", "w");
  MillsPosition expected = engine_position ("a1,a4,a7", "g1,g4,g7", "b");
  MillsMove moves[MILLS_MAX_MOVES];

  position.must_remove = TRUE;
  position.quiet_plies = 7;
  position.hand[MILLS_WHITE] = expected.hand[MILLS_WHITE] = 2;
  g_assert_cmpuint (mills_position_list_moves (&position, moves), ==, 1);
  position = mills_position_play (&position, moves[0]);
  g_assert_true (mills_position_equal (&position, &expected));
  g_assert_cmpuint (position.quiet_plies, ==, 0);
}

static void
test_mill_with_nothing_to_take (void)
{
  MillsPosition position = engine_position ("a1,a4", "", "w");
  MillsMove moves[MILLS_MAX_MOVES];

  position.hand[MILLS_WHITE] = position.hand[MILLS_BLACK] = 3;
  g_assert_cmpuint (mills_position_list_moves (&position, moves), ==, 22);
  position.must_remove = TRUE;
  g_assert_cmpuint (mills_position_list_moves (&position, moves), ==, 22);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/rules/perft", test_perft);
  g_test_add_func ("/mills/rules/perft-limits", test_perft_limits);
  g_test_add_func ("/mills/rules/lines", test_lines);
  g_test_add_func ("/mills/rules/bits", test_bits);
  g_test_add_func ("/mills/rules/symmetries", test_symmetries);
  g_test_add_func ("/mills/rules/pending-removal", test_pending_removal);
  g_test_add_func ("/mills/rules/mill-with-nothing-to-take", test_mill_with_nothing_to_take);
  return g_test_run ();
}
