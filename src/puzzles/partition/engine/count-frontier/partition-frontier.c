/* SPDX-License-Identifier: MIT */

#include "partition-frontier.h"

#include "core/jobs/tsr-parallel.h"
#include "partition-state-table.h"
#include "puzzles/partition/engine/parts/partition-words.h"

#define SLOTS_PER_SPEND 1024
#define SLOT_WORK 128
#define STATES_PER_THREAD 4096

typedef struct
{
  const PartitionBorder *border;
  const PartitionStateTable *from;
  PartitionStateTable *to;
  int next_shard;
} Advance;

static gboolean
expand_shard (const Advance *self, const PartitionShard *shard, PartitionStateTableWriter *writer)
{
  const PartitionStateTable *from = self->from;
  const guint64 *entry = shard->entries;
  PartitionBorderKey successors[PARTITION_BORDER_MAX_SUCCESSORS];

  for (gsize slot = 0; slot < shard->n_slots; slot++, entry += from->key_words + from->count_words)
    {
      const guint n_successors =
          entry[0] != 0 ? partition_border_expand (self->border, entry, successors) : 0;

      for (guint i = 0; i < n_successors; i++)
        if (!partition_state_table_writer_add (writer, successors[i], entry + from->key_words,
                                               from->count_words))
          return FALSE;
      if (slot % SLOTS_PER_SPEND == 0 &&
          !tsr_budget_spend (from->budget,
                             SLOT_WORK * MIN (shard->n_slots - slot, SLOTS_PER_SPEND)))
        return FALSE;
    }
  return TRUE;
}

static void
run_worker (guint worker, gpointer user_data)
{
  Advance *self = user_data;
  g_auto (PartitionStateTableWriter) writer = { 0 };
  int shard;

  if (!partition_state_table_writer_init (&writer, self->to))
    return;
  while ((shard = g_atomic_int_add (&self->next_shard, 1)) < 1 << self->from->shard_bits)
    if (!expand_shard (self, &self->from->shards[shard], &writer))
      return;
  partition_state_table_writer_flush (&writer);
}

/* The table after @from, which is incomplete if the budget has stopped. */
static PartitionStateTable *
advance (const PartitionBorder *border, const PartitionStateTable *from)
{
  const gsize n_states = partition_state_table_get_size (from);
  const guint n_workers =
      CLAMP (n_states / STATES_PER_THREAD, 1, tsr_budget_get_threads (from->budget));

  for (guint count_words = from->count_words;; count_words++)
    {
      g_autoptr (PartitionStateTable) to = partition_state_table_new (
          from->key_words, count_words, n_states, border->n_steps, from->budget);
      Advance self = { border, from, to, 0 };

      tsr_parallel_run (n_workers, run_worker, &self);
      if (!to->has_overflowed)
        return g_steal_pointer (&to);
    }
}

static PartitionStateTable *
start (const PartitionBorder *border, const guint64 *key, TsrBudget *budget)
{
  PartitionStateTable *table = partition_state_table_new (border->key_words, 1, 1, 0, budget);
  g_auto (PartitionStateTableWriter) writer = { 0 };
  const guint64 one = 1;

  if (partition_state_table_writer_init (&writer, table) &&
      partition_state_table_writer_add (&writer, key, &one, 1))
    partition_state_table_writer_flush (&writer);
  return table;
}

/* After the last cell, only the state with no fragments can be left. */
static void
read_count (const PartitionStateTable *table, mpz_t count)
{
  for (guint i = 0; i < 1U << table->shard_bits; i++)
    {
      const guint64 *entry = table->shards[i].entries;

      for (gsize slot = 0; slot < table->shards[i].n_slots;
           slot++, entry += table->key_words + table->count_words)
        if (entry[0] != 0)
          partition_words_to_number (entry + table->key_words, table->count_words, count);
    }
}

gboolean
partition_frontier_fits (const PartitionField *field)
{
  return field->marks == NULL && partition_field_get_width (field) <= PARTITION_BORDER_MAX_WIDTH;
}

PartitionOutcome
partition_frontier_count (const PartitionField *field,
                          const PartitionBorderRules *rules,
                          TsrBudget *budget,
                          mpz_t count)
{
  g_autoptr (PartitionStateTable) table = NULL;
  PartitionBorder border;
  PartitionBorderKey key;

  mpz_set_ui (count, 0);
  partition_border_init (&border, field, rules, key);
  table = start (&border, key, budget);
  while (tsr_budget_get_stop (budget) == TSR_STOP_NONE)
    {
      PartitionStateTable *next;

      if (partition_state_table_get_size (table) == 0)
        return PARTITION_NONE;
      if (!partition_border_step (&border))
        {
          read_count (table, count);
          return PARTITION_SOLVED;
        }

      next = advance (&border, table);
      partition_state_table_free (table);
      table = next;
      tsr_budget_report (budget, 1 - (double) border.n_cells_ahead / field->n_cells, NULL);
    }
  return PARTITION_STOPPED;
}
