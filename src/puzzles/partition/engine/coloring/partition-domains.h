/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-job.h"

G_BEGIN_DECLS

#define PARTITION_DOMAINS_MAX_COLORS 16
#define PARTITION_DOMAINS_MAX_WORDS 16

/* A bit for each site. */
typedef guint64 PartitionSites[PARTITION_DOMAINS_MAX_WORDS];

/* Each group is a colour. A colouring is, for each colour, the sites that it could still have and
 * then those that no other could. This draws the conclusions from one. */
typedef struct
{
  PartitionJob *job;
  guint n_words;
  guint stride;
  guint64 n_steps; /* that are not yet counted as work */
  PartitionSites cells;

  /* A load is how far a digit is from the lowest or the highest, whichever most are near. */
  PartitionSites by_load[10];
  guint target_load;
  guint linking;  /* the colour that got the last link */
  guint64 *rings; /* for each load up to the target, a set of sites */
} PartitionDomains;

static inline gboolean
partition_domains_fit (const PartitionField *field)
{
  return field->groups <= PARTITION_DOMAINS_MAX_COLORS && field->stride < 64 &&
         field->n_sites <= 64 * PARTITION_DOMAINS_MAX_WORDS;
}

void partition_domains_init (PartitionDomains *self, PartitionJob *job);

static inline guint64 *
partition_domains_get_possible (const PartitionDomains *self, guint64 *coloring, guint color)
{
  return coloring + (gsize) 2 * color * self->n_words;
}

/* Takes from each colour the sites that it cannot reach, starting with the colours in the bits of
 * @changed. FALSE if there is a contradiction. */
gboolean partition_domains_narrow (PartitionDomains *self, guint64 *coloring, guint changed);

/* If some colour is in several parts: the next site on the way between those of the colour that
 * has the fewest cells to spare. Otherwise 0. */
guint32 partition_domains_find_link (PartitionDomains *self, guint64 *coloring, guint *color);

G_END_DECLS
