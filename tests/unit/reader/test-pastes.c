/* SPDX-License-Identifier: MIT */

/* The cases of tests/data/inputs.jsonl and pastes.jsonl, whose members its README describes. */

#include "core/tsr-error.h"
#include "reader-support.h"

static const char *
get_string (JsonObject *paste, const char *name)
{
  return json_object_get_string_member_with_default (paste, name, NULL);
}

static void
check_items (JsonObject *paste, const TsrInput *list, TsrOptions *options)
{
  JsonArray *items = json_object_get_array_member (paste, "items");

  g_assert_null (list->state);
  g_assert_nonnull (list->items);
  g_assert_cmpuint (g_strv_length (list->items), ==, json_array_get_length (items));
  for (guint i = 0; list->items[i] != NULL; i++)
    {
      g_auto (TsrInput) input = { 0 };
      g_autoptr (GError) error = NULL;

      g_assert_cmpstr (list->items[i], !=, "");
      tsr_options_set_uint (options, "item", i + 1);
      test_read_input (&input, get_string (paste, "puzzle"), get_string (paste, "text"), options,
                       &error);
      g_assert_no_error (error);
      g_assert_null (input.items);
      test_assert_same_puzzle (input.state, json_array_get_string_element (items, i),
                               get_string (paste, "text"));
    }
}

static void
check_paste (JsonObject *paste)
{
  const char *text = get_string (paste, "text");
  g_autoptr (TsrOptions) options = tsr_options_new (NULL);
  g_autoptr (GError) error = NULL;
  g_auto (TsrInput) input = { 0 };

  if (json_object_has_member (paste, "options"))
    {
      JsonArray *words = json_object_get_array_member (paste, "options");

      tsr_options_set (options, json_array_get_string_element (words, 0) + strlen ("--"),
                       json_array_get_string_element (words, 1));
    }
  test_read_input (&input, get_string (paste, "puzzle"), text, options, &error);

  if (json_object_has_member (paste, "refusal"))
    {
      g_assert_error (error, TSR_ERROR, TSR_ERROR_INPUT);
      test_assert_contains (error->message, get_string (paste, "refusal"));
    }
  else if (json_object_has_member (paste, "items"))
    check_items (paste, &input, options);
  else if (json_object_get_null_member (paste, "clean"))
    g_assert_null (input.state);
  else if (error != NULL && json_object_has_member (paste, "may_refuse"))
    test_assert_contains (error->message, "Line ");
  else
    {
      g_assert_no_error (error);
      g_assert_nonnull (input.state);
      test_assert_same_puzzle (input.state, get_string (paste, "clean"), text);
      if (json_object_has_member (paste, "note"))
        g_assert_cmpstr (input.note, ==, get_string (paste, "note"));
    }
}

static void
test_file (gconstpointer name)
{
  g_autofree char *path = test_data_path (name);
  g_autofree char *contents = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  lines = g_strsplit (g_strchomp (contents), "\n", -1);
  g_assert_nonnull (lines[0]);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (JsonObject) paste = tsr_json_parse_object (lines[i], NULL);

      g_test_message ("%s", lines[i]);
      check_paste (paste);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/reader/pastes/inputs", "inputs.jsonl", test_file);
  g_test_add_data_func ("/reader/pastes/more", "pastes.jsonl", test_file);
  return g_test_run ();
}
