/* SPDX-License-Identifier: MIT */

#include "tsr-random.h"

void
tsr_random_shuffle (TsrRandom *self, gpointer items, guint32 n_items, gsize item_size)
{
  for (guint32 left = n_items; left > 1; left--)
    {
      guint8 *last = (guint8 *) items + (left - 1) * item_size;
      guint8 *chosen = (guint8 *) items + tsr_random_below (self, left) * item_size;

      for (gsize i = 0; i < item_size; i++)
        {
          const guint8 byte = last[i];

          last[i] = chosen[i];
          chosen[i] = byte;
        }
    }
}
