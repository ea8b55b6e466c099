project(
  'tessera',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.63.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.tessera.Tessera'

gio_dep = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pango_dep = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
gmp_dep = dependency('gmp', include_type: 'system')
zstd_dep = dependency('libzstd', version: '>= 1.4', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-DGETTEXT_PACKAGE="tessera"',
  '-DG_LOG_DOMAIN="Tessera"',
  # A seed gives the same result on every machine only if arithmetic is never fused.
  cc.get_supported_arguments(
    '-ffp-contract=off',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wcast-align',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

if gio_dep.version().version_compare('< 2.82')
  add_project_arguments('-Dg_sort_array=g_qsort_with_data', language: 'c')
endif

subdir('src')
subdir('po')
subdir('data')
if get_option('tests')
  subdir('tests')
endif
