# SPDX-License-Identifier: MIT

benchmarks += {'bench-bingo': files('bench-bingo.c')}
