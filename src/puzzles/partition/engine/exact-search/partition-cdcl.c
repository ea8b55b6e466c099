/* SPDX-License-Identifier: MIT */

/* Conflict-driven clause learning on the edges between cells. A step costs far more than one of
 * exact cover, but what fails in one place is never tried again because of a change in another. */

#include "partition-edges.h"
#include "puzzles/partition/engine/parts/partition-math.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

#define RESTART_UNIT 100
/* Old activities lead straight back to a place that is hard, but not hopeless. */
#define RESTARTS_PER_WIPE 3
#define ACTIVITY_DECAY 0.95
#define FIRST_CLAUSE_LIMIT 2000
#define CLAUSE_LIMIT_STEP 300

typedef struct
{
  guint n_trailed;
  gsize mark; /* of the trail of the index */
} DecisionLevel;

typedef struct
{
  PartitionJob *job;
  PartitionClauses clauses;
  PartitionEdges edges;
  DecisionLevel *levels; /* the state in which each was left */

  double *activities; /* for each edge */
  double bump;

  guint8 *is_seen; /* for each edge */
  guint64 *level_stamps;
  PartitionLiteral *explanation;
  PartitionLiteral *learnt;
  guint32 *flood;

  guint64 n_conflicts;
  guint64 next_restart;
  guint64 n_restarts;
  guint clause_limit;
} Learner;

static void
cdcl_init (gpointer state, PartitionJob *job)
{
  Learner *self = state;
  const gsize n_edges = 2 * (gsize) job->field->n_sites;

  self->job = job;
  self->bump = 1;
  self->clause_limit = FIRST_CLAUSE_LIMIT;
  self->levels = partition_job_new (job, DecisionLevel, n_edges);
  self->activities = partition_job_new (job, double, n_edges);
  self->is_seen = partition_job_new (job, guint8, n_edges);
  self->level_stamps = partition_job_new (job, guint64, n_edges);
  self->explanation = partition_job_new (job, PartitionLiteral, n_edges);
  self->learnt = partition_job_new (job, PartitionLiteral, n_edges);
  self->flood = partition_job_new (job, guint32, job->field->n_cells);
  job->labels = partition_job_new (job, guint32, job->field->n_sites);
  partition_edges_init (&self->edges, job, &self->clauses);
}

static void
retreat (Learner *self, guint level)
{
  PartitionClauses *clauses = &self->clauses;

  if (level >= clauses->level)
    return;
  while (clauses->n_trailed > self->levels[level].n_trailed)
    clauses->is_true[clauses->trail[--clauses->n_trailed]] = FALSE;
  clauses->level = level;
  partition_edges_retreat (&self->edges, self->levels[level].mark);
}

static const PartitionLiteral *
explain (Learner *self, guint32 reason, guint position, guint *length)
{
  if (reason & PARTITION_REASON_FOREIGN)
    {
      *length = partition_edges_explain (&self->edges, reason, position, self->is_seen,
                                         self->explanation);
      return self->explanation;
    }
  *length = partition_clauses_get (&self->clauses, reason)->length;
  return partition_clauses_get (&self->clauses, reason)->literals;
}

/* Resolves the false clause of @literals until one literal of this level is left. Returns the
 * length of the result, which is in `learnt` with that literal first. */
static guint
analyze (Learner *self, const PartitionLiteral *literals, guint length)
{
  const PartitionClauses *clauses = &self->clauses;
  guint position = clauses->n_trailed;
  guint n_learnt = 1;
  guint n_open = 0;

  for (;;)
    {
      for (guint i = 0; i < length; i++)
        {
          const guint32 edge = literals[i] / 2;
          const guint level = clauses->assignments[edge].level;

          if (self->is_seen[edge] || level == 0 || clauses->is_true[literals[i]])
            continue;
          self->is_seen[edge] = TRUE;
          self->activities[edge] += self->bump;
          if (level == clauses->level)
            n_open++;
          else
            self->learnt[n_learnt++] = literals[i];
        }

      do
        position--;
      while (!self->is_seen[clauses->trail[position] / 2]);
      self->is_seen[clauses->trail[position] / 2] = FALSE;
      if (--n_open == 0 || !partition_job_work (self->job, 5 * (guint64) length))
        break;
      literals = explain (self, clauses->assignments[clauses->trail[position] / 2].reason, position,
                          &length);
    }
  self->learnt[0] = clauses->trail[position] ^ 1;
  return n_learnt;
}

static void
learn (Learner *self, const PartitionLiteral *conflict, guint conflict_length)
{
  const PartitionAssignment *assignments = self->clauses.assignments;
  PartitionLiteral *learnt = self->learnt;
  guint length;
  guint level = 0;
  guint glue = 0;

  length = analyze (self, conflict, conflict_length);
  self->n_conflicts++;
  for (guint i = 1; i < length; i++)
    {
      const PartitionLiteral literal = learnt[i];
      const guint its_level = assignments[literal / 2].level;

      self->is_seen[literal / 2] = FALSE;
      glue += self->level_stamps[its_level] != self->n_conflicts;
      self->level_stamps[its_level] = self->n_conflicts;
      if (its_level > level)
        {
          level = its_level;
          learnt[i] = learnt[1];
          learnt[1] = literal;
        }
    }
  retreat (self, level);
  partition_clauses_learn (&self->clauses, learnt, length, glue);

  self->bump /= ACTIVITY_DECAY;
  if (self->bump > 1e100)
    {
      for (guint32 edge = 0; edge < self->clauses.n_variables; edge++)
        self->activities[edge] =
            self->activities[edge] < 1e-100 ? 0 : self->activities[edge] / self->bump;
      self->bump = 1;
    }
}

