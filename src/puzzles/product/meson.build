# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'product-answer.c',
  'product-best.c',
  'product-box.c',
  'product-chart.c',
  'product-check.c',
  'product-digits.c',
  'product-figure.c',
  'product-integer.c',
  'product-map.c',
  'product-number.c',
  'product-progress.c',
  'product-puzzle.c',
  'product-split.c',
  'product-state.c',
  'product-steps.c',
  'product-text.c',
  'product-towers.c',
  'product-words.c',
  'product-worksheet.c',
)
