/* SPDX-License-Identifier: MIT */

/* A state has the size and sum of each fragment, and which fragments have met without joining, and
 * so never may. After the labels, its key has each fragment's size, its sum and a bit for each
 * earlier fragment that it must stay apart from. */

#include "partition-border.h"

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

static void
unpack (const PartitionBorder *self, const guint64 *key, State *state)
{
  guint offset = 1;
  guint64 rest;

  state->labels = partition_key_read (key, &offset, 4 * self->width);
  state->n_fragments = 0;
  for (rest = state->labels; rest != 0;)
    {
      const guint number = ++state->n_fragments;
      const guint64 bits =
          partition_key_read (key, &offset, self->size_bits + self->sum_bits + number - 1);
      Fragment *fragment = &state->fragments[number];

      fragment->positions = partition_labels_find (state->labels, number);
      fragment->size = bits & ((1U << self->size_bits) - 1);
      fragment->sum = bits >> self->size_bits & ((1U << self->sum_bits) - 1);
      state->apart[number] = bits >> (self->size_bits + self->sum_bits) << 1;
      rest &= ~(fragment->positions * 15);
    }
}

/* Forgetting that two fragments must stay apart, once they could not join anyway, makes many
 * states one. A path between them needs a cell ahead of each position from one to the other. */
static inline gboolean
could_join (const PartitionBorder *self, const Fragment *a, const Fragment *b)
{
  const guint64 newest = PARTITION_POSITION (self->position);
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
  const guint64 kept = self->open & ~PARTITION_POSITION (self->position);
  const guint own = state->n_fragments + 1;
  const gboolean is_finished = move->fragment.size == self->target.size;
  Fragment fragments[N_SLOTS];
  guint8 starting_at[PARTITION_BORDER_MAX_WIDTH];
  guint8 renumbered[N_SLOTS + 1];
  guint apart[N_SLOTS];
  guint64 starts = 0;
  guint64 labels = 0;
  guint offset;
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

  offset = partition_border_write_labels (self, labels, key);
  for (guint number = 1; starts != 0; starts &= starts - 1, number++)
    {
      const Fragment *fragment = &fragments[starting_at[__builtin_ctzll (starts) / 4]];
      const guint64 bits = ((guint64) apart[number] << self->sum_bits | fragment->sum)
                               << self->size_bits |
                           fragment->size;

      partition_key_write (key, &offset, self->size_bits + self->sum_bits + number - 1, bits);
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

static guint
expand (const PartitionBorder *self, const guint64 *key, PartitionBorderKey *successors)
{
  Move moves[PARTITION_BORDER_MAX_SUCCESSORS];
  guint n_moves = 0;
  guint n_successors = 0;
  State state;
  guint above;
  guint before;
  Move alone;

  unpack (self, key, &state);
  above = state.labels >> 4 * self->position & 15;
  before = self->position > 0 ? state.labels >> 4 * (self->position - 1) & 15 : NONE;
  alone = (Move){ 0,
                  1U << above | 1U << before,
                  { PARTITION_POSITION (self->position), 1, self->digit } };

  /* A fragment that has no other way forward must take the cell. */
  if (above == NONE || state.fragments[above].positions != PARTITION_POSITION (self->position))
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
    if (partition_border_can_finish (self, moves[i].fragment.size, moves[i].fragment.sum) &&
        pack (self, &state, &moves[i], successors[n_successors]))
      n_successors++;
  return n_successors;
}

static guint
count_key_bits (const PartitionBorder *self)
{
  return self->width * (self->size_bits + self->sum_bits) + self->width * (self->width - 1) / 2;
}

const PartitionBorderRules partition_fragment_rules = { count_key_bits, expand };
