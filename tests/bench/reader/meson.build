# SPDX-License-Identifier: MIT

benchmarks += {'bench-reader': files('bench-reader.c')}
