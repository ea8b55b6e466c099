/* SPDX-License-Identifier: MIT */

/* Lists of one's own, and sets on paper and in documents. */

#include <glib/gstdio.h>

#include "core/io/tsr-store.h"
#include "puzzles/bingo/operations/bingo-cards.h"
#include "puzzles/tsr-registry.h"
#include "support/test-exercise.h"
#include "support/test-support.h"

#define ODD_WORDS "=1+1\n<b>&amp;\nTom’s \"hat\", red\nE = mc²\n-5\n@home\n007\nŞtefan\n%s%n\n"

static char *
run (const char *list, const char *arguments, int status)
{
  g_autofree char *path = test_scratch_path ("list.txt");
  g_autofree char *command =
      g_strdup_printf ("bingo --cards 2 --seed 1 --words %s %s", path, arguments);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  test_write_file (path, list);
  g_assert_cmpint (test_run_cli (command, NULL, &out, &err), ==, status);
  return status == 0 ? g_steal_pointer (&out) : g_steal_pointer (&err);
}

static void
test_lists (void)
{
  static const char *const cases[][2] = {
    { "\ufeff cat \r\n\r\ndog\t\rice\u00a0 cream\ncat\n\u200b", "cat\ndog\nice cream\n" },
    { "e\u0301\né", "é\n" },
    { "6 × 4 = 24\n3 × 3\t9\n8 × 3 = 24", "6 × 4 = 24\n8 × 3 = 24\n3 × 3 = 9\n" },
    { "E = mc²\nlight\nfast\tquick", "E = mc²\nlight\nfast\tquick\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) words = bingo_words_parse (cases[i][0], NULL);
      g_autofree char *text = bingo_words_to_text (words);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  g_autofree char *long_line = g_strnfill (121, 'x');
  g_autofree char *list = g_strconcat ("a\n", long_line, NULL);
  g_autofree char *too_long = run (list, "", 2);
  g_autofree char *too_few = run (ODD_WORDS "007\n", "--size 4", 2);
  g_autofree char *with_centre = run ("a\n", "--size 5 --free-centre", 2);

  test_assert_contains (too_long, "Line 2: An entry can have 120 characters");
  test_assert_contains (too_few, "at least 16 different entries, and the list has 9");
  test_assert_contains (with_centre, "at least 24");
}

static void
test_text_stays_text (void)
{
  g_autofree char *csv = run (ODD_WORDS, "--size 3 --title '=A1' --format csv", 0);
  g_autofree char *svg = run (ODD_WORDS, "--size 3 --title '<i>&' --format svg", 0);
  g_autofree char *json = run (ODD_WORDS, "--size 3 --title 'Ana’s' --format json", 0);
  g_autoptr (TsrState) state = test_read (&bingo_puzzle, json, NULL);
  g_autoptr (GBytes) pdf =
      test_export (&(TsrSubject){ .state = state, .operation = &bingo_cards_operation },
                   &(TsrExportSettings){ .format = TSR_FORMAT_PDF, .pages.per_page = 1 });
  g_auto (GStrv) pages = test_read_pdf_pages (pdf);
  g_autoptr (GMarkupParseContext) xml =
      g_markup_parse_context_new (&(GMarkupParser){ 0 }, 0, NULL, NULL);
  g_autofree char *again = NULL;

  for (const char *const *cell =
           (const char *const[]){ "\"'=1+1\"", "\"'-5\"", "\"'@home\"",
                                  "\"Tom’s \"\"hat\"\", red\"", "\"'=A1\"", NULL };
       *cell != NULL; cell++)
    test_assert_contains (csv, *cell);
  for (const char *const *word =
           (const char *const[]){ "=1+1", "<b>&amp;", "Ştefan", "%s%n", "007", "Ana’s", NULL };
       *word != NULL; word++)
    test_assert_contains (pages[1], *word);
  test_assert_contains (svg, ">&lt;b&gt;&amp;amp;</text>");
  test_assert_contains (svg, ">&lt;i&gt;&amp;</text>");
  g_assert_true (g_markup_parse_context_parse (xml, svg, -1, NULL));

  test_assert_contains (json, "\"007\"");
  g_assert_cmpint (test_run_cli ("bingo --cards 2 --format json --file -", json, &again, NULL), ==,
                   0);
  g_assert_cmpstr (again, ==, json);
  test_exercise_round_trips (state);
}

static void
test_pictures (void)
{
  g_autofree char *folder = test_scratch_path ("pictures");
  g_autofree char *damaged = g_build_filename (folder, "torn.png", NULL);
  g_autoptr (TsrOptions) options =
      tsr_options_new ("cards", "1", "words", folder, "size", "3", NULL);
  g_autofree char *command = g_strconcat ("bingo --cards 1 --size 3 --words ", folder, NULL);
  g_autoptr (TsrResult) result = NULL;
  g_autoptr (GBytes) png = NULL;
  g_autoptr (cairo_surface_t) image = NULL;
  g_autofree char *err = NULL;

  g_mkdir (folder, 0700);
  for (guint i = 0; i < 9; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/shade %u.png", folder, i);
      g_autoptr (cairo_surface_t) picture =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 900, 600);
      cairo_t *cr = cairo_create (picture);

      cairo_set_source_rgba (cr, i % 2, 0, 1, i < 4 ? 1 : 0.9);
      cairo_paint (cr);
      cairo_destroy (cr);
      cairo_surface_write_to_png (picture, path);
    }
  result = test_run (&bingo_cards_operation, NULL, options);
  png = test_export (&(TsrSubject){ .result = result },
                     &(TsrExportSettings){ .format = TSR_FORMAT_PNG });
  image = test_decode_png (png);
  g_assert_cmpuint (test_count_pixels (image, (TsrColor){ 1, 0, 1, 1 }), >, 10000);
  g_assert_cmpuint (test_count_pixels (image, (TsrColor){ 0, 0, 1, 1 }), >, 10000);
  test_exercise_round_trips (&((const BingoCards *) result)->setup->parent);

  test_write_file (damaged, "no picture");
  g_assert_cmpint (test_run_cli (command, NULL, NULL, &err), ==, 2);
  test_assert_contains (err, "torn.png");
}

static void
test_reprint (void)
{
  g_autoptr (TsrOptions) options =
      tsr_options_new ("cards", "30", "kind", "90", "only", "8-9, 30", "title", "Friday",
                       "call-sheet", "", "cut-marks", "", "ink-saving", "", NULL);
  g_autoptr (TsrResult) result = test_run (&bingo_cards_operation, NULL, options);
  g_autoptr (GBytes) pdf = test_export (&(TsrSubject){ .result = result },
                                        &(TsrExportSettings){ .format = TSR_FORMAT_PDF });
  g_auto (GStrv) pages = test_read_pdf_pages (pdf);
  g_auto (GStrv) around_codes = g_strsplit (pages[0], ((const BingoCards *) result)->set->code, -1);
  g_auto (GStrv) around_names = g_strsplit (pages[0], "Friday", -1);

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  g_assert_cmpuint (g_strv_length (around_codes), ==, 3 + 1);
  g_assert_cmpuint (g_strv_length (around_names), ==, 3 + 1);
  test_assert_contains (pages[0], "Card 30");
  g_assert_null (strstr (pages[0], "Card 7"));
  test_assert_contains (pages[1], "Call Sheet");
}

/* The cards are those that release 1.0 prints for this request. */
static void
test_released_game_keeps_its_cards (void)
{
  const char *text =
      "{\"format\":\"tessera\",\"version\":1,\"puzzle\":\"bingo\",\"state\":{\"mode\":\"game\",\"calls\":\"B1 I16 N31 G46 O61 B2\",\"set\":\"one-wins\",\"cards\":9,\"win_on\":5,\"winner\":7,\"set_seed\":42,\"called\":\"B1 I16\"}}";
  g_autoptr (TsrHistory) history = tsr_store_parse (text, tsr_registry_list (), NULL, NULL);
  const BingoState *state = (const BingoState *) tsr_history_get_current (history);
  g_autoptr (GString) card = g_string_new (NULL);

  bingo_card_append_text (&state->format, &state->set->cards[6], card, '/');
  g_assert_cmpstr (card->str, ==,
                   "1 21 36 55 66/8 16 42 50 71/7 19 0 52 62/5 18 45 46 64/4 28 43 57 61/");
  g_assert_cmpuint (bingo_state_find_next_ball (state), ==, 31);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bingo/words/lists", test_lists);
  g_test_add_func ("/bingo/words/refusals", test_refusals);
  g_test_add_func ("/bingo/words/text-stays-text", test_text_stays_text);
  g_test_add_func ("/bingo/words/pictures", test_pictures);
  g_test_add_func ("/bingo/sets/reprint", test_reprint);
  g_test_add_func ("/bingo/sets/released-game-keeps-its-cards", test_released_game_keeps_its_cards);
  return g_test_run ();
}
