/* SPDX-License-Identifier: MIT */

#include "tsr-palette.h"

#define LIGHT_HUES                                                                                 \
  .accent = TSR_RGB (0x1c71d8), .success = TSR_RGB (0x1b7f4f), .warning = TSR_RGB (0x9c5e00),      \
  .error = TSR_RGB (0xc01c28), .on_color = TSR_RGB (0xffffff),                                     \
  .tint = { TSR_RGB (0xb9d6f7), TSR_RGB (0xfbeea0), TSR_RGB (0xb6ebc4), TSR_RGB (0xfbc0bc),        \
            TSR_RGB (0xe2c4ee), TSR_RGB (0xffd3a3), TSR_RGB (0xace6e8), TSR_RGB (0xe0cdb9) },      \
  .strong = { TSR_RGB (0x1c71d8), TSR_RGB (0x946f00), TSR_RGB (0x1b7f4f), TSR_RGB (0xc01c28),      \
              TSR_RGB (0x813d9c), TSR_RGB (0xc64600), TSR_RGB (0x0b7a86), TSR_RGB (0x865e3c) }

#define DARK_HUES                                                                                  \
  .dark = TRUE, .accent = TSR_RGB (0x78aeed), .success = TSR_RGB (0x6fdc9a),                       \
  .warning = TSR_RGB (0xf8d25c), .error = TSR_RGB (0xff7b63), .on_color = TSR_RGB (0x17161a),      \
  .tint = { TSR_RGB (0x28507f), TSR_RGB (0x6b5d1c), TSR_RGB (0x256044), TSR_RGB (0x7f3236),        \
            TSR_RGB (0x5c3a75), TSR_RGB (0x85491b), TSR_RGB (0x1c5f68), TSR_RGB (0x59473a) },      \
  .strong = { TSR_RGB (0x78aeed), TSR_RGB (0xf8e45c), TSR_RGB (0x6fdc9a), TSR_RGB (0xff8a80),      \
              TSR_RGB (0xdc9ae6), TSR_RGB (0xffab5e), TSR_RGB (0x62d5de), TSR_RGB (0xcdab8f) }

static const TsrPalette light = {
  LIGHT_HUES,
  .background = TSR_RGB (0xffffff),
  .surface = TSR_RGB (0xffffff),
  .ink = TSR_RGB (0x241f31),
  .dim_ink = TSR_RGB (0x5e5c64),
  .line = TSR_RGB (0xcfcdcb),
};

static const TsrPalette light_contrast = {
  LIGHT_HUES,
  .high_contrast = TRUE,
  .background = TSR_RGB (0xffffff),
  .surface = TSR_RGB (0xffffff),
  .ink = TSR_RGB (0x000000),
  .dim_ink = TSR_RGB (0x241f31),
  .line = TSR_RGB (0x77767b),
};

static const TsrPalette dark_plain = {
  DARK_HUES,
  .background = TSR_RGB (0x1e1e1e),
  .surface = TSR_RGB (0x333337),
  .ink = TSR_RGB (0xf6f5f4),
  .dim_ink = TSR_RGB (0xc0bfbc),
  .line = TSR_RGB (0x56555b),
};

static const TsrPalette dark_contrast = {
  DARK_HUES,
  .high_contrast = TRUE,
  .background = TSR_RGB (0x1e1e1e),
  .surface = TSR_RGB (0x000000),
  .ink = TSR_RGB (0xffffff),
  .dim_ink = TSR_RGB (0xf6f5f4),
  .line = TSR_RGB (0x9a9996),
};

const TsrPalette *
tsr_palette_get (gboolean dark, gboolean high_contrast)
{
  if (dark)
    return high_contrast ? &dark_contrast : &dark_plain;
  return high_contrast ? &light_contrast : &light;
}

TsrColor
tsr_color_mix (TsrColor from, TsrColor to, double amount)
{
  return (TsrColor){
    from.red + (to.red - from.red) * amount,
    from.green + (to.green - from.green) * amount,
    from.blue + (to.blue - from.blue) * amount,
    from.alpha + (to.alpha - from.alpha) * amount,
  };
}

TsrColor
tsr_color_fade (TsrColor color, double alpha)
{
  color.alpha *= alpha;
  return color;
}
