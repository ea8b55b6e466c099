# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'mills-board.c',
  'mills-perft.c',
  'mills-rules.c',
)
