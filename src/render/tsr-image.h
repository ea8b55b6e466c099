/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "tsr-canvas.h"

G_BEGIN_DECLS

/* A picture in any common format, made to fit @side pixels, as PNG or JPEG. */
GBytes *tsr_image_read (GFile *file, int side, GCancellable *cancellable, GError **error);
/* Draws such an @image as large as fits. FALSE if it is damaged. */
gboolean tsr_image_draw (GBytes *image, TsrCanvas *canvas, TsrRect area);

G_END_DECLS
