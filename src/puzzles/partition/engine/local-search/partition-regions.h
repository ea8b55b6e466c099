/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-job.h"

G_BEGIN_DECLS

#define PARTITION_N_THRESHOLDS 128

/* By how much a group is too large, or what is moved. */
typedef struct
{
  gint32 size;
  gint32 sum;
} PartitionLoad;

typedef struct
{
  PartitionLoad error;
  guint32 anchor; /* any of its cells */
  gint64 row_sum; /* over its cells, which gives its centre */
  gint64 column_sum;
} PartitionRegion;

/* The side of a cell that faces another group. Here sides go clockwise from the one above. */
typedef struct
{
  guint32 site;
  guint side;
} PartitionContact;

/* Connected groups that cover a field, whether or not their sizes and sums are right. */
typedef struct
{
  PartitionJob *job;
  guint32 *labels; /* those of the job */
  PartitionRegion *groups;
  guint n_wrong;
  float *mark_costs; /* for each site, its half of the cost of a broken mark; NULL without marks */
  guint32 offsets[4];
  float mean;                               /* of the digits */
  float scale;                              /* one over their standard deviation */
  float thresholds[PARTITION_N_THRESHOLDS]; /* the quantiles of an exponential distribution */
} PartitionRegions;

void partition_regions_init (PartitionRegions *self, PartitionJob *job);

/* Works out the errors and the centres from the labels. */
void partition_regions_measure (PartitionRegions *self);

/* The caller keeps both groups connected, and their anchors inside them. */
void partition_regions_move (PartitionRegions *self, guint32 site, guint32 group);

/* Looks for a random place where @group meets another, and fails if it meets only holes. */
gboolean
partition_regions_find_contact (PartitionRegions *self, guint32 group, PartitionContact *contact);

static inline gboolean
partition_load_is_zero (PartitionLoad load)
{
  return (load.size | load.sum) == 0;
}

/* The part of the sum that the size does not explain, in standard deviations. */
static inline float
partition_regions_get_surplus (const PartitionRegions *self, PartitionLoad load)
{
  return ((float) load.sum - self->mean * (float) load.size) * self->scale;
}

static inline guint32
partition_regions_get_across (const PartitionRegions *self, PartitionContact contact)
{
  return contact.site + self->offsets[contact.side];
}

/* 1 if a mark joins the cells at @contact, -1 if one parts them, or 0. The field has marks. */
static inline int
partition_regions_get_mark (const PartitionRegions *self, PartitionContact contact)
{
  static const guint8 field_sides[4] = { 0, 2, 3, 1 };
  const guint marks = self->job->field->marks[contact.site] >> field_sides[contact.side];

  return ((marks & PARTITION_FIELD_JOIN (0)) != 0) - ((marks & PARTITION_FIELD_BORDER (0)) != 0);
}

/* What a mark, if any, adds to the cost of a border at @contact. The field has marks. */
static inline float
partition_regions_get_mark_cost (const PartitionRegions *self, PartitionContact contact)
{
  return (float) partition_regions_get_mark (self, contact) *
         (self->mark_costs[contact.site] +
          self->mark_costs[partition_regions_get_across (self, contact)]);
}

G_END_DECLS
