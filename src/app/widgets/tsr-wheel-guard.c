/* SPDX-License-Identifier: MIT */

#include "tsr-wheel-guard.h"

#include <math.h>

struct _TsrWheelGuard
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (TsrWheelGuard, tsr_wheel_guard, ADW_TYPE_BIN)

static gboolean
on_scroll (GtkWidget *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (self, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *adjustment;

  if (scroller == NULL)
    return GDK_EVENT_STOP;

  adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  /* As far as the scrolled window goes for a notch. */
  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL)
    dy *= pow (gtk_adjustment_get_page_size (adjustment), 2.0 / 3.0);
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + dy);
  return GDK_EVENT_STOP;
}

static void
tsr_wheel_guard_class_init (TsrWheelGuardClass *klass)
{
}

static void
tsr_wheel_guard_init (TsrWheelGuard *self)
{
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}
