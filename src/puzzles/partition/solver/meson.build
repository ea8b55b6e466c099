# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'partition-backtrack.c',
  'partition-digits.c',
  'partition-field.c',
  'partition-job.c',
  'partition-pieces.c',
  'partition-portfolio.c',
  'partition-solver.c',
  'partition-walker.c',
)
