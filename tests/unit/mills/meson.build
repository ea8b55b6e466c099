# SPDX-License-Identifier: MIT

unit_tests += {
  'test-mills-cli': files('test-cli.c'),
  'test-mills-count': files('mills-support.c', 'test-count.c'),
  'test-mills-notation': files('mills-support.c', 'test-notation.c'),
  'test-mills-play': files('mills-support.c', 'test-play.c'),
}
