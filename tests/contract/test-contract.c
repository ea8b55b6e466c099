/* SPDX-License-Identifier: MIT */

/* What every puzzle in the registry promises. */

#include "core/io/tsr-input.h"
#include "core/io/tsr-text.h"
#include "core/tsr-error.h"
#include "puzzles/tsr-model.h"
#include "puzzles/tsr-registry.h"
#include "support/test-exercise.h"
#include "support/test-support.h"

static void
test_table (gconstpointer data)
{
  const TsrPuzzle *puzzle = data;
  guint n_examples = 0;

  g_assert_true (tsr_registry_find (puzzle->id) == puzzle);
  g_assert_true (puzzle->title && puzzle->summary && puzzle->rules && puzzle->input_help &&
                 puzzle->usage);
  while (puzzle->examples[n_examples].title != NULL)
    n_examples++;
  g_assert_cmpuint (n_examples, >=, 3);
  g_assert_nonnull (puzzle->operations[0]->check);
  for (guint i = 0; puzzle->operations[i] != NULL; i++)
    g_assert_true ((puzzle->operations[i]->formats & TSR_FORMAT_TEXT) &&
                   (puzzle->operations[i]->formats & TSR_FORMAT_JSON));
}

static void
test_examples (gconstpointer data)
{
  const TsrPuzzle *puzzle = data;

  for (guint i = 0; puzzle->examples[i].title != NULL; i++)
    {
      g_autoptr (TsrState) state = tsr_puzzle_load_example (puzzle, i);

      test_exercise_round_trips (state);
      test_exercise_figure (puzzle->figure, &(TsrScene){ .state = state });
      test_exercise_figure (puzzle->figure, &(TsrScene){ .state = state, .upright = TRUE });
      g_assert_cmpint (
          test_exercise_operation (puzzle->operations[0], state, NULL, G_MAXUINT64), ==,
          g_str_equal (puzzle->examples[i].title, "No Solution") ? TEST_IMPOSSIBLE : TEST_ANSWERED);
    }
}

#define ENDGAME "white a4 b4 e5 g7 a1; black d3 d5 f6 g4 b2; turn white; hand 2 2"
#define PROOF "documents/v1-partition-proof.json"
#define CALLS "B1 B2 O61 O62 B3 N31 O63"

/* Every operation needs a row that is answered. */
static const struct
{
  const char *puzzle;
  const char *option; /* the operation's */
  const char *value;
  const char *input;
  TestOutcome outcome;
  const char *more[2];
} cases[] = {
  { "partition", NULL, NULL, "156790809 3", TEST_ANSWERED },
  { "partition", NULL, NULL, "156790808 3", TEST_IMPOSSIBLE },
  { "partition", "all", "", "777777777 3", TEST_ANSWERED },
  { "partition", "limit", "2", "777777777 3", TEST_ANSWERED },
  { "partition", "limit", "many", "777777777 3", TEST_REFUSED },
  { "partition", "count", "", "777777777 3", TEST_ANSWERED },
  { "partition", "count", "", "0000000/0000000/0000000/0000000/0000000/0000000/0000000 7",
    TEST_STOPPED },
  { "partition", "check", "", "1a5a6b7c9a0b8c0c9b", TEST_ANSWERED },
  { "partition", "check", "", "1a5a6b7c9a0c8c0b9b", TEST_IMPOSSIBLE },
  { "partition", "generate", "4x4", NULL, TEST_ANSWERED },
  { "partition", "generate", "1x1", NULL, TEST_REFUSED },
  { "partition", "daily", "", NULL, TEST_ANSWERED, { "date", "2026-12-28" } },
  { "partition", "inspect", "", "156790809 3", TEST_ANSWERED },
  { "partition", "check-proof", PROOF, "156790808 3", TEST_ANSWERED },
  { "partition", "check-proof", PROOF, "156790809 3", TEST_IMPOSSIBLE },
  { "partition", "explain", "", "156790809 3", TEST_ANSWERED },
  { "partition", "explain", "", "156790808 3", TEST_IMPOSSIBLE },
  { "partition", "fill", "", "000/000 2", TEST_ANSWERED },
  { "partition", "fill", "", "00.00/00000/.000. 6", TEST_IMPOSSIBLE },
  { "partition", "fill", "", "000/000 4", TEST_REFUSED },
  { "partition", "collection", "", "156790809 3", TEST_ANSWERED },
  { "partition", "collection", "", "156790808 3", TEST_IMPOSSIBLE },
  { "partition", "collection", "", "777777777 3", TEST_REFUSED },
  { "mills", NULL, NULL, "b4b a4b c4b", TEST_ANSWERED },
  { "mills", "best", "", ENDGAME, TEST_ANSWERED, { "depth", "3" } },
  { "mills", "analyse", "", ENDGAME, TEST_ANSWERED, { "depth", "3" } },
  { "mills", "review", "", "1. d6 f4 2. d2 b4", TEST_ANSWERED, { "depth", "2" } },
  { "mills", "perft", "2", ENDGAME, TEST_ANSWERED },
  { "mills", "perft", "12", ENDGAME, TEST_STOPPED },
  { "mills", "sanmill", "", ENDGAME, TEST_ANSWERED },
  { "mills", "record", "", "1. d6 f4", TEST_ANSWERED },
  { "mills", "build-tables", "6", NULL, TEST_ANSWERED },
  { "mills", "verify-tables", "", NULL, TEST_ANSWERED },
  { "mills", "build-tables", "5", NULL, TEST_REFUSED },
  { "mills", "generate", "2", NULL, TEST_ANSWERED, { "rules", "six" } },
  { "product", NULL, NULL, "13", TEST_ANSWERED },
  { "product", "steps", "", "13", TEST_ANSWERED },
  { "product", "range", "12-14", NULL, TEST_ANSWERED, { "steps", "" } },
  { "product", "range", "14-12", NULL, TEST_REFUSED },
  { "bingo", NULL, NULL, "N31 N32 N33 N34", TEST_ANSWERED },
  { "bingo", NULL, NULL, "1 10 20 30 40 kind 90", TEST_ANSWERED },
  { "bingo", "cards", "7", NULL, TEST_ANSWERED, { "kind", "90" } },
  { "bingo", NULL, NULL, "N31 N32", TEST_IMPOSSIBLE },
  { "bingo", "odds", "", NULL, TEST_ANSWERED },
  { "bingo", "cards", "3", NULL, TEST_ANSWERED },
  { "bingo", "cards", "3", CALLS "\npattern corners", TEST_IMPOSSIBLE, { "win-on", "6" } },
  { "bingo", "cards", "0", NULL, TEST_REFUSED },
  { "bingo", "check", "1 16 31 46 61 2 17 32 47 62 3 18 48 63 4 19 33 49 64 5 20 34 50 65",
    "N31 N32 N33 N34", TEST_ANSWERED },
  { "bingo", "simulate", "3", NULL, TEST_ANSWERED, { "games", "100" } },
};

