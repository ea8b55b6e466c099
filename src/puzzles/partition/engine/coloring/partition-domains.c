/* SPDX-License-Identifier: MIT */

#include "partition-domains.h"

#include <string.h>

void
partition_domains_init (PartitionDomains *self, PartitionJob *job)
{
  const PartitionField *field = job->field;
  const guint over_lowest = field->target.sum - field->lowest * field->target.size;
  const guint under_highest = field->highest * field->target.size - field->target.sum;

  *self = (PartitionDomains){ job, (field->n_sites - field->stride + 63) / 64, field->stride,
                              .target_load = MIN (over_lowest, under_highest) };
  self->rings = partition_job_new (job, guint64, (self->target_load + 1) * (gsize) self->n_words);
  for (guint32 site = 0; site < field->n_sites; site++)
    if (field->digits[site] != PARTITION_HOLE)
      {
        const guint load = over_lowest <= under_highest ? field->digits[site] - field->lowest
                                                        : field->highest - field->digits[site];

        self->cells[site / 64] |= (guint64) 1 << site % 64;
        self->by_load[load][site / 64] |= (guint64) 1 << site % 64;
      }
}

/* Word @i of @sites with all their neighbours. */
static inline guint64
dilate (const PartitionDomains *self, const guint64 *sites, guint i)
{
  const guint stride = self->stride;
  const guint64 before = i > 0 ? sites[i - 1] : 0;
  const guint64 after = i + 1 < self->n_words ? sites[i + 1] : 0;

  return sites[i] | sites[i] << 1 | sites[i] >> 1 | sites[i] << stride | sites[i] >> stride |
         before >> 63 | before >> (64 - stride) | after << 63 | after << (64 - stride);
}

/* Adds to @sites their neighbours among @allowed, and returns whether there were any. */
static inline gboolean
step (PartitionDomains *self, guint64 *sites, const guint64 *allowed)
{
  PartitionSites gained;
  guint64 any = 0;

  for (guint i = 0; i < self->n_words; i++)
    any |= gained[i] = dilate (self, sites, i) & allowed[i] & ~sites[i];
  for (guint i = 0; i < self->n_words; i++)
    sites[i] |= gained[i];
  self->n_steps++;

  return any != 0;
}

/* Steps until nothing is gained, but fills to the right in one go: the carry of a sum runs on
 * through a row of allowed sites. */
static void
flood (PartitionDomains *self, guint64 *sites, const guint64 *allowed)
{
  for (guint64 gained = 1; gained != 0; self->n_steps++)
    {
      gained = 0;
      for (guint i = 0; i < self->n_words; i++)
        {
          const guint64 seeds = dilate (self, sites, i) & allowed[i];
          const guint64 filled = seeds | (((seeds + allowed[i]) ^ allowed[i]) & allowed[i]);

          gained |= filled & ~sites[i];
          sites[i] |= filled;
        }
    }
}

/* Returns the first site that is in @a and not in @b, or 0. */
static inline guint32
find_difference (const PartitionDomains *self, const guint64 *a, const guint64 *b)
{
  for (guint i = 0; i < self->n_words; i++)
    if ((a[i] & ~b[i]) != 0)
      return 64 * i + __builtin_ctzll (a[i] & ~b[i]);

  return 0;
}

/* Sets @part to the connected part of @sites around @site. */
static void
find_part (PartitionDomains *self, const guint64 *sites, guint32 site, guint64 *part)
{
  for (guint i = 0; i < self->n_words; i++)
    part[i] = (guint64) (i == site / 64) << site % 64;
  flood (self, part, sites);
}

/* What @sites lack of a group's cells and load; negative if they have more. */
static void
measure_lack (const PartitionDomains *self, const guint64 *sites, int *cells, int *load)
{
  *cells = (int) self->job->field->target.size;
  *load = (int) self->target_load;
  for (guint i = 0; i < self->n_words; i++)
    {
      *cells -= __builtin_popcountll (sites[i]);
      for (int weight = 1; weight <= 9; weight++)
        if ((sites[i] & self->by_load[weight][i]) != 0)
          *load -= weight * __builtin_popcountll (sites[i] & self->by_load[weight][i]);
    }
}

/* Keeps the sites that a path from @part reaches through at most @lack sites that are not sure. */
static void
limit_by_cells (PartitionDomains *self, guint64 *possible, const guint64 *part, int lack)
{
  const guint64 *sure = possible + self->n_words;
  PartitionSites unsure = { 0 };
  PartitionSites reached = { 0 };

  for (guint i = 0; i < self->n_words; i++)
    {
      unsure[i] = possible[i] & ~sure[i];
      reached[i] = part[i];
    }
  for (; lack > 0 && step (self, reached, unsure); lack--)
    if (find_difference (self, sure, reached) != 0)
      flood (self, reached, sure);
  for (guint i = 0; i < self->n_words; i++)
    possible[i] = reached[i];
}

