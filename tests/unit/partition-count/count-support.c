/* SPDX-License-Identifier: MIT */

#include "count-support.h"

#include "puzzles/partition/engine/count-frontier/partition-frontier.h"
#include "puzzles/partition/engine/parts/partition-pieces.h"

gboolean
count_tally_solution (const guint32 *labels, gpointer user_data)
{
  CountTally *tally = user_data;

  return ++tally->n_seen != tally->limit;
}

void
count_assert_equals (const mpz_t count, const char *expected)
{
  g_autofree char *text = g_malloc (mpz_sizeinbase (count, 10) + 2);

  g_assert_cmpstr (mpz_get_str (text, 10, count), ==, expected);
}

static PartitionOutcome
accept_piece (const PartitionPiece *piece, gpointer user_data)
{
  return PARTITION_SOLVED;
}

PartitionOutcome
count_run (const CountMethod *method, const SolverCase *puzzle, TsrBudget *budget, mpz_t count)
{
  g_auto (PartitionJob) memory = { .budget = budget };
  PartitionOutcome outcome;
  PartitionPiece whole;

  if (method->count == NULL)
    return partition_count (SOLVER_PROBLEM (puzzle), budget, NULL, NULL, count, NULL);

  /* A method may take for granted that no marks contradict each other. */
  mpz_set_ui (count, 0);
  outcome = puzzle->marks != NULL
                ? partition_pieces_foreach (SOLVER_PROBLEM (puzzle), budget, accept_piece, NULL)
                : PARTITION_SOLVED;
  if (outcome != PARTITION_SOLVED)
    return outcome;
  return partition_piece_init_whole (&whole, SOLVER_PROBLEM (puzzle), &memory)
             ? method->count (&whole.field, budget, NULL, NULL, count)
             : PARTITION_STOPPED;
}

static PartitionOutcome
count_by_fragments (const PartitionField *field,
                    TsrBudget *budget,
                    PartitionBoundFunc on_bound,
                    gpointer user_data,
                    mpz_t count)
{
  return partition_frontier_count (field, &partition_fragment_rules, budget, count);
}

static PartitionOutcome
count_by_colors (const PartitionField *field,
                 TsrBudget *budget,
                 PartitionBoundFunc on_bound,
                 gpointer user_data,
                 mpz_t count)
{
  return partition_frontier_count (field, &partition_color_rules, budget, count);
}

void
count_add_tests (const char *path, CountSelection selection, GTestDataFunc test)
{
  static const CountMethod methods[] = {
    { "cover", partition_cover_count, partition_cover_list, G_MAXUINT, TRUE },
    { "fragments", count_by_fragments, NULL, G_MAXUINT },
    { "colors", count_by_colors, NULL, PARTITION_MAX_COLORS },
    { "backtrack", partition_backtrack_count, partition_backtrack_list, G_MAXUINT, TRUE },
    { "portfolio", NULL, NULL, G_MAXUINT, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    if ((selection != COUNT_LISTERS || methods[i].lists) &&
        (selection != COUNT_MANY_GROUPS || methods[i].max_groups == G_MAXUINT))
      {
        g_autofree char *name = g_strconcat (path, "/", methods[i].name, NULL);

        g_test_add_data_func (name, &methods[i], test);
      }
}
