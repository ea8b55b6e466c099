# SPDX-License-Identifier: MIT

puzzle_sources += files('partition-grid.c')

subdir('solver')
subdir('count')
subdir('play')
