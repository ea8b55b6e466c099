/* SPDX-License-Identifier: MIT */

/* A key starts with four bits for each position: 0 for a hole or a finished group, or else the
 * number of its fragment, by first appearance. Then come each fragment's size, its sum and a bit
 * for each earlier fragment that it must stay apart from. */

#include "partition-border.h"

#include "partition-sweep.h"

#define MARK (G_GUINT64_CONSTANT (1))
#define POSITION(n) (G_GUINT64_CONSTANT (1) << 4 * (n))
#define NONE 0
#define N_SLOTS (PARTITION_BORDER_MAX_WIDTH + 2)

typedef struct
{
  guint64 positions;
  guint size;
  guint sum;
} Fragment;

/* Fragments are numbered from 1. */
typedef struct
{
  guint64 labels;
  guint n_fragments;
  guint n_open_cells;
  Fragment fragments[N_SLOTS];
  guint apart[N_SLOTS]; /* a bit for each earlier fragment */
} State;

/* What becomes of the new cell: it and the fragments in @joined make up @fragment. */
typedef struct
{
  guint joined;
  guint apart;
  Fragment fragment;
} Move;

static inline guint64
read_bits (const guint64 *key, guint *offset, guint n_bits)
{
  const guint word = *offset / 64;
  const guint shift = *offset % 64;
  guint64 bits = key[word] >> shift;

  if (shift + n_bits > 64)
    bits |= key[word + 1] << (64 - shift);
  *offset += n_bits;
  return bits & ~(G_MAXUINT64 << n_bits);
}

static inline void
write_bits (guint64 *key, guint *offset, guint n_bits, guint64 bits)
{
  const guint word = *offset / 64;
  const guint shift = *offset % 64;

  key[word] |= bits << shift;
  key[word + 1] = bits >> 1 >> (63 - shift);
  *offset += n_bits;
}

static void
unpack (const PartitionBorder *self, const guint64 *key, State *state)
{
  const guint64 ones = (POSITION (self->width) - 1) / 15;
  guint offset = 1;
  guint64 rest;

  state->labels = read_bits (key, &offset, 4 * self->width);
  state->n_fragments = 0;
  state->n_open_cells = 0;
  for (rest = state->labels; rest != 0;)
    {
      const guint number = ++state->n_fragments;
      const guint64 bits = read_bits (key, &offset, self->size_bits + self->sum_bits + number - 1);
      Fragment *fragment = &state->fragments[number];
      guint64 differs = state->labels ^ ones * number;

      differs |= differs >> 2;
      fragment->positions = ~(differs | differs >> 1) & ones;
      fragment->size = bits & ((1U << self->size_bits) - 1);
      fragment->sum = bits >> self->size_bits & ((1U << self->sum_bits) - 1);
      state->apart[number] = bits >> (self->size_bits + self->sum_bits) << 1;
      state->n_open_cells += fragment->size;
      rest &= ~(fragment->positions * 15);
    }
}

/* Forgetting that two fragments must stay apart, once they could not join anyway, makes many
 * states one. A path between them needs a cell ahead of each position from one to the other. */
static inline gboolean
could_join (const PartitionBorder *self, const Fragment *a, const Fragment *b)
{
  const guint64 newest = POSITION (self->position);
  guint64 reach = a->positions | (a->positions & newest) << 4;
  const guint64 goal = b->positions | (b->positions & newest) << 4;

  if (a->sum + b->sum > self->target.sum)
    return FALSE;
  for (guint size = a->size + b->size + 1; size <= self->target.size; size++)
    {
      if (reach & goal)
        return TRUE;
      reach |= reach << 4 | reach >> 4;
    }
  return FALSE;
}

/* Packs the state after @move. FALSE if it is a dead end. */
static gboolean
pack (const PartitionBorder *self, const State *state, const Move *move, guint64 *key)
{
  const guint64 kept = self->open & ~POSITION (self->position);
  const guint own = state->n_fragments + 1;
  const gboolean is_finished = move->fragment.size == self->target.size;
  Fragment fragments[N_SLOTS];
  guint8 starting_at[PARTITION_BORDER_MAX_WIDTH];
  guint8 renumbered[N_SLOTS + 1];
  guint apart[N_SLOTS];
  guint64 starts = 0;
  guint64 labels = 0;
  guint offset = 1 + 4 * self->width;
  guint n_fragments = 0;
  guint n_large = 0;
  guint n_cells = self->n_cells_ahead;
  guint present = 0;

  for (guint number = 1; number <= own; number++)
    {
      Fragment *fragment = &fragments[number];

      if (number == own ? is_finished : (move->joined >> number & 1) != 0)
        continue;
      *fragment = number == own ? move->fragment : state->fragments[number];
      fragment->positions &= number == own ? self->open : kept;
      if (fragment->positions == 0)
        return FALSE;
      starts |= fragment->positions & -fragment->positions;
      starting_at[__builtin_ctzll (fragment->positions) / 4] = number;
      present |= 1U << number;
      n_large += 2 * fragment->size >= self->target.size;
      n_cells += fragment->size;
    }
  if (n_large * self->target.size > n_cells)
    return FALSE;

  for (guint64 rest = starts; rest != 0; rest &= rest - 1)
    {
      const guint number = starting_at[__builtin_ctzll (rest) / 4];

      renumbered[number] = ++n_fragments;
      apart[n_fragments] = 0;
      labels += fragments[number].positions * n_fragments;
    }

  for (guint as = present; as != 0; as &= as - 1)
    {
      const guint a = __builtin_ctz (as);

      for (guint bs = (a == own ? move->apart : state->apart[a]) & present; bs != 0; bs &= bs - 1)
        {
          const guint b = __builtin_ctz (bs);

          if (could_join (self, &fragments[a], &fragments[b]))
            apart[MAX (renumbered[a], renumbered[b])] |=
                1U << (MIN (renumbered[a], renumbered[b]) - 1);
        }
    }

  for (guint i = 1; i < self->key_words; i++)
    key[i] = 0;
  key[0] = MARK | labels << 1;
  for (guint number = 1; starts != 0; starts &= starts - 1, number++)
    {
      const Fragment *fragment = &fragments[starting_at[__builtin_ctzll (starts) / 4]];
      const guint64 bits = ((guint64) apart[number] << self->sum_bits | fragment->sum)
                               << self->size_bits |
                           fragment->size;

      write_bits (key, &offset, self->size_bits + self->sum_bits + number - 1, bits);
    }
  return TRUE;
}

