/* SPDX-License-Identifier: MIT */

#include "tsr-canvas.h"

#include <string.h>

#include "core/tsr-language.h"

/* All text is laid out at this size and scaled by cairo. */
#define LAYOUT_SIZE 32.0
#define DIGIT_HEIGHT (0.7 * LAYOUT_SIZE)
#define MAX_CACHED_LABELS 512

static double
get_scale (const TsrCanvas *self, const TsrTextStyle *style)
{
  return self->text_scale * style->size / LAYOUT_SIZE;
}

static PangoLayout *
create_layout (TsrCanvas *self, const TsrTextStyle *style, const char *text)
{
  PangoLayout *layout = pango_layout_new (self->pango);
  PangoFontDescription *font = pango_font_description_new ();

  /* Chinese and Japanese share characters, but not their shapes. */
  if (tsr_language_get_entered () != NULL)
    pango_context_set_language (self->pango,
                                pango_language_from_string (tsr_language_get_entered ()->code));
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_font_description_free (font);
  return layout;
}

/* Takes @key and @layout. */
static PangoLayout *
cache_layout (TsrCanvas *self, char *key, PangoLayout *layout)
{
  if (g_hash_table_size (self->labels) >= MAX_CACHED_LABELS)
    g_hash_table_remove_all (self->labels);
  g_hash_table_insert (self->labels, key, layout);
  return layout;
}

/* A board repeats a few digits many times, and shaping costs more than drawing. */
static PangoLayout *
look_up_label (TsrCanvas *self, const TsrTextStyle *style, const char *text)
{
  g_autofree char *key = g_strconcat (style->bold ? "b" : "n", text, NULL);
  PangoLayout *layout = g_hash_table_lookup (self->labels, key);

  if (layout != NULL)
    return layout;
  layout = create_layout (self, style, text);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  return cache_layout (self, g_steal_pointer (&key), layout);
}

static void
show_layout (TsrCanvas *self, PangoLayout *layout, TsrPoint corner, double scale, TsrColor color)
{
  /* cairo takes a matrix with no inverse as an error, and then draws nothing more. */
  if (!(scale > 1e-6))
    return;
  cairo_save (self->cr);
  cairo_translate (self->cr, corner.x, corner.y);
  cairo_scale (self->cr, scale, scale);
  cairo_move_to (self->cr, 0, 0);
  tsr_canvas_set_color (self, color);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
  cairo_restore (self->cr);
}

static TsrSize
measure_layout (PangoLayout *layout, double scale)
{
  int width, height;

  pango_layout_get_size (layout, &width, &height);
  return (TsrSize){ scale * width / PANGO_SCALE, scale * height / PANGO_SCALE };
}

double
tsr_canvas_measure_label (TsrCanvas *self, const TsrTextStyle *style, const char *text)
{
  const double width =
      measure_layout (look_up_label (self, style, text), get_scale (self, style)).width;

  return style->max_width > 0 ? MIN (width, style->max_width) : width;
}

double
tsr_canvas_label (TsrCanvas *self, TsrPoint at, const TsrTextStyle *style, const char *text)
{
  PangoLayout *layout = look_up_label (self, style, text);
  const double middle =
      (double) pango_layout_get_baseline (layout) / PANGO_SCALE - DIGIT_HEIGHT / 2;
  double scale = get_scale (self, style);
  double width = measure_layout (layout, scale).width;

  if (style->max_width > 0 && width > style->max_width)
    {
      scale *= style->max_width / width;
      width = style->max_width;
    }
  if (style->align != TSR_ALIGN_LEFT)
    at.x -= style->align == TSR_ALIGN_RIGHT ? width : width / 2;
  show_layout (self, layout, (TsrPoint){ at.x, at.y - scale * middle }, scale, style->color);
  return width;
}

double
tsr_canvas_labelf (TsrCanvas *self, TsrPoint at, const TsrTextStyle *style, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return tsr_canvas_label (self, at, style, text);
}

