/* SPDX-License-Identifier: MIT */

#include "tsr-chooser.h"

#include <glib/gi18n.h>

#include "app/window/tsr-settings.h"
#include "core/io/tsr-file.h"
#include "tsr-dialog.h"

#define REQUEST_KEY "tsr-chooser"
#define MAX_ENDING 8

/* It lives as long as its parent, since nothing else holds a native dialog. */
typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWindow *parent;
  const char *folder_key;
  char *ending; /* with its dot; NULL for opening */
  gboolean keeps_any_ending;
  TsrChosenFunc on_chosen;
  GFile *file;
} Choosing;

static void
request_free (gpointer data)
{
  Choosing *request = data;

  g_object_unref (request->chooser);
  g_clear_object (&request->file);
  g_free (request->ending);
  g_free (request);
}

/* What follows the dot in “Round 1.5” or “Mr. Ng’s class” is no ending. */
static gboolean
lacks_ending (const Choosing *request, const char *name)
{
  const char *dot = strrchr (name, '.');

  if (dot == NULL || !request->keeps_any_ending)
    return dot == NULL || !g_str_equal (dot, request->ending);
  return !g_regex_match_simple ("^\\.[A-Za-z][A-Za-z0-9]{0," G_STRINGIFY (MAX_ENDING) "}$", dot, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
}

static void
on_replace_answered (GtkWindow *parent, const char *response)
{
  const Choosing *request = g_object_get_data (G_OBJECT (parent), REQUEST_KEY);
  g_autoptr (GFile) file = g_str_equal (response, "replace") ? g_object_ref (request->file) : NULL;

  request->on_chosen (parent, file);
}

/* The chooser has asked only about the name as it was typed. */
static void
on_existence_known (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) parent = data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, NULL);
  g_autofree char *name = tsr_file_dup_name (G_FILE (file));
  /* Translators: %s is the name of a file. */
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), name);
  AdwMessageDialog *dialog;

  if (!gtk_widget_get_visible (GTK_WIDGET (parent)))
    return;
  if (info == NULL)
    {
      on_replace_answered (parent, "replace");
      return;
    }

  dialog = tsr_dialog_new (parent, heading, _ ("A file with this name is already there."));
  tsr_dialog_add_response (dialog, "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_replace_answered), parent,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_response (GtkNativeDialog *dialog, int response, Choosing *request)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *folder_uri = folder != NULL ? g_file_get_uri (folder) : NULL;
  g_autofree char *name = folder != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *full_name = g_strconcat (name, request->ending, NULL);

  if (folder != NULL)
    g_settings_set_string (tsr_settings_get (), request->folder_key, folder_uri);
  if (folder == NULL || request->ending == NULL || !lacks_ending (request, name))
    {
      request->on_chosen (request->parent, file);
      return;
    }

  request->file = g_file_get_child (folder, full_name);
  g_file_query_info_async (request->file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                           G_PRIORITY_DEFAULT, NULL, on_existence_known,
                           g_object_ref (request->parent));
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
show_chooser (const Choosing *template)
{
  Choosing *request = g_memdup2 (template, sizeof *template);
  g_autofree char *uri = g_settings_get_string (tsr_settings_get (), request->folder_key);
  g_autoptr (GFile) folder = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  if (folder != NULL && (!g_file_is_native (folder) || g_file_query_exists (folder, NULL)))
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (request->chooser), folder, NULL);
  g_object_set_data_full (G_OBJECT (request->parent), REQUEST_KEY, request, request_free);
  g_signal_connect (request->chooser, "response", G_CALLBACK (on_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (request->chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (request->chooser));
}

void
tsr_chooser_open (GtkWindow *parent, const char *folder_key, TsrChosenFunc on_chosen)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (_ ("Open"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  add_filter (chooser, _ ("Puzzles and Text"),
              (const char *[]){ "tessera", "txt", "csv", "tsv", "json", "pgn", NULL });
  add_filter (chooser, _ ("All Files"), (const char *[]){ NULL });
  show_chooser (&(Choosing){ chooser, parent, folder_key, .on_chosen = on_chosen });
}

void
tsr_chooser_open_folder (GtkWindow *parent, const char *folder_key, TsrChosenFunc on_chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      _ ("Open"), parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);

  show_chooser (&(Choosing){ chooser, parent, folder_key, .on_chosen = on_chosen });
}

void
tsr_chooser_save (GtkWindow *parent,
                  const char *folder_key,
                  const char *name,
                  gboolean keeps_any_ending,
                  TsrChosenFunc on_chosen)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (_ ("Save"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (&(Choosing){ chooser, parent, folder_key, g_strdup (strrchr (name, '.')),
                             keeps_any_ending, on_chosen });
}
