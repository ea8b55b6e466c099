/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-reason.h"
#include "puzzles/partition/engine/tutor/partition-walkthrough.h"
#include "render/tsr-booklet.h"

G_BEGIN_DECLS

/* A whole solution as hints. It is impossible when there is none. */
typedef struct
{
  TsrResult base;
  guint32 *solution;
  PartitionReason *reason; /* if there is none */
  PartitionWalkthrough *walkthrough;
  GArray *frames; /* of PartitionFrame */
} PartitionExplanation;

/* One picture: a step has one for each group that it shows, and at least one. */
typedef struct
{
  guint step;
  guint group;
} PartitionFrame;

extern const TsrOperation partition_explain_operation;

/* The scene's step is a frame. Past the last one, it is the finished board. */
extern const TsrFigure partition_explanation_figure;
void partition_explanation_paginate (const TsrResult *result, TsrBooklet *booklet);

static inline const PartitionHint *
partition_explanation_get_step (const PartitionExplanation *self, guint step)
{
  return g_ptr_array_index (self->walkthrough->steps, step);
}

/* Translated: its number and its technique. */
char *partition_explanation_dup_heading (const PartitionExplanation *self, guint step);

G_END_DECLS
