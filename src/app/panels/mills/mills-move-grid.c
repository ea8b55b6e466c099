/* SPDX-License-Identifier: MIT */

#include "mills-move-grid.h"

struct _MillsMoveGrid
{
  AdwBin parent_instance;

  GtkFlowBox *flow_box;
  GtkAdjustment *adjustment;
  guint length;
  int current;
};

G_DEFINE_FINAL_TYPE (MillsMoveGrid, mills_move_grid, ADW_TYPE_BIN)

static guint activated_signal;

static void
on_child_activated (MillsMoveGrid *self, GtkFlowBoxChild *child)
{
  g_signal_emit (self, activated_signal, 0, (guint) gtk_flow_box_child_get_index (child));
}

/* All rows are equally high, so this needs no cell to have been laid out yet. */
static void
scroll_to_current (MillsMoveGrid *self)
{
  guint n_rows = MAX (1, (self->length + 1) / 2);
  guint row = MAX (self->current, 0) / 2;
  double height = gtk_adjustment_get_upper (self->adjustment) / n_rows;

  gtk_adjustment_clamp_page (self->adjustment, row * height, (row + 1) * height);
}

static GtkWidget *
add_label (GtkWidget *box, float xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", xalign, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static GtkWidget *
create_cell (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *number = add_label (box, 1);

  gtk_label_set_width_chars (GTK_LABEL (number), 3);
  gtk_widget_add_css_class (number, "dim-label");
  add_label (box, 0);
  g_object_set (add_label (box, 1), "hexpand", TRUE, "wrap", TRUE, "justify", GTK_JUSTIFY_RIGHT,
                "max-width-chars", 1, NULL);
  return box;
}

void
mills_move_grid_set_length (MillsMoveGrid *self, guint length)
{
  /* Spare cells are only hidden, as the next position will want most of them again. */
  for (guint i = MIN (length, self->length); i < MAX (length, self->length); i++)
    {
      GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->flow_box, i);

      if (child != NULL)
        gtk_widget_set_visible (GTK_WIDGET (child), i < length);
      else
        gtk_flow_box_append (self->flow_box, create_cell ());
    }
  self->length = length;
}

static void
set_text (GtkWidget *label, const char *text)
{
  if (g_strcmp0 (gtk_label_get_text (GTK_LABEL (label)), text) != 0)
    gtk_label_set_text (GTK_LABEL (label), text);
}

void
mills_move_grid_set_cell (MillsMoveGrid *self, guint index, const MillsMoveCell *cell)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->flow_box, index);
  GtkWidget *number = gtk_widget_get_first_child (gtk_flow_box_child_get_child (child));
  GtkWidget *move = gtk_widget_get_next_sibling (number);
  GtkWidget *note = gtk_widget_get_next_sibling (move);
  g_autofree char *name = g_strjoin (" ", cell->move, cell->note, NULL);

  gtk_widget_set_visible (number, cell->number != NULL);
  set_text (number, cell->number != NULL ? cell->number : "");
  set_text (move, cell->move);
  set_text (note, cell->note);
  if (!gtk_widget_has_css_class (note, cell->note_style))
    gtk_widget_set_css_classes (note,
                                (const char *[]){ "caption-heading", cell->note_style, NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
mills_move_grid_set_current (MillsMoveGrid *self, int index)
{
  GtkFlowBoxChild *before = gtk_flow_box_get_child_at_index (self->flow_box, self->current);
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (self->flow_box, index);

  if (before != NULL)
    gtk_widget_remove_css_class (GTK_WIDGET (before), "current");
  if (child != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (child), "current");
  self->current = index;
  scroll_to_current (self);
}

static gboolean
mills_move_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return GTK_WIDGET_CLASS (mills_move_grid_parent_class)->focus (widget, direction);
}

static void
mills_move_grid_class_init (MillsMoveGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = mills_move_grid_focus;
  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/mills/mills-move-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, MillsMoveGrid, flow_box);
  gtk_widget_class_bind_template_child (widget_class, MillsMoveGrid, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, on_child_activated);
}

static void
mills_move_grid_init (MillsMoveGrid *self)
{
  self->current = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_flow_box_set_vadjustment (self->flow_box, self->adjustment);
  g_signal_connect_object (self->adjustment, "changed", G_CALLBACK (scroll_to_current), self,
                           G_CONNECT_SWAPPED);
}
