/* SPDX-License-Identifier: MIT */

#include "tsr-button.h"

struct _TsrButton
{
  GtkButton parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (TsrButton, tsr_button, GTK_TYPE_BUTTON)

enum
{
  PROP_TEXT = 1,
};

static void
tsr_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_text (TSR_BUTTON (object)->label, g_value_get_string (value));
}

static void
tsr_button_class_init (TsrButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = tsr_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
tsr_button_init (TsrButton *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (self->label));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->label, NULL, -1);
}
