# SPDX-License-Identifier: MIT

app_sources += files(
  'partition-clock.c',
  'partition-maker.c',
  'partition-play-panel.c',
  'partition-player.c',
  'partition-set-panel.c',
)
app_sources += gnome.compile_resources(
  'partition-play-resources',
  'partition-play.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'partition_play',
)
