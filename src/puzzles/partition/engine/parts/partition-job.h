/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/tsr-random.h"
#include "partition-field.h"
#include "partition-memory.h"
#include "puzzles/partition/model/partition-proof.h"

G_BEGIN_DECLS

typedef struct _PartitionCatalog PartitionCatalog;

typedef enum
{
  PARTITION_VERDICT_OPEN, /* the turn is over, or the budget has stopped */
  PARTITION_VERDICT_SOLVED,
  PARTITION_VERDICT_NONE,
  PARTITION_VERDICT_RETIRED, /* this method can do no more here */
} PartitionVerdict;

/* What one method on one thread works with. Work is counted, never timed, so that a run repeats;
 * a unit is about a nanosecond. */
typedef struct
{
  const PartitionField *field;
  TsrBudget *budget;
  PartitionCatalog *catalog;
  TsrRandom random;
  guint32 *labels;       /* for each site, once the method has solved the field */
  PartitionProof *proof; /* with sites for cells, once it has refuted the field; can be NULL */
  guint n_fitted;        /* the most groups that have been right at once */

  gint64 credit; /* what is left of this turn */
  guint64 unbilled;
  gboolean stopped;

  GSList *blocks;
  gboolean starved; /* some memory was refused */
} PartitionJob;

/* A way to decide a field, in turns. */
typedef struct
{
  gsize state_size;
  /* Fills a zeroed state. All its memory comes from @job, which is starved if that fails. */
  void (*init) (gpointer state, PartitionJob *job);
  /* Carries on from the last turn. */
  PartitionVerdict (*run) (gpointer state);
  gboolean needs_catalog;
  guint max_sites;      /* if not 0: on a larger field, one step would delay a stop for too long */
  gboolean knows_marks; /* otherwise it gets no field that has any */
  gboolean gives_proofs;
} PartitionMethod;

/* Frees all the memory of the job. */
void partition_job_clear (PartitionJob *self);

/* Zeroed memory that is charged to the budget and lasts as long as the job, or NULL. */
gpointer partition_job_alloc (PartitionJob *self, gsize n_items, gsize item_size);
#define partition_job_new(self, Type, n_items)                                                     \
  ((Type *) partition_job_alloc (self, n_items, sizeof (Type)))

/* For work with no leaner way: stops the budget if the job is starved. Returns whether to go on. */
gboolean partition_job_require (PartitionJob *self);

/* Replaces the proof of the job, and returns the new one. */
PartitionProof *
partition_job_start_proof (PartitionJob *self, PartitionProofKind kind, guint32 site);

void partition_job_bill (PartitionJob *self);

/* Counts @units of work, and returns FALSE once the budget has stopped. */
static inline gboolean
partition_job_work (PartitionJob *self, guint64 units)
{
  self->credit -= (gint64) units;
  self->unbilled += units;
  if (G_UNLIKELY (self->unbilled >= 20000))
    partition_job_bill (self);
  return !self->stopped;
}

static inline gboolean
partition_job_has_turn (const PartitionJob *self)
{
  return self->credit > 0 && !self->stopped;
}

static inline void
partition_job_note_fitted (PartitionJob *self, guint n_groups)
{
  self->n_fitted = MAX (self->n_fitted, n_groups);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PartitionJob, partition_job_clear)

G_END_DECLS
