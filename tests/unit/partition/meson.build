# SPDX-License-Identifier: MIT

unit_tests += {
  'test-partition-cli': files('test-partition-cli.c'),
  'test-partition-draw': files('test-partition-draw.c'),
  'test-partition-operations': files('test-partition-operations.c'),
  'test-partition-parse': files('test-partition-parse.c'),
  'test-partition-state': files('test-partition-state.c'),
}
