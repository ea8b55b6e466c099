/* SPDX-License-Identifier: MIT */

/* No method is best everywhere, so they take turns, and the first verdict ends the race. */

#include "partition-portfolio.h"

#include "core/jobs/tsr-parallel.h"
#include "core/tsr-format.h"
#include "puzzles/partition/engine/parts/partition-catalog.h"

#include <string.h>

#include "core/tsr-i18n.h"

/* The work for each share of one round. */
#define TURN 10000
/* Annealing draws the neatest groups, and often at once. Unless they are small, it has the work to
 * itself that this is for each cell, and for so many cells more. */
#define HEAD_START 200
#define HEAD_START_CELLS 1000
/* Each thread needs its own copy of the field, so all of them together get about so many sites. */
#define MAX_PARALLEL_SITES (3 << 20)
/* After a "none" with no proof, the methods that give one get this many times the work so far, and
 * this much more. */
#define PROOF_PATIENCE 3
#define PROOF_WORK 200000000

#define ROUNDS_PER_REPORT 16

/* What a method gets of each round on the first thread, by the size of the groups. Any other
 * thread anneals. */
typedef struct
{
  const PartitionMethod *method;
  guint8 shares[3];
} Entry;

#define MAX_SMALL 11
#define MAX_MIDDLING 23

static const Entry entries[] = {
  { &partition_anneal_method, { 4, 16, 16 } },
  { &partition_probe_method, { 8, 4, 0 } },
  { &partition_reach_method, { 8, 8, 8 } },
  { &partition_listing_method, { 24, 4, 0 } },
  { &partition_exact_cover_method, { 16, 16, 0 } },
  { &partition_fractional_cover_method, { 8, 8, 0 } },
  { &partition_coloring_method, { 0, 48, 48 } },
  { &partition_backtrack_method, { 1, 1, 1 } },
};

#define N_METHODS G_N_ELEMENTS (entries)
#define FULL_SHARE 32

typedef struct
{
  PartitionJob job;
  gpointer state; /* NULL before the first turn */
  guint share;    /* 0 once retired */
} Entrant;

typedef struct
{
  const PartitionField *field;
  const PartitionMethod *only;
  guint n_threads;
  guint64 seed;
  TsrBudget *budget; /* stops when the race is decided */
  PartitionCatalog catalog;
  Entrant *entrants; /* N_METHODS for each thread */
  gint verdict;      /* atomic */
  guint32 *labels;
  PartitionProof **proof;

  /* Once a method has refuted the field without a proof: the work at which the rest give up. */
  _Atomic guint64 proof_deadline;
} Race;

static guint
get_share (const Race *self, guint thread, const Entry *entry)
{
  const PartitionMethod *method = entry->method;
  const guint size = self->field->target.size;

  if ((method->max_sites != 0 && self->field->n_sites > method->max_sites) ||
      (self->field->marks != NULL && !method->knows_marks))
    return 0;
  if (self->only != NULL)
    return FULL_SHARE *
           (thread == 0 && (method == self->only ||
                            (method == &partition_listing_method && self->only->needs_catalog)));
  if (method == &partition_anneal_method && (thread > 0 || self->n_threads == 1))
    return FULL_SHARE;
  return thread == 0 ? entry->shares[(size > MAX_SMALL) + (size > MAX_MIDDLING)] : 0;
}

static void
enter (Race *self, guint thread)
{
  for (guint method = 0; method < N_METHODS; method++)
    {
      const guint index = thread * N_METHODS + method;

      self->entrants[index].share = get_share (self, thread, &entries[method]);
      self->entrants[index].job = (PartitionJob){
        .field = self->field,
        .budget = self->budget,
        .catalog = &self->catalog,
        .random = tsr_random_seeded (self->seed, index),
      };
    }
}

static void
retire (Entrant *entrant)
{
  partition_job_clear (&entrant->job);
  g_clear_pointer (&entrant->state, g_free);
  entrant->share = 0;
}

static void
take_turn (Race *self, Entrant *entrant, const PartitionMethod *method)
{
  PartitionJob *job = &entrant->job;
  PartitionVerdict verdict;

  job->credit += (gint64) entrant->share * TURN;
  if (job->credit <= 0)
    return;

  if (entrant->state == NULL)
    {
      entrant->state = g_malloc0 (method->state_size);
      method->init (entrant->state, job);
    }
  verdict = job->starved ? PARTITION_VERDICT_RETIRED : method->run (entrant->state);

  if (verdict == PARTITION_VERDICT_NONE && self->proof != NULL && !method->gives_proofs)
    {
      self->proof_deadline = PROOF_PATIENCE * tsr_budget_get_work (self->budget) + PROOF_WORK;
      retire (entrant);
    }
  else if (verdict == PARTITION_VERDICT_RETIRED)
    retire (entrant);
  else if (verdict != PARTITION_VERDICT_OPEN &&
           g_atomic_int_compare_and_exchange (&self->verdict, PARTITION_VERDICT_OPEN, verdict))
    {
      tsr_budget_stop (self->budget, TSR_STOP_CANCELLED);
      if (verdict == PARTITION_VERDICT_SOLVED)
        memcpy (self->labels, job->labels, self->field->n_sites * sizeof *self->labels);
      else if (self->proof != NULL)
        *self->proof = g_steal_pointer (&job->proof);
    }
}

