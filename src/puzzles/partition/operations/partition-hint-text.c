/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "core/tsr-format.h"
#include "puzzles/partition/engine/deduce/partition-hint.h"

static char *
describe_rule (const PartitionHint *self, guint digit, guint beside)
{
  switch (self->rule)
    {
    case PARTITION_RULE_ONE_EXIT:
      /* Translators: both placeholders are digits in the grid. */
      return g_strdup_printf (
          _ ("The group of this %1$u is unfinished, and can only grow into the %2$u beside it."),
          digit, beside);
    case PARTITION_RULE_ONLY_GROUP:
      /* Translators: %u is a digit in the grid. */
      return g_strdup_printf (_ ("Only one group of the right size and sum can hold this %u."),
                              digit);
    case PARTITION_RULE_ALWAYS:
      /* Translators: both placeholders are digits in the grid. */
      return g_strdup_printf (
          _ ("Every group that can hold this %1$u also holds the %2$u beside it."), digit, beside);
    case PARTITION_RULE_NEVER:
      /* Translators: both placeholders are digits in the grid. */
      return g_strdup_printf (_ ("No group that can hold this %1$u also holds the %2$u beside it."),
                              digit, beside);
    case PARTITION_RULE_SEARCH:
    default:
      /* Translators: both placeholders are digits in the grid. */
      return g_strdup_printf (
          _ ("No deduction was found, so only search decides. It found a solution in which this %1$u and the %2$u beside it share a group."),
          digit, beside);
    }
}

static char *
describe_reason (const PartitionHint *self, const PartitionGrid *grid)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (self->level == PARTITION_MEDIUM)
    g_ptr_array_add (
        sentences,
        g_strdup (_ (
            "A group may not wall off an area of the wrong size or sum, as the dashed one would at the cross.")));
  else if (self->level == PARTITION_HARD)
    g_ptr_array_add (
        sentences,
        g_strdup (_ (
            "A group may not leave another cell with no group at all, as the dashed one would at the cross.")));

  g_ptr_array_add (sentences,
                   describe_rule (self, grid->cells[self->cell], grid->cells[self->neighbor]));

  if (self->n_groups > 1)
    {
      g_autofree char *count = tsr_format_count (self->n_groups);

      /* Translators: %s is a number. */
      g_ptr_array_add (
          sentences,
          g_strdup_printf (ngettext ("It has %s possible group, within the dotted cells.",
                                     "It has %s possible groups, all within the dotted cells.",
                                     self->n_groups),
                           count));
    }
  return g_strjoinv (" ", (GStrv) sentences->pdata);
}

char *
partition_hint_describe (const PartitionHint *self, const PartitionGrid *grid, PartitionStage stage)
{
  /* The two cells are named in full for those who cannot see the board. */
  const guint cell = stage == PARTITION_STAGE_WHERE ? self->cell : self->neighbor;
  const guint digit = grid->cells[cell];
  const guint row = cell / grid->columns + 1;
  const guint column = cell % grid->columns + 1;

  if (stage == PARTITION_STAGE_WHERE)
    /* Translators: %1$u is a digit in the grid. */
    return g_strdup_printf (_ ("Look at the %1$u in row %2$u, column %3$u."), digit, row, column);
  if (stage == PARTITION_STAGE_WHY)
    return describe_reason (self, grid);
  if (self->rule == PARTITION_RULE_ONLY_GROUP)
    return g_strdup (_ ("Join the dotted cells into one group."));
  if (self->mark == PARTITION_MARK_JOIN)
    /* Translators: "it" is a cell, and %1$u is the digit of its neighbour. */
    return g_strdup_printf (_ ("Join it to the %1$u in row %2$u, column %3$u."), digit, row,
                            column);
  /* Translators: "it" is a cell, and %1$u is the digit of its neighbour. */
  return g_strdup_printf (_ ("Draw a border between it and the %1$u in row %2$u, column %3$u."),
                          digit, row, column);
}
