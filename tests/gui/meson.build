# SPDX-License-Identifier: MIT

xdo_dep = cc.find_library('xdo', has_headers: 'xdo.h', required: false)
x11_dep = dependency('x11', required: false, include_type: 'system')
if not (xdo_dep.found() and x11_dep.found() and find_program('Xvfb', required: false).found())
  warning('The tests of the window are left out: they need Xvfb and libxdo.')
  subdir_done()
endif

with_xvfb = find_program('support/with-xvfb')
gui_env = test_env + {
  # GTK, GLib and Xlib leak on purpose, from frames that LeakSanitizer cannot tell from ours.
  # These tests watch for finalisation with weak pointers instead.
  'ASAN_OPTIONS': test_env['ASAN_OPTIONS'] + ':detect_leaks=0:handle_sigtrap=1',
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': gtk_dep.version().version_compare('< 4.16') ? 'gl-disable' : '',
  'GDK_DISABLE': 'gl,vulkan',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'GTK_CSD': '1',
  'GIO_USE_VOLUME_MONITOR': 'unix',
  'ADW_DISABLE_PORTAL': '1',
}

gui_support_lib = static_library(
  'gui-support',
  files(
    'support/gui-input.c',
    'support/gui-output.c',
    'support/gui-process.c',
    'support/gui-search.c',
    'support/gui-session.c',
  ),
  c_args: support_args,
  include_directories: [source_root, test_root],
  dependencies: [gtk_dep, adwaita_dep, json_dep, x11_dep],
)
gui_dep = declare_dependency(
  link_with: gui_support_lib,
  include_directories: include_directories('support'),
  dependencies: [support_dep, app_dep, xdo_dep, x11_dep],
)

foreach area : ['app', 'partition', 'partition-play', 'mills', 'product', 'bingo']
  subdir(area)
endforeach
