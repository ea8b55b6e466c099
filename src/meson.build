# SPDX-License-Identifier: MIT

data_dir = get_option('datadir') / meson.project_name()
schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'

config = configuration_data()
config.set_quoted('TSR_APP_ID', app_id)
config.set_quoted('TSR_VERSION', meson.project_version())
config.set_quoted('TSR_PREFIX', get_option('prefix'))
config.set_quoted('TSR_LOCALE_DIR', get_option('localedir'))
config.set_quoted('TSR_DATA_DIR', data_dir)
config.set_quoted('TSR_SCHEMA_DIR', schema_dir)
configure_file(output: 'tsr-config.h', configuration: config)

source_root = include_directories('.')

# Each layer sees only its own dependencies, so that a stray include does not compile.
subdir('core')
subdir('render')
subdir('puzzles')
subdir('app')
subdir('cli')

cli = executable('tessera-cli', cli_sources, dependencies: puzzles_dep, install: true)
app = executable('tessera', 'app/main.c', dependencies: app_dep, install: true)
