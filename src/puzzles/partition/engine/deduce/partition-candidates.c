/* SPDX-License-Identifier: MIT */

#include "partition-candidates.h"

#include <string.h>

/* Enough for any grid of 12×12 in groups of 9, and few enough to filter in milliseconds. */
#define MAX_LISTED_CELLS (1 << 20)
#define MAX_LIST_WORK 80000000
#define MAX_AROUND_WORK 1000000

/* A player can be expected to add up a pocket of this many groups. */
#define MAX_POCKET_GROUPS 2

/* A value of `inside`. A hole has TRUE. */
#define IN_GROUP 2

/* For each site, the live options that hold it: from starts[site] up to starts[site + 1]. */
typedef struct
{
  guint32 *starts;
  guint32 *options;
} Holders;

PartitionCandidates *
partition_candidates_new (const PartitionProblem *problem, TsrBudget *budget)
{
  g_autoptr (PartitionCandidates) self = g_new0 (PartitionCandidates, 1);
  PartitionField *field = &self->whole.field;

  self->job = (PartitionJob){ field, budget };
  if (!partition_piece_init_whole (&self->whole, problem, &self->job))
    return NULL;

  self->catalog = (PartitionCatalog){ budget, field->target.size };
  self->marks = partition_job_new (&self->job, guint8, field->n_sites);
  self->inside = partition_job_new (&self->job, guint8, field->n_sites);
  self->per_site = partition_job_new (&self->job, guint32, field->n_sites);
  self->per_side = partition_job_alloc (&self->job, field->n_sites, sizeof *self->per_side);
  partition_pockets_init (&self->pockets, &self->job, self->inside);
  self->pockets.max_size = MAX_POCKET_GROUPS * field->target.size;
  if (!partition_job_require (&self->job))
    return NULL;

  partition_field_mark_holes (field, self->inside);
  if (field->marks != NULL)
    memcpy (self->marks, field->marks, field->n_sites);
  return g_steal_pointer (&self);
}

void
partition_candidates_free (PartitionCandidates *self)
{
  partition_catalog_clear (&self->catalog);
  partition_job_clear (&self->job);
  g_free (self->items);
  g_free (self);
}

void
partition_candidates_revive (PartitionCandidates *self)
{
  self->whole.field.marks = self->marks;
  self->n_live = self->catalog.n_options;
  self->items = g_renew (PartitionCandidate, self->items, self->n_live + 1);
  for (guint i = 0; i < self->n_live; i++)
    self->items[i] = (PartitionCandidate){ i };
}

gboolean
partition_candidates_list (PartitionCandidates *self, guint32 site)
{
  self->catalog.max_options = MAX (MAX_LISTED_CELLS / self->catalog.size, 1);
  if (!partition_catalog_fill (&self->catalog, &self->whole.field, site,
                               site != 0 ? MAX_AROUND_WORK : MAX_LIST_WORK))
    return FALSE;
  partition_candidates_revive (self);
  return TRUE;
}

gboolean
partition_candidates_holds (const PartitionCandidates *self, guint index, guint32 site)
{
  const guint32 *group = partition_candidates_get (self, index);

  for (guint i = 0; i < self->catalog.size; i++)
    if (group[i] == site)
      return TRUE;
  return FALSE;
}

static inline void
set_inside (PartitionCandidates *self, const guint32 *group, guint8 value)
{
  guint8 *inside = self->inside;

  for (guint i = self->catalog.size; i-- > 0;)
    inside[group[i]] = value;
}

void
partition_candidates_tally (PartitionCandidates *self)
{
  const PartitionField *field = &self->whole.field;

  memset (self->per_site, 0, field->n_sites * sizeof *self->per_site);
  memset (self->per_side, 0, field->n_sites * sizeof *self->per_side);
  for (guint index = 0; index < self->n_live; index++)
    {
      const guint32 *group = partition_candidates_get (self, index);

      set_inside (self, group, IN_GROUP);
      for (guint i = 0; i < field->target.size; i++)
        {
          const guint32 site = group[i];

          self->per_site[site]++;
          self->per_side[site][0] += self->inside[site + 1] == IN_GROUP;
          self->per_side[site][1] += self->inside[site + field->stride] == IN_GROUP;
        }
      set_inside (self, group, FALSE);
    }
}

