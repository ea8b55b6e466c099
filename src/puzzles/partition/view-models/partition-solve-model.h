/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Solves on request, steps through the solutions, and counts them meanwhile. */
#define PARTITION_TYPE_SOLVE_MODEL (partition_solve_model_get_type ())
G_DECLARE_FINAL_TYPE (PartitionSolveModel, partition_solve_model, PARTITION, SOLVE_MODEL, TsrModel)

G_END_DECLS
