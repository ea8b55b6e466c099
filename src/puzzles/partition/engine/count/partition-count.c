/* SPDX-License-Identifier: MIT */

/* The count of a problem is the product of its pieces' counts. Each piece first gets a brief try,
 * which settles the easy ones and finds a lower bound for the others. Those then go to one method
 * after another, from the quickest to the leanest. */

#include "core/tsr-i18n.h"
#include "partition-count-methods.h"
#include "puzzles/partition/engine/count-frontier/partition-frontier.h"
#include "puzzles/partition/engine/parts/partition-pieces.h"
#include "puzzles/partition/engine/portfolio/partition-digits.h"
#include "puzzles/partition/engine/portfolio/partition-portfolio.h"

#define BRIEF_WORK (G_GUINT64_CONSTANT (1) << 26)
#define SOLVER_WORK (G_GUINT64_CONSTANT (1) << 27)
/* For the recounts of all pieces together. One method gets half of it at most. */
#define RECOUNT_WORK (G_GUINT64_CONSTANT (1) << 22)

typedef struct
{
  guint index;
  mpz_t at_least;
} HardPiece;

typedef struct
{
  TsrBudget *budget;
  PartitionBoundFunc on_bound;
  gpointer user_data;
  mpz_ptr count; /* of the pieces that are settled */
  GArray *hard;
  guint n_hard_done;
  mpz_t others; /* a lower bound for all pieces but the one being counted */
  mpz_t reported;
  TsrBudget *recount_budget;
  PartitionRecount recount; /* of the pieces that are settled */
} Counter;

static void
report_start (TsrBudget *budget)
{
  tsr_budget_report (budget, -1, _ ("Counting solutions…"));
}

static void
report_bound (const mpz_t at_least, gpointer user_data)
{
  Counter *self = user_data;
  mpz_t bound;

  if (self->on_bound == NULL)
    return;

  mpz_init (bound);
  mpz_mul (bound, at_least, self->others);
  if (mpz_cmp (bound, self->reported) > 0)
    {
      mpz_swap (bound, self->reported);
      self->on_bound (self->reported, self->user_data);
    }
  mpz_clear (bound);
}

static PartitionOutcome
count_by_frontier (const PartitionField *field,
                   TsrBudget *budget,
                   PartitionBoundFunc on_bound,
                   gpointer user_data,
                   mpz_t count)
{
  return partition_frontier_count (
      field,
      field->groups <= PARTITION_MAX_COLORS ? &partition_color_rules : &partition_fragment_rules,
      budget, count);
}

/* The methods that suit @field, the best first, and then NULL. */
static void
rank_methods (const PartitionField *field, PartitionCountMethod *methods[4])
{
  const gboolean has_equal_digits = field->lowest == field->highest;

  if (has_equal_digits && partition_frontier_fits (field))
    *methods++ = count_by_frontier;
  if (partition_cover_is_promising (field))
    *methods++ = partition_cover_count;
  if (!has_equal_digits && partition_frontier_fits (field))
    *methods++ = count_by_frontier;
  *methods++ = partition_backtrack_count;
  *methods = NULL;
}

static void
stop_if_solvable (const mpz_t at_least, gpointer budget)
{
  if (mpz_sgn (at_least) > 0)
    tsr_budget_stop (budget, TSR_STOP_WORK);
}

/* It ends before @work is done if a report of progress finds that there is a solution. */
static PartitionOutcome
count_briefly (const PartitionField *field,
               PartitionCountMethod *method,
               TsrBudget *budget,
               guint64 work,
               mpz_t count)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);

  tsr_budget_set_threads (share, 1);
  tsr_budget_set_work_limit (share, work);
  return method (field, share, stop_if_solvable, share, count);
}

/* Asks the methods other than the one that was @used, until one finishes. */
static PartitionRecount
recount (Counter *self, const PartitionField *field, PartitionCountMethod *used, const mpz_t count)
{
  PartitionRecount result = PARTITION_RECOUNT_UNFINISHED;
  PartitionCountMethod *methods[4];
  mpz_t second;

  mpz_init (second);
  rank_methods (field, methods);
  for (guint i = 0; methods[i] != NULL && result == PARTITION_RECOUNT_UNFINISHED; i++)
    if (methods[i] != used &&
        tsr_budget_spend (self->recount_budget, 16 * (guint64) field->n_sites) &&
        count_briefly (field, methods[i], self->recount_budget, RECOUNT_WORK / 2, second) !=
            PARTITION_STOPPED)
      result = mpz_cmp (count, second) == 0 ? PARTITION_RECOUNT_AGREES : PARTITION_RECOUNT_DIFFERS;
  mpz_clear (second);
  return result;
}

/* Takes in the exact @count of a piece. @used is NULL if no method of counting gave it. */
static PartitionOutcome
settle (Counter *self, const PartitionField *field, PartitionCountMethod *used, const mpz_t count)
{
  if (self->recount == PARTITION_RECOUNT_AGREES)
    self->recount = recount (self, field, used, count);
  mpz_mul (self->count, self->count, count);
  return mpz_sgn (count) > 0 ? PARTITION_SOLVED : PARTITION_NONE;
}

