/* SPDX-License-Identifier: MIT */

#include "product-slider.h"

struct _ProductSlider
{
  GtkScale parent_instance;
};

G_DEFINE_FINAL_TYPE (ProductSlider, product_slider, GTK_TYPE_SCALE)

enum
{
  PROP_VALUE_TEXT = 1,
};

static void
product_slider_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  g_value_get_string (value), -1);
}

static void
product_slider_class_init (ProductSliderClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = product_slider_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_VALUE_TEXT,
                                   g_param_spec_string ("value-text", NULL, NULL, "",
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
product_slider_init (ProductSlider *self)
{
}
