/* SPDX-License-Identifier: MIT */

/* The proofs that speak of all the groups that could hold a cell. */

#include "partition-audit.h"

#include <stdlib.h>

/* The search is recursive, and would never end for such groups anyway. */
#define MAX_SIZE 1024

/* A cut-off area is measured up to this many groups. */
#define POCKET_GROUPS 4

typedef struct
{
  PartitionAudit *audit;
  guint8 *is_taken;
  guint8 *is_offered;
  guint8 *is_flooded;
  guint32 *flood;
  guint32 offers[4 * MAX_SIZE];
  guint32 group[MAX_SIZE];

  /* A group does not count if it is lighter than `least_weight`. No cell outweighs the first. */
  const gint32 *weights;
  gint64 least_weight;

  /* Nor, with this set of sorted groups, if it is in there or cuts off a wrong area. */
  GHashTable *refuted;
} Finder;

static void
finder_free (Finder *self)
{
  g_free (self->is_taken);
  g_free (self->flood);
  g_clear_pointer (&self->refuted, g_hash_table_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Finder, finder_free)

static Finder *
finder_new (PartitionAudit *audit)
{
  const gsize n_cells = partition_grid_count_cells (audit->grid);
  Finder *self = g_new0 (Finder, 1);

  self->audit = audit;
  self->is_taken = g_new0 (guint8, 3 * n_cells);
  self->is_offered = self->is_taken + n_cells;
  self->is_flooded = self->is_offered + n_cells;
  self->flood = g_new (guint32, audit->n_cells);

  return self;
}

static void
set_taken (Finder *self, const guint32 *group, gboolean is_taken)
{
  for (int i = 0; i < self->audit->size; i++)
    self->is_taken[group[i]] = is_taken;
}

static gboolean
is_wrong_area (Finder *self, guint32 start)
{
  const PartitionAudit *audit = self->audit;
  int n_found = 1;
  int size = 0;
  int sum = 0;

  self->is_flooded[self->flood[0] = start] = TRUE;
  for (; size < n_found && size <= POCKET_GROUPS * audit->size; size++)
    {
      const guint32 *beside = audit->beside[self->flood[size]];

      sum += audit->grid->cells[self->flood[size]];
      for (guint side = 0; side < 4; side++)
        if (!self->is_taken[beside[side]] && !self->is_flooded[beside[side]])
          self->is_flooded[self->flood[n_found++] = beside[side]] = TRUE;
    }
  for (int i = 0; i < n_found; i++)
    self->is_flooded[self->flood[i]] = FALSE;

  return size == n_found && (size % audit->size != 0 || sum != size / audit->size * audit->sum);
}

static int
compare_cells (const void *a, const void *b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

static GBytes *
sort_group (const Finder *self, const guint32 *group)
{
  const gsize bytes = self->audit->size * sizeof *group;
  guint32 *sorted = g_memdup2 (group, bytes);

  qsort (sorted, self->audit->size, sizeof *sorted, compare_cells);

  return g_bytes_new_take (sorted, bytes);
}

static gboolean
is_refuted (Finder *self)
{
  g_autoptr (GBytes) key = sort_group (self, self->group);
  gboolean is_wrong = g_hash_table_contains (self->refuted, key);

  set_taken (self, self->group, TRUE);
  for (int i = 0; i < 4 * self->audit->size && !is_wrong; i++)
    {
      const guint32 cell = self->audit->beside[self->group[i / 4]][i % 4];

      is_wrong = !self->is_taken[cell] && is_wrong_area (self, cell);
    }
  set_taken (self, self->group, FALSE);

  return is_wrong;
}

/* Whether the @size cells so far can be made a group that counts, by the offers from @first on and
 * their neighbours. A stop counts as one, so that it cannot prove anything. */
static gboolean
can_grow (Finder *self, guint first, guint end, int size, int sum, gint64 weight)
{
  PartitionAudit *audit = self->audit;
  const int n_left = audit->size - size - 1;
  gboolean is_found = FALSE;

  for (guint i = first; i < end && !is_found; i++)
    {
      const guint32 cell = self->group[size] = self->offers[i];
      const int lack = audit->sum - sum - audit->grid->cells[cell];
      const gint64 heavier = self->weights != NULL ? weight + self->weights[cell] : 0;
      guint new_end = end;

      if (lack < 0 || lack > 9 * n_left ||
          (self->weights != NULL &&
           heavier + (gint64) n_left * self->weights[self->group[0]] < self->least_weight))
        continue;
      if (!partition_audit_step (audit))
        return TRUE;
      if (n_left == 0)
        {
          is_found = self->refuted == NULL || !is_refuted (self);
          continue;
        }

      for (guint side = 0; side < 4; side++)
        {
          const guint32 beside = self->offers[new_end] = audit->beside[cell][side];
          const guint is_new = !(self->is_taken[beside] | self->is_offered[beside]);

          self->is_offered[beside] |= is_new;
          new_end += is_new;
        }
      is_found = can_grow (self, i + 1, new_end, size + 1, audit->sum - lack, heavier);
      while (new_end > end)
        self->is_offered[self->offers[--new_end]] = FALSE;
    }

  return is_found;
}

static gboolean
has_group (Finder *self, guint32 cell)
{
  gboolean is_found;

  self->is_offered[self->offers[0] = cell] = TRUE;
  is_found = self->audit->size > MAX_SIZE || can_grow (self, 0, 1, 0, 0, 0);
  self->is_offered[cell] = FALSE;

  return is_found;
}

const char *
partition_audit_cell (PartitionAudit *self)
{
  g_autoptr (Finder) finder = finder_new (self);

  self->evidence->is_shown[self->proof->cell] = TRUE;

  return has_group (finder, self->proof->cell) ? N_ ("A group can hold the cell.") : NULL;
}

static int
compare_weights (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const gint32 first = ((const gint32 *) user_data)[*(const guint32 *) a];
  const gint32 second = ((const gint32 *) user_data)[*(const guint32 *) b];

  return (first < second) - (first > second);
}

/* In a solution, some group weighs at least the average. Each is sought from its heaviest cell. */
const char *
partition_audit_weights (PartitionAudit *self)
{
  g_autoptr (Finder) finder = finder_new (self);
  gint32 *weights = (gpointer) self->proof->numbers->data;
  gint64 total = 0;

  if (self->proof->numbers->len != partition_grid_count_cells (self->grid))
    return PARTITION_FLAW_MISFIT;

  for (guint i = 0; i < self->n_cells; i++)
    {
      total += weights[self->cells[i]];
      self->evidence->is_shown[self->cells[i]] = weights[self->cells[i]] != 0;
    }
  finder->weights = weights;
  finder->least_weight = total / self->groups + (total % self->groups > 0);
  self->evidence->figures[0] = total;
  self->evidence->figures[1] = finder->least_weight;

  g_sort_array (self->cells, (int) self->n_cells, sizeof *self->cells, compare_weights, weights);
  for (guint i = 0; i < self->n_cells; i++)
    {
      if (has_group (finder, self->cells[i]))
        return N_ ("A group is heavy enough for these weights.");
      finder->is_taken[self->cells[i]] = TRUE;
    }

  return NULL;
}

typedef struct
{
  const guint32 *group;
  guint n_refuted; /* before it was tried */
} Trial;

/* A group that is not valid needs no refusal: what follows from trying it is only ever held against
 * that group itself. */
static gboolean
take_group (Finder *self, const guint32 *group, guint n_numbers)
{
  for (int i = 0; i < self->audit->size; i++)
    if (i < (int) n_numbers && partition_audit_has_cell (self->audit, group[i]) &&
        !self->is_taken[group[i]])
      self->is_taken[group[i]] = TRUE;
    else
      return FALSE;

  return TRUE;
}

/* A dead end refutes the last group that was tried, for as long as those before it stay. */
const char *
partition_audit_cover (PartitionAudit *self)
{
  const GArray *numbers = self->proof->numbers;
  g_autoptr (Finder) finder = finder_new (self);
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (Trial));
  g_autoptr (GPtrArray) refuted = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  finder->refuted = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  for (guint i = 0; i < numbers->len; i++)
    {
      const gint64 cell = -1 - (gint64) partition_proof_get (self->proof, i);
      Trial trial = { &g_array_index (numbers, guint32, i), refuted->len };

      if (cell < 0)
        {
          if (!take_group (finder, trial.group, numbers->len - i))
            return PARTITION_FLAW_MISFIT;
          g_array_append_val (trials, trial);
          i += self->size - 1;
          continue;
        }

      if (!partition_audit_has_cell (self, cell) || finder->is_taken[cell])
        return PARTITION_FLAW_MISFIT;
      if (has_group (finder, cell))
        return PARTITION_FLAW_NO_DEAD_END;
      self->evidence->is_shown[cell] = TRUE;
      self->evidence->figures[0]++;
      if (trials->len == 0)
        return NULL;

      trial = g_array_index (trials, Trial, trials->len - 1);
      g_array_set_size (trials, trials->len - 1);
      set_taken (finder, trial.group, FALSE);
      for (guint stale = trial.n_refuted; stale < refuted->len; stale++)
        g_hash_table_remove (finder->refuted, refuted->pdata[stale]);
      g_ptr_array_set_size (refuted, (int) trial.n_refuted);
      g_ptr_array_add (refuted, sort_group (finder, trial.group));
      g_hash_table_add (finder->refuted, refuted->pdata[trial.n_refuted]);
    }

  return PARTITION_FLAW_UNFINISHED;
}
