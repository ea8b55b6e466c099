/* SPDX-License-Identifier: MIT */

#include <string.h>

#include "core/tsr-error.h"
#include "play-support.h"
#include "unit/partition-solver/solver-support.h"

static guint
count_plainly (const PartitionGrid *grid)
{
  g_autoptr (GHashTable) solutions = solver_brute_force (&(PartitionProblem){ *grid });

  return g_hash_table_size (solutions);
}

static void
test_unique (void)
{
  static const PartitionRequest requests[] = {
    { 3, 3, 3, PARTITION_EASY },  { 3, 4, 2, PARTITION_MEDIUM }, { 3, 6, 2, PARTITION_EASY },
    { 4, 4, 4, PARTITION_HARD },  { 4, 6, 3, PARTITION_MEDIUM }, { 5, 5, 5, PARTITION_EASY },
    { 5, 5, 5, PARTITION_HARD },  { 6, 6, 6, PARTITION_MEDIUM }, { 6, 6, 12, PARTITION_MEDIUM },
    { 8, 8, 16, PARTITION_EASY }, { 8, 8, 32, PARTITION_EASY },
  };

  for (guint i = 0; i < 3 * G_N_ELEMENTS (requests); i++)
    {
      const PartitionDraft draft = play_generate (&requests[i / 3], i);
      const PartitionGrid grid = partition_draft_get_grid (&draft, &requests[i / 3]);
      const guint n_cells = partition_grid_count_cells (&grid);
      g_autoptr (GHashTable) solutions = solver_brute_force (&(PartitionProblem){ grid });
      g_autoptr (GBytes) planted = g_bytes_new (draft.solution, n_cells * sizeof (guint32));
      guint uses[10] = { 0 };

      g_assert_cmpuint (g_hash_table_size (solutions), ==, 1);
      g_assert_true (g_hash_table_contains (solutions, planted));
      for (guint cell = 0; cell < n_cells; cell++)
        g_assert_cmpuint (++uses[draft.cells[cell]], <=, n_cells / 3);
    }
}

static char *
run_cli (const char *arguments, int status)
{
  g_autofree char *command = g_strconcat ("partition ", arguments, NULL);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  g_assert_cmpint (test_run_cli (command, NULL, &out, &err), ==, status);
  return status == 2 ? g_steal_pointer (&err) : g_steal_pointer (&out);
}

/* People share seeds and dates, so these must never change. */
static void
test_pinned (void)
{
  static const char *const pins[][2] = {
    { "--generate 6x6 --groups 6 --seed 1", "292573/104166/723550/204995/010423/082900/6" },
    { "--generate 5x5 --groups 5 --difficulty medium --seed 2", "09487/52016/41851/87405/27033/5" },
    { "--generate 4x6 --groups 6 --difficulty hard --seed 3", "769047/724553/548294/076604/6" },
    { "--generate 8x8 --groups 8 --seed 4",
      "93593975/51478380/21132960/90184731/40094041/10499910/01041434/00591046/8" },
    { "--daily --date 2026-12-26", "957985/981515/073884/569067/206129/379057/6" },

  };

  for (guint i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autofree char *out = run_cli (pins[i][0], 0);

      g_assert_cmpstr (g_strdelimit (g_strchomp (out), "\n", '/'), ==, pins[i][1]);
    }
}

static void
test_threads (void)
{
  g_autofree char *one = run_cli ("--generate 5x6 --groups 6 --seed 9 --puzzles 9 --threads 1", 0);
  g_autofree char *many = run_cli ("--generate 5x6 --groups 6 --seed 9 --puzzles 9 --threads 4", 0);
  g_autofree char *first = run_cli ("--generate 5x6 --groups 6 --seed 9", 0);
  g_auto (GStrv) puzzles = g_strsplit (many, "\n\n", -1);

  g_assert_cmpstr (one, ==, many);
  g_assert_true (g_str_has_prefix (many, first));
  g_assert_cmpuint (g_strv_length (puzzles), ==, 9);
  g_assert_cmpstr (puzzles[0], !=, puzzles[1]);
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "--generate 2x2 --groups 2 --difficulty hard", "from 3×3 to 12×12" },
    { "--generate 99999999999999999999x4", "from 3×3 to 12×12" },
    { "--generate 0x0", "from 3×3 to 12×12" },
    { "--generate 3x3 --groups 1", "can be: 3." },
    { "--generate 6x6 --groups 5", "can be: 4, 6, 9, 12, 18." },
    { "--generate 11x11", "does not divide" },
    { "--generate 4x4 --groups 8 --difficulty medium", "only easy" },
    { "--generate 3x3 --difficulty hard", "only easy" },
    { "--generate 4x4 --groups 2 --difficulty hard", "at least three groups" },
    { "--generate six", "such as 6x6" },
    { "--generate 6x6 --difficulty evil", "medium" },
    { "--generate 6x6 --puzzles 0", "puzzles" },
    { "--daily --date 2026-02-30", "day of the calendar" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = run_cli (cases[i][0], 2);

      test_assert_contains (message, cases[i][1]);
    }
}

static void
test_stopped (void)
{
  const PartitionRequest request = { 6, 6, 6, PARTITION_HARD };
  const PartitionDraft whole = play_generate (&request, 1);
  g_autoptr (GError) error = NULL;
  PartitionDraft draft;
  guint64 work = 1;

  do
    {
      g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);

      g_clear_error (&error);
      tsr_budget_set_work_limit (budget, work += work / 2 + 1);
      if (!partition_generate (&request, 1, &draft, 1, budget, &error))
        g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
    }
  while (error != NULL);

  g_assert_cmpuint (work, >, 1000);
  g_assert_cmpmem (draft.cells, 36, whole.cells, 36);
}

