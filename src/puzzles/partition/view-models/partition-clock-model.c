/* SPDX-License-Identifier: MIT */

#include "partition-clock-model.h"

#include "partition-marks-model.h"
#include "puzzles/partition/model/partition-moves.h"
#include "puzzles/partition/model/partition-progress.h"

/* Each write to the state is saved to disk. */
#define SECONDS_PER_WRITE 5

struct _PartitionClockModel
{
  TsrModel parent_instance;

  TsrState *last;          /* the state that was seen last */
  PartitionGameInfo spent; /* on its grid */
  gboolean is_played_on;
  gboolean is_write_due;
  guint ticker;
};

G_DEFINE_FINAL_TYPE (PartitionClockModel, partition_clock_model, TSR_TYPE_MODEL)

static const PartitionState *
get_state (PartitionClockModel *self)
{
  return tsr_model_get_state (self);
}

static TsrSavedGames *
get_games (PartitionClockModel *self)
{
  return tsr_document_get_saved_games (tsr_model_get_document (self));
}

static void
take_up_game (PartitionClockModel *self)
{
  const TsrHistory *history = tsr_document_get_history (tsr_model_get_document (self));
  const PartitionState *state = get_state (self);

  self->spent = partition_game_get_info (state->game);
  self->is_played_on = FALSE;
  tsr_bindable_put_boolean (self, "shown", !self->spent.clock_hidden);
  tsr_bindable_put_boolean (self, "paused", self->spent.paused);
  for (guint i = 0; i < tsr_history_get_length (history); i++)
    {
      const PartitionState *other = (const PartitionState *) tsr_history_get (history, i);

      if (other->game != NULL && partition_state_has_same_grid (state, other))
        partition_game_info_absorb (&self->spent, &other->game->info);
    }
}

/* Brings `spent` up to date with the current state. */
static void
follow_state (PartitionClockModel *self)
{
  const PartitionState *state = get_state (self);
  const PartitionState *last = (const PartitionState *) self->last;

  if (state == last)
    return;
  if (last == NULL || !partition_state_has_same_grid (state, last))
    take_up_game (self);
  else
    self->is_played_on |= !partition_state_has_same_marks (state, last);
  partition_progress_recall (get_games (self), state, &self->spent);
  g_clear_pointer (&self->last, tsr_state_unref);
  self->last = tsr_state_ref (&state->base);
}

static void
write_to_state (PartitionClockModel *self)
{
  TsrDocument *document = tsr_model_get_document (self);
  const PartitionGameInfo old = partition_game_get_info (get_state (self)->game);
  PartitionGameInfo info = old;

  self->is_write_due = FALSE;
  partition_game_info_absorb (&info, &self->spent);
  info.clock_hidden = !tsr_bindable_get_boolean (self, "shown");
  info.paused = tsr_bindable_get_boolean (self, "paused");
  if (!partition_game_info_equal (&info, &old))
    tsr_document_amend (document, partition_state_with_info (get_state (self), &info));
  if (partition_progress_keep (get_games (self), get_state (self), self->is_played_on))
    tsr_document_mark_kept (document, info.finish.day > 0);
}

static gboolean
tick (gpointer data)
{
  PartitionClockModel *self = data;

  self->spent.seconds = MIN (self->spent.seconds + 1, PARTITION_MAX_SECONDS);
  self->is_write_due |= self->spent.seconds % SECONDS_PER_WRITE == 0;
  tsr_bindable_update (self);
  return G_SOURCE_CONTINUE;
}

void
partition_clock_model_count_help (PartitionClockModel *self, gboolean is_hint)
{
  follow_state (self);
  self->spent.hints += is_hint;
  self->spent.helped = TRUE;
  write_to_state (self);
}

void
partition_clock_model_note_answer (PartitionClockModel *self)
{
  follow_state (self);
  self->spent.helped = TRUE;
  partition_progress_note_answer (get_games (self), get_state (self));
}