static inline guint
get_all_apart (const State *state, guint number)
{
  guint apart = state->apart[number];

  for (guint later = number + 1; later <= state->n_fragments; later++)
    apart |= (state->apart[later] >> number & 1) << later;
  return apart;
}

static inline Move
join (Move move, const State *state, guint number)
{
  move.joined |= 1U << number;
  move.apart |= get_all_apart (state, number);
  move.fragment.positions |= state->fragments[number].positions;
  move.fragment.size += state->fragments[number].size;
  move.fragment.sum += state->fragments[number].sum;
  return move;
}

static inline gboolean
can_reach_target (const PartitionBorder *self, const Fragment *fragment)
{
  return fragment->size <= self->target.size && fragment->sum <= self->target.sum &&
         self->target.sum - fragment->sum <= (self->target.size - fragment->size) * self->spread;
}

guint
partition_border_expand (const PartitionBorder *self,
                         const guint64 *key,
                         PartitionBorderKey *successors)
{
  Move moves[PARTITION_BORDER_MAX_SUCCESSORS];
  guint n_moves = 0;
  guint n_successors = 0;
  State state;
  guint above;
  guint before;
  Move alone;

  if (self->digit == PARTITION_HOLE)
    {
      for (guint i = 0; i < self->key_words; i++)
        successors[0][i] = key[i];
      return 1;
    }

  unpack (self, key, &state);
  above = state.labels >> 4 * self->position & 15;
  before = self->position > 0 ? state.labels >> 4 * (self->position - 1) & 15 : NONE;
  alone = (Move){ 0, 1U << above | 1U << before, { POSITION (self->position), 1, self->digit } };

  /* A fragment that has no other way forward must take the cell. */
  if (above == NONE || state.fragments[above].positions != POSITION (self->position))
    {
      moves[n_moves++] = alone;
      if (before != NONE && before != above)
        moves[n_moves++] = join (alone, &state, before);
    }
  if (above != NONE)
    {
      const Move down = join (alone, &state, above);

      moves[n_moves++] = down;
      if (before != NONE && before != above &&
          !(state.apart[MAX (above, before)] >> MIN (above, before) & 1))
        moves[n_moves++] = join (down, &state, before);
    }

  for (guint i = 0; i < n_moves; i++)
    if (can_reach_target (self, &moves[i].fragment) &&
        pack (self, &state, &moves[i], successors[n_successors]))
      n_successors++;
  return n_successors;
}

void
partition_border_init (PartitionBorder *self,
                       const PartitionGrid *grid,
                       PartitionTarget target,
                       PartitionBorderKey start)
{
  const guint width = partition_sweep_get_width (grid);
  guint lowest = 9;
  guint highest = 0;
  guint n_bits;

  for (guint cell = 0; cell < partition_grid_count_cells (grid); cell++)
    if (grid->cells[cell] != PARTITION_HOLE)
      {
        lowest = MIN (lowest, grid->cells[cell]);
        highest = MAX (highest, grid->cells[cell]);
      }
  target.sum -= target.size * lowest;

  *self = (PartitionBorder){
    .grid = grid,
    .width = width,
    .lowest_digit = lowest,
    .spread = highest - lowest,
    .target = target,
    .size_bits = g_bit_storage (target.size - 1),
    .sum_bits = target.sum > 0 ? g_bit_storage (target.sum) : 0,
    .n_cells_ahead = target.size * grid->groups,
  };
  n_bits = 1 + width * (4 + self->size_bits + self->sum_bits) + width * (width - 1) / 2;
  self->key_words = (n_bits + 63) / 64;

  for (guint i = 0; i < self->key_words; i++)
    start[i] = i == 0 ? MARK : 0;
}

gboolean
partition_border_step (PartitionBorder *self)
{
  const guint step = self->n_steps;
  const guint line_start = step - step % self->width;

  if (self->n_cells_ahead == 0)
    return FALSE;

  self->n_steps++;
  self->position = step % self->width;
  self->digit = partition_sweep_get_digit (self->grid, step);
  if (self->digit != PARTITION_HOLE)
    {
      self->digit -= self->lowest_digit;
      self->n_cells_ahead--;
    }

  self->open = 0;
  for (guint position = 0; position < self->width; position++)
    if (partition_sweep_get_digit (
            self->grid, line_start + position + (position <= self->position ? self->width : 0)) !=
        PARTITION_HOLE)
      self->open |= POSITION (position);
  if (self->position + 1 < self->width &&
      partition_sweep_get_digit (self->grid, step + 1) != PARTITION_HOLE)
    self->open |= POSITION (self->position);
  return TRUE;
}
