/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/tsr-model.h"

G_BEGIN_DECLS

/* A document that is a collection. The board shows its selected puzzle. */
#define PARTITION_TYPE_COLLECTION_MODEL (partition_collection_model_get_type ())
G_DECLARE_FINAL_TYPE (
    PartitionCollectionModel, partition_collection_model, PARTITION, COLLECTION_MODEL, TsrModel)

G_END_DECLS
