/* SPDX-License-Identifier: MIT */

#include "partition-operations.h"
#include "partition-play.h"
#include "puzzles/partition/formats/partition-text.h"

static const char *
get_difficulty_id (const PartitionReport *self)
{
  if (!self->exact || !g_str_equal (self->count, "1"))
    return NULL;
  return self->difficulty == PARTITION_UNGRADED ? "search"
                                                : partition_difficulty_ids[self->difficulty];
}

static void
write_text (const PartitionReport *self, const PartitionGrid *grid, GString *text)
{
  if (self->base.verdict == TSR_VERDICT_IMPOSSIBLE)
    g_string_append (text, "None\n");
  else
    g_string_append_printf (text, "solutions: %s%s\n", self->exact ? "" : "at least ", self->count);
  if (get_difficulty_id (self) != NULL)
    g_string_append_printf (text, "difficulty: %s\n", get_difficulty_id (self));

  for (guint i = 0; self->fixes != NULL && i < self->fixes->len; i++)
    {
      const PartitionFix *fix = &g_array_index (self->fixes, PartitionFix, i);

      g_string_append (text, fix->unique ? "unique with:" : "solvable with:");
      for (const PartitionChange *change = fix->changes; change < fix->changes + fix->n_changes;
           change++)
        g_string_append_printf (text, " r%uc%u=%u", change->cell / grid->columns + 1,
                                change->cell % grid->columns + 1, change->digit);
      g_string_append_c (text, '\n');
    }

  for (guint i = 0; i < 2 && self->solutions[i] != NULL; i++)
    {
      g_string_append_c (text, '\n');
      partition_text_append_cells (text, grid, self->solutions[i], TSR_FORMAT_TEXT);
    }
}

static void
write_json_fix (const PartitionFix *fix, const PartitionGrid *grid, GString *text)
{
  g_string_append_printf (text, "{\"unique\":%s,\"changes\":[", fix->unique ? "true" : "false");
  for (guint i = 0; i < fix->n_changes; i++)
    g_string_append_printf (text, "%s{\"row\":%u,\"column\":%u,\"digit\":%u}", i > 0 ? "," : "",
                            fix->changes[i].cell / grid->columns + 1,
                            fix->changes[i].cell % grid->columns + 1, fix->changes[i].digit);
  g_string_append (text, "]}");
}

static void
write_json (const PartitionReport *self, const PartitionGrid *grid, GString *text)
{
  partition_text_open_json (text, grid);
  g_string_append_printf (text, ",\"count\":\"%s\",\"exact\":%s", self->count,
                          self->exact ? "true" : "false");
  if (get_difficulty_id (self) != NULL)
    g_string_append_printf (text, ",\"difficulty\":\"%s\"", get_difficulty_id (self));

  g_string_append (text, ",\"solutions\":[");
  for (guint i = 0; i < 2 && self->solutions[i] != NULL; i++)
    {
      g_string_append (text, i > 0 ? "," : "");
      partition_text_append_json_labels (text, grid, self->solutions[i]);
    }
  g_string_append (text, "],\"fixes\":[");
  for (guint i = 0; self->fixes != NULL && i < self->fixes->len; i++)
    {
      g_string_append (text, i > 0 ? "," : "");
      write_json_fix (&g_array_index (self->fixes, PartitionFix, i), grid, text);
    }
  g_string_append (text, "]}\n");
}

gboolean
partition_report_write (const TsrResult *result, TsrOutput *output, GError **error)
{
  (output->format == TSR_FORMAT_JSON ? write_json : write_text) (
      (const PartitionReport *) result, partition_result_get_grid (result), output->text);
  return TRUE;
}
