/* SPDX-License-Identifier: MIT */

#include <unistd.h>

#include "core/tsr-language.h"
#include "puzzles/tsr-registry.h"
#include "support/test-support.h"

static const char cli[] = TEST_BUILD_DIR "/src/tessera-cli";

typedef struct
{
  const char *arguments;
  const char *input;
  int status;
  const char *out; /* all of it */
  const char *err; /* a part of it; "" for nothing at all */
} Case;

static const Case cases[] = {
  { "partition 156790809 3", NULL, 0, "1a 5a 6b\n7c 9a 0b\n8c 0c 9b\n", "" },
  { "partition --format compact", "156790809 3\n", 0, "1a5a6b7c9a0b8c0c9b\n", "" },
  { "partition 156790889 3", NULL, 1, "None\n", "53" },
  { "partition --count 156790889 3", NULL, 0, "0\n", "" },
  { "mills b4b a4b c4b", NULL, 0, "1\n", "" },
  { "mills --perft 2 'white a7 c3 d7; black b6 d2 d6 f4; turn white; hand 0 0'", NULL, 0, "848\n",
    "" },
  { "mills {a4 -> w, b4 -> w, c4 -> w}", NULL, 0, "1\n", "" },
  { "mills --perft 12 --timeout 0.05 []", NULL, 3, "", "time ran out" },
  { "product 13", "ignored", 0, "4 4 5\n", "" },
  { "product --file -", "13", 0, "4 4 5\n", "" },
  { "product -5", NULL, 2, "", "The input does not meet the constraints." },
  { "product -- -5", NULL, 2, "", "The input does not meet the constraints." },
  { "product --language xx 13", NULL, 2, "", "no language “xx”" },
  { "product --language ja 13", NULL, 0, "4 4 5\n", "" },
  { "bingo B1 I16 G46", NULL, 1, "None\n", "call" },
  { "", NULL, 2, "", "Usage:" },
  { "sudoku", NULL, 2, "", "no puzzle called “sudoku”" },
  { "product --frobnicate 13", NULL, 2, "", "--frobnicate" },
  { "product --format yaml 13", NULL, 2, "", "text, compact, json" },
  { "product --format compact 13", NULL, 2, "", "cannot be written as compact" },
  { "product --timeout soon 13", NULL, 2, "", "“soon”" },
  { "product --timeout -1 13", NULL, 2, "", "“-1”" },
  { "product --threads 0 13", NULL, 2, "", "--threads" },
  { "product --seed x 13", NULL, 2, "", "--seed" },
  { "product --output answer.doc 13", NULL, 2, "", "must end in" },
  { "product --output answer.png --format json 13", NULL, 2, "", "do not agree" },
  { "product --format png --width 40000 13", NULL, 2, "", "too large" },
  { "partition --count --check 7 1", NULL, 2, "", "cannot be used with" },
  { "bingo --win-on 5 B1", NULL, 2, "", "--win-on needs --cards" },
  { "mills --build-tables 6 a1w", NULL, 2, "", "no input" },
  { "product --file no-such-file", NULL, 4, "", "no-such-file" },
  { "product --output no-such-folder/answer.txt 13", NULL, 4, "", "no-such-folder" },
};

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  const int status = test_run_cli (test->arguments, test->input, &out, &err);

  g_test_message ("%s", test->arguments);
  g_assert_cmpstr (out, ==, test->out);
  if (*test->err == '\0')
    g_assert_cmpstr (err, ==, "");
  test_assert_contains (err, test->err);
  g_assert_cmpint (status, ==, test->status);
}

static void
test_help (void)
{
  g_autofree char *version = NULL;

  g_assert_cmpint (test_run_cli ("--version", NULL, &version, NULL), ==, 0);
  g_assert_true (g_regex_match_simple ("^tessera-cli \\d+\\.\\d+", version, 0, 0));
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    {
      g_autofree char *arguments = g_strconcat ((*puzzle)->id, " --help", NULL);
      g_autofree char *example = g_strdup_printf ("Examples:\n  tessera-cli %s ", (*puzzle)->id);
      g_autofree char *help = NULL;

      g_assert_cmpint (test_run_cli (arguments, NULL, &help, NULL), ==, 0);
      test_assert_contains (help, example);
      test_assert_contains (help, "--timeout");
    }
}

