/* SPDX-License-Identifier: MIT */

#include "tsr-help.h"

#include <glib/gi18n.h>

#include "puzzles/tsr-registry.h"
#include "tsr-config.h"

static void
present (gpointer window, GtkWindow *parent)
{
  gtk_window_set_transient_for (window, parent);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_present (window);
}

static void
add_section (AdwPreferencesPage *page, const char *title, const char *text)
{
  GtkWidget *group = adw_preferences_group_new ();

  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (group), title);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                             g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                           PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "css-classes",
                                           (const char *[]){ "card", "prose", NULL }, NULL));
  adw_preferences_page_add (page, ADW_PREFERENCES_GROUP (group));
}

void
tsr_help_show_rules (GtkWindow *parent, const TsrPuzzle *puzzle)
{
  AdwPreferencesWindow *window =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Help"), "search-enabled", FALSE,
                    "default-width", 720, "default-height", 640, NULL);

  for (const TsrPuzzle *const *each = tsr_registry_list (); *each != NULL; each++)
    {
      AdwPreferencesPage *page =
          g_object_new (ADW_TYPE_PREFERENCES_PAGE, "name", (*each)->id, "title", _ ((*each)->title),
                        "icon-name", (*each)->icon_name, NULL);

      add_section (page, _ ("Rules"), _ ((*each)->rules));
      add_section (page, _ ("Typing and Pasting"), _ ((*each)->input_help));
      adw_preferences_window_add (window, page);
    }
  adw_preferences_window_set_visible_page_name (window, puzzle->id);
  present (window, parent);
}

void
tsr_help_show_shortcuts (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/tessera/Tessera/tsr-shortcuts.ui");

  present (gtk_builder_get_object (builder, "shortcuts"), parent);
}

void
tsr_help_show_about (GtkWindow *parent)
{
  present (g_object_new (
               ADW_TYPE_ABOUT_WINDOW, "application-name", "Tessera", "application-icon", TSR_APP_ID,
               "version", TSR_VERSION, "developer-name", _ ("The Tessera contributors"), "comments",
               _ ("Solve, explain and print four puzzles"), "license-type", GTK_LICENSE_MIT_X11,
               /* Translators: say here who or what made the translation. */
               "translator-credits", _ ("translator-credits"), NULL),
           parent);
}
