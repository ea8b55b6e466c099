# SPDX-License-Identifier: MIT

app_sources += files(
  'bingo-entry.c',
  'bingo-odds-table.c',
  'bingo-pattern-grid.c',
  'bingo-pictures-button.c',
  'bingo-replay-slider.c',
  'bingo-screen-button.c',
  'bingo-screen-window.c',
  'bingo-shapes-view.c',
)
app_sources += gnome.compile_resources(
  'bingo-resources',
  'bingo.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'bingo',
)
