# SPDX-License-Identifier: MIT

app_sources += files(
  'bingo-best-panel.c',
  'bingo-caller-window.c',
  'bingo-caller.c',
  'bingo-cards-panel.c',
  'bingo-editing.c',
  'bingo-game-panel.c',
  'bingo-odds-panel.c',
  'bingo-panel.c',
  'bingo-pattern-panel.c',
)
app_sources += gnome.compile_resources(
  'bingo-resources',
  'bingo.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'bingo',
)
