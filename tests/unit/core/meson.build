# SPDX-License-Identifier: MIT

unit_tests += {
  'test-core-jobs': files('test-jobs.c'),
  'test-core-store': files('test-store.c'),
  'test-core-text': files('test-text.c'),
}
