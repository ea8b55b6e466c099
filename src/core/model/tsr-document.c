/* SPDX-License-Identifier: MIT */

#include "tsr-document.h"

#include "core/io/tsr-file.h"

/* No file has it, so a save asks first. */
#define UNKNOWN_ETAG "unknown"
/* Well under a frame. */
#define PATIENCE (4 * G_TIME_SPAN_MILLISECOND)
/* A pause this long starts a new step of undo, even within one gesture. */
#define GESTURE_GAP (2 * G_TIME_SPAN_SECOND)

struct _TsrDocument
{
  GObject parent_instance;

  char *id;
  TsrHistory *history;
  guint n_edits;     /* the steps at its end; each one before them is a whole puzzle */
  gboolean is_mixed; /* its history came from outside, and can hold unrelated work */
  guint saved_revision;
  guint n_saves; /* under way */
  GFile *file;
  char *etag;
  char *refused_text;
  gboolean is_typed; /* that text is more than a paste */
  TsrSavedGames *saved_games;

  GPtrArray *runners; /* the main one first */
  const char *gesture;
  gint64 gesture_time;
  guint change_depth;
  gboolean showing;
  gboolean needs_refresh;
};

G_DEFINE_FINAL_TYPE (TsrDocument, tsr_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  ANSWERED,
  AMENDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
follow_edit (TsrDocument *self)
{
  const TsrState *state = tsr_document_get_state (self);
  const TsrOperation *operation =
      state->puzzle->follow_edit != NULL ? state->puzzle->follow_edit (state) : NULL;

  self->needs_refresh = operation != NULL && !self->showing;
  if (operation == NULL || !self->showing)
    return;
  tsr_runner_start (tsr_document_get_runner (self), operation, state, NULL);
  tsr_runner_await (tsr_document_get_runner (self), PATIENCE);
}

/* The runners go first, so that nobody sees an old result beside a new state. */
static void
begin_change (TsrDocument *self)
{
  self->change_depth++;
  self->gesture = NULL;
  for (guint i = 0; i < self->runners->len; i++)
    tsr_runner_clear (g_ptr_array_index (self->runners, i));
}

static void
end_change (TsrDocument *self)
{
  follow_edit (self);
  self->change_depth--;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_answer_changed (TsrDocument *self)
{
  if (self->change_depth == 0)
    g_signal_emit (self, signals[ANSWERED], 0);
}

/* Refused text was meant for the step that is being left. */
static void
begin_step (TsrDocument *self)
{
  g_clear_pointer (&self->refused_text, g_free);
  begin_change (self);
}

static guint
count_redos (TsrDocument *self)
{
  return tsr_history_get_length (self->history) - 1 - tsr_history_get_position (self->history);
}

static void
commit (TsrDocument *self, TsrState *state, gboolean joins_last_step, const char *gesture)
{
  const guint position = tsr_history_get_position (self->history);

  begin_step (self);
  /* The puzzle as it came is no step to join. */
  if (joins_last_step && position > 0 && self->n_edits > count_redos (self))
    tsr_history_seek (self->history, position - 1);
  self->n_edits -= MIN (self->n_edits, count_redos (self));
  self->n_edits++;
  tsr_history_push (self->history, state);
  tsr_state_unref (state);

  self->gesture = gesture;
  self->gesture_time = g_get_monotonic_time ();
  end_change (self);
}

void
tsr_document_edit (TsrDocument *self, TsrState *state)
{
  commit (self, state, FALSE, NULL);
}

void
tsr_document_edit_merging (TsrDocument *self, TsrState *state, const char *gesture)
{
  const gboolean goes_on = self->gesture != NULL && g_strcmp0 (self->gesture, gesture) == 0 &&
                           g_get_monotonic_time () - self->gesture_time < GESTURE_GAP;

  commit (self, state, goes_on, gesture);
}

void
tsr_document_follow_up (TsrDocument *self, TsrState *state)
{
  commit (self, state, TRUE, NULL);
}

void
tsr_document_amend (TsrDocument *self, TsrState *state)
{
  tsr_history_replace_current (self->history, state);
  tsr_state_unref (state);
  g_signal_emit (self, signals[AMENDED], 0);
}

void
tsr_document_reserve (TsrDocument *self)
{
  if (!self->is_mixed)
    self->n_edits = tsr_history_get_length (self->history);
}

void
tsr_document_set_view (TsrDocument *self, TsrState *state)
{
  begin_change (self);
  tsr_history_replace_current (self->history, state);
  tsr_state_unref (state);
  end_change (self);
}

gboolean
tsr_document_is_reusable (TsrDocument *self)
{
  return self->file == NULL && self->n_edits == 0 && !self->is_mixed && self->n_saves == 0 &&
         (self->refused_text == NULL || !self->is_typed) &&
         !tsr_state_is_beyond_text (tsr_document_get_state (self));
}

gboolean
tsr_document_try_reuse (TsrDocument *self, const TsrState *state, gboolean is_unsaved)
{
  if (!tsr_document_is_reusable (self) || (tsr_document_is_modified (self) && !is_unsaved) ||
      !tsr_history_has_room (self->history, state))
    return FALSE;

  begin_step (self);
  tsr_history_push (self->history, state);
  if (!is_unsaved)
    self->saved_revision = tsr_history_get_revision (self->history);
  end_change (self);
  return TRUE;
}

guint
tsr_document_get_mode (TsrDocument *self)
{
  return tsr_document_get_puzzle (self)->get_mode (tsr_document_get_state (self));
}

static void
go_to (TsrDocument *self, guint position, guint mode)
{
  const TsrState *left = tsr_document_get_state (self);

  if (position == tsr_history_get_position (self->history) && mode == tsr_document_get_mode (self))
    return;

  if (position != tsr_history_get_position (self->history))
    begin_step (self);
  else
    begin_change (self);
  tsr_history_seek (self->history, position);
  if (left->puzzle->keep_view != NULL)
    {
      g_autoptr (TsrState) state = left->puzzle->keep_view (tsr_document_get_state (self), left);

      tsr_history_replace_current (self->history, state);
    }
  if (mode != tsr_document_get_mode (self))
    {
      g_autoptr (TsrState) state =
          tsr_document_get_puzzle (self)->with_mode (tsr_document_get_state (self), mode);

      tsr_history_replace_current (self->history, state);
    }
  end_change (self);
}

void
tsr_document_set_mode (TsrDocument *self, guint mode)
{
  go_to (self, tsr_history_get_position (self->history), mode);
}

/* The steps that belong to the current puzzle. */
static void
find_own_steps (TsrDocument *self, guint *first, guint *last)
{
  const guint position = tsr_history_get_position (self->history);

  *last = tsr_history_get_length (self->history) - 1;
  *first = *last - MIN (self->n_edits, *last);
  if (position < *first)
    *first = *last = position;
}

void
tsr_document_travel (TsrDocument *self, int steps)
{
  const int wanted = (int) tsr_history_get_position (self->history) + steps;
  guint first = 0, last = tsr_history_get_length (self->history) - 1;

  if (self->n_saves > 0)
    find_own_steps (self, &first, &last);
  go_to (self, (guint) CLAMP (wanted, (int) first, (int) last), tsr_document_get_mode (self));
}

const char *
tsr_document_get_id (TsrDocument *self)
{
  return self->id;
}

const TsrPuzzle *
tsr_document_get_puzzle (TsrDocument *self)
{
  return tsr_document_get_state (self)->puzzle;
}

const TsrState *
tsr_document_get_state (TsrDocument *self)
{
  return tsr_history_get_current (self->history);
}

const TsrHistory *
tsr_document_get_history (TsrDocument *self)
{
  return self->history;
}

TsrRunner *
tsr_document_get_runner (TsrDocument *self)
{
  return g_ptr_array_index (self->runners, 0);
}

TsrRunner *
tsr_document_add_runner (TsrDocument *self)
{
  TsrRunner *runner = tsr_runner_new ();

  g_ptr_array_add (self->runners, runner);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_answer_changed), self,
                           G_CONNECT_SWAPPED);
  return runner;
}

