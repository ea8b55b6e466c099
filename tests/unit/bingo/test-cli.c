/* SPDX-License-Identifier: MIT */

#include "support/test-support.h"

#define CALLS "N42 N34 O66 N40 B6 O65 O63 N41 B3 G54 N45 I16 O67 N31 I28 B2 B14 G51 N36 N33 I23 B11"
#define CARD "'1 16 31 46 61 2 17 32 47 62 3 18 0 48 63 4 19 34 49 64 5 20 35 50 65'"

static char *
run (const char *arguments)
{
  g_autofree char *command = g_strconcat ("bingo ", arguments, NULL);
  char *out = NULL;

  g_assert_cmpint (test_run_cli (command, NULL, &out, NULL), ==, 0);
  return out;
}

static void
test_outcomes (void)
{
  static const struct
  {
    const char *arguments;
    int status;
    const char *out;
    const char *err;
  } cases[] = {
    { "bingo O61 B2 N36 G47 I16", 0, "\n2 16 0 47 61\n", "" },
    { "bingo --format json --pattern corners 1 2 61 31 62", 0, "\"winning_call\":5", "" },
    { "bingo B1 I16 G46", 1, "None\n", "B×1, I×1, N×0, G×1, O×0" },
    { "bingo B16", 2, "", "not in column B" },
    { "bingo --pattern x..../...../...../...../..... O61", 1, "None\n", "" },
    { "bingo --pattern x..../...../...../...../..... --rotations O61", 0, " 61\n", "" },
    { "bingo --odds", 0, "\n4\t0.0000032910\t0.0000032910\n", "" },
    { "bingo --odds --pattern blackout --format csv", 0, "\n75,0.3200000000,1.0000000000\n", "" },
    { "bingo --odds --pattern star", 2, "", "must be one of" },
    { "bingo --cards 2 --win-on 12 --format csv " CALLS, 0, ",12,,,,,,\n", "" },
    { "bingo --cards 2 --win-on 3 " CALLS, 1, "None\n", "8, 11–22" },
    { "bingo --cards 2 --win-on 3 --format json " CALLS, 1, "\"possible_calls\":[8,11,", "" },
    { "bingo --cards 1 --seed 7 --format csv 10 17 34 48 66", 0,
      ",69,5,7,,,line,,B10 I17 N34 G48 O66\n", "" },
    { "bingo --cards 10001", 2, "", "--cards" },
    { "bingo --cards 5 --winner 2", 2, "", "--win-on" },
    { "bingo --cards 5 --win-on 12 --winner 6 " CALLS, 2, "", "--winner" },
    { "bingo --check " CARD " 1 2 70 3 4 5 6", 0, "6\n", "" },
    { "bingo --check " CARD " 1 2 3 4", 1, "None\n", "B5" },
    { "bingo --check 4 --win-on 12 --winner 4 --seed 1 " CALLS, 0, "12\n", "" },
    { "bingo --check 4 " CALLS, 2, "", "--seed" },
    { "bingo --simulate 1 --seed 1", 0, "41.", "" },
    { "bingo --simulate 10000 --games 100000000 --timeout 0.1", 3, "", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *out = NULL;
      g_autofree char *err = NULL;

      g_test_message ("%s", cases[i].arguments);
      g_assert_cmpint (test_run_cli (cases[i].arguments, NULL, &out, &err), ==, cases[i].status);
      test_assert_contains (out, cases[i].out);
      test_assert_contains (err, cases[i].err);
    }
}

/* Hosts keep the seed of cards that they have printed, so these can never change. */
static void
test_seed_is_stable (void)
{
  g_autofree char *fair = run ("--cards 1 --seed 7");
  g_autofree char *one_thread =
      run ("--cards 500 --win-on 20 --winner 3 --seed 7 --threads 1 " CALLS);
  g_autofree char *four_threads =
      run ("--cards 500 --win-on 20 --winner 3 --seed 7 --threads 4 " CALLS);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, one_thread, -1);

  g_assert_cmpstr (
      fair, ==, "10 17 34 48 66\n15 28 44 46 75\n12 20 0 50 71\n8 30 35 54 63\n11 21 36 60 69\n");
  g_assert_cmpstr (one_thread, ==, four_threads);
  g_assert_cmpstr (digest, ==, "d01fd81ce26e771b36d566b146f4087730cd9592");
}

static void
test_check_finds_the_printed_card (void)
{
  g_autofree char *set = run ("--cards 9 --win-on 15 --seed 2 --format json " CALLS);
  g_autofree char *claim = run ("--check 9 --win-on 15 --seed 2 --format json " CALLS);
  g_autoptr (JsonObject) set_object = tsr_json_parse_object (set, NULL);
  g_autoptr (JsonObject) claim_object = tsr_json_parse_object (claim, NULL);
  JsonArray *cards = json_object_get_array_member (set_object, "cards");

  g_assert_cmpuint (json_array_get_length (cards), ==, 9);
  g_assert_true (json_node_equal (json_array_get_element (cards, 8),
                                  json_object_get_member (claim_object, "card")));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bingo/cli/outcomes", test_outcomes);
  g_test_add_func ("/bingo/cli/seed-is-stable", test_seed_is_stable);
  g_test_add_func ("/bingo/cli/check-finds-the-printed-card", test_check_finds_the_printed_card);
  return g_test_run ();
}
