/* SPDX-License-Identifier: MIT */

#include "partition-advice.h"

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "partition-reason.h"
#include "puzzles/partition/engine/partition-check.h"
#include "puzzles/partition/engine/partition-engine.h"
#include "puzzles/partition/engine/tutor/partition-hint-check.h"
#include "puzzles/partition/engine/tutor/partition-ladder.h"
#include "puzzles/partition/model/partition-moves.h"
#include "puzzles/partition/model/partition-regions.h"

struct _PartitionQuestion
{
  PartitionAsk ask;
  TsrHistory *history;
  double seconds;
};

static void
clear_advice (TsrResult *result)
{
  PartitionAdvice *self = (PartitionAdvice *) result;

  g_clear_pointer (&self->hint, partition_hint_free);
  g_free (self->solution);
}

static const TsrOperation advice_operation = { .clear = clear_advice };

PartitionQuestion *
partition_question_new (PartitionAsk ask, const TsrHistory *history, double seconds)
{
  const PartitionQuestion question = { ask, tsr_history_copy (history), seconds };

  return g_memdup2 (&question, sizeof question);
}

void
partition_question_free (PartitionQuestion *self)
{
  tsr_history_free (self->history);
  g_free (self);
}

static TsrBudget *
limit_budget (const PartitionQuestion *self, TsrBudget *budget)
{
  TsrBudget *limited = tsr_budget_new_child (budget);

  if (self->seconds > 0)
    tsr_budget_set_timeout (limited, self->seconds);
  return limited;
}

/* @known is any solution, or NULL. */
static guint
count_steps_back (const PartitionQuestion *self, const guint32 *known, TsrBudget *budget)
{
  const PartitionState *now = (const PartitionState *) tsr_history_get_current (self->history);
  const guint position = tsr_history_get_position (self->history);
  g_autoptr (TsrBudget) limited = limit_budget (self, budget);
  g_autofree guint32 *labels = g_new (guint32, partition_grid_count_cells (&now->grid));

  for (guint steps = 1; steps <= position; steps++)
    {
      const PartitionState *then =
          (const PartitionState *) tsr_history_get (self->history, position - steps);
      g_autofree guint8 *marks = NULL;

      if (!partition_state_has_same_grid (then, now) ||
          tsr_budget_get_stop (budget) != TSR_STOP_NONE)
        break;

      marks = partition_game_dup_marks (then->game, &then->grid);
      if (partition_marks_are_blank (&now->grid, marks) ||
          (known != NULL && partition_marks_allow (&now->grid, marks, known)) ||
          (tsr_budget_spend (limited, 1) &&
           partition_solve (&(PartitionProblem){ now->grid, marks }, 0, limited, labels) ==
               PARTITION_SOLVED))
        return steps;
    }
  return 0;
}

static gboolean
find_standing (const PartitionQuestion *self,
               const guint8 *marks,
               TsrBudget *budget,
               PartitionAdvice *advice,
               GError **error)
{
  const PartitionGrid *grid = &((const PartitionState *) advice->base.state)->grid;
  g_autofree guint32 *labels = g_new (guint32, partition_grid_count_cells (grid));
  g_autoptr (TsrBudget) limited = limit_budget (self, budget);
  const gboolean is_blank = partition_marks_are_blank (grid, marks);
  g_autoptr (PartitionReason) reason = NULL;
  PartitionProof *proof = NULL;
  PartitionOutcome outcome =
      is_blank ? partition_solve_or_refute (grid, 0, limited, labels, &proof)
               : partition_solve (&(PartitionProblem){ *grid, marks }, 0, limited, labels);

  advice->standing = outcome == PARTITION_SOLVED ? PARTITION_STANDING_RIGHT
                     : outcome == PARTITION_NONE ? PARTITION_STANDING_WRONG
                                                 : PARTITION_STANDING_UNKNOWN;

  /* Before blaming the player, see whether anyone could have done it. */
  if (!is_blank && (outcome == PARTITION_NONE ||
                    (outcome == PARTITION_STOPPED && self->ask == PARTITION_ASK_SOLUTION)))
    {
      g_autoptr (TsrBudget) afresh = limit_budget (self, budget);

      outcome = partition_solve_or_refute (
          grid, 0, self->ask == PARTITION_ASK_SOLUTION ? budget : afresh, labels, &proof);
    }

  if (outcome == PARTITION_SOLVED)
    advice->solution = g_steal_pointer (&labels);
  if (proof == NULL)
    return TRUE;

  advice->standing = PARTITION_STANDING_UNSOLVABLE;
  reason = partition_reason_new (proof, grid, budget, error);
  if (reason != NULL)
    partition_reason_explain (reason, &advice->base);
  return reason != NULL;
}

