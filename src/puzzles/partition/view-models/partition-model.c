/* SPDX-License-Identifier: MIT */

#include "partition-model.h"

#include "core/tsr-i18n.h"
#include "partition-clock-model.h"
#include "partition-collection-model.h"
#include "partition-editor-model.h"
#include "partition-explain-model.h"
#include "partition-hint-model.h"
#include "partition-library-model.h"
#include "partition-maker-model.h"
#include "partition-marks-model.h"
#include "partition-play-model.h"
#include "partition-proposal-model.h"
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
partition_model_spoil (gpointer self, const char *action)
{
  const PartitionState *state = tsr_model_get_state (self);
  const TsrQuestion question = {
    _ ("Show the Solution?"),
    _ ("Your game on this grid is not finished. If you go on with it afterwards, it counts as solved with help."),
    _ ("_Show Solution"),
    g_action_map_lookup_action (self, action),
  };
  const PartitionGameInfo info = partition_game_get_info (state->game);
  const gboolean has_begun =
      info.seconds > 0 || !partition_game_is_blank (state->game, &state->grid);

  /* A shortcut gets here past the welcome, which would hide the answer. */
  tsr_bindable_put_boolean (tsr_model_get_root (self), "welcomed", TRUE);
  if (has_begun && info.finish.day == 0 && !info.revealed)
    tsr_model_confirm (self, &question);
  else
    tsr_bindable_activate (self, action);
}

void
partition_model_note_answer (gpointer self)
{
  partition_clock_model_note_answer (tsr_model_find_part (self, PARTITION_TYPE_CLOCK_MODEL));
}

void
partition_model_put_target (gpointer self, const PartitionGrid *grid)
{
  g_autofree char *target = NULL;
  const gboolean divides = partition_describe_target (grid, &target);

  tsr_model_put_status (self, divides ? TSR_TONE_PLAIN : TSR_TONE_PROBLEM, target);
}

/* Each comes after those that it reads from at its start, and after those that take events first.
 */
static void
partition_model_start (TsrModel *self)
{
  const GType parts[] = {
    PARTITION_TYPE_EXPLAIN_MODEL, PARTITION_TYPE_SOLVE_MODEL, PARTITION_TYPE_PROPOSAL_MODEL,
    PARTITION_TYPE_SET_MODEL,     PARTITION_TYPE_MARKS_MODEL, PARTITION_TYPE_EDITOR_MODEL,
    PARTITION_TYPE_MAKER_MODEL,   PARTITION_TYPE_CLOCK_MODEL, PARTITION_TYPE_HINT_MODEL,
    PARTITION_TYPE_LIBRARY_MODEL, PARTITION_TYPE_PLAY_MODEL,  PARTITION_TYPE_COLLECTION_MODEL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    tsr_model_add_part (self, parts[i]);
}

static void
go_to_solver (TsrModel *self)
{
  tsr_bindable_put_boolean (self, "welcomed", TRUE);
  tsr_model_focus_board (self);
}

static void
learn (TsrModel *self)
{
  tsr_bindable_put_boolean (self, "welcomed", TRUE);
  partition_library_model_open (tsr_model_find_part (self, PARTITION_TYPE_LIBRARY_MODEL),
                                &(PartitionGameInfo){ .lesson = 1 });
}

/* Whoever starts to work needs no welcome. */
static void
partition_model_update (TsrModel *self)
{
  const PartitionState *state = tsr_model_get_state (self);

  if (!tsr_document_is_blank (tsr_model_get_document (self)) || state->mode != PARTITION_MODE_SOLVE)
    tsr_bindable_put_boolean (self, "welcomed", TRUE);
  tsr_bindable_put_boolean (
      self, "veiled",
      state->collection != NULL ||
          (state->mode == PARTITION_MODE_PLAY && partition_game_get_info (state->game).paused));
  tsr_bindable_enable (self, "go-to-solver", TRUE);
  tsr_bindable_enable (self, "learn", TRUE);
}

static void
partition_model_class_init (PartitionModelClass *klass)
{
  const TsrProperty properties[] = { { "welcomed", G_TYPE_BOOLEAN, TSR_KEEP }, { NULL } };
  const TsrAction actions[] = {
    { "go-to-solver", G_CALLBACK (go_to_solver) },
    { "learn", G_CALLBACK (learn) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "partition";
  model_class->start = partition_model_start;
  model_class->update = partition_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
partition_model_init (PartitionModel *self)
{
}
