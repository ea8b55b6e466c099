/* SPDX-License-Identifier: MIT */

/* Replays guesses of each cell's group, and at each dead end looks for a contradiction. */

#include "partition-audit.h"

#define MAX_COLORS 16
#define MAX_CELLS 4096
#define FAR G_MAXINT

/* For each cell, a bit for each group that it could be in. */
typedef guint16 Colors;

typedef struct
{
  Colors *colors; /* as they were before it */
  guint32 cell;
  guint color;
  guint n_named;
} Guess;

/* What a group must add up to: its cells, its digits over the lowest, or under the highest. */
typedef struct
{
  int of_digit[10];
  int target;
} Measure;

/* Sets each of @costs to the least that the open cells on a path from @start add to @measure. */
static void
find_costs (
    PartitionAudit *self, const Colors *colors, const Measure *measure, guint32 start, int *costs)
{
  guint32 ring[MAX_CELLS];
  guint8 is_queued[MAX_CELLS];

  for (guint i = 0; i < self->n_cells; i++)
    {
      costs[self->cells[i]] = FAR;
      is_queued[self->cells[i]] = FALSE;
    }
  costs[ring[0] = start] = 0;
  for (guint head = 0, end = 1; head < end; head++, self->n_steps++)
    {
      const guint32 from = ring[head % MAX_CELLS];

      is_queued[from] = FALSE;
      for (guint side = 0; side < 4; side++)
        {
          const guint32 to = self->beside[from][side];
          const int cost =
              costs[from] +
              (colors[to] == colors[start] ? 0 : measure->of_digit[self->grid->cells[to]]);

          if ((colors[to] & colors[start]) == 0 || cost >= costs[to])
            continue;
          costs[to] = cost;
          if (!is_queued[to])
            is_queued[ring[end++ % MAX_CELLS] = to] = TRUE;
        }
    }
}

/* Takes @color from the cells that its group cannot afford to reach. FALSE if it cannot be made. */
static gboolean
narrow (PartitionAudit *self, Colors *colors, Colors color, const Measure *measure)
{
  guint8 is_done[MAX_CELLS] = { 0 };
  int costs[MAX_CELLS];
  int lack = measure->target;
  int offer = 0;

  for (guint i = 0; i < self->n_cells; i++)
    {
      const int value = measure->of_digit[self->grid->cells[self->cells[i]]];

      lack -= colors[self->cells[i]] == color ? value : 0;
      offer += (colors[self->cells[i]] & color) != 0 ? value : 0;
    }
  if (lack < 0 || offer < measure->target)
    return FALSE;

  for (guint start = 0; start < self->n_cells; start++)
    if (colors[self->cells[start]] == color && !is_done[start])
      {
        find_costs (self, colors, measure, self->cells[start], costs);
        for (guint i = 0; i < self->n_cells; i++)
          {
            is_done[i] |= costs[self->cells[i]] == 0;
            if (costs[self->cells[i]] > lack && (colors[self->cells[i]] &= ~color) == 0)
              return FALSE;
          }
      }

  return TRUE;
}

static gboolean
is_contradictory (PartitionAudit *self, const Colors *guessed, const Measure measures[3])
{
  const gsize bytes = partition_grid_count_cells (self->grid) * sizeof (Colors);
  g_autofree Colors *colors = g_memdup2 (guessed, bytes);
  g_autofree Colors *before = g_malloc0 (bytes);

  for (guint i = 0; i < self->n_cells; i++)
    if (colors[self->cells[i]] == 0)
      return TRUE;

  while (memcmp (before, colors, bytes) != 0 && tsr_budget_spend (self->budget, self->n_steps))
    {
      self->n_steps = 0;
      memcpy (before, colors, bytes);
      for (guint i = 0; i < 3 * self->groups; i++)
        if (!narrow (self, colors, 1U << i / 3, &measures[i % 3]))
          return TRUE;
    }

  return FALSE;
}

static void
find_measures (const PartitionAudit *self, Measure measures[3])
{
  int lowest = 9;
  int highest = 0;

  for (guint i = 0; i < self->n_cells; i++)
    {
      lowest = MIN (lowest, self->grid->cells[self->cells[i]]);
      highest = MAX (highest, self->grid->cells[self->cells[i]]);
    }
  measures[0].target = self->sum - lowest * self->size;
  measures[1].target = highest * self->size - self->sum;
  measures[2].target = self->size;
  for (int digit = 0; digit <= 9; digit++)
    {
      measures[0].of_digit[digit] = digit - lowest;
      measures[1].of_digit[digit] = highest - digit;
      measures[2].of_digit[digit] = 1;
    }
}

static void
clear_guess (gpointer guess)
{
  g_free (((Guess *) guess)->colors);
}

/* A dead end refutes the last guess. Colours that no guess in force has named are all alike, so
 * what is refuted for the first of them is refuted for the rest. */
const char *
partition_audit_coloring (PartitionAudit *self)
{
  const guint n_cells = partition_grid_count_cells (self->grid);
  g_autoptr (GArray) guesses = g_array_new (FALSE, FALSE, sizeof (Guess));
  g_autofree Colors *colors = g_new0 (Colors, n_cells);
  Measure measures[3];
  guint n_named = 0;

  if (self->groups > MAX_COLORS || n_cells > MAX_CELLS)
    return PARTITION_FLAW_MISFIT;
  g_array_set_clear_func (guesses, clear_guess);
  find_measures (self, measures);
  for (guint i = 0; i < self->n_cells; i++)
    colors[self->cells[i]] = (1U << self->groups) - 1;

  for (guint i = 0; i < self->proof->numbers->len; i++)
    {
      Guess guess = { NULL, partition_proof_get (self->proof, i), 0, n_named };

      if (partition_proof_get (self->proof, i) != -1)
        {
          if (++i == self->proof->numbers->len)
            return PARTITION_FLAW_MISFIT;
          guess.color = partition_proof_get (self->proof, i);
          if (!partition_audit_has_cell (self, guess.cell) || guesses->len == self->n_cells ||
              guess.color > MIN (n_named, self->groups - 1))
            return PARTITION_FLAW_MISFIT;
          guess.colors = g_memdup2 (colors, n_cells * sizeof *colors);
          g_array_append_val (guesses, guess);
          colors[guess.cell] &= 1U << guess.color;
          n_named = MAX (n_named, guess.color + 1);
          self->evidence->is_shown[guess.cell] = TRUE;
          continue;
        }

      if (!is_contradictory (self, colors, measures))
        return PARTITION_FLAW_NO_DEAD_END;
      self->evidence->figures[0]++;
      if (guesses->len == 0)
        return NULL;

      guess = g_array_index (guesses, Guess, guesses->len - 1);
      memcpy (colors, guess.colors, n_cells * sizeof *colors);
      g_array_set_size (guesses, guesses->len - 1);
      n_named = guess.n_named;
      colors[guess.cell] &= ~((guess.color < n_named ? 1U : G_MAXUINT) << guess.color);
    }

  return PARTITION_FLAW_UNFINISHED;
}
