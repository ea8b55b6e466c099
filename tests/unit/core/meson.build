# SPDX-License-Identifier: MIT

unit_tests += {
  'test-core-bindable': files('test-bindable.c'),
  'test-core-file': files('test-file.c'),
  'test-core-jobs': files('test-jobs.c'),
  'test-core-language': files('test-language.c'),
  'test-core-limits': files('test-limits.c'),
  'test-core-session': files('test-session.c', 'session-support.c'),
  'test-core-session-model': files('test-session-model.c', 'session-support.c'),
  'test-core-store': files('test-store.c'),
  'test-core-text': files('test-text.c'),
}
