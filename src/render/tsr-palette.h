/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  double red, green, blue, alpha;
} TsrColor;

#define TSR_RGB(hex)                                                                               \
  {                                                                                                \
    (((hex) >> 16) & 0xff) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex) &0xff) / 255.0, 1.0      \
  }

typedef enum
{
  TSR_HUE_BLUE,
  TSR_HUE_YELLOW,
  TSR_HUE_GREEN,
  TSR_HUE_RED,
  TSR_HUE_PURPLE,
  TSR_HUE_ORANGE,
  TSR_HUE_TEAL,
  TSR_HUE_BROWN,
  TSR_N_HUES
} TsrHue;

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  TsrColor background; /* behind a figure */
  TsrColor surface;    /* cells and cards */
  TsrColor ink;
  TsrColor dim_ink;
  TsrColor line; /* thin rules */
  TsrColor accent;
  TsrColor success;
  TsrColor warning;
  TsrColor error;
  TsrColor on_color;           /* text on accent, success, warning, error or a strong hue */
  TsrColor tint[TSR_N_HUES];   /* fills on which ink can be read */
  TsrColor strong[TSR_N_HUES]; /* marks and text that can be read on the surface */
} TsrPalette;

const TsrPalette *tsr_palette_get (gboolean dark, gboolean high_contrast);

TsrColor tsr_color_mix (TsrColor from, TsrColor to, double amount);
TsrColor tsr_color_fade (TsrColor color, double alpha);

G_END_DECLS
