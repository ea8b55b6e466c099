/* SPDX-License-Identifier: MIT */

/* Each group starts at the first free cell and grows by Redelmeier's method. Unlike
 * partition-groups.c, this looks at what a half-grown group leaves over, which is what makes large
 * groups feasible. */

#include "partition-growth.h"

#include "partition-block.h"
#include "partition-words.h"

#define FREE (PARTITION_NO_GROUP - 1)
#define FLOODED (PARTITION_NO_GROUP - 2)
#define N_DIGITS 10
#define WORK_BATCH 32768
#define STEP_WORK 8
#define FLOOD_WORK 4
#define BATCHES_PER_REPORT 256
/* A pocket that is larger than this, and than two groups, is not worth measuring. */
#define LARGE_POCKET 1024

typedef struct
{
  guint32 cell;
  guint32 earlier; /* the cell's `place` in the queue of an earlier group */
} Entry;

/* The choice of one cell, from the queue of its group. */
typedef struct
{
  guint32 start; /* of the queue */
  guint32 first; /* of this level's choices */
  guint32 next;
  guint32 end;
  guint32 lack : 31;   /* what the group lacks of the target's sum */
  guint32 has_cut : 1; /* whether the group may have cut the free cells apart */
} GrowthLevel;

typedef struct
{
  guint size;
  guint sum;
  gboolean is_whole;    /* FALSE if it was too large to measure */
  gboolean has_refused; /* it holds a cell that the group has passed over */
  gboolean has_open;    /* it holds a cell that the group can still take */
} Pocket;

typedef struct
{
  const PartitionGrid *grid;
  PartitionTarget target;
  TsrBudget *budget;
  PartitionVisitFunc visit;
  PartitionBoundFunc on_bound;
  gpointer user_data;
  guint32 *labels;
  guint32 *place; /* 1 + a cell's last place in the queue, or 0 */
  guint32 *flooded;
  guint n_flooded;
  Entry *queue;
  guint32 *taken_from; /* where each entry was before it was chosen */
  GrowthLevel *levels;
  guint depth;
  guint n_free[N_DIGITS];
  guint64 n_found;
  guint work;
  guint n_batches;
  gboolean is_over;
} Growth;

static void
report (Growth *self)
{
  double fraction = 0;
  double share = 1;

  for (guint depth = 0; depth < MIN (self->depth, 64); depth++)
    {
      /* The first choice at a level leaves the most to choose from, about half of it all. */
      const guint n_done = self->levels[depth].next - 1 - self->levels[depth].first;

      for (guint i = 0; i < MIN (n_done, 64); i++)
        fraction += share /= 2;
      if (self->levels[depth].next < self->levels[depth].end)
        share /= 2;
    }
  tsr_budget_report (self->budget, fraction, NULL);

  if (self->on_bound != NULL)
    {
      mpz_t bound;

      mpz_init (bound);
      partition_words_to_number (&self->n_found, 1, bound);
      self->on_bound (bound, self->user_data);
      mpz_clear (bound);
    }
}

static inline void
spend (Growth *self, guint units)
{
  self->work += units;
  if (G_LIKELY (self->work < WORK_BATCH))
    return;
  if (!tsr_budget_spend (self->budget, self->work))
    self->is_over = TRUE;
  if (++self->n_batches % BATCHES_PER_REPORT == 0)
    report (self);
  self->work = 0;
}

/* Whether @n_cells of the free cells, wherever they are, can add up to @sum. */
static gboolean
can_add_up (const Growth *self, guint n_cells, int sum)
{
  int least = 0;
  int most = 0;

  for (guint digit = 0, left = n_cells; left > 0 && digit < N_DIGITS; digit++)
    {
      least += digit * MIN (left, self->n_free[digit]);
      left -= MIN (left, self->n_free[digit]);
    }
  for (guint digit = N_DIGITS - 1, left = n_cells; left > 0 && digit > 0; digit--)
    {
      most += digit * MIN (left, self->n_free[digit]);
      left -= MIN (left, self->n_free[digit]);
    }
  return least <= sum && sum <= most;
}

/* FALSE if the free neighbours of @cell are joined to each other just around it. */
static gboolean
may_cut (const Growth *self, guint cell)
{
  static const int ring[8][2] = { { -1, 0 }, { -1, 1 }, { 0, 1 },  { 1, 1 },
                                  { 1, 0 },  { 1, -1 }, { 0, -1 }, { -1, -1 } };
  const PartitionGrid *grid = self->grid;
  gboolean is_free[8];
  int n_arcs = 0;

  for (guint i = 0; i < 8; i++)
    {
      const guint row = cell / grid->columns + ring[i][0];
      const guint column = cell % grid->columns + ring[i][1];

      is_free[i] = row < grid->rows && column < grid->columns &&
                   self->labels[row * grid->columns + column] == FREE;
    }
  for (guint i = 0; i < 8; i += 2)
    n_arcs += is_free[i] && !(is_free[i + 1] && is_free[(i + 2) % 8]);
  return n_arcs > 1;
}

