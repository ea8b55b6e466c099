# SPDX-License-Identifier: MIT

benchmarks += {'bench-partition-play': files('bench-partition-play.c') + play_support}
