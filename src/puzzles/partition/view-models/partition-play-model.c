/* SPDX-License-Identifier: MIT */

#include "partition-play-model.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "partition-clock-model.h"
#include "partition-explain-model.h"
#include "partition-hint-model.h"
#include "partition-library-model.h"
#include "partition-maker-model.h"
#include "partition-marks-model.h"
#include "partition-model.h"
#include "puzzles/partition/model/partition-lessons.h"
#include "puzzles/partition/model/partition-moves.h"
#include "puzzles/partition/model/partition-progress.h"
#include "puzzles/partition/model/partition-starters.h"
#include "puzzles/partition/operations/partition-play.h"

/* After this, an honest "too hard to tell" is better than a longer wait. */
#define SEARCH_SECONDS 8.0

struct _PartitionPlayModel
{
  TsrModel parent_instance;

  PartitionMarksModel *marks;
  PartitionClockModel *clock;
  PartitionHintModel *hint;
  TsrRunner *runner;
};

G_DEFINE_FINAL_TYPE (PartitionPlayModel, partition_play_model, TSR_TYPE_MODEL)

static const PartitionState *
get_state (PartitionPlayModel *self)
{
  return tsr_model_get_state (self);
}

static const PartitionAdvice *
get_advice (PartitionPlayModel *self)
{
  return (const PartitionAdvice *) tsr_runner_get_result (self->runner);
}

static void
on_advice (PartitionPlayModel *self)
{
  const PartitionAdvice *advice = get_advice (self);

  if (advice == NULL)
    return;
  partition_clock_model_count_help (self->clock, advice->hint != NULL);
  if (advice->hint != NULL)
    tsr_model_set_cursor (self, advice->hint->cell);
  if (advice->ask == PARTITION_ASK_SOLUTION && advice->solution != NULL)
    tsr_model_edit (self, partition_state_with_revealed (get_state (self), advice->solution));
}

static void
ask (PartitionPlayModel *self, PartitionAsk what)
{
  const TsrHistory *history = tsr_document_get_history (tsr_model_get_document (self));

  tsr_runner_start_func (self->runner, partition_question_answer,
                         partition_question_new (what, history, SEARCH_SECONDS),
                         (GDestroyNotify) partition_question_free);
}

static void
restart (PartitionPlayModel *self)
{
  const guint lesson = partition_game_get_info (get_state (self)->game).lesson;

  tsr_model_edit (self, partition_lesson_get (lesson) != NULL
                            ? partition_lesson_start (lesson)
                            : partition_state_with_restart (get_state (self)));
}

/* The lessons lead on to the starter puzzles, and those to new games. Both numbers are 0 then. */
static PartitionGameInfo
find_next (const PartitionGameInfo *info)
{
  if (info->lesson > 0)
    return info->lesson < PARTITION_N_LESSONS ? (PartitionGameInfo){ .lesson = info->lesson + 1 }
                                              : (PartitionGameInfo){ .starter = 1 };
  return (PartitionGameInfo){ .starter = info->starter > 0 && info->starter < PARTITION_N_STARTERS
                                             ? info->starter + 1
                                             : 0 };
}

static void
go_on (PartitionPlayModel *self)
{
  const PartitionGameInfo info = partition_game_get_info (get_state (self)->game);
  const PartitionGameInfo next = find_next (&info);

  if (info.revealed)
    {
      tsr_document_set_mode (tsr_model_get_document (self), PARTITION_MODE_SOLVE);
      tsr_bindable_activate (tsr_model_find_part (self, PARTITION_TYPE_EXPLAIN_MODEL), "explain");
    }
  else if (next.lesson > 0 || next.starter > 0)
    partition_library_model_open (tsr_model_find_part (self, PARTITION_TYPE_LIBRARY_MODEL), &next);
  else
    tsr_bindable_activate (tsr_model_find_part (self, PARTITION_TYPE_MAKER_MODEL), "generate");
}

/* With no advice, the card tells of the finish. */
static void
use_card (PartitionPlayModel *self)
{
  const PartitionAdvice *advice = get_advice (self);

  if (advice == NULL)
    go_on (self);
  else if (advice->steps_back > 0)
    tsr_document_travel (tsr_model_get_document (self), -(int) advice->steps_back);
  else
    restart (self);
}

