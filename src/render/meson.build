# SPDX-License-Identifier: MIT

render_lib = static_library(
  'render',
  files(
    'tsr-booklet.c',
    'tsr-canvas-text.c',
    'tsr-canvas.c',
    'tsr-chart.c',
    'tsr-export.c',
    'tsr-figure.c',
    'tsr-palette.c',
    'tsr-image.c',
  'tsr-picture.c',
    'tsr-subject.c',
  ),
  dependencies: [core_dep, pango_dep, pixbuf_dep],
)
render_dep = declare_dependency(link_with: render_lib, dependencies: [core_dep, pango_dep, pixbuf_dep])
