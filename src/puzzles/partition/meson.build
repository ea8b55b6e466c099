# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'partition-album.c',
  'partition-all.c',
  'partition-check.c',
  'partition-draw-overview.c',
  'partition-draw-text.c',
  'partition-draw.c',
  'partition-fields.c',
  'partition-figure.c',
  'partition-grid.c',
  'partition-grouping.c',
  'partition-judge.c',
  'partition-parse.c',
  'partition-puzzle.c',
  'partition-reason.c',
  'partition-save.c',
  'partition-solve.c',
  'partition-state.c',
  'partition-table-object.c',
  'partition-table.c',
  'partition-text.c',
  'partition-total.c',
  'partition-tour.c',
)

subdir('solver')
subdir('count')
subdir('play')
