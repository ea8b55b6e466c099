/* SPDX-License-Identifier: MIT */

#include "partition-memory.h"

#define SLOW_TO_FREE TSR_MIB

/* It lies just before the memory. */
typedef struct
{
  TsrBudget *budget;
  gsize size;
} MemoryHeader;

static gpointer
fill_header (MemoryHeader *header, TsrBudget *budget, gsize size, gsize reserved)
{
  if (header == NULL)
    {
      tsr_budget_release (budget, reserved);
      return NULL;
    }
  *header = (MemoryHeader){ budget, size };
  return header + 1;
}

gpointer
partition_memory_new (TsrBudget *budget, gsize n_items, gsize item_size)
{
  gsize size;

  if (!g_size_checked_mul (&size, n_items, item_size) || !tsr_budget_reserve (budget, size))
    return NULL;
  return fill_header (g_try_malloc0 (sizeof (MemoryHeader) + size), budget, size, size);
}

gpointer
partition_memory_grow (gpointer memory, TsrBudget *budget, gsize size, gboolean *refused)
{
  MemoryHeader *header = memory != NULL ? (MemoryHeader *) memory - 1 : NULL;
  const gsize added = size - (header != NULL ? header->size : 0);
  gpointer grown = NULL;

  if (tsr_budget_reserve (budget, added))
    grown = fill_header (g_try_realloc (header, sizeof *header + size), budget, size, added);
  *refused |= grown == NULL;
  return grown != NULL ? grown : memory;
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
partition_memory_free (gpointer memory)
{
  MemoryHeader *header;

  if (memory == NULL)
    return;

  header = (MemoryHeader *) memory - 1;
  tsr_budget_release (header->budget, header->size);
  if (header->size >= SLOW_TO_FREE && is_awaited (header->budget))
    free_in_background (header);
  else
    g_free (header);
}
