/* SPDX-License-Identifier: MIT */

#pragma once

#include "app/board/tsr-board.h"
#include "app/panels/tsr-panel.h"
#include "core/model/tsr-session.h"
#include "support/test-support.h"

G_BEGIN_DECLS

/* Drives the real window, in this process, with real pointer and key events from the X server.
 * Each call returns once the window has handled the event. */

void gui_init (int *argc, char ***argv);
/* Adds a test that runs in a fresh window on the tab of @puzzle_id, and that fails if the window
 * or its model is not finalised afterwards. */
void gui_add_test (const char *path, const char *puzzle_id, void (*test) (void));

/* Closes the window and opens a new one, as a restart does. @while_closed can be NULL. */
void gui_restart (void (*while_closed) (void));

GtkWindow *gui_window (void);
/* The newest window that is showing: a dialog, or else the main one. */
GtkWindow *gui_top_window (void);
/* The newest dialog, which a newer libadwaita shows within a window, or NULL. */
GtkWidget *gui_dialog (void);
/* Whether that is a question or an error. */
gboolean gui_is_asking (void);
void gui_close_dialog (void);
TsrSession *gui_session (void);
/* Of the document that is showing. */
TsrModel *gui_model (void);
TsrDocument *gui_document (void);
TsrBoard *gui_board (void);
gconstpointer gui_state (void);
/* Waits for the main runner to finish, and returns its result. */
gconstpointer gui_result (void);

/* Waits until the tab's puzzle, as text, is @expected. */
void gui_wait_for_text (const char *expected);

/* The mapped widget with this template id or name, in any open window; waits for it to appear. */
GtkWidget *gui_find (const char *id);
/* Whether a mapped label has @text in it. */
gboolean gui_shows (const char *text);

typedef gboolean (*GuiMatchFunc) (GtkWidget *widget, gconstpointer data);
/* The first mapped widget that matches, newer windows first, or NULL. */
GtkWidget *gui_search (GuiMatchFunc match, gconstpointer data);
/* The same, but at or below @widget. */
GtkWidget *gui_search_below (GtkWidget *widget, GuiMatchFunc match, gconstpointer data);
GtkWidget *gui_find_text (const char *text);
/* The same, but within the widget @id. */
GtkWidget *gui_find_text_in (const char *id, const char *text);

GtkWidget *gui_first_mode_button (void);
/* Whether it is a part of the page that takes input now. */
gboolean gui_is_control (GtkWidget *widget);

/* Scrolls the widget into view first. */
void gui_click (const char *id);
void gui_click_widget (GtkWidget *widget);
/* Clicks the mapped label that reads @text: a button, a menu item or a row of an open list. */
void gui_click_text (const char *text);
/* Waits for a question, clicks the button that reads @text, and waits for it to close. */
void gui_answer (const char *text);
void gui_click_target (guint target, guint button);
/* Points are in the units of the board's figure. */
void gui_click_point (TsrPoint point, guint button);
void gui_drag_points (const TsrPoint *points, guint n_points);
void gui_drag_targets (const guint *targets, guint n_targets);
/* Drag and drop, from the widget of @source to the middle of @to. */
void gui_drag_widget (GtkDragSource *source, GtkWidget *to);
/* The steps of any other drag. With no @widget the pointer leaves the window. */
void gui_hold (GtkWidget *widget);
void gui_hover (GtkWidget *widget);
void gui_release (void);
/* Turns the wheel over the middle of @widget; up is negative. */
void gui_scroll (GtkWidget *widget, int steps, gboolean with_control);
/* Picks the item that reads @text in a combo row or a drop-down. */
void gui_choose (const char *id, const char *text);
/* Keys as xdotool names them, split by spaces: "Tab ctrl+z Return". */
void gui_press (const char *keys);
void gui_type (const char *text);
/* Clicks the entry or spin button in the widget @id, and types over its text. */
void gui_type_over (const char *id, const char *text);
/* The same, and then presses Enter. */
void gui_fill (const char *id, const char *text);
/* Puts @text on the clipboard and pastes it on the board. */
void gui_paste (const char *text);
/* As when it is named on the command line. */
void gui_open (const char *path);
void gui_resize (int width, int height);
void gui_resize_window (GtkWindow *window, int width, int height);

/* Exports the first choice through the dialog and the file chooser. @format_label is "PNG", "PDF"…
 */
GBytes *gui_export (const char *format_label);
/* Exports a PNG, and counts its pixels of @color. */
guint gui_count_exported_pixels (TsrColor color);
/* Finishes an export dialog that is already open. */
GBytes *gui_finish_export (const char *format_label);

/* Answers the file chooser that is opening. */
void gui_choose_file (const char *path);
gboolean gui_chooser_is_in (const char *path);

/* Handles events for a moment. */
void gui_settle (void);
void gui_wait_step (gint64 start, const char *condition);

#define gui_wait_until(condition)                                                                  \
  do                                                                                               \
    {                                                                                              \
      const gint64 wait_start = g_get_monotonic_time ();                                           \
      while (!(condition))                                                                         \
        gui_wait_step (wait_start, #condition);                                                    \
    }                                                                                              \
  while (0)

/* With TESSERA_SCREENSHOTS set to a folder, saves NAME-light.png, NAME-dark.png and
 * NAME-narrow.png there. Otherwise it only asserts that the window fits in 360 px. */
void gui_screenshot (const char *name);

/* Saves only NAME.png, of the newest window as it is. */
void gui_capture (const char *name);

G_END_DECLS
