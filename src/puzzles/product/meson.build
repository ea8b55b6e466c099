# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'engine/product-best.c',
  'engine/product-digits.c',
  'figures/product-box.c',
  'figures/product-chart.c',
  'figures/product-figure.c',
  'figures/product-map.c',
  'figures/product-progress.c',
  'figures/product-towers.c',
  'figures/product-worksheet.c',
  'formats/product-number.c',
  'formats/product-text.c',
  'model/product-integer.c',
  'model/product-split.c',
  'model/product-state.c',
  'model/product-words.c',
  'operations/product-answer.c',
  'operations/product-check.c',
  'operations/product-steps.c',
  'product-puzzle.c',
)
