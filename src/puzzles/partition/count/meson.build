# SPDX-License-Identifier: MIT

puzzle_sources += files(
  'partition-block.c',
  'partition-border.c',
  'partition-cache.c',
  'partition-count.c',
  'partition-cover.c',
  'partition-frontier.c',
  'partition-groups.c',
  'partition-growth.c',
  'partition-labeller.c',
  'partition-layer.c',
  'partition-list.c',
  'partition-pieces.c',
  'partition-tiles.c',
)
