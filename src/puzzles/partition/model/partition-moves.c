/* SPDX-License-Identifier: MIT */

#include "partition-moves.h"

#include <string.h>

static const guint8 *
get_pencil (const PartitionState *self)
{
  return self->game != NULL ? self->game->pencil : NULL;
}

static TsrState *
with_game (const PartitionState *self,
           const guint8 *marks,
           const guint8 *pencil,
           const PartitionGameInfo *info)
{
  g_autoptr (PartitionGame) game =
      partition_game_new_with_pencil (&self->grid, marks, pencil, info);
  PartitionState *next = partition_state_new (&self->grid, PARTITION_MODE_PLAY, game);

  partition_state_set_sketch (next, self->sketch);
  return &next->base;
}

TsrState *
partition_state_with_marks (const PartitionState *self, const guint8 *marks)
{
  const PartitionGameInfo info = partition_game_get_info (self->game);

  return with_game (self, marks, get_pencil (self), &info);
}

TsrState *
partition_state_with_info (const PartitionState *self, const PartitionGameInfo *info)
{
  return with_game (self, self->game != NULL ? self->game->marks : NULL, get_pencil (self), info);
}

TsrState *
partition_state_with_revealed (const PartitionState *self, const guint32 *solution)
{
  g_autofree guint8 *marks = partition_game_dup_marks (NULL, &self->grid);
  PartitionGameInfo info = partition_game_get_info (self->game);

  info.revealed = TRUE;
  partition_marks_set_solution (&self->grid, marks, solution);
  return with_game (self, marks, NULL, &info);
}

TsrState *
partition_state_with_restart (const PartitionState *self)
{
  PartitionGameInfo info = partition_game_get_info (self->game);

  info.revealed = FALSE;
  return with_game (self, NULL, NULL, &info);
}

TsrState *
partition_state_with_pencil (const PartitionState *self, const guint8 *pencil)
{
  const PartitionGameInfo info = partition_game_get_info (self->game);

  return with_game (self, self->game != NULL ? self->game->marks : NULL, pencil, &info);
}

TsrState *
partition_state_with_inked_pencil (const PartitionState *self)
{
  const PartitionGameInfo info = partition_game_get_info (self->game);
  g_autofree guint8 *marks = partition_game_dup_marks (self->game, &self->grid);
  const guint8 *pencil = get_pencil (self);

  for (guint edge = 0; pencil != NULL && edge < partition_count_edges (&self->grid); edge++)
    if (marks[edge] == PARTITION_MARK_NONE)
      marks[edge] = pencil[edge];
  return with_game (self, marks, NULL, &info);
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
  if (self->game == NULL || other->game == NULL)
    return partition_game_is_blank (played, &self->grid);
  if (memcmp (self->game->marks, other->game->marks, played->n_edges) != 0)
    return FALSE;
  if (self->game->pencil == NULL || other->game->pencil == NULL)
    return self->game->pencil == other->game->pencil;
  return memcmp (self->game->pencil, other->game->pencil, played->n_edges) == 0;
}
