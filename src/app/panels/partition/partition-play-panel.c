/* SPDX-License-Identifier: MIT */

#include "partition-play-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/tsr-job-bar.h"
#include "core/tsr-format.h"
#include "partition-clock.h"
#include "partition-maker.h"
#include "partition-player.h"
#include "puzzles/partition/engine/generate/partition-request.h"
#include "puzzles/partition/model/partition-moves.h"
#include "puzzles/partition/operations/partition-advice.h"
#include "puzzles/partition/operations/partition-reason.h"

/* After this, an honest "too hard to tell" is better than a longer wait. */
#define SEARCH_SECONDS 8.0

struct _PartitionPlayPanel
{
  TsrPanel parent_instance;

  GtkLabel *game_title;
  GtkLabel *progress_label;
  PartitionClock *clock;
  GtkWidget *help_buttons;
  GtkWidget *card;
  GtkWidget *card_icon;
  GtkLabel *card_title;
  GtkLabel *card_text;
  GtkButton *card_button;
  TsrJobBar *advice_bar;
  GtkWidget *restart_button;
  GtkWidget *reveal_button;
  TsrPanel *maker;

  PartitionPlayer *player;
  TsrRunner *runner;
  PartitionStage stage;
  gboolean solved;
};

G_DEFINE_FINAL_TYPE (PartitionPlayPanel, partition_play_panel, TSR_TYPE_PANEL)

static const PartitionState *
get_state (PartitionPlayPanel *self)
{
  return tsr_panel_get_state (TSR_PANEL (self));
}

static const PartitionAdvice *
get_advice (PartitionPlayPanel *self)
{
  return (const PartitionAdvice *) tsr_runner_get_result (self->runner);
}

/* The buttons that make moves vanish with them, so the focus goes to the board. */
static TsrDocument *
return_to_board (PartitionPlayPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (tsr_panel_get_board (TSR_PANEL (self))));
  return tsr_panel_get_document (TSR_PANEL (self));
}

/* @text and @action can be NULL. */
static void
show_card (PartitionPlayPanel *self,
           const char *icon,
           const char *style,
           const char *title,
           const char *text,
           const char *action)
{
  gtk_image_set_from_icon_name (GTK_IMAGE (self->card_icon), icon);
  gtk_widget_set_css_classes (self->card_icon, (const char *[]){ style, NULL });
  gtk_label_set_text (self->card_title, title);
  gtk_label_set_text (self->card_text, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->card_text), text != NULL);
  gtk_button_set_label (self->card_button, action != NULL ? action : "");
  gtk_widget_set_visible (GTK_WIDGET (self->card_button), action != NULL);
  gtk_widget_set_visible (self->card, TRUE);
}

static void
show_hint (PartitionPlayPanel *self, const PartitionAdvice *advice)
{
  const char *const actions[] = { _ ("Why?"), _ ("Show the Move"), _ ("Make the Move") };
  g_autoptr (GString) text = g_string_new (NULL);

  for (PartitionStage stage = PARTITION_STAGE_WHERE; stage <= self->stage; stage++)
    {
      g_autofree char *step =
          partition_hint_describe (advice->hint, &get_state (self)->grid, stage);

      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "", step);
    }
  if (advice->standing == PARTITION_STANDING_UNKNOWN)
    g_string_append_printf (text, "\n\n%s", advice->base.explanation);
  show_card (self, "dialog-information-symbolic", "accent", _ ("Hint"), text->str,
             actions[self->stage]);
}

static void
show_advice (PartitionPlayPanel *self)
{
  const PartitionAdvice *advice = get_advice (self);

  partition_player_show_hint (self->player, advice != NULL ? advice->hint : NULL, self->stage);
  if (advice == NULL)
    gtk_widget_set_visible (self->card, FALSE);
  else if (advice->hint != NULL)
    show_hint (self, advice);
  else if (advice->standing == PARTITION_STANDING_RIGHT)
    show_card (self, "emblem-ok-symbolic", "success", advice->base.headline,
               advice->base.explanation, NULL);
  else
    show_card (self, "dialog-warning-symbolic", "warning", advice->base.headline,
               advice->base.explanation,
               advice->standing != PARTITION_STANDING_WRONG ? NULL
               : advice->steps_back > 0                     ? _ ("Go Back to Before It")
                                                            : _ ("Restart"));
}

static void
on_advice_finished (PartitionPlayPanel *self)
{
  const PartitionAdvice *advice = get_advice (self);

  if (advice != NULL && advice->hint != NULL)
    partition_clock_count_hint (self->clock);
  if (advice != NULL && advice->ask == PARTITION_ASK_SOLUTION && advice->solution != NULL)
    tsr_document_edit (return_to_board (self),
                       partition_state_with_revealed (get_state (self), advice->solution));
}

