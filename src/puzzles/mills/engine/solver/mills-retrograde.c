/* SPDX-License-Identifier: MIT */

/* Retrograde analysis. The start values what needs no step: blocked positions, and removals, which
 * lead to finished tables. It also counts each position's steps. Then a pass for each distance
 * takes back a step from every position that has it. Before a loss stands a win, and before a win
 * stands a loss once the last of its moves has been counted off. */

#include "mills-retrograde.h"

#include "mills-plain-row.h"
#include "mills-steps.h"

/* Beyond the last distance, new results are marked with the next until their pass has seen them. */
#define OVERFLOW_DISTANCE (MILLS_LAST_DISTANCE + 1)
/* Half of the progress is shown after this many passes, as later ones find less and less. */
#define HALFWAY_PASSES 16.0

/* A removal that is neither a draw nor the nearest result waits for its turn, like a step. */
typedef struct
{
  guint32 mask : 24;
  int reply : 8; /* the entry whose pass counts it */
} Exit;

typedef struct _Side Side;

/* The material with one side to move. */
struct _Side
{
  MillsTable *table;
  Side *opponent;
  guint8 *is_due; /* for each entry and row, whether that entry's pass has work there */
  /* These two are laid out as the opponent's table. */
  guint8 *open_moves; /* not yet known to lose; 0 once the position is decided */
  GPtrArray *exits;   /* an array of Exit for each row, or NULL */
};

struct _MillsRetrograde
{
  Side sides[2];
  guint n_sides;
  MillsTablebase *tablebase;
  MillsRules rules;
  guint8 step_ends[MILLS_N_STEPS][2];

  /* The pass in hand. */
  const Side *mover;
  const MillsTable *after_removal;
  MillsEntry reply;
};

static guint8 *
get_due_rows (const Side *side, MillsEntry entry)
{
  return &side->is_due[(gsize) (guint8) entry * side->table->layout.rows->n_shapes];
}

static inline void
mark_due (guint8 *due_rows, guint row)
{
  /* Looking first keeps the cache line shared between threads. */
  if (!__atomic_load_n (&due_rows[row], __ATOMIC_RELAXED))
    __atomic_store_n (&due_rows[row], TRUE, __ATOMIC_RELAXED);
}

static void
decide (const Side *mover, const MillsRow *row, MillsSet men, MillsEntry entry)
{
  mark_due (get_due_rows (mover, entry), mills_row_store (row, mover->table, men, entry));
}

/* For each step, what it changes in a mask. */
static void
list_mask_changes (const MillsRetrograde *self, const MillsRow *row, guint32 changes[MILLS_N_STEPS])
{
  for (guint step = 0; step < MILLS_N_STEPS; step++)
    changes[step] =
        row->mask_bits[self->step_ends[step][0]] | row->mask_bits[self->step_ends[step][1]];
}

/* These two return how many moves close no mill, and raise @exit to the best of the others. */
static inline guint
weigh_steps (const MillsRow *row,
             const MillsShapes *sets,
             const guint32 *changes,
             guint column,
             MillsEntry *exit)
{
  const MillsSet men = row->men[column];
  const MillsSteps steps = mills_steps_between (men, MILLS_ALL_POINTS ^ row->waiting ^ men);
  MillsSteps closing = steps & mills_steps_closing (men);
  const guint n_quiet = mills_steps_count (steps ^ closing);

  while (closing != 0)
    {
      const guint32 moved = sets->sets[column] ^ changes[mills_steps_pop (&closing)];

      *exit = MAX (*exit, row->removals[mills_shapes_rank (sets, moved)]);
    }

  return n_quiet;
}

static guint
weigh_flights (const MillsRow *row, const MillsShapes *sets, guint column, MillsEntry *exit)
{
  const MillsSet men = row->men[column];
  const MillsSet empty = MILLS_ALL_POINTS ^ row->waiting ^ men;
  guint n_quiet = MILLS_MIN_MEN * mills_bits_count (empty);

  for (MillsSet origins = men; origins != 0;)
    {
      const guint from = mills_bits_pop (&origins);
      MillsSet closer = mills_bits_closers (men ^ MILLS_BIT (from)) & empty;

      if (closer != 0)
        {
          const guint32 moved =
              sets->sets[column] ^ row->mask_bits[from] ^ row->mask_bits[mills_bits_pop (&closer)];

          *exit = MAX (*exit, row->removals[mills_shapes_rank (sets, moved)]);
          n_quiet--;
        }
    }

  return n_quiet;
}

