/* SPDX-License-Identifier: MIT */

#include "tsr-registry.h"

extern const TsrPuzzle partition_puzzle __attribute__ ((weak));
extern const TsrPuzzle mills_puzzle __attribute__ ((weak));
extern const TsrPuzzle product_puzzle __attribute__ ((weak));
extern const TsrPuzzle bingo_puzzle __attribute__ ((weak));

const TsrPuzzle *const *
tsr_registry_list (void)
{
  static const TsrPuzzle *present[5];
  const TsrPuzzle *const all[] = { &partition_puzzle, &mills_puzzle, &product_puzzle,
                                   &bingo_puzzle };

  for (guint i = 0, n = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i] != NULL)
      present[n++] = all[i];
  return present;
}

const TsrPuzzle *
tsr_registry_find (const char *id)
{
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    if (g_str_equal ((*puzzle)->id, id))
      return *puzzle;
  return NULL;
}
