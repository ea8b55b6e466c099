/* SPDX-License-Identifier: MIT */

#include "partition-draw.h"

#include <math.h>

/* The visible cells are sampled into an image, so a frame costs as much as its pixels, however
 * many cells there are. */

#define MAX_SAMPLES (4096.0 * 4096.0)
#define VECTOR_SAMPLES_PER_CELL 2.0
/* For each pixel of a border's width: how wide the image and a group must be. */
#define IMAGE_PER_BORDER 600.0
#define GROUP_PER_BORDER 10.0

typedef struct
{
  guint32 digits[256]; /* a hole is clear */
  guint32 tints[TSR_N_HUES];
  guint32 border;
} Inks;

static guint32
to_pixel (TsrColor color)
{
  return 0xff000000 | (guint32) lround (color.red * 255) << 16 |
         (guint32) lround (color.green * 255) << 8 | (guint32) lround (color.blue * 255);
}

static void
mix_inks (const TsrPalette *palette, Inks *inks)
{
  *inks = (Inks){ .border = to_pixel (palette->ink) };
  for (guint digit = 0; digit <= 9; digit++)
    inks->digits[digit] =
        to_pixel (tsr_color_mix (palette->surface, palette->accent, 0.1 + 0.08 * digit));
  for (guint hue = 0; hue < TSR_N_HUES; hue++)
    inks->tints[hue] = to_pixel (palette->tint[hue]);
}

/* The line of cells under each of @n_samples even steps from @first to @end. */
static guint *
list_samples (guint first, guint end, guint n_samples)
{
  guint *lines = g_new0 (guint, n_samples);

  for (guint sample = 0; sample < n_samples; sample++)
    lines[sample] = first + (guint) ((sample + 0.5) * (end - first) / n_samples);
  return lines;
}

/* @labels is a row of cells, and @above is the row that was sampled @reach pixels before it. */
static void
paint_borders (guint32 *pixels,
               const guint *columns,
               guint width,
               const guint32 *labels,
               const guint32 *above,
               guint reach,
               guint32 ink)
{
  for (guint x = 0; x < width; x++)
    if (labels[columns[x]] != above[columns[x]] ||
        labels[columns[x]] != labels[columns[x - MIN (x, reach)]])
      pixels[x] = ink;
}

static void
paint_image (cairo_surface_t *image,
             const PartitionView *view,
             const PartitionGrouping *grouping,
             guint border_width)
{
  const PartitionGrid *grid = view->grid;
  const guint width = cairo_image_surface_get_width (image);
  const guint height = cairo_image_surface_get_height (image);
  const gsize stride = cairo_image_surface_get_stride (image) / sizeof (guint32);
  g_autofree guint *rows = list_samples (view->first_row, view->end_row, height);
  g_autofree guint *columns = list_samples (view->first_column, view->end_column, width);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  Inks inks;

  mix_inks (view->canvas->palette, &inks);
  for (guint y = 0; y < height; y++, pixels += stride)
    {
      const gsize start = (gsize) rows[y] * grid->columns;

      for (guint x = 0; x < width; x++)
        {
          const gsize cell = start + columns[x];
          const guint32 label = grouping != NULL ? grouping->labels[cell] : PARTITION_NO_GROUP;

          pixels[x] = label != PARTITION_NO_GROUP ? inks.tints[grouping->groups[label].hue]
                                                  : inks.digits[grid->cells[cell]];
        }
      if (grouping != NULL && border_width > 0)
        paint_borders (pixels, columns, width, grouping->labels + start,
                       grouping->labels + (gsize) rows[y - MIN (y, border_width)] * grid->columns,
                       border_width, inks.border);
    }
  cairo_surface_mark_dirty (image);
}

void
partition_draw_overview (const PartitionView *view, const PartitionGrouping *grouping)
{
  cairo_t *cr = view->canvas->cr;
  const guint n_rows = view->end_row - view->first_row;
  const guint n_columns = view->end_column - view->first_column;
  const double wanted =
      view->canvas->vector ? VECTOR_SAMPLES_PER_CELL : view->scale * PARTITION_CELL_SIZE;
  const guint group_size =
      grouping != NULL && grouping->n_groups > 0 ? grouping->groups[0].size : 0;
  const TsrRect whole = { PARTITION_MARGIN, PARTITION_MARGIN,
                          view->grid->columns * PARTITION_CELL_SIZE,
                          view->grid->rows * PARTITION_CELL_SIZE };
  cairo_surface_t *image;
  double density;
  double line_width;
  int width;
  int height;

  if (n_rows == 0 || n_columns == 0)
    return;

  density = fmin (wanted, fmin (sqrt (MAX_SAMPLES / n_rows / n_columns),
                                (double) G_MAXINT16 / 2 / MAX (n_rows, n_columns)));
  width = (int) fmax (1, round (n_columns * density));
  height = (int) fmax (1, round (n_rows * density));
  line_width = fmax (1, floor (MIN (width, height) / IMAGE_PER_BORDER));
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    paint_image (image, view, grouping,
                 (guint) fmin (line_width, sqrt (group_size) * density / GROUP_PER_BORDER));

  cairo_save (cr);
  cairo_translate (cr, whole.x + view->first_column * PARTITION_CELL_SIZE,
                   whole.y + view->first_row * PARTITION_CELL_SIZE);
  cairo_scale (cr, n_columns * PARTITION_CELL_SIZE / width, n_rows * PARTITION_CELL_SIZE / height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);

  cairo_rectangle (cr, whole.x, whole.y, whole.width, whole.height);
  tsr_canvas_stroke (view->canvas, view->canvas->palette->ink,
                     line_width * PARTITION_CELL_SIZE / density);
}
