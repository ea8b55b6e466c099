/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-cover.h"

G_BEGIN_DECLS

/* One thread's way through the whole tree of an exact cover, in a fixed order. */

typedef struct
{
  guint32 *choices; /* the options that hold the cell to branch on */
  guint n_choices;
  guint n_tried;

  /*< private >*/
  gint64 credit_before;
  guint32 dead_site;    /* the last one that had no option at this depth */
  PartitionJob memory;  /* of its own index, if it has one */
  PartitionIndex outer; /* the index that its own stands in for */
} PartitionFork;

typedef struct
{
  PartitionJob job; /* set `stopped` to end the search */
  PartitionCover cover;
  PartitionFork *forks; /* for each depth: the number of options taken */
  guint64 *left;        /* the cells to cover, as bits in the order of a sweep */
  guint n_words;

  /*< private >*/
  guint16 *bits;  /* for each site */
  guint32 *sites; /* for each bit */
  gint64 credit_at_report;
} PartitionCoverSearch;

/* Fills the empty @catalog. If the options are too many, it stops the catalog's budget. */
gboolean partition_cover_search_list_options (PartitionCatalog *catalog,
                                              const PartitionField *field,
                                              gint64 max_work);

/* Also makes the first fork. FALSE if the budget has stopped, as it does when memory runs out. */
gboolean partition_cover_search_init (PartitionCoverSearch *self,
                                      const PartitionField *field,
                                      PartitionCatalog *catalog);
void partition_cover_search_clear (PartitionCoverSearch *self);

/* Takes the cells of @option out of `left`, or puts them back. */
void partition_cover_search_toggle (PartitionCoverSearch *self, guint32 option);
/* Takes @option, whose cells are out of `left`, and makes the next fork. */
void partition_cover_search_descend (PartitionCoverSearch *self, guint32 option);
void partition_cover_search_ascend (PartitionCoverSearch *self);

/* Now and then reports progress, as one of @n_workers, and returns TRUE. */
gboolean partition_cover_search_report (PartitionCoverSearch *self, guint n_workers);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionCoverSearch, partition_cover_search_clear)

G_END_DECLS
