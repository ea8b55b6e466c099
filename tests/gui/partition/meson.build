# SPDX-License-Identifier: MIT

gui_tests += {'test-gui-partition': files('test-gui-partition.c')}
