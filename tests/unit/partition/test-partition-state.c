/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "puzzles/partition/model/partition-state.h"
#include "puzzles/partition/operations/partition-sums.h"
#include "support/test-support.h"

static void
assert_state (TsrState *owned, const char *expected)
{
  g_autoptr (TsrState) state = owned;
  g_autofree char *text = partition_puzzle.serialize (state);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_edits (void)
{
  g_autoptr (TsrState) state = test_read (&partition_puzzle, "1a2a/.4b 2", NULL);
  const PartitionState *start = (PartitionState *) state;

  assert_state (partition_state_with_cell (start, 2, 9), "12\n94\n2");
  assert_state (partition_state_with_groups (start, 3), "12\n.4\n3");
  assert_state (partition_state_with_size (start, 3, 3), "120\n.40\n000\n2");
  assert_state (partition_state_with_size (start, 2, 1), "1\n.\nk=2");
  assert_state (partition_state_with_zeros (start), "00\n00\n2");
  assert_state (partition_state_with_mode (start, PARTITION_MODE_PLAY), "1a 2a\n. 4b\n2");
}

static void
test_random_digits (void)
{
  g_autoptr (TsrState) state = test_read (&partition_puzzle, "0000/0..0/0..0/0000 6", NULL);
  guint digits_seen = 0;

  for (guint seed = 0; seed < 50; seed++)
    {
      g_autoptr (TsrState) filled =
          partition_state_with_random_digits ((PartitionState *) state, seed);
      const PartitionGrid *grid = &((PartitionState *) filled)->grid;
      PartitionTarget target;

      g_assert_true (partition_grid_get_target (grid, &target));
      g_assert_cmpuint (target.size, ==, 2);
      g_assert_cmpuint (grid->cells[5], ==, PARTITION_HOLE);
      digits_seen |= 1U << grid->cells[0] | 1U << grid->cells[15];
    }
  g_assert_cmphex (digits_seen, ==, 0x3ff);
}

static TsrState *
load (const char *json, GError **error)
{
  g_autoptr (JsonObject) object = tsr_json_parse_object (json, NULL);

  return partition_puzzle.load (object, error);
}

static void
test_saved_form (void)
{
  const char *json =
      "{\"rows\":2,\"columns\":2,\"groups\":5,\"cells\":\"12.4\",\"mode\":\"set\",\"labels\":\"x ab x \"}";
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  TsrState *state = load (json, NULL);
  g_autofree char *saved = NULL;

  partition_puzzle.save (state, json_builder_begin_object (builder));
  saved = tsr_json_to_string (json_builder_end_object (builder), FALSE);
  g_assert_cmpstr (saved, ==, json);
  assert_state (state, "1x 2ab\n. 4x\n5");
}

static void
test_damaged_forms (void)
{
  static const char *const members[] = {
    "\"rows\":0,\"groups\":1,\"cells\":\"\"",
    "\"rows\":1,\"groups\":0,\"cells\":\"12\"",
    "\"rows\":1,\"groups\":1,\"cells\":\"1\"",
    "\"rows\":1,\"groups\":1,\"cells\":\"12x\"",
    "\"rows\":1,\"groups\":1,\"cells\":\"12\",\"mode\":\"fly\"",
    "\"rows\":1,\"groups\":1,\"cells\":\"12\",\"labels\":\"a \"",
    "\"rows\":1,\"groups\":1,\"cells\":\"12\",\"labels\":\"a a a \"",
    "\"rows\":1,\"groups\":1,\"cells\":\"12\",\"labels\":\"a 7 \"",
    "\"rows\":1,\"groups\":1,\"cells\":\"12\",\"game\":7",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *json = g_strdup_printf ("{\"columns\":2,%s}", members[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (load (json, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_DAMAGED);
    }
}

static void
test_target (void)
{
  g_autoptr (TsrState) state = test_read (&partition_puzzle, "156790809 3", NULL);
  g_autofree char *text = NULL;

  g_assert_true (partition_describe_target (&((PartitionState *) state)->grid, &text));
  g_assert_cmpstr (text, ==, "Total 45: each group needs 3 cells and a sum of 15.");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/state/edits", test_edits);
  g_test_add_func ("/partition/state/random-digits", test_random_digits);
  g_test_add_func ("/partition/state/saved-form", test_saved_form);
  g_test_add_func ("/partition/state/damaged-forms", test_damaged_forms);
  g_test_add_func ("/partition/state/target", test_target);
  return g_test_run ();
}
