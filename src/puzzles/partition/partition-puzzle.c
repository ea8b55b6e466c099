/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "puzzles/partition/figures/partition-figure.h"
#include "puzzles/partition/formats/partition-collection-file.h"
#include "puzzles/partition/formats/partition-parse.h"
#include "puzzles/partition/operations/partition-explanation.h"
#include "puzzles/partition/operations/partition-operations.h"
#include "puzzles/partition/operations/partition-play.h"
#include "puzzles/partition/operations/partition-setting.h"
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
  { "fill", NULL,
    N_ ("Find digits with one solution for the outline, or for the labelled groups") },
  { "collection", NULL,
    N_ ("Write a collection or a grid as a PDF booklet or a playable HTML page") },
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
  &partition_fill_operation,
  &partition_collection_operation,
  NULL,
};

static const PartitionCollection *
get_collection (const TsrState *state)
{
  return ((const PartitionState *) state)->collection;
}

static gboolean
is_beyond_text (const TsrState *state)
{
  return get_collection (state) != NULL;
}

static guint
get_format_version (const TsrState *state)
{
  return get_collection (state) != NULL ? PARTITION_COLLECTION_VERSION : 1;
}

/* Puzzles that are sent to a collection go to its end. An empty one is a new start. */
static TsrState *
take_in (const TsrState *state, const TsrState *other)
{
  PartitionCollection *both;

  if (get_collection (state) == NULL || get_collection (other) == NULL ||
      get_collection (other)->entries->len == 0 ||
      get_collection (state)->entries->len + get_collection (other)->entries->len >
          PARTITION_MAX_ENTRIES)
    return NULL;
  both = partition_collection_copy (get_collection (state));
  partition_collection_extend (both, get_collection (other));
  return partition_collection_into_state (both);
}

static char *
serialize (const TsrState *state)
{
  return get_collection (state) != NULL ? partition_collection_serialize (get_collection (state))
                                        : partition_serialize (state);
}

static void
save (const TsrState *state, JsonBuilder *builder)
{
  if (get_collection (state) != NULL)
    partition_collection_save (get_collection (state), builder);
  else
    partition_save (state, builder);
}

static TsrState *
load (JsonObject *object, GError **error)
{
  return json_object_has_member (object, "collection") ? partition_collection_load (object, error)
                                                       : partition_load (object, error);
}

/* No solution is shown until it is asked for, but groups that were typed are judged at once. */
static const TsrOperation *
follow_edit (const TsrState *state)
{
  const PartitionState *self = (const PartitionState *) state;

  if (self->collection != NULL)
    return NULL;
  if (self->mode == PARTITION_MODE_SET)
    return &partition_inspect_operation;
  return self->mode == PARTITION_MODE_SOLVE && self->labels != NULL ? &partition_check_operation
                                                                    : NULL;
}

static guint
get_mode (const TsrState *state)
{
  return get_collection (state) != NULL ? PARTITION_MODE_COLLECTION
                                        : ((const PartitionState *) state)->mode;
}

static TsrState *
with_mode (const TsrState *state, guint mode)
{
  if (get_collection (state) != NULL)
    return tsr_state_ref (state);
  return partition_state_with_mode ((const PartitionState *) state, MIN (mode, PARTITION_MODE_SET));
}

static char *
dup_name (const TsrState *state)
{
  const PartitionGameInfo info = partition_game_get_info (((const PartitionState *) state)->game);

  if (get_collection (state) != NULL && *get_collection (state)->title != '\0')
    return g_strdup (get_collection (state)->title);
  return partition_game_dup_name (&info);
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
           "--fill .00./0000/0000/.00. 3\n"
           "--collection --file book.tessera --output book.html\n"
           "--generate 6x6 --groups 6 --difficulty easy",
  .examples = examples,
  .options = options,
  .operations = operations,
  .figure = &partition_figure,
  .notation = &partition_notation,
  .parse = partition_parse,
  .serialize = serialize,
  .describe = partition_describe,
  .save = save,
  .load = load,
  .clear = partition_state_clear,
  .get_mode = get_mode,
  .with_mode = with_mode,
  .get_model_type = partition_model_get_type,
  .dup_name = dup_name,
  .follow_edit = follow_edit,
  .take_in = take_in,
  .is_beyond_text = is_beyond_text,
  .get_format_version = get_format_version,
};
