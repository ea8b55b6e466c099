/* SPDX-License-Identifier: MIT */

#include "mills-board-controller.h"

#include <math.h>

#include "mills-analysis-model.h"
#include "mills-play-model.h"
#include "mills-train-model.h"
#include "puzzles/mills/figures/mills-figure.h"
#include "puzzles/mills/model/mills-edit.h"
#include "puzzles/mills/model/mills-words.h"

#define MOVE_MILLISECONDS 260

struct _MillsBoardController
{
  TsrModel parent_instance;

  MillsOverlay overlay;
  gboolean is_dropping; /* the man is already there, so its move needs no animation */
};

G_DEFINE_FINAL_TYPE (MillsBoardController, mills_board_controller, TSR_TYPE_MODEL)

static gboolean
takes_edits (MillsBoardController *self)
{
  const MillsState *state = tsr_model_get_state (self);

  return state->settings.mode == MILLS_MODE_COUNT ||
         (state->settings.mode == MILLS_MODE_ANALYSE && state->settings.editing);
}

/* NULL in any other mode. */
static MillsTrainModel *
get_trainer (MillsBoardController *self)
{
  const MillsState *state = tsr_model_get_state (self);

  return state->settings.mode == MILLS_MODE_TRAIN
             ? tsr_model_find_part (self, MILLS_TYPE_TRAIN_MODEL)
             : NULL;
}

/* What the board shows. */
static const MillsState *
get_state (MillsBoardController *self)
{
  return get_trainer (self) != NULL ? mills_train_model_get_board (get_trainer (self))
                                    : tsr_model_get_state (self);
}

static gboolean
takes_moves (MillsBoardController *self)
{
  if (get_trainer (self) != NULL)
    return mills_train_model_takes_moves (get_trainer (self));
  return !takes_edits (self) && !mills_state_is_computers_turn (get_state (self));
}

static gboolean
can_pick_up (MillsBoardController *self, guint point)
{
  if (point == TSR_NO_TARGET)
    return FALSE;
  if (takes_edits (self))
    return (mills_position_get_empty (mills_model_get_position (self)) & MILLS_BIT (point)) == 0;
  return takes_moves (self) && mills_state_get_targets (get_state (self), point) != 0;
}

static gboolean
must_remove (MillsBoardController *self)
{
  return mills_state_get_position (get_state (self))->must_remove > 0;
}

static void
move_to (MillsBoardController *self, guint point)
{
  const MillsMove move = must_remove (self)
                             ? (MillsMove){ MILLS_NO_POINT, MILLS_NO_POINT, MILLS_BIT (point) }
                             : (MillsMove){ self->overlay.selected, point };

  if (get_trainer (self) != NULL)
    mills_train_model_play (get_trainer (self), move);
  else
    mills_model_play (self, move);
}

static void
use_point (MillsBoardController *self, guint point)
{
  if (self->overlay.targets & MILLS_BIT (point))
    move_to (self, point);
  else if (can_pick_up (self, point))
    self->overlay.selected = point == self->overlay.selected ? MILLS_NO_POINT : point;
  else if (get_trainer (self) == NULL || takes_moves (self))
    tsr_model_say (self, mills_words_refusal (get_state (self), point));
}

static gboolean
handle_move (MillsBoardController *self, const TsrEvent *event)
{
  const gboolean erases = event->kind == TSR_EVENT_ERASE;

  if (event->kind == TSR_EVENT_ACTIVATE || (erases && must_remove (self)))
    use_point (self, event->target);
  else if (erases ||
           (tsr_event_is_key (event, TSR_KEY_ESCAPE) && self->overlay.selected != MILLS_NO_POINT))
    self->overlay.selected = MILLS_NO_POINT;
  else
    return FALSE;
  return TRUE;
}

static gboolean
handle_edit (MillsBoardController *self, const TsrEvent *event)
{
  const gunichar key =
      event->kind == TSR_EVENT_CHARACTER ? g_unichar_tolower (event->character) : 0;
  MillsPosition position = *mills_model_get_position (self);
  g_autoptr (GError) refusal = NULL;

  if (event->kind == TSR_EVENT_ACTIVATE)
    mills_edit_cycle (&position, event->target, &refusal);
  else if (event->kind == TSR_EVENT_ERASE)
    mills_edit_remove (&position, event->target);
  else if (key == 'w' || key == '1')
    mills_edit_put (&position, event->target, MILLS_WHITE, &refusal);
  else if (key == 'b' || key == '2')
    mills_edit_put (&position, event->target, MILLS_BLACK, &refusal);
  else
    return FALSE;

  if (refusal != NULL)
    tsr_model_say (self, refusal->message);
  mills_model_set_up (self, &position);
  return TRUE;
}

