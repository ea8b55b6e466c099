# SPDX-License-Identifier: MIT

gui_tests += {'test-gui-product': files('test-gui-product.c')}
