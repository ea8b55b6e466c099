/* SPDX-License-Identifier: MIT */

/* The rules by which documents come, go and come back. */

#include "puzzles/tsr-registry.h"
#include "session-support.h"

/* Asserts the name and number of each document, as in "a.tessera=5* Untitled=13", where a star
 * marks unsaved changes and the selected one is in brackets. */
static void
assert_tabs (TsrSession *session, const char *expected)
{
  g_autoptr (GPtrArray) documents = tsr_session_list (session, tsr_registry_find ("product"));
  g_autoptr (GString) tabs = g_string_new (NULL);

  for (guint i = 0; i < documents->len; i++)
    {
      TsrDocument *document = g_ptr_array_index (documents, i);
      const gboolean is_selected = document == session_get_selected (session);
      g_autofree char *name = tsr_session_dup_name (session, document);

      g_string_append_printf (tabs, "%s%s%s=%u%s%s", i > 0 ? " " : "", is_selected ? "[" : "", name,
                              session_get_number (document),
                              tsr_document_is_modified (document) ? "*" : "",
                              is_selected ? "]" : "");
    }
  g_assert_cmpstr (tabs->str, ==, expected);
}

static void
test_reuse (void)
{
  g_autofree char *path = test_scratch_path ("reuse.tessera");
  TsrSession *session = session_start_afresh ();
  TsrDocument *first = session_paste (session, 20);

  g_assert_true (session_paste (session, 21) == first);
  tsr_document_travel (first, -1);
  assert_tabs (session, "[Untitled=20*]");

  /* Once it has a file, neither undo nor redo leads to another puzzle. */
  g_assert_true (session_save (session, first, path, NULL));
  g_assert_cmpuint (tsr_history_get_length (tsr_document_get_history (first)), ==, 1);

  tsr_document_edit (session_paste (session, 30), session_make_state (31));
  session_paste (session, 40);
  assert_tabs (session, "reuse.tessera=20 Untitled=31* [Untitled 2=40*]");
  session_quit (session);
}

static void
test_unsaved_mark (void)
{
  g_autofree char *path = test_scratch_path ("mark.tessera");
  TsrSession *session = session_start_afresh ();
  TsrDocument *document = session_get_selected (session);

  tsr_document_edit_merging (document, session_make_state (5), "slide");
  g_assert_true (session_save (session, document, path, NULL));
  tsr_document_edit_merging (document, session_make_state (6), "slide");
  assert_tabs (session, "[mark.tessera=6*]");
  tsr_document_travel (document, -1);
  assert_tabs (session, "[mark.tessera=5]");
  tsr_document_travel (document, -1);
  tsr_document_edit (document, session_make_state (7));
  assert_tabs (session, "[mark.tessera=7*]");
  session_quit (session);
}

static void
test_opening_twice (void)
{
  g_autofree char *path = test_scratch_path ("a.tessera");
  TsrSession *session = session_start_afresh ();

  session_write_number (path, 5);
  session_open (session, path);
  session_write_number (path, 6);
  tsr_document_edit (session_open (session, path), session_make_state (7));
  session_open (session, path);
  assert_tabs (session, "[a.tessera=7*]");

  session_write_number (path, 8);
  session_open (session, path);
  assert_tabs (session, "Untitled=7* [a.tessera=8]");
  session_quit (session);
}

static void
test_tabs_come_back (void)
{
  g_autofree char *path = test_scratch_path ("b.tessera");
  TsrSession *session = session_start_afresh ();
  TsrDocument *closed;

  tsr_document_edit (session_get_selected (session), session_make_state (4));
  session_write_number (path, 5);
  session_open (session, path);
  closed = session_paste (session, 6);
  tsr_session_move (session, tsr_session_add_example (session, tsr_registry_find ("product")), 0);
  session_idle (session);
  tsr_session_select (session, closed);
  tsr_session_close (session, closed);
  session_quit (session);

  session = session_start ();
  assert_tabs (session, "Untitled 3=13 Untitled=4* [b.tessera=5]");
  session_quit (session);

  /* What is on screen is no longer what is in the file. */
  session_write_number (path, 9);
  session = session_start ();
  assert_tabs (session, "Untitled 3=13 Untitled=4* [b.tessera=5*]");
  session_quit (session);
}

