# SPDX-License-Identifier: MIT

app_sources += files(
  'partition-entry-list.c',
  'partition-fix-list.c',
  'partition-tile-grid.c',
)
app_sources += gnome.compile_resources(
  'partition-resources',
  'partition.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'partition',
)
