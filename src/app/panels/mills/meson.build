# SPDX-License-Identifier: MIT

app_sources += files(
  'mills-analyse-panel.c',
  'mills-board-controller.c',
  'mills-count-panel.c',
  'mills-features-panel.c',
  'mills-game-panel.c',
  'mills-move-grid.c',
  'mills-panel.c',
  'mills-play-panel.c',
  'mills-setup-panel.c',
  'mills-tables-panel.c',
)
app_sources += gnome.compile_resources(
  'mills-resources',
  'mills.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'mills',
)
