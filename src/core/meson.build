# SPDX-License-Identifier: MIT

core_lib = static_library(
  'core',
  files(
    'io/tsr-autosave.c',
    'io/tsr-file.c',
    'io/tsr-input.c',
    'io/tsr-json.c',
    'io/tsr-output.c',
    'io/tsr-scanner.c',
    'io/tsr-store.c',
    'io/tsr-text.c',
    'jobs/tsr-budget.c',
    'jobs/tsr-limits.c',
    'jobs/tsr-parallel.c',
    'jobs/tsr-runner.c',
    'model/tsr-bindable.c',
    'model/tsr-document.c',
    'model/tsr-history.c',
    'model/tsr-operation.c',
    'model/tsr-options.c',
    'model/tsr-puzzle.c',
    'model/tsr-session.c',
    'tsr-error.c',
    'tsr-format.c',
    'tsr-paths.c',
    'tsr-random.c',
  ),
  include_directories: source_root,
  dependencies: [gio_dep, json_dep, math_dep],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: source_root,
  dependencies: [gio_dep, json_dep, math_dep],
)
