/* SPDX-License-Identifier: MIT */

/* What Tessera writes reads back, in each of its languages. */

#include <libintl.h>
#include <locale.h>

#include "core/tsr-format.h"
#include "puzzles/bingo/operations/bingo-cards.h"
#include "reader-support.h"

#define CALLS "N42 N34 O66 N40 B6 O65 O63 N41 B3 G54 N45 I16 O67 N31 I28 B2 B14 G51 N36 N33"
#define GAME "1. d6 f2 2. f6 d2 3. b6xf2 b2"
#define POSITION "white b6 d6 f6; black b2 d2; turn white; hand 6 6"
#define SOLVED "1a5a6b7c9a0b8c0c9b"

static char *
run (const char *arguments, const char *input)
{
  char *out = NULL;

  g_test_message ("%s", arguments);
  g_assert_cmpint (test_run_cli (arguments, input, &out, NULL), <=, 1);
  return out;
}

static void
check_answers (void)
{
  static const struct
  {
    const char *puzzle, *arguments, *formats, *clean, *item;
  } cases[] = {
    { "partition", "156790809 3", "text compact csv json", SOLVED },
    { "partition", "1111/ 2", "compact csv json", "1a 1a 1b 1b /" },
    { "partition", "111111/ 2", "text", "1a 1a 1a 1b 1b 1b /" },
    { "partition", "156790889 3", "json", "156790889 3" },
    { "partition", "--count 156790809 3", "json", "156790809 3" },
    { "partition", "--check " SOLVED, "json", SOLVED },
    { "partition", "--all 1111 2", "json", "1111 2" },
    { "partition", "--all --threads 1 1111 2", "text compact csv", "1a1a1b1b", "2" },
    { "partition", "--inspect 156790809 3", "text", SOLVED },
    { "partition", "--inspect 156790809 3", "json", "156790809 3" },
    { "partition", "--generate 3x3 --groups 3 --puzzles 3 --seed 1", "text", "089674431 3", "2" },
    { "partition", "--generate 3x3 --groups 3 --puzzles 3 --seed 1", "json", "0a8a9b6a7c4b4c3c1b",
      "2" },
    { "partition", "--explain 156790809 3", "json", SOLVED },
    { "partition", "--collection 156790809 3", "json", SOLVED },
    { "mills", GAME, "json", POSITION },
    { "mills", "--best --depth 2 " GAME, "json", POSITION },
    { "mills", "--analyse --depth 2 " GAME, "json", POSITION },
    { "mills", "--perft 1 " GAME, "json", POSITION },
    { "mills", "--record " GAME, "text json", GAME },
    { "mills", "--review --depth 4 " GAME, "text json", GAME },
    { "mills", "--sanmill '" POSITION "'", "text json", POSITION },
    { "product", "--parts any 1000000000", "json", "1000000000; parts any" },
    { "product", "--steps --split 2+4+7 13", "json", "split 2 4 7" },
    { "product", "--unbounded --parts 7 10^30", "json", "10^30; parts 7; unbounded" },
    { "bingo", "--pattern corners " CALLS, "json", CALLS " pattern corners" },
    { "bingo", "--check 1 --seed 3 " CALLS, "json", CALLS },
    { "bingo", "--odds --pattern x", "json", "pattern x" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) formats = g_strsplit (cases[i].formats, " ", -1);
      g_autoptr (TsrOptions) options = tsr_options_new ("item", cases[i].item, NULL);

      for (guint j = 0; formats[j] != NULL; j++)
        {
          g_autofree char *command = g_strdup_printf ("%s --format %s %s", cases[i].puzzle,
                                                      formats[j], cases[i].arguments);
          g_autofree char *text = run (command, NULL);
          g_autoptr (GError) error = NULL;
          g_auto (TsrInput) input = { 0 };

          test_read_input (&input, cases[i].puzzle, text, options, &error);
          g_assert_no_error (error);
          test_assert_same_puzzle (input.state, cases[i].clean, text);
          if (g_str_equal (formats[j], "json"))
            g_assert_cmpstr (input.note, ==, NULL);
        }
    }
}

/* A grid has no place for a title, so losing one is worth a note. */
static void
test_title_is_noted (void)
{
  g_autoptr (GError) error = NULL;
  g_auto (TsrInput) input = { 0 };

  test_read_input (&input, "partition", "{\"grid\":[[1,1]],\"groups\":2,\"title\":\"Rain\"}", NULL,
                   &error);
  g_assert_no_error (error);
  g_assert_cmpstr (input.note, ==, "Skipped other fields.");
}

