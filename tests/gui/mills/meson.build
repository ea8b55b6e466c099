# SPDX-License-Identifier: MIT

mills_gui_support = mills_support + files('mills-gui.c')

gui_tests += {
  'test-gui-mills': mills_gui_support + files('test-mills.c'),
  'test-gui-mills-study': mills_gui_support + files('test-study.c'),
}