static void
explain (PartitionAdvice *advice, const PartitionGrid *grid, const guint8 *marks)
{
  g_autoptr (PartitionRegions) regions = partition_regions_new (grid, marks);
  TsrResult *result = &advice->base;

  switch (advice->standing)
    {
    case PARTITION_STANDING_RIGHT:
      result->headline = g_strdup (_ ("Right so far"));
      result->explanation = g_strdup (_ ("Your marks can still be completed."));
      break;
    case PARTITION_STANDING_WRONG:
      result->headline = g_strdup (_ ("There is a mistake"));
      result->explanation =
          g_strdup (regions->n_broken > 0
                        ? _ ("A hatched region cannot become a group.")
                        : _ ("No rule is broken yet, but no solution keeps all of your marks."));
      break;
    case PARTITION_STANDING_UNSOLVABLE:
      break;
    case PARTITION_STANDING_UNKNOWN:
    default:
      result->headline = g_strdup (_ ("Too hard to tell"));
      result->explanation = g_strdup (_ (
          "The search ran out of time before it could tell whether your marks can be completed."));
      break;
    }
}

/* The board outlines a finished group by itself, so no hint is spent on that. */
static gboolean
find_hint (PartitionAdvice *advice,
           const PartitionGrid *grid,
           const guint8 *marks,
           TsrBudget *budget,
           GError **error)
{
  g_autoptr (PartitionRegions) regions = partition_regions_new (grid, marks);
  g_autofree guint8 *board = g_memdup2 (marks, partition_count_edges (grid));

  partition_regions_imply (regions, grid, board);
  advice->hint = partition_ladder_find_hint (grid, board, advice->solution, budget);
  return advice->hint == NULL ||
         partition_hint_check (advice->hint, grid, board, advice->solution, error);
}

static gboolean
check_advice (const PartitionAdvice *advice,
              const PartitionGrid *grid,
              const guint8 *marks,
              GError **error)
{
  g_autofree guint8 *after = g_memdup2 (marks, partition_count_edges (grid));

  if (advice->solution != NULL && !partition_check_solution (grid, advice->solution, error))
    return FALSE;
  if (advice->standing != PARTITION_STANDING_RIGHT)
    return TRUE;

  if (advice->hint != NULL)
    partition_hint_apply (advice->hint, after);
  return partition_marks_allow (grid, after, advice->solution) ||
         tsr_fail_check (error, "the solution goes against a mark or the hint");
}

TsrResult *
partition_question_answer (gpointer question, TsrBudget *budget, GError **error)
{
  const PartitionQuestion *self = question;
  const TsrJob job = { .operation = &advice_operation,
                       .state = tsr_history_get_current (self->history) };
  const PartitionState *state = (const PartitionState *) job.state;
  g_autofree guint8 *marks = partition_game_dup_marks (state->game, &state->grid);
  g_autoptr (TsrResult) result = tsr_result_new (&job, sizeof (PartitionAdvice));
  PartitionAdvice *advice = (PartitionAdvice *) result;

  advice->ask = self->ask;
  if (!find_standing (self, marks, budget, advice, error))
    return NULL;
  if (advice->standing == PARTITION_STANDING_WRONG && self->ask != PARTITION_ASK_SOLUTION)
    advice->steps_back = count_steps_back (self, advice->solution, budget);
  else if (advice->standing != PARTITION_STANDING_UNSOLVABLE && self->ask == PARTITION_ASK_HINT &&
           !find_hint (advice, &state->grid, marks, budget, error))
    return NULL;

  if (tsr_budget_set_error_if_stopped (budget, error) ||
      !check_advice (advice, &state->grid, marks, error))
    return NULL;

  explain (advice, &state->grid, marks);
  return g_steal_pointer (&result);
}
