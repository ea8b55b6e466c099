/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/model/tsr-history.h"
#include "core/model/tsr-operation.h"
#include "puzzles/partition/engine/tutor/partition-hint.h"

G_BEGIN_DECLS

typedef enum
{
  PARTITION_ASK_CHECK, /* "Am I right so far?" */
  PARTITION_ASK_HINT,
  PARTITION_ASK_SOLUTION,
} PartitionAsk;

typedef enum
{
  PARTITION_STANDING_RIGHT,      /* a solution keeps all the marks */
  PARTITION_STANDING_WRONG,      /* proved */
  PARTITION_STANDING_UNSOLVABLE, /* the grid has no solution, whatever the marks */
  PARTITION_STANDING_UNKNOWN,    /* the search ran out of time */
} PartitionStanding;

typedef struct
{
  TsrResult base;
  PartitionAsk ask;
  PartitionStanding standing;
  guint steps_back;    /* when wrong: the undos to the last right position, or 0 if none is kept */
  PartitionHint *hint; /* or NULL */
  guint32 *solution;   /* or NULL; it keeps the marks if they are right */
} PartitionAdvice;

/* What a player asks about the current state of a history, which is copied. The search takes up to
 * @seconds, or as long as it needs if that is 0. */
typedef struct _PartitionQuestion PartitionQuestion;

PartitionQuestion *
partition_question_new (PartitionAsk ask, const TsrHistory *history, double seconds);
void partition_question_free (PartitionQuestion *self);
/* A TsrRunnerFunc that returns a checked PartitionAdvice. */
TsrResult *partition_question_answer (gpointer question, TsrBudget *budget, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionQuestion, partition_question_free)

G_END_DECLS
