/* SPDX-License-Identifier: MIT */

#include "partition-game.h"

#include <glib/gi18n.h>
#include <string.h>

#define LAST_DAY 3652059 /* 31 December 9999 */

const char *const partition_difficulty_ids[] = { "easy", "medium", "hard", NULL };

/* How each PartitionMark is saved. */
static const char mark_symbols[] = ".|=";

PartitionGame *
partition_game_new (const PartitionGrid *grid, const guint8 *marks, const PartitionGameInfo *info)
{
  const guint n_edges = partition_count_edges (grid);
  PartitionGame *self = g_atomic_rc_box_alloc0 (sizeof (PartitionGame) + n_edges);

  self->info = *info;
  self->info.seconds = MIN (info->seconds, PARTITION_MAX_SECONDS);
  self->info.hints = MIN (info->hints, PARTITION_MAX_HINTS);
  self->n_edges = n_edges;
  if (marks != NULL)
    memcpy (self->marks, marks, n_edges);
  return self;
}

PartitionGame *
partition_game_ref (const PartitionGame *self)
{
  return g_atomic_rc_box_acquire ((PartitionGame *) self);
}

void
partition_game_unref (PartitionGame *self)
{
  g_atomic_rc_box_release (self);
}

gsize
partition_game_get_weight (const PartitionGame *self)
{
  return sizeof (PartitionGame) + self->n_edges;
}

PartitionGameInfo
partition_game_get_info (const PartitionGame *self)
{
  return self != NULL ? self->info : (PartitionGameInfo){ .difficulty = PARTITION_UNGRADED };
}

guint8 *
partition_game_dup_marks (const PartitionGame *self, const PartitionGrid *grid)
{
  return self != NULL ? g_memdup2 (self->marks, self->n_edges)
                      : g_malloc0 (partition_count_edges (grid));
}

char *
partition_game_describe_day (const PartitionGameInfo *info)
{
  g_autoptr (GDateTime) midnight = NULL;
  GDate date;

  if (info->day == 0)
    return NULL;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, info->day);
  midnight = g_date_time_new_utc (g_date_get_year (&date), g_date_get_month (&date),
                                  g_date_get_day (&date), 0, 0, 0);
  /* Translators: a date, in the format of g_date_time_format(). */
  /* xgettext:no-c-format */
  return g_date_time_format (midnight, _ ("%B %-d, %Y"));
}

void
partition_game_save (const PartitionGame *self, JsonBuilder *builder)
{
  g_autofree char *marks = g_malloc0 (self->n_edges + 1);

  for (guint edge = 0; edge < self->n_edges; edge++)
    marks[edge] = mark_symbols[self->marks[edge]];

  tsr_json_add_string (builder, "marks", marks);
  tsr_json_add_int (builder, "seconds", self->info.seconds);
  tsr_json_add_int (builder, "hints", self->info.hints);
  tsr_json_add_boolean (builder, "clock_hidden", self->info.clock_hidden);
  tsr_json_add_boolean (builder, "revealed", self->info.revealed);
  tsr_json_add_string (builder, "difficulty", partition_difficulty_ids[self->info.difficulty]);
  tsr_json_add_int (builder, "day", self->info.day);
}

static gboolean
load_info (JsonObject *object, PartitionGameInfo *info, GError **error)
{
  const char *difficulty = NULL;

  if (!tsr_json_get_uint (object, "seconds", PARTITION_MAX_SECONDS, &info->seconds, error) ||
      !tsr_json_get_uint (object, "hints", PARTITION_MAX_HINTS, &info->hints, error) ||
      !tsr_json_get_boolean (object, "clock_hidden", &info->clock_hidden, error) ||
      !tsr_json_get_boolean (object, "revealed", &info->revealed, error) ||
      !tsr_json_get_uint (object, "day", LAST_DAY, &info->day, error) ||
      !tsr_json_get_string (object, "difficulty", &difficulty, error))
    return FALSE;

  for (info->difficulty = PARTITION_EASY; info->difficulty <= PARTITION_UNGRADED;
       info->difficulty++)
    if (g_strcmp0 (difficulty, partition_difficulty_ids[info->difficulty]) == 0)
      return TRUE;
  return tsr_json_fail ("difficulty", error);
}

static gboolean
load_marks (PartitionGame *self, JsonObject *object, const PartitionGrid *grid, GError **error)
{
  const char *marks = "";

  if (!tsr_json_get_string (object, "marks", &marks, error))
    return FALSE;
  if (strlen (marks) != self->n_edges)
    return tsr_json_fail ("marks", error);

  for (guint edge = 0; edge < self->n_edges; edge++)
    {
      const char *symbol = strchr (mark_symbols, marks[edge]);

      if (symbol == NULL || (symbol != mark_symbols && !partition_edge_is_inner (grid, edge)))
        return tsr_json_fail ("marks", error);
      self->marks[edge] = symbol - mark_symbols;
    }
  return TRUE;
}

PartitionGame *
partition_game_load (JsonObject *object, const PartitionGrid *grid, GError **error)
{
  PartitionGameInfo info = { 0 };
  g_autoptr (PartitionGame) self = NULL;

  if (!load_info (object, &info, error))
    return NULL;

  self = partition_game_new (grid, NULL, &info);
  return load_marks (self, object, grid, error) ? g_steal_pointer (&self) : NULL;
}
