# SPDX-License-Identifier: MIT

unit_tests += {
  'test-partition-count-limits': files('count-support.c', 'test-count-limits.c'),
  'test-partition-count-methods': files('count-support.c', 'test-count-methods.c'),
  'test-partition-count-values': files('count-support.c', 'test-count-values.c'),
}
