/* SPDX-License-Identifier: MIT */

/* Games with side lines and notes: how they are changed, and that nothing of them is lost. */

#include "core/io/tsr-input.h"
#include "core/io/tsr-store.h"
#include "core/tsr-error.h"
#include "mills-support.h"
#include "puzzles/mills/formats/mills-notes.h"

#define GAME "1. d6 f4 2. d2 b4 1-0"

static char *
random_prose (TsrRandom *random)
{
  static const char *const pieces[] = {
    "white",
    "Black resigns",
    " ",
    "\n",
    "\n\n",
    "\t",
    "d6",
    "1.",
    "1-0",
    "{",
    "}",
    "(",
    ")",
    "((((",
    "[",
    "]",
    "\"",
    "“",
    "”",
    "«",
    "'",
    "\\",
    "\\u007d",
    "；",
    ";",
    "｛",
    "｝",
    "＼",
    "–",
    "×",
    "٣",
    "\u00a0",
    "\u200f",
    "\u2028",
    "é",
    "日本語",
    "🙂",
    "```",
    "->",
    "#",
    "% ",
    "[%shown]",
    "[%review draw]",
    "[%clk 0:05]",
    "<b>",
    "&",
    "[Event \"x\"]",
    "Result:",
    "sep=;",
    "$1",
    ",",
    "\"format\":\"tessera\"",
  };
  GString *text = g_string_new (NULL);

  for (guint i = tsr_random_below (random, 7); i > 0; i--)
    g_string_append (text, pieces[tsr_random_below (random, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static void
maybe_write (char **comment, TsrRandom *random)
{
  g_autofree char *prose = random_prose (random);

  if (tsr_random_below (random, 4) == 0)
    mills_comment_append (comment, prose);
}

static void
add_judgement (MillsPly *ply, const MillsPosition *position, MillsMove best, TsrRandom *random)
{
  static const MillsValue values[] = {
    { MILLS_UNKNOWN, 0, -7 },
    { MILLS_UNKNOWN, 0, 235 },
    { MILLS_DRAW },
    { MILLS_DRAW, 0, 0, MILLS_WIN },
    { MILLS_WIN, 17, MILLS_DECISIVE_SCORE },
    { MILLS_LOSS, MILLS_NO_PLIES, -MILLS_DECISIVE_SCORE },
  };
  const MillsPosition after = mills_position_play (position, ply->move);
  MillsJudgement judgement = { values[tsr_random_below (random, G_N_ELEMENTS (values))] };
  MillsMove replies[MILLS_MAX_MOVES];

  if (tsr_random_below (random, 2) == 0)
    {
      judgement.best = best;
      judgement.best_value = values[tsr_random_below (random, G_N_ELEMENTS (values))];
      judgement.mark = judgement.best_value.outcome != MILLS_UNKNOWN &&
                               judgement.played_value.outcome != MILLS_UNKNOWN
                           ? MILLS_BLUNDER
                           : MILLS_MISTAKE;
      if (mills_position_list_moves (&after, replies) > 0)
        judgement.refutation[judgement.refutation_length++] = replies[0];
    }
  mills_ply_set_judgement (ply, &judgement);
}

static void
grow_line (const MillsTree *tree, GNode *node, guint length, TsrRandom *random)
{
  g_autoptr (MillsGame) game = mills_tree_replay (tree, node);

  for (; length > 0 && mills_game_get_result (game) == MILLS_NO_RESULT; length--)
    {
      const MillsPosition position = *mills_game_get_position (game, mills_game_get_length (game));
      MillsMove moves[MILLS_MAX_MOVES];
      const guint n_moves = mills_position_list_moves (&position, moves);
      MillsMove move = moves[tsr_random_below (random, n_moves)];
      const gboolean is_half_done = length == 1 && move.removed != 0;
      MillsPly *ply;

      move.removed *= !is_half_done;
      g_assert_true (mills_game_play (game, move));
      node = mills_branch_add (node, move);
      ply = mills_branch_get_ply (node);
      maybe_write (&ply->comment, random);
      maybe_write (&ply->lead, random);
      while (tsr_random_below (random, 5) == 0)
        mills_ply_add_glyph (
            ply, 1 + tsr_random_below (random, tsr_random_below (random, 2) ? 19 : 255));
      if (!is_half_done && tsr_random_below (random, 4) == 0)
        add_judgement (ply, &position, moves[0], random);
    }

  if (node->children == NULL && mills_game_get_result (game) == MILLS_NO_RESULT)
    mills_branch_get_ply (node)->result = tsr_random_below (random, MILLS_DRAWN + 1);
}

static GNode *
pick_node (const MillsTree *tree, TsrRandom *random)
{
  GNode *node = tree->root;

  for (guint i = tsr_random_below (random, g_node_n_nodes (tree->root, G_TRAVERSE_ALL)); i > 0; i--)
    node = mills_branch_get_next (node);
  return node;
}

static TestState *
random_study (TsrRandom *random)
{
  static const char *const names[] = { "Event", "White", "Black", "Site", "X_2", "Annotator" };
  const MillsRules rules =
      mills_rules_make (tsr_random_below (random, MILLS_N_PRESETS),
                        tsr_random_below (random, 2) * tsr_random_below (random, 8));
  const MillsPosition opening = mills_position_opening (rules);
  g_autoptr (MillsGame) prelude = test_random_game (
      random, &opening, tsr_random_below (random, 2) * tsr_random_below (random, 60));
  const guint ply = mills_game_get_length (prelude);
  g_autoptr (MillsGame) start =
      mills_game_new (mills_game_get_position (prelude, ply), mills_game_get_number (prelude, ply));
  g_autoptr (MillsTree) tree = mills_tree_new (start);
  MillsState model = { .settings = mills_default_settings, .tree = tree };

  for (guint i = tsr_random_below (random, 2) * tsr_random_below (random, 5); i > 0; i--)
    {
      g_autofree char *value = random_prose (random);

      mills_tree_add_tag (tree, names[tsr_random_below (random, G_N_ELEMENTS (names))], value);
    }
  maybe_write (&mills_branch_get_ply (tree->root)->comment, random);
  grow_line (tree, tree->root, tsr_random_below (random, 40), random);
  for (guint i = tsr_random_below (random, 10); i > 0; i--)
    {
      GNode *node = pick_node (tree, random);

      if (node->children != NULL)
        grow_line (tree, node, 1 + tsr_random_below (random, 6), random);
    }

  model.settings.mode = MILLS_MODE_ANALYSE;
  model.shown = pick_node (tree, random);
  return (TestState *) mills_state_new_like (&model);
}

static void
assert_same_judgement (const MillsJudgement *judgement, const MillsJudgement *other)
{
  g_assert_cmpint (judgement != NULL, ==, other != NULL);
  if (judgement == NULL || other == NULL)
    return;

  g_assert_cmpint (judgement->mark, ==, other->mark);
  g_assert_cmpmem (&judgement->played_value, sizeof (MillsValue), &other->played_value,
                   sizeof (MillsValue));
  g_assert_cmpmem (&judgement->best_value, sizeof (MillsValue), &other->best_value,
                   sizeof (MillsValue));
  g_assert_true (mills_move_equal (judgement->best, other->best));
  g_assert_cmpuint (judgement->refutation_length, ==, other->refutation_length);
  g_assert_true (mills_move_equal (judgement->refutation[0], other->refutation[0]));
}

static void
assert_same_tree (const MillsState *state, const MillsState *other, gboolean with_shown)
{
  const GNode *twin = other->tree->root;

  g_assert_true (mills_position_equal (&state->tree->start, &other->tree->start));
  g_assert_cmpuint (state->tree->start.quiet_plies, ==, other->tree->start.quiet_plies);
  g_assert_cmpuint (state->tree->first_number, ==, other->tree->first_number);
  g_assert_cmpuint (state->tree->tags->len, ==, other->tree->tags->len);
  for (guint i = 0; i < state->tree->tags->len; i++)
    {
      g_assert_cmpstr (g_array_index (state->tree->tags, MillsTag, i).name, ==,
                       g_array_index (other->tree->tags, MillsTag, i).name);
      g_assert_cmpstr (g_array_index (state->tree->tags, MillsTag, i).value, ==,
                       g_array_index (other->tree->tags, MillsTag, i).value);
    }

  for (const GNode *node = state->tree->root; node != NULL;
       node = mills_branch_get_next (node), twin = mills_branch_get_next (twin))
    {
      const MillsPly *ply = mills_branch_get_ply (node), *copy = mills_branch_get_ply (twin);

      g_assert_cmpuint (g_node_n_children ((GNode *) node), ==, g_node_n_children ((GNode *) twin));
      g_assert_true (mills_move_equal (ply->move, copy->move));
      g_assert_cmpstr (ply->comment, ==, copy->comment);
      g_assert_cmpstr (ply->lead, ==, copy->lead);
      g_assert_cmpmem (ply->glyphs, MILLS_MAX_GLYPHS, copy->glyphs, MILLS_MAX_GLYPHS);
      g_assert_cmpint (ply->result, ==, copy->result);
      assert_same_judgement (ply->judgement, copy->judgement);
      g_assert_true (!with_shown || (node == state->shown) == (twin == other->shown));
    }
}

/* As a file or a paste is read, and with nothing set aside. */
static void
assert_reads_back (const MillsState *state, const char *text, gboolean with_shown)
{
  const TsrInputContext context = { (const TsrPuzzle *[]){ &mills_puzzle, NULL }, &mills_puzzle };
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_auto (TsrInput) input = { 0 };

  if (!tsr_input_read (&input, bytes, &context, &error) || input.note != NULL ||
      input.items != NULL)
    g_error ("%s in:\n%s",
             error != NULL        ? error->message
             : input.note != NULL ? input.note
                                  : "Several games",
             text);
  assert_same_tree (state,
                    (const MillsState *) (input.document != NULL
                                              ? tsr_history_get_current (input.document)
                                              : input.state),
                    with_shown);
}

static void
test_round_trips (void)
{
  for (guint round = 0; round < 600; round++)
    {
      TsrRandom random = tsr_random_seeded (15, round);
      g_autoptr (TestState) state = random_study (&random);
      g_autoptr (TsrHistory) history = tsr_history_new (&state->parent);
      g_autoptr (TsrResult) result = test_run (&mills_record_operation, &state->parent, NULL);
      g_autofree char *record = test_write (result, TSR_FORMAT_TEXT);
      g_autofree char *json = test_write (result, TSR_FORMAT_JSON);
      g_autofree char *text = mills_puzzle.serialize (&state->parent);
      g_autofree char *document = tsr_store_serialize (history, NULL);

      assert_reads_back (state, record, FALSE);
      assert_reads_back (state, json, FALSE);
      assert_reads_back (state, text, TRUE);
      assert_reads_back (state, document, TRUE);
    }
}

static void
assert_record (const MillsState *state, const char *expected)
{
  g_autofree char *record = mills_write_record (state->tree, NULL);

  g_assert_cmpstr (g_strdelimit (record, "\n", ' '), ==, expected);
}

static void
test_foreign_records (void)
{
  static const char *const cases[][2] = {
    { "1. d6!? f4 +/- 2. d2 = b4 =+ $3", "1. d6!? f4 $16 2. d2 $10 b4 $15 $3 *" },
    { "1. d6 {white} f4 ; a “plan”\r\n2. d2", "1. d6 {white} f4 {a “plan”} 2. d2 *" },
    { "1. d6 {point taken} {twice}", "1. d6 {point taken twice} *" },
    { "1. d6 f4 (1... b4 (1... d2) 2. f4 0-1)",
      "1. d6 f4 (1... b4 2. f4 {[%result 0-1]}) (1... d2) *" },
    { "1. d6 (d6 is best) f4 (0:05)", "1. d6 {d6 is best} f4 {0:05} *" },
    { "1. 5 14 (1... 11 2. 14) 2. 20", "1. d6 f4 (1... b4 2. f4) 2. d2 *" },
    { "1. d6 f4\nWhite resigns.", "1. d6 f4 {White resigns.} 0-1" },
    { "[Result \"1/2-1/2\"]\n1. d6 f4", "1. d6 f4 1/2-1/2" },
    { "[Variant \"Twelve Men's Morris\"]\n1. d6", "[Variant \"twelve\"]  1. d6 *" },
    { "Variant: Lasker\n1. d6 f4 2. d6-d5", "[Variant \"lasker\"]  1. d6 f4 2. d6-d5 *" },
    { "{An opening}\n1. d6", "[Result \"*\"]  {An opening} 1. d6 *" },
    { "1. d6 {[%clk 0:05:00] [%review nonsense]}",
      "1. d6 {[%clk 0:05:00] \\u005b%review nonsense]} *" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestState) state = test_read_mills (cases[i][0]);

      assert_record (state, cases[i][1]);
    }
}

static void
test_many_games (void)
{
  g_autoptr (TsrOptions) second = tsr_options_new ("item", "2", NULL);
  g_autoptr (TestState) state = (TestState *) test_read (
      &mills_puzzle,
      "[Event \"“A”\"]\n1. d6 {é} 1-0\n\n[Event \"B\"]\n[Variant \"six\"]\n1. d5 (1. d6 {“x”}) 0-1",
      second);

  assert_record (state,
                 "[Event \"B\"] [Result \"0-1\"] [Variant \"six\"]  1. d5 (1. d6 {“x”}) 0-1");
}

static TestState *
play_at (const char *record, guint ply, const char *moves)
{
  g_autoptr (TestState) whole = test_read_mills (record);

  return test_play_moves ((TestState *) mills_state_seek (whole, ply), moves);
}

static void
test_side_lines (void)
{
  g_autoptr (TestState) tried = play_at (GAME, 1, "b4 f4");
  g_autoptr (TestState) promoted = (TestState *) mills_state_promote (tried);
  g_autoptr (TestState) old_line =
      (TestState *) mills_state_show (promoted, promoted->shown->parent->next);
  g_autoptr (TestState) restored = (TestState *) mills_state_promote (old_line);
  g_autoptr (TestState) deleted =
      (TestState *) mills_state_delete (tried, mills_branch_get_side_line (tried->shown));
  g_autoptr (TestState) after_the_end = play_at (GAME, 4, "a1 a4");
  g_autoptr (TestState) same_mill = play_at ("1. d6 f2 2. f6 d2 3. b6xf2 b2", 4, "b6 xf2");
  g_autoptr (TestState) other_man = play_at ("1. d6 f2 2. f6 d2 3. b6xf2 b2", 4, "b6 xd2");

  assert_record (tried, "1. d6 f4 (1... b4 2. f4) 2. d2 b4 1-0");
  assert_record (promoted, "1. d6 b4 (1... f4 2. d2 b4 {[%result 1-0]}) 2. f4 *");
  assert_record (restored, "1. d6 f4 (1... b4 2. f4) 2. d2 b4 1-0");
  assert_record (deleted, GAME);
  g_assert_cmpuint (deleted->ply, ==, 1);
  assert_record (after_the_end, "1. d6 f4 2. d2 b4 (2... b4 3. a1 a4) 1-0");
  assert_record (same_mill, "1. d6 f2 2. f6 d2 3. b6xf2 b2 *");
  assert_record (other_man, "1. d6 f2 2. f6 d2 3. b6xf2 (3. b6xd2) 3... b2 *");
}

static void
test_take_back_keeps_notes (void)
{
  g_autoptr (TestState) noted = test_read_mills ("1. d6 f4 2. d2 {Mine} b4");
  g_autoptr (TestState) inside = (TestState *) mills_state_seek (noted, 2);
  g_autoptr (TestState) back = (TestState *) mills_state_take_back (noted);
  g_autoptr (TestState) further = (TestState *) mills_state_take_back (inside);

  assert_record (back, "1. d6 f4 2. d2 {Mine} *");
  g_assert_cmpuint (back->ply, ==, 2);
  g_assert_true (further->tree == noted->tree);
}

/* As deep as a tree may go, it still reads back. */
static void
test_deepest_side_line (void)
{
  g_autofree char *record = test_long_record (2 * MILLS_MAX_NESTING);
  g_autoptr (TestState) whole = test_read_mills (record);
  g_autoptr (TestState) state = (TestState *) mills_state_seek (whole, 0);
  g_autoptr (TestState) noted = NULL;
  g_autofree char *text = NULL;
  guint nesting = 0;

  for (;; nesting++)
    {
      MillsMove moves[MILLS_MAX_MOVES];
      const guint last = mills_position_list_moves (mills_state_get_position (state), moves) - 1;
      g_autoptr (TestState) ahead = (TestState *) mills_state_play (state, moves[0]);
      g_autoptr (TestState) back = (TestState *) mills_state_show (ahead, ahead->shown->parent);
      TsrState *deeper = mills_state_play (back, moves[last - nesting % 3]);

      if (deeper == NULL)
        break;
      test_state_unref (state);
      state = (TestState *) deeper;
    }

  g_assert_cmpuint (nesting, ==, MILLS_MAX_NESTING);
  noted = (TestState *) mills_state_with_comment (state, "((((((((([[[[[[[[");
  text = mills_puzzle.serialize (&noted->parent);
  assert_reads_back (noted, text, TRUE);
}

static TestState *
open_sample (const char *name, guint version)
{
  g_autofree char *path = test_data_path (name);
  g_autofree char *text = test_dup_file (path);
  g_autoptr (TsrHistory) history =
      tsr_store_parse (text, (const TsrPuzzle *[]){ &mills_puzzle, NULL }, NULL, NULL);
  g_autofree char *again = tsr_store_serialize (history, NULL);

  g_assert_cmpuint (mills_state_get_format_version (tsr_history_get_current (history)), ==,
                    version);
  g_assert_cmpstr (again, ==, text);
  return (TestState *) tsr_state_ref (tsr_history_get_current (history));
}

static void
test_stored_versions (void)
{
  g_autoptr (TestState) first = open_sample ("documents/v1-mills.tessera", 1);
  g_autoptr (TestState) third = open_sample ("documents/v3-mills-study.tessera", 3);
  g_autoptr (TestState) noted = (TestState *) mills_state_with_comment (first, "New");

  g_assert_cmpuint (mills_state_get_format_version (&noted->parent), ==, 3);
  g_assert_true (mills_game_equal (noted->game, first->game));

  g_assert_cmpstr (mills_tree_get_tag (third->tree, "Event"), ==, "Club night");
  g_assert_cmpint (third->tree->start.rules.preset, ==, MILLS_MORABARABA);
  g_assert_nonnull (mills_branch_get_side_line (third->shown));
  g_assert_cmpuint (third->exercises->len, ==, 2);
  g_assert_true (third->settings.flipped);
}

static void
test_damaged_trees (void)
{
  static const char *const members[] = {
    "\"rules\": \"eleven\"",
    "\"tree\": []",
    "\"tree\": [{}, 3]",
    "\"tree\": [{}], \"shown\": 1",
    "\"tree\": [{}, {\"ply\": 2, \"move\": \"d6\"}]",
    "\"tree\": [{}, {\"ply\": 1, \"move\": \"d6-d5\"}]",
    "\"tree\": [{\"result\": \"1-0\"}, {\"ply\": 1, \"move\": \"d6\"}]",
    "\"tree\": [{}, {\"ply\": 1, \"move\": \"d6\", \"marks\": [0]}]",
    "\"tree\": [{}, {\"ply\": 1, \"move\": \"d6\", \"review\": \"loss better d6-d5 draw\"}]",
    "\"tree\": [{}], \"tags\": [{\"name\": \"FEN\", \"value\": \"\"}]",
    "\"puzzles\": [{\"start\": \"********/********/********\", \"solution\": \"d6 d6\"}]",
    "\"puzzles\": [{\"start\": \"********/********/********\", \"goal\": \"win\"}]",
  };

  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *json =
          g_strdup_printf ("{\"start\": \"********/********/********\", %s}", members[i]);
      g_autoptr (JsonObject) object = tsr_json_parse_object (json, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (mills_puzzle.load (object, &error));
      g_assert_error (error, TSR_ERROR, TSR_ERROR_DAMAGED);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/mills/tree/round-trips", test_round_trips);
  g_test_add_func ("/mills/tree/foreign-records", test_foreign_records);
  g_test_add_func ("/mills/tree/many-games", test_many_games);
  g_test_add_func ("/mills/tree/side-lines", test_side_lines);
  g_test_add_func ("/mills/tree/take-back-keeps-notes", test_take_back_keeps_notes);
  g_test_add_func ("/mills/tree/deepest-side-line", test_deepest_side_line);
  g_test_add_func ("/mills/tree/stored-versions", test_stored_versions);
  g_test_add_func ("/mills/tree/damaged-trees", test_damaged_trees);
  return g_test_run ();
}