static PartitionOutcome
solve_briefly (const PartitionField *field, TsrBudget *budget)
{
  g_autoptr (TsrBudget) share = tsr_budget_new_child (budget);
  g_auto (PartitionJob) memory = { .budget = share };
  guint32 *labels = partition_job_new (&memory, guint32, field->n_sites);

  tsr_budget_set_work_limit (share, SOLVER_WORK);
  return labels != NULL ? partition_portfolio_run (field, NULL, 0, share, labels, NULL)
                        : PARTITION_STOPPED;
}

/* Returns whether @count is exact, and not just a lower bound. The solver is asked when that would
 * be 0, since it has proofs that there is no solution which take a search for ever. */
static gboolean
try_briefly (const PartitionField *field,
             TsrBudget *budget,
             PartitionCountMethod **used,
             mpz_t count)
{
  PartitionOutcome outcome;

  if (partition_digits_rule_out (field))
    return TRUE;
  if (field->groups == 1 || field->target.size == 1)
    {
      mpz_set_ui (count, 1);
      return TRUE;
    }

  *used = partition_cover_is_promising (field) ? partition_cover_count : partition_backtrack_count;
  if (count_briefly (field, *used, budget, BRIEF_WORK, count) != PARTITION_STOPPED)
    return TRUE;
  if (mpz_sgn (count) > 0 || tsr_budget_get_stop (budget) != TSR_STOP_NONE)
    return FALSE;

  *used = NULL;
  outcome = solve_briefly (field, budget);
  mpz_set_ui (count, outcome == PARTITION_SOLVED);
  return outcome == PARTITION_NONE;
}

static PartitionOutcome
count_if_easy (const PartitionPiece *piece, gpointer user_data)
{
  Counter *self = user_data;
  HardPiece hard = { piece->index };
  PartitionCountMethod *used = NULL;
  PartitionOutcome outcome;

  if (!tsr_budget_spend (self->budget, mpz_size (self->count)))
    return PARTITION_STOPPED;

  mpz_init (hard.at_least);
  if (!try_briefly (&piece->field, self->budget, &used, hard.at_least))
    {
      g_array_append_val (self->hard, hard);
      return PARTITION_SOLVED;
    }
  outcome = settle (self, &piece->field, used, hard.at_least);
  mpz_clear (hard.at_least);
  return outcome;
}

static PartitionOutcome
count_if_hard (const PartitionPiece *piece, gpointer user_data)
{
  Counter *self = user_data;
  HardPiece *hard = &g_array_index (self->hard, HardPiece, self->n_hard_done);
  PartitionCountMethod *methods[4];

  if (self->n_hard_done == self->hard->len || hard->index != piece->index)
    return PARTITION_SOLVED;

  mpz_set (self->others, self->count);
  for (guint later = ++self->n_hard_done; later < self->hard->len; later++)
    mpz_mul (self->others, self->others, g_array_index (self->hard, HardPiece, later).at_least);
  report_bound (hard->at_least, self);
  report_start (self->budget);

  rank_methods (&piece->field, methods);
  for (guint i = 0; methods[i] != NULL && tsr_budget_get_stop (self->budget) == TSR_STOP_NONE; i++)
    {
      g_autoptr (TsrBudget) share = tsr_budget_new_child (self->budget);

      /* The last method has nobody to hand over to. */
      if (methods[i](&piece->field, methods[i + 1] != NULL ? share : self->budget, report_bound,
                     self, hard->at_least) != PARTITION_STOPPED)
        return settle (self, &piece->field, methods[i], hard->at_least);
    }
  return PARTITION_STOPPED;
}

static void
clear_hard_piece (gpointer data)
{
  mpz_clear (((HardPiece *) data)->at_least);
}

PartitionOutcome
partition_count (const PartitionProblem *problem,
                 TsrBudget *budget,
                 PartitionBoundFunc on_bound,
                 gpointer user_data,
                 mpz_t count,
                 PartitionRecount *recount)
{
  g_autoptr (GArray) hard = g_array_new (FALSE, FALSE, sizeof (HardPiece));
  g_autoptr (TsrBudget) recount_budget = tsr_budget_new_child (budget);
  Counter self = { budget, on_bound, user_data, count, hard, .recount_budget = recount_budget };
  PartitionOutcome outcome;

  report_start (budget);
  tsr_budget_set_work_limit (recount_budget, RECOUNT_WORK);
  self.recount = recount != NULL ? PARTITION_RECOUNT_AGREES : PARTITION_RECOUNT_UNFINISHED;
  g_array_set_clear_func (hard, clear_hard_piece);
  mpz_inits (self.others, self.reported, NULL);
  mpz_set_ui (count, 1);

  outcome = partition_pieces_foreach (problem, budget, count_if_easy, &self);
  if (outcome == PARTITION_SOLVED && hard->len > 0)
    outcome = partition_pieces_foreach (problem, budget, count_if_hard, &self);

  /* Totals that rule out a solution end it before any piece is counted. */
  if (recount != NULL)
    *recount = outcome == PARTITION_SOLVED || mpz_sgn (count) == 0 ? self.recount
                                                                   : PARTITION_RECOUNT_UNFINISHED;
  if (outcome != PARTITION_SOLVED)
    mpz_set_ui (count, 0);
  mpz_clears (self.others, self.reported, NULL);
  return outcome;
}
