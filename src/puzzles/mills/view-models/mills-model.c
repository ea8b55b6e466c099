/* SPDX-License-Identifier: MIT */

#include "mills-model.h"

#include "core/model/tsr-puzzle.h"

struct _MillsModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MillsModel, mills_model, TSR_TYPE_MODEL)

static void
mills_model_update (TsrModel *self)
{
  const TsrState *state = tsr_model_get_state (self);

  tsr_model_show (self, state->puzzle->figure, &(TsrScene){ .state = state });
}

static void
mills_model_class_init (MillsModelClass *klass)
{
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills";
  model_class->update = mills_model_update;
}

static void
mills_model_init (MillsModel *self)
{
}