static void
note_finish (PartitionClockModel *self)
{
  self->spent.finish =
      (PartitionFinish){ partition_get_today (), self->spent.seconds, !self->spent.helped };
  write_to_state (self);
  partition_progress_offer_best (get_games (self), get_state (self));
}

static void
partition_clock_model_commit (TsrModel *model)
{
  PARTITION_CLOCK_MODEL (model)->is_write_due = TRUE;
}

static void
partition_clock_model_reset (TsrModel *model)
{
  PartitionClockModel *self = PARTITION_CLOCK_MODEL (model);

  self->is_write_due = TRUE;
  if (tsr_document_get_mode (tsr_model_get_document (self)) != PARTITION_MODE_PLAY)
    g_clear_handle_id (&self->ticker, g_source_remove);
}

static void
partition_clock_model_start (TsrModel *self)
{
  g_signal_connect_object (tsr_model_find_part (self, PARTITION_TYPE_MARKS_MODEL), "notify::solved",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_model_get_root (self), "notify::away",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
  partition_clock_model_reset (self);
}

static gboolean
partition_clock_model_handle (TsrModel *self, const TsrEvent *event)
{
  const gboolean is_paused = tsr_bindable_get_boolean (self, "paused");
  const gboolean is_key =
      event->kind == TSR_EVENT_CHARACTER && g_unichar_tolower (event->character) == 'p';

  if (!is_key &&
      !(is_paused && (event->kind == TSR_EVENT_CLICK || tsr_event_is_key (event, TSR_KEY_SPACE))))
    return FALSE;
  g_object_set (self, "paused", !is_paused, NULL);
  return TRUE;
}

static void
partition_clock_model_update (TsrModel *model)
{
  PartitionClockModel *self = PARTITION_CLOCK_MODEL (model);
  const gboolean is_solved =
      tsr_bindable_get_boolean (tsr_model_find_part (self, PARTITION_TYPE_MARKS_MODEL), "solved");
  const gboolean is_in_sight = tsr_document_is_showing (tsr_model_get_document (self)) &&
                               !tsr_bindable_get_boolean (tsr_model_get_root (self), "away");
  gboolean has_begun;

  follow_state (self);
  has_begun = get_state (self)->game != NULL || self->spent.seconds > 0 || self->spent.hints > 0;
  if (has_begun && is_in_sight && !is_solved && !tsr_bindable_get_boolean (self, "paused"))
    self->ticker = self->ticker != 0 ? self->ticker : g_timeout_add_seconds (1, tick, self);
  else if (self->ticker != 0)
    {
      g_clear_handle_id (&self->ticker, g_source_remove);
      self->is_write_due = TRUE;
    }

  tsr_bindable_take_string (self, "time", partition_format_time (self->spent.seconds));
  if (is_solved && self->is_played_on && self->spent.finish.day == 0 &&
      !partition_game_get_info (get_state (self)->game).revealed)
    note_finish (self);
  if (has_begun && self->is_write_due)
    write_to_state (self);
}

static void
partition_clock_model_dispose (GObject *object)
{
  PartitionClockModel *self = PARTITION_CLOCK_MODEL (object);

  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_pointer (&self->last, tsr_state_unref);

  G_OBJECT_CLASS (partition_clock_model_parent_class)->dispose (object);
}

static void
partition_clock_model_class_init (PartitionClockModelClass *klass)
{
  const TsrProperty properties[] = {
    { "time", G_TYPE_STRING },
    { "shown", G_TYPE_BOOLEAN, G_CALLBACK (write_to_state) },
    { "paused", G_TYPE_BOOLEAN, G_CALLBACK (write_to_state) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = partition_clock_model_dispose;
  model_class->name = "partition-clock";
  model_class->modes = 1 << PARTITION_MODE_PLAY;
  model_class->start = partition_clock_model_start;
  model_class->reset = partition_clock_model_reset;
  model_class->update = partition_clock_model_update;
  model_class->handle = partition_clock_model_handle;
  model_class->commit = partition_clock_model_commit;
  tsr_bindable_class_install (klass, properties, NULL);
}

static void
partition_clock_model_init (PartitionClockModel *self)
{
}