/* Asking again gives away the next step. */
static void
ask_for_hint (PartitionPlayModel *self)
{
  if (get_advice (self) != NULL && get_advice (self)->hint != NULL)
    tsr_bindable_activate (self->hint, "advance");
  else
    ask (self, PARTITION_ASK_HINT);
}

static void
ask_for_check (PartitionPlayModel *self)
{
  ask (self, PARTITION_ASK_CHECK);
}

static void
ask_for_solution (PartitionPlayModel *self)
{
  ask (self, PARTITION_ASK_SOLUTION);
}

static void
ask_to_reveal (PartitionPlayModel *self)
{
  partition_model_spoil (self, "reveal-now");
}

static gboolean
partition_play_model_handle (TsrModel *self, const TsrEvent *event)
{
  const gunichar letter = g_unichar_tolower (event->character);

  if (event->kind != TSR_EVENT_CHARACTER || (letter != 'h' && letter != 'c'))
    return FALSE;
  tsr_bindable_activate (self, letter == 'h' ? "hint" : "check");
  return TRUE;
}

/* With no @title there is no card. @text and @button can be NULL. */
static void
put_card (
    PartitionPlayModel *self, TsrTone tone, const char *title, const char *text, const char *button)
{
  tsr_model_put_tone (self, "card", tone);
  tsr_bindable_put_string (self, "card-title", title);
  tsr_bindable_put_string (self, "card-text", text);
  tsr_bindable_put_string (self, "card-button", button);
  tsr_bindable_enable (self, "use-card", button != NULL);
}

static void
put_advice (PartitionPlayModel *self, const PartitionAdvice *advice)
{
  const char *remedy = advice->steps_back > 0 ? _ ("Go Back to Before It") : _ ("Restart");

  put_card (self,
            advice->standing == PARTITION_STANDING_RIGHT ? TSR_TONE_SUCCESS : TSR_TONE_PROBLEM,
            advice->base.headline, advice->base.explanation,
            advice->standing == PARTITION_STANDING_WRONG ? remedy : NULL);
}

static char *
describe_help (PartitionPlayModel *self, const PartitionGameInfo *info)
{
  const PartitionState *best = partition_progress_find_best (
      tsr_document_get_saved_games (tsr_model_get_document (self)), get_state (self));
  g_autofree char *count = tsr_format_count (info->hints);

  if (info->hints > 0)
    /* Translators: %s is a number. */
    return g_strdup_printf (ngettext ("You used %s hint.", "You used %s hints.", info->hints),
                            count);
  if (info->helped)
    return g_strdup (_ ("You had help from a check or a solution."));
  if (best != NULL && partition_state_has_same_grid (best, get_state (self)))
    return g_strdup (_ ("You used no hints, and this is your best time for its size and level."));
  return g_strdup (_ ("You used no hints."));
}

static void
put_finish (PartitionPlayModel *self, const PartitionGameInfo *info)
{
  const PartitionLesson *lesson = partition_lesson_get (info->lesson);
  const PartitionGameInfo next = find_next (info);
  g_autofree char *time =
      partition_format_time (info->finish.day > 0 ? info->finish.seconds : info->seconds);
  /* Translators: %s is a time in minutes and seconds, such as 3:07. */
  g_autofree char *timed = g_strdup_printf (_ ("Solved in %s!"), time);
  g_autofree char *help = describe_help (self, info);
  const char *title = info->clock_hidden ? _ ("Solved!") : timed;
  const char *button = next.starter > 0 ? _ ("Next Puzzle") : _ ("New Game");

  if (info->revealed)
    {
      put_card (self, TSR_TONE_INFO, _ ("This is a solution"),
                _ ("Undo brings back your own marks."), _ ("Explain Step by Step"));
      return;
    }
  put_card (self, TSR_TONE_SUCCESS, title, lesson != NULL ? _ (lesson->moral) : help,
            next.lesson > 0 ? _ ("Next Lesson") : button);
  tsr_model_put_status (self, TSR_TONE_SUCCESS, title);
}

