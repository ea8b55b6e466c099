/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-reason.h"
#include "puzzles/partition/engine/generate/partition-fixes.h"
#include "puzzles/partition/engine/generate/partition-generator.h"
#include "puzzles/partition/model/partition-grouping.h"
#include "puzzles/partition/model/partition-state.h"
#include "render/tsr-figure.h"

G_BEGIN_DECLS

#define PARTITION_MAX_PUZZLES 1000

/* Rows for the puzzle's table of options. */
/* clang-format off */
#define PARTITION_PLAY_OPTIONS \
  { "generate", "ROWSxCOLUMNS", N_ ("Make a puzzle that has exactly one solution") }, \
  { "difficulty", "easy|medium|hard", N_ ("How hard a generated puzzle is; easy by default") }, \
  { "generator", "1|2", N_ ("2 grades by the effort of a person; 1 by default, so that old seeds keep their puzzles") }, \
  { "puzzles", "N", N_ ("Generate this many; a PDF is a booklet with answer pages") }, \
  { "daily", NULL, N_ ("Make the puzzle of the day") }, \
  { "date", "YYYY-MM-DD", N_ ("The day for --daily; today by default") }, \
  { "inspect", NULL, N_ ("Tell whether the solution is unique, and propose digits to change") }
/* clang-format on */

/* The result of generating. It has no state. */
typedef struct
{
  TsrResult base;
  PartitionRequest request;
  guint64 seed;
  guint day; /* as in PartitionGameInfo */
  PartitionDraft *drafts;
  guint n_drafts;
} PartitionBatch;

extern const TsrOperation partition_generate_operation;
extern const TsrOperation partition_daily_operation;

/* Sets the generator of @request from its option. */
gboolean
partition_read_generator (const TsrOptions *options, PartitionRequest *request, GError **error);
/* The options that make partition_generate_operation meet @request. */
TsrOptions *partition_request_to_options (const PartitionRequest *request);
/* The options that make partition_daily_operation give the window's puzzle of @date. */
TsrOptions *partition_day_to_options (const GDate *date);
/* The first puzzle, with a game that has not begun. */
TsrState *partition_batch_to_state (const PartitionBatch *self, PartitionMode mode);
/* Puzzle pages, then answer pages. */
void partition_batch_paginate (const TsrResult *result, TsrBooklet *booklet);

/* What a setter wants to know about a grid. It is impossible when there is no solution. */
typedef struct
{
  TsrResult base;
  char *count; /* of solutions, in decimal */
  gboolean exact;
  guint32 *solutions[2];          /* NULL where there are fewer */
  PartitionGrouping *whole;       /* the first solution, or NULL */
  PartitionGrouping *contested;   /* those of its groups that the second lacks, or NULL */
  PartitionDifficulty difficulty; /* of a unique solution; PARTITION_UNGRADED if it takes search */
  PartitionDifficulty effort_level; /* the same by generator 2, whichever was asked for */
  PartitionReason *reason;          /* when there is no solution */
  GArray *fixes;                    /* of PartitionFix; NULL while or where none are looked for */
} PartitionReport;

extern const TsrOperation partition_inspect_operation;

/* A translated sentence about a puzzle that has one solution. */
const char *partition_difficulty_describe (PartitionDifficulty difficulty);
gboolean partition_report_write (const TsrResult *result, TsrOutput *output, GError **error);

/* The grid, and where the two solutions of a PartitionReport differ. Step 1 shows the whole of the
 * first solution. */
extern const TsrFigure partition_report_figure;

G_END_DECLS
