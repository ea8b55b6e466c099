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
