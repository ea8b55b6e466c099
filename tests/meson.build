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
  files('support/test-exercise.c', 'support/test-files.c', 'support/test-support.c'),
  c_args: support_args,
  dependencies: puzzles_dep.partial_dependency(compile_args: true, includes: true),
)
support_dep = declare_dependency(
  link_with: support_lib,
  compile_args: support_args,
  include_directories: test_root,
)

# Without libFuzzer it is still compiled, so that it cannot rot.
build_target(
  'fuzz-input',
  'fuzz/fuzz-input.c',
  target_type: get_option('fuzzers') ? 'executable' : 'static_library',
  link_args: '-fsanitize=fuzzer',
  include_directories: test_root,
  dependencies: get_option('fuzzers') ? [support_dep, puzzles_dep] : render_dep,
)

unit_tests = {
  'test-cli': files('cli/test-cli.c'),
  'test-contract': files('contract/test-contract.c'),
}
gui_tests = {}
benchmarks = {}
tools = {}

foreach area : [
  'core',
  'reader',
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
foreach area : ['partition-solver', 'partition-count', 'partition-play', 'mills', 'bingo', 'reader']
  subdir('bench' / area)
endforeach

subdir('tools')

foreach name, sources : unit_tests
  test(
    name,
    executable(name, sources, dependencies: [support_dep, puzzles_dep]),
    env: test_env,
    depends: [cli, translations],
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

# They make data that is checked in. Fitting adds up floats in whatever order is quickest.
foreach name, sources : tools
  executable(
    name,
    sources,
    c_args: cc.get_supported_arguments('-O3', '-ffast-math'),
    dependencies: [support_dep, puzzles_dep],
  )
endforeach

test(
  'translations',
  find_program('../build-aux/translations'),
  args: 'check',
  suite: 'data',
  timeout: 600,
)

subdir('gui')

if not is_variable('gui_dep')
  subdir_done()
endif

# Every program is built here, one level below the root, where tsr_paths_find() looks.
tour = executable('test-gui-tour', tour_test_source, dependencies: gui_dep)
gui_programs = [tour]
foreach seed : [0, 1, 2, 3]
  gui_programs += executable(
    f'test-gui-random-@seed@',
    random_test_source,
    c_args: f'-DRANDOM_SEED=@seed@',
    dependencies: gui_dep,
  )
endforeach
foreach name, sources : gui_tests
  gui_programs += executable(name, sources, dependencies: gui_dep)
endforeach
foreach program : gui_programs
  test(
    program.name(),
    with_xvfb,
    args: program,
    env: gui_env,
    depends: [app, cli, translations],
    protocol: 'tap',
    suite: program.name().contains('random') ? ['gui', 'random'] : 'gui',
    timeout: 1800,
  )
endforeach

# Three scripts stand for all in the usual run. The others have a suite of their own.
add_test_setup('usual', exclude_suites: 'languages', is_default: true)
foreach language : import('fs').read('../po/LINGUAS').split()
  test(
    f'test-gui-tour-@language@',
    with_xvfb,
    args: tour,
    env: gui_env + {'TESSERA_TEST_LANGUAGE': language},
    depends: translations,
    protocol: 'tap',
    suite: language in ['ar', 'de', 'ja'] ? 'gui' : 'languages',
    timeout: 1800,
  )
endforeach

benchmark(
  'bench-app',
  with_xvfb,
  args: executable('bench-app', 'bench/app/bench-app.c', dependencies: gui_dep),
  env: gui_env + {'G_SLICE': '', 'MALLOC_PERTURB_': '0'},
  depends: app,
  timeout: 0,
  verbose: true,
)

benchmark(
  'bench-stalls',
  with_xvfb,
  args: executable(
    'bench-stalls',
    mills_support + files('bench/app/bench-stalls.c'),
    dependencies: gui_dep,
  ),
  env: gui_env + {'G_SLICE': '', 'MALLOC_PERTURB_': '0'},
  timeout: 0,
  verbose: true,
)
