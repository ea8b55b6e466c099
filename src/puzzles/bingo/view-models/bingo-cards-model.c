/* SPDX-License-Identifier: MIT */

#include "bingo-cards-model.h"

#include <glib/gi18n.h>

#include "bingo-model.h"
#include "core/tsr-format.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/operations/bingo-cards.h"

struct _BingoCardsModel
{
  TsrModel parent_instance;

  guint page;
  guint suggested_call; /* or 0 */
};

G_DEFINE_FINAL_TYPE (BingoCardsModel, bingo_cards_model, TSR_TYPE_MODEL)

static guint
get_clamped (BingoCardsModel *self, const char *name, guint lowest, guint highest)
{
  const guint value = tsr_bindable_get_uint (self, name);

  return CLAMP (value, lowest, highest);
}

static void
on_request_set (BingoCardsModel *self)
{
  BingoState *state = bingo_model_copy_state (self);
  BingoRequest *request = &state->request;

  request->kind = get_clamped (self, "kind", BINGO_SET_FAIR, BINGO_SET_ONE_WINS);
  request->n_cards = get_clamped (self, "n-cards", 1, BINGO_MAX_CARDS);
  request->win_on = get_clamped (self, "win-on", 1, BINGO_N_BALLS);
  request->winner = get_clamped (self, "winner", 1, request->n_cards);
  request->seed = get_clamped (self, "seed", 0, BINGO_MAX_SEED);
  if (request->kind == BINGO_SET_ONE_WINS)
    self->page = (request->winner - 1) / BINGO_CARDS_IN_VIEW;
  tsr_document_edit_merging (tsr_model_get_document (self), &state->parent, "bingo-request");
}

static void
draw_other_cards (BingoCardsModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->request.seed = bingo_model_draw_seed ();
  tsr_model_edit (self, &state->parent);
}

static void
use_suggestion (BingoCardsModel *self)
{
  g_object_set (self, "win-on", self->suggested_call, NULL);
}

static void
show_previous (BingoCardsModel *self)
{
  self->page--;
}

static void
show_next (BingoCardsModel *self)
{
  self->page++;
}

static TsrSubject
get_subject (BingoCardsModel *self)
{
  return (TsrSubject){ .state = tsr_model_get_state (self),
                       .operation = &bingo_cards_operation,
                       .step = self->page };
}

static void
print (BingoCardsModel *self)
{
  const TsrSubject subject = get_subject (self);

  tsr_model_export (self, _ ("Cards"), &subject);
}

static void
bingo_cards_model_list_exports (TsrModel *model, GPtrArray *choices)
{
  const TsrSubject subject = get_subject (BINGO_CARDS_MODEL (model));

  tsr_export_choices_add (choices, _ ("Cards"), &subject);
}

static gboolean
bingo_cards_model_handle (TsrModel *self, const TsrEvent *event)
{
  if (event->control || (event->key != TSR_KEY_PAGE_UP && event->key != TSR_KEY_PAGE_DOWN))
    return FALSE;
  tsr_bindable_activate (self, event->key == TSR_KEY_PAGE_UP ? "previous" : "next");
  return TRUE;
}

static void
bingo_cards_model_start (TsrModel *self)
{
  tsr_bindable_put_uint (self, "max-cards", BINGO_MAX_CARDS);
  tsr_bindable_put_uint (self, "max-seed", BINGO_MAX_SEED);
}

static void
put_request (BingoCardsModel *self, const BingoRequest *request)
{
  tsr_bindable_put_uint (self, "kind", request->kind);
  tsr_bindable_put_uint (self, "n-cards", request->n_cards);
  tsr_bindable_put_uint (self, "win-on", request->win_on);
  tsr_bindable_put_uint (self, "winner", request->winner);
  tsr_bindable_put_uint (self, "seed", (guint) request->seed);
  tsr_bindable_put_boolean (self, "planned", request->kind != BINGO_SET_FAIR);
  tsr_bindable_put_boolean (self, "one-wins", request->kind == BINGO_SET_ONE_WINS);
}

