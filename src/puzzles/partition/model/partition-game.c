/* SPDX-License-Identifier: MIT */

#include "partition-game.h"

#include <string.h>

#include "core/tsr-i18n.h"

#define MAX_NUMBER 9999  /* of a lesson or a starter puzzle */
#define LAST_DAY 3652059 /* 31 December 9999 */

const char *const partition_difficulty_ids[] = { "easy", "medium", "hard", NULL };

/* How each PartitionMark is saved. */
static const char mark_symbols[] = ".|=";

void
partition_game_info_absorb (PartitionGameInfo *self, const PartitionGameInfo *other)
{
  self->seconds = MAX (self->seconds, other->seconds);
  self->hints = MAX (self->hints, other->hints);
  self->helped = self->helped || other->helped;
  if (self->finish.day == 0)
    self->finish = other->finish;
}

gboolean
partition_game_info_equal (const PartitionGameInfo *self, const PartitionGameInfo *other)
{
  /* Its members are all of one size, so it has no padding. */
  return memcmp (self, other, sizeof *self) == 0;
}

PartitionGame *
partition_game_new (const PartitionGrid *grid, const guint8 *marks, const PartitionGameInfo *info)
{
  return partition_game_new_with_pencil (grid, marks, NULL, info);
}

PartitionGame *
partition_game_new_with_pencil (const PartitionGrid *grid,
                                const guint8 *marks,
                                const guint8 *pencil,
                                const PartitionGameInfo *info)
{
  const gsize n_edges = partition_count_edges (grid);
  const gboolean has_pencil = pencil != NULL && !partition_marks_are_blank (grid, pencil);
  PartitionGame *self =
      g_atomic_rc_box_alloc0 (sizeof (PartitionGame) + (has_pencil ? 2 : 1) * n_edges);

  self->info = *info;
  self->info.seconds = MIN (info->seconds, PARTITION_MAX_SECONDS);
  self->info.hints = MIN (info->hints, PARTITION_MAX_HINTS);
  self->info.helped = info->helped || info->revealed || info->hints > 0;
  self->n_edges = n_edges;
  if (has_pencil)
    self->pencil = memcpy (self->marks + n_edges, pencil, n_edges);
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
  return sizeof (PartitionGame) + (gsize) (self->pencil != NULL ? 2 : 1) * self->n_edges;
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

guint8 *
partition_game_dup_pencil (const PartitionGame *self, const PartitionGrid *grid)
{
  return self != NULL && self->pencil != NULL ? g_memdup2 (self->pencil, self->n_edges)
                                              : g_malloc0 (partition_count_edges (grid));
}

gboolean
partition_game_is_blank (const PartitionGame *self, const PartitionGrid *grid)
{
  return self == NULL || (self->pencil == NULL && partition_marks_are_blank (grid, self->marks));
}

char *
partition_game_dup_name (const PartitionGameInfo *info)
{
  if (info->lesson > 0)
    /* Translators: %u is its number in the tutorial. */
    return g_strdup_printf (_ ("Lesson %u"), info->lesson);
  if (info->starter > 0)
    /* Translators: %u is its number in a collection for beginners. */
    return g_strdup_printf (_ ("Starter Puzzle %u"), info->starter);
  /* Translators: a date, in the format of g_date_time_format(). */
  /* xgettext:no-c-format */
  return info->day > 0 ? partition_format_day (info->day, _ ("%B %-d, %Y")) : NULL;
}

char *
partition_format_time (guint seconds)
{
  if (seconds >= 3600)
    return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

guint
partition_get_today (void)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_time_t (&date, g_get_real_time () / G_USEC_PER_SEC);
  return g_date_get_julian (&date);
}

char *
partition_format_day (guint day, const char *format)
{
  g_autoptr (GDate) date = g_date_new_julian (day);
  g_autoptr (GDateTime) midnight = g_date_time_new_utc (
      g_date_get_year (date), g_date_get_month (date), g_date_get_day (date), 0, 0, 0);

  return g_date_time_format (midnight, format);
}

static void
save_marks (JsonBuilder *builder, const char *name, const guint8 *marks, guint n_edges)
{
  g_autofree char *text = g_malloc0 (n_edges + 1);

  for (guint edge = 0; edge < n_edges; edge++)
    text[edge] = mark_symbols[marks[edge]];
  tsr_json_add_string (builder, name, text);
}

void
partition_game_save (const PartitionGame *self, JsonBuilder *builder)
{
  save_marks (builder, "marks", self->marks, self->n_edges);
  tsr_json_add_int (builder, "seconds", self->info.seconds);
  tsr_json_add_int (builder, "hints", self->info.hints);
  tsr_json_add_boolean (builder, "clock_hidden", self->info.clock_hidden);
  tsr_json_add_boolean (builder, "revealed", self->info.revealed);
  tsr_json_add_string (builder, "difficulty", partition_difficulty_ids[self->info.difficulty]);
  tsr_json_add_int (builder, "day", self->info.day);

  if (self->pencil != NULL)
    save_marks (builder, "pencil", self->pencil, self->n_edges);
  if (self->info.lesson > 0)
    tsr_json_add_int (builder, "lesson", self->info.lesson);
  if (self->info.starter > 0)
    tsr_json_add_int (builder, "starter", self->info.starter);
  if (self->info.helped)
    tsr_json_add_boolean (builder, "helped", TRUE);
  if (self->info.paused)
    tsr_json_add_boolean (builder, "paused", TRUE);
  if (self->info.finish.day == 0)
    return;
  tsr_json_add_int (builder, "finish_day", self->info.finish.day);
  tsr_json_add_int (builder, "finish_seconds", self->info.finish.seconds);
  tsr_json_add_boolean (builder, "finish_unaided", self->info.finish.is_unaided);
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
      !tsr_json_get_uint (object, "lesson", MAX_NUMBER, &info->lesson, error) ||
      !tsr_json_get_uint (object, "starter", MAX_NUMBER, &info->starter, error) ||
      !tsr_json_get_boolean (object, "helped", &info->helped, error) ||
      !tsr_json_get_boolean (object, "paused", &info->paused, error) ||
      !tsr_json_get_uint (object, "finish_day", LAST_DAY, &info->finish.day, error) ||
      !tsr_json_get_uint (object, "finish_seconds", PARTITION_MAX_SECONDS, &info->finish.seconds,
                          error) ||
      !tsr_json_get_boolean (object, "finish_unaided", &info->finish.is_unaided, error) ||
      !tsr_json_get_string (object, "difficulty", &difficulty, error))
    return FALSE;

  for (info->difficulty = PARTITION_EASY; info->difficulty <= PARTITION_UNGRADED;
       info->difficulty++)
    if (g_strcmp0 (difficulty, partition_difficulty_ids[info->difficulty]) == 0)
      return TRUE;
  return tsr_json_fail ("difficulty", error);
}

