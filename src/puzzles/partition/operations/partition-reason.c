/* SPDX-License-Identifier: MIT */

#include "partition-reason.h"

#include <glib/gi18n.h>

#include "core/tsr-format.h"
#include "puzzles/partition/formats/partition-text.h"

#define MAX_SUGGESTIONS 8
#define MAX_SUMS 12
#define MAX_TERMS 12

typedef struct
{
  guint size;
  guint sum;
  guint tally[10];
} Census;

static Census
take_census (const PartitionGrid *grid)
{
  guint tally[256] = { 0 };
  Census census = { 0 };

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    tally[grid->cells[cell]]++;
  for (guint digit = 0; digit <= 9; digit++)
    {
      census.tally[digit] = tally[digit];
      census.size += tally[digit];
      census.sum += tally[digit] * digit;
    }
  return census;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* The numbers of groups that divide both the cells and the total, nearest to @groups. */
static char *
suggest_groups (const Census *census, guint groups)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GString) list = g_string_new (NULL);
  guint first = 0;

  for (guint small = 1; small * small <= census->size; small++)
    {
      const guint large = census->size / small;

      if (small * large != census->size)
        continue;
      if (census->sum % small == 0)
        g_array_append_val (numbers, small);
      if (large != small && census->sum % large == 0)
        g_array_append_val (numbers, large);
    }
  g_array_sort (numbers, compare_numbers);
  while (first + MAX_SUGGESTIONS < numbers->len &&
         g_array_index (numbers, guint, first + MAX_SUGGESTIONS / 2) < groups)
    first++;

  for (guint i = first; i < MIN (numbers->len, first + MAX_SUGGESTIONS); i++)
    {
      /* Translators: this goes between the numbers of a list, as in “1, 3, 9”. */
      g_string_append (list, i > first ? C_ ("list separator", ", ") : "");
      g_string_append_printf (list, "%u", g_array_index (numbers, guint, i));
    }
  if (numbers->len == 1)
    return g_strdup (_ ("Only a single group can work with these digits."));
  /* Translators: %s is a list such as “1, 3, 9”. */
  return g_strdup_printf (_ ("These numbers of groups could work: %s."), list->str);
}

static char *
describe_remainder (const Census *census, guint groups)
{
  g_autofree char *k = tsr_format_count (groups);
  g_autofree char *size = tsr_format_count (census->size);
  g_autofree char *sum = tsr_format_count (census->sum);
  g_autofree char *suggestion = suggest_groups (census, groups);
  g_autofree char *cause = NULL;

  if (census->size % groups != 0)
    /* Translators: the second number is the number of groups. */
    cause = g_strdup_printf (_ ("The number of cells, %1$s, does not divide by %2$s."), size, k);
  else
    /* Translators: the sum of all digits, then the number of groups. */
    cause = g_strdup_printf (_ ("The total, %1$s, does not divide by %2$s."), sum, k);
  return g_strjoin (" ", cause, suggestion, NULL);
}

static char *
describe_shares (const Census *census, guint groups)
{
  const guint share = census->size / groups;
  g_autofree char *total = tsr_format_count (census->sum);
  g_autofree char *size = tsr_format_count (share);
  g_autofree char *sum = tsr_format_count (census->sum / groups);

  /* Translators: the sum of all digits, the cells in one group, and the sum of one group. */
  return g_strdup_printf (ngettext ("Total %1$s: each group needs %2$s cell and a sum of %3$s.",
                                    "Total %1$s: each group needs %2$s cells and a sum of %3$s.",
                                    share),
                          total, size, sum);
}

gboolean
partition_describe_target (const PartitionGrid *grid, char **text)
{
  const Census census = take_census (grid);
  const gboolean divides =
      census.size > 0 && census.size % grid->groups == 0 && census.sum % grid->groups == 0;

  if (divides)
    *text = describe_shares (&census, grid->groups);
  else if (census.size == 0)
    *text = g_strdup (_ ("The grid has only holes."));
  else
    *text = describe_remainder (&census, grid->groups);
  return divides;
}

/* The least or the greatest sum of @count of the digits in @tally. */
static guint
sum_extreme_digits (const guint tally[10], guint count, gboolean greatest)
{
  guint sum = 0;

  for (guint rank = 0; rank <= 9; rank++)
    {
      const guint digit = greatest ? 9 - rank : rank;
      const guint taken = MIN (count, tally[digit]);

      sum += taken * digit;
      count -= taken;
    }
  return sum;
}