static void
test_autosave_of_release_1 (void)
{
  g_autofree char *path = test_scratch_path ("c.tessera");
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "tessera", NULL);
  g_autofree char *old_path = g_build_filename (folder, "product.tessera", NULL);
  g_autofree char *old = g_strdup_printf (
      "{\"format\":\"tessera\",\"version\":1,\"puzzle\":\"product\",\"origin\":\"file://%s\",\n"
      "\"state\":{\"n\":\"5\",\"k\":\"3\"},\"undo\":[{\"n\":\"77\",\"k\":\"3\"}],\"redo\":[]}",
      path);
  g_autoptr (GError) error = NULL;
  TsrSession *session;

  session_forget_drafts ();
  g_mkdir_with_parents (folder, 0700);
  test_write_file (old_path, old);
  session_write_number (path, 5);
  session_quit (session_start ());

  session = session_start ();
  assert_tabs (session, "[c.tessera=5*]");
  /* That release let undo lead out of the file's own work. */
  tsr_document_travel (session_get_selected (session), -1);
  assert_tabs (session, "[c.tessera=77*]");
  g_assert_false (session_save (session, session_get_selected (session), NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpuint (session_read_number (path), ==, 5);
  session_quit (session);
}

/* As an example, a new game or a generated puzzle comes. */
static TsrDocument *
generate (TsrSession *session, guint n)
{
  g_autoptr (TsrState) state = session_make_state (n);

  return tsr_session_open_state (session, state, FALSE);
}

static void
test_only_an_example_makes_way (void)
{
  g_autofree char *first = test_scratch_path ("d.tessera");
  g_autofree char *second = test_scratch_path ("e.tessera");
  g_autoptr (TsrState) state = session_make_state (30);
  g_autoptr (TsrHistory) imported = tsr_history_new (state);
  TsrSession *session;

  session_write_number (first, 5);
  session_write_number (second, 6);
  session_quit (session_start_afresh ());
  session = session_start ();
  session_open (session, first);
  generate (session, 20);
  assert_tabs (session, "d.tessera=5 [Untitled=20]");
  session_quit (session);

  session = session_start ();
  tsr_session_open_history (session, imported, FALSE);
  session_open (session, second);
  assert_tabs (session, "d.tessera=5 Untitled=20 Untitled 2=30 [e.tessera=6]");
  session_quit (session);
}

static void
test_paste_stays_unsaved (void)
{
  TsrSession *session = session_start_afresh ();

  session_paste (session, 20);
  generate (session, 30);
  generate (session, 31);
  assert_tabs (session, "Untitled=20* [Untitled 2=31]");
  session_quit (session);
}

static void
test_file_with_a_history (void)
{
  g_autofree char *path = test_scratch_path ("f.tessera");
  g_autoptr (GError) error = NULL;
  TsrSession *session = session_start_afresh ();
  TsrDocument *document;

  test_write_file (path, "{\"format\":\"tessera\",\"version\":1,\"puzzle\":\"product\","
                         "\"state\":{\"n\":\"5\",\"k\":\"3\"},"
                         "\"undo\":[{\"n\":\"77\",\"k\":\"3\"}],\"redo\":[]}");
  session_open (session, path);
  session_quit (session);

  session = session_start ();
  assert_tabs (session, "[f.tessera=5]");
  document = session_get_selected (session);
  tsr_document_travel (document, -1);
  session_open (session, path);
  assert_tabs (session, "[f.tessera=77*]");
  g_assert_false (session_save (session, document, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpuint (session_read_number (path), ==, 5);

  /* Once it has asked, undo leads only through the edits made here. */
  tsr_document_travel (document, 1);
  tsr_document_edit (document, session_make_state (6));
  g_assert_true (session_save (session, document, path, NULL));
  tsr_document_travel (document, -2);
  g_assert_true (session_save (session, document, NULL, NULL));
  g_assert_cmpuint (session_read_number (path), ==, 5);
  session_quit (session);
}

static void
test_failed_save_keeps_the_history (void)
{
  g_autofree char *path = test_scratch_path ("no-such-folder/g.tessera");
  TsrSession *session = session_start_afresh ();
  TsrDocument *document = session_paste (session, 20);

  session_paste (session, 21);
  g_assert_false (session_save (session, document, path, NULL));
  session_paste (session, 22);
  tsr_document_travel (document, -2);
  assert_tabs (session, "[Untitled=20*]");
  session_quit (session);
}

static void
test_changes_during_a_save (void)
{
  g_autofree char *path = test_scratch_path ("h.tessera");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  TsrSession *session = session_start_afresh ();
  TsrDocument *document = session_paste (session, 20);

  session_paste (session, 21);
  tsr_session_save_async (session, document, file, TRUE, NULL, NULL);
  tsr_document_travel (document, -1);
  session_paste (session, 22);
  while (tsr_document_get_file (document) == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_tabs (session, "h.tessera=21 [Untitled 2=22*]");
  session_quit (session);
}

static void
test_refused_text (void)
{
  static const char typo[] = "2\"\\\n\x1f\x7f٤";
  TsrSession *session = session_start_afresh ();

  tsr_document_set_refused_text (session_get_selected (session), "?", FALSE);
  session_paste (session, 20);
  assert_tabs (session, "[Untitled=20*]");
  tsr_document_set_refused_text (session_get_selected (session), typo, TRUE);
  session_quit (session);

  session = session_start ();
  g_assert_cmpstr (tsr_document_get_refused_text (session_get_selected (session)), ==, typo);
  session_paste (session, 21);
  assert_tabs (session, "Untitled=20* [Untitled 2=21*]");
  session_quit (session);
}

static void
test_second_process (void)
{
  TsrSession *first = session_start_afresh ();
  TsrSession *second = session_start ();

  session_paste (first, 5);
  session_paste (second, 6);
  g_assert_false (tsr_autosave_flush (tsr_session_get_autosave (second)));
  session_kill (second);
  session_quit (first);

  first = session_start ();
  assert_tabs (first, "[Untitled=5*]");
  session_quit (first);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/session/reuse", test_reuse);
  g_test_add_func ("/session/unsaved-mark", test_unsaved_mark);
  g_test_add_func ("/session/opening-twice", test_opening_twice);
  g_test_add_func ("/session/tabs-come-back", test_tabs_come_back);
  g_test_add_func ("/session/autosave-of-release-1", test_autosave_of_release_1);
  g_test_add_func ("/session/only-an-example-makes-way", test_only_an_example_makes_way);
  g_test_add_func ("/session/paste-stays-unsaved", test_paste_stays_unsaved);
  g_test_add_func ("/session/file-with-a-history", test_file_with_a_history);
  g_test_add_func ("/session/failed-save-keeps-the-history", test_failed_save_keeps_the_history);
  g_test_add_func ("/session/changes-during-a-save", test_changes_during_a_save);
  g_test_add_func ("/session/refused-text", test_refused_text);
  g_test_add_func ("/session/second-process", test_second_process);
  return g_test_run ();
}
