/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-collection.h"

G_BEGIN_DECLS

/* Tessera 1.0 would take a collection for an empty grid. */
#define PARTITION_COLLECTION_VERSION 2

/* Adds the member "collection" to an open state, and reads it back from an untrusted one. */
void partition_collection_save (const PartitionCollection *self, JsonBuilder *builder);
TsrState *partition_collection_load (JsonObject *state, GError **error);

/* Its puzzles with a blank line between, which the reader takes as several items. */
char *partition_collection_serialize (const PartitionCollection *self);

G_END_DECLS
