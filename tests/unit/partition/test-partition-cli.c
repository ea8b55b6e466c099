/* SPDX-License-Identifier: MIT */

#include "support/test-support.h"

#define ZEROS_4X4 "0000000000000000"

static char *
run (const char *arguments, const char *input, int status, char **err)
{
  g_autofree char *command = g_strconcat ("partition ", arguments, NULL);
  char *out = NULL;

  g_assert_cmpint (test_run_cli (command, input, &out, err), ==, status);
  return out;
}

static void
assert_prints (const char *arguments, int status, const char *expected)
{
  g_autofree char *out = run (arguments, NULL, status, NULL);

  g_assert_cmpstr (out, ==, expected);
}

static void
test_examples (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("examples.tsv", TRUE);
  guint n_tried = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const char *const *row = rows->pdata[i];
      const gboolean is_none = g_str_equal (row[2], "None");
      g_autofree char *out = NULL;

      if (g_str_equal (row[0], "partition"))
        {
          out = run ("--format compact", row[1], is_none ? 1 : 0, NULL);
          g_assert_cmpstr (g_strchomp (out), ==, row[2]);
        }
      else if (g_str_equal (row[0], "partition --check"))
        {
          out = run ("--check", row[1], 1, NULL);
          test_assert_contains (out, strstr (row[3], "connected") != NULL
                                         ? "Group b is not connected"
                                         : "group b has 4 and group c has 2");
        }
      n_tried += out != NULL;
    }
  g_assert_cmpuint (n_tried, ==, 7);
}

static void
test_solve (void)
{
  g_autofree char *reason = NULL;
  g_autofree char *none = run ("156790889 3", NULL, 1, &reason);

  g_assert_cmpstr (none, ==, "None\n");
  test_assert_contains (reason, "53");
  assert_prints ("156790809 3", 0, "1a 5a 6b\n7c 9a 0b\n8c 0c 9b\n");
  assert_prints ("--groups 2 12./.30", 0, "1a 2a .\n. 3b 0b\n");
  assert_prints ("--format compact 12./.30 2", 0, "1a2a./.3b0b\n");
  assert_prints (
      "--format json 12./.30 2", 0,
      "{\"rows\":2,\"columns\":3,\"groups\":2,\"size\":2,\"sum\":3,\"grid\":[[1,2,null],[null,3,0]],\"solution\":[[\"a\",\"a\",null],[null,\"b\",\"b\"]]}\n");
  assert_prints (
      "--format json 7 2", 1,
      "{\"rows\":1,\"columns\":1,\"groups\":2,\"size\":null,\"sum\":null,\"grid\":[[7]],\"solution\":null,\"reason\":\"totals\",\"checked\":true}\n");
  assert_prints ("156790809 2000000000", 1, "None\n");
  assert_prints ("156790809 --groups 0", 2, "");
}

static void
test_check (void)
{
  assert_prints ("--check 1a5a6b7c9a0b8c0c9b", 0, "Valid\n");
  assert_prints ("--check 1Z5Z6q7ab9z0q8ab0ab9q 3", 0, "Valid\n");
  assert_prints ("--check 1a5a6b7c9a0b8c0c9b 4", 1,
                 "The number of groups is 3, but it should be 4.\n");
  assert_prints ("--check 1x2x3y4y", 1,
                 "The groups differ in sum: group y has 7 and group x has 3.\n");
  assert_prints (
      "--check --format json 1a1a1b1b", 0,
      "{\"valid\":true,\"broken_rule\":null,\"puzzle\":\"partition\",\"text\":\"1a 1a\\n1b 1b\\n2\"}\n");
  assert_prints ("--check 156790809 3", 2, "");
}

static void
test_count (void)
{
  g_autofree char *json = run ("--count --format json " ZEROS_4X4 " 4", NULL, 0, NULL);

  test_assert_contains (json, "\"count\":\"117\",\"checked\":true");
  assert_prints ("--count " ZEROS_4X4 " 2", 0, "70\n");
  assert_prints ("--count 156790889 3", 0, "0\n");
  assert_prints ("--count 0220191029009212 2", 0, "0\n");
}

