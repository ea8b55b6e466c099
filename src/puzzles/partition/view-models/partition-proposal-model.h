/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/operations/partition-play.h"
#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* Shows other digits on the board, for the setter to apply or not. While it is "open", the board is
 * its own. */
#define PARTITION_TYPE_PROPOSAL_MODEL (partition_proposal_model_get_type ())
G_DECLARE_FINAL_TYPE (
    PartitionProposalModel, partition_proposal_model, PARTITION, PROPOSAL_MODEL, TsrModel)

void partition_proposal_model_show_fix (PartitionProposalModel *self, const PartitionFix *fix);
/* Looks for digits for the outline, with the groups of the sketch if it @keeps_sketch. */
void partition_proposal_model_fill (PartitionProposalModel *self, gboolean keeps_sketch);

G_END_DECLS
