/* SPDX-License-Identifier: MIT */

#include "partition-seen-solutions.h"

#include <gmp.h>

#include "core/tsr-format.h"
#include "core/tsr-i18n.h"

#define MAX_KEPT_CELLS (16 << 20)

struct _PartitionSeenSolutions
{
  GPtrArray *kept; /* the latest results */
  guint current;   /* an index into them */
  guint n_seen;
  GString *fingerprints;
  mpz_t count; /* exact, or else a lower bound */
  gboolean is_counted;
};

PartitionSeenSolutions *
partition_seen_solutions_new (const TsrResult *first)
{
  PartitionSeenSolutions *self = g_new0 (PartitionSeenSolutions, 1);

  self->kept = g_ptr_array_new_with_free_func ((GDestroyNotify) tsr_result_unref);
  self->fingerprints = g_string_new (NULL);
  mpz_init (self->count);
  partition_seen_solutions_add (self, first);
  return self;
}

void
partition_seen_solutions_free (PartitionSeenSolutions *self)
{
  g_ptr_array_unref (self->kept);
  g_string_free (self->fingerprints, TRUE);
  mpz_clear (self->count);
  g_free (self);
}

static guint
get_position (const PartitionSeenSolutions *self)
{
  return self->n_seen - self->kept->len + self->current + 1;
}

const TsrResult *
partition_seen_solutions_get_current (const PartitionSeenSolutions *self)
{
  return self->kept->pdata[self->current];
}

gboolean
partition_seen_solutions_has_previous (const PartitionSeenSolutions *self)
{
  return self->current > 0;
}

gboolean
partition_seen_solutions_has_next (const PartitionSeenSolutions *self)
{
  return partition_seen_solutions_may_exceed (self, get_position (self));
}

gboolean
partition_seen_solutions_step (PartitionSeenSolutions *self, int direction)
{
  const guint next = self->current + direction;

  if (next >= self->kept->len)
    return FALSE;
  self->current = next;
  return TRUE;
}

TsrOptions *
partition_seen_solutions_list_seen (const PartitionSeenSolutions *self)
{
  return tsr_options_new ("seen", self->fingerprints->str, NULL);
}

void
partition_seen_solutions_add (PartitionSeenSolutions *self, const TsrResult *result)
{
  const guint n_cells = partition_grid_count_cells (partition_result_get_grid (result));

  if (result->verdict == TSR_VERDICT_IMPOSSIBLE)
    {
      mpz_set_ui (self->count, self->n_seen);
      self->is_counted = TRUE;
      return;
    }

  if (self->kept->len > MAX_KEPT_CELLS / n_cells)
    g_ptr_array_remove_index (self->kept, 0);
  self->current = self->kept->len;
  g_ptr_array_add (self->kept, tsr_result_ref (result));
  g_string_append_printf (self->fingerprints, "%" G_GUINT64_FORMAT " ",
                          ((const PartitionAnswer *) result)->fingerprint);
  if (mpz_cmp_ui (self->count, ++self->n_seen) < 0)
    mpz_set_ui (self->count, self->n_seen);
}

void
partition_seen_solutions_set_count (PartitionSeenSolutions *self, const PartitionCount *count)
{
  mpz_t value;

  mpz_init_set_str (value, count->count, 10);
  if (mpz_cmp (value, self->count) > 0)
    mpz_set (self->count, value);
  self->is_counted = self->is_counted || count->exact;
  mpz_clear (value);
}

gboolean
partition_seen_solutions_is_counted (const PartitionSeenSolutions *self)
{
  return self->is_counted;
}

gboolean
partition_seen_solutions_may_exceed (const PartitionSeenSolutions *self, guint n_solutions)
{
  return !self->is_counted || mpz_cmp_ui (self->count, n_solutions) > 0;
}

char *
partition_seen_solutions_describe_position (const PartitionSeenSolutions *self)
{
  g_autofree char *digits =
      mpz_get_str (g_malloc (mpz_sizeinbase (self->count, 10) + 2), 10, self->count);
  g_autofree char *count = tsr_format_digits (digits);
  g_autofree char *position = tsr_format_count (get_position (self));

  if (self->is_counted)
    /* Translators: which solution is shown, and how many there are. */
    return g_strdup_printf (C_ ("solution", "%1$s of %2$s"), position, count);
  if (mpz_cmp_ui (self->count, get_position (self)) <= 0)
    /* Translators: which solution is shown, when no more are known yet. %s is a number. */
    return g_strdup_printf (_ ("Solution %s"), position);
  /* Translators: which solution is shown, and how many are known so far. */
  return g_strdup_printf (C_ ("solution", "%1$s of at least %2$s"), position, count);
}
