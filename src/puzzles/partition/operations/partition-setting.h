/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-play.h"
#include "puzzles/partition/model/partition-collection.h"

G_BEGIN_DECLS

/* Other digits for a grid, which are shown before they take its place. */
typedef struct
{
  TsrResult base;
  PartitionGrid grid;          /* it has no cells when there are none to propose */
  PartitionGrouping *grouping; /* the one solution, if all digits are new; else NULL */
  PartitionDifficulty difficulty;
} PartitionProposal;

/* Digits with one solution for the state's outline. If it has labels, they are that solution. */
extern const TsrOperation partition_fill_operation;
extern const TsrFigure partition_proposal_figure;

TsrResult *partition_proposal_new_for_fix (const PartitionState *state, const PartitionFix *fix);

typedef struct
{
  TsrResult base;
  PartitionCollection *collection;
  PartitionReason *reason; /* of a grid that has no solution */
} PartitionCollected;

/* The state's collection, or one that holds just its grid. */
extern const TsrOperation partition_collection_operation;
/* Has the options of generating, and no state. With "ramp" its puzzles rise from easy to the
 * difficulty that is asked for. */
extern const TsrOperation partition_collect_new_operation;

void partition_collected_paginate (const TsrResult *result, TsrBooklet *booklet);
/* Appends the puzzles of @batch, in their order. */
void partition_batch_collect (const PartitionBatch *batch,
                              PartitionCollection *collection,
                              TsrBudget *budget);
/* As a page that can be played. */
void partition_collection_write_html (const PartitionCollection *collection, TsrOutput *output);

G_END_DECLS
