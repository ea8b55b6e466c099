/* SPDX-License-Identifier: MIT */

#include "product-state.h"

#include "puzzles/product/engine/product-best.h"

const char *const product_view_names[] = { "answer", "levelling", "parts", NULL };

ProductState *
product_state_copy (const ProductState *self)
{
  ProductState *copy = tsr_state_new (&product_puzzle, sizeof *copy);

  mpz_init_set_ui (copy->n, 1);
  mpz_init_set_ui (copy->k, PRODUCT_DEFAULT_K);
  product_split_init (&copy->start);
  product_split_init (&copy->split);
  product_split_init (&copy->attempt);
  if (self == NULL)
    return copy;

  mpz_set (copy->n, self->n);
  mpz_set (copy->k, self->k);
  copy->best_k = self->best_k;
  copy->unbounded = self->unbounded;
  copy->view = self->view;
  product_split_set (&copy->start, &self->start);
  product_split_set (&copy->split, &self->split);
  product_split_set (&copy->attempt, &self->attempt);
  return copy;
}

static gboolean
split_fits (const ProductState *self, const ProductSplit *split)
{
  const gboolean has_k_parts = mpz_cmp_ui (self->k, split->n_parts) == 0;
  PRODUCT_INTEGER (sum);

  product_split_sum (split, sum);
  return mpz_cmp (sum, self->n) == 0 && (split == &self->attempt ? self->best_k : has_k_parts);
}

TsrState *
product_state_finish (ProductState *self)
{
  if (self->best_k)
    product_best_choose_k (self->k, self->n);
  if (!split_fits (self, &self->start) || !split_fits (self, &self->split))
    self->start.n_parts = self->split.n_parts = 0;
  if (!split_fits (self, &self->attempt) || self->split.n_parts > 0)
    self->attempt.n_parts = 0;

  /* Saved as digits, each number takes about this much. */
  self->base.weight +=
      2 * (1 + self->split.n_parts + self->attempt.n_parts) * mpz_sizeinbase (self->n, 10);
  return &self->base;
}

void
product_state_clear (TsrState *state)
{
  ProductState *self = (ProductState *) state;

  mpz_clears (self->n, self->k, NULL);
  product_split_clear (&self->start);
  product_split_clear (&self->split);
  product_split_clear (&self->attempt);
}

gboolean
product_is_in_range (mpz_srcptr value, gboolean unbounded)
{
  PRODUCT_INTEGER (too_large);

  if (unbounded)
    mpz_ui_pow_ui (too_large, 10, PRODUCT_MAX_UNBOUNDED_DIGITS);
  else
    mpz_set_ui (too_large, PRODUCT_MAX_N + 1);

  return mpz_sgn (value) > 0 && mpz_cmp (value, too_large) < 0;
}

gboolean
product_state_can_level (const ProductState *self)
{
  return mpz_cmp_ui (self->k, PRODUCT_MAX_SPLIT_PARTS) <= 0;
}

static void
get_or_stand_in (const ProductState *self, const ProductSplit *chosen, ProductSplit *split)
{
  if (chosen->n_parts == 0 && product_state_can_level (self))
    product_split_set_uneven (split, self->n, mpz_get_ui (self->k));
  else
    product_split_set (split, chosen);
}

void
product_state_get_start (const ProductState *self, ProductSplit *start)
{
  get_or_stand_in (self, &self->start, start);
}

void
product_state_get_split (const ProductState *self, ProductSplit *split)
{
  get_or_stand_in (self, &self->split, split);
}

const ProductSplit *
product_state_get_own_split (const ProductState *self)
{
  return self->attempt.n_parts > 0 ? &self->attempt : &self->split;
}

TsrState *
product_state_with_start (const ProductState *self, const ProductSplit *start)
{
  ProductState *next = product_state_copy (self);

  product_split_set (&next->start, start);
  product_split_set (&next->split, start);
  next->attempt.n_parts = 0;
  return product_state_finish (next);
}

