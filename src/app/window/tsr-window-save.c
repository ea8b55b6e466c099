/* SPDX-License-Identifier: MIT */

/* Saving and closing, with the questions that keep them from losing work. */

#include "app/compat/tsr-dialog.h"
#include "app/widgets/tsr-chooser.h"
#include "app/widgets/tsr-problem.h"
#include "app/widgets/tsr-toast.h"
#include "core/io/tsr-file.h"
#include "core/io/tsr-store.h"
#include "core/tsr-i18n.h"
#include "tsr-window-private.h"

/* One wish to save a document, through all of its dialogs. */
typedef struct
{
  TsrWindow *window;
  TsrDocument *document;
  GFile *file;
  gboolean then_close;
  gboolean leaves_text_out;
} Saving;

static void write_to (Saving *saving, GFile *file, gboolean replace_changes);

static Saving *
saving_new (TsrWindow *window, TsrDocument *document, gboolean then_close)
{
  const Saving saving = { g_object_ref (window), g_object_ref (document), NULL, then_close };

  return g_memdup2 (&saving, sizeof saving);
}

static void
saving_free (Saving *saving)
{
  g_object_unref (saving->window);
  g_object_unref (saving->document);
  g_clear_object (&saving->file);
  g_free (saving);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Saving, saving_free)

/* In its text box, or in a field of its panel. */
static gboolean
has_refused_text (TsrWindow *self, TsrDocument *document)
{
  return tsr_document_get_refused_text (document) != NULL ||
         (document == tsr_window_get_document (self) &&
          tsr_problem_marks_a_field (GTK_WIDGET (self)));
}

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  TsrWindow *self = TSR_WINDOW (window);
  g_autoptr (TsrDocument) document = g_steal_pointer (&self->being_saved);

  /* The chooser has asked before replacing anything. */
  if (file != NULL && document != NULL)
    write_to (saving_new (self, document, self->closes_after_save), file, TRUE);
}

static void
save_as (TsrWindow *self, TsrDocument *document, gboolean then_close)
{
  GFile *file = tsr_document_get_file (document);
  g_autofree char *name = file != NULL ? tsr_file_dup_name (file)
                                       : g_strdup (_ (tsr_document_get_puzzle (document)->title));
  g_autofree char *full_name = g_strconcat (
      name, g_str_has_suffix (name, "." TSR_STORE_ENDING) ? NULL : "." TSR_STORE_ENDING, NULL);

  g_set_object (&self->being_saved, document);
  self->closes_after_save = then_close;
  tsr_chooser_save (GTK_WINDOW (self), "document-folder", full_name, FALSE, on_file_chosen);
}

static void
save (TsrWindow *self, TsrDocument *document, gboolean then_close)
{
  if (tsr_document_get_file (document) != NULL)
    write_to (saving_new (self, document, then_close), tsr_document_get_file (document), FALSE);
  else
    save_as (self, document, then_close);
}

/* Serves both questions, whose responses have different names. */
static void
on_answered (GtkWidget *dialog, const char *response, const Saving *saving)
{
  if (g_str_equal (response, "save"))
    save (saving->window, saving->document, saving->then_close);
  else if (g_str_equal (response, "save-as"))
    save_as (saving->window, saving->document, saving->then_close);
  else if (g_str_equal (response, "replace"))
    write_to (saving_new (saving->window, saving->document, saving->then_close), saving->file,
              TRUE);
  else if (g_str_equal (response, "discard"))
    tsr_session_close (saving->window->session, saving->document);
}

/* Takes @saving. */
static void
ask (GtkWidget *dialog, Saving *saving)
{
  g_object_set_data_full (G_OBJECT (dialog), "saving", saving, (GDestroyNotify) saving_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_answered), saving);
  tsr_dialog_present (dialog, GTK_WIDGET (saving->window));
}

static void
ask_to_replace (Saving *saving, const char *name, const GError *cause)
{
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), name);
  GtkWidget *dialog = tsr_dialog_new_question (heading, cause->message);

  tsr_dialog_add_response (dialog, "save-as", _ ("Save _As…"), ADW_RESPONSE_DEFAULT);
  tsr_dialog_add_response (dialog, "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  ask (dialog, saving);
}

