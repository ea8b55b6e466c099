/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/formats/partition-parse.h"
#include "puzzles/partition/operations/partition-explanation.h"
#include "puzzles/partition/operations/partition-operations.h"
#include "puzzles/partition/operations/partition-play.h"
#include "puzzles/partition/view-models/partition-model.h"

static const TsrExample examples[] = {
  { N_ ("Five Groups"), "97143/50918/31409/49151/82326 5" },
  { N_ ("Three Groups"), "156/790/809 3" },
  { N_ ("Rectangle"), "61726928/30905136/49533920/13950690 8" },
  { N_ ("Heart With a Hole"), ".51.92./5743156/176.463/0732936/.68304./..394../...1... 11" },
  { N_ ("Thirty-Six Groups"),
    "593790681614/160216361734/348727038356/286324655942/552871374189/546407648101/"
    "678083259085/075791281797/366463978206/957342021072/095257641289/134637263534 36" },
  { N_ ("Many Solutions"), "111111/111111/111111/111111/111111/111111 6" },
  { N_ ("No Solution"), "0220/1910/2900/9212 2" },
  { NULL },
};

static const TsrOption options[] = {
  { "groups", "K", N_ ("The number of groups, if the input does not end with it") },
  { "all", NULL, N_ ("List every solution") },
  { "limit", "N", N_ ("List at most this many solutions") },
  { "count", NULL, N_ ("Print the exact number of solutions") },
  { "check", NULL, N_ ("Check a grid that has a label after each digit") },
  { "explain", NULL, N_ ("Give the solution as steps that a person can check") },
  { "proof", N_ ("FILE"), N_ ("If there is no solution, write the proof of that to a file") },
  { "check-proof", N_ ("FILE"), N_ ("Check a proof that there is no solution") },
  PARTITION_PLAY_OPTIONS,
  { NULL },
};

static const TsrOperation *const operations[] = {
  &partition_solve_operation,
  &partition_all_operation,
  &partition_limit_operation,
  &partition_count_operation,
  &partition_check_operation,
  &partition_generate_operation,
  &partition_daily_operation,
  &partition_inspect_operation,
  &partition_check_proof_operation,
  &partition_explain_operation,
  NULL,
};

/* No solution is shown until it is asked for, but groups that were typed are judged at once. */
static const TsrOperation *
follow_edit (const TsrState *state)
{
  const PartitionState *self = (const PartitionState *) state;

  if (self->mode == PARTITION_MODE_SET)
    return &partition_inspect_operation;
  return self->mode == PARTITION_MODE_SOLVE && self->labels != NULL ? &partition_check_operation
                                                                    : NULL;
}

static guint
get_mode (const TsrState *state)
{
  return ((const PartitionState *) state)->mode;
}

static TsrState *
with_mode (const TsrState *state, guint mode)
{
  return partition_state_with_mode ((const PartitionState *) state, MIN (mode, PARTITION_MODE_SET));
}

static char *
dup_name (const TsrState *state)
{
  const PartitionGameInfo info = partition_game_get_info (((const PartitionState *) state)->game);

  return partition_game_describe_day (&info);
}

const TsrPuzzle partition_puzzle = {
  .id = "partition",
  .icon_name = "tessera-partition-symbolic",
  .title = N_ ("Partition"),
  .summary = N_ ("Cut a grid of digits into groups of equal size and equal sum."),
  .rules = N_ (
      "Cut the grid into the given number of groups. Every group must have the same number of cells, and its digits must add up to the same sum.\n\n"
      "Each group is one piece, joined through the sides of its cells: touching at a corner is not enough. Holes belong to no group.\n\n"
      "Swapping the letters of the groups gives the same solution."),
  .input_help = N_ (
      "Rows of digits on separate lines or split by “/”, with “.” for a hole, and then the number of groups. Spreadsheet cells and JSON work too."),
  .usage = "156790809 3\n"
           "--all 11.1/1111/1.11 2\n"
           "--count --groups 4 0000/0000/0000/0000\n"
           "--check 1a5a6b7c9a0b8c0c9b\n"
           "--explain 156790809 3\n"
           "--proof none.json 0220/1910/2900/9212 2\n"
           "--file grid.csv --groups 6 --output answer.png\n"
           "--generate 6x6 --groups 6 --difficulty easy",
  .examples = examples,
  .options = options,
  .operations = operations,
  .figure = &partition_figure,
  .notation = &partition_notation,
  .parse = partition_parse,
  .serialize = partition_serialize,
  .describe = partition_describe,
  .save = partition_save,
  .load = partition_load,
  .clear = partition_state_clear,
  .get_mode = get_mode,
  .with_mode = with_mode,
  .get_model_type = partition_model_get_type,
  .dup_name = dup_name,
  .follow_edit = follow_edit,
};
