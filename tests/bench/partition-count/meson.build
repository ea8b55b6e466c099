# SPDX-License-Identifier: MIT

benchmarks += {'bench-partition-count': files('bench-partition-count.c')}
