/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-proof.h"

G_BEGIN_DECLS

gboolean partition_proof_save (const PartitionProof *self, const char *path, GError **error);

/* A file that cannot be read is G_IO_ERROR, and one that is no proof is TSR_ERROR. */
PartitionProof *partition_proof_load (const char *path, GError **error);

G_END_DECLS
