/* SPDX-License-Identifier: MIT */

#include "bingo-screen-window.h"

#include "app/panels/tsr-panel.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/view-models/bingo-caller-model.h"

struct _BingoScreenWindow
{
  AdwWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoScreenWindow, bingo_screen_window, ADW_TYPE_WINDOW)

static void
toggle_fullscreen (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
}

static void
fill_other_monitor (GtkWindow *window, GtkNative *host)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (host));
  GdkMonitor *taken = gdk_display_get_monitor_at_surface (display, gtk_native_get_surface (host));
  GListModel *monitors = gdk_display_get_monitors (display);

  for (guint i = 0; taken != NULL && i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);

      if (monitor != taken)
        {
          gtk_window_fullscreen_on_monitor (window, monitor);
          return;
        }
    }
  gtk_window_fullscreen (window);
}

/* A binding to "visible" would not do: a window that is destroyed does not notify it. */
static void
tell_caller (GtkWidget *self, TsrModel *caller)
{
  g_object_set (caller, "on-screen", gtk_widget_get_mapped (self), NULL);
}

GtkWindow *
bingo_screen_window_new (TsrModel *model, GtkNative *host)
{
  GtkWindow *self = g_object_new (BINGO_TYPE_SCREEN_WINDOW, "application",
                                  gtk_window_get_application (GTK_WINDOW (host)), "title",
                                  _ ("Bingo"), "default-width", 1000, "default-height", 700, NULL);
  TsrModel *caller = tsr_model_find_part (model, BINGO_TYPE_CALLER_MODEL);

  gtk_widget_insert_action_group (GTK_WIDGET (self), tsr_model_get_name (caller),
                                  G_ACTION_GROUP (caller));
  g_signal_connect_object (self, "map", G_CALLBACK (tell_caller), caller, G_CONNECT_DEFAULT);
  g_signal_connect_object (self, "unmap", G_CALLBACK (tell_caller), caller, G_CONNECT_DEFAULT);
  adw_window_set_content (ADW_WINDOW (self), g_object_new (TSR_TYPE_PANEL, "model", model, NULL));
  tsr_model_focus_board (model);
  fill_other_monitor (self, host);
  return self;
}

static void
bingo_screen_window_dispose (GObject *object)
{
  /* GTK can keep the actions of a window, and with them the document, after it is gone. */
  gtk_widget_insert_action_group (GTK_WIDGET (object), "bingo-caller", NULL);

  G_OBJECT_CLASS (bingo_screen_window_parent_class)->dispose (object);
}

static void
bingo_screen_window_class_init (BingoScreenWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bingo_screen_window_dispose;
  gtk_widget_class_install_action (widget_class, "screen.fullscreen", NULL, toggle_fullscreen);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "screen.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK,
                                       "bingo-caller.take-back", NULL);
}

static void
bingo_screen_window_init (BingoScreenWindow *self)
{
}
