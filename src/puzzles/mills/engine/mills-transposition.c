/* SPDX-License-Identifier: MIT */

#include "mills-transposition.h"

#include <stdatomic.h>

#include "core/jobs/tsr-memory.h"
#include "core/tsr-random.h"

#define BUCKET_SIZE 4
#define MIN_BUCKETS ((gsize) 1 << 9)
#define MAX_BUCKETS ((gsize) 1 << 19)
#define NODES_PER_BUCKET 32
#define BUCKETS_PER_CHECK 64

/* `check` is the key XOR the data, so a slot that two threads wrote at once matches no key. */
typedef struct
{
  _Atomic guint64 check;
  _Atomic guint64 data;
} Slot;

typedef struct
{
  Slot slots[BUCKET_SIZE];
} Bucket;

struct _MillsTranspositions
{
  TsrBudget *budget;
  gpointer block;
  Bucket *buckets; /* within `block`, each on a cache line of its own */
  gsize n_buckets;
  gsize reserved;
};

static guint64
read_slot (const Slot *slot, guint64 *key)
{
  guint64 data = atomic_load_explicit (&slot->data, memory_order_relaxed);

  *key = atomic_load_explicit (&slot->check, memory_order_relaxed) ^ data;
  return data;
}

static int
get_depth (guint64 data)
{
  return (guint8) (data >> 48);
}

static Slot *
get_slots (const MillsTranspositions *self, guint64 key)
{
  return self->buckets[tsr_hash_mix (key) & (self->n_buckets - 1)].slots;
}

/* Takes the slot of the same position, or else the one that saved the least work. */
static void
put (MillsTranspositions *self, guint64 key, guint64 data)
{
  Slot *slots = get_slots (self, key);
  Slot *victim = slots;
  int least_depth = G_MAXINT;

  for (guint i = 0; i < BUCKET_SIZE; i++)
    {
      guint64 old_key;
      int depth = get_depth (read_slot (&slots[i], &old_key));

      if (old_key == key)
        {
          victim = &slots[i];
          break;
        }

      victim = depth < least_depth ? &slots[i] : victim;
      least_depth = MIN (depth, least_depth);
    }

  atomic_store_explicit (&victim->check, key ^ data, memory_order_relaxed);
  atomic_store_explicit (&victim->data, data, memory_order_relaxed);
}

static void
allocate (MillsTranspositions *self, gsize n_buckets)
{
  self->block = g_new0 (Bucket, n_buckets + 1);
  self->buckets = (Bucket *) (((guintptr) self->block | (sizeof (Bucket) - 1)) + 1);
  self->n_buckets = n_buckets;
  tsr_memory_prefer_huge_pages (self->buckets, n_buckets * sizeof (Bucket));
}

static void
clear (MillsTranspositions *self)
{
  tsr_budget_release (self->budget, self->reserved);
  g_free (self->block);
}

MillsTranspositions *
mills_transpositions_new (TsrBudget *budget)
{
  MillsTranspositions *self = g_new0 (MillsTranspositions, 1);

  self->budget = budget;
  allocate (self, MIN_BUCKETS);
  return self;
}

void
mills_transpositions_free (MillsTranspositions *self)
{
  clear (self);
  g_free (self);
}

void
mills_transpositions_grow (MillsTranspositions *self, guint64 n_nodes)
{
  MillsTranspositions old = *self;
  gsize n_buckets = old.n_buckets;

  while (n_buckets < MAX_BUCKETS && n_buckets * NODES_PER_BUCKET < n_nodes)
    n_buckets *= 4;
  while (n_buckets > old.n_buckets &&
         !tsr_budget_reserve (self->budget, n_buckets * sizeof (Bucket)))
    n_buckets /= 4;
  if (n_buckets == old.n_buckets)
    return;

  allocate (self, n_buckets);
  self->reserved = n_buckets * sizeof (Bucket);

  for (gsize i = 0; i < old.n_buckets; i++)
    {
      if (i % BUCKETS_PER_CHECK == 0 && !tsr_budget_spend (self->budget, 0))
        break;

      for (guint j = 0; j < BUCKET_SIZE; j++)
        {
          guint64 key;
          guint64 data = read_slot (&old.buckets[i].slots[j], &key);

          if (key != 0)
            put (self, key, data);
        }
    }

  clear (&old);
}

gboolean
mills_transpositions_find (const MillsTranspositions *self, guint64 key, MillsNote *note)
{
  const Slot *slots = get_slots (self, key);

  for (guint i = 0; i < BUCKET_SIZE; i++)
    {
      guint64 found_key;
      guint64 data = read_slot (&slots[i], &found_key);

      if (found_key == key)
        {
          note->move = (MillsCode) data;
          note->score = (gint16) (data >> 32);
          note->depth = get_depth (data);
          note->bound = (MillsBound) (data >> 56);
          return TRUE;
        }
    }

  return FALSE;
}

void
mills_transpositions_store (MillsTranspositions *self, guint64 key, const MillsNote *note)
{
  put (self, key,
       note->move | (guint64) (guint16) note->score << 32 | (guint64) note->depth << 48 |
           (guint64) note->bound << 56);
}