static char *
find_misfit_digit (const PartitionGrid *grid, PartitionTarget target)
{
  Census census = take_census (grid);
  g_autofree char *sum = tsr_format_count (target.sum);

  for (guint digit = 10; digit-- > 0;)
    {
      if (census.tally[digit] == 0)
        continue;
      census.tally[digit]--;
      if (digit + sum_extreme_digits (census.tally, target.size - 1, FALSE) > target.sum)
        /* Translators: a digit, then the sum that each group needs. */
        return g_strdup_printf (_ ("Any group with the digit %1$u adds up to more than %2$s."),
                                digit, sum);
      if (digit + sum_extreme_digits (census.tally, target.size - 1, TRUE) < target.sum)
        /* Translators: a digit, then the sum that each group needs. */
        return g_strdup_printf (_ ("Any group with the digit %1$u adds up to less than %2$s."),
                                digit, sum);
      census.tally[digit]++;
    }

  for (guint common = 9; common > 1; common--)
    {
      gboolean divides_all = target.sum % common != 0;

      for (guint digit = 1; digit <= 9; digit++)
        divides_all = divides_all && (census.tally[digit] == 0 || digit % common == 0);
      if (divides_all)
        /* Translators: a number from 2 to 9, then the sum that each group needs. */
        return g_strdup_printf (
            _ ("Every digit is a multiple of %1$u, so no group can add up to %2$s."), common, sum);
    }
  return NULL;
}

/* Marks the cells that are joined to @start, and returns their number and sum. */
static PartitionTarget
measure_island (const PartitionGrid *grid, guint start, guint8 *seen, guint32 *stack)
{
  PartitionTarget island = { 0 };
  guint height = 0;

  seen[start] = TRUE;
  stack[height++] = start;
  while (height > 0)
    {
      const guint cell = stack[--height];
      guint neighbors[4];
      const guint n_neighbors = partition_grid_get_neighbors (grid, cell, neighbors);

      island.size++;
      island.sum += grid->cells[cell];
      for (guint i = 0; i < n_neighbors; i++)
        if (!seen[neighbors[i]])
          {
            seen[neighbors[i]] = TRUE;
            stack[height++] = neighbors[i];
          }
    }
  return island;
}

static char *
find_misfit_island (const PartitionGrid *grid, PartitionTarget target)
{
  const guint n_cells = partition_grid_count_cells (grid);
  g_autofree guint8 *seen = g_new0 (guint8, n_cells);
  g_autofree guint32 *stack = g_new (guint32, n_cells);

  for (guint cell = 0; cell < n_cells; cell++)
    {
      const guint row = cell / grid->columns + 1;
      const guint column = cell % grid->columns + 1;
      PartitionTarget island;

      if (seen[cell] || grid->cells[cell] == PARTITION_HOLE)
        continue;
      island = measure_island (grid, cell, seen, stack);
      if (island.size % target.size != 0)
        return g_strdup_printf (
            _ ("Holes cut off the area at row %1$u, column %2$u, and its cells do not make whole groups."),
            row, column);
      if (island.sum != island.size / target.size * target.sum)
        return g_strdup_printf (
            _ ("Holes cut off the area at row %1$u, column %2$u, and its total does not suit its size."),
            row, column);
    }
  return NULL;
}

char *
partition_find_obstacle (const PartitionGrid *grid)
{
  PartitionTarget target;
  char *reason;

  if (!partition_grid_get_target (grid, &target))
    {
      partition_describe_target (grid, &reason);
      return reason;
    }

  reason = find_misfit_digit (grid, target);
  if (reason == NULL &&
      memchr (grid->cells, PARTITION_HOLE, partition_grid_count_cells (grid)) != NULL)
    reason = find_misfit_island (grid, target);
  return reason;
}

char *
partition_list_sums (const PartitionGrid *grid, const PartitionGrouping *grouping)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (grouping == NULL || grouping->n_groups > MAX_SUMS)
    return NULL;

  for (guint index = 0; index < grouping->n_groups; index++)
    {
      const PartitionGroup *group = &grouping->groups[index];
      const PartitionName name = partition_label_to_name (group->name);

      if (group->size > MAX_TERMS)
        return NULL;
      g_string_append_printf (text, "%s%s: ", index > 0 ? "\n" : "", name.text);
      for (guint cell = group->first_cell, n_terms = 0; n_terms < group->size; cell++)
        if (grouping->labels[cell] == index)
          g_string_append_printf (text, "%s%u", n_terms++ > 0 ? " + " : "", grid->cells[cell]);
      g_string_append_printf (text, " = %u", group->sum);
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}
