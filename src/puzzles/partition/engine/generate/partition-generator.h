/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "partition-request.h"

G_BEGIN_DECLS

/* A puzzle that has exactly one solution. */
typedef struct
{
  guint8 cells[PARTITION_MAX_SET_CELLS];
  guint32 solution[PARTITION_MAX_SET_CELLS];
} PartitionDraft;

/* Fills @drafts for a valid @request, several at a time. Each depends only on the request, @seed
 * and its index, so a longer booklet starts with the puzzles of a shorter one. */
gboolean partition_generate (const PartitionRequest *request,
                             guint64 seed,
                             PartitionDraft *drafts,
                             guint n_drafts,
                             TsrBudget *budget,
                             GError **error);

/* Whether a search finds exactly one solution before @budget stops. */
gboolean partition_is_unique (const PartitionGrid *grid, TsrBudget *budget);

static inline PartitionGrid
partition_draft_get_grid (const PartitionDraft *self, const PartitionRequest *request)
{
  return (PartitionGrid){ request->rows, request->columns, request->groups, self->cells };
}

G_END_DECLS