void
tsr_document_stop (TsrDocument *self)
{
  for (guint i = 0; i < self->runners->len; i++)
    tsr_runner_stop (g_ptr_array_index (self->runners, i));
}

void
tsr_document_refresh (TsrDocument *self)
{
  self->change_depth++;
  follow_edit (self);
  self->change_depth--;
  on_answer_changed (self);
}

gboolean
tsr_document_is_showing (TsrDocument *self)
{
  return self->showing;
}

void
tsr_document_set_showing (TsrDocument *self, gboolean showing)
{
  const TsrState *state = tsr_document_get_state (self);
  TsrRunner *runner = tsr_document_get_runner (self);

  self->showing = showing;
  if (showing && self->needs_refresh)
    tsr_document_refresh (self);
  else if (!showing && tsr_runner_is_running (runner) && state->puzzle->follow_edit != NULL &&
           state->puzzle->follow_edit (state) != NULL)
    {
      self->needs_refresh = TRUE;
      tsr_runner_clear (runner);
    }
  else
    on_answer_changed (self);
}

const char *
tsr_document_get_refused_text (TsrDocument *self)
{
  return self->refused_text;
}

void
tsr_document_set_refused_text (TsrDocument *self, const char *text, gboolean is_typed)
{
  if (g_strcmp0 (self->refused_text, text) == 0)
    return;
  g_free (self->refused_text);
  self->refused_text = g_strdup (text);
  self->is_typed = is_typed;
  g_signal_emit (self, signals[AMENDED], 0);
}

