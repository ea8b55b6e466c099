/* SPDX-License-Identifier: MIT */

#include "bingo-screen-button.h"

#include "bingo-screen-window.h"

struct _BingoScreenButton
{
  GtkButton parent_instance;

  TsrModel *model;
  GtkWindow *window; /* weak */
};

G_DEFINE_FINAL_TYPE (BingoScreenButton, bingo_screen_button, GTK_TYPE_BUTTON)

enum
{
  PROP_MODEL = 1,
};

static gboolean
close_window (BingoScreenButton *self)
{
  GtkWindow *window = self->window;

  g_clear_weak_pointer (&self->window);
  if (window != NULL)
    gtk_window_destroy (window);
  return GDK_EVENT_STOP;
}

static void
bingo_screen_button_clicked (GtkButton *button)
{
  BingoScreenButton *self = BINGO_SCREEN_BUTTON (button);

  if (self->window == NULL)
    {
      g_set_weak_pointer (
          &self->window,
          bingo_screen_window_new (self->model, gtk_widget_get_native (GTK_WIDGET (self))));
      /* A closed window can linger, and must not be presented again. */
      g_signal_connect_object (self->window, "close-request", G_CALLBACK (close_window), self,
                               G_CONNECT_SWAPPED);
    }
  gtk_window_present (self->window);
}

static void
bingo_screen_button_unrealize (GtkWidget *widget)
{
  close_window (BINGO_SCREEN_BUTTON (widget));

  GTK_WIDGET_CLASS (bingo_screen_button_parent_class)->unrealize (widget);
}

static void
bingo_screen_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_set_object (&BINGO_SCREEN_BUTTON (object)->model, g_value_get_object (value));
}

static void
bingo_screen_button_dispose (GObject *object)
{
  g_clear_object (&BINGO_SCREEN_BUTTON (object)->model);

  G_OBJECT_CLASS (bingo_screen_button_parent_class)->dispose (object);
}

static void
bingo_screen_button_class_init (BingoScreenButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = bingo_screen_button_set_property;
  object_class->dispose = bingo_screen_button_dispose;
  GTK_WIDGET_CLASS (klass)->unrealize = bingo_screen_button_unrealize;
  GTK_BUTTON_CLASS (klass)->clicked = bingo_screen_button_clicked;
  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL, TSR_TYPE_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
bingo_screen_button_init (BingoScreenButton *self)
{
}
