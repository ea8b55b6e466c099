/* SPDX-License-Identifier: MIT */

#include "product-model.h"

#include "core/tsr-i18n.h"
#include "product-lesson-model.h"
#include "product-split-model.h"
#include "puzzles/product/formats/product-text.h"
#include "puzzles/product/model/product-words.h"
#include "puzzles/product/operations/product-steps.h"

#define LAST_SMALL_N 60
#define NO_FIELD PRODUCT_N_FIELDS

struct _ProductModel
{
  TsrModel parent_instance;

  ProductField typed;   /* the one whose text is the user's and not the state's, or NO_FIELD */
  gboolean is_applying; /* the state is changing because of that text */
  /* Each keystroke applies to this, and a refused number goes back to it, not to its last valid
   * beginning. */
  TsrState *before_typing;
};

G_DEFINE_FINAL_TYPE (ProductModel, product_model, TSR_TYPE_MODEL)

static const ProductState *
get_state (ProductModel *self)
{
  return tsr_model_get_state (self);
}

/* The slider runs through every small n, and then through round numbers up to the limit. */
static guint
next_stop (guint n)
{
  guint decade = 1;

  if (n < LAST_SMALL_N)
    return n + 1;

  while (n / decade >= 10)
    decade *= 10;

  return n + (n < 2 * decade ? decade / 2 : decade);
}

static guint
find_position (guint n)
{
  guint position = 0;

  for (guint stop = next_stop (1); stop <= n; stop = next_stop (stop))
    position++;

  return position;
}

static void
edit_field (ProductModel *self, ProductField field, const char *text, const char *gesture)
{
  g_autoptr (GError) error = NULL;
  TsrState *next = product_text_edit (get_state (self), field, text, &error);

  if (next == NULL)
    tsr_bindable_put_string (self, field == PRODUCT_FIELD_K ? "k-problem" : "n-problem",
                             error->message);
  else
    tsr_document_edit_merging (tsr_model_get_document (self), next, gesture);
}

static void
apply_typing (ProductModel *self, ProductField field)
{
  const char *text = tsr_bindable_get_string (self, field == PRODUCT_FIELD_N ? "n" : "k");
  g_autoptr (GError) error = NULL;
  TsrState *next;

  if (field != self->typed)
    g_clear_pointer (&self->before_typing, tsr_state_unref);
  if (self->before_typing == NULL)
    self->before_typing = tsr_state_ref (&get_state (self)->base);
  self->typed = field;
  /* An empty entry is on its way to another number. */
  if (*text == '\0')
    return;

  next = product_text_edit ((const ProductState *) self->before_typing, field, text, &error);
  if (next == NULL && self->before_typing != &get_state (self)->base)
    next = tsr_state_ref (self->before_typing);

  self->is_applying = TRUE;
  if (next != NULL)
    tsr_document_edit_merging (tsr_model_get_document (self), next, "type");
  self->is_applying = FALSE;
  tsr_bindable_put_string (self, "n-problem",
                           error != NULL && field == PRODUCT_FIELD_N ? error->message : NULL);
  tsr_bindable_put_string (self, "k-problem",
                           error != NULL && field == PRODUCT_FIELD_K ? error->message : NULL);
}

static void
on_n_set (ProductModel *self)
{
  apply_typing (self, PRODUCT_FIELD_N);
}

static void
on_k_set (ProductModel *self)
{
  apply_typing (self, PRODUCT_FIELD_K);
}

static void
on_stop_set (ProductModel *self)
{
  g_autofree char *text = NULL;
  guint n = 1;

  for (guint left = tsr_bindable_get_uint (self, "stop"); left > 0 && n < PRODUCT_MAX_N; left--)
    n = next_stop (n);
  text = g_strdup_printf ("%u", n);
  edit_field (self, PRODUCT_FIELD_N, text, "slide");
}

static void
step_k (ProductModel *self, int step)
{
  g_autofree char *text = NULL;
  PRODUCT_INTEGER (k);

  mpz_set_si (k, step);
  mpz_add (k, k, get_state (self)->k);
  text = product_integer_to_string (k);
  edit_field (self, PRODUCT_FIELD_K, text, NULL);
}

static void
use_fewer_parts (ProductModel *self)
{
  step_k (self, -1);
}

static void
use_more_parts (ProductModel *self)
{
  step_k (self, 1);
}

static void
on_best_k_set (ProductModel *self)
{
  edit_field (self, PRODUCT_FIELD_K,
              tsr_bindable_get_boolean (self, "best-k") ? "any"
                                                        : G_STRINGIFY (PRODUCT_DEFAULT_K), NULL);
}

static void
on_unbounded_set (ProductModel *self)
{
  const gboolean is_lifted = tsr_bindable_get_boolean (self, "unbounded");
  const gboolean was_refused = tsr_bindable_get_boolean (self, "has-n-problem");
  g_autofree char *typed = g_strdup (tsr_bindable_get_string (self, "n"));

  edit_field (self, PRODUCT_FIELD_UNBOUNDED, is_lifted ? "true" : "false", NULL);
  /* People type the long number first, and lift the limit when it is refused. */
  if (is_lifted && was_refused)
    g_object_set (self, "n", typed, NULL);
}

static TsrSubject
get_worksheet (ProductModel *self)
{
  return (TsrSubject){ .state = &get_state (self)->base, .operation = &product_steps_operation };
}

