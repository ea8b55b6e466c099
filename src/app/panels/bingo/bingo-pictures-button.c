/* SPDX-License-Identifier: MIT */

#include "bingo-pictures-button.h"

#include "app/widgets/tsr-chooser.h"

#define ASKER_KEY "bingo-pictures-button"

struct _BingoPicturesButton
{
  GtkButton parent_instance;

  char *folder;
};

G_DEFINE_FINAL_TYPE (BingoPicturesButton, bingo_pictures_button, GTK_TYPE_BUTTON)

enum
{
  PROP_FOLDER = 1,
};

static void
on_chosen (GtkWindow *parent, GFile *folder)
{
  g_autoptr (BingoPicturesButton) self = g_object_steal_data (G_OBJECT (parent), ASKER_KEY);

  if (folder == NULL)
    return;
  g_free (self->folder);
  self->folder = g_file_get_uri (folder);
  g_object_notify (G_OBJECT (self), "folder");
}

static void
bingo_pictures_button_clicked (GtkButton *button)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (button)));

  g_object_set_data_full (G_OBJECT (parent), ASKER_KEY, g_object_ref (button), g_object_unref);
  tsr_chooser_open_folder (parent, "document-folder", on_chosen);
}

static void
bingo_pictures_button_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, BINGO_PICTURES_BUTTON (object)->folder);
}

static void
bingo_pictures_button_set_property (GObject *object,
                                    guint id,
                                    const GValue *value,
                                    GParamSpec *pspec)
{
  g_free (BINGO_PICTURES_BUTTON (object)->folder);
  BINGO_PICTURES_BUTTON (object)->folder = g_value_dup_string (value);
}

static void
bingo_pictures_button_finalize (GObject *object)
{
  g_free (BINGO_PICTURES_BUTTON (object)->folder);
  G_OBJECT_CLASS (bingo_pictures_button_parent_class)->finalize (object);
}

static void
bingo_pictures_button_class_init (BingoPicturesButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bingo_pictures_button_get_property;
  object_class->set_property = bingo_pictures_button_set_property;
  object_class->finalize = bingo_pictures_button_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = bingo_pictures_button_clicked;
  g_object_class_install_property (
      object_class, PROP_FOLDER,
      g_param_spec_string ("folder", NULL, NULL, "",
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
bingo_pictures_button_init (BingoPicturesButton *self)
{
}
