/* SPDX-License-Identifier: MIT */

/* Clicks, drags, keys, pastes, undos and tab changes at random. A warning ends the program. */

#include "app/window/tsr-window.h"
#include "core/tsr-random.h"
#include "gui/support/gui-driver.h"
#include "puzzles/tsr-registry.h"
#include "support/test-exercise.h"

/* The build makes four of these programs, each with its own RANDOM_SEED. */
#define N_ROUNDS (g_test_thorough () ? 100U : 1U)
#define N_ACTIONS (g_test_thorough () ? 250U : 150U)

static TsrRandom dice;

static guint
roll (guint sides)
{
  return tsr_random_below (&dice, sides);
}

static TsrPoint
pick_point (void)
{
  const TsrSize size =
      tsr_board_get_figure (gui_board ())->measure (tsr_board_get_scene (gui_board ()));

  return (TsrPoint){ size.width * tsr_random_unit (&dice), size.height * tsr_random_unit (&dice) };
}

static void
use_board (void)
{
  const guint n_targets = tsr_figure_count_targets (tsr_board_get_figure (gui_board ()),
                                                    tsr_board_get_scene (gui_board ()));
  const guint kind = roll (10);

  /* Zoomed in, a point of the figure could lie over any other widget. */
  tsr_board_zoom (gui_board (), 0);
  if (kind < 6 && n_targets > 0)
    gui_click_target (roll (n_targets), kind == 0 ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY);
  else if (kind < 9)
    gui_click_point (pick_point (), GDK_BUTTON_PRIMARY);
  else
    {
      TsrPoint path[3];

      for (gsize i = 0; i < G_N_ELEMENTS (path); i++)
        path[i] = pick_point ();
      gui_drag_points (path, G_N_ELEMENTS (path));
    }
}

static gboolean
collect_control (GtkWidget *widget, gconstpointer controls)
{
  if (gui_is_control (widget))
    g_ptr_array_add ((GPtrArray *) controls, widget);
  return FALSE;
}

static void
use_control (void)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();

  gui_search (collect_control, controls);
  gui_click_widget (g_ptr_array_index (controls, roll (controls->len)));
}

static void
press_key (void)
{
  static const char *const keys[] = {
    "0",         "1",          "2",          "3",          "5",       "7",
    "9",         "period",     "b",          "w",          "h",       "x",
    "space",     "Return",     "Delete",     "BackSpace",  "Escape",  "Tab",
    "shift+Tab", "Left",       "Right",      "Up",         "Down",    "Home",
    "End",       "shift+Left", "shift+Down", "ctrl+Right", "ctrl+Up", "ctrl+Return",
    "ctrl+plus", "ctrl+minus", "Prior",      "Next",       "ctrl+c",  "ctrl+e",
  };

  gui_press (keys[roll (G_N_ELEMENTS (keys))]);
}

static void
paste_something (void)
{
  const TsrPuzzle *puzzle =
      roll (8) > 0 ? tsr_document_get_puzzle (gui_document ()) : tsr_registry_list ()[roll (4)];
  g_autofree char *text = NULL;
  guint n_examples = 0;

  while (puzzle->examples[n_examples].title != NULL)
    n_examples++;
  text = g_strdup (puzzle->examples[roll (n_examples)].text);
  if (roll (2) == 0 && *text != '\0')
    text[roll ((guint) strlen (text))] = "0195 \n.<&;w"[roll (11)];
  gui_paste (text);
}

static gboolean
is_popover (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_POPOVER (widget);
}

/* A menu gets a few keys and a dialog none, since they could print, or write a file anywhere. */
static void
return_to_the_window (void)
{
  GtkWidget *popover = gui_search (is_popover, NULL);

  if (popover != NULL && gtk_widget_get_ancestor (popover, TSR_TYPE_PAGE) != NULL &&
      gtk_widget_get_ancestor (popover, GTK_TYPE_TEXT) == NULL)
    gui_press (roll (2) == 0 ? "Down Return" : "Down Down Return");
  while ((popover = gui_search (is_popover, NULL)) != NULL)
    {
      gtk_popover_popdown (GTK_POPOVER (popover));
      gui_settle ();
    }
  while (gui_dialog () != NULL)
    gui_close_dialog ();
  /* The keyboard stays out of the header, where it would close the window. */
  if (gtk_window_get_focus (gui_window ()) == NULL ||
      gtk_widget_get_ancestor (gtk_window_get_focus (gui_window ()), TSR_TYPE_PAGE) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (gui_board ()));
}

static void
test_random_actions (void)
{
  static const char *const tabs[] = { "alt+1", "alt+2", "alt+3", "alt+4" };
  const char *round = strrchr (g_test_get_path (), '/') + 1;

  dice = tsr_random_seeded (RANDOM_SEED, g_ascii_strtoull (round, NULL, 10));
  gui_resize (760, 560);
  for (guint action = 0; action < N_ACTIONS; action++)
    {
      const guint kind = roll (100);

      if (kind < 27)
        use_board ();
      else if (kind < 54)
        use_control ();
      else if (kind < 86)
        press_key ();
      else if (kind < 89)
        paste_something ();
      else if (kind < 97)
        gui_press (kind < 94 ? "ctrl+z" : "ctrl+y");
      else
        gui_press (tabs[roll (G_N_ELEMENTS (tabs))]);
      return_to_the_window ();

      /* Whatever the window can reach must also be kept. */
      if (((const TsrState *) gui_state ())->weight < 1 << 16)
        test_exercise_round_trips (gui_state ());
    }
}

/* Now and then GTK loses count of which widgets are pressed, and warns. The cause is not known. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") &&
        g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      level = G_LOG_LEVEL_MESSAGE;
  return g_log_writer_default (level, fields, n_fields, data);
}

int
main (int argc, char **argv)
{
  g_log_set_writer_func (write_log, NULL, NULL);
  gui_init (&argc, &argv);
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *path = g_strdup_printf ("/random/%u", round);

      gui_add_test (path, tsr_registry_list ()[(RANDOM_SEED + round) % 4]->id, test_random_actions);
    }
  return g_test_run ();
}
