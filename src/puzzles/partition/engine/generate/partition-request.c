/* SPDX-License-Identifier: MIT */

#include "partition-request.h"

#include "core/tsr-error.h"
#include "core/tsr-format.h"
#include "core/tsr-i18n.h"

guint
partition_request_list_groups (guint rows, guint columns, guint groups[PARTITION_MAX_SET_SIZE])
{
  const guint n_cells = rows * columns;
  guint count = 0;

  for (guint size = PARTITION_MAX_SET_SIZE; size >= PARTITION_MIN_SET_SIZE; size--)
    if (n_cells % size == 0 && n_cells > size)
      groups[count++] = n_cells / size;
  return count;
}

static gboolean
validate_groups (const PartitionRequest *self, GError **error)
{
  guint choices[PARTITION_MAX_SET_SIZE];
  const guint n_choices = partition_request_list_groups (self->rows, self->columns, choices);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < n_choices; i++)
    {
      if (choices[i] == self->groups)
        return TRUE;
      g_string_append_printf (list, i == 0 ? "%u" : ", %u", choices[i]);
    }

  if (n_choices == 0)
    /* Translators: the placeholders are the numbers of rows and columns. */
    return tsr_fail_input (
        error, _ ("A grid of %1$u×%2$u does not divide into equal groups of 2 to 9 cells."),
        self->rows, self->columns);
  /* Translators: %1$u and %2$u are the numbers of rows and columns, and %3$s is a list of numbers.
   */
  return tsr_fail_input (
      error,
      _ ("A puzzle needs two or more equal groups of 2 to 9 cells. For a grid of %1$u×%2$u, the number of groups can be: %3$s."),
      self->rows, self->columns, list->str);
}

static PartitionDifficulty
get_hardest (const PartitionRequest *self)
{
  const guint size = self->rows * self->columns / self->groups;

  /* Pairs are a matching in a bipartite graph. If there is only one, some cell always has only one
   * partner left. */
  if (size == 2)
    return PARTITION_EASY;
  /* In a strip, threes leave so little choice that anything harder is too rare to find. */
  if (size == 3 && MIN (self->rows, self->columns) == 3)
    return PARTITION_EASY;
  /* Of two groups, one that walls off no bad pocket is already a solution. */
  return self->groups == 2 ? PARTITION_MEDIUM : PARTITION_HARD;
}

gboolean
partition_request_validate (const PartitionRequest *self, GError **error)
{
  if (MIN (self->rows, self->columns) < PARTITION_MIN_SET_SIDE ||
      MAX (self->rows, self->columns) > PARTITION_MAX_SET_SIDE)
    return tsr_fail_input (error, _ ("Puzzles can be generated from 3×3 to 12×12."));
  if (!validate_groups (self, error))
    return FALSE;

  if (self->difficulty <= get_hardest (self))
    return TRUE;
  if (get_hardest (self) == PARTITION_EASY)
    return tsr_fail_input (
        error,
        _ ("With groups this small, only easy puzzles can be generated. Choose fewer groups or another size."));
  return tsr_fail_input (error, _ ("A hard puzzle needs at least three groups."));
}

PartitionRequest
partition_request_for_day (const GDate *date)
{
  static const PartitionRequest week[] = {
    { 5, 5, 5, PARTITION_EASY },   { 6, 6, 9, PARTITION_EASY },    { 5, 5, 5, PARTITION_MEDIUM },
    { 6, 6, 6, PARTITION_MEDIUM }, { 8, 8, 16, PARTITION_MEDIUM }, { 6, 6, 6, PARTITION_HARD },
    { 7, 7, 7, PARTITION_HARD },
  };

  return week[g_date_get_weekday (date) - G_DATE_MONDAY];
}

guint
partition_generator_for_day (const GDate *date)
{
  GDate last_released;

  g_date_clear (&last_released, 1);
  g_date_set_dmy (&last_released, 29, G_DATE_DECEMBER, 2026);
  return g_date_compare (date, &last_released) <= 0 ? PARTITION_GENERATOR_RELEASED
                                                    : PARTITION_GENERATOR_LADDER;
}

const char *
partition_difficulty_get_title (PartitionDifficulty difficulty)
{
  static const char *const titles[] = { NC_ ("difficulty", "Easy"), NC_ ("difficulty", "Medium"),
                                        NC_ ("difficulty", "Hard") };

  return difficulty < PARTITION_UNGRADED ? tsr_pgettext ("difficulty", titles[difficulty]) : NULL;
}

char *
partition_describe_groups (guint groups, guint size)
{
  /* Translators: %1$u is a number of groups, and %2$u how many cells each has. */
  return g_strdup_printf (ngettext ("%1$u group of %2$u", "%1$u groups of %2$u", groups), groups,
                          size);
}

char *
partition_request_describe (const PartitionRequest *self)
{
  const guint n_cells = self->rows * self->columns;
  const char *level = partition_difficulty_get_title (self->difficulty);
  g_autofree char *groups = partition_describe_groups (self->groups, n_cells / self->groups);
  g_autofree char *sides = g_strdup_printf ("%u×%u", self->rows, self->columns);
  g_autofree char *size = tsr_format_left_to_right (sides);

  return g_strjoin (" · ", level != NULL ? level : C_ ("difficulty", "Ungraded"), size,
                    n_cells % self->groups == 0 ? groups : NULL, NULL);
}
