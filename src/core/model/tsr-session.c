/* SPDX-License-Identifier: MIT */

#include "tsr-session.h"

#include "core/io/tsr-file.h"
#include "core/io/tsr-store.h"
#include "core/tsr-i18n.h"

typedef struct
{
  TsrDocument *document;
  TsrSeat seat;
  gint64 selected_at;
} Tab;

typedef struct
{
  GTask *task;
  const TsrPuzzle *const *puzzles;
  TsrDocument *document;
  GFile *file;
  TsrHistory *history;
  guint revision;
  gboolean replace_changes;
  char *etag;
  char *new_etag;
} Save;

struct _TsrSession
{
  GObject parent_instance;

  const TsrPuzzle *const *puzzles;
  TsrAutosave *autosave;
  GArray *tabs; /* those of one puzzle are in the order of their places */
  GQueue saves; /* the first is being written */
};

G_DEFINE_FINAL_TYPE (TsrSession, tsr_session, G_TYPE_OBJECT)

enum
{
  ADDED,
  SELECTED,
  REMOVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* The tab after @tab, or the first, among those of @puzzle or of all. */
static Tab *
next_tab (TsrSession *self, const TsrPuzzle *puzzle, const Tab *tab)
{
  Tab *tabs = &g_array_index (self->tabs, Tab, 0);

  for (guint i = tab != NULL ? (guint) (tab - tabs) + 1 : 0; i < self->tabs->len; i++)
    if (puzzle == NULL || tsr_document_get_puzzle (tabs[i].document) == puzzle)
      return &tabs[i];
  return NULL;
}

static Tab *
find_tab (TsrSession *self, TsrDocument *document)
{
  Tab *tab = NULL;

  while ((tab = next_tab (self, NULL, tab)) != NULL && tab->document != document)
    ;
  return tab;
}

GPtrArray *
tsr_session_list (TsrSession *self, const TsrPuzzle *puzzle)
{
  GPtrArray *documents = g_ptr_array_new_with_free_func (g_object_unref);

  for (const Tab *tab = NULL; (tab = next_tab (self, puzzle, tab)) != NULL;)
    g_ptr_array_add (documents, g_object_ref (tab->document));
  return documents;
}

TsrDocument *
tsr_session_get_selected (TsrSession *self, const TsrPuzzle *puzzle)
{
  TsrDocument *selected = NULL;

  for (const Tab *tab = NULL; (tab = next_tab (self, puzzle, tab)) != NULL;)
    if (tab->seat.selected || selected == NULL)
      selected = tab->document;
  return selected;
}

static guint
find_free_number (TsrSession *self, const TsrPuzzle *puzzle)
{
  for (guint number = 1;; number++)
    {
      const Tab *tab = NULL;

      while ((tab = next_tab (self, puzzle, tab)) != NULL && tab->seat.number != number)
        ;
      if (tab == NULL)
        return number;
    }
}

static char *
dup_own_name (const TsrState *state)
{
  return state->puzzle->dup_name != NULL ? state->puzzle->dup_name (state) : NULL;
}

/* Brings the seats of a puzzle's documents up to date. */
static void
arrange (TsrSession *self, TsrDocument *selected)
{
  const TsrPuzzle *puzzle = tsr_document_get_puzzle (selected);
  guint place = 0;

  for (Tab *tab = NULL; (tab = next_tab (self, puzzle, tab)) != NULL; place++)
    {
      tab->seat.place = place;
      tab->seat.selected = tab->document == selected;
      if (tsr_document_get_file (tab->document) != NULL)
        tab->seat.number = 0;
      else if (tab->seat.number == 0)
        tab->seat.number = find_free_number (self, puzzle);
      tsr_autosave_keep (self->autosave, tab->document, &tab->seat);
    }
}

void
tsr_session_select (TsrSession *self, TsrDocument *document)
{
  find_tab (self, document)->selected_at = g_get_monotonic_time ();
  arrange (self, document);
  g_signal_emit (self, signals[SELECTED], 0, document);
}

static void
remove_tab (TsrSession *self, const Tab *tab)
{
  g_array_remove_index (self->tabs, (guint) (tab - &g_array_index (self->tabs, Tab, 0)));
}

void
tsr_session_move (TsrSession *self, TsrDocument *document, guint place)
{
  const TsrPuzzle *puzzle = tsr_document_get_puzzle (document);
  const Tab moved = *find_tab (self, document);
  const Tab *next;

  remove_tab (self, find_tab (self, document));
  for (next = next_tab (self, puzzle, NULL); next != NULL && place > 0; place--)
    next = next_tab (self, puzzle, next);
  g_array_insert_val (
      self->tabs,
      next != NULL ? (guint) (next - &g_array_index (self->tabs, Tab, 0)) : self->tabs->len, moved);
  arrange (self, tsr_session_get_selected (self, puzzle));
}

char *
tsr_session_dup_name (TsrSession *self, TsrDocument *document)
{
  const Tab *tab = find_tab (self, document);
  GFile *file = tsr_document_get_file (document);
  char *name =
      file != NULL ? tsr_file_dup_name (file) : dup_own_name (tsr_document_get_state (document));

  if (name != NULL)
    return name;
  if (tab == NULL || tab->seat.number <= 1)
    /* Translators: the name of a document that has never been saved. */
    return g_strdup (_ ("Untitled"));
  /* Translators: the name of a document that has never been saved. %u is a number from 2. */
  return g_strdup_printf (_ ("Untitled %u"), tab->seat.number);
}

/* Takes @document. @replaced, which can be NULL, is closed and leaves it its number. */
static TsrDocument *
add (TsrSession *self, TsrDocument *document, TsrDocument *replaced)
{
  const Tab tab = { document,
                    { .number = replaced != NULL ? find_tab (self, replaced)->seat.number : 0 } };

  g_array_append_val (self->tabs, tab);
  arrange (self, document);
  g_signal_emit (self, signals[ADDED], 0, document);
  tsr_session_select (self, document);
  if (replaced != NULL)
    tsr_session_close (self, replaced);
  return document;
}

gboolean
tsr_session_can_replace (TsrSession *self, TsrDocument *document)
{
  const Tab *tab = find_tab (self, document);

  return tab != NULL && tab->seat.is_example && tsr_document_is_blank (document);
}

static TsrDocument *
find_blank (TsrSession *self, const TsrPuzzle *puzzle)
{
  TsrDocument *selected = tsr_session_get_selected (self, puzzle);

  return tsr_session_can_replace (self, selected) ? selected : NULL;
}

TsrDocument *
tsr_session_add_example (TsrSession *self, const TsrPuzzle *puzzle)
{
  g_autoptr (TsrState) example = tsr_puzzle_load_example (puzzle, 0);
  TsrDocument *document = add (self, tsr_document_new (tsr_history_new (example), FALSE), NULL);

  find_tab (self, document)->seat.is_example = TRUE;
  arrange (self, document);
  return document;
}

TsrDocument *
tsr_session_open_history (TsrSession *self, const TsrHistory *history, gboolean is_unsaved)
{
  TsrDocument *document = tsr_document_new (tsr_history_copy (history), is_unsaved);

  tsr_document_reserve (document);
  return add (self, document, find_blank (self, tsr_document_get_puzzle (document)));
}

/* Of the documents that take @state in, gives it to the one that was showing last. */
static TsrDocument *
deliver (TsrSession *self, const TsrState *state)
{
  g_autoptr (TsrState) best = NULL;
  const Tab *taker = NULL;

  for (const Tab *tab = NULL;
       state->puzzle->take_in != NULL && (tab = next_tab (self, state->puzzle, tab)) != NULL;)
    {
      TsrState *both = taker == NULL || tab->selected_at >= taker->selected_at
                           ? state->puzzle->take_in (tsr_document_get_state (tab->document), state)
                           : NULL;

      if (both == NULL)
        continue;
      g_clear_pointer (&best, tsr_state_unref);
      best = both;
      taker = tab;
    }
  if (taker == NULL)
    return NULL;
  tsr_document_edit (taker->document, g_steal_pointer (&best));
  return taker->document;
}

TsrDocument *
tsr_session_open_state (TsrSession *self, const TsrState *state, gboolean is_unsaved)
{
  TsrDocument *selected = tsr_session_get_selected (self, state->puzzle);
  g_autofree char *name = dup_own_name (state);
  TsrDocument *taker = deliver (self, state);

  if (taker != NULL)
    {
      tsr_session_select (self, taker);
      return taker;
    }
  /* No text can bring it back, so it counts as work. */
  if (tsr_state_is_beyond_text (state))
    return add (self, tsr_document_new (tsr_history_new (state), TRUE), NULL);

  for (const Tab *tab = NULL; name != NULL && (tab = next_tab (self, state->puzzle, tab)) != NULL;)
    {
      TsrDocument *document = tab->document;
      g_autofree char *open_name = dup_own_name (tsr_document_get_state (document));

      if (g_strcmp0 (open_name, name) != 0 ||
          tsr_state_is_beyond_text (tsr_document_get_state (document)))
        continue;
      tsr_document_set_mode (document, state->puzzle->get_mode (state));
      tsr_session_select (self, document);
      return document;
    }

  if (!tsr_document_try_reuse (selected, state, is_unsaved))
    return add (self, tsr_document_new (tsr_history_new (state), is_unsaved),
                find_blank (self, state->puzzle));
  tsr_session_select (self, selected);
  return selected;
}

static TsrDocument *
find_by_file (TsrSession *self, GFile *file)
{
  for (const Tab *tab = NULL; (tab = next_tab (self, NULL, tab)) != NULL;)
    if (tsr_document_get_file (tab->document) != NULL &&
        g_file_equal (tsr_document_get_file (tab->document), file))
      return tab->document;
  return NULL;
}

/* A file has one document. Any other that had it stays open as unsaved work. */
static void
give_file (TsrSession *self, TsrDocument *document, GFile *file, const char *etag, guint revision)
{
  TsrDocument *owner = find_by_file (self, file);

  if (owner != NULL && owner != document)
    {
      find_tab (self, owner)->seat.number =
          find_free_number (self, tsr_document_get_puzzle (owner));
      tsr_document_set_file (owner, NULL, NULL, 0);
    }
  tsr_document_set_file (document, file, etag, revision);
}

TsrDocument *
tsr_session_open_file (TsrSession *self, const TsrHistory *history, GFile *file, const char *etag)
{
  TsrDocument *owner = find_by_file (self, file);
  TsrDocument *document;

  if (owner != NULL && etag != NULL && g_strcmp0 (tsr_document_get_etag (owner), etag) == 0)
    {
      tsr_session_select (self, owner);
      return owner;
    }

  document = tsr_document_new (tsr_history_copy (history), FALSE);
  if (owner != NULL && !tsr_document_is_modified (owner))
    tsr_session_close (self, owner);
  give_file (self, document, file, etag,
             tsr_history_get_revision (tsr_document_get_history (document)));
  return add (self, document, find_blank (self, tsr_document_get_puzzle (document)));
}

void
tsr_session_close (TsrSession *self, TsrDocument *document)
{
  const TsrPuzzle *puzzle = tsr_document_get_puzzle (document);
  const Tab *tab = find_tab (self, document);
  TsrDocument *neighbor = NULL;

  if (tab == NULL)
    return;

  /* The next one takes over, or else the last. */
  for (const Tab *each = NULL;
       tab->seat.selected && (each = next_tab (self, puzzle, each)) != NULL;)
    if (each < tab || each == next_tab (self, puzzle, tab))
      neighbor = each->document;
  remove_tab (self, tab);
  tsr_autosave_discard (self->autosave, document);

  if (neighbor != NULL)
    tsr_session_select (self, neighbor);
  else if (next_tab (self, puzzle, NULL) == NULL)
    tsr_session_add_example (self, puzzle);
  else
    arrange (self, tsr_session_get_selected (self, puzzle));
  g_signal_emit (self, signals[REMOVED], 0, document);
  g_object_unref (document);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (tsr_store_check_replaceable (save->file, save->puzzles, &error) &&
      tsr_store_write (save->file, save->history, NULL, save->etag, &save->new_etag, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void start_next_save (TsrSession *self);

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  TsrSession *self = data;
  g_autofree Save *save = g_queue_pop_head (&self->saves);
  GError *error = NULL;
  const gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);

  tsr_document_end_save (save->document, is_written);
  if (is_written)
    give_file (self, save->document, save->file, save->new_etag, save->revision);
  start_next_save (self);

  if (error == NULL)
    g_task_return_boolean (save->task, TRUE);
  else
    g_task_return_error (save->task, error);
  g_object_unref (save->task);
  g_object_unref (save->document);
  g_object_unref (save->file);
  tsr_history_free (save->history);
  g_free (save->etag);
  g_free (save->new_etag);
}

static void
start_next_save (TsrSession *self)
{
  Save *save = g_queue_peek_head (&self->saves);
  g_autoptr (GTask) task = NULL;

  if (save == NULL)
    return;

  /* Only now, since the save before it may have changed the etag. */
  if (!save->replace_changes)
    save->etag = g_strdup (tsr_document_get_etag_to_replace (save->document));
  task = g_task_new (NULL, NULL, on_saved, self);
  g_task_set_task_data (task, save, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

void
tsr_session_save_async (TsrSession *self,
                        TsrDocument *document,
                        GFile *file,
                        gboolean replace_changes,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  Save *save = g_new0 (Save, 1);

  save->task = g_task_new (self, NULL, callback, user_data);
  save->puzzles = self->puzzles;
  save->document = g_object_ref (document);
  save->file = g_object_ref (file);
  save->replace_changes = replace_changes;
  save->revision = tsr_document_begin_save (document);
  /* Without the undo history, which can hold the answer to a puzzle that is handed out. */
  save->history = tsr_history_new (tsr_document_get_state (document));

  g_queue_push_tail (&self->saves, save);
  if (self->saves.length == 1)
    start_next_save (self);
}

gboolean
tsr_session_save_finish (TsrSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
on_restored (TsrDocument *document, const TsrSeat *seat, gpointer self)
{
  const Tab tab = { g_object_ref (document), *seat };

  g_array_append_val (TSR_SESSION (self)->tabs, tab);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) ((const Tab *) a)->seat.place - (int) ((const Tab *) b)->seat.place;
}

static void
restore_in_thread (GTask *task, gpointer source, gpointer puzzles, GCancellable *cancellable)
{
  TsrSession *self = g_object_new (TSR_TYPE_SESSION, NULL);

  self->puzzles = puzzles;
  self->autosave = tsr_autosave_new (self->puzzles, on_restored, self);
  g_array_sort (self->tabs, compare_places);
  g_task_return_pointer (task, self, g_object_unref);
}

void
tsr_session_restore_async (const TsrPuzzle *const *puzzles,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, (gpointer) puzzles, NULL);
  g_task_run_in_thread (task, restore_in_thread);
}

TsrSession *
tsr_session_restore_finish (GAsyncResult *result)
{
  TsrSession *self = g_task_propagate_pointer (G_TASK (result), NULL);

  for (const TsrPuzzle *const *puzzle = self->puzzles; *puzzle != NULL; puzzle++)
    if (tsr_session_get_selected (self, *puzzle) == NULL)
      tsr_session_add_example (self, *puzzle);
    else
      arrange (self, tsr_session_get_selected (self, *puzzle));
  return self;
}

TsrAutosave *
tsr_session_get_autosave (TsrSession *self)
{
  return self->autosave;
}

static void
tsr_session_finalize (GObject *object)
{
  TsrSession *self = TSR_SESSION (object);

  for (guint i = 0; i < self->tabs->len; i++)
    g_object_unref (g_array_index (self->tabs, Tab, i).document);
  g_array_unref (self->tabs);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (tsr_session_parent_class)->finalize (object);
}

static void
tsr_session_class_init (TsrSessionClass *klass)
{
  static const char *const names[N_SIGNALS] = { "added", "selected", "removed" };

  G_OBJECT_CLASS (klass)->finalize = tsr_session_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TSR_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, TSR_TYPE_DOCUMENT);
}

static void
tsr_session_init (TsrSession *self)
{
  self->tabs = g_array_sized_new (FALSE, FALSE, sizeof (Tab), 1);
}
