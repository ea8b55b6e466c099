/* SPDX-License-Identifier: MIT */

/* Men by name. Punctuation is ignored, so one grammar serves plain text, tables and JSON. Whichever
 * comes first, a point or a colour, settles whether colours follow their points or lead them. */

#include <glib/gi18n.h>

#include "mills-readers.h"

#define LABELS "point|points|square|position|colour|color|side|player|man|men|piece|pieces|board|in"

typedef enum
{
  ORDER_UNKNOWN,
  ORDER_POINT_FIRST,
  ORDER_COLOR_FIRST,
} Order;

typedef struct
{
  TsrScanner *scanner;
  MillsPosition position;
  Order order;
  MillsSide side; /* of the list that is being read */
  gboolean has_turn;
  gboolean has_hands;
  TsrToken hands[2];
} Reader;

/* Also passes over the arrow of a rule and the dash or full stop of a list. */
static TsrToken
next_item (TsrScanner *scanner)
{
  TsrToken token;

  do
    token = tsr_scanner_next_value (scanner);
  while (tsr_token_is_symbol (&token, "->→./_&") ||
         (tsr_token_is_any (&token, LABELS "|and") && !mills_starts_point (&token, scanner)));
  return token;
}

static gboolean
read_side (TsrScanner *scanner, MillsSide *side)
{
  TsrScanner ahead = *scanner;
  TsrToken token = next_item (&ahead);

  if (mills_starts_point (&token, &ahead) || !mills_token_get_side (&token, side))
    return FALSE;

  *scanner = ahead;
  return TRUE;
}

static gboolean
read_word (TsrScanner *scanner, const char *words)
{
  TsrScanner ahead = *scanner;
  TsrToken token = next_item (&ahead);

  if (!tsr_token_is_any (&token, words))
    return FALSE;

  *scanner = ahead;
  return TRUE;
}

static gboolean
read_man (Reader *self, const TsrToken *token, GError **error)
{
  MillsSide side = self->side;
  guint point;

  if (!mills_read_point (token, self->scanner, &point, error))
    return FALSE;

  if (self->order != ORDER_COLOR_FIRST)
    {
      self->order = ORDER_POINT_FIRST;
      if (read_word (self->scanner, "empty|none|null"))
        return TRUE;
      if (!read_side (self->scanner, &side))
        /* Translators: %s is a point of the board, such as a4. Keep “w” and “b” as they are. */
        return tsr_token_fail (token, error,
                               _ ("The man on %s needs a colour: “w” for white or “b” for black."),
                               mills_point_get_name (point));
    }
  return mills_add_man (&self->position, point, side, token, error);
}

static gboolean
set_turn (Reader *self, MillsSide side, const TsrToken *token, GError **error)
{
  if (self->has_turn)
    return mills_fail_unexpected (token, error);

  self->has_turn = TRUE;
  self->position.turn = side;
  return TRUE;
}

static gboolean
read_turn (Reader *self, const TsrToken *token, GError **error)
{
  MillsSide side;

  if (!read_side (self->scanner, &side))
    /* Translators: Keep the words in quotes as they are. */
    return tsr_token_fail (token, error, _ ("“turn” needs “white” or “black” after it."));
  return set_turn (self, side, token, error);
}

/* `hand 3 4`, or `hand: {black: 4, white: 3}`. */
static gboolean
read_hands (Reader *self, const TsrToken *token, GError **error)
{
  if (self->has_hands)
    return mills_fail_unexpected (token, error);

  for (guint i = 0; i < 2; i++)
    {
      MillsSide side;
      TsrToken count;

      if (!read_side (self->scanner, &side))
        side = i;
      count = tsr_scanner_next_value (self->scanner);
      if (count.kind != TSR_TOKEN_NUMBER || self->hands[side].kind == TSR_TOKEN_NUMBER)
        /* Translators: Keep the word in quotes as it is. */
        return tsr_token_fail (
            token, error,
            _ ("“hand” needs two whole numbers after it: White’s and Black’s men still to place."));
      self->hands[side] = count;
    }
  self->has_hands = TRUE;
  return TRUE;
}

