# SPDX-License-Identifier: MIT

app_sources += files(
  'partition-clock.c',
  'partition-editor.c',
  'partition-maker.c',
  'partition-panel.c',
  'partition-play-panel.c',
  'partition-player.c',
  'partition-set-panel.c',
  'partition-solve-panel.c',
)
app_sources += gnome.compile_resources(
  'partition-resources',
  'partition.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'partition',
)
