/* SPDX-License-Identifier: MIT */

#include "session-support.h"

#include "core/io/tsr-file.h"
#include "core/io/tsr-store.h"
#include "puzzles/product/model/product-state.h"
#include "puzzles/tsr-registry.h"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static void
wait_for (GAsyncResult *const *result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

TsrSession *
session_start (void)
{
  g_autoptr (GAsyncResult) result = NULL;

  tsr_session_restore_async (tsr_registry_list (), keep_result, &result);
  wait_for (&result);
  return tsr_session_restore_finish (result);
}

void
session_forget_drafts (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "tessera", NULL);

  test_remove_tree (folder);
}

TsrSession *
session_start_afresh (void)
{
  session_forget_drafts ();
  return session_start ();
}

void
session_kill (TsrSession *session)
{
  gpointer autosave = tsr_session_get_autosave (session);

  /* A write that is under way holds it, and the lock with it. */
  g_object_add_weak_pointer (autosave, &autosave);
  g_object_unref (session);
  while (autosave != NULL)
    g_main_context_iteration (NULL, TRUE);
}

void
session_quit (TsrSession *session)
{
  g_assert_true (tsr_autosave_flush (tsr_session_get_autosave (session)));
  session_kill (session);
}

void
session_idle (TsrSession *session)
{
  while (tsr_autosave_is_busy (tsr_session_get_autosave (session)))
    g_main_context_iteration (NULL, TRUE);
}

TsrState *
session_make_state (guint n)
{
  g_autofree char *text = g_strdup_printf ("%u", n);

  return test_read (&product_puzzle, text, NULL);
}

guint
session_get_number (TsrDocument *document)
{
  return mpz_get_ui (((const ProductState *) tsr_document_get_state (document))->n);
}

TsrDocument *
session_get_selected (TsrSession *session)
{
  return tsr_session_get_selected (session, &product_puzzle);
}

TsrDocument *
session_paste (TsrSession *session, guint n)
{
  g_autoptr (TsrState) state = session_make_state (n);

  return tsr_session_open_state (session, state, TRUE);
}

TsrDocument *
session_open (TsrSession *session, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *etag = tsr_file_dup_etag (file);
  g_autoptr (TsrHistory) history = tsr_store_read (file, tsr_registry_list (), NULL, NULL);

  return tsr_session_open_file (session, history, file, etag);
}

gboolean
session_save (TsrSession *session, TsrDocument *document, const char *path, GError **error)
{
  g_autoptr (GFile) file =
      path != NULL ? g_file_new_for_path (path) : g_object_ref (tsr_document_get_file (document));
  g_autoptr (GAsyncResult) result = NULL;

  tsr_session_save_async (session, document, file, path != NULL, keep_result, &result);
  wait_for (&result);
  return tsr_session_save_finish (session, result, error);
}

void
session_write_number (const char *path, guint n)
{
  g_autofree char *text = g_strdup_printf ("%u", n);
  g_autofree char *document = test_make_document ("product", text);

  test_change_file (path, document);
}

guint
session_read_number (const char *path)
{
  g_autofree char *text = test_dup_saved_puzzle (path);

  return text != NULL ? (guint) g_ascii_strtoull (text, NULL, 10) : 0;
}
