/* SPDX-License-Identifier: MIT */

#include "tsr-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "tsr-config.h"

char *
tsr_paths_find_in_build (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *marker = NULL;

  if (folder == NULL)
    return NULL;
  marker = g_build_filename (folder, "..", "meson-info", NULL);
  return g_file_test (marker, G_FILE_TEST_IS_DIR) ? g_build_filename (folder, "..", name, NULL)
                                                  : NULL;
}

void
tsr_paths_init_locale (void)
{
  g_autofree char *uninstalled = tsr_paths_find_in_build ("po");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : TSR_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
