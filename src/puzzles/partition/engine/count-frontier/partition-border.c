/* SPDX-License-Identifier: MIT */

#include "partition-border.h"

#include "puzzles/partition/engine/parts/partition-words.h"

static guint
get_digit (const PartitionField *field, guint step)
{
  return field->digits[partition_field_sweep (field, step)];
}

static guint
find_symmetric_end (const PartitionField *field, guint width)
{
  for (guint end = width * (field->n_sites / (width + 2) - 2); end > 0; end -= width)
    for (guint i = 0; i < width / 2; i++)
      if (get_digit (field, end - width + i) != get_digit (field, end - 1 - i))
        return end;
  return 0;
}

void
partition_border_init (PartitionBorder *self,
                       const PartitionField *field,
                       const PartitionBorderRules *rules,
                       PartitionBorderKey start)
{
  const guint width = partition_field_get_width (field);
  const PartitionTarget target = { field->target.size,
                                   field->target.sum - field->target.size * field->lowest };

  *self = (PartitionBorder){
    .field = field,
    .rules = rules,
    .width = width,
    .lowest_digit = field->lowest,
    .spread = field->highest - field->lowest,
    .target = target,
    .size_bits = g_bit_storage (target.size - 1),
    .sum_bits = target.sum > 0 ? g_bit_storage (target.sum) : 0,
    .symmetric_from = find_symmetric_end (field, width),
    .n_cells_ahead = field->n_cells,
  };
  self->key_words = (1 + 4 * width + rules->count_key_bits (self) + 63) / 64;

  for (guint i = 0; i < self->key_words; i++)
    start[i] = i == 0 ? PARTITION_KEY_MARK : 0;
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
  self->digit = get_digit (self->field, step);
  if (self->digit != PARTITION_HOLE)
    {
      self->digit -= self->lowest_digit;
      self->n_cells_ahead--;
    }

  self->can_mirror = self->n_steps % self->width == 0 && self->n_steps >= self->symmetric_from;
  self->open = 0;
  for (guint position = 0; position < self->width; position++)
    if (get_digit (self->field,
                   line_start + position + (position <= self->position ? self->width : 0)) !=
        PARTITION_HOLE)
      self->open |= PARTITION_POSITION (position);
  if (self->position + 1 < self->width && get_digit (self->field, step + 1) != PARTITION_HOLE)
    self->open |= PARTITION_POSITION (self->position);
  return TRUE;
}

guint
partition_border_expand (const PartitionBorder *self,
                         const guint64 *key,
                         PartitionBorderKey *successors)
{
  if (self->digit != PARTITION_HOLE)
    return self->rules->expand (self, key, successors);

  partition_words_copy (successors[0], key, self->key_words);
  return 1;
}

void
partition_border_keep_lesser (const PartitionBorder *self, guint64 *key, const guint64 *other)
{
  guint i = 0;

  while (i + 1 < self->key_words && key[i] == other[i])
    i++;
  if (other[i] < key[i])
    partition_words_copy (key, other, self->key_words);
}
