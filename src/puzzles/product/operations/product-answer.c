/* SPDX-License-Identifier: MIT */

#include "product-answer.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/product/figures/product-figure.h"
#include "puzzles/product/model/product-words.h"

/* Past either limit, an answer is written with counts and powers. */
#define MAX_LISTED_PARTS 100
#define MAX_LISTED_DIGITS (3 * PRODUCT_MAX_UNBOUNDED_DIGITS + 3)

static const char *
give_reason (const ProductState *state)
{
  if (mpz_cmp (state->n, state->k) < 0)
    return _ ("There are more parts than units, so every split has a 0 in it.");
  if (mpz_cmp_ui (state->k, 1) == 0)
    return _ ("The only part is the number itself.");
  if (state->best_k)
    return _ (
        "Threes are best: a 1 adds nothing, a part above 4 gains by being split, and 3 × 3 beats 2 × 2 × 2.");

  return _ (
      "Level parts are best: wherever two parts differ by 2 or more, moving one unit from the larger to the smaller raises their product.");
}

static char *
explain (const ProductAnswer *self, const ProductState *state)
{
  g_autofree char *sum = product_words_sum (&self->best, state->n);
  g_autofree char *digits = product_integer_to_string (self->n_digits);
  g_autofree char *n_digits = product_words_number (self->n_digits);
  GString *text = g_string_new (sum);

  if (mpz_cmp_ui (self->n_digits, PRODUCT_MAX_SHOWN_DIGITS) > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            /* Translators: %s is a number. */
                            ngettext ("The product has %s digit.", "The product has %s digits.",
                                      tsr_plural_of_digits (digits)),
                            n_digits);

  g_string_append_printf (text, "\n%s", give_reason (state));
  return g_string_free (text, FALSE);
}

void
product_answer_describe (TsrResult *result)
{
  const ProductAnswer *self = (const ProductAnswer *) result;

  result->headline = product_words_powers (&self->best, self->expanded ? self->product : NULL);
  result->explanation = explain (self, (const ProductState *) result->state);
}

gpointer
product_answer_new (const TsrJob *job, gsize size)
{
  const ProductState *state = (const ProductState *) job->state;
  ProductAnswer *self = tsr_result_new (job, size);

  mpz_inits (self->n_digits, self->product, NULL);
  product_best_init (&self->best, state->n, state->k);
  product_best_count_digits (&self->best, self->n_digits);
  self->expanded = mpz_cmp_ui (self->n_digits, PRODUCT_MAX_EXPANDED_DIGITS) <= 0;
  if (self->expanded)
    product_best_expand (&self->best, self->product);

  product_answer_describe (&self->base);
  return self;
}

void
product_answer_clear (TsrResult *result)
{
  ProductAnswer *self = (ProductAnswer *) result;

  product_best_clear (&self->best);
  mpz_clears (self->n_digits, self->product, NULL);
}

/* Every part, or NULL if that would be too long. */
static GStrv
list_parts (const ProductAnswer *self)
{
  const ProductState *state = (const ProductState *) self->base.state;
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();
  gsize n_digits = 0;

  if (mpz_cmp_ui (state->k, MAX_LISTED_PARTS) > 0)
    return NULL;

  for (guint i = 0; i < self->best.n_groups; i++)
    {
      g_autofree char *size = product_integer_to_string (self->best.groups[i].size);

      for (guint left = mpz_get_ui (self->best.groups[i].count); left > 0; left--)
        {
          g_strv_builder_add (parts, size);
          n_digits += strlen (size);
        }
    }

  return n_digits <= MAX_LISTED_DIGITS ? g_strv_builder_end (parts) : NULL;
}

static char *
join_groups (const ProductBest *best, gboolean as_powers)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < best->n_groups; i++)
    {
      g_autofree char *size = product_integer_to_string (best->groups[i].size);
      g_autofree char *count = product_integer_to_string (best->groups[i].count);

      if (i > 0)
        g_string_append (text, as_powers ? " * " : " + ");

      if (g_str_equal (count, "1"))
        g_string_append (text, size);
      else if (as_powers)
        g_string_append_printf (text, "%s^%s", size, count);
      else
        g_string_append_printf (text, "%s*%s", count, size);
    }

  return g_string_free (text, FALSE);
}

