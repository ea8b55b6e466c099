/* SPDX-License-Identifier: MIT */

#pragma once

#include "partition-shapes.h"
#include "puzzles/partition/model/partition-game.h"

G_BEGIN_DECLS

#define PARTITION_MIN_SET_SIDE 3
#define PARTITION_MIN_SET_SIZE 2

/* A seed's puzzle never changes, so a new way to grade is a new version. */
#define PARTITION_GENERATOR_RELEASED 1 /* and 0 means the same */
#define PARTITION_GENERATOR_LADDER 2   /* grades by the effort of the hints */

/* The kind of puzzle to generate. */
typedef struct
{
  guint rows;
  guint columns;
  guint groups;
  PartitionDifficulty difficulty;
  guint generator;
} PartitionRequest;

/* Refuses, with the reason, one that cannot be met. */
gboolean partition_request_validate (const PartitionRequest *self, GError **error);
/* The numbers of groups that a grid can be generated with, rising. Returns how many. */
guint
partition_request_list_groups (guint rows, guint columns, guint groups[PARTITION_MAX_SET_SIZE]);
/* The puzzle of the day, which grows harder from Monday to Sunday. Its seed is the Julian day. */
PartitionRequest partition_request_for_day (const GDate *date);
/* The generator of that day's puzzle in the window. Days that were played keep their puzzles. */
guint partition_generator_for_day (const GDate *date);

/* Translated; NULL for PARTITION_UNGRADED. */
const char *partition_difficulty_get_title (PartitionDifficulty difficulty);

/* Translated: “6 groups of 4”. */
char *partition_describe_groups (guint groups, guint size);
/* Translated: its level and size, and its groups if they divide the cells. */
char *partition_request_describe (const PartitionRequest *self);

G_END_DECLS
