/* SPDX-License-Identifier: MIT */

#include "mills-setup-model.h"

#include "puzzles/mills/model/mills-edit.h"

struct _MillsSetupModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MillsSetupModel, mills_setup_model, TSR_TYPE_MODEL)

static void
on_editing_set (MillsSetupModel *self)
{
  const MillsState *state = tsr_model_get_state (self);
  MillsSettings settings = state->settings;

  settings.editing = tsr_bindable_get_boolean (self, "editing");
  mills_model_amend_settings (self, &settings);
}

static void
on_position_set (MillsSetupModel *self)
{
  MillsPosition position = *mills_model_get_position (self);

  mills_edit_set_turn (&position, MIN (tsr_bindable_get_uint (self, "turn"), MILLS_BLACK));
  mills_edit_set_hand (&position, MILLS_WHITE, tsr_bindable_get_uint (self, "white-hand"));
  mills_edit_set_hand (&position, MILLS_BLACK, tsr_bindable_get_uint (self, "black-hand"));
  mills_model_set_up (self, &position);
}

static void
mills_setup_model_update (TsrModel *self)
{
  const MillsState *state = tsr_model_get_state (self);
  const MillsPosition *position = mills_state_get_position (state);

  tsr_bindable_put_boolean (self, "editing", state->settings.editing);
  tsr_bindable_put_uint (self, "turn", position->turn);
  tsr_bindable_put_uint (self, "white-room", mills_position_count_room (position, MILLS_WHITE));
  tsr_bindable_put_uint (self, "black-room", mills_position_count_room (position, MILLS_BLACK));
  tsr_bindable_put_uint (self, "white-hand", position->hand[MILLS_WHITE]);
  tsr_bindable_put_uint (self, "black-hand", position->hand[MILLS_BLACK]);
}

static void
mills_setup_model_class_init (MillsSetupModelClass *klass)
{
  const TsrProperty properties[] = {
    { "editing", G_TYPE_BOOLEAN, G_CALLBACK (on_editing_set) },
    { "turn", G_TYPE_UINT, G_CALLBACK (on_position_set) },
    { "white-room", G_TYPE_UINT },
    { "black-room", G_TYPE_UINT },
    { "white-hand", G_TYPE_UINT, G_CALLBACK (on_position_set) },
    { "black-hand", G_TYPE_UINT, G_CALLBACK (on_position_set) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-setup";
  model_class->modes = 1 << MILLS_MODE_ANALYSE;
  model_class->update = mills_setup_model_update;
  tsr_bindable_class_install (klass, properties, NULL);
}

static void
mills_setup_model_init (MillsSetupModel *self)
{
}
