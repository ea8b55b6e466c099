/* SPDX-License-Identifier: MIT */

#pragma once

#include "puzzles/partition/engine/parts/partition-field.h"

G_BEGIN_DECLS

/* The border of a sweep is its last line of cells, and a fragment is a connected part of an
 * unfinished group. A state of the border is all that the cells ahead need to know of a partial
 * solution. Its key starts with a mark, so that it is never 0, and a label of four bits for each
 * position: 0 for a hole or a finished group, or else the number of its fragment, by first
 * appearance. The rest depends on the rules. */

#define PARTITION_BORDER_MAX_WIDTH 15
#define PARTITION_BORDER_MAX_SUCCESSORS 4
#define PARTITION_MAX_COLORS PARTITION_BORDER_MAX_SUCCESSORS
#define PARTITION_KEY_MARK G_GUINT64_CONSTANT (1)
#define PARTITION_POSITION(n) (G_GUINT64_CONSTANT (1) << 4 * (n))

/* Room for the longest key, and a word that writing it spills into. */
typedef guint64 PartitionBorderKey[13];
typedef struct _PartitionBorder PartitionBorder;

typedef struct
{
  guint (*count_key_bits) (const PartitionBorder *self); /* after the labels */
  guint (*expand) (const PartitionBorder *self, const guint64 *key, PartitionBorderKey *successors);
} PartitionBorderRules;

/* For any number of groups. It leaves open which fragments will make up a group. */
extern const PartitionBorderRules partition_fragment_rules;
/* For up to PARTITION_MAX_COLORS groups. It settles each cell's group at once. */
extern const PartitionBorderRules partition_color_rules;

struct _PartitionBorder
{
  const PartitionField *field;
  const PartitionBorderRules *rules;
  guint width;
  guint key_words;
  guint lowest_digit;
  guint spread; /* digits and sums count from the lowest digit, up to this */
  PartitionTarget target;
  guint size_bits;
  guint sum_bits;
  guint symmetric_from; /* the step from which all lines read the same both ways */

  /* The cell that the border is moving over. */
  guint n_steps;
  guint position;
  guint digit;
  guint n_cells_ahead;
  guint64 open;        /* the positions that will have a neighbour ahead */
  gboolean can_mirror; /* whether a state and its mirror image have the same future */
};

/* @field is no wider than the limit. Sets @start to the state with no fragments. */
void partition_border_init (PartitionBorder *self,
                            const PartitionField *field,
                            const PartitionBorderRules *rules,
                            PartitionBorderKey start);
/* Moves on to the next cell. FALSE when there is none. */
gboolean partition_border_step (PartitionBorder *self);
/* Returns how many states follow @key. */
guint partition_border_expand (const PartitionBorder *self,
                               const guint64 *key,
                               PartitionBorderKey *successors);

/* Replaces @key by @other if that comes first, to choose between mirror images. */
void partition_border_keep_lesser (const PartitionBorder *self, guint64 *key, const guint64 *other);

static inline guint64
partition_border_orient (const PartitionBorder *self, guint64 positions, gboolean mirror)
{
  const guint64 low_halves = G_MAXUINT64 / 255;
  guint64 swapped;

  if (!mirror)
    return positions;
  swapped = GUINT64_SWAP_LE_BE (positions);
  return ((swapped & low_halves) << 4 | (swapped >> 4 & low_halves)) >> 4 * (16 - self->width);
}

static inline gboolean
partition_border_can_finish (const PartitionBorder *self, guint size, guint sum)
{
  return size <= self->target.size && sum <= self->target.sum &&
         self->target.sum - sum <= (self->target.size - size) * self->spread;
}

static inline guint64
partition_key_read (const guint64 *key, guint *offset, guint n_bits)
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
partition_key_write (guint64 *key, guint *offset, guint n_bits, guint64 bits)
{
  const guint word = *offset / 64;
  const guint shift = *offset % 64;

  key[word] |= bits << shift;
  key[word + 1] = bits >> 1 >> (63 - shift);
  *offset += n_bits;
}

/* Starts @key, and returns the offset at which to write the rest. */
static inline guint
partition_border_write_labels (const PartitionBorder *self, guint64 labels, guint64 *key)
{
  key[0] = PARTITION_KEY_MARK | labels << 1;
  for (guint i = 1; i < self->key_words; i++)
    key[i] = 0;
  return 1 + 4 * self->width;
}

/* The positions in @labels of the fragment with @number. */
static inline guint64
partition_labels_find (guint64 labels, guint number)
{
  const guint64 ones = G_MAXUINT64 / 15;
  guint64 differs = labels ^ ones * number;

  differs |= differs >> 2;
  return ~(differs | differs >> 1) & ones;
}

G_END_DECLS
