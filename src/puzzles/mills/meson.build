# SPDX-License-Identifier: MIT

subdir('engine')

puzzle_sources += files(
  'mills-analyse.c',
  'mills-count.c',
  'mills-draw-analysis.c',
  'mills-draw-board.c',
  'mills-draw-marks.c',
  'mills-edit.c',
  'mills-features.c',
  'mills-figure.c',
  'mills-game.c',
  'mills-output.c',
  'mills-puzzle.c',
  'mills-read-men.c',
  'mills-read-numbers.c',
  'mills-read.c',
  'mills-reason.c',
  'mills-record.c',
  'mills-review.c',
  'mills-sanmill.c',
  'mills-state.c',
  'mills-store.c',
  'mills-tokens.c',
  'mills-tools.c',
  'mills-view.c',
  'mills-words.c',
  'mills-write.c',
)
