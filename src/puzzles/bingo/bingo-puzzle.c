/* SPDX-License-Identifier: MIT */

#include "core/tsr-i18n.h"
#include "puzzles/bingo/figures/bingo-figures.h"
#include "puzzles/bingo/formats/bingo-parse.h"
#include "puzzles/bingo/operations/bingo-best.h"
#include "puzzles/bingo/operations/bingo-cards.h"
#include "puzzles/bingo/operations/bingo-claim.h"
#include "puzzles/bingo/operations/bingo-simulation.h"
#include "puzzles/bingo/view-models/bingo-model.h"

static const TsrExample examples[] = {
  { N_ ("A Full Game"),
    "N42 N34 O66 N40 B6 O65 O63 N41 B3 G54 N45 I16 O67 N31 I28 B2 B14 G51 N36 N33 I23 B11 I17 I27 N44 "
    "I24 O75 N38 G50 G58 B12 O62 I18 B5 O74 G60 I26 B8 I22 N35 B1 B4 G53 O73 G52 O68 B10 O70 I30 G59 "
    "N43 N39 B9 G46 G55 O64 O61 I29 G56 G48 G49 I19 G57 N37 O72 I25 N32 B13 B7 B15 O71 I21 I20 O69 G47"
    "\npattern line" },
  { N_ ("The Earliest Possible Win"), "N31 N32 N33 N34\npattern line" },
  { N_ ("The Latest Possible Win"),
    "B1 B2 B3 B4 I16 I17 I18 I19 G46 G47 G48 G49 N31 N32 N33 O61\npattern line" },
  { N_ ("Four Corners"), "G52 B7 N40 O70 I22 G47 O64 N33 I29 B11 G58 O73\npattern corners" },
  { N_ ("Drawn Pattern"),
    "I20 G55 N38 O62 B4 G49 I27 N44 O71 B13\npattern ...xx/...xx/...../...../..... rotations" },
  { N_ ("90 Balls"),
    "47 8 83 62 41 15 90 29 66 54 3 77 36 71 22 58 19 85 33 44\nkind 90\npattern two-lines" },
  { NULL },
};

static const TsrOption options[] = {
  { "kind", "75|90|80|30", N_ ("The kind of bingo, by its number of balls; 75 by default") },
  { "words", N_ ("FILE"),
    N_ ("Make the cards from a list with an entry a line, or from a folder of pictures") },
  { "size", "3|4|5", N_ ("The rows and columns of such cards; 5 by default") },
  { "free-centre", NULL, N_ ("Leave the middle cell of such cards free") },
  { "pattern", N_ ("PATTERN"),
    N_ ("What wins: line, two-lines, corners, x, frame, blackout, house, or a drawing such as xx.../xx.../...../...../.....") },
  { "rotations", NULL, N_ ("Also accept a drawn pattern when it is turned") },
  { "odds", NULL, N_ ("Print the exact chances of winning on and by each call") },
  { "cards", "N", N_ ("Make N different cards") },
  { "win-on", "N", N_ ("Make each card first win on call N") },
  { "winner", "N", N_ ("Make only card N win on that call, and all others later") },
  { "generator", "1|2", N_ ("With 2, the winners use every shape that can win equally often") },
  { "only", N_ ("CARDS"), N_ ("Print only these cards of the set, such as 5-8,12") },
  { "cut-marks", NULL, N_ ("Mark where to cut the cards apart") },
  { "ink-saving", NULL, N_ ("Print the cards in outlines only") },
  { "call-sheet", NULL, N_ ("Add a sheet on which to tick off the calls") },
  { "check", N_ ("CARD"),
    N_ ("Print the call on which a card wins: give its numbers, or its number in a set") },
  { "simulate", "N",
    N_ ("Estimate the length of a game with N cards, and print it with its standard error") },
  { "games", "N", N_ ("Simulate N games") },
  { NULL },
};

static const TsrOperation *const operations[] = {
  &bingo_best_operation,  &bingo_odds_operation,       &bingo_cards_operation,
  &bingo_claim_operation, &bingo_simulation_operation, NULL,
};

