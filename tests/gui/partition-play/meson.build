# SPDX-License-Identifier: MIT

gui_tests += {'test-gui-partition-play': files('test-gui-partition-play.c')}
