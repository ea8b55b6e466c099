/* SPDX-License-Identifier: MIT */

#include "bingo-model.h"

#include "core/model/tsr-puzzle.h"

struct _BingoModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoModel, bingo_model, TSR_TYPE_MODEL)

static void
bingo_model_update (TsrModel *self)
{
  const TsrState *state = tsr_model_get_state (self);

  tsr_model_show (self, state->puzzle->figure, &(TsrScene){ .state = state });
}

static void
bingo_model_class_init (BingoModelClass *klass)
{
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo";
  model_class->update = bingo_model_update;
}

static void
bingo_model_init (BingoModel *self)
{
}
