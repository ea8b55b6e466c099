/* SPDX-License-Identifier: MIT */

/* How far levelling has raised the product, and why the next move raises it again. */

#include "core/tsr-i18n.h"
#include "product-figure.h"
#include "puzzles/product/model/product-words.h"

#define GAUGE_PITCH 86
#define GAUGE_HEIGHT 28
#define SIDE_ROOM 20

static void
draw_gauge (TsrCanvas *canvas,
            TsrRect row,
            const char *name,
            const ProductSplit *split,
            mpz_srcptr best,
            TsrHue hue)
{
  const TsrPalette *palette = canvas->palette;
  TsrTextStyle style = {
    .size = 18, .color = palette->dim_ink, .align = TSR_ALIGN_LEFT, .max_width = 0.3 * row.width
  };
  TsrRect track = { row.x, row.y + 32, row.width, GAUGE_HEIGHT };
  g_autofree char *value = NULL;
  PRODUCT_INTEGER (product);

  product_split_multiply (split, product);
  value = product_words_magnitude (product, PRODUCT_MAX_SHOWN_DIGITS);
  tsr_canvas_label (canvas, (TsrPoint){ row.x, row.y + 14 }, &style, name);
  style = (TsrTextStyle){ 21, palette->ink, TRUE, TSR_ALIGN_RIGHT, 0.68 * row.width };
  tsr_canvas_label (canvas, (TsrPoint){ row.x + row.width, row.y + 14 }, &style, value);

  tsr_canvas_rounded_rect (canvas, track, 6);
  tsr_canvas_fill_and_stroke (canvas, palette->surface, palette->line, 1);
  track.width *= product_integer_ratio (product, best);
  if (track.width > 0)
    {
      tsr_canvas_rounded_rect (canvas, track, MIN (6, track.width / 2));
      tsr_canvas_fill_and_stroke (canvas, palette->tint[hue], palette->strong[hue], 1.2);
    }
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas, TsrRect area)
{
  const ProductState *state = (const ProductState *) scene->state;
  TsrTextStyle style = { .size = 19, .color = canvas->palette->ink };
  g_autofree char *reason = NULL;
  ProductMove move;
  PRODUCT_SPLIT (start);
  PRODUCT_SPLIT (split);
  PRODUCT_SPLIT (level);
  PRODUCT_INTEGER (best);

  product_state_get_start (state, &start);
  product_state_get_split (state, &split);
  product_split_set_level (&level, state->n, split.n_parts);
  product_split_multiply (&level, best);

  area = product_figure_draw_heading (canvas, area, _ ("Watch the Product Rise"),
                                      PRODUCT_LEVELLING_IDENTITY);
  area = tsr_rect_inset (area, SIDE_ROOM);
  /* Translators: three bars show the product at the start, now and at its best. */
  draw_gauge (canvas, area, C_ ("product", "Start"), &start, best, TSR_HUE_ORANGE);
  area.y += GAUGE_PITCH;
  draw_gauge (canvas, area, C_ ("product", "Now"), &split, best, TSR_HUE_BLUE);
  area.y += GAUGE_PITCH;
  draw_gauge (canvas, area, C_ ("product", "Best"), &level, best, TSR_HUE_GREEN);
  area.y += GAUGE_PITCH + 12;
  area.height -= 3 * GAUGE_PITCH;

  if (product_split_find_move (&split, &move))
    reason = product_words_move (&split, move);
  else
    reason = g_strdup (_ ("No two parts differ by more than 1, so no move can raise the product."));
  tsr_canvas_paragraph (canvas, area, &style, reason);
}

const ProductPane product_progress_pane = { .draw = draw };
