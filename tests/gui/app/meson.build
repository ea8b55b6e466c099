# SPDX-License-Identifier: MIT

gui_tests += {
  'test-gui-files': files('test-gui-files.c'),
  'test-gui-kill': files('test-gui-kill.c'),
  'test-gui-window': files('test-gui-window.c'),
}
random_test_source = files('test-gui-random.c')

test('test-wayland', find_program('test-wayland'), args: app, env: gui_env, suite: 'gui', timeout: 600)
