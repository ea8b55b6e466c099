# SPDX-License-Identifier: MIT

unit_tests += {
  'test-reader-exports': files('reader-support.c', 'test-exports.c'),
  'test-reader-mixtures': files('reader-support.c', 'test-mixtures.c'),
  'test-reader-pastes': files('reader-support.c', 'test-pastes.c'),
  'test-reader-rules': files('reader-support.c', 'test-rules.c'),
}
