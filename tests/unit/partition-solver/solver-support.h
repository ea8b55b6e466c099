/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

typedef enum
{
  SOLVER_DIGITS_UNIFORM,
  SOLVER_DIGITS_EXTREME, /* 0, 1, 8 and 9 */
  SOLVER_DIGITS_SPARSE,  /* mostly 0 */
  SOLVER_DIGITS_SLOPE,   /* rising to the right */
  SOLVER_DIGITS_BINARY,
  SOLVER_DIGITS_ZERO,
  SOLVER_N_DIGITS
} SolverDigits;

/* A grid that owns its cells, and room for an answer. */
typedef struct
{
  PartitionGrid grid;
  guint8 *cells;
  guint32 *labels;
} SolverCase;

/* Random digits, whose total @groups divides. The @n_holes are anywhere. */
SolverCase *solver_case_new_random (
    TsrRandom *random, SolverDigits digits, guint rows, guint columns, guint n_holes, guint groups);
/* Rows of digits and dots with slashes between them, or a square number of digits. */
SolverCase *solver_case_new_from_text (const char *text, guint groups);
void solver_case_free (SolverCase *self);

/* Asserts that the labels are a solution, numbered by first appearance. Returns the length of all
 * the groups' outlines over what squares would have. */
double solver_case_check (const SolverCase *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolverCase, solver_case_free)

G_END_DECLS