/* Marks the free cells around @seed as flooded, unless there are over @limit. */
static Pocket
flood (Growth *self, guint seed, guint limit, const GrowthLevel *level)
{
  const guint start = self->n_flooded;
  Pocket pocket = { 0 };

  self->labels[seed] = FLOODED;
  self->flooded[self->n_flooded++] = seed;
  while (start + pocket.size < self->n_flooded && pocket.size < limit && !self->is_over)
    {
      const guint cell = self->flooded[start + pocket.size++];
      guint neighbors[4];
      const guint n_neighbors = partition_grid_get_neighbors (self->grid, cell, neighbors);

      pocket.sum += self->grid->cells[cell];
      pocket.has_open |= self->place[cell] > level->next;
      pocket.has_refused |= self->place[cell] > level->start && self->place[cell] <= level->next;
      for (guint side = 0; side < n_neighbors; side++)
        if (self->labels[neighbors[side]] == FREE)
          {
            self->labels[neighbors[side]] = FLOODED;
            self->flooded[self->n_flooded++] = neighbors[side];
          }
      spend (self, FLOOD_WORK);
    }
  pocket.is_whole = start + pocket.size == self->n_flooded;
  return pocket;
}

/* Labels the flooded cells from the one at @start on. */
static void
label_flooded (Growth *self, guint start, guint32 label)
{
  for (guint i = start; i < self->n_flooded; i++)
    self->labels[self->flooded[i]] = label;
}

static void
drain (Growth *self, guint start)
{
  label_flooded (self, start, FREE);
  self->n_flooded = start;
}

/* Whether the group, with @n_left more cells, can leave whole groups in each pocket beside it. */
static gboolean
pockets_can_fit (Growth *self, GrowthLevel *level, guint n_left)
{
  const PartitionTarget target = self->target;
  guint n_pockets = 0;
  guint n_owed = 0;
  guint sum_owed = 0;
  gboolean fits = TRUE;

  for (guint i = level->start; i < level->end && fits && !self->is_over; i++)
    if (self->labels[self->queue[i].cell] == FREE)
      {
        const guint start = self->n_flooded;
        const Pocket pocket =
            flood (self, self->queue[i].cell, MAX (LARGE_POCKET, 2 * target.size), level);

        n_pockets++;
        if (!pocket.is_whole)
          {
            drain (self, start);
            continue;
          }
        n_owed += pocket.size % target.size;
        if (pocket.size < target.size)
          {
            sum_owed += pocket.sum;
            fits = !pocket.has_refused;
          }
        else if (!pocket.has_open || n_left == 0)
          fits = pocket.size % target.size == 0 &&
                 pocket.sum == pocket.size / target.size * target.sum;
        fits = fits && n_owed <= n_left && sum_owed <= level->lack;
      }
  drain (self, 0);
  level->has_cut = n_pockets > 1;
  return fits;
}

static guint
find_free_cell (Growth *self, guint cell)
{
  const guint start = cell;

  while (self->labels[cell] != FREE)
    cell++;
  spend (self, (cell - start) / 4);
  return cell;
}

static void
enqueue (Growth *self, GrowthLevel *level, guint cell)
{
  self->queue[level->end++] = (Entry){ cell, self->place[cell] };
  self->place[cell] = level->end;
}

static void
dequeue (Growth *self, guint start, guint end)
{
  while (end-- > start)
    self->place[self->queue[end].cell] = self->queue[end].earlier;
}

/* The last group is all that is left, if that is connected. */
static void
finish (Growth *self, guint seed, const GrowthLevel *level)
{
  if (flood (self, seed, G_MAXUINT, level).size == self->target.size)
    {
      self->n_found++;
      if (self->visit != NULL)
        {
          label_flooded (self, 0, self->grid->groups - 1);
          self->is_over |= !self->visit (self->labels, self->user_data);
        }
    }
  drain (self, 0);
}

/* Sets up @level, which follows @n_groups whole groups. It has no choices if they are all but one.
 */
static void
start_group (Growth *self, GrowthLevel *level, guint n_groups, guint last_root)
{
  const guint root = find_free_cell (self, last_root);

  *level = (GrowthLevel){ level->end, level->end, level->end, level->end, self->target.sum, FALSE };
  if (n_groups + 1 == self->grid->groups)
    finish (self, root, level);
  else
    enqueue (self, level, root);
}

static void
swap_entries (Growth *self, guint a, guint b)
{
  const Entry entry = self->queue[a];

  self->queue[a] = self->queue[b];
  self->queue[b] = entry;
  self->place[self->queue[a].cell] = a + 1;
  self->place[self->queue[b].cell] = b + 1;
}

/* Taking cells in reading order leaves the rest in one compact piece, and so finds a first solution
 * on grids where going by the queue would get lost among dead ends. */
