/* SPDX-License-Identifier: MIT */

/* Tells the notations apart. */

#include "core/io/reader/tsr-items.h"
#include "core/io/reader/tsr-lexer.h"
#include "core/io/reader/tsr-object.h"
#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "mills-notation.h"
#include "mills-readers.h"
#include "puzzles/mills/model/mills-state.h"

#define KEYWORDS MILLS_WHITE_WORDS "|" MILLS_BLACK_WORDS "|turn|" MILLS_HAND_WORDS
#define DERIVED_MEMBERS                                                                            \
  "count|mills|move|moves|result|plies|score|depth|nodes|line|turning_points|goal|difficulty"
#define MOVE_VERBS                                                                                 \
  "turn|move|moves|play|plays|turn.|move.|play.|move!|play!|zug|zieht|juegan|jogam|mută|mutare"
#define MIN_BARE_MOVES 4
#define LOOKAHEAD_TOKENS 200

/* “white-a4” */
static gboolean
starts_with_side (const TsrToken *token)
{
  guint32 length = 0;

  while (length < token->length && strchr ("-_/.", token->start[length]) == NULL)
    length++;
  return length < token->length && tsr_token_is (&(TsrToken){ token->start, length }, KEYWORDS);
}

/* A letter or two before a digit are a point, or a slip that must not pass for a title. */
static TsrValueGuess
guess_value (const TsrToken *token)
{
  const char *text = token->start;

  if (token->kind == TSR_TOKEN_END)
    return TSR_VALUE_NO;
  if (mills_is_sanmill_board (text) ||
      (token->depth > 0 && token->starts_row && g_ascii_isalpha (*text) &&
       text[token->length] == ' ' && text[token->length + 1] == '"'))
    return TSR_VALUE_YES;
  if (token->kind == TSR_TOKEN_OTHER && starts_with_side (token))
    return TSR_VALUE_YES;
  if (token->kind == TSR_TOKEN_OTHER && g_ascii_isalpha (*text))
    return g_ascii_digit_value (text[1 + g_ascii_isalpha (text[1])]) > 0 ? TSR_VALUE_YES
                                                                         : TSR_VALUE_NO;
  return token->starts_line && tsr_token_is (token, "0|1|-1|+1|1.") ? TSR_VALUE_MAYBE
                                                                    : TSR_VALUE_NO;
}

const TsrNotation mills_notation = {
  .guess_value = guess_value,
  .keywords = KEYWORDS,
  .labels =
      "point|points|square|position|fen|sanmill|colour|color|side|player|man|men|piece|pieces|board",
  .has_arrows = TRUE,
  .has_prose = TRUE,
};

gboolean
mills_token_get_side (const TsrToken *token, MillsSide *side)
{
  *side = tsr_token_is (token, MILLS_WHITE_WORDS) ? MILLS_WHITE : MILLS_BLACK;
  return *side == MILLS_WHITE || tsr_token_is (token, MILLS_BLACK_WORDS);
}

/* Whether the point @token, or what follows it, says what stands there. */
static gboolean
has_color (const TsrToken *token)
{
  const TsrToken *next =
      token + 1 + (token[1].kind == TSR_TOKEN_ARROW || tsr_token_is (token + 1, "-"));
  const char *mark = token->start + 2 + strspn (token->start + 2, "-_./");

  const char *after = tsr_token_get_end (token);

  if (starts_with_side (token))
    return TRUE;
  if (mark < after && tsr_is_letter (mark) && !g_ascii_isdigit (mark[1]))
    return g_ascii_tolower (*mark) != 'x';
  /* Whatever a comment starts with. */
  if (after[strspn (after, " ")] == '{')
    return FALSE;
  if (tsr_token_is (next, mills_notation.labels))
    return TRUE;

  return tsr_token_is (next, KEYWORDS "|empty|none|null") &&
         !tsr_token_is (next + 1, MILLS_ENDING_WORDS) &&
         (next->depth <= token->depth || next[1].starts_row);
}

/* A few numbers from 1 to 24 are PlayOK's, as the notations in numbers have only 1, 0 and -1. */
static gboolean
are_point_numbers (const TsrToken *first)
{
  guint64 sum = 0;

  for (guint i = 0; i < MIN_BARE_MOVES; sum += tsr_token_get_number (first + i++))
    if (first[i].kind != TSR_TOKEN_NUMBER || tsr_token_get_number (first + i) - 1 >= MILLS_N_POINTS)
      return FALSE;
  return sum > 2 * MIN_BARE_MOVES;
}

static gboolean
is_pair_of_colors (const TsrToken *first)
{
  const TsrToken *second;

  if (!tsr_token_is (first, KEYWORDS))
    return FALSE;
  second = first + 1 + tsr_token_is (first + 1, "-");
  return tsr_token_is (second, KEYWORDS) && second[1].starts_line &&
         tsr_token_is (second + 1, "1|1.|1)") && guess_value (second + 2) == TSR_VALUE_YES;
}

