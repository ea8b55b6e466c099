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

/* Some group holds at least its share of the digits from @threshold up, and that alone can be too
 * much. With @mirrored, each digit d counts as 9 - d, which tests for too little. */
static gboolean
is_crowded (const PartitionField *field, guint threshold, gboolean mirrored)
{
  const guint size = field->target.size;
  guint counts[10];
  guint n_large = 0;
  guint share;
  guint sum;

  for (guint digit = 0; digit <= 9; digit++)
    {
      counts[digit] = field->digit_counts[mirrored ? 9 - digit : digit];
      n_large += digit >= threshold ? counts[digit] : 0;
    }
  if (counts[threshold] == 0)
    return FALSE;
  share = (n_large + field->groups - 1) / field->groups;
  sum = take_smallest (counts, threshold, share);

  return sum + take_smallest (counts, 0, size - share) >
         (mirrored ? 9 * size - field->target.sum : field->target.sum);
}

/* The most extreme digits come first, as they make the shortest argument. */
static PartitionProof *
find_crowding (const PartitionField *field)
{
  for (guint threshold = 9; threshold >= 1; threshold--)
    for (gboolean mirrored = FALSE; mirrored <= TRUE; mirrored++)
      if (is_crowded (field, threshold, mirrored))
        {
          PartitionProof *proof = partition_proof_new (
              mirrored ? PARTITION_PROOF_TOO_LOW : PARTITION_PROOF_TOO_HIGH, 0);

          partition_proof_add (proof, (gint32) (mirrored ? 9 - threshold : threshold));
          return proof;
        }

  return NULL;
}

/* If nearly all digits leave one remainder, some group holds no other, and that fixes the
 * remainder of its sum. */
static PartitionProof *
find_wrong_remainder (const PartitionField *field)
{
  for (guint modulus = 2; modulus <= 9; modulus++)
    for (guint remainder = 0; remainder < modulus; remainder++)
      {
        guint n_others = field->n_cells;

        for (guint digit = remainder; digit <= 9; digit += modulus)
          n_others -= field->digit_counts[digit];
        if (n_others < field->groups &&
            remainder * field->target.size % modulus != field->target.sum % modulus)
          {
            PartitionProof *proof = partition_proof_new (PARTITION_PROOF_REMAINDER, 0);

            partition_proof_add (proof, (gint32) modulus);
            partition_proof_add (proof, (gint32) remainder);
            return proof;
          }
      }
  return NULL;
}

PartitionProof *
partition_digits_refute (const PartitionField *field)
{
  PartitionProof *proof = find_crowding (field);

  return proof != NULL ? proof : find_wrong_remainder (field);
}

gboolean
partition_digits_rule_out (const PartitionField *field)
{
  g_autoptr (PartitionProof) proof = partition_digits_refute (field);

  return proof != NULL;
}
