/* SPDX-License-Identifier: MIT */

/* Retrograde analysis, in passes. The first values what needs no step within the same material:
 * blocked positions, and removals, which lead to finished tables. Then pass n takes back a step
 * from each position that ends in n plies. Before a loss stands a win in n + 1, unless a quicker
 * one is known; before a win stands a loss, if by now all of its other moves lose too.
 *
 * No pass needs counters or queues, and threads that meet on an entry write the same value. */

#include "mills-retrograde.h"

#include <stdatomic.h>

#include "core/jobs/tsr-parallel.h"

#define ENTRIES_PER_STEP 2048
#define MAX_THREADS 64
/* Half of the progress is shown after this many plies, as later passes find less and less. */
#define HALFWAY_PLIES 4.0

typedef struct _Side Side;

/* The material with one side to move. */
struct _Side
{
  MillsTable *table;
  const MillsTable *after_removal; /* NULL if a removal ends the game */
  const Side *opponent;
};

typedef struct
{
  const MillsTableJob *job;
  MillsSet *columns; /* the smaller side's men in each column, counted among the empty points */
  const Side *side;
  gboolean looks_forward;
  MillsEntry known; /* the entries up to this are final; MILLS_ENTRY_DRAW in the first pass */
  atomic_uint longest;
  atomic_uint next_row;
  atomic_bool stopped;
} Solver;

static inline MillsEntry
read_entry (const MillsTable *table, MillsSet own, MillsSet other)
{
  return __atomic_load_n (mills_table_locate (table, own, other), __ATOMIC_RELAXED);
}

static inline void
note_longest (Solver *self, MillsEntry entry)
{
  guint longest = atomic_load_explicit (&self->longest, memory_order_relaxed);

  while (longest < entry && !atomic_compare_exchange_weak (&self->longest, &longest, entry))
    continue;
}

/* A symmetric shape has several columns for one position. Writing to all keeps reading simple. */
static void
write_entry (Solver *self, const MillsTable *table, MillsSet own, MillsSet other, MillsEntry entry)
{
  gboolean own_is_larger = table->n_own >= table->n_other;
  guint32 found = mills_shapes_find (table->shapes, own_is_larger ? own : other);
  guint row = found / MILLS_N_SYMMETRIES;
  MillsSet smaller = mills_symmetry_apply (found % MILLS_N_SYMMETRIES, own_is_larger ? other : own);

  for (MillsSet symmetries = table->shapes->shapes[row].symmetries; symmetries != 0;)
    {
      MillsSet image = mills_symmetry_apply (mills_bits_pop (&symmetries), smaller);

      __atomic_store_n (mills_table_locate_in_row (table, row, image), entry, __ATOMIC_RELAXED);
    }

  note_longest (self, entry);
}

/* What the mover gets by his best removal: a win, a draw or a loss; or, if he can close no mill,
 * the loss in 0 plies that is his when he has no step either. */
static MillsEntry
value_removals (const Side *side, MillsSet own, MillsSet other)
{
  MillsSet empty = MILLS_ALL_POINTS ^ (own | other);
  guint quickest_win = G_MAXUINT;
  guint longest_loss = mills_entry_from_plies (0);
  gboolean can_draw = FALSE;

  if ((mills_bits_closers (own) & empty) == 0)
    return longest_loss;

  for (MillsSet men = own; men != 0;)
    {
      guint from = mills_bits_pop (&men);
      MillsSet rest = own ^ MILLS_BIT (from);
      MillsSet targets =
          mills_get_targets (from, side->table->n_own, empty) & mills_bits_closers (rest);

      if (targets != 0 && side->after_removal == NULL)
        return mills_entry_from_plies (1);

      while (targets != 0)
        {
          MillsSet moved = rest | MILLS_BIT (mills_bits_pop (&targets));

          for (MillsSet victims = mills_bits_removable (other); victims != 0;)
            {
              MillsSet left = other ^ MILLS_BIT (mills_bits_pop (&victims));
              MillsEntry reply = read_entry (side->after_removal, left, moved);

              if (reply == MILLS_ENTRY_DRAW)
                can_draw = TRUE;
              else if (mills_entry_is_loss (reply))
                quickest_win = MIN (quickest_win, reply + 1U);
              else
                longest_loss = MAX (longest_loss, reply + 1U);
            }
        }
    }

  return quickest_win != G_MAXUINT ? quickest_win : can_draw ? MILLS_ENTRY_DRAW : longest_loss;
}

/* Whether every move that closes no mill leads to a win for the opponent that is final. */
static gboolean
all_steps_lose (const Solver *self, const Side *side, MillsSet own, MillsSet other)
{
  MillsSet empty = MILLS_ALL_POINTS ^ (own | other);

  for (MillsSet men = own; men != 0;)
    {
      guint from = mills_bits_pop (&men);
      MillsSet rest = own ^ MILLS_BIT (from);
      MillsSet targets =
          mills_get_targets (from, side->table->n_own, empty) & ~mills_bits_closers (rest);

      if (targets != 0 && self->known == MILLS_ENTRY_DRAW)
        return FALSE;

      while (targets != 0)
        {
          MillsSet moved = rest | MILLS_BIT (mills_bits_pop (&targets));
          MillsEntry reply = read_entry (side->opponent->table, other, moved);

          if (!mills_entry_is_win (reply) || reply > self->known)
            return FALSE;
        }
    }

  return TRUE;
}

static void
check_for_loss (Solver *self, const Side *side, MillsSet own, MillsSet other)
{
  MillsEntry by_removal;

  if (!all_steps_lose (self, side, own, other))
    return;

  by_removal = value_removals (side, own, other);
  if (mills_entry_is_loss (by_removal))
    write_entry (self, side->table, own, other, MAX (by_removal, self->known + 1));
}

