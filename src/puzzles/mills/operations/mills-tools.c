/* SPDX-License-Identifier: MIT */

/* The operations whose answer is one piece of text. */

#include "mills-operations.h"
#include "puzzles/mills/formats/mills-notation.h"

#define MAX_PERFT_DEPTH 64

/* The headline is the text, and the JSON has it as a string under @name. */
typedef struct
{
  TsrResult parent;
  const char *name;
} TextResult;

static TsrResult *
text_result_new (const TsrJob *job, const char *name, char *text)
{
  TextResult *self = tsr_result_new (job, sizeof *self);

  self->name = name;
  self->parent.headline = text;
  return &self->parent;
}

static gboolean
text_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  const MillsRules rules = ((const MillsState *) result->state)->tree->start.rules;
  g_autofree char *name = mills_rules_dup_name (rules);
  g_autoptr (JsonBuilder) builder = NULL;

  if (output->format != TSR_FORMAT_JSON)
    {
      g_string_append_printf (output->text, "%s\n", result->headline);
      return TRUE;
    }

  builder = result->operation == &mills_perft_operation
                ? mills_json_begin (result)
                : json_builder_begin_object (json_builder_new ());
  tsr_json_add_string (builder, ((const TextResult *) result)->name, result->headline);
  /* A Sanmill string does not say them. */
  if (result->operation == &mills_sanmill_operation && !mills_rules_are_standard (rules))
    tsr_json_add_string (builder, "rules", name);
  return mills_json_finish (builder, output);
}

static TsrResult *
perft_run (const TsrJob *job, GError **error)
{
  guint64 depth = 1, count;

  if (!tsr_options_get_uint (job->options, "perft", 0, MAX_PERFT_DEPTH, &depth, error))
    return NULL;
  if (!mills_perft (mills_state_get_position ((const MillsState *) job->state), depth, job->budget,
                    &count))
    {
      tsr_budget_set_error_if_stopped (job->budget, error);
      return NULL;
    }
  return text_result_new (job, "count", g_strdup_printf ("%" G_GUINT64_FORMAT, count));
}

const TsrOperation mills_perft_operation = {
  .option = "perft",
  .accepts = mills_common_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .run = perft_run,
  .write = text_write,
};

static TsrResult *
sanmill_run (const TsrJob *job, GError **error)
{
  const MillsState *state = (const MillsState *) job->state;

  return text_result_new (job, "position", mills_write_sanmill (state->game, state->ply));
}

const TsrOperation mills_sanmill_operation = {
  .option = "sanmill",
  .accepts = mills_common_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .run = sanmill_run,
  .write = text_write,
};

static TsrResult *
record_run (const TsrJob *job, GError **error)
{
  return text_result_new (job, "record",
                          mills_write_record (((const MillsState *) job->state)->tree, NULL));
}

const TsrOperation mills_record_operation = {
  .option = "record",
  .accepts = mills_common_options,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .run = record_run,
  .write = text_write,
};
