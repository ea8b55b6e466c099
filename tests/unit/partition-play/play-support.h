/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-moves.h"
#include "puzzles/partition/model/partition-regions.h"
#include "puzzles/partition/operations/partition-advice.h"
#include "puzzles/partition/operations/partition-play.h"
#include "support/test-support.h"

G_BEGIN_DECLS

PartitionDraft play_generate (const PartitionRequest *request, guint64 seed);

/* A history whose one state is @grid in Play mode. */
TsrHistory *play_start (const PartitionGrid *grid);
TsrHistory *play_start_text (const char *text);
const PartitionState *play_get_state (const TsrHistory *history);
PartitionRegions *play_get_regions (const TsrHistory *history);

/* Each of these adds a step to the history. @state is taken. */
void play_push (TsrHistory *history, TsrState *state);
void play_paint (TsrHistory *history, const guint *cells, guint n_cells);
void play_follow (TsrHistory *history, const PartitionHint *hint);

/* With no limit on time. */
TsrResult *play_ask (const TsrHistory *history, PartitionAsk ask);

/* Follows hints to the end, asserting that each agrees with @solution. Adds them up by technique,
 * and calls @after_each, which can be NULL, once each has been found and checked. */
void play_by_hints (TsrHistory *history,
                    const guint32 *solution,
                    guint n_hints[PARTITION_N_TECHNIQUES],
                    void (*after_each) (const PartitionHint *hint));

G_END_DECLS
