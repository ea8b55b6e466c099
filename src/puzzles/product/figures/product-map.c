/* SPDX-License-Identifier: MIT */

/* Every split into three parts as one cell of a triangle, where the nearer a corner, the larger
 * that part. For a large n the cells are an even sample. */

#include <math.h>

#include "core/tsr-i18n.h"
#include "product-figure.h"
#include "puzzles/product/model/product-words.h"

/* A multiple of three, so that the middle cell of a sample is a best split. */
#define MAX_STEPS 30
#define MAX_LABELLED_STEPS 16
#define MAX_PITCH 90
#define LEGEND_HEIGHT 34
#define MIN_FULL_HEIGHT 450
#define CORNER_ROOM 14
#define ROW_HEIGHT 0.8660254037844386

typedef struct
{
  guint steps; /* from one corner to another */
  double pitch;
  TsrPoint top;
} Map;

static guint
count_steps (const ProductState *state)
{
  return mpz_cmp_ui (state->n, MAX_STEPS) < 0 ? mpz_get_ui (state->n) : MAX_STEPS;
}

static guint
count_targets (const ProductState *state)
{
  guint steps = count_steps (state);

  return (steps + 1) * (steps + 2) / 2;
}

/* Then the heading and the legend make way for the cells. */
static gboolean
is_cramped (TsrRect area)
{
  return area.height < MIN_FULL_HEIGHT;
}

static Map
lay_out (const ProductState *state, TsrRect area)
{
  Map map = { count_steps (state) };

  if (!is_cramped (area))
    {
      area = product_figure_below_heading (area);
      area.height -= LEGEND_HEIGHT;
    }
  map.pitch = MIN ((area.width - 2 * CORNER_ROOM) / (map.steps + 1), MAX_PITCH);
  map.pitch = MIN (map.pitch, (area.height - CORNER_ROOM) / (ROW_HEIGHT * (map.steps + 1)));
  map.top = tsr_rect_center (area);
  map.top.y -= map.pitch * ROW_HEIGHT * map.steps / 2;
  return map;
}

/* Cells go row by row from the top corner, where c is everything. */
static void
find_cell (guint target, guint *row, guint *column)
{
  for (*row = 0; target > *row; (*row)++)
    target -= *row + 1;
  *column = target;
}

static void
get_cell_split (const ProductState *state, guint target, ProductSplit *split)
{
  guint steps = count_steps (state);
  guint row, column;

  find_cell (target, &row, &column);
  split->n_parts = 3;
  mpz_mul_ui (split->parts[0], state->n, row - column);
  mpz_fdiv_q_ui (split->parts[0], split->parts[0], steps);
  mpz_mul_ui (split->parts[1], state->n, row);
  mpz_fdiv_q_ui (split->parts[1], split->parts[1], steps);
  mpz_sub (split->parts[2], state->n, split->parts[1]);
  mpz_sub (split->parts[1], split->parts[1], split->parts[0]);
}

static TsrPoint
locate_steps (const Map *map, double a, double b)
{
  return (TsrPoint){ map->top.x + map->pitch * (b - a) / 2,
                     map->top.y + map->pitch * ROW_HEIGHT * (a + b) };
}

static TsrPoint
locate_cell (const Map *map, guint target)
{
  guint row, column;

  find_cell (target, &row, &column);
  return locate_steps (map, row - column, column);
}

static TsrRect
locate_target (const ProductState *state, TsrRect area, guint target)
{
  Map map = lay_out (state, area);
  TsrPoint center = locate_cell (&map, target);
  double height = map.pitch * ROW_HEIGHT;

  return (TsrRect){ center.x - map.pitch / 2, center.y - height / 2, map.pitch, height };
}

static void
trace_hexagon (TsrCanvas *canvas, TsrPoint center, double width)
{
  double radius = width / (2 * ROW_HEIGHT);

  cairo_new_sub_path (canvas->cr);
  for (guint corner = 0; corner < 6; corner++)
    cairo_line_to (canvas->cr, center.x + radius * sin (corner * G_PI / 3),
                   center.y + radius * cos (corner * G_PI / 3));
  cairo_close_path (canvas->cr);
}

static TsrColor
shade (const TsrPalette *palette, double share)
{
  TsrColor faint = tsr_color_mix (palette->background, palette->tint[TSR_HUE_BLUE], 0.4);

  /* Squared, to spread out the flat top of the hill. */
  return tsr_color_mix (faint, palette->strong[TSR_HUE_BLUE], (share + share * share) / 2);
}

static void
mark_best (TsrCanvas *canvas, TsrPoint center, double width)
{
  const TsrPalette *palette = canvas->palette;

  trace_hexagon (canvas, center, width);
  tsr_canvas_fill_and_stroke (canvas,
                              (palette->dark ? palette->strong : palette->tint)[TSR_HUE_YELLOW],
                              palette->dark ? palette->on_color : palette->ink, 2);
}

static void
mark_compared (TsrCanvas *canvas, TsrPoint center, double radius)
{
  tsr_canvas_circle (canvas, center, radius);
  tsr_canvas_stroke (canvas, canvas->palette->background, 6);
  tsr_canvas_circle (canvas, center, radius);
  tsr_canvas_stroke (canvas, canvas->palette->strong[TSR_HUE_ORANGE], 3);
}