static void
put_status (BingoCardsModel *self, const BingoCards *set, guint n_cards)
{
  g_autofree char *first = tsr_format_count (self->page * BINGO_CARDS_IN_VIEW + 1);
  g_autofree char *last = tsr_format_count (MIN (n_cards, (self->page + 1) * BINGO_CARDS_IN_VIEW));
  g_autofree char *total = tsr_format_count (n_cards);
  /* Translators: for example, "Cards 7 to 12 of 30". */
  g_autofree char *text = g_strdup_printf (_ ("Cards %1$s to %2$s of %3$s"), first, last, total);

  if (set != NULL && set->cards == NULL)
    tsr_model_put_status (self, TSR_TONE_PROBLEM, set->parent.explanation);
  else
    tsr_model_put_status (self, TSR_TONE_PLAIN, text);
}

static void
bingo_cards_model_update (TsrModel *model)
{
  BingoCardsModel *self = BINGO_CARDS_MODEL (model);
  const BingoState *state = bingo_model_get_state (self);
  const TsrResult *result = bingo_model_find_result (self, &bingo_cards_operation);
  const BingoCards *set = (const BingoCards *) result;
  const gboolean has_cards = set != NULL && set->cards != NULL;
  const guint last_page = (state->request.n_cards - 1) / BINGO_CARDS_IN_VIEW;

  self->page = MIN (self->page, last_page);
  self->suggested_call = set != NULL ? bingo_cards_suggest_call (set) : 0;
  tsr_model_show (self, &bingo_cards_figure, &(TsrScene){ &state->parent, result, self->page });
  put_request (self, &state->request);
  put_status (self, set, state->request.n_cards);
  tsr_bindable_take_string (
      self, "suggestion",
      /* Translators: a button; the placeholder is the place of a ball in the order of calls. */
      g_strdup_printf (_ ("Use Call %u"), self->suggested_call));
  tsr_bindable_enable (self, "use-suggestion", self->suggested_call != 0);
  tsr_bindable_enable (self, "new-seed", TRUE);
  tsr_bindable_enable (self, "previous", has_cards && self->page > 0);
  tsr_bindable_enable (self, "next", has_cards && self->page < last_page);
  tsr_bindable_enable (self, "print", has_cards);
}

static void
bingo_cards_model_class_init (BingoCardsModelClass *klass)
{
  const TsrProperty properties[] = {
    { "max-cards", G_TYPE_UINT },
    { "max-seed", G_TYPE_UINT },
    { "kind", G_TYPE_UINT, G_CALLBACK (on_request_set) },
    { "n-cards", G_TYPE_UINT, G_CALLBACK (on_request_set) },
    { "win-on", G_TYPE_UINT, G_CALLBACK (on_request_set) },
    { "winner", G_TYPE_UINT, G_CALLBACK (on_request_set) },
    { "seed", G_TYPE_UINT, G_CALLBACK (on_request_set) },
    { "planned", G_TYPE_BOOLEAN },
    { "one-wins", G_TYPE_BOOLEAN },
    { "suggestion", G_TYPE_STRING },
    { NULL },
  };
  const TsrAction actions[] = {
    { "new-seed", G_CALLBACK (draw_other_cards) },
    { "use-suggestion", G_CALLBACK (use_suggestion) },
    { "previous", G_CALLBACK (show_previous) },
    { "next", G_CALLBACK (show_next) },
    { "print", G_CALLBACK (print) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-cards";
  model_class->modes = 1 << BINGO_MODE_CARDS;
  model_class->start = bingo_cards_model_start;
  model_class->update = bingo_cards_model_update;
  model_class->handle = bingo_cards_model_handle;
  model_class->list_exports = bingo_cards_model_list_exports;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_cards_model_init (BingoCardsModel *self)
{
}
