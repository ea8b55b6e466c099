/* SPDX-License-Identifier: MIT */

#include "mills-tables-model.h"

#include <glib/gi18n.h>

#include "puzzles/mills/operations/mills-operations.h"

struct _MillsTablesModel
{
  TsrModel parent_instance;

  guint n_men; /* that the tables reach, or 0 until the cache has been looked at */
};

G_DEFINE_FINAL_TYPE (MillsTablesModel, mills_tables_model, TSR_TYPE_MODEL)

/* Weak: each model holds it as a property, so the job goes on until the last one is closed. */
static TsrRunner *builder;

static void
build (MillsTablesModel *self)
{
  g_autoptr (TsrOptions) options =
      tsr_options_new ("build-tables", G_STRINGIFY (MILLS_TABLES_MAX_MEN), NULL);

  tsr_runner_start (builder, &mills_tables_operation, NULL, options);
}

static void
on_builder_changed (MillsTablesModel *self)
{
  self->n_men = 0;
  tsr_bindable_update (self);
}

static void
on_built (MillsTablesModel *self)
{
  const TsrResult *result = tsr_runner_get_result (builder);

  if (result == NULL)
    return;
  tsr_model_say (self, result->headline);
  if (tsr_bindable_get_boolean (self, "active"))
    tsr_document_refresh (tsr_model_get_document (self));
}

static void
mills_tables_model_start (TsrModel *self)
{
  g_autoptr (TsrRunner) runner = builder != NULL ? g_object_ref (builder) : tsr_runner_new ();

  g_set_weak_pointer (&builder, runner);
  tsr_bindable_put_object (self, "runner", runner);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_builder_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "finished", G_CALLBACK (on_built), self, G_CONNECT_SWAPPED);
}

static void
mills_tables_model_update (TsrModel *model)
{
  MillsTablesModel *self = MILLS_TABLES_MODEL (model);

  if (self->n_men == 0)
    self->n_men = mills_get_table_reach ();

  tsr_bindable_take_string (
      self, "reach",
      /* Translators: %u is the number of playing pieces of both sides together. */
      g_strdup_printf (ngettext ("Exact results for up to %u man", "Exact results for up to %u men",
                                 self->n_men),
                       self->n_men));
  tsr_bindable_put_boolean (self, "extensible", self->n_men < MILLS_TABLES_MAX_MEN);
  tsr_bindable_enable (self, "build", !tsr_runner_is_running (builder));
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
    { "build", G_CALLBACK (build) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "mills-tables";
  model_class->modes = 1 << MILLS_MODE_ANALYSE;
  model_class->start = mills_tables_model_start;
  model_class->update = mills_tables_model_update;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
mills_tables_model_init (MillsTablesModel *self)
{
}
