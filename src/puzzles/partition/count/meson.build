# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'partition-block.c',
  'partition-border-colors.c',
  'partition-border-fragments.c',
  'partition-border.c',
  'partition-cache.c',
  'partition-count.c',
  'partition-cover-count.c',
  'partition-cover-list.c',
  'partition-descent.c',
  'partition-frontier.c',
  'partition-groups.c',
  'partition-growth.c',
  'partition-labeller.c',
  'partition-layer.c',
  'partition-list.c',
  'partition-pieces.c',
  'partition-roster.c',
  'partition-tiles.c',
)