static gboolean
has_unsaved_state (TsrDocument *self)
{
  return tsr_history_get_revision (self->history) != self->saved_revision;
}

TsrSavedGames *
tsr_document_get_saved_games (TsrDocument *self)
{
  return self->saved_games;
}

void
tsr_document_set_saved_games (TsrDocument *self, TsrSavedGames *games)
{
  g_set_object (&self->saved_games, games);
}

void
tsr_document_mark_kept (TsrDocument *self, gboolean is_done)
{
  if (self->file != NULL || !tsr_saved_games_is_lasting (self->saved_games))
    return;
  if (is_done)
    self->n_edits = 0;
  if (has_unsaved_state (self))
    tsr_document_set_file (self, NULL, NULL, tsr_history_get_revision (self->history));
}

gboolean
tsr_document_is_modified (TsrDocument *self)
{
  return has_unsaved_state (self) || self->refused_text != NULL;
}

gboolean
tsr_document_is_blank (TsrDocument *self)
{
  return tsr_document_is_reusable (self) && !tsr_document_is_modified (self) &&
         tsr_history_get_length (self->history) == 1;
}

GFile *
tsr_document_get_file (TsrDocument *self)
{
  return self->file;
}

const char *
tsr_document_get_etag (TsrDocument *self)
{
  return self->etag;
}

const char *
tsr_document_get_etag_to_replace (TsrDocument *self)
{
  return self->is_mixed ? UNKNOWN_ETAG : self->etag;
}

guint
tsr_document_begin_save (TsrDocument *self)
{
  self->n_saves++;
  self->gesture = NULL;
  return tsr_history_get_revision (self->history);
}

void
tsr_document_end_save (TsrDocument *self, gboolean is_written)
{
  guint first, last;

  self->n_saves--;
  if (!is_written)
    return;
  find_own_steps (self, &first, &last);
  tsr_history_keep (self->history, first, last);
  self->is_mixed = FALSE;
  tsr_document_reserve (self);
  g_signal_emit (self, signals[AMENDED], 0);
}

