# SPDX-License-Identifier: MIT

gui_tests += {
  'test-gui-desktop': files('test-gui-desktop.c'),
  'test-gui-documents': files('test-gui-documents.c'),
  'test-gui-files': files('test-gui-files.c'),
  'test-gui-kill': files('test-gui-kill.c'),
  'test-gui-window': files('test-gui-window.c'),
}
tour_test_source = files('test-gui-tour.c')
random_test_source = files('test-gui-random.c')

test('test-wayland', find_program('test-wayland'), args: app, env: gui_env, suite: 'gui', timeout: 600)

bus_runner = find_program('dbus-run-session', required: false)
system_python = find_program('/usr/bin/python3', required: false)
if (
  bus_runner.found()
  and system_python.found()
  and run_command(system_python, '-c', 'import pyatspi', check: false).returncode() == 0
)
  test(
    'test-atspi',
    with_xvfb,
    # The services on the bus write to standard output, which has to be TAP.
    args: [
      'sh',
      '-c',
      'exec "$0" -- sh -c \'exec "$@" >&3\' sh "$@" 3>&1 >&2',
      bus_runner.full_path(),
      system_python.full_path(),
      files('test-atspi.py'),
      app,
    ],
    env: gui_env + {'G_DEBUG': 'fatal-criticals'},
    protocol: 'tap',
    suite: 'gui',
    timeout: 900,
  )
else
  warning('The AT-SPI test is left out: it needs dbus-run-session and pyatspi.')
endif
