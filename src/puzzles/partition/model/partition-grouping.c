/* SPDX-License-Identifier: MIT */

#include "partition-grouping.h"

/* Which groups touch: those of group g are neighbors[starts[g]] up to neighbors[starts[g + 1]]. */
typedef struct
{
  guint32 *starts;
  guint32 *neighbors;
} Graph;

static void
collect_groups (PartitionGrouping *self, const PartitionGrid *grid, const guint32 *names)
{
  const guint n_cells = partition_grid_count_cells (grid);
  /* Both hold an index plus one. Only a label that somebody chose can be past the array. */
  g_autofree guint32 *small = g_new0 (guint32, n_cells);
  g_autoptr (GHashTable) large = g_hash_table_new (NULL, NULL);
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (PartitionGroup));

  self->labels = g_new0 (guint32, n_cells);
  for (guint cell = 0; cell < n_cells; cell++)
    {
      const guint32 name = names[cell];
      guint32 place;

      self->labels[cell] = PARTITION_NO_GROUP;
      if (name == PARTITION_NO_GROUP || grid->cells[cell] == PARTITION_HOLE)
        continue;

      place = name < n_cells
                  ? small[name]
                  : GPOINTER_TO_UINT (g_hash_table_lookup (large, GUINT_TO_POINTER (name)));
      if (place == 0)
        {
          const PartitionGroup group = { .name = name, .first_cell = cell, .middle_cell = cell };

          place = g_array_append_val (groups, group)->len;
          if (name < n_cells)
            small[name] = place;
          else
            g_hash_table_insert (large, GUINT_TO_POINTER (name), GUINT_TO_POINTER (place));
        }
      self->labels[cell] = place - 1;
      g_array_index (groups, PartitionGroup, place - 1).size++;
      g_array_index (groups, PartitionGroup, place - 1).sum += grid->cells[cell];
    }
  self->n_groups = groups->len;
  self->groups = (PartitionGroup *) (gpointer) g_array_free (groups, FALSE);
}

typedef struct
{
  guint64 rows, columns; /* summed over the cells of a group */
  float least_distance;
} Center;

static void
find_middles (PartitionGrouping *self, const PartitionGrid *grid)
{
  g_autofree Center *centers = g_new0 (Center, self->n_groups);

  for (guint row = 0, cell = 0; row < grid->rows; row++)
    for (guint column = 0; column < grid->columns; column++, cell++)
      if (self->labels[cell] != PARTITION_NO_GROUP)
        {
          centers[self->labels[cell]].rows += row;
          centers[self->labels[cell]].columns += column;
        }

  for (guint row = 0, cell = 0; row < grid->rows; row++)
    for (guint column = 0; column < grid->columns; column++, cell++)
      if (self->labels[cell] != PARTITION_NO_GROUP)
        {
          PartitionGroup *group = &self->groups[self->labels[cell]];
          Center *center = &centers[self->labels[cell]];
          const float down = (float) ((gint64) row * group->size - (gint64) center->rows);
          const float across = (float) ((gint64) column * group->size - (gint64) center->columns);
          const float distance = down * down + across * across;

          if (cell == group->first_cell || distance < center->least_distance)
            {
              center->least_distance = distance;
              group->middle_cell = cell;
            }
        }
}

/* Counts each contact between two groups in @ends, and files it there if @neighbors is given. */
static void
scan_contacts (const PartitionGrouping *self,
               const PartitionGrid *grid,
               guint32 *ends,
               guint32 *neighbors)
{
  for (guint row = 0, cell = 0; row < grid->rows; row++)
    for (guint column = 0; column < grid->columns; column++, cell++)
      {
        const guint32 label = self->labels[cell];
        const guint32 others[] = { column > 0 ? self->labels[cell - 1] : label,
                                   row > 0 ? self->labels[cell - grid->columns] : label };

        for (guint i = 0; i < G_N_ELEMENTS (others) && label != PARTITION_NO_GROUP; i++)
          {
            if (others[i] == label || others[i] == PARTITION_NO_GROUP)
              continue;
            if (neighbors != NULL)
              {
                neighbors[ends[label]] = others[i];
                neighbors[ends[others[i]]] = label;
              }
            ends[label]++;
            ends[others[i]]++;
          }
      }
}

static Graph
build_graph (const PartitionGrouping *self, const PartitionGrid *grid)
{
  Graph graph = { .starts = g_new0 (guint32, self->n_groups + 1) };
  g_autofree guint32 *ends = g_new0 (guint32, self->n_groups);
  g_autofree guint32 *seen_by = g_new0 (guint32, self->n_groups);
  guint32 n_contacts = 0;

  scan_contacts (self, grid, ends, NULL);
  for (guint group = 0; group < self->n_groups; group++)
    {
      n_contacts += ends[group];
      ends[group] = n_contacts - ends[group];
    }
  graph.neighbors = g_new0 (guint32, n_contacts + 1);
  scan_contacts (self, grid, ends, graph.neighbors);

  for (guint group = 0, from = 0, to = 0; group < self->n_groups; group++)
    {
      for (; from < ends[group]; from++)
        if (seen_by[graph.neighbors[from]] != group + 1)
          {
            seen_by[graph.neighbors[from]] = group + 1;
            graph.neighbors[to++] = graph.neighbors[from];
          }
      graph.starts[group + 1] = to;
    }
  return graph;
}

/* A map always has a group with at most five neighbours. Such groups are peeled off one by one and
 * coloured in the reverse order, so a hue is always free. Only labels that are in several pieces
 * can be left over, and those keep the hue that they prefer. */
static void
choose_hues (PartitionGrouping *self, const PartitionGrid *grid)
{
  const Graph graph = build_graph (self, grid);
  g_autofree guint32 *degrees = g_new (guint32, self->n_groups);
  g_autofree guint32 *order = g_new (guint32, self->n_groups);
  guint n_peeled = 0;

  for (guint group = 0; group < self->n_groups; group++)
    {
      degrees[group] = graph.starts[group + 1] - graph.starts[group];
      if (degrees[group] < TSR_N_HUES)
        order[n_peeled++] = group;
    }
  for (guint next = 0; next < n_peeled; next++)
    for (guint i = graph.starts[order[next]]; i < graph.starts[order[next] + 1]; i++)
      if (degrees[graph.neighbors[i]]-- == TSR_N_HUES)
        order[n_peeled++] = graph.neighbors[i];
  for (guint next = 0; next < n_peeled; next++)
    self->groups[order[next]].hue = TSR_N_HUES;

  while (n_peeled > 0)
    {
      const guint group = order[--n_peeled];
      guint taken = 0;
      guint hue = group % TSR_N_HUES;

      for (guint i = graph.starts[group]; i < graph.starts[group + 1]; i++)
        taken |= 1U << self->groups[graph.neighbors[i]].hue;
      while (taken & (1U << hue))
        hue = (hue + 3) % TSR_N_HUES;
      self->groups[group].hue = hue;
    }
  g_free (graph.starts);
  g_free (graph.neighbors);
}

PartitionGrouping *
partition_grouping_new (const PartitionGrid *grid, const guint32 *labels)
{
  PartitionGrouping *self = g_new0 (PartitionGrouping, 1);

  collect_groups (self, grid, labels);
  for (guint group = 0; group < self->n_groups; group++)
    self->groups[group].hue = group % TSR_N_HUES;
  find_middles (self, grid);
  if (self->n_groups > TSR_N_HUES)
    choose_hues (self, grid);
  return self;
}

void
partition_grouping_free (PartitionGrouping *self)
{
  g_free (self->groups);
  g_free (self->labels);
  g_free (self);
}