TsrState *
product_state_with_move (const ProductState *self, ProductMove move, mpz_srcptr amount)
{
  g_autoptr (ProductState) next = product_state_copy (self);

  product_state_get_start (self, &next->start);
  product_state_get_split (self, &next->split);
  if (MAX (move.from, move.to) >= next->split.n_parts ||
      mpz_cmp (next->split.parts[move.from], amount) < 0)
    return NULL;

  product_split_apply (&next->split, move, amount);
  return product_state_finish (g_steal_pointer (&next));
}

static void
save_split (JsonBuilder *builder, const char *name, const ProductSplit *split)
{
  g_autofree char *parts = product_split_join (split, " ");

  if (split->n_parts > 0)
    tsr_json_add_string (builder, name, parts);
}

void
product_state_save (const TsrState *state, JsonBuilder *builder)
{
  const ProductState *self = (const ProductState *) state;

  product_integer_add_to_json (builder, "n", self->n);
  product_integer_add_to_json (builder, "k", self->k);
  tsr_json_add_boolean (builder, "best_k", self->best_k);
  tsr_json_add_boolean (builder, "unbounded", self->unbounded);
  tsr_json_add_string (builder, "view", product_view_names[self->view]);
  save_split (builder, "start", &self->start);
  save_split (builder, "split", &self->split);
  save_split (builder, "attempt", &self->attempt);
}

static gboolean
set_from_digits (mpz_ptr value, const char *digits)
{
  gsize length = strspn (digits, "0123456789");

  return digits[length] == '\0' && length <= PRODUCT_MAX_UNBOUNDED_DIGITS &&
         mpz_set_str (value, digits, 10) == 0;
}

static gboolean
load_integer (
    JsonObject *object, const char *name, gboolean unbounded, mpz_ptr value, GError **error)
{
  const char *digits = "";

  if (!tsr_json_get_string (object, name, &digits, error))
    return FALSE;
  if (!set_from_digits (value, digits) || !product_is_in_range (value, unbounded))
    return tsr_json_fail (name, error);

  return TRUE;
}

static gboolean
load_split (JsonObject *object,
            const char *name,
            const ProductState *state,
            ProductSplit *split,
            GError **error)
{
  const char *text = NULL;
  g_auto (GStrv) parts = NULL;

  if (!tsr_json_get_string (object, name, &text, error))
    return FALSE;
  if (text == NULL)
    return TRUE;

  parts = g_strsplit (text, " ", PRODUCT_MAX_SPLIT_PARTS);
  for (split->n_parts = 0; parts[split->n_parts] != NULL; split->n_parts++)
    if (!set_from_digits (split->parts[split->n_parts], parts[split->n_parts]))
      return tsr_json_fail (name, error);

  return split_fits (state, split) || tsr_json_fail (name, error);
}

static gboolean
load_view (JsonObject *object, ProductView *view, GError **error)
{
  const char *name = product_view_names[PRODUCT_VIEW_ANSWER];

  if (!tsr_json_get_string (object, "view", &name, error))
    return FALSE;

  for (*view = 0; product_view_names[*view] != NULL; (*view)++)
    if (g_str_equal (name, product_view_names[*view]))
      return TRUE;

  return tsr_json_fail ("view", error);
}

TsrState *
product_state_load (JsonObject *object, GError **error)
{
  g_autoptr (ProductState) self = product_state_copy (NULL);

  if (!tsr_json_get_boolean (object, "best_k", &self->best_k, error) ||
      !tsr_json_get_boolean (object, "unbounded", &self->unbounded, error) ||
      !load_integer (object, "n", self->unbounded, self->n, error) ||
      !load_integer (object, "k", self->unbounded, self->k, error) ||
      !load_view (object, &self->view, error) ||
      !load_split (object, "start", self, &self->start, error) ||
      !load_split (object, "split", self, &self->split, error) ||
      !load_split (object, "attempt", self, &self->attempt, error))
    return NULL;

  return product_state_finish (g_steal_pointer (&self));
}
