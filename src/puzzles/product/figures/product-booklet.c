/* SPDX-License-Identifier: MIT */

#include "product-booklet.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/product/model/product-words.h"
#include "puzzles/product/operations/product-range.h"
#include "puzzles/product/operations/product-steps.h"

#define TASKS_ON_PAGE 10
#define ROWS_ON_PAGE 32

static guint
count_pages (const ProductRange *range, guint per_page)
{
  return (range->count + per_page - 1) / per_page;
}

/* A line to write on, from @start to @end of the width of @row, in the order of reading. */
static void
draw_blank (TsrCanvas *canvas, TsrRect row, double start, double end, const char *label)
{
  const gboolean is_mirrored = tsr_language_is_right_to_left ();
  const TsrTextStyle style = { 11, canvas->palette->dim_ink, FALSE,
                               is_mirrored ? TSR_ALIGN_RIGHT : TSR_ALIGN_LEFT,
                               0.4 * (end - start) * row.width };
  const double origin = is_mirrored ? row.x + row.width : row.x;
  const double way = is_mirrored ? -1 : 1;
  const double y = row.y + 0.75 * row.height;
  const double width = tsr_canvas_label (
      canvas, (TsrPoint){ origin + way * start * row.width, y - 5 }, &style, label);

  tsr_canvas_line (canvas, (TsrPoint){ origin + way * (start * row.width + width + 6), y },
                   (TsrPoint){ origin + way * end * row.width, y });
  tsr_canvas_stroke (canvas, canvas->palette->dim_ink, 0.6);
}

static void
draw_tasks (const TsrResult *result, guint page, TsrCanvas *canvas, TsrRect area)
{
  const ProductRange *range = (const ProductRange *) result;
  const TsrTextStyle style = { .size = 12, .color = canvas->palette->ink, .align = TSR_ALIGN_LEFT };
  TsrRect row = { area.x, area.y, area.width, area.height / (TASKS_ON_PAGE + 0.7) };

  /* Translators: where a pupil writes their name on a worksheet. */
  draw_blank (canvas, (TsrRect){ row.x, row.y, row.width, 0.5 * row.height }, 0, 0.6,
              C_ ("worksheet", "Name"));
  row.y += 0.7 * row.height;
  for (guint i = page * TASKS_ON_PAGE; i < MIN (range->count, (page + 1) * TASKS_ON_PAGE);
       i++, row.y += row.height)
    {
      g_autoptr (TsrResult) answer = product_range_solve (range, i, &product_solve_operation, NULL);
      g_autofree char *question = NULL;

      g_return_if_fail (answer != NULL);
      question = product_words_question ((const ProductState *) answer->state);
      tsr_canvas_paragraph (canvas, (TsrRect){ row.x, row.y, row.width, 0.4 * row.height }, &style,
                            question);
      draw_blank (canvas, row, 0, 0.6, _ ("Best split"));
      draw_blank (canvas, row, 0.65, 1, _ ("Product"));
    }
}

static void
draw_row (TsrCanvas *canvas, TsrRect row, gboolean is_heading, const char *sum, const char *product)
{
  const TsrTextStyle style = { 11, canvas->palette->ink, is_heading, TSR_ALIGN_LEFT,
                               0.48 * row.width };

  tsr_canvas_label (canvas, (TsrPoint){ row.x, row.y + row.height / 2 }, &style, sum);
  tsr_canvas_label (canvas, (TsrPoint){ row.x + row.width / 2, row.y + row.height / 2 }, &style,
                    product);
  tsr_canvas_line (canvas, (TsrPoint){ row.x, row.y + row.height },
                   (TsrPoint){ row.x + row.width, row.y + row.height });
  tsr_canvas_stroke (canvas, is_heading ? canvas->palette->ink : canvas->palette->line, 0.5);
}

static void
draw_table (const TsrResult *result, guint page, TsrCanvas *canvas, TsrRect area)
{
  const ProductRange *range = (const ProductRange *) result;
  TsrRect row = { area.x, area.y, area.width, area.height / (ROWS_ON_PAGE + 1) };

  draw_row (canvas, row, TRUE, _ ("Best split"), C_ ("table heading", "Product"));
  for (guint i = page * ROWS_ON_PAGE; i < MIN (range->count, (page + 1) * ROWS_ON_PAGE); i++)
    {
      g_autoptr (TsrResult) answer = product_range_solve (range, i, &product_solve_operation, NULL);
      g_autofree char *sum = NULL;

      g_return_if_fail (answer != NULL);
      sum = product_words_sum (&((const ProductAnswer *) answer)->best,
                               ((const ProductState *) answer->state)->n);
      row.y += row.height;
      draw_row (canvas, row, FALSE, sum, answer->headline);
    }
}

static void
draw_solution (const TsrResult *result, guint index, TsrCanvas *canvas, TsrRect area)
{
  g_autoptr (TsrResult) steps =
      product_range_solve ((const ProductRange *) result, index, &product_steps_operation, NULL);
  TsrScene scene = { .result = steps };
  TsrRect place;

  g_return_if_fail (steps != NULL);
  scene.state = steps->state;
  place = tsr_figure_fit (&product_worksheet_figure, &scene, area, &(double){ 0 });
  place.y = area.y;
  tsr_figure_draw_in (&product_worksheet_figure, &scene, canvas, place);
}

void
product_booklet_fill (const TsrResult *result, TsrBooklet *booklet)
{
  const ProductRange *range = (const ProductRange *) result;

  tsr_booklet_set_default_title (booklet, _ ("The Largest Product"));
  if (!range->is_table)
    tsr_booklet_add_section (
        booklet, &(TsrSection){ NULL, count_pages (range, TASKS_ON_PAGE), 1, draw_tasks });
  tsr_booklet_add_section (booklet,
                           &(TsrSection){ range->is_table ? NULL : _ ("Answer Key"),
                                          count_pages (range, ROWS_ON_PAGE), 1, draw_table });
  if (range->has_steps)
    tsr_booklet_add_section (
        booklet, &(TsrSection){ _ ("Worked Solution"), range->count, 1, draw_solution });
}