static void
assert_listed (const char *arguments, const char *separator, guint n_expected)
{
  g_autofree char *out = run (arguments, ZEROS_4X4 " 4", 0, NULL);
  g_auto (GStrv) items = g_strsplit (g_strchomp (out), separator, -1);

  g_assert_cmpuint (g_strv_length (items), ==, n_expected);
}

static void
assert_listed_in_json (const char *arguments, int status, guint n_expected, gboolean complete)
{
  g_autofree char *out = run (arguments, NULL, status, NULL);
  g_autoptr (JsonObject) object = tsr_json_parse_object (out, NULL);

  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "solutions")), ==,
                    n_expected);
  g_assert_cmpint (json_object_get_boolean_member (object, "complete"), ==, complete);
}

static void
test_all (void)
{
  assert_listed ("--all", "\n\n", 117);
  assert_listed ("--all --format compact", "\n", 117);
  assert_listed ("--all --limit 5", "\n\n", 5);
  assert_listed ("--limit 1", "\n\n", 1);
  assert_listed ("--limit 1000000", "\n\n", 117);
  assert_prints ("--all 0220191029009212 2", 1, "None\n");
  assert_prints ("--limit 0 0000 2", 2, "");
  assert_listed_in_json ("--all --format json 000000000 3", 0, 10, TRUE);
  assert_listed_in_json ("--limit 4 --format json 000000000 3", 0, 4, FALSE);
  assert_listed_in_json ("--all --format json 000000000 2", 1, 0, TRUE);
}

/* There are far more solutions than any machine lists or counts in the time. */
static void
test_timeout (void)
{
  g_autofree char *zeros = g_strnfill (400, '0');
  g_autofree char *listed =
      run ("--all --groups 20 --timeout 0.05 --format compact", zeros, 3, NULL);
  g_autofree char *counted = run ("--count --groups 20 --timeout 0.05", zeros, 3, NULL);

  g_assert_cmpuint (strlen (listed) % (2 * 400 + 1), ==, 0);
  g_assert_cmpstr (counted, ==, "");
}

static void
test_proof (void)
{
  static const char *const damaged[] = {
    "",
    "None",
    "{\"proof\":2,\"reason\":\"cell\"}",
    "{\"proof\":1,\"reason\":\"luck\"}",
    "{\"proof\":1,\"reason\":\"cover\",\"numbers\":[1.5,null]}",
  };
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "“pröof”.json", NULL);
  g_autofree char *prove = g_strdup_printf ("--proof '%s' 0220/1910/2900/9212 2", path);
  g_autofree char *solve = g_strdup_printf ("--proof '%s' 1111 2", path);
  g_autofree char *check = g_strdup_printf ("--check-proof '%s' 0220/1910/2900/9212 2", path);
  g_autofree char *check_other = g_strdup_printf ("--check-proof '%s' " ZEROS_4X4 " 2", path);
  g_autofree char *json = run ("--format json 9001 2", NULL, 1, NULL);
  g_autofree char *flaw = NULL;

  test_assert_contains (json, "\"solution\":null,\"reason\":\"too-high\",\"checked\":true}");
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_free (run (solve, NULL, 0, NULL));
  assert_prints (check, 4, "");

  assert_prints (prove, 1, "None\n");
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  assert_prints (check, 0, "Valid\n");
  flaw = run (check_other, NULL, 1, NULL);
  g_assert_true (g_str_has_suffix (flaw, ".\n"));

  for (guint i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_assert_true (g_file_set_contents (path, damaged[i], -1, NULL));
      assert_prints (check, 1, "The file is not a proof.\n");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/cli/examples", test_examples);
  g_test_add_func ("/partition/cli/solve", test_solve);
  g_test_add_func ("/partition/cli/check", test_check);
  g_test_add_func ("/partition/cli/proof", test_proof);
  g_test_add_func ("/partition/cli/count", test_count);
  g_test_add_func ("/partition/cli/all", test_all);
  g_test_add_func ("/partition/cli/timeout", test_timeout);
  return g_test_run ();
}
