/* SPDX-License-Identifier: MIT */

#include "partition-operations.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "puzzles/partition/formats/partition-proof-file.h"

typedef struct
{
  TsrResult base;
  const char *flaw; /* not translated; NULL if the proof holds */
} Ruling;

static TsrResult *
run_check_proof (const TsrJob *job, GError **error)
{
  const PartitionGrid *grid = &((const PartitionState *) job->state)->grid;
  const char *flaw = N_ ("The file is not a proof.");
  g_autoptr (GError) cause = NULL;
  g_autoptr (PartitionProof) proof =
      partition_proof_load (tsr_options_get (job->options, "check-proof"), &cause);
  g_auto (PartitionEvidence) evidence = { 0 };
  Ruling *self;

  if (proof == NULL && cause->domain != TSR_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  if (proof != NULL)
    flaw = partition_proof_find_flaw (proof, grid, job->budget, &evidence);
  if (flaw != NULL && tsr_budget_set_error_if_stopped (job->budget, error))
    return NULL;

  self = tsr_result_new (job, sizeof *self);
  self->flaw = flaw;
  self->base.verdict = flaw == NULL ? TSR_VERDICT_ANSWERED : TSR_VERDICT_IMPOSSIBLE;
  self->base.headline = g_strdup (flaw == NULL ? _ ("No solution") : _ (flaw));
  self->base.explanation = cause != NULL ? g_strdup (cause->message) : NULL;

  return &self->base;
}

static gboolean
write_ruling (const TsrResult *result, TsrOutput *output, GError **error)
{
  const char *flaw = ((const Ruling *) result)->flaw;
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (output->format != TSR_FORMAT_JSON)
    {
      g_string_append_printf (output->text, "%s\n", flaw != NULL ? flaw : "Valid");
      return TRUE;
    }
  json_builder_begin_object (builder);
  tsr_json_add_boolean (builder, "valid", flaw == NULL);
  tsr_json_add_string (builder, "flaw", flaw);
  json_builder_end_object (builder);
  tsr_output_append_json (output, builder);

  return TRUE;
}

const TsrOperation partition_check_proof_operation = {
  .option = "check-proof",
  .accepts = partition_groups_option,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_COMPACT | TSR_FORMAT_JSON,
  .run = run_check_proof,
  .write = write_ruling,
};
