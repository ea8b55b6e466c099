/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-field.h"
#include "puzzles/partition/model/partition-proof.h"

G_BEGIN_DECLS

/* Whether the digits could not be shared out evenly even if groups did not have to be connected.
 * FALSE promises nothing. */
gboolean partition_digits_rule_out (const PartitionField *field);

/* The proof of that, or NULL. */
PartitionProof *partition_digits_refute (const PartitionField *field);

G_END_DECLS
