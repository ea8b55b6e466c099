# SPDX-License-Identifier: MIT

benchmarks += {
  'bench-partition-corpus': files('bench-partition-corpus.c') + solver_support,
  'bench-partition-solver': files('bench-partition-solver.c') + solver_support,
}
