# SPDX-License-Identifier: MIT

test_root = include_directories('.')

# A sanitizer's report must not look like one of the CLI's own exit statuses.
sanitizer_status = 99

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'ASAN_OPTIONS': f'exitcode=@sanitizer_status@',
  'UBSAN_OPTIONS': f'exitcode=@sanitizer_status@:halt_on_error=1:print_stacktrace=1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/lsan.supp',
}

support_args = [
  '-DTEST_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DTEST_BUILD_DIR="@0@"'.format(meson.project_build_root()),
  f'-DTEST_SANITIZER_STATUS=@sanitizer_status@',
]
support_lib = static_library(
  'test-support',
  'support/test-support.c',
  c_args: support_args,
  dependencies: puzzles_dep.partial_dependency(compile_args: true, includes: true),
)
support_dep = declare_dependency(link_with: support_lib, include_directories: test_root)

unit_tests = {}
gui_tests = {}
benchmarks = {}

foreach area : [
  'core',
  'partition',
  'partition-solver',
  'partition-count',
  'partition-play',
  'mills',
  'mills-engine',
  'product',
  'bingo',
]
  subdir('unit' / area)
endforeach
foreach area : ['partition-solver', 'partition-count', 'partition-play', 'mills', 'bingo']
  subdir('bench' / area)
endforeach

foreach name, sources : unit_tests
  test(
    name,
    executable(name, sources, dependencies: [support_dep, puzzles_dep]),
    env: test_env,
    depends: cli,
    protocol: 'tap',
    suite: 'unit',
    timeout: 600,
  )
endforeach

foreach name, sources : benchmarks
  benchmark(
    name,
    executable(name, sources, dependencies: [support_dep, puzzles_dep]),
    depends: cli,
    timeout: 0,
    verbose: true,
  )
endforeach

subdir('gui')

# Every program is built here, one level below the root, where tsr_paths_find() looks.
foreach name, sources : gui_tests
  test(
    name,
    with_xvfb,
    args: executable(name, sources, dependencies: gui_dep),
    env: gui_env,
    protocol: 'tap',
    suite: 'gui',
    timeout: 900,
  )
endforeach
