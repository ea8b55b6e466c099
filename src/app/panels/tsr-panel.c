/* SPDX-License-Identifier: MIT */

#include "tsr-panel.h"

#include "app/widgets/tsr-announce.h"
#include "app/widgets/tsr-column-layout.h"

struct _TsrPanel
{
  AdwBin parent_instance;

  TsrModel *model;
};

G_DEFINE_FINAL_TYPE (TsrPanel, tsr_panel, ADW_TYPE_BIN)

enum
{
  PROP_MODEL = 1,
};

/* A template marks them with a style class. */
static void
announce_results (GtkBuilder *builder)
{
  g_autoptr (GSList) objects = gtk_builder_get_objects (builder);

  for (const GSList *object = objects; object != NULL; object = object->next)
    if (GTK_IS_LABEL (object->data) && gtk_widget_has_css_class (object->data, "announced"))
      {
        tsr_announce (object->data);
        tsr_announce_changes (object->data);
      }
}

static void
build (TsrPanel *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autoptr (GPtrArray) parts = tsr_model_list_parts (self->model);
  g_autofree char *path =
      g_strdup_printf ("/org/tessera/Tessera/%s/%s.ui",
                       tsr_document_get_puzzle (tsr_model_get_document (self->model))->id,
                       tsr_model_get_name (self->model));
  g_autoptr (GError) error = NULL;

  gtk_builder_cscope_add_callback (gtk_builder_get_scope (builder), tsr_model_commit);
  gtk_builder_expose_object (builder, "model", G_OBJECT (self->model));
  for (guint i = 0; i < parts->len; i++)
    gtk_builder_expose_object (builder, tsr_model_get_name (g_ptr_array_index (parts, i)),
                               g_ptr_array_index (parts, i));
  gtk_builder_add_from_resource (builder, path, &error);
  g_assert_no_error (error);
  announce_results (builder);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (gtk_builder_get_object (builder, "content")));
}

static void
on_active_changed (TsrPanel *self)
{
  const gboolean is_active = tsr_bindable_get_boolean (self->model, "active");

  gtk_widget_set_visible (GTK_WIDGET (self), is_active);
  if (is_active && adw_bin_get_child (ADW_BIN (self)) == NULL)
    build (self);
}

static void
tsr_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TsrPanel *self = TSR_PANEL (object);

  if (!g_set_object (&self->model, g_value_get_object (value)))
    return;
  g_signal_connect_object (self->model, "notify::active", G_CALLBACK (on_active_changed), self,
                           G_CONNECT_SWAPPED);
  on_active_changed (self);
}

static void
tsr_panel_dispose (GObject *object)
{
  G_OBJECT_CLASS (tsr_panel_parent_class)->dispose (object);

  g_clear_object (&TSR_PANEL (object)->model);
}

static void
tsr_panel_class_init (TsrPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = tsr_panel_set_property;
  object_class->dispose = tsr_panel_dispose;
  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL, TSR_TYPE_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), TSR_TYPE_COLUMN_LAYOUT);
}

static void
tsr_panel_init (TsrPanel *self)
{
}