static guint
count_matches (const char *text, const char *pattern)
{
  g_auto (GStrv) pieces =
      g_regex_split_simple (pattern, text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  return g_strv_length (pieces) - 1;
}

/* Text comes back from a PDF in no certain order, so this only counts each digit. */
static void
assert_printed (const char *page, const PartitionGrid *grid)
{
  g_auto (GStrv) words =
      g_regex_split_simple ("\\s+", page, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  guint wanted[10] = { 0 };

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    wanted[grid->cells[cell]]++;
  for (guint digit = 0; digit < 10; digit++)
    {
      guint found = 0;

      for (char **word = words; *word != NULL; word++)
        found += strlen (*word) == 1 && (guint) g_ascii_digit_value (**word) == digit;
      g_assert_cmpuint (found, >=, wanted[digit]);
    }
}

static void
test_booklet (void)
{
  static const guint layouts[] = { 1, 2, 4, 6 };
  const guint n_puzzles = 7;
  g_autoptr (TsrOptions) options =
      tsr_options_new ("generate", "5x5", "puzzles", "7", "seed", "4", NULL);
  g_autoptr (TsrResult) result = test_run (&partition_generate_operation, NULL, options);
  const PartitionBatch *batch = (const PartitionBatch *) result;

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      const guint per_page = layouts[i];
      const guint n_puzzle_pages = (n_puzzles + per_page - 1) / per_page;
      const TsrExportSettings settings = { TSR_FORMAT_PDF,
                                           .pages = { i % 2, per_page, "Rainy <Day>" } };
      g_autoptr (GBytes) pdf = test_export (&(TsrSubject){ .result = result }, &settings);
      g_auto (GStrv) pages = test_read_pdf_pages (pdf);
      g_autofree char *text = g_strjoinv ("\n", pages);

      g_assert_cmpuint (g_strv_length (pages), ==, n_puzzle_pages + 2);
      test_assert_contains (pages[0], "Rainy <Day>");
      g_assert_cmpuint (count_matches (text, "Puzzle [0-9]"), ==, n_puzzles);
      g_assert_cmpuint (count_matches (text, "Answer [0-9]"), ==, n_puzzles);
      for (guint puzzle = 0; puzzle < n_puzzles; puzzle++)
        {
          const PartitionGrid grid =
              partition_draft_get_grid (&batch->drafts[puzzle], &batch->request);
          g_autofree char *title = g_strdup_printf ("Puzzle %u", puzzle + 1);
          g_autofree char *answer = g_strdup_printf ("Answer %u", puzzle + 1);

          test_assert_contains (pages[puzzle / per_page], title);
          test_assert_contains (pages[n_puzzle_pages + puzzle / 6], answer);
          assert_printed (pages[puzzle / per_page], &grid);
        }
    }
}

static void
assert_fix_holds (const PartitionFix *fix, const PartitionGrid *grid)
{
  g_autofree guint8 *cells = partition_fix_apply (fix, grid);
  const guint count =
      count_plainly (&(PartitionGrid){ grid->rows, grid->columns, grid->groups, cells });

  g_assert_cmpuint (fix->n_changes, >, 0);
  g_assert_cmpuint (count, >, 0);
  g_assert_true (!fix->unique || count == 1);
}

static void
test_inspect (void)
{
  static const char *const grids[] = {
    "156/790/809 3",    "156/790/808 3",         "0220/1910/2900/9212 2",
    "1111/1111/1111 3", "1234/4321/1234/4321 4", "12.3/4561/7.21 5",
  };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    {
      g_autoptr (TsrState) state = test_read (&partition_puzzle, grids[i], NULL);
      g_autoptr (TsrResult) result = test_run (&partition_inspect_operation, state, NULL);
      const PartitionGrid *grid = &((const PartitionState *) state)->grid;
      const PartitionReport *report = (const PartitionReport *) result;
      const guint count = count_plainly (grid);

      g_assert_true (report->exact);
      g_assert_cmpuint (g_ascii_strtoull (report->count, NULL, 10), ==, count);
      g_assert_cmpint (report->contested != NULL && report->contested->n_groups >= 2, ==,
                       count > 1);
      g_assert_cmpint (report->fixes != NULL && report->fixes->len > 0, ==, count != 1);
      for (guint fix = 0; report->fixes != NULL && fix < report->fixes->len; fix++)
        assert_fix_holds (&g_array_index (report->fixes, PartitionFix, fix), grid);
    }
}

static void
test_inspect_cli (void)
{
  g_autofree char *unique = run_cli ("--inspect 156790809 3", 0);
  g_autofree char *none = run_cli ("--inspect 123/456 4", 1);
  g_autofree char *json = run_cli ("--inspect --format json 11/11 2", 0);
  g_autoptr (JsonObject) object = tsr_json_parse_object (json, NULL);

  g_assert_cmpstr (unique, ==, "solutions: 1\ndifficulty: easy\n\n1a 5a 6b\n7c 9a 0b\n8c 0c 9b\n");
  g_assert_cmpstr (none, ==, "None\n");
  g_assert_cmpstr (json_object_get_string_member (object, "count"), ==, "2");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "solutions")), ==,
                    2);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "fixes")), >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/play/set/unique", test_unique);
  g_test_add_func ("/play/set/pinned", test_pinned);
  g_test_add_func ("/play/set/threads", test_threads);
  g_test_add_func ("/play/set/refused", test_refused);
  g_test_add_func ("/play/set/stopped", test_stopped);
  g_test_add_func ("/play/set/booklet", test_booklet);
  g_test_add_func ("/play/set/inspect", test_inspect);
  g_test_add_func ("/play/set/inspect-cli", test_inspect_cli);
  return g_test_run ();
}