/* A record has a tag, or else move numbers or points, and no colour for the first of them. */
static gboolean
is_record (TsrReader *reader)
{
  TsrLexer lexer = { .notation = reader->notation };
  const char *start = reader->body.start + strspn (reader->body.start, " \t\"");
  g_autofree TsrToken *tokens = tsr_lexer_run (&lexer, reader->body, LOOKAHEAD_TOKENS);
  const TsrToken *first = tokens;
  const TsrToken *heading = reader->last_heading;
  const gboolean under_moves = tsr_token_is (heading, "move|ply") && heading[1].delimiter != 0;
  gboolean has_board = FALSE;

  if (mills_is_tag (start))
    return TRUE;
  if (tsr_token_is (heading, "point") && tsr_token_is (heading + 1, "colour|color"))
    return FALSE;
  /* Over numbered rows, two colours head the columns of a score sheet. */
  if (is_pair_of_colors (first))
    {
      reader->body.start = tsr_find_line_end (first->start, reader->body.end);
      reader->skipped |= TSR_SKIPPED_HEADER;
      return TRUE;
    }
  /* A comment can come before the first move. */
  while (*start == '{' && first->depth > 0 && first->kind != TSR_TOKEN_END)
    first++;

  for (const TsrToken *token = first; token->kind != TSR_TOKEN_END; token++)
    if (tsr_token_is (token, "startpos|moves"))
      return TRUE;
    else if (has_board || mills_is_sanmill_board (token->start))
      has_board = TRUE;
    else if (guess_value (token) == TSR_VALUE_YES && token->kind == TSR_TOKEN_OTHER)
      return !has_color (token) || under_moves;
    else if (tsr_token_is (token, KEYWORDS) && !tsr_token_is (token + 1, MILLS_ENDING_WORDS) &&
             !under_moves)
      return FALSE;
  return !has_board && first->depth == 0 &&
         ((g_str_has_prefix (first->start, "1.") && first->start[2] != '0') ||
          are_point_numbers (first));
}

void
mills_reading_clear (MillsReading *self)
{
  g_clear_pointer (&self->game, mills_game_free);
  g_clear_pointer (&self->tree, mills_tree_unref);
}

gboolean
mills_read_rules (const TsrReader *reader,
                  const TsrToken *name,
                  MillsReading *reading,
                  GError **error)
{
  MillsRules rules;

  if (tsr_token_is (name, "?"))
    return TRUE;
  if (!mills_rules_parse (name->start, name->length, &rules))
    /* Translators: %s is the name of a game, such as Eleven Men’s Morris. */
    return tsr_reader_refuse (reader, name,
                              _ ("This is for “%s”, a variant that Tessera does not know."), error);
  if (reading->has_rules && !mills_rules_equal (rules, reading->rules))
    /* Translators: %s is the name of a game, such as Morabaraba. */
    return tsr_reader_refuse (reader, name, _ ("This is for “%s”, but other rules are given too."),
                              error);

  reading->rules = rules;
  reading->has_rules = TRUE;
  return TRUE;
}

gboolean
mills_options_get_rules (const TsrOptions *options, MillsRules *rules, GError **error)
{
  const char *name = tsr_options_get (options, "rules");

  return name == NULL || mills_rules_parse (name, -1, rules) ||
         tsr_fail_input (error,
                         /* Translators: do not translate “--rules”. The first two %s are lists of
                            names, and the last is what was typed. */
                         _ ("--rules takes one of %s, and after a comma any of %s, not “%s”."),
                         "nine, twelve, morabaraba, lasker, six",
                         "no-flying, take-from-mills, double-takes-two", name);
}

/* “Variant: Morabaraba”. A title such as “Rules of the club” says nothing. */
static gboolean
find_rules_in_headings (const TsrReader *reader, MillsReading *reading, GError **error)
{
  for (const TsrToken *key = reader->headings; key->kind != TSR_TOKEN_END; key++)
    if (!key[1].starts_line && tsr_token_is (key, "variant|rules"))
      {
        const TsrToken name = tsr_token_join (key + 1, tsr_token_skip_line (key));
        MillsRules rules;

        if ((key->is_key && tsr_token_is (key, "variant")) ||
            mills_rules_parse (name.start, name.length, &rules))
          return mills_read_rules (reader, &name, reading, error);
      }
  return TRUE;
}

/* Finds the colour in “Black to play and win” or “Black’s turn”, or leaves @turn an END. Any other
 * title that is about Black's move must be refused, and not passed over. */
