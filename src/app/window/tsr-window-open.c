/* SPDX-License-Identifier: MIT */

/* Opening, and the list of recent files. */

#include "app/compat/tsr-dialog.h"
#include "app/document/tsr-item-dialog.h"
#include "app/widgets/tsr-chooser.h"
#include "app/widgets/tsr-toast.h"
#include "core/io/tsr-file.h"
#include "core/tsr-i18n.h"
#include "tsr-settings.h"
#include "tsr-window-private.h"

#define MAX_RECENT_FILES 8

static void
fill_recent_menu (TsrWindow *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (tsr_settings_get (), "recent-files");

  g_menu_remove_all (self->recent_menu);
  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (uris[i]);
      g_autofree char *name = tsr_file_dup_name (file);
      g_autoptr (GString) label = g_string_new (name);
      g_autoptr (GMenuItem) item = NULL;

      /* In a menu, one underscore marks a mnemonic. */
      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uris[i]);
      g_menu_append_item (self->recent_menu, item);
    }
  if (uris[0] == NULL)
    g_menu_append (self->recent_menu, _ ("No Recent Files"), "win.none");
  else
    g_menu_append (self->recent_menu, _ ("Clear the List"), "win.clear-recent");
}

void
tsr_window_remember_file (TsrWindow *self, GFile *file)
{
  g_auto (GStrv) old_uris = g_settings_get_strv (tsr_settings_get (), "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT_FILES + 1] = { uri };
  gboolean is_allowed;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-recent-files-enabled",
                &is_allowed, NULL);
  if (!is_allowed)
    return;
  for (guint i = 0, n_uris = 1; old_uris[i] != NULL && n_uris < MAX_RECENT_FILES; i++)
    if (!g_str_equal (old_uris[i], uri))
      uris[n_uris++] = old_uris[i];
  g_settings_set_strv (tsr_settings_get (), "recent-files", uris);
}

/* With no file, since saving must not turn a text file into a document. */
static void
import (TsrWindow *self, const TsrLoaded *loaded)
{
  g_autoptr (TsrHistory) history = tsr_history_new (loaded->input.state);

  tsr_session_open_history (self->session, history, FALSE);
}

static void
say_what_was_skipped (TsrWindow *self, const TsrLoaded *loaded)
{
  if (loaded->input.note != NULL)
    tsr_toast_show (GTK_WIDGET (self), loaded->input.note);
}

static void
offer_items (TsrWindow *self, const TsrLoaded *loaded, GFile *file)
{
  g_autofree char *name = file != NULL ? tsr_file_dup_name (file) : NULL;
  TsrItemDialog *dialog = tsr_item_dialog_new (
      GTK_WINDOW (self), loaded, name,
      tsr_document_get_state (tsr_session_get_selected (self->session, loaded->puzzle)));

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (import), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "chosen", G_CALLBACK (say_what_was_skipped), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
tsr_window_accept (TsrWindow *self, const TsrResult *result, GFile *file)
{
  const TsrLoaded *loaded = (const TsrLoaded *) result;
  const TsrInput *input = &loaded->input;

  tsr_window_commit (self);
  if (input->items != NULL)
    offer_items (self, loaded, file);
  else if (input->document != NULL && file != NULL)
    tsr_session_open_file (self->session, input->document, file, loaded->etag);
  else if (input->document != NULL)
    tsr_session_open_history (self->session, input->document, TRUE);
  else if (file != NULL)
    import (self, loaded);
  else
    tsr_session_open_state (self->session, input->state, TRUE);
  say_what_was_skipped (self, loaded);
}

static void
open_next_file (TsrWindow *self)
{
  if (!g_queue_is_empty (&self->files_to_open) && !tsr_runner_is_running (self->opener))
    tsr_load_file (self->opener, g_queue_peek_head (&self->files_to_open),
                   tsr_document_get_state (tsr_window_get_document (self)));
}

static void
on_opened (TsrWindow *self)
{
  const TsrResult *loaded = tsr_runner_get_result (self->opener);
  g_autoptr (GFile) file = g_queue_pop_head (&self->files_to_open);

  if (loaded != NULL)
    {
      tsr_window_accept (self, loaded, file);
      tsr_window_remember_file (self, file);
    }
  else
    {
      g_autofree char *name = tsr_file_dup_name (file);
      /* Translators: %s is the name of a file. */
      g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);

      tsr_dialog_show_error (GTK_WIDGET (self), heading,
                             tsr_runner_get_error (self->opener)->message);
    }
  tsr_runner_clear (self->opener);
  open_next_file (self);
}

void
tsr_window_open (TsrWindow *self, GFile *file)
{
  g_queue_push_tail (&self->files_to_open, g_object_ref (file));
  open_next_file (self);
}

static void
open_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    tsr_window_open (TSR_WINDOW (window), file);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_chooser_open (self, "document-folder", open_chosen);
}

static void
activate_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_session_add_example (TSR_WINDOW (self)->session,
                           tsr_document_get_puzzle (tsr_window_commit (self)));
}

static void
activate_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  tsr_window_open (self, file);
}

static void
activate_clear_recent (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_settings_reset (tsr_settings_get (), "recent-files");
}

void
tsr_window_init_opening (TsrWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", activate_open },
    { "open-uri", activate_open_uri, "s" },
    { "clear-recent", activate_clear_recent },
    { "new", activate_new },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->opener = tsr_runner_new ();
  g_signal_connect_object (self->opener, "finished", G_CALLBACK (on_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_settings_get (), "changed::recent-files",
                           G_CALLBACK (fill_recent_menu), self, G_CONNECT_SWAPPED);
  fill_recent_menu (self);
}
