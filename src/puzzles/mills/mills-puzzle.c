/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "puzzles/mills/figures/mills-figure.h"
#include "puzzles/mills/formats/mills-notation.h"
#include "puzzles/mills/operations/mills-operations.h"
#include "puzzles/mills/view-models/mills-model.h"

static char *
write_state (const MillsState *self, char *(*write_position) (const MillsGame *, guint))
{
  if (self->settings.mode == MILLS_MODE_COUNT ||
      (self->tree->root->children == NULL && mills_tree_is_bare (self->tree)))
    return write_position (self->game, self->ply);
  return mills_write_record (self->tree, self->shown);
}

static char *
mills_serialize (const TsrState *state)
{
  return write_state ((const MillsState *) state, mills_write_position);
}

static char *
mills_serialize_translated (const TsrState *state)
{
  return write_state ((const MillsState *) state, mills_write_position_translated);
}

static const TsrOperation *
mills_follow_edit (const TsrState *state)
{
  const MillsState *self = (const MillsState *) state;

  if (self->settings.mode == MILLS_MODE_COUNT)
    return &mills_count_operation;
  if (self->settings.mode == MILLS_MODE_ANALYSE)
    return &mills_live_operation;
  return mills_state_awaits_computer (self) ? &mills_reply_operation : NULL;
}

static const TsrExample examples[] = {
  { N_ ("Two Mills"), "white a4 d1 d2 e3 e4 e5 g4; black b2 b4 c4 f2 f4 f6; turn white; hand 0 0" },
  { N_ ("Eight Mills"),
    "white e3 e4 e5 f2 f4 f6 g1 g4 g7; black a1 a4 a7 b2 b4 b6 c3 c4 c5; turn white; hand 0 0" },
  { N_ ("A Running Double Mill"),
    "white a1 a4 a7 b2 b6 e4; black c3 d1 d5 d7 f2 f6 g4; turn white; hand 0 0" },
  { N_ ("A Long Endgame"), "white a4 b4 e5; black d3 d5 f6 g4; turn white; hand 0 0" },
  { N_ ("A Game to Review"),
    "1. d6 f4 2. b4 e4 3. g4 e5 4. e3 c5 5. d5 d7 6. b6 f6 7. b2xf6 f6 8. f2 d2 9. a1 c4 "
    "10. a1-d1 d7-a7 11. d6-d7 f6-d6 12. d7-g7 a7-a4 13. d1-g1xd2 c4-c3 14. g7-d7 c3-d3 "
    "15. d7-g7xd6 d3-d2 16. b6-d6 c5-c4 17. g7-d7xd2 f4-f6 18. d7-g7xc4 e4-f4 "
    "19. g7-d7xf4 e5-a7 20. d6-b6xf6 1-0" },
  { N_ ("The Empty Board"), "[]" },
  { NULL },
};

static const TsrOption options[] = {
  { "rules", N_ ("NAME[,OPTION…]"),
    /* Translators: do not translate the names in quotes. */
    N_ ("“nine” (the default), “twelve”, “morabaraba”, “lasker” or “six”, with any of “no-flying”, “take-from-mills” and “double-takes-two”") },
  { "best", NULL,
    N_ ("Print the best move, after thinking for the timeout (1 second by default)") },
  { "analyse", NULL, N_ ("Print every legal move with its value, the best first") },
  { "review", NULL,
    N_ ("Print a game record with its turning points marked, or as a PDF its score sheet") },
  { "depth", N_ ("DEPTH"), N_ ("Look this many moves ahead, counting both sides’") },
  { "perft", N_ ("DEPTH"), N_ ("Count the move sequences of this length") },
  { "sanmill", NULL, N_ ("Print the position as a Sanmill string") },
  { "record", NULL, N_ ("Print the game record") },
  { "generate", "N", N_ ("Make this many puzzles, or as a PDF a worksheet with its answers") },
  { "goal", "win|hold|count", N_ ("What the puzzles ask for; wins and holds by turns by default") },
  { "difficulty", "easy|medium|hard",
    N_ ("How hard the puzzles are; from easy to hard by default") },
  /* Translators: A placeholder in --help for a number of playing pieces. */
  { "build-tables", N_ ("MEN"),
    /* Translators: do not translate “all”. */
    N_ ("Build the endgame tables for up to this many men, from 6 to 18, or with “all” solve the whole game") },
  { "verify-tables", NULL, N_ ("Check the stored tables and the opening book") },
  { NULL },
};

