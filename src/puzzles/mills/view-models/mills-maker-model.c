/* SPDX-License-Identifier: MIT */

#include "mills-maker-model.h"

#include "core/tsr-i18n.h"
#include "puzzles/mills/operations/mills-operations.h"

struct _MillsMakerModel
{
  TsrModel parent_instance;

  TsrRunner *runner; /* not one of the document's, so that solving goes on meanwhile */
};

G_DEFINE_FINAL_TYPE (MillsMakerModel, mills_maker_model, TSR_TYPE_MODEL)

/* The first choice of each list leaves it to the generator. */
static void
set_choice (MillsMakerModel *self,
            TsrOptions *options,
            const char *name,
            const char *const *choices)
{
  const guint choice = tsr_bindable_get_uint (self, name);

  if (choice > 0 && choice <= g_strv_length ((GStrv) choices))
    tsr_options_set (options, name, choices[choice - 1]);
}

static void
generate (MillsMakerModel *self)
{
  g_autofree char *rules = mills_rules_dup_name (mills_model_get_position (self)->rules);
  g_autoptr (TsrOptions) options = tsr_options_new ("rules", rules, NULL);

  tsr_options_set_uint (options, "generate", tsr_bindable_get_uint (self, "length"));
  set_choice (self, options, "goal", mills_goal_names);
  set_choice (self, options, "difficulty", mills_grade_names);
  tsr_runner_start (self->runner, &mills_generate_operation, NULL, options);
}

static void
on_generated (MillsMakerModel *self)
{
  const TsrResult *result = tsr_runner_get_result (self->runner);

  if (result == NULL || tsr_model_get_root (self) == TSR_MODEL (self))
    return;
  if (result->verdict != TSR_VERDICT_ANSWERED)
    tsr_model_say (self, result->explanation);
  else
    tsr_model_edit (
        self, mills_state_with_exercises (tsr_model_get_state (self),
                                          ((const MillsExercisesResult *) result)->exercises, 0));
}

/* Those of a person, in the line that is shown. */
static GArray *
list_mistakes (const MillsState *state)
{
  g_autofree const GNode **line = mills_state_list_line (state);
  GArray *exercises = g_array_new (FALSE, FALSE, sizeof (MillsExercise));

  for (guint ply = 0; line[ply] != NULL && exercises->len < MILLS_MAX_EXERCISES; ply++)
    if (mills_ply_get_mistake (line[ply]->data) != NULL &&
        !mills_state_is_computer (state, mills_tree_get_mover (state->tree, ply)))
      {
        const MillsExercise exercise = mills_exercise_from_mistake (state, line[ply]);

        g_array_append_val (exercises, exercise);
      }
  return exercises;
}

static void
take_mistakes (MillsMakerModel *self)
{
  g_autoptr (GArray) exercises = list_mistakes (tsr_model_get_state (self));

  if (exercises->len > 0)
    tsr_model_edit (self, mills_state_with_exercises (tsr_model_get_state (self), exercises, 0));
  else
    tsr_model_say (
        self,
        _ ("No mistakes of yours are known. Review a game first, and choose your side under Play."));
}

static TsrSubject
get_worksheet (MillsMakerModel *self)
{
  return (TsrSubject){ .state = tsr_model_get_state (self),
                       .operation = &mills_worksheet_operation };
}

static void
export_worksheet (MillsMakerModel *self)
{
  const TsrSubject worksheet = get_worksheet (self);

  tsr_model_export (self, _ ("Worksheet"), &worksheet);
}

static void
mills_maker_model_list_exports (TsrModel *self, GPtrArray *choices)
{
  const TsrSubject worksheet = get_worksheet (MILLS_MAKER_MODEL (self));

  if (tsr_bindable_get_boolean (self, "can-print"))
    tsr_export_choices_add (choices, _ ("Worksheet"), &worksheet);
}

static void
mills_maker_model_start (TsrModel *model)
{
  MillsMakerModel *self = MILLS_MAKER_MODEL (model);

  tsr_bindable_put_object (self, "runner", self->runner);
  tsr_bindable_put_uint (self, "length", 12);
  g_signal_connect_object (self->runner, "finished", G_CALLBACK (on_generated), self,
                           G_CONNECT_SWAPPED);
}

static void
mills_maker_model_update (TsrModel *self)
{
  const MillsState *state = tsr_model_get_state (self);

  tsr_bindable_enable (self, "generate", TRUE);
  tsr_bindable_enable (self, "mistakes", TRUE);
  tsr_bindable_enable (self, "print", state->exercises != NULL);
}

static void
mills_maker_model_finalize (GObject *object)
{
  g_object_unref (MILLS_MAKER_MODEL (object)->runner);

  G_OBJECT_CLASS (mills_maker_model_parent_class)->finalize (object);
}

static void
mills_maker_model_class_init (MillsMakerModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "goal", G_TYPE_UINT, TSR_KEEP },
    { "difficulty", G_TYPE_UINT, TSR_KEEP },
    { "length", G_TYPE_UINT, TSR_KEEP },
    { NULL },
  };
  const TsrAction actions[] = {
    { "generate", G_CALLBACK (generate) },
    { "mistakes", G_CALLBACK (take_mistakes) },
    { "print", G_CALLBACK (export_worksheet) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mills_maker_model_finalize;
  model_class->name = "mills-maker";
  model_class->modes = 1 << MILLS_MODE_TRAIN;
  model_class->start = mills_maker_model_start;
  model_class->update = mills_maker_model_update;
  model_class->list_exports = mills_maker_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_maker_model_init (MillsMakerModel *self)
{
  self->runner = tsr_runner_new ();
}
