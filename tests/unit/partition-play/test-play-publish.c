/* SPDX-License-Identifier: MIT */

/* Filling outlines, and collections. */

#include "puzzles/partition/operations/partition-setting.h"
#include "support/test-support.h"
#include "unit/partition-solver/solver-support.h"

static void
test_fill (void)
{
  static const char *const outlines[] = { ".00./0000/0000/.00. 3", "00.00/00000/000.. 6",
                                          "000.000/000.000 4", "0a0a0b0b/0c0a0a0b/0c0c0c0b" };

  for (guint i = 0; i < 3 * G_N_ELEMENTS (outlines); i++)
    {
      g_autoptr (TsrOptions) options =
          tsr_options_new ("seed", "1", "difficulty", partition_difficulty_ids[i % 3], NULL);
      g_autoptr (TsrState) state = test_read (&partition_puzzle, outlines[i / 3], NULL);
      const PartitionState *outline = (const PartitionState *) state;
      g_autoptr (TsrResult) result = test_run (&partition_fill_operation, state, options);
      const PartitionProposal *proposal = (const PartitionProposal *) result;
      g_autoptr (GHashTable) solutions = solver_brute_force (&(PartitionProblem){ proposal->grid });

      g_assert_cmpuint (g_hash_table_size (solutions), ==, 1);
      g_assert_cmpint (proposal->difficulty, <=, i % 3);
      for (guint cell = 0; cell < partition_grid_count_cells (&outline->grid); cell++)
        {
          g_assert_cmpint (proposal->grid.cells[cell] == PARTITION_HOLE, ==,
                           outline->grid.cells[cell] == PARTITION_HOLE);
          if (outline->labels != NULL)
            g_assert_cmpuint (proposal->grouping->labels[cell], ==, outline->labels[cell]);
        }
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *words;
  } cases[] = {
    { "--fill .0../0000/.0.. 3", 1, "whatever its digits" },
    { "--fill 000/000 4", 2, "must divide" },
    { "--fill 0a0b0b0a", 2, "must be connected" },
    { "--collection 11/11 2", 2, "more than one solution" },
    { "--collection 0220/1910/2900/9212 2", 1, "" },
    { "--generate 4x4 --generator 3", 2, "generator" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("partition ", cases[i].arguments, NULL);
      g_autofree char *err = NULL;

      g_assert_cmpint (test_run_cli (arguments, NULL, NULL, &err), ==, cases[i].status);
      test_assert_contains (err, cases[i].words);
    }
}

static void
test_ramp (void)
{
  g_autoptr (TsrOptions) options =
      tsr_options_new ("generate", "5x5", "generator", "2", "difficulty", "hard", "puzzles", "7",
                       "ramp", "", "seed", "1", NULL);
  g_autoptr (TsrResult) result = test_run (&partition_collect_new_operation, NULL, options);
  const PartitionCollection *collection = ((const PartitionCollected *) result)->collection;

  g_assert_cmpuint (collection->entries->len, ==, 7);
  for (guint i = 0; i < 7; i++)
    {
      const PartitionRating rating = partition_collection_get (collection, i)->rating;

      g_assert_cmpint (rating.difficulty, ==, "0001122"[i] - '0');
      g_assert_cmpuint (rating.effort, >=,
                        partition_collection_get (collection, i - (i > 0))->rating.effort);
    }
}

static void
test_collection_file (void)
{
  g_autofree char *sample = test_data_path ("documents/v2-partition-collection.tessera");
  g_autofree char *path = test_scratch_path ("wrong.tessera");
  g_autofree char *text = test_dup_file (sample);
  g_autoptr (GString) wrong = g_string_new (text);
  g_autofree char *good = g_strdup_printf ("partition --collection --file '%s'", sample);
  g_autofree char *bad = g_strdup_printf ("partition --collection --file '%s'", path);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  g_assert_cmpint (test_run_cli (good, NULL, &out, NULL), ==, 0);
  g_assert_cmpstr (out, ==, "156\n790\n809\n3\n\n6.2.\n1454\n.371\n3\n");

  g_string_replace (wrong, "6.2.", "6.3.", 1);
  test_write_file (path, wrong->str);
  g_assert_cmpint (test_run_cli (bad, NULL, NULL, &err), ==, 2);
  test_assert_contains (err, "Puzzle 2 of the collection");
}

/* A puzzle that was never graded is saved with a null there. */
static void
test_ungraded_entry (void)
{
  g_autofree char *sample = test_data_path ("documents/v2-partition-collection.tessera");
  g_autofree char *path = test_scratch_path ("ungraded.tessera");
  g_autofree char *text = test_dup_file (sample);
  g_autoptr (GString) ungraded = g_string_new (text);
  g_autofree char *command = g_strdup_printf ("partition --collection --file '%s'", path);
  g_autofree char *out = NULL;

  g_assert_cmpuint (g_string_replace (ungraded, "\"easy\"", "null", 1), ==, 1);
  g_assert_cmpuint (g_string_replace (ungraded, "\"difficulty\":\"easy\",", "", 1), ==, 1);
  test_write_file (path, ungraded->str);
  g_assert_cmpint (test_run_cli (command, NULL, &out, NULL), ==, 0);
  g_assert_cmpstr (out, ==, "156\n790\n809\n3\n\n6.2.\n1454\n.371\n3\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/play/publish/fill", test_fill);
  g_test_add_func ("/play/publish/refusals", test_refusals);
  g_test_add_func ("/play/publish/ramp", test_ramp);
  g_test_add_func ("/play/publish/collection-file", test_collection_file);
  g_test_add_func ("/play/publish/ungraded-entry", test_ungraded_entry);
  return g_test_run ();
}