static void
defer_exit (const Side *mover, const MillsRow *row, guint32 mask, MillsEntry entry)
{
  const Exit exit = { mask, -entry - (entry > 0) };
  gpointer *exits = &mover->exits->pdata[row->index];

  if (*exits == NULL)
    *exits = g_array_new (FALSE, FALSE, sizeof exit);
  g_array_append_val (*exits, exit);
  mark_due (get_due_rows (mover->opponent, (MillsEntry) exit.reply), row->index);
}

/* Returns whether the position is won at once, which is left to the caller to store. */
static inline gboolean
open_position (const Side *mover, const MillsRow *row, guint column, guint n_quiet, MillsEntry exit)
{
  const gboolean is_won = exit == MILLS_ENTRY_WIN (1);
  /* No step loses sooner than that, so such a removal never decides the distance. */
  const gboolean exit_counts = exit > MILLS_ENTRY_LOSS (1);

  mover->open_moves[row->index * mover->opponent->table->layout.row_size + column] =
      is_won ? 0 : n_quiet + exit_counts;
  if (G_UNLIKELY (n_quiet + exit_counts == 0))
    decide (mover, row, row->men[column], exit);
  if (G_UNLIKELY (exit_counts & !is_won & (exit != MILLS_ENTRY_DRAW)))
    defer_exit (mover, row, mover->table->layout.rows->sets[column], exit);
  return is_won;
}

static gboolean
start_plain_row (guint index, gpointer scratch, gpointer user_data)
{
  const Side *mover = ((const MillsRetrograde *) user_data)->mover;
  const MillsLayout *layout = &mover->opponent->table->layout;
  MillsPlainRow *plain = scratch;
  MillsRow *row = plain->row;

  mills_row_select (row, layout->rows, index);
  mills_row_list_men (row, mover->table->layout.rows, layout->row_size);
  for (guint column = 0; column < layout->row_size; column++)
    {
      MillsEntry exit;
      guint n_quiet;

      if (!mills_plain_row_weigh (plain, row->men[column], row->waiting, &n_quiet, &exit))
        return FALSE;
      if (open_position (mover, row, column, n_quiet, exit))
        decide (mover, row, row->men[column], exit);
    }
  return TRUE;
}

static gboolean
start_row (guint index, gpointer scratch, gpointer user_data)
{
  const MillsRetrograde *self = user_data;
  const Side *mover = self->mover;
  const MillsShapes *sets = mover->table->layout.rows;
  const MillsLayout *layout = &mover->opponent->table->layout;

  guint32 changes[MILLS_N_STEPS];
  MillsRow *row = scratch;
  guint n_won = 0;

  mills_row_select (row, layout->rows, index);
  mills_row_list_men (row, sets, layout->row_size);
  mills_row_value_removals (row, sets, layout->row_size, self->after_removal);
  list_mask_changes (self, row, changes);

  for (guint column = 0; column < layout->row_size; column++)
    {
      MillsEntry exit = MILLS_ENTRY_LOSS (0);
      const guint n_quiet = sets->n_men == MILLS_MIN_MEN
                                ? weigh_flights (row, sets, column, &exit)
                                : weigh_steps (row, sets, changes, column, &exit);

      row->masks[n_won] = row->men[column];
      n_won += open_position (mover, row, column, n_quiet, exit);
    }

  for (guint i = 0; i < n_won; i++)
    decide (mover, row, row->masks[i], MILLS_ENTRY_WIN (1));
  return TRUE;
}

/* The positions of one row as a pass counts off their moves. */
typedef struct
{
  const MillsShapes *sets;
  guint8 *open_moves;
  guint8 kept; /* all bits before a win, and none before a loss, which decides at once */
  guint32 *decided;
  guint n_decided;
} Tally;

static inline void
count_off (Tally *tally, guint32 mask)
{
  guint8 *open_moves = &tally->open_moves[mills_shapes_rank (tally->sets, mask)];
  const guint8 before = *open_moves;
  const guint8 after = (before - (before != 0)) & tally->kept;

  *open_moves = after;
  tally->decided[tally->n_decided] = mask;
  tally->n_decided += (before != 0) & (after == 0);
}

