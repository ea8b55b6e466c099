/* SPDX-License-Identifier: MIT */

#include "gui/support/gui-driver.h"
#include "puzzles/product/operations/product-answer.h"

/* Counted row by row from the corner where c is everything. */
#define MAP_CELL(a, b) (((a) + (b)) * ((a) + (b) + 1) / 2 + (b))

static void
assert_text (const char *expected)
{
  g_autofree char *text = product_puzzle.serialize (gui_state ());

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_answer (const char *expected)
{
  g_autofree char *text = test_write (gui_result (), TSR_FORMAT_TEXT);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_enter_compare_export (void)
{
  const TsrPalette *palette = tsr_palette_get (FALSE, FALSE);

  assert_answer ("4 4 5\n");
  gui_fill ("n_entry", "10");
  assert_answer ("3 3 4\n");
  gui_wait_until (gui_shows ("3 × 3 × 4 = 36"));
  g_assert_cmpuint (gui_count_exported_pixels (palette->strong[TSR_HUE_ORANGE]), ==, 0);

  gui_click_target (MAP_CELL (1, 2), GDK_BUTTON_PRIMARY);
  assert_text ("10; split 1 + 2 + 7");
  g_assert_true (gui_shows ("1 × 2 × 7 = 14, which is 22 below the best."));
  gui_press ("Right Return");
  assert_text ("10; split 0 + 3 + 7");
  gui_press ("ctrl+z");
  assert_text ("10; split 1 + 2 + 7");
  gui_screenshot ("product");

  g_assert_cmpuint (gui_count_exported_pixels (palette->strong[TSR_HUE_ORANGE]), >, 100);
  g_assert_cmpuint (gui_count_exported_pixels (palette->tint[TSR_HUE_YELLOW]), >, 100);
  gui_click_target (0, GDK_BUTTON_SECONDARY);
  assert_text ("10");
}

static void
test_slider (void)
{
  g_assert_cmpfloat (gtk_range_get_value (GTK_RANGE (gui_find ("n_slider"))), ==, 12);
  gui_click ("n_slider");
  g_assert_cmpint (mpz_cmp_ui (((const ProductState *) gui_state ())->n, 50), >, 0);
  gui_press ("Home Right");
  assert_answer ("0 1 1\n");
  gui_press ("End");
  assert_answer ("333333333 333333333 333333334\n");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gui_find ("n_entry"))), ==, "1000000000");
  gui_screenshot ("product-largest");

  gui_press ("ctrl+z");
  assert_text ("13");
}

static void
test_limits (void)
{
  gui_fill ("n_entry", "-4");
  g_assert_true (gui_shows ("The input does not meet the constraints. n must be at least 1."));
  assert_text ("13");

  gui_fill ("n_entry", "10^40");
  g_assert_true (gui_shows ("n must be at most"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (gui_find ("n_entry"))), ==, "10^40");
  assert_text ("13");
  gui_screenshot ("product-refused");

  gui_click ("unbounded_switch");
  gui_wait_until (gui_shows ("The product has 119 digits."));
  g_assert_false (gui_shows ("constraints"));
  gui_click_text ("All Digits");
  gui_wait_until (gui_shows ("= 37037037037037037037037037037037037037037"));
  gui_screenshot ("product-unbounded");

  gui_click ("unbounded_switch");
  gui_wait_until (gui_shows ("n must be at most"));
  g_assert_true (gtk_switch_get_active (GTK_SWITCH (gui_find ("unbounded_switch"))));
}

static void
test_number_of_parts (void)
{
  gui_paste ("n = 20");
  gui_click ("more_button");
  assert_answer ("5 5 5 5\n");
  gui_fill ("k_entry", "2");
  assert_answer ("10 10\n");
  gui_click ("best_k_switch");
  gui_wait_until (((const ProductState *) gui_state ())->best_k);
  assert_answer ("2 3 3 3 3 3 3\n");
  gui_screenshot ("product-any");

  gui_click_text ("Chart");
  gui_click_target (4, GDK_BUTTON_PRIMARY);
  assert_text ("20; parts 5");
  gui_screenshot ("product-chart");
}

