/* SPDX-License-Identifier: MIT */

#include "tsr-mode-switcher.h"

struct _TsrModeSwitcher
{
  GtkBox parent_instance;

  GtkStringList *labels;
  guint selected;
};

G_DEFINE_FINAL_TYPE (TsrModeSwitcher, tsr_mode_switcher, GTK_TYPE_BOX)

enum
{
  PROP_LABELS = 1,
  PROP_SELECTED,
  N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

static void
set_selected (TsrModeSwitcher *self, guint selected)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self));

  if (selected == self->selected)
    return;
  self->selected = selected;
  for (guint i = 0; i < selected && button != NULL; i++)
    button = gtk_widget_get_next_sibling (button);
  if (button != NULL)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTED]);
}

static void
on_toggled (TsrModeSwitcher *self, GtkToggleButton *button)
{
  guint index = 0;

  for (GtkWidget *before = GTK_WIDGET (button);
       (before = gtk_widget_get_prev_sibling (before)) != NULL;)
    index++;
  if (gtk_toggle_button_get_active (button))
    set_selected (self, index);
}

static void
rebuild (TsrModeSwitcher *self)
{
  GtkWidget *first;

  while ((first = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), first);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->labels)); i++)
    {
      const char *text = gtk_string_list_get_string (self->labels, i);
      g_autofree char *name = g_strdup_printf ("mode-%u", i);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", text, "name", name, "group", first,
                        "active", i == self->selected, "hexpand", TRUE, NULL);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                               PANGO_ELLIPSIZE_END);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
      gtk_box_append (GTK_BOX (self), button);
      first = gtk_widget_get_first_child (GTK_WIDGET (self));
    }
}

static void
tsr_mode_switcher_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SELECTED)
    g_value_set_uint (value, TSR_MODE_SWITCHER (object)->selected);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tsr_mode_switcher_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsrModeSwitcher *self = TSR_MODE_SWITCHER (object);

  if (id == PROP_SELECTED)
    set_selected (self, g_value_get_uint (value));
  else if (id == PROP_LABELS)
    {
      /* GtkBuilder can fill the list after it has set the property. */
      g_set_object (&self->labels, g_value_get_object (value));
      g_signal_connect_object (self->labels, "items-changed", G_CALLBACK (rebuild), self,
                               G_CONNECT_SWAPPED);
      rebuild (self);
    }
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tsr_mode_switcher_dispose (GObject *object)
{
  g_clear_object (&TSR_MODE_SWITCHER (object)->labels);

  G_OBJECT_CLASS (tsr_mode_switcher_parent_class)->dispose (object);
}

static void
tsr_mode_switcher_class_init (TsrModeSwitcherClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tsr_mode_switcher_get_property;
  object_class->set_property = tsr_mode_switcher_set_property;
  object_class->dispose = tsr_mode_switcher_dispose;

  properties[PROP_LABELS] = g_param_spec_object ("labels", NULL, NULL, GTK_TYPE_STRING_LIST,
                                                 G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SELECTED] =
      g_param_spec_uint ("selected", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
tsr_mode_switcher_init (TsrModeSwitcher *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  gtk_widget_add_css_class (GTK_WIDGET (self), "mode-switcher");
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
}
