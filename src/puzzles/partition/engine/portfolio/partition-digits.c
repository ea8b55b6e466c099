/* SPDX-License-Identifier: MIT */

#include "partition-digits.h"

/* The sum of the @wanted smallest digits from @from up. They are taken out of @counts. */
static guint
take_smallest (guint counts[10], guint from, guint wanted)
{
  guint sum = 0;

  for (guint digit = from; digit <= 9; digit++)
    {
      const guint taken = MIN (wanted, counts[digit]);

      counts[digit] -= taken;
      wanted -= taken;
      sum += taken * digit;
    }
  return sum;
}

/* Some group holds at least its share of the digits from any threshold up, and that alone can
 * be too much. With @mirrored, each digit d counts as 9 - d, which tests for too little. */
static gboolean
is_crowded (const PartitionField *field, gboolean mirrored)
{
  const guint size = field->target.size;
  const guint target = mirrored ? 9 * size - field->target.sum : field->target.sum;

  for (guint threshold = 1; threshold <= 9; threshold++)
    {
      guint counts[10];
      guint n_large = 0;
      guint share;
      guint sum;

      for (guint digit = 0; digit <= 9; digit++)
        {
          counts[digit] = field->digit_counts[mirrored ? 9 - digit : digit];
          n_large += digit >= threshold ? counts[digit] : 0;
        }
      share = (n_large + field->groups - 1) / field->groups;
      sum = take_smallest (counts, threshold, share);
      if (sum + take_smallest (counts, 0, size - share) > target)
        return TRUE;
    }
  return FALSE;
}

/* If nearly all digits leave one remainder, some group holds no other, and that fixes the
 * remainder of its sum. */
static gboolean
has_wrong_remainder (const PartitionField *field)
{
  for (guint modulus = 2; modulus <= 9; modulus++)
    for (guint remainder = 0; remainder < modulus; remainder++)
      {
        guint n_others = field->n_cells;

        for (guint digit = remainder; digit <= 9; digit += modulus)
          n_others -= field->digit_counts[digit];
        if (n_others < field->groups &&
            remainder * field->target.size % modulus != field->target.sum % modulus)
          return TRUE;
      }
  return FALSE;
}

gboolean
partition_digits_rule_out (const PartitionField *field)
{
  return is_crowded (field, FALSE) || is_crowded (field, TRUE) || has_wrong_remainder (field);
}