static void
ask (PartitionPlayPanel *self, PartitionAsk what)
{
  const TsrHistory *history = tsr_document_get_history (tsr_panel_get_document (TSR_PANEL (self)));

  self->stage = PARTITION_STAGE_WHERE;
  tsr_runner_start_func (self->runner, partition_question_answer,
                         partition_question_new (what, history, SEARCH_SECONDS),
                         (GDestroyNotify) partition_question_free);
}

static void
restart (PartitionPlayPanel *self)
{
  tsr_document_edit (return_to_board (self), partition_state_with_restart (get_state (self)));
}

/* What the card's button does. With no advice, the card tells of the finish. */
static void
use_card (PartitionPlayPanel *self)
{
  const PartitionAdvice *advice = get_advice (self);
  const PartitionState *state = get_state (self);
  g_autofree guint8 *marks = NULL;

  if (advice == NULL)
    partition_maker_generate (PARTITION_MAKER (self->maker));
  else if (advice->hint == NULL && advice->steps_back > 0)
    tsr_document_travel (return_to_board (self), -(int) advice->steps_back);
  else if (advice->hint == NULL)
    restart (self);
  else if (self->stage < PARTITION_STAGE_MOVE)
    {
      self->stage++;
      show_advice (self);
    }
  else
    {
      marks = partition_game_dup_marks (state->game, &state->grid);
      partition_hint_apply (advice->hint, marks);
      tsr_document_edit (return_to_board (self), partition_state_with_marks (state, marks));
    }
}

/* Asking again gives away the next step. */
static void
ask_for_hint (PartitionPlayPanel *self)
{
  if (get_advice (self) != NULL && get_advice (self)->hint != NULL)
    use_card (self);
  else
    ask (self, PARTITION_ASK_HINT);
}

static void
ask_for_check (PartitionPlayPanel *self)
{
  ask (self, PARTITION_ASK_CHECK);
}

static void
ask_for_solution (PartitionPlayPanel *self)
{
  ask (self, PARTITION_ASK_SOLUTION);
}

static gboolean
on_character_typed (PartitionPlayPanel *self, guint target, guint character)
{
  const gunichar letter = g_unichar_tolower (character);

  if (get_state (self)->mode != PARTITION_MODE_PLAY || self->solved ||
      (letter != 'h' && letter != 'c'))
    return FALSE;
  (letter == 'h' ? ask_for_hint : ask_for_check) (self);
  return TRUE;
}

static void
show_finish (PartitionPlayPanel *self, const PartitionGameInfo *info)
{
  g_autofree char *time = partition_clock_format (info->seconds);
  g_autofree char *count = tsr_format_count (info->hints);
  /* Translators: %s is a time in minutes and seconds, such as 3:07. */
  g_autofree char *timed = g_strdup_printf (_ ("Solved in %s!"), time);
  /* Translators: %s is a number. */
  g_autofree char *hints =
      g_strdup_printf (ngettext ("You used %s hint.", "You used %s hints.", info->hints), count);
  const char *title = info->clock_hidden ? _ ("Solved!") : timed;

  if (info->revealed)
    {
      show_card (self, "dialog-information-symbolic", "accent", _ ("This is a solution"),
                 _ ("Undo brings back your own marks."), NULL);
      return;
    }
  show_card (self, "starred-symbolic", "success", title,
             info->hints > 0 ? hints : _ ("You used no hints."), _ ("New Game"));
  tsr_panel_set_status (TSR_PANEL (self), TSR_STATUS_SUCCESS, title);
}

static char *
dup_game_title (const PartitionGameInfo *info)
{
  g_autoptr (GDateTime) midnight = NULL;
  g_autofree char *day = NULL;
  GDate date;

  if (info->day == 0)
    return g_strdup (info->difficulty == PARTITION_UNGRADED
                         ? _ ("Your Own Grid")
                         : partition_difficulty_get_title (info->difficulty));

  g_date_clear (&date, 1);
  g_date_set_julian (&date, info->day);
  midnight = g_date_time_new_utc (g_date_get_year (&date), g_date_get_month (&date),
                                  g_date_get_day (&date), 0, 0, 0);
  /* Translators: a date, in the format of g_date_time_format(). */
  /* xgettext:no-c-format */
  day = g_date_time_format (midnight, _ ("%B %-d, %Y"));
  return g_strjoin (" · ", day, partition_difficulty_get_title (info->difficulty), NULL);
}

