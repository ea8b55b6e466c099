# SPDX-License-Identifier: MIT

unit_tests += {
  'test-bingo-best': files('bingo-reference.c', 'test-best.c'),
  'test-bingo-cards': files('bingo-reference.c', 'test-cards.c'),
  'test-bingo-cli': files('test-cli.c'),
  'test-bingo-kinds': files('test-kinds.c'),
  'test-bingo-models': files('test-models.c'),
  'test-bingo-odds': files('bingo-reference.c', 'test-odds.c'),
  'test-bingo-text': files('test-text.c'),
  'test-bingo-words': files('test-words.c'),
}
