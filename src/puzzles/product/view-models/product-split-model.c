/* SPDX-License-Identifier: MIT */

#include "product-split-model.h"

#include "core/tsr-i18n.h"
#include "puzzles/product/figures/product-figure.h"
#include "puzzles/product/formats/product-text.h"
#include "puzzles/product/model/product-words.h"

struct _ProductSplitModel
{
  TsrModel parent_instance;

  ProductOverlay overlay;
  gboolean is_typed; /* "text" is not yet the state's split */
};

G_DEFINE_FINAL_TYPE (ProductSplitModel, product_split_model, TSR_TYPE_MODEL)

static const ProductState *
get_state (ProductSplitModel *self)
{
  return tsr_model_get_state (self);
}

static const ProductPane *
get_pane (ProductSplitModel *self)
{
  return product_figure_get_active_pane (get_state (self));
}

static gboolean
is_levelling (ProductSplitModel *self)
{
  return get_pane (self) == &product_levelling_pane;
}

/* An event can arrive late, when the picture has changed. */
static gboolean
has_target (ProductSplitModel *self, guint target)
{
  return target < get_pane (self)->count_targets (get_state (self));
}

static void
let_go (ProductSplitModel *self)
{
  self->overlay = (ProductOverlay){ .held = TSR_NO_TARGET };
}

static void
pick_up (ProductSplitModel *self, guint part)
{
  PRODUCT_SPLIT (split);

  product_state_get_split (get_state (self), &split);
  if (mpz_sgn (split.parts[part]) == 0)
    tsr_model_say (self, _ ("A part cannot be negative."));
  else
    self->overlay.held = part;
}

static void
apply_move (ProductSplitModel *self, ProductMove move, mpz_srcptr amount)
{
  TsrState *next = product_state_with_move (get_state (self), move, amount);

  if (next != NULL)
    tsr_model_edit (self, next);
}

static void
put_down (ProductSplitModel *self, guint part)
{
  const ProductMove move = { self->overlay.held, part };
  PRODUCT_INTEGER (one);

  mpz_set_ui (one, 1);
  let_go (self);
  if (move.from != move.to)
    apply_move (self, move, one);
}

/* Makes the move that the picture suggests, with one unit or in a stride. */
static void
level (ProductSplitModel *self, guint in_a_stride)
{
  ProductMove move;
  PRODUCT_SPLIT (split);
  PRODUCT_INTEGER (amount);

  mpz_set_ui (amount, 1);
  product_state_get_split (get_state (self), &split);
  if (in_a_stride ? product_split_find_stride (&split, &move, amount)
                  : product_split_find_move (&split, &move))
    apply_move (self, move, amount);
}

static void
restart (ProductSplitModel *self)
{
  tsr_model_edit (self, product_state_with_start (get_state (self), &get_state (self)->start));
}

static void
activate_target (ProductSplitModel *self, guint target)
{
  if (!is_levelling (self))
    tsr_model_edit (self, get_pane (self)->choose_target (get_state (self), target));
  else if (self->overlay.held == TSR_NO_TARGET)
    pick_up (self, target);
  else
    put_down (self, target);
}

static void
erase (ProductSplitModel *self)
{
  PRODUCT_SPLIT (none);

  let_go (self);
  if (get_pane (self) == &product_map_pane &&
      product_state_get_own_split (get_state (self))->n_parts > 0)
    tsr_model_edit (self, product_state_with_start (get_state (self), &none));
}

static void
drag (ProductSplitModel *self, const TsrEvent *event)
{
  if (!is_levelling (self))
    {
      if (event->kind != TSR_EVENT_DRAG_CANCEL && has_target (self, event->target))
        tsr_document_edit_merging (tsr_model_get_document (self),
                                   get_pane (self)->choose_target (get_state (self), event->target),
                                   "sweep");
      return;
    }

  self->overlay.dragged = TRUE;
  self->overlay.pointer = event->point;
  if (event->kind == TSR_EVENT_DRAG_BEGIN && has_target (self, event->start_target))
    pick_up (self, event->start_target);
  else if (event->kind != TSR_EVENT_DRAG_MOVE)
    put_down (self, event->kind == TSR_EVENT_DRAG_END ? event->target : TSR_NO_TARGET);
}

static gboolean
product_split_model_handle (TsrModel *model, const TsrEvent *event)
{
  ProductSplitModel *self = PRODUCT_SPLIT_MODEL (model);

  if (tsr_event_is_drag (event) && event->start_target != TSR_NO_TARGET)
    drag (self, event);
  else if (event->kind == TSR_EVENT_ACTIVATE && has_target (self, event->target))
    activate_target (self, event->target);
  else if (event->kind == TSR_EVENT_ERASE)
    erase (self);
  else
    return FALSE;
  return TRUE;
}

