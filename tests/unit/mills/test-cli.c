/* SPDX-License-Identifier: MIT */

#include "mills-support.h"

/* A win in 25, after 80 plies with no removal. */
#define LATE_WIN "********/*O******/O*@O*@@* w m s 3 0 3 0 0 80 50"

static void
test_answers (void)
{
  static const char *const cases[][2] = {
    { "mills b4b a4b c4b", "1\n" },
    { "mills '[]'", "0\n" },
    { "mills --perft 2 'white a7 c3 d7; black b6 d2 d6 f4; turn white; hand 0 0'", "848\n" },
    { "mills --perft 2 'white; black; turn white; hand 9 9'", "552\n" },
    { "mills --perft 1 '********/OOO@@*@O/******** w p r 4 5 3 6 1 0 4'", "3\n" },
    { "mills --best 'white a4 d2 d7 g4; black a1 d1 g1 g7; turn black'", "None\n" },
    { "mills --sanmill 1. d6 f4", "********/O*@*****/******** w p p 1 8 1 8 0 0 0 0 0 0 0 0 2\n" },
    { "mills --record 1.D6 F4", "1. d6 f4 *\n" },
    { "mills --build-tables 6", "Tables ready for up to 6 men\n" },
    { "mills --verify-tables", "Valid\n" },
    { "mills a7w b6w c5w", "0\n" },
    { "mills --rules twelve a7w b6w c5w", "1\n" },
    { "mills --rules six d5w d6w c5w e5w", "1\n" },
    { "mills --rules six --perft 2 '[]'", "240\n" },
    { "mills --rules Lasker --record d6 f4 d6-d5",
      "[Variant \"lasker\"]\n\n1. d6 f4\n2. d6-d5 *\n" },
    { "mills --rules double-takes-two --best --depth 1 'white a4 a7 d1 g1; black b2 g7; hand 1 1'",
      "a1xb2xg7\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *out = NULL;

      g_assert_cmpint (test_run_cli (cases[i][0], NULL, &out, NULL), ==, 0);
      g_assert_cmpstr (out, ==, cases[i][1]);
    }
}

static JsonObject *
run_for_json (const char *arguments, const char *input)
{
  g_autofree char *out = NULL;

  g_assert_cmpint (test_run_cli (arguments, input, &out, NULL), ==, 0);
  return tsr_json_parse_object (out, NULL);
}

static void
test_best_proved (void)
{
  g_autoptr (JsonObject) won = run_for_json ("mills --best --timeout 60 --format json",
                                             "white b6 d2 f6; black b4 d6 f2; turn black");
  g_autoptr (JsonObject) lost =
      run_for_json ("mills --best --format json", "white a1 a4; black d1 d2 g7");

  g_assert_cmpstr (json_object_get_string_member (won, "result"), ==, "win");
  g_assert_cmpint (json_object_get_int_member (won, "plies"), ==, 7);
  g_assert_cmpstr (json_object_get_string_member (lost, "result"), ==, "loss");
  g_assert_cmpint (json_object_get_int_member (lost, "plies"), ==, 0);
  g_assert_true (json_object_get_null_member (lost, "move"));
}

static void
test_best_outlasts_its_timeout (void)
{
  g_autoptr (JsonObject) best =
      run_for_json ("mills --best --timeout 0.05 --format json",
                    "1. d6 f4 2. b4 e4 3. g4 e5 4. e3 c5 5. d5 d7 6. b6 f6");

  g_assert_cmpuint (strlen (json_object_get_string_member (best, "move")), >=, 2);
  g_assert_cmpstr (json_object_get_string_member (best, "result"), ==, "unknown");
  g_assert_true (json_object_get_null_member (best, "plies"));
  g_assert_cmpint (json_object_get_int_member (best, "depth"), >, 0);
  g_assert_cmpint (json_object_get_int_member (best, "nodes"), >, 0);
}

static void
test_analyse_and_review (void)
{
  g_autoptr (JsonObject) values = run_for_json ("mills --analyse --depth 3 --format json", "1. d6");
  g_autofree char *review = NULL;

  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (values, "moves")), ==, 23);
  g_assert_cmpint (test_run_cli ("mills --review --depth 4",
                                 "[FEN \"********/@*****@@/*O**OO** b m s 3 0 3 0 0 0 1\"] b6-d5",
                                 &review, NULL),
                   ==, 0);
  test_assert_contains (review, "1... b6-d5?? {loss 2; ");
}

