/* SPDX-License-Identifier: MIT */

/* Tells the notations apart. */

#include <glib/gi18n.h>

#include "core/io/reader/tsr-items.h"
#include "core/io/reader/tsr-lexer.h"
#include "core/io/reader/tsr-object.h"
#include "mills-notation.h"
#include "mills-readers.h"
#include "puzzles/mills/model/mills-state.h"

#define KEYWORDS MILLS_WHITE_WORDS "|" MILLS_BLACK_WORDS "|turn|hand"
#define DERIVED_MEMBERS "count|mills|move|moves|result|plies|score|depth|nodes|line|turning_points"
#define TURN_WORDS                                                                                 \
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
      (token->depth > 0 && token->starts_row && token->kind == TSR_TOKEN_WORD &&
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

  if (starts_with_side (token) || tsr_token_is (next, mills_notation.labels))
    return TRUE;
  if (mark < tsr_token_get_end (token) && tsr_is_letter (mark) && !g_ascii_isdigit (mark[1]))
    return g_ascii_tolower (*mark) != 'x';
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
  if (tsr_token_is (first, KEYWORDS) && tsr_token_is (first + 1, KEYWORDS) &&
      first[2].starts_line && tsr_token_is (first + 2, "1|1.|1)") &&
      guess_value (first + 3) == TSR_VALUE_YES)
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

static gboolean
check_variant_in_headings (const TsrReader *reader, GError **error)
{
  for (const TsrToken *key = reader->headings; key->kind != TSR_TOKEN_END; key++)
    if (key->is_key && !key[1].starts_line && tsr_token_is (key, "variant"))
      {
        const TsrToken name = tsr_token_join (key + 1, tsr_token_skip_line (key));

        return mills_check_variant (reader, &name, error);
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
          else if (verb < end && verb->delimiter == 0 && tsr_token_is (verb, TURN_WORDS))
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
read_game (TsrReader *reader, MillsGame **game, GError **error)
{
  g_auto (TsrTable) table = { 0 };
  TsrToken turn = { 0 };

  if (!check_variant_in_headings (reader, error))
    return FALSE;
  if (is_record (reader))
    return mills_read_record (reader, game, error);
  return find_turn_in_headings (reader, &turn, error) &&
         tsr_table_read (&table, reader, reader->body, error) &&
         mills_read_position (&table, turn.kind != TSR_TOKEN_END ? &turn : NULL, game, error);
}

static gboolean
holds_plain_moves (const TsrToken *value)
{
  return value->kind != TSR_TOKEN_NUMBER && tsr_token_has_digit (value) &&
         memchr (value->start, '{', value->length) == NULL;
}

TsrState *
mills_parse (TsrReader *reader, GError **error)
{
  const MillsState *before = (const MillsState *) reader->previous;
  MillsSettings settings = before != NULL ? before->settings : mills_default_settings;
  g_auto (TsrObject) object = { 0 };
  const TsrToken *text = NULL, *moves = NULL, *variant = NULL;
  g_autoptr (MillsGame) game = NULL;

  /* Exported JSON has its position or its game as a string. Its moves are objects, and unplayed. */
  if (tsr_reader_has_object (reader) && tsr_object_read (&object, reader, NULL) &&
      !tsr_object_has (&object, "colour|color|side|player|turn|hand"))
    {
      text = tsr_object_take (&object, "position|record|fen|pgn", tsr_value_is_scalar);
      moves = tsr_object_take (&object, "moves", holds_plain_moves);
      variant = tsr_object_take (&object, "variant|rules", tsr_value_is_scalar);
    }
  if (variant != NULL && !mills_check_variant (reader, variant, error))
    return NULL;
  if (text != NULL && moves != NULL)
    {
      tsr_reader_refuse_stray (reader, moves, error);
      return NULL;
    }
  if (text != NULL || moves != NULL)
    return tsr_object_finish (&object, DERIVED_MEMBERS, error)
               ? tsr_reader_read_string (reader, &mills_puzzle, text != NULL ? text : moves, error)
               : NULL;

  if (!read_game (reader, &game, error))
    return NULL;
  /* Count has no move list. */
  if (settings.mode == MILLS_MODE_COUNT && mills_game_get_length (game) > 0)
    settings.mode = MILLS_MODE_ANALYSE;
  return mills_state_new (g_steal_pointer (&game), &settings);
}
