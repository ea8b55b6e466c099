/* SPDX-License-Identifier: MIT */

#include "product-hand.h"

#include <glib/gi18n.h>

static const ProductPane *
get_pane (const ProductHand *self)
{
  return product_figure_get_active_pane (tsr_panel_get_state (self->panel));
}

gboolean
product_hand_is_levelling (const ProductHand *self)
{
  return get_pane (self) == &product_levelling_pane;
}

/* An event can arrive late, when the picture has changed. */
static gboolean
has_target (const ProductHand *self, guint target)
{
  return target < get_pane (self)->count_targets (tsr_panel_get_state (self->panel));
}

static void
show (ProductHand *self)
{
  TsrScene scene = {
    .state = tsr_panel_get_state (self->panel),
    .overlay = self->overlay.held != TSR_NO_TARGET ? &self->overlay : NULL,
  };

  tsr_board_show (tsr_panel_get_board (self->panel), &product_figure, &scene);
}

void
product_hand_reset (ProductHand *self)
{
  self->overlay = (ProductOverlay){ .held = TSR_NO_TARGET };
  show (self);
}

static void
pick_up (ProductHand *self, guint part)
{
  PRODUCT_SPLIT (split);

  product_state_get_split (tsr_panel_get_state (self->panel), &split);
  if (mpz_sgn (split.parts[part]) == 0)
    tsr_panel_toast (self->panel, _ ("A part cannot be negative."));
  else
    self->overlay.held = part;

  show (self);
}

static void
apply_move (ProductHand *self, ProductMove move, mpz_srcptr amount)
{
  TsrState *next = product_state_with_move (tsr_panel_get_state (self->panel), move, amount);

  if (next != NULL)
    tsr_document_edit (tsr_panel_get_document (self->panel), next);
}

static void
put_down (ProductHand *self, guint part)
{
  ProductMove move = { self->overlay.held, part };
  PRODUCT_INTEGER (one);

  mpz_set_ui (one, 1);
  product_hand_reset (self);
  if (move.from != move.to)
    apply_move (self, move, one);
}

void
product_hand_step (ProductHand *self, gboolean stride)
{
  ProductMove move;
  PRODUCT_SPLIT (split);
  PRODUCT_INTEGER (amount);

  mpz_set_ui (amount, 1);
  product_state_get_split (tsr_panel_get_state (self->panel), &split);
  if (stride ? product_split_find_stride (&split, &move, amount)
             : product_split_find_move (&split, &move))
    apply_move (self, move, amount);
}

void
product_hand_activate (ProductHand *self, guint target)
{
  if (!has_target (self, target))
    return;

  if (!product_hand_is_levelling (self))
    tsr_document_edit (tsr_panel_get_document (self->panel),
                       get_pane (self)->choose_target (tsr_panel_get_state (self->panel), target));
  else if (self->overlay.held == TSR_NO_TARGET)
    pick_up (self, target);
  else
    put_down (self, target);
}

void
product_hand_erase (ProductHand *self)
{
  const ProductState *state = tsr_panel_get_state (self->panel);
  PRODUCT_SPLIT (none);

  if (get_pane (self) == &product_map_pane && state->split.n_parts > 0)
    tsr_document_edit (tsr_panel_get_document (self->panel),
                       product_state_with_start (state, &none));
  else
    product_hand_reset (self);
}

static gboolean
drag_unit (ProductHand *self, const TsrDrag *drag)
{
  self->overlay.dragged = TRUE;
  self->overlay.pointer = drag->point;

  if (drag->phase == TSR_DRAG_BEGIN && has_target (self, drag->start_target))
    pick_up (self, drag->start_target);
  else if (drag->phase == TSR_DRAG_MOVE)
    show (self);
  else
    put_down (self, drag->phase == TSR_DRAG_END ? drag->target : TSR_NO_TARGET);

  return TRUE;
}

gboolean
product_hand_drag (ProductHand *self, const TsrDrag *drag)
{
  if (drag->start_target == TSR_NO_TARGET)
    return FALSE;
  if (product_hand_is_levelling (self))
    return drag_unit (self, drag);

  if (drag->phase != TSR_DRAG_CANCEL && has_target (self, drag->target))
    tsr_document_edit_merging (
        tsr_panel_get_document (self->panel),
        get_pane (self)->choose_target (tsr_panel_get_state (self->panel), drag->target), "sweep");

  return TRUE;
}