static void
test_values_from_tables (void)
{
  g_autoptr (JsonObject) won = run_for_json ("mills --best --depth 2 --format json",
                                             "white d2 d3; black b4; turn black; hand 7 8");
  g_autoptr (JsonObject) late = run_for_json ("mills --best --format json", LATE_WIN);
  g_autofree char *moves = NULL;
  g_autofree char *placings = NULL;

  g_assert_cmpstr (json_object_get_string_member (won, "move"), ==, "d1");
  g_assert_cmpstr (json_object_get_string_member (won, "result"), ==, "win");
  g_assert_true (json_object_get_null_member (won, "plies"));
  g_assert_cmpstr (json_object_get_string_member (late, "result"), ==, "draw");
  g_assert_cmpstr (json_object_get_string_member (late, "without_limit"), ==, "win");

  g_assert_cmpint (test_run_cli ("mills --analyse --depth 1", LATE_WIN, &moves, NULL), ==, 0);
  test_assert_contains (moves, "\tdraw (win without the 100-ply limit)\n");
  g_assert_cmpint (test_run_cli ("mills --analyse --depth 1",
                                 "white c4 c5; black c3; turn black; hand 7 8", &placings, NULL),
                   ==, 0);
  test_assert_contains (placings, "e4\twin (draw with the 100-ply limit)\n");
}

static void
test_damaged_table (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_cache_dir (), "tessera", "mills-3v3-end.table2", NULL);
  g_autofree char *out = NULL;
  g_autofree char *advice = NULL;

  g_assert_cmpint (test_run_cli ("mills --build-tables 6", NULL, NULL, NULL), ==, 0);
  test_write_file (path, "TSRMILL");
  g_assert_cmpint (test_run_cli ("mills --verify-tables", NULL, &out, &advice), ==, 1);
  g_assert_cmpstr (out, ==, "mills-3v3-end.table2 is cut short or fails a checksum\n");
  test_assert_contains (advice, "--build-tables");

  g_assert_cmpint (test_run_cli ("mills --build-tables 6", NULL, NULL, NULL), ==, 0);
  g_assert_cmpint (test_run_cli ("mills --verify-tables", NULL, NULL, NULL), ==, 0);
}

static void
test_failures (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *message;
  } cases[] = {
    { "mills a4w h9b", 2, "column 5: “h9” is not a point" },
    { "mills --perft x '[]'", 2, "perft" },
    { "mills --build-tables 19", 2, "from 6 to 18, or “all”" },
    { "mills --build-tables all --rules twelve", 2, "from 6 to 10, not “all”" },
    { "mills --rules eleven '[]'", 2, "not “eleven”" },
    { "mills --rules '' '[]'", 2, "--rules takes one of" },
    { "mills --rules six a1w", 2, "“a1” is not a point" },
    { "mills --rules six '[Variant \"Lasker\"] 1. d6'", 2, "other rules are given too" },
    { "mills --generate 0", 2, "generate" },
    { "mills --goal win '[]'", 2, "--goal needs --generate" },
    { "mills --build-tables all --timeout 0.05", 3, "Memory: 2.7" },
    { "mills --perft 30 --timeout 0.05 '[]'", 3, "topped" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *out = NULL;
      g_autofree char *err = NULL;

      g_assert_cmpint (test_run_cli (cases[i].arguments, NULL, &out, &err), ==, cases[i].status);
      g_assert_cmpstr (out, ==, "");
      test_assert_contains (err, cases[i].message);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/cli/answers", test_answers);
  g_test_add_func ("/mills/cli/best-proved", test_best_proved);
  g_test_add_func ("/mills/cli/best-timeout", test_best_outlasts_its_timeout);
  g_test_add_func ("/mills/cli/analyse-and-review", test_analyse_and_review);
  g_test_add_func ("/mills/cli/values-from-tables", test_values_from_tables);
  g_test_add_func ("/mills/cli/damaged-table", test_damaged_table);
  g_test_add_func ("/mills/cli/failures", test_failures);
  return g_test_run ();
}
