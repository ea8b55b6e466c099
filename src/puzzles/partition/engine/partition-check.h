/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-grid.h"

G_BEGIN_DECLS

/* Judges labels by the rules alone, and shares no logic with any solver. */

typedef enum
{
  PARTITION_FAULT_NONE,
  PARTITION_FAULT_LABEL, /* a digit has no group below `groups`, or a hole has one */
  PARTITION_FAULT_SIZE,
  PARTITION_FAULT_SPLIT,
  PARTITION_FAULT_SUM,
} PartitionFaultKind;

/* The first rule that is broken, in the order above. */
typedef struct
{
  PartitionFaultKind kind;
  guint32 group; /* the one that is in pieces, or that has the greatest size or sum */
  guint32 other; /* the one that has the least */
} PartitionFault;

/* Holds the scratch space, so that a stream of solutions is checked without allocating. */
typedef struct _PartitionChecker PartitionChecker;

PartitionChecker *partition_checker_new (const PartitionGrid *grid);
void partition_checker_free (PartitionChecker *self);
PartitionFault partition_checker_find_fault (PartitionChecker *self, const guint32 *labels);
/* For a solver's answer: a fault is TSR_ERROR_WRONG_ANSWER. */
gboolean partition_checker_verify (PartitionChecker *self, const guint32 *labels, GError **error);

/* The same for a single solution. */
gboolean
partition_check_solution (const PartitionGrid *grid, const guint32 *labels, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionChecker, partition_checker_free)

G_END_DECLS
