/* SPDX-License-Identifier: MIT */

#include "tsr-number-row.h"

struct _TsrNumberRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *spin;
  GtkAdjustment *adjustment;
};

G_DEFINE_FINAL_TYPE (TsrNumberRow, tsr_number_row, ADW_TYPE_ACTION_ROW)

/* By their ids from 1, each with the property of the adjustment that it stands for, or else of the
 * spin button. */
static const char *const names[][2] = { { NULL },
                                        { "value", "value" },
                                        { "lower", "lower" },
                                        { "upper", "upper" },
                                        { "step", "step-increment" },
                                        { "width-chars", "width-chars" } };

static GObject *
get_holder (GObject *object, guint id)
{
  const TsrNumberRow *self = TSR_NUMBER_ROW (object);

  return g_str_equal (names[id][0], "width-chars") ? G_OBJECT (self->spin)
                                                   : G_OBJECT (self->adjustment);
}

static void
on_value_changed (GObject *self)
{
  g_object_notify (self, "value");
}

static void
on_title_changed (TsrNumberRow *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)), -1);
}

static void
tsr_number_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_object_get_property (get_holder (object, id), names[id][1], value);
}

static void
tsr_number_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (get_holder (object, id), names[id][1], value);
}

static void
tsr_number_row_class_init (TsrNumberRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tsr_number_row_get_property;
  object_class->set_property = tsr_number_row_set_property;
  for (guint id = 1; id < G_N_ELEMENTS (names); id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_uint (names[id][0], NULL, NULL, 0, G_MAXUINT, 0,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/tsr-number-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrNumberRow, spin);
  gtk_widget_class_bind_template_child (widget_class, TsrNumberRow, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
}

static void
tsr_number_row_init (TsrNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
