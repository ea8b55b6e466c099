/* SPDX-License-Identifier: MIT */

/* Copy, paste, and drag and drop. */

#include "app/document/tsr-load.h"
#include "app/export/tsr-transfer.h"
#include "app/widgets/tsr-toast.h"
#include "core/tsr-i18n.h"
#include "tsr-window-private.h"

/* Putting it right edits the document that shows it, so it goes where it would have gone. */
static void
show_refused (TsrWindow *self, const char *text, const GError *error)
{
  TsrDocument *document = tsr_window_commit (self);

  tsr_toast_show (GTK_WIDGET (self), error->message);
  if (!tsr_text_pane_can_show (text))
    return;
  if (!tsr_document_is_reusable (document))
    tsr_session_add_example (self->session, tsr_document_get_puzzle (document));
  tsr_text_pane_show_refused (tsr_page_get_text_pane (tsr_window_get_page (self)), text, error);
}

static void
on_pasted (TsrWindow *self)
{
  const GError *cause = tsr_runner_get_error (self->paster);
  g_autoptr (GError) error = cause != NULL ? g_error_copy (cause) : NULL;
  g_autofree char *pasted = g_steal_pointer (&self->pasted);

  if (error == NULL)
    tsr_window_accept (self, tsr_runner_get_result (self->paster), NULL);
  else
    show_refused (self, pasted, error);
  tsr_runner_clear (self->paster);
}

static gboolean
accept_value (TsrWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    {
      for (const GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
        tsr_window_open (self, file->data);
      return TRUE;
    }
  if (g_value_get_string (value) == NULL)
    return FALSE;
  g_action_group_activate_action (
      G_ACTION_GROUP (self), "read-text",
      g_variant_new_take_string (g_utf8_make_valid (g_value_get_string (value), -1)));
  return TRUE;
}

static void
activate_read_text (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TsrWindow *self = data;
  const char *text = g_variant_get_string (parameter, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  TsrDocument *document = tsr_window_commit (self);

  g_free (self->pasted);
  self->pasted = g_strdup (text);
  tsr_load_bytes (self->paster, bytes, tsr_document_get_state (document));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  TSR_WINDOW (self)->n_clipboard_reads--;
  if (value == NULL || !accept_value (self, value))
    tsr_toast_show (self, _ ("There is no text to paste."));
}

static void
activate_paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  const gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  TSR_WINDOW (self)->n_clipboard_reads++;
  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, TSR_WINDOW (self)->cancellable,
                                  on_clipboard_read, self);
}

static void
on_copied (TsrWindow *self)
{
  const TsrResult *rendering = tsr_runner_get_result (self->copier);

  if (rendering != NULL)
    tsr_rendering_copy ((const TsrRendering *) rendering, GTK_WIDGET (self));
  else
    tsr_toast_show (GTK_WIDGET (self), tsr_runner_get_error (self->copier)->message);
  tsr_runner_clear (self->copier);
}

/* Copies the first of the document's exports that has @format, or else the bare puzzle. */
static void
copy_first (TsrWindow *self, TsrFormat format, gboolean wants_answer)
{
  const TsrSubject puzzle = { .state = tsr_document_get_state (tsr_window_commit (self)) };
  g_autoptr (GPtrArray) choices =
      tsr_model_list_exports (tsr_page_get_model (tsr_window_get_page (self)));
  const TsrSubject *subject = &puzzle;

  for (guint i = 0; wants_answer && subject == &puzzle && i < choices->len; i++)
    {
      const TsrExportChoice *choice = g_ptr_array_index (choices, i);

      if (tsr_subject_get_formats (choice->subject) & format)
        subject = choice->subject;
    }
  tsr_transfer_render (self->copier, subject, &(TsrExportSettings){ .format = format });
}

static void
activate_copy_text (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy_first (self, TSR_FORMAT_TEXT, TRUE);
}

static void
activate_copy_image (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy_first (self, TSR_FORMAT_PNG, TRUE);
}

static void
activate_copy_puzzle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy_first (self, TSR_FORMAT_TEXT, FALSE);
}

void
tsr_window_init_clipboard (TsrWindow *self)
{
  static const GActionEntry actions[] = {
    { "paste", activate_paste },
    { "read-text", activate_read_text, "s" },
    { "copy-text", activate_copy_text },
    { "copy-image", activate_copy_image },
    { "copy-puzzle", activate_copy_puzzle },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->paster = tsr_runner_new ();
  self->copier = tsr_runner_new ();
  tsr_job_bar_set_runner (self->copy_bar, self->copier);
  g_signal_connect_object (self->paster, "finished", G_CALLBACK (on_pasted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->copier, "finished", G_CALLBACK (on_copied), self,
                           G_CONNECT_SWAPPED);

  gtk_drop_target_set_gtypes (drop, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (accept_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self->tabs), GTK_EVENT_CONTROLLER (drop));
}