/* The same for a path that adds at most @lack to the load. */
static void
limit_by_load (PartitionDomains *self, guint64 *possible, const guint64 *part, int lack)
{
  const guint64 *sure = possible + self->n_words;
  PartitionSites weightless;
  PartitionSites reached;

  for (guint i = 0; i < self->n_words; i++)
    {
      weightless[i] = possible[i] & (sure[i] | self->by_load[0][i]);
      reached[i] = part[i];
    }
  for (int load = 0; load <= lack && find_difference (self, possible, reached) != 0; load++)
    {
      for (int last = 1; last <= MIN (load, 9); last++)
        for (guint i = 0; i < self->n_words; i++)
          reached[i] |= self->rings[(load - last) * self->n_words + i] & self->by_load[last][i];
      flood (self, reached, weightless);
      for (guint i = 0; i < self->n_words; i++)
        self->rings[load * self->n_words + i] = dilate (self, reached, i) & possible[i];
    }
  for (guint i = 0; i < self->n_words; i++)
    possible[i] = reached[i];
}

static gboolean
narrow_color (PartitionDomains *self, guint64 *possible)
{
  const guint64 *sure = possible + self->n_words;
  PartitionSites seen = { 0 };
  PartitionSites part;
  guint32 site;
  int cells;
  int load;

  measure_lack (self, sure, &cells, &load);
  if (cells < 0 || load < 0)
    return FALSE;

  while ((site = find_difference (self, sure, seen)) != 0)
    {
      find_part (self, sure, site, part);
      limit_by_load (self, possible, part, load);
      if (find_difference (self, sure, possible) == 0)
        limit_by_cells (self, possible, part, cells);
      if (find_difference (self, sure, possible) != 0)
        return FALSE;
      for (guint i = 0; i < self->n_words; i++)
        seen[i] |= part[i];
    }
  measure_lack (self, possible, &cells, &load);

  return cells <= 0 && load <= 0;
}

gboolean
partition_domains_narrow (PartitionDomains *self, guint64 *coloring, guint changed)
{
  const guint n_colors = self->job->field->groups;

  for (;;)
    {
      for (guint i = 0; i < self->n_words; i++)
        {
          guint64 once = 0;
          guint64 twice = 0;

          for (guint color = 0; color < n_colors; color++)
            {
              twice |= once & partition_domains_get_possible (self, coloring, color)[i];
              once |= partition_domains_get_possible (self, coloring, color)[i];
            }
          if (once != self->cells[i])
            return FALSE;
          for (guint color = 0; color < n_colors; color++)
            {
              guint64 *word = partition_domains_get_possible (self, coloring, color) + i;

              changed |= (guint) (word[self->n_words] != (*word & ~twice)) << color;
              word[self->n_words] = *word & ~twice;
            }
        }
      partition_job_work (self->job, 5 * (self->n_steps + n_colors) * self->n_words);
      self->n_steps = 0;
      if (changed == 0)
        return TRUE;
      if (!narrow_color (self,
                         partition_domains_get_possible (self, coloring, __builtin_ctz (changed))))
        return FALSE;
      changed &= changed - 1;
    }
}

guint32
partition_domains_find_link (PartitionDomains *self, guint64 *coloring, guint *color)
{
  static const PartitionSites none = { 0 };
  int least_spare = G_MAXINT;
  guint32 link = 0;

  for (guint turn = 0; turn < self->job->field->groups && (turn != 1 || link == 0); turn++)
    {
      const guint candidate = (self->linking + turn) % self->job->field->groups;
      const guint64 *possible = partition_domains_get_possible (self, coloring, candidate);
      const guint64 *sure = possible + self->n_words;
      PartitionSites part, elsewhere, reached;
      guint32 site = find_difference (self, sure, none);
      int spare;
      int load;

      if (site == 0)
        continue;
      find_part (self, sure, site, part);
      measure_lack (self, sure, &spare, &load);
      for (guint i = 0; i < self->n_words; i++)
        {
          elsewhere[i] = ~dilate (self, part, i);
          reached[i] = sure[i] & ~part[i];
        }
      for (site = 0; site == 0 && step (self, reached, possible); spare--)
        site = find_difference (self, reached, elsewhere);
      if (site != 0 && spare < least_spare)
        {
          least_spare = spare;
          link = site;
          *color = candidate;
        }
    }

  if (link != 0)
    self->linking = *color;

  return link;
}
