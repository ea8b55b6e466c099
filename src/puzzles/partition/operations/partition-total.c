/* SPDX-License-Identifier: MIT */

#include "partition-operations.h"

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/partition/engine/partition-engine.h"
#include "puzzles/partition/formats/partition-text.h"

static TsrResult *
new_count (const TsrJob *job, const mpz_t count, gboolean exact)
{
  PartitionCount *self = tsr_result_new (job, sizeof *self);
  g_autofree char *number = NULL;
  gulong plural;

  self->exact = exact;
  self->count = mpz_get_str (g_malloc (mpz_sizeinbase (count, 10) + 2), 10, count);
  number = tsr_format_digits (self->count);
  plural = tsr_plural_of_digits (self->count);
  if (exact)
    /* Translators: %s is a number. */
    self->base.headline =
        g_strdup_printf (ngettext ("%s solution", "%s solutions", plural), number);
  else
    /* Translators: %s is a number. */
    self->base.headline = g_strdup_printf (
        ngettext ("At least %s solution", "At least %s solutions", plural), number);
  return &self->base;
}

static void
publish_bound (const mpz_t at_least, gpointer user_data)
{
  const TsrJob *job = user_data;
  g_autoptr (TsrResult) result = new_count (job, at_least, FALSE);

  tsr_job_publish (job, result);
}

static TsrResult *
run_count (const TsrJob *job, GError **error)
{
  const PartitionGrid *grid = &((const PartitionState *) job->state)->grid;
  TsrResult *result = NULL;
  PartitionRecount recount = PARTITION_RECOUNT_UNFINISHED;
  mpz_t count;

  mpz_init (count);
  if (partition_count (&(PartitionProblem){ *grid }, job->budget,
                       job->publish != NULL ? publish_bound : NULL, (gpointer) job, count,
                       &recount) == PARTITION_STOPPED)
    tsr_budget_set_error_if_stopped (job->budget, error);
  else if (recount == PARTITION_RECOUNT_DIFFERS)
    tsr_fail_check (error, "two methods give the same count");
  else
    {
      result = new_count (job, count, TRUE);
      ((PartitionCount *) result)->checked = recount == PARTITION_RECOUNT_AGREES;
    }
  mpz_clear (count);
  return result;
}

static gboolean
write_count (const TsrResult *result, TsrOutput *output, GError **error)
{
  const PartitionCount *self = (const PartitionCount *) result;

  if (output->format == TSR_FORMAT_JSON)
    {
      partition_text_open_json (output->text, partition_result_get_grid (result));
      g_string_append_printf (output->text, ",\"count\":\"%s\",\"checked\":%s}\n", self->count,
                              self->checked ? "true" : "false");
    }
  else
    g_string_append_printf (output->text, "%s\n", self->count);
  return TRUE;
}

static void
clear_count (TsrResult *result)
{
  g_free (((PartitionCount *) result)->count);
}

const TsrOperation partition_count_operation = {
  .option = "count",
  .accepts = partition_groups_option,
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_COMPACT | TSR_FORMAT_JSON,
  .run = run_count,
  .write = write_count,
  .clear = clear_count,
};
