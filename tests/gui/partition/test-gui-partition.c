/* SPDX-License-Identifier: MIT */

#include "core/tsr-error.h"
#include "gui/support/gui-driver.h"
#include "puzzles/partition/operations/partition-operations.h"

#define ROOM_WIDTH 20
#define ROOM_HEIGHT 40

static const PartitionGrid *
get_grid (void)
{
  return &((const PartitionState *) gui_state ())->grid;
}

static gboolean
has_puzzle (const char *expected)
{
  g_autofree char *text = partition_puzzle.serialize (gui_state ());

  return g_str_equal (text, expected);
}

static const TsrResult *
get_shown (void)
{
  return tsr_board_get_scene (gui_board ())->result;
}

static void
paste (const char *text)
{
  const TsrState *before = gui_state ();

  gui_paste (text);
  gui_wait_until (gui_state () != before);
}

static void
test_enter_solve_export (void)
{
  const TsrPalette *palette = tsr_palette_get (FALSE, FALSE);
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (GBytes) png = NULL;
  g_autofree char *answer = NULL;

  g_assert_null (get_shown ());
  gui_screenshot ("partition-start");
  gui_fill ("rows_spin", "3");
  gui_fill ("columns_spin", "3");
  gui_fill ("groups_spin", "3");
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_type ("15679088");
  gui_click ("key-9");
  g_assert_true (has_puzzle ("156\n790\n889\n3"));
  g_assert_true (gui_shows ("The total, 53, does not divide by 3."));

  gui_click ("solve_button");
  g_assert_cmpint (((const TsrResult *) gui_result ())->verdict, ==, TSR_VERDICT_IMPOSSIBLE);
  gui_wait_until (gui_shows ("No solution"));
  gui_screenshot ("partition-none");

  gui_click_target (7, GDK_BUTTON_PRIMARY);
  gui_click ("key-0");
  g_assert_true (gui_shows ("each group needs 3 cells and a sum of 15"));
  g_assert_null (get_shown ());
  gui_click ("solve_button");
  answer = test_write (gui_result (), TSR_FORMAT_COMPACT);
  g_assert_cmpstr (answer, ==, "1a5a6b7c9a0b8c0c9b\n");
  gui_wait_until (gui_shows ("1 of 1"));
  g_assert_true (gui_shows ("a: 1 + 5 + 9 = 15"));
  g_assert_false (gtk_widget_is_sensitive (gui_find ("next_button")));

  png = gui_export ("PNG");
  image = test_decode_png (png);
  for (TsrHue hue = 0; hue < 3; hue++)
    g_assert_cmpuint (test_count_pixels (image, palette->tint[hue]), >,
                      cairo_image_surface_get_width (image) *
                          cairo_image_surface_get_height (image) / 8);
  g_assert_cmpuint (test_count_pixels (image, palette->tint[3]), <, 100);
}

/* Each is decided by one argument only, whichever thread is first. */
static void
test_reasons (void)
{
  static const struct
  {
    const char *name;
    const char *text;
    const char *words;
  } cases[] = {
    { "partition-reason-digits", "9000/0900/0090/0001 2", "of the digits from" },
    { "partition-reason-cell", "9945/9950/4500/5004 4", "holds the 9 in row 1, column 1" },
  };
  const TsrColor shade = tsr_palette_get (FALSE, FALSE)->tint[TSR_HUE_ORANGE];

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      paste (cases[i].text);
      g_assert_cmpuint (gui_count_exported_pixels (shade), <, 100);
      gui_click ("solve_button");
      gui_wait_until (gui_shows (cases[i].words));
      g_assert_cmpuint (gui_count_exported_pixels (shade), >, 1000);
      gui_screenshot (cases[i].name);
    }
}

static guint
get_number (const char *row)
{
  guint value;

  g_object_get (gui_find (row), "value", &value, NULL);
  return value;
}

