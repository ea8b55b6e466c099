/* SPDX-License-Identifier: MIT */

#include "bingo-print-model.h"

#include <string.h>

#include "bingo-model.h"
#include "bingo-words-model.h"
#include "core/io/tsr-text.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/operations/bingo-cards.h"

struct _BingoPrintModel
{
  TsrModel parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoPrintModel, bingo_print_model, TSR_TYPE_MODEL)

static void
make_set (BingoPrintModel *self)
{
  TsrRunner *runner = tsr_document_get_runner (tsr_model_get_document (self));
  g_autofree char *message = NULL;
  const BingoCards *cards;
  BingoState *state;

  if (bingo_model_get_state (self)->set != NULL)
    return;
  /* The largest set is dealt within a few frames. */
  tsr_runner_await (runner, G_TIME_SPAN_MINUTE);
  cards = (const BingoCards *) tsr_runner_get_result (runner);
  if (cards == NULL || cards->set == NULL)
    return;

  /* Translators: the placeholder is the code on a set of bingo cards, such as K7QD2. */
  message = g_strdup_printf (_ ("These cards are now kept as set %s"), cards->set->code);
  state = bingo_model_copy_state (self);
  bingo_state_adopt_set (state, cards->set);
  tsr_model_edit (self, &state->parent);
  tsr_model_say (self, message);
}

/* The cards to print, or NULL if the text is refused. */
static char *
read_range (BingoPrintModel *self, GError **error)
{
  const char *typed = tsr_bindable_get_string (self, "only");
  g_autofree char *text = tsr_text_clean (typed, strlen (typed), error);
  BingoSelection selection;

  return text != NULL && bingo_selection_parse (
                             &selection, text, bingo_model_get_state (self)->request.n_cards, error)
             ? g_steal_pointer (&text)
             : NULL;
}

static TsrSubject *
create_subject (BingoPrintModel *self)
{
  static const char *const switches[] = { "cut-marks", "ink-saving", "call-sheet" };
  g_autofree char *range = read_range (self, NULL);
  g_autoptr (TsrOptions) options = tsr_options_new (
      "only", range != NULL ? range : tsr_bindable_get_string (self, "only"), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    if (tsr_bindable_get_boolean (self, switches[i]))
      tsr_options_set (options, switches[i], "");
  make_set (self);
  return tsr_subject_copy (&(TsrSubject){ .state = tsr_model_get_state (self),
                                          .operation = &bingo_cards_operation,
                                          .options = options,
                                          .step = tsr_model_get_scene (self)->step });
}

static void
print (BingoPrintModel *self)
{
  g_autoptr (TsrSubject) subject = create_subject (self);

  tsr_model_export (self, _ ("Cards"), subject);
}

static void
bingo_print_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  g_autoptr (TsrSubject) subject = create_subject (BINGO_PRINT_MODEL (model));

  tsr_export_choices_add (choices, _ ("Cards"), subject);
}

static void
bingo_print_model_start (TsrModel *self)
{
  g_signal_connect_object (tsr_model_find_part (self, BINGO_TYPE_WORDS_MODEL),
                           "notify::has-problem", G_CALLBACK (tsr_bindable_update), self,
                           G_CONNECT_SWAPPED);
}

static void
bingo_print_model_update (TsrModel *model)
{
  const BingoCards *cards =
      (const BingoCards *) bingo_model_find_result (model, &bingo_cards_operation);
  const gboolean has_cards =
      cards != NULL && cards->set != NULL &&
      !tsr_bindable_get_boolean (tsr_model_find_part (model, BINGO_TYPE_WORDS_MODEL),
                                 "has-problem");
  g_autoptr (GError) error = NULL;
  g_autofree char *range = read_range (BINGO_PRINT_MODEL (model), &error);

  tsr_bindable_put_string (model, "problem", range == NULL ? error->message : NULL);
  tsr_bindable_enable (model, "make", has_cards && bingo_model_get_state (model)->set == NULL);
  tsr_bindable_enable (model, "print", has_cards && range != NULL);
}

static void
bingo_print_model_class_init (BingoPrintModelClass *klass)
{
  const TsrProperty properties[] = {
    { "only", G_TYPE_STRING, TSR_KEEP },        { "problem", G_TYPE_STRING },
    { "cut-marks", G_TYPE_BOOLEAN, TSR_KEEP },  { "ink-saving", G_TYPE_BOOLEAN, TSR_KEEP },
    { "call-sheet", G_TYPE_BOOLEAN, TSR_KEEP }, { NULL },
  };
  const TsrAction actions[] = {
    { "make", G_CALLBACK (make_set) },
    { "print", G_CALLBACK (print) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-print";
  model_class->modes = 1 << BINGO_MODE_CARDS;
  model_class->start = bingo_print_model_start;
  model_class->update = bingo_print_model_update;
  model_class->list_exports = bingo_print_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_print_model_init (BingoPrintModel *self)
{
}