static void
show_progress (PartitionPlayPanel *self,
               const PartitionRegions *regions,
               const PartitionGameInfo *info)
{
  const PartitionGrid *grid = &get_state (self)->grid;
  g_autofree char *finished = tsr_format_count (regions->n_finished);
  g_autofree char *groups = tsr_format_count (grid->groups);
  /* Translators: both placeholders are numbers. */
  g_autofree char *progress =
      g_strdup_printf (_ ("Finished groups: %1$s of %2$s"), finished, groups);
  g_autofree char *title = dup_game_title (info);
  g_autofree char *target = NULL;
  const gboolean divides = partition_describe_target (grid, &target);

  gtk_label_set_text (self->game_title, title);
  gtk_label_set_text (self->progress_label, progress);
  tsr_panel_set_status (TSR_PANEL (self), divides ? TSR_STATUS_PLAIN : TSR_STATUS_PROBLEM, target);
}

static void
partition_play_panel_update (TsrPanel *panel)
{
  PartitionPlayPanel *self = PARTITION_PLAY_PANEL (panel);
  const PartitionRegions *regions;
  const PartitionState *state;
  PartitionGameInfo info;

  /* The clock goes first, since it amends the state. */
  tsr_panel_update (TSR_PANEL (self->clock));
  tsr_panel_update (self->maker);
  state = get_state (self);
  info = partition_game_get_info (state->game);
  regions = partition_player_update (self->player);
  self->solved = partition_regions_are_solved (regions);

  partition_clock_set_running (self->clock, state->game != NULL && !self->solved);
  gtk_widget_set_visible (self->help_buttons, !self->solved);
  gtk_widget_set_sensitive (self->reveal_button, !self->solved);
  gtk_widget_set_sensitive (self->restart_button,
                            state->game != NULL &&
                                !partition_marks_are_blank (&state->grid, state->game->marks));
  show_progress (self, regions, &info);
  show_advice (self);
  if (self->solved)
    show_finish (self, &info);
}

static void
partition_play_panel_attached (TsrPanel *panel)
{
  PartitionPlayPanel *self = PARTITION_PLAY_PANEL (panel);
  TsrDocument *document = tsr_panel_get_document (panel);
  TsrBoard *board = tsr_panel_get_board (panel);

  self->player = partition_player_new (document, board);
  self->runner = tsr_document_add_runner (document);
  tsr_job_bar_set_runner (self->advice_bar, self->runner);
  tsr_panel_attach (TSR_PANEL (self->clock), document, board);
  tsr_panel_attach (self->maker, document, board);

  g_signal_connect_object (self->runner, "changed", G_CALLBACK (show_advice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "finished", G_CALLBACK (on_advice_finished), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "character-typed", G_CALLBACK (on_character_typed), self,
                           G_CONNECT_SWAPPED);
}

static void
partition_play_panel_list_exports (TsrPanel *panel, GPtrArray *choices)
{
  const TsrState *state = tsr_panel_get_state (panel);

  tsr_export_choices_add (choices, _ ("Game So Far"),
                          &(TsrSubject){ .state = state, .figure = &partition_play_figure });
  tsr_export_choices_add (choices, _ ("Puzzle"), &(TsrSubject){ .state = state });
}

static void
partition_play_panel_dispose (GObject *object)
{
  PartitionPlayPanel *self = PARTITION_PLAY_PANEL (object);

  if (self->runner != NULL)
    g_signal_handlers_disconnect_by_data (self->runner, self);
  g_clear_object (&self->player);

  G_OBJECT_CLASS (partition_play_panel_parent_class)->dispose (object);
}

static void
partition_play_panel_class_init (PartitionPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TsrPanelClass *panel_class = TSR_PANEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = partition_play_panel_dispose;
  panel_class->attached = partition_play_panel_attached;
  panel_class->update = partition_play_panel_update;
  panel_class->list_exports = partition_play_panel_list_exports;

  g_type_ensure (PARTITION_TYPE_CLOCK);
  g_type_ensure (PARTITION_TYPE_MAKER);
  g_type_ensure (TSR_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/tessera/Tessera/partition/partition-play-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, game_title);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, progress_label);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, clock);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, help_buttons);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, card);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, card_icon);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, card_title);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, card_text);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, card_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, advice_bar);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, restart_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, PartitionPlayPanel, maker);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_hint);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_check);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_solution);
  gtk_widget_class_bind_template_callback (widget_class, use_card);
  gtk_widget_class_bind_template_callback (widget_class, restart);
}

static void
partition_play_panel_init (PartitionPlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
