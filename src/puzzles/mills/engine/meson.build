# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'mills-board.c',
  'mills-eval.c',
  'mills-levels.c',
  'mills-memo.c',
  'mills-perft.c',
  'mills-picker.c',
  'mills-retrograde.c',
  'mills-root.c',
  'mills-rules.c',
  'mills-search.c',
  'mills-table-file.c',
  'mills-table.c',
  'mills-tables.c',
  'mills-tree.c',
)