/* Returns a site of @group at which it goes against a mark, or 0. */
static guint32
find_broken_mark (const PartitionCandidates *self, const guint32 *group)
{
  for (guint i = 0; i < self->catalog.size; i++)
    {
      guint against = 0;

#pragma GCC unroll 4
      for (guint side = 0; side < 4; side++)
        against |=
            self->inside[partition_field_step (&self->whole.field, group[i], side)] == IN_GROUP
                ? PARTITION_FIELD_BORDER (side)
                : PARTITION_FIELD_JOIN (side);
      if (self->marks[group[i]] & against)
        return group[i];
    }
  return 0;
}

static Holders
index_holders (PartitionCandidates *self)
{
  const guint n_sites = self->whole.field.n_sites;
  const Holders holders = { g_new0 (guint32, n_sites + 1),
                            g_new0 (guint32, (gsize) self->n_live * self->catalog.size + 1) };
  guint end = 0;

  partition_candidates_tally (self);
  for (guint32 site = 0; site < n_sites; site++)
    holders.starts[site] = end += self->per_site[site];

  for (guint index = 0; index < self->n_live; index++)
    for (guint i = 0; i < self->catalog.size; i++)
      holders.options[--holders.starts[partition_candidates_get (self, index)[i]]] =
          self->items[index].option;
  return holders;
}

/* Whether some option holds @site and keeps clear of the group. */
static gboolean
has_room (const PartitionCandidates *self, Holders holders, guint32 site)
{
  guint32 *options = &holders.options[holders.starts[site]];

  for (guint i = 0; i < self->per_site[site]; i++)
    {
      const guint32 option = options[i];
      const guint32 *sites = partition_catalog_get_sites (&self->catalog, option);
      guint n_clear = 0;

      while (n_clear < self->catalog.size && !self->inside[sites[n_clear]])
        n_clear++;
      if (n_clear == self->catalog.size)
        {
          /* The next group to be tried is much like this one, so try the same way out first. */
          options[i] = options[i / 4];
          options[i / 4] = option;
          return TRUE;
        }
    }
  return FALSE;
}

static guint32
find_stranded (const PartitionCandidates *self, const guint32 *group, Holders holders)
{
  for (guint i = 0; i < 4 * self->catalog.size; i++)
    {
      const guint32 site = partition_field_step (&self->whole.field, group[i / 4], i % 4);

      if (!self->inside[site] && !has_room (self, holders, site))
        return site;
    }
  return 0;
}

void
partition_candidates_filter (PartitionCandidates *self, PartitionDifficulty level)
{
  const gboolean is_hard = level != PARTITION_EASY && level != PARTITION_MEDIUM;
  const Holders holders = is_hard ? index_holders (self) : (Holders){ 0 };

  for (guint index = self->n_live;
       index-- > 0 && partition_job_work (&self->job, is_hard ? 1000 : 20);)
    {
      const guint32 *group = partition_candidates_get (self, index);
      PartitionCandidate item = self->items[index];

      set_inside (self, group, IN_GROUP);
      item.stranded = level == PARTITION_EASY     ? find_broken_mark (self, group)
                      : level == PARTITION_MEDIUM ? partition_pockets_find (&self->pockets, group)
                                                  : find_stranded (self, group, holders);
      set_inside (self, group, FALSE);
      if (item.stranded != 0)
        {
          self->items[index] = self->items[--self->n_live];
          self->items[self->n_live] = item;
        }
    }
  g_free (holders.starts);
  g_free (holders.options);
  partition_candidates_tally (self);
}