static const TsrOperation *const operations[] = {
  &mills_count_operation,
  &mills_best_operation,
  &mills_analyse_operation,
  &mills_review_operation,
  &mills_perft_operation,
  &mills_sanmill_operation,
  &mills_record_operation,
  &mills_tables_operation,
  &mills_verify_operation,
  &mills_generate_operation,
  NULL,
};

static guint
get_mode (const TsrState *state)
{
  return ((const MillsState *) state)->settings.mode;
}

static TsrState *
with_mode (const TsrState *state, guint mode)
{
  MillsSettings settings = ((const MillsState *) state)->settings;

  settings.mode = MIN (mode, MILLS_MODE_TRAIN);
  return mills_state_with_settings ((const MillsState *) state, &settings);
}

static TsrState *
keep_view (const TsrState *state, const TsrState *left)
{
  return mills_state_with_settings ((const MillsState *) state,
                                    &((const MillsState *) left)->settings);
}

const TsrPuzzle mills_puzzle = {
  .id = "mills",
  .icon_name = "tessera-mills-symbolic",
  /* Translators: The name of the tab for the game Nine Men’s Morris. */
  .title = N_ ("Mills"),
  .summary =
      N_ ("Count the mills on a Nine Men’s Morris board, analyse the position or play it out."),
  .rules = N_ (
      "A mill is three men of one colour on one of the board’s 16 lines. There are no diagonals, and no line crosses the centre.\n\n"
      "White starts. The sides take turns to place their nine men, and then to move a man along a line to the next point. A side with only three men left flies to any empty point.\n\n"
      "Closing a mill removes one opposing man, which must not stand in a mill unless all do. A side loses when it has fewer than three men or cannot move. The game is a draw when a position comes up three times, or after 50 moves of each side with no man placed or removed.\n\n"
      "Under Rules you can choose Twelve Men’s Morris, Morabaraba, Lasker Morris or Six Men’s Morris instead."),
  /* Translators: Keep the examples in quotes as they are. */
  .input_help = N_ (
      "Men such as “a4w b4b” or “white a4 d1; black b4; turn white; hand 7 8”, a Sanmill position string, or a game record."),
  .usage = "b4b a4b c4b\n"
           "--best 'white a4 b4 e5; black d3 d5 f6 g4; turn white; hand 0 0'\n"
           "--analyse --depth 6 '1. d6 f4 2. d2 b4'\n"
           "--perft 2 'white a7 c3 d7; black b6 d2 d6 f4; turn white; hand 0 0'\n"
           "--sanmill '1. d6 f4 2. d2 b4'\n"
           "--rules morabaraba --perft 3 '[]'\n"
           "--generate 12 --seed 1 --output worksheet.pdf\n"
           "--build-tables 7",
  .examples = examples,
  .options = options,
  .operations = operations,
  .figure = &mills_figure,
  .notation = &mills_notation,
  .parse = mills_parse,
  .serialize = mills_serialize,
  .serialize_translated = mills_serialize_translated,
  .save = mills_state_save,
  .load = mills_state_load,
  .clear = mills_state_clear,
  .get_mode = get_mode,
  .with_mode = with_mode,
  .keep_view = keep_view,
  .get_model_type = mills_model_get_type,
  .follow_edit = mills_follow_edit,
  .get_format_version = mills_state_get_format_version,
};
