/* SPDX-License-Identifier: MIT */

#include "mills-count-model.h"

#include "core/tsr-i18n.h"
#include "puzzles/mills/operations/mills-operations.h"

struct _MillsCountModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MillsCountModel, mills_count_model, TSR_TYPE_MODEL)

static void
clear_board (MillsCountModel *self)
{
  const MillsPosition opening = mills_position_opening (mills_model_get_position (self)->rules);

  mills_model_set_up (self, &opening);
}

static void
mills_count_model_update (TsrModel *self)
{
  const MillsPosition *position = mills_model_get_position (self);
  /* Translators: The numbers of white and of black playing pieces. */
  g_autofree char *status = g_strdup_printf (_ ("Men on the board: White %u, Black %u"),
                                             mills_set_count (position->men[MILLS_WHITE]),
                                             mills_set_count (position->men[MILLS_BLACK]));

  tsr_bindable_put_object (self, "runner", mills_model_get_runner (self));
  tsr_bindable_enable (self, "clear",
                       (position->men[MILLS_WHITE] | position->men[MILLS_BLACK]) != 0);
  tsr_model_put_status (self, TSR_TONE_PLAIN, status);
}

static void
mills_count_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const TsrState *state = tsr_model_get_state (self);

  tsr_export_choices_add (choices, _ ("Count of Mills"),
                          &(TsrSubject){ .state = state, .operation = &mills_count_operation });
  tsr_export_choices_add (choices, _ ("Position"), &(TsrSubject){ .state = state });
}

static void
mills_count_model_class_init (MillsCountModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { NULL },
  };
  const TsrAction actions[] = {
    { "clear", G_CALLBACK (clear_board) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-count";
  model_class->modes = 1 << MILLS_MODE_COUNT;
  model_class->update = mills_count_model_update;
  model_class->list_exports = mills_count_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_count_model_init (MillsCountModel *self)
{
}
