/* SPDX-License-Identifier: MIT */

#include "bingo-cards-model.h"

#include "bingo-model.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/operations/bingo-cards.h"

struct _BingoCardsModel
{
  TsrModel parent_instance;

  guint page;
  guint suggested_call; /* or 0 */
};

G_DEFINE_FINAL_TYPE (BingoCardsModel, bingo_cards_model, TSR_TYPE_MODEL)

static void
on_request_set (BingoCardsModel *self)
{
  g_autoptr (BingoState) state = bingo_model_copy_state (self);
  BingoRequest *request = &state->request;

  if (state->set != NULL)
    return;
  request->name = bingo_label_from_text (tsr_bindable_get_string (self, "name"));

  request->kind = bingo_model_get_clamped (
      self, "kind", BINGO_SET_FAIR,
      bingo_format_can_plan (&state->format) ? BINGO_SET_ONE_WINS : BINGO_SET_FAIR);
  request->n_cards =
      bingo_model_get_clamped (self, "n-cards", 1, bingo_format_get_max_cards (&state->format));
  request->win_on = bingo_model_get_clamped (self, "win-on", 1, state->format.n_balls);
  request->winner = bingo_model_get_clamped (self, "winner", 1, request->n_cards);
  request->seed = bingo_model_get_clamped (self, "seed", 0, BINGO_MAX_SEED);
  if (request->kind == BINGO_SET_ONE_WINS)
    self->page = (request->winner - 1) / BINGO_CARDS_IN_VIEW;
  tsr_document_edit_merging (tsr_model_get_document (self), (TsrState *) g_steal_pointer (&state),
                             "bingo-request");
}

static void
draw_other_cards (BingoCardsModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->request.seed = bingo_model_draw_seed ();
  state->request.varies_shapes = TRUE;
  tsr_model_edit (self, &state->parent);
}

/* The set that there is stays in its own document, with its evening. */
static void
start_another_set (BingoCardsModel *self)
{
  const BingoState *old = bingo_model_get_state (self);
  BingoState *state = bingo_state_copy (NULL);

  bingo_state_set_format (state, &old->format);
  bingo_state_set_pattern (state, &old->pattern);
  state->mode = BINGO_MODE_CARDS;
  state->calls = old->calls;
  state->request = old->request;
  state->request.seed = bingo_model_draw_seed ();
  state->request.varies_shapes = TRUE;
  state->has_seed = TRUE;
  tsr_model_open (self, &state->parent);
}

/* Two hosts who change nothing must not print the same cards. */
static void
draw_first_seed (BingoCardsModel *self)
{
  BingoState *state = bingo_model_copy_state (self);

  state->request.seed = bingo_model_draw_seed ();
  state->has_seed = TRUE;
  tsr_document_set_view (tsr_model_get_document (self), &state->parent);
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

static gboolean
bingo_cards_model_handle (TsrModel *self, const TsrEvent *event)
{
  if (event->control || (event->key != TSR_KEY_PAGE_UP && event->key != TSR_KEY_PAGE_DOWN))
    return FALSE;
  tsr_bindable_activate (self, event->key == TSR_KEY_PAGE_UP ? "previous" : "next");
  return TRUE;
}

static void
put_request (BingoCardsModel *self, const BingoState *state)
{
  const BingoRequest *request = &state->request;

  tsr_bindable_put_uint (self, "max-cards", bingo_format_get_max_cards (&state->format));
  tsr_bindable_put_uint (self, "max-call", state->format.n_balls);
  tsr_bindable_put_uint (self, "max-seed", BINGO_MAX_SEED);
  tsr_bindable_put_boolean (self, "plannable", bingo_format_can_plan (&state->format));
  tsr_bindable_put_string (self, "name", request->name.text);
  tsr_bindable_take_string (self, "set-title",
                            state->set != NULL ? bingo_set_describe (state->set) : NULL);
  tsr_bindable_put_uint (self, "kind", request->kind);
  tsr_bindable_put_uint (self, "n-cards", request->n_cards);
  tsr_bindable_put_uint (self, "win-on", request->win_on);
  tsr_bindable_put_uint (self, "winner", request->winner);
  tsr_bindable_put_uint (self, "seed", MIN (request->seed, BINGO_MAX_SEED));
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

  if (set != NULL && set->set == NULL)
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
  const gboolean has_cards = set != NULL && set->set != NULL;
  const guint last_page = (state->request.n_cards - 1) / BINGO_CARDS_IN_VIEW;

  if (!state->has_seed)
    {
      draw_first_seed (self);
      return;
    }

  self->page = MIN (self->page, last_page);
  self->suggested_call = set != NULL ? bingo_cards_suggest_call (set) : 0;
  tsr_model_show (self, &bingo_cards_figure, &(TsrScene){ &state->parent, result, self->page });
  put_request (self, state);
  put_status (self, set, state->request.n_cards);
  tsr_bindable_take_string (
      self, "suggestion",
      /* Translators: a button; the placeholder is the place of a ball in the order of calls. */
      g_strdup_printf (_ ("Use Call %u"), self->suggested_call));
  tsr_bindable_enable (self, "use-suggestion", self->suggested_call != 0);
  tsr_bindable_enable (self, "new-seed", state->set == NULL);
  tsr_bindable_enable (self, "new-set", state->set != NULL);
  tsr_bindable_enable (self, "previous", has_cards && self->page > 0);
  tsr_bindable_enable (self, "next", has_cards && self->page < last_page);
}

static void
bingo_cards_model_class_init (BingoCardsModelClass *klass)
{
  const TsrProperty properties[] = {
    { "max-cards", G_TYPE_UINT },
    { "max-call", G_TYPE_UINT },
    { "max-seed", G_TYPE_UINT },
    { "plannable", G_TYPE_BOOLEAN },
    { "set-title", G_TYPE_STRING },
    { "name", G_TYPE_STRING, G_CALLBACK (on_request_set) },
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
    { "new-set", G_CALLBACK (start_another_set) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "bingo-cards";
  model_class->modes = 1 << BINGO_MODE_CARDS;

  model_class->update = bingo_cards_model_update;
  model_class->handle = bingo_cards_model_handle;

  tsr_bindable_class_install (klass, properties, actions);
}

static void
bingo_cards_model_init (BingoCardsModel *self)
{
}