static void
on_text_set (ProductSplitModel *self)
{
  self->is_typed = TRUE;
}

static void
product_split_model_commit (TsrModel *model)
{
  ProductSplitModel *self = PRODUCT_SPLIT_MODEL (model);
  g_autoptr (GError) error = NULL;
  TsrState *next = NULL;

  if (self->is_typed)
    next = product_text_edit (get_state (self), PRODUCT_FIELD_SPLIT,
                              tsr_bindable_get_string (self, "text"), &error);
  if (next != NULL)
    tsr_model_edit (self, next);
  else if (error != NULL)
    tsr_bindable_put_string (self, "problem", error->message);
}

static void
product_split_model_reset (TsrModel *model)
{
  let_go (PRODUCT_SPLIT_MODEL (model));
  PRODUCT_SPLIT_MODEL (model)->is_typed = FALSE;
}

static void
put_status (ProductSplitModel *self, gboolean is_uneven)
{
  const ProductState *state = get_state (self);
  const gboolean is_comparing = product_state_get_own_split (state)->n_parts > 0;
  g_autofree char *comparison = product_words_comparison (state);
  const char *status = comparison;

  if (is_levelling (self) && is_uneven && !is_comparing)
    status = _ ("Drag a unit from a larger part to a smaller one.");
  else if (state->view == PRODUCT_VIEW_PARTS ||
           (state->view == PRODUCT_VIEW_ANSWER && !is_comparing))
    status = get_pane (self) == &product_map_pane
                 ? _ ("Click the map to compare any other split.")
                 : _ ("Click the chart to choose the number of parts.");
  /* The praise for an earlier split must not stand beside one that is refused. */
  if (tsr_bindable_get_boolean (self, "has-problem"))
    tsr_model_put_status (self, TSR_TONE_PROBLEM, tsr_bindable_get_string (self, "problem"));
  else
    tsr_model_put_status (self,
                          is_levelling (self) && !is_uneven && state->attempt.n_parts == 0
                              ? TSR_TONE_SUCCESS
                              : TSR_TONE_PLAIN,
                          status);
}

static void
product_split_model_update (TsrModel *model)
{
  ProductSplitModel *self = PRODUCT_SPLIT_MODEL (model);
  const ProductState *state = get_state (self);
  gboolean is_uneven;
  PRODUCT_SPLIT (split);

  product_state_get_split (state, &split);
  is_uneven = product_split_find_move (&split, &(ProductMove){ 0 });
  if (!self->is_typed)
    {
      tsr_bindable_take_string (
          self, "text",
          product_split_join (is_levelling (self) && state->attempt.n_parts == 0
                                  ? &split
                                  : product_state_get_own_split (state),
                              " + "));
      tsr_bindable_put_string (self, "problem", NULL);
    }
  tsr_bindable_put_boolean (self, "offered",
                            state->view != PRODUCT_VIEW_PARTS && split.n_parts > 0);
  tsr_bindable_put_boolean (self, "levelling", is_levelling (self));
  tsr_bindable_enable (self, "level", is_levelling (self) && is_uneven);
  tsr_bindable_enable (self, "restart", !product_split_equal (&state->start, &state->split));
  put_status (self, is_uneven);
  tsr_model_show (
      self, &product_figure,
      &(TsrScene){ .state = &state->base,
                   .overlay = self->overlay.held != TSR_NO_TARGET ? &self->overlay : NULL });
}

static void
product_split_model_class_init (ProductSplitModelClass *klass)
{
  const TsrProperty properties[] = {
    { "text", G_TYPE_STRING, G_CALLBACK (on_text_set) },
    { "problem", G_TYPE_STRING },
    { "offered", G_TYPE_BOOLEAN },
    { "levelling", G_TYPE_BOOLEAN },
    { NULL },
  };
  const TsrAction actions[] = {
    { "level", G_CALLBACK (level), .has_target = TRUE },
    { "restart", G_CALLBACK (restart) },
    { NULL },
  };
  TsrModelClass *model_class = TSR_MODEL_CLASS (klass);

  model_class->name = "product-split";
  model_class->reset = product_split_model_reset;
  model_class->update = product_split_model_update;
  model_class->handle = product_split_model_handle;
  model_class->commit = product_split_model_commit;
  tsr_bindable_class_install (klass, properties, actions);
}

static void
product_split_model_init (ProductSplitModel *self)
{
  let_go (self);
}
