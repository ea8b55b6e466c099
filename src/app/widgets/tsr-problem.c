/* SPDX-License-Identifier: MIT */

#include "tsr-problem.h"

#include "tsr-announce.h"

struct _TsrProblem
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkWidget *field;
};

G_DEFINE_FINAL_TYPE (TsrProblem, tsr_problem, ADW_TYPE_BIN)

enum
{
  PROP_TEXT = 1,
  PROP_FIELD,
};

static void
tsr_problem_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsrProblem *self = TSR_PROBLEM (object);
  gboolean is_there;

  if (id == PROP_TEXT)
    gtk_label_set_text (self->label,
                        g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
  else
    g_set_weak_pointer (&self->field, g_value_get_object (value));

  is_there = *gtk_label_get_text (self->label) != '\0';
  gtk_widget_set_visible (GTK_WIDGET (self), is_there);
  if (self->field == NULL)
    return;
  (is_there ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->field, "error");
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self->field), GTK_ACCESSIBLE_STATE_INVALID,
      is_there ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

gboolean
tsr_problem_marks_a_field (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (TSR_IS_PROBLEM (widget))
    return TSR_PROBLEM (widget)->field != NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (tsr_problem_marks_a_field (child))
      return TRUE;
  return FALSE;
}

static void
tsr_problem_dispose (GObject *object)
{
  g_clear_weak_pointer (&TSR_PROBLEM (object)->field);

  G_OBJECT_CLASS (tsr_problem_parent_class)->dispose (object);
}

static void
tsr_problem_class_init (TsrProblemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tsr_problem_set_property;
  object_class->dispose = tsr_problem_dispose;
  g_object_class_install_property (
      object_class, PROP_TEXT,
      g_param_spec_string ("text", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_FIELD,
                                   g_param_spec_object ("field", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/tessera/Tessera/tsr-problem.ui");
  gtk_widget_class_bind_template_child (widget_class, TsrProblem, label);
}

static void
tsr_problem_init (TsrProblem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tsr_announce_changes (self->label);
}
