/* SPDX-License-Identifier: MIT */

#include "tsr-chooser.h"

#include <glib/gi18n.h>

#define CHOOSER_KEY "tsr-chooser"

static void
on_response (GtkNativeDialog *dialog, int response, gpointer on_chosen)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);

  if (file != NULL && parent != NULL)
    ((TsrChosenFunc) on_chosen) (parent, file);
}

static void
add_filter (GtkFileChooserNative *chooser, const char *name, const char *const *extensions)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  if (*extensions == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  for (; *extensions != NULL; extensions++)
    gtk_file_filter_add_suffix (filter, *extensions);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
}

static void
show_chooser (GtkFileChooserNative *chooser, GtkWindow *parent, TsrChosenFunc on_chosen)
{
  /* Nothing else holds a native dialog. */
  g_object_set_data_full (G_OBJECT (parent), CHOOSER_KEY, chooser, g_object_unref);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), on_chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
tsr_chooser_open (GtkWindow *parent, TsrChosenFunc on_chosen)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (_ ("Open"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  add_filter (chooser, _ ("Puzzles and Text"),
              (const char *[]){ "tessera", "txt", "csv", "tsv", "json", "pgn", NULL });
  add_filter (chooser, _ ("All Files"), (const char *[]){ NULL });
  show_chooser (chooser, parent, on_chosen);
}

void
tsr_chooser_save (GtkWindow *parent,
                  const char *stem,
                  const char *extension,
                  TsrChosenFunc on_chosen)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (_ ("Save"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autofree char *name = g_strconcat (stem, ".", extension, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, parent, on_chosen);
}

char *
tsr_file_dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}
