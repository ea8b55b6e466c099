# SPDX-License-Identifier: MIT

puzzle_sources = files('tsr-model.c', 'tsr-registry.c')

subdir('partition')
subdir('mills')
subdir('product')
subdir('bingo')

puzzles_lib = static_library(
  'puzzles',
  puzzle_sources,
  dependencies: [render_dep, gmp_dep, zstd_dep],
)
puzzles_dep = declare_dependency(link_whole: puzzles_lib, dependencies: [render_dep, gmp_dep, zstd_dep])
