/* SPDX-License-Identifier: MIT */

/* The best product against the number of parts. Each target is one k, or for a large n one of an
 * even sample. */

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "product-figure.h"
#include "puzzles/product/model/product-words.h"
#include "render/tsr-chart.h"

/* A multiple of three, so that the best k is in the sample. */
#define MAX_COLUMNS 60
/* Above this n one bar would dwarf the rest, so the chart shows logarithms. */
#define MAX_LINEAR_N 30
#define MAX_AXIS_DIGITS 4
#define HEADROOM 1.2

typedef struct
{
  TsrChart chart;
  gboolean linear;
  guint exponent;
  mpz_t unit; /* 10 to that power: both axes count in it, to fit in doubles */
} Plot;

static void
plot_clear (Plot *self)
{
  mpz_clear (self->unit);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plot, plot_clear)

static guint
count_targets (const ProductState *state)
{
  return mpz_cmp_ui (state->n, MAX_COLUMNS) < 0 ? mpz_get_ui (state->n) : MAX_COLUMNS;
}

static void
get_column_k (const ProductState *state, guint target, mpz_ptr k)
{
  guint n_columns = count_targets (state);

  mpz_mul_ui (k, state->n, target + 1);
  mpz_add_ui (k, k, n_columns / 2);
  mpz_fdiv_q_ui (k, k, n_columns);
}

static TsrPoint
evaluate (const Plot *plot, const ProductState *state, mpz_srcptr k)
{
  g_auto (ProductBest) best;
  PRODUCT_INTEGER (product);

  product_best_init (&best, state->n, k);
  if (plot->linear)
    product_best_expand (&best, product);

  return (TsrPoint){ product_integer_ratio (k, plot->unit),
                     plot->linear ? mpz_get_d (product)
                                  : product_best_estimate_log10 (&best, plot->unit) };
}

static void
plot_init (Plot *self, const ProductState *state, TsrRect area)
{
  guint n_digits = (guint) (product_integer_log10 (state->n) + 1e-9) + 1;
  double n;
  PRODUCT_INTEGER (best_k);

  *self = (Plot){ .linear = mpz_cmp_ui (state->n, MAX_LINEAR_N) <= 0 };
  self->exponent = n_digits > MAX_AXIS_DIGITS ? n_digits - 3 : 0;
  mpz_init (self->unit);
  mpz_ui_pow_ui (self->unit, 10, self->exponent);
  product_best_choose_k (best_k, state->n);

  n = product_integer_ratio (state->n, self->unit);
  self->chart.area = product_figure_below_heading (area);
  /* Titles take room from the plot, whatever they will say. */
  self->chart.x.title = self->chart.y.title = "";
  self->chart.x.max = n + n / count_targets (state);
  self->chart.y.max = HEADROOM * evaluate (self, state, best_k).y;
}

static char *
title_axis (const Plot *plot, const char *quantity)
{
  g_autofree char *power = product_words_power_of_ten (plot->exponent);

  if (plot->exponent == 0)
    return g_strdup (quantity);

  /* Translators: the title of an axis and its unit: "Number of parts, in units of 10⁶". */
  return g_strdup_printf (_ ("%s, in units of %s"), quantity, power);
}

static void
draw_axes (const Plot *plot, TsrCanvas *canvas)
{
  g_autofree char *across = title_axis (plot, _ ("Number of parts"));
  /* Translators: the title of an axis. */
  g_autofree char *up =
      title_axis (plot, plot->linear ? _ ("Best product") : _ ("Logarithm of the best product"));
  TsrChart chart = plot->chart;

  chart.x.title = across;
  chart.y.title = up;
  tsr_chart_draw_axes (&chart, canvas);
}

static char *
name_k (mpz_srcptr k)
{
  g_autofree char *number = product_words_brief (k, 12);
  g_autofree char *equation = g_strconcat ("k = ", number, NULL);

  return tsr_format_left_to_right (equation);
}

static void
mark_k (
    const Plot *plot, TsrCanvas *canvas, const ProductState *state, mpz_srcptr k, TsrColor color)
{
  g_autofree char *label = name_k (k);

  tsr_chart_draw_marker (&plot->chart, canvas, evaluate (plot, state, k), label, color);
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas, TsrRect area)
{
  const ProductState *state = (const ProductState *) scene->state;
  const TsrPalette *palette = canvas->palette;
  guint n_columns = count_targets (state);
  g_autofree char *peak = NULL;
  g_autofree char *second_peak = NULL;
  g_autofree char *subtitle = NULL;
  g_auto (Plot) plot;
  PRODUCT_INTEGER (k);
  PRODUCT_INTEGER (best_k);
  PRODUCT_INTEGER (last_best_k);

  plot_init (&plot, state, area);
  product_best_choose_k (best_k, state->n);
  peak = name_k (best_k);
  mpz_add_ui (last_best_k, best_k, product_best_k_has_tie (state->n));
  second_peak = name_k (last_best_k);
  if (product_best_k_has_tie (state->n))
    /* Translators: two formulas, such as k = 4 and k = 5. */
    subtitle = g_strdup_printf (_ ("Highest at %1$s and %2$s, which tie"), peak, second_peak);
  else
    /* Translators: %s is a formula such as k = 4. */
    subtitle = g_strdup_printf (_ ("Highest at %s"), peak);
  product_figure_draw_heading (canvas, area, _ ("The Best Product for Each k"), subtitle);
  draw_axes (&plot, canvas);

  for (guint target = 0; target < n_columns; target++)
    {
      TsrPoint value;

      get_column_k (state, target, k);
      value = evaluate (&plot, state, k);
      value.x = plot.chart.x.max * (target + 1) / (n_columns + 1);
      tsr_chart_draw_bar (
          &plot.chart, canvas, value, 0.8 * plot.chart.x.max / (n_columns + 1),
          tsr_color_mix (palette->tint[TSR_HUE_BLUE], palette->strong[TSR_HUE_BLUE],
                         mpz_cmp (k, best_k) == 0 || mpz_cmp (k, last_best_k) == 0 ? 1 : 0.2));
    }

  if (mpz_cmp (state->k, state->n) <= 0)
    mark_k (&plot, canvas, state, state->k, palette->strong[TSR_HUE_ORANGE]);
}

static TsrRect
locate_target (const ProductState *state, TsrRect area, guint target)
{
  g_auto (Plot) plot;
  TsrRect column;

  plot_init (&plot, state, area);
  column = tsr_chart_get_plot (&plot.chart);
  column.width /= count_targets (state) + 1;
  column.x += (target + 0.5) * column.width;
  return column;
}

static TsrState *
choose_target (const ProductState *state, guint target)
{
  ProductState *next = product_state_copy (state);

  next->best_k = FALSE;
  get_column_k (state, target, next->k);
  return product_state_finish (next);
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  const ProductState *state = (const ProductState *) scene->state;
  gboolean is_short = mpz_cmp_ui (state->n, MAX_COLUMNS) <= 0;
  g_autofree char *name = NULL;
  g_autofree char *formula = NULL;
  g_auto (ProductBest) best;
  PRODUCT_INTEGER (k);
  PRODUCT_INTEGER (product);

  get_column_k (state, target, k);
  product_best_init (&best, state->n, k);
  if (is_short)
    product_best_expand (&best, product);

  name = name_k (k);
  formula = product_words_powers (&best, is_short ? product : NULL);
  return g_strdup_printf ("%s: %s", name, formula);
}

const ProductPane product_chart_pane = { draw, count_targets, locate_target, describe_target,
                                         choose_target };