static gboolean
load_marks (
    JsonObject *object, const char *name, const PartitionGrid *grid, guint8 *marks, GError **error)
{
  const char *text = "";

  if (!tsr_json_get_string (object, name, &text, error))
    return FALSE;
  if (strlen (text) != partition_count_edges (grid))
    return tsr_json_fail (name, error);

  for (guint edge = 0; text[edge] != '\0'; edge++)
    {
      const char *symbol = strchr (mark_symbols, text[edge]);

      if (symbol == NULL || (symbol != mark_symbols && !partition_edge_is_inner (grid, edge)))
        return tsr_json_fail (name, error);
      marks[edge] = symbol - mark_symbols;
    }
  return TRUE;
}

PartitionGame *
partition_game_load (JsonObject *object, const PartitionGrid *grid, GError **error)
{
  g_autofree guint8 *marks = partition_game_dup_marks (NULL, grid);
  g_autofree guint8 *pencil =
      json_object_has_member (object, "pencil") ? partition_game_dup_marks (NULL, grid) : NULL;
  PartitionGameInfo info = { 0 };

  if (!load_info (object, &info, error) || !load_marks (object, "marks", grid, marks, error) ||
      (pencil != NULL && !load_marks (object, "pencil", grid, pencil, error)))
    return NULL;
  return partition_game_new_with_pencil (grid, marks, pencil, &info);
}
