/* SPDX-License-Identifier: MIT */

#include "tsr-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "tsr-config.h"

char *
tsr_paths_find (const char *in_build, const char *in_prefix)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder =
      g_path_get_dirname (program != NULL ? program : TSR_PREFIX "/bin/tessera");
  g_autofree char *root = g_path_get_dirname (folder);
  g_autofree char *build_marker = g_build_filename (root, "meson-info", NULL);
  g_autofree char *beside = g_canonicalize_filename (
      g_file_test (build_marker, G_FILE_TEST_IS_DIR) ? in_build : in_prefix, root);

  return g_file_test (beside, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&beside)
                                                  : g_canonicalize_filename (in_prefix, TSR_PREFIX);
}

char *
tsr_paths_dup_locale (void)
{
  return tsr_paths_find ("po", TSR_LOCALE_DIR);
}

void
tsr_paths_init_locale (void)
{
  g_autofree char *folder = tsr_paths_dup_locale ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
tsr_paths_dup_cache (void)
{
  return g_build_filename (g_get_user_cache_dir (), "tessera", NULL);
}