static gboolean
find_turn_in_headings (const TsrReader *reader, TsrToken *turn, GError **error)
{
  for (const TsrToken *line = reader->headings, *end; line->kind != TSR_TOKEN_END; line = end)
    {
      gboolean names[2] = { FALSE, FALSE }, is_about_turn = FALSE;

      end = tsr_token_skip_line (line);
      for (const TsrToken *token = line; token < end; token++)
        {
          const char *apostrophe = memchr (token->start, '\'', token->length);
          const TsrToken color =
              apostrophe != NULL ? tsr_token_from_span (token->start, apostrophe) : *token;
          const TsrToken *verb = token + 1 + tsr_token_is (token + 1, "to|am|la");
          MillsSide side;

          if (!mills_token_get_side (&color, &side))
            is_about_turn |= tsr_token_is_near (token, "turn|move|play");
          else if ((verb < end && verb->delimiter == 0 && tsr_token_is (verb, MOVE_VERBS)) ||
                   (end - line == 2 && tsr_token_is (line, MILLS_TURN_WORDS)))
            *turn = color;
          else
            names[side] = TRUE;
        }
      if ((is_about_turn && names[MILLS_BLACK] && !names[MILLS_WHITE] &&
           turn->kind == TSR_TOKEN_END) ||
          (end - line == 2 && tsr_token_is (line, "turn|hand") && line[1].delimiter == 0))
        return tsr_reader_fail (reader, line->start, error,
                                _ ("“turn” needs “white” or “black” after it."));
    }
  return TRUE;
}

static gboolean
read_game (TsrReader *reader, MillsReading *reading, GError **error)
{
  g_auto (TsrTable) table = { 0 };
  TsrToken turn = { 0 };

  if (!find_rules_in_headings (reader, reading, error))
    return FALSE;
  if (is_record (reader))
    return mills_read_record (reader, reading, error);
  return find_turn_in_headings (reader, &turn, error) &&
         tsr_table_read (&table, reader, reader->body, error) &&
         mills_read_position (&table, turn.kind != TSR_TOKEN_END ? &turn : NULL, reading, error);
}

static gboolean
holds_plain_moves (const TsrToken *value)
{
  return value->kind != TSR_TOKEN_NUMBER && tsr_token_has_digit (value) &&
         memchr (value->start, '{', value->length) == NULL;
}

/* The rules that the object around it has named hold within the string too. */
static TsrState *
read_string (TsrReader *reader, const TsrToken *string, const MillsReading *reading, GError **error)
{
  const TsrOptions *outer = reader->options;
  g_autoptr (TsrOptions) options =
      outer != NULL ? tsr_options_copy (outer) : tsr_options_new (NULL);
  g_autofree char *name = mills_rules_dup_name (reading->rules);
  TsrState *state;

  if (reading->has_rules)
    tsr_options_set (options, "rules", name);
  reader->options = options;
  state = tsr_reader_read_string (reader, &mills_puzzle, string, error);
  reader->options = outer;
  return state;
}

/* The text leaves out the settings and the exercises, which stay as they were @before. */
static TsrState *
make_state (MillsReading *reading, const MillsState *before)
{
  MillsState model = before != NULL ? *before : (MillsState){ .settings = mills_default_settings };

  if (reading->tree == NULL)
    reading->tree = mills_tree_new (reading->game);
  model.tree = reading->tree;
  model.shown = reading->shown != NULL ? reading->shown : mills_branch_get_end (model.tree->root);
  model.plays_on = FALSE;

  /* Count shows no more than a position, and Train not even that. */
  if (model.settings.mode == MILLS_MODE_TRAIN ||
      (model.settings.mode == MILLS_MODE_COUNT &&
       (model.tree->root->children != NULL || !mills_tree_is_bare (model.tree))))
    model.settings.mode = MILLS_MODE_ANALYSE;
  return mills_state_new_like (&model);
}

TsrState *
mills_parse (TsrReader *reader, GError **error)
{
  g_auto (MillsReading)
      reading = { .has_rules = tsr_options_get (reader->options, "rules") != NULL };
  g_auto (TsrObject) object = { 0 };
  const TsrToken *text = NULL, *moves = NULL, *variant = NULL;

  if (!mills_options_get_rules (reader->options, &reading.rules, error))
    return NULL;

  /* Exported JSON has its position or its game as a string. Its moves are objects, and unplayed. */
  if (tsr_reader_has_object (reader) && tsr_object_read (&object, reader, NULL) &&
      !tsr_object_has (&object, "colour|color|side|player|turn|hand"))
    {
      text = tsr_object_take (&object, "position|record|fen|pgn", tsr_value_is_scalar);
      moves = tsr_object_take (&object, "moves", holds_plain_moves);
      variant = tsr_object_take (&object, "variant|rules", tsr_value_is_scalar);
    }
  if (variant != NULL && !mills_read_rules (reader, variant, &reading, error))
    return NULL;
  if (text != NULL && moves != NULL)
    {
      tsr_reader_refuse_stray (reader, moves, error);
      return NULL;
    }
  if (text != NULL || moves != NULL)
    return tsr_object_finish (&object, DERIVED_MEMBERS, error)
               ? read_string (reader, text != NULL ? text : moves, &reading, error)
               : NULL;

  return read_game (reader, &reading, error)
             ? make_state (&reading, (const MillsState *) reader->previous)
             : NULL;
}
