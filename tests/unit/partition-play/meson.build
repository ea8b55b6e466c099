# SPDX-License-Identifier: MIT

play_support = files('play-support.c')

unit_tests += {
  'test-partition-play-advice': files('test-play-advice.c') + play_support + solver_support,
  'test-partition-play-game': files('test-play-game.c') + play_support,
  'test-partition-play-hints': files('test-play-hints.c') + play_support + solver_support,
  'test-partition-play-models': files('test-play-models.c'),
  'test-partition-play-progress': files('test-play-progress.c') + play_support,
  'test-partition-play-publish': files('test-play-publish.c') + solver_support,
  'test-partition-play-set': files('test-play-set.c') + play_support + solver_support,
}
