/* SPDX-License-Identifier: MIT */

/* Positions man by man. Punctuation is ignored, so one grammar serves plain text, tables and JSON.
 * Whichever comes first, a point or a colour, settles whether colours follow their points or lead
 * them. */

#include "core/tsr-error.h"
#include "core/tsr-i18n.h"
#include "mills-notation.h"
#include "mills-readers.h"
#include "puzzles/mills/model/mills-words.h"

#define SIDES MILLS_WHITE_WORDS "|" MILLS_BLACK_WORDS
#define POINT_NAMES "point|square|position"
#define COLOR_NAMES "colour|color|side|player"
#define N_SQUARES 3
#define CELLS_IN_SQUARE 9

typedef struct
{
  TsrReader *reader;
  const TsrToken *token; /* the next one to read */
  MillsPosition position;
  gboolean has_point; /* a point came before any colour */
  guint n_lists;      /* of points after a colour */
  MillsSide side;     /* of the list that is being read */
  const TsrToken *turn;
  const TsrToken *hands[2];
} Parser;

gboolean
mills_starts_point (const TsrToken *token)
{
  return token->kind == TSR_TOKEN_WORD && token[1].kind == TSR_TOKEN_NUMBER &&
         tsr_token_is_attached (token + 1);
}

gboolean
mills_read_point (const TsrReader *reader, const TsrToken *token, guint *point, GError **error)
{
  const TsrToken name = tsr_token_join (token, token + 1 + mills_starts_point (token));
  const guint file = g_ascii_tolower (name.start[0]) - 'a';
  const guint rank = name.length == 2 ? name.start[1] - '1' : 7;

  *point = file < 7 && rank < 7 ? mills_point_at (file, rank) : MILLS_NO_POINT;
  if (*point != MILLS_NO_POINT)
    return TRUE;
  if (token->kind == TSR_TOKEN_END)
    tsr_reader_refuse_stray (reader, token, error);
  else
    /* Translators: %s is what was typed in place of a point's name, such as a4. */
    tsr_reader_refuse (reader, &name, _ ("“%s” is not a point of the board."), error);
  return FALSE;
}

guint
mills_find_nth_point (guint64 index, gboolean from_top)
{
  for (guint place = 0; place < 7 * 7; place++)
    {
      const guint point = mills_point_at (place % 7, from_top ? 6 - place / 7 : place / 7);

      if (point != MILLS_NO_POINT && index-- == 0)
        return point;
    }
  return MILLS_NO_POINT;
}

gboolean
mills_add_man (const TsrReader *reader,
               const char *place,
               MillsPosition *position,
               guint point,
               MillsSide side,
               GError **error)
{
  MillsSide owner;

  if (mills_position_get_owner (position, point, &owner))
    /* Translators: %s is a point of the board, such as a4. */
    return tsr_reader_fail (reader, place, error, _ ("The point %s is given twice."),
                            mills_point_get_name (point));
  if ((mills_position_get_empty (position) & MILLS_BIT (point)) == 0)
    return tsr_reader_fail (reader, place, error, _ ("“%s” is not a point of the board."),
                            mills_point_get_name (point));
  if (mills_position_count_room (position, side) == 0)
    return tsr_reader_fail (reader, place, error, "%s", mills_words_no_man_left (side));

  position->men[side] |= MILLS_BIT (point);
  return TRUE;
}

gboolean
mills_set_hand (const TsrReader *reader,
                const TsrToken *count,
                MillsPosition *position,
                MillsSide side,
                GError **error)
{
  const guint n_men = mills_rules_count_men (position->rules);

  if (tsr_token_get_number (count) > mills_position_count_room (position, side))
    return tsr_reader_fail (
        reader, count->start, error,
        ngettext ("A side has at most %u man, on the board and in hand together.",
                  "A side has at most %u men, on the board and in hand together.", n_men),
        n_men);

  position->hand[side] = tsr_token_get_number (count);
  return TRUE;
}

