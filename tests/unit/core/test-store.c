/* SPDX-License-Identifier: MIT */

#include "core/io/tsr-store.h"
#include "core/model/tsr-document.h"
#include "core/tsr-error.h"
#include "puzzles/tsr-registry.h"
#include "support/test-support.h"

/* The numbers from 1 to @length, as products. */
static TsrHistory *
count_up (guint length)
{
  TsrHistory *history = NULL;

  for (guint n = 1; n <= length; n++)
    {
      g_autofree char *text = g_strdup_printf ("%u", n);
      g_autoptr (TsrState) state = test_read (tsr_registry_find ("product"), text, NULL);

      if (history == NULL)
        history = tsr_history_new (state);
      else
        tsr_history_push (history, state);
    }
  return history;
}

static void
assert_state (const TsrHistory *history, guint position, const char *expected)
{
  const TsrState *state = tsr_history_get (history, position);
  g_autofree char *text = state->puzzle->serialize (state);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_history_is_bounded (void)
{
  g_autoptr (TsrHistory) history = count_up (TSR_HISTORY_MAX_STATES + 2);

  g_assert_cmpuint (tsr_history_get_length (history), ==, TSR_HISTORY_MAX_STATES);
  assert_state (history, 0, "3");
  tsr_history_seek (history, 1);
  tsr_history_push (history, tsr_history_get (history, 4));
  g_assert_cmpuint (tsr_history_get_length (history), ==, 3);
  assert_state (history, 2, "7");
}

static void
test_undo_and_redo_are_kept (void)
{
  g_autoptr (TsrHistory) history = count_up (5);
  g_autoptr (TsrHistory) reopened = NULL;
  g_autofree char *text = NULL;
  g_autoptr (JsonObject) extras = json_object_new ();
  g_autoptr (JsonObject) members = NULL;

  json_object_set_string_member (extras, "origin", "file:///a%20\"b\"");
  tsr_history_seek (history, 2);
  text = tsr_store_serialize (history, extras);
  g_assert_true (tsr_store_recognize (text));
  reopened = tsr_store_parse (text, tsr_registry_list (), &members, NULL);
  g_assert_cmpstr (json_object_get_string_member (members, "origin"), ==, "file:///a%20\"b\"");
  g_assert_cmpuint (tsr_history_get_position (reopened), ==, 2);
  assert_state (reopened, 0, "1");
  assert_state (reopened, 2, "3");
  assert_state (reopened, 4, "5");
}

static void
test_every_truncation_is_refused (void)
{
  g_autoptr (TsrHistory) history = count_up (2);
  g_autofree char *text = tsr_store_serialize (history, NULL);

  for (gsize length = strlen (text) - 2; length > 0; length--)
    {
      g_autoptr (GError) error = NULL;

      text[length] = '\0';
      g_assert_null (tsr_store_parse (text, tsr_registry_list (), NULL, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_DAMAGED);
    }
}

static void
test_two_documents_are_refused (void)
{
  g_autoptr (TsrHistory) history = count_up (2);
  g_autofree char *text = tsr_store_serialize (history, NULL);
  g_autofree char *twice = g_strconcat (text, text, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (tsr_store_parse (twice, tsr_registry_list (), NULL, &error));
  g_assert_error (error, TSR_ERROR, TSR_ERROR_DAMAGED);
}

static GFile *
create_file (const char *content)
{
  GFile *file = g_file_new_build_filename (g_get_home_dir (), "old.tessera", NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), content, -1, NULL));
  return file;
}

static void
assert_never_replaced (const char *content, TsrError code)
{
  g_autoptr (GFile) file = create_file (content);
  g_autoptr (GError) error = NULL;

  g_assert_false (tsr_store_check_replaceable (file, tsr_registry_list (), &error));
  g_assert_error (error, TSR_ERROR, (int) code);
}

static void
test_unreadable_files_stay (void)
{
  assert_never_replaced ("{\"format\":\"tessera\",\"version\":99,\"tabs\":[]}",
                         TSR_ERROR_NEWER_VERSION);
  assert_never_replaced ("{\"format\":\"tessera\",\"version\":1,\"puz", TSR_ERROR_DAMAGED);
  assert_never_replaced ("{\"format\":\"tessera\",\"version\":1,\"puzzle\":\"mills\",\"state\":7}",
                         TSR_ERROR_DAMAGED);
}

/* Whole means that each member which a release stored is there again, with the same value. */
static void
assert_holds (JsonNode *saved, JsonNode *stored)
{
  if (JSON_NODE_HOLDS_OBJECT (stored))
    {
      JsonObjectIter members;
      const char *name;
      JsonNode *member;

      json_object_iter_init (&members, json_node_get_object (stored));
      while (json_object_iter_next (&members, &name, &member))
        {
          g_assert_true (json_object_has_member (json_node_get_object (saved), name));
          assert_holds (json_object_get_member (json_node_get_object (saved), name), member);
        }
    }
  else if (JSON_NODE_HOLDS_ARRAY (stored))
    {
      g_assert_cmpuint (json_array_get_length (json_node_get_array (saved)), ==,
                        json_array_get_length (json_node_get_array (stored)));
      for (guint i = 0; i < json_array_get_length (json_node_get_array (stored)); i++)
        assert_holds (json_array_get_element (json_node_get_array (saved), i),
                      json_array_get_element (json_node_get_array (stored), i));
    }
  else
    {
      g_autofree char *saved_value = json_to_string (saved, FALSE);
      g_autofree char *stored_value = json_to_string (stored, FALSE);

      g_assert_cmpstr (saved_value, ==, stored_value);
    }
}

static void
test_released_document (gconstpointer name)
{
  g_autofree char *path =
      g_strdup_printf ("%s/tests/data/documents/%s.tessera", TEST_SOURCE_DIR, (const char *) name);
  g_autofree char *stored = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (JsonObject) members = NULL;
  g_autoptr (TsrDocument) document = NULL;
  g_autoptr (JsonObject) extras = NULL;
  g_autoptr (TsrHistory) history = NULL;
  g_autoptr (JsonNode) stored_json = NULL;
  g_autoptr (JsonNode) saved_json = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_get_contents (path, &stored, NULL, NULL));
  history = tsr_store_parse (stored, tsr_registry_list (), &members, &error);
  g_assert_no_error (error);
  document = tsr_document_restore ("id", tsr_history_copy (history), members);
  extras = tsr_document_describe (document);
  saved = tsr_store_serialize (tsr_document_get_history (document), extras);
  stored_json = json_from_string (stored, NULL);
  saved_json = json_from_string (saved, NULL);
  /* A bingo game of release 1.0 gains its set of cards. */
  g_assert_cmpint (json_object_get_int_member (json_node_get_object (saved_json), "version"), ==,
                   g_str_equal (name, "v1-bingo") ? 4 : ((const char *) name)[1] - '0');
  json_object_remove_member (json_node_get_object (stored_json), "version");
  assert_holds (saved_json, stored_json);
}

int
main (int argc, char **argv)
{
  static const char *const released[] = { "v1-partition",   "v1-partition-play",
                                          "v1-mills",       "v1-product",
                                          "v1-bingo",       "v2-partition-collection",
                                          "v3-mills-study", "v4-bingo-evening",
                                          "v4-bingo-words" };

  test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (released); i++)
    {
      g_autofree char *path = g_strconcat ("/store/released/", released[i], NULL);

      g_test_add_data_func (path, released[i], test_released_document);
    }
  g_test_add_func ("/store/history-is-bounded", test_history_is_bounded);
  g_test_add_func ("/store/undo-and-redo-are-kept", test_undo_and_redo_are_kept);
  g_test_add_func ("/store/every-truncation-is-refused", test_every_truncation_is_refused);
  g_test_add_func ("/store/two-documents", test_two_documents_are_refused);
  g_test_add_func ("/store/unreadable-files-stay", test_unreadable_files_stay);
  return g_test_run ();
}
