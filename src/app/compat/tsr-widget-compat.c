/* SPDX-License-Identifier: MIT */

#include "tsr-widget-compat.h"

#include <math.h>

double
tsr_widget_get_density (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif
  return gtk_widget_get_scale_factor (widget);
}

void
tsr_widget_snapshot_pixels (GtkWidget *widget, GtkSnapshot *snapshot, GdkTexture *texture)
{
  const double density = tsr_widget_get_density (widget);
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t corner = { 0 };
  double x, y;

  /* At a fractional scale, a widget's corner can lie within a pixel. */
  gtk_native_get_surface_transform (native, &x, &y);
  if (gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (0, 0), &corner))
    graphene_point_init (&corner, (float) (remainder ((x + corner.x) * density, 1) / -density),
                         (float) (remainder ((y + corner.y) * density, 1) / -density));
  gtk_snapshot_append_texture (
      snapshot, texture,
      &GRAPHENE_RECT_INIT (corner.x, corner.y, (float) (gdk_texture_get_width (texture) / density),
                           (float) (gdk_texture_get_height (texture) / density)));
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
tsr_widget_announce (GtkWidget *widget, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

/* In whichever window is active, such as that of a bingo game. */
static GtkWidget *
find_focus (GtkWidget *widget)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next)
    if (gtk_window_is_active (window->data))
      return gtk_window_get_focus (window->data);
  return gtk_root_get_focus (gtk_widget_get_root (widget));
}

static void
forget_announcement (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, forget_announcement, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

/* There is no such event yet, but a screen reader says a new description of what has the focus. */
void
tsr_widget_announce (GtkWidget *widget, const char *text)
{
  GtkWidget *focus = find_focus (widget);

  /* The text within an entry is hidden from a screen reader. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  if (focus == NULL)
    return;
  g_signal_handlers_disconnect_by_func (focus, forget_announcement, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (forget_announcement), NULL);
}

#endif
