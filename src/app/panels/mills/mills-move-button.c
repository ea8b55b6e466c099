/* SPDX-License-Identifier: MIT */

#include "mills-move-button.h"

#define NUMBER_CHARS 3
#define INDENT 8
#define MAX_INDENTS 3

struct _MillsMoveButton
{
  GtkButton parent_instance;

  GtkLabel *number;
  GtkLabel *move;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (MillsMoveButton, mills_move_button, GTK_TYPE_BUTTON)

GtkWidget *
mills_move_button_new (const char *action)
{
  return g_object_new (MILLS_TYPE_MOVE_BUTTON, "action-target", g_variant_new_uint32 (0),
                       "action-name", action, NULL);
}

/* A label is laid out again even for the same text. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
set_style (MillsMoveButton *self, const char *style, gboolean is_set)
{
  (is_set ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), style);
}

void
mills_move_button_show (MillsMoveButton *self, guint index, const MillsMoveCell *cell)
{
  g_autofree char *number =
      cell->number > 0 ? g_strdup_printf ("%s%u.", cell->starts_line ? "↳\u00a0" : "", cell->number)
                       : g_strdup ("");
  g_autofree char *name = g_strjoin (" ", cell->move.text, cell->note, NULL);

  gtk_label_set_width_chars (self->number, cell->number > 0 ? NUMBER_CHARS : 0);
  set_text (self->number, number);
  set_text (self->move, cell->move.text);
  set_text (self->note, cell->note != NULL ? cell->note : "");
  if (cell->note_style != NULL &&
      !gtk_widget_has_css_class (GTK_WIDGET (self->note), cell->note_style))
    gtk_widget_set_css_classes (GTK_WIDGET (self->note),
                                (const char *[]){ "caption-heading", cell->note_style, NULL });
  set_style (self, "current", cell->is_current);
  set_style (self, "side-line", cell->nesting > 0);
  gtk_widget_set_margin_start (
      GTK_WIDGET (self), index % 2 == 0 ? INDENT * (int) MIN (cell->nesting, MAX_INDENTS) : 0);
  gtk_widget_set_visible (GTK_WIDGET (self), *cell->move.text != '\0');

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", index);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
mills_move_button_class_init (MillsMoveButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-move-button.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsMoveButton, number);
  gtk_widget_class_bind_template_child (widget_class, MillsMoveButton, move);
  gtk_widget_class_bind_template_child (widget_class, MillsMoveButton, note);
}

static void
mills_move_button_init (MillsMoveButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