MillsGame *
mills_game_new_without_hands (const MillsPosition *position)
{
  MillsPosition start = *position;

  if ((start.men[MILLS_WHITE] | start.men[MILLS_BLACK]) == 0)
    start.hand[MILLS_WHITE] = start.hand[MILLS_BLACK] = mills_rules_count_men (start.rules);
  return mills_game_new (&start, 1);
}

/* Moves past the next token if it is one of @words, and returns it. */
static const TsrToken *
take_word (Parser *self, const char *words)
{
  return !mills_starts_point (self->token) && tsr_token_is (self->token, words) ? self->token++
                                                                                : NULL;
}

static gboolean
take_side (Parser *self, MillsSide *side)
{
  const TsrToken *word = take_word (self, SIDES);

  return word != NULL && mills_token_get_side (word, side);
}

static gboolean
read_man (Parser *self, GError **error)
{
  const TsrToken *name = self->token;
  MillsSide side = self->side;
  guint point;

  if (!mills_read_point (self->reader, name, &point, error))
    return FALSE;
  self->token += 2;
  self->has_point |= self->n_lists == 0;
  if (self->has_point && take_word (self, "empty|none|null") != NULL)
    return TRUE;
  if (self->has_point && !take_side (self, &side))
    return tsr_reader_fail (
        self->reader, name->start, error,
        /* Translators: %s is a point of the board, such as a4. Keep “w” and “b” as they are. */
        _ ("The man on %s needs a colour: “w” for white or “b” for black."),
        mills_point_get_name (point));
  return mills_add_man (self->reader, name->start, &self->position, point, side, error);
}

/* `hand 3 4`, or `hand: {black: 4, white: 3}`. */
static gboolean
read_hands (Parser *self, const TsrToken *word, GError **error)
{
  for (guint i = 0; i < 2; i++)
    {
      MillsSide side;

      if (!take_side (self, &side))
        side = i;
      if (self->token->kind != TSR_TOKEN_NUMBER || self->hands[side] != NULL ||
          self->token->start[-1] == '-')
        return tsr_reader_fail (
            self->reader, word->start, error,
            /* Translators: Keep the word in quotes as it is. */
            _ ("“hand” needs two whole numbers after it: White’s and Black’s men still to place."));
      self->hands[side] = self->token++;
    }
  return TRUE;
}

static gboolean
read_item (Parser *self, GError **error)
{
  const TsrToken *token = self->token;

  if (mills_starts_point (token))
    return read_man (self, error);
  if (self->hands[0] == NULL && take_word (self, MILLS_HAND_WORDS) != NULL)
    return read_hands (self, token, error);
  if (self->turn == NULL && take_word (self, MILLS_TURN_WORDS) != NULL)
    /* Translators: Keep the words in quotes as they are. */
    return (self->turn = take_word (self, SIDES)) != NULL ||
           tsr_reader_fail (self->reader, token->start, error,
                            _ ("“turn” needs “white” or “black” after it."));

  if (self->turn == NULL && tsr_token_is (token, SIDES) && tsr_token_is (token + 1, "to") &&
      tsr_token_is (token + 2, "move|play"))
    {
      self->turn = token;
      self->token += 3;
      take_word (self, "win");
      return TRUE;
    }
  if (self->has_point || !take_side (self, &self->side))
    return tsr_reader_refuse_stray (self->reader, token, error);
  self->n_lists++;
  take_word (self, "on|none|null");
  return TRUE;
}

