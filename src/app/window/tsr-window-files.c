/* SPDX-License-Identifier: MIT */

/* Opening, saving and the list of recent files. */

#include <glib/gi18n.h>

#include "app/document/tsr-load.h"
#include "app/widgets/tsr-chooser.h"
#include "app/widgets/tsr-toast.h"
#include "core/io/tsr-store.h"
#include "puzzles/tsr-registry.h"
#include "tsr-settings.h"
#include "tsr-window-private.h"

#define MAX_RECENT_FILES 8

typedef struct
{
  GFile *file;
  TsrHistory *history;
  TsrDocument *document;
  GFile *file_before; /* the tab's file when the save was asked for */
} Saving;

static void
show_file_error (TsrWindow *self, const char *heading, const GError *error)
{
  GtkWidget *dialog =
      adw_message_dialog_new (gtk_widget_get_mapped (GTK_WIDGET (self)) ? GTK_WINDOW (self) : NULL,
                              heading, error->message);

  /* It keeps the app running, since a save can fail after the window has closed. */
  gtk_window_set_application (GTK_WINDOW (dialog), GTK_APPLICATION (g_application_get_default ()));
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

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
}

static void
remember_file (TsrWindow *self, GFile *file)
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
      /* Saving must not turn a text file into a document. */
      tsr_document_set_file (tsr_window_accept (self, loaded),
                             ((const TsrLoaded *) loaded)->input.document != NULL ? file : NULL);
      remember_file (self, file);
    }
  else
    {
      g_autofree char *name = tsr_file_dup_name (file);
      /* Translators: %s is the name of a file. */
      g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);

      show_file_error (self, heading, tsr_runner_get_error (self->opener));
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
saving_free (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->file);
  tsr_history_free (saving->history);
  g_object_unref (saving->document);
  g_clear_object (&saving->file_before);
  g_free (saving);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  GError *error = NULL;

  if (tsr_store_save (saving->file, saving->history, NULL, tsr_registry_list (), &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  TsrWindow *self = TSR_WINDOW (source);
  const Saving *saving = g_task_get_task_data (G_TASK (result));
  g_autoptr (GTask) task = g_queue_pop_head (&self->saves);
  g_autofree char *name = tsr_file_dup_name (saving->file);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (task, &error))
    {
      if (tsr_document_get_file (saving->document) == saving->file_before)
        tsr_document_set_file (saving->document, saving->file);
      remember_file (self, saving->file);
      message = g_strdup_printf (_ ("Saved “%s”"), name);
      tsr_toast_show (GTK_WIDGET (self), message);
    }
  else
    {
      /* Translators: %s is the name of a file. */
      message = g_strdup_printf (_ ("Cannot Save “%s”"), name);
      show_file_error (self, message, error);
    }

  if (!g_queue_is_empty (&self->saves))
    g_task_run_in_thread (g_queue_peek_head (&self->saves), save_in_thread);
  g_application_release (g_application_get_default ());
}

static void
save_to (GtkWindow *window, GFile *file)
{
  TsrWindow *self = TSR_WINDOW (window);
  GTask *task = g_task_new (self, NULL, on_saved, NULL);
  Saving *saving = g_new0 (Saving, 1);

  saving->file = g_object_ref (file);
  saving->document = g_object_ref (tsr_window_get_document (self));
  g_set_object (&saving->file_before, tsr_document_get_file (saving->document));
  /* Without the undo history, which can hold other work, or the answer to a puzzle that is handed
   * out. */
  saving->history = tsr_history_new (tsr_document_get_state (saving->document));
  g_task_set_task_data (task, saving, saving_free);

  /* Closing the window must not cut the save short. */
  g_application_hold (g_application_get_default ());
  g_queue_push_tail (&self->saves, task);
  if (self->saves.length == 1)
    g_task_run_in_thread (task, save_in_thread);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_chooser_save (self, _ (tsr_document_get_puzzle (tsr_window_get_document (self))->title),
                    "tessera", save_to);
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GFile *file = tsr_document_get_file (tsr_window_get_document (self));

  if (file != NULL)
    save_to (self, file);
  else
    activate_save_as (action, parameter, self);
}

static void
open_chosen (GtkWindow *window, GFile *file)
{
  tsr_window_open (TSR_WINDOW (window), file);
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tsr_chooser_open (self, open_chosen);
}

static void
activate_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  tsr_window_open (self, file);
}

void
tsr_window_init_files (TsrWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", activate_open },
    { "open-uri", activate_open_uri, "s" },
    { "save", activate_save },
    { "save-as", activate_save_as },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->opener = tsr_runner_new ();
  g_signal_connect_object (self->opener, "finished", G_CALLBACK (on_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_settings_get (), "changed::recent-files",
                           G_CALLBACK (fill_recent_menu), self, G_CONNECT_SWAPPED);
  fill_recent_menu (self);
}