static void
draw_cell (
    TsrCanvas *canvas, const Map *map, TsrPoint center, const ProductSplit *split, mpz_srcptr best)
{
  const TsrPalette *palette = canvas->palette;
  gboolean is_best = !product_split_find_move (split, &(ProductMove){ 0 });
  double share;
  PRODUCT_INTEGER (product);
  TsrTextStyle style = { .size = MIN (0.5 * map->pitch, 20),
                         .color = palette->ink,
                         .bold = is_best,
                         .max_width = 0.84 * map->pitch };

  product_split_multiply (split, product);
  share = product_integer_ratio (product, best);
  if (is_best)
    mark_best (canvas, center, map->pitch - 2);
  else
    {
      trace_hexagon (canvas, center, map->pitch - 1.2);
      tsr_canvas_fill (canvas, shade (palette, share));
    }

  if (is_best ? palette->dark : share > 0.75)
    style.color = palette->on_color;
  if (map->steps <= MAX_LABELLED_STEPS)
    tsr_canvas_labelf (canvas, center, &style, "%lu", mpz_get_ui (product));
}

static void
label_corners (TsrCanvas *canvas, const Map *map)
{
  TsrTextStyle style = { .size = 18, .color = canvas->palette->dim_ink, .bold = TRUE };
  double reach = map->pitch / 2 + 9;
  TsrPoint a = locate_steps (map, map->steps, 0);
  TsrPoint b = locate_steps (map, 0, map->steps);

  tsr_canvas_label (canvas, (TsrPoint){ a.x - reach, a.y }, &style, "a");
  tsr_canvas_label (canvas, (TsrPoint){ b.x + reach, b.y }, &style, "b");
  tsr_canvas_label (canvas, (TsrPoint){ map->top.x, map->top.y - 1.15 * reach }, &style, "c");
}

static void
draw_legend (TsrCanvas *canvas, TsrRect area, mpz_srcptr best)
{
  const guint n_swatches = 8;
  const double pitch = 16;
  g_autofree char *most = product_words_magnitude (best, 12);
  TsrTextStyle style = { .size = 16, .color = canvas->palette->dim_ink, .align = TSR_ALIGN_RIGHT };
  TsrPoint at = { tsr_rect_center (area).x - pitch * n_swatches / 2, area.y + area.height - 10 };

  tsr_canvas_label (canvas, (TsrPoint){ at.x - pitch, at.y }, &style, "0");
  for (guint i = 0; i < n_swatches; i++, at.x += pitch)
    {
      trace_hexagon (canvas, at, pitch - 1.2);
      tsr_canvas_fill (canvas, shade (canvas->palette, (double) i / (n_swatches - 1)));
    }

  mark_best (canvas, at, pitch - 2);
  style.align = TSR_ALIGN_LEFT;
  tsr_canvas_label (canvas, (TsrPoint){ at.x + pitch, at.y }, &style, most);
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas, TsrRect area)
{
  const ProductState *state = (const ProductState *) scene->state;
  Map map = lay_out (state, area);
  g_autofree char *n = product_words_brief (state->n, 12);
  g_autofree char *equation = g_strconcat ("a + b + c = ", n, NULL);
  PRODUCT_SPLIT (split);
  PRODUCT_INTEGER (best);

  if (is_cramped (area))
    tsr_canvas_label (canvas, (TsrPoint){ area.x, area.y + 24 },
                      &(TsrTextStyle){ 20, canvas->palette->ink, .align = TSR_ALIGN_LEFT,
                                       .max_width = 0.4 * area.width },
                      equation);
  else
    /* Translators: the title of a map. A split is one way to write n as a sum. */
    product_figure_draw_heading (canvas, area, _ ("The Product of Every Split"), equation);
  product_split_set_level (&split, state->n, 3);
  product_split_multiply (&split, best);

  for (guint target = 0; target < count_targets (state); target++)
    {
      get_cell_split (state, target, &split);

      draw_cell (canvas, &map, locate_cell (&map, target), &split, best);
    }

  /* One cell of a sample is too small to catch the eye. */
  if (mpz_cmp_ui (state->n, MAX_STEPS) > 0)
    mark_best (canvas, locate_steps (&map, MAX_STEPS / 3.0, MAX_STEPS / 3.0), 1.6 * map.pitch);
  if (state->split.n_parts > 0)
    mark_compared (
        canvas,
        locate_steps (&map, map.steps * product_integer_ratio (state->split.parts[0], state->n),
                      map.steps * product_integer_ratio (state->split.parts[1], state->n)),
        MAX (0.55 * map.pitch, 8));

  label_corners (canvas, &map);
  if (mpz_sgn (best) > 0 && !is_cramped (area))
    draw_legend (canvas, area, best);
}

static TsrState *
choose_target (const ProductState *state, guint target)
{
  PRODUCT_SPLIT (split);

  get_cell_split (state, target, &split);
  return product_state_with_start (state, &split);
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  g_autoptr (TsrState) chosen = choose_target ((const ProductState *) scene->state, target);

  return product_words_comparison ((const ProductState *) chosen);
}

const ProductPane product_map_pane = { draw, count_targets, locate_target, describe_target,
                                       choose_target };
