# SPDX-License-Identifier: MIT

benchmarks += {
  'bench-mills': files('bench-mills.c') + mills_engine_support,
  'bench-mills-solved': files('bench-mills-solved.c') + mills_engine_support,
}