static void
take_back_steps (Solver *self, MillsSet own, MillsSet other)
{
  const Side *before = self->side->opponent;
  MillsSet empty = MILLS_ALL_POINTS ^ (own | other);
  MillsEntry win = self->known + 1;

  /* Had a man in a mill just moved, he would have taken one. */
  for (MillsSet men = other & ~mills_bits_closers (other); men != 0;)
    {
      guint to = mills_bits_pop (&men);

      for (MillsSet origins = mills_get_targets (to, before->table->n_own, empty); origins != 0;)
        {
          MillsSet earlier = other ^ MILLS_BIT (to) ^ MILLS_BIT (mills_bits_pop (&origins));
          MillsEntry entry = read_entry (before->table, earlier, own);

          if (mills_entry_is_win (self->known))
            {
              if (entry == MILLS_ENTRY_DRAW)
                check_for_loss (self, before, earlier, own);
            }
          else if (entry == MILLS_ENTRY_DRAW || entry > win)
            write_entry (self, before->table, earlier, own, win);
        }
    }
}

static MillsEntry
value_without_steps (Solver *self, MillsSet own, MillsSet other)
{
  MillsSet empty = MILLS_ALL_POINTS ^ (own | other);
  MillsSet closers = mills_bits_closers (own) & empty;
  MillsSet targets =
      self->side->table->n_own == MILLS_MIN_MEN ? empty : mills_bits_neighbors (own) & empty;
  MillsEntry entry;

  /* Most positions have a step and no mill to close. */
  if (targets != 0 && (targets & closers) == 0)
    return MILLS_ENTRY_DRAW;

  entry = value_removals (self->side, own, other);
  if (mills_entry_is_loss (entry) &&
      ((targets & ~closers) != 0 || !all_steps_lose (self, self->side, own, other)))
    return MILLS_ENTRY_DRAW;

  note_longest (self, entry);
  return entry;
}

static void
visit_row (Solver *self, guint row)
{
  const MillsTable *table = self->side->table;
  MillsEntry *entries = &table->entries[(gsize) row * table->row_size];
  MillsEntry *end = entries + table->row_size;
  MillsEntry wanted = self->looks_forward ? MILLS_ENTRY_DRAW : self->known;
  MillsSet larger = table->shapes->shapes[row].men;
  MillsSet free_points[MILLS_N_POINTS] = { 0 };
  guint n_free = 0;

  for (MillsSet empty = MILLS_ALL_POINTS ^ larger; empty != 0;)
    free_points[n_free++] = MILLS_BIT (mills_bits_pop (&empty));

  for (MillsEntry *entry = entries; entry < end; entry++)
    {
      MillsSet smaller = 0;
      MillsSet own, other;

      if (*entry != wanted && (entry = memchr (entry, wanted, end - entry)) == NULL)
        break;

      for (MillsSet gaps = self->columns[entry - entries]; gaps != 0;)
        smaller |= free_points[mills_bits_pop (&gaps)];
      own = table->n_own >= table->n_other ? larger : smaller;
      other = own ^ larger ^ smaller;

      if (self->known == MILLS_ENTRY_DRAW)
        *entry = value_without_steps (self, own, other);
      else if (self->looks_forward)
        check_for_loss (self, self->side, own, other);
      else
        take_back_steps (self, own, other);
    }
}

static void
visit_rows (guint worker, gpointer user_data)
{
  Solver *self = user_data;
  const MillsTable *table = self->side->table;
  guint rows_per_step = MAX (ENTRIES_PER_STEP / table->row_size, 1);
  guint first;

  while ((first = atomic_fetch_add (&self->next_row, rows_per_step)) < table->shapes->n_shapes)
    {
      if (!mills_table_job_go_on (self->job))
        {
          self->stopped = TRUE;
          return;
        }

      for (guint row = first; row < MIN (first + rows_per_step, table->shapes->n_shapes); row++)
        visit_row (self, row);
    }
}

static void
run_pass (Solver *self, const Side *side)
{
  /* Against three men so many positions are won in one ply that, instead of taking back each of
   * their many flights, it is quicker to look at all of their positions that are still open. */
  self->looks_forward = self->known == mills_entry_from_plies (1) && side->after_removal == NULL;
  self->side = self->looks_forward ? side->opponent : side;
  self->next_row = 0;
  tsr_parallel_run (MIN (tsr_budget_get_threads (self->job->budget), MAX_THREADS), visit_rows,
                    self);
}

gboolean
mills_retrograde_solve (MillsTable *first,
                        MillsTable *second,
                        const MillsTableSet *smaller,
                        const MillsTableJob *job)
{
  Side sides[2] = {
    { first, smaller->tables[first->n_other - 1][first->n_own], &sides[1] },
    { second, smaller->tables[second->n_other - 1][second->n_own], &sides[0] },
  };
  g_autofree MillsSet *columns = g_new (MillsSet, first->row_size);
  Solver solver = { .job = job, .columns = columns };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    g_assert (sides[i].after_removal != NULL || sides[i].table->n_other == MILLS_MIN_MEN);

  columns[0] = MILLS_BIT (MIN (first->n_own, first->n_other)) - 1;
  for (guint i = 1; i < first->row_size; i++)
    columns[i] = mills_set_get_next (columns[i - 1]);

  for (; solver.known <= solver.longest && !solver.stopped; solver.known++)
    {
      g_assert (solver.longest < G_MAXUINT8);
      mills_table_job_report (job, solver.known / (solver.known + HALFWAY_PLIES), NULL);
      run_pass (&solver, &sides[0]);
      if (second != first)
        run_pass (&solver, &sides[1]);
    }

  return !solver.stopped;
}