/* Had a man in a mill just moved, he would have taken one, so only the others are taken back. */
static inline void
take_back_steps (Tally *tally, const MillsRow *row, const guint32 *changes, guint32 mask)
{
  const MillsSet men = mills_row_get_men (row, mask);
  const MillsSet empty = MILLS_ALL_POINTS ^ row->waiting ^ men;

  for (MillsSteps steps = mills_steps_between (men & ~mills_bits_closers (men), empty); steps != 0;)
    count_off (tally, mask ^ changes[mills_steps_pop (&steps)]);
}

/* The same for flights, and for any rules. */
static inline void
take_back_moves (Tally *tally, const MillsRow *row, MillsRules rules, guint32 mask)
{
  const MillsPosition position = { .men = { mills_row_get_men (row, mask), row->waiting },
                                   .rules = rules };
  const MillsSet men = position.men[MILLS_WHITE];

  for (MillsSet loose = men & ~mills_board_get_closers (mills_rules_get_board (rules), men);
       loose != 0;)
    {
      const guint point = mills_bits_pop (&loose);

      for (MillsSet origins = mills_position_get_targets (&position, MILLS_WHITE, point);
           origins != 0;)
        count_off (tally, mask ^ row->mask_bits[point] ^ row->mask_bits[mills_bits_pop (&origins)]);
    }
}

static MillsEntry
get_result_of_pass (const MillsRetrograde *self)
{
  if (self->reply == MILLS_ENTRY_WIN (OVERFLOW_DISTANCE))
    return MILLS_ENTRY_LOSS (OVERFLOW_DISTANCE);
  if (self->reply >= MILLS_ENTRY_LOSS (MILLS_LAST_DISTANCE) && self->reply < 0)
    return MILLS_ENTRY_WIN (OVERFLOW_DISTANCE);
  return mills_entry_before_step (self->mover->table->key.metric, self->reply);
}

static gboolean
pass_over_row (guint index, gpointer scratch, gpointer user_data)
{
  const MillsRetrograde *self = user_data;
  const Side *mover = self->mover;
  const MillsTable *replies = mover->opponent->table;
  const MillsEntry reply = self->reply;
  const MillsEntry result = get_result_of_pass (self);
  const GArray *exits = mover->exits->pdata[index];
  guint8 *is_due = &get_due_rows (mover->opponent, reply)[index];
  MillsEntry *first = mills_table_get_row (replies, index);
  const MillsEntry *end = first + replies->layout.row_size;
  MillsRow *row = scratch;
  Tally tally = { mover->table->layout.rows, &mover->open_moves[index * replies->layout.row_size],
                  reply > 0 ? G_MAXUINT8 : 0, row->masks, 0 };
  guint32 changes[MILLS_N_STEPS];

  if (!*is_due)
    return TRUE;

  *is_due = FALSE;
  mills_row_select (row, replies->layout.rows, index);
  list_mask_changes (self, row, changes);

  for (MillsEntry *entry = first; (entry = memchr (entry, reply, end - entry)) != NULL; entry++)
    {
      if (tally.sets->n_men > MILLS_MIN_MEN && mills_rules_are_standard (self->rules))
        take_back_steps (&tally, row, changes, tally.sets->sets[entry - first]);
      else
        take_back_moves (&tally, row, self->rules, tally.sets->sets[entry - first]);
      if (mills_entry_get_distance (reply) == OVERFLOW_DISTANCE)
        *entry = (MillsEntry) (2 * reply);
    }

  for (guint i = 0; exits != NULL && i < exits->len; i++)
    if (g_array_index (exits, Exit, i).reply == reply)
      count_off (&tally, g_array_index (exits, Exit, i).mask);

  for (guint i = 0; i < tally.n_decided; i++)
    decide (mover, row, mills_row_get_men (row, tally.decided[i]), result);
  return TRUE;
}

static gpointer
new_row (gpointer user_data)
{
  const MillsRetrograde *self = user_data;

  return mills_row_new (self->mover->opponent->table->layout.row_size);
}

static gpointer
new_plain_row (gpointer user_data)
{
  const MillsRetrograde *self = user_data;

  return mills_plain_row_new (self->tablebase, self->mover->table->key,
                              self->mover->opponent->table->layout.row_size);
}

static const MillsItemWork start_work = { new_row, (GDestroyNotify) mills_row_free, start_row };
static const MillsItemWork plain_start_work = { new_plain_row,
                                                (GDestroyNotify) mills_plain_row_free,
                                                start_plain_row };
static const MillsItemWork pass_work = { new_row, (GDestroyNotify) mills_row_free, pass_over_row };

