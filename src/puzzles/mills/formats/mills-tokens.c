/* SPDX-License-Identifier: MIT */

#include <glib/gi18n.h>

#include "mills-readers.h"
#include "puzzles/mills/model/mills-words.h"

/* Not translated, so that a file reads the same whatever the language of the desktop. */
static const char *const side_words[] = {
  "w|white|branco|branca|brancos|brancas|alb|albă|albe|blanco|blanca|blancos|blancas|weiß|weiss|أبيض|الأبيض",
  "b|black|preto|preta|pretos|pretas|negru|neagră|negre|negro|negra|negros|negras|schwarz|أسود|الأسود",
};

gboolean
mills_token_get_side (const TsrToken *token, MillsSide *side)
{
  if (token->kind != TSR_TOKEN_WORD)
    return FALSE;

  *side = tsr_token_is_any (token, side_words[MILLS_WHITE]) ? MILLS_WHITE : MILLS_BLACK;
  return tsr_token_is_any (token, side_words[*side]);
}

gboolean
mills_token_is_keyword (const TsrToken *token)
{
  MillsSide side;

  return mills_token_get_side (token, &side) || tsr_token_is_any (token, "turn|hand");
}

gboolean
mills_starts_point (const TsrToken *token, const TsrScanner *scanner)
{
  TsrToken next;

  if (token->kind != TSR_TOKEN_WORD)
    return FALSE;

  next = tsr_scanner_peek (scanner);
  return next.kind == TSR_TOKEN_NUMBER && next.attached;
}

gboolean
mills_read_point (const TsrToken *token, TsrScanner *scanner, guint *point, GError **error)
{
  g_autofree char *text = NULL;
  TsrToken name = *token;

  *point = MILLS_NO_POINT;
  if (token->kind == TSR_TOKEN_END || token->kind == TSR_TOKEN_NEWLINE)
    return mills_fail_unexpected (token, error);

  if (mills_starts_point (token, scanner))
    {
      name.length += tsr_scanner_next (scanner).length;
      if (name.length == 2)
        {
          guint file = g_ascii_tolower (name.start[0]) - 'a';
          guint rank = name.start[1] - '1';

          if (file < 7 && rank < 7)
            *point = mills_point_at (file, rank);
        }
    }
  if (*point != MILLS_NO_POINT)
    return TRUE;

  text = tsr_token_dup_text (&name);
  /* Translators: %s is what was typed in place of a point's name, such as a4. */
  return tsr_token_fail (token, error, _ ("“%s” is not a point of the board."), text);
}

gboolean
mills_add_man (
    MillsPosition *position, guint point, MillsSide side, const TsrToken *token, GError **error)
{
  MillsSide owner;

  if (mills_position_get_owner (position, point, &owner))
    /* Translators: %s is a point of the board, such as a4. */
    return tsr_token_fail (token, error, _ ("The point %s is given twice."),
                           mills_point_get_name (point));
  if (mills_set_count (position->men[side]) == MILLS_MAX_MEN)
    return tsr_token_fail (token, error, "%s", mills_words_tenth_man (side));

  position->men[side] |= MILLS_BIT (point);
  return TRUE;
}

gboolean
mills_set_hand (
    MillsPosition *position, MillsSide side, guint64 n_men, const TsrToken *token, GError **error)
{
  if (n_men > MILLS_MAX_MEN - mills_set_count (position->men[side]))
    return tsr_token_fail (token, error,
                           _ ("A side has at most nine men, on the board and in hand together."));

  position->hand[side] = n_men;
  return TRUE;
}

gboolean
mills_fail_unexpected (const TsrToken *token, GError **error)
{
  g_autofree char *text = NULL;

  if (token->kind == TSR_TOKEN_END || token->kind == TSR_TOKEN_NEWLINE)
    return tsr_token_fail (token, error, _ ("The text ends too soon."));

  text = tsr_token_dup_text (token);
  /* Translators: %s is a piece of the text that was typed. */
  return tsr_token_fail (token, error, _ ("“%s” does not belong here."), text);
}

MillsGame *
mills_game_new_without_hands (const MillsPosition *position)
{
  MillsPosition start = *position;

  if (mills_position_get_empty (&start) == MILLS_ALL_POINTS)
    start.hand[MILLS_WHITE] = start.hand[MILLS_BLACK] = MILLS_MAX_MEN;
  return mills_game_new (&start, 1);
}