static gboolean
is_running (const Race *self)
{
  return tsr_budget_get_stop (self->budget) == TSR_STOP_NONE;
}

static gboolean
is_wanted (const Race *self, const PartitionMethod *method)
{
  const guint64 deadline = self->proof_deadline;

  return deadline == 0 || (method->gives_proofs && tsr_budget_get_work (self->budget) < deadline);
}

/* Returns whether any method could take its turn. */
static gboolean
run_round (Race *self, guint thread)
{
  gboolean is_alive = FALSE;

  for (guint i = 0; i < N_METHODS; i++)
    {
      Entrant *entrant = &self->entrants[thread * N_METHODS + i];

      if (entrant->share > 0 && is_wanted (self, entries[i].method) &&
          (!entries[i].method->needs_catalog || g_atomic_int_get (&self->catalog.is_complete)) &&
          is_running (self))
        {
          is_alive = TRUE;
          take_turn (self, entrant, entries[i].method);
        }
    }
  return is_alive;
}

/* Nobody can tell how much of a search is left, so there is no fraction. */
static void
report (const Race *self)
{
  g_autofree char *fitted = NULL;
  g_autofree char *groups = tsr_format_count (self->field->groups);
  g_autofree char *text = NULL;
  guint n_fitted = 0;

  for (guint i = 0; i < N_METHODS; i++)
    n_fitted = MAX (n_fitted, self->entrants[i].job.n_fitted);
  fitted = tsr_format_count (n_fitted);
  /* Translators: progress of a search. The first %s is the most groups that have been right at
   * one time, the second is the number of groups that are wanted. */
  text = g_strdup_printf (
      ngettext ("Best so far: %s of %s group", "Best so far: %s of %s groups", self->field->groups),
      fitted, groups);
  tsr_budget_report (self->budget, -1, text);
}

static void
run_thread (guint thread, gpointer user_data)
{
  Race *self = user_data;

  for (guint64 round = 1; run_round (self, thread); round++)
    if (thread == 0 && round % ROUNDS_PER_REPORT == 0)
      report (self);
}

static void
give_head_start (Race *self)
{
  const guint64 work = HEAD_START * ((guint64) self->field->n_cells + HEAD_START_CELLS);
  Entrant *annealing = &self->entrants[0];

  for (guint64 turn = 1;
       annealing->share > 0 && turn * annealing->share * TURN <= work && is_running (self); turn++)
    {
      take_turn (self, annealing, &partition_anneal_method);
      if (turn % ROUNDS_PER_REPORT == 0)
        report (self);
    }
}

PartitionOutcome
partition_portfolio_run (const PartitionField *field,
                         const PartitionMethod *only,
                         guint64 seed,
                         TsrBudget *budget,
                         guint32 *labels,
                         PartitionProof **proof)
{
  const guint n_threads =
      MIN (tsr_budget_get_threads (budget), 1 + MAX_PARALLEL_SITES / field->n_sites);
  g_autoptr (TsrBudget) child = tsr_budget_new_child (budget);
  g_autofree Entrant *entrants = g_new0 (Entrant, (gsize) n_threads * N_METHODS);
  Race self = { field,     only,
                n_threads, seed,
                child,     { .budget = child, .size = field->target.size },
                entrants,  PARTITION_VERDICT_OPEN,
                labels,    proof };

  for (guint thread = 0; thread < n_threads; thread++)
    enter (&self, thread);

  if (field->target.size > MAX_SMALL)
    give_head_start (&self);
  if (is_running (&self))
    tsr_parallel_run (n_threads, run_thread, &self);

  for (guint i = 0; i < n_threads * N_METHODS; i++)
    retire (&entrants[i]);
  partition_catalog_clear (&self.catalog);

  if (self.verdict != PARTITION_VERDICT_OPEN)
    return self.verdict == PARTITION_VERDICT_SOLVED ? PARTITION_SOLVED : PARTITION_NONE;
  if (self.proof_deadline != 0)
    {
      *proof = partition_proof_new (PARTITION_PROOF_SEARCH, 0);
      return PARTITION_NONE;
    }

  /* Backtracking ends only with a verdict, unless it has no memory. */
  if (tsr_budget_get_stop (budget) == TSR_STOP_NONE)
    tsr_budget_stop (budget, TSR_STOP_MEMORY);
  return PARTITION_STOPPED;
}
