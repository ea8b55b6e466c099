/* SPDX-License-Identifier: MIT */

#include "puzzles/product/figures/product-figure.h"
#include "puzzles/product/operations/product-steps.h"
#include "support/test-support.h"

static GBytes *
export_subject (const TsrSubject *subject, TsrFormat format)
{
  return test_export (subject,
                      &(TsrExportSettings){ .format = format, .width = 420, .pages.per_page = 1 });
}

/* Every target is inside the picture, can be hit, and is told apart by its name. */
static void
assert_targets_work (const TsrScene *scene)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  TsrSize size = product_figure.measure (scene);
  guint n_targets = product_figure.count_targets (scene);

  g_assert_cmpuint (n_targets, >, 0);
  for (guint target = 0; target < n_targets; target += 1 + n_targets / 40)
    {
      TsrPoint center = tsr_rect_center (product_figure.locate_target (scene, target));

      g_assert_true (tsr_rect_contains ((TsrRect){ 0, 0, size.width, size.height }, center));
      g_assert_cmpuint (tsr_figure_pick (&product_figure, scene, center), ==, target);
      g_assert_true (g_hash_table_add (names, product_figure.describe_target (scene, target)));
    }
}

static void
test_every_view (void)
{
  static const char *const texts[] = {
    "1",
    "2; split 0 0 2",
    "13; split 1 2 10",
    "31",
    "1e9",
    "1; parts 1",
    "5; parts 16",
    "40; parts 17",
    "7; parts 1e9",
    "1e9; parts any",
    "9^1000; unbounded",
    "9^1000; parts 16; unbounded",
  };
  TsrColor paper = tsr_palette_get (FALSE, FALSE)->background;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    for (guint view = 0; product_view_names[view] != NULL; view++)
      {
        g_autoptr (TsrOptions) options =
            tsr_options_new ("picture", product_view_names[view], NULL);
        g_autoptr (TsrState) state = test_read (&product_puzzle, texts[i], options);
        g_autoptr (GBytes) png = export_subject (&(TsrSubject){ .state = state }, TSR_FORMAT_PNG);
        g_autoptr (cairo_surface_t) image = test_decode_png (png);

        g_assert_cmpuint (test_count_pixels (image, paper) + 500, <,
                          420 * cairo_image_surface_get_height (image));
        assert_targets_work (&(TsrScene){ .state = state, .upright = i % 2 });
      }
}

/* Also where the map is only a sample, as it is above 30. */
static void
test_map_has_the_best_split (void)
{
  for (guint n = 3; n < 70; n++)
    {
      g_autofree char *text = g_strdup_printf ("%u", n);
      g_autoptr (ProductState) state = (ProductState *) test_read (&product_puzzle, text, NULL);
      guint n_level = 0;

      for (guint target = 0; target < product_map_pane.count_targets (state); target++)
        {
          g_autoptr (ProductState) chosen =
              (ProductState *) product_map_pane.choose_target (state, target);

          g_assert_cmpuint (chosen->split.n_parts, ==, 3);
          n_level += !product_split_find_move (&chosen->split, &(ProductMove){ 0 });
        }

      g_assert_cmpuint (n_level, >=, 1);
    }
}

static void
assert_worksheet_says (const char *text, const char *fragment)
{
  g_autoptr (TsrState) state = test_read (&product_puzzle, text, NULL);
  TsrSubject subject = { .state = state, .operation = &product_steps_operation };
  g_autoptr (GBytes) pdf = export_subject (&subject, TSR_FORMAT_PDF);
  g_auto (GStrv) pages = test_read_pdf_pages (pdf);

  g_assert_cmpuint (g_strv_length (pages), ==, 1);
  test_assert_contains (pages[0], fragment);
  test_assert_contains (pages[0], "The Answer");
}

static void
test_worksheet (void)
{
  assert_worksheet_says ("split 1 2 10", "Move 1 from 10 to 1");
  assert_worksheet_says ("split 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 160", "Move 10 from 20 to 0");
  assert_worksheet_says ("9^1000; parts 16; unbounded", "The Steps");
  assert_worksheet_says ("1000; parts any", "Threes are best");
}

static void
test_chart_shows_ties (void)
{
  static const char *const cases[][2] = { { "13", "k = 4 and k = 5, which tie" },
                                          { "4", "k = 1 and k = 2, which tie" },
                                          { "14", "at k = 5\n" },
                                          { "1", "at k = 1\n" } };
  g_autoptr (TsrOptions) options = tsr_options_new ("picture", "parts", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TsrState) state = test_read (&product_puzzle, cases[i][0], options);
      g_autoptr (GBytes) pdf = test_export (&(TsrSubject){ .state = state },
                                            &(TsrExportSettings){ .format = TSR_FORMAT_PDF });
      g_auto (GStrv) pages = test_read_pdf_pages (pdf);

      test_assert_contains (pages[0], cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/product/figure/every-view", test_every_view);
  g_test_add_func ("/product/figure/map", test_map_has_the_best_split);
  g_test_add_func ("/product/figure/worksheet", test_worksheet);
  g_test_add_func ("/product/figure/chart-shows-ties", test_chart_shows_ties);
  return g_test_run ();
}
