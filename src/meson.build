# SPDX-License-Identifier: MIT

config = configuration_data()
config.set_quoted('TSR_APP_ID', app_id)
config.set_quoted('TSR_VERSION', meson.project_version())
config.set_quoted('TSR_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'tsr-config.h', configuration: config)

source_root = include_directories('.')

# Each layer sees only its own dependencies, so that a stray include does not compile.
subdir('core')
subdir('render')
subdir('puzzles')

cli = executable(
  'tessera-cli',
  files('cli/main.c', 'cli/tsr-command.c', 'cli/tsr-meter.c'),
  dependencies: puzzles_dep,
  install: true,
)
