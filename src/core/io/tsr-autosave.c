/* SPDX-License-Identifier: MIT */

#include "tsr-autosave.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "tsr-store.h"

#define RETRY_DELAY_MS 5000
#define SUFFIX "." TSR_STORE_ENDING

typedef struct
{
  TsrAutosave *autosave;
  GFile *file;
  TsrDocument *document; /* NULL once it is discarded */
  TsrSavedGames *games;  /* in place of a document */
  TsrSeat seat;
  gboolean is_dirty;
  gboolean is_writing;
  guint source;
  GError *error; /* of the last write */
} Draft;

typedef struct
{
  GFile *file;
  TsrHistory *history; /* NULL to delete the file */
  JsonObject *extras;
  TsrSavedGames *games; /* in place of both */
} Snapshot;

struct _TsrAutosave
{
  GObject parent_instance;

  char *state_folder;
  char *folder;
  GPtrArray *drafts;
  GHashTable *games; /* by puzzle */
  GString *restore_warnings;
  int lock_fd;
  gboolean is_second; /* another process has the folder */
};

G_DEFINE_FINAL_TYPE (TsrAutosave, tsr_autosave, G_TYPE_OBJECT)

static guint warned_signal;

static void schedule (Draft *draft, guint delay_ms);

static void
release_document (Draft *draft)
{
  if (draft->document != NULL)
    g_signal_handlers_disconnect_by_data (draft->document, draft);
  g_clear_object (&draft->document);
}

