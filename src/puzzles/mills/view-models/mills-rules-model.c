/* SPDX-License-Identifier: MIT */

#include "mills-rules-model.h"

#include "puzzles/mills/model/mills-edit.h"
#include "puzzles/mills/model/mills-words.h"

struct _MillsRulesModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (MillsRulesModel, mills_rules_model, TSR_TYPE_MODEL)

static const char *const option_names[MILLS_N_OPTIONS] = { "no-flying", "take-from-mills",
                                                           "double-takes-two" };

/* A game belongs to its rules, so one that has begun stays as it is, beside a new one. */
static void
on_rules_set (MillsRulesModel *self)
{
  const MillsState *state = tsr_model_get_state (self);
  MillsPosition position = state->tree->start;
  MillsOption options = 0;
  MillsRules rules;

  for (guint i = 0; i < MILLS_N_OPTIONS; i++)
    options |= tsr_bindable_get_boolean (self, option_names[i]) << i;
  /* That switch then only shows what the preset says. */
  if (!tsr_bindable_get_boolean (self, "may-fly"))
    options &= ~MILLS_NO_FLYING;
  rules =
      mills_rules_make (MIN (tsr_bindable_get_uint (self, "preset"), MILLS_N_PRESETS - 1), options);
  if (mills_rules_equal (rules, position.rules))
    return;

  mills_edit_set_rules (&position, rules);
  if (state->tree->root->children == NULL)
    mills_model_set_up (self, &position);
  else
    tsr_model_open (self, mills_state_start_game (state, rules));
}

static void
mills_rules_model_start (TsrModel *self)
{
  const char *names[MILLS_N_PRESETS + 1] = { NULL };

  for (MillsPreset preset = 0; preset < MILLS_N_PRESETS; preset++)
    names[preset] = mills_words_preset (preset);
  tsr_bindable_put_strv (self, "presets", names);
}

static void
mills_rules_model_update (TsrModel *self)
{
  const MillsRules rules = mills_model_get_position (self)->rules;
  const MillsOption options =
      rules.options | (mills_rules_allow_flying (rules) ? 0 : MILLS_NO_FLYING);

  tsr_bindable_take_string (self, "name", mills_words_rules (rules));
  tsr_bindable_put_string (self, "summary", mills_words_preset_summary (rules.preset));
  tsr_bindable_put_uint (self, "preset", rules.preset);
  tsr_bindable_put_boolean (self, "may-fly",
                            mills_rules_allow_flying (mills_rules_make (rules.preset, 0)));
  for (guint i = 0; i < MILLS_N_OPTIONS; i++)
    tsr_bindable_put_boolean (self, option_names[i], (options >> i & 1) != 0);
}

static void
mills_rules_model_class_init (MillsRulesModelClass *klass)
{
  const TsrProperty properties[] = {
    { "name", G_TYPE_STRING },
    { "summary", G_TYPE_STRING },
    { "presets", G_TYPE_STRV },
    { "preset", G_TYPE_UINT, G_CALLBACK (on_rules_set) },
    { "may-fly", G_TYPE_BOOLEAN },
    { option_names[0], G_TYPE_BOOLEAN, G_CALLBACK (on_rules_set) },
    { option_names[1], G_TYPE_BOOLEAN, G_CALLBACK (on_rules_set) },
    { option_names[2], G_TYPE_BOOLEAN, G_CALLBACK (on_rules_set) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-rules";
  model_class->start = mills_rules_model_start;
  model_class->update = mills_rules_model_update;
  tsr_bindable_class_install (klass, properties, NULL);
}

static void
mills_rules_model_init (MillsRulesModel *self)
{
}