static PangoLayout *
create_paragraph (TsrCanvas *self, const TsrTextStyle *style, const char *text)
{
  static const PangoAlignment alignments[] = {
    [TSR_ALIGN_CENTER] = PANGO_ALIGN_CENTER,
    [TSR_ALIGN_LEFT] = PANGO_ALIGN_LEFT,
    [TSR_ALIGN_RIGHT] = PANGO_ALIGN_RIGHT,
  };
  PangoLayout *layout = create_layout (self, style, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  /* A hyphen in the middle of a long number would read as a minus. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, alignments[style->align]);
  return layout;
}

static double
wrap_paragraph (PangoLayout *layout, double width, double scale)
{
  pango_layout_set_width (layout, (int) CLAMP (width / scale * PANGO_SCALE, 1, G_MAXINT / 2));
  return measure_layout (layout, scale).height;
}

double
tsr_canvas_measure_paragraph (TsrCanvas *self,
                              double width,
                              const TsrTextStyle *style,
                              const char *text)
{
  g_autoptr (PangoLayout) layout = create_paragraph (self, style, text);

  return wrap_paragraph (layout, width, get_scale (self, style));
}

/* cairo writes an SVG's letters as outlines. Unseen text over them can be found, copied and read
 * aloud. */
static void
transcribe (TsrCanvas *self, TsrRect box, double size, const char *text)
{
  TsrPoint middle = tsr_rect_center (box);
  g_autofree char *element = NULL;

  if (self->transcript == NULL)
    return;
  cairo_user_to_device (self->cr, &middle.x, &middle.y);
  element = g_markup_printf_escaped (
      "<text x=\"%d\" y=\"%d\" font-size=\"%d\" text-anchor=\"middle\" fill-opacity=\"0\">%s</text>\n",
      (int) middle.x, (int) middle.y, MAX (1, (int) (size * tsr_canvas_get_scale (self))), text);
  /* XML has no way to write most control characters. */
  if (strstr (element, "&#x") == NULL)
    g_string_append (self->transcript, element);
}

double
tsr_canvas_paragraph (TsrCanvas *self, TsrRect box, const TsrTextStyle *style, const char *text)
{
  g_autoptr (PangoLayout) layout = create_paragraph (self, style, text);
  double scale = get_scale (self, style);
  double height = wrap_paragraph (layout, box.width, scale);

  for (guint tries = 0; height > box.height + 0.01 && box.height > 0 && tries < 64; tries++)
    {
      scale *= 0.92;
      height = wrap_paragraph (layout, box.width, scale);
    }
  show_layout (self, layout, (TsrPoint){ box.x, box.y }, scale, style->color);
  transcribe (self, (TsrRect){ box.x, box.y, box.width, height }, scale * LAYOUT_SIZE, text);
  return height;
}

/* Its width is that of @box, at the scale at which it fits. */
static PangoLayout *
create_fitted (TsrCanvas *self, TsrRect box, const TsrTextStyle *style, const char *text)
{
  PangoLayout *layout = create_paragraph (self, style, text);
  double scale = get_scale (self, style);

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  for (guint tries = 0; tries < 64 && (wrap_paragraph (layout, box.width, scale) > box.height ||
                                       measure_layout (layout, scale).width > box.width + 0.01);
       tries++)
    scale *= 0.92;
  return layout;
}

void
tsr_canvas_fit_text (TsrCanvas *self, TsrRect box, const TsrTextStyle *style, const char *text)
{
  g_autofree char *key = g_strdup_printf ("f%d %d %.2f %.2f %s", style->bold, style->align,
                                          box.width / style->size, box.height / style->size, text);
  PangoLayout *layout = g_hash_table_lookup (self->labels, key);
  double scale;

  if (layout == NULL)
    layout = cache_layout (self, g_steal_pointer (&key), create_fitted (self, box, style, text));
  scale = box.width * PANGO_SCALE / pango_layout_get_width (layout);
  show_layout (
      self, layout,
      (TsrPoint){ box.x, box.y + (box.height - measure_layout (layout, scale).height) / 2 }, scale,
      style->color);
  transcribe (self, box, scale * LAYOUT_SIZE, text);
}
