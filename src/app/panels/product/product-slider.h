/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A slider whose positions stand for other numbers, and that reads its "value-text" aloud. */
#define PRODUCT_TYPE_SLIDER (product_slider_get_type ())
G_DECLARE_FINAL_TYPE (ProductSlider, product_slider, PRODUCT, SLIDER, GtkScale)

G_END_DECLS