char *
product_answer_spell_out (const ProductAnswer *self)
{
  g_autofree char *powers = join_groups (&self->best, TRUE);
  g_autofree char *product = product_integer_to_string (self->product);

  if (strstr (self->base.headline, "…") == NULL)
    return NULL;

  return self->expanded ? g_strdup_printf ("%s\n= %s", powers, product) : g_steal_pointer (&powers);
}

/* @parts is what list_parts() gave. */
static char *
join_parts (const ProductAnswer *self, GStrv parts)
{
  return parts != NULL ? g_strjoinv (" ", parts) : join_groups (&self->best, FALSE);
}

char *
product_answer_dup_parts (const ProductAnswer *self)
{
  g_auto (GStrv) parts = list_parts (self);

  return join_parts (self, parts);
}

char *
product_answer_dup_product (const ProductAnswer *self)
{
  return self->expanded ? product_integer_to_string (self->product)
                        : join_groups (&self->best, TRUE);
}

void
product_answer_append_text (const ProductAnswer *self, GString *text)
{
  g_auto (GStrv) parts = list_parts (self);
  g_autofree char *sum = join_parts (self, parts);
  g_autofree char *powers = join_groups (&self->best, TRUE);
  g_autofree char *n_digits = product_integer_to_string (self->n_digits);

  g_string_append_printf (text, "%s\n", sum);
  if (parts == NULL)
    g_string_append_printf (text, "product %s\ndigits %s\n", powers, n_digits);
}

void
product_answer_add_members (const ProductAnswer *self, JsonBuilder *builder)
{
  const ProductState *state = (const ProductState *) self->base.state;
  g_auto (GStrv) parts = list_parts (self);
  g_autofree char *powers = join_groups (&self->best, TRUE);

  product_integer_add_to_json (builder, "n", state->n);
  product_integer_add_to_json (builder, "k", state->k);
  tsr_json_add_boolean (builder, "unbounded", state->unbounded);
  if (state->best_k)
    tsr_json_add_boolean (builder, "best_k", TRUE);
  if (product_state_get_own_split (state)->n_parts > 0)
    {
      g_autofree char *split = product_split_join (product_state_get_own_split (state), " + ");

      tsr_json_add_string (builder, "split", split);
    }

  json_builder_set_member_name (builder, "parts");
  if (parts == NULL)
    json_builder_add_null_value (builder);
  else
    {
      json_builder_begin_array (builder);
      for (guint i = 0; parts[i] != NULL; i++)
        json_builder_add_string_value (builder, parts[i]);
      json_builder_end_array (builder);
    }

  json_builder_begin_array (json_builder_set_member_name (builder, "groups"));
  for (guint i = 0; i < self->best.n_groups; i++)
    {
      json_builder_begin_object (builder);
      product_integer_add_to_json (builder, "size", self->best.groups[i].size);
      product_integer_add_to_json (builder, "count", self->best.groups[i].count);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);

  product_integer_add_to_json (builder, "product", self->expanded ? self->product : NULL);
  tsr_json_add_string (builder, "powers", powers);
  product_integer_add_to_json (builder, "digits", self->n_digits);
}

static TsrResult *
solve (const TsrJob *job, GError **error)
{
  if (tsr_budget_set_error_if_stopped (job->budget, error))
    return NULL;

  return product_answer_new (job, sizeof (ProductAnswer));
}

static gboolean
write_answer (const TsrResult *result, TsrOutput *output, GError **error)
{
  g_autoptr (JsonBuilder) builder = NULL;

  if (output->format != TSR_FORMAT_JSON)
    {
      product_answer_append_text ((const ProductAnswer *) result, output->text);
      return TRUE;
    }

  builder = json_builder_begin_object (json_builder_new ());
  product_answer_add_members ((const ProductAnswer *) result, builder);
  tsr_output_append_json (output, json_builder_end_object (builder));
  return TRUE;
}

const TsrOperation product_solve_operation = {
  .accepts = (const char *const[]){ "parts", "unbounded", "split", "picture", NULL },
  .formats = TSR_FORMAT_TEXT | TSR_FORMAT_JSON,
  .figure = &product_figure,
  .run = solve,
  .describe = product_answer_describe,
  .check = product_answer_check,
  .write = write_answer,
  .clear = product_answer_clear,
};
