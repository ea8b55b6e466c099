/* SPDX-License-Identifier: MIT */

#include "partition-labeller.h"

struct _PartitionLabeller
{
  const PartitionTiles *tiles;
  guint32 *labels;
  guint16 *members;    /* the cells of each tile on the stack */
  guint16 *first_cell; /* for each depth */
  guint16 *depth_at;   /* for each first cell */
  guint32 *label;      /* for each depth, as last written */
};

PartitionLabeller *
partition_labeller_new (const PartitionTiles *tiles)
{
  const guint n_cells = partition_grid_count_cells (&tiles->grid);
  PartitionLabeller *self = g_new (PartitionLabeller, 1);

  *self = (PartitionLabeller){
    .tiles = tiles,
    .labels = g_new (guint32, n_cells),
    .members = g_new (guint16, n_cells),
    .first_cell = g_new (guint16, tiles->grid.groups),
    .depth_at = g_new (guint16, n_cells),
    .label = g_new (guint32, tiles->grid.groups),
  };
  for (guint cell = 0; cell < n_cells; cell++)
    self->labels[cell] = PARTITION_NO_GROUP;
  return self;
}

void
partition_labeller_free (PartitionLabeller *self)
{
  g_free (self->labels);
  g_free (self->members);
  g_free (self->first_cell);
  g_free (self->depth_at);
  g_free (self->label);
  g_free (self);
}

static void
read_tile (PartitionLabeller *self, guint depth, const guint64 *tile)
{
  guint16 *member = self->members + depth * self->tiles->target.size;
  guint first = G_MAXUINT;

  for (guint i = 0; i < self->tiles->n_words; i++)
    for (guint64 bits = tile[i]; bits != 0; bits &= bits - 1)
      {
        const guint cell = self->tiles->cell_of_bit[64 * i + __builtin_ctzll (bits)];

        *member++ = cell;
        first = MIN (first, cell);
      }
  self->first_cell[depth] = first;
  self->depth_at[first] = depth;
  self->label[depth] = PARTITION_NO_GROUP;
}

const guint32 *
partition_labeller_update (PartitionLabeller *self, const guint64 *const *stack, guint n_kept)
{
  const guint n_words = self->tiles->n_words;
  const guint n_groups = self->tiles->grid.groups;
  const guint size = self->tiles->target.size;
  guint32 label = 0;

  for (guint depth = n_kept; depth < n_groups; depth++)
    read_tile (self, depth, stack[depth]);

  for (guint i = 0; i < n_words; i++)
    {
      guint64 firsts = 0;

      for (guint depth = 0; depth < n_groups; depth++)
        firsts |= (guint64) (self->first_cell[depth] / 64 == i) << (self->first_cell[depth] % 64);
      for (; firsts != 0; firsts &= firsts - 1, label++)
        {
          const guint depth = self->depth_at[64 * i + __builtin_ctzll (firsts)];

          if (self->label[depth] == label)
            continue;
          self->label[depth] = label;
          for (guint member = depth * size; member < (depth + 1) * size; member++)
            self->labels[self->members[member]] = label;
        }
    }
  return self->labels;
}
