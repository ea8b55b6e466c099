/* SPDX-License-Identifier: MIT */

#include "tsr-chooser.h"

#include "app/compat/tsr-dialog.h"
#include "app/compat/tsr-file-dialog.h"
#include "app/window/tsr-settings.h"
#include "core/io/tsr-file.h"
#include "core/tsr-i18n.h"

#define MAX_ENDING 8

typedef struct
{
  GtkWindow *parent;
  const char *folder_key;
  TsrChosenFunc on_chosen;
  char *ending; /* with its dot; NULL for opening */
  gboolean keeps_any_ending;
  GFile *file;
} Choosing;

static void
choosing_free (Choosing *request)
{
  g_clear_weak_pointer (&request->parent);
  g_clear_object (&request->file);
  g_free (request->ending);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Choosing, choosing_free)

static gboolean
is_wanted (const Choosing *request)
{
  return request->parent != NULL && gtk_widget_get_visible (GTK_WIDGET (request->parent));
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
on_replace_answered (const Choosing *request, const char *response)
{
  if (is_wanted (request))
    request->on_chosen (request->parent, g_str_equal (response, "replace") ? request->file : NULL);
}

/* The chooser has asked only about the name as it was typed. */
static void
on_existence_known (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Choosing) request = data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, NULL);
  g_autofree char *name = tsr_file_dup_name (G_FILE (file));
  /* Translators: %s is the name of a file. */
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), name);
  GtkWidget *dialog;

  if (info == NULL || !is_wanted (request))
    {
      on_replace_answered (request, "replace");
      return;
    }

  dialog = tsr_dialog_new_question (heading, _ ("A file with this name is already there."));
  tsr_dialog_add_response (dialog, "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_replace_answered), request);
  tsr_dialog_present (dialog, GTK_WIDGET (request->parent));
  g_object_set_data_full (G_OBJECT (dialog), "request", g_steal_pointer (&request),
                          (GDestroyNotify) choosing_free);
}

static void
on_file_chosen (GObject *parent, GAsyncResult *result, gpointer data)
{
  g_autoptr (Choosing) request = data;
  g_autoptr (GFile) file = tsr_file_dialog_choose_finish (result);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *folder_uri = folder != NULL ? g_file_get_uri (folder) : NULL;
  g_autofree char *name = folder != NULL ? g_file_get_basename (file) : NULL;
  g_autofree char *full_name = g_strconcat (name, request->ending, NULL);
  GFile *completed;

  if (!is_wanted (request))
    return;
  if (folder != NULL)
    g_settings_set_string (tsr_settings_get (), request->folder_key, folder_uri);
  if (folder == NULL || request->ending == NULL || !lacks_ending (request, name))
    {
      request->on_chosen (request->parent, file);
      return;
    }

  completed = request->file = g_file_get_child (folder, full_name);
  g_file_query_info_async (completed, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                           G_PRIORITY_DEFAULT, NULL, on_existence_known,
                           g_steal_pointer (&request));
}

static void
add_filter (GListStore *filters, const char *name, const char *const *extensions)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  if (*extensions == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  for (; *extensions != NULL; extensions++)
    gtk_file_filter_add_suffix (filter, *extensions);
  g_list_store_append (filters, filter);
}

static void
choose (const Choosing *template, TsrFileRequest dialog)
{
  Choosing *request = g_memdup2 (template, sizeof *template);
  g_autofree char *uri = g_settings_get_string (tsr_settings_get (), request->folder_key);
  g_autoptr (GFile) folder = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  if (folder != NULL && (!g_file_is_native (folder) || g_file_query_exists (folder, NULL)))
    dialog.folder = folder;
  g_object_add_weak_pointer (G_OBJECT (request->parent), (gpointer *) &request->parent);
  tsr_file_dialog_choose_async (request->parent, &dialog, on_file_chosen, request);
}

void
tsr_chooser_open (GtkWindow *parent, const char *folder_key, TsrChosenFunc on_chosen)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  add_filter (filters, _ ("Puzzles and Text"),
              (const char *[]){ "tessera", "txt", "csv", "tsv", "json", "pgn", NULL });
  add_filter (filters, _ ("All Files"), (const char *[]){ NULL });
  choose (&(Choosing){ parent, folder_key, on_chosen },
          (TsrFileRequest){ GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open"),
                            .filters = G_LIST_MODEL (filters) });
}

void
tsr_chooser_open_folder (GtkWindow *parent, const char *folder_key, TsrChosenFunc on_chosen)
{
  choose (&(Choosing){ parent, folder_key, on_chosen },
          (TsrFileRequest){ GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _ ("Open") });
}

void
tsr_chooser_save (GtkWindow *parent,
                  const char *folder_key,
                  const char *name,
                  gboolean keeps_any_ending,
                  TsrChosenFunc on_chosen)
{
  choose (&(Choosing){ parent, folder_key, on_chosen, g_strdup (strrchr (name, '.')),
                       keeps_any_ending },
          (TsrFileRequest){ GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save"), .name = name });
}