static void
on_written (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (Saving) saving = data;
  TsrWindow *self = saving->window;
  const gboolean is_open = gtk_widget_get_visible (GTK_WIDGET (self));
  g_autofree char *name = tsr_file_dup_name (saving->file);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;

  if (tsr_session_save_finish (TSR_SESSION (session), result, &error))
    {
      tsr_window_remember_file (self, saving->file);
      if (saving->leaves_text_out)
        /* Translators: %s is the name of a file. */
        message = g_strdup_printf (_ ("Saved “%s” without the text that could not be read"), name);
      else
        message = g_strdup_printf (_ ("Saved “%s”"), name);
      tsr_toast_show (GTK_WIDGET (self), message);
      /* It may have been edited meanwhile. */
      if (saving->then_close && !saving->leaves_text_out &&
          !tsr_document_is_modified (saving->document))
        tsr_session_close (TSR_SESSION (session), saving->document);
    }
  else if (is_open && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_to_replace (g_steal_pointer (&saving), name, error);
  else
    {
      /* Translators: %s is the name of a file. */
      message = g_strdup_printf (_ ("Cannot Save “%s”"), name);
      tsr_dialog_show_error (GTK_WIDGET (self), message, error->message);
    }
  g_application_release (g_application_get_default ());
}

/* Takes @saving. */
static void
write_to (Saving *saving, GFile *file, gboolean replace_changes)
{
  saving->file = g_object_ref (file);
  saving->leaves_text_out = has_refused_text (saving->window, saving->document);
  /* Closing the window must not cut the save short. */
  g_application_hold (g_application_get_default ());
  tsr_session_save_async (saving->window->session, saving->document, file, replace_changes,
                          on_written, saving);
}

void
tsr_window_close_document (TsrWindow *self, TsrDocument *document)
{
  g_autofree char *name = tsr_session_dup_name (self->session, document);
  /* Translators: %s is the name of a document. */
  g_autofree char *heading = g_strdup_printf (_ ("Save Changes to “%s”?"), name);
  GtkWidget *dialog;

  tsr_window_commit (self);
  if (!tsr_document_is_modified (document) && !has_refused_text (self, document))
    {
      tsr_session_close (self->session, document);
      return;
    }

  tsr_session_select (self->session, document);
  dialog = tsr_dialog_new_question (heading, _ ("Changes that are not saved will be lost."));
  tsr_dialog_add_response (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  tsr_dialog_add_response (dialog, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  ask (dialog, saving_new (self, document, TRUE));
}

static gboolean
is_modified (gconstpointer document, gconstpointer unused)
{
  return tsr_document_is_modified ((TsrDocument *) document);
}

/* Unsaved work comes back at the next start, so there is a question only if it would not. */
static gboolean
on_close_request (TsrWindow *self)
{
  g_autoptr (TsrSession) session = g_object_ref (self->session);
  g_autoptr (GPtrArray) documents = NULL;
  GtkWidget *dialog;
  gboolean is_kept;

  /* Events go on during the flush. */
  if (self->is_closing)
    return GDK_EVENT_STOP;
  tsr_window_commit (self);
  self->is_closing = TRUE;
  is_kept = tsr_autosave_flush (tsr_session_get_autosave (session));
  self->is_closing = FALSE;

  documents = tsr_session_list (session, NULL);
  if (is_kept || !g_ptr_array_find_with_equal_func (documents, NULL, is_modified, NULL))
    return GDK_EVENT_PROPAGATE;

  dialog = tsr_dialog_new_question (_ ("Close Without Saving?"),
                                    _ ("Changes that are not saved will be lost."));
  tsr_dialog_add_response (dialog, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::discard", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  tsr_dialog_present (dialog, GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self, tsr_window_commit (self), FALSE);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_as (self, tsr_window_commit (self), FALSE);
}

static void
activate_close (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsrWindow *self = data;
  TsrDocument *document = tsr_window_commit (self);
  g_autoptr (GPtrArray) documents =
      tsr_session_list (self->session, tsr_document_get_puzzle (document));

  /* Another example would only take its place. */
  if (documents->len == 1 && tsr_session_can_replace (self->session, document))
    gtk_window_close (GTK_WINDOW (self));
  else
    tsr_window_close_document (self, document);
}

void
tsr_window_init_saving (TsrWindow *self)
{
  static const GActionEntry actions[] = {
    { "save", activate_save },
    { "save-as", activate_save_as },
    { "close-document", activate_close },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
}
