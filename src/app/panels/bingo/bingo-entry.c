/* SPDX-License-Identifier: MIT */

#include "bingo-entry.h"

#include "puzzles/bingo/view-models/bingo-model.h"

struct _BingoEntry
{
  GtkEntry parent_instance;
};

G_DEFINE_FINAL_TYPE (BingoEntry, bingo_entry, GTK_TYPE_ENTRY)

enum
{
  PROP_MODEL = 1,
};

static void
go_on_typing (GtkEntry *self)
{
  gtk_entry_grab_focus_without_selecting (self);
  gtk_editable_set_position (GTK_EDITABLE (self), -1);
}

static void
enter (TsrModel *model)
{
  tsr_bindable_activate (model, "enter");
}

static void
bingo_entry_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsrModel *model = g_value_get_object (value);
  g_autofree char *focus_signal = g_strconcat ("focus-entry::", tsr_model_get_name (model), NULL);

  g_object_bind_property (model, "text", object, "text",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object (object, "activate", G_CALLBACK (enter), model, G_CONNECT_SWAPPED);
  g_signal_connect_object (tsr_model_find_part (model, BINGO_TYPE_MODEL), focus_signal,
                           G_CALLBACK (go_on_typing), object, G_CONNECT_SWAPPED);
}

static void
bingo_entry_class_init (BingoEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = bingo_entry_set_property;
  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL, TSR_TYPE_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
bingo_entry_init (BingoEntry *self)
{
}
