/* SPDX-License-Identifier: MIT */

#include "tsr-registry.h"

#include "puzzles/bingo/model/bingo-state.h"
#include "puzzles/mills/model/mills-state.h"
#include "puzzles/partition/model/partition-state.h"
#include "puzzles/product/model/product-state.h"

static const TsrPuzzle *const puzzles[] = {
  &partition_puzzle, &mills_puzzle, &product_puzzle, &bingo_puzzle, NULL,
};

const TsrPuzzle *const *
tsr_registry_list (void)
{
  return puzzles;
}

const TsrPuzzle *
tsr_registry_find (const char *id)
{
  for (const TsrPuzzle *const *puzzle = tsr_registry_list (); *puzzle != NULL; puzzle++)
    if (g_str_equal ((*puzzle)->id, id))
      return *puzzle;
  return NULL;
}
