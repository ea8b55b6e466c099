/* SPDX-License-Identifier: MIT */

#include "mills-model.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "mills-analysis-model.h"
#include "mills-board-controller.h"
#include "mills-computer-model.h"
#include "mills-count-model.h"
#include "mills-features-model.h"
#include "mills-game-model.h"
#include "mills-maker-model.h"
#include "mills-notes-model.h"
#include "mills-play-model.h"
#include "mills-review-model.h"
#include "mills-rules-model.h"
#include "mills-setup-model.h"
#include "mills-tables-model.h"
#include "mills-train-model.h"

struct _MillsModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MillsModel, mills_model, TSR_TYPE_MODEL)

const MillsPosition *
mills_model_get_position (gpointer self)
{
  return mills_state_get_position (tsr_model_get_state (self));
}

TsrRunner *
mills_model_get_runner (gpointer self)
{
  return tsr_document_get_runner (tsr_model_get_document (self));
}

const char *
mills_model_get_failure (gpointer self)
{
  const GError *error = tsr_runner_get_error (mills_model_get_runner (self));

  return error != NULL && !g_error_matches (error, TSR_ERROR, TSR_ERROR_STOPPED) ? error->message
                                                                                 : NULL;
}

void
mills_model_change (gpointer self, TsrState *next)
{
  const MillsState *state = tsr_model_get_state (self);

  if (next == NULL)
    tsr_model_say (
        self,
        _ ("The game has no room for another side line here. Promote this one, or delete others."));
  else if (((const MillsState *) next)->tree == state->tree)
    tsr_document_set_view (tsr_model_get_document (self), next);
  else
    tsr_model_edit (self, next);
}

void
mills_model_play (gpointer self, MillsMove move)
{
  const MillsState *state = tsr_model_get_state (self);
  TsrState *next = mills_state_play (state, move);

  /* A move and its removal are one step of undo. */
  if (next != NULL && move.to == MILLS_NO_POINT && state->ply > 0)
    tsr_document_follow_up (tsr_model_get_document (self), next);
  else
    mills_model_change (self, next);
}

void
mills_model_amend_settings (gpointer self, const MillsSettings *settings)
{
  tsr_document_amend (tsr_model_get_document (self),
                      mills_state_with_settings (tsr_model_get_state (self), settings));
}

void
mills_model_seek (gpointer self, guint ply)
{
  const MillsState *state = tsr_model_get_state (self);

  if (MIN (ply, mills_game_get_length (state->game)) != state->ply)
    tsr_document_set_view (tsr_model_get_document (self), mills_state_seek (state, ply));
}

void
mills_model_set_up (gpointer self, const MillsPosition *position)
{
  if (!mills_position_equal (position, mills_model_get_position (self)))
    tsr_model_edit (self, mills_state_set_up (tsr_model_get_state (self), position));
}

/* Each comes after those that it reads from, and their exports are offered in this order. */
static void
mills_model_start (TsrModel *self)
{
  tsr_model_add_part (self, MILLS_TYPE_COUNT_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_ANALYSIS_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_COMPUTER_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_PLAY_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_GAME_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_REVIEW_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_NOTES_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_TRAIN_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_MAKER_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_RULES_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_SETUP_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_FEATURES_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_TABLES_MODEL);
  tsr_model_add_part (self, MILLS_TYPE_BOARD_CONTROLLER);
}

/* The text is that of the game, which Train does not show, and which can hold its answers. */
static void
mills_model_update (TsrModel *self)
{
  tsr_bindable_put_boolean (self, "veiled",
                            tsr_bindable_get_uint (self, "mode") == MILLS_MODE_TRAIN);
}

static void
mills_model_class_init (MillsModelClass *klass)
{
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills";
  model_class->start = mills_model_start;
  model_class->update = mills_model_update;
}

static void
mills_model_init (MillsModel *self)
{
}
