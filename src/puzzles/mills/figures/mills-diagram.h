/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/mills/model/mills-position.h"
#include "render/tsr-canvas.h"

G_BEGIN_DECLS

/* A position for print, in black, white and one grey, between a heading and a caption. */
typedef struct
{
  const MillsPosition *position;
  const MillsMove *move;   /* a black arrow, or NULL */
  const MillsMove *played; /* a grey one, or NULL */
  gboolean shows_mills;
  const char *title;
  const char *note; /* across from the title, or NULL */
  const char *caption;
  double caption_height; /* the same for all on a page, so that their boards line up */
} MillsDiagram;

void mills_diagram_draw (const MillsDiagram *self, TsrCanvas *canvas, TsrRect area);

G_END_DECLS
