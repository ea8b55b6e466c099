/* SPDX-License-Identifier: MIT */

/* A drawing is one childless node to a screen reader, so each target gets an invisible child that
 * has its name, its place, its actions and the keyboard focus. */

#include <math.h>

#include "tsr-board-private.h"

/* A larger board has spots only around the cursor. */
#define MAX_SPOTS 1024

#define TSR_TYPE_BOARD_SPOT (tsr_board_spot_get_type ())
G_DECLARE_FINAL_TYPE (TsrBoardSpot, tsr_board_spot, TSR, BOARD_SPOT, GtkWidget)

struct _TsrBoardSpot
{
  GtkWidget parent_instance;

  guint target;
  char *label;
};

G_DEFINE_FINAL_TYPE (TsrBoardSpot, tsr_board_spot, GTK_TYPE_WIDGET)

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TsrBoard *board = TSR_BOARD (gtk_widget_get_parent (widget));
  const guint target = TSR_BOARD_SPOT (widget)->target;

  board->keyboard_used = TRUE;
  tsr_model_set_cursor (board->model, target);
  tsr_board_use_target (
      board, target, g_str_equal (name, "target.activate") ? TSR_EVENT_ACTIVATE : TSR_EVENT_ERASE);
}

static void
tsr_board_spot_finalize (GObject *object)
{
  g_free (TSR_BOARD_SPOT (object)->label);

  G_OBJECT_CLASS (tsr_board_spot_parent_class)->finalize (object);
}

static void
tsr_board_spot_class_init (TsrBoardSpotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tsr_board_spot_finalize;
  gtk_widget_class_set_css_name (widget_class, "spot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_widget_class_install_action (widget_class, "target.activate", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "target.erase", NULL, on_action);
}

static void
tsr_board_spot_init (TsrBoardSpot *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

static void
tsr_board_spot_assign (TsrBoardSpot *self, guint target, char *label)
{
  g_autofree char *old_label = self->label;

  self->target = target;
  self->label = label;
  if (g_strcmp0 (label, old_label) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                    -1);
}

GtkWidget *
tsr_board_get_cursor_spot (TsrBoard *self)
{
  const guint index = self->cursor - self->first_spot;

  return self->spots != NULL && self->cursor >= self->first_spot && index < self->spots->len
             ? g_ptr_array_index (self->spots, index)
             : NULL;
}

void
tsr_board_update_spots (TsrBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const guint n_targets = tsr_board_count_targets (self);
  const guint n_spots = MIN (n_targets, MAX_SPOTS);
  const gboolean had_focus =
      gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL;

  if (self->spots == NULL)
    return;
  if (tsr_board_get_cursor_spot (self) == NULL || self->first_spot + n_spots > n_targets)
    self->first_spot = MIN (self->cursor - MIN (self->cursor, MAX_SPOTS / 2), n_targets - n_spots);

  if (n_spots < self->spots->len)
    {
      if (had_focus)
        gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
      g_ptr_array_set_size (self->spots, (int) n_spots);
    }
  while (self->spots->len < n_spots)
    {
      GtkWidget *spot = g_object_new (TSR_TYPE_BOARD_SPOT, NULL);

      gtk_widget_set_parent (spot, widget);
      g_ptr_array_add (self->spots, spot);
    }

  for (guint i = 0; i < n_spots; i++)
    tsr_board_spot_assign (g_ptr_array_index (self->spots, i), self->first_spot + i,
                           self->figure->describe_target (&self->scene, self->first_spot + i));
  if (had_focus)
    gtk_widget_grab_focus (widget);
  gtk_widget_queue_allocate (widget);
}

void
tsr_board_allocate_spots (TsrBoard *self)
{
  for (guint i = 0; i < self->spots->len; i++)
    {
      GtkWidget *spot = g_ptr_array_index (self->spots, i);
      const TsrRect rect = tsr_viewport_rect_to_widget (
          &self->viewport, self->figure->locate_target (&self->scene, self->first_spot + i));

      gtk_widget_measure (spot, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (spot,
                                &(GtkAllocation){ (int) rect.x, (int) rect.y,
                                                  (int) ceil (rect.width),
                                                  (int) ceil (rect.height) },
                                -1);
    }
}
