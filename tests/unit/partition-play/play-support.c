/* SPDX-License-Identifier: MIT */

#include "play-support.h"

PartitionDraft
play_generate (const PartitionRequest *request, guint64 seed)
{
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  PartitionDraft draft;

  partition_request_validate (request, &error);
  g_assert_no_error (error);
  partition_generate (request, seed, &draft, 1, budget, &error);
  g_assert_no_error (error);
  return draft;
}

TsrHistory *
play_start (const PartitionGrid *grid)
{
  g_autoptr (TsrState) state = &partition_state_new (grid, PARTITION_MODE_PLAY, NULL)->base;

  return tsr_history_new (state);
}

TsrHistory *
play_start_text (const char *text)
{
  g_autoptr (TsrState) state = test_read (&partition_puzzle, text, NULL);

  return play_start (&((const PartitionState *) state)->grid);
}

const PartitionState *
play_get_state (const TsrHistory *history)
{
  return (const PartitionState *) tsr_history_get_current (history);
}

PartitionRegions *
play_get_regions (const TsrHistory *history)
{
  const PartitionState *state = play_get_state (history);
  g_autofree guint8 *marks = partition_game_dup_marks (state->game, &state->grid);

  return partition_regions_new (&state->grid, marks);
}

void
play_push (TsrHistory *history, TsrState *state)
{
  tsr_history_push (history, state);
  tsr_state_unref (state);
}

void
play_paint (TsrHistory *history, const guint *cells, guint n_cells)
{
  const PartitionState *state = play_get_state (history);
  g_autofree guint8 *marks = partition_game_dup_marks (state->game, &state->grid);

  for (guint i = 1; i < n_cells; i++)
    partition_marks_paint (&state->grid, marks, cells[i - 1], cells[i]);
  play_push (history, partition_state_with_marks (state, marks));
}

void
play_follow (TsrHistory *history, const PartitionHint *hint)
{
  const PartitionState *state = play_get_state (history);
  g_autofree guint8 *marks = partition_game_dup_marks (state->game, &state->grid);
  TsrState *next;

  partition_hint_apply (hint, marks);
  next = partition_state_with_marks (state, marks);
  g_assert_false (partition_state_has_same_marks (state, (const PartitionState *) next));
  play_push (history, next);
}

TsrResult *
play_ask (const TsrHistory *history, PartitionAsk ask)
{
  g_autoptr (PartitionQuestion) question = partition_question_new (ask, history, 0);
  g_autoptr (TsrBudget) budget = tsr_budget_new (NULL);
  g_autoptr (GError) error = NULL;
  TsrResult *result = partition_question_answer (question, budget, &error);

  g_assert_no_error (error);
  return result;
}

static gboolean
is_solved (const TsrHistory *history)
{
  g_autoptr (PartitionRegions) regions = play_get_regions (history);

  return partition_regions_are_solved (regions);
}

void
play_by_hints (TsrHistory *history,
               const guint32 *solution,
               guint n_hints[PARTITION_N_TECHNIQUES],
               void (*after_each) (const PartitionHint *hint))
{
  while (!is_solved (history))
    {
      g_autoptr (TsrResult) result = play_ask (history, PARTITION_ASK_HINT);
      const PartitionHint *hint = ((const PartitionAdvice *) result)->hint;

      g_assert_nonnull (hint);
      if (after_each != NULL)
        after_each (hint);
      n_hints[hint->technique]++;
      play_follow (history, hint);
      g_assert_true (partition_marks_allow (&play_get_state (history)->grid,
                                            play_get_state (history)->game->marks, solution));
    }
}
