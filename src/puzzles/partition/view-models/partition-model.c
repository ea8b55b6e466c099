/* SPDX-License-Identifier: MIT */

#include "partition-model.h"

#include "partition-clock-model.h"
#include "partition-editor-model.h"
#include "partition-explain-model.h"
#include "partition-hint-model.h"
#include "partition-maker-model.h"
#include "partition-marks-model.h"
#include "partition-play-model.h"
#include "partition-set-model.h"
#include "partition-solve-model.h"
#include "puzzles/partition/model/partition-state.h"
#include "puzzles/partition/operations/partition-sums.h"

struct _PartitionModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (PartitionModel, partition_model, TSR_TYPE_MODEL)

void
partition_model_put_target (gpointer self)
{
  const PartitionState *state = tsr_model_get_state (self);
  g_autofree char *target = NULL;
  const gboolean divides = partition_describe_target (&state->grid, &target);

  tsr_model_put_status (self, divides ? TSR_TONE_PLAIN : TSR_TONE_PROBLEM, target);
}

/* Each comes after those that it reads from. */
static void
partition_model_start (TsrModel *self)
{
  tsr_model_add_part (self, PARTITION_TYPE_EXPLAIN_MODEL);
  tsr_model_add_part (self, PARTITION_TYPE_SOLVE_MODEL);
  tsr_model_add_part (self, PARTITION_TYPE_SET_MODEL);
  tsr_model_add_part (self, PARTITION_TYPE_EDITOR_MODEL);
  tsr_model_add_part (self, PARTITION_TYPE_MAKER_MODEL);
  tsr_model_add_part (self, PARTITION_TYPE_MARKS_MODEL);
  tsr_model_add_part (self, PARTITION_TYPE_CLOCK_MODEL);
  tsr_model_add_part (self, PARTITION_TYPE_HINT_MODEL);
  tsr_model_add_part (self, PARTITION_TYPE_PLAY_MODEL);
}

static void
partition_model_class_init (PartitionModelClass *klass)
{
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition";
  model_class->start = partition_model_start;
}

static void
partition_model_init (PartitionModel *self)
{
}
