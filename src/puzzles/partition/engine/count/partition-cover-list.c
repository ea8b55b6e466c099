/* SPDX-License-Identifier: MIT */

/* Most of a search leads nowhere, and it meets the same cells left again and again. So it records
 * the choices that did lead to solutions, and the next time just plays them back. When the record
 * is full it starts a new one, which changes the speed but never the order. */

#include "partition-cache.h"
#include "partition-count-methods.h"
#include "partition-cover-search.h"

#define MAX_LISTING_WORK (G_GINT64_CONSTANT (1) << 31)
#define MAX_MEMORY (96 * TSR_MIB)

/* A node is one of these, or its place in the record. There it has its number of choices, and then
 * for each the option and the node that follows. */
enum
{
  NODE_DEAD,
  NODE_SOLVED,
  NODE_UNRECORDED,
  FIRST_PLACE,
};

typedef struct
{
  PartitionCoverSearch *search;
  PartitionVisitFunc visit;
  gpointer user_data;
  guint32 *taken;    /* sorted, which is also the order of their first cells */
  guint32 *labelled; /* for each label, 1 + the option that has it */
  guint32 *labels;
  gboolean has_enough;

  gsize share; /* of memory, for each of the cache and the record */
  PartitionCache *cache;
  guint32 *record;
  gsize record_length;
  gsize record_capacity;
  guint n_restarts;
  guint32 *followers; /* in step with the forks' choices, the node after each */
} Lister;

/* Adds @option to the @n_taken, and returns its place among them. */
static inline guint
insert_option (Lister *self, guint n_taken, guint32 option)
{
  guint place = n_taken;

  for (; place > 0 && self->taken[place - 1] > option; place--)
    self->taken[place] = self->taken[place - 1];
  self->taken[place] = option;
  return place;
}

static inline void
remove_option (Lister *self, guint n_left, guint place)
{
  for (; place < n_left; place++)
    self->taken[place] = self->taken[place + 1];
}

/* Solutions that follow each other share most of their groups, which keep their labels. */
static void
visit_solution (Lister *self)
{
  PartitionJob *job = &self->search->job;

  for (guint label = 0; label < job->field->groups; label++)
    if (self->labelled[label] != self->taken[label] + 1)
      {
        self->labelled[label] = self->taken[label] + 1;
        partition_catalog_label (job->catalog, self->taken[label], label, self->labels);
      }
  self->has_enough = !self->visit (self->labels, self->user_data);
  job->stopped |= self->has_enough;
  partition_job_work (job, job->field->n_sites);
}

static void
play_back (Lister *self, guint depth, guint32 node)
{
  if (node == NODE_SOLVED)
    visit_solution (self);
  if (node < FIRST_PLACE)
    return;
  g_assert (self->record != NULL);
  for (guint i = 0; i < self->record[node] && !self->search->job.stopped; i++)
    {
      const guint place = insert_option (self, depth, self->record[node + 1 + 2 * i]);

      play_back (self, depth + 1, self->record[node + 2 + 2 * i]);
      remove_option (self, depth, place);
    }
}

static void
restart_record (Lister *self)
{
  g_clear_pointer (&self->cache, partition_cache_free);
  self->cache =
      partition_cache_new (self->search->n_words, 1, self->share, self->search->job.budget);
  self->record_length = FIRST_PLACE;
  self->n_restarts++;
}

static guint32
record (Lister *self, const guint32 *choices, const guint32 *followers, guint n_choices)
{
  const gsize node = self->record_length;
  const gsize length = node + 1 + 2 * (gsize) n_choices;
  gboolean refused = length > self->share / sizeof *self->record;

  if (!refused && length > self->record_capacity)
    {
      const gsize bytes = MIN (2 * length * sizeof *self->record, self->share);

      self->record =
          partition_memory_grow (self->record, self->search->job.budget, bytes, &refused);
      self->record_capacity = refused ? self->record_capacity : bytes / sizeof *self->record;
    }
  if (refused)
    {
      restart_record (self);
      return NODE_UNRECORDED;
    }

  self->record_length = length;
  self->record[node] = n_choices;
  for (gsize i = 0; i < n_choices; i++)
    {
      self->record[node + 1 + 2 * i] = choices[i];
      self->record[node + 2 + 2 * i] = followers[i];
    }
  return node;
}

static guint32 explore (Lister *self);

/* Visits the solutions that go on with @option, and returns the node after it. */
static guint32
list_after (Lister *self, guint32 option)
{
  PartitionCoverSearch *search = self->search;
  const guint depth = search->cover.depth;
  const gint64 credit = search->job.credit;
  const guint place = insert_option (self, depth, option);
  guint64 node = NODE_SOLVED;

  partition_cover_search_toggle (search, option);
  if (depth + 1 == search->job.field->groups ||
      partition_cache_lookup (self->cache, search->left, &node))
    play_back (self, depth + 1, node);
  else
    {
      partition_cover_search_descend (search, option);
      node = explore (self);
      partition_cover_search_ascend (search);
      if (node != NODE_UNRECORDED)
        partition_cache_store (self->cache, search->left, &node, credit - search->job.credit);
    }
  partition_cover_search_toggle (search, option);
  remove_option (self, depth, place);
  return node;
}

/* Returns the node of the deepest fork. */
static guint32
explore (Lister *self)
{
  PartitionCoverSearch *search = self->search;
  PartitionFork *fork = &search->forks[search->cover.depth];
  guint32 *followers = self->followers + (fork->choices - search->forks[0].choices);
  const guint n_restarts = self->n_restarts;
  guint n_live = 0;

  partition_cover_search_report (search, 1);
  for (; fork->n_tried < fork->n_choices && !search->job.stopped; fork->n_tried++)
    {
      const guint32 option = fork->choices[fork->n_tried];

      if (partition_cover_find_pocket (&search->cover, option) != 0)
        continue;
      followers[n_live] = list_after (self, option);
      fork->choices[n_live] = option;
      n_live += followers[n_live] != NODE_DEAD;
    }

  if (n_live == 0)
    return NODE_DEAD;
  return n_restarts == self->n_restarts ? record (self, fork->choices, followers, n_live)
                                        : NODE_UNRECORDED;
}

PartitionOutcome
partition_cover_list (const PartitionField *field,
                      TsrBudget *budget,
                      PartitionVisitFunc visit,
                      gpointer user_data)
{
  g_auto (PartitionCatalog) catalog = { budget };
  g_auto (PartitionCoverSearch) search = { 0 };
  Lister self = { &search, visit, user_data };
  guint32 root;

  if (!partition_cover_search_list_options (&catalog, field, MAX_LISTING_WORK) ||
      !partition_cover_search_init (&search, field, &catalog))
    return PARTITION_STOPPED;
  self.taken = partition_job_new (&search.job, guint32, field->groups);
  self.labelled = partition_job_new (&search.job, guint32, field->groups);
  self.labels = partition_job_new (&search.job, guint32, field->n_sites);
  self.followers = partition_job_new (&search.job, guint32, catalog.n_options);
  if (!partition_job_require (&search.job))
    return PARTITION_STOPPED;

  self.share = MIN (MAX_MEMORY, tsr_budget_get_memory_left (budget) / 2) / 3;
  restart_record (&self);
  root = explore (&self);
  partition_cache_free (self.cache);
  partition_memory_free (self.record);

  if (search.job.stopped && !self.has_enough)
    return PARTITION_STOPPED;
  return root == NODE_DEAD ? PARTITION_NONE : PARTITION_SOLVED;
}
