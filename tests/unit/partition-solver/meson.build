# SPDX-License-Identifier: MIT

solver_support = files('solver-support.c')

unit_tests += {
  'test-partition-proofs': files('test-partition-proofs.c') + solver_support,
  'test-partition-solver': files('test-partition-solver.c') + solver_support,
  'test-partition-solver-methods': files('test-partition-solver-methods.c') + solver_support,
}