static void
draft_free (gpointer data)
{
  Draft *draft = data;

  release_document (draft);
  if (draft->games != NULL)
    g_signal_handlers_disconnect_by_data (draft->games, draft);
  g_clear_handle_id (&draft->source, g_source_remove);
  g_object_unref (draft->file);
  g_clear_error (&draft->error);
  g_free (draft);
}

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  g_object_unref (snapshot->file);
  g_clear_pointer (&snapshot->history, tsr_history_free);
  g_clear_pointer (&snapshot->extras, json_object_unref);
  g_clear_object (&snapshot->games);
  g_free (snapshot);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Snapshot *snapshot = data;
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (snapshot->file));
  GError *error = NULL;

  g_mkdir_with_parents (folder, 0700);
  if (snapshot->history == NULL && snapshot->games == NULL)
    g_task_return_boolean (task, g_file_delete (snapshot->file, NULL, NULL));
  else if (snapshot->games != NULL ? tsr_saved_games_write (snapshot->games, snapshot->file, &error)
                                   : tsr_store_write (snapshot->file, snapshot->history,
                                                      snapshot->extras, NULL, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  Draft *draft = data;
  g_autoptr (TsrAutosave) self = draft->autosave;
  const gboolean had_failed = draft->error != NULL;
  gboolean has_failed;

  g_clear_error (&draft->error);
  g_task_propagate_boolean (G_TASK (result), &draft->error);
  has_failed = draft->error != NULL;
  draft->is_writing = FALSE;
  draft->is_dirty |= has_failed;
  if (draft->games != NULL)
    tsr_saved_games_set_lasting (draft->games, !has_failed);

  if (draft->is_dirty)
    schedule (draft, has_failed ? RETRY_DELAY_MS : TSR_AUTOSAVE_DELAY_MS);
  else if (draft->document == NULL && draft->games == NULL)
    g_ptr_array_remove (self->drafts, draft);
  if (had_failed != has_failed)
    g_signal_emit (self, warned_signal, 0);
}

static gboolean
start_writing (gpointer data)
{
  Draft *draft = data;
  /* With no source object, which a task can let go of on its thread. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, draft);
  Snapshot *snapshot = g_new0 (Snapshot, 1);

  snapshot->file = g_object_ref (draft->file);
  if (draft->games != NULL)
    snapshot->games = tsr_saved_games_copy (draft->games);
  if (draft->document != NULL)
    {
      snapshot->history = tsr_history_copy (tsr_document_get_history (draft->document));
      snapshot->extras = tsr_document_describe (draft->document);
      json_object_set_int_member (snapshot->extras, "place", draft->seat.place);
      json_object_set_int_member (snapshot->extras, "number", draft->seat.number);
      json_object_set_boolean_member (snapshot->extras, "selected", draft->seat.selected);
      json_object_set_boolean_member (snapshot->extras, "example", draft->seat.is_example);
    }

  g_object_ref (draft->autosave);
  draft->source = 0;
  draft->is_dirty = FALSE;
  draft->is_writing = TRUE;
  g_task_set_task_data (task, snapshot, snapshot_free);
  g_task_run_in_thread (task, write_in_thread);
  return G_SOURCE_REMOVE;
}

/* Further edits do not put it off, so a steady stream of them is kept too. */
static void
schedule (Draft *draft, guint delay_ms)
{
  if (draft->source != 0 || draft->is_writing)
    return;
  draft->source = g_timeout_add_full (G_PRIORITY_HIGH, delay_ms, start_writing, draft, NULL);
}

static void
touch (Draft *draft)
{
  draft->is_dirty = TRUE;
  schedule (draft, TSR_AUTOSAVE_DELAY_MS);
}

static Draft *
add_draft (TsrAutosave *self, TsrDocument *document)
{
  g_autofree char *name = g_strconcat (tsr_document_get_id (document), SUFFIX, NULL);
  Draft *draft = g_new0 (Draft, 1);

  draft->autosave = self;
  draft->file = g_file_new_build_filename (self->folder, name, NULL);
  draft->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (touch), draft);
  g_signal_connect_swapped (document, "amended", G_CALLBACK (touch), draft);
  g_ptr_array_add (self->drafts, draft);
  return draft;
}

static Draft *
find_draft (TsrAutosave *self, TsrDocument *document)
{
  for (guint i = 0; i < self->drafts->len; i++)
    if (((Draft *) g_ptr_array_index (self->drafts, i))->document == document)
      return g_ptr_array_index (self->drafts, i);
  return NULL;
}

void
tsr_autosave_keep (TsrAutosave *self, TsrDocument *document, const TsrSeat *seat)
{
  Draft *draft = find_draft (self, document);

  tsr_document_set_saved_games (
      document, g_hash_table_lookup (self->games, tsr_document_get_puzzle (document)));
  if (self->is_second || (draft != NULL && memcmp (&draft->seat, seat, sizeof *seat) == 0))
    return;
  if (draft == NULL)
    draft = add_draft (self, document);
  draft->seat = *seat;
  touch (draft);
}

void
tsr_autosave_discard (TsrAutosave *self, TsrDocument *document)
{
  Draft *draft = find_draft (self, document);

  if (draft == NULL)
    return;
  release_document (draft);
  touch (draft);
}

static gboolean
is_writing (gconstpointer draft, gconstpointer unused)
{
  return ((const Draft *) draft)->is_writing;
}

static gboolean
is_behind (gconstpointer draft, gconstpointer unused)
{
  return ((const Draft *) draft)->is_writing || ((const Draft *) draft)->is_dirty;
}

gboolean
tsr_autosave_is_busy (TsrAutosave *self)
{
  return g_ptr_array_find_with_equal_func (self->drafts, NULL, is_behind, NULL);
}

static const GError *
find_error (TsrAutosave *self)
{
  const GError *error = NULL;

  for (guint i = 0; i < self->drafts->len && error == NULL; i++)
    error = ((const Draft *) g_ptr_array_index (self->drafts, i))->error;
  return error;
}

static void
wait_for_writes (TsrAutosave *self)
{
  while (g_ptr_array_find_with_equal_func (self->drafts, NULL, is_writing, NULL))
    g_main_context_iteration (NULL, TRUE);
}

gboolean
tsr_autosave_flush (TsrAutosave *self)
{
  wait_for_writes (self);
  for (guint i = 0; i < self->drafts->len; i++)
    {
      Draft *draft = g_ptr_array_index (self->drafts, i);

      g_clear_handle_id (&draft->source, g_source_remove);
      if (draft->is_dirty)
        start_writing (draft);
    }
  wait_for_writes (self);
  return !self->is_second && find_error (self) == NULL;
}

char *
tsr_autosave_dup_warning (TsrAutosave *self)
{
  if (self->is_second)
    return g_strdup (
        _ ("Tessera is already open, so changes in this window are not kept for the next start."));
  if (find_error (self) != NULL)
    /* Translators: %s is the system's reason. */
    return g_strdup_printf (_ ("Your latest changes cannot be kept for the next start: %s"),
                            find_error (self)->message);
  return self->restore_warnings->len > 0 ? g_strdup (self->restore_warnings->str) : NULL;
}

static GString *
begin_warning (TsrAutosave *self)
{
  return g_string_append (self->restore_warnings, self->restore_warnings->len > 0 ? "\n" : "");
}

/* Out of the drafts' folder, where it would be tried again at every start. */
static void
set_aside (TsrAutosave *self, const char *path, const char *name, const GError *cause)
{
  g_autofree char *kept = g_build_filename (self->state_folder, name, NULL);
  g_autofree char *place = g_filename_display_name (g_rename (path, kept) == 0 ? kept : path);

  /* Translators: a sentence with the reason, and the path of a file. */
  g_string_append_printf (begin_warning (self),
                          _ ("A document could not be restored. %1$s The file is kept as %2$s"),
                          cause->message, place);
}

static Draft *
restore_draft (TsrAutosave *self, const char *name, const TsrPuzzle *const *puzzles)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);
  g_autofree char *id = g_strndup (name, strlen (name) - strlen (SUFFIX));
  g_autoptr (JsonObject) members = NULL;
  g_autoptr (GError) error = NULL;
  TsrHistory *history = tsr_store_read (file, puzzles, &members, &error);
  g_autoptr (TsrDocument) document = NULL;
  Draft *draft;

  if (error != NULL)
    set_aside (self, g_file_peek_path (file), name, error);
  else if (history == NULL)
    g_file_delete (file, NULL, NULL);
  if (history == NULL)
    return NULL;

  document = tsr_document_restore (id, history, members);
  draft = add_draft (self, document);
  tsr_json_get_uint (members, "place", G_MAXINT, &draft->seat.place, NULL);
  tsr_json_get_uint (members, "number", G_MAXINT, &draft->seat.number, NULL);
  tsr_json_get_boolean (members, "selected", &draft->seat.selected, NULL);
  tsr_json_get_boolean (members, "example", &draft->seat.is_example, NULL);
  return draft;
}