static void
test_editing (void)
{
  paste ("12/34/56 2");
  gui_click ("clear_button");
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_type ("7.89");
  gui_press ("BackSpace");
  g_assert_true (has_puzzle ("7.\n80\n00\n2"));
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_type ("12");
  g_assert_true (has_puzzle ("1.\n20\n00\n2"));
  gui_press ("BackSpace BackSpace");
  gui_type ("78");
  gui_click ("hole_button");
  gui_click_target (1, GDK_BUTTON_SECONDARY);
  g_assert_true (has_puzzle ("70\n8.\n00\n2"));

  gui_click_target (5, GDK_BUTTON_PRIMARY);
  gui_press ("Delete x");
  gui_wait_until (gui_shows ("Type a digit"));
  g_assert_true (has_puzzle ("70\n8.\n0.\n2"));
  gui_click ("random_button");
  g_assert_cmpuint (get_grid ()->cells[3], ==, PARTITION_HOLE);
  g_assert_true (gui_shows ("each group needs 2 cells"));
  gui_press ("ctrl+z");
  g_assert_true (has_puzzle ("70\n8.\n0.\n2"));

  gui_fill ("rows_spin", "4096");
  gui_fill ("columns_spin", "4096");
  gui_wait_until (gui_shows ("cannot be more than"));
  g_assert_cmpuint (get_grid ()->columns, ==, 2);
  gui_wait_until (get_number ("columns_spin") == 2);
}

/* Digits edit the grid in Set mode and never in Play mode. */
static void
test_modes (void)
{
  paste ("156790809 3");
  gui_click ("solve_button");
  gui_result ();
  gui_click ("mode-1");
  g_assert_null (partition_result_get_grouping (get_shown ()));
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_type ("7");
  g_assert_true (has_puzzle ("156\n790\n809\n3"));

  gui_click ("mode-2");
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_type ("4");
  gui_click ("key-2");
  g_assert_true (has_puzzle ("426\n790\n809\n3"));
  gui_click ("mode-0");
  g_assert_cmpint (((const PartitionState *) gui_state ())->mode, ==, PARTITION_MODE_SOLVE);
  g_assert_null (get_shown ());
}

static gboolean
is_at (guint position)
{
  g_autofree char *expected = g_strdup_printf ("%u of 10", position);

  return g_str_equal (gtk_label_get_text (GTK_LABEL (gui_find ("position_label"))), expected);
}

static void
test_stepping (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GBytes) exported = NULL;
  g_autofree char *ninth = NULL;
  g_autofree char *again = NULL;

  paste ("777777777 3");
  gui_click_target (0, GDK_BUTTON_PRIMARY);
  gui_press ("Return");
  for (guint position = 1; position <= 10; position++)
    {
      gui_wait_until (is_at (position));
      g_assert_true (g_hash_table_add (seen, test_write (get_shown (), TSR_FORMAT_TEXT)));
      if (position == 9)
        ninth = test_write (get_shown (), TSR_FORMAT_TEXT);
      if (position % 2 == 1)
        gui_click ("next_button");
      else
        {
          gui_click_target (0, GDK_BUTTON_PRIMARY);
          gui_press ("Page_Down");
        }
    }
  g_assert_false (gtk_widget_is_sensitive (gui_find ("next_button")));

  gui_click ("previous_button");
  g_assert_true (is_at (9));
  again = test_write (get_shown (), TSR_FORMAT_TEXT);
  g_assert_cmpstr (again, ==, ninth);
  exported = gui_export ("Text");
  g_assert_cmpmem (g_bytes_get_data (exported, NULL), g_bytes_get_size (exported), ninth,
                   strlen (ninth));
}

static void
test_export_all (void)
{
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;

  paste ("777777777 3");
  gui_click ("solve_button");
  gui_wait_until (is_at (1));
  gui_press ("ctrl+e");
  gui_choose ("choice_row", "All Solutions");
  gui_capture ("partition-export-all");
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  test_assert_contains (pages[g_strv_length (pages) - 1], "Solution 10");
}

static void
test_labelled_grid (void)
{
  paste ("1a5a6b7c9a0c8c0b9b");
  gui_wait_until (gui_shows ("Group b is not connected"));
  gui_screenshot ("partition-check");
  gui_click ("solve_button");
  gui_wait_until (gui_shows ("1 of 1"));
}

/* A room of sevens and a room of twos. Each of 20 groups needs both, but the door between them is
 * 4 cells wide. No simple rule sees that, and no search comes to an end. */
