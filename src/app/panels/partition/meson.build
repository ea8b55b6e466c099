# SPDX-License-Identifier: MIT

app_sources += files(
  'partition-fix-list.c',
)
app_sources += gnome.compile_resources(
  'partition-resources',
  'partition.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'partition',
)