/* Returns the operation of a row of the table, and what to run it on. */
static const TsrOperation *
prepare_case (gsize i, TsrState **state, TsrOptions **options)
{
  const TsrPuzzle *puzzle = tsr_registry_find (cases[i].puzzle);
  g_autofree char *value =
      g_strcmp0 (cases[i].value, PROOF) == 0 ? test_data_path (PROOF) : g_strdup (cases[i].value);

  g_test_message ("Case %zu", i);
  *options = tsr_options_new ("seed", "1", cases[i].more[0], cases[i].more[1], NULL);
  if (cases[i].option != NULL)
    tsr_options_set (*options, cases[i].option, value);
  *state = cases[i].input != NULL ? test_read (puzzle, cases[i].input, NULL) : NULL;
  return test_find_operation (puzzle, cases[i].option);
}

static void
test_operations (gconstpointer data)
{
  const TsrPuzzle *puzzle = data;
  g_autoptr (GHashTable) answered = g_hash_table_new (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsrOptions) options = NULL;
      g_autoptr (TsrState) state = NULL;
      const TsrOperation *operation;

      if (!g_str_equal (cases[i].puzzle, puzzle->id))
        continue;
      operation = prepare_case (i, &state, &options);
      g_assert_cmpint (
          test_exercise_operation (operation, state, options,
                                   cases[i].outcome == TEST_STOPPED ? 1000 : G_MAXUINT64),
          ==, cases[i].outcome);
      if (cases[i].outcome == TEST_ANSWERED)
        g_hash_table_add (answered, (gpointer) operation);
    }
  for (guint i = 0; puzzle->operations[i] != NULL; i++)
    g_assert_true (g_hash_table_contains (answered, puzzle->operations[i]));
}

/* What the text box shows in any language is read in any other. */
static void
test_translated_text (void)
{
  const TsrPuzzle *puzzle = tsr_registry_find ("mills");
  static const char *const texts[] = {
    "white a4 d1; black b4; turn black; hand 7 8",
    "white; black; turn white; hand 9 9",
    "white a1 a4 d1; black b4 c4 d2; turn white; hand 0 0; rules twelve",
  };

  for (const TsrLanguage *language = tsr_language_list (); language->code != NULL; language++)
    for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
      {
        g_autoptr (TsrState) state = test_read (puzzle, texts[i], NULL);
        TSR_IN_LANGUAGE (language);
        g_autofree char *shown = puzzle->serialize_translated (state);
        g_autoptr (TsrState) reread = test_read (puzzle, shown, NULL);
        g_autofree char *plain = puzzle->serialize (reread);

        g_assert_cmpstr (plain, ==, texts[i]);
        g_assert_cmpint (g_str_equal (shown, plain), ==, g_str_equal (language->code, "en"));
      }
}

