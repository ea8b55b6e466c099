/* SPDX-License-Identifier: MIT */

#include "partition-clock-model.h"

#include "partition-marks-model.h"
#include "puzzles/partition/model/partition-moves.h"

/* Each write to the state is saved to disk. */
#define SECONDS_PER_WRITE 5

struct _PartitionClockModel
{
  TsrModel parent_instance;

  TsrState *last; /* the state that was seen last */
  guint seconds;
  guint hints;
  gboolean is_write_due;
  guint ticker;
};

G_DEFINE_FINAL_TYPE (PartitionClockModel, partition_clock_model, TSR_TYPE_MODEL)

static const PartitionState *
get_state (PartitionClockModel *self)
{
  return tsr_model_get_state (self);
}

static void
write_to_state (PartitionClockModel *self)
{
  PartitionGameInfo info = partition_game_get_info (get_state (self)->game);
  const gboolean is_hidden = !tsr_bindable_get_boolean (self, "shown");

  self->is_write_due = FALSE;
  if (info.seconds == self->seconds && info.hints == self->hints && info.clock_hidden == is_hidden)
    return;
  info.seconds = self->seconds;
  info.hints = self->hints;
  info.clock_hidden = is_hidden;
  tsr_document_amend (tsr_model_get_document (self),
                      partition_state_with_info (get_state (self), &info));
}

static gboolean
tick (gpointer data)
{
  PartitionClockModel *self = data;

  self->seconds = MIN (self->seconds + 1, PARTITION_MAX_SECONDS);
  self->is_write_due |= self->seconds % SECONDS_PER_WRITE == 0;
  tsr_bindable_update (self);
  return G_SOURCE_CONTINUE;
}

void
partition_clock_model_count_hint (PartitionClockModel *self)
{
  self->hints++;
  write_to_state (self);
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
  const PartitionState *state = get_state (self);
  const PartitionGameInfo info = partition_game_get_info (state->game);
  const gboolean is_fresh =
      state->game == NULL ||
      (info.seconds == 0 && partition_marks_are_blank (&state->grid, state->game->marks));

  if (self->last == NULL || is_fresh ||
      !partition_state_has_same_grid (state, (const PartitionState *) self->last))
    self->seconds = self->hints = 0;
  self->seconds = MAX (self->seconds, info.seconds);
  self->hints = MAX (self->hints, info.hints);
  self->is_write_due = TRUE;
  g_clear_pointer (&self->last, tsr_state_unref);
  self->last = tsr_state_ref (&state->base);

  if (state->mode != PARTITION_MODE_PLAY)
    g_clear_handle_id (&self->ticker, g_source_remove);
}

static void
partition_clock_model_start (TsrModel *self)
{
  const PartitionState *state = tsr_model_get_state (self);

  tsr_bindable_put_boolean (self, "shown", !partition_game_get_info (state->game).clock_hidden);
  g_signal_connect_object (tsr_model_find_part (self, PARTITION_TYPE_MARKS_MODEL), "notify::solved",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
  partition_clock_model_reset (self);
}

static char *
format_time (guint seconds)
{
  if (seconds >= 3600)
    return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

static void
partition_clock_model_update (TsrModel *model)
{
  PartitionClockModel *self = PARTITION_CLOCK_MODEL (model);
  const gboolean has_begun = get_state (self)->game != NULL;
  const gboolean is_solved =
      tsr_bindable_get_boolean (tsr_model_find_part (self, PARTITION_TYPE_MARKS_MODEL), "solved");

  if (!has_begun || is_solved || !tsr_document_is_showing (tsr_model_get_document (self)))
    g_clear_handle_id (&self->ticker, g_source_remove);
  else if (self->ticker == 0)
    self->ticker = g_timeout_add_seconds (1, tick, self);

  tsr_bindable_take_string (self, "time", format_time (self->seconds));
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
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = partition_clock_model_dispose;
  model_class->name = "partition-clock";
  model_class->modes = 1 << PARTITION_MODE_PLAY;
  model_class->start = partition_clock_model_start;
  model_class->reset = partition_clock_model_reset;
  model_class->update = partition_clock_model_update;
  model_class->commit = partition_clock_model_commit;
  tsr_bindable_class_install (klass, properties, NULL);
}

static void
partition_clock_model_init (PartitionClockModel *self)
{
}
