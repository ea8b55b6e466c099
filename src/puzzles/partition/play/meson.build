# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'partition-game.c',
  'partition-marks.c',
  'partition-regions.c',
)