/* An answer that was found in English leaves no English word on a Russian page. */
static void
test_language_of_pages (gconstpointer data)
{
  const TsrPuzzle *puzzle = data;
  const TsrExportSettings settings = { TSR_FORMAT_PDF, .pages.language = tsr_language_find ("ru") };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsrOptions) options = NULL;
      g_autoptr (TsrState) state = NULL;
      g_autoptr (TsrResult) result = NULL;
      g_autoptr (GBytes) pdf = NULL;
      g_auto (GStrv) pages = NULL;
      g_autofree char *text = NULL;
      const TsrOperation *operation;

      if (!g_str_equal (cases[i].puzzle, puzzle->id) || cases[i].outcome > TEST_IMPOSSIBLE)
        continue;
      operation = prepare_case (i, &state, &options);
      if (operation->figure == NULL && operation->paginate == NULL)
        continue;
      result = test_run (operation, state, options);
      pdf = test_export (&(TsrSubject){ .result = result }, &settings);
      pages = test_read_pdf_pages (pdf);
      text = g_strjoinv ("\n", pages);
      if (g_regex_match_simple ("[a-z]{3}", text, 0, 0) ||
          !g_regex_match_simple ("[а-я]", text, 0, 0))
        g_test_fail_printf ("Case %zu is not all in Russian: %s", i, g_strdelimit (text, "\n", 32));
    }
}

/* A mode is no step of undo and no unsaved work, and undo leaves it alone. */
static void
test_modes (gconstpointer data)
{
  const TsrPuzzle *puzzle = data;
  g_autoptr (TsrState) example = tsr_puzzle_load_example (puzzle, 0);
  g_autoptr (TsrDocument) document = tsr_document_new (tsr_history_new (example), FALSE);
  g_autoptr (TsrModel) model = tsr_model_new (document);

  for (guint mode = 0; mode <= 2; mode++)
    {
      g_object_set (model, "mode", mode, NULL);
      g_assert_cmpuint (tsr_document_get_mode (document), ==, mode);
      g_assert_true (tsr_document_is_blank (document));
      test_exercise_figure (tsr_model_get_figure (model), tsr_model_get_scene (model));
    }

  tsr_document_edit (document, tsr_puzzle_load_example (puzzle, 1));
  g_object_set (model, "mode", 1, NULL);
  tsr_document_travel (document, -1);
  g_assert_cmpuint (tsr_document_get_mode (document), ==, 1);
  g_assert_false (tsr_document_is_modified (document));
}

static char *
read_as_text (const TsrPuzzle *puzzle, const char *bytes, gsize length)
{
  g_autoptr (GBytes) input_bytes = g_bytes_new (bytes, length);
  g_auto (TsrInput) input = { 0 };
  g_autoptr (GError) error = NULL;

  tsr_input_read (&input, input_bytes,
                  &(TsrInputContext){ .puzzles = tsr_registry_list (), .puzzle = puzzle }, &error);
  g_assert_no_error (error);
  return puzzle->serialize (input.state);
}

static void
test_ordinary_text (gconstpointer data)
{
  static const struct
  {
    const char *before, *from, *to, *after;
  } changes[] = {
    { "\xef\xbb\xbf", "\n", "\r\n", "\r\n" },
    { "", "\n", "\r", "\r" },
    { "\n\n", " ", "\xc2\xa0", "\n\n\n" },
    { "My favourite puzzle\n", "", "", "" },
    { "```text\n", "", "", "\n```" },
    { "sep=;\n", "1", "١", "" },
    { "", "3", "３", " " },
  };
  const TsrPuzzle *puzzle = data;
  g_autoptr (TsrState) state = tsr_puzzle_load_example (puzzle, 0);
  g_autofree char *clean = puzzle->serialize (state);
  g_autoptr (GBytes) json = test_export (&(TsrSubject){ .state = state },
                                         &(TsrExportSettings){ .format = TSR_FORMAT_JSON });
  g_autofree char *from_json =
      read_as_text (puzzle, g_bytes_get_data (json, NULL), g_bytes_get_size (json));
  g_autofree char *capitals = g_ascii_strup (clean, -1);
  gsize length;
  g_autofree char *wide = g_convert (capitals, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
  g_autofree char *from_wide = read_as_text (puzzle, wide, length);

  g_assert_cmpstr (from_json, ==, clean);
  g_assert_cmpstr (from_wide, ==, clean);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (clean);
      g_autofree char *read = NULL;

      g_string_replace (text, changes[i].from, changes[i].to, 0);
      g_string_prepend (text, changes[i].before);
      g_string_append (text, changes[i].after);
      read = read_as_text (puzzle, text->str, text->len);
      g_assert_cmpstr (read, ==, clean);
    }
}

