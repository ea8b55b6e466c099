/* SPDX-License-Identifier: MIT */

#include "bingo-best-model.h"

#include "bingo-model.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/operations/bingo-best.h"

struct _BingoBestModel
{
  TsrModel parent_instance;

  guint step;     /* of the scene */
  BingoMove move; /* all 0 unless a call is being dragged */
};

G_DEFINE_FINAL_TYPE (BingoBestModel, bingo_best_model, TSR_TYPE_MODEL)

static const BingoCalls *
get_calls (BingoBestModel *self)
{
  return &bingo_model_get_state (self)->calls;
}

/* They come first among the targets. */
static guint
count_balls (BingoBestModel *self)
{
  return bingo_model_get_state (self)->format.n_balls;
}

/* The call at a target in the list, or 0. */
static guint
find_listed_call (BingoBestModel *self, guint target)
{
  return target >= count_balls (self) && target - count_balls (self) < get_calls (self)->n_balls
             ? target - count_balls (self) + 1
             : 0;
}

static guint
get_selected_call (BingoBestModel *self)
{
  return find_listed_call (self, tsr_model_get_cursor (self));
}

static void
select_call (BingoBestModel *self, guint call)
{
  if (call != 0)
    tsr_model_set_cursor (self, count_balls (self) + call - 1);
}

static void
move_call (BingoBestModel *self, BingoMove move)
{
  BingoState *state;

  if (move.from == move.to)
    return;
  state = bingo_model_copy_state (self);
  bingo_calls_move (&state->calls, move.from, move.to);
  tsr_model_edit (self, &state->parent);
  select_call (self, move.to);
}

static void
move_earlier (BingoBestModel *self)
{
  move_call (self, (BingoMove){ get_selected_call (self), get_selected_call (self) - 1 });
}

static void
move_later (BingoBestModel *self)
{
  move_call (self, (BingoMove){ get_selected_call (self), get_selected_call (self) + 1 });
}

static void
erase_target (BingoBestModel *self, guint target)
{
  const guint call = target < count_balls (self) ? bingo_calls_find (get_calls (self), target + 1)
                                                 : find_listed_call (self, target);
  BingoState *state;

  if (call == 0)
    return;
  state = bingo_model_copy_state (self);
  bingo_calls_remove (&state->calls, call);
  tsr_model_edit (self, &state->parent);
  if (target >= count_balls (self))
    select_call (self, MIN (call, get_calls (self)->n_balls));
}

static void
remove_selected (BingoBestModel *self)
{
  erase_target (self, tsr_model_get_cursor (self));
}

static void
activate_target (BingoBestModel *self, guint target)
{
  g_autoptr (BingoState) state = bingo_model_copy_state (self);
  const guint call = find_listed_call (self, target);

  if (call != 0)
    {
      self->step = call + 1;
      select_call (self, call);
    }
  else if (target < count_balls (self) && bingo_calls_append (&state->calls, target + 1))
    tsr_model_edit (self, (TsrState *) g_steal_pointer (&state));
  else
    erase_target (self, target);
}

static gboolean
drag (BingoBestModel *self, const TsrEvent *event)
{
  const BingoMove move = self->move;

  if (event->kind == TSR_EVENT_DRAG_BEGIN)
    self->move.from = self->move.to = find_listed_call (self, event->start_target);
  if (self->move.from == 0)
    return FALSE;

  if (event->kind == TSR_EVENT_DRAG_END || event->kind == TSR_EVENT_DRAG_CANCEL)
    self->move = (BingoMove){ 0 };
  else if (find_listed_call (self, event->target) != 0)
    self->move.to = find_listed_call (self, event->target);
  if (event->kind == TSR_EVENT_DRAG_END)
    move_call (self, move);
  return TRUE;
}

