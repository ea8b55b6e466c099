# SPDX-License-Identifier: MIT

app_sources += files(
  'mills-feature-key.c',
  'mills-move-button.c',
  'mills-move-grid.c',
)
app_sources += gnome.compile_resources(
  'mills-resources',
  'mills.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'mills',
)