/* A set that is read and written again is the same file, cards, seed and all. */
static void
check_sets (void)
{
  static const char *const requests[] = {
    "",
    "--win-on 12 " CALLS,
    "--win-on 12 --generator 2 " CALLS,
    "--kind 90 --pattern house --title '=Ana’s \"A\", 12' 88 4 17",
    "--kind 30 --win-on 4 --title Zoë 1 11 2 21",
    "--win-on 5 --winner 2 --pattern x..../...../...../...../..... --rotations " CALLS,
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (requests); i++)
    {
      g_autofree char *format =
          g_strdup_printf ("bingo --cards 3 --format %s", i % 2 == 0 ? "json" : "csv");
      g_autofree char *make = g_strdup_printf ("%s --seed 7 %s", format, requests[i / 2]);
      g_autofree char *reopen = g_strconcat (format, " --file -", NULL);
      g_autofree char *set = run (make, NULL);
      g_autofree char *again = run (reopen, set);

      g_assert_cmpstr (again, ==, set);
    }
}

static void
check_text_boxes (void)
{
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    for (guint i = 0; (*puzzle)->examples[i].title != NULL; i++)
      for (TsrFormat format = TSR_FORMAT_TEXT; format <= TSR_FORMAT_JSON; format <<= 2)
        {
          g_autoptr (TsrState) state = tsr_puzzle_load_example (*puzzle, i);
          g_autoptr (GBytes) bytes = test_export (&(TsrSubject){ .state = state },
                                                  &(TsrExportSettings){ .format = format });
          g_autofree char *text =
              g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
          g_auto (TsrInput) input = { 0 };

          g_assert_true (test_read_input (&input, (*puzzle)->id, text, NULL, NULL));
          test_assert_same_puzzle (input.state, (*puzzle)->examples[i].text, text);
          g_assert_cmpstr (input.note, ==, NULL);
        }
}

static void
check_numbers (void)
{
  for (guint n = 9; n < 1000000000; n = 7 * n + 3)
    {
      g_autofree char *shown = tsr_format_count (n);
      g_autofree char *plain = g_strdup_printf ("%u", n);
      g_autoptr (TsrState) state = test_read (tsr_registry_find ("product"), shown, NULL);

      test_assert_same_puzzle (state, plain, shown);
    }
}

static void
test_language (gconstpointer language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, TEST_BUILD_DIR "/po");
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_assert_cmpint (g_str_equal (gettext ("The text ends too soon."), "The text ends too soon."), ==,
                   g_str_equal (language, "en"));

  check_answers ();
  check_sets ();
  check_text_boxes ();
  check_numbers ();
}

/* Release 1.0 wrote no more than the seed, and a file whose seed was changed keeps its cards. */
static void
test_older_and_edited_sets (void)
{
  g_autofree char *written =
      run ("bingo --cards 3 --seed 7 --win-on 15 --winner 2 --format json " CALLS, NULL);
  g_autoptr (GString) text = g_string_new_len (written, strstr (written, ",\"n_cards\"") - written);
  g_auto (TsrInput) older = { 0 };
  g_auto (TsrInput) edited = { 0 };
  const BingoRequest *request;

  g_string_append_c (text, '}');
  g_assert_true (test_read_input (&older, "bingo", text->str, NULL, NULL));
  request = &((BingoState *) older.state)->request;
  g_assert_true (request->kind == BINGO_SET_ONE_WINS && request->n_cards == 3 &&
                 request->win_on == 15 && request->winner == 2 && request->seed == 7);

  g_string_replace (text, "\"7\"", "\"8\"", 1);
  g_assert_true (test_read_input (&edited, "bingo", text->str, NULL, NULL));

  g_assert_cmpstr (((BingoState *) edited.state)->set->code, ==,
                   ((BingoState *) older.state)->set->code);
  g_assert_cmpint (((BingoState *) edited.state)->request.kind, ==, BINGO_SET_FAIR);
}

static void
test_set_from_a_spreadsheet (void)
{
  g_autofree char *plain =
      run ("bingo --cards 2 --kind 90 --seed 7 --title 'Zoë’s 2nd' --format csv", NULL);
  static const char *const changes[][2] = { { ",", ";" },    { ",", "\t" },
                                            { ",", ", " },   { "_row", "_ROW" },
                                            { "\n", ",\n" }, { "card,", "Friday\ncard," } };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) saved = g_string_new (plain);
      g_autofree char *again = NULL;

      g_string_replace (saved, changes[i][0], changes[i][1], 0);
      g_assert_cmpint (
          test_run_cli ("bingo --cards 2 --format csv --file -", saved->str, &again, NULL), ==, 0);
      g_assert_cmpstr (again, ==, plain);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *linguas = NULL;
  g_auto (GStrv) languages = NULL;

  test_init (&argc, &argv);
  g_test_add_func ("/reader/exports/title", test_title_is_noted);
  g_assert_true (g_file_get_contents (TEST_SOURCE_DIR "/po/LINGUAS", &linguas, NULL, NULL));
  languages = g_strsplit (g_strchomp (linguas), "\n", -1);

  g_test_add_func ("/reader/exports/older-and-edited-sets", test_older_and_edited_sets);
  g_test_add_data_func ("/reader/exports/en", "en", test_language);
  for (guint i = 0; languages[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/reader/exports/", languages[i], NULL);

      g_test_add_data_func (path, languages[i], test_language);
    }
  g_test_add_func ("/reader/exports/set-from-a-spreadsheet", test_set_from_a_spreadsheet);
  return g_test_run ();
}
