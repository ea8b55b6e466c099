# SPDX-License-Identifier: MIT

gui_tests += {'test-gui-bingo': files('test-gui-bingo.c')}
