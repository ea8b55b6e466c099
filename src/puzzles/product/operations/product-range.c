/* SPDX-License-Identifier: MIT */

#include "product-range.h"

#include "core/io/tsr-output.h"
#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/product/figures/product-booklet.h"
#include "puzzles/product/model/product-words.h"

TsrResult *
product_range_solve (const ProductRange *self,
                     guint index,
                     const TsrOperation *operation,
                     GError **error)
{
  ProductState *next = product_state_copy (self->first);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (TsrState) state = NULL;

  mpz_add_ui (next->n, next->n, index);
  state = product_state_finish (next);
  return tsr_job_run (&(TsrJob){ .operation = operation, .state = state, .budget = budget }, error);
}

static ProductState *
read_end (const TsrJob *job, const char *text, GError **error)
{
  TsrState *state = tsr_puzzle_read (&product_puzzle, text, -1, job->options, job->state, error);

  if (state == NULL)
    g_prefix_error (error, "--range: ");
  return (ProductState *) state;
}

static gboolean
read_range (ProductRange *self, const TsrJob *job, GError **error)
{
  const char *range = tsr_options_get (job->options, "range");
  g_auto (GStrv) ends = g_strsplit (range != NULL ? range : "", "-", 3);
  const gboolean has_pages = g_strcmp0 (tsr_options_get (job->options, "format"), "pdf") == 0;
  const guint max_count = has_pages ? PRODUCT_MAX_PRINTED_RANGE : PRODUCT_MAX_N;
  g_autoptr (ProductState) last = NULL;
  g_autofree char *limit = tsr_format_count (max_count);
  PRODUCT_INTEGER (span);

  if (g_strv_length (ends) != 2)
    return tsr_fail_input (error,
                           _ ("A range is two numbers with a dash between them, such as 10-20."));
  self->first = read_end (job, ends[0], error);
  last = self->first != NULL ? read_end (job, ends[1], error) : NULL;
  if (last == NULL)
    return FALSE;

  mpz_sub (span, last->n, self->first->n);
  if (mpz_sgn (span) < 0)
    return tsr_fail_input (error, _ ("The range must start with its smaller number."));
  if (mpz_cmp_ui (span, max_count) >= 0)
    /* Translators: %s is 1,000 or more. */
    return tsr_fail_input (error, _ ("The range can have %s numbers at most."), limit);
  self->count = mpz_get_ui (span) + 1;
  return TRUE;
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  ProductRange *self = tsr_result_new (job, sizeof *self);
  g_autoptr (TsrResult) result = &self->base;
  g_autofree char *count = NULL;

  if (tsr_budget_set_error_if_stopped (job->budget, error) || !read_range (self, job, error))
    return NULL;
  self->is_table = tsr_options_get (job->options, "table") != NULL;
  self->has_steps = tsr_options_get (job->options, "steps") != NULL;
  count = tsr_format_count (self->count);
  result->headline = g_strdup_printf (ngettext ("%s number", "%s numbers", self->count), count);
  return g_steal_pointer (&result);
}

static void
append_answer (const ProductAnswer *answer, TsrOutput *output)
{
  const char separator = output->format == TSR_FORMAT_CSV ? ',' : '\t';
  g_autofree char *n = product_integer_to_string (((const ProductState *) answer->base.state)->n);
  g_autofree char *parts = product_answer_dup_parts (answer);
  g_autofree char *product = product_answer_dup_product (answer);

  g_string_append_printf (output->text, "%s%c%s%c%s\n", n, separator, parts, separator, product);
}

static void
append_json (const ProductAnswer *answer, GString *text)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autofree char *json = NULL;

  product_answer_add_members (answer, builder);
  json = tsr_json_to_string (json_builder_end_object (builder), FALSE);
  g_string_append (text, json);
}

static gboolean
write_range (const TsrResult *result, TsrOutput *output, GError **error)
{
  const ProductRange *self = (const ProductRange *) result;
  const gboolean is_json = output->format == TSR_FORMAT_JSON;

  g_string_append (output->text, is_json                            ? "{\"items\":["
                                 : output->format == TSR_FORMAT_CSV ? "n,split,product\n"
                                                                    : "");
  for (guint i = 0; i < self->count; i++)
    {
      g_autoptr (TsrResult) answer = product_range_solve (self, i, &product_solve_operation, error);

      if (answer == NULL || tsr_budget_set_error_if_stopped (output->budget, error))
        return FALSE;
      if (is_json)
        append_json ((const ProductAnswer *) answer,
                     g_string_append (output->text, i > 0 ? "," : ""));
      else
        append_answer ((const ProductAnswer *) answer, output);
      tsr_budget_report (output->budget, (double) i / self->count, NULL);
      if (!tsr_output_drain (output, error))
        return FALSE;
    }
  g_string_append (output->text, is_json ? "]}\n" : "");
  return TRUE;
}

static void
clear (TsrResult *result)
{
  g_clear_pointer (&((ProductRange *) result)->first, product_state_unref);
}

static TsrInputNeed
need_input (const TsrOptions *options)
{
  return TSR_INPUT_NONE;
}

const TsrOperation product_range_operation = {
  .option = "range",
  .accepts = (const char *const[]){ "parts", "unbounded", "steps", "table", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON | TSR_FORMAT_CSV,
  .need_input = need_input,
  .run = run,
  .write = write_range,
  .paginate = product_booklet_fill,
  .clear = clear,
};
