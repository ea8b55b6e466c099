# SPDX-License-Identifier: MIT

gui_tests += {'test-gui-mills': mills_support + files('test-mills.c')}
