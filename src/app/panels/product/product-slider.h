/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "puzzles/product/model/product-integer.h"

G_BEGIN_DECLS

/* Makes a slider run through every small n, and then through round numbers up to the limit. */
void product_slider_set_up (GtkRange *slider);
guint product_slider_get_n (GtkRange *slider);
/* Goes to the last stop that is not above @n. */
void product_slider_set_n (GtkRange *slider, mpz_srcptr n);

G_END_DECLS
