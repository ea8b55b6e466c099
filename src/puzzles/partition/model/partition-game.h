/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-json.h"
#include "partition-marks.h"

G_BEGIN_DECLS

/* By the effort of its hints, or for generator 1 by its hardest deduction. */
typedef enum
{
  PARTITION_EASY,
  PARTITION_MEDIUM,
  PARTITION_HARD,
  PARTITION_UNGRADED,
} PartitionDifficulty;

/* "easy", "medium", "hard" and NULL, as in options and files. */
extern const char *const partition_difficulty_ids[];

typedef struct
{
  PartitionDifficulty difficulty;
  guint effort; /* orders puzzles of one difficulty */
} PartitionRating;

#define PARTITION_MAX_SECONDS (1000 * 3600 - 1)
#define PARTITION_MAX_HINTS 1000000

/* What a game keeps beside its marks. */
typedef struct
{
  guint seconds;
  guint hints;
  gboolean clock_hidden;
  gboolean revealed; /* the marks are the solver's, not the player's */
  PartitionDifficulty difficulty;
  guint day; /* the Julian day of a puzzle of the day, as in GDate, or 0 */
} PartitionGameInfo;

/* A player's marks, clock and settings on one grid: immutable and atomically ref-counted. */
typedef struct _PartitionGame
{
  PartitionGameInfo info;
  guint n_edges;
  guint8 marks[];
} PartitionGame;

/* @marks are copied; NULL is a blank board. */
PartitionGame *
partition_game_new (const PartitionGrid *grid, const guint8 *marks, const PartitionGameInfo *info);
PartitionGame *partition_game_ref (const PartitionGame *self);
void partition_game_unref (PartitionGame *self);
gsize partition_game_get_weight (const PartitionGame *self);

/* Both take NULL for a game that has not begun. */
PartitionGameInfo partition_game_get_info (const PartitionGame *self);
guint8 *partition_game_dup_marks (const PartitionGame *self, const PartitionGrid *grid);

/* The translated date of a puzzle of the day, or else NULL. */
char *partition_game_describe_day (const PartitionGameInfo *info);

/* Adds members to an open object, and reads them back from an untrusted one. */
void partition_game_save (const PartitionGame *self, JsonBuilder *builder);
PartitionGame *partition_game_load (JsonObject *object, const PartitionGrid *grid, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionGame, partition_game_unref)

G_END_DECLS
