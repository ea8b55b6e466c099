/* SPDX-License-Identifier: MIT */

#include "partition-parse.h"

#include "partition-text.h"

/* "cells" has one character for each cell in reading order. "labels" has the name of each digit's
 * group, with one space after each. */

static const char *const mode_names[] = { "solve", "play", "set", NULL };

static void
save_labels (const PartitionState *self, JsonBuilder *builder)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint cell = 0; cell < partition_grid_count_cells (&self->grid); cell++)
    if (self->grid.cells[cell] != PARTITION_HOLE)
      {
        const PartitionName name = partition_label_to_name (self->labels[cell]);

        g_string_append (names, name.text);
        g_string_append_c (names, ' ');
      }
  tsr_json_add_string (builder, "labels", names->str);
}

static void
save_game (JsonBuilder *builder, const char *name, const PartitionGame *game)
{
  if (game == NULL)
    return;
  json_builder_set_member_name (builder, name);
  json_builder_begin_object (builder);
  partition_game_save (game, builder);
  json_builder_end_object (builder);
}

void
partition_save (const TsrState *state, JsonBuilder *builder)
{
  const PartitionState *self = (const PartitionState *) state;
  const guint n_cells = partition_grid_count_cells (&self->grid);
  g_autofree char *cells = g_new0 (char, n_cells + 1);

  for (guint cell = 0; cell < n_cells; cell++)
    cells[cell] =
        (char) (self->grid.cells[cell] == PARTITION_HOLE ? '.' : '0' + self->grid.cells[cell]);

  tsr_json_add_int (builder, "rows", self->grid.rows);
  tsr_json_add_int (builder, "columns", self->grid.columns);
  tsr_json_add_int (builder, "groups", self->grid.groups);
  tsr_json_add_string (builder, "cells", cells);
  tsr_json_add_string (builder, "mode", mode_names[self->mode]);
  if (self->labels != NULL)
    save_labels (self, builder);
  save_game (builder, "game", self->game);
  save_game (builder, "sketch", self->sketch);
}

static gboolean
load_cells (JsonObject *object, guint n_cells, guint8 **cells, GError **error)
{
  const char *text = "";

  if (!tsr_json_get_string (object, "cells", &text, error))
    return FALSE;
  if (n_cells > PARTITION_MAX_CELLS || strspn (text, "0123456789.") != n_cells ||
      text[n_cells] != '\0')
    {
      tsr_json_fail ("cells", error);
      return FALSE;
    }

  *cells = g_new (guint8, n_cells);
  for (guint cell = 0; cell < n_cells; cell++)
    (*cells)[cell] = text[cell] == '.' ? PARTITION_HOLE : text[cell] - '0';
  return TRUE;
}

static gboolean
load_labels (JsonObject *object, const PartitionGrid *grid, guint32 **labels, GError **error)
{
  const char *names = "";

  if (!tsr_json_get_string (object, "labels", &names, error))
    return FALSE;
  if (*names == '\0')
    return TRUE;

  *labels = g_new (guint32, partition_grid_count_cells (grid));
  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    {
      const gsize length = strcspn (names, " ");

      (*labels)[cell] = PARTITION_NO_GROUP;
      if (grid->cells[cell] == PARTITION_HOLE)
        continue;
      (*labels)[cell] = partition_label_from_name (names, length);
      if ((*labels)[cell] == PARTITION_NO_GROUP || names[length] != ' ')
        return tsr_json_fail ("labels", error);
      names += length + 1;
    }
  return *names == '\0' || tsr_json_fail ("labels", error);
}

static gboolean
load_game (JsonObject *object,
           const char *name,
           const PartitionGrid *grid,
           PartitionGame **game,
           GError **error)
{
  JsonObject *member = NULL;

  return tsr_json_get_object (object, name, &member, error) &&
         (member == NULL || (*game = partition_game_load (member, grid, error)) != NULL);
}

TsrState *
partition_load (JsonObject *object, GError **error)
{
  g_autoptr (PartitionGame) game = NULL;
  g_autofree guint32 *labels = NULL;
  g_autofree guint8 *cells = NULL;
  g_autoptr (PartitionGame) sketch = NULL;
  PartitionGrid grid = { 0 };
  PartitionState *state;
  guint mode = PARTITION_MODE_SOLVE;

  if (!tsr_json_get_count (object, "rows", PARTITION_MAX_SIDE, &grid.rows, error) ||
      !tsr_json_get_count (object, "columns", PARTITION_MAX_SIDE, &grid.columns, error) ||
      !tsr_json_get_count (object, "groups", PARTITION_MAX_GROUPS, &grid.groups, error) ||
      !load_cells (object, partition_grid_count_cells (&grid), &cells, error))
    return NULL;
  grid.cells = cells;
  if (!tsr_json_get_choice (object, "mode", mode_names, &mode, error) ||
      !load_labels (object, &grid, &labels, error) ||
      !load_game (object, "game", &grid, &game, error) ||
      !load_game (object, "sketch", &grid, &sketch, error))
    return NULL;

  state = partition_state_new (&grid, mode, game);
  partition_state_take_labels (state, g_steal_pointer (&labels));
  partition_state_set_sketch (state, sketch);
  return &state->base;
}
