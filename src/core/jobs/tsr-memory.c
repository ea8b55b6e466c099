/* SPDX-License-Identifier: MIT */

#include "tsr-memory.h"

#include <sys/mman.h>

#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

void
tsr_memory_prefer_huge_pages (gpointer block, gsize size)
{
#ifdef MADV_HUGEPAGE
  const gsize offset = -(guintptr) block % HUGE_PAGE_SIZE;

  if (size >= offset + HUGE_PAGE_SIZE)
    madvise ((char *) block + offset, (size - offset) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE,
             MADV_HUGEPAGE);
#endif
}
