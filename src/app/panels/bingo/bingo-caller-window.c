/* SPDX-License-Identifier: MIT */

#include "bingo-caller-window.h"

#include "bingo-editing.h"

struct _BingoCallerWindow
{
  AdwWindow parent_instance;

  TsrBoard *caller_board;
  GtkEntry *caller_claim;
  GtkLabel *caller_error;

  BingoCaller *caller;
  AdwAnimation *arrival;
  double growth; /* of the current ball */
};

G_DEFINE_FINAL_TYPE (BingoCallerWindow, bingo_caller_window, ADW_TYPE_WINDOW)

static void
update (BingoCallerWindow *self)
{
  if (self->caller != NULL && bingo_caller_show (self->caller, self->caller_board, &self->growth))
    adw_animation_play (self->arrival);
}

static void
grow_ball (double growth, gpointer user_data)
{
  BingoCallerWindow *self = user_data;

  self->growth = growth;
  update (self);
}

static void
on_claim_entered (BingoCallerWindow *self)
{
  GtkEditable *entry = GTK_EDITABLE (self->caller_claim);
  g_autoptr (GError) error = NULL;

  if (*gtk_editable_get_text (entry) == '\0' ||
      bingo_caller_check_claim (self->caller, gtk_editable_get_text (entry), &error))
    {
      gtk_editable_set_text (entry, "");
      gtk_widget_grab_focus (GTK_WIDGET (self->caller_board));
    }
  bingo_show_entry_error (self->caller_claim, self->caller_error, error);
}

static gboolean
on_character_typed (BingoCallerWindow *self, guint target, guint character)
{
  if (!g_unichar_isdigit (character))
    return FALSE;
  bingo_caller_stop_timer (self->caller);
  bingo_redirect_typing (self->caller_claim, character);
  return TRUE;
}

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

GtkWindow *
bingo_caller_window_new (BingoCaller *caller, GtkNative *host)
{
  BingoCallerWindow *self = g_object_new (BINGO_TYPE_CALLER_WINDOW, NULL);
  TsrDocument *document = bingo_caller_get_document (caller);

  self->caller = g_object_ref (caller);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (caller));
  bingo_caller_connect_board (caller, self->caller_board);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (bingo_caller_get_runner (caller), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);

  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->caller_board));
  fill_other_monitor (GTK_WINDOW (self), host);
  return GTK_WINDOW (self);
}

static void
bingo_caller_window_dispose (GObject *object)
{
  BingoCallerWindow *self = BINGO_CALLER_WINDOW (object);

  /* GTK can keep the actions of a window, and with them the document, after it is gone. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", NULL);
  g_clear_object (&self->caller);
  g_clear_object (&self->arrival);
  G_OBJECT_CLASS (bingo_caller_window_parent_class)->dispose (object);
}

static void
bingo_caller_window_class_init (BingoCallerWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bingo_caller_window_dispose;

  gtk_widget_class_install_action (widget_class, "caller.fullscreen", NULL, toggle_fullscreen);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "caller.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "game.take-back",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/tessera/Tessera/bingo/bingo-caller-window.ui");
  gtk_widget_class_bind_template_child (widget_class, BingoCallerWindow, caller_board);
  gtk_widget_class_bind_template_child (widget_class, BingoCallerWindow, caller_claim);
  gtk_widget_class_bind_template_child (widget_class, BingoCallerWindow, caller_error);
  gtk_widget_class_bind_template_callback (widget_class, on_character_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_claim_entered);
}

static void
bingo_caller_window_init (BingoCallerWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->growth = 1;
  self->arrival = adw_timed_animation_new (
      GTK_WIDGET (self), 0.4, 1, 350, adw_callback_animation_target_new (grow_ball, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->arrival), ADW_EASE_OUT_BACK);
}