void
tsr_document_set_file (TsrDocument *self, GFile *file, const char *etag, guint revision)
{
  g_set_object (&self->file, file);
  g_free (self->etag);
  self->etag = g_strdup (etag);
  self->saved_revision = revision;
  g_signal_emit (self, signals[AMENDED], 0);
}

JsonObject *
tsr_document_describe (TsrDocument *self)
{
  JsonObject *members = json_object_new ();
  g_autofree char *uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;

  json_object_set_string_member (members, "origin", uri);
  json_object_set_string_member (members, "etag", self->etag);
  json_object_set_boolean_member (members, "modified", has_unsaved_state (self));
  json_object_set_string_member (members, "refused", self->refused_text);
  json_object_set_int_member (members, "edits", self->n_edits);
  json_object_set_boolean_member (members, "mixed", self->is_mixed);
  return members;
}

static void
tsr_document_finalize (GObject *object)
{
  TsrDocument *self = TSR_DOCUMENT (object);

  /* A widget may still hold a runner, but its job is of no use now. */
  for (guint i = 0; i < self->runners->len; i++)
    g_object_run_dispose (g_ptr_array_index (self->runners, i));
  g_ptr_array_unref (self->runners);
  g_object_unref (self->saved_games);
  g_clear_object (&self->file);
  g_free (self->etag);
  g_free (self->refused_text);
  g_free (self->id);
  tsr_history_free (self->history);

  G_OBJECT_CLASS (tsr_document_parent_class)->finalize (object);
}

static void
tsr_document_class_init (TsrDocumentClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "answered", "amended" };

  G_OBJECT_CLASS (klass)->finalize = tsr_document_finalize;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TSR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
tsr_document_init (TsrDocument *self)
{
  self->runners = g_ptr_array_new_with_free_func (g_object_unref);
  self->saved_games = tsr_saved_games_new ();
  self->needs_refresh = TRUE;
  tsr_document_add_runner (self);
}

TsrDocument *
tsr_document_new (TsrHistory *history, gboolean is_unsaved)
{
  TsrDocument *self = g_object_new (TSR_TYPE_DOCUMENT, NULL);

  self->id = g_uuid_string_random ();
  self->history = history;
  self->is_mixed = tsr_history_get_length (history) > 1;
  self->saved_revision = is_unsaved ? 0 : tsr_history_get_revision (history);
  return self;
}

/* A file on a server is not asked, since the start would have to wait for it. */
static gboolean
is_out_of_date (GFile *file, const char *etag)
{
  g_autofree char *now = g_file_is_native (file) ? tsr_file_dup_etag (file) : g_strdup (etag);

  return g_strcmp0 (now, etag) != 0;
}

/* The defaults suit an autosave of Tessera 1.0, which has only "origin". Its history can hold
 * other work than that file's. */
TsrDocument *
tsr_document_restore (const char *id, TsrHistory *history, JsonObject *members)
{
  const char *uri = NULL, *refused = NULL;
  const char *etag = json_object_has_member (members, "etag") ? NULL : UNKNOWN_ETAG;
  gboolean is_modified = TRUE;
  g_autoptr (GFile) file = NULL;
  TsrDocument *self;

  tsr_json_get_string (members, "origin", &uri, NULL);
  tsr_json_get_string (members, "etag", &etag, NULL);
  tsr_json_get_boolean (members, "modified", &is_modified, NULL);
  if (uri != NULL)
    file = g_file_new_for_uri (uri);

  self = tsr_document_new (history, is_modified || (file != NULL && is_out_of_date (file, etag)));
  g_free (self->id);
  self->id = g_strdup (id);
  tsr_json_get_uint (members, "edits", G_MAXINT, &self->n_edits, NULL);
  self->is_mixed &= !json_object_has_member (members, "edits");
  tsr_json_get_boolean (members, "mixed", &self->is_mixed, NULL);
  tsr_json_get_string (members, "refused", &refused, NULL);
  tsr_document_set_refused_text (self, refused, TRUE);
  if (file != NULL)
    tsr_document_set_file (self, file, etag, self->saved_revision);
  return self;
}
