/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/model/partition-marks.h"

G_BEGIN_DECLS

/* What a person can be asked to hold in mind, and to work through, in one hint. */
#define PARTITION_MAX_SHOWN_GROUPS 6
#define PARTITION_MAX_TRIES 500
#define PARTITION_MAX_POCKET_CELLS 20

/* The ladder, from the bottom. A region is a cell with all that is joined to it. */
typedef enum
{
  PARTITION_TECHNIQUE_FULL,           /* a region has all the cells of a group */
  PARTITION_TECHNIQUE_WALLED_IN,      /* so has an area with borders all round */
  PARTITION_TECHNIQUE_ONE_WAY_OUT,    /* an unfinished region has one neighbour left */
  PARTITION_TECHNIQUE_KEPT_APART,     /* two regions have a border between them elsewhere */
  PARTITION_TECHNIQUE_TOO_MANY_CELLS, /* two regions together would have */
  PARTITION_TECHNIQUE_SUM_TOO_LARGE,
  PARTITION_TECHNIQUE_SUM_TOO_SMALL, /* even if nines filled them up */
  PARTITION_TECHNIQUE_POCKET,        /* the size of an area decides its one opening */
  PARTITION_TECHNIQUE_NO_FIT,        /* the digits around two regions cannot complete them */
  PARTITION_TECHNIQUE_ONLY_GROUP,    /* one group can hold a region */
  PARTITION_TECHNIQUE_GROUPS_AGREE,  /* a few can, and they have something in common */
  PARTITION_TECHNIQUE_CUT_OFF,       /* the same, without those that would cut off a bad pocket */
  PARTITION_TECHNIQUE_SEARCH,        /* no deduction: it is read off a solution */
  PARTITION_N_TECHNIQUES,
} PartitionTechnique;

typedef struct
{
  guint edge;
  PartitionMark mark;
} PartitionEdgeMark;

/* Every list of cells is a GArray of guint, in reading order. */
typedef struct
{
  GArray *cells;
  GArray *pocket; /* what it would cut off, which rules it out; empty if it stands */
} PartitionShownGroup;

/* One step, with all of its evidence. */
typedef struct
{
  PartitionTechnique technique;
  guint cell;
  guint neighbor; /* a cell beside it, or `cell` again if the hint is about no pair */

  GArray *region; /* that of the cell */
  GArray *other;  /* that of the neighbour, or empty */
  GArray *area;   /* the pocket, or the other cells that a group was tried with */
  PartitionShownGroup groups[PARTITION_MAX_SHOWN_GROUPS];
  guint n_groups;
  GArray *premises; /* of PartitionEdgeMark: the marks that it relies on */
  GArray *moves;    /* of PartitionEdgeMark: those that it adds */

  /* How many shapes, whole or begun, stay within the size and sum. Going through them is what shows
   * that no group is missing. */
  guint tries;
} PartitionHint;

/* A hint is given away a stage at a time. */
typedef enum
{
  PARTITION_STAGE_WHERE,
  PARTITION_STAGE_WHY,
  PARTITION_STAGE_MOVE,
} PartitionStage;

/* With empty lists. */
PartitionHint *partition_hint_new (PartitionTechnique technique, guint cell, guint neighbor);
PartitionShownGroup *partition_hint_add_group (PartitionHint *self);
void partition_hint_free (PartitionHint *self);

void partition_hint_apply (const PartitionHint *self, guint8 *marks);
/* Roughly how many sums and counts a person makes to find it. */
guint partition_hint_get_effort (const PartitionHint *self);

/* For the lists of cells. */
gboolean partition_cells_contain (const GArray *cells, guint cell);
guint partition_cells_add_up (const GArray *cells, const PartitionGrid *grid);
void partition_cells_sort (GArray *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PartitionHint, partition_hint_free)

G_END_DECLS
