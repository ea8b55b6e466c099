/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-operation.h"
#include "partition-reason.h"
#include "puzzles/partition/model/partition-grouping.h"
#include "puzzles/partition/model/partition-state.h"

G_BEGIN_DECLS

/* The result of solving, of stepping and of checking: groups to draw on the grid. */
typedef struct
{
  TsrResult base;
  PartitionGrouping *grouping; /* NULL when there is no solution */
  PartitionReason *reason;     /* why there is none, or NULL */
  guint64 fingerprint;         /* of a solution */
} PartitionAnswer;

typedef struct
{
  TsrResult base;
  char *count;      /* in decimal */
  gboolean exact;   /* an interim result has a lower bound */
  gboolean checked; /* a second method gave the same count */
} PartitionCount;

extern const TsrOperation partition_solve_operation;
/* A solution whose fingerprint is not in the option "seen", a list in decimal with a space after
 * each. It is impossible when there is no other. */
extern const TsrOperation partition_next_operation;
/* Judges the labels of the state. It is impossible when they break a rule. */
extern const TsrOperation partition_check_operation;
/* Judges the file in the option "check-proof". It is impossible when that proves nothing. */
extern const TsrOperation partition_check_proof_operation;

extern const TsrOperation partition_count_operation;
/* Two names for one listing. The option "format" must be "pdf" for it to have pages. */
extern const TsrOperation partition_all_operation;
extern const TsrOperation partition_limit_operation;

/* The options of an operation that takes just --groups. */
extern const char *const partition_groups_option[];

static inline const PartitionGrid *
partition_result_get_grid (const TsrResult *result)
{
  return &((const PartitionState *) result->state)->grid;
}

/* The groups that any result has to show, or NULL. */
const PartitionGrouping *partition_result_get_grouping (const TsrResult *result);
/* Likewise the reason that it has to draw. */
const PartitionReason *partition_result_get_reason (const TsrResult *result);

void partition_answer_clear (TsrResult *result);

/* Returns a solution, or else NULL and either sets @error or makes @result impossible. In that case
 * it sets @reason, unless that is NULL. */
guint32 *partition_find_first (const TsrJob *job,
                               TsrResult *result,
                               PartitionReason **reason,
                               GError **error);

G_END_DECLS