static void
test_bad_input (gconstpointer data)
{
  const TsrPuzzle *puzzle = data;
  g_autofree char *nested = g_strnfill (TSR_MAX_NESTING + 1, '[');
  g_autofree char *huge = g_strnfill (TSR_MAX_INPUT_BYTES + 1, ' ');

  test_assert_refused (puzzle, "\n\n  -13.5", "Line 3, column");
  test_assert_refused (puzzle, "<b>&zebra</b>", "Line 1, column");
  test_assert_refused (puzzle, "99999999999999999999999999", "");
  test_assert_refused (puzzle, nested, "Line 1, column 33: Brackets are nested");
  test_assert_refused (puzzle, huge, "32 MiB");
}

/* A cancelled job may still be quick enough to answer, but never claims that there is no answer. */
static void
test_cancellation (gconstpointer data)
{
  const TsrPuzzle *puzzle = data;

  for (guint i = 0; puzzle->examples[i].title != NULL; i++)
    {
      g_autoptr (TsrState) state = tsr_puzzle_load_example (puzzle, i);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (TsrBudget) budget = tsr_budget_new (cancellable);
      TsrJob job = { .operation = puzzle->operations[0], .state = state, .budget = budget };
      g_autoptr (TsrResult) result = NULL;
      g_autoptr (GBytes) picture = NULL;
      g_autoptr (GError) error = NULL;

      g_cancellable_cancel (cancellable);
      result = tsr_job_run (&job, &error);
      if (result != NULL)
        {
          g_autoptr (TsrResult) unhurried = test_run (job.operation, state, NULL);

          g_assert_cmpint (result->verdict, ==, unhurried->verdict);
          picture = tsr_export_to_bytes (
              &(TsrSubject){ .result = result },
              &(TsrExportSettings){ .format = TSR_FORMAT_PNG, .width = 64 }, budget, &error);
        }
      g_assert_null (picture);
      g_assert_error (error, TSR_ERROR, TSR_ERROR_STOPPED);
    }
}

static void
test_pictures (gconstpointer data)
{
  const TsrPuzzle *puzzle = data;
  g_autoptr (TsrState) state = tsr_puzzle_load_example (puzzle, 0);
  g_autoptr (TsrResult) result = test_run (puzzle->operations[0], state, NULL);
  const TsrSubject subject = { .result = result };
  g_autoptr (GBytes) svg = test_export (&subject, &(TsrExportSettings){ .format = TSR_FORMAT_SVG });
  g_autoptr (GBytes) pdf = test_export (
      &subject, &(TsrExportSettings){ .format = TSR_FORMAT_PDF, .pages.title = "<b>R&D</b>" });
  g_auto (GStrv) pages = test_read_pdf_pages (pdf);
  g_autoptr (GMarkupParseContext) xml =
      g_markup_parse_context_new (&(GMarkupParser){ 0 }, 0, NULL, NULL);

  g_assert_true (g_markup_parse_context_parse (xml, g_bytes_get_data (svg, NULL),
                                               (gssize) g_bytes_get_size (svg), NULL));
  g_assert_true (g_markup_parse_context_end_parse (xml, NULL));
  g_assert_cmpuint (g_strv_length (pages), ==, 1);
  test_assert_contains (pages[0], "<b>R&D</b>");

  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    {
      g_autoptr (GBytes) png = test_export (
          &subject, &(TsrExportSettings){ .format = TSR_FORMAT_PNG, .width = 500, .dark = dark });
      g_autoptr (cairo_surface_t) image = test_decode_png (png);
      const guint n_pixels = 500 * (guint) cairo_image_surface_get_height (image);
      const guint n_blank = test_count_pixels (image, tsr_palette_get (dark, FALSE)->background);

      g_assert_cmpint (cairo_image_surface_get_width (image), ==, 500);
      g_assert_cmpuint (n_blank, >, n_pixels / 20);
      g_assert_cmpuint (n_blank, <, n_pixels * 19 / 20);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc func;
  } tests[] = {
    { "table", test_table },           { "examples", test_examples },
    { "operations", test_operations }, { "language-of-pages", test_language_of_pages },
    { "modes", test_modes },           { "ordinary-text", test_ordinary_text },
    { "bad-input", test_bad_input },   { "cancellation", test_cancellation },
    { "pictures", test_pictures },
  };

  test_init (&argc, &argv);
  g_test_add_func ("/contract/mills/translated-text", test_translated_text);
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/contract/%s/%s", (*puzzle)->id, tests[i].name);

        g_test_add_data_func (path, *puzzle, tests[i].func);
      }
  return g_test_run ();
}
