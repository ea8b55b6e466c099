/* SPDX-License-Identifier: MIT */

#include "tsr-help.h"

#include "app/board/tsr-board.h"
#include "app/compat/tsr-dialog.h"
#include "app/compat/tsr-shortcuts.h"
#include "app/widgets/tsr-answer-view.h"
#include "core/tsr-i18n.h"
#include "puzzles/tsr-registry.h"
#include "render/tsr-subject.h"
#include "tsr-config.h"

#define SHORTCUTS_RESOURCE "/org/tessera/Tessera/tsr-shortcuts.ui"
#define EXAMPLE_HEIGHT 320

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

/* In a row, so that the keyboard and a screen reader start at the text. */
static void
add_section (AdwPreferencesPage *page, const char *title, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0, "css-classes", (const char *[]){ "prose", NULL }, NULL);

  adw_preferences_group_add (
      add_group (page, title),
      g_object_new (ADW_TYPE_PREFERENCES_ROW, "activatable", FALSE, "child", label, NULL));
}

static void
draw_example (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer runner)
{
  const TsrResult *result = tsr_runner_get_result (runner);
  g_autoptr (TsrCanvas) canvas = tsr_canvas_new (cr, tsr_board_get_palette ());

  if (result != NULL)
    tsr_figure_draw_in (tsr_subject_get_figure (&(TsrSubject){ .result = result }),
                        &(TsrScene){ result->state, result }, canvas,
                        (TsrRect){ 0, 0, width, height });
}

/* The puzzle's first example, solved and explained as the window would. */
static void
add_example (AdwPreferencesPage *page, const TsrPuzzle *puzzle)
{
  AdwPreferencesGroup *group = add_group (page, _ ("An Example"));
  g_autoptr (TsrState) state = tsr_puzzle_load_example (puzzle, 0);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", EXAMPLE_HEIGHT, "margin-bottom", 12,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  TsrRunner *runner = tsr_runner_new ();

  gtk_accessible_update_property (GTK_ACCESSIBLE (picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (puzzle->examples[0].title), -1);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_example, runner, g_object_unref);
  g_signal_connect_object (runner, "finished", G_CALLBACK (gtk_widget_queue_draw), picture,
                           G_CONNECT_SWAPPED);
  adw_preferences_group_add (group, picture);
  adw_preferences_group_add (group, g_object_new (TSR_TYPE_ANSWER_VIEW, "runner", runner, NULL));
  tsr_runner_start (runner, puzzle->operations[0], state, NULL);
}

static void
add_keys (AdwPreferencesPage *page, const TsrPuzzle *puzzle, GtkBuilder *shortcuts)
{
  AdwPreferencesGroup *group = add_group (page, _ ("Keyboard Shortcuts"));
  GObject *own_keys = gtk_builder_get_object (shortcuts, puzzle->id);

  if (own_keys != NULL)
    tsr_shortcuts_add_rows (group, G_MENU_MODEL (own_keys));
  tsr_shortcuts_add_rows (group, G_MENU_MODEL (gtk_builder_get_object (shortcuts, "board")));
}

void
tsr_help_show_rules (GtkWidget *parent, const TsrPuzzle *puzzle)
{
  g_autoptr (GtkBuilder) shortcuts = gtk_builder_new_from_resource (SHORTCUTS_RESOURCE);
  GtkWidget *dialog = tsr_dialog_new_with_pages (_ ("Help"), 720, 640);

  for (const TsrPuzzle *const *each = tsr_registry_list (); *each != NULL; each++)
    {
      AdwPreferencesPage *page =
          g_object_new (ADW_TYPE_PREFERENCES_PAGE, "name", (*each)->id, "title", _ ((*each)->title),
                        "icon-name", (*each)->icon_name, NULL);

      add_section (page, _ ("Rules"), _ ((*each)->rules));
      add_example (page, *each);
      add_section (page, _ ("Typing and Pasting"), _ ((*each)->input_help));
      add_keys (page, *each, shortcuts);
      tsr_dialog_add_page (dialog, page);
    }
  g_object_set (dialog, "visible-page-name", puzzle->id, NULL);
  tsr_dialog_present (dialog, parent);
}

void
tsr_help_show_shortcuts (GtkWidget *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SHORTCUTS_RESOURCE);

  tsr_dialog_present (
      tsr_shortcuts_create_dialog (G_MENU_MODEL (gtk_builder_get_object (builder, "shortcuts"))),
      parent);
}

void
tsr_help_show_about (GtkWidget *parent)
{
  tsr_dialog_present (g_object_new (tsr_dialog_get_about_type (), "application-name", "Tessera",
                                    "application-icon", TSR_APP_ID, "version", TSR_VERSION,
                                    "developer-name", _ ("The Tessera contributors"), "comments",
                                    _ ("Solve, explain and print four puzzles"), "license-type",
                                    GTK_LICENSE_MIT_X11,
                                    /* Translators: say here who or what made the translation. */
                                    "translator-credits", _ ("translator-credits"), NULL),
                      parent);
}
