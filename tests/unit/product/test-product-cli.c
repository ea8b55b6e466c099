/* SPDX-License-Identifier: MIT */

#include "support/test-support.h"

static void
assert_prints (const char *arguments, const char *expected)
{
  g_autofree char *command = g_strconcat ("product ", arguments, NULL);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status = test_run_cli (command, NULL, &out, &err);

  g_assert_cmpstr (out, ==, expected != NULL ? expected : "");
  g_assert_cmpint (status, ==, expected != NULL ? 0 : 2);
  if (expected == NULL)
    test_assert_contains (err, "The input does not meet the constraints. ");
}

static void
test_examples (void)
{
  g_autoptr (GPtrArray) rows = test_read_table ("examples.tsv", TRUE);
  guint n_tested = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      g_autofree char *line = g_strconcat (row[2], "\n", NULL);

      if (g_str_equal (row[0], "product"))
        {
          assert_prints (row[1], g_str_equal (row[2], "invalid") ? NULL : line);
          n_tested++;
        }
    }

  g_assert_cmpuint (n_tested, >=, 6);
}

static void
test_parts (void)
{
  assert_prints ("--parts 1 13", "13\n");
  assert_prints ("--parts 5 3", "0 0 1 1 1\n");
  assert_prints ("--parts any 20", "2 3 3 3 3 3 3\n");
  assert_prints ("--parts 2 13 k=5", "6 7\n");
  assert_prints ("--parts 0 13", NULL);
  assert_prints ("--parts 2.5 13", NULL);
  assert_prints ("--parts any 1000000000",
                 "333333332*3 + 4\nproduct 3^333333332 * 4\ndigits 159040419\n");
}

static void
test_unbounded (void)
{
  assert_prints ("--unbounded 30000000000000000000001",
                 "10000000000000000000000 10000000000000000000000 10000000000000000000001\n");
  assert_prints ("30000000000000000000001", NULL);
}

static void
test_json (void)
{
  assert_prints ("--format json 13",
                 "{\"n\":\"13\",\"k\":\"3\",\"unbounded\":false,\"parts\":[\"4\",\"4\",\"5\"],"
                 "\"groups\":[{\"size\":\"4\",\"count\":\"2\"},{\"size\":\"5\",\"count\":\"1\"}],"
                 "\"product\":\"80\",\"powers\":\"4^2 * 5\",\"digits\":\"2\"}\n");
  assert_prints ("--format json --parts 10000 100000",
                 "{\"n\":\"100000\",\"k\":\"10000\",\"unbounded\":false,\"parts\":null,"
                 "\"groups\":[{\"size\":\"10\",\"count\":\"10000\"}],"
                 "\"product\":null,\"powers\":\"10^10000\",\"digits\":\"10001\"}\n");
}

static void
test_steps (void)
{
  assert_prints ("--steps --split 2+4+7 13",
                 "2 * 4 * 7 = 56\n3 * 4 * 6 = 72\n4 * 4 * 5 = 80\n4 4 5\n");
  assert_prints ("--steps --split 1+99 100", "1 * 99 = 99\n50 * 50 = 2500\n50 50\n");
  assert_prints ("--steps --split 1+2 13", NULL);
}

static void
test_range (void)
{
  assert_prints ("--range 12-13", "12\t4 4 4\t64\n13\t4 4 5\t80\n");
  assert_prints ("--range 1–2 --parts 2 --format csv", "n,split,product\n1,0 1,0\n2,1 1,1\n");
  assert_prints ("--range 10^9-1e9 --parts any", "1000000000\t333333332*3 + 4\t3^333333332 * 4\n");
  g_assert_cmpint (test_run_cli ("product --range 5", NULL, NULL, NULL), ==, 2);
  g_assert_cmpint (test_run_cli ("product --range 0-5", NULL, NULL, NULL), ==, 2);
  g_assert_cmpint (test_run_cli ("product --range 9-5", NULL, NULL, NULL), ==, 2);
  g_assert_cmpint (test_run_cli ("product --range 1-1001 --format pdf", NULL, NULL, NULL), ==, 2);
  g_assert_cmpint (test_run_cli ("product --range 1-5 13", NULL, NULL, NULL), ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/product/cli/examples", test_examples);
  g_test_add_func ("/product/cli/parts", test_parts);
  g_test_add_func ("/product/cli/unbounded", test_unbounded);
  g_test_add_func ("/product/cli/json", test_json);
  g_test_add_func ("/product/cli/steps", test_steps);
  g_test_add_func ("/product/cli/range", test_range);
  return g_test_run ();
}