/* Gives @label to the area around @start that the cut edges enclose, and lists it in `flood`.
 * Returns its size if it cannot be a whole number of groups, or else 0. */
static guint
label_area (Learner *self, guint32 start, guint32 label)
{
  const PartitionField field = *self->job->field;
  guint32 *labels = self->job->labels;
  guint size = 1;
  guint sum = 0;

  self->flood[0] = start;
  labels[start] = label;
  for (guint head = 0; head < size && partition_job_work (self->job, 10); head++)
    {
      const guint32 site = self->flood[head];

      sum += field.digits[site];
      for (guint side = 0; side < 4; side++)
        {
          const guint32 beside = partition_field_step (&field, site, side);

          if (labels[beside] == PARTITION_NO_GROUP &&
              !self->clauses.is_true[2 * partition_edges_get_edge (&field, site, side) + 1])
            {
              labels[beside] = label;
              self->flood[size++] = beside;
            }
        }
    }
  return partition_target_divides (field.target, size, sum) ? 0 : size;
}

/* Labels all areas. If some are impossible, it writes to `explanation` that the outline of the
 * smallest must open somewhere, and returns the length of that clause. */
static guint
check_areas (Learner *self)
{
  const PartitionField *field = self->job->field;
  guint32 *labels = self->job->labels;
  guint smallest = G_MAXUINT;
  guint n_areas = 0;
  guint length = 0;

  memset (labels, 0xff, field->n_sites * sizeof *labels);
  for (guint32 start = 0; start < field->n_sites && !self->job->stopped; start++)
    if (field->digits[start] != PARTITION_HOLE && labels[start] == PARTITION_NO_GROUP)
      {
        const guint size = label_area (self, start, n_areas++);

        if (size == 0 || size >= smallest || self->job->stopped)
          continue;
        smallest = size;
        length = 0;
        for (guint i = 0; i < 4 * size; i++)
          if (labels[partition_field_step (field, self->flood[i / 4], i % 4)] != labels[start])
            self->explanation[length++] =
                2 * partition_edges_get_edge (field, self->flood[i / 4], i % 4);
      }
  partition_job_note_fitted (self->job, length == 0 ? n_areas - 1 : 0);
  return length;
}

/* Joins the edge that has been in the most conflicts lately. Returns FALSE if none is left. */
static gboolean
decide (Learner *self)
{
  PartitionClauses *clauses = &self->clauses;
  double best_activity = -1;
  guint32 best = 0;

  for (guint32 edge = 0; edge < clauses->n_variables; edge++)
    if (self->activities[edge] > best_activity && !partition_clauses_is_assigned (clauses, edge))
      {
        best = edge;
        best_activity = self->activities[edge];
      }
  partition_job_work (self->job, clauses->n_variables);
  if (best_activity < 0)
    return FALSE;

  self->levels[clauses->level++] =
      (DecisionLevel){ clauses->n_trailed, self->edges.index.n_trailed };
  partition_clauses_assign (clauses, 2 * best, PARTITION_NO_REASON);
  return TRUE;
}

static void
restart_if_due (Learner *self)
{
  if (partition_clauses_is_full (&self->clauses) || self->clauses.n_clauses > self->clause_limit)
    {
      retreat (self, 0);
      partition_clauses_reduce (&self->clauses);
      self->clause_limit += CLAUSE_LIMIT_STEP;
    }
  if (self->n_conflicts >= self->next_restart)
    {
      retreat (self, 0);
      if (self->n_restarts % RESTARTS_PER_WIPE == 0)
        memset (self->activities, 0, self->clauses.n_variables * sizeof *self->activities);
      self->next_restart += RESTART_UNIT * partition_luby (self->n_restarts++);
    }
}

static PartitionVerdict
cdcl_run (gpointer state)
{
  Learner *self = state;

  if (self->edges.is_impossible && !self->job->stopped)
    return PARTITION_VERDICT_NONE;

  while (partition_job_has_turn (self->job))
    {
      const guint32 conflict = partition_edges_propagate (&self->edges);
      const PartitionLiteral *literals = self->explanation;
      guint length;

      if (conflict != PARTITION_NO_REASON)
        literals = explain (self, conflict, self->clauses.n_trailed, &length);
      else
        length = check_areas (self);

      if (self->job->stopped)
        break;
      if (length == 0 && !decide (self))
        return PARTITION_VERDICT_SOLVED;
      if (length > 0 && self->clauses.level == 0)
        return PARTITION_VERDICT_NONE;
      if (length > 0)
        {
          learn (self, literals, length);
          restart_if_due (self);
        }
    }
  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_cdcl_method = { sizeof (Learner), cdcl_init, cdcl_run,
                                                .needs_catalog = TRUE, .max_sites = 1 << 19 };