static gboolean
visit_rows (MillsRetrograde *self, const MillsItemWork *work, const MillsTableJob *job)
{
  const MillsLayout *layout = &self->mover->opponent->table->layout;

  return mills_table_job_run (job, work, layout->rows->n_shapes, layout->row_size, self);
}

gboolean
mills_retrograde_start (MillsRetrograde *self,
                        const MillsTable *table,
                        const MillsTable *after_removal,
                        const MillsTableJob *job)
{
  self->mover = &self->sides[table != self->sides[0].table];
  self->after_removal = after_removal;
  memset (table->entries, MILLS_ENTRY_DRAW, table->size);
  return visit_rows (self, mills_rules_are_standard (self->rules) ? &start_work : &plain_start_work,
                     job);
}

static gboolean
is_due (const Side *side, MillsEntry entry)
{
  return memchr (get_due_rows (side, entry), TRUE, side->table->layout.rows->n_shapes) != NULL;
}

static gboolean
is_due_anywhere (const MillsRetrograde *self, MillsEntry entry)
{
  return is_due (&self->sides[0], entry) || is_due (self->sides[0].opponent, entry);
}

static gboolean
run_pass (MillsRetrograde *self, MillsEntry reply, guint number, const MillsTableJob *job)
{
  const MillsTableJob pass = mills_table_job_slice (job, number / (number + HALFWAY_PASSES),
                                                    (number + 1) / (number + 1 + HALFWAY_PASSES));

  self->reply = reply;
  for (guint i = 0; i < self->n_sides; i++)
    {
      const MillsTableJob half = mills_table_job_slice (&pass, i / 2.0, (i + 1) / 2.0);

      self->mover = &self->sides[i];
      if (is_due (self->mover->opponent, reply) && !visit_rows (self, &pass_work, &half))
        return FALSE;
    }

  return TRUE;
}

gboolean
mills_retrograde_finish (MillsRetrograde *self, const MillsTableJob *job)
{
  for (guint round = 0;
       round < OVERFLOW_DISTANCE || is_due_anywhere (self, MILLS_ENTRY_WIN (OVERFLOW_DISTANCE)) ||
       is_due_anywhere (self, MILLS_ENTRY_LOSS (OVERFLOW_DISTANCE));
       round++)
    if (!run_pass (self, MILLS_ENTRY_LOSS (MIN (round, OVERFLOW_DISTANCE)), 2 * round, job) ||
        !run_pass (self, MILLS_ENTRY_WIN (MIN (round + 1, OVERFLOW_DISTANCE)), 2 * round + 1, job))
      return FALSE;

  return TRUE;
}

static void
free_exits (gpointer exits)
{
  if (exits != NULL)
    g_array_unref (exits);
}

static void
side_init (Side *side, MillsTable *table, Side *opponent, const MillsTable *replies)
{
  side->table = table;
  side->opponent = opponent;
  side->is_due = g_malloc0_n (256, table->layout.rows->n_shapes);
  side->open_moves = mills_table_alloc (replies->size);
  side->exits = g_ptr_array_new_with_free_func (free_exits);
  g_ptr_array_set_size (side->exits, (int) replies->layout.rows->n_shapes);
}

MillsRetrograde *
mills_retrograde_new (MillsTablebase *tablebase, MillsTable *first, MillsTable *second)
{
  MillsRetrograde *self = g_new0 (MillsRetrograde, 1);

  self->tablebase = tablebase;
  self->rules = first->key.rules;
  self->n_sides = second != NULL ? 2 : 1;
  side_init (&self->sides[0], first, &self->sides[self->n_sides - 1],
             second != NULL ? second : first);
  if (second != NULL)
    side_init (&self->sides[1], second, &self->sides[0], first);

  for (guint from = 0; from < MILLS_N_POINTS; from++)
    for (MillsSet targets = mills_bits_neighbors (MILLS_BIT (from)); targets != 0;)
      {
        const guint to = mills_bits_pop (&targets);
        MillsSteps step = mills_steps_between (MILLS_BIT (from), MILLS_BIT (to));
        guint8 *ends = self->step_ends[mills_steps_pop (&step)];

        ends[0] = from;
        ends[1] = to;
      }

  return self;
}

void
mills_retrograde_free (MillsRetrograde *self)
{
  for (guint i = 0; i < self->n_sides; i++)
    {
      g_free (self->sides[i].is_due);
      g_free (self->sides[i].open_moves);
      g_ptr_array_unref (self->sides[i].exits);
    }
  g_free (self);
}
