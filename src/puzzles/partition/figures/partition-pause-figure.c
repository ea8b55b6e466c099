/* SPDX-License-Identifier: MIT */

#include <math.h>

#include "core/tsr-i18n.h"
#include "partition-figure.h"
#include "partition-play-figure.h"

static void
draw (const TsrScene *scene, TsrCanvas *canvas)
{
  const TsrSize size = partition_figure_measure (scene);
  const TsrRect box = tsr_rect_inset ((TsrRect){ 0, 0, size.width, size.height }, PARTITION_MARGIN);
  const double side = fmin (box.width, box.height);

  tsr_canvas_rounded_rect (canvas, box, side / 30);
  tsr_canvas_fill (canvas, tsr_color_fade (canvas->palette->ink, 0.08));
  tsr_canvas_label (
      canvas, tsr_rect_center (box),
      &(TsrTextStyle){ side / 8, canvas->palette->dim_ink, TRUE, .max_width = 0.9 * box.width },
      _ ("Paused"));
}

const TsrFigure partition_pause_figure = { .measure = partition_figure_measure, .draw = draw };
