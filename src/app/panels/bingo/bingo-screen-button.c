/* SPDX-License-Identifier: MIT */

#include "bingo-screen-button.h"

#include "bingo-screen-window.h"
#include "core/tsr-i18n.h"
#include "puzzles/bingo/view-models/bingo-caller-model.h"

struct _BingoScreenButton
{
  GtkButton parent_instance;

  TsrModel *model;
  GtkWindow *window; /* weak */
  guint idle_inhibitor;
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
let_screen_sleep (BingoScreenButton *self)
{
  if (self->idle_inhibitor != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()),
                               self->idle_inhibitor);
  self->idle_inhibitor = 0;
}

/* Nobody touches the computer while a timer calls the balls. */
static void
keep_screen_awake (BingoScreenButton *self)
{
  GtkRoot *host = gtk_widget_get_root (GTK_WIDGET (self));
  GtkApplication *application =
      host != NULL ? gtk_window_get_application (GTK_WINDOW (host)) : NULL;

  let_screen_sleep (self);
  if (application != NULL && gtk_widget_get_realized (GTK_WIDGET (self)) &&
      tsr_bindable_get_boolean (tsr_model_find_part (self->model, BINGO_TYPE_CALLER_MODEL),
                                "calling"))
    self->idle_inhibitor = gtk_application_inhibit (
        application, self->window != NULL ? self->window : GTK_WINDOW (host),
        GTK_APPLICATION_INHIBIT_IDLE, _ ("A bingo game is being called"));
}

static void
bingo_screen_button_unrealize (GtkWidget *widget)
{
  close_window (BINGO_SCREEN_BUTTON (widget));
  let_screen_sleep (BINGO_SCREEN_BUTTON (widget));

  GTK_WIDGET_CLASS (bingo_screen_button_parent_class)->unrealize (widget);
}

static void
bingo_screen_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_set_object (&BINGO_SCREEN_BUTTON (object)->model, g_value_get_object (value));
  g_signal_connect_object (
      tsr_model_find_part (g_value_get_object (value), BINGO_TYPE_CALLER_MODEL), "notify::calling",
      G_CALLBACK (keep_screen_awake), object, G_CONNECT_SWAPPED);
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
  g_signal_connect_after (self, "realize", G_CALLBACK (keep_screen_awake), NULL);
}
