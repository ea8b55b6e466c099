/* SPDX-License-Identifier: MIT */

#include "partition-plan.h"

#include <string.h>

#include "puzzles/partition/model/partition-marks.h"

#define MAX_CELLS PARTITION_MAX_SET_CELLS
#define MAX_STEPS (4 * MAX_CELLS)
#define MAX_CUTS (2 * PARTITION_MAX_SET_SIZE + 3)

/* A valid group "cuts" the steps whose first cell it holds without the second. */
typedef struct
{
  guint16 n_cuts;
  guint16 cuts[MAX_CUTS];
} Rival;

typedef struct
{
  PartitionPlannedJoin steps[MAX_STEPS]; /* 2n and 2n + 1 are one join, from either end */
  guint n_steps;
  guint8 n_leaving[MAX_CELLS];
  guint16 leaving[MAX_CELLS][4];

  Rival *rivals;
  guint n_words;
  guint64 *cutting; /* for each step, a bit set of the rivals that cut it */
  guint64 *ruled_out;
  guint n_cutting[MAX_STEPS];
} Planner;

static void
add_step (Planner *self, guint from, guint to)
{
  self->leaving[from][self->n_leaving[from]++] = self->n_steps;
  self->steps[self->n_steps++] = (PartitionPlannedJoin){ from, to };
}

static void
add_rival (Planner *self, guint index, const guint8 *cells, guint size)
{
  Rival *rival = &self->rivals[index];
  guint8 inside[MAX_CELLS] = { 0 };

  for (guint i = 0; i < size; i++)
    inside[cells[i]] = TRUE;
  for (guint i = 0; i < size; i++)
    for (guint way = 0; way < self->n_leaving[cells[i]]; way++)
      {
        const guint step = self->leaving[cells[i]][way];

        rival->cuts[rival->n_cuts] = step;
        rival->n_cuts += !inside[self->steps[step].to];
      }
  for (guint i = 0; i < rival->n_cuts; i++)
    {
      self->cutting[rival->cuts[i] * self->n_words + index / 64] |= (guint64) 1 << index % 64;
      self->n_cutting[rival->cuts[i]]++;
    }
}

static void
rule_out_cutting (Planner *self, guint step)
{
  for (guint word = 0; word < self->n_words; word++)
    {
      guint64 bits = self->cutting[step * self->n_words + word] & ~self->ruled_out[word];

      self->ruled_out[word] |= bits;
      for (; bits != 0; bits &= bits - 1)
        {
          const Rival *rival = &self->rivals[64 * word + __builtin_ctzll (bits)];

          for (guint i = 0; i < rival->n_cuts; i++)
            self->n_cutting[rival->cuts[i]]--;
        }
    }
}

/* Of steps with equally few rivals, one from the largest group so far has the fewest shapes in its
 * way, and so leaves the most freedom to change digits. */
static guint
choose_step (const Planner *self, const guint8 *chains, const guint8 *chain_sizes)
{
  guint best = MAX_STEPS;
  guint best_rank = G_MAXUINT;

  for (guint step = 0; step < self->n_steps; step++)
    {
      const guint chain = chains[self->steps[step].from];
      const guint rank = (self->n_cutting[step] + 1) * PARTITION_MAX_SET_SIZE - chain_sizes[chain];

      if (chain != chains[self->steps[step].to] && rank < best_rank)
        {
          best = step;
          best_rank = rank;
        }
    }
  return best;
}

static void
take_steps (Planner *self, PartitionPlan *plan)
{
  guint8 chains[MAX_CELLS];
  guint8 chain_sizes[MAX_CELLS];
  guint step;

  for (guint cell = 0; cell < MAX_CELLS; cell++)
    chains[cell] = cell;
  memset (chain_sizes, 1, sizeof chain_sizes);

  while ((step = choose_step (self, chains, chain_sizes)) != MAX_STEPS)
    {
      const guint8 kept = chains[self->steps[step].from];
      const guint8 merged = chains[self->steps[step].to];

      plan->steps[plan->n_steps++] = self->steps[step];
      plan->cost += self->n_cutting[step];
      rule_out_cutting (self, step);
      rule_out_cutting (self, step ^ 1);

      chain_sizes[kept] += chain_sizes[merged];
      for (guint cell = 0; cell < MAX_CELLS; cell++)
        chains[cell] = chains[cell] == merged ? kept : chains[cell];
    }
}

void
partition_plan_make (PartitionPlan *self,
                     const PartitionGrid *grid,
                     const guint32 *labels,
                     const PartitionShapes *shapes,
                     const GArray *valid)
{
  const guint n_words = valid->len / 64 + 1;
  g_autofree Rival *rivals = g_new0 (Rival, valid->len + 1);
  g_autofree guint64 *cutting =
      g_new0 (guint64, 2 * (gsize) partition_count_edges (grid) * n_words);
  g_autofree guint64 *ruled_out = g_new0 (guint64, n_words);
  Planner planner = {
    .rivals = rivals, .n_words = n_words, .cutting = cutting, .ruled_out = ruled_out
  };

  for (guint edge = 0; edge < partition_count_edges (grid); edge++)
    {
      const guint a = partition_edge_get_first (edge);
      const guint b = partition_edge_get_second (grid, edge);

      if (partition_edge_is_inner (grid, edge) && labels[a] == labels[b])
        {
          add_step (&planner, a, b);
          add_step (&planner, b, a);
        }
    }
  for (guint i = 0; i < valid->len; i++)
    add_rival (&planner, i, partition_shapes_get (shapes, g_array_index (valid, guint, i)),
               shapes->size);

  self->n_steps = 0;
  self->cost = 0;
  take_steps (&planner, self);
}

GArray *
partition_plan_list_obstacles (const PartitionPlan *self, const PartitionShapes *shapes)
{
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint64 *ruled_out = g_new0 (guint64, shapes->n_words);

  for (guint i = 0; i < self->n_steps; i++)
    {
      const guint64 *from = &shapes->holders[self->steps[i].from * shapes->n_words];
      const guint64 *to = &shapes->holders[self->steps[i].to * shapes->n_words];

      for (guint word = 0; word < shapes->n_words; word++)
        {
          for (guint64 bits = from[word] & ~to[word] & ~ruled_out[word]; bits != 0;
               bits &= bits - 1)
            {
              const guint shape = 64 * word + __builtin_ctzll (bits);

              g_array_append_val (obstacles, shape);
            }
          ruled_out[word] |= from[word] ^ to[word];
        }
    }
  return obstacles;
}
