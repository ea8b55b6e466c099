/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/tutor/partition-hint.h"

G_BEGIN_DECLS

typedef enum
{
  PARTITION_VOICE_BOARD, /* translated, and it says how the evidence is drawn */
  PARTITION_VOICE_PLAIN, /* for standard output: English, with no picture to point at */
} PartitionVoice;

/* As in JSON: "one-way-out". */
const char *partition_technique_get_id (PartitionTechnique technique);
/* Translated. */
const char *partition_technique_get_title (PartitionTechnique technique);

/* The sentences of the stages up to @last, with @separator between paragraphs. */
char *partition_hint_describe (const PartitionHint *self,
                               const PartitionGrid *grid,
                               PartitionVoice voice,
                               PartitionStage last,
                               const char *separator);
/* Translated: the sum of one of the groups that it shows, and why that is ruled out, if it is. */
char *
partition_hint_describe_group (const PartitionHint *self, const PartitionGrid *grid, guint index);

G_END_DECLS
