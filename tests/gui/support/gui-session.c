/* SPDX-License-Identifier: MIT */

/* Starts the app, gives each test a fresh window, and waits for things. */

#include <glib/gstdio.h>

#include "app/window/tsr-application.h"
#include "app/window/tsr-settings.h"
#include "app/window/tsr-window.h"
#include "core/tsr-paths.h"
#include "gui-private.h"
#include "puzzles/tsr-registry.h"

/* Only a hang should reach it, even under a sanitizer on a busy machine. */
#define WAIT_LIMIT (120 * G_TIME_SPAN_SECOND)

typedef struct
{
  const char *puzzle_id;
  void (*run) (void);
} GuiTest;

static GApplication *application;
static GtkWindow *window;
static xdo_t *xdo;

void
gui_init (int *argc, char ***argv)
{
  const char *language = g_getenv ("TESSERA_TEST_LANGUAGE");

  test_init (argc, argv);
  g_setenv ("LANGUAGE", language != NULL ? language : "en", TRUE);
  tsr_paths_init_locale ();

  application = G_APPLICATION (tsr_application_new ());
  g_assert_true (g_application_register (application, NULL, NULL));
  g_application_hold (application);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-font-name", "Cantarell 11", "gtk-decoration-layout", ":close", NULL);
  xdo = xdo_new (NULL);
  g_assert_nonnull (xdo);
}

xdo_t *
gui_xdo (void)
{
  return xdo;
}

static void
handle_pending_events (void)
{
  /* An animation could keep the loop busy for ever. */
  for (guint i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
    ;
}

void
gui_wait_step (gint64 start, const char *condition)
{
  if (g_get_monotonic_time () - start > WAIT_LIMIT)
    {
      gui_capture ("timeout");
      g_error ("Waited in vain for: %s", condition);
    }
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

/* Motion events and layout both wait for the next frame. */
static void
wait_for_frame (GtkWindow *top)
{
  g_autoptr (GtkWindow) alive = g_object_ref (top);
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (top)));
  const gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
  gui_wait_until (!gtk_widget_get_mapped (GTK_WIDGET (alive)) ||
                  gdk_frame_clock_get_frame_counter (clock) > frame);
}

void
gui_settle (void)
{
  XSync (xdo->xdpy, False);
  gdk_display_sync (gdk_display_get_default ());
  handle_pending_events ();
  if (gui_top_window () != NULL)
    wait_for_frame (gui_top_window ());
  handle_pending_events ();
}

static void
open_window (void)
{
  g_application_activate (application);
  gui_wait_until (gtk_application_get_windows (GTK_APPLICATION (application)) != NULL);
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  gui_wait_until (gtk_widget_get_mapped (GTK_WIDGET (window)) &&
                  gtk_widget_get_width (GTK_WIDGET (window)) > 0);
  gui_focus_top_window ();
}

static gboolean
is_panel (GtkWidget *widget, gconstpointer data)
{
  return TSR_IS_PANEL (widget);
}

static void
close_window (void)
{
  gpointer panel = gui_search (is_panel, NULL);
  gpointer document = gui_document ();
  gpointer model = gui_model ();

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  g_object_add_weak_pointer (document, &document);
  g_object_add_weak_pointer (model, &model);
  if (panel != NULL)
    g_object_add_weak_pointer (panel, &panel);
  xdo_move_mouse (xdo, 1500, 1100, 0);
  gui_settle ();
  while (gui_top_window () != NULL)
    gtk_window_destroy (gui_top_window ());

  gui_wait_until (window == NULL);
  gui_wait_until (panel == NULL);
  gui_wait_until (model == NULL);
  tsr_application_close_session (TSR_APPLICATION (application));
  gui_wait_until (document == NULL);
  gui_wait_until (tsr_runner_count_workers () == 0);
}

void
gui_restart (void (*while_closed) (void))
{
  close_window ();
  if (while_closed != NULL)
    while_closed ();
  open_window ();
}

static void
run_test (gconstpointer data)
{
  const GuiTest *test = data;
  g_autofree char *state_folder = g_build_filename (g_get_user_state_dir (), "tessera", NULL);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  test_remove_tree (state_folder);
  g_object_get (tsr_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (tsr_settings_get (), keys[i]);
  g_settings_set_string (tsr_settings_get (), "tab", test->puzzle_id);
  g_settings_set_boolean (tsr_settings_get (), "partition-welcomed", TRUE);

  open_window ();
  test->run ();
  close_window ();
}

void
gui_add_test (const char *path, const char *puzzle_id, void (*test) (void))
{
  const GuiTest entry = { puzzle_id, test };

  g_test_add_data_func_full (path, g_memdup2 (&entry, sizeof entry), run_test, g_free);
}

GtkWindow *
gui_window (void)
{
  return window;
}

TsrSession *
gui_session (void)
{
  return tsr_window_get_session (TSR_WINDOW (window));
}

TsrModel *
gui_model (void)
{
  return tsr_page_get_model (tsr_window_get_page (TSR_WINDOW (window)));
}

TsrDocument *
gui_document (void)
{
  return tsr_model_get_document (gui_model ());
}

TsrBoard *
gui_board (void)
{
  return tsr_page_get_board (tsr_window_get_page (TSR_WINDOW (window)));
}

gconstpointer
gui_state (void)
{
  return tsr_document_get_state (gui_document ());
}

gconstpointer
gui_result (void)
{
  TsrRunner *runner = tsr_document_get_runner (gui_document ());

  gui_wait_until (!tsr_runner_is_running (runner));
  gui_settle ();
  return tsr_runner_get_result (runner);
}

void
gui_wait_for_text (const char *expected)
{
  for (const gint64 start = g_get_monotonic_time ();; gui_wait_step (start, expected))
    {
      const TsrState *state = gui_state ();
      g_autofree char *text = state->puzzle->serialize (state);

      if (g_str_equal (text, expected))
        return;
    }
}
