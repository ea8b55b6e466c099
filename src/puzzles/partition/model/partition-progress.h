/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/io/tsr-saved-games.h"
#include "partition-state.h"

G_BEGIN_DECLS

/* What Partition keeps among its saved games, and what can be read from that. */

typedef enum
{
  PARTITION_PROGRESS_NEW,
  PARTITION_PROGRESS_STARTED,
  PARTITION_PROGRESS_SOLVED,
  PARTITION_PROGRESS_UNAIDED,
} PartitionProgress;

typedef struct
{
  guint current; /* it is not broken until a whole day has passed */
  guint longest;
} PartitionStreak;

/* The kept game of the day, lesson or starter puzzle in @which, or NULL. It has a game. */
const PartitionState *partition_progress_find (TsrSavedGames *games,
                                               const PartitionGameInfo *which);
PartitionProgress partition_progress_get (TsrSavedGames *games, const PartitionGameInfo *which);
/* Keeps a day's, a lesson's or a starter's game, and returns whether it did. Unless it
 * @is_played_on, it does not replace other marks: an old copy from a file is no progress. */
gboolean
partition_progress_keep (TsrSavedGames *games, const PartitionState *state, gboolean is_played_on);

/* Notes that the computer has solved the grid of @state, which is help in any game on it. */
void partition_progress_note_answer (TsrSavedGames *games, const PartitionState *state);
/* Adds to @info what was spent on the game of @state in other documents. */
void partition_progress_recall (TsrSavedGames *games,
                                const PartitionState *state,
                                PartitionGameInfo *info);

/* Days in a row whose puzzle was solved on the day itself. */
PartitionStreak partition_progress_get_streak (TsrSavedGames *games, guint today);

/* Keeps a graded game that was finished unaided, if it is the quickest of its size and level. */
void partition_progress_offer_best (TsrSavedGames *games, const PartitionState *state);
/* That game for the size and level of @state, or NULL. */
const PartitionState *partition_progress_find_best (TsrSavedGames *games,
                                                    const PartitionState *state);
/* All of them, by level and then by size. The array owns none. */
GPtrArray *partition_progress_list_best (TsrSavedGames *games);

G_END_DECLS
