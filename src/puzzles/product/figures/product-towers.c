/* SPDX-License-Identifier: MIT */

/* Parts as towers of units: the best split for any k, and the split that is being levelled. */

#include "core/tsr-i18n.h"
#include "product-figure.h"
#include "puzzles/product/model/product-words.h"

#define MAX_RULED_UNITS 40
#define MAX_UNIT_HEIGHT 76
#define MAX_COLUMN_WIDTH 110
#define LABEL_HEIGHT 36
#define SKY_HEIGHT 30

typedef struct
{
  TsrRect area; /* the towers stand on its bottom edge, and the tallest reaches its top */
  guint n_columns;
  mpz_srcptr tallest;
} Skyline;

static Skyline
lay_out (TsrRect area, guint n_columns, mpz_srcptr tallest)
{
  Skyline skyline = { product_figure_below_heading (area), n_columns, tallest };
  double width = MIN (area.width, n_columns * MAX_COLUMN_WIDTH);
  double ground = area.y + area.height - LABEL_HEIGHT;
  double height = ground - skyline.area.y - SKY_HEIGHT;

  if (mpz_cmp_ui (tallest, MAX_RULED_UNITS) <= 0)
    height = MIN (height, MAX_UNIT_HEIGHT * mpz_get_d (tallest));

  skyline.area = (TsrRect){ area.x + (area.width - width) / 2, ground - height, width, height };
  return skyline;
}

static TsrRect
locate_tower (const Skyline *skyline, guint column, mpz_srcptr size)
{
  const TsrRect *area = &skyline->area;
  double pitch = area->width / skyline->n_columns;
  double height = area->height * product_integer_ratio (size, skyline->tallest);

  return (TsrRect){ area->x + (column + 0.12) * pitch, area->y + area->height - height,
                    0.76 * pitch, height };
}

static void
draw_block (TsrCanvas *canvas, TsrRect block, TsrHue hue)
{
  tsr_canvas_rounded_rect (canvas, block, MIN (4, block.height / 2));
  tsr_canvas_fill_and_stroke (canvas, canvas->palette->tint[hue], canvas->palette->strong[hue],
                              1.2);
}

static void
draw_tower (TsrCanvas *canvas, const Skyline *skyline, guint column, mpz_srcptr size, TsrHue hue)
{
  TsrRect tower = locate_tower (skyline, column, size);
  guint n_blocks = mpz_cmp_ui (skyline->tallest, MAX_RULED_UNITS) <= 0 ? mpz_get_ui (size) : 1;
  g_autofree char *label = product_words_brief (size, skyline->n_columns <= 5 ? 10 : 5);
  TsrTextStyle style = {
    .size = 20, .color = canvas->palette->ink, .bold = TRUE, .max_width = 1.2 * tower.width
  };

  for (guint i = 0; i < n_blocks && tower.height > 0; i++)
    {
      double height = tower.height / n_blocks;

      draw_block (canvas,
                  (TsrRect){ tower.x, tower.y + i * height, tower.width, MAX (height - 2.5, 1) },
                  hue);
    }

  tsr_canvas_label (canvas, (TsrPoint){ tsr_rect_center (tower).x, tower.y + tower.height + 18 },
                    &style, label);
}

static void
draw_rule (TsrCanvas *canvas, const Skyline *skyline, double share, TsrColor color)
{
  const TsrRect *area = &skyline->area;
  double y = area->y + (1 - share) * area->height;

  tsr_canvas_line (canvas, (TsrPoint){ area->x, y }, (TsrPoint){ area->x + area->width, y });
  tsr_canvas_stroke (canvas, color, 1.5);
}

static void
draw_count (TsrCanvas *canvas, const Skyline *skyline, guint column, const ProductGroup *group)
{
  TsrRect tower = locate_tower (skyline, column, group->size);
  g_autofree char *count = product_words_brief (group->count, 12);
  TsrTextStyle style = { .size = 20,
                         .color = canvas->palette->ink,
                         .max_width = 1.25 * tower.width };

  tsr_canvas_labelf (canvas, (TsrPoint){ tsr_rect_center (tower).x, tower.y - 16 }, &style,
                     "\u200e%s ×", count);
}

static void
draw_best (const TsrScene *scene, TsrCanvas *canvas, TsrRect area)
{
  const ProductState *state = (const ProductState *) scene->state;
  gboolean one_by_one = product_state_can_level (state);
  g_autofree char *sum = NULL;
  g_auto (ProductBest) best;
  Skyline skyline;
  guint column = 0;

  product_best_init (&best, state->n, state->k);
  sum = product_words_sum (&best, state->n);
  product_figure_draw_heading (canvas, area, _ ("The Best Split"), sum);
  skyline = lay_out (area, one_by_one ? mpz_get_ui (state->k) : best.n_groups,
                     best.groups[best.n_groups - 1].size);

  for (guint i = 0; i < best.n_groups; i++)
    {
      if (!one_by_one)
        draw_count (canvas, &skyline, column, &best.groups[i]);
      for (guint left = one_by_one ? mpz_get_ui (best.groups[i].count) : 1; left > 0; left--)
        draw_tower (canvas, &skyline, column++, best.groups[i].size,
                    i == 0 ? TSR_HUE_BLUE : TSR_HUE_TEAL);
    }

  draw_rule (canvas, &skyline, 0, canvas->palette->dim_ink);
}