static gboolean
bingo_best_model_handle (TsrModel *model, const TsrEvent *event)
{
  BingoBestModel *self = BINGO_BEST_MODEL (model);

  if (tsr_event_is_drag (event))
    return drag (self, event);
  if (event->kind == TSR_EVENT_ACTIVATE)
    activate_target (self, event->target);
  else if (event->kind == TSR_EVENT_ERASE)
    erase_target (self, event->target);
  else if (event->shift && (event->key == TSR_KEY_LEFT || event->key == TSR_KEY_RIGHT))
    tsr_bindable_activate (self, event->key == TSR_KEY_LEFT ? "earlier" : "later");
  else
    return FALSE;
  return TRUE;
}

static void
on_made_set (BingoBestModel *self)
{
  self->step = tsr_bindable_get_uint (self, "made") + 1;
}

static void
bingo_best_model_start (TsrModel *self)
{
  g_signal_connect_object (tsr_model_find_part (self, BINGO_TYPE_MODEL), "cursor-moved",
                           G_CALLBACK (tsr_bindable_update), self, G_CONNECT_SWAPPED);
}

static void
bingo_best_model_reset (TsrModel *model)
{
  BINGO_BEST_MODEL (model)->step = 0;
  BINGO_BEST_MODEL (model)->move = (BingoMove){ 0 };
}

static void
put_selection (BingoBestModel *self, const TsrScene *scene)
{
  const guint call = get_selected_call (self);

  tsr_bindable_take_string (
      self, "selection",
      call != 0 ? bingo_best_figure.describe_target (scene, tsr_model_get_cursor (self))
                : g_strdup (_ ("No call selected")));
  tsr_bindable_enable (self, "earlier", call > 1);
  tsr_bindable_enable (self, "later", call != 0 && call < get_calls (self)->n_balls);
  tsr_bindable_enable (self, "remove", call != 0);
  tsr_model_pin_cursor (self, call != 0);
}

static void
bingo_best_model_update (TsrModel *model)
{
  BingoBestModel *self = BINGO_BEST_MODEL (model);
  const TsrScene scene = { tsr_model_get_state (self),
                           bingo_model_find_result (self, &bingo_best_operation), self->step,
                           .overlay = self->move.from != 0 ? &self->move : NULL };
  const BingoBest *best = (const BingoBest *) scene.result;

  tsr_model_show (self, &bingo_best_figure, &scene);
  tsr_bindable_put_boolean (self, "replayable", get_calls (self)->n_balls > 0);
  tsr_bindable_put_uint (self, "last-call", MAX (get_calls (self)->n_balls, 1));
  tsr_bindable_put_uint (self, "made", bingo_best_figure_count_made (&scene));
  tsr_bindable_put_uint (self, "winning-call", best != NULL ? best->win.call : 0);
  put_selection (self, &scene);
  tsr_model_put_status (self, TSR_TONE_PLAIN,
                        _ ("Click a ball to add or remove it. Drag a call to move it."));
}

static void
bingo_best_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  const TsrSubject subject = { .state = tsr_model_get_state (model),
                               .operation = &bingo_best_operation,
                               .step = BINGO_BEST_MODEL (model)->step };

  tsr_export_choices_add (choices, _ ("Best Card"), &subject);
}

static void
bingo_best_model_class_init (BingoBestModelClass *klass)
{
  const TsrProperty properties[] = {
    { "replayable", G_TYPE_BOOLEAN },
    { "last-call", G_TYPE_UINT },
    { "made", G_TYPE_UINT, G_CALLBACK (on_made_set) },
    { "winning-call", G_TYPE_UINT },
    { "selection", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "earlier", G_CALLBACK (move_earlier) },
    { "later", G_CALLBACK (move_later) },
    { "remove", G_CALLBACK (remove_selected) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-best";
  model_class->modes = 1 << BINGO_MODE_BEST;
  model_class->start = bingo_best_model_start;
  model_class->reset = bingo_best_model_reset;
  model_class->update = bingo_best_model_update;
  model_class->handle = bingo_best_model_handle;
  model_class->list_exports = bingo_best_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_best_model_init (BingoBestModel *self)
{
}
