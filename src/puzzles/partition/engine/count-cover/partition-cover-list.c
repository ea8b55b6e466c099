/* SPDX-License-Identifier: MIT */

/* Most of a search leads nowhere, and it meets the same cells left again and again. So it records
 * the choices that did lead to solutions, and the next time just plays them back. When the record
 * is full it starts a new one, which changes the speed but never the order. */

#include "partition-cache.h"
#include "partition-cover-search.h"
#include "partition-cover.h"
#include "partition-labeller.h"

#define MAX_MEMORY (96 * TSR_MIB)
#define VISIT_WORK 8

/* A node is one of these, or its place in the record. There it has its number of choices, and then
 * for each the tile and the node that follows. */
enum
{
  NODE_DEAD,
  NODE_SOLVED,
  NODE_UNRECORDED,
  FIRST_PLACE,
};

typedef struct
{
  const PartitionTiles *tiles;
  PartitionCoverSearch *search;
  PartitionVisitFunc visit;
  gpointer user_data;
  PartitionLabeller *labeller;
  const guint64 **stack;
  guint n_labelled;
  gboolean has_enough;

  gsize share; /* of memory, for each of the cache and the record */
  PartitionCache *cache;
  PartitionBlock record;
  gsize record_length;
  guint n_restarts;
  PartitionBlock *followers; /* for each depth, the nodes after the choices that led somewhere */
} Lister;

static inline void
put_down (Lister *self, guint depth, const guint64 *tile)
{
  self->stack[depth] = tile;
  self->n_labelled = MIN (self->n_labelled, depth);
}

static void
visit_solution (Lister *self)
{
  const guint32 *labels = partition_labeller_update (self->labeller, self->stack, self->n_labelled);

  self->n_labelled = self->tiles->grid.groups;
  self->has_enough = !self->visit (labels, self->user_data);
  self->search->is_over |= self->has_enough;
  partition_cover_search_spend (self->search,
                                VISIT_WORK * (self->n_labelled + self->tiles->n_words));
}

static void
play_back (Lister *self, guint depth, guint64 node)
{
  const guint n_words = self->tiles->n_words;
  const guint64 *word = (const guint64 *) self->record.data + node;

  for (guint64 n_choices = *word++; n_choices > 0 && !self->search->is_over;
       n_choices--, word += n_words + 1)
    {
      put_down (self, depth, word);
      if (word[n_words] == NODE_SOLVED)
        visit_solution (self);
      else
        play_back (self, depth + 1, word[n_words]);
    }
}

static void
restart_record (Lister *self)
{
  g_clear_pointer (&self->cache, partition_cache_free);
  self->cache = partition_cache_new (self->tiles->n_words, 1, self->share, self->search->budget);
  self->record_length = FIRST_PLACE;
  self->n_restarts++;
}

/* The record can move only here, when no playback is going on. */
static guint64
record (Lister *self, const guint64 *choices, const guint64 *followers, gsize n_choices)
{
  const guint n_words = self->tiles->n_words;
  const gsize node = self->record_length;
  const gsize length = node + 1 + n_choices * (n_words + 1);
  guint64 *word;

  if (!partition_block_try_grow (&self->record, self->search->budget, length * sizeof (guint64),
                                 self->share))
    {
      restart_record (self);
      return NODE_UNRECORDED;
    }

  self->record_length = length;
  word = (guint64 *) self->record.data + node;
  *word++ = n_choices;
  for (gsize i = 0; i < n_choices; i++, word += n_words + 1)
    {
      partition_words_copy (word, choices + i * n_words, n_words);
      word[n_words] = followers[i];
    }
  return node;
}

static guint64 explore (Lister *self, guint depth, const guint64 *tile);

static guint64
try_choices (Lister *self, guint depth)
{
  PartitionCoverSearch *search = self->search;
  PartitionFork *fork = &search->forks[depth];
  PartitionBlock *followers = &self->followers[depth];
  const guint n_restarts = self->n_restarts;
  gboolean can_record = partition_block_try_grow (followers, search->budget,
                                                  fork->n_choices * sizeof (guint64), G_MAXSIZE);
  gsize n_live = 0;

  for (; fork->n_tried < fork->n_choices && !search->is_over; fork->n_tried++)
    {
      const guint64 *choice = partition_cover_search_get_choice (search, depth, fork->n_tried);
      guint64 node;

      put_down (self, depth, choice);
      node = explore (self, depth + 1, choice);
      if (node == NODE_DEAD)
        continue;

      can_record = can_record && node != NODE_UNRECORDED;
      if (can_record)
        {
          partition_words_copy (partition_cover_search_get_choice (search, depth, n_live), choice,
                                self->tiles->n_words);
          ((guint64 *) followers->data)[n_live] = node;
        }
      n_live++;
    }

  if (n_live == 0)
    return NODE_DEAD;
  if (!can_record || n_restarts != self->n_restarts)
    return NODE_UNRECORDED;
  return record (self, fork->choices.data, followers->data, n_live);
}

static guint64
explore (Lister *self, guint depth, const guint64 *tile)
{
  static const guint64 solved = NODE_SOLVED;
  PartitionCoverSearch *search = self->search;
  const guint64 *left = search->forks[depth].left;
  const guint64 work_before = search->work;
  guint64 node;

  if (!partition_cover_search_enter (search, depth, tile))
    return NODE_DEAD;
  if (partition_cache_lookup (self->cache, left, &node))
    {
      g_assert (node == NODE_DEAD || self->record.data != NULL);
      if (node != NODE_DEAD)
        play_back (self, depth, node);
      return node;
    }

  if (depth + 1 == self->tiles->grid.groups)
    {
      put_down (self, depth, left);
      visit_solution (self);
      node = record (self, left, &solved, 1);
    }
  else
    {
      if (partition_cover_search_is_report_due (search))
        tsr_budget_report (search->budget, partition_cover_search_get_fraction (search, depth),
                           NULL);
      partition_cover_search_branch (search, depth, tile);
      node = try_choices (self, depth);
    }

  if (node != NODE_UNRECORDED)
    partition_cache_store (self->cache, left, &node, search->work - work_before);
  return node;
}

PartitionOutcome
partition_cover_list (const PartitionTiles *tiles,
                      TsrBudget *budget,
                      PartitionVisitFunc visit,
                      gpointer user_data)
{
  g_auto (PartitionCoverSearch) search = { 0 };
  g_autoptr (PartitionLabeller) labeller = partition_labeller_new (tiles);
  g_autofree const guint64 **stack = g_new (const guint64 *, tiles->grid.groups);
  g_autofree PartitionBlock *followers = g_new0 (PartitionBlock, tiles->grid.groups);
  Lister self = { tiles, &search, visit, user_data, labeller, stack, .followers = followers };
  guint64 root;

  if (!partition_cover_search_init (&search, tiles, budget))
    return PARTITION_STOPPED;
  self.share = MIN (MAX_MEMORY, tsr_budget_get_memory_left (budget) / 2) / 3;
  restart_record (&self);

  root = explore (&self, 0, NULL);

  partition_cache_free (self.cache);
  partition_block_clear (&self.record);
  for (guint depth = 0; depth < tiles->grid.groups; depth++)
    partition_block_clear (&followers[depth]);

  if (search.is_over && !self.has_enough)
    return PARTITION_STOPPED;
  return root == NODE_DEAD ? PARTITION_NONE : PARTITION_SOLVED;
}
