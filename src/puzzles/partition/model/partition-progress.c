/* SPDX-License-Identifier: MIT */

#include "partition-progress.h"

#include "partition-moves.h"

/* Answered grids take each other's places, so that a setter's edits cannot fill the file. */
#define N_ANSWER_PLACES 128
#define MAX_ANSWER_CELLS (32 * 32)

#define BEST_PREFIX "best-"
#define GAME_PREFIX "game-"
#define DAY_PREFIX GAME_PREFIX "day-"

/* NULL for a game that is not kept. */
static char *
name_game (const PartitionGameInfo *info)
{
  if (info->lesson > 0)
    return g_strdup_printf (GAME_PREFIX "lesson-%u", info->lesson);
  if (info->starter > 0)
    return g_strdup_printf (GAME_PREFIX "starter-%u", info->starter);
  return info->day > 0 ? g_strdup_printf (DAY_PREFIX "%07u", info->day) : NULL;
}

static char *
name_answer (const PartitionGrid *grid)
{
  const guint n_cells = partition_grid_count_cells (grid);
  guint hash = grid->groups;

  if (n_cells > MAX_ANSWER_CELLS)
    return NULL;
  for (guint cell = 0; cell < n_cells; cell++)
    hash = hash * 31 + grid->cells[cell];
  return g_strdup_printf ("answered-%u", hash % N_ANSWER_PLACES);
}

static char *
name_best (const PartitionState *state)
{
  return g_strdup_printf (BEST_PREFIX "%u-%02ux%02u-%02u",
                          partition_game_get_info (state->game).difficulty, state->grid.rows,
                          state->grid.columns, state->grid.groups);
}

static const PartitionState *
find_state (TsrSavedGames *games, const char *name)
{
  return name != NULL ? (const PartitionState *) tsr_saved_games_get (games, name) : NULL;
}

/* The file can hold anything under any name. */
static const PartitionState *
find_game (TsrSavedGames *games, const char *name)
{
  const PartitionState *state = find_state (games, name);

  return state != NULL && state->game != NULL ? state : NULL;
}

const PartitionState *
partition_progress_find (TsrSavedGames *games, const PartitionGameInfo *which)
{
  g_autofree char *name = name_game (which);

  return find_game (games, name);
}

PartitionProgress
partition_progress_get (TsrSavedGames *games, const PartitionGameInfo *which)
{
  const PartitionState *kept = partition_progress_find (games, which);

  if (kept == NULL)
    return PARTITION_PROGRESS_NEW;
  if (kept->game->info.finish.day > 0)
    return kept->game->info.finish.is_unaided ? PARTITION_PROGRESS_UNAIDED
                                              : PARTITION_PROGRESS_SOLVED;
  return partition_game_is_blank (kept->game, &kept->grid) ? PARTITION_PROGRESS_NEW
                                                           : PARTITION_PROGRESS_STARTED;
}

gboolean
partition_progress_keep (TsrSavedGames *games, const PartitionState *state, gboolean is_played_on)
{
  const PartitionGameInfo info = partition_game_get_info (state->game);
  g_autofree char *name = name_game (&info);
  const PartitionState *kept = find_game (games, name);

  if (name == NULL ||
      (kept != NULL && !(is_played_on ? partition_state_has_same_grid (state, kept)
                                      : partition_state_has_same_marks (state, kept))))
    return FALSE;
  tsr_saved_games_put (games, name, &state->base);
  return TRUE;
}

static gboolean
was_answered (TsrSavedGames *games, const PartitionState *state)
{
  g_autofree char *name = name_answer (&state->grid);
  const PartitionState *answered = find_state (games, name);

  return answered != NULL && partition_state_has_same_grid (state, answered);
}

static void
mark_as_helped (TsrSavedGames *games, const char *name)
{
  const PartitionState *kept = find_game (games, name);
  PartitionGameInfo info = kept->game->info;
  g_autoptr (TsrState) helped = NULL;

  info.helped = TRUE;
  helped = partition_state_with_info (kept, &info);
  tsr_saved_games_put (games, name, helped);
}

void
partition_progress_note_answer (TsrSavedGames *games, const PartitionState *state)
{
  g_autofree char *name = name_answer (&state->grid);
  g_autoptr (TsrState) bare = NULL;
  g_auto (GStrv) names = NULL;

  if (name == NULL || was_answered (games, state))
    return;
  bare = &partition_state_new (&state->grid, PARTITION_MODE_SOLVE, NULL)->base;
  tsr_saved_games_put (games, name, bare);

  /* A kept game can wait for longer than that place lasts. */
  names = tsr_saved_games_list (games, GAME_PREFIX);
  for (guint i = 0; names[i] != NULL; i++)
    if (find_game (games, names[i]) != NULL &&
        partition_state_has_same_grid (state, find_game (games, names[i])))
      mark_as_helped (games, names[i]);
}

void
partition_progress_recall (TsrSavedGames *games,
                           const PartitionState *state,
                           PartitionGameInfo *info)
{
  const PartitionGameInfo which = partition_game_get_info (state->game);
  const PartitionState *kept = partition_progress_find (games, &which);

  if (kept != NULL && partition_state_has_same_grid (state, kept))
    partition_game_info_absorb (info, &kept->game->info);
  info->helped = info->helped || was_answered (games, state);
}

PartitionStreak
partition_progress_get_streak (TsrSavedGames *games, guint today)
{
  g_auto (GStrv) names = tsr_saved_games_list (games, DAY_PREFIX);
  PartitionStreak streak = { 0 };
  guint last = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      const PartitionGameInfo info = partition_game_get_info (find_state (games, names[i])->game);

      if (info.finish.day == 0 || info.finish.day > info.day)
        continue;
      streak.current = info.day == last + 1 ? streak.current + 1 : 1;
      streak.longest = MAX (streak.longest, streak.current);
      last = info.day;
    }
  if (last + 1 < today)
    streak.current = 0;
  return streak;
}

const PartitionState *
partition_progress_find_best (TsrSavedGames *games, const PartitionState *state)
{
  g_autofree char *name = name_best (state);

  return find_game (games, name);
}

void
partition_progress_offer_best (TsrSavedGames *games, const PartitionState *state)
{
  const PartitionGameInfo info = partition_game_get_info (state->game);
  const PartitionState *best = partition_progress_find_best (games, state);
  g_autofree char *name = name_best (state);

  if (info.finish.is_unaided && info.difficulty != PARTITION_UNGRADED &&
      (best == NULL || info.finish.seconds < best->game->info.finish.seconds))
    tsr_saved_games_put (games, name, &state->base);
}

GPtrArray *
partition_progress_list_best (TsrSavedGames *games)
{
  g_auto (GStrv) names = tsr_saved_games_list (games, BEST_PREFIX);
  GPtrArray *states = g_ptr_array_new ();

  for (guint i = 0; names[i] != NULL; i++)
    if (find_game (games, names[i]) != NULL)
      g_ptr_array_add (states, (gpointer) find_game (games, names[i]));
  return states;
}
