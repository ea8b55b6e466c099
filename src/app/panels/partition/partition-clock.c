/* SPDX-License-Identifier: MIT */

#include "partition-clock.h"

#include "puzzles/partition/model/partition-moves.h"

/* Each write to the state is saved to disk. */
#define SECONDS_PER_WRITE 5

struct _PartitionClock
{
  TsrPanel parent_instance;

  GtkLabel *time_label;
  GtkToggleButton *clock_button;

  TsrState *last; /* the state that was seen last */
  PartitionGameInfo spent;
  gboolean running;
  guint ticker;
};

G_DEFINE_FINAL_TYPE (PartitionClock, partition_clock, TSR_TYPE_PANEL)

char *
partition_clock_format (guint seconds)
{
  if (seconds >= 3600)
    return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

static void
show_time (PartitionClock *self)
{
  g_autofree char *text = partition_clock_format (self->spent.seconds);

  gtk_label_set_text (self->time_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->time_label), !self->spent.clock_hidden);
}

static void
write_to_state (PartitionClock *self)
{
  const PartitionState *state = tsr_panel_get_state (TSR_PANEL (self));
  PartitionGameInfo info = partition_game_get_info (state->game);

  if (info.seconds == self->spent.seconds && info.hints == self->spent.hints &&
      info.clock_hidden == self->spent.clock_hidden)
    return;

  info.seconds = self->spent.seconds;
  info.hints = self->spent.hints;
  info.clock_hidden = self->spent.clock_hidden;
  tsr_document_amend (tsr_panel_get_document (TSR_PANEL (self)),
                      partition_state_with_info (state, &info));
}

static gboolean
tick (gpointer user_data)
{
  PartitionClock *self = user_data;

  self->spent.seconds = MIN (self->spent.seconds + 1, PARTITION_MAX_SECONDS);
  show_time (self);
  if (self->spent.seconds % SECONDS_PER_WRITE == 0)
    write_to_state (self);
  return G_SOURCE_CONTINUE;
}

static void
update_ticker (PartitionClock *self)
{
  if (!self->running || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_clear_handle_id (&self->ticker, g_source_remove);
  else if (self->ticker == 0)
    self->ticker = g_timeout_add_seconds (1, tick, self);
}

void
partition_clock_set_running (PartitionClock *self, gboolean running)
{
  self->running = running;
  update_ticker (self);
}

void
partition_clock_count_hint (PartitionClock *self)
{
  self->spent.hints++;
  write_to_state (self);
}

static void
on_clock_toggled (PartitionClock *self)
{
  if (tsr_panel_is_updating (TSR_PANEL (self)))
    return;
  self->spent.clock_hidden = !gtk_toggle_button_get_active (self->clock_button);
  show_time (self);
  write_to_state (self);
}

static void
partition_clock_update (TsrPanel *panel)
{
  PartitionClock *self = PARTITION_CLOCK (panel);
  const PartitionState *state = tsr_panel_get_state (panel);
  const PartitionGameInfo info = partition_game_get_info (state->game);
  const gboolean is_fresh =
      state->game == NULL ||
      (info.seconds == 0 && partition_marks_are_blank (&state->grid, state->game->marks));

  if (self->last == NULL)
    self->spent.clock_hidden = info.clock_hidden;
  if (self->last == NULL || is_fresh ||
      !partition_state_has_same_grid (state, (const PartitionState *) self->last))
    {
      self->spent.seconds = 0;
      self->spent.hints = 0;
    }
  self->spent.seconds = MAX (self->spent.seconds, info.seconds);
  self->spent.hints = MAX (self->spent.hints, info.hints);

  g_clear_pointer (&self->last, tsr_state_unref);
  self->last = tsr_state_ref (&state->base);
  gtk_toggle_button_set_active (self->clock_button, !self->spent.clock_hidden);
  show_time (self);
  if (state->game != NULL)
    write_to_state (self);
}

static void
partition_clock_finalize (GObject *object)
{
  g_clear_pointer (&PARTITION_CLOCK (object)->last, tsr_state_unref);

  G_OBJECT_CLASS (partition_clock_parent_class)->finalize (object);
}

static void
partition_clock_class_init (PartitionClockClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = partition_clock_finalize;
  TSR_PANEL_CLASS (klass)->update = partition_clock_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/partition/partition-clock.ui");
  gtk_widget_class_bind_template_child (widget_class, PartitionClock, time_label);
  gtk_widget_class_bind_template_child (widget_class, PartitionClock, clock_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clock_toggled);
  gtk_widget_class_bind_template_callback (widget_class, update_ticker);
}

static void
partition_clock_init (PartitionClock *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