/* Reads points under a row of two colours, if that is what the table is. */
static gboolean
read_columns (Parser *self, GError **error)
{
  const TsrToken *header = self->token;
  guint columns[2], column = 0, point;
  MillsSide first, side;

  if (header->depth > 0 || !mills_token_get_side (header, &first) || header[1].starts_line ||
      !mills_token_get_side (header + 1, &side) || side == first || !header[2].starts_line ||
      !mills_starts_point (header + 2))
    return TRUE;
  columns[first] = tsr_token_get_column (header, 0);
  columns[side] = tsr_token_get_column (header + 1, columns[first]);

  for (self->token += 2; self->token->kind != TSR_TOKEN_END &&
                         !tsr_token_is (self->token, MILLS_TURN_WORDS "|" MILLS_HAND_WORDS);
       self->token += 2)
    {
      column = tsr_token_get_column (self->token, column);
      side = column == columns[MILLS_WHITE] ? MILLS_WHITE : MILLS_BLACK;
      if (column != columns[side] || column == columns[!side])
        return tsr_reader_fail (self->reader, self->token->start, error,
                                _ ("It is not clear under which colour this stands."));
      if (!mills_read_point (self->reader, self->token, &point, error) ||
          !mills_add_man (self->reader, self->token->start, &self->position, point, side, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_men (Parser *self, TsrTable *table, GError **error)
{
  if (!tsr_table_split_tokens (table, error))
    return FALSE;
  for (TsrToken *token = table->tokens; token->kind != TSR_TOKEN_END; token++)
    if (tsr_token_is (token, "-|>|.|/|_|&|:|in|and"))
      tsr_table_drop (table, token, 1, 0);
  tsr_table_sweep (table);

  self->token = table->tokens;
  /* Over men such as “a4w b4b”, a colour is a title and leads no list. */
  if (table->n_tokens > 3 && tsr_token_is (self->token, SIDES) && self->token[1].starts_line &&
      tsr_token_is (&table->tokens[table->n_tokens - 1], SIDES) &&
      tsr_token_is_attached (&table->tokens[table->n_tokens - 1]))
    {
      self->token++;
      self->reader->skipped |= TSR_SKIPPED_TITLE;
    }
  if (!read_columns (self, error))
    return FALSE;
  while (self->token->kind != TSR_TOKEN_END)
    if (!read_item (self, error))
      return FALSE;

  self->reader->is_complete |= self->n_lists > 1 || self->hands[0] != NULL;
  self->reader->may_be_several |=
      self->n_lists > 3 &&
      mills_set_count (self->position.men[0] | self->position.men[1]) > self->n_lists;
  return TRUE;
}

/* The two notations that write a man as 1 or -1 disagree on which is @positive. @point is
 * MILLS_NO_POINT for the middle of a square. */
static gboolean
read_value (Parser *self, guint point, MillsSide positive, GError **error)
{
  TsrToken value = *self->token;
  const char *place = value.start;

  value.start += *place == '-' && value.length > 1;
  value.length -= value.start - place;
  tsr_token_make_whole (&value);
  if (!tsr_token_is (&value, "0|1"))
    return tsr_reader_fail (self->reader, place, error,
                            _ ("The value of a point must be 1, 0 or -1."));
  self->token++;
  if (*value.start == '0')
    return TRUE;
  if (point == MILLS_NO_POINT)
    return tsr_reader_fail (self->reader, place, error,
                            _ ("The middle of a square is not a point, so it must be 0."));
  return mills_add_man (self->reader, place, &self->position, point,
                        *place == '-' ? !positive : positive, error);
}

/* Keys run from left to right, from the bottom row up. */
static gboolean
read_keys (Parser *self, GError **error)
{
  for (MillsSet given = 0; self->token->kind != TSR_TOKEN_END;)
    {
      const guint point = mills_find_nth_point (g_ascii_tolower (*self->token->start) - 'a', FALSE);

      if (self->token->length != 1 || point == MILLS_NO_POINT || (given & MILLS_BIT (point)) != 0)
        return tsr_reader_fail (self->reader, self->token->start, error,
                                _ ("Each key must be a different letter from a to x."));
      given |= MILLS_BIT (point);
      self->token++;
      if (!read_value (self, point, MILLS_WHITE, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_squares (Parser *self, GError **error)
{
  guint i = 0;

  for (; i < N_SQUARES * CELLS_IN_SQUARE && self->token->kind != TSR_TOKEN_END; i++)
    {
      const int radius = N_SQUARES - i / CELLS_IN_SQUARE;
      const int column = (int) (i % 3) - 1, row = (int) (i / 3 % 3) - 1;

      if (!read_value (self, mills_point_at (3 + column * radius, 3 - row * radius), MILLS_BLACK,
                       error))
        return FALSE;
    }
  return (i == N_SQUARES * CELLS_IN_SQUARE && self->token->kind == TSR_TOKEN_END) ||
         tsr_reader_fail (self->reader, self->token->start, error,
                          _ ("A board in numbers has 27 of them: three squares of three rows."));
}

static gboolean
is_value (const TsrToken *token)
{
  return token->kind != TSR_TOKEN_END &&
         g_ascii_isdigit (token->start[strspn (token->start, "+-")]);
}

/* A @title that names the side to move must agree with the @turn that the text gives. */
static gboolean
check_title (const TsrReader *reader, const TsrToken *title, MillsSide turn, GError **error)
{
  MillsSide side;

  return title == NULL || (mills_token_get_side (title, &side) && side == turn) ||
         tsr_reader_fail (
             reader, title->start, error,
             _ ("The title gives the move to one side, and the position gives it to the other."));
}

static gboolean
read_sanmill (const TsrTable *table, const TsrToken *title, MillsReading *reading, GError **error)
{
  const TsrToken all = tsr_token_join (table->tokens, table->tokens + table->n_tokens);

  table->reader->is_complete = TRUE;
  return mills_read_lone_sanmill (table->reader, tsr_token_get_span (&all), reading, error) &&
         check_title (table->reader, title, mills_game_get_position (reading->game, 0)->turn,
                      error);
}

static gboolean
has_other_columns (const TsrTable *table)
{
  return table->header != NULL && tsr_token_skip_line (table->header) - table->header > 2 &&
         tsr_table_has_field (table, POINT_NAMES) && tsr_table_has_field (table, COLOR_NAMES);
}

/* `rules twelve,no-flying`, which the men have to fit. */
static gboolean
take_rules (TsrTable *table, MillsReading *reading, GError **error)
{
  TsrToken *word = table->tokens, *end;
  TsrToken name;

  while (word->kind != TSR_TOKEN_END && !tsr_token_is (word, "rules|variant"))
    word++;
  if (word->kind == TSR_TOKEN_END || word[1].kind == TSR_TOKEN_END)
    return TRUE;

  for (end = word + 2; !end->starts_row && !end->is_key && end->delimiter != ';'; end++)
    if (tsr_token_is (end, mills_notation.keywords) ||
        mills_notation.guess_value (end) == TSR_VALUE_YES)
      break;
  name = tsr_token_join (word + 1, end);
  if (!mills_read_rules (table->reader, &name, reading, error))
    return FALSE;
  tsr_table_drop (table, word, end - word, 0);
  tsr_table_sweep (table);
  return TRUE;
}

gboolean
mills_read_position (TsrTable *table, const TsrToken *turn, MillsReading *reading, GError **error)
{
  Parser self = { table->reader };
  gboolean understood;

  if (!take_rules (table, reading, error) ||
      (has_other_columns (table) &&
       !tsr_table_keep_fields (table, POINT_NAMES "|" COLOR_NAMES, error)) ||
      !tsr_table_tidy (table, error))
    return FALSE;
  if (table->n_tokens == 0 && strpbrk (self.reader->body.start, "[{(") == NULL)
    return tsr_fail_input (error, _ ("There is no position. Type [] for the empty board."));
  self.token = table->tokens;
  self.position.rules = reading->rules;
  if (mills_is_sanmill_board (self.token->start))
    return read_sanmill (table, turn, reading, error);

  if (is_value (self.token))
    understood = read_squares (&self, error);
  else if (self.token->length == 1 && is_value (self.token + 1))
    understood = read_keys (&self, error);
  else
    understood = read_men (&self, table, error);
  if (self.turn == NULL)
    self.turn = turn;
  if (self.turn != NULL && mills_token_get_side (self.turn, &self.side))
    self.position.turn = self.side;
  if (!understood || !check_title (self.reader, turn, self.position.turn, error))
    return FALSE;

  for (guint side = MILLS_WHITE; self.hands[0] != NULL && side <= MILLS_BLACK; side++)
    if (!mills_set_hand (self.reader, self.hands[side], &self.position, side, error))
      return FALSE;
  reading->game = self.hands[0] != NULL ? mills_game_new (&self.position, 1)
                                        : mills_game_new_without_hands (&self.position);
  return TRUE;
}
