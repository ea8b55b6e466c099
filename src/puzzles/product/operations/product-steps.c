/* SPDX-License-Identifier: MIT */

#include "product-steps.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"

/* Returns whether the steps reached a level split. */
static gboolean
plan (ProductSteps *self, gboolean in_strides)
{
  for (self->n_steps = 1; self->n_steps < PRODUCT_MAX_STEPS; self->n_steps++)
    {
      ProductStep *step = &self->steps[self->n_steps];

      product_split_set (&step->split, &step[-1].split);
      mpz_set_ui (step->amount, 1);
      if (in_strides ? !product_split_find_stride (&step->split, &step->move, step->amount)
                     : !product_split_find_move (&step->split, &step->move))
        return TRUE;

      product_split_apply (&step->split, step->move, step->amount);
    }

  return !product_split_find_move (&self->steps[self->n_steps - 1].split, &(ProductMove){ 0 });
}

static TsrResult *
run (const TsrJob *job, GError **error)
{
  ProductSteps *self;

  if (tsr_budget_set_error_if_stopped (job->budget, error))
    return NULL;

  if (tsr_options_get (job->options, "split") != NULL &&
      ((const ProductState *) job->state)->attempt.n_parts > 0)
    {
      tsr_fail_input (
          error,
          _ ("Levelling keeps the number of parts, so start from a split with the best number."));
      return NULL;
    }

  self = product_answer_new (job, sizeof *self);
  for (guint i = 0; i < PRODUCT_MAX_STEPS; i++)
    {
      mpz_init (self->steps[i].amount);
      product_split_init (&self->steps[i].split);
    }

  product_state_get_start ((const ProductState *) job->state, &self->steps[0].split);
  if (self->steps[0].split.n_parts > 0 && !plan (self, FALSE))
    plan (self, TRUE);

  return &self->answer.base;
}

static void
clear (TsrResult *result)
{
  ProductSteps *self = (ProductSteps *) result;

  product_answer_clear (result);
  for (guint i = 0; i < PRODUCT_MAX_STEPS; i++)
    {
      mpz_clear (self->steps[i].amount);
      product_split_clear (&self->steps[i].split);
    }
}

static gboolean
check (const TsrResult *result, GError **error)
{
  const ProductSteps *self = (const ProductSteps *) result;
  PRODUCT_INTEGER (sum);
  PRODUCT_INTEGER (product);
  PRODUCT_INTEGER (before);

  if (!product_answer_check (result, error))
    return FALSE;

  for (guint i = 0; i < self->n_steps; i++)
    {
      mpz_swap (before, product);
      product_split_sum (&self->steps[i].split, sum);
      product_split_multiply (&self->steps[i].split, product);
      if (mpz_cmp (sum, ((const ProductState *) result->state)->n) != 0)
        return tsr_fail_check (error, "a step changes the sum");
      if (mpz_sgn (before) > 0 && mpz_cmp (product, before) <= 0)
        return tsr_fail_check (error, "a step does not raise the product");
    }

  if (self->n_steps > 0 && self->answer.expanded && mpz_cmp (product, self->answer.product) != 0)
    return tsr_fail_check (error, "the steps do not end at the answer");

  return TRUE;
}

/* NULL for a product that is too long to write out. */
static char *
write_product (const ProductSteps *self, const ProductStep *step)
{
  PRODUCT_INTEGER (product);

  product_split_multiply (&step->split, product);
  return self->answer.expanded ? product_integer_to_string (product) : NULL;
}

static void
write_json (const ProductSteps *self, TsrOutput *output)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  product_answer_add_members (&self->answer, builder);
  json_builder_begin_array (json_builder_set_member_name (builder, "steps"));
  for (const ProductStep *step = self->steps; step < self->steps + self->n_steps; step++)
    {
      g_autofree char *product = write_product (self, step);

      json_builder_begin_object (builder);
      json_builder_begin_array (json_builder_set_member_name (builder, "parts"));
      for (guint i = 0; i < step->split.n_parts; i++)
        {
          g_autofree char *part = product_integer_to_string (step->split.parts[i]);

          json_builder_add_string_value (builder, part);
        }
      json_builder_end_array (builder);
      product_integer_add_to_json (builder, "moved", step->amount);
      tsr_json_add_string (builder, "product", product);
      json_builder_end_object (builder);
    }

  tsr_output_append_json (output, json_builder_end_object (json_builder_end_array (builder)));
}

static gboolean
write_steps (const TsrResult *result, TsrOutput *output, GError **error)
{
  const ProductSteps *self = (const ProductSteps *) result;

  if (output->format == TSR_FORMAT_JSON)
    {
      write_json (self, output);
      return TRUE;
    }

  for (guint i = 0; i < self->n_steps; i++)
    {
      g_autofree char *factors = product_split_join (&self->steps[i].split, " * ");
      g_autofree char *product = write_product (self, &self->steps[i]);

      g_string_append (output->text, factors);
      if (product != NULL)
        g_string_append_printf (output->text, " = %s", product);
      g_string_append_c (output->text, '\n');
    }

  product_answer_append_text (&self->answer, output->text);
  return TRUE;
}

const TsrOperation product_steps_operation = {
  .option = "steps",
  .accepts = (const char *const[]){ "parts", "unbounded", "split", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &product_worksheet_figure,
  .run = run,
  .describe = product_answer_describe,
  .check = check,
  .write = write_steps,
  .clear = clear,
};
