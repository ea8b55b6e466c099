/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "render/tsr-canvas.h"

G_BEGIN_DECLS

typedef void (*TsrDrawFunc) (TsrCanvas *canvas, gpointer user_data);

/* Draws on a clear image of that many pixels. Runs on any thread. */
GdkTexture *tsr_texture_draw (
    int width, int height, const TsrPalette *palette, TsrDrawFunc draw, gpointer user_data);

G_END_DECLS
