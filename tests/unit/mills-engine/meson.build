# SPDX-License-Identifier: MIT

mills_engine_support = files('engine-support.c')

unit_tests += {
  'test-mills-engine-book': files('test-book.c') + mills_engine_support + mills_support,
  'test-mills-engine-cache': files('test-cache.c') + mills_engine_support,
  'test-mills-engine-levels': files('test-levels.c') + mills_engine_support,
  'test-mills-engine-long-wins': files('test-long-wins.c') + mills_engine_support,
  'test-mills-engine-rules': files('test-rules.c') + mills_engine_support,
  'test-mills-engine-search': files('test-search.c') + mills_engine_support,
  'test-mills-engine-tables': files('test-tables.c') + mills_engine_support,
  'test-mills-engine-variants': files('plain-game.c', 'test-variants.c') + mills_engine_support + mills_support,
}
