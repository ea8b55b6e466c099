/* SPDX-License-Identifier: MIT */

#include "mills-features-model.h"

#include "core/tsr-i18n.h"
#include "puzzles/mills/model/mills-words.h"

struct _MillsFeaturesModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MillsFeaturesModel, mills_features_model, TSR_TYPE_MODEL)

static const struct
{
  const char *findings;
  const char *is_marked;
} names[MILLS_N_FEATURES] = {
  [MILLS_OPEN_TWO] = { "open-twos", "marks-open-twos" },
  [MILLS_CLOSING_MILL] = { "closing-mills", "marks-closing-mills" },
  [MILLS_DOUBLE_MILL] = { "double-mills", "marks-double-mills" },
  [MILLS_BLOCKED_MAN] = { "blocked-men", "marks-blocked-men" },
};

static void
on_mark_set (MillsFeaturesModel *self)
{
  const MillsState *state = tsr_model_get_state (self);
  MillsSettings settings = state->settings;

  settings.features = 0;
  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    if (tsr_bindable_get_boolean (self, names[feature].is_marked))
      settings.features |= 1U << feature;
  mills_model_amend_settings (self, &settings);
}

static void
mills_features_model_update (TsrModel *self)
{
  const MillsState *state = tsr_model_get_state (self);

  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    {
      g_autofree char *found = mills_words_feature (mills_state_get_position (state), feature);

      tsr_bindable_put_string (
          self, names[feature].findings,
          /* Translators: The position has no open twos, blocked men and so on. */
          *found != '\0' ? found : C_ ("findings", "None"));
      tsr_bindable_put_boolean (self, names[feature].is_marked,
                                (state->settings.features >> feature & 1) != 0);
    }
}

static void
mills_features_model_class_init (MillsFeaturesModelClass *klass)
{
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-features";
  model_class->modes = 1 << MILLS_MODE_ANALYSE;
  model_class->update = mills_features_model_update;
  for (guint feature = 0; feature < MILLS_N_FEATURES; feature++)
    {
      const TsrProperty properties[] = {
        { names[feature].findings, G_TYPE_STRING },
        { names[feature].is_marked, G_TYPE_BOOLEAN, G_CALLBACK (on_mark_set) },
        { NULL },
      };

      tsr_bindable_class_install (klass, properties, NULL);
    }
}

static void
mills_features_model_init (MillsFeaturesModel *self)
{
}
