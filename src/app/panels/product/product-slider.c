/* SPDX-License-Identifier: MIT */

#include "product-slider.h"

#include "puzzles/product/model/product-words.h"

#define LAST_SMALL_N 60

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

void
product_slider_set_up (GtkRange *slider)
{
  gtk_range_set_range (slider, 0, find_position (PRODUCT_MAX_N));
  gtk_range_set_increments (slider, 1, 10);
}

guint
product_slider_get_n (GtkRange *slider)
{
  guint n = 1;

  for (guint left = (guint) gtk_range_get_value (slider); left > 0; left--)
    n = next_stop (n);

  return n;
}

void
product_slider_set_n (GtkRange *slider, mpz_srcptr n)
{
  g_autofree char *text = product_words_number (n);

  gtk_range_set_value (
      slider, find_position (mpz_cmp_ui (n, PRODUCT_MAX_N) < 0 ? mpz_get_ui (n) : PRODUCT_MAX_N));
  gtk_accessible_update_property (GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                  -1);
}
