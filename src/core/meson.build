# SPDX-License-Identifier: MIT

core_lib = static_library(
  'core',
  files(
    'tsr-budget.c',
    'tsr-draft.c',
    'tsr-error.c',
    'tsr-format.c',
    'tsr-history.c',
    'tsr-input.c',
    'tsr-json.c',
    'tsr-operation.c',
    'tsr-options.c',
    'tsr-output.c',
    'tsr-parallel.c',
    'tsr-paths.c',
    'tsr-puzzle.c',
    'tsr-random.c',
    'tsr-runner.c',
    'tsr-scanner.c',
    'tsr-store.c',
    'tsr-text.c',
  ),
  include_directories: source_root,
  dependencies: [gio_dep, json_dep, math_dep],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: source_root,
  dependencies: [gio_dep, json_dep, math_dep],
)