static void
export_worksheet (ProductModel *self)
{
  const TsrSubject worksheet = get_worksheet (self);

  tsr_model_export (self, _ ("Worked Solution"), &worksheet);
}

static void
product_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  const TsrSubject answer = { .state = tsr_model_get_state (model),
                              .operation = &product_solve_operation };
  const TsrSubject worksheet = get_worksheet (PRODUCT_MODEL (model));

  tsr_export_choices_add (choices, C_ ("product view", "Answer"), &answer);
  tsr_export_choices_add (choices, _ ("Worked Solution"), &worksheet);
}

static void
product_model_start (TsrModel *self)
{
  tsr_bindable_put_object (self, "runner", tsr_document_get_runner (tsr_model_get_document (self)));
  tsr_bindable_put_uint (self, "last-stop", find_position (PRODUCT_MAX_N));
  tsr_model_add_part (self, PRODUCT_TYPE_SPLIT_MODEL);
  tsr_model_add_part (self, PRODUCT_TYPE_LESSON_MODEL);
}

static void
product_model_commit (TsrModel *model)
{
  g_clear_pointer (&PRODUCT_MODEL (model)->before_typing, tsr_state_unref);
}

static void
product_model_reset (TsrModel *model)
{
  ProductModel *self = PRODUCT_MODEL (model);

  if (self->is_applying)
    return;
  self->typed = NO_FIELD;
  g_clear_pointer (&self->before_typing, tsr_state_unref);
  tsr_bindable_put_string (self, "n-problem", NULL);
  tsr_bindable_put_string (self, "k-problem", NULL);
}

static void
put_digits (ProductModel *self)
{
  const ProductAnswer *answer = (const ProductAnswer *) tsr_runner_get_result (
      tsr_document_get_runner (tsr_model_get_document (self)));
  g_autofree char *digits = answer != NULL ? product_answer_spell_out (answer) : NULL;

  if (answer == NULL)
    return;
  tsr_bindable_put_boolean (self, "abridged", digits != NULL);
  /* Thousands of digits are slow to lay out. */
  tsr_bindable_put_string (self, "digits",
                           tsr_bindable_get_boolean (self, "shows-digits") ? digits : NULL);
}

static void
product_model_update (TsrModel *model)
{
  ProductModel *self = PRODUCT_MODEL (model);
  const ProductState *state = get_state (self);

  if (self->typed != PRODUCT_FIELD_N)
    tsr_bindable_take_string (self, "n", product_integer_to_string (state->n));
  if (self->typed != PRODUCT_FIELD_K)
    tsr_bindable_take_string (self, "k", product_integer_to_string (state->k));
  /* Otherwise the answer is to an earlier question than the one in the entries. */
  tsr_bindable_put_boolean (self, "answered",
                            !tsr_bindable_get_boolean (self, "has-n-problem") &&
                                !tsr_bindable_get_boolean (self, "has-k-problem"));

  tsr_bindable_put_uint (self, "stop",
                         find_position (mpz_cmp_ui (state->n, PRODUCT_MAX_N) < 0
                                            ? mpz_get_ui (state->n)
                                            : PRODUCT_MAX_N));
  tsr_bindable_take_string (self, "spoken-n", product_words_number (state->n));
  tsr_bindable_put_boolean (self, "best-k", state->best_k);
  tsr_bindable_put_boolean (self, "unbounded", state->unbounded);
  tsr_bindable_enable (self, "fewer", mpz_cmp_ui (state->k, 1) > 0);
  tsr_bindable_enable (self, "more", TRUE);
  tsr_bindable_enable (self, "worksheet", TRUE);
  put_digits (self);
}

static void
product_model_finalize (GObject *object)
{
  g_clear_pointer (&PRODUCT_MODEL (object)->before_typing, tsr_state_unref);

  G_OBJECT_CLASS (product_model_parent_class)->finalize (object);
}

static void
product_model_class_init (ProductModelClass *klass)
{
  const TsrProperty properties[] = {
    { "runner", TSR_TYPE_RUNNER },
    { "n", G_TYPE_STRING, G_CALLBACK (on_n_set) },
    { "n-problem", G_TYPE_STRING },
    { "last-stop", G_TYPE_UINT },
    { "stop", G_TYPE_UINT, G_CALLBACK (on_stop_set) },
    { "spoken-n", G_TYPE_STRING },
    { "k", G_TYPE_STRING, G_CALLBACK (on_k_set) },
    { "k-problem", G_TYPE_STRING },
    { "best-k", G_TYPE_BOOLEAN, G_CALLBACK (on_best_k_set) },
    { "unbounded", G_TYPE_BOOLEAN, G_CALLBACK (on_unbounded_set) },
    { "answered", G_TYPE_BOOLEAN },
    { "abridged", G_TYPE_BOOLEAN },
    { "shows-digits", G_TYPE_BOOLEAN, TSR_KEEP },
    { "digits", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "fewer", G_CALLBACK (use_fewer_parts) },
    { "more", G_CALLBACK (use_more_parts) },
    { "worksheet", G_CALLBACK (export_worksheet) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = product_model_finalize;
  model_class->name = "product";
  model_class->start = product_model_start;
  model_class->reset = product_model_reset;
  model_class->update = product_model_update;
  model_class->commit = product_model_commit;
  model_class->list_exports = product_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
product_model_init (ProductModel *self)
{
  self->typed = NO_FIELD;
}
