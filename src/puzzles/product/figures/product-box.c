/* SPDX-License-Identifier: MIT */

/* The product as the volume of an a × b × c box, with the compared split as a dashed box. */

#include "core/tsr-i18n.h"
#include "product-figure.h"
#include "puzzles/product/model/product-words.h"

#define MAX_RULED_UNITS 24
#define LABEL_ROOM 26
#define COS_30 0.8660254037844386

/* Edges are shares of n, so a box of any size fits in doubles. */
typedef struct
{
  TsrPoint origin; /* the hidden corner */
  double scale;
  double edges[3];
} Box;

static Box
make_box (const ProductSplit *split, mpz_srcptr n)
{
  Box box = { .scale = 1 };

  for (guint axis = 0; axis < 3; axis++)
    box.edges[axis] = product_integer_ratio (split->parts[axis], n);

  return box;
}

/* The point that is the shares @u and @v along the two edges after @axis, on its visible face. */
static TsrPoint
on_face (const Box *box, guint axis, double u, double v)
{
  double at[3];

  at[axis] = box->edges[axis];
  at[(axis + 1) % 3] = u * box->edges[(axis + 1) % 3];
  at[(axis + 2) % 3] = v * box->edges[(axis + 2) % 3];
  return (TsrPoint){ box->origin.x + box->scale * COS_30 * (at[1] - at[0]),
                     box->origin.y + box->scale * ((at[0] + at[1]) / 2 - at[2]) };
}

static void
trace_face (TsrCanvas *canvas, const Box *box, guint axis)
{
  cairo_new_sub_path (canvas->cr);
  for (guint corner = 0; corner < 4; corner++)
    {
      TsrPoint point = on_face (box, axis, corner == 1 || corner == 2, corner >= 2);

      cairo_line_to (canvas->cr, point.x, point.y);
    }
  cairo_close_path (canvas->cr);
}

/* Gives both boxes one corner and one scale, as large as fits. */
static void
fit_boxes (Box *best, Box *other, TsrRect area)
{
  double a = MAX (best->edges[0], other->edges[0]);
  double b = MAX (best->edges[1], other->edges[1]);
  double above = MAX (best->edges[2], other->edges[2]);
  double below = MAX (best->edges[0] + best->edges[1], other->edges[0] + other->edges[1]) / 2;
  TsrSize size = { MAX (COS_30 * (a + b), 0.01), above + below };
  TsrRect frame = tsr_rect_fit (area, size);

  best->scale = other->scale = frame.height / size.height;
  best->origin = other->origin =
      (TsrPoint){ frame.x + best->scale * COS_30 * a, frame.y + best->scale * above };
}

static void
rule_face (TsrCanvas *canvas, const Box *box, const ProductSplit *split, guint axis)
{
  guint n_across = mpz_get_ui (split->parts[(axis + 1) % 3]);
  guint n_along = mpz_get_ui (split->parts[(axis + 2) % 3]);

  for (guint i = 1; i < n_across; i++)
    tsr_canvas_line (canvas, on_face (box, axis, (double) i / n_across, 0),
                     on_face (box, axis, (double) i / n_across, 1));
  for (guint i = 1; i < n_along; i++)
    tsr_canvas_line (canvas, on_face (box, axis, 0, (double) i / n_along),
                     on_face (box, axis, 1, (double) i / n_along));

  tsr_canvas_stroke (canvas, tsr_color_fade (canvas->palette->strong[TSR_HUE_BLUE], 0.55), 1);
}

static void
draw_solid (TsrCanvas *canvas, const Box *box, const ProductSplit *split)
{
  static const double shades[] = { 0.22, 0.45, 0 };
  const TsrPalette *palette = canvas->palette;

  for (guint axis = 0; axis < 3; axis++)
    {
      double shade = palette->dark ? 0.45 - shades[axis] : shades[axis];

      trace_face (canvas, box, axis);
      tsr_canvas_fill (canvas, tsr_color_mix (palette->tint[TSR_HUE_BLUE],
                                              palette->strong[TSR_HUE_BLUE], shade));
      if (mpz_cmp_ui (split->parts[2], MAX_RULED_UNITS) <= 0)
        rule_face (canvas, box, split, axis);
    }

  for (guint axis = 0; axis < 3; axis++)
    trace_face (canvas, box, axis);
  tsr_canvas_stroke (canvas, palette->strong[TSR_HUE_BLUE], 2);
}

