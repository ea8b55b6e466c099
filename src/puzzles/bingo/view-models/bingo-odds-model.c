/* SPDX-License-Identifier: MIT */

#include "bingo-odds-model.h"

#include "bingo-model.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/operations/bingo-best.h"
#include "puzzles/bingo/operations/bingo-simulation.h"

struct _BingoOddsModel
{
  TsrModel parent_instance;

  TsrRunner *simulation;
};

G_DEFINE_FINAL_TYPE (BingoOddsModel, bingo_odds_model, TSR_TYPE_MODEL)

static void
select_call (BingoOddsModel *self, guint call)
{
  tsr_bindable_put_uint (self, "selected", call);
  tsr_bindable_update (self);
}

static void
on_cursor_moved (BingoOddsModel *self)
{
  if (bingo_model_get_state (self)->mode == BINGO_MODE_ODDS)
    select_call (self, tsr_model_get_cursor (self) + 1);
}

static gboolean
bingo_odds_model_handle (TsrModel *model, const TsrEvent *event)
{
  if (event->kind != TSR_EVENT_ACTIVATE)
    return FALSE;
  select_call (BINGO_ODDS_MODEL (model), event->target + 1);
  return TRUE;
}

static void
simulate (BingoOddsModel *self)
{
  select_call (self, 0);
  tsr_runner_start (self->simulation, &bingo_simulation_operation, tsr_model_get_state (self),
                    NULL);
}

static void
bingo_odds_model_start (TsrModel *model)
{
  BingoOddsModel *self = BINGO_ODDS_MODEL (model);

  self->simulation = tsr_model_add_runner (self, NULL);
  tsr_bindable_put_object (self, "simulation", self->simulation);
  g_signal_connect_object (tsr_model_find_part (self, BINGO_TYPE_MODEL), "cursor-moved",
                           G_CALLBACK (on_cursor_moved), self, G_CONNECT_SWAPPED);
}

static void
put_rows (BingoOddsModel *self, const TsrScene *scene)
{
  const BingoChances *chances = &((const BingoOdds *) scene->result)->chances;
  g_autoptr (GPtrArray) rows = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint call = 1; call <= bingo_odds_figure.count_targets (scene); call++)
    {
      g_ptr_array_add (rows, bingo_format_chance (chances->on_call[call]));
      g_ptr_array_add (rows, bingo_format_chance (chances->by_call[call]));
      g_ptr_array_add (rows, bingo_odds_figure.describe_target (scene, call - 1));
    }
  tsr_bindable_put_strv (self, "rows", (const char *const *) rows->pdata);
}

static void
put_status (BingoOddsModel *self, const TsrScene *scene)
{
  const TsrResult *simulated = tsr_runner_get_result (self->simulation);
  g_autofree char *chances = scene->result != NULL && scene->step != 0
                                 ? bingo_odds_figure.describe_target (scene, scene->step - 1)
                                 : NULL;

  tsr_model_put_status (self, TSR_TONE_PLAIN,
                        chances != NULL     ? chances
                        : simulated != NULL ? simulated->headline
                                            : _ ("Click the chart to read the chances of a call."));
}

static void
bingo_odds_model_update (TsrModel *model)
{
  BingoOddsModel *self = BINGO_ODDS_MODEL (model);
  const BingoState *state = bingo_model_get_state (self);
  TsrScene scene = { &state->parent, tsr_runner_get_result (self->simulation),
                     MIN (tsr_bindable_get_uint (self, "selected"), state->format.n_balls) };
  g_autoptr (GArray) in_play = bingo_selection_list (&state->in_play, state->request.n_cards);
  g_autofree char *count = tsr_format_count (in_play->len);
  /* Translators: the placeholder is a number of bingo cards. */
  g_autofree char *cards =
      g_strdup_printf (ngettext ("%s card", "%s different cards", in_play->len), count);

  if (scene.result == NULL)
    scene.result = bingo_model_find_result (self, &bingo_odds_operation);
  if (scene.result != NULL && scene.result != tsr_model_get_scene (self)->result)
    put_rows (self, &scene);
  tsr_model_show (self, &bingo_odds_figure, &scene);
  put_status (self, &scene);
  tsr_bindable_put_uint (self, "best-call", bingo_find_earliest_call (state));
  tsr_bindable_put_string (self, "cards", cards);
  tsr_bindable_enable (self, "simulate", TRUE);
}

static void
bingo_odds_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  TsrSubject subject = { .state = tsr_model_get_state (model),
                         .operation = &bingo_odds_operation,
                         .step = tsr_model_get_scene (model)->step };

  tsr_export_choices_add (choices, _ ("Odds"), &subject);
  subject.result = tsr_runner_get_result (BINGO_ODDS_MODEL (model)->simulation);
  if (subject.result != NULL)
    tsr_export_choices_add (choices, _ ("Length of a Game"), &subject);
}

static void
bingo_odds_model_class_init (BingoOddsModelClass *klass)
{
  const TsrProperty properties[] = {
    { "simulation", TSR_TYPE_RUNNER },     { "rows", G_TYPE_STRV },    { "best-call", G_TYPE_UINT },
    { "selected", G_TYPE_UINT, TSR_KEEP }, { "cards", G_TYPE_STRING }, { NULL },
  };
  const TsrAction actions[] = {
    { "simulate", G_CALLBACK (simulate) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-odds";
  model_class->modes = 1 << BINGO_MODE_ODDS;
  model_class->start = bingo_odds_model_start;
  model_class->update = bingo_odds_model_update;
  model_class->handle = bingo_odds_model_handle;
  model_class->list_exports = bingo_odds_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_odds_model_init (BingoOddsModel *self)
{
}
