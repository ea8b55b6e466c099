# SPDX-License-Identifier: MIT

play_support = files('play-support.c')
play_brute_force = files('../partition-count/count-support.c')

unit_tests += {
  'test-partition-play-advice': files('test-play-advice.c') + play_support + play_brute_force,
  'test-partition-play-game': files('test-play-game.c') + play_support,
  'test-partition-play-models': files('test-play-models.c'),
  'test-partition-play-set': files('test-play-set.c') + play_support + play_brute_force,
}
