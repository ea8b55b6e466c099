# SPDX-License-Identifier: MIT

mills_support = files('mills-support.c')

unit_tests += {
  'test-mills-cli': files('test-cli.c'),
  'test-mills-count': mills_support + files('test-count.c'),
  'test-mills-models': mills_support + files('test-models.c'),
  'test-mills-notation': mills_support + files('test-notation.c'),
  'test-mills-play': mills_support + files('test-play.c'),
  'test-mills-teaching': mills_support + files('test-teaching.c'),
  'test-mills-tree': mills_support + files('test-tree.c'),
}
