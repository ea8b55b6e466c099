/* SPDX-License-Identifier: MIT */

#include "tsr-session.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/io/tsr-store.h"
#include "core/io/tsr-text.h"
#include "puzzles/tsr-registry.h"

#define SAVE_DELAY_MS 300
#define RETRY_DELAY_MS 5000
#define STALE_SECONDS 60

typedef struct
{
  TsrSession *session;
  const TsrPuzzle *puzzle;
  GFile *file;
  TsrDocument *document;
  char *restore_warning;
  char *save_warning;
  gboolean is_blocked; /* its file could be neither read nor moved aside */
  gboolean is_dirty;
  gboolean is_saving;
  guint save_source;
} Tab;

typedef struct
{
  GFile *file;
  TsrHistory *history;
  char *origin;
} Snapshot;

struct _TsrSession
{
  GObject parent_instance;

  GPtrArray *tabs;
  int lock_fd;
  gboolean is_second; /* another process has the folder */
};

G_DEFINE_FINAL_TYPE (TsrSession, tsr_session, G_TYPE_OBJECT)

enum
{
  PROP_WARNING = 1,
};

static void schedule_save (Tab *tab, guint delay_ms);

static void
tab_free (gpointer data)
{
  Tab *tab = data;

  g_clear_handle_id (&tab->save_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (tab->document, tab);
  g_object_unref (tab->document);
  g_object_unref (tab->file);
  g_free (tab->restore_warning);
  g_free (tab->save_warning);
  g_free (tab);
}

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  g_object_unref (snapshot->file);
  tsr_history_free (snapshot->history);
  g_free (snapshot->origin);
  g_free (snapshot);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Snapshot *snapshot = data;
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (snapshot->file));
  g_autofree char *text = tsr_store_serialize (snapshot->history, snapshot->origin);
  GError *error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (tsr_store_write (snapshot->file, text, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *session, GAsyncResult *result, gpointer data)
{
  Tab *tab = data;
  g_autofree char *old_warning = g_steal_pointer (&tab->save_warning);
  g_autoptr (GError) error = NULL;

  tab->is_saving = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      /* Translators: %s is the system's reason. */
      tab->save_warning = g_strdup_printf (
          _ ("Your latest changes cannot be kept for the next start: %s"), error->message);
      tab->is_dirty = TRUE;
    }
  if (tab->is_dirty)
    schedule_save (tab, error != NULL ? RETRY_DELAY_MS : SAVE_DELAY_MS);
  if ((old_warning == NULL) != (tab->save_warning == NULL))
    g_object_notify (session, "warning");
}

static gboolean
save_tab (gpointer data)
{
  Tab *tab = data;
  GFile *origin = tsr_document_get_file (tab->document);
  g_autoptr (GTask) task = g_task_new (tab->session, NULL, on_saved, tab);
  Snapshot *snapshot = g_new (Snapshot, 1);

  snapshot->file = g_object_ref (tab->file);
  snapshot->history = tsr_history_copy (tsr_document_get_history (tab->document));
  snapshot->origin = origin != NULL ? g_file_get_uri (origin) : NULL;
  tab->save_source = 0;
  tab->is_dirty = FALSE;
  tab->is_saving = TRUE;
  g_task_set_task_data (task, snapshot, snapshot_free);
  g_task_run_in_thread (task, save_in_thread);
  return G_SOURCE_REMOVE;
}

/* Further edits do not put it off, so a steady stream of them is kept too. */
static void
schedule_save (Tab *tab, guint delay_ms)
{
  if (tab->save_source == 0 && !tab->is_saving)
    tab->save_source = g_timeout_add_full (G_PRIORITY_HIGH, delay_ms, save_tab, tab, NULL);
}

static void
on_document_changed (Tab *tab)
{
  if (tab->is_blocked || tab->session->is_second)
    return;
  tab->is_dirty = TRUE;
  schedule_save (tab, SAVE_DELAY_MS);
}

static void
wait_until_saved (Tab *tab)
{
  while (tab->is_saving)
    g_main_context_iteration (NULL, TRUE);
  g_clear_handle_id (&tab->save_source, g_source_remove);
}

void
tsr_session_flush (TsrSession *self)
{
  for (guint i = 0; i < self->tabs->len; i++)
    {
      Tab *tab = g_ptr_array_index (self->tabs, i);

      wait_until_saved (tab);
      if (tab->is_dirty)
        save_tab (tab);
      wait_until_saved (tab);
      /* There may be no window left to say it in. */
      if (tab->save_warning != NULL)
        g_printerr ("%s\n", tab->save_warning);
    }
}

