/* SPDX-License-Identifier: MIT */

#pragma once

#include <pango/pangocairo.h>

#include "tsr-palette.h"

G_BEGIN_DECLS

typedef struct
{
  double x, y;
} TsrPoint;

typedef struct
{
  double width, height;
} TsrSize;

typedef struct
{
  double x, y, width, height;
} TsrRect;

/* A cairo context with the colours and fonts to draw in. */
typedef struct
{
  cairo_t *cr;
  const TsrPalette *palette;
  gboolean vector;   /* SVG, PDF or a printer: there are no pixels to fit or to save on */
  double text_scale; /* 1, or more on the screen of a user who has asked for large text */
  PangoContext *pango;
  GHashTable *labels;
  GHashTable *images;
  GString *transcript; /* NULL, or gathers prose and fitted text as SVG elements */
} TsrCanvas;

typedef enum
{
  TSR_ALIGN_CENTER,
  TSR_ALIGN_LEFT,
  TSR_ALIGN_RIGHT,
} TsrAlign;

typedef struct
{
  double size; /* of the em, in user units */
  TsrColor color;
  gboolean bold;
  TsrAlign align;
  double max_width; /* a wider label shrinks to it; 0 for no limit */
} TsrTextStyle;

TsrCanvas *tsr_canvas_new (cairo_t *cr, const TsrPalette *palette);
void tsr_canvas_free (TsrCanvas *self);

/* In user units: draw only what meets it. */
TsrRect tsr_canvas_get_visible_area (const TsrCanvas *self);
/* Device pixels to a user unit, for crisp lines and for dropping detail. */
double tsr_canvas_get_scale (const TsrCanvas *self);
/* Moves @point to the nearest corner of a pixel. */
TsrPoint tsr_canvas_snap (const TsrCanvas *self, TsrPoint point);

void tsr_canvas_set_color (TsrCanvas *self, TsrColor color);
/* These add to the path… */
void tsr_canvas_rounded_rect (TsrCanvas *self, TsrRect rect, double radius);
void tsr_canvas_circle (TsrCanvas *self, TsrPoint center, double radius);
void tsr_canvas_line (TsrCanvas *self, TsrPoint from, TsrPoint to);
/* …and these use it up. */
void tsr_canvas_fill (TsrCanvas *self, TsrColor color);
void tsr_canvas_stroke (TsrCanvas *self, TsrColor color, double width);
void tsr_canvas_fill_and_stroke (TsrCanvas *self, TsrColor fill, TsrColor stroke, double width);

void tsr_canvas_arrow (TsrCanvas *self, TsrPoint from, TsrPoint to, double width, TsrColor color);

/* One line of plain text, with the middle of its digits at the height of @at. Returns its width. */
double tsr_canvas_label (TsrCanvas *self, TsrPoint at, const TsrTextStyle *style, const char *text);
double
tsr_canvas_labelf (TsrCanvas *self, TsrPoint at, const TsrTextStyle *style, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
double tsr_canvas_measure_label (TsrCanvas *self, const TsrTextStyle *style, const char *text);
/* Wrapped plain text from the top of @box, shrunk until it fits. Left and right swap for
 * right-to-left text. Returns its height. */
double
tsr_canvas_paragraph (TsrCanvas *self, TsrRect box, const TsrTextStyle *style, const char *text);
double tsr_canvas_measure_paragraph (TsrCanvas *self,
                                     double width,
                                     const TsrTextStyle *style,
                                     const char *text);

/* A few words in the middle of @box, wrapped only between words and shrunk until they fit. */
void
tsr_canvas_fit_text (TsrCanvas *self, TsrRect box, const TsrTextStyle *style, const char *text);

TsrPoint tsr_rect_center (TsrRect rect);
TsrRect tsr_rect_inset (TsrRect rect, double by);
gboolean tsr_rect_contains (TsrRect rect, TsrPoint point);
/* The largest rectangle of the shape of @size, centred in @area. */
TsrRect tsr_rect_fit (TsrRect area, TsrSize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TsrCanvas, tsr_canvas_free)

G_END_DECLS
