# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'partition-check.c',
  'partition-draw-overview.c',
  'partition-draw-text.c',
  'partition-draw.c',
  'partition-grid.c',
  'partition-grouping.c',
  'partition-reason.c',
  'partition-state.c',
  'partition-text.c',
)

subdir('solver')
subdir('count')
subdir('play')
