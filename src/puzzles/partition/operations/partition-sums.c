/* SPDX-License-Identifier: MIT */

#include "partition-sums.h"

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"
#include "puzzles/partition/formats/partition-text.h"

#define MAX_SUGGESTIONS 8
#define MAX_SUMS 12
#define MAX_TERMS 12

static PartitionTarget
add_up (const PartitionGrid *grid)
{
  guint tally[256] = { 0 };
  PartitionTarget totals = { 0 };

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    tally[grid->cells[cell]]++;
  for (guint digit = 0; digit <= 9; digit++)
    {
      totals.size += tally[digit];
      totals.sum += tally[digit] * digit;
    }
  return totals;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* The numbers of groups that divide both the cells and the total, nearest to @groups. */
static char *
suggest_groups (const PartitionTarget *totals, guint groups)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GString) list = g_string_new (NULL);
  guint first = 0;

  for (guint small = 1; small * small <= totals->size; small++)
    {
      const guint large = totals->size / small;

      if (small * large != totals->size)
        continue;
      if (totals->sum % small == 0)
        g_array_append_val (numbers, small);
      if (large != small && totals->sum % large == 0)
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
describe_remainder (const PartitionTarget *totals, guint groups)
{
  g_autofree char *k = tsr_format_count (groups);
  g_autofree char *size = tsr_format_count (totals->size);
  g_autofree char *sum = tsr_format_count (totals->sum);
  g_autofree char *suggestion = suggest_groups (totals, groups);
  g_autofree char *cause = NULL;

  if (totals->size % groups != 0)
    /* Translators: the second number is the number of groups. */
    cause = g_strdup_printf (_ ("The number of cells, %1$s, does not divide by %2$s."), size, k);
  else
    /* Translators: the sum of all digits, then the number of groups. */
    cause = g_strdup_printf (_ ("The total, %1$s, does not divide by %2$s."), sum, k);
  return g_strjoin (" ", cause, suggestion, NULL);
}

static char *
describe_shares (const PartitionTarget *totals, guint groups)
{
  const guint share = totals->size / groups;
  g_autofree char *total = tsr_format_count (totals->sum);
  g_autofree char *size = tsr_format_count (share);
  g_autofree char *sum = tsr_format_count (totals->sum / groups);

  /* Translators: the sum of all digits, the cells in one group, and the sum of one group. */
  return g_strdup_printf (ngettext ("Total %1$s: each group needs %2$s cell and a sum of %3$s.",
                                    "Total %1$s: each group needs %2$s cells and a sum of %3$s.",
                                    share),
                          total, size, sum);
}

gboolean
partition_describe_target (const PartitionGrid *grid, char **text)
{
  const PartitionTarget totals = add_up (grid);
  const gboolean divides =
      totals.size > 0 && totals.size % grid->groups == 0 && totals.sum % grid->groups == 0;

  if (divides)
    *text = describe_shares (&totals, grid->groups);
  else if (totals.size == 0)
    *text = g_strdup (_ ("The grid has only holes."));
  else
    *text = describe_remainder (&totals, grid->groups);
  return divides;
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