static void
test_output_files (void)
{
  static const char *const starts[][2] = {
    { "txt", "4 4 5\n" }, { "json", "{" },   { "PNG", "\x89PNG" },
    { "svg", "<?xml" },   { "pdf", "%PDF" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/răspuns.%s", g_get_home_dir (), starts[i][0]);
      g_autofree char *arguments = g_strdup_printf ("product 13 --output '%s'", path);
      g_autofree char *content = NULL;

      g_assert_cmpint (test_run_cli (arguments, NULL, NULL, NULL), ==, 0);
      g_assert_true (g_file_get_contents (path, &content, NULL, NULL));
      g_assert_true (g_str_has_prefix (content, starts[i][1]));
    }
}

static void
test_failed_export_keeps_file (void)
{
  g_autofree char *target = test_scratch_path ("old.png");
  g_autofree char *path = test_scratch_path ("link.png");
  g_autofree char *arguments = g_strdup_printf ("product 13 --width 40000 --output '%s'", path);
  g_autofree char *content = NULL;

  g_assert_cmpint (test_run_cli (arguments, NULL, NULL, NULL), ==, 2);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  /* Through a link, g_file_replace() would write over the old file. */
  g_assert_true (g_file_set_contents (target, "old", -1, NULL));
  g_assert_cmpint (symlink (target, path), ==, 0);
  g_assert_cmpint (test_run_cli (arguments, NULL, NULL, NULL), ==, 2);
  g_assert_true (g_file_get_contents (path, &content, NULL, NULL));
  g_assert_cmpstr (content, ==, "old");
}

static void
test_listing_outlives_its_timeout (void)
{
  g_autofree char *path = test_scratch_path ("listing.txt");
  g_autofree char *arguments = g_strdup_printf (
      "partition --all --format compact --timeout 0.5 --output '%s' %081d 9", path, 0);
  g_autoptr (GMappedFile) listing = NULL;

  g_assert_cmpint (test_run_cli (arguments, NULL, NULL, NULL), ==, 3);
  listing = g_mapped_file_new (path, FALSE, NULL);
  g_assert_nonnull (listing);
  g_assert_cmpuint (g_mapped_file_get_length (listing) % (2 * 81 + 1), ==, 0);
}

static int
run_shell (const char *script, char **out, char **err)
{
  return test_run_program ((const char *[]){ "bash", "-o", "pipefail", "-c", script, cli, NULL },
                           NULL, out, err);
}

static void
test_closed_pipe (void)
{
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  g_assert_cmpint (
      run_shell ("printf '%049d 7' 0 | \"$0\" partition --all --format compact | head -n 3 | wc -l",
                 &out, &err),
      ==, 0);
  g_assert_cmpstr (out, ==, "3\n");
  g_assert_cmpstr (err, ==, "");
}

static void
test_full_output (void)
{
  g_assert_cmpint (run_shell ("\"$0\" product 13 >/dev/full", NULL, NULL), ==, 4);
}

static void
test_endless_input (void)
{
  g_autofree char *err = NULL;

  g_assert_cmpint (run_shell ("\"$0\" product </dev/zero", NULL, &err), ==, 2);
  test_assert_contains (err, "32 MiB");
}

static void
test_languages (void)
{
  g_autofree char *romanian = NULL;
  g_autofree char *english = NULL;
  const char *const commands =
      "\"$0\" partition 156790809 3 --format json; \"$0\" partition 156790889 3 --format json; "
      "\"$0\" partition --check 1a5a6b7c9a0c8c0b9b; \"$0\" mills b4b a4b c4b --format json; "
      "\"$0\" product 1000000000 --format json; \"$0\" bingo --odds; \"$0\" bingo N31N32N33N34";

  g_assert_cmpint (run_shell ("LANGUAGE=ro \"$0\" product 0", NULL, &romanian), ==, 2);
  g_assert_true (g_str_has_prefix (romanian, "Datele nu corespund restricțiilor impuse."));

  /* Results are the same in every language. */
  run_shell (commands, &english, NULL);
  for (const char *const *language = (const char *[]){ "ar", "de", "es", "pt_BR", "ro", NULL };
       *language != NULL; language++)
    {
      g_autofree char *script = g_strdup_printf ("export LANGUAGE=%s; %s", *language, commands);
      g_autofree char *out = NULL;

      run_shell (script, &out, NULL);
      g_assert_cmpstr (out, ==, english);
    }
}

/* The page is in the language that is asked for, even where the user has none. */
static void
test_language_of_a_page (void)
{
  static const char *const pages[][2] = {
    { "de", "Karte 1" }, { "pt-br", "Cartela 1" }, { "es_MX.UTF-8", "Cartón 1" }, { "en", "Card 1" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "LC_ALL=C LANGUAGE=ro \"$0\" bingo --cards 1 --language %s --format pdf | pdftotext -enc UTF-8 - -",
          pages[i][0]);
      g_autofree char *out = NULL;

      g_assert_cmpint (run_shell (script, &out, NULL), ==, 0);
      test_assert_contains (out, pages[i][1]);
    }
}

static void
test_every_catalogue_is_offered (void)
{
  g_autofree char *linguas = test_dup_file (TEST_SOURCE_DIR "/po/LINGUAS");
  g_auto (GStrv) codes = g_strsplit (g_strstrip (linguas), "\n", -1);
  guint n_offered = 0;

  for (char **code = codes; *code != NULL; code++)
    g_assert_cmpstr (tsr_language_find (*code)->code, ==, *code);
  while (tsr_language_list ()[n_offered].code != NULL)
    n_offered++;
  g_assert_cmpuint (n_offered, ==, g_strv_length (codes) + 1);
}

static void
test_cli_binds_at_once (void)
{
  g_autofree char *out = NULL;

  g_setenv ("LD_BIND_NOW", "1", TRUE);
  g_assert_cmpint (test_run_cli ("product 13", NULL, &out, NULL), ==, 0);
  g_unsetenv ("LD_BIND_NOW");
  g_assert_cmpstr (out, ==, "4 4 5\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/cli/case/%u", i);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/cli/help", test_help);
  g_test_add_func ("/cli/output-files", test_output_files);
  g_test_add_func ("/cli/failed-export-keeps-file", test_failed_export_keeps_file);
  g_test_add_func ("/cli/listing-outlives-its-timeout", test_listing_outlives_its_timeout);
  g_test_add_func ("/cli/closed-pipe", test_closed_pipe);
  g_test_add_func ("/cli/full-output", test_full_output);
  g_test_add_func ("/cli/endless-input", test_endless_input);
  g_test_add_func ("/cli/languages", test_languages);
  g_test_add_func ("/cli/language-of-a-page", test_language_of_a_page);
  g_test_add_func ("/cli/every-catalogue-is-offered", test_every_catalogue_is_offered);
  g_test_add_func ("/cli/binds-at-once", test_cli_binds_at_once);
  return g_test_run ();
}
