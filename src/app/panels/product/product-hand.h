/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/panels/tsr-panel.h"
#include "puzzles/product/figures/product-figure.h"

G_BEGIN_DECLS

/* What clicks, drags and keys do on the board: choose a split or a k, or carry a unit from one part
 * to another. It lives inside its panel. */
typedef struct
{
  TsrPanel *panel;
  ProductOverlay overlay;
} ProductHand;

/* Drops what it holds, and shows the panel's state on the board. */
void product_hand_reset (ProductHand *self);
gboolean product_hand_is_levelling (const ProductHand *self);

void product_hand_activate (ProductHand *self, guint target);
void product_hand_erase (ProductHand *self);
gboolean product_hand_drag (ProductHand *self, const TsrDrag *drag);
/* Makes the move that the picture suggests, with one unit or in a stride. */
void product_hand_step (ProductHand *self, gboolean stride);

G_END_DECLS