const ProductPane product_towers_pane = { .draw = draw_best };

/* Over the start too, so that the scale holds still while the towers level out. */
static mpz_srcptr
find_tallest (const ProductSplit *start, const ProductSplit *split)
{
  mpz_srcptr tallest = split->parts[0];

  for (guint i = 0; i < split->n_parts; i++)
    {
      if (mpz_cmp (start->parts[i], tallest) > 0)
        tallest = start->parts[i];
      if (mpz_cmp (split->parts[i], tallest) > 0)
        tallest = split->parts[i];
    }

  return tallest;
}

static void
draw_suggestion (TsrCanvas *canvas,
                 const Skyline *skyline,
                 const ProductSplit *split,
                 ProductMove move)
{
  TsrRect from = locate_tower (skyline, move.from, split->parts[move.from]);
  TsrRect to = locate_tower (skyline, move.to, split->parts[move.to]);
  TsrPoint start = { tsr_rect_center (from).x, from.y - 6 };
  TsrPoint end = { tsr_rect_center (to).x, to.y - 6 };
  TsrColor color = canvas->palette->strong[TSR_HUE_ORANGE];
  double sky = from.y - SKY_HEIGHT + 4;
  double bend = MAX (sky + 12, end.y - 22);

  cairo_move_to (canvas->cr, start.x, start.y);
  cairo_curve_to (canvas->cr, start.x, sky - 14, end.x, sky - 14, end.x, bend);
  tsr_canvas_stroke (canvas, color, 2.5);
  tsr_canvas_arrow (canvas, (TsrPoint){ end.x, bend }, end, 2.5, color);
}

static void
draw_held_unit (TsrCanvas *canvas,
                const Skyline *skyline,
                const ProductSplit *split,
                const ProductOverlay *overlay)
{
  TsrRect unit = locate_tower (skyline, overlay->held, split->parts[overlay->held]);
  TsrTextStyle style = { .size = 14, .color = canvas->palette->ink, .bold = TRUE };

  unit.height = SKY_HEIGHT - 8;
  unit.y -= SKY_HEIGHT - 2;
  if (overlay->dragged)
    {
      unit.x = overlay->pointer.x - unit.width / 2;
      unit.y = overlay->pointer.y - unit.height / 2;
    }

  draw_block (canvas, unit, TSR_HUE_ORANGE);
  tsr_canvas_label (canvas, tsr_rect_center (unit), &style, "1");
}

static void
draw_levelling (const TsrScene *scene, TsrCanvas *canvas, TsrRect area)
{
  const ProductState *state = (const ProductState *) scene->state;
  const ProductOverlay *overlay = scene->overlay;
  g_autofree char *formula = NULL;
  gboolean uneven;
  ProductMove move;
  Skyline skyline;
  PRODUCT_SPLIT (start);
  PRODUCT_SPLIT (split);

  product_state_get_start (state, &start);
  product_state_get_split (state, &split);
  uneven = product_split_find_move (&split, &move);
  formula = product_words_split (&split);
  product_figure_draw_heading (canvas, area,
                               uneven ? _ ("Level the Parts") : _ ("The Parts Are Level"), formula);

  skyline = lay_out (area, split.n_parts, find_tallest (&start, &split));
  cairo_set_dash (canvas->cr, (double[]){ 5, 5 }, 2, 0);
  draw_rule (canvas, &skyline, product_integer_ratio (state->n, skyline.tallest) / split.n_parts,
             canvas->palette->dim_ink);
  cairo_set_dash (canvas->cr, NULL, 0, 0);

  for (guint i = 0; i < split.n_parts; i++)
    draw_tower (canvas, &skyline, i, split.parts[i], uneven ? TSR_HUE_BLUE : TSR_HUE_GREEN);
  draw_rule (canvas, &skyline, 0, canvas->palette->dim_ink);

  if (overlay != NULL && overlay->held < split.n_parts)
    draw_held_unit (canvas, &skyline, &split, overlay);
  else if (uneven)
    draw_suggestion (canvas, &skyline, &split, move);
}

static guint
count_targets (const ProductState *state)
{
  return mpz_get_ui (state->k);
}

static TsrRect
locate_target (const ProductState *state, TsrRect area, guint target)
{
  Skyline skyline = lay_out (area, count_targets (state), state->n);
  TsrRect column = product_figure_below_heading (area);

  column.width = skyline.area.width / skyline.n_columns;
  column.x = skyline.area.x + target * column.width;
  return column;
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  const ProductOverlay *overlay = scene->overlay;
  g_autofree char *size = NULL;
  PRODUCT_SPLIT (split);

  product_state_get_split ((const ProductState *) scene->state, &split);
  size = product_words_number (split.parts[target]);
  if (overlay != NULL && overlay->held == target)
    /* Translators: which part it is, and its size. */
    return g_strdup_printf (_ ("Part %u: %s, one unit picked up"), target + 1, size);

  /* Translators: which part it is, and its size. */
  return g_strdup_printf (_ ("Part %u: %s"), target + 1, size);
}

const ProductPane product_levelling_pane = { draw_levelling, count_targets, locate_target,
                                             describe_target };
