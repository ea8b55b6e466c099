# SPDX-License-Identifier: MIT

benchmarks += {'bench-partition-solver': files('bench-partition-solver.c') + solver_support}
