# SPDX-License-Identifier: MIT

gui_tests += {
  'test-gui-partition-play': files('test-gui-partition-play.c'),
  'test-gui-partition-return': files('test-gui-partition-return.c'),
  'test-gui-partition-setting': files('test-gui-partition-setting.c'),
}
