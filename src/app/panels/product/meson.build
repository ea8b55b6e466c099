# SPDX-License-Identifier: MIT

app_sources += files(
  'product-slider.c',
)
app_sources += gnome.compile_resources(
  'product-resources',
  'product.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'product',
)
