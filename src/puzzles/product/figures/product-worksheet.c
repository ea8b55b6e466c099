/* SPDX-License-Identifier: MIT */

/* The worked solution: the question, the idea, the steps and the answer, on one page. */

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/product/model/product-words.h"
#include "puzzles/product/operations/product-steps.h"

#define PAGE_WIDTH 620
#define MARGIN 20
#define TEXT_WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define TABLE_HEIGHT 400
#define MAX_ROW_HEIGHT 50
/* Everything but the rows of the table. */
#define PROSE_HEIGHT 410
#define SKETCH_WIDTH 76
#define GAUGE_WIDTH 70

typedef struct
{
  TsrCanvas *canvas;
  double y;
} Page;

static double
measure_row (const ProductSteps *steps)
{
  return MIN (MAX_ROW_HEIGHT, (double) TABLE_HEIGHT / MAX (steps->n_steps, 1));
}

static TsrSize
measure (const TsrScene *scene)
{
  const ProductSteps *steps = (const ProductSteps *) scene->result;

  return (TsrSize){ PAGE_WIDTH,
                    PROSE_HEIGHT + (steps != NULL ? steps->n_steps * measure_row (steps) : 0) };
}

/* Text that needs more than @room shrinks, so the page never overflows. */
static void
add_text (Page *page, const TsrTextStyle *style, double room, const char *text)
{
  page->y += tsr_canvas_paragraph (page->canvas, (TsrRect){ MARGIN, page->y, TEXT_WIDTH, room },
                                   style, text) +
             6;
}

static void
add_paragraph (Page *page, double room, const char *text)
{
  add_text (page, &(TsrTextStyle){ 14, page->canvas->palette->ink, FALSE, TSR_ALIGN_LEFT }, room,
            text);
}

static void
add_heading (Page *page, const char *text)
{
  page->y += 10;
  add_text (page, &(TsrTextStyle){ 16, page->canvas->palette->accent, TRUE, TSR_ALIGN_LEFT }, 24,
            text);
}

static void
add_formula (Page *page, const char *formula)
{
  TsrTextStyle style = { 18, page->canvas->palette->ink, TRUE, TSR_ALIGN_CENTER, TEXT_WIDTH };

  tsr_canvas_label (page->canvas, (TsrPoint){ PAGE_WIDTH / 2.0, page->y + 14 }, &style, formula);
  page->y += 32;
}

static void
add_question (Page *page, const ProductState *state)
{
  g_autofree char *question = product_words_question (state);

  add_text (page, &(TsrTextStyle){ 20, page->canvas->palette->ink, TRUE, TSR_ALIGN_LEFT }, 52,
            question);
}

static void
sketch_split (TsrCanvas *canvas, TsrRect area, const ProductStep *step, mpz_srcptr tallest)
{
  double pitch = area.width / step->split.n_parts;

  for (guint i = 0; i < step->split.n_parts; i++)
    {
      gboolean received = mpz_sgn (step->amount) > 0 && i == step->move.to;
      double height =
          MAX (0.5, area.height * product_integer_ratio (step->split.parts[i], tallest));

      cairo_rectangle (canvas->cr, area.x + i * pitch, area.y + area.height - height, 0.8 * pitch,
                       height);
      tsr_canvas_fill (canvas, canvas->palette->strong[received ? TSR_HUE_ORANGE : TSR_HUE_BLUE]);
    }
}

static char *
describe_step (const ProductStep *step)
{
  g_autofree char *amount = NULL;
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;

  if (mpz_sgn (step->amount) == 0)
    return g_strdup (C_ ("product", "Start"));

  amount = product_words_brief (step->amount, 10);
  from = product_words_brief (step[-1].split.parts[step->move.from], 10);
  to = product_words_brief (step[-1].split.parts[step->move.to], 10);
  /* Translators: an amount, and the sizes of two parts: "Move 1 from 9 to 3". */
  return g_strdup_printf (_ ("Move %s from %s to %s"), amount, from, to);
}

static void
add_step (Page *page, const ProductSteps *steps, const ProductStep *step)
{
  TsrCanvas *canvas = page->canvas;
  const ProductSplit *start = &steps->steps[0].split;
  double height = measure_row (steps);
  double left = MARGIN + SKETCH_WIDTH + 12;
  TsrRect gauge = { PAGE_WIDTH - MARGIN - GAUGE_WIDTH, page->y + height / 2 - 5, GAUGE_WIDTH, 10 };
  TsrTextStyle style = { MIN (12, 0.36 * height), canvas->palette->dim_ink, FALSE, TSR_ALIGN_LEFT,
                         gauge.x - left - 12 };
  g_autofree char *action = describe_step (step);
  g_autofree char *formula = product_words_split (&step->split);
  ProductMove extremes;
  PRODUCT_INTEGER (product);
  PRODUCT_INTEGER (best);

  product_split_find_move (start, &extremes);
  sketch_split (canvas, (TsrRect){ MARGIN, page->y + 4, SKETCH_WIDTH, height - 8 }, step,
                start->parts[extremes.from]);
  tsr_canvas_label (canvas, (TsrPoint){ left, page->y + 0.28 * height }, &style, action);
  style.size *= 1.25;
  style.color = canvas->palette->ink;
  tsr_canvas_label (canvas, (TsrPoint){ left, page->y + 0.7 * height }, &style, formula);

  product_split_multiply (&step->split, product);
  product_split_multiply (&steps->steps[steps->n_steps - 1].split, best);
  tsr_canvas_rounded_rect (canvas, gauge, 0);
  tsr_canvas_stroke (canvas, canvas->palette->line, 1);
  cairo_rectangle (canvas->cr, gauge.x, gauge.y,
                   gauge.width * product_integer_ratio (product, best), gauge.height);
  tsr_canvas_fill (canvas, canvas->palette->strong[TSR_HUE_GREEN]);

  page->y += height;
  tsr_canvas_line (canvas, (TsrPoint){ MARGIN, page->y },
                   (TsrPoint){ PAGE_WIDTH - MARGIN, page->y });
  tsr_canvas_stroke (canvas, canvas->palette->line, 0.5);
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  const ProductSteps *steps = (const ProductSteps *) scene->result;
  Page page = { canvas, MARGIN };

  add_question (&page, (const ProductState *) scene->state);
  add_heading (&page, _ ("The Idea"));
  add_paragraph (
      &page, 60,
      _ ("Take two parts x and y, where x is at least 2 more than y, and move one unit from x to y. The sum stays the same, and their product grows:"));
  add_formula (&page, PRODUCT_LEVELLING_IDENTITY);
  if (steps == NULL)
    return;

  if (steps->n_steps > 0)
    add_heading (&page, _ ("The Steps"));
  for (guint i = 0; i < steps->n_steps; i++)
    add_step (&page, steps, &steps->steps[i]);

  page.y += 6;
  add_heading (&page, _ ("The Answer"));
  add_formula (&page, scene->result->headline);
  add_paragraph (&page, 76, scene->result->explanation);
}

static char *
caption (const TsrScene *scene)
{
  /* The page has its own answer. */
  return NULL;
}

const TsrFigure product_worksheet_figure = { .measure = measure, .draw = draw, .caption = caption };
