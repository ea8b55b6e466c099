/* SPDX-License-Identifier: MIT */

#include "tsr-choice-row.h"

struct _TsrChoiceRow
{
  AdwComboRow parent_instance;

  guint choice;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (TsrChoiceRow, tsr_choice_row, ADW_TYPE_COMBO_ROW)

enum
{
  PROP_CHOICES = 1,
  PROP_CHOICE,
};

static void
on_selected (TsrChoiceRow *self)
{
  const guint selected = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  if (self->is_filling || selected == self->choice || selected == GTK_INVALID_LIST_POSITION)
    return;
  self->choice = selected;
  g_object_notify (G_OBJECT (self), "choice");
}

static void
tsr_choice_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, TSR_CHOICE_ROW (object)->choice);
}

static void
tsr_choice_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsrChoiceRow *self = TSR_CHOICE_ROW (object);
  g_autoptr (GtkStringList) choices =
      id == PROP_CHOICES ? gtk_string_list_new (g_value_get_boxed (value)) : NULL;

  self->is_filling = TRUE;
  if (id == PROP_CHOICES)
    adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (choices));
  else
    self->choice = g_value_get_uint (value);
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), self->choice);
  self->is_filling = FALSE;
}

static void
tsr_choice_row_class_init (TsrChoiceRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tsr_choice_row_get_property;
  object_class->set_property = tsr_choice_row_set_property;
  g_object_class_install_property (object_class, PROP_CHOICES,
                                   g_param_spec_boxed ("choices", NULL, NULL, G_TYPE_STRV,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_CHOICE,
      g_param_spec_uint ("choice", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
tsr_choice_row_init (TsrChoiceRow *self)
{
  g_signal_connect (self, "notify::selected", G_CALLBACK (on_selected), NULL);
}
