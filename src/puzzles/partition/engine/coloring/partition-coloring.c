/* SPDX-License-Identifier: MIT */

/* Guesses the group of one cell at a time: first the heavy digits, then the paths that link them,
 * and last the rest. Where a few digits decide everything, it never looks at the countless ways to
 * fill in around them. */

#include "partition-domains.h"
#include "puzzles/partition/engine/portfolio/partition-methods.h"

#include <string.h>

#define HEAVY_LOAD 2

typedef struct
{
  guint32 site;
  guint color;
  guint n_named; /* colours before the guess; the others are alike, so only one is tried */
} Guess;

typedef struct
{
  PartitionJob *job;
  PartitionDomains domains;
  gsize coloring_words;
  guint64 *colorings; /* one for each depth */
  Guess *guesses;
  guint depth;
  guint n_named;
  guint changed;
} Coloring;

static guint64 *
get_possible (const Coloring *self, guint color)
{
  return partition_domains_get_possible (
      &self->domains, self->colorings + self->depth * self->coloring_words, color);
}

static void
coloring_init (gpointer state, PartitionJob *job)
{
  Coloring *self = state;
  const PartitionField *field = job->field;

  self->job = job;
  if (!partition_domains_fit (field))
    return;
  partition_job_start_proof (job, PARTITION_PROOF_COLORING, 0);
  partition_domains_init (&self->domains, job);
  self->coloring_words = (gsize) 2 * field->groups * self->domains.n_words;
  self->colorings = partition_job_new (job, guint64, (field->n_cells + 1) * self->coloring_words);
  self->guesses = partition_job_new (job, Guess, field->n_cells);
  job->labels = partition_job_new (job, guint32, field->n_sites);
  for (guint color = 0; color < field->groups && !job->starved; color++)
    memcpy (get_possible (self, color), self->domains.cells,
            self->domains.n_words * sizeof (guint64));
}

/* A bit for each colour that @site could have. */
static guint
get_colors (const Coloring *self, guint32 site)
{
  guint colors = 0;

  for (guint color = 0; color < self->job->field->groups && site / 64 < self->domains.n_words;
       color++)
    colors |= (get_possible (self, color)[site / 64] >> site % 64 & 1) << color;

  return colors;
}

static void
take_colors (Coloring *self, guint32 site, guint colors)
{
  self->changed = colors & get_colors (self, site);
  for (guint rest = self->changed; rest != 0; rest &= rest - 1)
    get_possible (self, __builtin_ctz (rest))[site / 64] ^= (guint64) 1 << site % 64;
}

/* The colours for which @site may be the only way between its neighbours. */
static guint
find_cut_colors (const Coloring *self, guint32 site)
{
  const guint32 down = self->job->field->stride;
  const guint32 ring[8] = { -down, 1 - down, 1, down + 1, down, down - 1, -1U, -down - 1 };
  guint colors[8];
  guint once = 0;
  guint twice = 0;

  for (guint i = 0; i < 8; i++)
    colors[i] = get_colors (self, site + ring[i]);
  for (guint i = 0; i < 8; i += 2)
    {
      const guint arc_ends = colors[i] & ~(colors[i + 1] & colors[(i + 2) % 8]);

      twice |= once & arc_ends;
      once |= arc_ends;
    }

  return twice;
}

static gboolean
is_choice (guint colors)
{
  return (colors & (colors - 1)) != 0;
}

/* The open site from @least_load up that is the most hemmed in. */
static Guess
choose_site (Coloring *self, guint least_load)
{
  const PartitionDomains *domains = &self->domains;
  Guess best = { 0 };
  double best_score = 0;

  for (guint i = 0; i < domains->n_words; i++)
    {
      guint64 open = 0;

      for (guint load = least_load; load <= 9; load++)
        open |= domains->by_load[load][i];
      for (guint color = 0; color < self->job->field->groups; color++)
        open &= ~get_possible (self, color)[domains->n_words + i];
      for (; open != 0; open &= open - 1)
        {
          const guint32 site = 64 * i + __builtin_ctzll (open);
          const guint colors = get_colors (self, site);
          const guint n_choices = __builtin_popcount (colors & ((2U << self->n_named) - 1));
          const guint first_side = tsr_random_below (&self->job->random, 4);
          Guess guess = { site, __builtin_ctz (colors) };
          guint n_walls = 1;
          double score;

          for (guint side = 0; side < 4; side++)
            {
              const guint beside = get_colors (
                  self, partition_field_step (self->job->field, site, (first_side + side) % 4));

              n_walls += !is_choice (beside);
              if (!is_choice (beside) && (beside & colors) != 0)
                guess.color = __builtin_ctz (beside);
            }
          score = (double) n_walls / n_choices;
          if (score > best_score)
            {
              best = guess;
              best_score = score;
            }
          partition_job_work (self->job, 30 + 8 * self->job->field->groups);
        }
    }

  return best;
}

/* Returns FALSE if every site has its colour. */
static gboolean
guess (Coloring *self)
{
  Guess next = choose_site (self, HEAVY_LOAD);
  const gboolean is_heavy = next.site != 0;

  if (!is_heavy)
    next.site = partition_domains_find_link (&self->domains, get_possible (self, 0), &next.color);
  for (guint load = HEAVY_LOAD; next.site == 0 && load-- > 0;)
    next = choose_site (self, load);
  if (next.site == 0)
    return FALSE;

  partition_proof_add (self->job->proof, (gint32) next.site);
  partition_proof_add (self->job->proof, (gint32) next.color);
  next.n_named = self->n_named;
  memcpy (get_possible (self, 0) + self->coloring_words, get_possible (self, 0),
          self->coloring_words * sizeof (guint64));
  self->guesses[self->depth++] = next;
  self->n_named = MAX (self->n_named, next.color + 1);
  take_colors (self, next.site, ~(1U << next.color));
  if (!is_heavy)
    self->changed &= find_cut_colors (self, next.site);

  return TRUE;
}

static void
take_back (Coloring *self)
{
  const Guess last = self->guesses[--self->depth];

  self->n_named = last.n_named;
  take_colors (self, last.site, (last.color < last.n_named ? 1U : G_MAXUINT) << last.color);
}

static PartitionVerdict
coloring_run (gpointer state)
{
  Coloring *self = state;

  if (self->colorings == NULL)
    return PARTITION_VERDICT_RETIRED;

  while (partition_job_has_turn (self->job))
    if (!partition_domains_narrow (&self->domains, get_possible (self, 0), self->changed))
      {
        partition_proof_add (self->job->proof, -1);
        if (self->depth == 0)
          return PARTITION_VERDICT_NONE;
        take_back (self);
      }
    else if (!guess (self))
      {
        for (guint32 site = 0; site < self->job->field->n_sites; site++)
          self->job->labels[site] = g_bit_nth_lsf (get_colors (self, site), -1);
        return PARTITION_VERDICT_SOLVED;
      }

  return PARTITION_VERDICT_OPEN;
}

const PartitionMethod partition_coloring_method = { sizeof (Coloring), coloring_init, coloring_run,
                                                    .gives_proofs = TRUE };