static guint
take_next (Growth *self, GrowthLevel *level)
{
  guint first = level->next;

  for (guint i = level->next + 1; i < level->end; i++)
    if (self->queue[i].cell < self->queue[first].cell)
      first = i;
  spend (self, (level->end - level->next) / 4);
  self->taken_from[level->next] = first;
  swap_entries (self, level->next, first);
  return self->queue[level->next++].cell;
}

static void
retreat (Growth *self)
{
  const GrowthLevel *level = &self->levels[--self->depth];
  const guint cell = self->queue[level->next - 1].cell;

  for (guint i = level[1].next; i-- > level[1].first;)
    swap_entries (self, i, self->taken_from[i]);
  dequeue (self, level->end, level[1].end);
  self->labels[cell] = FREE;
  self->n_free[self->grid->cells[cell]]++;
}

/* Tries the next cell of the deepest level, and adds a level unless that is a dead end. */
static void
advance (Growth *self)
{
  GrowthLevel *level = &self->levels[self->depth];
  const guint cell = take_next (self, level);
  const guint digit = self->grid->cells[cell];
  const guint group = self->depth / self->target.size;
  const guint n_left = (group + 1) * self->target.size - self->depth - 1;
  guint neighbors[4];
  guint n_neighbors;

  self->n_free[digit]--;
  if (!can_add_up (self, n_left, (int) level->lack - (int) digit))
    {
      self->n_free[digit]++;
      return;
    }

  self->labels[cell] = group;
  self->depth++;
  level[1] = level[0];
  level++;
  level->first = level->next;
  level->lack -= digit;
  n_neighbors = partition_grid_get_neighbors (self->grid, cell, neighbors);
  for (guint side = 0; side < n_neighbors; side++)
    if (self->labels[neighbors[side]] == FREE && self->place[neighbors[side]] <= level->start)
      enqueue (self, level, neighbors[side]);

  if ((level->has_cut || may_cut (self, cell)) && !pockets_can_fit (self, level, n_left))
    retreat (self);
  else if (n_left == 0)
    start_group (self, level, group + 1, self->queue[level->start].cell);
}

static PartitionOutcome
search (Growth *self)
{
  const gsize n_cells = partition_grid_count_cells (self->grid);
  g_auto (PartitionBlock) cells = { 0 };
  g_auto (PartitionBlock) queue = { 0 };
  g_auto (PartitionBlock) swaps = { 0 };
  g_auto (PartitionBlock) levels = { 0 };
  gsize n_levels;

  if (!partition_grid_get_target (self->grid, &self->target))
    return PARTITION_NONE;

  /* The first cell of a group queues itself and two more, and any other at most three. */
  n_levels = (gsize) (self->grid->groups - 1) * self->target.size + 1;
  self->labels = partition_block_init (&cells, self->budget, 3 * n_cells * sizeof (guint32));
  self->queue = partition_block_init (&queue, self->budget, 3 * n_levels * sizeof (Entry));
  self->taken_from = partition_block_init (&swaps, self->budget, 3 * n_levels * sizeof (guint32));
  self->levels = partition_block_init (&levels, self->budget, n_levels * sizeof (GrowthLevel));
  if (self->labels == NULL || self->queue == NULL || self->taken_from == NULL ||
      self->levels == NULL)
    return PARTITION_STOPPED;
  self->place = self->labels + n_cells;
  self->flooded = self->place + n_cells;

  for (guint cell = 0; cell < n_cells; cell++)
    {
      const guint digit = self->grid->cells[cell];

      self->labels[cell] = digit == PARTITION_HOLE ? PARTITION_NO_GROUP : FREE;
      if (digit != PARTITION_HOLE)
        self->n_free[digit]++;
      spend (self, 1);
      if (self->is_over)
        return PARTITION_STOPPED;
    }

  start_group (self, self->levels, 0, 0);
  while (!self->is_over)
    {
      if (self->levels[self->depth].next < self->levels[self->depth].end)
        advance (self);
      else if (self->depth > 0)
        retreat (self);
      else
        return self->n_found > 0 ? PARTITION_SOLVED : PARTITION_NONE;
      spend (self, STEP_WORK);
    }
  return tsr_budget_get_stop (self->budget) == TSR_STOP_NONE ? PARTITION_SOLVED : PARTITION_STOPPED;
}

PartitionOutcome
partition_growth_list (const PartitionGrid *grid,
                       TsrBudget *budget,
                       PartitionVisitFunc visit,
                       gpointer user_data)
{
  Growth self = { .grid = grid, .budget = budget, .visit = visit, .user_data = user_data };

  return search (&self);
}

PartitionOutcome
partition_growth_count (const PartitionGrid *grid,
                        TsrBudget *budget,
                        PartitionBoundFunc on_bound,
                        gpointer user_data,
                        mpz_t count)
{
  Growth self = { .grid = grid, .budget = budget, .on_bound = on_bound, .user_data = user_data };
  const PartitionOutcome outcome = search (&self);

  partition_words_to_number (&self.n_found, 1, count);
  return outcome;
}
