/* SPDX-License-Identifier: MIT */

#include "partition-hint.h"

/* Changing any weight changes the puzzles of generator 2. */
#define GROUP_EFFORT 2
#define CUT_OFF_EFFORT 4

static GArray *
cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

PartitionHint *
partition_hint_new (PartitionTechnique technique, guint cell, guint neighbor)
{
  PartitionHint *self = g_new0 (PartitionHint, 1);

  self->technique = technique;
  self->cell = cell;
  self->neighbor = neighbor;
  self->region = cells_new ();
  self->other = cells_new ();
  self->area = cells_new ();
  self->premises = g_array_new (FALSE, FALSE, sizeof (PartitionEdgeMark));
  self->moves = g_array_new (FALSE, FALSE, sizeof (PartitionEdgeMark));
  return self;
}

PartitionShownGroup *
partition_hint_add_group (PartitionHint *self)
{
  g_assert (self->n_groups < PARTITION_MAX_SHOWN_GROUPS);
  self->groups[self->n_groups] = (PartitionShownGroup){ cells_new (), cells_new () };
  return &self->groups[self->n_groups++];
}

void
partition_hint_free (PartitionHint *self)
{
  for (guint i = 0; i < self->n_groups; i++)
    {
      g_array_unref (self->groups[i].cells);
      g_array_unref (self->groups[i].pocket);
    }
  g_array_unref (self->region);
  g_array_unref (self->other);
  g_array_unref (self->area);
  g_array_unref (self->premises);
  g_array_unref (self->moves);
  g_free (self);
}

void
partition_hint_apply (const PartitionHint *self, guint8 *marks)
{
  for (guint i = 0; i < self->moves->len; i++)
    {
      const PartitionEdgeMark move = g_array_index (self->moves, PartitionEdgeMark, i);

      marks[move.edge] = move.mark;
    }
}

guint
partition_hint_get_effort (const PartitionHint *self)
{
  guint effort = 1 + self->tries + GROUP_EFFORT * self->n_groups;

  if (self->technique == PARTITION_TECHNIQUE_SEARCH)
    return 2 * PARTITION_MAX_TRIES;
  if (self->technique == PARTITION_TECHNIQUE_POCKET)
    effort += self->area->len;
  for (guint i = 0; i < self->n_groups; i++)
    if (self->groups[i].pocket->len > 0)
      effort += CUT_OFF_EFFORT + self->groups[i].pocket->len;
  return effort;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

gboolean
partition_cells_contain (const GArray *cells, guint cell)
{
  return g_array_binary_search ((GArray *) cells, &cell, compare_cells, NULL);
}

guint
partition_cells_add_up (const GArray *cells, const PartitionGrid *grid)
{
  guint sum = 0;

  for (guint i = 0; i < cells->len; i++)
    sum += grid->cells[g_array_index (cells, guint, i)];
  return sum;
}

void
partition_cells_sort (GArray *cells)
{
  g_array_sort (cells, compare_cells);
}
