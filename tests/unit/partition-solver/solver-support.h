/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "puzzles/partition/engine/partition-engine.h"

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
  guint8 *marks; /* or NULL */
} SolverCase;

#define SOLVER_PROBLEM(puzzle) (&(PartitionProblem){ (puzzle)->grid, (puzzle)->marks })

/* All zeros. */
SolverCase *solver_case_new (guint rows, guint columns, guint groups);
/* Up to @max_cells (at least 12) cells and maybe holes, with a size and sum that divide evenly. */
SolverCase *solver_case_new_small (TsrRandom *random, guint max_cells, guint max_groups);
/* Random digits, whose total @groups divides. The @n_holes are anywhere. */
SolverCase *solver_case_new_random (
    TsrRandom *random, SolverDigits digits, guint rows, guint columns, guint n_holes, guint groups);
/* Rows of digits and dots with slashes between them, or a square number of digits. */
SolverCase *solver_case_new_from_text (const char *text, guint groups);
void solver_case_free (SolverCase *self);

/* Asserts that the labels are a solution, numbered by first appearance. Returns the length of all
 * the groups' outlines over what squares would have. */
double solver_case_check (const SolverCase *self);

/* Marks a small case at random, mostly as one of its solutions would. */
void solver_case_draw_marks (SolverCase *self, TsrRandom *random);

/* Whether the cells in the bits of @set are connected. The grid has at most 64 cells. */
gboolean solver_is_connected (const PartitionGrid *grid, guint64 set);
/* The labels of each solution, as a set of GBytes. */
GHashTable *solver_brute_force (const PartitionProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolverCase, solver_case_free)

G_END_DECLS
