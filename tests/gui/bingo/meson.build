# SPDX-License-Identifier: MIT

gui_tests += {
  'test-gui-bingo': files('test-gui-bingo.c'),
  'test-gui-bingo-evening': files('test-gui-evening.c'),
}
