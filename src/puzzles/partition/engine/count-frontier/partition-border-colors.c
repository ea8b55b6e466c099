/* SPDX-License-Identifier: MIT */

/* A state has a colour for each fragment, and the size and sum of each colour, which is one
 * unfinished group. With few large groups that makes far fewer states than a size and sum for each
 * fragment. After the labels, its key has the fragments' colours, numbered by first appearance, and
 * then the colours' sizes and sums. */

#include "partition-border.h"

#define COLOR_BITS 2
#define NO_COLOR G_MAXUINT

typedef struct
{
  guint n_fragments;
  guint n_colors;
  guint64 positions[PARTITION_BORDER_MAX_WIDTH + 1];
  guint8 colors[PARTITION_BORDER_MAX_WIDTH + 1];
  guint sizes[PARTITION_MAX_COLORS];
  guint sums[PARTITION_MAX_COLORS];
} ColorState;

static void
unpack (const PartitionBorder *self, const guint64 *key, ColorState *state)
{
  guint offset = 1;
  const guint64 labels = partition_key_read (key, &offset, 4 * self->width);
  guint64 colors = partition_key_read (key, &offset, COLOR_BITS * self->width);

  *state = (ColorState){ 0 };
  for (guint64 rest = labels; rest != 0; colors >>= COLOR_BITS)
    {
      const guint i = state->n_fragments++;

      state->positions[i] = partition_labels_find (labels, i + 1);
      state->colors[i] = colors % (1 << COLOR_BITS);
      state->n_colors = MAX (state->n_colors, state->colors[i] + 1U);
      rest &= ~(state->positions[i] * 15);
    }
  for (guint color = 0; color < state->n_colors; color++)
    {
      const guint64 bits = partition_key_read (key, &offset, self->size_bits + self->sum_bits);

      state->sizes[color] = bits & ((1U << self->size_bits) - 1);
      state->sums[color] = bits >> self->size_bits;
    }
}

/* Gives @color to the new cell. FALSE if that cuts off a fragment of any group. */
static gboolean
paint (const PartitionBorder *self, ColorState *state, guint color)
{
  const guint64 here = PARTITION_POSITION (self->position);
  const gboolean is_finished = ++state->sizes[color] == self->target.size;
  guint64 own = here;
  guint n_kept = 0;

  state->sums[color] += self->digit;
  if (!partition_border_can_finish (self, state->sizes[color], state->sums[color]))
    return FALSE;

  for (guint i = 0; i < state->n_fragments; i++)
    {
      const guint64 positions = state->positions[i];

      if (state->colors[i] == color && (positions & (here | here >> 4)) != 0)
        {
          own |= positions;
          continue;
        }
      if ((positions & self->open & ~here) == 0 || (state->colors[i] == color && is_finished))
        return FALSE;
      state->positions[n_kept] = positions & self->open & ~here;
      state->colors[n_kept++] = state->colors[i];
    }

  state->positions[n_kept] = own & self->open;
  state->colors[n_kept] = color;
  state->n_fragments = n_kept + !is_finished;
  return is_finished || state->positions[n_kept] != 0;
}

static void
pack (const PartitionBorder *self, const ColorState *state, gboolean mirror, guint64 *key)
{
  guint renumbered[PARTITION_MAX_COLORS] = { NO_COLOR, NO_COLOR, NO_COLOR, NO_COLOR };
  guint64 positions[PARTITION_BORDER_MAX_WIDTH];
  guint8 in_order[PARTITION_MAX_COLORS];
  guint8 starting_at[PARTITION_BORDER_MAX_WIDTH];
  guint64 starts = 0;
  guint64 labels = 0;
  guint64 colors = 0;
  guint n_colors = 0;
  guint offset;

  for (guint i = 0; i < state->n_fragments; i++)
    {
      positions[i] = partition_border_orient (self, state->positions[i], mirror);
      starts |= positions[i] & -positions[i];
      starting_at[__builtin_ctzll (positions[i]) / 4] = i;
    }
  for (guint number = 0; starts != 0; starts &= starts - 1, number++)
    {
      const guint i = starting_at[__builtin_ctzll (starts) / 4];
      const guint color = state->colors[i];

      if (renumbered[color] == NO_COLOR)
        {
          in_order[n_colors] = color;
          renumbered[color] = n_colors++;
        }
      labels += positions[i] * (number + 1);
      colors |= (guint64) renumbered[color] << COLOR_BITS * number;
    }

  offset = partition_border_write_labels (self, labels, key);
  partition_key_write (key, &offset, COLOR_BITS * self->width, colors);
  for (guint i = 0; i < n_colors; i++)
    partition_key_write (key, &offset, self->size_bits + self->sum_bits,
                         (guint64) state->sums[in_order[i]] << self->size_bits |
                             state->sizes[in_order[i]]);
}

static guint
expand (const PartitionBorder *self, const guint64 *key, PartitionBorderKey *successors)
{
  guint n_cells = self->n_cells_ahead + 1;
  guint n_successors = 0;
  guint n_choices;
  ColorState state;

  unpack (self, key, &state);
  for (guint color = 0; color < state.n_colors; color++)
    n_cells += state.sizes[color];
  n_choices = state.n_colors + (n_cells > state.n_colors * self->target.size);

  for (guint color = 0; color < n_choices; color++)
    {
      ColorState next = state;

      if (!paint (self, &next, color))
        continue;
      pack (self, &next, FALSE, successors[n_successors]);
      if (self->can_mirror)
        {
          PartitionBorderKey mirrored;

          pack (self, &next, TRUE, mirrored);
          partition_border_keep_lesser (self, successors[n_successors], mirrored);
        }
      n_successors++;
    }
  return n_successors;
}

static guint
count_key_bits (const PartitionBorder *self)
{
  return self->width * COLOR_BITS + self->field->groups * (self->size_bits + self->sum_bits);
}

const PartitionBorderRules partition_color_rules = { count_key_bits, expand };
