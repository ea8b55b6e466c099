/* SPDX-License-Identifier: MIT */

#include "mills-lookup.h"

#include "mills-score.h"

gboolean
mills_lookup_init (MillsLookup *self,
                   MillsTablebase *tablebase,
                   const MillsPosition *position,
                   MillsMetric metric)
{
  g_auto (MillsProber) prober = { tablebase, metric };

  self->n_moves = mills_position_list_moves (position, self->moves);
  self->best = MILLS_ENTRY_LOSS (0);
  for (guint i = 0; i < self->n_moves; i++)
    {
      if (!mills_prober_get_move (&prober, position, self->moves[i], &self->entries[i]))
        return FALSE;
      self->best = MAX (self->best, self->entries[i]);
    }

  return TRUE;
}

gboolean
mills_lookup_value (MillsTablebase *tablebase,
                    const MillsQuery *query,
                    const MillsRepeats *repeats,
                    MillsMove move,
                    MillsValue *value)
{
  const MillsPosition next = mills_position_play (&query->position, move);
  g_auto (MillsProber) prober = { tablebase, MILLS_TO_PROGRESS };
  MillsOutcome outcome;
  MillsEntry reply, entry;
  int distance, sign;

  if (!mills_prober_get (&prober, &next, &reply) ||
      !mills_prober_get_move (&prober, &query->position, move, &entry))
    return FALSE;

  outcome = reply < 0 ? MILLS_WIN : MILLS_LOSS;
  sign = reply < 0 ? 1 : -1;
  distance = (int) mills_entry_get_distance (entry);

  if (reply == MILLS_ENTRY_DRAW || mills_query_count_occurrences (query, &next) >= 2)
    *value = mills_score_to_value (0, TRUE);
  else if (next.quiet_plies + mills_entry_get_distance (reply) > MILLS_QUIET_PLY_LIMIT)
    *value = (MillsValue){ MILLS_DRAW, 0, sign * (MILLS_LATE_SCORE - distance), outcome };
  else if (next.quiet_plies > 0 &&
           mills_entry_get_distance (reply) > repeats->nearest[MILLS_TO_PROGRESS])
    *value = mills_score_to_value (sign * (MILLS_PROMISE_SCORE - distance), FALSE);
  else
    *value = (MillsValue){ outcome, MILLS_NO_PLIES, sign * (MILLS_PROMISE_SCORE - distance) };
  return TRUE;
}

guint
mills_lookup_count_errors (MillsTablebase *tablebase, const MillsPosition *position)
{
  MillsLookup lookup;
  guint n_errors = 0;

  if (!mills_lookup_init (&lookup, tablebase, position, MILLS_TO_PROGRESS))
    return 0;

  for (guint i = 0; i < lookup.n_moves; i++)
    n_errors += mills_entry_get_result (lookup.entries[i]) < mills_entry_get_result (lookup.best);
  return n_errors;
}

/* Keeps @move if it is among the best, and else gives one that is. Returns whether it was kept. */
static gboolean
settle_on_best (const MillsLookup *lookup, gboolean has_move, MillsMove *move)
{
  guint first = lookup->n_moves;

  for (guint i = lookup->n_moves; i-- > 0;)
    if (lookup->entries[i] == lookup->best)
      {
        if (has_move && mills_move_equal (lookup->moves[i], *move))
          return TRUE;
        first = i;
      }

  *move = lookup->moves[first];
  return FALSE;
}

void
mills_lookup_mend_line (MillsTablebase *tablebase,
                        const MillsPosition *position,
                        MillsMetric metric,
                        MillsAnalysis *analysis)
{
  MillsPosition now = mills_position_play (position, analysis->line[0]);
  MillsLookup lookup;

  for (guint ply = 1; ply < MILLS_MAX_LINE && ply <= analysis->line_length; ply++)
    {
      const gboolean has_move = ply < analysis->line_length;

      if (mills_lookup_init (&lookup, tablebase, &now, metric) && lookup.n_moves > 0)
        {
          /* Where all that win or draw are equal, a line of the first of them would say nothing. */
          const gboolean leads_on = lookup.best != MILLS_ENTRY_DRAW && now.hand[now.turn] == 0;

          if (!settle_on_best (&lookup, has_move, &analysis->line[ply]))
            analysis->line_length = ply + leads_on;
        }
      if (ply < analysis->line_length)
        now = mills_position_play (&now, analysis->line[ply]);
    }
}
