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
} FragmentState;

/* What becomes of the new cell: it and the fragments in @joined make up @fragment. */
typedef struct
{
  guint joined;
  guint apart;
  Fragment fragment;
} Move;

/* A state after a move, with gaps in its numbers. */
typedef struct
{
  guint present;
  Fragment fragments[N_SLOTS];
  guint apart[N_SLOTS]; /* a bit for each earlier fragment */
} Outcome;

static void
unpack (const PartitionBorder *self, const guint64 *key, FragmentState *state)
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

/* FALSE if @move cuts a fragment off. */
static inline gboolean
apply (const PartitionBorder *self, const FragmentState *state, const Move *move, Outcome *outcome)
{
  const guint64 kept = self->open & ~PARTITION_POSITION (self->position);
  const guint own = state->n_fragments + 1;

  outcome->present = ((1U << own) - 2) & ~move->joined;
  for (guint rest = outcome->present; rest != 0; rest &= rest - 1)
    {
      const guint number = __builtin_ctz (rest);

      outcome->fragments[number] = state->fragments[number];
      outcome->fragments[number].positions &= kept;
      outcome->apart[number] = state->apart[number] & outcome->present;
      if (outcome->fragments[number].positions == 0)
        return FALSE;
    }
  if (move->fragment.size == self->target.size)
    return TRUE;

  outcome->fragments[own] = move->fragment;
  outcome->fragments[own].positions &= self->open;
  outcome->apart[own] = move->apart & outcome->present;
  outcome->present |= 1U << own;
  return outcome->fragments[own].positions != 0;
}

static inline gboolean
may_join_any (const PartitionBorder *self, const Outcome *outcome, guint a, guint others)
{
  for (others &= ~outcome->apart[a]; others != 0; others &= others - 1)
    {
      const guint b = __builtin_ctz (others);

      if (!(outcome->apart[b] >> a & 1) &&
          could_join (self, &outcome->fragments[a], &outcome->fragments[b]))
        return TRUE;
    }
  return FALSE;
}

/* Fragments of which no two can join need a group each. */
static inline gboolean
has_groups_enough (const PartitionBorder *self, const Outcome *outcome)
{
  const guint size = self->target.size;
  guint n_cells = self->n_cells_ahead;
  guint n_cells_at_most = 0;
  guint n_cells_needed = 0;
  guint separate = 0;

  for (guint rest = outcome->present; rest != 0; rest &= rest - 1)
    {
      const guint number = __builtin_ctz (rest);
      const guint is_large = 2 * outcome->fragments[number].size >= size;

      n_cells += outcome->fragments[number].size;
      n_cells_at_most += size;
      n_cells_needed += is_large * size;
      separate |= is_large << number;
    }

  for (guint rest = outcome->present & ~separate;
       rest != 0 && n_cells_at_most > n_cells && n_cells_needed <= n_cells; rest &= rest - 1)
    if (may_join_any (self, outcome, __builtin_ctz (rest), separate))
      n_cells_at_most -= size;
    else
      {
        separate |= rest & -rest;
        n_cells_needed += size;
      }
  return n_cells_needed <= n_cells;
}

static inline void
forget_needless_bans (const PartitionBorder *self, Outcome *outcome)
{
  for (guint as = outcome->present; as != 0; as &= as - 1)
    {
      const guint a = __builtin_ctz (as);

      for (guint bs = outcome->apart[a]; bs != 0; bs &= bs - 1)
        if (!could_join (self, &outcome->fragments[a], &outcome->fragments[__builtin_ctz (bs)]))
          outcome->apart[a] &= ~(bs & -bs);
    }
}

static inline void
pack (const PartitionBorder *self, const Outcome *outcome, gboolean mirror, guint64 *key)
{
  guint64 positions[N_SLOTS];
  guint8 starting_at[PARTITION_BORDER_MAX_WIDTH];
  guint8 in_order[N_SLOTS];
  guint8 rank[N_SLOTS];
  guint apart[N_SLOTS];
  guint64 starts = 0;
  guint64 labels = 0;
  guint n_fragments = 0;
  guint offset;

  for (guint rest = outcome->present; rest != 0; rest &= rest - 1)
    {
      const guint number = __builtin_ctz (rest);

      positions[number] =
          partition_border_orient (self, outcome->fragments[number].positions, mirror);
      starts |= positions[number] & -positions[number];
      starting_at[__builtin_ctzll (positions[number]) / 4] = number;
    }
  for (; starts != 0; starts &= starts - 1, n_fragments++)
    {
      const guint number = starting_at[__builtin_ctzll (starts) / 4];

      in_order[n_fragments] = number;
      rank[number] = n_fragments;
      apart[n_fragments] = 0;
      labels += positions[number] * (n_fragments + 1);
    }
  for (guint a = 0; a < n_fragments; a++)
    for (guint bs = outcome->apart[in_order[a]]; bs != 0; bs &= bs - 1)
      {
        const guint b = rank[__builtin_ctz (bs)];

        apart[MAX (a, b)] |= 1U << MIN (a, b);
      }

  offset = partition_border_write_labels (self, labels, key);
  for (guint i = 0; i < n_fragments; i++)
    {
      const Fragment *fragment = &outcome->fragments[in_order[i]];
      const guint64 rest = (guint64) apart[i] << self->sum_bits | fragment->sum;

      partition_key_write (key, &offset, self->size_bits + self->sum_bits + i,
                           rest << self->size_bits | fragment->size);
    }
}

/* Sets @key to the state after @move. FALSE if that is a dead end. */
static gboolean
follow (const PartitionBorder *self, const FragmentState *state, const Move *move, guint64 *key)
{
  Outcome outcome;

  if (!partition_border_can_finish (self, move->fragment.size, move->fragment.sum) ||
      !apply (self, state, move, &outcome) || !has_groups_enough (self, &outcome))
    return FALSE;

  forget_needless_bans (self, &outcome);
  pack (self, &outcome, FALSE, key);
  if (self->can_mirror)
    {
      PartitionBorderKey mirrored;

      pack (self, &outcome, TRUE, mirrored);
      partition_border_keep_lesser (self, key, mirrored);
    }
  return TRUE;
}

static inline guint
get_all_apart (const FragmentState *state, guint number)
{
  guint apart = state->apart[number];

  for (guint later = number + 1; later <= state->n_fragments; later++)
    apart |= (state->apart[later] >> number & 1) << later;
  return apart;
}

static inline Move
join (Move move, const FragmentState *state, guint number)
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
  FragmentState state;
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
    n_successors += follow (self, &state, &moves[i], successors[n_successors]);
  return n_successors;
}

static guint
count_key_bits (const PartitionBorder *self)
{
  return self->width * (self->size_bits + self->sum_bits) + self->width * (self->width - 1) / 2;
}

const PartitionBorderRules partition_fragment_rules = { count_key_bits, expand };
