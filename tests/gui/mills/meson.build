# SPDX-License-Identifier: MIT

gui_tests += {'test-gui-mills': files('test-mills.c')}
