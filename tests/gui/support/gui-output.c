/* SPDX-License-Identifier: MIT */

/* Exports and screenshots. */

#include <gdk/x11/gdkx.h>

#include "app/export/tsr-export-dialog.h"
#include "gui-private.h"

#define NARROW_WIDTH 360

/* With no portal, a GtkFileDialog shows the old chooser, which has no other interface. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

gboolean
gui_chooser_is_in (const char *path)
{
  g_autoptr (GFile) folder =
      GTK_IS_FILE_CHOOSER (gui_top_window ())
          ? gtk_file_chooser_get_current_folder (GTK_FILE_CHOOSER (gui_top_window ()))
          : NULL;

  return folder != NULL && g_strcmp0 (g_file_peek_path (folder), path) == 0;
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

void
gui_choose_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GtkWindow) chooser = NULL;

  gui_wait_until (GTK_IS_FILE_CHOOSER (gui_top_window ()));
  chooser = g_object_ref (gui_top_window ());
  gui_focus_top_window ();
  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), path);
  else
    gtk_file_chooser_set_file (GTK_FILE_CHOOSER (chooser), file, NULL);

  /* The chooser looks at the folder in the background, and ignores its button until it is done. */
  gui_wait_until (has_chosen (GTK_FILE_CHOOSER (chooser), file));
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
  gui_wait_until (gui_top_window () != chooser);
  gui_settle ();
}

G_GNUC_END_IGNORE_DEPRECATIONS

GBytes *
gui_finish_export (const char *format_label)
{
  static guint n_exports;
  g_autofree char *name = g_strdup_printf ("export-%u", n_exports++);
  g_autofree char *path = test_scratch_path (name);
  g_autofree char *ending =
      g_ascii_strdown (strstr (format_label, "Text") != NULL ? "txt" : format_label, -1);
  g_autofree char *full_path = g_strconcat (path, ".", ending, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (full_path);
  g_autoptr (GError) error = NULL;
  GBytes *bytes;

  gui_choose ("format_row", format_label);
  gui_wait_until (gtk_widget_is_sensitive (gui_find ("save_button")));
  gui_click ("save_button");
  /* Without the ending, which the app has to add. */
  gui_choose_file (path);
  gui_wait_until (!TSR_IS_EXPORT_DIALOG (gui_top_window ()));
  gui_focus_top_window ();

  bytes = g_file_load_bytes (file, NULL, NULL, &error);
  g_assert_no_error (error);
  return bytes;
}

GBytes *
gui_export (const char *format_label)
{
  gui_wait_until (gui_dialog () == NULL);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (gui_window ()), "win.export", NULL));
  return gui_finish_export (format_label);
}

guint
gui_count_exported_pixels (TsrColor color)
{
  g_autoptr (GBytes) png = gui_export ("PNG");
  g_autoptr (cairo_surface_t) image = test_decode_png (png);

  return test_count_pixels (image, color);
}

void
gui_capture (const char *name)
{
  const char *folder = g_getenv ("TESSERA_SCREENSHOTS");
  Display *display = gui_xdo ()->xdpy;
  g_autoptr (cairo_surface_t) surface = NULL;
  g_autofree char *path = NULL;
  XWindowAttributes place;
  TsrPoint frame;
  XImage *image;

  if (folder == NULL || gui_top_window () == NULL)
    return;
  gui_settle ();
  gdk_display_sync (gdk_display_get_default ());
  /* From the root window, so that open menus show too. */
  XGetWindowAttributes (display, gui_get_xid (GTK_NATIVE (gui_top_window ())), &place);
  /* With no compositor, GTK draws a frame in place of the shadow. */
  gtk_native_get_surface_transform (GTK_NATIVE (gui_top_window ()), &frame.x, &frame.y);
  image = XGetImage (display, DefaultRootWindow (display), MAX (place.x, 0) + (int) frame.x,
                     MAX (place.y, 0) + (int) frame.y, (guint) (place.width - 2 * frame.x),
                     (guint) (place.height - 2 * frame.y), AllPlanes, ZPixmap);
  surface =
      cairo_image_surface_create_for_data ((guchar *) image->data, CAIRO_FORMAT_RGB24, image->width,
                                           image->height, image->bytes_per_line);
  g_mkdir_with_parents (folder, 0755);
  path = g_strdup_printf ("%s/%s.png", folder, name);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_finish (surface);
  XDestroyImage (image);
}

static void
capture_variant (const char *name, const char *variant)
{
  g_autofree char *full_name = g_strconcat (name, "-", variant, NULL);

  gui_settle ();
  gui_capture (full_name);
}

void
gui_screenshot (const char *name)
{
  GtkWidget *window = GTK_WIDGET (gui_window ());
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  const int width = gtk_widget_get_width (window);
  const int height = gdk_surface_get_height (surface);
  int least_width;

  if (g_getenv ("TESSERA_SCREENSHOTS") != NULL)
    {
      xdo_move_mouse (gui_xdo (), 1500, 1100, 0);
      capture_variant (name, "light");
      adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                          ADW_COLOR_SCHEME_FORCE_DARK);
      capture_variant (name, "dark");
      adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                          ADW_COLOR_SCHEME_DEFAULT);
      gui_resize (NARROW_WIDTH, 760);
      capture_variant (name, "narrow");
      gui_resize (width, height);
    }

  /* With a breakpoint, the header of a wide window does not tell how narrow it can be. */
  gtk_widget_measure (ADW_CHECK_VERSION (1, 4, 0)
                          ? gui_find ("tabs")
                          : adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)),
                      GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  g_assert_cmpint (least_width, <=, NARROW_WIDTH);
}