/* A damaged file makes way for new progress. One that a later release or a later try may read stays
 * where it is. Returns whether its place is free. */
static gboolean
set_games_aside (TsrAutosave *self, const char *path, const GError *cause)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *kept = g_strdup_printf ("%s.damaged-%.8s", path, id);
  const gboolean is_moved = cause->domain == TSR_ERROR && cause->code != TSR_ERROR_NEWER_VERSION &&
                            g_rename (path, kept) == 0;
  g_autofree char *place = g_filename_display_name (is_moved ? kept : path);

  if (is_moved)
    /* Translators: %s is the path of a file. */
    g_string_append_printf (
        begin_warning (self),
        _ ("The file with your progress in games is damaged, so progress starts afresh. The file is kept as %s"),
        place);
  else
    /* Translators: a sentence with the reason, and the path of a file. */
    g_string_append_printf (
        begin_warning (self),
        _ ("Your progress in games could not be read, and new progress is not kept. %1$s The file is %2$s"),
        cause->message, place);
  return is_moved;
}

static void
restore_games (TsrAutosave *self, const TsrPuzzle *puzzle)
{
  g_autofree char *path = g_strconcat (self->state_folder, "/", puzzle->id, "-progress.json", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  TsrSavedGames *games = tsr_saved_games_read (file, puzzle, &error);
  Draft *draft;

  if (games == NULL)
    games = tsr_saved_games_new ();
  g_hash_table_insert (self->games, (gpointer) puzzle, games);
  if (self->is_second || (error != NULL && !set_games_aside (self, path, error)))
    return;

  draft = g_new0 (Draft, 1);
  *draft = (Draft){ self, g_steal_pointer (&file), .games = games };
  tsr_saved_games_set_lasting (games, TRUE);
  g_signal_connect_swapped (games, "changed", G_CALLBACK (touch), draft);
  g_ptr_array_add (self->drafts, draft);
}

/* Tessera 1.0 kept one file for each puzzle. It needs only a new name to be a draft. */
static void
adopt_old_autosave (TsrAutosave *self, const TsrPuzzle *puzzle)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *old_path = g_strconcat (self->state_folder, "/", puzzle->id, SUFFIX, NULL);
  g_autofree char *path = g_strconcat (self->folder, "/", id, SUFFIX, NULL);

  g_rename (old_path, path);
}

TsrAutosave *
tsr_autosave_new (const TsrPuzzle *const *puzzles, TsrRestoredFunc restored, gpointer user_data)
{
  TsrAutosave *self = g_object_new (TSR_TYPE_AUTOSAVE, NULL);
  g_autoptr (GDir) dir = NULL;

  /* GApplication is unique only where there is a session bus. */
  g_mkdir_with_parents (self->folder, 0700);
  self->lock_fd = g_open (self->state_folder, O_RDONLY | O_CLOEXEC, 0);
  self->is_second =
      self->lock_fd >= 0 && flock (self->lock_fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  for (guint i = 0; puzzles[i] != NULL; i++)
    restore_games (self, puzzles[i]);
  if (self->is_second)
    return self;

  for (guint i = 0; puzzles[i] != NULL; i++)
    adopt_old_autosave (self, puzzles[i]);

  dir = g_dir_open (self->folder, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      const Draft *draft =
          g_str_has_suffix (name, SUFFIX) ? restore_draft (self, name, puzzles) : NULL;

      if (draft != NULL)
        restored (draft->document, &draft->seat, user_data);
      else if (*name == '.') /* what a kill left of a write */
        g_unlink (path);
    }
  return self;
}

static void
tsr_autosave_finalize (GObject *object)
{
  TsrAutosave *self = TSR_AUTOSAVE (object);

  g_ptr_array_unref (self->drafts);
  g_hash_table_unref (self->games);
  g_string_free (self->restore_warnings, TRUE);
  g_free (self->state_folder);
  g_free (self->folder);
  if (self->lock_fd >= 0)
    close (self->lock_fd);

  G_OBJECT_CLASS (tsr_autosave_parent_class)->finalize (object);
}

static void
tsr_autosave_class_init (TsrAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tsr_autosave_finalize;
  warned_signal = g_signal_new ("warned", TSR_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
tsr_autosave_init (TsrAutosave *self)
{
  self->state_folder = g_build_filename (g_get_user_state_dir (), "tessera", NULL);
  self->folder = g_build_filename (self->state_folder, "drafts", NULL);
  self->drafts = g_ptr_array_new_with_free_func (draft_free);
  self->games = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->restore_warnings = g_string_new (NULL);
}
