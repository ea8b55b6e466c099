/* SPDX-License-Identifier: MIT */

#include "partition-moves.h"

#include <string.h>

static TsrState *
with_game (const PartitionState *self, const guint8 *marks, const PartitionGameInfo *info)
{
  g_autoptr (PartitionGame) game = partition_game_new (&self->grid, marks, info);

  return &partition_state_new (&self->grid, PARTITION_MODE_PLAY, game)->base;
}

TsrState *
partition_state_with_marks (const PartitionState *self, const guint8 *marks)
{
  const PartitionGameInfo info = partition_game_get_info (self->game);

  return with_game (self, marks, &info);
}

TsrState *
partition_state_with_info (const PartitionState *self, const PartitionGameInfo *info)
{
  return with_game (self, self->game != NULL ? self->game->marks : NULL, info);
}

TsrState *
partition_state_with_toggled_edge (const PartitionState *self, guint edge, PartitionMark mark)
{
  g_autofree guint8 *marks = partition_game_dup_marks (self->game, &self->grid);

  marks[edge] = marks[edge] == mark ? PARTITION_MARK_NONE : mark;
  return partition_state_with_marks (self, marks);
}

TsrState *
partition_state_with_paint (const PartitionState *self, guint from, guint to)
{
  g_autofree guint8 *marks = partition_game_dup_marks (self->game, &self->grid);

  partition_marks_paint (&self->grid, marks, from, to);
  return partition_state_with_marks (self, marks);
}

TsrState *
partition_state_with_erased_cell (const PartitionState *self, guint cell)
{
  g_autofree guint8 *marks = partition_game_dup_marks (self->game, &self->grid);

  partition_marks_erase_cell (&self->grid, marks, cell);
  return partition_state_with_marks (self, marks);
}

TsrState *
partition_state_with_revealed (const PartitionState *self, const guint32 *solution)
{
  g_autofree guint8 *marks = partition_game_dup_marks (NULL, &self->grid);
  PartitionGameInfo info = partition_game_get_info (self->game);

  info.revealed = TRUE;
  partition_marks_set_solution (&self->grid, marks, solution);
  return with_game (self, marks, &info);
}

TsrState *
partition_state_with_restart (const PartitionState *self)
{
  PartitionGameInfo info = partition_game_get_info (self->game);

  info.seconds = 0;
  info.hints = 0;
  info.revealed = FALSE;
  return with_game (self, NULL, &info);
}

gboolean
partition_state_has_same_grid (const PartitionState *self, const PartitionState *other)
{
  return self->grid.rows == other->grid.rows && self->grid.columns == other->grid.columns &&
         self->grid.groups == other->grid.groups &&
         memcmp (self->grid.cells, other->grid.cells, partition_grid_count_cells (&self->grid)) ==
             0;
}

gboolean
partition_state_has_same_marks (const PartitionState *self, const PartitionState *other)
{
  const PartitionGame *played = self->game != NULL ? self->game : other->game;

  if (!partition_state_has_same_grid (self, other))
    return FALSE;
  if (self->game != NULL && other->game != NULL)
    return memcmp (self->game->marks, other->game->marks, self->game->n_edges) == 0;
  return played == NULL || partition_marks_are_blank (&self->grid, played->marks);
}
