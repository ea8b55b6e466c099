/* SPDX-License-Identifier: MIT */

#include "product-figure.h"

#define WIDTH 840
#define HEIGHT 570
#define UPRIGHT_WIDTH 500
#define COMPACT_WIDTH 440
#define COMPACT_HEIGHT 400
#define MARGIN 12
#define HEADING_HEIGHT 70

typedef struct
{
  const ProductPane *panes[2]; /* the second can be NULL */
  guint active;
  double first_width;
} Layout;

static Layout
choose_layout (const ProductState *state)
{
  if (state->view == PRODUCT_VIEW_PARTS)
    return (Layout){ { &product_chart_pane, NULL }, 0, WIDTH };
  if (state->view == PRODUCT_VIEW_LEVELLING && product_state_can_level (state))
    return (Layout){ { &product_levelling_pane, &product_progress_pane }, 0, 460 };
  if (mpz_cmp_ui (state->k, 3) == 0)
    return (Layout){ { &product_box_pane, &product_map_pane }, 1, WIDTH - UPRIGHT_WIDTH };

  return (Layout){ { &product_towers_pane, &product_chart_pane }, 1, 400 };
}

static Layout
get_layout (const TsrScene *scene)
{
  const Layout layout = choose_layout ((const ProductState *) scene->state);

  return scene->compact ? (Layout){ { layout.panes[layout.active] }, 0, COMPACT_WIDTH } : layout;
}

const ProductPane *
product_figure_get_active_pane (const ProductState *state)
{
  Layout layout = choose_layout (state);

  return layout.panes[layout.active];
}

static TsrSize
measure (const TsrScene *scene)
{
  guint n_panes = get_layout (scene).panes[1] != NULL ? 2 : 1;

  if (scene->compact)
    return (TsrSize){ COMPACT_WIDTH, COMPACT_HEIGHT };
  return scene->upright ? (TsrSize){ UPRIGHT_WIDTH, n_panes * HEIGHT } : (TsrSize){ WIDTH, HEIGHT };
}

static TsrRect
locate_pane (const TsrScene *scene, guint pane)
{
  double first_width = get_layout (scene).first_width;
  TsrRect area = { 0, 0, first_width, HEIGHT };

  if (scene->compact)
    area.height = COMPACT_HEIGHT;
  else if (scene->upright)
    area = (TsrRect){ 0, pane * HEIGHT, UPRIGHT_WIDTH, HEIGHT };
  else if (pane == 1)
    area = (TsrRect){ first_width, 0, WIDTH - first_width, HEIGHT };

  return tsr_rect_inset (area, MARGIN);
}

TsrRect
product_figure_below_heading (TsrRect area)
{
  return (TsrRect){ area.x, area.y + HEADING_HEIGHT, area.width, area.height - HEADING_HEIGHT };
}

TsrRect
product_figure_draw_heading (TsrCanvas *canvas,
                             TsrRect area,
                             const char *title,
                             const char *subtitle)
{
  TsrTextStyle style = {
    .size = 22, .color = canvas->palette->ink, .bold = TRUE, .max_width = area.width
  };
  double middle = tsr_rect_center (area).x;

  tsr_canvas_label (canvas, (TsrPoint){ middle, area.y + 14 }, &style, title);
  style = (TsrTextStyle){ .size = 18, .color = canvas->palette->dim_ink, .max_width = area.width };
  tsr_canvas_label (canvas, (TsrPoint){ middle, area.y + 45 }, &style, subtitle);
  return product_figure_below_heading (area);
}

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  Layout layout = get_layout (scene);

  /* Backwards, so that a unit dragged out of the first pane stays on top. */
  for (guint i = G_N_ELEMENTS (layout.panes); i-- > 0;)
    if (layout.panes[i] != NULL)
      layout.panes[i]->draw (scene, canvas, locate_pane (scene, i));
}

static guint
count_targets (const TsrScene *scene)
{
  const ProductState *state = (const ProductState *) scene->state;

  return product_figure_get_active_pane (state)->count_targets (state);
}

static TsrRect
locate_target (const TsrScene *scene, guint target)
{
  const ProductState *state = (const ProductState *) scene->state;
  TsrRect area = locate_pane (scene, get_layout (scene).active);

  return product_figure_get_active_pane (state)->locate_target (state, area, target);
}

static char *
describe_target (const TsrScene *scene, guint target)
{
  return product_figure_get_active_pane ((const ProductState *) scene->state)
      ->describe_target (scene, target);
}

const TsrFigure product_figure = {
  .measure = measure,
  .draw = draw,
  .count_targets = count_targets,
  .locate_target = locate_target,
  .describe_target = describe_target,
};