static void
draw_dashed (TsrCanvas *canvas, const Box *box)
{
  const TsrPalette *palette = canvas->palette;

  for (guint axis = 0; axis < 3; axis++)
    {
      trace_face (canvas, box, axis);
      tsr_canvas_fill (canvas, tsr_color_fade (palette->tint[TSR_HUE_ORANGE], 0.45));
    }

  /* Each edge once, or the dashes of two faces would fill each other's gaps. */
  for (guint axis = 0; axis < 3; axis++)
    {
      tsr_canvas_line (canvas, on_face (box, axis, 0, 0), on_face (box, axis, 1, 0));
      tsr_canvas_line (canvas, on_face (box, axis, 0, 0), on_face (box, axis, 0, 1));
      tsr_canvas_line (canvas, on_face (box, axis, 1, 1), on_face (box, axis, 1, 0));
    }
  cairo_set_dash (canvas->cr, (double[]){ 6, 5 }, 2, 0);
  tsr_canvas_stroke (canvas, palette->strong[TSR_HUE_ORANGE], 2);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

static void
label_edges (TsrCanvas *canvas, const Box *box, const ProductSplit *split)
{
  TsrPoint a = on_face (box, 1, 0, 0.5);
  TsrPoint b = on_face (box, 0, 0.5, 0);
  TsrPoint c = on_face (box, 0, 0, 0.5);
  const struct
  {
    TsrPoint at;
    double angle;
  } places[] = {
    { { a.x + 10, a.y + 18 }, -G_PI / 6 },
    { { b.x - 10, b.y + 18 }, G_PI / 6 },
    { { c.x - 19, c.y }, -G_PI / 2 },
  };

  for (guint axis = 0; axis < 3; axis++)
    {
      g_autofree char *length = product_words_brief (split->parts[axis], 10);
      TsrTextStyle style = { .size = 19, .color = canvas->palette->ink, .bold = TRUE };

      if (box->edges[axis] == 0)
        continue;

      cairo_save (canvas->cr);
      cairo_translate (canvas->cr, places[axis].at.x, places[axis].at.y);
      cairo_rotate (canvas->cr, places[axis].angle);
      tsr_canvas_labelf (canvas, (TsrPoint){ 0, 0 }, &style, "%c = %s", 'a' + axis, length);
      cairo_restore (canvas->cr);
    }
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas, TsrRect area)
{
  const ProductState *state = (const ProductState *) scene->state;
  gboolean comparing = state->split.n_parts > 0;
  g_autofree char *size = NULL;
  g_autofree char *formula = NULL;
  Box best, other;
  PRODUCT_SPLIT (level);
  PRODUCT_INTEGER (volume);

  product_split_set_level (&level, state->n, 3);
  product_split_multiply (&level, volume);
  size = product_words_number (volume);
  formula = g_strconcat ("a × b × c = ", size, NULL);
  /* Translators: the title of a picture of a box whose edges are the three parts. */
  area = product_figure_draw_heading (canvas, area, _ ("The Largest Box"), formula);
  area.height -= 20;

  best = make_box (&level, state->n);
  other = make_box (comparing ? &state->split : &level, state->n);
  fit_boxes (&best, &other, tsr_rect_inset (area, LABEL_ROOM));
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  draw_solid (canvas, &best, &level);

  if (comparing)
    {
      g_autofree char *compared = product_words_split (&state->split);
      TsrTextStyle style = { .size = 19,
                             .color = canvas->palette->strong[TSR_HUE_ORANGE],
                             .bold = TRUE,
                             .max_width = area.width };

      draw_dashed (canvas, &other);
      tsr_canvas_label (canvas, (TsrPoint){ tsr_rect_center (area).x, area.y + area.height + 10 },
                        &style, compared);
    }

  label_edges (canvas, &best, &level);
}

const ProductPane product_box_pane = { .draw = draw };
