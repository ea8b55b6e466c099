# SPDX-License-Identifier: MIT

resource_dirs = [
  meson.project_source_root() / 'ui',
  meson.project_source_root() / 'resources',
  meson.project_source_root() / 'data',
]

app_sources = files(
  'tsr-answer-view.c',
  'tsr-application.c',
  'tsr-board-input.c',
  'tsr-board-spots.c',
  'tsr-board.c',
  'tsr-buttons.c',
  'tsr-chooser.c',
  'tsr-column-layout.c',
  'tsr-document.c',
  'tsr-export-dialog.c',
  'tsr-help.c',
  'tsr-job-bar.c',
  'tsr-load.c',
  'tsr-mode-switcher.c',
  'tsr-page.c',
  'tsr-panel.c',
  'tsr-panels.c',
  'tsr-print.c',
  'tsr-session.c',
  'tsr-settings.c',
  'tsr-split-layout.c',
  'tsr-text-pane.c',
  'tsr-texture.c',
  'tsr-toast.c',
  'tsr-transfer.c',
  'tsr-viewport.c',
  'tsr-window-clipboard.c',
  'tsr-window-files.c',
  'tsr-window.c',
)
app_sources += gnome.compile_resources(
  'tsr-resources',
  'tsr.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'tsr',
)

subdir('partition')
subdir('mills')
subdir('product')
subdir('bingo')

schema = meson.project_source_root() / 'data' / f'@app_id@.gschema.xml'
install_data(schema, install_dir: schema_dir)
uninstalled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
  build_by_default: true,
)

app_lib = static_library(
  'app',
  app_sources,
  include_directories: source_root,
  dependencies: [gtk_dep, adwaita_dep, json_dep, gmp_dep],
)
# Whole, because resources register themselves and nothing refers to them.
app_dep = declare_dependency(
  link_whole: app_lib,
  sources: uninstalled_schema,
  dependencies: [puzzles_dep, gtk_dep, adwaita_dep],
)
gnome.post_install(glib_compile_schemas: true)
