/* SPDX-License-Identifier: MIT */

#include "tsr-document.h"

/* Well under a frame. */
#define PATIENCE (4 * G_TIME_SPAN_MILLISECOND)
/* A pause this long starts a new step of undo, even within one gesture. */
#define GESTURE_GAP (2 * G_TIME_SPAN_SECOND)

struct _TsrDocument
{
  GObject parent_instance;

  TsrHistory *history;
  GFile *file;
  TsrState *before_file; /* what the tab held when the file was opened */
  GPtrArray *runners;    /* the main one first */
  const char *gesture;
  gint64 gesture_time;
  guint change_depth;
  gboolean active;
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

  self->needs_refresh = operation != NULL && !self->active;
  if (operation == NULL || !self->active)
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

static void
commit (TsrDocument *self, TsrState *state, gboolean joins_last_step, const char *gesture)
{
  const guint position = tsr_history_get_position (self->history);

  begin_change (self);
  if (joins_last_step && position > 0)
    tsr_history_seek (self->history, position - 1);
  if (joins_last_step && position == 0)
    {
      tsr_history_free (self->history);
      self->history = tsr_history_new (state);
    }
  else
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
tsr_document_travel (TsrDocument *self, int steps)
{
  const int position = (int) tsr_history_get_position (self->history);
  const int wanted = CLAMP (position + steps, 0, (int) tsr_history_get_length (self->history) - 1);

  if (wanted == position)
    return;
  begin_change (self);
  /* Save must not put the tab's earlier work into the file. */
  for (int passed = wanted; passed < position; passed++)
    if (tsr_history_get (self->history, (guint) passed) == self->before_file)
      {
        g_clear_object (&self->file);
        g_clear_pointer (&self->before_file, tsr_state_unref);
      }
  tsr_history_seek (self->history, (guint) wanted);
  end_change (self);
}

/* The oldest state of @history that can be taken over without pushing the tab's own work out. */
static guint
find_oldest_to_adopt (const TsrHistory *history)
{
  const guint position = tsr_history_get_position (history);
  gsize weight = tsr_history_get_current (history)->weight;
  guint oldest = position;

  while (oldest > 0 && position - oldest < TSR_HISTORY_MAX_STATES / 2 &&
         (weight += tsr_history_get (history, oldest - 1)->weight) < TSR_HISTORY_MAX_WEIGHT / 4)
    oldest--;
  return oldest;
}

void
tsr_document_adopt (TsrDocument *self, const TsrHistory *history)
{
  begin_change (self);
  g_clear_pointer (&self->before_file, tsr_state_unref);
  self->before_file = tsr_state_ref (tsr_document_get_state (self));
  for (guint i = find_oldest_to_adopt (history); i < tsr_history_get_length (history); i++)
    {
      if (i <= tsr_history_get_position (history))
        tsr_history_push (self->history, tsr_history_get (history, i));
      else
        tsr_history_append (self->history, tsr_history_get (history, i));
    }
  end_change (self);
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
  return runner;
}

gboolean
tsr_document_stop (TsrDocument *self)
{
  gboolean was_running = FALSE;

  for (guint i = 0; i < self->runners->len; i++)
    {
      was_running |= tsr_runner_is_running (g_ptr_array_index (self->runners, i));
      tsr_runner_stop (g_ptr_array_index (self->runners, i));
    }
  return was_running;
}

void
tsr_document_refresh (TsrDocument *self)
{
  self->change_depth++;
  follow_edit (self);
  self->change_depth--;
  on_answer_changed (self);
}

void
tsr_document_set_active (TsrDocument *self, gboolean active)
{
  const TsrState *state = tsr_document_get_state (self);
  TsrRunner *runner = tsr_document_get_runner (self);

  self->active = active;
  if (active && self->needs_refresh)
    tsr_document_refresh (self);
  else if (!active && tsr_runner_is_running (runner) && state->puzzle->follow_edit != NULL &&
           state->puzzle->follow_edit (state) != NULL)
    {
      self->needs_refresh = TRUE;
      tsr_runner_clear (runner);
    }
}

GFile *
tsr_document_get_file (TsrDocument *self)
{
  return self->file;
}

void
tsr_document_set_file (TsrDocument *self, GFile *file)
{
  if (g_set_object (&self->file, file))
    g_signal_emit (self, signals[AMENDED], 0);
}

static void
tsr_document_finalize (GObject *object)
{
  TsrDocument *self = TSR_DOCUMENT (object);

  /* A widget may still hold a runner, but its job is of no use now. */
  for (guint i = 0; i < self->runners->len; i++)
    g_object_run_dispose (g_ptr_array_index (self->runners, i));
  g_ptr_array_unref (self->runners);
  g_clear_object (&self->file);
  g_clear_pointer (&self->before_file, tsr_state_unref);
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
  self->needs_refresh = TRUE;
  g_signal_connect_object (tsr_document_add_runner (self), "changed",
                           G_CALLBACK (on_answer_changed), self, G_CONNECT_SWAPPED);
}

TsrDocument *
tsr_document_new (TsrHistory *history)
{
  TsrDocument *self = g_object_new (TSR_TYPE_DOCUMENT, NULL);

  self->history = history;
  return self;
}