static gboolean
read_item (Reader *self, const TsrToken *token, GError **error)
{
  MillsSide side;

  if (mills_starts_point (token, self->scanner))
    return read_man (self, token, error);
  if (tsr_token_is (token, "turn"))
    return read_turn (self, token, error);
  if (tsr_token_is (token, "hand"))
    return read_hands (self, token, error);

  if (mills_token_get_side (token, &side))
    {
      if (read_word (self->scanner, "to") && read_word (self->scanner, "move|play"))
        return set_turn (self, side, token, error);
      if (self->order != ORDER_POINT_FIRST)
        {
          self->order = ORDER_COLOR_FIRST;
          self->side = side;
          read_word (self->scanner, "on|none|null");
          return TRUE;
        }
    }
  return mills_fail_unexpected (token, error);
}

static TsrToken
next_in_row (TsrScanner *scanner, guint *column)
{
  TsrToken token = tsr_scanner_next (scanner);

  for (; tsr_token_is_symbol (&token, "\t,;|\"'"); token = tsr_scanner_next (scanner))
    *column += !tsr_token_is_symbol (&token, "\"'");
  return token;
}

/* Reads a header row that has one colour over each of two columns, and points under it. */
static gboolean
read_color_header (TsrScanner *scanner, guint columns[2])
{
  TsrScanner ahead = *scanner;
  guint column = 0, seen = 0;
  TsrScanner body;
  TsrToken token;
  MillsSide side;

  while (seen != 3)
    {
      token = next_in_row (&ahead, &column);
      if (token.kind == TSR_TOKEN_NEWLINE && seen == 0)
        {
          column = 0;
          continue;
        }
      if (!mills_token_get_side (&token, &side))
        return FALSE;
      columns[side] = column;
      seen |= 1U << side;
    }
  if (next_in_row (&ahead, &column).kind != TSR_TOKEN_NEWLINE)
    return FALSE;

  body = ahead;
  token = tsr_scanner_next_value (&ahead);
  if (!mills_starts_point (&token, &ahead))
    return FALSE;

  *scanner = body;
  return TRUE;
}

static gboolean
read_columns (Reader *self, const guint columns[2], GError **error)
{
  guint column = 0, point;
  TsrToken token;

  while ((token = next_in_row (self->scanner, &column)).kind != TSR_TOKEN_END)
    {
      MillsSide side = column == columns[MILLS_WHITE] ? MILLS_WHITE : MILLS_BLACK;

      if (token.kind == TSR_TOKEN_NEWLINE)
        column = 0;
      else if (column != columns[side] || column == columns[!side])
        return tsr_token_fail (&token, error,
                               _ ("It is not clear under which colour this stands."));
      else if (!mills_read_point (&token, self->scanner, &point, error) ||
               !mills_add_man (&self->position, point, side, &token, error))
        return FALSE;
    }
  return TRUE;
}

MillsGame *
mills_read_men (TsrScanner *scanner, GError **error)
{
  Reader self = { .scanner = scanner };
  guint columns[2] = { 0 };
  TsrToken token;

  if (read_color_header (scanner, columns) && !read_columns (&self, columns, error))
    return NULL;

  while ((token = next_item (scanner)).kind != TSR_TOKEN_END)
    if (!read_item (&self, &token, error))
      return NULL;

  if (!self.has_hands)
    return mills_game_new_without_hands (&self.position);

  for (guint side = MILLS_WHITE; side <= MILLS_BLACK; side++)
    if (!mills_set_hand (&self.position, side, tsr_token_get_number (&self.hands[side]),
                         &self.hands[side], error))
      return NULL;
  return mills_game_new (&self.position, 1);
}
