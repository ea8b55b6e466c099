/* SPDX-License-Identifier: MIT */

/* The successors come from the plain move generator, of which the solver of the standard game
 * knows nothing. */

#include "mills-table-verify.h"

#include <stdatomic.h>

#include "core/tsr-i18n.h"
#include "mills-table.h"
#include "puzzles/mills/engine/mills-lookup.h"
#include "puzzles/mills/engine/tables/mills-table-scope.h"

/* A sample takes about as long as to work through this many entries. */
#define SAMPLE_SIZE (MILLS_BLOCK_SIZE / 4)

typedef struct
{
  MillsTablebase *tablebase;
  MillsTableKey key;
  guint64 seed;
  atomic_uint n_compared;
  atomic_bool is_inconsistent;
} Sampling;

MillsPosition
mills_table_draw_position (MillsTableKey key, TsrRandom *random)
{
  MillsPosition position = { .hand = { key.own_hand, key.other_hand }, .rules = key.rules };

  for (guint n_placed = 0; n_placed < (guint) key.own + key.other;)
    {
      const MillsSet point =
          MILLS_BIT (tsr_random_below (random, mills_rules_get_board (key.rules)->n_points));

      if (((position.men[MILLS_WHITE] | position.men[MILLS_BLACK]) & point) == 0)
        position.men[n_placed++ < key.own ? MILLS_WHITE : MILLS_BLACK] |= point;
    }

  return position;
}

static gboolean
compare_sample (guint sample, gpointer scratch, gpointer user_data)
{
  Sampling *sampling = user_data;
  TsrRandom random = tsr_random_seeded (sampling->seed, sample);
  const MillsPosition position = mills_table_draw_position (sampling->key, &random);
  const MillsNode node = mills_node_from_position (&position);
  MillsLookup lookup;
  MillsEntry entry;

  if (mills_lookup_init (&lookup, sampling->tablebase, &position, sampling->key.metric) &&
      mills_tablebase_probe (sampling->tablebase, &node, sampling->key.metric, &entry))
    {
      sampling->n_compared++;
      if (entry != lookup.best)
        sampling->is_inconsistent = TRUE;
    }
  return TRUE;
}

static void
add_fault (MillsVerification *self, MillsFault fault)
{
  g_array_append_val (self->faults, fault);
}

/* Takes @opened, which is NULL if the table did not even open. */
static void
check_file (MillsVerification *self,
            MillsTableFile *opened,
            MillsFault fault,
            const MillsTableJob *job)
{
  g_autoptr (MillsTableFile) file = opened;

  self->n_tables++;
  if (file != NULL && mills_table_check_blocks (file, job))
    self->n_blocks += file->n_blocks;
  else if (file == NULL || mills_table_file_is_damaged (file))
    add_fault (self, fault);
}

static gboolean
check_files (MillsVerification *self,
             MillsTablebase *tablebase,
             const GArray *keys,
             const MillsTableJob *job)
{
  double total = 1, done = 0;

  for (guint i = 0; i < keys->len; i++)
    total += (double) mills_table_key_count_entries (g_array_index (keys, MillsTableKey, i));

  for (guint i = 0; i < keys->len && mills_table_job_go_on (job); i++)
    {
      const MillsTableKey key = g_array_index (keys, MillsTableKey, i);
      const double size = (double) mills_table_key_count_entries (key);
      const MillsTableJob part = mills_table_job_slice (job, done / total, (done + size) / total);
      g_autofree char *path = mills_tablebase_dup_path (tablebase, key);
      GBytes *page = mills_tablebase_get_from_book (tablebase, key);

      if (mills_tablebase_has_in_folder (tablebase, key))
        check_file (self, mills_table_file_open (key, path),
                    (MillsFault){ MILLS_FAULT_UNREADABLE, key, FALSE }, &part);
      if (mills_tablebase_is_due_in_book (tablebase, key))
        check_file (self, page != NULL ? mills_table_file_new (key, page) : NULL,
                    (MillsFault){ MILLS_FAULT_UNREADABLE, key, TRUE }, &part);
      done += size;
    }

  return mills_table_job_go_on (job);
}

/* For any rules. */
static GArray *
list_stored_keys (MillsTablebase *tablebase)
{
  GArray *stored = g_array_new (FALSE, FALSE, sizeof (MillsTableKey));
  MillsRules rules;

  for (guint index = 0; index < MILLS_N_RULES; index++)
    if (mills_rules_get_nth (index, &rules))
      {
        g_autoptr (GArray) keys = mills_table_scope_list (mills_table_scope_whole (rules));

        for (guint i = 0; i < keys->len; i++)
          {
            const MillsTableKey key = g_array_index (keys, MillsTableKey, i);

            if (mills_tablebase_has (tablebase, key) ||
                mills_tablebase_is_due_in_book (tablebase, key))
              g_array_append_val (stored, key);
          }
      }
  return stored;
}

gboolean
mills_tables_verify (MillsTablebase *tablebase,
                     guint n_samples,
                     guint64 seed,
                     const MillsTableJob *job,
                     MillsVerification *verification)
{
  static const MillsItemWork work = { .visit = compare_sample };
  const MillsTableJob checking = mills_table_job_slice (job, 0, 0.5);
  const MillsTableJob comparing = mills_table_job_slice (job, 0.5, 1);
  g_autoptr (GArray) keys = list_stored_keys (tablebase);

  *verification = (MillsVerification){ .faults = g_array_new (FALSE, FALSE, sizeof (MillsFault)) };
  mills_table_job_report (job, 0, _ ("Checking the tables"));
  if (!check_files (verification, tablebase, keys, &checking))
    return FALSE;
  if (verification->faults->len > 0)
    return TRUE;

  for (guint i = 0; i < keys->len; i++)
    {
      const MillsTableJob part =
          mills_table_job_slice (&comparing, (double) i / keys->len, (i + 1.0) / keys->len);
      Sampling sampling = { tablebase, g_array_index (keys, MillsTableKey, i),
                            tsr_hash_mix (seed) + i };

      if (!mills_table_job_run (&part, &work, n_samples, SAMPLE_SIZE, &sampling))
        return FALSE;
      verification->n_positions += sampling.n_compared;
      if (sampling.is_inconsistent)
        add_fault (verification,
                   (MillsFault){ MILLS_FAULT_INCONSISTENT, sampling.key,
                                 !mills_tablebase_has_in_folder (tablebase, sampling.key) });
    }

  return TRUE;
}

void
mills_verification_clear (MillsVerification *self)
{
  g_clear_pointer (&self->faults, g_array_unref);
}
