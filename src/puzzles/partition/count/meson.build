# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'partition-groups.c',
)