static void
drop_man (MillsBoardController *self, guint from, const TsrEvent *event)
{
  MillsPosition position = *mills_model_get_position (self);

  if (takes_edits (self))
    {
      if (event->target != TSR_NO_TARGET)
        mills_edit_swap (&position, from, event->target);
      else if (!mills_figure_is_on_board (tsr_model_get_scene (self), event->point))
        mills_edit_remove (&position, from);
      mills_model_set_up (self, &position);
    }
  else if (event->target != TSR_NO_TARGET &&
           (self->overlay.targets & MILLS_BIT (event->target)) != 0)
    {
      self->is_dropping = TRUE;
      move_to (self, event->target);
      self->is_dropping = FALSE;
    }
}

static gboolean
handle_drag (MillsBoardController *self, const TsrEvent *event)
{
  const guint from = self->overlay.dragged;

  self->overlay.pointer = event->point;
  if (event->kind == TSR_EVENT_DRAG_BEGIN)
    {
      if (!can_pick_up (self, event->start_target))
        return FALSE;
      tsr_model_animate (self, 0);
      self->overlay.selected = self->overlay.dragged = event->start_target;
    }
  else if (event->kind != TSR_EVENT_DRAG_MOVE)
    {
      self->overlay.dragged = MILLS_NO_POINT;
      if (event->kind == TSR_EVENT_DRAG_END && from != MILLS_NO_POINT)
        drop_man (self, from, event);
    }
  return TRUE;
}

static gboolean
mills_board_controller_handle (TsrModel *model, const TsrEvent *event)
{
  MillsBoardController *self = MILLS_BOARD_CONTROLLER (model);

  if (tsr_event_is_drag (event))
    return handle_drag (self, event);
  return takes_edits (self) ? handle_edit (self, event) : handle_move (self, event);
}

static void
mills_board_controller_animate (TsrModel *self, double progress)
{
  /* A man sets off and lands gently. */
  MILLS_BOARD_CONTROLLER (self)->overlay.progress = (1 - cos (G_PI * progress)) / 2;
}

/* Lets go of what belonged to the position that was shown, and shows the move that leads on. */
static void
follow_change (MillsBoardController *self, const MillsState *state)
{
  const MillsState *before = (const MillsState *) tsr_model_get_scene (self)->state;
  MillsOverlay *overlay = &self->overlay;
  guint n_parts;

  if (before == NULL || before == state ||
      (mills_state_shows_same (before, state) && before->settings.mode == state->settings.mode))
    return;

  overlay->selected = overlay->dragged = MILLS_NO_POINT;
  tsr_model_animate (self, 0);
  if (self->is_dropping || state->settings.mode == MILLS_MODE_COUNT ||
      !mills_state_follows (state, before, &overlay->motion))
    return;

  n_parts = (overlay->motion.to != MILLS_NO_POINT) + (overlay->motion.removed != 0);
  overlay->mover = mills_state_get_position (before)->turn;
  tsr_model_animate (self, n_parts * MOVE_MILLISECONDS);
}

static const TsrResult *
get_advice (MillsBoardController *self, MillsMode mode)
{
  if (mode == MILLS_MODE_ANALYSE)
    return mills_analysis_model_get_deepest (tsr_model_find_part (self, MILLS_TYPE_ANALYSIS_MODEL));
  if (mode == MILLS_MODE_PLAY)
    return mills_play_model_get_hint (tsr_model_find_part (self, MILLS_TYPE_PLAY_MODEL));
  return NULL;
}

static void
mills_board_controller_update (TsrModel *model)
{
  MillsBoardController *self = MILLS_BOARD_CONTROLLER (model);
  const MillsState *state = get_state (self);
  const TsrScene scene = { .state = &state->parent,
                           .result = get_advice (self, state->settings.mode),
                           .overlay = &self->overlay };

  follow_change (self, state);
  self->overlay.targets = 0;
  if (takes_moves (self))
    self->overlay.targets = mills_state_get_targets (state, self->overlay.selected);
  else
    self->overlay.selected = MILLS_NO_POINT;
  tsr_model_show (self, &mills_figure, &scene);
}

static void
mills_board_controller_start (TsrModel *self)
{
  g_signal_connect_object (tsr_model_find_part (self, MILLS_TYPE_TRAIN_MODEL), "notify::revision",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
}

static void
mills_board_controller_class_init (MillsBoardControllerClass *klass)
{
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-board";
  model_class->start = mills_board_controller_start;
  model_class->update = mills_board_controller_update;
  model_class->handle = mills_board_controller_handle;
  model_class->animate = mills_board_controller_animate;
}

static void
mills_board_controller_init (MillsBoardController *self)
{
  self->overlay =
      (MillsOverlay){ .selected = MILLS_NO_POINT, .dragged = MILLS_NO_POINT, .progress = 1 };
}