static void
test_levelling (void)
{
  g_autoptr (GBytes) pdf = NULL;
  g_auto (GStrv) pages = NULL;

  gui_click_text ("Levelling");
  gui_fill ("split_entry", "1 + 1 + 11");
  gui_drag_targets ((guint[]){ 2, 0 }, 2);
  assert_text ("13; split 2 + 1 + 10");
  gui_click_target (2, GDK_BUTTON_PRIMARY);
  gui_press ("Left Return");
  assert_text ("13; split 2 + 2 + 9");
  gui_screenshot ("product-levelling");

  gui_click ("step_button");
  assert_text ("13; split 3 + 2 + 8");
  gui_click ("stride_button");
  gui_click ("stride_button");
  g_assert_true (gui_shows ("4 × 4 × 5 = 80: no split does better."));
  gui_click ("restart_button");
  assert_text ("13; split 1 + 1 + 11");

  gui_click ("worksheet_button");
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  g_assert_cmpuint (g_strv_length (pages), ==, 1);
  test_assert_contains (pages[0], "Move 1 from 11 to 1");
}

/* A button that a key presses acts a moment later, by when there can be too many parts. */
static void
test_late_events (void)
{
  GtkWidget *stride_button;

  gui_click_text ("Levelling");
  stride_button = gui_find ("stride_button");
  gui_fill ("k_entry", "17");
  g_signal_emit_by_name (stride_button, "clicked");
  tsr_model_handle (gui_model (), &(TsrEvent){ TSR_EVENT_ACTIVATE, 400 });
  assert_text ("13; parts 17");
  g_assert_true (gui_shows ("Levelling works with up to 16 parts."));
}

static void
test_lesson (void)
{
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (GBytes) csv = NULL;
  g_auto (GStrv) pages = NULL;
  const char *table = "n,split,product\n12,3 3 3 3,81\n13,3 3 3 4,108\n";

  gui_fill ("split_entry", "4+4+5");
  gui_wait_until (gui_shows ("no split does better"));
  gui_fill ("split_entry", "4+4+4");
  gui_wait_until (gui_shows ("The parts add up to 12, but n is 13."));
  g_assert_false (gui_shows ("no split does better"));
  gui_fill ("split_entry", "6+7");
  gui_wait_until (gui_shows ("is 2, but k is 3"));

  gui_click ("best_k_switch");
  gui_fill ("split_entry", "6+7");
  gui_wait_until (gui_shows ("6 × 7 = 42, which is 66 below the best."));
  gui_restart (NULL);
  assert_text ("13; parts any; split 6 + 7");
  gui_fill ("split_entry", "3+3+3+2+2");
  gui_wait_until (gui_shows ("= 108: no split does better."));

  gui_fill ("lesson_first", "12");
  gui_fill ("lesson_count", "2");
  gui_click ("lesson_steps");
  gui_screenshot ("product-lesson");
  gui_click ("lesson_worksheet");
  pdf = gui_finish_export ("PDF");
  pages = test_read_pdf_pages (pdf);
  g_assert_cmpuint (g_strv_length (pages), ==, 1 + 1 + 2);
  test_assert_contains (pages[0], "Write 13 as a sum of whole numbers");
  g_assert_null (strstr (pages[0], "108"));
  test_assert_contains (pages[1], "108");
  test_assert_contains (pages[3], "The Steps");

  gui_click ("lesson_table");
  csv = gui_finish_export ("CSV");
  g_assert_cmpmem (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), table, strlen (table));
}

int
main (int argc, char **argv)
{
  gui_init (&argc, &argv);
  gui_add_test ("/product/enter-compare-export", "product", test_enter_compare_export);
  gui_add_test ("/product/slider", "product", test_slider);
  gui_add_test ("/product/limits", "product", test_limits);
  gui_add_test ("/product/number-of-parts", "product", test_number_of_parts);
  gui_add_test ("/product/levelling", "product", test_levelling);
  gui_add_test ("/product/late-events", "product", test_late_events);
  gui_add_test ("/product/lesson", "product", test_lesson);
  return g_test_run ();
}