static char
get_room_cell (guint row, guint column)
{
  if (column == ROOM_WIDTH)
    return row >= 18 && row < 22 ? "45"[row % 2] : '.';
  if (row % (ROOM_HEIGHT - 1) == 0 && column % (2 * ROOM_WIDTH) == 0)
    return '.';
  return column < ROOM_WIDTH ? '7' : '2';
}

static void
start_long_solve (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint row = 0; row < ROOM_HEIGHT; row++)
    {
      for (guint column = 0; column <= 2 * ROOM_WIDTH; column++)
        g_string_append_c (text, get_room_cell (row, column));
      g_string_append_c (text, '\n');
    }
  g_string_append (text, "20");
  paste (text->str);
  gui_click ("solve_button");
  gui_wait_until (gui_shows ("Stop"));
}

static void
test_edit_during_long_solve (void)
{
  TsrRunner *runner = tsr_document_get_runner (gui_document ());

  start_long_solve ();
  gui_screenshot ("partition-busy");
  gui_click_text ("Stop");
  g_assert_error (tsr_runner_get_error (runner), TSR_ERROR, TSR_ERROR_STOPPED);
  g_assert_false (gui_shows ("No solution"));

  gui_click ("solve_button");
  gui_click_target (1, GDK_BUTTON_PRIMARY);
  g_assert_true (tsr_runner_is_running (runner));
  gui_type ("3");
  g_assert_cmpuint (get_grid ()->cells[1], ==, 3);
  g_assert_false (tsr_runner_is_running (runner));

  gui_wait_until (tsr_runner_count_workers () == 0);
  gui_settle ();
  g_assert_null (tsr_runner_get_result (runner));
  g_assert_null (tsr_runner_get_error (runner));
  g_assert_null (get_shown ());
}

static void
test_examples (void)
{
  for (guint i = 0; partition_puzzle.examples[i].title != NULL; i++)
    {
      g_autofree char *name = g_strdup_printf ("partition-example-%u", i);

      tsr_document_edit (gui_document (), tsr_puzzle_load_example (&partition_puzzle, i));
      gui_click ("solve_button");
      g_assert_true (gui_result () == get_shown ());
      gui_screenshot (name);
    }
}

static void
test_large_grid (void)
{
  guint64 first;

  gui_fill ("rows_spin", "260");
  gui_fill ("columns_spin", "260");
  gui_fill ("groups_spin", "26");
  tsr_document_edit (gui_document (), partition_state_with_random_digits (gui_state (), 1));
  gui_screenshot ("partition-large-unsolved");
  gui_click ("solve_button");
  g_assert_cmpuint (partition_result_get_grouping (gui_result ())->n_groups, ==, 26);
  gui_wait_until (gui_shows ("Solution 1"));
  gui_screenshot ("partition-large");
  first = ((const PartitionAnswer *) get_shown ())->fingerprint;
  gui_click ("next_button");
  gui_wait_until (gui_shows ("Solution 2"));
  g_assert_cmpuint (((const PartitionAnswer *) get_shown ())->fingerprint, !=, first);

  /* Escape ends the quiet count, and a count that is asked for can be stopped. */
  gui_press ("Escape");
  gui_click ("count_button");
  gui_wait_until (gui_shows ("Stop"));
  gui_press ("Escape");
  g_assert_true (gui_shows ("Solution 2"));
  tsr_board_zoom (gui_board (), 6);
  gui_screenshot ("partition-large-zoomed");
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/partition/enter-solve-export", "partition", test_enter_solve_export);
  gui_add_test ("/partition/reasons", "partition", test_reasons);
  gui_add_test ("/partition/editing", "partition", test_editing);
  gui_add_test ("/partition/modes", "partition", test_modes);
  gui_add_test ("/partition/stepping", "partition", test_stepping);
  gui_add_test ("/partition/export-all", "partition", test_export_all);
  gui_add_test ("/partition/labelled-grid", "partition", test_labelled_grid);
  gui_add_test ("/partition/edit-during-long-solve", "partition", test_edit_during_long_solve);
  gui_add_test ("/partition/examples", "partition", test_examples);
  gui_add_test ("/partition/large-grid", "partition", test_large_grid);
  return g_test_run ();
}
