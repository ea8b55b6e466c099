/* SPDX-License-Identifier: MIT */

#include "tsr-settings.h"

#include "core/tsr-paths.h"
#include "tsr-config.h"

GSettings *
tsr_settings_get (void)
{
  static GSettings *settings;
  g_autofree char *folder = NULL;
  g_autoptr (GSettingsSchemaSource) source = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (settings != NULL)
    return settings;

  /* Neither the build tree nor a private prefix is on GLib's search path. */
  folder = tsr_paths_find ("src/app", TSR_SCHEMA_DIR);
  source = g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, TSR_APP_ID, FALSE);
  settings =
      schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (TSR_APP_ID);
  return settings;
}

void
tsr_settings_bind_all (gpointer object, const char *prefix)
{
  guint n_pspecs;
  g_autofree GParamSpec **pspecs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &n_pspecs);
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (tsr_settings_get (), "settings-schema", &schema, NULL);
  for (guint i = 0; i < n_pspecs; i++)
    {
      g_autofree char *key = g_strconcat (prefix, "-", pspecs[i]->name, NULL);

      if (g_settings_schema_has_key (schema, key))
        g_settings_bind (tsr_settings_get (), key, object, pspecs[i]->name,
                         G_SETTINGS_BIND_NO_SENSITIVITY);
    }
}
