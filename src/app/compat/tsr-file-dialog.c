/* SPDX-License-Identifier: MIT */

#include "tsr-file-dialog.h"

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  const GtkFileChooserAction action = GPOINTER_TO_INT (g_task_get_task_data (task));
  GFile *file = action == GTK_FILE_CHOOSER_ACTION_OPEN
                    ? gtk_file_dialog_open_finish (dialog, result, NULL)
                : action == GTK_FILE_CHOOSER_ACTION_SAVE
                    ? gtk_file_dialog_save_finish (dialog, result, NULL)
                    : gtk_file_dialog_select_folder_finish (dialog, result, NULL);

  g_task_return_pointer (task, file, file != NULL ? g_object_unref : NULL);
}

static void
show_dialog (GtkWindow *parent, const TsrFileRequest *request, GTask *task)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (
      GTK_TYPE_FILE_DIALOG, "title", request->title, "initial-folder", request->folder,
      "initial-name", request->name, "filters", request->filters, NULL);
  GCancellable *cancellable = g_task_get_cancellable (task);

  g_task_set_task_data (task, GINT_TO_POINTER (request->action), NULL);
  if (request->action == GTK_FILE_CHOOSER_ACTION_OPEN)
    gtk_file_dialog_open (dialog, parent, cancellable, on_chosen, task);
  else if (request->action == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_dialog_save (dialog, parent, cancellable, on_chosen, task);
  else
    gtk_file_dialog_select_folder (dialog, parent, cancellable, on_chosen, task);
}

#else

static void
on_response (GtkNativeDialog *dialog, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  GFile *file = response == GTK_RESPONSE_ACCEPT
                    ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                    : NULL;

  g_signal_handlers_disconnect_by_data (dialog, task);
  gtk_native_dialog_hide (dialog);
  g_task_return_pointer (task, file, file != NULL ? g_object_unref : NULL);
}

static void
dismiss (GtkNativeDialog *dialog)
{
  g_signal_emit_by_name (dialog, "response", GTK_RESPONSE_CANCEL);
}

static void
show_dialog (GtkWindow *parent, const TsrFileRequest *request, GTask *task)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (request->title, parent, request->action, NULL, NULL);

  for (guint i = 0; request->filters != NULL && i < g_list_model_get_n_items (request->filters);
       i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (request->filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
    }
  if (request->folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), request->folder, NULL);
  if (request->name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), request->name);

  /* Nothing else holds a native dialog. */
  g_task_set_task_data (task, dialog, g_object_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), task);
  g_signal_connect_object (g_task_get_cancellable (task), "cancelled", G_CALLBACK (dismiss), dialog,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

void
tsr_file_dialog_choose_async (GtkWindow *parent,
                              const TsrFileRequest *request,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_signal_connect_object (parent, "unrealize", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  show_dialog (parent, request, g_task_new (parent, cancellable, callback, user_data));
}

GFile *
tsr_file_dialog_choose_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
