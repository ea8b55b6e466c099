/* SPDX-License-Identifier: MIT */

#include "mills-tables-model.h"

#include "core/tsr-i18n.h"
#include "mills-model.h"
#include "puzzles/mills/operations/mills-operations.h"

struct _MillsTablesModel
{
  TsrModel parent_instance;

  MillsReach reach;
  MillsRules rules; /* of that reach */
  gboolean knows_reach;
};

G_DEFINE_FINAL_TYPE (MillsTablesModel, mills_tables_model, TSR_TYPE_MODEL)

/* Weak: each model holds it as a property, so the job goes on until the last one is closed. */
static TsrRunner *builder;

static void
build (MillsTablesModel *self, const char *men)
{
  g_autofree char *rules = mills_rules_dup_name (self->rules);
  g_autoptr (TsrOptions) options = tsr_options_new ("build-tables", men, "rules", rules, NULL);

  tsr_runner_start (builder, &mills_tables_operation, NULL, options);
}

static void
solve (MillsTablesModel *self)
{
  build (self, "all");
}

static void
offer_solving (MillsTablesModel *self)
{
  g_autofree char *cost = mills_describe_solving_cost (self->rules);
  g_autofree char *body = g_strjoin (
      "\n\n",
      _ ("Tessera works out the result of every position, and then plays perfectly. You can stop at any time and go on later."),
      cost, NULL);
  const TsrQuestion question = {
    .heading = _ ("Solve the Whole Game?"),
    .body = body,
    .verb = _ ("_Solve"),
    .action = g_action_map_lookup_action (G_ACTION_MAP (self), "solve"),
    .is_harmless = TRUE,
  };

  tsr_model_confirm (self, &question);
}

static void
on_tables_changed (MillsTablesModel *self)
{
  self->knows_reach = FALSE;
  tsr_bindable_update (self);
}

static void
on_search_finished (MillsTablesModel *self)
{
  g_autofree char *damage = NULL;

  if (!tsr_bindable_get_boolean (self, "active"))
    return;

  damage = mills_take_table_damage ();
  if (damage != NULL)
    tsr_model_say (self, damage);
  /* A search builds and deletes tables too. */
  on_tables_changed (self);
}

static void
on_built (MillsTablesModel *self)
{
  const TsrResult *result = tsr_runner_get_result (builder);
  const MillsState *state = tsr_model_get_state (self);

  if (result != NULL && self->reach.is_whole)
    tsr_model_say (self, result->headline);
  if (result != NULL && state->settings.mode == MILLS_MODE_ANALYSE)
    tsr_document_refresh (tsr_model_get_document (self));
}

static void
mills_tables_model_start (TsrModel *self)
{
  g_autoptr (TsrRunner) runner = builder != NULL ? g_object_ref (builder) : tsr_runner_new ();

  g_set_weak_pointer (&builder, runner);
  tsr_bindable_put_object (self, "runner", runner);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_tables_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "finished", G_CALLBACK (on_built), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mills_model_get_runner (self), "finished",
                           G_CALLBACK (on_search_finished), self, G_CONNECT_SWAPPED);
}

static char *
describe_reach (MillsReach reach)
{
  g_autofree char *opening = NULL;
  g_autofree char *endgames = NULL;

  if (reach.is_whole)
    return g_strdup (_ ("The whole game"));

  /* Translators: %u counts the moves of both sides. */
  opening = g_strdup_printf (ngettext ("The first %u move", "The first %u moves", reach.n_plies),
                             reach.n_plies);
  /* Translators: %u is the number of playing pieces of both sides together. */
  endgames = g_strdup_printf (
      ngettext ("Endgames of up to %u man", "Endgames of up to %u men", reach.n_men), reach.n_men);
  return g_strjoin ("\n", reach.n_plies > 0 ? opening : _ ("No opening book"),
                    reach.n_men > 0 ? endgames : _ ("Endgames are worked out when needed"), NULL);
}

/* A build that was stopped or has failed keeps its error, and does not start again by itself. */
static gboolean
needs_endgames (MillsTablesModel *self)
{
  return self->reach.n_men < MILLS_ENDGAME_MEN && !tsr_runner_is_running (builder) &&
         tsr_runner_get_error (builder) == NULL &&
         tsr_document_is_showing (tsr_model_get_document (self)) &&
         mills_position_nears_endgames (mills_model_get_position (self));
}

static void
mills_tables_model_update (TsrModel *model)
{
  MillsTablesModel *self = MILLS_TABLES_MODEL (model);
  const MillsRules rules = mills_model_get_position (self)->rules;

  if (!self->knows_reach || !mills_rules_equal (rules, self->rules))
    self->reach = mills_get_reach (rules);
  self->rules = rules;
  self->knows_reach = TRUE;
  if (needs_endgames (self))
    build (self, G_STRINGIFY (MILLS_ENDGAME_MEN));

  tsr_bindable_take_string (self, "reach", describe_reach (self->reach));
  tsr_bindable_put_boolean (self, "extensible",
                            !self->reach.is_whole && mills_rules_can_be_solved (rules));
  tsr_bindable_enable (self, "build", !tsr_runner_is_running (builder));
  tsr_bindable_enable (self, "solve", mills_rules_can_be_solved (rules));
}

static void
mills_tables_model_class_init (MillsTablesModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "reach", G_TYPE_STRING },
    { "extensible", G_TYPE_BOOLEAN },
    { NULL },
  };
  const TsrAction actions[] = {
    { "build", G_CALLBACK (offer_solving) },
    { "solve", G_CALLBACK (solve) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-tables";
  model_class->modes = 1 << MILLS_MODE_ANALYSE | 1 << MILLS_MODE_PLAY;
  model_class->start = mills_tables_model_start;
  model_class->update = mills_tables_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_tables_model_init (MillsTablesModel *self)
{
}
