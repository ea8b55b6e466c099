/* SPDX-License-Identifier: MIT */

#include "tsr-tabs-title.h"

#if ADW_CHECK_VERSION(1, 4, 0)

/* For the buttons and the document's name on both sides of the switcher. */
#define ROOM_AT_THE_SIDES 320

static void
add_breakpoint (GtkWidget *window, GtkStack *stack, AdwViewSwitcherBar *bar)
{
  AdwBreakpoint *narrow;
  int width;

  gtk_widget_measure (gtk_stack_get_visible_child (stack), GTK_ORIENTATION_HORIZONTAL, -1, NULL,
                      &width, NULL, NULL);
  narrow = adw_breakpoint_new (adw_breakpoint_condition_new_length (
      ADW_BREAKPOINT_CONDITION_MAX_WIDTH,
      adw_length_unit_from_px (ADW_LENGTH_UNIT_SP, width + ROOM_AT_THE_SIDES, NULL),
      ADW_LENGTH_UNIT_SP));
  adw_breakpoint_add_setters (narrow, G_OBJECT (stack), "visible-child-name", "title",
                              G_OBJECT (bar), "reveal", TRUE, NULL);
  adw_application_window_add_breakpoint (ADW_APPLICATION_WINDOW (window), narrow);
}

void
tsr_tabs_title_install (AdwHeaderBar *header, AdwViewSwitcherBar *bar, GtkWidget *window)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, NULL);

  gtk_stack_add_named (stack,
                       g_object_new (ADW_TYPE_VIEW_SWITCHER, "policy",
                                     ADW_VIEW_SWITCHER_POLICY_WIDE, "stack",
                                     adw_view_switcher_bar_get_stack (bar), NULL),
                       "switcher");
  gtk_stack_add_named (stack, adw_window_title_new ("", ""), "title");
  adw_header_bar_set_title_widget (header, GTK_WIDGET (stack));
  add_breakpoint (window, stack, bar);
}

void
tsr_tabs_title_set (AdwHeaderBar *header, const char *title)
{
  GtkStack *stack = GTK_STACK (adw_header_bar_get_title_widget (header));

  adw_window_title_set_title (ADW_WINDOW_TITLE (gtk_stack_get_child_by_name (stack, "title")),
                              title);
}

#else

static gboolean
reveal_bar (AdwViewSwitcherTitle *title)
{
  adw_view_switcher_bar_set_reveal (g_object_get_data (G_OBJECT (title), "bar"),
                                    adw_view_switcher_title_get_title_visible (title));
  return G_SOURCE_REMOVE;
}

/* This comes during layout, when revealing the bar without an animation would corrupt it. */
static void
on_title_visible_changed (GObject *title)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  g_source_set_priority (idle, G_PRIORITY_HIGH_IDLE);
  g_source_set_closure (idle, g_cclosure_new_object (G_CALLBACK (reveal_bar), title));
  g_source_attach (idle, NULL);
}

void
tsr_tabs_title_install (AdwHeaderBar *header, AdwViewSwitcherBar *bar, GtkWidget *window)
{
  GtkWidget *title = g_object_new (ADW_TYPE_VIEW_SWITCHER_TITLE, "stack",
                                   adw_view_switcher_bar_get_stack (bar), NULL);

  g_object_set_data_full (G_OBJECT (title), "bar", g_object_ref (bar), g_object_unref);
  g_signal_connect (title, "notify::title-visible", G_CALLBACK (on_title_visible_changed), NULL);
  adw_header_bar_set_title_widget (header, title);
}

void
tsr_tabs_title_set (AdwHeaderBar *header, const char *title)
{
  g_object_set (adw_header_bar_get_title_widget (header), "title", title, NULL);
}

#endif