static const TsrOperation *
follow_edit (const TsrState *state)
{
  const BingoState *self = (const BingoState *) state;

  switch (self->mode)
    {
    case BINGO_MODE_CARDS:
      return &bingo_cards_operation;
    case BINGO_MODE_GAME:
      return NULL;
    case BINGO_MODE_ODDS:
      return &bingo_odds_operation;
    default:
      return &bingo_best_operation;
    }
}

static guint
get_mode (const TsrState *state)
{
  return ((const BingoState *) state)->mode;
}

static TsrState *
with_mode (const TsrState *state, guint mode)
{
  BingoState *next = bingo_state_copy ((const BingoState *) state);

  next->mode = MIN (mode, BINGO_N_MODES - 1);
  return &next->parent;
}

/* Undo does not unmake a set, whose cards may be on paper by now. */
static TsrState *
keep_view (const TsrState *state, const TsrState *left)
{
  const BingoState *reached = (const BingoState *) state;
  const BingoState *before = (const BingoState *) left;
  BingoState *next;

  if (before->set == NULL || reached->set == before->set ||
      (reached->set != NULL && g_str_equal (reached->set->code, before->set->code)))
    return tsr_state_ref (state);
  if (!bingo_format_equal (&reached->format, &before->format))
    return tsr_state_ref (left);
  next = bingo_state_copy (reached);
  bingo_state_adopt_set (next, before->set);
  return &next->parent;
}

static char *
dup_name (const TsrState *state)
{
  const BingoSet *set = ((const BingoState *) state)->set;

  return set != NULL && *set->request.name.text != '\0' ? g_strdup (set->request.name.text) : NULL;
}

const TsrPuzzle bingo_puzzle = {
  .id = "bingo",
  .icon_name = "tessera-bingo-symbolic",
  .title = N_ ("Bingo"),
  .summary = N_ ("Make the bingo card that wins earliest on an order of calls."),
  .rules = N_ (
      "A card has five rows and five columns, B, I, N, G and O, which hold numbers from 1 to 15, 16 to 30, 31 to 45, 46 to 60 and 61 to 75. The centre is free. Balls are called one by one, and a card wins once its called numbers cover the pattern: a row, a column or a diagonal, unless you choose another.\n\n"
      "Click balls to add them to the calls, and drag a call to move it. Best Card shows the card that wins earliest. Cards makes a set to print, fair or with a planned winner. Game calls the balls and checks claims. Odds gives the chance of winning by each call.\n\n"
      "Kind switches to 90, 80 or 30 balls, or to your own words, questions or pictures. A 90-ball ticket has three rows of five numbers, and plays for a line, two lines and the full house."),
  .input_help = N_ ("List the balls in the order of their calls, as B9, B-9 or 9."),
  .usage = "O61 B2 N36 G47 I16\n"
           "--pattern corners --odds\n"
           "--cards 30 --seed 7 --per-page 4 --output cards.pdf\n"
           "--cards 30 --win-on 20 --winner 7 --seed 7 --file calls.txt\n"
           "--check 7 --win-on 20 --winner 7 --seed 7 --file calls.txt\n"
           "--kind 90 --cards 36 --title Friday --cut-marks --output tickets.pdf\n"
           "--cards 25 --words animals.txt --size 4 --call-sheet --output class.pdf\n"
           "--simulate 100 --pattern blackout",
  .examples = examples,
  .options = options,
  .operations = operations,
  .figure = &bingo_best_figure,
  .notation = &bingo_notation,
  .parse = bingo_parse,
  .serialize = bingo_serialize,
  .save = bingo_state_save,
  .load = bingo_state_load,
  .get_mode = get_mode,
  .with_mode = with_mode,
  .get_model_type = bingo_model_get_type,
  .dup_name = dup_name,
  .keep_view = keep_view,
  .clear = bingo_state_clear,
  .follow_edit = follow_edit,
  .is_beyond_text = bingo_state_is_beyond_text,
  .get_format_version = bingo_state_get_format_version,
};
