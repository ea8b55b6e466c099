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

/* The first time that the player completed a puzzle. */
typedef struct
{
  guint day; /* Julian, or 0 if that has not happened */
  guint seconds;
  gboolean is_unaided;
} PartitionFinish;

/* What a game keeps beside its marks. */
typedef struct
{
  guint seconds;
  guint hints;
  gboolean clock_hidden;
  gboolean revealed; /* the marks are the solver's, not the player's */
  PartitionDifficulty difficulty;
  guint day;       /* the Julian day of a puzzle of the day, as in GDate, or 0 */
  guint lesson;    /* its number in the tutorial, from 1, or 0 */
  guint starter;   /* likewise, among the starter puzzles */
  gboolean helped; /* in any way, hints included */
  gboolean paused;
  PartitionFinish finish;
} PartitionGameInfo;

/* Adds what @other knows of the same game and no undo takes back: time, help and the finish. */
void partition_game_info_absorb (PartitionGameInfo *self, const PartitionGameInfo *other);
gboolean partition_game_info_equal (const PartitionGameInfo *self, const PartitionGameInfo *other);

/* A player's marks, clock and settings on one grid: immutable and atomically ref-counted. */
typedef struct _PartitionGame
{
  PartitionGameInfo info;
  guint n_edges;
  const guint8 *pencil; /* tentative marks, which only the player reads; NULL if there are none */
  guint8 marks[];
} PartitionGame;

/* @marks are copied; NULL is a blank board. */
PartitionGame *
partition_game_new (const PartitionGrid *grid, const guint8 *marks, const PartitionGameInfo *info);
PartitionGame *partition_game_new_with_pencil (const PartitionGrid *grid,
                                               const guint8 *marks,
                                               const guint8 *pencil,
                                               const PartitionGameInfo *info);
PartitionGame *partition_game_ref (const PartitionGame *self);
void partition_game_unref (PartitionGame *self);
gsize partition_game_get_weight (const PartitionGame *self);

/* These four take NULL for a game that has not begun. */
PartitionGameInfo partition_game_get_info (const PartitionGame *self);
guint8 *partition_game_dup_marks (const PartitionGame *self, const PartitionGrid *grid);
guint8 *partition_game_dup_pencil (const PartitionGame *self, const PartitionGrid *grid);
gboolean partition_game_is_blank (const PartitionGame *self, const PartitionGrid *grid);

/* The translated name of a puzzle of the day, a starter puzzle or a lesson, or else NULL. */
char *partition_game_dup_name (const PartitionGameInfo *info);
/* As a clock shows it: 3:07. */
char *partition_format_time (guint seconds);

/* Days are Julian. */
guint partition_get_today (void);
/* @format is that of g_date_time_format(). */
char *partition_format_day (guint day, const char *format);

/* Adds members to an open object, and reads them back from an untrusted one. */
void partition_game_save (const PartitionGame *self, JsonBuilder *builder);
PartitionGame *partition_game_load (JsonObject *object, const PartitionGrid *grid, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionGame, partition_game_unref)

G_END_DECLS
