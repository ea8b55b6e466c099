/* SPDX-License-Identifier: MIT */

#include "core/tsr-random.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/operations/partition-operations.h"
#include "support/test-support.h"

/* Square blocks of @block cells a side, on a grid of zeros. */
static TsrState *
make_blocks (guint side, guint block)
{
  const guint per_row = side / block;
  g_autofree guint8 *cells = g_new0 (guint8, (gsize) side * side);
  PartitionState *state = partition_state_new (
      &(PartitionGrid){ side, side, per_row * per_row, cells }, PARTITION_MODE_SOLVE, NULL);
  guint32 *labels = g_new (guint32, (gsize) side * side);

  for (guint cell = 0; cell < side * side; cell++)
    labels[cell] = cell / side / block * per_row + cell % side / block;
  partition_state_take_labels (state, labels);
  return &state->base;
}

/* Groups grow at random from many seeds, which gives some of them a dozen neighbours. */
static void
test_neighbors_differ_in_hue (void)
{
  enum
  {
    SIDE = 40,
    N_CELLS = SIDE * SIDE
  };
  static const guint8 cells[N_CELLS];
  const PartitionGrid grid = { SIDE, SIDE, 1, cells };
  TsrRandom random = tsr_random_seeded (3, 0);

  for (guint round = 0; round < 20; round++)
    {
      g_autoptr (PartitionGrouping) grouping = NULL;
      guint32 labels[N_CELLS];
      guint neighbors[4];

      for (guint cell = 0; cell < N_CELLS; cell++)
        {
          const guint from = tsr_random_below (&random, 2) ? 1 : SIDE;
          const gboolean can_join = from == 1 ? cell % SIDE > 0 : cell >= SIDE;

          labels[cell] = can_join && tsr_random_below (&random, 2 + round) > 0 ? labels[cell - from]
                                                                               : 7 * cell;
        }
      grouping = partition_grouping_new (&grid, labels);
      for (guint cell = 0; cell < N_CELLS; cell++)
        {
          const PartitionGroup *group = &grouping->groups[grouping->labels[cell]];

          g_assert_cmpuint (group->name, ==, labels[cell]);
          g_assert_cmpuint (labels[group->middle_cell], ==, labels[cell]);
          g_assert_cmpuint (group->hue, <, TSR_N_HUES);
          for (guint i = partition_grid_get_neighbors (&grid, cell, neighbors); i-- > 0;)
            g_assert_true (labels[neighbors[i]] == labels[cell] ||
                           grouping->groups[grouping->labels[neighbors[i]]].hue != group->hue);
        }
    }
}

static void
test_targets (void)
{
  g_autoptr (TsrState) state = test_read (&partition_puzzle, "12./.30 2", NULL);
  g_autoptr (TsrResult) result = test_run (&partition_solve_operation, state, NULL);
  const TsrScene scene = { .state = state, .result = result };
  g_autofree char *digit = partition_figure.describe_target (&scene, 4);
  g_autofree char *hole = partition_figure.describe_target (&scene, 2);

  g_assert_cmpstr (digit, ==, "Row 2, column 2: 3, group b");
  g_assert_cmpstr (hole, ==, "Row 1, column 3: hole");
  for (guint cell = 0; cell < 6; cell++)
    g_assert_cmpuint (partition_figure.pick_target (
                          &scene, tsr_rect_center (partition_figure.locate_target (&scene, cell))),
                      ==, cell);
  g_assert_cmpuint (partition_figure.pick_target (&scene, (TsrPoint){ -1, 20 }), ==, TSR_NO_TARGET);
  g_assert_cmpuint (partition_figure.pick_target (&scene, (TsrPoint){ 1e12, 20 }), ==,
                    TSR_NO_TARGET);
}

/* A window on the point where four groups meet, at each level of detail. */
static void
test_levels_of_detail (void)
{
  static const struct
  {
    double pixels;
    PartitionDetail detail;
  } levels[] = { { 0.4, PARTITION_DETAIL_OVERVIEW },
                 { 5, PARTITION_DETAIL_OVERVIEW },
                 { 16, PARTITION_DETAIL_DIGITS },
                 { 50, PARTITION_DETAIL_FULL } };
  const TsrPalette *palette = tsr_palette_get (FALSE, FALSE);
  g_autoptr (TsrState) state = make_blocks (1000, 500);
  g_autoptr (TsrResult) result = test_run (&partition_check_operation, state, NULL);
  const PartitionGrid *grid = partition_result_get_grid (result);
  const TsrSize size = partition_measure_grid (grid);

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 400);
      cairo_t *cr = cairo_create (image);
      g_autoptr (TsrCanvas) canvas = tsr_canvas_new (cr, palette);
      PartitionView view;

      cairo_translate (cr, 200, 200);
      cairo_scale (cr, levels[i].pixels / PARTITION_CELL_SIZE,
                   levels[i].pixels / PARTITION_CELL_SIZE);
      cairo_translate (cr, -size.width / 2, -size.height / 2);
      view = partition_view_start (canvas, grid);
      g_assert_cmpint (view.detail, ==, levels[i].detail);
      g_assert_cmpfloat (view.end_row - view.first_row, <=, 400 / levels[i].pixels + 2);

      partition_figure.draw (&(TsrScene){ .state = state, .result = result }, canvas);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      cairo_destroy (cr);
      for (TsrHue hue = 0; hue < 4; hue++)
        g_assert_cmpuint (test_count_pixels (image, palette->tint[hue]), >, 200 * 200 / 2);
      g_assert_cmpuint (test_count_pixels (image, palette->ink), >, 700);
    }
}

static GStrv
export_pdf (const TsrOperation *operation, const char *puzzle, const char *limit)
{
  g_autoptr (TsrState) state = test_read (&partition_puzzle, puzzle, NULL);
  g_autoptr (TsrOptions) options =
      tsr_options_new ("format", "pdf", limit != NULL ? "limit" : NULL, limit, NULL);
  g_autoptr (GBytes) pdf =
      test_export (&(TsrSubject){ .state = state, .operation = operation, .options = options },
                   &(TsrExportSettings){ .format = TSR_FORMAT_PDF, .pages.per_page = 4 });

  return test_read_pdf_pages (pdf);
}

static void
test_pdf (void)
{
  g_auto (GStrv) one = export_pdf (&partition_solve_operation, "156790809 3", NULL);
  g_auto (GStrv) all = export_pdf (&partition_all_operation, "777777777 3", NULL);
  g_auto (GStrv) some = export_pdf (&partition_all_operation, "777777777 3", "5");
  g_auto (GStrv) none = export_pdf (&partition_all_operation, "777777777 2", NULL);

  g_assert_cmpuint (g_strv_length (one), ==, 1);
  test_assert_contains (one[0], "a sum of 15");
  test_assert_contains (one[0], "8");
  g_assert_cmpuint (g_strv_length (all), ==, 3);
  test_assert_contains (all[0], "10 solutions");
  test_assert_contains (all[2], "Solution 10");
  g_assert_cmpuint (g_strv_length (some), ==, 2);
  test_assert_contains (some[0], "The first 5 solutions");
  test_assert_contains (none[0], "No solution");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/partition/draw/neighbors-differ-in-hue", test_neighbors_differ_in_hue);
  g_test_add_func ("/partition/draw/targets", test_targets);
  g_test_add_func ("/partition/draw/levels-of-detail", test_levels_of_detail);
  g_test_add_func ("/partition/draw/pdf", test_pdf);
  return g_test_run ();
}