static void
put_progress (PartitionPlayModel *self, const PartitionGameInfo *info, gboolean is_solved)
{
  const PartitionLesson *lesson = partition_lesson_get (info->lesson);
  const char *kind =
      lesson != NULL ? _ (lesson->title) : partition_difficulty_get_title (info->difficulty);
  g_autofree char *name = partition_game_dup_name (info);
  g_autofree char *finished = tsr_format_count (tsr_bindable_get_uint (self->marks, "finished"));
  g_autofree char *groups = tsr_format_count (get_state (self)->grid.groups);

  tsr_bindable_take_string (self, "title",
                            name != NULL ? g_strjoin (" · ", name, kind, NULL)
                                         : g_strdup (kind != NULL ? kind : _ ("Your Own Grid")));
  /* Translators: both placeholders are numbers. */
  tsr_bindable_take_string (
      self, "progress", g_strdup_printf (_ ("Finished groups: %1$s of %2$s"), finished, groups));
  tsr_bindable_put_string (self, "lesson", lesson != NULL && !is_solved ? _ (lesson->text) : NULL);
}

static void
partition_play_model_update (TsrModel *model)
{
  PartitionPlayModel *self = PARTITION_PLAY_MODEL (model);
  const PartitionState *state = get_state (self);
  const PartitionGameInfo info = partition_game_get_info (state->game);
  const PartitionAdvice *advice = info.paused ? NULL : get_advice (self);
  const gboolean is_solved = tsr_bindable_get_boolean (self->marks, "solved");
  const gboolean can_ask = !is_solved && !info.paused;

  tsr_bindable_enable (self, "hint", can_ask);
  tsr_bindable_enable (self, "check", can_ask);
  tsr_bindable_enable (self, "reveal", can_ask);
  tsr_bindable_enable (self, "reveal-now", can_ask);
  tsr_bindable_enable (self, "restart",
                       !info.paused && !partition_game_is_blank (state->game, &state->grid));
  put_progress (self, &info, is_solved);
  partition_model_put_target (self, &state->grid);

  if (is_solved)
    put_finish (self, &info);
  else if (advice != NULL && advice->hint == NULL)
    put_advice (self, advice);
  else
    put_card (self, TSR_TONE_PLAIN, NULL, NULL, NULL);
  partition_hint_model_set_advice (self->hint, advice);
}

static void
partition_play_model_start (TsrModel *model)
{
  PartitionPlayModel *self = PARTITION_PLAY_MODEL (model);

  self->marks = tsr_model_find_part (self, PARTITION_TYPE_MARKS_MODEL);
  self->clock = tsr_model_find_part (self, PARTITION_TYPE_CLOCK_MODEL);
  self->hint = tsr_model_find_part (self, PARTITION_TYPE_HINT_MODEL);
  self->runner = tsr_model_add_runner (self, G_CALLBACK (on_advice));
  tsr_bindable_put_object (self, "runner", self->runner);
  g_signal_connect_object (self->marks, "notify", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_document_get_saved_games (tsr_model_get_document (self)), "changed",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
}

static void
partition_play_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const TsrState *state = tsr_model_get_state (self);

  tsr_export_choices_add (choices, _ ("Game So Far"),
                          &(TsrSubject){ .state = state, .figure = &partition_play_figure });
  tsr_export_choices_add (choices, _ ("Puzzle"), &(TsrSubject){ .state = state });
}

static void
partition_play_model_class_init (PartitionPlayModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },    { "title", G_TYPE_STRING },
    { "progress", G_TYPE_STRING },    { "lesson", G_TYPE_STRING },
    { "card-icon", G_TYPE_STRING },   { "card-style", G_TYPE_STRV },
    { "card-title", G_TYPE_STRING },  { "card-text", G_TYPE_STRING },
    { "card-button", G_TYPE_STRING }, { NULL },
  };
  const TsrAction actions[] = {
    { "hint", G_CALLBACK (ask_for_hint) },
    { "check", G_CALLBACK (ask_for_check) },
    { "reveal", G_CALLBACK (ask_to_reveal) },
    { "reveal-now", G_CALLBACK (ask_for_solution) },
    { "restart", G_CALLBACK (restart) },
    { "use-card", G_CALLBACK (use_card) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition-play";
  model_class->modes = 1 << PARTITION_MODE_PLAY;
  model_class->start = partition_play_model_start;
  model_class->update = partition_play_model_update;
  model_class->handle = partition_play_model_handle;
  model_class->list_exports = partition_play_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_play_model_init (PartitionPlayModel *self)
{
}
