# SPDX-License-Identifier: MIT

unit_tests += {
  'test-partition-count-methods': files('count-support.c', 'test-count-methods.c'),
}
