/* SPDX-License-Identifier: MIT */

#include "partition-block.h"

#include <string.h>

#define SLOW_TO_FREE TSR_MIB

gboolean
partition_block_try_init (PartitionBlock *self, TsrBudget *budget, gsize size)
{
  gpointer data;

  if (!tsr_budget_reserve (budget, size))
    return FALSE;

  data = g_try_malloc0 (MAX (size, 1));
  if (data == NULL)
    {
      tsr_budget_release (budget, size);
      return FALSE;
    }
  *self = (PartitionBlock){ data, size, budget };
  return TRUE;
}

gpointer
partition_block_init (PartitionBlock *self, TsrBudget *budget, gsize size)
{
  if (!partition_block_try_init (self, budget, size))
    tsr_budget_stop (budget, TSR_STOP_MEMORY);
  return self->data;
}

gboolean
partition_block_try_grow (PartitionBlock *self, TsrBudget *budget, gsize size, gsize max_size)
{
  PartitionBlock grown;

  if (size <= self->size)
    return TRUE;
  if (size > max_size || !partition_block_try_init (&grown, budget, MIN (2 * size, max_size)))
    return FALSE;

  if (self->data != NULL)
    memcpy (grown.data, self->data, self->size);
  partition_block_clear (self);
  *self = grown;
  return TRUE;
}

static void
free_data (gpointer data, gpointer user_data)
{
  g_free (data);
}

static void
free_in_background (gpointer data)
{
  static GThreadPool *pool;

  if (g_once_init_enter (&pool))
    g_once_init_leave (&pool, g_thread_pool_new (free_data, NULL, 1, FALSE, NULL));
  g_thread_pool_push (pool, data, NULL);
}

/* After any other stop a leaner method may follow, and needs the memory to be really free. */
static gboolean
is_awaited (TsrBudget *budget)
{
  return g_cancellable_is_cancelled (tsr_budget_get_cancellable (budget)) ||
         tsr_budget_get_stop (budget) == TSR_STOP_CANCELLED ||
         tsr_budget_get_seconds_left (budget) <= 0;
}

void
partition_block_clear (PartitionBlock *self)
{
  if (self->data == NULL)
    return;

  if (self->size >= SLOW_TO_FREE && is_awaited (self->budget))
    free_in_background (self->data);
  else
    g_free (self->data);
  tsr_budget_release (self->budget, self->size);
  *self = (PartitionBlock){ 0 };
}
