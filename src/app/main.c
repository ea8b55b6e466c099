/* SPDX-License-Identifier: MIT */

#include <glib-unix.h>

#include "app/window/tsr-application.h"
#include "app/window/tsr-preferences.h"
#include "core/tsr-paths.h"

static gboolean
quit_on_signal (gpointer application)
{
  tsr_application_terminate (application);
  return G_SOURCE_REMOVE;
}

int
main (int argc, char **argv)
{
  g_autoptr (TsrApplication) application = NULL;

  tsr_paths_init_locale ();
  tsr_preferences_apply_language ();
  g_set_application_name ("Tessera");
  application = tsr_application_new ();
  g_unix_signal_add (SIGTERM, quit_on_signal, application);
  g_unix_signal_add (SIGINT, quit_on_signal, application);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
