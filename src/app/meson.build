# SPDX-License-Identifier: MIT

resource_dirs = [
  meson.project_source_root() / 'ui',
  meson.project_source_root() / 'resources',
  meson.project_source_root() / 'data',
]

app_sources = files(
  'board/tsr-board-input.c',
  'board/tsr-board-spots.c',
  'board/tsr-board.c',
  'board/tsr-texture.c',
  'board/tsr-viewport.c',
  'compat/tsr-dialog.c',
  'compat/tsr-file-dialog.c',
  'compat/tsr-shortcuts.c',
  'compat/tsr-tabs-title.c',
  'compat/tsr-widget-compat.c',
  'document/tsr-item-dialog.c',
  'document/tsr-load.c',
  'document/tsr-page.c',
  'document/tsr-text-pane.c',
  'document/tsr-workspace.c',
  'export/tsr-export-dialog.c',
  'export/tsr-export-model.c',
  'export/tsr-print.c',
  'export/tsr-transfer.c',
  'panels/tsr-panel.c',
  'widgets/tsr-announce.c',
  'widgets/tsr-answer-view.c',
  'widgets/tsr-button.c',
  'widgets/tsr-choice-row.c',
  'widgets/tsr-chooser.c',
  'widgets/tsr-column-layout.c',
  'widgets/tsr-job-bar.c',
  'widgets/tsr-left-to-right.c',
  'widgets/tsr-mode-switcher.c',
  'widgets/tsr-number-row.c',
  'widgets/tsr-problem.c',
  'widgets/tsr-split-layout.c',
  'widgets/tsr-toast.c',
  'widgets/tsr-wheel-guard.c',
  'widgets/tsr-widgets.c',
  'window/tsr-application.c',
  'window/tsr-help.c',
  'window/tsr-preferences.c',
  'window/tsr-settings.c',
  'window/tsr-window-clipboard.c',
  'window/tsr-window-open.c',
  'window/tsr-window-save.c',
  'window/tsr-window.c',
)
app_sources += gnome.compile_resources(
  'tsr-resources',
  'tsr.gresource.xml',
  source_dir: resource_dirs,
  c_name: 'tsr',
)

subdir('panels/partition')
subdir('panels/mills')
subdir('panels/product')
subdir('panels/bingo')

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
