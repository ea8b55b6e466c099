/* SPDX-License-Identifier: MIT */

#include "test-support.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <math.h>

#include "core/tsr-error.h"

static char *scratch_folder;

static void
remove_scratch_folder (void)
{
  test_remove_tree (scratch_folder);
}

char *
test_scratch_path (const char *name)
{
  return g_build_filename (scratch_folder, name, NULL);
}

/* G_TEST_OPTION_ISOLATE_DIRS leaks, and hides the system's icons and schemas too. */
static void
isolate_folders (void)
{
  static const char *const folders[] = { "HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME",
                                         "XDG_DATA_HOME", "XDG_CONFIG_HOME" };

  scratch_folder = g_dir_make_tmp ("tessera-test-XXXXXX", NULL);
  g_assert_nonnull (scratch_folder);
  g_assert_cmpint (atexit (remove_scratch_folder), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = test_scratch_path (folders[i]);

      g_mkdir (path, 0700);
      g_setenv (folders[i], path, TRUE);
    }
}

void
test_init (int *argc, char ***argv)
{
  isolate_folders ();
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_unsetenv ("LANGUAGE");
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, NULL);
}

char *
test_data_path (const char *name)
{
  return g_build_filename (TEST_SOURCE_DIR, "tests", "data", name, NULL);
}

GPtrArray *
test_read_table (const char *name, gboolean has_header)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *path = test_data_path (name);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (guint i = has_header ? 1 : 0; lines[i] != NULL; i++)
    if (*lines[i] != '\0')
      g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

TsrState *
test_read (const TsrPuzzle *puzzle, const char *text, const TsrOptions *options)
{
  g_autoptr (GError) error = NULL;
  TsrState *state = tsr_puzzle_read (puzzle, text, -1, options, NULL, &error);

  if (state == NULL)
    g_error ("“%.200s” was refused: %s", text, error->message);
  return state;
}

TsrResult *
test_run (const TsrOperation *operation, const TsrState *state, const TsrOptions *options)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  TsrJob job = { .operation = operation, .state = state, .options = options, .budget = budget };
  g_autoptr (GError) error = NULL;
  TsrResult *result;

  g_assert_true (tsr_options_limit_budget (options, budget, NULL));
  result = tsr_job_run (&job, &error);
  g_assert_no_error (error);
  return result;
}

GBytes *
test_export (const TsrSubject *subject, const TsrExportSettings *settings)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = tsr_export_to_bytes (subject, settings, budget, &error);

  g_assert_no_error (error);
  return bytes;
}

static char *
bytes_to_string (GBytes *bytes)
{
  const gsize size = g_bytes_get_size (bytes);

  return g_strndup (size > 0 ? g_bytes_get_data (bytes, NULL) : "", size);
}

char *
test_write (const TsrResult *result, TsrFormat format)
{
  g_autoptr (GBytes) bytes =
      test_export (&(TsrSubject){ .result = result }, &(TsrExportSettings){ .format = format });

  return bytes_to_string (bytes);
}

static cairo_status_t
read_png_bytes (void *stream, unsigned char *data, unsigned int length)
{
  gsize n_read = 0;

  g_input_stream_read_all (stream, data, length, &n_read, NULL, NULL);
  return n_read == length ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_READ_ERROR;
}

cairo_surface_t *
test_decode_png (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_png_bytes, stream);

  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

guint
test_count_pixels (cairo_surface_t *image, TsrColor color)
{
  const guchar *data = cairo_image_surface_get_data (image);
  guint count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++)
      {
        guint32 pixel;

        memcpy (&pixel, data + y * cairo_image_surface_get_stride (image) + 4 * x, sizeof pixel);
        count += fabs (((pixel >> 16) & 0xff) - 255 * color.red) < 4 &&
                 fabs (((pixel >> 8) & 0xff) - 255 * color.green) < 4 &&
                 fabs ((pixel & 0xff) - 255 * color.blue) < 4;
      }
  return count;
}

int
test_run_program (const char *const *argv, GBytes *input, char **out, char **err)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GBytes) out_bytes = NULL;
  g_autoptr (GBytes) err_bytes = NULL;
  g_autoptr (GError) error = NULL;

  process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);
  g_subprocess_communicate (process, input != NULL ? input : nothing, NULL, &out_bytes, &err_bytes,
                            &error);
  g_assert_no_error (error);

  if (out != NULL)
    *out = bytes_to_string (out_bytes);
  if (err != NULL)
    *err = bytes_to_string (err_bytes);
  if (!g_subprocess_get_if_exited (process) ||
      g_subprocess_get_exit_status (process) == TEST_SANITIZER_STATUS)
    g_error ("%s crashed: %s", argv[0], bytes_to_string (err_bytes));
  return g_subprocess_get_exit_status (process);
}

GStrv
test_read_pdf_pages (GBytes *bytes)
{
  g_autofree char *text = NULL;

  g_assert_cmpint (test_run_program ((const char *[]){ "pdftotext", "-layout", "-", "-", NULL },
                                     bytes, &text, NULL),
                   ==, 0);
  /* Each page ends in a form feed. */
  g_assert_true (g_str_has_suffix (text, "\f"));
  text[strlen (text) - 1] = '\0';
  return g_strsplit (*text != '\0' ? text : " ", "\f", -1);
}

int
test_run_cli (const char *arguments, const char *input, char **out, char **err)
{
  g_autofree char *program = g_shell_quote (TEST_BUILD_DIR "/src/tessera-cli");
  g_autofree char *command = g_strconcat (program, " ", arguments, NULL);
  g_autoptr (GBytes) bytes = input != NULL ? g_bytes_new (input, strlen (input)) : NULL;
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  return test_run_program ((const char *const *) argv, bytes, out, err);
}

void
test_assert_contains (const char *text, const char *fragment)
{
  if (text == NULL || strstr (text, fragment) == NULL)
    g_error ("“%s” is not in “%s”", fragment, text != NULL ? text : "NULL");
}

void
test_assert_refused (const TsrPuzzle *puzzle, const char *text, const char *fragment)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TsrState) state = tsr_puzzle_read (puzzle, text, -1, NULL, NULL, &error);

  if (state != NULL)
    g_error ("“%.200s” was not refused", text);
  g_assert_error (error, TSR_ERROR, TSR_ERROR_INPUT);
  test_assert_contains (error->message, fragment);
}

void
test_remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      test_remove_tree (child);
    }
  g_remove (path);
}

const TsrOperation *
test_find_operation (const TsrPuzzle *puzzle, const char *option)
{
  for (guint i = 0; puzzle->operations[i] != NULL; i++)
    if (g_strcmp0 (puzzle->operations[i]->option, option) == 0)
      return puzzle->operations[i];
  g_error ("No operation of %s has the option %s", puzzle->id, option);
}
