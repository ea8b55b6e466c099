# SPDX-License-Identifier: MIT

count_support = files('count-support.c') + solver_support

unit_tests += {
  'test-partition-count-limits': count_support + files('test-count-limits.c'),
  'test-partition-count-methods': count_support + files('test-count-methods.c'),
  'test-partition-count-values': count_support + files('test-count-values.c'),
}