/* A file that cannot be restored is never written over: it gets a name of its own. */
static void
set_aside (Tab *tab, const GError *cause)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *stamp = g_date_time_format (now, "%Y%m%d-%H%M%S-%f");
  g_autofree char *name = g_strdup_printf ("%s-%s.tessera", tab->puzzle->id, stamp);
  g_autoptr (GFile) kept = g_file_set_display_name (tab->file, name, NULL, NULL);
  g_autofree char *place = g_file_get_parse_name (kept != NULL ? kept : tab->file);

  tab->is_blocked = kept == NULL;
  /* Translators: the name of a tab, a sentence with the reason, and the path of a file. */
  tab->restore_warning =
      g_strdup_printf (_ ("The %1$s tab could not be restored. %2$s The file is kept as %3$s"),
                       _ (tab->puzzle->title), cause->message, place);
}

static TsrHistory *
read_tab (Tab *tab, char **origin)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = tsr_text_read_file (tab->file, NULL, &error);
  g_autofree char *text = NULL;
  TsrHistory *history = NULL;

  if (bytes != NULL)
    text = tsr_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);
  if (text != NULL)
    history = tsr_store_parse (text, (const TsrPuzzle *[]){ tab->puzzle, NULL }, origin, &error);
  if (history == NULL && g_file_query_exists (tab->file, NULL))
    set_aside (tab, error);
  return history;
}

static Tab *
restore_tab (TsrSession *self, const TsrPuzzle *puzzle, const char *folder)
{
  g_autofree char *name = g_strconcat (puzzle->id, ".tessera", NULL);
  g_autofree char *origin = NULL;
  Tab *tab = g_new0 (Tab, 1);
  TsrHistory *history;

  tab->session = self;
  tab->puzzle = puzzle;
  tab->file = g_file_new_build_filename (folder, name, NULL);
  history = read_tab (tab, &origin);
  if (history == NULL)
    {
      g_autoptr (TsrState) example = tsr_puzzle_load_example (puzzle, 0);

      history = tsr_history_new (example);
    }
  tab->document = tsr_document_new (history);
  if (origin != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (origin);

      tsr_document_set_file (tab->document, file);
    }
  g_signal_connect_swapped (tab->document, "changed", G_CALLBACK (on_document_changed), tab);
  g_signal_connect_swapped (tab->document, "amended", G_CALLBACK (on_document_changed), tab);
  return tab;
}

/* A process that is killed while it saves leaves NAME.tessera.XXXXXX behind. */
static void
remove_stale_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if (g_pattern_match_simple ("*.tessera.??????", name) && g_stat (path, &status) == 0 &&
          time (NULL) - status.st_mtime > STALE_SECONDS)
        g_remove (path);
    }
}

static void
restore_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "tessera", NULL);
  TsrSession *self = g_object_new (TSR_TYPE_SESSION, NULL);

  /* GApplication is unique only where there is a session bus. */
  g_mkdir_with_parents (folder, 0700);
  self->lock_fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  self->is_second =
      self->lock_fd >= 0 && flock (self->lock_fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;

  remove_stale_files (folder);
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    g_ptr_array_add (self->tabs, restore_tab (self, *puzzle, folder));
  g_task_return_pointer (task, self, g_object_unref);
}

void
tsr_session_restore_async (GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_run_in_thread (task, restore_in_thread);
}

TsrSession *
tsr_session_restore_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

TsrDocument *
tsr_session_get_document (TsrSession *self, const TsrPuzzle *puzzle)
{
  for (guint i = 0; i < self->tabs->len; i++)
    {
      const Tab *tab = g_ptr_array_index (self->tabs, i);

      if (tab->puzzle == puzzle)
        return tab->document;
    }
  g_return_val_if_reached (NULL);
}

static char *
dup_warning (TsrSession *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  if (self->is_second)
    return g_strdup (
        _ ("Tessera is already open, so changes in this window are not kept for the next start."));

  for (guint i = 0; i < self->tabs->len; i++)
    {
      const Tab *tab = g_ptr_array_index (self->tabs, i);

      if (tab->save_warning != NULL)
        return g_strdup (tab->save_warning);
      if (tab->restore_warning != NULL)
        g_strv_builder_add (builder, tab->restore_warning);
    }
  lines = g_strv_builder_end (builder);
  return *lines != NULL ? g_strjoinv ("\n", lines) : NULL;
}

static void
tsr_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_WARNING)
    g_value_take_string (value, dup_warning (TSR_SESSION (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tsr_session_finalize (GObject *object)
{
  TsrSession *self = TSR_SESSION (object);

  g_ptr_array_unref (self->tabs);
  if (self->lock_fd >= 0)
    close (self->lock_fd);

  G_OBJECT_CLASS (tsr_session_parent_class)->finalize (object);
}

static void
tsr_session_class_init (TsrSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tsr_session_get_property;
  object_class->finalize = tsr_session_finalize;
  g_object_class_install_property (
      object_class, PROP_WARNING,
      g_param_spec_string ("warning", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
tsr_session_init (TsrSession *self)
{
  self->tabs = g_ptr_array_new_with_free_func (tab_free);
}
